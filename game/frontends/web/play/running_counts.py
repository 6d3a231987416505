"""Shows what a story keeps in view: its counts and chances above the page, and what goes into each chance."""

from collections.abc import Callable, Sequence
from functools import partial

from game.frontends.shared.page_parts import has_odds, meter_share
from game.frontends.web.app import App
from game.frontends.web.blocks import Act, Block, Button, Group, Meter, Text
from game.frontends.web.menu_blocks import section
from game.frontends.web.play.story_blocks import explain
from game.frontends.web.screens.dialogs import Dialog
from game.views.narration.words import capital
from game.views.tracking import ShownView


def running_head(app: App, shown: Callable[[], Sequence[ShownView]]) -> list[Block]:
    """`shown` is asked again for a chance's dialog, since its forecast may finish while that is open."""

    def account(label: str) -> list[Block]:
        one = next(one for one in shown() if one.label == label)
        parts = (Text(f"{capital(part)}.") for part in one.detail.split("; ") if part)
        return [Text(capital(one.text), "verdict"), *parts]

    def itemise(one: ShownView) -> None:
        if one.roll:
            explain(app, one.roll)
        else:
            app.push(Dialog(one.label, partial(account, one.label)))

    counts: list[Block] = []
    for one in shown():
        if has_odds(one):
            act = Act(f"chance {one.label}", partial(itemise, one))
            counts.append(Button(one.label, act, note=one.text, style="estimated" if one.forecast else ""))
        elif not one.is_chance:
            counts.append(Meter(one.label, one.text, meter_share(one)))
    return section("", counts, "counts")


def chance_panels(shown: Sequence[ShownView], style: str) -> list[Block]:
    return [
        Group(f"panel chance {style}", [Text(one.label, aside=one.text), Text(capital(one.detail), "quiet")])
        for one in shown
        if has_odds(one) and one.detail
    ]
