"""The working copy that one step changes: the next state so far, and the events so far."""

from collections.abc import Set
from typing import Any

from msgspec.structs import replace

from game.engine.events import Event, ProseShown
from game.engine.state import Frame, Page, State, World
from game.rules.dice import DiceRoller
from game.story.spacing import drop_last_spaces, space_between, tidy
from game.story.steps import Step
from game.story.text import Span, Spans, plain

StepPosition = tuple[str, int]  # a scene's key, and the number of one of its steps
# This holds a step's events other than prose, each with the state as it was then.
EventStates = list[tuple[Event, State]]


class Draft:
    """The next state and the events so far, while one step is being taken."""

    def __init__(
        self, world: World, state: State, roller: DiceRoller | None = None, mute: bool = False
    ) -> None:
        """With `mute`, prose is left out. That is for drafts that only look ahead."""
        self.mute = mute
        self.keeps_notes = True
        self.world = world
        self.rules = world.rules
        self.state = state
        self.roller = roller or DiceRoller(state.dice)
        self.events: list[Event] = []
        self.shown = 0  # the player may already have seen this many events, while rolling real dice
        # Tools can have the steps that were run recorded here. The engine never reads it.
        self.trace: list[StepPosition] | None = None
        self.event_states: EventStates | None = None  # for front ends; the engine never reads it
        self.spread: list[float] = []  # in a simulation, how the next dice of the story's sums will fall
        self._paragraph: list[Span] = []
        self._is_tidy = False  # whether the paragraph is known to need no tidying
        self._asides: list[Event] = []
        # These are copied once and then changed in place, so that a long run of scenes does not copy them at
        # every scene.
        self._visits: dict[str, int] | None = None
        self._seen: dict[str, int] | None = None

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    @property
    def frame(self) -> Frame:
        return self.state.frames[-1]

    def change_frame(self, **fields: Any) -> None:
        frames = self.state.frames
        self.state = replace(self.state, frames=(*frames[:-1], replace(frames[-1], **fields)))

    def move_to(self, at: int, offered: frozenset[str], again: int | None) -> None:
        """Do as `change_frame` would with these fields, in half the time. Every choice does it twice."""
        frame = (frames := self.state.frames)[-1]
        moved = (Frame(frame.scene, at, offered, frame.outcomes, again),)
        self.state = replace(self.state, frames=moved if len(frames) == 1 else frames[:-1] + moved)

    @property
    def step(self) -> Step:
        """The step of the story at which the game is waiting."""
        return self.world.step_at(self.state)

    def settle(self, outcomes: Set[str]) -> None:
        """Record the outcomes of the current check or fight, and move to the step after it."""
        *below, frame = self.state.frames
        settled = replace(frame, at=frame.at + 1, outcomes={**frame.outcomes, frame.at: frozenset(outcomes)})
        self.state = replace(self.state, frames=(*below, settled))

    def use_forced(self, kind: str) -> str:
        """Return the outcome that the author has forced for this kind of roll, or "".

        It is used only once.
        """
        forced = dict(self.state.forced)
        outcome = forced.pop(kind, "")
        self.change(forced=forced)
        return outcome

    def see(self, key: str) -> int:
        """Count that `key` has come up once more. Return how often it had come up before."""
        if self._seen is None or self.state.seen is not self._seen:
            self._seen = dict(self.state.seen)
            self.state = replace(self.state, seen=self._seen)
        before = self._seen.get(key, 0)
        self._seen[key] = before + 1
        return before

    def visit(self, frames: tuple[Frame, ...], page: Page) -> None:
        """Set the frames and the page, and count a visit to the scene of the last frame."""
        if self._visits is None or self.state.visits is not self._visits:
            self._visits = dict(self.state.visits)
        scene = frames[-1].scene
        self._visits[scene] = self._visits.get(scene, 0) + 1
        self.state = replace(self.state, frames=frames, visits=self._visits, page=page)

    def say(self, spans: Spans, is_tidy: bool = False) -> None:
        """Add prose to the current paragraph, with a space before it if one is needed."""
        paragraph = self._paragraph
        self._is_tidy = is_tidy and not paragraph
        if paragraph and spans:
            before = plain(tuple(paragraph[-3:])).rstrip(" ")
            if space_between(before, plain(spans[:3]).lstrip(" ")):
                paragraph.append(Span(" "))
            else:
                drop_last_spaces(paragraph)
                spans = (replace(spans[0], text=spans[0].text.lstrip(" ")), *spans[1:])
        paragraph += spans

    def report_after_paragraph(self, event: Event) -> None:
        """Add an event without ending the current paragraph. The event is placed after the paragraph."""
        (self._asides if self._paragraph else self.events).append(event)
        if self.event_states is not None:
            self.event_states.append((event, self.state))

    def report(self, event: Event) -> None:
        """End the current paragraph, and add an event."""
        if self._paragraph:
            self.end_paragraph()
        self.events.append(event)
        if self.event_states is not None:
            self.event_states.append((event, self.state))

    def end_paragraph(self) -> None:
        if not self._paragraph:
            return
        if spans := tuple(self._paragraph) if self._is_tidy else tidy(self._paragraph):
            self.events.append(ProseShown(spans))
        self._paragraph.clear()
        if self._asides:
            self.events += self._asides
            self._asides.clear()

    def finish(self) -> tuple[State, tuple[Event, ...]]:
        if self._paragraph:
            self.end_paragraph()
        if self.roller.dice is not self.state.dice:
            self.state = replace(self.state, dice=self.roller.dice)
        return self.state, tuple(self.events)
