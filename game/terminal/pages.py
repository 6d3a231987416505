"""What `--text` shows on request, as plain lines."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from game.content.data import ruleset
from game.content.rulebook import Chapter, chapters
from game.engine import company, pack
from game.engine.hero import HERO, Hero
from game.engine.state import State, World
from game.narration.explanations import Explanation, word_chance
from game.narration.foes import describe_foe
from game.narration.health import word_old_wound, word_standing
from game.narration.items import gear_in_use, gear_lines, with_traits
from game.narration.printed_sheet import BIO, word_adventure
from game.narration.words import capital, count, estimate, percent, word_attributes
from game.play import bouts
from game.rules.plans import Line, Odds
from game.rules.ruleset import Portrait
from game.rules.switches import Switches
from game.story.things import Foe


def _listed(lines: tuple[Line, ...] | list[Line]) -> str:
    return "; ".join(f"{line.name} ({line.note})" if line.note else line.name for line in lines) or "none"


def _figures(portrait: Portrait) -> str:
    return f"{word_attributes(portrait)}. {portrait.heading}: {_listed(portrait.talents)}."


def sheet(world: World, state: State) -> list[str]:
    rules, lines = world.rules, []
    pool = rules.standing(state.party, HERO)
    for who in company.members(state):
        actor, standing = company.actor(world, state, who), rules.standing(state.party, who)
        health = "" if pool.pool_holds and who != HERO else f" {word_standing(standing, bool(state.fight))}."
        role = "" if who == HERO else ", a companion"
        lines.append(f"{capital(actor.name)}{role}:{health} {_figures(rules.portrait(actor.sheet))}")
    lines += [f"In the pool: {word_old_wound(wound)}." for wound in pool.pool]
    if rules.switches.narrator_points:
        lines.append(f"{count(state.points, 'narrator point')}.")
    lines.append(f"In use: {_listed(gear_in_use(world, state))}.")
    if pack.out_of_ammunition(world, state):
        lines.append("You are out of ammunition.")
    for thing, number in pack.carried(world, state):
        about = filter(None, (thing.description, pack.barred(world, state, thing)))
        lines.append(" ".join((f"{with_traits(thing)}{f', {number} of them' * (number > 1)}.", *about)))
    return lines


def record(hero: Hero) -> list[str]:
    """A hero as they are between adventures."""
    rules = ruleset(hero.rules)
    portrait = rules.portrait(hero.sheet)
    hits = f" {portrait.hits} Hits." * bool(portrait.hits)
    return [
        f"{hero.name}, under {hero.rules.upper()}.{hits} {_figures(portrait)}",
        f"Gear: {_listed(gear_lines(rules, [hero.weapon], hero.armour))}.",
        *(f"{name.title()}: {line}" for name in BIO if (line := getattr(hero.bio, name))),
        *(f"Keepsake: {with_traits(thing)}." for thing in hero.keepsakes),
        *(f"{each.title}. {word_adventure(each)}" for each in hero.adventures),
        *[f"{count(hero.points, 'advancement point')} to spend."] * bool(hero.points),
    ]


def foe(hero: Hero, switches: Switches, foe: Foe, hide_odds: bool) -> list[str]:
    rules = ruleset(hero.rules, switches)
    portrait = rules.portrait(rules.foe_sheet(foe.profile))
    hits = f" {portrait.hits} Hits." * bool(portrait.hits)
    lines = [
        f"{capital(foe.name)}.{hits} {_figures(portrait)}",
        f"Gear: {_listed(gear_lines(rules, [foe.weapon], foe.armour))}.",
        describe_foe(foe, rules),
    ]
    if not hide_odds:
        for who, side in zip(
            ("You harm it", "It harms you"), bouts.matchup(hero, switches, foe), strict=True
        ):
            lines.append(f"{who}: {'; '.join(f'{action} {percent(each)}' for action, each in side.items())}.")
        share = bouts.forecast(hero, switches, (foe,)).finish()
        lines.append(f"Estimate: you win {estimate(share)}, one to one.")
    return lines


def explanation(roll: Explanation, hide_odds: bool = False) -> list[str]:
    lines = [roll.title]
    for column in roll.columns:
        terms = ", ".join(f"{line.name} {line.note}" for line in column.lines)
        lines.append(f"  {column.title}: {terms}.{f' {column.result}.' * bool(column.result)}")
    odds = roll.odds
    lines += [f"  {note}" for note in roll.notes if not (hide_odds and odds and note == word_chance(odds))]
    return lines if hide_odds or odds is None else [*lines, *_spread(odds, roll.fell)]


def _spread(odds: Odds, fell: int | None) -> Iterator[str]:
    """In words, with each run of equally likely values said once."""
    for good in (False, True):
        runs = []
        for ways, run in groupby((bar for bar in odds.spread if bar.good == good), lambda bar: bar.count):
            first, *rest = (bar.value for bar in run)
            chance = percent(Fraction(ways, odds.throws))
            runs.append(f"{first} to {rest[-1]}, {chance} each" if rest else f"{first}, {chance}")
        verdict = "" if all(bar.good for bar in odds.spread) else ", good" if good else ", bad"
        if runs:
            yield f"  {odds.measure}{verdict}: {'; '.join(runs)}."
    if fell is not None:
        yield f"  This roll: {fell}."


def chapter_titles() -> list[str]:
    return [chapter.title for chapter in chapters()]


def rulebook(wanted: str) -> list[str]:
    for number, chapter in enumerate(chapters(), 1):
        if wanted and (
            wanted == str(number) or (not wanted.isdecimal() and wanted in chapter.title.casefold())
        ):
            return _chapter(chapter)
    titles = (f"rules {number}: {chapter.title}" for number, chapter in enumerate(chapters(), 1))
    return ["The rulebook. Type one of these:", *titles]


def _chapter(chapter: Chapter) -> list[str]:
    lines = [f"Rules: {chapter.title}", *filter(None, [chapter.about])]
    for rule in chapter.rules:
        lines.append(f"[{rule.kind}] {rule.text}")
        if rule.table:
            heads, *rows = rule.table
            for first, *cells in rows:
                said = (f"{head}: {cell}" for head, cell in zip(heads[1:], cells, strict=True) if cell)
                lines.append(f"  {first}. {'; '.join(said)}.")
    return lines
