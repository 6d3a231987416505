"""Warnings about the pictures and sounds that the window could not load."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.content.stock_art import is_stock
from game.story import steps
from game.story.problems import Problem
from game.story.scenario import Scenario

_KINDS: dict[type[steps.Image | steps.Sound | steps.Music], str] = {
    steps.Image: "picture",
    steps.Sound: "sound",
    steps.Music: "music",
}
_ROOM = (64, 64)  # whether a picture loads does not depend on the size at which it is shown


def media_problems(scenario: Scenario) -> list[Problem]:
    """Return a warning for each line that uses such a file. A story with no media imports no decoder."""
    uses = [
        (file, line, name, kind, Path(scenario.folder, name))
        for file, line, name, kind in _uses(scenario)
        if name and not is_stock(name)
    ]
    unreadable = {
        kind: _unreadable(kind, {path for *_, used_as, path in uses if used_as == kind})
        for kind in _KINDS.values()
    }
    problems = []
    for file, line, name, kind, path in uses:
        if (cause := unreadable[kind].get(path)) is None:
            continue
        if kind == "picture":
            code, message = "bad-image", f"The picture '{name}' cannot be shown: {cause}."
        else:
            code, message = "bad-sound", f"The sound '{name}' cannot be played: {cause}."
        problems.append(Problem(file, line, code, message, "warning"))
    return list(dict.fromkeys(problems))


def _uses(scenario: Scenario) -> Iterator[tuple[str, int, str, str]]:
    """Yield the story file and the line of each use, the file that it names, and what it is used as."""
    for scene, step in chain(*map(scenario.steps_of, _KINDS)):
        yield scene.file, step.line, step.file, _KINDS[type(step)]
    for scene, person in scenario.steps_of(steps.Introduce):
        yield scene.file, person.line, person.face, "picture"
    faces = (figure.face for figures in scenario.figures.values() for figure in figures)
    for name in (scenario.cover, *scenario.faces.values(), *faces):
        yield scenario.scenes[scenario.start].file, 0, name, "picture"


def _unreadable(kind: str, paths: set[Path]) -> dict[Path, str]:
    """Return the files that cannot be loaded as that kind, each with its cause."""
    if not paths:
        return {}
    if kind == "picture":
        return _unreadable_pictures(paths)
    from game.platform.sounds import unreadable_music, unreadable_sounds

    return unreadable_music(paths) if kind == "music" else unreadable_sounds(paths)


def _unreadable_pictures(paths: set[Path]) -> dict[Path, str]:
    from game.platform.pictures import UnreadablePicture, read_picture

    causes = {}
    for path in paths:
        try:
            read_picture(path, _ROOM)
        except UnreadablePicture as error:
            causes[path] = str(error)
    return causes
