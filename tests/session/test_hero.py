import io

import pytest
from msgspec.structs import replace

from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.creation import make_hero as make_in_terminal
from game.rules.creation import CreationGuide, Rating, TalentChoice
from game.rules.fights.tables import fight_tables
from game.rules.rulesets import RULESETS, Entry
from game.rules.simu.creation import SimuCreation
from game.rules.simu.ruleset import Simu
from game.session.hero.advancement import Advancement
from game.session.hero.creation import HeroCreation
from game.session.player import Player
from game.session.setup import Setup
from tests.support.games import make_hero, make_simu_hero
from tests.support.window import opened


def shares(creation):
    return [share.rating.value for share in creation.view().attributes.shares]


def chosen_gear(creation):
    return [gear.name for slot in creation.view().gear.slots for gear in slot.choices if gear.chosen]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_hero_cannot_be_finished_without_talents_and_a_name(rules):
    creation = HeroCreation(Setup())
    creation.choose_rules(rules)
    assert creation.next_step()
    for refused in (creation.next_step, creation.finish):
        with pytest.raises(RuleBroken, match=r"Choose \d more"):
            refused()
    while len((view := creation.view().talents).held) < view.wanted:
        creation.take_talent(next(one.name for one in view.listed if not (one.held or one.barred)))
    with pytest.raises(RuleBroken, match="Put one back first"):
        creation.take_talent(next(one.name for one in view.listed if not (one.held or one.barred)))
    with pytest.raises(RuleBroken, match="needs a name"):
        creation.finish()
    creation.write_line("name", "  Quill   Pen ")
    hero = creation.finish().hero
    assert (hero.name, hero.rules) == ("Quill Pen", rules)


def test_each_ruleset_keeps_its_choices_while_another_is_looked_at():
    creation = HeroCreation(Setup())
    creation.give_rating("action", 6)
    creation.take_talent("Cat burglar: stealth and sleight")
    creation.choose_rules("simu")
    assert (shares(creation), creation.view().talents.held) == ([2, 3, 1], ())
    creation.choose_rules("usr")
    assert (shares(creation), creation.view().talents.held) == ([6, 10, 8], ("Cat burglar",))


def test_gear_that_a_smaller_die_bars_is_swapped_for_the_lightest():
    creation = HeroCreation(Setup())
    lightest = chosen_gear(creation)
    heavy = next(n for n, gear in enumerate(creation.view().gear.slots[0].choices) if gear.barred)
    with pytest.raises(RuleBroken, match="limited by the Action die"):
        creation.take_gear("weapon", heavy)
    creation.give_rating("action", 10)
    creation.take_gear("weapon", heavy)
    assert chosen_gear(creation) != lightest
    creation.give_rating("action", 6)
    assert chosen_gear(creation) == lightest


def test_suggestions_replace_only_what_the_player_has_not_written():
    creation = HeroCreation(Setup())
    creation.write_line("name", "Quill")
    first, second = creation.suggest_lines(), creation.suggest_lines()
    assert creation.line("name") == "Quill"
    assert list(first) == list(second) == ["look", "demeanour", "background", "career"]
    assert all(first[key] != second[key] for key in first)


def test_an_invention_keeps_the_latest_skills_that_can_go_together():
    creation = HeroCreation(Setup())
    form = creation.start_invention()
    for skill in ("lore", "melee", "stealth", "sleight"):
        form.toggle_skill(skill)
    form.finish(" ")
    assert creation.view().talents.held == ("Stealth and sleight",)


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
def test_points_are_spent_only_when_the_picks_are_confirmed(hero):
    player = Player(before := replace(hero(), points=4))
    advancement = Advancement(player)
    first, second, *_ = (lesson.label for lesson in advancement.view().lessons)
    advancement.pick(first)
    with pytest.raises(RuleBroken, match="That costs 3"):
        advancement.pick(advancement.view().lessons[0].label)
    advancement.undo()
    advancement.pick(second)
    assert (player.hero, advancement.view().heading) == (before, "1 point to spend")
    assert advancement.confirm() == f"Done: {second}."
    assert player.hero.points == 1 and player.hero.sheet != before.sheet


def test_a_talent_cannot_be_invented_under_rules_that_have_only_a_list():
    player, out = Player(replace(make_simu_hero(), points=3)), io.StringIO()
    spend_points(Console(io.StringIO("later\nJuggling: sleight\ndone\n"), out), player)
    assert "'Juggling: sleight' is not on the list." in out.getvalue() and "invent" not in out.getvalue()
    assert player.hero.points == 3


class KnackCreation(SimuCreation):
    """Two attributes have the same rating, and a hero takes one talent from a list of three."""

    guide = CreationGuide(
        about="One knack",
        sharing="One attribute is strong, and two are weak.",
        upgrade_costs=SimuCreation.guide.upgrade_costs,
        pays_in_hits=False,
        upgrade_rule=SimuCreation.guide.upgrade_rule,
        skills=SimuCreation.guide.skills,
        ratings=(
            Rating(1, "weak", "the weak rating", "weak"),
            Rating(4, "strong", "the strong rating", "strong"),
        ),
        first_shares=(4, 1, 1),
        talent_count=1,
        talents_in_words="one knack",
        talent_effect="It helps.",
        listed=(
            TalentChoice("Heave", "body", ("melee", "strength")),
            TalentChoice("Lift", "body", ("athletics", "endurance")),
            TalentChoice("Bond", "soul", ("animals", "will")),
        ),
    )


class Knack(Simu):
    @property
    def creation(self):
        return KnackCreation()


@pytest.fixture
def third_ruleset(monkeypatch):
    monkeypatch.setitem(
        RULESETS,
        "knack",
        Entry(
            "KNACK",
            "",
            lambda switches, read: Knack(switches, fight_tables(read, switches.plain)),
            RULESETS["simu"].hero_range,
        ),
    )
    # These rules borrow SIMU's file format, which would refuse their heroes.
    monkeypatch.setattr(Player, "enrol", lambda player: None)


def figures(hero):
    return hero.rules, hero.sheet.body, hero.sheet.mind, hero.sheet.soul, hero.sheet.traits


def test_the_terminal_makes_a_hero_under_a_third_ruleset(third_ruleset):
    replies, out = "knack\nsoul\nbody\nbond\nOdd\n\n\n\n\nthey\n1\n1\nyes\n", io.StringIO()
    player = make_in_terminal(Console(io.StringIO(replies), out), Setup())
    assert figures(player.hero) == ("knack", 1, 1, 4, ("Bond",))
    assert "Which gets the strong rating?" in out.getvalue() and "Choose one knack" in out.getvalue()


def test_the_window_makes_a_hero_under_a_third_ruleset(third_ruleset):
    made = []
    with opened() as you:
        you.press("Make a hero")
        you.app.screen.done = made.append
        for label in ("KNACK", "soul strong", "Next", "Bond", "Next", "Suggest", "Next", "Done"):
            you.press(label)
    assert figures(made[0].hero) == ("knack", 1, 1, 4, ("Bond",))
