"""What the hero gains on an expedition: items, rewards for fights, training at camps, and traders' wares."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from string import Template

import msgspec

from game.content.tables import table
from game.expeditions.parts import ACTS, Drill, Genre, Item, Power
from game.expeditions.route import Stage
from game.expeditions.story_lines import block, lines, passage, quoted, row, scene
from game.rules.dice import DiceRoller, pick, shuffled

CARRIED = 4  # items at one time
PRICE = 8
_DRILLS_IN_AN_ACT = 3
_BREATHER, _TENDING, _PURSE = 2, 8, 6
_REMEDY_PRICE, _EDGE_PRICE = 4, 5
# Nobody carries this item. Choices are about it, so that each ruleset words their healing in its own terms.
_TENDING_ITEM = "Time to tend wounds"
_THE_END = (ACTS + 1, 0)
_MAY_BE_FULL = (2, 2)  # the first stage by which a hero can surely have found four items


def _drills() -> dict[str, list[Drill]]:
    return msgspec.convert(table("expeditions/drills"), dict[str, list[Drill]])


def drill_names() -> list[str]:
    return [drill.name for drills in _drills().values() for drill in drills]


def declare_power(name: str, power: Power) -> str:
    return lines(block(f"@status {name}", *power.status), block(f"@ability {name}", *power.ability))


def declare_item(item: Item) -> str:
    rules, name = item.rules, item.name
    traits = ", ".join([f"always {name}"] * bool(rules.status) + [f"gives {name}"] * bool(rules.ability))
    head = f"@item {name}: {traits}".removesuffix(": ")
    # An item with no status or ability is described by these words alone, so they say what it does first.
    return lines(block(head, f"{rules.does} {item.look}".strip()) or head, declare_power(name, rules))


def item_lines(item: Item, moment: str, genre: Genre) -> str:
    """Return what an item does at a moment, which is the name of one of its fields."""
    text = Template(getattr(item.rules, moment)).safe_substitute(money=genre.money)
    return block(f"@if has {quoted(item.name)}", passage(text))


def _called(item: Item) -> str:
    """Return an item's name as it stands in the middle of a sentence."""
    return f"the {item.name[0].lower()}{item.name[1:]}"


class Rewards:
    """Deals one expedition's items and drills, and writes the choices that offer them."""

    def __init__(self, roller: DiceRoller, items: Sequence[Item], genre: Genre) -> None:
        self._roller, self._genre = roller, genre
        self._deck = cycle(shuffled(roller, items))
        self._by_stage: dict[Stage, list[Item]] = {}
        self._last_fight: Stage = (0, 0)  # of those written so far
        self._last_camp: Stage = (0, 0)
        kinds = _drills().values()
        # Each act teaches one drill of each kind.
        self._drills = list(
            zip(*(shuffled(roller, drills)[:_DRILLS_IN_AN_ACT] for drills in kinds), strict=True)
        )

    def _items(self, stage: Stage, count: int) -> list[Item]:
        """Return items for a stop. The hero comes to only one stop in a row, so its stops share theirs."""
        dealt = self._by_stage.setdefault(stage, [])
        dealt += [next(self._deck) for _ in range(count - len(dealt))]
        return dealt[:count]

    def _offers(self, stage: Stage, count: int, verb: str = "Take") -> dict[str, Item]:
        """Return the choice that gives each of a stop's items."""
        warning = f"{{if load >= {CARRIED}: , and leave something}}" * (stage >= _MAY_BE_FULL)
        return {
            block(
                f"* {verb} {_called(item)}{warning}",
                f"@only not has {quoted(item.name)}",
                f"@about {item.name}",
                f"@call Taking the {item.name}",
            ): item
            for item in self._items(stage, count)
        }

    def _dealt_before(self, stage: Stage) -> list[Item]:
        earlier = (items for dealt_at, items in self._by_stage.items() if dealt_at < stage)
        return list({item.name: item for items in earlier for item in items}.values())

    def recovery(self, stage: Stage) -> str:
        self._last_fight = max(self._last_fight, stage)
        return "@call After a fight"

    def after_fight(self, stage: Stage, kind_of_fight: str) -> str:
        """Return a choice of three rewards. Harder fights offer more items, and better things instead."""
        money, remedy = self._genre.money, self._genre.remedy.name
        if kind_of_fight == "nemesis":
            return row(*self._offers(stage, 3), "* Leave them")
        purse = _PURSE + self._roller.draw(3) - 1
        others = (
            block(f"* Take their {purse} {money}", f"@set {money} += {purse}"),
            block(f"* Take their {remedy.lower()}, and 2 {money}", f"@give {remedy}", f"@set {money} += 2"),
            block("* Go over what you did right: a narrator point", "@point"),
        )
        if kind_of_fight == "hard fight":
            offers = self._offers(stage, 2)
            return row(*offers, block("* Study how they fought: training", f"@call Training {stage[0]}"))
        tend = block("* See to your wounds", f"@about {_TENDING_ITEM}", f"@heal {_TENDING}")
        return row(*self._offers(stage, 1), tend, pick(self._roller, others))

    def found(self, stage: Stage) -> str:
        """Return the offer of an item in an event."""
        return row(*self._offers(stage, 1), "* Leave it")

    def camp(self, stage: Stage) -> str:
        self._last_camp = stage
        return row(
            "@call At a camp",
            block("* Rest until you are whole", "@rest"),
            block("* Train, and sleep little", f"@call Training {stage[0]}"),
        )

    def trader(self, stage: Stage) -> str:
        money, remedy = self._genre.money, self._genre.remedy.name
        # The price comes back if the hero cannot spare anything to make room.
        refund = '@if not has "{}"\n  @set {} += {}'
        wares = (
            block(offer, f"@costs {PRICE} {money}", refund.format(item.name, money, PRICE), "@again")
            for offer, item in self._offers(stage, 3, "Buy").items()
        )
        return row(
            *wares,
            block(
                f"* Buy {remedy.lower()}",
                f"@costs {_REMEDY_PRICE} {money}",
                f"@about {remedy}",
                f"@give {remedy}",
                "@again",
            ),
            block(
                "* Buy word of what waits ahead: an edge",
                "@only edge < 2",
                f"@costs {_EDGE_PRICE} {money}",
                "@set edge += 1",
                "@again",
            ),
            "* Go on your way",
        )

    def at_start_of_fight(self, stage: Stage) -> str:
        return self._acting("at_start", stage)

    def _acting(self, moment: str, stage: Stage) -> str:
        """Return the lines of each item that acts at a moment, and that the hero may have by that stage."""
        return lines(*(item_lines(item, moment, self._genre) for item in self._dealt_before(stage)))

    def declarations(self) -> str:
        drills = (declare_power(drill.name, drill) for taught in self._drills for drill in taught)
        tending = f"@item {_TENDING_ITEM}: heals {_TENDING}"
        return lines(tending, *map(declare_item, self._dealt_before(_THE_END)), *drills)

    def scenes(self) -> Iterator[str]:
        """Yield the scenes that the offers call."""
        after = self._acting("after_fight", self._last_fight)
        yield scene("After a fight", f"@heal {_BREATHER}", after, "\n@return")
        yield scene("At a camp", self._acting("at_camp", self._last_camp), "\n@return")
        for act, drills in enumerate(self._drills, 1):
            lessons = (
                block(f"* Learn {one.name}", "@once", f"@about {one.name}", f"@learn {one.name}")
                for one in drills
            )
            rest = block(
                "* Rest, with nothing more to learn here",
                "@otherwise",
                f"@about {_TENDING_ITEM}",
                f"@heal {_TENDING}",
            )
            yield scene(f"Training {act}", row(*lessons, rest), "@return")
        for item in self._dealt_before(_THE_END):
            taken = block(f"@if load < {CARRIED}", passage(item.look), f"@give {item.name}", "@set load += 1")
            yield scene(f"Taking the {item.name}", "@call Making room", taken, "@return")
        leaving = row(*map(_leaving, self._may_be_left()), "* Keep what you have")
        full = block(f"@if load >= {CARRIED}", "You can keep only four things ready to hand.", leaving)
        yield scene("Making room", full, "@return")

    def _may_be_left(self) -> list[Item]:
        """Return the items that the hero may be asked to leave.

        An item can be left only to make room for a later one.
        """
        last = max(self._by_stage)
        return self._dealt_before(_THE_END if len(self._by_stage[last]) > 2 else last)


def _leaving(item: Item) -> str:
    return block(
        f"* Leave {_called(item)}",
        f"@only has {quoted(item.name)}",
        f"@about {item.name}",
        f"@take {item.name}",
        "@set load -= 1",
    )
