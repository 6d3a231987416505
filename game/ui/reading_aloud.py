"""What the voice says after each drawing: whatever is new on the screen, and then what has the focus."""

from collections.abc import Iterable, Sequence

from game.ui.canvas import Canvas, Written
from game.ui.controls import Controls, Target


def _sentences(lines: Iterable[Written]) -> list[str]:
    sentences, going_on = list[str](), False
    for line in lines:
        text = line.text.capitalize() if line.text.isupper() and len(line.text) > 4 else line.text
        sentences.append(f"{sentences.pop()} {text}" if going_on else text)
        going_on = line.goes_on
    return sentences


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(
        each if each[-1] in ".?!…,:”" else f"{each}." for each in map(str.strip, sentences) if each
    )


def _word_target(canvas: Canvas, target: Target) -> str:
    if target.field:
        return _joined((target.label, "Text field", target.field.text or "Empty"))
    box = canvas.pixels(target.box)
    shown = _sentences(each for each in canvas.written if not each.part and box.contains(each.area))
    return _joined((*(shown or [target.label]), target.state, "" if target.action else "Not available"))


class Reader:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._controls: Controls | None = None
        self._shown: set[str] = set()
        self._focus: object = None

    def read(self, canvas: Canvas, controls: Controls, news: Sequence[str], paper: bool) -> str:
        """`news` is what the screen has to tell besides. With `paper`, the panel is read, and no focus."""
        if controls is not self._controls:
            self.forget()
        boxes = [canvas.pixels(each.box) for each in controls.targets if each.label]
        parts = ("leaf", "panel") if controls.closer else ("", "panel") if paper else ("",)
        shown = _sentences(w for w in canvas.written if w.part in parts and w.area.collidelist(boxes) < 0)
        new, target = [each for each in shown if each not in self._shown], controls.focused
        words = _word_target(canvas, target) if target and not (paper or controls.closer) else ""
        again = bool(news) or (controls.focus, words) != self._focus
        self._controls, self._shown, self._focus = controls, set(shown), (controls.focus, words)
        return _joined((*news, *new, words * again))
