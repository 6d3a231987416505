import re

from game.content.assets import ASSETS, icon_names
from game.content.hero_files import read_hero_file
from game.platform.paths import SCENARIOS
from game.rules.switches import NAMES, Switches
from game.views.menus.rulebook import chapters
from game.views.menus.settings import optional_rules
from tests.support.paths import ROOT
from tools import rulebook


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.S)[1]


def test_the_example_story_plays(play):
    game = play(example("authors/story-format.md", "story"), dice=[1])
    assert game.choose("Ask the postman about the gardener", "Climb over").ending == "Windfall"


def test_the_example_hero_is_read(write):
    assert (
        read_hero_file(write(example("players/stored-files.md", "toml"), "hero.toml"), Switches()).sheet.hits
        == 18
    )


def test_only_icons_that_are_used_are_shipped():
    files = [
        *(ROOT / "game").rglob("*.py"),
        *ASSETS.rglob("*.toml"),
        *ASSETS.rglob("*.story"),
        *SCENARIOS.rglob("*.story"),
    ]
    words = set(re.findall(r"[\w-]+", " ".join(file.read_text(encoding="utf-8") for file in files)))
    assert set(icon_names()) - words == set()


def test_the_rules_pages_are_written_from_the_rulebook_and_every_rule_has_a_test():
    assert all(rule.tests for chapter in chapters() for rule in chapter.rules)
    assert tuple(optional_rules()) == NAMES
    for path, text in rulebook.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run: python -m tools.rulebook"
