"""An element of a Tiled file, XML or JSON, with checked access to its attributes and custom properties."""

import re

from msgspec import Struct

from game.errors import did_you_mean
from game.grid import grid
from game.story.maps import Colour
from game.story.names import key_of
from game.story.problems import ContentError, Problem

_MAX_NUMBER = 100_000_000

TERRAINS = {
    "floor": grid.FLOOR,
    "wall": grid.WALL,
    "rough": grid.ROUGH,
    "cover": grid.COVER,
    "water": grid.WATER,
}


def quoted(text: str) -> str:
    """Return the text in quotes, shortened and safe to print in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:200])
    return f"'{shown}{'…' if len(text) > 200 else ''}'"


class Node(Struct, gc=False):
    file: str
    line: int = 0  # It is 0 in a JSON file, because the parser gives no line numbers.
    tag: str = ""
    values: dict[str, str] = {}
    children: list["Node"] = []
    text: str = ""

    def error(self, message: str, code: str = "bad-map") -> ContentError:
        """Return an error that points at this element's file and line."""
        return ContentError(Problem(self.file, self.line, code, message))

    @property
    def title(self) -> str:
        """The words that name this element in the middle of a sentence, such as "the layer 'Roof'"."""
        kind = {"objectgroup": "layer", "imagelayer": "layer"}.get(self.tag, self.tag)
        if self.get("name"):
            return f"the {kind} {quoted(self.get('name'))}"
        return f"{kind} {self.get('id')[:12]}" if self.get("id").isdecimal() else f"the {kind}"

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, *tags: str) -> "Node | None":
        for child in self.children:
            if child.tag in tags:
                return child
        return None

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.get(name)[:10].strip().lower()
        return text not in ("0", "false") if text else default

    def number(
        self, name: str, default: float | None = 0, least: int = -_MAX_NUMBER, most: int = _MAX_NUMBER
    ) -> float:
        """Return an attribute as a number. If `default` is None, a missing attribute is an error."""
        text = self.get(name)
        if not text:
            if default is None:
                raise self.error(f"The '{name}' of {self.title} is missing.")
            return default
        try:
            number = float(text if len(text) < 50 else "")
        except ValueError:
            raise self._wrong_value(name, "a number") from None
        if not least <= number <= most:
            raise self._wrong_value(name, f"within the limits, {least:,} to {most:,}", "limit")
        return number

    def integer(self, name: str, default: int | None = 0, least: int = 0, most: int = _MAX_NUMBER) -> int:
        number = self.number(name, default, least, most)
        if number != int(number):
            raise self._wrong_value(name, "a whole number")
        return int(number)

    def colour(self, name: str) -> Colour | None:
        text = self.get(name).strip().removeprefix("#")
        if not text:
            return None
        if not re.fullmatch(r"(?:[0-9a-fA-F]{2}){3,4}", text):
            raise self._wrong_value(name, "a colour such as #ff8800")
        alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
        return red, green, blue, alpha

    def _wrong_value(self, name: str, wanted: str, code: str = "bad-map") -> ContentError:
        cause = f"The '{name}' of {self.title} is {quoted(self.get(name))}, which is not {wanted}."
        return self.error(cause, code)


def class_of(node: Node) -> str:
    # Tiled 1.9 wrote "class", and every other version writes "type".
    return key_of((node.get("class") or node.get("type"))[:100])


def properties_of(owner: Node) -> dict[str, str]:
    """Return the custom properties that the game uses: `terrain`, `scene`, `only`, `icon` and `face`.

    An empty value is kept, because it cancels the value from a template or a tile.
    """
    found: dict[str, str] = {}
    for group in owner.all("properties"):
        for node in group.all("property"):
            name = key_of(node.get("name")[:100])
            value = node.get("value", node.text).strip()
            if name == "terrain":
                found[name] = _terrain(value, node, owner)
            elif name in ("scene", "only", "icon", "face"):
                found[name] = value
    return found


def _terrain(value: str, node: Node, owner: Node) -> str:
    word = key_of(value[:100])
    if word and word not in TERRAINS:
        hint = did_you_mean(word, TERRAINS) or f" The terrains are {', '.join(TERRAINS)}."
        cause = f"There is no terrain called {quoted(value)}, as on {owner.title}.{hint}"
        raise node.error(cause, "unknown-terrain")
    return word
