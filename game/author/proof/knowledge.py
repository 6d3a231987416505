"""The facts that a proof keeps track of, and what a story's effects do to them."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import Any

from game.author.proof import luck
from game.author.proof.atlas import Atlas
from game.author.proof.facts import (
    BUILD,
    GIVEN,
    HURT,
    Asker,
    Fact,
    Known,
    between,
    fact_of,
    judge,
    merged,
    range_of,
    truth_of,
)
from game.author.proof.graph import TooLarge
from game.engine.hero import Hero
from game.rules.dice import Amount
from game.rules.simu.party import MOST_DRAWN, POOL_HOLDS, REST_REMOVES, dice_for
from game.rules.switches import Switches
from game.rules.usr.referee import WORST_HARMLESS_BLOW
from game.story import steps
from game.story.expressions import Expression, Variable
from game.story.expressions import Fact as Asked
from game.story.names import key_of

Values = tuple[Known, ...]  # one for each tracked fact
AWAY, HERE, DEAD = 0, 1, 2  # a companion
_COUNTED = ("item", "taken", "visits")


def build_of(hero: Hero) -> luck.Build:
    sheet = hero.sheet
    if hero.rules == "usr":
        return hero.rules, (sheet.action, sheet.wits, sheet.ego)
    return hero.rules, (sheet.body, sheet.mind, sheet.soul)


class Knowledge:
    """With no `hero`, of every legal one. Counting is exact to `slack` past the story's own numbers."""

    def __init__(
        self,
        atlas: Atlas,
        switches: Switches,
        tracked: Collection[Fact],
        slack: int,
        hero: Hero | None,
        most: int,
    ) -> None:
        self.atlas, self.scenario, self.switches = atlas, atlas.scenario, switches
        self.slack, self.hero, self.most = slack, hero, most
        # A keepsake from some other story may heal, and this one need never have heard of it.
        self._brings_remedy = hero is not None and any(
            each.heals and key_of(each.name) not in self.scenario.items for each in hero.keepsakes
        )
        self.tracked = sorted(tracked)
        self.places = {fact: n for n, fact in enumerate(self.tracked)}
        self._usable = [(key, each) for key, each in self.scenario.items.items() if each.heals or each.common]
        self._live = atlas.live(self.tracked)

    def get(self, values: Values, fact: Fact) -> Known:
        if fact == HURT and not self.atlas.harms:
            return 0
        place = self.places.get(fact)
        if place is None and self.hero and fact[0] in GIVEN and fact[0] != "mark":
            return self.given(fact)[0]
        return None if place is None else values[place]

    def put(self, values: Values, fact: Fact, choices: Iterable[Known]) -> list[Values]:
        """One for each value that it may now have."""
        if (place := self.places.get(fact)) is None:
            return [values]
        return [(*values[:place], each, *values[place + 1 :]) for each in dict.fromkeys(choices)]

    def assign(self, values: Values, fact: Fact, known: Known) -> list[Values]:
        return self.put(values, fact, self.merged(fact, known)) if fact in self.places else [values]

    def merged(self, fact: Fact, known: Known) -> list[Known]:
        kind = int if fact[0] in _COUNTED else type(self.scenario.variables[fact[1]].value)
        if kind is not int:
            return [False, True] if known is None and kind is bool else [known]
        least = 0 if fact[0] in _COUNTED else -math.inf
        return merged(known, self.atlas.bounds[fact] + self.slack, least, self.atlas.numbers[fact])

    def _together(self, choices: Sequence[Sequence[Known]]) -> list[Values]:
        """Every way to take one value for each fact."""
        if math.prod(map(len, choices)) > self.most:
            raise TooLarge([])
        return list(product(*choices))

    def add(self, values: Values, fact: Fact, least: float, most: float) -> list[Values]:
        if self.get(values, fact) is None:
            return [values]
        low, high = range_of(self.get(values, fact))
        return self.assign(values, fact, between(max(0, low + least), max(0, high + most)))

    def forget(self, values: Values, scenes: Iterable[str]) -> Values:
        """What nothing from here on asks about."""
        live = 0
        for scene in scenes:
            live |= self._live[scene]
        return tuple([each if live >> n & 1 else None for n, each in enumerate(values)])

    def asker(self, values: Values, scenes: Sequence[str]) -> Asker:
        def ask(asked: Variable | Asked) -> Known:
            if isinstance(asked, Variable):
                return self.get(values, ("var", asked.name))
            known = self.get(values, fact_of(asked, scenes[-1]))
            if known is None or asked.kind in ("count", "visits"):
                return known
            if asked.kind == "visited":
                low, high = range_of(known)
                now = scenes.count(asked.subject)
                return True if low > now else None if high > now else False
            if asked.kind == "remembers":
                return known is not False
            return known == HERE if asked.kind == "with" else truth_of(known)

        return ask

    def given(self, fact: Fact) -> list[Known]:
        """What a hero may bring. A mark from an earlier game is a tuple of its value, or empty for any."""
        (kind, key), hero = fact, self.hero
        if hero is None:
            domains: dict[str, Any] = {
                "build": luck.BUILDS,
                "skill": luck.LEVELS,
                "mark": (False, ()),
                "finished": (False, True),
            }
            return list(domains[kind])
        if kind == "skill":
            held = hero.sheet.applying((key,))
            return [getattr(held[0], "bonus", luck.LEVELS[1]) if held else 0]
        marks = hero.marks(self.scenario.series)
        return [
            build_of(hero)
            if kind == "build"
            else hero.adventure(key) is not None
            if kind == "finished"
            else (marks[key],)
            if key in marks
            else False
        ]

    def at_the_start(self) -> list[Values]:
        def first(fact: Fact) -> list[Known]:
            kind, key = fact
            if kind in GIVEN:
                return self.given(fact) if self.hero else [None]
            if kind == "item" and self.hero:
                return self.merged(fact, sum(key_of(each.name) == key for each in self.hero.keepsakes))
            if kind == "item" and self.scenario.items[key].keepsake:
                return self.merged(fact, None)
            return [self.scenario.variables[key].value if kind == "var" else False if kind == "seen" else 0]

        return self._together(list(map(first, self.tracked)))

    def after(self, values: Values, effect: steps.Effect, scenes: Sequence[str]) -> tuple[list[Values], bool]:
        """What it may leave, and whether that is left to the dice, each with a chance."""
        match effect:
            case steps.Set(_, variable, value) if ("var", variable) in self.places:
                return self.assign(values, ("var", variable), judge(value, self.asker(values, scenes))), False
            case steps.Give(_, key) | steps.Take(_, key):
                change = 1 if isinstance(effect, steps.Give) else -1
                return self.add(values, ("item", key), change, change), False
            case steps.Use(_, key):
                return self._used(values, key)
            case steps.Disarm() | steps.Rearm():
                return self._moved(
                    values, *("item", "taken")[:: 1 if isinstance(effect, steps.Disarm) else -1]
                ), False
            case steps.Hurt(_, amount, who) | steps.Heal(_, amount, who):
                return self._harmed(
                    values, self._amount(values, amount, scenes), who, isinstance(effect, steps.Hurt)
                ), False
            case steps.Rest():
                return self.eased(values, REST_REMOVES, REST_REMOVES), False
            case steps.Join(_, key) if self.get(values, ("with", key)) == AWAY:
                return self.put(values, ("with", key), [HERE]), False
            case steps.Leave(_, key):
                left = (
                    self.put(values, ("with", key), [AWAY])
                    if self.get(values, ("with", key)) == HERE
                    else [values]
                )
                return (self.eased(left[0], 0, POOL_HOLDS) if self.pooled(values) else left), False
            case steps.Remember(_, mark):
                return self.put(values, ("mark", mark), [True]), False
            case steps.Recall(_, variable) if (mark := self.get(values, ("mark", variable))) is not False:
                fact = "var", variable
                if isinstance(mark, tuple) and mark:
                    fits = type(mark[0]) is type(self.scenario.variables[variable].value)
                    return self.assign(values, fact, mark[0]) if fits else [values], False
                return list(dict.fromkeys([values, *self.assign(values, fact, None)])), False
        return [values], False

    def _amount(self, values: Values, amount: Amount | Expression, scenes: Sequence[str]) -> tuple[int, int]:
        if isinstance(amount, Amount):
            return amount.bounds
        least, most = range_of(judge(amount, self.asker(values, scenes)))
        return int(max(0, min(least, 99))), int(max(0, min(most, 99)))

    def pooled(self, values: Values) -> bool:
        return (self.get(values, BUILD) or ("",))[0] == "simu"

    def eased(self, values: Values, least: int, most: int) -> list[Values]:
        """With so many dice out of the pool; any at all mend an injury."""
        hurt = self.get(values, HURT)
        return (
            [values]
            if not hurt
            else self.put(values, HURT, (max(0, hurt - n) for n in range(least, min(most, POOL_HOLDS) + 1)))
        )

    def _harmed(self, values: Values, amount: tuple[int, int], who: str, hurts: bool) -> list[Values]:
        here = self.get(values, ("with", who)) if who else HERE
        hurt, pooled, found = self.get(values, HURT), self.pooled(values), [values]
        least, most = (min(POOL_HOLDS, dice_for(each)) for each in amount)
        if here not in (None, HERE):
            return found
        if hurt is not None and (pooled or not who):
            if not hurts:
                found = self.eased(values, least, most)
            elif pooled:
                found = self.put(values, HURT, (min(POOL_HOLDS, hurt + n) for n in range(least, most + 1)))
            elif self.switches.injuries:
                found = self.put(values, HURT, (max(hurt, n > WORST_HARMLESS_BLOW) * 1 for n in amount))
        if hurts and who and self.switches.deadly:
            found += [dead for each in found for dead in self.put(each, ("with", who), [DEAD])]
        return list(dict.fromkeys(found + [values] * (here is None)))

    def _used(self, values: Values, key: str) -> tuple[list[Values], bool]:
        thing, held = self.scenario.items[key], truth_of(self.get(values, ("item", key)))
        if held is False:
            return [values], False
        healed = (
            self._harmed(values, self._amount(values, thing.heals, [""]), "", False)
            if thing.heals
            else [values]
        )
        rolled = self.switches.resources and (thing.consumable or thing.ammunition)
        spent = [one for each in healed for one in self.add(each, ("item", key), -1, -1)]
        found = healed + spent if rolled else spent if thing.consumable else healed
        return list(dict.fromkeys(found + [values] * (held is None))), bool(
            held and len(healed) == len(spent) == 1
        )

    def _moved(self, values: Values, source: str, target: str) -> list[Values]:
        found = [values]
        for key in (key for kind, key in self.tracked if kind == "taken"):
            low, high = range_of(self.get(values, (source, key)))
            found = [
                c
                for a in found
                for b in self.add(a, (target, key), max(0, low), high)
                for c in self.put(b, (source, key), [0])
            ]
            if len(found) > self.most:
                raise TooLarge([])
        return found

    def after_a_fight(self, values: Values) -> list[Values]:
        choices: list[Sequence[Known]] = []
        for (kind, key), known in zip(self.tracked, values, strict=True):
            thing = self.scenario.items[key] if kind == "item" else None
            if known is not None and kind == "hurt":
                choices.append(range(POOL_HOLDS + 1 if self.pooled(values) else 1 + self.switches.injuries))
            elif known == HERE and kind == "with" and self.switches.deadly:
                choices.append((HERE, DEAD))
            elif (
                known and thing and (thing.ammunition or (thing.consumable and (thing.heals or thing.weapon)))
            ):
                choices.append(self.merged((kind, key), (0, range_of(known)[1])))
            else:
                choices.append((known,))
        return self._together(choices)

    def after_a_roll(self, values: Values) -> Values:
        return self.eased(values, MOST_DRAWN, MOST_DRAWN)[0] if self.pooled(values) else values

    def remedies(self, values: Values) -> list[tuple[list[Values], bool]]:
        """As `after`, for each healing item that is sure to be there and to be needed."""
        held = (fact for fact in self.atlas.remedies if truth_of(self.get(values, fact)))
        return [self._used(values, key) for _, key in held] if self.get(values, HURT) else []

    def remedies_in_doubt(self, values: Values) -> set[Fact]:
        return set(self.atlas.remedies).difference(self.places) if self.get(values, HURT) else set()

    def from_the_sheet(self, values: Values) -> tuple[list[Values], list[Values]]:
        """What the player may come to with the pack; and with narrator points, or some heroes' keepsakes."""
        free, points = list[Values](), list[Values]()
        for key, thing in self._usable if self.tracked else ():
            if thing.heals and self.atlas.harms and self.get(values, ("item", key)) != 0:
                healed = self.eased(values, 0, POOL_HOLDS)
                spends = thing.consumable or thing.ammunition
                free += healed + [
                    one for each in healed for one in self.add(each, ("item", key), -1, -1) if spends
                ]
            if thing.common and self.switches.narrator_points:
                points += self.add(values, ("item", key), 1, 1)
        if self._brings_remedy:
            free += self.eased(values, 1, POOL_HOLDS)
        if self.switches.narrator_points or self.hero is None:
            points += self.eased(values, 1, POOL_HOLDS)
        return [each for each in dict.fromkeys(free) if each != values], [
            each for each in points if each != values
        ]
