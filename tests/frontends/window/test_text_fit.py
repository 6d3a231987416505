"""No text is outside its box, on any screen, at any size."""

from itertools import combinations

import pytest

from game.frontends.window.launch import window
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.screens.menus.title import TitleScreen
from game.frontends.window.widgets.layout import OFF_SCREEN
from game.session.setup import Setup
from tests.support.tour import LABEL, NAME, SIZES, shown, stops

LOOKS = [(size, {"text_size": text}) for size in SIZES for text in (100, 200)] + [
    ((3840, 2160), {"text_size": 80}),
    (SIZES[1], {"text_size": 125, "typeface": "OpenDyslexic"}),
    (SIZES[0], {"text_size": 150, "typeface": "Atkinson Hyperlegible", "hide_odds": True}),
]


@pytest.fixture
def boxes(monkeypatch, drawn):
    """Every panel and sheet of paper, with how much text had been written before it."""
    found = []

    def spy(owner, name):
        draw = getattr(owner, name)

        def spied(canvas, box, *rest, **named):
            found.append((canvas.pixels(box), canvas.clip, len(canvas.written)))
            return draw(canvas, box, *rest, **named)

        monkeypatch.setattr(owner, name, spied)

    spy(Canvas, "panel")
    spy(Canvas, "sheet")
    for name in ("clear", "dim"):
        draw = getattr(Canvas, name)
        monkeypatch.setattr(Canvas, name, lambda *given, draw=draw: (found.clear(), draw(*given)))
    return found


def faults(app, boxes):
    canvas = app.last_drawn
    whole = canvas.surface.get_rect()
    lines = [
        (n, each) for n, each in enumerate(canvas.written) if each.area.x < OFF_SCREEN * canvas.scale / 3
    ]
    for number, line in lines:
        area, seen = line.area.inflate(-2, -2), line.area.inflate(-2, -2).clip(line.clip)
        if line.clip == whole and not whole.contains(area):
            yield f"off the window: {line.text}"
        if seen and seen.width < area.width and line.part != "field" and NAME not in line.text:
            yield f"clipped: {line.text}"
        # Only these two may end in an ellipsis, where they are repeated in a small place.
        if line.cut and not any(each[:4] in line.text for each in (NAME, LABEL)):
            yield f"cut short: {line.text}"
        for box, clip, before in boxes:
            if before <= number and seen.colliderect(box.clip(clip)) and not box.contains(seen):
                yield f"across the edge of a box: {line.text}"
    seen = [(each.text, area) for _, each in lines if (area := each.area.inflate(-2, -2).clip(each.clip))]
    for (one, a), (other, b) in combinations(seen, 2):
        if a.colliderect(b):
            yield f"overlapping: {one} / {other}"


@pytest.mark.slow
def test_no_text_is_outside_its_box(boxes):
    found, met = [], set()
    with window(Setup({"narrator-points": "off"}, seed=1)) as app:
        app.push(TitleScreen(app))
        for screen in stops(app):
            met.add(type(app.screen).__module__.rpartition(".")[2])
            for size, settings in LOOKS:
                with shown(app, size, **settings):
                    found += (f"{screen} {size} {settings}: {each}" for each in faults(app, boxes))
                    if app.last_drawn.cramped and not app.screen.overlay and size == SIZES[0]:
                        app.screen.toggle_enlarged()
                        app.draw()
                        found += (f"{screen}, closer, {settings}: {each}" for each in faults(app, boxes))
                        app.screen.toggle_enlarged()
    assert not found, "\n".join(found)
    assert len(met) >= 24
