"""What a proof finds: that the story is sound, or its traps, or a reason for doubt."""

from msgspec import Struct

from game.author.proof.replay.engine_games import Playthrough
from game.author.proof.states.facts import Fact
from game.engine.party.hero import Hero
from game.engine.step_draft import StepPosition
from game.rules.switches import RuleSettings, Switches


class Trap(Struct, frozen=True):
    """A real playthrough that meets a fault, or that can no longer reach an ending."""

    hero: Hero
    playthrough: Playthrough
    places: tuple[StepPosition, ...]  # the scenes and steps that the game can still come to
    particular: bool  # whether it may depend on who the hero is
    switches: Switches
    rulings: RuleSettings  # the switches that it needs, where they are not the usual ones


class Doubt(Struct, frozen=True):
    """The reason why a story is neither proved nor shown to have a trap."""

    kind: str  # large, recursion, steps, fault, trap, fight or numbers
    place: StepPosition | None = None
    facts: tuple[Fact, ...] = ()
    names: tuple[str, ...] = ()  # the scenes that call themselves, or the code of the fault


class Verdict(Struct, frozen=True):
    proved: bool
    traps: tuple[Trap, ...] = ()
    doubt: Doubt | None = None
