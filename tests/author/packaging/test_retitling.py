"""An adventure keeps its saves, and its place in a hero's record, when its title changes."""

from pathlib import Path

import pytest

from game.author.packaging.installing import install
from game.compiler.read_scenario import read_scenario
from game.library.installed_scenarios import find_scenario
from game.story.names import key_of
from tests.support.games import WREN
from tests.support.window import drop, opened, the_hero
from tests.support.zips import make_zip

BODY = """
# Gate
The gate is shut.
* Climb -> Yard
# Yard
The yard is empty.
* Leave
  @remember climbed
  @end victory: Out
"""


@pytest.fixture
def version(tmp_path):
    def version(headers, body=BODY, top="tale"):
        return make_zip(tmp_path / "tale.zip", {f"{top}/a.story": f"{headers}\n{body}"})

    return version


def test_a_new_story_has_an_id_of_its_own_which_outlives_its_title(tmp_path, command, write):
    ours, theirs = (tmp_path / author / "the-salt-road" for author in ("ann", "bo"))
    assert command("new", ours)[0] == command("new", theirs)[0] == 0
    known_by = read_scenario(ours).id
    assert known_by.startswith("the-salt-road-") and known_by != read_scenario(theirs).id
    story = ours / "adventure.story"
    story.write_text(story.read_text("utf-8").replace("The Salt Road", "Brine"), "utf-8")
    assert (read_scenario(ours).title, read_scenario(ours).id) == ("Brine", known_by)
    sequel = read_scenario(write(f"# A\n@if finished {known_by}\n  Again.\n@end other"))
    assert {fact.subject for fact in sequel.facts} == {known_by}


def test_saves_and_the_heros_record_outlive_a_new_title(version, command):
    install(version("Title: Old"))
    assert command("heroes", "import", WREN)[0] == 0
    assert command("play", "tale", "--text", "--hero", "Wren", replies="1\nsave yard\n1\n")[0] == 0
    (before,) = the_hero().adventures
    points = the_hero().points
    assert command("install", version("Title: New"), "--replace")[0] == 0
    code, out, errors = command("play", "tale", "--text", "--load", "yard", replies="1\n")
    assert (code, errors, "Out" in out) == (0, "", True)
    (after,) = the_hero().adventures
    assert (after.id, after.title, after.marks) == (before.id, "New", before.marks)
    assert the_hero().points == points


@pytest.mark.parametrize(
    ("headers", "body", "top"),
    [
        ("Title: Newer", BODY, "tale"),
        ("Title: Old", BODY, "tale"),
        ("Title: New", "# Rewritten\n@end other", "tale-2"),
        ("Title: Newer\nId: Old", BODY, "tale"),
        ("Title: Newer\nId: New", BODY, "tale"),
        ("Title: Newer", BODY.replace("shut", "barred") + "# More\n@end other", "tale"),
    ],
)
def test_the_id_is_kept_through_later_versions(version, headers, body, top):
    install(version("Title: Old"))
    install(version("Title: New"), replace=True)
    install(version(headers, body, top), replace=True)
    scenario = find_scenario("tale")
    assert (scenario.id, scenario.series, f"Title: {scenario.title}" in headers) == ("Old", "Old", True)


@pytest.mark.parametrize("title", ['"Quoted"', "Ünï: a {b} #1", ""])
def test_any_title_can_be_kept_as_an_id(version, title):
    install(version(f"Title: {title}" if title else ""))
    before = find_scenario("tale").id
    install(version("Title: New"), replace=True)
    assert key_of(find_scenario("tale").id) == key_of(before)


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ("Title: New", "# Moor\nIt rains.\n@end other"),
        ("Title: New", BODY.replace("is shut", "hums").replace("is empty", "is on Mars")),
        ("Title: New\nAuthor: Bo", BODY),
        ("Title: New\nId: New", BODY),
    ],
)
def test_another_story_of_that_folder_name_inherits_nothing(version, command, headers, body):
    install(version("Title: Old\nAuthor: Ann"))
    assert "saves will not open" in command("install", version(headers, body))[2]
    folder = install(version(headers, body), replace=True).folder
    assert (find_scenario("tale").id, list(Path(folder).iterdir())) == ("New", [folder / "a.story"])


def test_a_dropped_zip_keeps_the_id_too(version):
    install(version("Title: Old"))
    with opened() as you:
        drop(you, version("Title: New"))
        you.press("Replace")
    assert (find_scenario("tale").title, find_scenario("tale").id) == ("New", "Old")
