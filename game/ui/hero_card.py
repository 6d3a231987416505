"""A hero's or a companion's sheet, in ink."""

from msgspec import Struct
from pygame import FRect

from game.content.data import ruleset
from game.engine.hero import Hero
from game.narration.foes import describe_foe
from game.narration.items import gear_lines
from game.narration.printed_sheet import BIO
from game.rules.plans import Line
from game.rules.ruleset import Actor, Portrait, Rules
from game.story.things import Foe
from game.ui import odds_panel, theme
from game.ui.canvas import Canvas
from game.ui.dice_art import draw_attribute
from game.ui.hero_card_body import draw_body
from game.ui.paper import draw_emblem, draw_paper
from game.ui.stills import still


class Card(Struct, frozen=True):
    name: str
    icon: str
    portrait: Portrait
    gear: list[Line]
    bio: list[tuple[str, str]]


def card_of(rules: Rules, hero: Hero, gear: list[Line] | None = None) -> Card:
    bio = [(field, getattr(hero.bio, field)) for field in BIO if getattr(hero.bio, field)]
    gear = gear or gear_lines(rules, [hero.weapon], hero.armour)
    return Card(hero.name or "Your hero", hero.icon, rules.portrait(hero.sheet), gear, bio)


def card_of_foe(rules: Rules, foe: Foe) -> Card:
    portrait = rules.portrait(rules.foe_sheet(foe.profile))
    gear = gear_lines(rules, [foe.weapon], foe.armour)
    look = [("look", foe.look)] if foe.look else []
    return Card(foe.name, foe.icon, portrait, gear, [*look, ("in a fight", describe_foe(foe, rules))])


def draw_hero(canvas: Canvas, box: FRect, hero: Hero) -> None:
    draw_card(canvas, box, card_of(ruleset(hero.rules), hero))


def draw_card_and_chances(
    canvas: Canvas, box: FRect, card: Card, rules: Rules, actor: Actor, party: object = None
) -> None:
    paper, panel = odds_panel.split(box)
    draw_card(canvas, paper, card)
    odds_panel.draw_ladder(canvas, panel, rules, actor, party)


def draw_card(canvas: Canvas, box: FRect, card: Card) -> None:
    still(canvas, "card", card, box, lambda: _draw_card(canvas, box, card))


def _draw_card(canvas: Canvas, box: FRect, card: Card) -> None:
    draw_paper(canvas, box)
    inner = box.inflate(-56, -32)
    portrait = card.portrait
    draw_emblem(canvas, card.icon, (inner.x + 58, inner.y + 58), 128)
    beside = FRect(inner.x + 138, inner.y, inner.width - 138, 36)
    if canvas.width(card.name, theme.HEADING) * 0.85 < beside.width:
        canvas.line(card.name, beside.topleft, theme.HEADING, theme.INK, most=beside.width)
    else:
        canvas.paragraph(card.name, FRect(beside.x, beside.y - 8, beside.width, 51), theme.STRONG, theme.INK)
    step = min(84, beside.width / 4)
    for index, attribute in enumerate(portrait.attributes):
        x = beside.x + 26 + index * step
        draw_attribute(canvas, attribute, portrait.pooled, (x, inner.y + 70), 50, theme.INK, theme.FLOOR)
        canvas.line(attribute.name, (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    if portrait.hits:
        x = beside.x + 26 + 3 * step
        canvas.line(str(portrait.hits), (x, inner.y + 45), theme.DISPLAY, theme.BLOOD, 0.5)
        canvas.line("Hits", (x, inner.y + 98), theme.PLAIN, theme.FADED_INK, 0.5)
    body = FRect(inner.x, inner.y + 130, inner.width, inner.height - 130)
    draw_body(canvas, body, portrait.heading, portrait.talents or [Line("None", "")], card.gear, card.bio)
