import unicodedata
from textwrap import dedent

import pytest

from game.compiler.read_scenario import read_scenario
from game.engine.events import ProseShown
from game.story.text import Span
from tests.support.games import FERRY, make_hero, make_simu_hero, meaning


@pytest.fixture
def told(play):
    return lambda prose, **how: play(f"@var on = yes\n@var n = 3\n# A\n{dedent(prose)}\n* Wait -> A", **how)


@pytest.mark.parametrize(
    ("prose", "paragraphs"),
    [
        ("One\ntwo.\n\nThree.", ["One two.", "Three."]),
        ("One\\\ntwo.", ["One\ntwo."]),
        ("One\n@set n = 4\n// a comment\ntwo.", ["One two."]),
        ("One.\n\n@if not on\n  Never.\nTwo.", ["One.", "Two."]),
        ("One.\n@if not on\n\n  Never.\nTwo.", ["One. Two."]),
        ("One.\n* * *\nTwo.", ["One.", "* * *", "Two."]),
        ("One\n@hurt 1\ntwo.", ["One two.", "You lose 1 Hit, and have 17 left."]),
        ("{n} and {on} and {n * 2}", ["3 and yes and 6"]),
        ("{if on: a {if n > 3: b | c} | d}", ["a c"]),
        ("You wait {if not on: again}. So {if not on: then} it goes.", ["You wait. So it goes."]),
        ("{if on: over\ntwo lines | no}", ["over two lines"]),
        ("{if not on: nothing}", []),
        ("\\* a \\{b\\} \\@c \\*d\\*", ["* a {b} @c *d*"]),
        ("\\# a\n\\-> b\n\\// c", ["# a -> b // c"]),
        ("- a\n1. b\n#3 c\n*d e\nf: g@h 2*3*4 20% tax", ["- a 1. b #3 c *d e f: g@h 2*3*4 20% tax"]),
        ("a | b } c \\// d C:\\temp // a comment", ["a | b } c // d C:\\temp"]),
    ],
)
def test_prose(told, prose, paragraphs):
    assert told(prose).text == paragraphs


def test_emphasis(told):
    (spans,) = [
        each.spans for each in told("*a {n}* b **c *d*** ***e***").game.events if isinstance(each, ProseShown)
    ]
    assert [span for span in spans if span.text.strip()] == [
        Span("a 3", italic=True),
        Span(" b "),
        Span("c ", bold=True),
        Span("d", italic=True, bold=True),
        Span("e", italic=True, bold=True),
    ]


def test_a_cycle_moves_on_with_each_visit(told):
    game = told("{cycle: a | b | c}")
    assert [game.text, *(game.choose("Wait").text for _ in range(3))] == [["a"], ["b"], ["c"], ["a"]]


def test_what_a_player_typed_is_never_markup(told):
    hero = make_hero(name="*a[b{n}*", bio={"look": "{if on: x}", "pronouns": "she"})
    game = told("{hero}: {hero.look}; {hero.they}, {hero.them}, {hero.their}", hero=hero)
    assert game.text == ["*a[b{n}*: {if on: x}; she, her, her"]


@pytest.mark.parametrize("name", ["森林", "42", "1st", "abc-def", "The Widow's Walk", "Éa"])
def test_a_scene_may_have_any_name(play, name):
    link = unicodedata.normalize("NFD", name).upper()
    assert (
        play(f"# A\n->   {link}\n# {name}\n@if not visited {name}\n  @end other: In\n@end defeat").ending
        == "In"
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("\n", "  \n").encode(),
        lambda text: text.replace("  ", "\t").encode(),
        lambda text: text.replace("  ", "\u00a0" * 4).encode(),
        lambda text: text.replace("->", "→").replace("\n* ", "\n• ").replace("\n# ", "\n##").encode(),
        lambda text: text.replace("@check", "@CHECK").replace(" vs ", " vs. ").encode(),
    ],
)
def test_a_story_as_people_save_it(tmp_path, save):
    path = tmp_path / "ferry.txt"
    text = (FERRY / "ferry.story").read_text("utf-8")
    path.write_text(text, "utf-8")
    clean = read_scenario(path)
    path.write_bytes(save(text))
    assert meaning(read_scenario(path)) == meaning(clean)


def test_windows_1252_is_read_with_a_warning(tmp_path):
    path = tmp_path / "a.story"
    path.write_bytes("Title: Café\n# A\n@end other".encode("cp1252"))
    scenario = read_scenario(path)
    assert scenario.title == "Café"
    assert [(each.level, each.code) for each in scenario.warnings] == [("warning", "encoding")]


def test_a_folder_is_read_in_name_order_and_its_declarations_hold_throughout(write):
    write("Start: Second\n# Second\n@give Key\n-> First", "[Games]/2.story")
    folder = write("Title: Two files\n# First\n@end other\n@item Key", "[Games]/1.story").parent
    scenario = read_scenario(folder)
    assert (list(scenario.scenes), scenario.start) == (["first", "second"], "second")
    assert scenario.id == scenario.series == "Two files"


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
def test_a_line_of_the_bio_is_a_condition_that_holds_unless_it_is_blank(play, hero):
    story = "# A\n{if hero.look: {hero.look} | A stranger}.\n@if not hero.Career\n  Idle.\n@end other"
    assert play(story, hero=hero()).text[0] == "A stranger. Idle."
    assert play(story, hero=hero(bio={"look": "Tall", "career": "Cook"})).text[0] == "Tall."
