"""Saves outlive the author's edits."""

from random import Random

import pytest

from game.engine import events
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import POINTS, Playing, happened
from tests.support.tiled import drawn_map

STORY = """
@var coins = 0
@item Key
@ally Fern
# Gate
@first
  A gate.
  @set coins += 10
* Enter -> Hall
# Hall
A hall.
* Search the chest
  @once
  @set coins += 1
  @give Key
  @join Fern
* Talk
  * Ask for work
    @set coins += 100
  * Say goodbye
* Pick the lock
  @check action vs 99
  @failure
    @set coins += 1000
* Go out -> Gate
@again
"""


@pytest.fixture
def edited(play, write):
    def edited(choices, *changes, story=STORY, **how):
        game = play(story, keep=True, **how).choose(*choices)
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in story
            story = story.replace(old, new)
        write(story)
        return Playing(resume(game.game.history.autosave.file, Setup()))

    return edited


def notices(game):
    return " ".join(each.text for each in happened(game, events.SaveAdjusted))


SEARCHED = ("Enter", "Search the chest")


@pytest.mark.parametrize(
    "changes",
    [
        ("* Search the chest", "* Sing\n* Search the chest"),
        (
            "* Search the chest\n  @once\n  @set coins += 1",
            "* Rummage\n  @was Search the chest\n  @once\n  @set coins += 2",
        ),
        ("Search the chest", "Rummage"),
        ("A hall.", "A much longer hall.\n\n@note New\n", "A gate.", "A door."),
        ("# Hall", "# Lobby\n@was Hall", "-> Hall", "-> Lobby"),
        ("# Hall", "# Hall\n-> Gate\n# Lobby\n@was Hall", "-> Hall", "-> Lobby"),
        (
            "# Gate",
            "# Cellar\n@end other\n# Gate",
            "@var coins = 0",
            "Start: Gate\n@var lamps = 3\n@var coins = 5",
        ),
    ],
)
def test_the_game_goes_on_from_the_same_place_and_nothing_comes_twice(edited, changes):
    game = edited(SEARCHED, *changes)
    assert (notices(game), game.text[:1], game.labels[-3:]) == (
        "",
        ["Gained: Key."],
        ["Talk", "Pick the lock", "Go out"],
    )
    game.choose("Go out", "Enter")
    assert (game.state.variables["coins"], {"Search the chest", "Rummage"} & set(game.labels)) == (11, set())


def test_a_once_with_no_match_is_reported(edited):
    game = edited(
        SEARCHED, "Search the chest\n  @once\n  @set coins += 1", "Rummage\n  @once\n  @set coins += 2"
    )
    assert "“search the chest”, which could be taken only once, has no sure match in “Hall”" in notices(game)


def test_two_new_choices_with_the_old_body_are_no_match(edited):
    story = "# A\n* One\n  @once\n  Hello.\n* Wait\n@again"
    game = edited(["One"], "* One\n", "* Two\n  @once\n  Hello.\n* Three\n", story=story)
    assert (game.labels, "no sure match" in notices(game)) == (["Two", "Three", "Wait"], True)


def test_with_no_match_for_the_place_it_goes_back_and_says_so_and_the_file_still_has_it(edited, write):
    game = edited(
        [*SEARCHED, "Talk"], "* Talk\n  * Ask for work\n    @set coins += 100\n  * Say goodbye\n", ""
    )
    assert ("You are back 1 step, in “Hall”" in notices(game), game.state.variables["coins"]) == (True, 11)
    write(STORY)
    assert Playing(resume(game.game.history.autosave.file, Setup())).labels == ["Ask for work", "Say goodbye"]


def test_a_scene_renamed_without_was_is_not_guessed_at(edited):
    game = edited(SEARCHED, "Hall", "Lobby")
    assert (game.labels, game.state.variables["coins"], "back 2 steps" in notices(game)) == (
        ["Enter"],
        10,
        True,
    )
    assert "starts again" in notices(edited(SEARCHED, "Hall", "Lobby", "Gate", "Door"))


def test_a_roll_that_waits_goes_on_in_its_edited_check(edited):
    game = edited(["Enter", "Pick the lock"], "vs 99", "vs 50", "+= 1000", "+= 2000", rules=POINTS)
    assert (notices(game), game.choose("Accept the failure").state.variables["coins"]) == ("", 2010)


def test_a_new_roll_that_a_later_block_asks_about_is_not_guessed(edited):
    story = "# Z\n* On -> A\n# A\n* Wait\n@end other"
    game = edited(["On"], "* Wait\n", "@check lore vs 3\n* Wait\n@success\n  Yes.\n", story=story)
    assert game.labels == ["On"]


def test_what_the_story_no_longer_declares_is_let_go_with_a_word(edited):
    game = edited(SEARCHED, "Key", "Latchkey", "Fern", "Moss", "coins", "pennies")
    assert (game.state.pack, game.state.companions, game.state.variables) == ({}, (), {"pennies": 0})
    assert all(f"“{name}”" in notices(game) for name in ("key", "fern", "coins"))


def test_a_choice_new_to_an_if_is_tested_and_an_old_one_keeps_its_answer(edited):
    story = "@var met = no\n# Z\n* On -> A\n# A\n* Wait\n* Leave\n"
    story += "@if not met\n  @set met = yes\n  * Greet\n@end other"
    game = edited(["On"], "* Leave\n", "@if not met\n  * Leave\n@if met\n  * Nod\n", story=story)
    assert game.labels == ["Wait", "Nod", "Greet"]


def test_a_called_scene_comes_back_to_its_own_call(edited):
    story = "# Z\n* On -> A\n# A\n@call B\nAfter.\n@end other\n# B\n* Wait\n@return"
    game = edited(
        ["On"], "@call B", "New.\n@call C\n@call D", "# B", "# C\n@return\n# D\n@was B", story=story
    )
    assert game.choose("Wait").text[0] == "After."


def test_a_fight_and_a_walk_go_on_unless_their_map_has_no_room_for_them(play, tmp_path):
    story = "# Z\n* Fight\n  @fight brute on m.tmx\n  @end other\n* Walk\n  @explore m.tmx"
    door = {"D": {"name": "Door", "scene": "Z"}}
    for choice, after, mode in (
        ("Fight", "@.o.......D", "fight"),
        ("Fight", "#.........D", "fight"),
        ("Walk", "#.........D", "explore"),
    ):
        drawn_map(tmp_path / "m.tmx", "@.........D", door)
        file = play(story, keep=True, rules=["order=table"]).choose(choice).game.history.autosave.file
        drawn_map(tmp_path / "m.tmx", after, door)
        game = Playing(resume(file, Setup()))
        assert (game.state.mode, bool(notices(game))) == (mode, after[0] == "#")


class Manuscript:
    """A random story in which every choice and every @first counts itself in a variable of its own."""

    def __init__(self, luck):
        self.luck, self.made = luck, 0
        self.scenes = [self.scene() for _ in range(4)]
        for scene in self.scenes:
            scene["choices"] += [self.choice(once=False, to=luck.choice(self.scenes))] + [
                self.choice() for _ in range(3)
            ]

    def word(self, kind):
        self.made += 1
        return f"{kind}{self.made}"

    def scene(self):
        return {
            "name": self.word("Scene"),
            "id": self.word("v"),
            "prose": "Words.",
            "choices": [self.choice(once=False)],
        }

    def choice(self, once=True, to=None, deep=False):
        inner = (
            [self.choice(once=False, deep=True), self.choice(deep=True)]
            if not (deep or to) and self.luck.random() < 0.4
            else []
        )
        return {
            "name": self.word("Do"),
            "id": self.word("v"),
            "prose": "Words.",
            "once": once,
            "to": to,
            "choices": inner,
        }

    def every(self, parents=None):
        for parent in self.scenes if parents is None else parents:
            yield parent
            yield from self.every(parent["choices"])

    def lines(self, node, indent=""):
        inner = indent + "  " * ("once" in node)
        yield f"{indent}* {node['name']}" if "once" in node else f"# {node['name']}"
        yield from [f"{inner}@was {node.get('was')}"] * ("was" in node) + [f"{inner}@once"] * node.get(
            "once", False
        )
        yield from [] if "once" in node else ["@first", f"  {node['prose']}"]
        yield f"{inner or '  '}@set {node['id']} += 1"
        yield f"{inner}{node['prose']}"
        for choice in node["choices"]:
            yield from self.lines(choice, inner)
        yield from (
            [f"{inner}-> {node['to']['name']}"] if node.get("to") else ["@again"] * ("once" not in node)
        )

    def text(self):
        declared = [f"@var {node['id']} = 0" for node in self.every()] + getattr(self, "extra", [])
        return "\n".join([*declared, *(line for scene in self.scenes for line in self.lines(scene))])

    def edit(self):
        """Gives whether it took something away."""
        luck = self.luck
        node = luck.choice(list(self.every()))
        match luck.randrange(7):
            case 0 if node["choices"]:
                node["choices"].insert(luck.randint(0, len(node["choices"])), self.choice())
            case 1:
                luck.shuffle(node["choices"])
                luck.shuffle(self.scenes)
            case 2 if "bare" not in node:
                node["prose"] = node["reworded"] = self.word("Prose")
            case 3 if "was" not in node and "bare" not in node:
                node["was"], node["name"] = node["name"], self.word("Name")
            case 4 if node.get("once") and not node["choices"] and not {"was", "reworded"} & set(node):
                node["name"] = node["bare"] = self.word("Name")
            case 5:
                self.scenes.append(self.scene())
                self.extra = [f"@item {self.word('Thing')}"]
            case 6 if gone := [each for each in node["choices"] if each["once"]]:
                node["choices"].remove(luck.choice(gone))
                return True
        return False


@pytest.mark.parametrize("seed", range(60))
def test_random_edits(play, write, seed):
    luck = Random(seed)
    story = Manuscript(luck)
    game = play(story.text(), keep=True)
    for _ in range(luck.randint(1, 20)):
        game.choose(luck.choice(game.labels))
    offered = {node["id"] for node in story.every() if node["name"] in game.labels}
    known, before = {node["id"] for node in story.every()}, dict(game.state.variables)
    removed = sum(story.edit() for _ in range(8))
    write(story.text())
    game = Playing(resume(game.game.history.autosave.file, Setup()))
    now = {node["id"]: node["name"] for node in story.every()}
    assert removed or not notices(game)
    if "You are back" not in notices(game) and "starts again" not in notices(game):
        assert {key: before[key] for key in known & set(now)} == {
            key: game.state.variables[key] for key in known & set(now)
        }
        assert {key for key in known & set(now) if now[key] in game.labels} == offered & set(now)
    for _ in range(40):
        game.choose(luck.choice(game.labels))
    assert all(game.state.variables[node["id"]] <= 1 for node in story.every() if node.get("once", True))


COINS = "@var coins = 0\n# Z\n* On -> A\n# A\n"
PAGES = ["One.\n* Go on\n", "Two.\n@set coins += 5\n* Go on\n", "Three.\n* Go on\n"]
RICH, POOR = "  @call B\n  @set coins += 100\n", "  @call B\n  Poor.\n"
SHOP = "@end other\n# B\n* Leave\n@return"


@pytest.mark.parametrize(
    ("old", "new", "choices", "told"),
    [
        ("".join(PAGES), PAGES[0] + PAGES[2] + PAGES[1], 1, False),
        ("".join(PAGES), "".join(PAGES) + "Four.\n* Go on\n", 1, False),
        ("".join(PAGES), "".join(PAGES).replace(".\n", "!\n"), 1, False),
        ("@set coins += 5\n* Left\n", "* Knock\n  @set coins += 5\n  * Left\n", 0, True),
        (f"@if coins = 0\n{POOR}@else\n{RICH}", f"@if coins > 0\n{RICH}@else\n{POOR}", 0, True),
        ("@call B\n@set coins += 5\n@call B\n", "@call B\n@call B\n@set coins += 5\n", 1, True),
    ],
)
def test_places_that_are_written_alike_are_told_apart_or_given_up(play, edited, old, new, choices, told):
    def coins(game):
        while not game.ending:
            game.choose(game.labels[0])
        return game.state.variables["coins"]

    labels = ["On", *play(COINS + old + SHOP).choose("On").labels[:1] * choices]
    game = edited(labels, old, new, story=COINS + old + SHOP)
    assert (bool(notices(game)), coins(game)) == (told, 0 if "@if" in old else 5)


def test_renaming_a_scene_does_not_change_the_blocks_that_lead_to_it(edited):
    story = f"{COINS}@first\n  @set coins += 5\n  -> Yard\n@first\n  Again.\n* Stay -> A\n# Yard\n* Back -> A"
    game = edited(["On"], "Yard", "Court", "# Court", "# Court\n@was Yard", story=story)
    assert (notices(game), game.choose("Back").state.variables) == ("", {"coins": 5})


def test_a_was_outranks_a_new_choice_that_takes_the_old_label(edited):
    new = "* Search the chest\n  @once\n* Search the desk\n  @was Search the chest\n"
    assert edited(SEARCHED, "* Search the chest\n", new).labels[:2] == ["Search the chest", "Talk"]


def test_starting_again_leaves_the_old_game_for_when_the_story_is_mended(play, write):
    file = play(STORY, keep=True).choose(*SEARCHED).game.history.autosave.file
    write(STORY.replace("Hall", "Lobby").replace("Gate", "Door"))
    Playing(resume(file, Setup())).choose("Enter")
    write(STORY)
    assert resume(file, Setup()).state.variables == {"coins": 11}
