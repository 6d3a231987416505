"""Finds the address of each picture, sound and map that the export put in the site."""

from pathlib import Path

from game.content.assets import ASSETS
from game.content.source import current_source
from game.content.web_index import WebIndex
from game.frontends.web.blocks import Patch
from game.story.maps import ASSETS_MARK, Picture


class Site:
    def __init__(self, index: WebIndex, stories: list[Path]) -> None:
        self.index, self.stories = index, stories
        self._addresses = {_path_of(name): address for name, address in index.media.items()}
        self._patches: dict[Picture, list[Patch]] = {}
        for name, patches in index.maps.items():
            picture = current_source().read_map(path := _path_of(name), path.parent).picture
            self._patches[picture] = [Patch(_path_of(image), box) for image, box in patches]

    def address_of(self, path: Path) -> str | None:
        return self._addresses.get(path)

    def patches_of(self, picture: Picture) -> list[Patch]:
        return self._patches.get(picture, [])


def _path_of(name: str) -> Path:
    if name.startswith(ASSETS_MARK):
        return ASSETS / name.removeprefix(ASSETS_MARK)
    return current_source().shipped_scenarios / name
