import json
import re

import pytest

from game.author.language_server.renaming import check_renamable, rename
from game.engine.events import SaveAdjusted
from game.errors import NotAllowed
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import Playing, happened
from tests.support.paths import ROOT
from tests.support.tiled import drawn_map


def test_a_scene_gets_its_was_below_any_blank_line_and_keeps_the_files_line_ends(editing):
    edited = editing({"1.story": "# A\r\n* Go to Quay -> Qu‸ay\r\n", "2.story": "# Quay\r\n\r\n@end other"})
    edited.rename("The harbour")
    assert edited.text("1.story") == "# A\r\n* Go to Quay -> The harbour\r\n"
    assert edited.text("2.story").replace("\r", "") == "# The harbour\n\n@was Quay\n@end other"
    assert "@was Quay\r\n" in edited.text("2.story")


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        (
            "@var co‸ins = 1 // coins\n# A\n* Pay\n  @costs 1 coin\n",
            "marks",
            "@var marks = 1 // coins\n  @was coins\n# A\n* Pay\n  @costs 1 mark\n",
        ),
        (
            "@item La‸mp\n\tIt smokes.\n# A\n@give Lamp\n",
            "Salt and oil",
            "@item Salt and oil\n\t@was Lamp\n\tIt smokes.\n# A\n@give Salt and oil\n",
        ),
        (
            "@ally Fern\n@foe Fern: brute\n# A\n@join Fe‸rn\n",
            "Moss",
            "@ally Moss\n  @was Fern\n@foe Moss: brute\n  @was Fern\n# A\n@join Moss\n",
        ),
        (
            '# A\n* Li‸e @once\n* Wait\n{if chose "lie": Lie.}\n',
            '"No," you say',
            '# A\n* "No," you say @once\n  @was Lie\n* Wait\n{if chose "No, you say": Lie.}\n',
        ),
        ("@var co‸ins = 1\n# A\n{coins}\n", "Coins", "@var Coins = 1\n# A\n{coins}\n"),
    ],
)
def test_other_names_get_their_was(editing, before, new, after):
    assert editing(f"{before}@end other").rename(new).text() == f"{after}@end other"


SAVED = """\
@var coins = 0
@item Lamp
@ally Fern
# Gate
@give Lamp
@join Fern
-> Hall
# Hall
* Search
  @once
  @set coins += 5
  -> Hall
* {has Lamp and with Fern and visited Gate} Pay {coins}
  * Go on
    @end victory: Paid {coins}
* Leave
  @end other
"""


@pytest.mark.parametrize("name", ["coins", "Lamp", "Fern", "Gate", "Hall", "Search", "Go on"])
@pytest.mark.parametrize("choices", [["Search"], ["Search", "Pay 5"]])
def test_a_save_from_before_a_rename_goes_on_as_it_was(editing, play, name, choices):
    game = play(SAVED, keep=True).choose(*choices)
    edited = editing(SAVED.replace(name, f"‸{name}", 1)).rename("First name")
    edited.offset = edited.text().index("First name")
    edited.rename("Second name")
    loaded = Playing(resume(game.game.history.autosave.file, Setup()))
    assert f"@was {name}" in edited.text()
    assert happened(loaded, SaveAdjusted) == []
    assert loaded.labels == [label.replace(name, "Second name") for label in game.labels]
    while not loaded.ending:
        loaded.choose(loaded.labels[0])
    assert loaded.ending == "Paid 5"


def test_a_name_can_be_changed_back(editing):
    edited = editing("@var ‸a = 1\n# A\n{a}\n@end other").rename("b").rename("a")
    assert edited.project.scenario.renamed_declarations == {"variable": {"b": "a"}}


PLACES = {
    "q": {"name": "Quay", "scene": "Quay", "only": "visits &lt; 3 and not visited quay"},
    "f": {"name": "Ogre", "type": "foe"},
    "p": {"name": "Ogre", "type": "person"},
}


def test_a_maps_properties_change_and_its_labels_do_not(editing, tmp_path):
    drawn_map(tmp_path / "town.tmx", "@.qfp", PLACES)
    story = "@foe Ogre\n# A\n@fight Ogre on town.tmx\n@explore town.tmx\n# Qu‸ay\n@end other"
    edited = editing(story).rename("Bob's Quai & Co")
    edited.offset = 6
    drawn = edited.rename("Troll").project.scenario.maps["town.tmx"]
    assert [(way.name, way.scene, way.only) for way in drawn.exits] == [
        ("Quay", "Bob's Quai & Co", "visits < 3 and not visited Bob's Quai & Co")
    ]
    assert ([post.name for post in drawn.posts], [one.name for one in drawn.markers]) == (["Troll"], ["Ogre"])


def test_a_map_in_json_changes_too(editing, tmp_path):
    drawn_map(tmp_path / "unused.tmx", "@", {})
    door = {"name": "Café", "x": 8, "y": 0, "properties": [{"name": "scene", "value": "Café"}]}
    size = {"width": 2, "height": 1}
    layers = [{"type": "tilelayer", "data": [1, 1], **size}, {"type": "objectgroup", "objects": [door]}]
    tiles = {"firstgid": 1, "image": "tiles.png", "tilewidth": 8, "tileheight": 8}
    town = {"type": "map", "orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **size}
    files = {
        "a.story": "# A\n@explore town.tmj\n# Ca‸fé\n@end other",
        "town.tmj": json.dumps({**town, "layers": layers, "tilesets": [tiles]}),
    }
    way = editing(files).rename("Inn").project.scenario.maps["town.tmj"].exits[0]
    assert (way.name, way.scene) == ("Café", "Inn")


@pytest.mark.parametrize(
    ("story", "new", "reason"),
    [
        ("# ‸A\n-> B\n# B", "b", "There is already a scene called 'b'."),
        ("@foe ‸F\n# A", "Brute", "There is already a foe called 'Brute'."),
        ("# ‸A\n-> B\n# B\n@was C", "C", "'C' is a former name of 'b'"),
        ("# A\n* ‸Go\n* Stay", "stay", "already has a choice"),
        ("# ‸A\n-> Nowhere\n# B", "C", "Mend the story's errors first"),
        ("# ‸A", " ", "The new name is empty."),
        ("# ‸A", "B // C", "would read it as something else"),
        ("# ‸A\nA sign says -> Exit", "Exit", "would read it as something else"),
        ("@var ‸n = 1\n# A\n{n} {health}", "health", "would read it as something else"),
        ("@var ‸n = 1\n# A\n@remember met", "met", "would read it as something else"),
        ("@var ‸n = 1\n# A", "not", "one of the format's own words"),
        ("@var ‸n = 1\n# A\n@remember n", "m", "is also a mark"),
        ("@item ‸Ring: keepsake\n# A", "Band", "is a keepsake"),
        ("Series: S\n@item ‸Ring\n# A", "Band", "is a keepsake"),
        ("@status ‸Dazed: like stunned\n# A", "Dizzy", "cannot follow a renamed status"),
    ],
)
def test_a_rename_that_would_change_the_story_or_lose_a_save_is_refused(editing, story, new, reason):
    with pytest.raises(NotAllowed, match=re.escape(reason)):
        editing(f"{story}\n@end other").rename(new)


def test_a_journeys_places_follow_their_scenes_unless_one_has_no_name_of_its_own(editing, tmp_path):
    places = {"q": {"name": "Saltby", "scene": "Quay"}, "m": {"scene": "Mill"}}
    drawn_map(tmp_path / "road.tmx", "@qm", places)
    edited = editing("Journey: road.tmx\n# A\n@travel\n# Qu‸ay\n@end other\n# Mill\n@end other").rename(
        "Dock"
    )
    assert edited.project.scenario.journey.places["saltby"].scene == "dock"
    edited.offset = edited.text().index("Mill")
    with pytest.raises(NotAllowed, match="In Tiled, give it its own first"):
        edited.rename("Barn")


EXAMPLES = [
    story
    for page in ("story-format.md", "fight-tables.md")
    for story in re.findall(
        r"```story\n(.*?)```", (ROOT / "docs/authors" / page).read_text(encoding="utf-8"), re.S
    )
]


def test_every_name_in_the_manuals_examples_can_be_renamed(editing):
    """This fails if the format gains a way to use a name, and the compiler does not report it."""
    renamed = 0
    for project in (editing(story).project for story in EXAMPLES):
        for name, definitions in project.index.definitions.items() if project.scenario else ():
            try:
                check_renamable(project, name)
            except NotAllowed:
                continue
            renamed += bool(rename(project, name, definitions[0].span, "Quux"))
    assert renamed > 40
