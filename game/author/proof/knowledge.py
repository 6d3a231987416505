"""The facts that a proof keeps track of, and the values that each may have."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import product

from game.author.proof import luck
from game.author.proof.atlas import Atlas
from game.author.proof.facts import (
    GIVEN,
    HURT,
    Asker,
    Fact,
    Known,
    between,
    fact_of,
    merged,
    range_of,
    truth_of,
)
from game.author.proof.graph import TooLarge
from game.engine.hero import Hero
from game.rules.switches import Switches
from game.story.expressions import Fact as Asked
from game.story.expressions import Variable
from game.story.names import key_of

Values = tuple[Known, ...]  # one for each tracked fact
AWAY, HERE, DEAD = 0, 1, 2  # a companion
_COUNTED = ("item", "taken", "visits")
_ANY_HERO: dict[str, Sequence[Known]] = {
    "build": luck.BUILDS,
    "skill": luck.LEVELS,
    "mark": (False, ()),
    "finished": (False, True),
}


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

        self.tracked = sorted(tracked)
        self.places = {fact: n for n, fact in enumerate(self.tracked)}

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

    def together(self, choices: Sequence[Sequence[Known]]) -> list[Values]:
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
                if low > now:
                    return True
                return None if high > now else False
            if asked.kind == "remembers":
                return known is not False
            return known == HERE if asked.kind == "with" else truth_of(known)

        return ask

    def given(self, fact: Fact) -> list[Known]:
        """What a hero may bring. A mark from an earlier game is a tuple of its value, or empty for any."""
        (kind, key), hero = fact, self.hero
        if hero is None:
            return list(_ANY_HERO[kind])
        if kind == "build":
            return [build_of(hero)]
        if kind == "skill":
            held = hero.sheet.applying((key,))
            return [getattr(held[0], "bonus", luck.LEVELS[1]) if held else 0]
        if kind == "finished":
            return [hero.adventure(key) is not None]
        marks = hero.marks(self.scenario.series)
        return [(marks[key],) if key in marks else False]

    def at_the_start(self) -> list[Values]:
        def first(fact: Fact) -> list[Known]:
            kind, key = fact
            if kind in GIVEN:
                return self.given(fact) if self.hero else [None]
            if kind == "item" and self.hero:
                return self.merged(fact, sum(key_of(each.name) == key for each in self.hero.keepsakes))
            if kind == "item" and self.scenario.items[key].keepsake:
                return self.merged(fact, None)
            if kind == "var":
                return [self.scenario.variables[key].value]
            return [False if kind == "seen" else 0]

        return self.together(list(map(first, self.tracked)))
