"""A zip that is dropped on the window."""

from pathlib import Path

from game.story.problems import Faulty
from game.ui.app import App
from game.ui.screens.prompt import PromptScreen
from game.ui.screens.trouble import TroubleScreen


def install_dropped(app: App, file: Path, replace: bool = False) -> None:
    from game.author.sharing.installing import Taken, install  # not needed before the first frame

    try:
        installed = install(file, replace)
    except Taken as taken:
        about = f"{taken.problems[0].message} No save or hero is deleted."
        app.push(
            PromptScreen(app, "Replace it?", about, "Replace", lambda _: install_dropped(app, file, True))
        )
    except Faulty as faulty:
        app.push(TroubleScreen(app, f"Not installed: {file.name}", faulty.problems))
    else:
        for screen in app.screens:
            screen.shelf_changed()
        app.push(
            PromptScreen(app, "Installed", f"{installed.title} is in the library. {installed.note}", "Close")
        )
