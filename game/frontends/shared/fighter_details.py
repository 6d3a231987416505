"""Words a fighter, an option or a turn, for the panel beside the board."""

from fractions import Fraction
from typing import NamedTuple

from game.frontends.shared.board import threat_to_us
from game.story.text import plain
from game.views.board.fight import FighterView
from game.views.board.pieces import IntentView
from game.views.board.previews import Line
from game.views.narration.ground import COMPASS
from game.views.narration.words import capital, percent
from game.views.options import OptionView

HINT_CAUTION = "This has the best odds now. It plans nothing and ignores most intents, so you can do better."
AFTER_ACTING = "Pick a square to walk to, or end the turn."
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
        lines.append(Line(intent.text, intent.icon, "bad" if threat_to_us(intent) else "strong"))
    if fighter.role in _ROLES:
        lines.append(Line(_ROLES[fighter.role], "flying-flag", "strong"))
    lines += [Line(f"{capital(one.name)}: {one.meaning}.", one.icon, "strong") for one in fighter.statuses]
    if fighter.facing:
        lines.append(Line(f"Faces {COMPASS[fighter.facing]}, and is open from behind.", "round-shield"))
    if fighter.rule:
        lines.append(Line(f"{fighter.rule} {fighter.answer}".strip(), "light-bulb"))
    if fighter.description:
        lines.append(Line(fighter.description, "open-book"))
    health = fighter.health
    return Details(f"{capital(fighter.name)}: {health.left} of {health.full} {health.unit}", tuple(lines))


def describe_option(option: OptionView, prompt: str = "") -> Details:
    lines = tuple(Line(f"{text.rstrip('.')}.") for text in (option.detail, option.more) if text)
    return Details(plain(option.label), lines, prompt)


def word_turn(acting: FighterView) -> str:
    return "Your turn" if acting.is_hero else f"{capital(acting.name)}'s turn"


def chance_text(chance: Fraction | None) -> str:
    return "" if chance is None else percent(chance)
