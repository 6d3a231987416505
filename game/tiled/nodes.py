"""One element of a Tiled file, XML or JSON, with checked readings of its values."""

import re

from msgspec import Struct

from game.story.maps import Colour
from game.story.problems import ContentError, Problem

_LARGEST = 100_000_000


def quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:200])
    return f"'{shown}{'…' if len(text) > 200 else ''}'"


class Node(Struct, gc=False):
    file: str
    line: int = 0  # JSON keeps none
    tag: str = ""
    values: dict[str, str] = {}
    children: list["Node"] = []
    text: str = ""

    def fault(self, message: str, code: str = "bad-map") -> ContentError:
        return ContentError(Problem(self.file, self.line, code, message))

    @property
    def title(self) -> str:
        """For the middle of a sentence."""
        kind = {"objectgroup": "layer", "imagelayer": "layer"}.get(self.tag, self.tag)
        if self.get("name"):
            return f"the {kind} {quoted(self.get('name'))}"
        return f"{kind} {self.get('id')[:12]}" if self.get("id").isdecimal() else f"the {kind}"

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, *tags: str) -> "Node | None":
        return next((child for child in self.children if child.tag in tags), None)

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.get(name)[:10].strip().lower()
        return text not in ("0", "false") if text else default

    def number(
        self, name: str, default: float | None = 0, least: int = -_LARGEST, most: int = _LARGEST
    ) -> float:
        """With no default, the value must be there."""
        text = self.get(name)
        if not text:
            if default is None:
                raise self.fault(f"The '{name}' of {self.title} is missing.")
            return default
        try:
            number = float(text if len(text) < 50 else "")
        except ValueError:
            raise self._not(name, "a number") from None
        if not least <= number <= most:
            raise self._not(name, f"within the limits, {least:,} to {most:,}", "limit")
        return number

    def whole(self, name: str, default: int | None = 0, least: int = 0, most: int = _LARGEST) -> int:
        number = self.number(name, default, least, most)
        if number != int(number):
            raise self._not(name, "a whole number")
        return int(number)

    def colour(self, name: str) -> Colour | None:
        text = self.get(name).strip().removeprefix("#")
        if not text:
            return None
        if not re.fullmatch(r"(?:[0-9a-fA-F]{2}){3,4}", text):
            raise self._not(name, "a colour such as #ff8800")
        alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
        return red, green, blue, alpha

    def _not(self, name: str, wanted: str, code: str = "bad-map") -> ContentError:
        cause = f"The '{name}' of {self.title} is {quoted(self.get(name))}, which is not {wanted}."
        return self.fault(cause, code)
