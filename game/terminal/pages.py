"""What `--text` shows on request, as plain lines."""

from fractions import Fraction

from game.content.rulebook import Chapter, chapters
from game.engine import company, pack
from game.engine.hero import HERO
from game.engine.state import State, World
from game.narration.explanations import Explanation
from game.narration.health import word_old_wound, word_standing
from game.narration.items import gear_in_use, with_traits
from game.narration.words import capital, count, percent, word_attributes
from game.rules.plans import Line
from game.rules.ruleset import Portrait

_BAR = 30  # characters, for the likeliest outcome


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
        lines.append(" ".join((f"{number} × {with_traits(thing)}.", *about)))
    return lines


def explanation(roll: Explanation) -> list[str]:
    lines = [roll.title]
    for column in roll.columns:
        terms = ", ".join(f"{line.name} {line.note}" for line in column.lines)
        lines.append(f"  {column.title}: {terms}.{f' {column.result}.' * bool(column.result)}")
    lines += [f"  {note}" for note in roll.notes]
    if odds := roll.odds:
        lines.append(f"  {odds.measure} (# is good, - is not):")
        tallest = max(bar.count for bar in odds.spread)
        for bar in odds.spread:
            drawn = ("#" if bar.good else "-") * max(1, _BAR * bar.count // tallest)
            fell = "  <- this roll" * (bar.value == roll.fell)
            lines.append(f"  {bar.value:>4} {percent(Fraction(bar.count, odds.throws)):>4} {drawn}{fell}")
    return lines


def rulebook(wanted: str) -> list[str]:
    for number, chapter in enumerate(chapters(), 1):
        if wanted and (
            wanted == str(number) or (not wanted.isdecimal() and wanted in chapter.title.casefold())
        ):
            return _chapter(chapter)
    titles = (f"rules {number}: {chapter.title}" for number, chapter in enumerate(chapters(), 1))
    return ["The rulebook. Type one of these:", *titles]


def _chapter(chapter: Chapter) -> list[str]:
    lines = [f"== {chapter.title} ==", *filter(None, [chapter.about])]
    for rule in chapter.rules:
        lines.append(f"[{rule.kind}] {rule.text}")
        if rule.table:
            heads, *rows = rule.table
            for first, *cells in rows:
                said = (f"{head}: {cell}" for head, cell in zip(heads[1:], cells, strict=True) if cell)
                lines.append(f"  {first}. {'; '.join(said)}.")
    return lines
