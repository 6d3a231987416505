"""Kills the game at random moments, and checks what it left on disk.

usage: uv run python -m tools.kill_test [KILLS: 500] [SEED: 1]

The game plays as fast as it can, saving by name and rewinding as it goes. Every turn that it printed had been
saved first, so after each kill the autosave must hold at least those. Each ending gives a Pearl and takes a
Shell, and both are counted.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.saves import roster, save_files
from game.session.loading import resume
from game.session.player import Player
from game.session.setup import Setup
from game.story.items import Item

_STORY = """Id: tale {tale}
@var n = 0
@var said = 0
@place Road: 1, 1
  scene: Road
@ability Spark
  roll: cast
  reach: 6
  effects: status Singed, place fire
@status Singed
  lasts: 2
  each turn: harm 1
@foe Imp: minion
  abilities: Spark
@item Pearl: keepsake
@item Shell: keepsake
# Road
Step {{n}}, {{shuffle: wet | dry | cold}}.
@show n of {length}: Steps
@goal Road: Reach step {length}
@person Imp: It last heard {{said}}
@music calm
@pause
@if n >= {length}
  @give Pearl
  @take Shell
  @done Road
  @end victory
@if n % 20 = 10
  @ask said: What do you say?
  @learn Spark
  @fight Imp on generated cave
  @when round 2
    @enter minion
  @when round 3
    @stop won
  @lost
  @rest
* On
  @set n += 1
  @check action vs 5
  -> Road
"""


def kill_once(home: Path, story: Path, rng: Random, going_on: bool) -> int:
    """Start the game, kill it at a random moment, and return how many replies it had answered."""
    replies = "".join(rng.choice(["1\n"] * 8 + ["answer 7\n", "save mark\n", "undo\n"]) for _ in range(400))
    (home / "replies").write_text(replies, encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "game",
        "play",
        str(story),
        "--json",
        *(["--load", "autosave"] if going_on else ["--hero", "Osk"]),
    ]
    with (
        (home / "replies").open("rb") as source,
        subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE) as game,
    ):
        assert game.stdout
        first = game.stdout.readline()
        time.sleep(rng.uniform(0, 0.25))
        game.kill()
        lines = [line for line in (first, *game.stdout) if line.endswith(b"\n")]
    turns = [json.loads(line) for line in lines]
    answered = zip(replies.splitlines(), turns[1:], strict=False)
    return sum(reply != "save mark" and "error" not in turn for reply, turn in answered)


def main() -> None:
    kills, seed = (int(argument) for argument in (*sys.argv[1:], *("500", "1")[len(sys.argv) - 1 :]))
    rng, found = Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LONGODDS_HOME"] = folder
        osk = next(hero for hero in ready_made() if hero.name == "Osk")
        home, player = Path(folder), Player(replace(osk, keepsakes=(Item("Shell", keepsake=True),) * kills))
        player.enrol()
        story, finished, lines = home / "tale.story", 0, 0
        for _ in range(kills):
            if not lines:
                story.write_text(_STORY.format(tale=finished, length=rng.randint(2, 40)), encoding="utf-8")
            answered = kill_once(home, story, rng, going_on=lines > 0)
            (saves, unread), (heroes, spoilt) = save_files.list_saves(), roster.list_heroes()
            found["unreadable files"] += len(unread) + len(spoilt)
            ended = False
            for saved in (save for save in saves if save.header.scenario == f"tale {finished}"):
                game = resume(saved.file, Setup())
                if not saved.header.name:
                    now = len(game.history.log.lines)
                    found["steps lost that had been shown"] += max(0, max(lines, 1) + answered - now)
                    lines, ended = now, game.state.ending is not None
            if ended:
                finished, lines = finished + 1, 0
                (hero,) = roster.list_heroes()[0].values()
                found["points paid wrongly"] += abs(hero.points - 3 * finished)
                held = Counter(keepsake.name for keepsake in hero.keepsakes)
                wrong = abs(held["Pearl"] - finished) + abs(held["Shell"] - (kills - finished))
                found["keepsakes lost or doubled"] += wrong
            found["heroes gained or lost"] += abs(len(heroes) - 1)
        found["files set aside"] = len(list(home.rglob("*.damaged-*")))
    print(f"{kills} kills, {finished} adventures finished:")
    print(", ".join(f"{number} {what}" for what, number in found.items()))
    sys.exit(any(found.values()))


if __name__ == "__main__":
    main()
