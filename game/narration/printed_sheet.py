"""A hero's record, and their character sheet as one page to print."""

from collections.abc import Iterable
from html import escape

from game.engine.hero import HERO, Adventure, Hero
from game.engine.points import MOST_POINTS
from game.engine.table.notebook import TABLE
from game.narration.export import html_page
from game.narration.items import gear_lines, traits
from game.narration.words import count, listing, word_attributes
from game.rules.plans import Line
from game.rules.ruleset import Actor, Rules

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


def _section(title: str, lines: Iterable[Line]) -> str:
    rows = "".join(f"<tr><th>{escape(line.name)}</th><td>{escape(line.note)}</td></tr>" for line in lines)
    return f"<h2>{escape(title)}</h2><table>{rows}</table>" if rows else ""


def sheet_page(rules: Rules, hero: Hero) -> str:
    portrait = rules.portrait(hero.sheet)
    standing = rules.standing(rules.new_party(Actor(HERO, "", hero.sheet)), HERO)
    track, boxes = (
        ("Consequences", standing.pool_holds) if standing.pool_holds else (standing.unit, standing.full)
    )
    return html_page(
        hero.name,
        [
            f"<p><strong>{escape(word_attributes(portrait))}</strong> ({escape(hero.rules.upper())}).</p>",
            f"<p>{count(hero.points, 'advancement point')} to spend.</p>",
            f'<p>{track} ({boxes}) <span class="boxes">{"☐" * boxes}</span></p>',
            f'<p>Narrator points <span class="boxes">{"☐" * MOST_POINTS}</span></p>',
            _section(portrait.heading, portrait.talents),
            _section("Gear", gear_lines(rules, [hero.weapon], hero.armour)),
            _section(
                "Keepsakes",
                (Line(each.name, f"{traits(each)}. {each.description}") for each in hero.keepsakes),
            ),
            _section(
                "Bio",
                (Line(name.title(), getattr(hero.bio, name)) for name in BIO if getattr(hero.bio, name)),
            ),
            _section("Adventures", (Line(each.title, word_adventure(each)) for each in hero.adventures)),
        ],
    )
