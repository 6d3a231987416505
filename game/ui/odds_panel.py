"""The panel that explains a roll before it is made."""

from pygame import FRect

from game.engine.hero import HERO
from game.engine.options import Option
from game.narration.captions import Caption
from game.narration.words import estimate, percent
from game.play.forecast import Forecast
from game.rules.plans import Odds, Plan
from game.rules.ruleset import Actor, Rules
from game.rules.skills import ATTRIBUTES, DIFFICULTIES
from game.story.text import Spans, plain
from game.ui import theme
from game.ui.canvas import Canvas

HEIGHT = 150


def split(right: FRect) -> tuple[FRect, FRect]:
    """The paper, and the panel below it."""
    panel = FRect(right.x, right.bottom - HEIGHT, right.width, HEIGHT)
    return FRect(right.topleft, (right.width, right.height - HEIGHT - 14)), panel


def draw_words(
    canvas: Canvas, box: FRect, title: str | Spans, text: str, footer: str = "", share: float = 1
) -> None:
    canvas.panel(box, theme.PANEL)
    inner = box.inflate(-36, -24)
    inner.width *= share
    title = title if isinstance(title, str) else plain(title)
    canvas.paragraph(title, FRect(inner.topleft, (inner.width, 20)), theme.STRONG, theme.TEXT)
    room = FRect(inner.x, inner.y + 23, inner.width, inner.height - (41 if footer else 21))
    style = theme.PLAIN if canvas.height(text, theme.PLAIN, room.width) <= room.height else theme.SMALL
    canvas.paragraph(text, room, style, theme.MUTED)
    canvas.line(footer, (inner.x, inner.bottom - 16), theme.SMALL, theme.GOLD, most=inner.width + 10)


def word_forecast(forecast: Forecast | None, ahead: bool = False) -> str:
    if forecast is None:
        return ""
    if forecast.share is None:
        return "Working out an estimate…"
    return f"Estimate: you win {estimate(forecast.share)}{'' if ahead else ' from here'}"


def draw_option(
    canvas: Canvas, box: FRect, rules: Rules, option: Option, words: Caption, footer: str
) -> None:
    plan = option.plan
    if plan is None:
        draw_words(canvas, box, words.label, f"{words.detail.rstrip('.')}. {words.more}", footer)
        return
    odds = rules.odds(plan)
    text = f"{rules.word_plan(plan, itemised=True)}.\n{_count(plan, odds)} {words.more}"
    draw_words(canvas, box, words.label, text, footer, share=1 if plan.automatic else 0.57)
    if not plan.automatic:
        _draw_spread(
            canvas, FRect(box.x + box.width * 0.6, box.y + 12, box.width * 0.4 - 18, HEIGHT - 22), odds
        )


def _count(plan: Plan, odds: Odds) -> str:
    if plan.automatic:
        return "A specialism that reaches the difficulty by itself cannot fail, and earns no benefit."
    if not odds.successes:
        return "No roll can do it."
    return f"{odds.successes} of {odds.throws} rolls succeed{'s' if odds.successes == 1 else ''}."


def _draw_spread(canvas: Canvas, box: FRect, odds: Odds) -> None:
    canvas.line(odds.measure, box.topright, theme.SMALL, theme.MUTED, align=1)
    step = min(30, box.width / len(odds.spread))
    tallest, floor = max(bar.count for bar in odds.spread), box.bottom - 20
    room = (box.height - 46) * (0.6 if all(bar.count == tallest for bar in odds.spread) else 1)
    labels = [str(bar.value).replace("-", "−") for bar in odds.spread]
    every = int(max(canvas.width(label, theme.SMALL) + 3 for label in labels) // step) + 1
    first_good = next((index for index, bar in enumerate(odds.spread) if bar.good), 0)
    for index, bar in enumerate(odds.spread):
        x, height = box.right - (len(odds.spread) - index) * step, max(3, room * bar.count / tallest)
        # Hollow bars fail, so that the chart reads without its colours.
        fill, edge = (theme.GOLD, None) if bar.good else (theme.RAISED, theme.FADED)
        canvas.panel(FRect(x + step * 0.1, floor - height, step * 0.8, height), fill, edge, radius=2)
        if (index - first_good) % every == 0:
            canvas.line(labels[index], (x + step / 2, floor + 2), theme.SMALL, theme.MUTED, 0.5)


def draw_ladder(canvas: Canvas, box: FRect, rules: Rules, sheet: object, party: object = None) -> None:
    """The hero's chance at each difficulty on the bare dice. With no `party`, they are unhurt."""
    actor = Actor(HERO, "", sheet)
    party = rules.new_party(actor) if party is None else party
    canvas.panel(box, theme.PANEL)
    inner = box.inflate(-36, -24)
    canvas.line("Your chances with no specialism", inner.topleft, theme.STRONG, theme.TEXT)
    step = (inner.width - 50) / len(DIFFICULTIES)
    for column, (name, difficulty) in enumerate(DIFFICULTIES.items(), 1):
        x = inner.x + 50 + column * step
        canvas.line(f"{name.title()} {difficulty}", (x, inner.y + 30), theme.SMALL, theme.MUTED, align=1)
        for row, attribute in enumerate(ATTRIBUTES):
            y = inner.y + 54 + row * 24
            if column == 1:
                canvas.fill(FRect(inner.x, y - 2, inner.width, 1), theme.LINE)
                canvas.line(attribute.title(), (inner.x, y), theme.PLAIN, theme.MUTED)
            plan = rules.plan_check(party, actor, [(attribute,)], difficulty, ())
            chance = rules.odds(plan).chance
            canvas.line(percent(chance), (x, y), theme.PLAIN, theme.TEXT if chance else theme.FADED, align=1)
