"""Follows a fight's cues on its board, and says what is to be marked there."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.grid.grid import WALL, Grid, Square
from game.views import beats
from game.views.board.fight import FighterView
from game.views.board.pieces import IntentView, ThingView, ThreatView
from game.views.board.previews import Preview


def follow_cue(fighters: dict[str, FighterView], cue: beats.Cue | None) -> None:
    """Change the fighters, who are listed by id, as the cue says. The game has no view of half a step."""

    def change(who: str, **changes: object) -> None:
        if who in fighters:
            fighters[who] = replace(fighters[who], **changes)

    match cue:
        case beats.MoveFighter(who, path) if path:
            change(who, square=path[-1])
        case beats.StrikeFighter(who, free=False) | beats.ShowAbility(who) | beats.FoilIntent(who):
            change(who, intent=None)
        case beats.GainStatus(who, status) if who in fighters:
            change(
                who, statuses=(*(held for held in fighters[who].statuses if held.key != status.key), status)
            )
        case beats.FellFighter(who):
            change(who, out=True, intent=None, statuses=())
        case beats.ShowWound(who, _, health) | beats.ShowHealing(who, _, health):
            change(who, health=health)
        case beats.UpdateHealth(_, party):
            for who, health in party.items():
                change(who, health=health)
        case beats.AddFighter(fighter):
            fighters[fighter.id] = fighter  # A foe that changes into another keeps its id.


def fighter_at(fighters: Iterable[FighterView], square: Square | None) -> FighterView | None:
    return next((one for one in fighters if one.square == square and not one.out), None)


def shown_intents(fighters: Iterable[FighterView], preview: Preview | None) -> Mapping[str, IntentView]:
    """Return the intents by id, as they would be after the move that is previewed."""
    if preview and preview.intents is not None:
        return preview.intents
    return {one.id: one.intent for one in fighters if one.intent and not one.out}


def threat_to_us(intent: IntentView | None) -> ThreatView | None:
    """Return the first of the player's side on whom the intent will fall."""
    return next((threat for threat in intent.threats if threat.friend), None) if intent else None


def is_upright_door(thing: ThingView, grid: Grid) -> bool:
    """Return whether the thing is a door in a wall that runs north and south, and so is drawn turned."""
    x, y = thing.square
    return thing.kind.endswith("door") and grid.terrain((x, y - 1)) == WALL
