"""A saved game in words."""

import time

from game.saves.save_files import SaveSummary
from game.views.narration.words import count


def word_saved(saved: SaveSummary) -> tuple[str, str]:
    """What it is called; and its hero, scene and date."""
    header, last = saved.header, saved.last
    title = f"{header.name} ({header.title})" if header.name else header.title
    place = "finished" if last.mode == "end" else f"in “{last.scene}”"
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.written / 1e9))
    steps = count(last.depth, "step") + (", iron" if header.iron else "")
    return title, f"{header.hero.get('name')}, {place}, after {steps}. {date}"
