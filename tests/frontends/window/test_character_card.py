"""However many specialisms or traits a hero has, the sheet shows their gear and every part of their bio."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.content.hero_files import ready_made
from game.content.tables import ruleset
from game.frontends.window.panels.character_card import draw_card
from game.frontends.window.render.canvas import Canvas
from game.rules import skills
from game.rules.simu.sheet import TRAITS
from game.views.character import hero_card
from game.views.menus.settings import Settings
from tests.support.games import make_hero, make_simu_hero

PAPER = FRect(0, 0, 428, 460)  # the least that a sheet is given
SHORT = {
    "look": "Small, with ink on her cuffs", "demeanour": "Counts the exits",
    "background": "Raised over a counting house", "career": "Auditor, then the other thing",
}  # fmt: skip
LONGER = {field: f"{text}, and has never once been asked why by anyone" for field, text in SHORT.items()}
LONGEST = {field: (f"{text}. " * 20)[:300].strip() for field, text in SHORT.items()}
SKILLS = sorted({skill for covered in TRAITS.values() for skill in covered} - {*skills.ATTRIBUTES})


def usr(number, bio):
    return make_hero(skills=SKILLS[:number], bio=bio)


def simu(number, bio):
    hero = make_simu_hero(bio=bio)
    learned = [each for each in TRAITS if each not in hero.sheet.traits][: max(0, number - 4)]
    return replace(hero, sheet=replace(hero.sheet, learned=tuple(learned)))


def sheet(hero, size=(1280, 720), **settings):
    """Its text, and whether any of that is cut short."""
    pygame.init()
    pygame.display.set_mode((8, 8))
    canvas = Canvas(pygame.Surface(size), Settings(**settings))
    draw_card(canvas, PAPER, hero_card(hero))
    areas = [each.area.inflate(-2, -2) for each in canvas.written]
    assert all(map(canvas.pixels(PAPER).contains, areas))
    assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
    return [each.text.strip() for each in canvas.written], any(each.cut for each in canvas.written)


def talents(hero):
    return {each.name for each in ruleset(hero.rules).summarise_sheet(hero.sheet).talents}


@pytest.mark.parametrize("make", [usr, simu])
@pytest.mark.parametrize("bio", [SHORT, LONGER], ids=["short", "longer"])
def test_the_whole_sheet_is_shown_for_any_number(make, bio):
    for number in range(3, len(SKILLS) + 1):
        texts, cut = sheet(hero := make(number, bio))
        assert talents(hero) <= set(texts), number
        assert "Career" in texts and (not cut or (bio is LONGER and number > 13)), number


@pytest.mark.parametrize("make", [usr, simu])
@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (2560, 1440)])
@pytest.mark.parametrize("look", [{}, {"text_size": 200}, {"typeface": "OpenDyslexic"}])
def test_the_longest_bio_keeps_every_part(make, size, look):
    for number in (4, 12, len(SKILLS)):
        texts, _ = sheet(hero := make(number, LONGEST), size, **look)
        assert {"GEAR", "Look", "Demeanour", "Background", "Career"} <= set(texts)
        assert number > 12 or talents(hero) <= set(texts)


def test_talents_that_cannot_fit_are_counted():
    hero = usr(len(SKILLS), LONGEST)
    named = (
        replace(each, name=f"{each.name} of the most particular kind") for each in hero.sheet.specialisms
    )
    hero = replace(hero, sheet=replace(hero.sheet, specialisms=tuple(named)))
    texts, _ = sheet(hero)
    assert {f"and {len(talents(hero) - set(texts))} more", "Career"} <= set(texts)


@pytest.mark.parametrize("hero", ready_made(), ids=lambda hero: hero.name)
def test_a_ready_made_heros_sheet_names_all_that_they_bring_to_a_fight(hero):
    texts, cut = sheet(hero)
    assert {ability.short_name for ability in hero_card(hero).abilities} < set(texts) and not cut
