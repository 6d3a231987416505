"""Making a hero, a step at a time."""

from collections.abc import Callable

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Field, Group, Page, Select, Text
from game.frontends.web.menu_blocks import card_block, face_of, menu_page, section
from game.frontends.web.screens.invention import InventionDialog
from game.session.hero.creation import HeroCreation
from game.session.player import Player
from game.views.faces import QUESTION
from game.views.hero.creation import BIO_FIELDS, CreationView, ShareView
from game.views.hero.talents import TalentView
from game.views.narration.words import capital


class CreationScreen(Screen):
    def __init__(self, app: App, done: Callable[[Player], object]) -> None:
        self._app, self._done = app, done
        self._creation = HeroCreation(app.settings.setup)

    def _act(self, key: str, do: Callable[..., object], *given: object) -> Act:
        """Return an act that first takes in whatever has been typed."""

        def run(*sent: object) -> None:
            for field in BIO_FIELDS:
                if field.key in self._app.fields:
                    self._creation.write_line(field.key, self._app.fields[field.key])
            do(*given, *sent)

        return Act(key, run)

    def _next(self) -> None:
        if not self._creation.next_step():
            player = self._creation.finish()
            self._app.pop()
            self._done(player)

    def _back(self) -> None:
        if not self._creation.previous_step():
            self._app.pop()

    def draw(self) -> Page:
        view = self._creation.view(self._app.settings.values.hide_odds)
        steps = {
            "attributes": self._attributes,
            "talents": self._talents,
            "spells": self._spells,
            "bio": self._bio,
            "gear": self._gear,
        }
        label = "Finish" if view.step_number == view.step_count else "Next"
        progress = f"Step {view.step_number} of {view.step_count}"
        if view.step == "talents":
            progress += f". {len(view.talents.held)} of {view.talents.wanted} chosen"
        foot = Group(
            "buttons sticky",
            [Text(progress, "quiet"), Button(label, self._act("next", self._next), style="main")],
        )
        back = Button("Back", self._act("back", self._back), style="link", hotkey="Escape")
        blocks, card = [*steps[view.step](view), foot], card_block(view.card, view.chances)
        return menu_page(self._app, f"creation {view.step}", view.title, blocks, [card], back)

    def _attributes(self, view: CreationView) -> list[Block]:
        ratings = view.attributes.ratings

        def select(share: ShareView) -> Select:
            def give(index: int) -> None:
                self._creation.give_rating(share.attribute, ratings[index].value)

            labels, act = [rating.label for rating in ratings], Act(f"rate {share.attribute}", give)
            return Select(
                capital(share.attribute), labels, ratings.index(share.rating), act, capital(share.skills)
            )

        rulesets = [
            Button(
                one.title,
                self._act(one.name, self._creation.choose_rules, one.name),
                "rule-book",
                one.about,
                pressed=one.chosen,
            )
            for one in view.rulesets
        ]
        shares = [Text(view.attributes.advice, "quiet"), *map(select, view.attributes.shares)]
        return [
            *section("Rules", rulesets),
            *section("Attributes", shares),
            Text(view.attributes.result, "quiet"),
        ]

    def _talents(self, view: CreationView) -> list[Block]:
        app, creation = self._app, self._creation

        def button(talent: TalentView) -> Button:
            do = creation.put_back_talent if talent.held else creation.take_talent
            act = None if talent.barred else self._act(f"talent {talent.name}", do, talent.name)
            detail = " ".join(filter(None, (f"{capital(talent.skills)}.", talent.gives)))
            return Button(talent.name, act, detail=detail, pressed=talent.held)

        blocks: list[Block] = [Text(view.talents.effect, "quiet")]
        for group in view.talents.groups:
            blocks += section(group.heading, [*map(button, group.talents)])
        if view.talents.how_to_invent:
            invent = Act("invent", lambda: app.push(InventionDialog(app, creation.start_invention())))
            blocks += section("Or", [Button("Invent your own", invent, "quill-ink")])
        return blocks

    def _spells(self, view: CreationView) -> list[Block]:
        rows = []
        for one in view.spells.choices:
            act = self._act(f"spell {one.spell.key}", self._creation.toggle_spell, one.spell.key)
            rows.append(Button(one.spell.name, act, one.spell.icon, one.spell.does, pressed=one.chosen))
        return [Text(view.spells.advice, "quiet"), Group("rows", rows)]

    def _bio(self, view: CreationView) -> list[Block]:
        creation = self._creation
        fields = [
            Field(one.key, capital(one.key), one.max_length, value=creation.line(one.key), hint=one.hint)
            for one in BIO_FIELDS
        ]
        suggest = Button(
            "Suggest",
            self._act("suggest", creation.suggest_lines),
            "rolling-dices",
            "Fills in what you have not written",
        )
        pronouns = [
            Button(
                capital(one.name), self._act(one.name, creation.choose_pronouns, one.name), pressed=one.chosen
            )
            for one in view.pronouns
        ]
        faces = [
            Button(
                one.description,
                self._act(f"face {one.name}", creation.choose_face, one.name),
                face=face_of(one.file),
                pressed=one.chosen,
            )
            for one in view.faces
        ]
        return [
            Group("rows", [*fields, suggest]),
            *section("Pronouns", pronouns, "tabs"),
            *section(QUESTION, faces, "faces"),
        ]

    def _gear(self, view: CreationView) -> list[Block]:
        blocks: list[Block] = [Text(view.gear.advice, "quiet")]
        for slot in view.gear.slots:
            rows = []
            for index, one in enumerate(slot.choices):
                act = self._act(f"{slot.name} {index}", self._creation.take_gear, slot.name, index)
                detail = ". ".join(filter(None, (capital(one.detail), one.catch)))
                rows.append(Button(one.name, None if one.barred else act, detail=detail, pressed=one.chosen))
            blocks += section(capital(slot.name), rows)
        return blocks
