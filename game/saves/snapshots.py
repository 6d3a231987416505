"""Turning a state into a snapshot: values and tables, by name, whose changes the step log stores."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Go
from game.engine.state import DiceCall, Frame, State, World
from game.engine.story.exploring import step_of
from game.grid.fog_of_war import Trail
from game.saves.codec import Codec
from game.saves.edited_stories.landmark_context import landmarks_with_context
from game.saves.step_log import Snapshot
from game.story import steps
from game.story.landmarks import Landmark
from game.story.scenario import Scenario, Scene

TABLES = ("variables", "visits", "seen", "marks", "forced")  # These are stored key by key.
_STORED_SEPARATELY = ("hero", "frames", "trails", "fight", *TABLES)
VALUES = tuple(name for name in State.__struct_fields__ if name not in _STORED_SEPARATELY)
CAST = ("actor", "shooter", "actions", "foe")  # the fields of a fighter that never change


class StoredFrame(Struct, frozen=True, omit_defaults=True):
    """A frame, with each step's number turned into its landmark's key."""

    scene: str
    at: str
    offered: tuple[str, ...] = ()
    outcomes: dict[str, tuple[str, ...]] = {}
    again: str = ""


class Outline(Struct, frozen=True, array_like=True):
    """A scene as it was written when the game was last saved."""

    name: str
    reused: bool  # another scene had been renamed from this name already
    landmarks: tuple[Landmark, ...]


class SnapshotWriter:
    """Takes one game's snapshots. What has not changed since the last is not looked at again."""

    def __init__(self, world: World, outlines: Mapping[str, Any] | None = None) -> None:
        self._world = world
        self._codec = Codec(world)
        self._outlines = dict(outlines or {})
        self._encoded: dict[str, tuple[object, Any]] = {}

    def snapshot(self, state: State) -> Snapshot:
        scenario, asking = self._world.scenario, None
        if isinstance(call := state.request, DiceCall):
            # The half-taken step is not stored. It is taken again on loading.
            state, asking = call.before, self._command(call)
        if unknown := [key for key in state.visits.keys() - self._outlines.keys() if key in scenario.scenes]:
            self._outlines = self._outlines | {key: _outline(scenario, key) for key in unknown}
        fight = state.fight
        values = {
            "edition": _raw(scenario.edition),
            "frames": _raw(_stored_frames(scenario, state)),
            "asking": _raw(asking),
            "squares": _raw({file: trail.square for file, trail in state.trails.items()}),
            "ground": self._encode("ground", fight and fight.ground),
            "cast": self._encode(
                "cast", fight and tuple(tuple(getattr(f, n) for n in CAST) for f in fight.fighters)
            ),
            "fight": self._encode("fight", fight and _changing_part(fight)),
            **{name: self._encode(name, getattr(state, name)) for name in VALUES},
        }
        tables = {name: getattr(state, name) for name in TABLES}
        return Snapshot(values, {**tables, "outlines": self._outlines, "mapped": self._mapped(state.trails)})

    def _encode(self, name: str, value: object) -> Any:
        last = self._encoded.get(name)
        if last is None or (last[0] is not value and (name != "cast" or last[0] != value)):
            last = self._encoded[name] = value, _raw(self._codec.encode(value))
        return last[1]

    def _mapped(self, trails: Mapping[str, Trail]) -> dict[str, str]:
        last = self._encoded.get("mapped")
        if last is None or last[0] is not trails:
            rows = {
                f"{y} {file}": f"{row:x}"
                for file, trail in trails.items()
                for y, row in enumerate(trail.seen)
                if row
            }
            last = self._encoded["mapped"] = trails, rows
        return last[1]

    def _command(self, call: DiceCall) -> Any:
        if isinstance(call.command, Go):
            return {"place": step_of(self._world, call.before).places[call.command.place].name}
        return self._codec.encode(call.command)


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _changing_part(fight: Any) -> Any:
    fighters = tuple(replace(fighter, **dict.fromkeys(CAST)) for fighter in fight.fighters)
    return replace(fight, ground=None, fighters=fighters)


def _outline(scenario: Scenario, key: str) -> Any:
    scene = scenario.scenes[key]
    marks = [
        [m.kind, m.key, m.parent, m.name, m.body, m.bones, m.row, m.gated, m.around]
        for m in landmarks_with_context(scene)
    ]
    return [scene.name, key in scenario.renamed, marks]


def _stored_frames(scenario: Scenario, state: State) -> list[StoredFrame]:
    # A frame under a @call has already moved past it.
    last = len(state.frames) - 1
    return [
        _stored_frame(scenario.scenes[frame.scene], frame, n < last, bool(state.ending))
        for n, frame in enumerate(state.frames)
    ]


def _stored_frame(scene: Scene, frame: Frame, calling: bool, ended: bool) -> StoredFrame:
    if ended:
        return StoredFrame(frame.scene, "")
    keys = {mark.at: mark.key for mark in scene.landmarks if mark.kind != "choice"}
    rows = (
        at for at in keys if isinstance(menu := scene.steps[at], steps.Menu) and menu.again == frame.again
    )
    again = "" if frame.again is None else keys[next(rows)]
    outcomes = {keys[at]: tuple(sorted(came)) for at, came in frame.outcomes.items()}
    return StoredFrame(frame.scene, keys[frame.at - calling], tuple(sorted(frame.offered)), outcomes, again)
