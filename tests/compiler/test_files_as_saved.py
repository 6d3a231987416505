"""Stories as people save them, and at their limits. `test_story_text.py` has the commonest forms."""

import re
import unicodedata
from pathlib import Path

import pytest

from game.compiler.read_scenario import read_scenario
from game.compiler.story_files import LARGEST, MAX_LINES, MAX_LOGIC, MAX_MARKS, MAX_SCENES, story_texts
from game.content.hero_files import read_hero_file
from game.rules.switches import Switches
from game.story.problems import ContentError
from tests.support.games import WREN, meaning
from tests.support.tiled import layer

CLEAN = """\
Title: Café
Start: Le Café

@var motto = "two words"
@var écus = 2
@item "Salt, coarse": light armour
  White.
@item Widow's épée: light weapon
@foe Old Zoë: brute
  armour: light
  fights like: soldier
@ally Fern: skirmisher

# Le Café
One.

Two.
* Go -> Cellar Door
* Stay
  @needs has "Salt, coarse" and motto = "two words"
  @give Widow's épée
  @set écus += 1
  @join Fern
  @check stealth or lore vs Old Zoë with perception by Fern, +1 if not visited Le Café
  @success
    -> Le Café
  @fight Old Zoë, 2 x minion
  @won
    @hurt Fern d6
    @again
  @end defeat: Out

# Cellar Door
@random
  * a -> Le Café
  * b
    @end victory: In
"""


def in_directives(change):
    return lambda text: re.sub(r"(?m)^( *)(@(?:needs|give|set|join|check|fight|hurt|won|again).*|-> .*)",
                               lambda line: line[1] + change(line[2]), text)  # fmt: skip


def swap(old, new):
    return lambda text: text.replace(old, new)


FORMS = {
    "UTF-16, big end first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "a BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 14),
    "trailing tabs and no-break spaces": swap("\n", "\t\u00a0\n"),
    "an indent of one": swap("  ", " "),
    "an indent of seven": swap("  ", " " * 7),
    "all of it indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "no-break spaces throughout": swap(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text),
    "a curly apostrophe": in_directives(swap("'", "’")),
    "an en dash": swap("->", "–>"),
    "an em dash": swap("->", "—>"),
    "bullets and tabs": swap("* ", "•\t"),
    "#Name": swap("# ", "#"),
    "## Name": swap("# ", "## "),
    "capitals": in_directives(lambda line: line.upper().replace("TWO WORDS", "two words")),
    "capitals in declarations": lambda text: re.sub(
        r"@\w+|Title|Start|armour|fights like|brute|light|victory", lambda word: word[0].upper(), text
    ),
    "wide spacing": in_directives(lambda line: line.replace(" ", "  ").replace("two  words", "two words")),
    "tabs between words": in_directives(lambda line: line.replace(" ", "\t").replace("two\t", "two ")),
    "spaces round a target": lambda text: re.sub(r"-> (.*)", r"->    \1   ", text),
    "no spaces round an arrow": lambda text: text.replace("Go -> ", "Go->").replace("-> ", "->"),
    "decomposed letters": lambda text: unicodedata.normalize("NFD", text),
    "armor": swap("armour", "armor"),
    "vs.": swap(" vs ", " Vs. "),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_is_the_same_story(write, form):
    clean = read_scenario(path := write(CLEAN))
    saved = FORMS[form](CLEAN)
    assert saved != CLEAN
    path.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    assert meaning(read_scenario(path)) == meaning(clean)


def test_crlf_between_paragraphs(play):
    assert play("# A\r\nOne\r\ntwo.\r\n\r\nThree.\r\n* Go -> A").text == ["One two.", "Three."]


@pytest.mark.parametrize(
    "line",
    ["- Who?", "— Me.", "1. First", "42", '"Well"', "“Well”", "*sigh", "#3 Mill Lane", "Title: none", "a@b.c",
     "2 * 3", "20% tax, %s and %d", "[Games]"],
)  # fmt: skip
def test_a_line_that_only_looks_marked_is_prose(play, line):
    assert play(f"# A\n{line}\n* Go -> A").text == [line]


@pytest.mark.parametrize("name", ["森林", "золото", "ذهب", "सोना", "ทอง"])
def test_names_in_any_script(play, name):
    game = play(f"""
        @var {name} = 1
        @item {name}
        @foe {name}: minion
        #{name}
        @give {name}
        @if has {name} and {name} = 1
          @check lore vs {name}
          @end other: {{{name} + 1}}
        @end defeat
    """)
    assert game.ending == "2"


@pytest.mark.parametrize("link", ["->", "* Go ->", "* Go →  "])
def test_a_link_with_no_target(problems, link):
    (problem,) = problems(f"# A\n{link}\n@end other")
    assert (problem.line, problem.message) == (2, "The name of a scene is missing here.")


def test_a_scene_may_go_to_itself(play):
    assert play("# A\n@if visits < 3\n  -> A\n@end other: {visits}").ending == "3"
    with pytest.raises(ContentError, match="100,000 steps"):
        play("# A\n-> A")


def test_a_files_name_in_another_case_or_with_backslashes(studio):
    studio.tmx(layer([1] * 4), name="yard.tmx")
    studio.save("art/e\u0301.png", "")
    story = studio.save("a.story", "# A\n@image ART\\É.PNG: x\n@fight minion on .\\Yard.TMX\n@end other")
    image, fight, *_ = read_scenario(story).scenes["a"].steps
    assert (image.file, fight.map) == ("art/e\u0301.png", "yard.tmx")


def test_odd_names_from_the_command_line_to_a_save_and_back(write, command):
    story = write("# A\nHello, {hero}.\n* Go\n  @end other: 20% tax", "[Games]/[a]/a.story").parent
    hero = write(WREN.read_text("utf-8").replace("Wren", "a[b{c"), "[Games]/hero.toml")
    assert "Hello, a[b{c." in command("play", story, "--hero", hero, "--text", replies="save [x]\nquit\n")[1]
    assert "20% tax" in command("play", story, "--load", "[x]", "--text", replies="1\n")[1]
    assert command("heroes", "import", hero)[1] == "a[b{c is in the roster.\n"
    assert "Hello, a[b{c." in command("play", story, "--hero", "a[b{c", "--json")[1]


@pytest.mark.parametrize("die", ['"D8"', "8", '"8"', '" 1d8 "'])
def test_a_die_in_a_hero_file(write, die):
    text = "\ufeff" + WREN.read_text("utf-8").replace('"d8"', die).replace(
        'armour = "light"', 'Armor = "Light"'
    )
    assert read_hero_file(write(text, "hero.toml"), Switches()) == read_hero_file(WREN, Switches())


def test_a_story_past_the_limit_of_size(write):
    halves = [write("", f"big/{n}.story") for n in (1, 2)]
    for path, size in (halves[0], LARGEST // 2 + 1), (halves[1], LARGEST // 2), (write(""), LARGEST + 1):
        with path.open("wb") as file:
            file.truncate(size)
    for whole in (halves[0].parent, path):
        with pytest.raises(ContentError, match="10 MB"):
            read_scenario(whole)


@pytest.mark.parametrize(
    ("line", "run"), [("@fight x_y", " "), ("@fight x_a.tmx", " on "), ("@hurt 2_x", " ")]
)
def test_a_very_long_run_in_a_line_is_refused(problems, line, run):
    """A reader that takes time by the square of the length would spend many minutes here."""
    assert [each.line for each in problems(f"# A\n{line.replace('_', run * 200_000)}\n@end other")] == [2]


@pytest.mark.parametrize(
    ("line", "limit", "words"),
    [
        ("# A", MAX_SCENES, "20,000 scenes"),
        ("On.", MAX_LINES, "200,000 lines"),
        ("{*|\\@", MAX_MARKS // 5, "200,000 of the marks"),
        ("@" + "x" * 99, MAX_LOGIC // 100, "2,000,000 characters in its directives"),
    ],
)
def test_what_is_counted_before_reading_is_counted_over_all_the_files(write, line, limit, words):
    folder = write(f"{line}\n" * (limit - 2), "big/1.story").parent
    write(f"{line}\n" * 2, "big/2.story")
    assert len(story_texts(folder, [])) == 2
    write(f"{line}\n{line}\n{line}", "big/2.story")
    with pytest.raises(ContentError, match=words) as refused:
        read_scenario(folder)
    assert [(Path(each.file).name, each.line) for each in refused.value.problems] == [("2.story", 3)]


def test_fifty_levels_and_no_more(play):
    def nested(depth):
        return (
            "# A\n" + "".join(f"{' ' * n}@if yes\n" for n in range(depth)) + f"{' ' * depth}@end other\n-> A"
        )

    def called(depth):
        return (
            "".join(f"# s{n}\n@call s{n + 1}\n@end defeat\n" for n in range(depth))
            + f"# s{depth}\n@end other"
        )

    for story in (nested, called):
        assert play(story(50)).ending == "The End"
        with pytest.raises(ContentError, match="50"):
            play(story(51))


@pytest.mark.parametrize("sign", ["", "-"])
def test_numbers_reach_their_limit(play, problems, sign):
    assert (
        play(f"@var n = {sign}{10**15}\n# A\n@end other: {{n}}").ending.replace(",", "").endswith(str(10**15))
    )
    assert problems(f"@var n = {sign}{10**15 + 1}\n# A\n@end other")[0].code == "limit"
