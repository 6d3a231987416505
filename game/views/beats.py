"""What happened in a step, one beat at a time: words to read, and a cue for a front end that animates."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine import events
from game.engine.state import State, World
from game.grid.grid import Square
from game.rules.fights.tables import GUARD
from game.rules.health import HERO
from game.views.board.fight import FighterView, FightView, fight_view, fighter_view
from game.views.board.pieces import StatusView, ThingView, thing_views
from game.views.exploring import ExploredMap, explored_map
from game.views.health import HealthView, health_view
from game.views.narration.combat.fight_events import shared_statuses
from game.views.narration.narrator import narrate
from game.views.narration.passages import Passage
from game.views.narration.roll_explanations import Explanation, explain
from game.views.tracking import ShownView, counts_without_odds


class Signal(Struct, frozen=True):
    """A cue that needs only its name."""

    name: Literal[
        "scene", "fight over", "ending", "save adjusted", "own words", "question", "oracle", "chapter closed"
    ]  # fmt: skip


class PlaySound(Struct, frozen=True):
    file: str  # in the scenario's folder


class StartFight(Struct, frozen=True):
    fight: FightView


class EnterMap(Struct, frozen=True):
    map: ExploredMap


class WalkHero(Struct, frozen=True):
    path: tuple[Square, ...]


class MoveFighter(Struct, frozen=True):
    fighter: str
    path: tuple[Square, ...]
    how: str = ""  # pushed, swapped, charged or leapt, if it did not walk


class StrikeFighter(Struct, frozen=True):
    fighter: str
    target: str
    target_square: Square
    success: bool = True
    free: bool = False


class ShowAbility(Struct, frozen=True):
    fighter: str
    name: str
    icon: str
    squares: tuple[Square, ...]  # its area


class GainStatus(Struct, frozen=True):
    fighter: str
    status: StatusView


class FoilIntent(Struct, frozen=True):
    fighter: str
    how: str  # missed, interrupted, countered, or "loses a turn"


class ShowHealing(Struct, frozen=True):
    fighter: str
    amount: int
    health: HealthView


class ChangeThings(Struct, frozen=True):
    things: tuple[ThingView, ...]


class AddFighter(Struct, frozen=True):
    fighter: FighterView


class Speak(Struct, frozen=True):
    fighter: str
    text: str


class FellFighter(Struct, frozen=True):
    fighter: str


class ShowWound(Struct, frozen=True):
    fighter: str
    amount: int
    health: HealthView


class UpdateHealth(Struct, frozen=True):
    hero: HealthView
    party: Mapping[str, HealthView]


class UpdatePoints(Struct, frozen=True):
    points: int


Cue = (
    Signal | PlaySound | StartFight | EnterMap | WalkHero | MoveFighter | StrikeFighter | ShowAbility
    | GainStatus | FoilIntent | ShowHealing | ChangeThings | AddFighter | Speak | FellFighter | ShowWound
    | UpdateHealth | UpdatePoints
)  # fmt: skip

_OWN_WORDS = Signal("own words")
_SIGNALS: dict[type, Signal] = {
    events.SceneEntered: Signal("scene"),
    events.FightEnded: Signal("fight over"),
    events.Ended: Signal("ending"),
    events.SaveAdjusted: Signal("save adjusted"),
    events.QuestionAsked: Signal("question"),
    events.OracleAnswered: Signal("oracle"),
    events.PromptDrawn: Signal("oracle"),
    events.FreeDiceRolled: Signal("oracle"),
    events.ChapterClosed: Signal("chapter closed"),
}
_MAY_END_A_PAGE = (
    events.SceneEntered, events.PageTurned, events.PictureShown, events.MapEntered, events.FightBegan,
    events.FightEnded,
)  # fmt: skip


class Beat(Struct, frozen=True):
    passage: Passage | None = None
    cue: Cue | None = None
    roll: Explanation | None = None  # the whole account, if dice were rolled
    counts: tuple[ShownView, ...] | None = None  # where a page may end, the story's counts as they were then

    def signals(self, name: str) -> bool:
        return type(self.cue) is Signal and self.cue.name == name


def retold_beats(world: World, state: State, happened: Sequence[events.Event], hide_odds: bool) -> list[Beat]:
    """Describe events from the game's history. They have no cue that would need the state at that time."""
    beats = [_retold_beat(world, state, event, hide_odds) for event in happened]
    for index, notice in shared_statuses(world.rules, happened).items():
        beats[index] = Beat(notice)
    return beats


def live_beats(
    world: World,
    state: State,
    happened: Sequence[events.Event],
    hide_odds: bool,
    event_states: Iterable[tuple[events.Event, State]] = (),
) -> list[Beat]:
    """Describe the events of the step that has just led to this state."""
    beats = retold_beats(world, state, happened, hide_odds)
    states = {id(event): then for event, then in event_states if type(event) in _MAY_END_A_PAGE}
    for index, event in enumerate(happened):
        if type(event) is not events.ProseShown and not beats[index].cue:
            beats[index] = replace(beats[index], cue=_cue(world, state, event))
        if then := states.get(id(event)):
            beats[index] = replace(beats[index], counts=counts_without_odds(world, then))
    return beats


def _retold_beat(world: World, state: State, event: events.Event, hide_odds: bool) -> Beat:
    if hide_odds and isinstance(event, events.EncounterStarted):
        # Foes that miss the chance asked for would come with an estimate.
        event = replace(event, encounter=replace(event.encounter, reached=True))
    passage = narrate(world.rules, event)
    signal = _OWN_WORDS if state.notebook and type(event) is events.ProseShown else _SIGNALS.get(type(event))
    return Beat(passage, signal, explain(world.rules, event, hide_odds))


def _cue(world: World, state: State, event: events.Event) -> Cue | None:
    fighting = state.fight is not None
    match event:
        case events.SoundPlayed(file):
            return PlaySound(file)
        case events.FightBegan(fight, healths):
            return StartFight(fight_view(world, state.hero, fight, healths))
        case events.MapEntered(file):
            return EnterMap(explored_map(world, state, file))
        case events.Walked(path):
            return WalkHero(path)
        case events.Wounded(_, wound, health):
            return ShowWound(wound.who, wound.amount, health_view(world.rules, health, fighting))
        case events.HealthChanged(healths):
            party = {who: health_view(world.rules, health, fighting) for who, health in healths.items()}
            return UpdateHealth(party[HERO], party)
        case events.PointEarned(points=points) | events.PointSpent(points=points):
            return UpdatePoints(points)
    return _cue_on_board(world, state, event)


def _cue_on_board(world: World, state: State, event: events.Event) -> Cue | None:
    match event:
        case events.Moved(fighter, path, _, how):
            return MoveFighter(fighter.id, path, how)
        case events.Struck(fighter, target, roll):
            return StrikeFighter(fighter.id, target.id, target.square, roll.success, event.free)
        case events.AbilityUsed(who, name, icon, _, squares):
            return ShowAbility(who.id, name, icon, squares)
        case events.Guarded(fighter):
            guard = world.fights.statuses[GUARD]
            return GainStatus(fighter.id, StatusView(GUARD, guard.name, guard.icon))
        case events.StatusGained(who, key, name, icon):
            return GainStatus(who.id, StatusView(key, name, icon or "hazard-sign"))
        case events.IntentFoiled(who, _, how):
            return FoilIntent(who.id, how)
        case events.TurnLost(who):
            return FoilIntent(who.id, "loses a turn")
        case events.Mended(who, before, after):
            return ShowHealing(who.id, after.left - before.left, health_view(world.rules, after, True))
        case events.ThingsChanged(things):
            return ChangeThings(thing_views(world, things))
        case events.FighterJoined(fighter, health):
            return AddFighter(fighter_view(world, state.hero, fighter, health))
        case events.FoeSpoke(who, text):
            return Speak(who.id, text)
        case events.Fell(fighter):
            return FellFighter(fighter.id)
    return None
