"""Mistakes in sums, prices, questions and tracking are named on their line, with a likely fix."""

import pytest

HEAD = '@var coins = 3\n@var word = ""\n@var flag = no\n@item Pear\n# A\n@goal Slates\n* Lie to him\n'


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("@set coins = min(3)", "two numbers"),
        ("@set coins = max(1, word)", "must be a number"),
        ("@set coins = 1,000", "no point or comma"),
        ("@set coins += 200d6", "1 to 100 dice"),
        ("@set coins = : The spear", "a variable and a value"),
        ("@set coins = 2: The spear", "Only += and -= take a name"),
        ("{2d6}", "@set roll = 2d6"),
        ('{if chose "Lie to her": x}', "Did you mean 'lie to him'"),
        ("{if chose Lie: x}", "in quotes"),
        ("{if word is mellon: x}", "Text goes in quotes"),
        ('{if coins is "3": x}', "must be a number"),
        ("{pick word: a | b}", "must be a number"),
        ("{pick: a | b}", "which to pick"),
        ("{hero.plural}", "{if hero.plural"),
        ("@check lore vs coin + 4", "Did you mean 'coins'"),
        ("@check lore vs coin", "Did you mean 'coins'"),
        ("@check lore vs 4, +coin", "Did you mean 'coins'"),
        ("@check lore vs 4, no point", "Did you mean 'no points'"),
        ("@costs 5", "@costs 5 coins"),
        ("@costs 5 coin", "Did you mean 'coins'"),
        ("@costs 2 Pears", "Did you mean 'Pear'"),
        ("@costs 5 word", "cannot be paid"),
        ("@costs -5 coins", "less than 0"),
        ("@costs coins Pear", "plain number"),
        ("@ask word", "What is the password?"),
        ("@ask name: Who?", '@var name = ""'),
        ("@ask flag: Well?", "two choices"),
        ("@pause 2", "Nothing may follow"),
        ("@show coin: Silver", "Did you mean 'coins'"),
        ("@show word of 3: Word", "must be a number"),
        ("@show chance B: Odds", "no scene called 'B'"),
        ("@show chance A: Odds", "no @check or @fight"),
        ("@done Slate", "Did you mean 'Slates'"),
        ("@person : Nobody", "needs a name"),
        ("@person Sleath, face gone.png: x", "no file called 'gone.png'"),
        ("@music ../a.ogg", "outside the scenario's folder"),
        ("@travel", "Journey: road.tmx"),
        ("@hint Fin: x", "left margin"),
    ],
)
def test_a_mistake_in_a_choice(problems, line, words):
    (problem,) = problems(f"{HEAD}  {line}\n@end other: Fin")
    assert (problem.line, words in problem.message) == (8, True), problem.message


@pytest.mark.parametrize(
    ("top", "body", "line", "words"),
    [
        ("Points: 9", "", 1, "from 0 to 5"),
        ("Part: two", "", 1, "from 1 to 999"),
        ("Hero: Wren", "", 1, "'none'"),
        ("Journey: road.tmx", "@reach Saltby", 1, "no file called 'road.tmx'"),
        ("@hint Finn: Go west", "", 1, "Did you mean 'Fin'"),
        ("@hint Fin", "", 1, "@hint Title"),
        ("Hero: none", "@check lore vs 4", 3, "@check needs a hero"),
        ("Hero: none", "Hello, {hero}.", 3, "{hero} needs a hero"),
        ("", "@costs 5 coins", 2, "directly under a choice"),
    ],
)
def test_a_mistake_elsewhere(problems, top, body, line, words):
    (problem,) = problems(f"{top}\n# A\n{body}\n@end other: Fin")
    assert (problem.line, words in problem.message) == (line, True), problem.message
