"""The proof and the playtest follow typed answers, dice in sums, prices and the format's other words."""

import json

import pytest

from game.author.checking.check import check
from game.compiler.read_scenario import read_scenario
from game.rules.switches import Switches

HEAD = '@var n = 0\n@var gold = 0\n@var word = ""\n# A\n'
STUCK = "\n# Stuck\n* Wait -> Stuck"
WIN = "\n  @end victory"


def verdict(write, story):
    return check(read_scenario(write(HEAD + story)), Switches(), quick=False)


@pytest.mark.parametrize(
    "story",
    [
        f'@ask word: Word?\n@if word is "mellon"{WIN}\n-> A',
        f"@ask n: Number?\n@if n * 2 = 2468{WIN}\n-> A",
        f"@first\n  @set gold = d20\n@ask n: Guess?\n@if n = gold{WIN}\n-> A",
        f"@ask n: Deposit?\n@set gold += n\n* Again -> A\n* Stop{WIN}",
        f"* Work\n  @set gold += 2d6 + 1\n  @again\n* Buy\n  @costs 30 gold{WIN}",
        f"* Wait\n  @set n += 1\n  @again\n* Sail\n  @needs n % 7 = 6{WIN}",
        f"* Work\n  @set gold += 2\n  @again\n* Drink\n  @set gold = max(0, gold - 3)\n  @again\n* Go{WIN}",
        f"@hurt 4\n* Rest\n  @rest\n  @again\n* Go\n  @needs health = 100{WIN}",
        f'* Ask\n  @again\n* Go\n  @needs chose "Ask"{WIN}',
        "* Train\n  @set n = min(n + 1, 9)\n  @again\n"
        "* Try\n  @check lore vs 12 - n\n  @success\n    @end victory\n  @again",
    ],
)
def test_a_sound_story_is_proved_with_no_warning(write, story):
    report = verdict(write, story)
    assert (report.proved, [finding.problem.message for finding in report.findings]) == (True, [])


@pytest.mark.parametrize(
    ("story", "code", "path"),
    [
        (f'@ask word: Word?\n@if word is "fish" and word != "fish"\n  -> Stuck\n@end other{STUCK}',
         "trap", ("fish!",)),
        (f"@ask n: Number?\n@if n = 1234\n  -> Stuck\n@end other{STUCK}", "trap", ("1234",)),
        ("@ask n: Number?\n{10 % n}\n@end other", "divide-by-zero", ("0",)),
        (f"* Roll\n  @set n = 2d6\n@if n = 12\n  -> Stuck\n@end other{STUCK}", "trap", ("Roll",)),
        (f"@set gold = 5\n* Pie\n  @costs 1 gold\n  @again\n* Wait @again\n* Go\n  @costs 5 gold{WIN}",
         "trap", ("Pie",)),
        (f"* Fall\n  @hurt 3\n@if health < 100\n  -> Stuck\n@end other{STUCK}", "trap", ("Fall",)),
        (f'* Lie @again\n* Go\n  @needs not chose "Lie"{WIN}', "trap", ("Lie",)),
        ("* Shout\n  @set n = 90\n  @again\n* Go\n  @check lore vs n\n  @success\n    @end victory\n  @again",
         "trap", ("Shout",)),
    ],
)  # fmt: skip
def test_a_fault_is_found_with_the_way_to_it(write, story, code, path):
    report = verdict(write, story)
    errors = [(each.problem.code, each.path) for each in report.findings if each.problem.level == "error"]
    assert (report.proved, errors) == (False, [(code, path)])


def test_an_answer_that_cannot_be_typed_is_no_way_out(write):
    assert not verdict(write, f'@ask word: Word?\n@if word = " a"{WIN}\n-> A').proved


def test_the_playtest_tries_each_answer_that_the_story_can_tell_apart(write, command):
    story = """
        @var word = ""
        @var copy = ""
        @var n = 0
        @var secret = 0
        # A
        @set secret = d1000
        @ask word: Word?
        @set copy = word
        @if copy is "mellon"
          @end victory: Word
        @ask n: Number?
        @if n * 2 = secret + secret
          @end victory: Number
        @end other: Neither
    """
    report = json.loads(
        command("playtest", write(story), "--runs", 60, "--seed", 1, "--jobs", 1, "--json")[1]
    )
    assert all(title in json.dumps(report["endings"]) for title in ("Word", "Number", "Neither"))
    assert report["stuck_games"] == []
