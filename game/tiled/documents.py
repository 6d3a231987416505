"""The map's file, and the tilesets and templates that it leads to."""

from pathlib import Path

from game.content.source import read_text
from game.tiled.json_form import read_json
from game.tiled.limits import BYTES, FILES, LINES, Allowance
from game.tiled.nodes import Node
from game.tiled.paths import Finder, real
from game.tiled.xml_form import read_xml


class Documents:
    def __init__(self, path: Path, folder: Path | None) -> None:
        self.allowance = Allowance()
        self._finder = Finder(folder)
        self._found: dict[tuple[str, str], Path] = {}
        self._homes = {str(path): real(path.parent)}
        if not self._finder.allows(path):
            cause = "It is outside the scenario's folder, so the story may not open it."
            raise Node(str(path)).fault(cause, "outside")
        self.map = self.read(path, "map")

    def find(self, name: str, kind: str, asker: Node) -> Path:
        key = asker.file, name
        if key not in self._found:
            self.allowance.spend(FILES, 1, asker)
            self._found[key] = self._finder.find(name, self._homes[asker.file], kind, asker)
        return self._found[key]

    def sources(self) -> tuple[str, ...]:
        return tuple(sorted(set(map(str, self._found.values()))))

    def read(self, path: Path, kind: str) -> Node:
        """What a file holds decides how it is read, whatever its extension."""
        whole = Node(str(path))
        self._homes.setdefault(whole.file, path.parent)
        text = read_text(path, BYTES.most, [])
        self.allowance.spend(BYTES, len(text), whole)
        self.allowance.spend(LINES, text.count("\n"), whole)
        opening = text[:1000].lstrip()[:1]
        if opening not in ("<", "{"):
            why = "it is neither XML nor JSON" if opening else "it is empty"
            raise whole.fault(f"This is not a Tiled {kind}: {why}.")
        root = (read_xml if opening == "<" else read_json)(text, whole.file, self.allowance)
        if root.tag != kind:
            other = f" It is a {root.tag}." if root.tag in ("map", "tileset", "template") else ""
            raise whole.fault(f"This is not a Tiled {kind}.{other}")
        return root
