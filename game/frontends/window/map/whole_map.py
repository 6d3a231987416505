"""Draws a whole map, or some of its squares at any scale. No display is needed."""

import pygame

from game.frontends.window.map.tile_painter import painter_of
from game.frontends.window.map.tile_sprites import blank, shrink
from game.story.maps import Picture

_BLOCK = 1024  # A block of this many pixels a side is drawn and scaled at a time.
_PIXEL_ART = 32  # Tiles up to this size keep their sharp edges when they are enlarged.


def draw_whole(picture: Picture) -> pygame.Surface:
    """Draw the map at its own size, `picture.size`."""
    return painter_of(picture).paint(pygame.Rect((0, 0), picture.size))


def draw_squares(picture: Picture, squares: pygame.Rect, side: int) -> pygame.Surface:
    """Draw some squares with `side` pixels to a square.

    Neighbouring rectangles join without a seam, and whatever is off the map is transparent.
    """
    shown = squares.clip((0, 0), picture.squares)
    step = max(_BLOCK // max(*picture.tile_size, side), 1)
    if shown and shown == squares and max(squares.size) <= step:
        return _scaled(picture, squares, side)
    surface = blank((squares.width * side, squares.height * side))
    for top in range(shown.top, shown.bottom, step):
        for left in range(shown.left, shown.right, step):
            block = shown.clip(left, top, step, step)
            surface.blit(_scaled(picture, block, side), ((left - squares.x) * side, (top - squares.y) * side))
    return surface


def _scaled(picture: Picture, block: pygame.Rect, side: int) -> pygame.Surface:
    """Draw a block. Its layers are combined before scaling, so there is no seam between tiles."""
    width, height = picture.tile_size
    view = pygame.Rect(block.x * width, block.y * height, block.width * width, block.height * height)
    size = block.width * side, block.height * side
    if min(width, height) > _PIXEL_ART and side > max(width, height):
        return pygame.transform.smoothscale(_with_extra_edge(picture, view), size)
    drawn = painter_of(picture).paint(view)
    if side > min(width, height):
        # It is enlarged by a whole factor, and then smoothly reduced.
        drawn = pygame.transform.scale(
            drawn, (view.width * -(-side // width), view.height * -(-side // height))
        )
    return drawn if drawn.size == size else shrink(drawn, size)


def _with_extra_edge(picture: Picture, view: pygame.Rect) -> pygame.Surface:
    """Draw the view with one more pixel at the right and at the bottom.

    When smoothscale enlarges, it blends towards the last pixel, so that must be the first of the next block.
    """
    wanted = pygame.Rect(view.topleft, (view.width + 1, view.height + 1))
    drawn = painter_of(picture).paint(wanted.clip((0, 0), picture.size))
    if drawn.size == wanted.size:
        return drawn
    extended = blank(wanted.size)
    extended.blit(drawn)
    if drawn.width < wanted.width:
        extended.blit(drawn, (view.width, 0), (view.width - 1, 0, 1, drawn.height))
    if drawn.height < wanted.height:
        extended.blit(extended.subsurface(0, view.height - 1, wanted.width, 1).copy(), (0, view.height))
    return extended
