"""Turns menus, characters' cards and lists of notes into blocks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from game.content.stock_art import media_path
from game.frontends.web.app import App
from game.frontends.web.blocks import (
    Act,
    Block,
    Button,
    Dice,
    Die,
    Group,
    Heading,
    Page,
    Picture,
    Table,
    Text,
)
from game.story.maps import ASSETS_MARK
from game.views.character import AttributeView, ChanceTable, CharacterCard
from game.views.hero.abilities import HEADING
from game.views.menus.menu import MenuEntry
from game.views.narration.words import capital, percent
from game.views.note_lists import NoteList

_MARKS = {"open": "flying-flag", "done": "laurels", "failed": "broken-shield", "unknown": "help"}


def face_of(file: str, folder: str = "") -> Path | None:
    return media_path(folder, file) if file else None


def section(heading: str, blocks: Sequence[Block], style: str = "rows") -> list[Block]:
    """Return the blocks under a heading, or nothing if there are none."""
    return [*([Heading(heading, 3)] if heading else []), Group(style, blocks)] if blocks else []


def entry_blocks(
    entries: Iterable[MenuEntry],
    choose: Callable[[str], object],
    more: Callable[[str], Act | None] | None = None,
) -> list[Block]:
    def button(entry: MenuEntry) -> Button:
        act = Act(f"entry {entry.key}", partial(choose, entry.key)) if entry.enabled else None
        aside = more(entry.key) if more else None
        return Button(entry.label, act, entry.icon, entry.detail, entry.note, face_of(entry.face), more=aside)

    sections = groupby(entries, lambda entry: entry.section)
    return [block for heading, members in sections for block in section(heading, [*map(button, members)])]


def menu_page(
    app: App,
    key: str,
    title: str,
    blocks: Sequence[Block],
    side: Sequence[Block] = (),
    back: Button | None = None,
) -> Page:
    """Return a page with a column of controls. With nothing for its side, the cover goes there."""
    if not side and (cover := app.site.index.cover):
        folder = "" if cover.startswith(ASSETS_MARK) else str(app.site.stories[0].parent)
        side = [Picture(media_path(folder, cover), "", "wide-only")]
    columns = [Group("book", [Heading(title), *blocks]), Group("side", side)]
    return Page(
        key, title, "columns", columns, [Text(app.site.index.title, "name"), back or app.back_button()]
    )


def attribute_dice(attribute: AttributeView) -> Dice:
    if attribute.pooled:
        return Dice(
            [Die(6, str(len(attribute.dice)), "pool")], f"{attribute.name}, {len(attribute.dice)} dice"
        )
    return Dice([Die(attribute.dice[0], str(attribute.dice[0]))], f"{attribute.name}, d{attribute.dice[0]}")


def card_block(card: CharacterCard, chances: ChanceTable | None = None, folder: str = "") -> Group:
    face = face_of(card.face, folder)
    dice = [Group("attribute", [attribute_dice(one), Text(one.name)]) for one in card.attributes]
    hits = [Group("attribute", [Text(str(card.hits), "figure"), Text("Hits")])] if card.hits else []
    portrait = [Picture(face, card.face_in_words, "portrait")] if face else []
    blocks: list[Block] = [
        Group("head", [*portrait, Group("", [Text(card.name, "name"), Group("attributes", [*dice, *hits])])]),
        *section(card.talents_heading, [Text(one.name, aside=one.note) for one in card.talents], "facts"),
        *section("Gear", [Text(one.name, aside=one.note) for one in card.gear], "facts"),
        *section(
            HEADING, [Text(one.name, icon=one.icon, detail=one.does) for one in card.abilities], "facts"
        ),
        *section("Who they are", [Text(capital(field), detail=words) for field, words in card.bio], "facts"),
    ]
    if chances and chances.rows:
        by_difficulty = zip(
            chances.difficulties, *(map(percent, row) for _, row in chances.rows), strict=True
        )
        blocks.append(
            Table(chances.title, ["Difficulty", *(name for name, _ in chances.rows)], [*by_difficulty])
        )
    return Group("paper card", blocks)


def note_blocks(lists: Iterable[NoteList]) -> list[Block]:
    blocks: list[Block] = []
    for each in lists:
        notes = [
            Text(one.text, "", _MARKS.get(one.mark, ""), one.face, one.aside, one.detail)
            for one in each.notes
        ]
        blocks += section(each.heading, notes, "facts")
    return blocks
