"""Turns passages, rolls and options into blocks."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

from game.frontends.web.app import App
from game.frontends.web.blocks import (
    Act,
    Block,
    Button,
    Chart,
    ChartBar,
    Dice,
    Die,
    Group,
    Heading,
    Picture,
    Text,
)
from game.frontends.web.menu_blocks import section
from game.frontends.web.screens.dialogs import Dialog
from game.session.session import Session
from game.views.beats import Beat
from game.views.narration import passages
from game.views.narration.roll_explanations import Explanation
from game.views.narration.words import capital, percent
from game.views.options import OptionView


def page_blocks(
    app: App,
    session: Session,
    told: Sequence[Beat],
    pictures: str,
    faces: Mapping[str, Path | None] | None = None,
) -> list[Block]:
    """`pictures` is their style, and `faces` has those of the speakers."""
    blocks: list[Block] = []
    for number, beat in enumerate(told):
        match beat.passage:
            case passages.Heading(text):
                blocks.append(Heading(text))
            case passages.Prose(spans):
                blocks.append(Text(spans, "prose"))
            case passages.Divider():
                blocks.append(Text("", "divider"))
            case passages.Illustration(file, description) if path := session.path_of(file):
                blocks.append(Picture(path, description, pictures))
            case passages.Introduction(name, about, face):
                blocks.append(Text(capital(name), "person", face=session.path_of(face), detail=about))
            case passages.Chosen(label):
                blocks.append(Text(label, "chosen"))
            case passages.Jotting(text):
                blocks.append(Text(text, "notice strong", "quill-ink"))
            case passages.Notice(text, icon, tone, speaker):
                blocks.append(Text(text, f"notice {tone}", icon, faces.get(speaker) if faces else None))
            case passages.Rolled() as rolled:
                account = beat.roll and (beat.roll.without_odds() if session.hide_odds else beat.roll)
                more = Act(f"roll {number}", partial(explain, app, account)) if account else None
                blocks.append(_roll(rolled, more))
    return blocks


def _roll(rolled: passages.Rolled, more: Act | None) -> Group:
    styles = ("", "theirs") if rolled.mine else ("theirs", "")
    throws = [
        Dice(_dice(side, style)) for side, style in zip(rolled.sides, styles, strict=True) if side.faces
    ]
    tone = "" if rolled.in_fight else "good" if rolled.success else "bad"
    words = Text(
        rolled.verdict, f"outcome {tone}", "laurels" * rolled.automatic, detail=capital(rolled.beside_dice)
    )
    why = [Button("Explain this roll", more, style="more")] if more else []
    pooled = any(side.counted is not None for side in rolled.sides)
    return Group("roll pools" if pooled else "roll", [Group("throws", throws), words, *why])


def _dice(throw: passages.ThrownDice, style: str) -> list[Die]:
    if throw.counted is None:
        return [Die(size, str(face), style) for size, face in zip(throw.sizes, throw.faces, strict=True)]
    looks = dict.fromkeys(throw.counted, "counted")
    for by, lost in throw.cancelled:
        looks |= {lost: "lost", by: "cancels"}
    places = [*looks, *(place for place in range(len(throw.faces)) if place not in looks)]
    return [Die(6, str(throw.faces[place]), f"{style} {looks.get(place, 'idle')}") for place in places]


def explain(app: App, roll: Explanation) -> None:
    app.push(Dialog(roll.title, partial(_explanation, roll)))


def _explanation(roll: Explanation) -> list[Block]:
    blocks: list[Block] = []
    for column in roll.columns:
        lines = [Text(line.name, aside=line.note) for line in column.lines]
        blocks += section(
            column.title, [*lines, *([Text(column.result, "gold")] if column.result else [])], "facts"
        )
    blocks += (Text(note, "quiet") for note in roll.notes)
    if chart := roll.chart:
        tallest = max(bar.count for bar in chart.bars) or 1
        every = len(chart.bars) // 13 + 1
        bars = [
            ChartBar(
                str(bar.value) * (n % every == 0),
                bar.count / tallest,
                "good " * bar.good + "fell" * (bar.value == chart.fell),
            )
            for n, bar in enumerate(chart.bars)
        ]
        spread = ", ".join(f"{bar.value}: {percent(Fraction(bar.count, chart.throws))}" for bar in chart.bars)
        key = "Solid bars are good for whoever rolls." + " The arrow is this roll." * (chart.fell is not None)
        blocks += [Heading(chart.measure, 3), Chart(f"{chart.measure}. {spread}", bars), Text(key, "quiet")]
    return blocks


def option_button(option: OptionView, act: Act, hotkey: str = "", more: Act | None = None) -> Button:
    note, share = "", None
    if option.chance is not None:
        note, share = percent(option.chance), float(option.chance)
    elif option.forecast:
        note = option.forecast.note or "…"
    act_if_open = act if option.enabled else None
    style = "estimated" if option.forecast and share is None else ""
    return Button(
        option.label, act_if_open, option.icon, option.detail, note, None, share, hotkey, None, style, more
    )


def option_buttons(app: App, session: Session, pick: Callable[[int], object]) -> list[Block]:
    view = session.view()

    def tell_more(index: int) -> None:
        if roll := session.explain_option(index):
            explain(app, roll)
        else:
            app.push(Dialog("Before you choose", partial(_about_option, session, index)))

    # The first option is the one that a hurried reader takes, so it must not be to accept a felling blow.
    order = list(enumerate(view.options))[:: -1 if view.felling_blow else 1]
    return [
        option_button(
            option,
            Act(f"option {index}", partial(pick, index)),
            str(place) if place < 10 else "",
            Act(f"about {index}", partial(tell_more, index))
            if option.has_roll or option.leads_to_fight
            else None,
        )
        for place, (index, option) in enumerate(order, 1)
    ]


def _about_option(session: Session, index: int) -> list[Block]:
    option = session.view().options[index]
    forecast = capital(option.forecast.sentence) if option.forecast else ""
    lines = (f"{line.rstrip('.')}." for line in (option.detail, option.more, forecast) if line)
    return [Text(option.label, "prose"), *map(Text, lines)]
