from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.compiler.read_scenario import read_scenario
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from game.story.problems import ContentError
from tests.support.games import FERRY, make_hero
from tests.support.systems import link

ABOVE = "@var coins = 1\n@var warned = no\n@item Torch\n# Cellar\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-> Celar", "no scene called 'Celar'. Did you mean 'Cellar'?"),
        ("* Go ->", "name of a scene is missing"),
        ("* -> Cellar", "needs a label"),
        ("@set cions += 1", "Did you mean 'coins'?"),
        ("@set coins = yes", "holds a number"),
        ("@set warned += 1", "holds yes or no"),
        ("@set coins = 1.5", "Numbers are whole"),
        ("@set coins = 1000000000000001", "limit for numbers"),
        ("@give Torhc", "Did you mean 'Torch'?"),
        ("@if has Torch holder", "no item called 'Torch holder'"),
        ("@if coins >", "missing at the end"),
        ("@if (coins > 1", "bracket is not closed"),
        ('@if coins = "one"', "must be a number"),
        ("@if " + "(" * 60 + "warned" + ")" * 60, "at most 50 deep"),
        ("@chek lore vs hard", "Did you mean '@check'?"),
        ("@check stelth vs hard", "Did you mean 'stealth'?"),
        ("@check lore vs hrad", "Did you mean 'hard'?"),
        ("@check charm, lore or stealth vs hard", "not with commas"),
        ("@hurt d1 + coins", "2 to 1,000 sides"),
        ("@hurt Fern D6", "no companion called 'Fern'"),
        ("@remember coins = 7", "only a name"),
        ("@if finished War and Peace", "in quotes"),
        ("@check lore", "what it is against"),
        ("@check lore and charm vs hard", "one attribute"),
        ("@check lore vs hard +2", "A comma goes before"),
        ("@fight brut", "Did you mean 'Brute'?"),
        ("@fight 99 x minion", "1 to 60 foes"),
        ("@success", "needs a @check above"),
        ("@success Well done", "on the next line, indented"),
        ("@won", "needs a @fight above"),
        ("@else", "has no @if"),
        ("@once", "directly under a choice"),
        ("@again", "has none"),
        ("@end vitcory: Out", "Did you mean 'victory'?"),
        ("You have {coin}.", "Did you mean 'coins'?"),
        ("{if warned: oh", "never closed"),
        ("{hero.lok}", "Did you mean 'look'?"),
        ("@item Axe: hevy weapon", "none, light, medium or heavy"),
        ("@item Torch", "already declared"),
        ("@var not = 1", "format's own words"),
        ("@foe Bob: brut", "Did you mean 'brute'?"),
        ("@image ../secret.png: x", "outside the scenario's folder"),
        ("@sound /etc/hostname", "outside the scenario's folder"),
        ("@image gone.png: x", "no file called 'gone.png'"),
        ("@explore town.tmx", "no file called 'town.tmx'"),
        ("@fight brute on quay.tmx", "no file called 'quay.tmx'"),
        ("@fight random hrad", "Did you mean 'hard'?"),
        ("@join Fern", "no companion called 'Fern'"),
    ],
)
def test_a_mistake_is_named_on_its_line(problems, line, cause):
    (problem,) = problems(f"{ABOVE}{line}\n@end other")
    assert problem.line == 5
    assert cause in problem.message


@pytest.mark.parametrize(
    ("story", "line", "code"),
    [
        ("", 1, "no-scene"),
        ("Titel: A\n# A\n@end other", 1, "header"),
        ("Format: 2\n# A\n@newfangled", 1, "format"),
        ("Start: B\n# A\n@end other", 1, "unknown-scene"),
        ("# A\n@end other\n# a\n@end other", 3, "duplicate-scene"),
        ("# A\n* Go\n    Off.\n\t@end other", 4, "tabs-and-spaces"),
        ("# A\n* Go\n    Off.\n  @end other", 4, "indent"),
        ("# A\nOne\ntwo {n}\nthree.\n@end other", 3, "unknown-variable"),
        ("@foe Bob\n  hits: 100\n# A\n@end other", 2, "rule"),
        ("# A\n* Go\n  @end other\n* Sit\n  A chair.", 5, "dead-end"),
        ("# A\n@check lore vs hard\n@success\n  @end other", 3, "dead-end"),
        ("# A\n@fight brute\n@won\n  @end other\n@fled\n  Away.", 6, "dead-end"),
        ("# A\n" + "".join(f"{' ' * n}@if yes\n" for n in range(60)), 53, "limit"),
    ],
)
def test_a_fault_in_the_shape_of_a_story(problems, story, line, code):
    assert [(each.line, each.code) for each in problems(story)] == [(line, code)]


@pytest.mark.parametrize(
    "scene",
    [
        "@check lore vs hard\n@success\n  @end victory\n@failure\n  @end defeat",
        "@check lore vs hard\n@success\n  @check lore vs 2\n  @end victory\n@failure\n  @end defeat",
        "@check lore vs hard\n@fight brute\n@success\n  @end victory\n@failure\n  @end defeat",
        "@fight brute\n@won\n  @end victory",
        "@random\n  * a -> A\n  * b\n    @end other",
        "@call B\n# B\n@end other",
    ],
)
def test_a_scene_whose_every_way_goes_somewhere_is_sound(write, scene):
    assert read_scenario(write(f"# A\n{scene}")).start == "a"


def test_every_mistake_is_reported_at_once(problems):
    assert [each.line for each in problems("# A\n@give Key\n@if lost\n  -> B\n@end other")] == [2, 3, 4]


def test_a_link_cannot_bring_in_a_file_from_outside(tmp_path, write):
    story = write("# A\n@image door.png: x\n@end other", "scenario/a.story")
    link(story.parent / "door.png", write("secret", "outside.png"))
    with pytest.raises(ContentError, match="outside the scenario's folder"):
        read_scenario(story)


@pytest.mark.parametrize(
    ("scene", "line", "code"),
    [
        ("@check lore vs hard\n@success\nYou made it.\n@end other", 3, "empty-block"),
        ("* Left\nYou go left.\n-> A\n* Right -> A", 5, "unreachable-line"),
        ("* Wait\n@if yes\n  * Key\n  @note x\n* Leave -> A", 3, "split-row"),
    ],
)
def test_a_likely_slip_of_the_indent_is_a_warning(write, scene, line, code):
    assert [(each.line, each.code) for each in read_scenario(write(f"# A\n{scene}")).warnings] == [
        (line, code)
    ]


def test_an_unknown_icon_is_only_a_warning(write):
    (warning,) = read_scenario(write("# A\n@emblem open-bok\n@end other")).warnings
    assert "Did you mean 'open-book'?" in warning.message


@pytest.mark.parametrize(("content", "cause"), [(b"PK\3\4\0\0", "not plain text"), (b"\x81\xff", "UTF-8")])
def test_a_file_that_is_not_text(tmp_path, content, cause):
    (tmp_path / "a.story").write_bytes(content)
    with pytest.raises(ContentError, match=cause):
        read_scenario(tmp_path / "a.story")


SCRAPS = [
    *'\n\t {}|*\\":,()=@#-²',
    "  ",
    "\n  ",
    "->",
    "@if ",
    "@else",
    "@again",
    "@first",
    " and ",
    "0",
    "9" * 30,
]


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 1760), st.integers(0, 30), st.sampled_from(SCRAPS)), max_size=3))
def test_a_mangled_story_is_refused_with_a_cause_or_plays(tmp_path_factory, edits):
    text = (FERRY / "ferry.story").read_text("utf-8")
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    path = tmp_path_factory.getbasetemp() / "mangled.story"
    path.write_text(text, encoding="utf-8")
    with suppress(ContentError):
        game, luck = Game(read_scenario(path), Player(make_hero()), Setup(seed=1)), Random(1)
        for _ in range(10):
            if game.state.ending:
                break
            enabled = [option for option in game.options if option.enabled]
            assert enabled
            game.take(luck.choice(enabled).command)


def test_faults_come_in_order_even_where_there_is_no_scene(problems):
    found = problems("Stray\n@item Key\n    Brass.\n  Small.")
    assert [(each.code, each.line) for each in found] == [("header", 1), ("indent", 4), ("no-scene", 1)]
