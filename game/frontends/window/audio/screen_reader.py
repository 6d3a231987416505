"""Decides what the voice says after each drawing: the new text, and then the control that has the focus."""

from collections.abc import Iterable, Sequence

from game.frontends.window.input.controls import Controls, Target
from game.frontends.window.render.canvas import Canvas, Written


def _sentences(lines: Iterable[Written]) -> list[str]:
    sentences, continues = list[str](), False
    for line in lines:
        text = line.text.capitalize() if line.text.isupper() and len(line.text) > 4 else line.text
        sentences.append(f"{sentences.pop()} {text}" if continues else text)
        continues = line.goes_on
    return sentences


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(
        sentence if sentence[-1] in ".?!…,:”" else f"{sentence}."
        for sentence in map(str.strip, sentences)
        if sentence
    )


def _describe_target(canvas: Canvas, target: Target) -> str:
    if target.field:
        return _joined((target.label, "Text field", target.field.text or "Empty"))
    box = canvas.pixels(target.box)
    shown = _sentences(line for line in canvas.written if not line.part and box.contains(line.area))
    return _joined((*(shown or [target.label]), target.state, "" if target.action else "Not available"))


def _describe_edit(before: str, after: str) -> str:
    """Describe an edit: the letter typed, the word that a space has ended, or the text erased."""
    same = next((n for n, letter in enumerate(before) if after[n : n + 1] != letter), len(before))
    if len(after) < len(before):
        return f"Erased {before[same : same + len(before) - len(after)]}"
    added = after[same : same + len(after) - len(before)]
    return added.strip() or after[:same].rpartition(" ")[2]


class ScreenReader:
    """Remembers what has been read, so that only what changes is spoken."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._controls: Controls | None = None
        self._shown: set[str] = set()
        self._focus: tuple[str | None, str] = None, ""
        self._typed: str | None = None  # This is the text of the field that has the focus.

    def read(self, canvas: Canvas, controls: Controls, news: Sequence[str], paper: bool) -> str:
        """Return the words to speak for this drawing.

        `news` is what the screen adds to its text. With `paper`, the panel is read instead of the focus.
        """
        if controls is not self._controls:
            self.forget()
        boxes = [canvas.pixels(control.box) for control in controls.targets if control.label]
        parts = ["right column" if controls.enlarged else ""]
        if controls.enlarged or paper:
            parts.append("panel")
        shown = _sentences(w for w in canvas.written if w.part in parts and w.area.collidelist(boxes) < 0)
        new, target = [sentence for sentence in shown if sentence not in self._shown], controls.focused
        words = _describe_target(canvas, target) if target and not (paper or controls.enlarged) else ""
        typed, self._typed = self._typed, target.field.text if target and target.field else None
        before, self._focus = self._focus, (controls.focus, words)
        self._controls, self._shown = controls, set(shown)
        if (
            typed is not None
            and self._typed not in (None, typed)
            and before[0] == controls.focus
            and not news
        ):
            return _joined((*new, _describe_edit(typed, self._typed or "")))
        return _joined((*news, *new, words if news or before != self._focus else ""))
