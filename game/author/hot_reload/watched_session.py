"""The session of a watched game, which also takes the author's debugging commands."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from game.author.hot_reload import debug_input
from game.engine.debug_commands import OUTCOMES, written
from game.session.commands import Outcome
from game.session.session import Session


class VariableView(Struct, frozen=True):
    key: str
    name: str
    written: str  # its value as a story would write it
    editable: str  # its value as the author would type it
    holds: str  # its type, in words
    is_flag: bool


class SceneView(Struct, frozen=True):
    key: str
    name: str
    file: str
    line: int
    current: bool


class DebugView(Struct, frozen=True):
    variables: tuple[VariableView, ...]
    scenes: tuple[SceneView, ...]
    outcomes: Mapping[str, tuple[str, ...]]  # what a "check" or a "fight" can be forced to come to
    forced: Mapping[str, str]


class WatchedSession(Session):
    """Each debugging command is a step, which can be rewound. Each raises as `Session.send` does."""

    def debug_view(self) -> DebugView:
        return self._cached("debug", self.game.state, self._debug_view)

    def set_variable(self, key: str, typed: str) -> Outcome:
        return self._take(debug_input.setting(self.game.world.scenario, key, typed))

    def assign(self, typed: str) -> Outcome:
        """Set a variable from text such as "coins 3" or "coins = 3"."""
        return self._take(debug_input.read_set(self.game.world.scenario, typed))

    def jump_to(self, scene: str) -> Outcome:
        return self._take(debug_input.read_jump(self.game.world.scenario, scene))

    def force(self, outcome: str) -> Outcome:
        """Force the next check or fight to come out that way. "nothing" leaves both to the dice again."""
        return self._take(debug_input.read_force(outcome))

    def _debug_view(self) -> DebugView:
        scenario, state = self.game.world.scenario, self.game.state
        variables = []
        for key, declared in scenario.declared.items():
            value = state.variables[key]
            holds, is_flag = debug_input.KINDS[type(value)], isinstance(value, bool)
            variables.append(VariableView(key, declared.name, written(value), str(value), holds, is_flag))
        scenes = (
            SceneView(key, scene.name, Path(scene.file).stem, scene.line, key == state.frames[0].scene)
            for key, scene in scenario.scenes.items()
        )
        return DebugView(tuple(variables), tuple(scenes), OUTCOMES, state.forced)
