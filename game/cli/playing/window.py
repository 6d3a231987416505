"""Opening the window, for the commands that do."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.streams import complain

if TYPE_CHECKING:
    from game.author.hot_reload.watch import Watch
    from game.session.player import Player
    from game.session.setup import Setup
    from game.story.scenario import Scenario


def run_window(
    flags: "Setup",
    scenario: "Scenario | None" = None,
    player: "Player | None" = None,
    save: Path | None = None,
    watch: "Watch | None" = None,
) -> int:
    """Run the window, and return the exit code. It reads the settings itself, since they can change."""
    from game.frontends.window.launch import Crashed, NoDisplay, launch

    try:
        launch(flags, scenario, player, save, watch=watch)
    except (NoDisplay, Crashed) as error:
        return complain(error)
    return 0
