"""The shapes that ordinary stories have, the switches, the limits, the budget and the points of no return."""

import json
import re
import subprocess
import sys

import pytest

from benchmarks.stories import gen_shapes
from game.author.checking.check import check
from game.author.proof.budget import Budget
from game.compiler.read_scenario import read_scenario
from game.rules.switches import Switches
from tests.support.tiled import drawn_map


@pytest.fixture
def checked(write):
    return lambda story, **how: check(read_scenario(write(story)), Switches(), quick=False, **how)


def errors(report):
    return [finding for finding in report.findings if finding.problem.level == "error"]


def warnings(report):
    return [(finding.problem.line, finding.problem.code) for finding in report.findings]


def town(numbers, way_out, *choices, each_day=""):
    """Each choice is its lines, between semicolons, and comes back to the town."""
    lines = [*(f"@var {declared}" for declared in numbers.split(";") if declared), "# Town", each_day]
    for number, choice in enumerate(choices):
        lines += [f"* Choice {number}", *(f"  {line}" for line in choice.split(";")), "  -> Town"]
    return "\n".join([*lines, "* Leave", f"  @needs {way_out}", "  @end victory"])


BORROW, REPAY = "@set debt += 5", "@needs debt > 0;@set debt -= 1"
FLAGS = town(
    ";".join(f"f{n} = 0" for n in range(24)),
    " + ".join(f"f{n}" for n in range(24)) + " >= {}",
    *(f"@set f{n} = 1" for n in range(24)),
)
SOUND = {
    "30 questions": gen_shapes.questions(30),
    "30 questions that each lead back to the first scene": town("", "yes", *["@once"] * 30),
    "six rounds of 30 questions": "".join(
        f"# Round {n}\n" + "".join(f"* Ask {q} @once -> Round {n + 1}\n" for q in range(30)) for n in range(6)
    )
    + "# Round 6\n@end victory",
    "24 levers": gen_shapes.door(24),
    "a gamebook": gen_shapes.gamebook(101),
    "20 flags out of 24": FLAGS.format(20),
    "a week": town("day = 1", "day - day / 7 * 7 = 0", "@set day += 1"),
    "a week, counted apart": town(
        "day = 0;week = 0", "day - week * 7 = 6", "@set day += 1;@set week = day / 7"
    ),
    "hours put back": town("hour = 0", "hour = 13", "@set hour += 1;@if hour >= 24;  @set hour = 0"),
    "hours left over": town("hour = 0", "hour = 13", "@set hour = hour + 5 - (hour + 5) / 24 * 24"),
    "nine on Sunday": town("t = 0", "t / 24 - t / 24 / 7 * 7 = 6 and t - t / 24 * 24 = 9", "@set t += 1"),
    "every third visit": town("", "visits - visits / 3 * 3 = 0", "Sleep."),
    "a debt": town("debt = 10", "debt = 0", BORROW, REPAY),
    "a large debt": town("debt = 5000", "debt = 0", "@set debt += 137", REPAY),
    "a debt with interest": town(
        "debt = 10", "debt <= 0", BORROW, "@set debt -= 3", each_day="@set debt += 1"
    ),
    "a debt paid from wages": town(
        "debt = 9;pay = 0", "debt <= 0", BORROW, "@set pay += 2", "@set debt -= pay;@set pay = 0"
    ),
    "a debt saved up for": town("debt = 10;coins = 0", "coins >= debt", BORROW, "@set coins += 2"),
    "a bank": town(
        "purse = 5;bank = 0",
        "purse >= 9",
        "@set purse += 1",
        "@set bank += purse;@set purse = 0",
        "@set purse += bank;@set bank = 0",
    ),
    "a text that is added to once": town('log = ""', "yes", '@once;@set log = "{log} and more"'),
    "a no-break space": town('name = "A\u00a0B"', 'name = "A B"', "Wait."),
    "doubling with a stop": town("n = 1", "n > 0", "@if n < 100;  @set n *= 2"),
    "a short count with no choice": "@var n = 0\n# A\n@set n += 1\n@if n < 50\n  -> A\n@end victory",
    "13 companions in turn": "# A\n"
    + "".join(f"@join P{n}\n@leave P{n}\n@ally P{n}\n" for n in range(13))
    + "@end other",
    "a name that a keepsake may share": "@item Key\n# A\n* Search\n  @only not has Key\n  @end other",
}
UNSOUND = {
    "30 questions": (gen_shapes.questions(30, trap=True), "no-choice-left", 30),
    "24 levers": (gen_shapes.door(24, trap=True), "trap", 2),
    "25 flags out of 24": (FLAGS.format(25), "trap", 0),
    "a week that never comes": (town("day = 1", "day - day / 7 * 7 = 0", "@set day += 7"), "trap", 0),
    "an hour that is skipped": (
        town("hour = 0", "hour = 13", "@set hour = hour + 4 - (hour + 4) / 24 * 24"),
        "trap",
        0,
    ),
    "an odd debt": (
        town("debt = 10", "debt = 0", "@set debt += 4", "@set debt -= 2", "@once;@set debt += 1"),
        "trap",
        1,
    ),
    "interest that keeps up": (
        town("debt = 9", "debt <= 0", "@set debt -= 1", each_day="@set debt += 1"),
        "trap",
        0,
    ),
    "a late deadline": (town("day = 0", "day < 500", "@set day += 1"), "trap", 500),
    "a doubled text": (town('log = "ab"', "yes", '@set log = "{log}{log}"'), "limit", 14),
    "a no-break space": (town('name = "A\u00a0B"', 'name != "A B"', "Wait."), "trap", 0),
    "a first text that divides": (town('n = 0;share = "{1 / n}"', "yes", "Wait."), "divide-by-zero", 0),
    "doubling": (town("n = 1", "n > 0", "@set n *= 2"), "limit", 50),
    "a long count with no choice": (
        "@var n = 0\n# A\n@set n += 1\n@if n < 200000\n  -> A\n@end victory",
        "endless-loop",
        0,
    ),
    "13 companions at once": (
        "# A\n" + "".join(f"@join P{n}\n@ally P{n}\n" for n in range(13)) + "@end other",
        "limit",
        0,
    ),
    "a keepsake of the series": (
        "Series: Tales\n@item Key\n# A\n* Search\n  @only not has Key\n  @end other",
        "no-choice-left",
        0,
    ),
}


@pytest.mark.parametrize("name", SOUND)
def test_an_ordinary_shape_is_proved(checked, name):
    report = checked(SOUND[name])
    assert (report.proved, errors(report)) == (True, [])


@pytest.mark.parametrize("name", UNSOUND)
def test_a_fault_planted_in_one_is_played_into_by_the_shortest_way(checked, name):
    story, code, choices = UNSOUND[name]
    report = checked(story)
    assert (report.proved, [(finding.problem.code, len(finding.path)) for finding in errors(report)]) == (
        False,
        [(code, choices)],
    )


def test_a_weapon_that_a_fight_before_the_first_choice_may_use_up_is_a_trap(checked):
    story = "@item Axe: light weapon, consumable\n# Road\n@give Axe\n@fight brute\n-> Gate\n"
    report = checked(story + "# Gate\n* Chop\n  @needs has Axe\n  @end other\n* Wait -> Gate")
    assert [finding.problem.code for finding in errors(report)] == ["trap"]


def test_a_trap_deep_in_a_gamebook_is_found(checked):
    (trap,) = errors(checked(gen_shapes.gamebook(101, trap=True)))
    assert (trap.problem.code, trap.path[-1]) == ("trap", "Throw the seal away")


@pytest.mark.parametrize(
    ("back", "found"), [("-> Town", [("trap", ("Ferry",))]), ("@explore m.tmx at Ferry", [])]
)
def test_a_ferry_must_bring_the_hero_back(checked, tmp_path, back, found):
    drawn_map(
        tmp_path / "m.tmx",
        "G.@.F~.I",
        {name[0]: {"name": name, "scene": name} for name in ("Gate", "Ferry", "Isle")},
    )
    report = checked(
        f"# Town\n@explore m.tmx\n# Gate\n@end victory\n# Ferry\n@explore m.tmx at Isle\n# Isle\n{back}"
    )
    assert (report.proved, [(finding.problem.code, finding.path) for finding in report.findings]) == (
        not found,
        found,
    )


@pytest.mark.parametrize(
    ("story", "switch", "usual"),
    [
        ("# A\n@hurt 7\n* Call the doctor\n  @only injured\n  @end victory", "injuries=off", "injuries=on"),
        (
            "@ally Fern: minion\n# A\n@join Fern\n@fight brute\n* In\n  @needs with Fern\n  @end victory",
            "style=deadly",
            "style=heroic",
        ),
        (
            "@item Arrows: ammunition\n# A\n@give Arrows\n* Shoot\n  @use Arrows\n"
            "* Go\n  @needs not has Arrows\n  @end other\n@again",
            "resources=off",
            "resources=on",
        ),
    ],
)
def test_a_switch_that_strands_a_player_is_named(command, write, story, switch, usual):
    code, out, _ = command("check", write(story), "--json")
    (problem,) = json.loads(out)["problems"]
    assert (code, problem["rules"], switch in problem["message"]) == (1, dict([switch.split("=")]), True)
    code, out, _ = command("check", write(story), "--rule", usual)
    assert (code, f"Proved with {usual}: " in out) == (0, True)


PIES = """@var coins = 5
# Square
* Buy a pie
  @needs coins >= 2
  @set coins -= 2
  @again
* Board the ferry
  @needs coins >= {}
  @end victory: Away
* Give up
  @end defeat: Stranded"""


@pytest.mark.parametrize(("fare", "paths"), [(4, [["Buy a pie"]]), (2, [["Buy a pie"] * 2]), (1, [])])
def test_the_points_of_no_return_stand_apart_from_the_problems(command, write, fare, paths):
    code, out, _ = command("check", write(PIES.format(fare)), "--json")
    report = json.loads(out)
    assert (code, report["proved"], report["problems"], report["all_points_listed"]) == (0, True, [], True)
    assert [(point["line"], point["path"]) for point in report["points_of_no_return"]] == [
        (3, path) for path in paths
    ]
    assert ("After 'Buy a pie', no victory" in command("check", write(PIES.format(fare)))[1]) == bool(paths)


def test_only_the_earliest_losing_choice_on_a_way_is_a_point_of_no_return(checked):
    story = (
        "# A\n* Win\n  @end victory\n* Left -> B\n* Right -> B\n# B\n* Down -> C\n# C\n* Rest\n  @end defeat"
    )
    assert [point.path for point in checked(story).points_of_no_return] == [("Left",), ("Right",)]


def test_a_branch_or_a_condition_that_never_holds_is_warned_of(checked):
    story = '@var mood = "calm"\n@var angry = no\n@var rage = 0\n# Hall\n@set mood = "angry"\n'
    story += '@if mood = "angyr"\n  A.\n@elif angry\n  B.\n@if rage > 3\n  C.\n'
    story += '@if mood = "angry"\n  {if rage = 1: D.}\n@end other'
    report = checked(story)
    assert warnings(report) == [(line, "branch-never-taken") for line in (6, 8, 10, 13)]
    assert "Did you mean 'angry'?" in report.findings[0].problem.message


@pytest.mark.parametrize(
    "story",
    [
        '@var name = ""\n# A\n@set name = "Sir {hero}"\n@if name = "Sir Wren"\n  Hello.',
        '@var name = "Sir {hero}"\n# A\n@if name = "Sir Wren"\n  Hello.',
        'Series: Tales\n@var name = ""\n# A\n@recall name\n@if name = "Wren"\n  Hello.',
        "@item Rope: common\n# A\n@if has Rope\n  * Climb\n* Walk",
        "@ally Fern\n# A\n@join Fern\n@hurt Fern 99\n@if not with Fern\n  Alone.",
    ],
)
def test_a_branch_that_some_hero_or_switch_can_take_is_not(checked, story):
    assert warnings(checked(story + "\n@end other")) == []


def test_one_missing_link_is_one_warning_with_a_count(checked):
    story = "@var told = no\n# Start\n@if told\n  Again?\n* Stop\n  @end other\n"
    story += "".join(f"# S{n}\n@set told = yes\n* On -> S{n + 1}\n* Back -> S{n // 2}\n" for n in range(68))
    (finding,) = checked(story + "# S68\n-> Start").findings
    assert finding.problem.message.endswith("'-> S0'. 68 more scenes lie behind it.")


@pytest.mark.parametrize(
    ("head", "door", "code"),
    [
        ("@var open = no", "* In -> S0\n  @needs open", "unreachable-choice"),
        ("@var open = no", "@if open\n  -> S0", "branch-never-taken"),
        ("@var open = no", "@if open\n  * In -> S0", "branch-never-taken"),
        ("@item Key", "* In -> S0\n  @needs has Key", "item-never-given"),
    ],
)
def test_a_door_that_never_opens_is_one_warning_with_a_count(checked, head, door, code):
    story = f"{head}\n# Start\n{door}\n* Stop\n  @end other\n"
    report = checked(story + "".join(f"# S{n}\n* On -> S{n + 1}\n" for n in range(9)) + "# S9\n@end other")
    assert warnings(report) == [(3, code)]
    assert report.findings[0].problem.message.endswith(" 10 scenes lie behind it.")


def test_a_story_that_can_only_be_won_has_no_point_of_no_return_however_large(checked):
    report = checked(gen_shapes.questions(300), budget=Budget(1_000_000))
    assert (report.proved, report.points_of_no_return, report.all_points_listed) == (True, (), True)


@pytest.mark.parametrize(
    ("way_on", "proved"), [("", True), ("@needs gold", False), ("@needs gold < 9", False)]
)
def test_numbers_that_are_too_much_to_follow_do_not_matter_if_no_way_on_needs_them(checked, way_on, proved):
    story = "@var gold = 0\n" + "".join(
        f"# S{n}\n@set gold += {n * 37 % 500}\n* On -> S{n + 1}\n  {way_on}\n"
        f"* Buy\n  @needs gold >= {n * 91}\n  @set gold -= {n * 91}\n  -> S{n // 2}\n"
        for n in range(100)
    )
    assert checked(story + "# S100\n@end other", budget=Budget(1_000_000)).proved == proved


def test_all_the_work_keeps_to_one_budget_and_is_the_same_each_time(checked):
    story = gen_shapes.maze(200) + "\n# Lair\n@fight 9 x nemesis\n@end other"
    budgets = Budget(400_000), Budget(400_000)
    first, second = (checked(story, budget=budget) for budget in budgets)
    assert first == second
    assert budgets[0].spent == budgets[1].spent < 440_000
    assert any("mostly from the item 'key" in finding.problem.message for finding in first.findings)


def test_a_quick_check_does_not_import_the_proof(write):
    script = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    arguments = ["check", "--quick", write("# A\n@end other")]
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True
    )
    assert "game.author.checking.lint" in done.stdout
    assert not re.search(r"proof\.(prover|search|replay|model\.story_model)", done.stdout)


def test_points_of_no_return_are_found_in_a_gamebook_with_too_many_items_to_follow(checked):
    report = checked(gen_shapes.gamebook(300, seed=2), budget=Budget(4_500_000))
    assert report.proved and report.points_of_no_return


def test_progress_is_shown_on_a_terminal_alone(command, write, monkeypatch):
    monkeypatch.setattr("game.cli.authoring.check._QUIET_UNTIL", 0)
    story = write(gen_shapes.door(24))
    assert command("check", story, "--json")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = command("check", story, "--json")
    assert json.loads(out)["proved"]
    assert "\rProving: 1% of the budget is spent" in err and err.endswith(" \r")
