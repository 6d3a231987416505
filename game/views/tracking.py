"""What the story keeps in view for the player: counts, meters and chances, and the journey map."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from game.engine.commands import Choose
from game.engine.options import Option
from game.engine.party import inventory
from game.engine.simulation.simulated_fights import FightsAhead
from game.engine.state import State, World
from game.engine.story import choices
from game.engine.story.choice_odds import NOTHING, outlook_of_scene
from game.engine.story.conditions import as_text, evaluate
from game.grid.grid import Square
from game.rules.health import HERO
from game.story import steps
from game.story.expressions import Expression, Value
from game.story.maps import Picture
from game.story.problems import UnplacedError
from game.views.narration.option_captions import caption
from game.views.narration.roll_explanations import Explanation, explain_plan
from game.views.narration.words import capital, listing, percent, word_term
from game.views.options import ForecastView


class ShownView(Struct, frozen=True):
    """A count, a meter or a chance. A chance has no figure in a fight, or while the odds are hidden."""

    label: str
    value: Value | None = None
    of: int | None = None
    is_chance: bool = False
    chance: Fraction | None = None  # of a roll
    forecast: ForecastView | None = None  # of a fight
    detail: str = ""  # what goes into the chance
    roll: Explanation | None = None

    @property
    def share(self) -> float | None:
        """The chance, from 0 to 1, whether it is of a roll or of a fight."""
        if self.forecast:
            return self.forecast.share
        return None if self.chance is None else float(self.chance)

    @property
    def is_estimated_percent(self) -> bool:
        """Whether `text` gives a forecast as a percentage. Tenths would hide most of what moves it."""
        ahead = self.forecast
        return bool(
            ahead and ahead.share is not None and ahead.kind == "estimate" and ahead.fight_chance == 1
        )

    @property
    def text(self) -> str:
        if self.value is not None:
            return as_text(self.value) + ("" if self.of is None else f" of {self.of}")
        if self.chance is not None:
            return percent(self.chance)
        if not (forecast := self.forecast):
            return "?"
        if forecast.share is None or not self.is_estimated_percent:
            return forecast.note or "…"
        return f"about {min(99, max(1, round(forecast.share * 100)))}%"


class JourneyStop(Struct, frozen=True):
    name: str
    square: Square
    visited: bool
    option: int | None  # the index of the option that travels there
    icon: str = ""


class JourneyView(Struct, frozen=True):
    picture: Picture
    places: tuple[JourneyStop, ...]  # where there are regions, only those of the present one
    way: tuple[Square, ...]  # through those places; it ends where the hero is
    here: str  # the name of that place, or "" before the hero has reached any
    passed: tuple[str, ...]  # the names of the places on the whole way, in every region
    roads: tuple[tuple[Square, Square], ...] = ()


def shown_views(world: World, state: State, hide_odds: bool) -> list[tuple[ShownView, Option | None]]:
    """Return each thing in view. A chance comes with the option of going there, for its forecast."""
    found: list[tuple[ShownView, Option | None]] = []
    for shown in state.shown.values():
        if (gauge := world.scenario.gauges.get(shown.gauge)) is None:
            continue  # The story has been edited.
        if gauge.value is None:
            if not state.ending:
                found.append(_chance(world, state, shown.label, gauge.scene, hide_odds))
            continue
        found.append((_count(world, state, shown.label, gauge.value, gauge.of), None))
    return found


def counts_without_odds(world: World, state: State) -> tuple[ShownView, ...]:
    """Return each thing in view, with no figure for a chance, since that takes time to work out."""
    gauges = ((shown.label, world.scenario.gauges.get(shown.gauge)) for shown in state.shown.values())
    return tuple(
        ShownView(label, is_chance=True)
        if gauge.value is None
        else _count(world, state, label, gauge.value, gauge.of)
        for label, gauge in gauges
        if gauge
    )


def _count(world: World, state: State, label: str, value: Expression, of: Expression | None) -> ShownView:
    try:
        whole = None if of is None else int(evaluate(world, state, of))
        return ShownView(label, evaluate(world, state, value), whole)
    except UnplacedError:
        return ShownView(label)


def _chance(
    world: World, state: State, label: str, scene: str, hide_odds: bool
) -> tuple[ShownView, Option | None]:
    ahead = NOTHING if state.fight else outlook_of_scene(world, state, scene)
    option = Option(Choose(f"@show {scene}"), (), None, ahead.chance, ahead.plan, ahead.prospect)
    if plan := ahead.plan:
        detail = world.rules.word_plan(plan, itemised=True)
        roll = explain_plan(world.rules, plan, label, None, hide_odds)
    else:
        detail, roll = caption(world, state, option).detail, None
    if ahead.prospect:
        fight = "; ".join(filter(None, (detail, _your_side(world, state))))
        detail = ". ".join(filter(None, (_terms(ahead.prospect), capital(fight))))
    chance = None if hide_odds else ahead.chance
    return ShownView(label, is_chance=True, chance=chance, detail=detail, roll=roll), option


def _terms(ahead: FightsAhead) -> str:
    """List the named terms that are counted on every way to the fight."""
    first, *others = (fight.terms for _, fight in ahead.branches)
    sure = (term for term in first if all(term in terms for terms in others))
    return ", ".join(word_term(term.name, term.amount) for term in sure)


def _your_side(world: World, state: State) -> str:
    """Say what the hero would bring to a fight."""
    rules = world.rules
    gear = ((slot, inventory.gear(world, state, slot)) for slot in inventory.SLOTS)
    brought = [held.called(inventory.kind_in(slot)) for slot, held in gear if held]
    brought += [world.scenario.allies[key].called for key in state.companions]
    health = rules.health.describe(rules.health_of(state.party, HERO), False)
    return f"you have {listing([health, *brought])}"


def journey_view(world: World, state: State, options: Sequence[Option]) -> JourneyView | None:
    if (journey := world.scenario.journey) is None:
        return None
    offered = _offered(world, state, options)
    way = [journey.places[key] for key in state.journey if key in journey.places]
    region = (way[-1] if way else next(iter(journey.places.values()))).region
    shown = {key: place for key, place in journey.places.items() if place.region == region}
    stops = tuple(
        JourneyStop(place.name, place.square, key in state.journey, offered.get(key), place.icon)
        for key, place in shown.items()
    )
    roads = (
        (place.square, shown[to].square) for place in shown.values() for to in place.roads if to in shown
    )
    return JourneyView(
        world.scenario.maps[journey.map].picture if journey.map else _blank_for(stops),
        stops,
        tuple(place.square for place in way if place.region == region),
        way[-1].name if way else "",
        tuple(place.name for place in way),
        tuple(roads),
    )


def _blank_for(stops: Sequence[JourneyStop]) -> Picture:
    """Return an empty picture that has as much room after the places as it has before them."""
    across, down = zip(*(stop.square for stop in stops), strict=True)
    return Picture((max(across) + min(across) + 1, max(down) + min(down) + 1), (1, 1))


def _offered(world: World, state: State, options: Sequence[Option]) -> dict[str, int]:
    """Return the index of the first option that goes straight to each place."""
    if state.mode != "story" or not options:
        return {}
    scenes, found = world.scenario.scenes, dict[str, int]()
    run = scenes[state.frames[-1].scene].steps
    bodies = {Choose(choice.key): choice.body for choice in choices.current(world, state).choices}
    for index, option in enumerate(options):
        assert isinstance(option.command, Choose)
        first = next(step for step in run[bodies[option.command] :] if not _is_on_the_way(step))
        first = scenes[first.scene].steps[0] if isinstance(first, steps.Goto) else first
        if option.enabled and isinstance(first, steps.Reach) and (first.place,) != state.journey[-1:]:
            found.setdefault(first.place, index)
    return found


def _is_on_the_way(step: steps.Step) -> bool:
    return isinstance(step, steps.Say | steps.Break | steps.Effect) and not isinstance(step, steps.Reach)
