"""Real heroes to play into a trap."""

from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from game.author.proof import luck
from game.author.proof.atlas import Atlas
from game.author.proof.facts import BUILD, Fact, Known, range_of
from game.content.data import ruleset
from game.engine.hero import Adventure, Ending, Hero
from game.narration.words import listing, word_attributes
from game.rules.dice import Amount
from game.rules.simu import sheet as simu
from game.rules.skills import ATTRIBUTE_OF
from game.rules.usr import sheet as usr
from game.story.things import Item

_EARLIER_PART = "an earlier part"  # the id of the adventure that a hero's marks are from
_REMEDY = Item("a healing keepsake", heals=Amount(6), keepsake=True)


def witnesses(atlas: Atlas, known: Mapping[Fact, Known], narrator_points: bool) -> Iterator[Hero]:
    """Legal heroes of whom all that is known is true: first with the least else, then with the most."""
    heroes = list(_heroes(atlas, known))
    yield from heroes
    # Where narrator points heal, a keepsake that does shows nothing new.
    if atlas.harms and not narrator_points:
        yield replace(heroes[0], keepsakes=(*heroes[0].keepsakes, _REMEDY))


def _heroes(atlas: Atlas, known: Mapping[Fact, Known]) -> Iterator[Hero]:
    asked = {key for facts in atlas.reads.values() for kind, key in facts if kind == "skill"}
    fixed = {key: level for (kind, key), level in known.items() if kind == "skill"}
    spare = sorted((skill for skill in ATTRIBUTE_OF if skill not in fixed), key=lambda skill: skill in asked)
    for gifted, usual in ((False, luck.BUILDS[0]), (True, luck.BUILDS[5]), (False, luck.BUILDS[-1])):
        rules, dice = known.get(BUILD, usual)
        levels = {skill: level for skill, level in fixed.items() if level}
        levels |= {skill: usr.HIGHEST_BONUS for skill in spare if gifted and skill in asked}
        sheet: object
        if rules == "usr":
            fill = islice(
                (skill for skill in spare if skill not in levels), max(0, usr.FIRST_SPECIALISMS - len(levels))
            )
            levels |= dict.fromkeys(fill, usr.FIRST_BONUS)
            sheet = usr.hero_sheet(
                dice[0], dice[1], dice[2], [usr.Specialism(s.title(), (s,), n) for s, n in levels.items()]
            )
        else:
            held = [trait for trait, covered in simu.TRAITS.items() if set(covered) & set(levels)]
            rest = sorted(
                set(simu.TRAITS) - set(held),
                key=lambda t: (bool(set(simu.TRAITS[t]) & (asked | set(fixed))), t),
            )
            held += rest[: max(0, simu.FIRST_TRAITS - len(held))]
            sheet = simu.Sheet(
                dice[0], dice[1], dice[2], tuple(held[: simu.FIRST_TRAITS]), tuple(held[simu.FIRST_TRAITS :])
            )
        yield _with_a_past(Hero("The hero", rules, sheet), atlas, known, gifted)


def _with_a_past(hero: Hero, atlas: Atlas, known: Mapping[Fact, Known], gifted: bool) -> Hero:
    scenario, marks = atlas.scenario, {}
    for (kind, key), value in known.items():
        if kind == "mark" and value is not False:
            first = scenario.variables[key].value if key in scenario.variables else True
            large = (
                atlas.bounds["var", key] + 1 if type(first) is int else True if type(first) is bool else "?"
            )
            marks[key] = known.get(
                ("recalled", key), large if gifted or key not in scenario.variables else type(first)()
            )
    done = [key for (kind, key), value in known.items() if kind == "finished" and value]
    if marks:
        done.append(_EARLIER_PART)
    ending = (Ending("victory", "Victory"),)
    past = tuple(Adventure(key, key, scenario.series, 0, ending, marks) for key in done)
    kept = ((key, int(range_of(value)[0])) for (kind, key), value in known.items() if kind == "keepsake")
    return replace(
        hero, adventures=past, keepsakes=tuple(scenario.items[key] for key, n in kept for _ in range(n))
    )


def describe(hero: Hero) -> str:
    portrait = ruleset(hero.rules).portrait(hero.sheet)
    marks = [
        mark if value is True else f"{mark} as {value}"
        for each in hero.adventures[-1:]
        for mark, value in each.marks.items()
    ]
    facts = [
        f"a {hero.rules.upper()} hero with {word_attributes(portrait)}",
        listing([each.name for each in portrait.talents]),
    ]
    if marks:
        facts.append(f"who remembers {listing(marks)}")
    facts += [f"who has finished {each.id}" for each in hero.adventures if each.id != _EARLIER_PART]
    if hero.keepsakes:
        facts.append(f"carrying {listing([each.name for each in hero.keepsakes])}")
    return "; ".join(facts)
