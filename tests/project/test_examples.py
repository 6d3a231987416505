"""Every example in the tutorial and in the reference."""

import re
import shlex
from pathlib import Path

import pytest

from game.author.checking.check import check
from game.compiler.read_scenario import read_scenario
from game.engine.commands import PlayOut
from game.frontends.window.app import App
from game.library.installed_scenarios import find_scenario
from game.rules.skills import ATTRIBUTE_OF
from game.rules.switches import Switches
from tests.support.games import count_endings, endings_of
from tests.support.paths import ROOT
from tests.support.tiled import drawn_map

DOCS = ROOT / "docs" / "authors"
TUTORIAL = (DOCS / "tutorial.md").read_text(encoding="utf-8")
REFERENCE = (DOCS / "story-format.md").read_text(encoding="utf-8")
TABLES = (DOCS / "fight-tables.md").read_text(encoding="utf-8")
PROVED = "Proved: every hero can always still reach an ending."
STEP = re.compile(r"```(\w+)\n(.*?)```|In `(\w+)`, change [^`]*`(.*?)` to `(.*?)`", re.S)
MEDIA = ("sleath.png",)


def test_the_tutorial_from_top_to_bottom(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: app.frame(0))
    folder, top, scenes = Path("the-night-cheese"), "", {}
    for language, text, scene, old, new in STEP.findall(TUTORIAL):
        if scene:
            assert scenes[scene].count(old) == 1
            scenes[scene] = scenes[scene].replace(old, new)
        elif language == "story":
            above, *written = re.split(r"(?m)^(?=# )", text)
            top += above
            scenes |= {each.partition("\n")[0][2:]: each for each in written}
            (folder / "adventure.story").write_text(top + "\n".join(scenes.values()), encoding="utf-8")
            scenario = read_scenario(folder)
            assert (scenario.warnings, len(endings_of(scenario))) == ((), count_endings(scenario))
        elif language == "xml":
            yard = folder / "yard.tmx"
            yard.write_text(
                yard.read_text("utf-8").replace("</objectgroup>", f"{text}</objectgroup>"), "utf-8"
            )
        else:
            assert language == "sh"
            for program, *words in map(shlex.split, text.splitlines()):
                assert (program, command(*words)[0]) == ("longodds", 0), words
    (contest,) = re.findall(r"`(@check \w+ vs .*?)`", TUTORIAL)
    assert read_scenario(Path("contest.story"), f"{top}# A\n{contest}\n@end other").start == "a"
    assert command("check", folder)[1].endswith(f"0 warnings. {PROVED}\n")
    folder.rename("elsewhere")
    assert len(find_scenario("the-night-cheese").scenes) == 6


def test_the_tutorials_second_part(write, command):
    page = (DOCS / "tutorial-2.md").read_text(encoding="utf-8")
    file = write(story := "\n".join(re.findall(r"```story\n(.*?)```", page, re.S)))
    assert len(story.splitlines()) < 120
    assert endings_of(read_scenario(file)) == {"Rung In", "A Silent Night"}
    assert f"0 warnings. {PROVED}" in command("check", file)[1]


def test_the_tutorial_lists_every_skill():
    rows = re.findall(r"(?m)^\| (Action|Wits|Ego) \|(.*)", TUTORIAL)
    assert {
        skill: name.lower() for name, row in rows for skill in re.findall(r"`(\w+)`", row)
    } == ATTRIBUTE_OF


@pytest.mark.parametrize(
    "story", re.findall(r"```story\n(.*?)```", REFERENCE + TABLES, re.S), ids=lambda text: text[:30]
)
def test_a_story_in_the_reference_reaches_every_ending(write, tmp_path, story):
    places = {name[0]: {"name": name, "scene": name} for name in ("Saltby", "Fenwick")}
    drawn_map(tmp_path / "road.tmx", "Q.S.F", {"Q": {"name": "Quarry", "type": "place"}, **places})
    for name in MEDIA:
        write("", name)
    scenario = read_scenario(write(story))
    assert (scenario.warnings, len(endings_of(scenario))) == ((), count_endings(scenario))
    assert check(scenario, Switches(), quick=False).proved


DECLARED = """\
@var coins = 3
@var n = 2
@var warned = no
@var C = yes
@item Torch: consumable
@item Cloak
@item Brass key
@item Reed whistle
@foe Ferryman: brute
@ally Fern: skirmisher
"""
SCENES = "".join(f"# {name}\n@end other\n" for name in ("Street", "Crypt")) + "# Name\n@return\n"
LAIR = (
    "# Lair\n@show chance Lair\n@show coins\n@goal Slates\n@check lore vs 4\n* Label\n@end other: Windfall\n"
)
# What a line needs round it, by its first word. The line goes at the underscore.
SETTINGS = {
    ("@if", "@first", "* Label"): "_\n  Words.",
    ("@elif", "@else"): "@if no\n  Words.\n_\n  Words.",
    ("@needs", "@only", "@once", "@otherwise", "@costs", "@about"): "* Go\n  _",
    ("@again",): "* Stay\n  _\n* Go",
    ("@random",): "_\n  * Only\n    Words.",
    ("@return",): "@call B\n@end other\n# B\n_",
    ("@success", "@failure", "@benefit", "@complication"): "@check lore vs 4\n_\n  Words.",
    ("@won", "@lost", "@fled"): "@fight minion\n_\n  Words.",
}


def quoted(text):
    return [each.replace("\\|", "|") for each in re.findall(r"`([^`\n]+)`", text)]


def whole_lines():
    """From the first cell of each row, and the Conditions. `… more` goes on from the line above."""
    lines = []
    for cell in re.findall(r"(?m)^\| ((?:\\\||[^|\n])+) \|", REFERENCE.partition("## Files and limits")[0]):
        for example in quoted(cell):
            if example.startswith("…"):
                stem = next(
                    line for line in reversed(lines) if line.startswith(("@check", "@fight", "@explore"))
                )
                stem = re.sub(r" (from|on) .*", "", stem)
                lines.append(stem + example[1:])
            elif re.match(r"@\w|\{|\*|-> ", example) and "…" not in example:
                lines.append(example)
    conditions = REFERENCE.partition("## Conditions")[2].partition("joined by")[0]
    more = [each for each in quoted(REFERENCE) if re.match(r"\* \w+ ->|coin\{|@award \d|\{hero\.", each)]
    return [*lines, *more, *(f"@if {each}" for each in quoted(conditions))]


@pytest.mark.parametrize("line", whole_lines())
def test_a_line_in_the_reference_plays(play, write, tmp_path, line):
    for name in ("harbour.tmx", "quay.tmx"):
        drawn_map(tmp_path / name, "@...S ..... .....", {"S": {"name": "Sewer", "scene": "Street"}})
    write("", "file")
    for name in MEDIA:
        write("", name)
    name = re.match(r"@(var|item|foe|ally) \w+", line)
    declared = re.sub(rf"(?m)^{name[0]}\b.*\n", "", DECLARED) if name else DECLARED
    setting = next((setting for words, setting in SETTINGS.items() if line.startswith(words)), "_")
    scenes = SCENES.replace("@return", "@end other") if line.startswith("->") else SCENES
    game = play(f"{declared}# A\n{setting.replace('_', line)}\n@end other\n{scenes}{LAIR}")
    assert game.ending or game.game.options or game.state.mode == "ask"


@pytest.mark.parametrize("trait", quoted(re.search(r"traits, between commas:(.*)", REFERENCE)[1]))
def test_a_trait_in_the_reference_is_understood(write, trait):
    item = read_scenario(write(f"@status Slimy\n@item Thing: {trait}\n# A\n@end other")).items["thing"]
    assert trait.lower() in item.traits().lower()


def test_a_new_scenario_checks_clean(tmp_path, command):
    command("new", tmp_path / "mine")
    assert command("check", tmp_path / "mine")[1].endswith(f"0 errors, 0 warnings. {PROVED}\n")


def examples_in_lists():
    section = REFERENCE.partition("## Goals and blocks in a fight")[2].partition("```")[0]
    items = re.findall(r"(?m)^- .*", section)
    return [each for item in items for each in quoted(item) if re.match(r"@\w+ ", each)]


@pytest.mark.parametrize("line", examples_in_lists())
def test_a_goal_or_a_block_in_the_reference_plays(play, tmp_path, line):
    places = {name[0]: {"name": name, "type": "place"} for name in ("Bridge", "Gate", "Well")}
    drawn_map(tmp_path / "yard.tmx", "@.B.G.W... .......... ..........", places)
    shapes = {"@win": "_", "@when": "_\n  Words."}
    lines = shapes.get(line.split()[0], "@when round 1\n  _").replace("_", line)
    cast = "@foe The abbot\n@foe The tiger\n@ally Fern\n"
    game = play(f"{cast}# A\n@fight The abbot on yard.tmx\n{lines}\n@fled\n@end other")
    if not game.ending:
        game.game.take(PlayOut())
    assert game.ending
