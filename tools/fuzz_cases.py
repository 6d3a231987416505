"""Makes one damaged story, fight, part of expeditions, map or Twine file from each seed.

The game must either use it or refuse it with `ContentError`. Anything else is a bug.
"""

import base64
import json
import re
import shutil
import struct
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pygame
from msgspec.structs import replace

from game.author.checking.check import check
from game.author.importing.import_story import import_story
from game.author.proof.budget import Budget
from game.compiler.read_scenario import read_scenario
from game.content.assets import ASSETS
from game.content.hero_files import ready_made
from game.engine.commands import Answer
from game.errors import RuleBroken
from game.expeditions.expedition import from_text
from game.expeditions.part_checks import NameClaims, check_part
from game.expeditions.part_files import SHIPPED, Part, parts_in
from game.expeditions.parts import Event, Faction, Item, Parts, Region, genres
from game.expeditions.story_text import Heading, StoryWriter
from game.frontends.terminal.play.json_game import turn
from game.frontends.window.map.whole_map import draw_whole
from game.rules.dice import Dice, DiceRoller
from game.rules.switches import Switches
from game.session.game import Game
from game.session.loading import resume
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.tiled import read_map
from tools.fuzz_fights import random_fight
from tools.fuzz_mutations import mangle_map, mangle_story, random_line, random_story, spoil_bytes
from tools.fuzz_twine import random_twine

_ROOT = Path(__file__).parent.parent
_STEPS, _FIGHT_STEPS, _PROOF_BUDGET = 8, 25, 300_000
_PARTS = {"events": Event, "items": Item, "factions": Faction, "regions": Region}
_KINDS_OF_PART = ("events", *_PARTS)
_DRAWS = 20  # This many expeditions are drawn, to find one that has the damaged part.
_ANSWERS = ("echo", "Méllon!", "12", "-3", "0", "99999999", "{n} *a* <b>", "🙂", "", "x" * 200, "\x1b[0m")
_LARGEST_DRAWN = 1_000_000  # A map of more pixels than this is not drawn.

_CELLS = base64.b64encode(zlib.compress(struct.pack("<6I", 1, 2, 1, 2 | 1 << 31, 0, 1))).decode()
_TILESET = """<tileset name="t" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="2" columns="2">
<tileoffset x="0" y="1"/><image source="tiles.png" width="16" height="8" trans="ff00ff"/>
<tile id="1" type="foe"><properties><property name="terrain" value="rough"/></properties>
<animation><frame tileid="0" duration="100"/></animation></tile>
</tileset>"""
_TEMPLATE = """<template><tileset firstgid="1" source="tiles.tsx"/>
<object name="Bob" type="foe" gid="2" width="8" height="8"/></template>"""
_XML = f"""<map orientation="orthogonal" renderorder="left-up" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="tiles.tsx"/>
<layer name="a" width="3" height="2"><data encoding="csv">1,1,1,
1,2,1</data></layer>
<group offsetx="2" offsety="1" opacity="0.5" tintcolor="#80ff0000">
<layer width="3" height="2"><data encoding="base64" compression="zlib">{_CELLS}</data></layer>
<imagelayer repeatx="1" offsetx="3"><image source="tiles.png"/></imagelayer>
</group>
<objectgroup draworder="index">
<object type="start" x="1" y="1"><point/></object>
<object template="foe.tx" x="16" y="16" rotation="30"/>
<object gid="1" x="8" y="8" width="12" height="5" rotation="90"/>
<object name="Door" x="8" y="0" width="8" height="8"><ellipse/>
<properties><property name="scene" value="B"/></properties></object>
<object x="0" y="8"><polygon points="0,0 8,0 8,8"/><properties><property name="terrain" value="wall"/></properties></object>
<object x="0" y="8"><polyline points="0,0 20,3"/><properties><property name="terrain" value="cover"/></properties></object>
</objectgroup>
</map>"""  # noqa: E501
_WATER = [{"name": "terrain", "type": "string", "value": "water"}]
_JSON = {
    **{"type": "map", "orientation": "orthogonal", "infinite": True, "tilewidth": 8, "tileheight": 8},
    "tilesets": [
        {"firstgid": 1, "source": "tiles.tsx"},
        {"firstgid": 3, "tiles": [{"id": 0, "image": "tiles.png", "properties": _WATER}]},
    ],
    "layers": [
        {"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 3]}]},
        {
            "type": "objectgroup",
            "objects": [
                {"x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 9}], "properties": _WATER},
                {"x": 0, "y": 8, "template": "foe.tx"},
            ],
        },
    ],
}


class Cases:
    """The kinds of case. Each method returns "refused", "stopped" (by a fault found in play) or "used"."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        real = [
            *sorted((_ROOT / "tests" / "fixtures").glob("*.story")),
            ASSETS / "template" / "adventure.story",
        ]
        self.stories = [
            file.read_text("utf-8") for file in (*real, _ROOT / "tests/fixtures/ferry/ferry.story")
        ]
        self.stories += [
            *_examples("story-format"),
            *_examples("fight-tables"),
            "".join(_examples("tutorial-2")),
        ]
        self.maps = {
            "a.tmx": _XML,
            "a.tmj": json.dumps(_JSON, indent=0),
            "tiles.tsx": _TILESET,
            "foe.tx": _TEMPLATE,
        }
        pygame.image.save(pygame.Surface((16, 8)), folder / "tiles.png")
        for name, text in self.maps.items():
            (folder / name).write_text(text, encoding="utf-8")
        shutil.copy(next(ASSETS.glob("sounds/*.wav")), folder / "bell.wav")
        # A small map replaces the template's own, since the game's tileset is slow to read.
        shutil.copy(folder / "a.tmx", folder / "yard.tmx")

    def story(self, seed: int) -> str:
        rng = Random(seed)
        text = random_story(rng) if seed % 2 else rng.choice(self.stories)
        raw = (text if seed % 4 == 1 else mangle_story(text, rng)).encode()
        path = self.folder / "case.story"
        path.write_bytes(spoil_bytes(raw, rng) if rng.random() < 0.03 else raw)
        try:
            scenario = read_scenario(path)
        except ContentError as error:
            return _refused(error)
        outcome = _play(scenario, seed, _STEPS)
        if seed % 16 == 1:
            check(scenario, Switches(), quick=False, budget=Budget(_PROOF_BUDGET))
        return outcome

    def fight(self, seed: int) -> str:
        rng = Random(seed)
        text = random_fight(rng)
        (path := self.folder / "fight.story").write_bytes(
            (text if seed % 5 else mangle_story(text, rng)).encode()
        )
        try:
            return _play(read_scenario(path), seed, _FIGHT_STEPS)
        except ContentError as error:
            return _refused(error)

    def part(self, seed: int) -> str:
        """A player's part of expeditions is left out with a warning, or else goes into a sound story."""
        rng = Random(seed)
        original = rng.choice(sorted(SHIPPED.glob(f"{rng.choice(_KINDS_OF_PART)}/*")))
        text = original.read_text("utf-8")
        if original.suffix == ".story" and seed % 2:
            lines = text.split("\n")
            lines.insert(rng.randrange(len(lines)), "  " * rng.randrange(3) + random_line(rng))
            text = "\n".join(lines)
        else:
            text = mangle_story(text, rng)
        shutil.rmtree(own := self.folder / "parts", ignore_errors=True)
        (file := own / original.parent.name / original.name).parent.mkdir(parents=True)
        file.write_bytes(text.encode())
        try:
            story = expedition_with(own, original, rng)
        except ContentError as error:
            return _refused(error)
        (self.folder / "expedition.story").write_bytes(story.encode())
        assert _play(from_text(story), seed, 2) == "used"
        return "used"

    def twine(self, seed: int) -> str:
        """Whatever is imported must load, and must play with no fault."""
        rng = Random(seed)
        (path := self.folder / "case.twee").write_bytes(random_twine(rng).encode(errors="replace"))
        shutil.rmtree(out := self.folder / "imported", ignore_errors=True)
        try:
            imported = import_story(path, out)
        except ContentError as error:
            assert "cannot hold" not in str(error), error
            return _refused(error)
        assert not (unread := [note for note in imported.notes if "once converted" in note.reason]), unread
        game = Game(imported.scenario, Player(ready_made()[0]), Setup(seed=seed))
        for _ in range(3 * _STEPS):
            if game.state.ending:
                break
            game.take(Answer("7") if game.state.mode == "ask" else rng.choice(game.options).command)
        return "used"

    def map(self, seed: int) -> str:
        rng = Random(seed)
        name = rng.choice(("a.tmx", "a.tmx", "a.tmj", "a.tmj", "tiles.tsx", "foe.tx", "tiles.png"))
        original = (file := self.folder / name).read_bytes()
        by_bytes = name == "tiles.png" or rng.random() < 0.03
        file.write_bytes(
            spoil_bytes(original, rng) if by_bytes else mangle_map(self.maps[name], rng).encode()
        )
        try:
            picture = read_map(self.folder / ("a.tmj" if name == "a.tmj" else "a.tmx"), self.folder).picture
            if picture.size[0] * picture.size[1] <= _LARGEST_DRAWN:
                draw_whole(picture)
        except ContentError as error:
            return _refused(error)
        finally:
            file.replace(self.folder / f"last-{name}")
            file.write_bytes(original)
        return "used"


def _play(scenario: Scenario, seed: int, steps: int) -> str:
    """Play at random, with any hero and either kind of fight. Some games are then loaded from their saves."""
    rng, saving = Random(seed), seed % 8 == 3
    setup = Setup({"fights": rng.choice(("tactical", "tactical", "plain"))}, seed)
    try:
        game = Game(scenario, Player(rng.choice(ready_made())), setup, keep=saving)
        for _ in range(steps):
            # A forecast plays hundreds of fights, so most cases go without.
            if seed % 50 == 2 or not any(option.prospect for option in game.options):
                json.dumps(turn(Session(game)))
            if game.state.ending:
                break
            if game.state.mode == "ask":
                with suppress(RuleBroken):  # An unfit answer is refused, and the question stays.
                    game.take(Answer(rng.choice(_ANSWERS)))
            else:
                game.take(rng.choice([option for option in game.options if option.enabled]).command)
    except ContentError:
        return "stopped"
    game.history.close()
    if (autosave := game.history.autosave) and autosave.file:
        loaded = resume(autosave.file, setup, scenario, keep=False).state
        # A finished game's place in its scene is not stored.
        assert (replace(loaded, frames=game.state.frames) if loaded.ending else loaded) == game.state
        autosave.file.unlink()
    return "used"


def expedition_with(folder: Path, original: Path, rng: Random) -> str:
    """Return an expedition in which the folder's parts take the place of one of the game's own files."""
    own = list(parts_in(folder, warnings := list[Problem]()))
    if not own:
        raise ContentError(*warnings or [Problem(str(folder), 0, "empty", "It has no part.")])
    genre, claims = rng.choice(own)[1], NameClaims()
    kept = [entry for entry in _shipped_parts() if entry[0] != original]
    changed = [
        part for _, its, part in own if its == genre and part not in (one for *_, one in _shipped_parts())
    ]
    for part in changed:
        check_part(genre, part, folder)
    parts = [part for _, its, part in (*kept, *own) if its == genre]
    for part in parts:
        claims.claim(genre, part, folder)
    by_kind = Parts(**{name: [part for part in parts if type(part) is kind] for name, kind in _PARTS.items()})
    sought = [getattr(part, "title", None) or part.name for part in changed]
    for _ in range(_DRAWS):
        heading = Heading("fuzz", rng.randint(1, 3), False, "")
        story = StoryWriter(DiceRoller(Dice(rng.getrandbits(32))), by_kind, genres()[genre], heading).text()
        if all(name in story for name in sought):
            break
    return story


@cache
def _shipped_parts() -> list[tuple[Path, str, Part]]:
    return list(parts_in(SHIPPED, []))


def _examples(page: str) -> list[str]:
    return re.findall(
        r"```story\n(.*?)```", (_ROOT / "docs" / "authors" / f"{page}.md").read_text("utf-8"), re.S
    )


def _refused(error: ContentError) -> str:
    assert error.problems and all(problem.file and problem.message for problem in error.problems), (
        "no cause given"
    )
    return "refused"
