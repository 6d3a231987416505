"""Gives a web export the window's colours and drawings, so that the page looks as the window does."""

from PIL import Image
from pygame import Rect

from game.author.web_export.site import Look
from game.frontends.window.map.whole_map import draw_squares
from game.frontends.window.render import dice, theme, things
from game.platform.pictures import as_image
from game.story.maps import Picture


def window_look() -> Look:
    def draw(picture: Picture, squares: tuple[int, int, int, int], side: int) -> Image.Image:
        return as_image(draw_squares(picture, Rect(squares), side))

    return Look(theme.PALETTES, things.DRAWINGS, dice.SHAPES, draw)
