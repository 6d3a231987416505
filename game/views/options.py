"""What the player may do, as the front ends list it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine import commands
from game.engine.options import Option
from game.engine.state import State, World
from game.grid.grid import Square
from game.rules.roll_plans import Action
from game.story.text import Spans
from game.views.narration.option_captions import caption
from game.views.narration.words import in_ten, word_prospect

OptionKind = Literal[
    "choice", "place", "strike", "shot", "move", "dash", "guard", "flee", "act first", "orders", "redo miss",
    "undo hit", "use", "equip", "put away", "heal", "find", "play out", "other",
]  # fmt: skip
_KINDS: dict[type, OptionKind] = {
    commands.Choose: "choice",
    commands.Go: "place",
    commands.UseAbility: "strike",
    commands.Move: "move",
    commands.Dash: "dash",
    commands.Guard: "guard",
    commands.Flee: "flee",
    commands.ActFirst: "act first",
    commands.PlayOut: "play out",
    commands.SetOrders: "orders",
    commands.UseItem: "use",
    commands.Equip: "equip",
    commands.HealWithPoint: "heal",
    commands.FindItem: "find",
}
_FORECAST_NOTES = {"estimate": "win", "aim": "aim", "ceiling": "at best"}


class ForecastView(Struct, frozen=True):
    """The estimated chance of winning a fight. Until it has been worked out, it has no `share` or words."""

    kind: str  # estimate, aim or ceiling
    fight_chance: Fraction  # that there is a fight at all
    share: float | None = None
    sentence: str = ""
    note: str = ""  # the same, short enough for a button


class OptionView(Struct, frozen=True):
    kind: OptionKind
    label: Spans
    detail: str  # one line under the label; for an option that cannot be taken, the reason
    more: str  # what else the player should know before choosing
    icon: str
    enabled: bool
    chance: Fraction | None = None
    has_roll: bool = False  # it leads to one roll, which `Session.explain_option` can explain
    leads_to_fight: bool = False
    forecast: ForecastView | None = None
    target: str | None = None  # in a fight, the id of the fighter that it strikes or dashes at
    square: Square | None = None  # in a fight, where it ends
    ability: str = ""  # in a fight, the key of the ability that it uses


def forecast_view(kind: str, fight_chance: Fraction, share: float | None) -> ForecastView:
    if share is None:
        return ForecastView(kind, fight_chance)
    note = f"{_FORECAST_NOTES[kind]} {in_ten(share)}"
    return ForecastView(kind, fight_chance, share, word_prospect(kind, share, fight_chance), note)


def option_view(world: World, state: State, option: Option, hide_odds: bool) -> OptionView:
    """Describe an option. The session adds its forecast, which takes time to work out."""
    words, command = caption(world, state, option), option.command
    if option.price:
        detail = "; ".join(filter(None, (f"Costs {option.price}", words.detail)))
        words = replace(words, detail=detail, icon=words.icon or "two-coins")
    return OptionView(
        _kind(state, command),
        words.label,
        words.detail,
        words.more,
        words.icon,
        option.enabled,
        chance=None if hide_odds else option.chance,
        has_roll=option.plan is not None,
        leads_to_fight=option.prospect is not None,
        target=getattr(command, "target", None) or getattr(command, "towards", None),
        square=getattr(command, "square", None),
        ability=str(command.action) if type(command) is commands.UseAbility else "",
    )


def _kind(state: State, command: commands.Command) -> OptionKind:
    if type(command) is commands.UseAbility and command.action == Action.SHOOT:
        return "shot"
    if type(command) is commands.Equip and command.item is None:
        return "put away"
    if type(command) is commands.ChangeEarlierRoll and (fight := state.fight):
        return "redo miss" if fight.fighter(fight.setbacks[command.setback].actor).friend else "undo hit"
    return _KINDS.get(type(command), "other")
