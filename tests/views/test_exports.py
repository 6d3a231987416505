import tomllib
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from game.content.hero_files import as_toml, read_hero_file, ready_made
from game.engine.party.hero import Adventure, Bio, Ending
from game.rules.switches import Switches
from game.saves import roster
from game.session.journal import Journal
from tests.support.games import WREN, make_hero
from tests.support.paths import FIXTURES

AWKWARD = '<script>x</script> *a* _b_ [c](http://d.e) `f` &amp; # \\ "g" ![h](i) ~~j~~ 1. k'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def exported(home):
    (file,) = (home / "exports").iterdir()
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("form", ["md", "html"])
def test_the_journal_has_prose_rolls_and_notes_and_what_was_typed_stays_text(play, home, form):
    story = "# Quay\nIt is *wet*, {hero}.\n@note Tides\n* Swim\n  @check action vs 3\n  @end victory: Across"
    game = play(story, hero=make_hero(name=AWKWARD[:59].strip()), dice=[4]).choose("Swim").game
    for note in (AWKWARD, "- x", "2) y"):
        game.note(note)
    assert str(home) in Journal(game).export(form)
    page = Page(
        MarkdownIt("commonmark").enable("strikethrough").render(exported(home))
        if form == "md"
        else exported(home)
    )
    for told in (
        f"It is wet, {AWKWARD[:59].strip()}.",
        "Noted: Tides",
        "Swim",
        "Success: 4, against 3",
        AWKWARD,
        "2) y",
    ):
        assert told in page.text
    assert "em" in page.tags and not page.tags & {"script", "a", "img", "code", "s", "li", "link"}


def veteran():
    hero = roster.load(FIXTURES / "hero-format-1.json")
    marks = {"a.b [c]": AWKWARD, "n": 0, "no": False, "empty": ""}
    done = Adventure(AWKWARD, AWKWARD, "", 0, (Ending("other", AWKWARD * 3), Ending("defeat", "x")), marks)
    return replace(
        hero, name=AWKWARD[:40].strip(), bio=Bio(look=AWKWARD), adventures=(*hero.adventures, done)
    )


@pytest.mark.parametrize("hero", [*ready_made(), veteran()])
def test_an_exported_hero_is_imported_whole(write, hero):
    assert read_hero_file(write(as_toml(hero), "hero.toml"), Switches()) == hero


def test_an_export_has_the_form_of_the_sample():
    sample, text = tomllib.loads(WREN.read_text("utf-8")), as_toml(read_hero_file(WREN, Switches()))
    assert (sample.keys() <= tomllib.loads(text).keys(), text.count("[[specialisms]]")) == (True, 3)


def test_the_roster_from_the_command_line(command, write, home, tmp_path):
    name = veteran().name
    assert command("heroes", "import", write(as_toml(veteran()), "in.toml"))[0] == 0
    assert command("heroes", "copy", name)[1] == f"{name} 2 is in the roster.\n"
    assert (
        "One. Endings found: Victory. 3 points earned.\n" in command("heroes")[1]
    )  # Its marks have no words.
    assert command("heroes", "sheet", name)[0] == 0
    page = Page(exported(home))
    assert (AWKWARD in page.text, "☐" * 18 in page.text, "script" in page.tags) == (True, True, False)
    code, _, err = command("heroes", "export", name, tmp_path / "in.toml")
    assert (code, "is there already" in err) == (1, True)
    command("heroes", "retire", name)
    assert [each.name for each in roster.list_heroes()[0].values()] == [f"{name} 2"]
    command("heroes", "import", *(home / "heroes" / "retired").iterdir())
    assert veteran() in roster.list_heroes()[0].values()
