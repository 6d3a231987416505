"""What the voice says after each drawing: whatever is new on the screen, and then what has the focus."""

from collections.abc import Iterable, Sequence

from game.frontends.window.input.controls import Controls, Target
from game.frontends.window.render.canvas import Canvas, Written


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


def _change(before: str, after: str) -> str:
    """What was typed: a letter, or after a space the word that it ends."""
    same = next((n for n, letter in enumerate(before) if after[n : n + 1] != letter), len(before))
    if len(after) < len(before):
        return f"Erased {before[same : same + len(before) - len(after)]}"
    added = after[same : same + len(after) - len(before)]
    return added.strip() or after[:same].rpartition(" ")[2]


class Reader:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._controls: Controls | None = None
        self._shown: set[str] = set()
        self._focus: tuple[str | None, str] = None, ""
        self._typed: str | None = None  # in the field that has the focus

    def read(self, canvas: Canvas, controls: Controls, news: Sequence[str], paper: bool) -> str:
        """`news` is what the screen has to tell besides. With `paper`, the panel is read, and no focus."""
        if controls is not self._controls:
            self.forget()
        boxes = [canvas.pixels(each.box) for each in controls.targets if each.label]
        parts = ["leaf" if controls.closer else ""]
        if controls.closer or paper:
            parts.append("panel")
        shown = _sentences(w for w in canvas.written if w.part in parts and w.area.collidelist(boxes) < 0)
        new, target = [each for each in shown if each not in self._shown], controls.focused
        words = _word_target(canvas, target) if target and not (paper or controls.closer) else ""
        typed, self._typed = self._typed, target.field.text if target and target.field else None
        before, self._focus = self._focus, (controls.focus, words)
        self._controls, self._shown = controls, set(shown)
        if (
            typed is not None
            and self._typed not in (None, typed)
            and before[0] == controls.focus
            and not news
        ):
            return _joined((*new, _change(typed, self._typed or "")))
        return _joined((*news, *new, words if news or before != self._focus else ""))
