"""Builds the report's graph of the scenes, coloured by how many games reached each."""

from math import ceil
from unicodedata import east_asian_width

from msgspec import Struct

from game.author.playtest.report_layout import Layout, Links, lay_out
from game.author.playtest.report_text import place
from game.author.playtest.summary import Results, counted, percent
from game.story.steps import Call, End, Explore, Goto, StartFight

MAX_DRAWN = 600  # With more scenes than this, the links would be unreadable.
_WIDTH, _MARGIN, _BOX_HEIGHT, _ROW, _BETWEEN = 1120, 10, 28, 40, 18
_LETTER = 6.7  # This is a generous width for one letter.
_MAX_HIGHLIGHTED = 40  # At most this many links of one scene are highlighted.
SHADES = (
    (0.75, "75% of games or more"),
    (0.4, "40–75%"),
    (0.15, "15–40%"),
    (0.03, "3–15%"),
    (1e-12, "under 3%"),
    (0.0, "never"),
)
_Point = tuple[float, float]
_Link = tuple[str, bool]  # A link is its curve, and whether any game took it.


class SceneBox(Struct, frozen=True):
    label: str
    tip: str
    shade: int
    x: int  # x and y are the centre of the box.
    y: float
    left: int
    width: int
    height: int
    ways_in: str
    ways_out: str


class Graph(Struct, frozen=True):
    width: int
    height: int
    bands: list[tuple[int, int]]  # These are the top and height of every second tier.
    main: list[_Link]
    lesser: list[_Link]
    haze: float  # This is the opacity of the lesser links.
    boxes: list[SceneBox]


class Mosaic(Struct, frozen=True):
    columns: int
    rows: int
    squares: list[tuple[int, str]]  # Each square has a shade and a tooltip.


def graph(results: Results) -> Graph:
    return _Drawing(results).draw()


def mosaic(results: Results) -> Mosaic:
    keys = results.playtest.scenario.scenes
    # This gives the mosaic roughly the shape of a screen.
    columns = max(50, ceil((len(keys) * 2.5) ** 0.5 / 10) * 10)
    squares = [(_shade(results, key), _tip(results, key)) for key in keys]
    return Mosaic(columns, ceil(len(keys) / columns), squares)


def _shade(results: Results, key: str) -> int:
    share = results.totals.ran[key, 0] / results.playtest.runs
    return next(number for number, (least, _) in enumerate(SHADES) if share >= least)


def _tip(results: Results, key: str) -> str:
    scene, games = results.playtest.scenario.scenes[key], results.totals.ran[key, 0]
    reached = f"{counted(games, 'game')}, {percent(games / results.playtest.runs)}"
    return f"{scene.name}\n{reached}\n{place(scene.file, scene.line)}"


def _link_counts(results: Results) -> Links:
    totals, found = results.totals, dict[str, dict[str, int]]()
    for key, scene in results.playtest.scenario.scenes.items():
        ways = found[key] = {}
        for at, step in enumerate(scene.steps):
            if isinstance(step, Goto | Call):
                ways[step.scene] = max(totals.ran[key, at], ways.get(step.scene, 0))
            elif isinstance(step, Explore):
                for onward in (destination.scene for destination in step.places):
                    ways[onward] = max(totals.walked[key, onward], ways.get(onward, 0))
        ways.pop(key, None)
    return found


def _fitted(name: str, width: float) -> str:
    used = 0.0
    for end, letter in enumerate(name):
        used += _LETTER * (2 if east_asian_width(letter) in "WF" else 1.3 if letter.isupper() else 0.93)
        if used > width:
            return f"{name[: max(1, end - 1)].rstrip()}…"
    return name


class _Drawing:
    def __init__(self, results: Results) -> None:
        self.results, self.scenario = results, results.playtest.scenario
        self.links = _link_counts(results)
        self.sources: dict[str, list[str]] = {key: [] for key in self.links}
        for key, ways in self.links.items():
            for onward in ways:
                self.sources[onward].append(key)
        lengths = sorted(len(scene.name) for scene in self.scenario.scenes.values())
        usual = lengths[len(lengths) * 9 // 10]
        columns = max(6, min(14, int(_WIDTH / (usual * _LETTER + 50))))
        self.pitch = (_WIDTH - 2 * _MARGIN) / columns
        self.layout: Layout = lay_out(self.links, self.scenario.start, columns)
        self.at: dict[str, _Point] = {}
        self.tier: dict[str, int] = {}

    def draw(self) -> Graph:
        bands, top = [], 0
        for number, rows in enumerate(self.layout.tiers):
            high = len(rows) * _ROW + _BETWEEN
            if number % 2:
                bands.append((top, high))
            for row, keys in enumerate(rows):
                y = top + _BETWEEN / 2 + (row + 0.5) * _ROW
                self.at |= {key: (_WIDTH / 2 + self.layout.across[key] * self.pitch, y) for key in keys}
                self.tier |= dict.fromkeys(keys, number)
            top += high
        ways = [
            (key, onward, games) for key, outgoing in self.links.items() for onward, games in outgoing.items()
        ]
        lesser = [way for way in ways if self.layout.parents.get(way[1]) != way[0]]
        # The more links there are, the fainter each is, so that they never hide the scenes.
        haze = max(0.07, min(0.6, 30 / (len(lesser) + 1)))
        main = [self._link(above, key, self.links[above][key]) for key, above in self.layout.parents.items()]
        faint = [self._link(*way) for way in lesser]
        return Graph(_WIDTH, top, bands, main, faint, haze, list(map(self._box, self.at)))

    def _link(self, source: str, target: str, games: int) -> _Link:
        return self._curve(source, target), games > 0

    def _curve(self, source: str, target: str) -> str:
        (x, y), (to_x, to_y) = self.at[source], self.at[target]
        bow = 0.0
        if y == to_y:
            y = to_y = y + _BOX_HEIGHT / 2
            pull, to_pull = 18.0, 18.0
        else:
            way = 1 if to_y > y else -1
            # A link back is moved aside, so that it does not hide the link forward.
            aside = 0 if way > 0 else self.pitch / 4
            x, y, to_x, to_y = (
                x + aside,
                y + way * _BOX_HEIGHT / 2,
                to_x + aside,
                to_y - way * _BOX_HEIGHT / 2,
            )
            pull = (to_y - y) / 2
            to_pull = -pull
            # A long, straight link would pass behind the scenes between, and seem to join them.
            if abs(self.tier[target] - self.tier[source]) > 1 and abs(to_x - x) < self.pitch / 2:
                bow, pull, to_pull = self.pitch * 0.75 * way, pull / 3, to_pull / 3
        bends = f"{x + bow:.0f} {y + pull:.0f} {to_x + bow:.0f} {to_y + to_pull:.0f}"
        return f"M{x:.0f} {y:.0f}C{bends} {to_x:.0f} {to_y:.0f}"

    def _ring(self, key: str) -> str:
        (x, y), wide = self.at[key], round(self.pitch - 4)
        return f"M{x - wide / 2:.0f} {y - _BOX_HEIGHT / 2 - 3:.0f}h{wide}v{_BOX_HEIGHT + 6}h{-wide}z"

    def _box(self, key: str) -> SceneBox:
        scene, (x, y), wide = self.scenario.scenes[key], self.at[key], self.pitch - 10
        kinds = {type(step) for step in scene.steps}
        marks = "".join(mark for kind, mark in ((End, "◆ "), (StartFight, "† ")) if kind in kinds)
        ways_out = "".join(
            self._curve(key, onward) + self._ring(onward)
            for onward in list(self.links[key])[:_MAX_HIGHLIGHTED]
        )
        ways_in = "".join(
            self._curve(source, key) + self._ring(source) for source in self.sources[key][:_MAX_HIGHLIGHTED]
        )
        return SceneBox(
            label=_fitted(marks + scene.name, wide - 8),
            tip=_tip(self.results, key),
            shade=_shade(self.results, key),
            x=round(x),
            y=y,
            left=round(x - wide / 2),
            width=round(wide),
            height=_BOX_HEIGHT,
            ways_in=ways_in,
            ways_out=ways_out,
        )
