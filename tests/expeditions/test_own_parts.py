"""A player's own events, items, factions and regions."""

import re

import pytest

from game.expeditions.expedition import Order, expedition
from game.expeditions.part_files import SHIPPED, read_parts
from tests.support.paths import ROOT

DOC = (ROOT / "docs" / "authors" / "expedition-files.md").read_text(encoding="utf-8")
EVENT, ITEM = (re.search(f"```{kind}\n(.*?)```", DOC, re.S)[1] for kind in ("event", "item"))
EVENT, ITEM = EVENT.replace("The eel trap", "My own weir"), ITEM.replace("Thorn girdle", "My own girdle")
FACTION = (SHIPPED / "factions" / "toll-company.toml").read_text(encoding="utf-8")
for name in ("Perrin Quick", "Hodge Maul", "Edda Leash", "Mother Tallow"):
    FACTION = FACTION.replace(name, f"{name} Junior")
REGION = (SHIPPED / "regions" / "blackmoss.toml").read_text(encoding="utf-8")


@pytest.fixture
def own(home):
    def own(name, text, encoding="utf-8", newline="\n"):
        (path := home / "expeditions" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding, newline=newline)

    return own


def counts(warnings=None, with_own=True):
    parts = read_parts([] if warnings is None else warnings, with_own)["fantasy"]
    return [len(kind) for kind in (parts.events, parts.items, parts.factions, parts.regions)]


def added(warnings):
    return [now - was for now, was in zip(counts(warnings), counts(with_own=False), strict=True)]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_one_of_each_is_added_however_it_was_saved(own, encoding, newline):
    for name, text in (
        ("events/weir.story", EVENT), ("items/mine.toml", ITEM), ("factions/mine.toml", FACTION),
        ("regions/mine.toml", REGION),
    ):  # fmt: skip
        own(name, text, encoding, newline)
    warnings = []
    assert (added(warnings), warnings) == ([1, 1, 1, 1], [])


def test_they_are_met_in_expeditions_but_not_in_the_day_s(own):
    own("events/weir.story", EVENT)
    own("items/mine.toml", ITEM)
    seed = next(seed for seed in range(40) if "My own weir" in expedition(Order(seed, "fantasy")).text)
    assert "My own" not in expedition(Order(seed, "fantasy", daily=True)).text
    assert any("My own girdle" in expedition(Order(seed, "fantasy")).text for seed in range(10))


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("events/bad.story", EVENT.replace("athletics", "athleticks"), 13, "Did you mean 'athletics'"),
        ("events/bad.story", EVENT.replace("Genre: fantasy", "Genre: fantsy"), 0, "Did you mean 'fantasy'"),
        ("events/bad.story", EVENT.replace("Setting: wilds\n", ""), 0, "needs 'Setting:'"),
        ("events/bad.story", EVENT.replace("# Later", "# Afterwards"), 0, "not '# Afterwards'"),
        ("events/bad.story", EVENT.replace("@hurt 3", "@end victory: Easy"), 17, "cannot use '->', @end"),
        (
            "events/bad.story",
            re.sub(r"(\* .*)", r"\1 @once", EVENT),
            12,
            "anyone can",
        ),
        ("events/bad.story", EVENT.replace("@var eel", "@var alarm = 1\n@var eel"), 6, "already declared"),
        ("events/bad.story", EVENT.replace("My own weir", "A {weir}"), 0, "a name of letters"),
        ("events/bad.txt", EVENT, 0, "does not end in .story"),
        ("events/bad.story", "x" * 300_000, 0, "larger than the limit"),
        ("items/bad.toml", ITEM.replace("crowded", "crouded"), 0, "crowded"),
        ("items/bad.toml", ITEM.replace("status =", "statis ="), 0, "unknown field 'statis'"),
        ("items/bad.toml", ITEM.replace("My own girdle", "Crow skull"), 0, "is taken, by worn.toml"),
        ("items/bad.toml", ITEM.replace("[thorns]", "[thorns"), 0, "not valid TOML"),
        (
            "factions/bad.toml",
            FACTION.replace('"toll-runner"', '"tollrunner"'),
            0,
            "Did you mean 'toll-runner'",
        ),
        ("factions/bad.toml", FACTION.replace('"toll-runner", ', ""), 0, "needs a minion"),
        ("factions/bad.toml", FACTION.replace('"archer"', '"archr"'), 0, "archer"),
        ("regions/bad.toml", re.sub('ground = ".*"', 'ground = "caev"', REGION), 0, "Did you mean 'cave'"),
    ],
    ids=range(18),
)
def test_a_bad_one_is_named_and_the_rest_still_load(own, name, text, line, cause):
    own(name, text)
    own("events/weir.story", EVENT.replace("eel_boy", "other_boy"))
    warnings = []
    assert added(warnings) == [1, 0, 0, 0]
    (warning,) = warnings
    assert (warning.file.endswith(name.partition("/")[2]), warning.level) == (True, "warning")
    assert cause in warning.message and (not line or warning.line == line)


def test_one_bad_item_leaves_the_others_in_its_file(own):
    own("items/mine.toml", f"[odd]\nfantasy = 3\n{ITEM}")
    warnings = []
    assert added(warnings) == [0, 1, 0, 0]
    assert "[odd]" in warnings[0].message


def test_the_command_names_a_bad_file_and_plays_on(own, command):
    own("events/bad.story", "Title: Half done")
    code, out, errors = command("expedition", "--json", "--seed", 1)
    assert (code, '"options"' in out, "bad.story" in errors) == (0, True, True)
