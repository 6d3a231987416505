"""Gathers every file of a site: the page, the engine, the stories, their media, and the licences."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import msgspec
from msgspec import Struct

from game.author.web_export import engine_files, runtime
from game.author.web_export.media import DrawSquares, Media
from game.content.assets import ASSETS, icon_names
from game.content.bundle_format import decode_bundle
from game.content.source import MEGABYTE, read_text
from game.content.stock_art import is_stock
from game.content.web_index import WebIndex
from game.library.bundling import bundle_game_data, bundle_scenario
from game.platform.pictures import PLATE_INK, PLATE_PAPER
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario
from game.views.export.html import render_page
from game.views.menus.library import cautions

_WEB = ASSETS / "web"
_DOCUMENTS = re.compile(r"(licen[cs]e|copying|credits)(\.(txt|md))?", re.I)


class Look(Struct, frozen=True):
    """What the page takes from the window, so that the two look alike."""

    palettes: Mapping[str, Mapping[str, str]]
    things: Mapping[str, str]  # the SVG of each kind
    dice: Mapping[int, tuple[str, str]]  # the paths of each die's outline and edges
    draw_squares: DrawSquares


class Site(Struct, frozen=True):
    files: dict[str, bytes]
    warnings: list[Problem]


def storage_key(first: Scenario) -> str:
    """Return the name under which a browser keeps the saves.

    It is not made from the site's address, since itch.io gives each upload a new one.
    """
    return hashlib.sha256(f"{key_of(first.id)}\n{key_of(first.author)}".encode()).hexdigest()[:16]


def build_site(
    stories: list[Scenario], look: Look, key: str, copy_runtime: bool, tell: Callable[[str], object]
) -> Site:
    """Raises ContentError, or OSError."""
    files: dict[str, bytes] = {}

    def add(kind: str, content: bytes) -> dict[str, object]:
        address = f"longodds/{kind}-{hashlib.sha256(content).hexdigest()[:12]}.bin"
        files[address] = content
        return {"address": address, "size": len(content)}

    media, first = Media(look.draw_squares), stories[0]
    bundles, index = _bundle(stories, media)
    config: dict[str, object] = {"storage": f"longodds-{key}"}
    downloads = {"stories": add("stories", engine_files.packed(engine_files.zipped(bundles)))}
    folder = runtime.fetch_runtime(tell) if copy_runtime else None
    if folder:
        downloads |= {
            kind: add(kind, content) for kind, content in engine_files.compiled_runtime(folder, tell).items()
        }
        config["lock"] = engine_files.lock_file(folder)
    else:
        downloads["engine"] = add("engine", engine_files.packed(engine_files.engine_source()))
        config |= {"cdn": runtime.CDN, "libraries": [one.name for one in runtime.LIBRARIES]}
    config |= {"downloads": downloads, "art": add("art", engine_files.packed(_art(look)))["address"]}
    page = {file.name: file.read_bytes() for file in sorted(_WEB.iterdir()) if file.suffix in (".js", ".css")}
    page_folder = f"longodds/page-{hashlib.sha256(b''.join(page.values())).hexdigest()[:12]}"
    files |= {f"{page_folder}/{name}": content for name, content in page.items()}
    fonts = (file for file in sorted((ASSETS / "fonts").iterdir()) if file.suffix in (".ttf", ".woff2"))
    files |= {f"longodds/fonts/{file.name}": file.read_bytes() for file in fonts} | media.files
    shared = {"title": index.title, "page": page_folder, "palettes": look.palettes}
    files["credits.html"] = render_page(
        "web/credits.html",
        **shared,
        stories=stories,
        notices=_notices(stories, folder),
        pyodide=runtime.PYODIDE if folder else "",
    ).encode()
    files["index.html"] = render_page(
        "web/index.html",
        **shared,
        story=first,
        parts=[story.title for story in stories] if len(stories) > 1 else [],
        cautions=cautions(
            any(one.style == "deadly" for one in stories),
            " ".join(dict.fromkeys(filter(None, (one.content for one in stories)))),
        ),
        cover=media.addresses.get(index.cover, ""),
        emblem=_icon_path(first.emblem or "open-book"),
        tints={name: _tint(palette) for name, palette in look.palettes.items()},
        things=look.things,
        config=config,
    ).encode()
    return Site(files, media.warnings)


def _bundle(stories: list[Scenario], media: Media) -> tuple[dict[str, bytes], WebIndex]:
    bundles, covers, names = {"game-data": bundle_game_data()}, [], set[str]()
    for number, story in enumerate(stories):
        bundles[f"{number}.bundle"] = content = bundle_scenario(story)
        name = decode_bundle(content, story.path).name
        if names & (own := {f"id {key_of(story.id)}", f"name {key_of(name)}"}):
            raise ContentError(
                Problem(story.path, 0, "export", "Another of the stories has the same name or Id.")
            )
        names |= own
        prefix = f"{name}/" if Path(story.path).is_dir() else ""
        media.add_story(story, prefix)
        covers.append(story.cover and (story.cover if is_stock(story.cover) else prefix + story.cover))
    first = stories[0]
    is_series = (
        len(stories) > 1 and first.series != first.id and len({key_of(one.series) for one in stories}) == 1
    )
    index = WebIndex(
        first.series if is_series else first.title,
        [story.id for story in stories],
        all(story.heroless for story in stories),
        covers[0],
        media.addresses,
        media.maps,
    )
    return bundles | {"index.json": msgspec.json.encode(index)}, index


def _icon_path(name: str) -> str:
    return "".join(shape.get("d", "") for shape in ElementTree.parse(ASSETS / "icons" / f"{name}.svg").iter())


def _art(look: Look) -> bytes:
    return json.dumps(
        {"icons": {name: _icon_path(name) for name in icon_names()}, "dice": dict(look.dice)}
    ).encode()


def _tint(palette: Mapping[str, str]) -> list[tuple[float, float]]:
    """Return the slope and the intercept that take each channel of a plate to the theme's ink and paper."""
    ink, paper = (bytes.fromhex(palette[name][1:]) for name in ("plate_ink", "paper"))
    slopes = [(paper[n] - ink[n]) / (PLATE_PAPER[n] - PLATE_INK[n]) for n in range(3)]
    return [
        (round(slope, 4), round((ink[n] - PLATE_INK[n] * slope) / 255, 4)) for n, slope in enumerate(slopes)
    ]


def _notices(stories: list[Scenario], runtime_folder: Path | None) -> list[tuple[str, str]]:
    """Return the title and the text of each licence that must go with the site."""
    notices = []
    for story in stories:
        files = sorted(Path(story.path).iterdir()) if Path(story.path).is_dir() else []
        own = (
            file
            for file in files
            if _DOCUMENTS.fullmatch(file.name) and file.is_file() and not file.is_symlink()
        )
        notices += [(f"{story.title}: {file.name}", read_text(file, MEGABYTE, [])) for file in own]
    shipped = [
        ("Long Odds", _WEB / "licences" / "long-odds.txt"),
        ("Fonts, icons and art", ASSETS / "CREDITS.md"),
    ]
    shipped += [
        (file.stem.removesuffix("-OFL"), file) for file in sorted((ASSETS / "fonts").glob("*-OFL.txt"))
    ]
    if runtime_folder:
        shipped += [(name, _WEB / "licences" / f"{name.casefold()}.txt") for name in ("Pyodide", "Python")]
    notices += [(title, file.read_text(encoding="utf-8")) for title, file in shipped]
    for wheel in runtime.wheels_in(runtime_folder) if runtime_folder else ():
        with ZipFile(wheel) as archive:
            names = (name for name in archive.namelist() if re.search(r"\.dist-info/.*LICENSE", name))
            notices += [(" ".join(wheel.name.split("-")[:2]), archive.read(name).decode()) for name in names]
    return notices
