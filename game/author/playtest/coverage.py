"""Which of a story's words the games have shown, down to the halves of an `{if}`."""

from collections.abc import Container, Iterable, Iterator

from msgspec import Struct

from game.engine.events import Event, ProseShown
from game.engine.step_draft import StepPosition
from game.story import steps
from game.story.expressions import Expression, Not
from game.story.scenario import Scenario
from game.story.text import Conditional, Cycle, Emphasis, Text, plain
from game.story.word_count import words_in, words_of

Phrase = tuple[StepPosition, str]


class Alternative(Struct, frozen=True):
    """Words in braces, which are not told each time that their line is."""

    words: str
    conditions: tuple[Expression, ...]


def alternatives(text: Text, conditions: tuple[Expression, ...] | None = None) -> Iterator[Alternative]:
    for part in text:
        if isinstance(part, str):
            if conditions is not None and words_in(part):
                yield Alternative(" ".join(part.split()), conditions)
        elif isinstance(part, Emphasis):
            yield from alternatives(part.text, conditions)
        elif isinstance(part, Conditional):
            yield from alternatives(part.then, (*(conditions or ()), part.condition))
            yield from alternatives(part.otherwise, (*(conditions or ()), Not(part.condition)))
        elif isinstance(part, Cycle):
            for turn in part.turns:
                yield from alternatives(turn, conditions or ())


class Phrases:
    """Watches for the words in braces. A trace says which lines ran, and the prose which halves were told."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.waiting: dict[StepPosition, set[str]] = {}
        self.told: set[Phrase] = set()

    def watch(self, trace: Iterable[StepPosition], happened: Iterable[Event]) -> None:
        prose = None
        for spot in trace:
            if (waiting := self.waiting.get(spot)) is None:
                step = self.scenario.scenes[spot[0]].steps[spot[1]]
                found = alternatives(step.text) if type(step) is steps.Say else ()
                waiting = self.waiting[spot] = {one.words for one in found}
            if waiting:
                if prose is None:
                    shown = (plain(event.spans) for event in happened if type(event) is ProseShown)
                    prose = " ".join(" ".join(shown).split())
                told = {words for words in waiting if words in prose}
                waiting -= told
                self.told.update((spot, words) for words in told)


class Missed(Struct, frozen=True):
    """Prose, a part of it in braces, or a choice, that no game showed."""

    scene: str  # its key
    line: int
    text: Text
    words: int
    is_choice: bool = False


def missed(
    scenario: Scenario, ran: Container[StepPosition], offered: Container[str], told: Container[Phrase]
) -> Iterator[Missed]:
    for key, scene in scenario.scenes.items():
        for at, step in enumerate(scene.steps):
            if type(step) is steps.Say and (key, at) not in ran:
                yield Missed(key, step.line, step.text, words_of(step.text))
            elif type(step) is steps.Say:
                untold = (one.words for one in alternatives(step.text) if ((key, at), one.words) not in told)
                yield from (Missed(key, step.line, (f"…{words}…",), words_in(words)) for words in untold)
            elif type(step) is steps.Menu:
                hidden = (choice for choice in step.choices if choice.key not in offered)
                yield from (Missed(key, one.line, one.label, words_of(one.label), True) for one in hidden)
