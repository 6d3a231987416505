"""Carrying a watched game into an edited story, so that the page is told in the new words."""

from msgspec.structs import replace

from game.author.hot_reload.recorded_game import WatchedGame
from game.engine.commands import Accept, ChangeRoll, Choose, Faces, Go, JumpTo, MeetEncounter
from game.engine.events import Event, ProseShown, SaveAdjusted
from game.errors import NotAllowed, RuleBroken
from game.saves.step_log import StepLog
from game.session.game import Resumed
from game.session.modes.author_trial import begun_at
from game.session.player import Player
from game.session.setup import Setup
from game.story.scenario import Scenario

_MAX_STEPS = 200
_ANSWERS = {
    Accept: "roll",
    ChangeRoll: "roll",
    Faces: "dice",
    MeetEncounter: "foes",
}  # and the mode that asks for each


class _Unmatched(Exception):
    """Holds the label of the choice, if it was one."""


class Replay:
    """The old game is never changed, so a fault on the way costs nothing."""

    def __init__(self, old: WatchedGame, scenario: Scenario, setup: Setup, patient: bool) -> None:
        self.old, self.steps, self.patient = old, old.history.steps, patient
        self.scenario = begun_at(scenario, old.history.ledger.header.at or "")
        self.setup = replace(setup, ask=old.state.dice.ask)
        self.lost = False  # whether the place had no match

    def game(self) -> WatchedGame:
        """Raises Faulty, or RuleBroken for a listed face."""
        doubt = ""
        for first in self._firsts():
            try:
                game = self._again_from(first)
            except _Unmatched as unmatched:
                doubt = doubt or str(unmatched)
                continue
            if doubt:
                self._tell(
                    game, f"“{doubt}” could not be taken again, so some of the page has its old words."
                )
            return game
        game = self._resumed(len(self.steps))
        self.lost = len(game.history.steps) < len(self.steps)
        if not self.lost:
            step = f"“{doubt}”" if doubt else "The last step"
            self._tell(game, f"{step} could not be taken again. Your place is kept, with its old words.")
        return game

    def _firsts(self) -> list[int]:
        """Where to start again: with the scene, or the last choice, or the last step."""
        taken, last = self.old.taken, len(self.steps) - 1
        opened = max((each.depth for each in self.steps if each.opens), default=0)
        chosen = (
            depth
            for depth, each in enumerate(taken[: last + 1])
            if each and isinstance(each.command, Choose | Go | JumpTo)
        )
        firsts = {opened, max(opened, *chosen, 0), last}
        return sorted(first for first in firsts if last - first < _MAX_STEPS)

    def _resumed(self, steps: int) -> WatchedGame:
        """With only that many of its steps."""
        old = self.old
        ledger = StepLog(old.history.ledger.header)
        ledger.read(old.history.ledger.lines)
        ledger.go_back(steps - 1)
        hero, setup = old.state.hero, replace(self.setup, faces=())  # what is left of them is in the state
        game = WatchedGame(
            self.scenario, Player(hero), setup, Resumed(ledger, hero, None), patient=self.patient
        )
        game.taken, game.loaded = old.taken[: len(game.history.steps)], old.loaded
        return game

    def _again_from(self, first: int) -> WatchedGame:
        old = self.old
        if first:
            game = self._resumed(first)
        elif not old.loaded:
            game = WatchedGame(self.scenario, Player(old.state.hero), self.setup, patient=self.patient)
        else:
            raise _Unmatched
        if len(game.history.steps) < first:
            raise _Unmatched
        notices = [each for each in game.events if isinstance(each, SaveAdjusted)]
        told: list[tuple[Event, ...]] = [] if first else [game.events]
        for depth in range(first or 1, len(self.steps)):
            if self._take(game, depth):
                told.append(game.events)
        if not told:
            raise _Unmatched
        # A terminal cannot change what it has printed, so it is given the new paragraphs and the last step.
        had = [
            each
            for step in self.steps[first:]
            for each in old.history.told(step)
            if isinstance(each, ProseShown)
        ]
        new = (
            each
            for events in told[:-1]
            for each in events
            if isinstance(each, ProseShown) and each not in had
        )
        game.events = (*new, *told[-1], *notices)
        last = len(game.history.steps) - 1
        game.history.ledger.notes = [replace(n, depth=min(n.depth, last)) for n in old.history.ledger.notes]
        return game

    def _take(self, game: WatchedGame, depth: int) -> bool:
        """False for the answer to a question that the story no longer asks."""
        taken = self.old.taken[depth] if depth < len(self.old.taken) else None
        if taken and _ANSWERS.get(type(taken.command), game.state.mode) != game.state.mode:
            return False
        if not (taken and (command := game.meant(taken))):
            raise _Unmatched(self.steps[depth].chose if taken else "")
        try:
            game.take(command)
        except (NotAllowed, RuleBroken):
            raise _Unmatched(self.steps[depth].chose) from None
        return True

    @staticmethod
    def _tell(game: WatchedGame, text: str) -> None:
        game.events = (*game.events, SaveAdjusted(text))
