"""Asking for generated foes, whether for a fight now or to show the player before one."""

from game.engine.battlefields.generate import generate_ground
from game.engine.state import FoeRequest, State, World
from game.engine.step_draft import Draft
from game.engine.story import choices
from game.story import steps
from game.story.foes import Encounter
from game.story.grounds import GENRES, OPEN_GROUND, Ground

_SEEDS = 10**9


def ground_for(world: World, battle: steps.StartFight | steps.Scout) -> Ground:
    return world.scenario.grounds[battle.map] if battle.map else OPEN_GROUND


def chance_wanted(world: World, state: State, battle: steps.StartFight | steps.Scout) -> float:
    assert battle.wanted is not None
    return max(1, min(99, int(choices.value_at(world, state, battle.line, battle.wanted.percent)))) / 100


def request_foes(
    draft: Draft, chance: float, genre: str, ground: Ground | None = None, as_set_out: bool = False
) -> None:
    """Pause the story until foes are generated. A genre or ground that is not given is chosen at random."""
    seed = draft.roller.draw(_SEEDS)
    genre = genre or GENRES[seed % len(GENRES)]
    draft.change(request=FoeRequest(chance, genre, seed, ground or generate_ground(seed, genre), as_set_out))


def ask_for(draft: Draft, battle: steps.StartFight | steps.Scout) -> None:
    assert battle.wanted is not None
    ground = None if battle.wanted.new_ground else ground_for(draft.world, battle)
    chance = chance_wanted(draft.world, draft.state, battle)
    request_foes(draft, chance, battle.wanted.genre, ground, battle.wanted.as_set_out)


def scouted_for(world: World, state: State, battle: steps.StartFight) -> tuple[FoeRequest, Encounter] | None:
    """Return the foes that were scouted, if they are what this fight asks for."""
    if not (state.scouted and (wanted := battle.wanted) and wanted.as_set_out):
        return None
    request = state.scouted[0]
    on_its_ground = (
        request.ground.is_generated if wanted.new_ground else request.ground == ground_for(world, battle)
    )
    is_its_band = request.chance == chance_wanted(world, state, battle) and wanted.genre in (
        "",
        request.genre,
    )
    return state.scouted if on_its_ground and is_its_band else None
