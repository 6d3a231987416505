"""Replays the end of a watched game in the edited story, so that the page shows the new words."""

from msgspec.structs import replace

from game.author.hot_reload.recorded_game import WatchedGame
from game.engine.commands import Accept, Answer, ChangeRoll, Choose, Faces, Go, JumpTo, MeetEncounter
from game.engine.events import Event, ProseShown, SaveAdjusted
from game.errors import NotAllowed, RuleBroken
from game.saves.step_log import StepLog
from game.session.game import Resumed
from game.session.modes.author_trial import begun_at
from game.session.player import Player
from game.session.setup import Setup
from game.story.scenario import Scenario

_MAX_STEPS = 200
# These commands answer a request. Each has the mode in which the game asks for it.
_ANSWERS = {Accept: "roll", ChangeRoll: "roll", Faces: "dice", Answer: "ask", MeetEncounter: "foes"}


class _Unmatched(Exception):
    """A command no longer fits the story. This holds its label, if it was a choice."""


class Replay:
    """A replay never changes the old game, so nothing is lost if it meets a fault."""

    def __init__(self, old: WatchedGame, scenario: Scenario, setup: Setup, patient: bool) -> None:
        self.old, self.steps, self.patient = old, old.history.steps, patient
        self.scenario = begun_at(scenario, old.history.log.header.at or "")
        self.setup = replace(setup, ask=old.state.dice.ask)
        self.lost = False  # whether the place had no match

    def game(self) -> WatchedGame:
        """Return the game in the edited story. Raises ContentError, or RuleBroken for a listed face."""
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
        """Return the steps to try replaying from: the scene's first, the last choice, and the last."""
        taken, last = self.old.taken, len(self.steps) - 1
        opened = max((step.depth for step in self.steps if step.opens), default=0)
        chosen = (
            depth
            for depth, record in enumerate(taken[: last + 1])
            if record and isinstance(record.command, Choose | Go | JumpTo)
        )
        firsts = {opened, max(opened, *chosen, 0), last}
        return sorted(first for first in firsts if last - first < _MAX_STEPS)

    def _resumed(self, steps: int) -> WatchedGame:
        """Return a game in the edited story that has only that many of the old game's steps."""
        old = self.old
        log = StepLog(old.history.log.header)
        log.read(old.history.log.lines)
        log.go_back(steps - 1)
        hero, setup = old.state.hero, replace(self.setup, faces=())  # what is left of them is in the state
        game = WatchedGame(self.scenario, Player(hero), setup, Resumed(log, hero, None), patient=self.patient)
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
        notices = [event for event in game.events if isinstance(event, SaveAdjusted)]
        told: list[tuple[Event, ...]] = [] if first else [game.events]
        for depth in range(first or 1, len(self.steps)):
            if self._take(game, depth):
                told.append(game.events)
        if not told:
            raise _Unmatched
        # A terminal cannot change what it has printed, so it is given the new paragraphs and the last step.
        had = [
            event
            for step in self.steps[first:]
            for event in old.history.told(step)
            if isinstance(event, ProseShown)
        ]
        new = (
            event
            for events in told[:-1]
            for event in events
            if isinstance(event, ProseShown) and event not in had
        )
        game.events = (*new, *told[-1], *notices)
        last = len(game.history.steps) - 1
        game.history.log.notes = [replace(n, depth=min(n.depth, last)) for n in old.history.log.notes]
        return game

    def _take(self, game: WatchedGame, depth: int) -> bool:
        """Give a command again. Return False if it answers a question that the story no longer asks."""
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
