"""What the player has picked so far in a turn: a square to act from, an action, and a target."""

from dataclasses import dataclass

from game.grid.grid import Grid, Square
from game.views.board.actions import ActionView, Aim
from game.views.board.fight import TurnView
from game.views.board.previews import Line

# These keys stand for what can be picked on the action bar besides an action.
MOVE, DASH, HINT, PLAY_OUT = "move", "dash", "hint", "play out"


@dataclass
class Selection:
    """Nothing here has been sent to the game, so all of it can be taken back."""

    turn: TurnView
    stand: Square | None = None
    picked: str = ""
    aimed: Square | None = None  # the target's square
    cursor: Square | None = None  # the square pointed at, by the mouse or by the keys
    fresh: bool = True  # the player has not yet pointed at anything or pressed a key

    @property
    def actions(self) -> tuple[ActionView, ...]:
        return self.turn.actions(self.stand)

    @property
    def action(self) -> ActionView | None:
        return self.find(self.picked)

    def find(self, key: str | None) -> ActionView | None:
        return next((action for action in self.actions if action.key == key), None)

    @property
    def aim(self) -> Aim | None:
        return self.aim_of(self.action)

    def aim_of(self, action: ActionView | None) -> Aim | None:
        """Return the action's use on the present target, or else its nearest."""
        return aim_at(action, self.aimed) or next(iter(action.aims if action else ()), None)

    @property
    def steering(self) -> bool:
        return self.picked in (MOVE, DASH)

    @property
    def square(self) -> Square:
        return self.stand or self.turn.square

    @property
    def dangers(self) -> tuple[Line, ...]:
        """The lines that matter about the square from which the fighter will act."""
        return tuple(line for line in self.turn.describe(self.square).lines if line.tone != "plain")

    def action_for(self, square: Square, favourite: str) -> str:
        """Return the key of an action that can be used on the square: the favourite, the first, or ""."""
        able = [action.key for action in self.actions if action.about and aim_at(action, square)]
        return favourite if favourite in able else next(iter(able), "")

    def move_cursor(self, start: Square, step: tuple[int, int], grid: Grid) -> None:
        (x, y), (across, down) = start, step
        self.cursor = max(0, min(x + across, grid.width - 1)), max(0, min(y + down, grid.height - 1))

    def pick(self, key: str) -> None:
        self.picked, self.cursor = key, self.square if key in (MOVE, DASH) else None

    def plan_walk(self, square: Square) -> None:
        """Act from this square. An action that was picked stays picked, if it can be used from there."""
        self.stand = None if square == self.turn.square else square
        if not self.aim:
            self.picked = ""

    def next_aim(self, by: int) -> None:
        if (action := self.action) and (aim := self.aim):
            self.aimed = action.aims[(action.aims.index(aim) + by) % len(action.aims)].square
            self.cursor = None

    def take_back(self) -> bool:
        """Take back the last thing that was picked, and return whether there was one."""
        if self.picked:
            self.picked, self.cursor = "", None
        elif self.stand:
            self.stand = None
        else:
            return False
        return True


def aim_at(action: ActionView | None, square: Square | None) -> Aim | None:
    return next((aim for aim in action.aims if aim.square == square), None) if action else None
