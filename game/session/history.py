"""A game's history: recording each step, going back to an earlier one, and autosaving."""

import secrets
import weakref
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import UNSET

from game.content.hero_format import write_hero
from game.engine import events
from game.engine.party.hero import Hero
from game.engine.state import State, World
from game.errors import describe_os_error
from game.rules.switches import NAMES, value_of
from game.saves import found_endings
from game.saves.autosave import Autosave
from game.saves.codec import Codec
from game.saves.restoring import PlaceNotFound, Restorer
from game.saves.snapshots import SnapshotWriter
from game.saves.step_log import FORMAT, Entry, Header, StepLog
from game.session.modes.arena import ARENA
from game.session.player import Player, store_unstored_heroes
from game.session.setup import Setup
from game.story.names import storable
from game.story.problems import ContentError
from game.story.scenario import Scenario
from game.views.narration.words import count

_UNSTORED = (events.HealthChanged, events.SoundPlayed, events.SaveAdjusted)  # These are not on the page.
_OPEN: "weakref.WeakSet[History]" = weakref.WeakSet()


class History:
    """The steps of one game, with their autosave."""

    def __init__(self, world: World, hero: Hero, log: StepLog, keep: bool, file: Path | None = None) -> None:
        """With `keep`, the game is autosaved. `file` is the autosave that the log was read from, if any."""
        self.log = log
        self.autosave = Autosave(log, file) if keep else None
        self._world, self._hero = world, hero
        self._codec, self._snapshots = Codec(world), SnapshotWriter(world)
        self._opened_with = len(log.lines)  # A save that is only looked at is left as it is.
        self.ending_warning = ""  # why the ending could not be added to those found
        self._unrecorded: State | None = None
        _OPEN.add(self)

    @property
    def steps(self) -> list[Entry]:
        return self.log.steps

    def record(
        self, state: State, told: Sequence[events.Event], chose: str, paid: tuple[int, int] | None
    ) -> None:
        self.log.add_step(
            self._snapshots.snapshot(state),
            [self._codec.encode(event) for event in told if not isinstance(event, _UNSTORED)],
            scene=state.page.heading,
            mode=state.mode,
            chose=chose,
            opens=tuple(event.heading for event in told if isinstance(event, events.SceneEntered)),
            paid=paid,
        )
        self.write_new_steps()
        self._record_ending(state)

    def _record_ending(self, state: State) -> None:
        """Add the ending, if the game is at one, to those that the player has found."""
        scenario = self._world.scenario
        if (
            state.ending
            and self.autosave
            and not (scenario.at or scenario.text or state.notebook or scenario.id == ARENA)
        ):
            try:
                found_endings.record(scenario.id, state.ending, state.visits)
            except (OSError, ContentError) as error:
                cause = describe_os_error(error) if isinstance(error, OSError) else error.problems[0].message
                self.ending_warning = f"This ending could not be added to endings.json: {cause.rstrip('.')}."
                self._unrecorded = state
            else:
                self.ending_warning, self._unrecorded = "", None

    def change_hero(self, hero: Hero) -> None:
        """Change the hero at every step, past ones too, since a rewind never takes back what was bought."""
        self._hero = hero
        self.log.header = msgspec.structs.replace(self.log.header, hero=write_hero(hero))
        if self.autosave:
            self.autosave.rewrite()

    def write_new_steps(self) -> None:
        if self.autosave and len(self.log.lines) > self._opened_with:
            self.autosave.write_new_steps()

    def close(self) -> None:
        store_unstored_heroes()
        if self._unrecorded:
            self._record_ending(self._unrecorded)
        if self.autosave and len(self.log.lines) > self._opened_with:
            self.autosave.write_backup()

    def told(self, step: Entry) -> tuple[events.Event, ...]:
        found: tuple[events.Event, ...] = self._codec.decode(msgspec.json.decode(step.told))
        return found

    def restore(self, depth: int) -> tuple[State | None, list[str]]:
        """Return the state at that step, and what to tell the player.

        If the step is no longer in the story, the latest earlier one is used. If none is, the state is None.
        """
        wanted = self.steps[depth].scene
        for at in range(depth, -1, -1):
            self.log.go_back(at)
            restorer = Restorer(self._world, self._hero, self.log.now)
            try:
                state = restorer.state()
            except PlaceNotFound:
                continue
            self._snapshots = SnapshotWriter(
                self._world, None if restorer.edited else self.log.now.tables.get("outlines")
            )
            self._record_ending(state)
            if at == depth:
                return state, restorer.notices
            moved = f"You are back {count(depth - at, 'step')}, in “{self.steps[at].scene}”."
            return state, [f"{_changed(wanted)} {moved}", *restorer.notices]
        # The new start is another playthrough, so the old one is still there if the story is mended.
        self.log = StepLog(msgspec.structs.replace(self.log.header, playthrough=secrets.token_hex(6)))
        self._snapshots = SnapshotWriter(self._world)
        self._opened_with = 1  # It is not saved until a step is taken past its start.
        self.autosave = self.autosave and Autosave(self.log)
        return None, [f"{_changed(wanted)} Nor has any place before it, so the adventure starts again."]


def _changed(scene: str) -> str:
    return f"The story has changed since this game was saved, and your place in “{scene}” has no sure match."


def close_all() -> list[Path]:
    """Store every open game, before the program ends. Return the files of those that were stored."""
    store_unstored_heroes()
    for history in _OPEN:
        history.close()
    return [
        history.autosave.file
        for history in _OPEN
        if history.autosave and history.autosave.file and not history.autosave.warning
    ]


def header_for(scenario: Scenario, player: Player, setup: Setup) -> Header:
    """Return the first line of a new game's save, which records how the game began."""
    switches = setup.switches.for_story(scenario.style)
    return Header(
        format=FORMAT,
        scenario=scenario.id,
        title=scenario.title,
        path=storable(scenario.path),
        hero=write_hero(player.hero),
        hero_file=player.file_name,
        rules={name: str(value_of(switches, name)) for name in NAMES},
        iron=setup.iron,
        at=scenario.at or UNSET,
        playthrough=secrets.token_hex(6),
        story=scenario.text or UNSET,
    )
