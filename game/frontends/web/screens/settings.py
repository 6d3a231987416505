"""The settings that apply in a web page."""

from functools import partial
from itertools import groupby

from game.frontends.web.app import App
from game.frontends.web.blocks import Act, Block, Select
from game.frontends.web.menu_blocks import section
from game.frontends.web.screens.dialogs import Dialog
from game.views.menus.menu import MenuEntry
from game.views.menus.settings import all_settings, setting_entry

_LEFT_TO_THE_BROWSER = ("full_screen", "voice", "speech_rate")
_SELF_EXPLAINING = ("Reading", "Listening")  # The help in these sections is about the window's keys.


def open_settings(app: App) -> None:
    app.push(Dialog("Settings", partial(_blocks, app)))


def _blocks(app: App) -> list[Block]:
    entries = (entry for entry in app.settings.view().entries if entry.key not in _LEFT_TO_THE_BROWSER)
    sections = groupby(entries, lambda entry: entry.section)
    return [
        block for name, members in sections for block in section(name, [_select(app, one) for one in members])
    ]


def _select(app: App, entry: MenuEntry) -> Select:
    setting = all_settings()[entry.key]
    options = [setting_entry(entry.key, value, "window").note for value in setting.values]
    now = options.index(entry.note)

    def choose(index: int) -> None:
        if index != now:
            app.settings.step(entry.key, index - now)

    about = "" if entry.section in _SELF_EXPLAINING else setting.terminal_help or setting.help
    return Select(entry.label, options, now, Act(f"setting {entry.key}", choose), about)
