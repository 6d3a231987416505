"""Installing a scenario from a zip that is dropped on the window, or adding a dropped save."""

from pathlib import Path

from game.frontends.window.app import App
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.story.problems import ContentError


def take_dropped(app: App, file: Path) -> None:
    (_import_save if file.suffix.casefold() == ".save" else install_dropped)(app, file)


def _import_save(app: App, file: Path) -> None:
    from game.session.transfers import import_save  # It would delay the first frame.

    try:
        imported = import_save(file)
    except ContentError as error:
        app.push(ProblemsScreen(app, f"Not added: {file.name}", error.problems))
    else:
        for screen in app.screens:
            screen.library_changed()
        app.push(PromptScreen(app, "Added", imported.message, "Close"))


def install_dropped(app: App, file: Path, replace: bool = False) -> None:
    from game.author.packaging.installing import AlreadyInstalled, install  # It would delay the first frame.

    try:
        installed = install(file, replace)
    except AlreadyInstalled as taken:
        about = f"{taken.problems[0].message} No save or hero is deleted."
        app.push(
            PromptScreen(app, "Replace it?", about, "Replace", lambda _: install_dropped(app, file, True))
        )
    except ContentError as error:
        app.push(ProblemsScreen(app, f"Not installed: {file.name}", error.problems))
    else:
        for screen in app.screens:
            screen.library_changed()
        app.push(
            PromptScreen(app, "Installed", f"{installed.title} is in the library. {installed.note}", "Close")
        )
