"""What is kept from one frame to the next never shows: each frame is as if drawn from nothing."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.author.hot_reload.watch import Watch
from game.content.assets import ASSETS
from game.content.hero_files import ready_made
from game.frontends.window.hot_reload import HotReload
from game.frontends.window.map import chunk_cache, highlights
from game.frontends.window.render import draw_cache, paper, svg_shapes, text_layout, text_wrapping
from game.frontends.window.render.dirty_rects import DirtyRectPainter, Stroke
from game.frontends.window.widgets import lists
from game.grid.fog_of_war import SIGHT, seen_along
from game.grid.grid import WALL, Grid
from game.grid.line_of_sight import sees
from game.session.setup import Setup
from tests.support.tour import STORY, furnish
from tests.support.window import Hands, opened
from tools.sketch_map import sketch_to_tmx

SIZE = (700, 440)


def afresh(app):
    """On a surface of its own, with no still, and stroke by stroke."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(draw_cache, "_cache", type(draw_cache._cache)())
        canvas = app.compose()
    surface = canvas.surface.copy()
    surface.fill("magenta")
    for stroke in canvas.strokes:
        surface.set_clip(stroke.clip)
        if isinstance(stroke.paint, pygame.Surface):
            surface.blit(stroke.paint, (stroke.x, stroke.y))
        elif stroke.paint:
            surface.fill(stroke.paint, stroke.clip, stroke.blend)
    return surface, canvas.written


def same(one, other):
    return pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other).count() == one.width * one.height


class Watchful(Hands):
    """Checks every frame."""

    def __init__(self, app):
        app.display.window.size = SIZE
        frame = app.frame

        def checked(*given):
            frame(*given)
            self.check()

        self.app, app.frame = app, checked
        self.wait()

    def check(self):
        written = self.app.last_drawn.written
        surface, fresh = afresh(self.app)
        assert written == fresh
        assert same(surface, self.app.display.surface)

    def press(self, *wanted):
        """By an event, since `redraw` would hide a backdrop that is kept too long."""
        for each in wanted:
            while each != "Read on" and self.labels == ["Read on"]:
                self.press("Read on")
            if (target := self.find(each)).focusable:
                self.app.screen.controls.go_to(target.key)
                self.key(pygame.K_RETURN)
            elif target.hotkey:
                self.key(pygame.key.key_code(target.hotkey))
            else:
                self.click(target.visible)

    def linger(self, frames):
        for _ in range(frames):
            self.app.frame(0.05)


def forget_every_picture():
    for module in (text_layout, highlights, chunk_cache, paper, svg_shapes, text_wrapping, lists):
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()


def test_after_resizing_and_each_setting():
    with opened(Watchful, story=furnish()) as you:
        changes = {"theme": "light", "text_size": 150, "typeface": "Atkinson Hyperlegible", "hide_odds": True}
        for screen in ("Rulebook", "Settings", None):
            before = you.app.settings
            for name, value in changes.items():
                you.app.change_settings(replace(you.app.settings, **{name: value}))
                you.key(pygame.K_DOWN)
            you.app.change_settings(before)
            for size in ((500, 500), SIZE, SIZE):
                you.app.display.window.size = size
                you.app.display.surface.fill("magenta")  # a window that has lost its picture
                you.send(pygame.WINDOWRESIZED)
            if screen:
                you.app.back_to(you.app.screens[2])
                you.app.redraw()
                you.wait()
                you.press("Menu", screen)
        forget_every_picture()
        you.check()


def test_after_rolling_scrolling_and_rewinding():
    with opened(Watchful, story=furnish()) as you:
        you.key(pygame.K_1, wait=False)
        you.linger(12)
        for key in (*[pygame.K_DOWN] * 7, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_x, pygame.K_ESCAPE):
            you.key(key)
        you.press("Rewind", "Read the log", "Read on", "Rewind", "Sheet", "Back", "Journal")


def test_walking_and_fighting_under_a_camera():
    folder, luck = furnish(), Random(1)
    rows = [luck.choices(".,o#", (86, 4, 4, 6), k=40) for _ in range(30)]
    rows[15][10:30], rows[2][2] = "@................!!!", "A"
    picture = "\n".join(map("".join, rows))
    sketch = f'map = """\n{picture}\n"""\n[legend]\nA = {{ place = "The chandler", scene = "Quay" }}'
    for name in ("town", "yard"):
        (folder / f"{name}.tmx").write_text(sketch_to_tmx(sketch), encoding="utf-8")
    with opened(Watchful, story=folder) as you:
        you.press("Walk the town")
        for _ in range(5):
            you.key(pygame.K_RIGHT, wait=False)
            you.linger(2)
        you.press("Rewind", "The chandler", "Start a brawl")
        for _ in range(3):
            you.key(pygame.K_1, wait=False)
            you.linger(15)
            you.wait()
        for key in (pygame.K_DOWN, pygame.K_m, pygame.K_RIGHT, pygame.K_UP, pygame.K_ESCAPE, pygame.K_z):
            you.key(key)
        forget_every_picture()
        you.check()


def test_under_an_overlay_that_changes_what_it_lies_on():
    with opened(Watchful) as you:
        you.press("The open table", ready_made()[0].name, "What happens keys", "Q", "Space", "Erase", "Done")
        you.press("Notes", "Add a clock")
        you.find("Name").field.set("The tide")
        you.press("Add it", "card The tide +1", "card The tide +1", "Close")


def test_after_a_watched_story_and_its_map_are_reloaded():
    folder = furnish()
    with opened(Watchful) as you:
        (desk := HotReload(you.app, Watch(folder, ready_made()[0], Setup(seed=1)))).start()
        you.app.poll = None
        you.wait()
        you.press("Walk the town")
        before = you.app.display.surface.subsurface(400, 60, 250, 200).copy()
        (tiles,) = (ASSETS / "tiles").glob("*.png")
        pygame.image.save(pygame.transform.invert(pygame.image.load(tiles)), folder / tiles.name)
        (folder / "quay.story").write_text(STORY.replace("the goat.", "the ram."), encoding="utf-8")
        desk.poll()
        desk.poll()
        you.wait()
        assert not same(before, you.app.display.surface.subsurface(400, 60, 250, 200))
        forget_every_picture()
        you.check()


def test_strokes_that_only_change_places_are_painted_again():
    easel, surface = DirtyRectPainter(), pygame.Surface((4, 4))
    night, red, blue = (Stroke(colour, (0, 0, 4, 4)) for colour in ("black", "red", "blue"))
    easel.paint(surface, [night, red, blue])
    easel.paint(surface, [night, blue, red])
    assert surface.get_at((1, 1)) == pygame.Color("red")


def test_a_tall_panel_in_bands_is_the_whole_shape():
    with opened():
        for height in range(40, 200, 7):
            shape = (90, height), "#232028", "#deb463", "dark", 9.6, 2
            banded, whole = pygame.Surface((90, height)), pygame.Surface((90, height))
            banded.fblits([(band, (0, top)) for band, top in svg_shapes.panel(*shape)])
            whole.blit(svg_shapes.rounded(*shape).convert_alpha())
            assert same(banded, whole)


@pytest.mark.parametrize("walls", [0, 5, 30])
def test_exploring_sees_what_a_fighter_would_and_the_walls_beside_it(walls):
    luck = Random(walls)
    grid = Grid(tuple("".join(luck.choices(".#o", (90, walls, 5), k=24)) for _ in range(20)))
    squares = [(x, y) for x in range(24) for y in range(20)]
    for x, y in luck.sample([each for each in squares if grid.walkable(each)], 12):
        near = [at for at in squares if (at[0] - x) ** 2 + (at[1] - y) ** 2 <= SIGHT * (SIGHT + 1)]
        seen = {at for at in near if grid.terrain(at) != WALL and sees(grid, (x, y), at)}
        beside = {(at[0] + dx, at[1] + dy) for at in seen for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        seen |= {at for at in beside.intersection(squares) if grid.terrain(at) == WALL}
        rows = tuple(sum(1 << across for across, down in seen if down == row) for row in range(20))
        assert seen_along(grid, (0,) * 20, [(x, y)]) == rows
