"""One game's past: kept step by step, gone back through, and saved."""

import secrets
import weakref
from collections.abc import Sequence
from pathlib import Path

import msgspec

from game.content.hero_format import write_hero
from game.engine import events
from game.engine.party.hero import Hero
from game.engine.state import State, World
from game.saves.autosave import Autosave
from game.saves.codec import Codec
from game.saves.restoring import PlaceNotFound, Restorer
from game.saves.snapshots import SnapshotWriter
from game.saves.step_log import Entry, StepLog
from game.session.player import store_unstored_heroes
from game.views.narration.words import count

_UNSTORED = (events.HealthChanged, events.SoundPlayed, events.SaveAdjusted)  # they are no part of the page
_OPEN: "weakref.WeakSet[History]" = weakref.WeakSet()


class History:
    def __init__(
        self, world: World, hero: Hero, ledger: StepLog, keep: bool, file: Path | None = None
    ) -> None:
        """With `keep` it is autosaved: in `file`, if the ledger is from one that may be added to."""
        self.ledger = ledger
        self.autosave = Autosave(ledger, file) if keep else None
        self._world, self._hero = world, hero
        self._codec, self._scribe = Codec(world), SnapshotWriter(world)
        self._opened_with = len(ledger.lines)  # a save that is only looked at is left as it is
        _OPEN.add(self)

    @property
    def steps(self) -> list[Entry]:
        return self.ledger.steps

    def record(
        self, state: State, told: Sequence[events.Event], chose: str, paid: tuple[int, int] | None
    ) -> None:
        self.ledger.add_step(
            self._scribe.snapshot(state),
            [self._codec.encode(each) for each in told if not isinstance(each, _UNSTORED)],
            scene=state.page.heading,
            mode=state.mode,
            chose=chose,
            opens=tuple(each.heading for each in told if isinstance(each, events.SceneEntered)),
            paid=paid,
        )
        self.keep_up()

    def change_hero(self, hero: Hero) -> None:
        """At every step, the past ones too, since no rewind takes back what a hero has bought."""
        self._hero = hero
        self.ledger.header = msgspec.structs.replace(self.ledger.header, hero=write_hero(hero))
        if self.autosave:
            self.autosave.rewrite()

    def keep_up(self) -> None:
        if self.autosave and len(self.ledger.lines) > self._opened_with:
            self.autosave.keep_up()

    def close(self) -> None:
        store_unstored_heroes()
        if self.autosave and len(self.ledger.lines) > self._opened_with:
            self.autosave.keep_spare()

    def told(self, step: Entry) -> tuple[events.Event, ...]:
        found: tuple[events.Event, ...] = self._codec.decode(msgspec.json.decode(step.told))
        return found

    def restore(self, depth: int) -> tuple[State | None, list[str]]:
        """That step, or the latest before it that is still in the story; and what to tell the player."""
        wanted = self.steps[depth].scene
        for at in range(depth, -1, -1):
            self.ledger.go_back(at)
            restorer = Restorer(self._world, self._hero, self.ledger.now)
            try:
                state = restorer.state()
            except PlaceNotFound:
                continue
            self._scribe = SnapshotWriter(
                self._world, None if restorer.edited else self.ledger.now.tables.get("outlines")
            )
            if at == depth:
                return state, restorer.notices
            moved = f"You are back {count(depth - at, 'step')}, in “{self.steps[at].scene}”."
            return state, [f"{_changed(wanted)} {moved}", *restorer.notices]
        # The new start is another playthrough, so the old one is still there if the story is mended.
        self.ledger = StepLog(msgspec.structs.replace(self.ledger.header, playthrough=secrets.token_hex(6)))
        self._scribe = SnapshotWriter(self._world)
        self._opened_with = 1  # so it is not saved until a step is taken past its start
        self.autosave = self.autosave and Autosave(self.ledger)
        return None, [f"{_changed(wanted)} Nor has any place before it, so the adventure starts again."]


def _changed(scene: str) -> str:
    return f"The story has changed since this game was saved, and your place in “{scene}” has no sure match."


def close_all() -> list[Path]:
    """Before the program ends, however it ends. Gives the files of the games that are safe."""
    store_unstored_heroes()
    for history in _OPEN:
        history.close()
    return [
        each.autosave.file
        for each in _OPEN
        if each.autosave and each.autosave.file and not each.autosave.warning
    ]
