"""The form on which a player invents a talent."""

from functools import partial

from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Field, Group, Page, Text
from game.frontends.web.menu_blocks import section
from game.session.hero.invention import InventionForm


class InventionDialog(Screen):
    is_dialog = True

    def __init__(self, app: App, form: InventionForm) -> None:
        self._app, self._form = app, form

    def _finish(self) -> None:
        self._form.finish(self._app.fields.get("talent", ""))
        self._app.pop()

    def draw(self) -> Page:
        view = self._form.view()
        blocks: list[Block] = [Text(view.advice, "quiet")]
        for group in view.groups:
            skills = [
                Button(
                    one.label,
                    Act(f"skill {one.name}", partial(self._form.toggle_skill, one.name)),
                    pressed=one.chosen,
                )
                for one in group.skills
            ]
            blocks += section(group.heading, skills, "tabs")
        take = Act("take talent", self._finish) if view.ready else None
        blocks += [
            Text(view.gives, "quiet"),
            Field("talent", "Its name", view.max_name_length, take, hint=view.name_hint),
            Group("buttons sticky", [Button("Take it", take, style="main")]),
        ]
        return Page("invention", view.title, "", blocks)
