import json

import pytest

from benchmarks.stories import gen_shapes
from game.author.checking.check import check
from game.author.proof.budget import Budget
from game.author.proof.replay.random_games import random_games
from game.compiler.read_scenario import read_scenario
from game.rules.switches import Switches
from game.session.modes.arena import arena
from tests.support.paths import SHARED
from tests.support.tiled import drawn_map

MISTAKES = SHARED / "mistakes"


@pytest.fixture
def checked(write):
    def checked(story, quick=False, **rules):
        return check(
            read_scenario(write(story)), Switches(**rules), quick, [name.replace("_", "-") for name in rules]
        )

    return checked


def codes(report):
    return [finding.problem.code for finding in report.findings]


def retry(roll, outcome="success", head=""):
    return f"{head}\n# A\n* Try\n  @check {roll}\n  @{outcome}\n    @end victory\n@again"


SALVE = "@item Salve: heals 3\n# A\n@give Salve\n@hurt 9\n"
PURSE = "@var c = 0\n# A\n@recall c\n* Buy\n  @only c {}\n  @end other\n* Beg\n  @only c {}\n  @end other"
SHARES = "@var n = 1\n# A\n* Go\n  @end other\n* Eat\n  @set n = 0\n"


@pytest.mark.parametrize(
    "story",
    [
        retry("lore vs medium"),
        "# A\n"
        + "".join(
            f"* {a}\n  @check {a} vs 9\n  @success\n    @end other\n" for a in ("action", "wits", "ego")
        )
        + "@again",
        "# A\n* Read\n  @needs skilled lore\n  @end other\n* Guess\n  @needs not skilled lore\n  @end other",
        "@var c = 0\n# A\n* Work\n  @set c += 1\n* Pay\n  @needs c >= 30\n  @end other\n@again",
        "@var c = 0\n# A\n@recall c\n* Rich\n  @only c > 3\n  @end other\n"
        "* Poor\n  @only c <= 3\n  @end other",
        "# A\n* Knock\n  @once\n* Go\n  @otherwise\n  @end other\n@again",
        "# A\n@hurt d8\n* Sleep\n  @rest\n* Go\n  @needs not injured\n  @end other\n@again",
        "# A\n@fight brute\n@won\n  @end other\n@lost\n  -> A",
        "# A\n@random\n  * on\n    @end other\n  * round\n    -> A",
        "@var n = 0\n# A\n* Knock\n  @set n += 1\nQuiet.\n@if n > 1\n  * Go\n    @end other\n@again",
        SALVE + "* Go\n  @needs not injured\n  @end other\n* Wait\n@again",
        SALVE + "@if not injured\n  * Go\n    @end other\n* Wait\n@again",
        retry("lore or craft or charm or will vs easy"),
        PURSE.format(">= 200", "< 200"),
        SHARES + "{if n > 0: {6 / n} each}{if n = 0: none | {6 / n} each}\n@again",
        SHARES + "* Share {6 / n}\n  @only n != 0 and 6 / n > 1\n@again",
        SHARES + "* Share\n  @needs n > 0\n  @needs 6 / n > 1\n@again",
        SHARES + "@if n > 0\n  * Share {6 / n}\n@again",
        "@item Key\n# A\n@call B\n* Open\n  @needs has Key\n  @end other\n# B\n@give Key\n@return",
    ],
)
def test_a_sound_story_is_proved(checked, story):
    report = checked(story)
    assert (report.proved, [finding for finding in report.findings if finding.problem.level == "error"]) == (
        True,
        [],
    )


@pytest.mark.parametrize(
    ("story", "code", "path", "told"),
    [
        (retry("lore vs easy", "failure"), "trap", (), "Lore +"),
        (
            retry("action vs 5", head="# Z\n* Stay -> A\n* Jump\n  @hurt 6\n  -> A"),
            "trap",
            ("Jump",),
            "Action d6",
        ),
        (retry("ego vs easy", "benefit"), "trap", (), "SIMU hero"),
        ("# A\n* Go\n  @needs not remembers oath\n  @end other\n* Wait -> A", "trap", (), "remembers oath"),
        ("# A\n* Go\n  @needs not finished One\n  @end other\n* Wait -> A", "trap", (), "finished one"),
        (
            "@item Ring: keepsake\n# A\n* Go\n  @needs not has Ring\n  @end other\n* Wait -> A",
            "trap",
            (),
            "carrying Ring",
        ),
        (
            "@item Rope: common\n# A\n* Climb\n  @needs has Rope\n  @end other\n* Wait -> A",
            "trap",
            (),
            "no ending",
        ),
        (
            "@item Rope: common\n# A\n* Climb -> B\n  @needs has Rope\n* Go\n  @end other\n# B\n* Wait -> B",
            "trap",
            ("Spend a point: find Rope", "Climb"),
            "takes a narrator point",
        ),
        (
            "@item Pie: consumable, heals 2\n# A\n@give Pie\n@hurt 2\n* On -> B\n"
            "# B\n* Pay\n  @needs has Pie\n  @end other\n* Wait -> B",
            "trap",
            ("Use Pie",),
            "no ending",
        ),
        (
            "# A\n* Fight\n  @fight brute\n  @lost\n    -> B\n  @end other\n# B\n* Wait -> B",
            "trap",
            ("Fight",),
            "no ending",
        ),
        (
            "@var c = 2\n# A\n* Eat\n  @set c -= 1\n  Shares of {6 / c}.\n* Go\n  @end other\n@again",
            "divide-by-zero",
            ("Eat", "Eat"),
            "zero",
        ),
        (SHARES + "* Share {6 / n}\n  @needs n > 0\n@again", "divide-by-zero", ("Eat",), "zero"),
        (
            "@var f = no\n# A\n* Knock\n  @once\nQuiet.\n@if f\n  * Go\n    @end other\n@set f = yes\n@again",
            "no-choice-left",
            ("Knock",),
            "None of these",
        ),
        (PURSE.format("> 200", "< 200"), "no-choice-left", (), "remembers c as 200"),
        ("# A\n@check lore vs hard\n@success\n  @end other\n-> A", "trap", (), "Wits d6"),
        (
            "# A\n* In -> B\n* Out\n  @end other\n# B\n@fight minion\n@lost\n  -> B\n-> B",
            "trap",
            ("In",),
            "no ending",
        ),
        (
            "# A\n* In\n" + "  @check lore vs 99\n" * 30 + "  -> B\n* Out\n  @end other\n# B\n* Wait -> B",
            "trap",
            ("In",),
            "no ending",
        ),
        (
            retry("action vs 5", head="@item Pie: heals 2\n# Z\n* Eat\n  @give Pie\n* Fast\n@hurt 6\n-> A"),
            "trap",
            ("Fast",),
            "Action d6",
        ),
        ("# A\n* Go -> B\n* Stop\n  @end other\n# B\n@return", "stray-return", ("Go",), "nowhere to @return"),
        ("# A\n* Down\n  @call A\n* Stop\n@end other", "limit", ("Down",) * 51, "50 deep"),
        (
            "Style: deadly\n@ally Fern\n# A\n@join Fern\n@hurt Fern d8\n"
            "* Go\n  @needs with Fern\n  @end other\n* Wait\n@again",
            "trap",
            (),
            "no ending",
        ),
    ],
)
def test_a_trap_comes_with_its_shortest_playthrough_and_its_hero(checked, story, code, path, told):
    report = checked(story)
    found = next(finding for finding in report.findings if finding.problem.level == "error")
    assert (report.proved, found.problem.code, found.path, told in found.problem.message) == (
        False,
        code,
        path,
        True,
    )


def test_every_trap_and_every_mistake_is_reported_in_one_run(checked, problems):
    assert (
        codes(checked("# A\n* One -> B\n* Two -> C\n* Out\n  @end other\n# B\n* Wait -> B\n# C\n* Sit -> C"))
        == ["trap"] * 2
    )
    assert [problem.code for problem in problems("# A\n-> Nowhere\n# B\nNo way on.")] == [
        "unknown-scene",
        "dead-end",
    ]


def test_a_map_s_places_are_choices(checked, tmp_path):
    places = {
        "D": {"name": "Door", "scene": "Out", "only": "has Key"},
        "W": {"name": "Well", "scene": "Well"},
    }
    story = "@item Key\n# A\n@explore m.tmx\n# Well\n@give Key\n-> A\n# Out\n@end other"
    drawn_map(tmp_path / "m.tmx", "D.@.W", places)
    assert checked(story).proved
    drawn_map(tmp_path / "m.tmx", "D#@.W", places)
    assert "trap" in codes(checked(story))


def test_scenes_choices_and_endings_that_nobody_can_reach(checked):
    story = "@var c = 1\n# A\n* Buy\n  @needs c > 1\n  -> B\n"
    story += "* Go\n  @if c = 5\n    @end victory\n  @end other\n# B\n@end other"
    assert codes(checked(story)) == ["unreachable-choice", "branch-never-taken"]
    story = "@var c = 1\n# A\n@if c = 1\n  @end other\n@if c = 5\n  -> B\n@end victory\n# B\n@end other"
    assert codes(checked(story)) == ["unreachable-ending", "unreachable-scene"]


def test_out_of_budget_it_says_so_and_why_and_plays_at_random(write):
    story = gen_shapes.door(30, trap=True).replace("* Back -> Hall", "* Back\n  @return", 20)
    budget = Budget(150_000)
    report = check(read_scenario(write(story)), Switches(), quick=False, budget=budget)
    assert (report.proved, codes(report)) == (
        False,
        ["not-proved", *["stray-return"] * (len(report.findings) - 1)],
    )
    assert len(report.findings) > 1
    assert "the variable 'lever" in report.findings[0].problem.message
    assert budget.spent < 1.1 * budget.total


def test_a_keepsake_from_another_story_may_heal(checked):
    report = checked(
        "# A\n@hurt 9\n* Go\n  @needs injured\n  @end other\n* Wait\n@again", narrator_points=False
    )
    assert (report.proved, codes(report)) == (False, ["trap"])
    assert "a healing keepsake" in report.findings[0].hero


@pytest.mark.parametrize(
    ("traits", "between"), [("keepsake", ""), ("consumable, heals 2", "@fight minion\n")]
)
def test_many_items_that_may_each_be_held_are_not_multiplied_out(checked, traits, between):
    def problem(line):
        return "".join(line.format(n) for n in range(40))

    story = problem(f"@item P{{}}: {traits}\n") + "# A\n" + problem("@give P{}\n") + between
    assert checked(story + problem("@if has P{}\n  Yes.\n") + "@end other").proved


def test_a_sum_too_large_for_a_float_is_no_traceback(checked):
    story = "@var c = 1\n# A\n@set c = " + "999999999999999 * " * 25 + "1 / 2\n"
    assert "trap" not in codes(checked(story + "* Go\n  @needs c > 0\n  @end other"))


@pytest.mark.parametrize(
    ("story", "line", "told"),
    [
        ("# Z\n-> A\n# A\n@fight 4 x nemesis\n-> A", 3, "no way on from 'A' is open to every hero"),
        (
            "# A\n* Left\n  @call A\n* Right\n  @call A\n* Out\n@end other",
            1,
            "@call to 'a' from inside itself",
        ),
    ],
)
def test_not_proved_says_where_and_why(write, monkeypatch, story, line, told):
    monkeypatch.setattr("game.author.proof.replay.random_games.MAX_GAMES", 1)
    findings = check(read_scenario(write(story)), Switches(), quick=False, budget=Budget(500_000)).findings
    (problem,) = (finding.problem for finding in findings if finding.problem.code == "not-proved")
    assert (problem.line, told in problem.message) == (line, True)


def test_a_random_game_that_does_not_end_is_not_an_error(write, monkeypatch):
    monkeypatch.setattr("game.author.proof.replay.random_games.MAX_GAMES", 1)
    story = SALVE + "* Go\n  @needs not injured\n  @end other\n* Wait\n@again"
    monkeypatch.setattr("game.author.proof.prover._PROOF_SHARE", 0)
    report = check(read_scenario(write(story)), Switches(), quick=False)
    assert {(finding.problem.code, finding.problem.level) for finding in report.findings} == {
        ("not-proved", "warning"),
        ("no-ending", "warning"),
    }


@pytest.mark.parametrize(
    ("story", "warnings"),
    [
        ("# A\n@remember spared\n{if remembers spraed: Hello.}", [(3, "mark-never-made", "mean 'spared'")]),
        ("@var c = 0\n# A\n@recall c", [(3, "mark-never-made", "@remember c")]),
        ("Series: Tales\n# A\n{if remembers spared: Hello.}", []),
        ("# A\n@check lore or craft or charm or will vs godlike", [(2, "impossible-roll", "No new")]),
        ("Style: deadly\n# A\n@fight minion\n@lost\n  Ow.", [(4, "block-never-runs", "deadly style")]),
        (
            "# A\n@check lore vs 4\n@failure\n  @benefit\n    Oh.",
            [(4, "block-never-runs", "inside @failure")],
        ),
        (
            "@item Key\n# A\n* Open\n  @once\n  @needs has Key\n* Go -> A",
            [(3, "item-never-given", "@give Key")],
        ),
        ("@item Key\n# A\n@if has Key\n  * Open\n* Go", [(3, "item-never-given", "@give Key")]),
    ],
)
def test_other_mistakes_of_the_common_kinds(checked, story, warnings):
    found = [finding.problem for finding in checked(story + "\n@end other", quick=True).findings]
    assert [(entry.line, entry.code) for entry in found] == [entry[:2] for entry in warnings]
    assert all(told in entry.message for entry, (_, _, told) in zip(found, warnings, strict=True))


def test_a_map_with_no_start_or_too_few_foes_is_warned_of(checked, tmp_path):
    drawn_map(tmp_path / "m.tmx", "..........", {})
    assert codes(checked("# A\n@fight minion on m.tmx\n@end other", quick=True)) == [
        "map-no-start",
        "map-few-foes",
    ]


def test_the_arena_is_proved_with_no_warnings_and_no_search_for_a_division_by_zero(monkeypatch):
    monkeypatch.delattr("game.author.proof.replay.guided_replay.Replay.to")
    report = check(arena(1), Switches(), quick=False)
    assert (report.proved, report.findings) == (True, ())


@pytest.mark.parametrize("file", sorted(MISTAKES.glob("*.story")), ids=lambda file: file.stem)
def test_each_common_mistake_is_named_at_its_level(command, file):
    _, _, _, _, _, line, level, *rest = (
        file.read_text("utf-8").partition("\n")[0].replace(",", "").replace(":", "").split()
    )
    code, out, _ = command("check", file, "--json")
    (problem,) = json.loads(out)["problems"]
    assert (problem["level"], code, abs(problem["line"] - int(line)) <= 1) == (
        level,
        int(level == "error"),
        True,
    )
    assert problem["text"] == file.read_text("utf-8").splitlines()[problem["line"] - 1].strip()
    assert "path." not in rest or problem["path"]


def test_the_command_counts_and_quick_proves_nothing(command, write):
    story = write("# A\nTwo *words*, {hero} — {if injured: one | two}.\n* Go on -> B\n# B\n@end other")
    assert json.loads(command("check", story, "--json")[1]) == {
        "scenes": 2,
        "words": 7,
        "proved": True,
        "problems": [],
        "points_of_no_return": [],
        "all_points_listed": True,
    }
    assert command("check", story, "--quick") == (
        0,
        "2 scenes, 7 words: 0 errors, 0 warnings. Not proved. --quick leaves out the proof.\n",
        "",
    )


def test_a_hopeless_tactical_fight_is_warned_of(checked):
    giant = "@foe Giant: nemesis\n  action: d12\n  ego: d12\n  weapon: heavy\n  hits: 30"
    assert codes(checked(f"{giant}\n# A\n@fight 3 x Giant\n@end other", quick=True)) == ["unwinnable-fight"]


def test_every_companion_counts_towards_a_fight_being_winnable(checked):
    def story(allies):
        joining = "".join(f"@ally A{n}: {kind}\n@join A{n}\n" for n, kind in enumerate(allies))
        return f"# A\n{joining}@fight 4 x nemesis\n@end other"

    assert codes(checked(story(["minion"] * 4), quick=True, fights="plain")) == ["unwinnable-fight"]
    assert codes(checked(story(["minion"] * 4 + ["nemesis"] * 4), quick=True, fights="plain")) == []


@pytest.mark.parametrize(("fights", "found"), [(20, []), (150, ["endless-loop"])])
def test_the_proof_counts_fights_that_end_before_the_hero_has_a_turn(checked, fights, found):
    fight = "@fight minion\n@when round 1\n  @stop won"
    report = checked(f"@var n = 0\n# A\n{fight}\n@set n += 1\n@if n < {fights}\n  -> A\n@end victory")
    assert (codes(report), report.proved) == (found, not found)


def test_a_game_that_goes_round_such_fights_for_ever_is_paid_for(write):
    scenario = read_scenario(write("# A\n@fight minion\n@when round 1\n  @stop won\n-> A"))
    _, way = next(random_games(scenario, Switches(), budget := Budget()))
    assert way.fault.code == "endless-loop"
    assert budget.spent > 100 * 1000
