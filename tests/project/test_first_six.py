"""The first six adventures know their hero, and remember fights, promises and refusals."""

import re

import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.engine import events
from game.engine.commands import Force, JumpTo, MeetEncounter, SetVariable
from game.engine.party.hero import Bio
from game.engine.story import checks
from game.platform.paths import SCENARIOS
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from game.story import steps
from game.story.foes import Encounter
from game.story.text import plain
from game.views.narration.narrator import narrate
from game.views.narration.passages import Heading, Notice, Prose, as_text
from tools import autoplay, measure_story

GOOSE, UPLAND, POUND, SLACK, BAGGAGE, REPORT = SIX = (
    "the-goose-assize", "the-upland-names", "the-long-pound", "slack-water", "essential-baggage",
    "nothing-to-report",
)  # fmt: skip
CHAPTERS = [
    (name, file.name)
    for name in SIX
    for file in sorted((SCENARIOS / name).glob("[0-9]*.story"))
    if "@check" in file.read_text("utf-8")
]


class Reader:
    """A game that is steered by labels and jumps, and keeps what it has told."""

    def __init__(self, name, hero=None, seed=1):
        hero = hero or autoplay.hero_named("Ilsa")
        self.game, self.passages = (
            Game(autoplay.story(name), Player(hero), Setup(seed=seed), patient=True),
            [],
        )
        self._keep()

    def _keep(self):
        self.passages += filter(None, (narrate(self.game.world.rules, event) for event in self.game.events))

    def do(self, *commands):
        for command in commands:
            if isinstance(command, str):
                command = next(
                    one.command for one in self.game.options if plain(one.label).startswith(command)
                )
            self.game.take(command)
            self._keep()
        return self

    @property
    def text(self):
        return " ".join(map(as_text, self.passages))

    def finish(self):
        while not self.game.state.ending:
            self.do(next(one.command for one in self.game.options if one.enabled))
        return self.game.player.hero


@pytest.mark.parametrize(("name", "chapter"), CHAPTERS)
def test_a_chapter_has_two_choices_for_some_heroes_a_line_about_this_one_and_a_gamble(name, chapter):
    story, source = autoplay.story(name), (SCENARIOS / name / chapter).read_text("utf-8")
    games = [Game(story, Player(hero), Setup(seed=1)) for hero in ready_made()]
    for_some = re.findall(r"@only \(?skilled ((?:\w+ or )*\w+)", source)
    assert len(for_some) >= 2
    for skills in for_some:
        offered = {
            any(g.world.rules.has_skill(g.state.hero.sheet, s) for s in skills.split(" or ")) for g in games
        }
        assert offered == {True, False}
    assert re.search(r"\{(born|trade|looks|manner|hero\.Weapon)\}", source)

    def is_a_gamble(check):
        chances = (game.world.rules.odds(checks.plan(game.world, game.state, check)).chance for game in games)
        return all(0.25 <= chance <= 0.4 for chance in chances)

    here = (step for scene in story.scenes.values() if scene.file.endswith(chapter) for step in scene.steps)
    assert any(is_a_gamble(step) for step in here if isinstance(step, steps.Check))


@pytest.mark.parametrize("name", SIX)
def test_few_pages_have_one_button(name):
    assert measure_story.lone_buttons([measure_story.explore(name, seed) for seed in range(4)])[0] < 0.15


def test_a_hero_is_quoted_and_one_with_a_blank_sheet_leaves_no_hole():
    assert "Boundary surveyor, twice shot at. Well" in Reader(GOOSE).do(JumpTo("the summons")).text
    blank = replace(autoplay.hero_named("Ilsa"), bio=Bio())
    assert "Between situations. Well" in Reader(GOOSE, blank).do(JumpTo("the summons")).text


def test_a_sequel_opens_with_prose_and_not_with_who_joins():
    pound = Reader(POUND)
    friend = pound.do(SetVariable("eli_out", True), JumpTo("carried")).finish()
    for reader in (Reader(POUND), Reader(SLACK, friend)):
        assert reader.game.state.companions == ("keziah",)
        assert isinstance(next(one for one in reader.passages if isinstance(one, Prose | Notice)), Prose)


def promised():
    return Reader(GOOSE).do(SetVariable("promised", True), JumpTo("of this parish")).finish()


@pytest.mark.parametrize(("choice", "heard"), [('Say "Annis', "You told a cow"), ("Let it go", "Bar one")])
def test_the_promise_to_say_annis_garth_is_kept_or_broken_as_far_as_the_sea(choice, heard):
    upland = Reader(UPLAND, promised())
    hero = upland.finish()
    assert upland.game.state.goals["annis"].state == "done" and "Properly, not mumbling" in upland.text
    pound = Reader(POUND, hero).do(JumpTo("the comptroller"), "Say that you do not know", choice)
    sea = Reader(SLACK, pound.do(JumpTo("carried")).finish())
    sea.do(SetVariable("ailsie", "given"), JumpTo("the seventh step"))
    assert heard in sea.text and sea.game.state.goals["annis"].state == "done"


def test_a_hero_who_left_annis_garth_with_her_son_does_not_carry_her():
    hero = Reader(GOOSE).do(JumpTo("room to let")).finish()
    assert "Annis" not in Reader(SLACK, hero).do(JumpTo("the seventh step")).text


@pytest.mark.parametrize(("choice", "listened"), [("Write it all", True), ("Tell them that the sea", False)])
def test_the_dead_are_packed_as_asked_only_by_one_who_listened(choice, listened):
    hero = Reader(UPLAND).do(JumpTo("hagg"), choice, JumpTo("the air")).finish()
    assert ("as their families asked" in Reader(POUND, hero).do(JumpTo("the coat")).text) == listened


def test_the_smallest_slate_reaches_the_sea_in_a_sleeve_when_the_satchel_is_lost():
    pound = Reader(POUND).do(JumpTo("the comptroller"), Force("success"), "While they are all straining")
    sea = Reader(SLACK, pound.do(JumpTo("bound over")).finish())
    carried = sea.game.state.variables["slates"]
    assert "out of your sleeve" in sea.do(JumpTo("out of the coat")).text
    assert (carried, sea.game.state.variables["slates"]) == (2, 1)


def test_a_chairman_who_is_felled_is_carried_out_before_the_count():
    text = Reader(POUND).do(SetVariable("votes", 1), JumpTo("the ballot"), Force("won"), "Go through").text
    assert (
        text.index("carried to the infirmary") < text.index("the ayes have it") < text.index("to prosecute")
    )


@pytest.mark.parametrize("down", [True, False])
def test_totonno_helps_up_the_tower_only_if_he_is_on_his_feet(down):
    text = Reader(BAGGAGE).do(SetVariable("porter_down", down), JumpTo("the lamp")).text
    assert ("Totonno posts you" in text, "lightning conductor" in text) == (not down, down)


@pytest.mark.parametrize("choice", ["Put Maud behind", "Have the twins"])
def test_maud_is_in_the_fight_over_her(choice):
    fight = Reader(GOOSE).do(JumpTo("mr warden's"), choice).game.state.fight
    assert any(one.name == "Maud" and one.friend for one in fight.fighters)


def test_no_notice_comes_between_the_claw_and_the_joke():
    reader = Reader(BAGGAGE).do(JumpTo("the staff"), JumpTo("the claw"))
    assert any(isinstance(event, events.Wounded) for event in reader.game.events)
    page = reader.passages[reader.passages.index(Heading("The claw")) :]
    joke = next(n for n, one in enumerate(page) if "eighteen, blood" in as_text(one))
    assert not any(isinstance(one, Notice) for one in page[:joke])


def test_the_foes_seen_in_the_dry_arch_are_the_ones_that_are_fought():
    reader = Reader(POUND, autoplay.hero_named("Osk")).do(JumpTo("the bottoms"), "Lie down at the mouth")
    later = autoplay.story(POUND).scenes["by-law one"].steps
    band = Encounter(next(step.foes for step in later if isinstance(step, steps.StartFight))[:1], "fantasy")
    fight = reader.do(MeetEncounter(band), "Offer to go into the dry arch").game.state.fight
    assert "Next: " in reader.text
    assert [one.name for one in fight.fighters if not one.friend] == ["Serjeant Hepworth"]


def test_the_journal_follows_the_luggage_up_the_cliff():
    reader = Reader(BAGGAGE).do(
        JumpTo("coffee on the sand"), JumpTo("the first pitch"), JumpTo("the gullery")
    )
    assert reader.game.state.journey == ("mergellina", "the beach", "the shelf", "the gullery")
