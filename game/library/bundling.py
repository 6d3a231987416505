"""Making the bundles that a `MemorySource` plays from."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.compiler.story_files import story_texts
from game.content.assets import ASSETS, icon_names, read_asset
from game.content.bundle_format import Bundle, encode_bundle, with_paths
from game.content.source import MEGABYTE, current_source
from game.content.stock_art import SUFFIXES, index_of, is_stock, stock
from game.content.tileset.ink_tileset import TILESET_NAME
from game.story.maps import ASSETS_MARK
from game.story.problems import Problem
from game.story.scenario import Scenario

_GAME_DATA_FOLDERS = ("data", "html")


def bundle_scenario(scenario: Scenario) -> bytes:
    """Return a bundle of the scenario's story files and maps. It holds no path of this computer."""
    source = current_source()
    path, folder = Path(scenario.path), Path(scenario.folder)

    def relative(file: str) -> str:
        for root, mark in ((folder, ""), (source.resolve(folder), ""), (source.resolve(ASSETS), ASSETS_MARK)):
            if Path(file).is_relative_to(root):
                return mark + Path(file).relative_to(root).as_posix()
        raise ValueError(f"{file} is outside the scenario's folder.")

    warnings: list[Problem] = []
    texts = story_texts(path, warnings)
    media = {file for file in scenario.media() if not is_stock(file)}
    indexes = {name: source.read_text(folder / name, MEGABYTE, []) for name in scenario.indexes}
    bundle = Bundle(
        name=source.resolve(path).name if source.is_folder(path) else path.name,
        texts={Path(file).name: text for file, text in texts.items()} | indexes,
        maps={name: with_paths(drawn, relative) for name, drawn in scenario.maps.items()},
        media=tuple(sorted(media)),
        warnings=tuple(replace(warning, file=Path(warning.file).name) for warning in warnings),
    )
    return encode_bundle(bundle)


def bundle_game_data() -> bytes:
    """Return a bundle of what every game needs: tables, templates, the tileset and the names of the art."""
    files = (file for folder in _GAME_DATA_FOLDERS for file in _files_under(ASSETS / folder))
    names = sorted(file.relative_to(ASSETS).as_posix() for file in files)
    names += [index_of(folder) for folder in SUFFIXES if stock(folder)]
    names.append(TILESET_NAME)
    icons = tuple(f"icons/{name}.svg" for name in icon_names())
    return encode_bundle(Bundle(ASSETS.name, {name: read_asset(name) for name in names}, media=icons))


def _files_under(folder: Path) -> Iterator[Path]:
    source = current_source()
    for path in source.list_folder(folder):
        if not path.name.startswith("."):
            yield from _files_under(path) if source.is_folder(path) else [path]
