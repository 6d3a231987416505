"""Choosing spells, techniques and upgrades in the window and the terminal, and being told what they do."""

import io
import json

import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.engine.commands import Equip
from game.engine.party import inventory
from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus import advancement as terminal
from game.frontends.terminal.menus.creation import make_hero as make_in_terminal
from game.frontends.window.screens.hero.advancement import AdvancementScreen, ask_for_choices
from game.rules.switches import Switches
from game.saves import roster
from game.session.hero.advancement import Advancement, is_owed_choices
from game.session.hero.creation import HeroCreation
from game.session.player import Player
from game.session.setup import Setup
from game.views.character import hero_card
from game.views.export.printed_sheet import sheet_page
from game.views.hero.abilities import describe
from game.views.sheet import sheet_view
from tests.support.games import FERRY, make_hero, make_simu_hero
from tests.support.window import either, opened, the_hero

PLAIN = Setup({"fights": "plain"})


def stored(hero):
    player = Player(hero)
    player.enrol()
    return player


def veteran():
    """A hero as the first release stored them: with a raised bonus and magic, and nothing chosen."""
    hero = make_hero(skills=("melee dodging", "magic", "will"))
    first, *rest = hero.sheet.specialisms
    return stored(replace(hero, sheet=replace(hero.sheet, specialisms=(replace(first, bonus=3), *rest))))


def typing(replies):
    return Console(io.StringIO(replies), io.StringIO())


def said(console):
    return " ".join(console.out.getvalue().split())


def sorcerer(setup):
    creation = HeroCreation(setup)
    for name in ("Sorcery", "Fencing", "Grit"):
        creation.take_talent(name)
    creation.write_line("name", "Wren")
    return creation


def test_a_new_hero_with_magic_must_choose_two_spells():
    creation = sorcerer(Setup())
    creation.next_step(), creation.next_step()
    creation.toggle_spell("mend")
    with pytest.raises(RuleBroken, match="Choose 1 more"):
        creation.next_step()
    creation.toggle_spell("ward"), creation.toggle_spell("blast")
    assert creation.finish().hero.spells == ("ward", "blast")
    creation.previous_step()
    creation.put_back_talent("Sorcery"), creation.take_talent("Detection")
    assert creation.finish().hero.spells == () and creation.view().step_count == 4


@either
def test_the_window_asks_a_new_hero_with_magic_for_spells(hands):
    with opened(hands) as you:
        for label in ("Make a hero", "Next", "Sorcery", "Fencing", "Grit", "Next", "Mend", "Familiar"):
            you.press(label)
        for label in ("Next", "Suggest", "Next", "Done"):
            you.press(label)
    assert the_hero().spells == ("mend", "familiar")


def test_the_terminal_asks_for_spells_and_goes_back_from_them():
    replies = "usr\nwits\naction\nfencing marksmanship sorcery\ngust\nback\nback\nwitchcraft\nmend\nroot\n"
    console = typing(replies + "Wren\n\n\n\n\nshe\nknife\nquilted\nyes\n")
    hero = make_in_terminal(console, Setup()).hero
    assert hero.spells == ("mend", "root") and hero.sheet.specialisms[2].name == "Witchcraft"
    assert "Marksmanship: shooting. Gives Pinning shot twice a fight" in said(console)
    assert describe(ruleset("usr"), "melee") in said(console)


@either
def test_the_window_asks_an_older_hero_to_choose_for_free_and_lets_them_put_it_off(hands):
    player, went_on = veteran(), []
    with opened(hands) as you:
        ask_for_choices(you.app, player, lambda: went_on.append(1))
        you.app.redraw(), you.wait()
        you.press("Later")
        assert (went_on, the_hero().upgrades) == ([1], ())
        ask_for_choices(you.app, player, lambda: went_on.append(2))
        you.app.redraw(), you.wait()
        for label in ("Disarm: sure", "Undo", "Disarm: twice", "Mend", "Choose later", "Confirm"):
            you.press(label)
    hero = the_hero()
    assert (went_on, hero.upgrades, hero.spells, hero.points) == ([1, 2], (("melee", "twice"),), ("mend",), 0)
    assert is_owed_choices(player, Switches())


def test_the_terminal_asks_an_older_hero_to_choose_for_free_and_lets_them_put_it_off():
    player = veteran()
    terminal.ask_for_choices(typing("later\nward\nblast\n"), player, Switches())
    assert (the_hero().upgrades, the_hero().spells) == ((), ("ward", "blast"))
    terminal.ask_for_choices(typing("2\n"), player, Switches())
    assert len(the_hero().upgrades) == 1
    terminal.ask_for_choices(silent := typing(""), player, Switches())
    assert said(silent) == ""


@either
@pytest.mark.parametrize("hero", [ready_made()[4], ready_made()[7]], ids=["usr", "simu"])
def test_the_window_sells_a_technique_and_a_further_spell(hands, hero):
    player = stored(replace(hero, points=4))
    with opened(hands) as you:
        you.app.push(AdvancementScreen(you.app, player))
        you.app.redraw(), you.wait()
        for label in ("Learn a further spell", "Back", "Learn a technique without its skill", "Vault"):
            you.press(label)
        for label in ("Learn a further spell", "Mend", "Confirm"):
            you.press(label)
    hero = roster.load(player.file)
    assert (hero.techniques, hero.spells[2:], hero.points) == (("athletics",), ("mend",), 0)


def test_the_terminal_sells_a_simu_upgrade_for_two_points():
    player = stored(make_simu_hero(traits=("Heave", "Lift", "Sense", "Aim"), points=2))
    terminal.spend_points(console := typing("1\nnone\n1\n1\n"), player)
    assert (the_hero().upgrades, the_hero().points) == ((("melee", "sure"),), 0)
    assert "Disarm (sure): " in said(console)


def test_a_card_says_what_each_technique_spell_upgrade_and_piece_of_gear_does():
    ballet = {"name": "Tavern ballet", "skills": ["athletics", "dodging"], "bonus": 3}
    others = [{"name": "Sorcery", "skills": ["magic", "lore"]}, {"name": "Will", "skills": ["will"]}]
    fields = {"specialisms": [ballet, *others], "upgrades": {"Vault": ["twice"]}, "spells": ["mend"]}
    hero = make_hero((10, 8, 6), **fields, weapon="heavy", weapon_name="Maul")
    does = {ability.name: ability.does for ability in hero_card(hero).abilities}
    assert list(does) == [
        "Tavern ballet: Vault (twice)", "Tavern ballet: Sidestep", "Unravel", "Know the type",
        "Stand firm (practised)", "Mend (spell)", "Gust (spell, until you choose)", "Maul",
    ]  # fmt: skip
    assert "Twice a fight" in does["Tavern ballet: Vault (twice)"]
    assert "Sweep" in does["Maul"] and "shorter" in does["Maul"]


def test_plain_fights_show_no_technique_spell_or_catch():
    creation = sorcerer(PLAIN)
    view = creation.view()
    assert (view.step_count, view.card.abilities, creation.finish().hero.spells) == (4, (), ())
    assert not any(talent.gives or talent.techniques for talent in view.talents.listed)
    assert not any(gear.catch for slot in view.gear.slots for gear in slot.choices)
    player = Player(replace(veteran().hero, points=9))
    view = Advancement(player, PLAIN.switches).view()
    assert (view.question, view.choices, view.card.abilities) == (None, (), ())
    assert not any("Gives" in one.detail or "upgrade" in one.detail for one in (*view.raises, *view.lessons))
    assert not is_owed_choices(player, PLAIN.switches)


def test_a_hero_who_finds_heavier_gear_is_told_its_catch_and_can_go_back_to_a_knife(play):
    story = (
        "Title: Shed\n@item Maul: heavy weapon\n\n# Shed\n\n@give Maul\n\nA shed.\n\n* Go\n  @end victory\n"
    )
    game = play(story, hero=make_hero((10, 8, 6), weapon="light", weapon_name="Knife")).game
    sheet = sheet_view(game.world, game.state)
    assert sheet.hero.card.abilities[-1].name == "Maul" and "shorter" in sheet.items[0].description
    game.take(Equip("melee", inventory.OWN))
    assert sheet_view(game.world, game.state).hero.card.abilities[-1].name == "Knife"


def test_picking_an_older_hero_in_the_window_asks_and_then_opens_their_library():
    veteran()
    with opened() as you:
        you.press("Play"), you.press("Wren")
        assert you.screen == "Advancement"
        for label in ("Sidestep: twice", "Ward", "Blast", "Confirm"):
            you.press(label)
        assert you.screen == "Library"
        you.press("Back"), you.press("Wren")
        assert you.screen == "Library"


def test_picking_an_older_hero_in_the_terminal_asks_but_a_program_is_never_asked(command):
    veteran()
    code, out, _ = command("play", FERRY, "--json", "--hero", "Wren")
    assert code == 0 and json.loads(out.splitlines()[0])["options"]
    assert "Choose a" not in command("play", FERRY, "--text", "--hero", "Wren")[1]
    command("--text", replies="play\nwren\n1\nward\nblast\n")
    assert (the_hero().upgrades, the_hero().spells) == ((("melee", "sure"),), ("ward", "blast"))


def test_the_printed_sheet_has_the_abilities_that_are_in_force():
    nan = ready_made()[4]
    assert describe(ruleset("usr"), "blast") in sheet_page(ruleset("usr"), nan)
    assert "Blast" not in sheet_page(ruleset("usr", PLAIN.switches), nan)
