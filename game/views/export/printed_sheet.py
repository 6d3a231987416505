"""A hero's record, and their character sheet as one page to print."""

from game.engine.open_table.notebook import TABLE
from game.engine.party.hero import HERO, Adventure, Hero
from game.engine.party.narrator_points import MAX_POINTS
from game.rules.plans import Line
from game.rules.ruleset import Actor, Rules
from game.views.export.html import render_page
from game.views.narration.items import gear_lines, traits
from game.views.narration.words import count, listing, word_attributes

BIO = ("look", "demeanour", "background", "career")


def word_adventure(adventure: Adventure) -> str:
    marks = [mark if value is True else f"{mark}: {value}" for mark, value in adventure.marks.items()]
    found = "Chapters closed" if adventure.series == TABLE else "Endings found"
    told = [
        f"{found}: {listing([each.title for each in adventure.endings])}.",
        f"{count(adventure.paid, 'point')} earned.",
    ]
    if marks:
        told.append(f"Remembered: {', '.join(marks)}.")
    return " ".join(told)


def sheet_page(rules: Rules, hero: Hero) -> str:
    portrait = rules.portrait(hero.sheet)
    standing = rules.standing(rules.new_party(Actor(HERO, "", hero.sheet)), HERO)
    track = rules.health.track(standing)
    sections = {
        portrait.heading: portrait.talents,
        "Gear": gear_lines(rules, [hero.weapon], hero.armour),
        "Keepsakes": [Line(each.name, f"{traits(each)}. {each.description}") for each in hero.keepsakes],
        "Bio": [Line(name.title(), getattr(hero.bio, name)) for name in BIO if getattr(hero.bio, name)],
        "Adventures": [Line(each.title, word_adventure(each)) for each in hero.adventures],
    }
    return render_page(
        "sheet.html",
        title=hero.name,
        attributes=word_attributes(portrait),
        rules=hero.rules.upper(),
        points=count(hero.points, "advancement point"),
        track=track.name,
        boxes=track.size,
        narrator_points=MAX_POINTS,
        sections=sections,
    )
