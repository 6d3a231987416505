"""The page before the arena, with the hero's best score and the seed to fight on."""

from msgspec import Struct

MAX_SEED_LENGTH = 19
NOT_A_SEED = "A seed is a whole number, such as 4711."


class ArenaGateView(Struct, frozen=True):
    best_heading: str
    best: str
    last_result: str
    complaint: str  # about the seed that was typed
    warning: str  # why the hero could not be stored
    title: str = "The arena"
    about: str = (
        "Foes made to measure, on ground that you have not seen. Fight once, at the odds that you choose, or "
        "go on a run of twelve: each fight is harder, your wounds go with you, and you pick one spoil "
        "between."
    )
    seed_help: str = (
        "The same seed gives anyone the same grounds and spoils, and the same hero the same foes."
    )


def describe_result(seed: int, ending: str, score: object | None) -> str:
    """Say how a visit ended. Only a run has a score."""
    return f"Last time, on seed {seed}: {ending}{'' if score is None else f', with a score of {score}'}."
