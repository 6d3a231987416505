"""What a web export tells the engine in the page about the rest of the site."""

from msgspec import Struct


class WebIndex(Struct, frozen=True):
    """A file's name starts from the folder of scenarios, or else with the mark of the game's own files."""

    title: str
    ids: list[str]  # of the stories
    heroless: bool  # none of them has a hero
    cover: str  # the name of a picture, or ""
    media: dict[str, str]  # each file's address in the site
    maps: dict[str, list[tuple[str, tuple[int, int, int, int]]]]  # each map's pictures, and their squares
