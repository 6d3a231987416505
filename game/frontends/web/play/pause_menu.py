"""The menu in the middle of a game."""

from functools import partial

from game.frontends.web.app import App
from game.frontends.web.blocks import Act, Button, Group
from game.frontends.web.screens.dialogs import Dialog, ask
from game.frontends.web.screens.settings import open_settings
from game.session.commands import SaveAs
from game.session.player import Player
from game.session.session import Session
from game.session.transfers import download_game, download_hero
from game.views.menus.pause_menu import save_prompt


def download_buttons(
    app: App, session: Session, player: Player, hero_label: str = "Download the hero"
) -> list[Button]:
    game = Act("download game", lambda: app.download(download_game(session)))
    hero = Act("download hero", lambda: app.download(download_hero(player)))
    buttons = [
        Button("Download this game", game, "scroll-quill", "To keep, or to go on with in the desktop game")
    ]
    if not session.view().heroless:
        buttons.append(Button(hero_label, hero, "hood", "For another story, or the desktop game"))
    return buttons


def open_pause_menu(app: App, session: Session, player: Player) -> None:
    def save(name: str) -> None:
        app.message = session.send(SaveAs(name)).message

    by_name = (
        Act("save", partial(ask, app, save_prompt(session.view()), save)) if session.can_rewind else None
    )
    rows = [
        Button(
            "Save by name",
            by_name,
            "quill-ink",
            "A place to come back to" if by_name else "Not in an iron game",
        ),
        *download_buttons(app, session, player),
        Button(
            "Settings", Act("settings", partial(open_settings, app)), "cog", "Text, sound, dice and rules"
        ),
        Button(
            "Back to the cover", Act("cover", app.back_to_cover), "wooden-sign", "You can continue from there"
        ),
    ]
    app.push(Dialog("Menu", lambda: [Group("rows", rows)]))
