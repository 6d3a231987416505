"""Builds the graph of the scenes. In a playtest's report, it is coloured by how many games reached each."""

from math import ceil
from unicodedata import east_asian_width

from msgspec import Struct

from game.author.playtest.report_layout import Layout, Links, lay_out
from game.author.playtest.report_text import place
from game.author.playtest.summary import Results, counted, percent
from game.story.links import linked, links
from game.story.scenario import Scenario
from game.story.steps import Call, End, Explore, Goto, StartFight

MAX_DRAWN = 600  # With more scenes than this, the links would be unreadable.
MAX_DRAWN_ALONE = 5000  # `longodds graph` has nothing else to show, so it draws more.
_WIDTH, _MARGIN, _BOX_HEIGHT, _ROW, _BETWEEN = 1120, 10, 28, 40, 18
_LETTER = 7.0  # This is a generous width for one letter.
_MAX_HIGHLIGHTED = 40  # At most this many links of one scene are highlighted.
SHADES = (
    (0.75, "75% of games or more"),
    (0.4, "40–75%"),
    (0.15, "15–40%"),
    (0.03, "3–15%"),
    (1e-12, "under 3%, or only when steered"),
    (0.0, "never"),
)
_FIRST, _ENDING, _LINKED, _RARE, _UNLINKED = 0, 1, 3, 4, 5  # These are shades too.
KINDS = (
    (_FIRST, "the start"),
    (_ENDING, "◆ has an ending"),
    (_LINKED, "other scenes"),
    (_UNLINKED, "no way leads here"),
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


class Shading(Struct, frozen=True):
    scenario: Scenario
    links: Links  # A link whose count is 0 is drawn as never taken.
    looks: dict[str, tuple[int, str]]  # Each scene has a shade and a tooltip.


def graph(shading: Shading) -> Graph:
    return _Drawing(shading).draw()


def mosaic(shading: Shading) -> Mosaic:
    # This gives the mosaic roughly the shape of a screen.
    columns = max(50, ceil((len(shading.looks) * 2.5) ** 0.5 / 10) * 10)
    return Mosaic(columns, ceil(len(shading.looks) / columns), list(shading.looks.values()))


def by_games(results: Results) -> Shading:
    totals, scenario = results.totals, results.playtest.scenario
    counts, looks = dict[str, dict[str, int]](), {}
    for key, scene in scenario.scenes.items():
        ways = counts[key] = {}
        for at, step in enumerate(scene.steps):
            if isinstance(step, Goto | Call):
                ways[step.scene] = max(
                    totals.ran[key, at], totals.has_run((key, at)), ways.get(step.scene, 0)
                )
            elif isinstance(step, Explore):
                for onward in (destination.scene for destination in step.places):
                    way = key, onward
                    ways[onward] = max(totals.walked[way], way in totals.steered.walked, ways.get(onward, 0))
        ways.pop(key, None)
        games = totals.ran[key, 0]
        share = games / results.playtest.runs
        shade = next(number for number, (least, _) in enumerate(SHADES) if share >= least)
        reached = f"{counted(games, 'game')}, {percent(share)}"
        if not games and totals.has_run((key, 0)):
            shade, reached = _RARE, "Only when steered"
        looks[key] = shade, f"{scene.name}\n{reached}\n{place(scene.file, scene.line)}"
    return Shading(scenario, counts, looks)


def by_links(scenario: Scenario) -> Shading:
    reached, counts, looks = linked(scenario), dict[str, dict[str, int]](), {}
    for key, scene in scenario.scenes.items():
        counts[key] = {onward: int(key in reached) for onward in links(scene) if onward != key}
        shade = _ENDING if End in map(type, scene.steps) else _LINKED
        shade = _FIRST if key == scenario.start else shade if key in reached else _UNLINKED
        looks[key] = shade, f"{scene.name}\n{place(scene.file, scene.line)}"
    return Shading(scenario, counts, looks)


def _fitted(name: str, width: float) -> str:
    used = 0.0
    for end, letter in enumerate(name):
        used += _LETTER * (2 if east_asian_width(letter) in "WF" else 1.3 if letter.isupper() else 0.93)
        if used > width:
            return f"{name[: max(1, end - 1)].rstrip()}…"
    return name


class _Drawing:
    def __init__(self, shading: Shading) -> None:
        self.scenario, self.links, self.looks = shading.scenario, shading.links, shading.looks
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
            tip=self.looks[key][1],
            shade=self.looks[key][0],
            x=round(x),
            y=y,
            left=round(x - wide / 2),
            width=round(wide),
            height=_BOX_HEIGHT,
            ways_in=ways_in,
            ways_out=ways_out,
        )
