"""Says what a fighter is and does, for the panel beside the board."""

from fractions import Fraction
from typing import NamedTuple

from game.views.board.fight import FighterView
from game.views.board.pieces import IntentView
from game.views.board.previews import Line
from game.views.narration.ground import COMPASS
from game.views.narration.words import capital, percent

_ROLES = {"leader": "The leader: fell them, and the fight is won.", "protected": "If they fall, you lose."}


class Details(NamedTuple):
    title: str
    lines: tuple[Line, ...]
    prompt: str = ""  # what to press next

    @property
    def spoken(self) -> str:
        return " ".join([f"{self.title}.", *(line.text for line in self.lines)])


def describe_fighter(fighter: FighterView, intent: IntentView | None) -> Details:
    lines = []
    if intent:
        danger = any(threat.friend for threat in intent.threats)
        lines.append(Line(intent.text, intent.icon, "bad" if danger else "strong"))
    if fighter.role in _ROLES:
        lines.append(Line(_ROLES[fighter.role], "flying-flag", "strong"))
    lines += [Line(f"{capital(one.name)}: {one.meaning}.", one.icon, "strong") for one in fighter.statuses]
    if fighter.facing:
        lines.append(Line(f"Faces {COMPASS[fighter.facing]}, and is open from behind.", "round-shield"))
    if fighter.rule:
        lines.append(Line(f"{fighter.rule} {fighter.answer}".strip(), "light-bulb"))
    if fighter.description:
        lines.append(Line(fighter.description, "open-book"))
    return Details(f"{capital(fighter.name)}: {word_health(fighter)}", tuple(lines))


def word_health(fighter: FighterView) -> str:
    return f"{fighter.health.left} of {fighter.health.full} {fighter.health.unit}"


def chance_text(chance: Fraction | None) -> str:
    return "" if chance is None else percent(chance)
