"""A game as the window shows it. The engine's step is instant; this lets its events out one by one."""

from collections import deque
from pathlib import Path

from pygame import FRect

from game.engine import events
from game.engine.commands import Choose, Command, Walk
from game.engine.hero import HERO
from game.engine.state import State
from game.narration.explanations import is_roll
from game.narration.narrator import narrate
from game.narration.passages import Chosen, Divider, Notice, Passage, Rolled, as_text
from game.play import journal
from game.play.game import Game
from game.story.text import Spans
from game.ui.board import Board
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.screen import AT_ONCE
from game.ui.stills import still
from game.ui.survey import Survey
from game.ui.vitals import draw_vitals

_TUMBLE = 0.42  # seconds
_PAUSE = 0.3
_RETOLD = 40  # steps put back on the page at a time
_SQUARE = 0.04
_LONGEST_WALK = 1.2


class Sitting:
    def __init__(self, game: Game, resumed: bool = False) -> None:
        self.game = game
        self._clear()
        if resumed:
            self.show_afresh()
            return
        self._queue.extend(game.events)
        for warning in game.world.scenario.warnings[:3]:
            self.tell(str(warning))
        self.update(0)

    def _clear(self) -> None:
        game = self.game
        self.page = Page()
        self.board: Board | None = None
        self.survey: Survey | None = None
        self.standing = game.world.rules.standing(game.state.party, HERO)
        self.points = game.state.points
        self.rolls: dict[int, events.Event] = {}  # by their place on the page
        self.gate = ""  # what the button says, while the telling waits for the player
        self._sounds: list[str | Path] = []
        self._unwritten: dict[int, list[str]] = {}  # what only the voice tells, before that place on the page
        self._spoken = 0  # how many entries the voice has told
        self._looked_back: list[int] = []
        self._untold = 0  # how many of the game's steps are older than the page
        self._before = game.state
        self._queue: deque[events.Event] = deque()
        self._beat: events.Event | None = None
        self._length = self._left = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None

    @property
    def shown(self) -> State:
        """The game as far as the player has seen it, so that the sheet gives nothing away."""
        return self._before if self.behind else self.game.state

    @property
    def behind(self) -> bool:
        """Whether something has happened that the player has not been told."""
        return self.busy or bool(self._queue) or self.page.scene_ahead

    @property
    def nearly_told(self) -> bool:
        """The last roll or move before the player's turn is under way."""
        return self.busy and not any(is_roll(each) or isinstance(each, events.Moved) for each in self._queue)

    @property
    def stepping(self) -> bool:
        """Nothing is going on but a walk across the map."""
        return isinstance(self._beat, events.Walked) and not self._queue

    def take(self, command: Command, label: Spans = (), aside: bool = False) -> None:
        """What is done `aside`, from the sheet, adds to the page and does not turn it."""
        before = self.game.state
        self.game.take(command)
        self._before = before
        if not (aside or (isinstance(command, Walk) and self.game.state.frames is before.frames)):
            self.page.turn()
            self.page.following = self.board is not None
        if isinstance(command, Choose):
            self.page.entries.append(Chosen(label))
        self._queue.extend(self.game.events)
        self.update(0)

    def show_afresh(self) -> None:
        """After loading or rewinding: the page as it was, from the game's history."""
        self._clear()
        game, state, scenario = self.game, self.game.state, self.game.world.scenario
        steps = game.history.steps[-_RETOLD:]
        self._untold = len(game.history.steps) - len(steps)
        # Walking, or using the pack, did not turn the page.
        turned = next(
            (
                each
                for each in reversed(steps)
                if each.chose or each.opens or each.mode not in ("story", "explore")
            ),
            None,
        )
        for step in steps:
            if step is turned:
                self.page.turn()
            for passage, event in journal.told(game, step):
                self._write(passage, event)
        for notice in game.events:
            if isinstance(notice, events.Adjusted):
                self.tell(notice.text)
        if (fight := state.fight) and not fight.outcome:
            standings = tuple(game.world.rules.standing(state.party, each.id) for each in fight.fighters)
            self.board = Board(events.FightBegan(fight, standings, ()), scenario, state.hero.icon)
            self.page.following = True
        if state.exploring:
            self.survey = Survey(scenario, state.exploring, state.trails[state.exploring])

    def _write(self, passage: Passage, event: events.Event | None) -> None:
        # The board shows moves, and the ending has its own screen.
        if not isinstance(event, events.Moved | events.Walked | events.Ended):
            if event and is_roll(event):
                self.rolls[len(self.page.entries)] = event
            self.page.entries.append(passage)
        else:
            self._unwritten.setdefault(len(self.page.entries), []).append(as_text(passage))

    def scroll(self, strips: int) -> None:
        self.page.scroll(strips)
        while self._untold and self.page.wants_older:
            end, self._untold = self._untold, max(0, self._untold - _RETOLD)
            steps = self.game.history.steps[self._untold : end]
            older = [each for step in steps for each in journal.told(self.game, step)]
            self.page.put_before([passage for passage, _ in older])
            rolls = {n: event for n, (_, event) in enumerate(older) if event and is_roll(event)}
            self.rolls = rolls | {n + len(older): event for n, event in self.rolls.items()}
            self._spoken, self._unwritten = self._spoken + len(older), {}

    def sounds(self) -> list[str | Path]:
        """Those not yet played, each once."""
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))

    def news(self, again: bool) -> list[str]:
        """For the voice: all that has come on to the page since it last asked."""
        page = self.page
        seen = list(dict.fromkeys(entry for entry, _ in page.in_view))
        before, self._looked_back = self._looked_back, seen if page.scrolled_back else []
        if page.scrolled_back or not seen:
            return [as_text(page.entries[n]) for n in seen if again or n not in before]
        first = page.fresh if again else max(self._spoken, page.fresh)
        self._spoken, told = max(first, seen[-1] + 1), list[str]()
        for n in range(first, self._spoken + 1):
            told += self._unwritten.pop(n, ())
            if n < self._spoken and not isinstance(page.entries[n], Divider | Chosen):
                told.append(as_text(page.entries[n]))
        return told

    def draw_vitals(self, canvas: Canvas, right: float) -> None:
        hero, rules = self.game.state.hero, self.game.world.rules
        points = self.points if rules.switches.narrator_points else None
        shows = hero.name, rules.portrait(hero.sheet), self.standing, points, right
        with canvas.part("bar"):
            still(canvas, "vitals", shows, FRect(0, 0, right, 48), lambda: draw_vitals(canvas, *shows))

    def tell(self, text: str) -> None:
        self.page.entries.append(Notice(text, "hazard-sign", "bad"))

    def pass_gate(self) -> None:
        if self.board and self.board.over:
            self.board = None
        self.gate = ""
        self.page.turn()
        self.page.following = self.board is not None
        self.update(0)

    def skip(self) -> None:
        self.update(AT_ONCE)

    def update(self, seconds: float) -> bool:
        """True while anything moves."""
        spare = seconds
        while self._beat or (self._queue and not self.gate):
            if not self._beat:
                self._reveal(self._queue.popleft())
                continue
            self._left, spare = max(0, self._left - spare), max(0, spare - self._left)
            self._animate(self._beat)
            if self._left:
                break
            self._beat = None
        if self.board and self.game.state.fight and not self._queue and not self._beat:
            self.board.catch_up(self.game.state.fight)
        return self.page.update(seconds) | bool(self.board and self.board.fade(seconds)) | self.busy

    def _animate(self, beat: events.Event) -> None:
        done = 1 - self._left / self._length
        if isinstance(beat, events.Walked):
            assert self.survey is not None
            self.survey.walk(beat.path, done)
        elif not isinstance(beat, events.Moved):
            self.page.tumble = max(0, 1 - done * self._length / _TUMBLE)
        if self.board:
            self.board.animate(beat, done)

    def _reveal(self, event: events.Event) -> None:
        passage = narrate(self.game.world.rules, event)
        if passage is not None:
            self._write(passage, event)
        match event:
            case events.Sounded(file):
                self._sounds.append(Path(self.game.world.scenario.folder, file))
            case events.Wounded():
                self._sounds.append("blow")
            case events.Ended():
                self._sounds.append("ending")
            case events.FightBegan():
                self.board = Board(event, self.game.world.scenario, self.game.state.hero.icon)
                self.gate = "Begin the fight" if self._queue else ""
            case events.Explored(file):
                self.survey = Survey(self.game.world.scenario, file, self.game.state.trails[file])
            case events.Entered():
                self.survey = None
                if not self.page.fresh_has_roll:
                    self._sounds.append("page")
                    self.page.turn_leaf()
            case events.FightEnded():
                self.gate = "Go on"
            case events.Fared(standings):
                self.standing = standings[HERO]
            case events.PointEarned(points=points) | events.PointSpent(points=points):
                self.points = points
        if self.board:
            self.board.show(event)
        if isinstance(event, events.Moved):
            self._hold(event, 0.08 + _SQUARE * len(event.path))
        elif isinstance(event, events.Walked) and self.survey:
            self._hold(event, min(_LONGEST_WALK, 1.5 * _SQUARE * len(event.path)))
        elif isinstance(passage, Rolled) and not passage.roll.plan.automatic:
            self._sounds.append("dice")
            self._hold(event, _TUMBLE + (_PAUSE if self.board else 0))

    def _hold(self, event: events.Event, seconds: float) -> None:
        self._beat, self._length, self._left = event, seconds, seconds
        self._animate(event)
