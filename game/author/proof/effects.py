"""What a story's effects, its fights and the player's pack do to the facts that a proof keeps track of."""

from collections.abc import Sequence

from game.author.proof.facts import (
    BUILD,
    HURT,
    Fact,
    Known,
    judge,
    range_of,
    truth_of,
)
from game.author.proof.graph import TooLarge
from game.author.proof.knowledge import AWAY, DEAD, HERE, Knowledge, Values
from game.rules.dice import Amount
from game.rules.simu.party import MOST_DRAWN, POOL_HOLDS, REST_REMOVES, dice_for
from game.rules.usr.referee import WORST_HARMLESS_BLOW
from game.story import steps
from game.story.expressions import Expression
from game.story.names import key_of

_MOST_HARM = 99  # more than any hero can take


class Effects:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.scenario, self.switches = knowledge, knowledge.scenario, knowledge.switches
        self._get, self._put = knowledge.get, knowledge.put
        items, hero = self.scenario.items, knowledge.hero
        self._usable = [(key, each) for key, each in items.items() if each.heals or each.common]
        # A keepsake from some other story may heal, and this one need never have heard of it.
        self._brings_remedy = hero is not None and any(
            each.heals and key_of(each.name) not in items for each in hero.keepsakes
        )

    def after(self, values: Values, effect: steps.Effect, scenes: Sequence[str]) -> tuple[list[Values], bool]:
        """What it may leave, and whether that is left to the dice, each with a chance."""
        if isinstance(effect, steps.Use):
            return self._used(values, effect.item)
        return self._left_by(values, effect, scenes), False

    def _left_by(self, values: Values, effect: steps.Effect, scenes: Sequence[str]) -> list[Values]:
        knowledge = self.knowledge
        match effect:
            case steps.Set(_, variable, value) if ("var", variable) in knowledge.places:
                return knowledge.assign(
                    values, ("var", variable), judge(value, knowledge.asker(values, scenes))
                )
            case steps.Give(_, key):
                return knowledge.add(values, ("item", key), 1, 1)
            case steps.Take(_, key):
                return knowledge.add(values, ("item", key), -1, -1)
            case steps.Disarm():
                return self._moved(values, "item", "taken")
            case steps.Rearm():
                return self._moved(values, "taken", "item")
            case steps.Hurt(_, amount, who) | steps.Heal(_, amount, who):
                hurts = isinstance(effect, steps.Hurt)
                return self._harmed(values, self._amount(values, amount, scenes), who, hurts)
            case steps.Rest():
                return self._eased(values, REST_REMOVES, REST_REMOVES)
            case steps.Join(_, key) if self._get(values, ("with", key)) == AWAY:
                return self._put(values, ("with", key), [HERE])
            case steps.Leave(_, key):
                if self._get(values, ("with", key)) == HERE:
                    (values,) = self._put(values, ("with", key), [AWAY])
                if self._pooled(values):
                    return self._eased(values, 0, POOL_HOLDS)
            case steps.Remember(_, mark):
                return self._put(values, ("mark", mark), [True])
            case steps.Recall(_, variable) if (mark := self._get(values, ("mark", variable))) is not False:
                fact = "var", variable
                if not (isinstance(mark, tuple) and mark):
                    return list(dict.fromkeys([values, *knowledge.assign(values, fact, None)]))
                if type(mark[0]) is type(self.scenario.variables[variable].value):
                    return knowledge.assign(values, fact, mark[0])
        return [values]

    def _amount(self, values: Values, amount: Amount | Expression, scenes: Sequence[str]) -> tuple[int, int]:
        if isinstance(amount, Amount):
            return amount.bounds
        least, most = range_of(judge(amount, self.knowledge.asker(values, scenes)))
        return int(max(0, min(least, _MOST_HARM))), int(max(0, min(most, _MOST_HARM)))

    def _pooled(self, values: Values) -> bool:
        return (self._get(values, BUILD) or ("",))[0] == "simu"

    def _eased(self, values: Values, least: int, most: int) -> list[Values]:
        """With so many dice out of the pool; any at all mend an injury."""
        if not (hurt := self._get(values, HURT)):
            return [values]
        return self._put(values, HURT, (max(0, hurt - n) for n in range(least, min(most, POOL_HOLDS) + 1)))

    def _harmed(self, values: Values, amount: tuple[int, int], who: str, hurts: bool) -> list[Values]:
        here = self._get(values, ("with", who)) if who else HERE
        hurt, pooled, found = self._get(values, HURT), self._pooled(values), [values]
        least, most = (min(POOL_HOLDS, dice_for(each)) for each in amount)
        if here not in (None, HERE):
            return found
        if hurt is not None and (pooled or not who):
            if not hurts:
                found = self._eased(values, least, most)
            elif pooled:
                found = self._put(values, HURT, (min(POOL_HOLDS, hurt + n) for n in range(least, most + 1)))
            elif self.switches.injuries:
                found = self._put(values, HURT, (max(hurt, int(n > WORST_HARMLESS_BLOW)) for n in amount))
        if hurts and who and self.switches.deadly:
            found += [dead for each in found for dead in self._put(each, ("with", who), [DEAD])]
        if here is None:
            found.append(values)
        return list(dict.fromkeys(found))

    def _used(self, values: Values, key: str) -> tuple[list[Values], bool]:
        thing, held = self.scenario.items[key], truth_of(self._get(values, ("item", key)))
        if held is False:
            return [values], False
        healed = self._harmed(values, thing.heals.bounds, "", hurts=False) if thing.heals else [values]
        spent = self._spent(healed, key)
        if self.switches.resources and (thing.consumable or thing.ammunition):
            found = healed + spent
        else:
            found = spent if thing.consumable else healed
        if held is None:
            return list(dict.fromkeys([*found, values])), False
        return list(dict.fromkeys(found)), len(healed) == len(spent) == 1

    def _spent(self, before: list[Values], key: str) -> list[Values]:
        return [after for each in before for after in self.knowledge.add(each, ("item", key), -1, -1)]

    def _moved(self, values: Values, source: str, target: str) -> list[Values]:
        found = [values]
        for key in (key for kind, key in self.knowledge.tracked if kind == "taken"):
            low, high = range_of(self._get(values, (source, key)))
            found = [
                emptied
                for each in found
                for added in self.knowledge.add(each, (target, key), max(0, low), high)
                for emptied in self._put(added, (source, key), [0])
            ]
            if len(found) > self.knowledge.most:
                raise TooLarge([])
        return found

    def after_a_fight(self, values: Values) -> list[Values]:
        choices: list[Sequence[Known]] = []
        for (kind, key), known in zip(self.knowledge.tracked, values, strict=True):
            thing = self.scenario.items[key] if kind == "item" else None
            if known is not None and kind == "hurt":
                choices.append(range(POOL_HOLDS + 1 if self._pooled(values) else 1 + self.switches.injuries))
            elif known == HERE and kind == "with" and self.switches.deadly:
                choices.append((HERE, DEAD))
            elif (
                known and thing and (thing.ammunition or (thing.consumable and (thing.heals or thing.weapon)))
            ):
                choices.append(self.knowledge.merged((kind, key), (0, range_of(known)[1])))
            else:
                choices.append((known,))
        return self.knowledge.together(choices)

    def after_a_roll(self, values: Values) -> Values:
        return self._eased(values, MOST_DRAWN, MOST_DRAWN)[0] if self._pooled(values) else values

    def remedies(self, values: Values) -> list[tuple[list[Values], bool]]:
        """As `after`, for each healing item that is sure to be there and to be needed."""
        held = (fact for fact in self.knowledge.atlas.remedies if truth_of(self._get(values, fact)))
        return [self._used(values, key) for _, key in held] if self._get(values, HURT) else []

    def remedies_in_doubt(self, values: Values) -> set[Fact]:
        return (
            set(self.knowledge.atlas.remedies).difference(self.knowledge.places)
            if self._get(values, HURT)
            else set()
        )

    def from_the_sheet(self, values: Values) -> tuple[list[Values], list[Values]]:
        """What the player may come to with the pack; and with narrator points, or some heroes' keepsakes."""
        free, points = list[Values](), list[Values]()
        for key, thing in self._usable if self.knowledge.tracked else ():
            if thing.heals and self.knowledge.atlas.harms and self._get(values, ("item", key)) != 0:
                healed = self._eased(values, 0, POOL_HOLDS)
                free += healed
                if thing.consumable or thing.ammunition:
                    free += self._spent(healed, key)
            if thing.common and self.switches.narrator_points:
                points += self.knowledge.add(values, ("item", key), 1, 1)
        if self._brings_remedy:
            free += self._eased(values, 1, POOL_HOLDS)
        if self.switches.narrator_points or self.knowledge.hero is None:
            points += self._eased(values, 1, POOL_HOLDS)
        free = [each for each in dict.fromkeys(free) if each != values]
        return free, [each for each in points if each != values]
