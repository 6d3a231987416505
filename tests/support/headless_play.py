"""Plays the adventures through `Session`, with whichever source and store are in use.

It imports only the core. Run as a script, it plays from the bundles in a folder, and keeps all in memory.
"""

import json
import re
import sys
from pathlib import Path
from random import Random
from zlib import crc32

from game.content.hero_files import ready_made
from game.content.memory_source import MemorySource
from game.content.source import use_source
from game.library.installed_scenarios import installed_scenarios
from game.saves import roster, save_files
from game.saves.memory_store import MemoryStore
from game.saves.store import current_store, read_bytes, use_store
from game.session import commands
from game.session.game import Game
from game.session.loading import find_story, game_in_progress, resume
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup

# Each hero and seed leads to a fight, and to a map if the adventure has one to explore.
GAMES = {
    "the-goose-assize": ("Brannoch Veal", 2),
    "the-upland-names": ("Dunstan Pike", 2),
    "the-long-pound": ("Mirabel Quay", 1),
    "slack-water": ("Osk", 5),
    "essential-baggage": ("Nan Tolliver", 2),
    "nothing-to-report": ("Corvin Ash", 1),
}
MAX_STEPS = 2000


def describe(session):
    """Return the mode, the scene, and a checksum of all that is on show."""
    view = session.view()
    shown = repr((view, session.beats())).replace(repr(session.folder)[1:-1], "")
    shown = re.sub(r"\.0\b", "", shown)  # A bundle gives 64.0 for a map's 64, which is equal.
    return [view.mode, view.scene, crc32(shown.encode())]


def play(scenario, hero, seed):
    """Play to an ending. Leave and resume the game when it first comes to each mode, such as a fight.

    Return the turns, and by mode the autosave that was resumed, with what it then showed.
    """
    player, rng, turns, saves = Player(hero, roster.ready_made_file(hero)), Random(seed), [], {}
    session = Session(Game(scenario, player, Setup(seed=seed), patient=True, keep=True))
    for _ in range(MAX_STEPS):
        turns.append(describe(session))
        view = session.view()
        if view.ending:
            return turns, saves
        if view.mode not in saves and len(turns) > 1:
            session.close()
            file = game_in_progress(scenario, player).file
            session = Session(resume(file, Setup(), scenario, patient=True))
            assert session.view() == view
            saves[view.mode] = read_bytes(file).decode(), describe(session)
        if view.mode == "foes":
            session.finish_work()
            session.send(commands.MeetFoes())
        else:
            enabled = [index for index, option in enumerate(view.options) if option.enabled]
            is_free = view.mode in ("story", "explore")
            session.send(commands.PickOption(rng.choice(enabled) if is_free else enabled[0]))
    raise AssertionError(f"{scenario.title} did not end.")


def play_all():
    """Play each adventure in `GAMES`, and return what happened and what was stored."""
    heroes, played = {hero.name: hero for hero in ready_made()}, {"turns": {}, "saves": {}}
    for entry in installed_scenarios():
        if (name := entry.path.name) in GAMES:
            hero, seed = GAMES[name]
            played["turns"][name], played["saves"][name] = play(entry.scenario, heroes[hero], seed)
    stored = roster.list_heroes()[0].values()
    played["roster"] = [[hero.name, hero.rules, hero.points] for hero in stored]
    played["listed"] = [[saved.header.title, saved.last.mode] for saved in save_files.list_saves()[0]]
    return played


def open_saves(saves):
    """Open the saves that `play_all` gave, each of which must find its own story. Return what they show."""
    shown = {}
    for name, by_mode in saves.items():
        scenario = None
        for mode, (content, _) in by_mode.items():
            current_store().write(file := current_store().home / "brought.save", content.encode())
            scenario = scenario or find_story(save_files.load(file, []).header)
            game = resume(file, Setup(), scenario, patient=True, keep=False)
            shown[f"{name} {mode}"] = describe(Session(game))
    return shown


def main(folder):
    source = MemorySource((folder / "game-data").read_bytes())
    for file in folder.glob("*.bundle"):
        source.add_scenario(file.read_bytes())
    use_source(source)
    use_store(MemoryStore())
    played = play_all()
    played["opened"] = open_saves(json.loads((folder / "saves.json").read_bytes()))
    print(json.dumps(played))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
