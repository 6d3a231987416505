"""Making a foe, trying it, and copying it out for a story."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.compiler.foe_text import archetype_of, writable, write_foe
from game.content.tables import archetypes, foe_tables, quirks
from game.frontends.window.app import App
from game.frontends.window.render import theme
from game.frontends.window.screens.foes.foe_page import SparringScreen
from game.frontends.window.widgets.layout import FORM, across
from game.frontends.window.widgets.lists import Widgets, cycled
from game.frontends.window.widgets.text_field import Field
from game.rules.fields import MAX_NAME_LENGTH
from game.rules.gear import WEIGHTS, Gear
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES
from game.session.player import Player
from game.story.items_and_foes import FOE_DICE, FROM_SCRATCH, MAX_HITS, MAX_SPECIALISMS, Foe, Quirk

_ARMOURS = (None, *map(Gear, WEIGHTS))
_WEAPONS = (*_ARMOURS, *(Gear(weight, ranged=True) for weight in WEIGHTS))
_UNNAMED = "The stranger"

# A label, the value in words, and how to step it up or down.
Dial = tuple[str, str, Callable[[int], None]]


class WorkshopScreen(SparringScreen):
    def __init__(self, app: App, player: Player, base: Foe = FROM_SCRATCH) -> None:
        super().__init__(app, player)
        self.name = Field(MAX_NAME_LENGTH)
        self.copied: tuple[Foe, str] | None = None
        self.start_from(base)

    def start_from(self, base: Foe) -> None:
        self.base = self.made = base
        held = [skills[0] for skills in base.profile.specialisms]
        self.skills = held + [""] * (MAX_SPECIALISMS - len(held))

    @property
    def foe(self) -> Foe:
        name = writable(self.name.text) or (f"The {self.base.name.lower()}" if self.base.name else _UNNAMED)
        profile = replace(self.made.profile, specialisms=tuple((skill,) for skill in self.skills if skill))
        return replace(self.made, name=name, nameless=False, profile=profile)

    def foes(self) -> list[Foe]:
        return [self.foe]

    def step(self, field: str, values: Sequence[object], by: int) -> None:
        self.made = replace(self.made, **{field: cycled(values, getattr(self.made, field), by)})

    def step_figure(self, field: str, values: Sequence[int], by: int) -> None:
        profile = self.made.profile
        self.made = replace(
            self.made, profile=replace(profile, **{field: cycled(values, getattr(profile, field), by)})
        )

    def step_skill(self, slot: int, by: int) -> None:
        free = [skill for skill in ATTRIBUTE_OF if skill == self.skills[slot] or skill not in self.skills]
        self.skills[slot] = cycled(["", *free], self.skills[slot], by)

    def step_manner(self, by: int) -> None:
        model = archetypes()[cycled(list(archetypes()), archetype_of(self.made), by)]
        self.made = replace(self.made, tactic=model.tactic, manner=model.manner, pace=model.pace)

    def dials(self) -> list[Dial]:
        foe, bases = self.made, (FROM_SCRATCH, *archetypes().values())
        kinds = (
            kind for factions in foe_tables().factions.values() for each in factions for kind in each.kinds
        )
        icons = sorted({*(each.icon for each in bases), *(kind.icon for kind in kinds)})
        return [
            (
                "Start from",
                self.base.name or "scratch",
                lambda by: self.start_from(cycled(bases, self.base, by)),
            ),
            ("Fights like", archetype_of(foe), self.step_manner),
            *(
                (n.title(), f"d{getattr(foe.profile, n)}", partial(self.step_figure, n, FOE_DICE))
                for n in ATTRIBUTES
            ),
            ("Hits", str(foe.profile.hits), partial(self.step_figure, "hits", range(1, MAX_HITS + 1))),
            ("Weapon", foe.weapon.kind if foe.weapon else "none", partial(self.step, "weapon", _WEAPONS)),
            ("Armour", foe.armour.kind if foe.armour else "none", partial(self.step, "armour", _ARMOURS)),
            *(
                (f"Specialism {n + 1}", skill or "none", partial(self.step_skill, n))
                for n, skill in enumerate(self.skills)
            ),
            ("Quirk", foe.quirk.name or "none", partial(self.step, "quirk", (Quirk(), *quirks().values()))),
            ("Mindless", "yes" if foe.mindless else "no", partial(self.step, "mindless", (False, True))),
            ("Icon", foe.icon.replace("-", " "), partial(self.step, "icon", icons)),
        ]

    def copy(self) -> None:
        try:
            pygame.scrap.put_text(write_foe(self.foe) + "\n")
        except pygame.error as error:
            self.copied = self.foe, f"The clipboard cannot be used: {error}"
        else:
            self.copied = self.foe, "Copied. Paste it at the left margin of a story."

    def draw(self, ui: Widgets) -> None:
        canvas, foe = ui.canvas, self.foe
        self.top_bar(ui, "Foe workshop")
        with ui.form("workshop", ui.book(FORM), 608) as left:
            self.draw_bench(ui, left, foe)
        with ui.leaf() as right:
            self.draw_foe(canvas, right, foe)

    def draw_bench(self, ui: Widgets, left: FRect, foe: Foe) -> None:
        canvas = ui.canvas
        ui.field("Name", self.name, FRect(left.x, left.y + 20, left.width, 40), foe.name)
        for index, (label, value, step) in enumerate(self.dials()):
            ui.dial(label, value, across(left, left.y + 74 + index // 2 * 64, 2, 56)[index % 2], step)
        told, colour = "Left and Right change a value; Tab goes to the next.", theme.MUTED
        if self.copied and self.copied[0] == foe:
            told, colour = self.copied[1], theme.GOLD
        canvas.line(told, (left.x, left.bottom - 76), theme.PLAIN, colour, most=left.width)
        copy, trial = across(left, left.bottom - 44, 2, 44)
        ui.button("Copy as an @foe block", copy, self.copy)
        self.draw_use(ui, trial, foe)

    def draw_use(self, ui: Widgets, box: FRect, foe: Foe) -> None:
        ui.button("Try it", box, partial(self.try_out, foe), main=True, default=False)
