"""A hero's character sheet, as one HTML page to print."""

from game.content.stock_art import media_path
from game.engine.party.hero import BIO_LINES, Hero
from game.rules.health import HERO
from game.rules.roll_plans import Line
from game.rules.ruleset import MAX_NARRATOR_POINTS, Actor, Rules
from game.views.character import describe_adventure
from game.views.export.html import picture_url, render_page
from game.views.faces import hero_face
from game.views.hero.abilities import HEADING, abilities_of
from game.views.narration.items import gear_lines, traits
from game.views.narration.words import count, word_attributes


def sheet_page(rules: Rules, hero: Hero) -> str:
    summary = rules.summarise_sheet(hero.sheet)
    health = rules.health_of(rules.new_party(Actor(HERO, "", hero.sheet)), HERO)
    track = rules.health.track(health)
    sections = {
        summary.heading: summary.talents,
        "Gear": gear_lines(rules, [hero.weapon], hero.armour),
        HEADING: [Line(one.name, one.does) for one in abilities_of(rules, hero, [hero.weapon], hero.armour)],
        "Keepsakes": [
            Line(item.name, f"{traits(rules, item)}. {item.description}") for item in hero.keepsakes
        ],
        "Bio": [Line(name.title(), getattr(hero.bio, name)) for name in BIO_LINES if getattr(hero.bio, name)],
        "Adventures": [Line(done.title, describe_adventure(done)) for done in hero.adventures],
    }
    face = hero_face(hero)
    return render_page(
        "sheet.html",
        title=hero.name,
        face=picture_url(media_path("", face.file)),
        face_in_words=face.description,
        attributes=word_attributes(summary),
        rules=hero.rules.upper(),
        points=count(hero.points, "advancement point"),
        track=track.name,
        boxes=track.size,
        narrator_points=MAX_NARRATOR_POINTS,
        sections=sections,
    )
