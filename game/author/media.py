"""Warnings about the pictures and sounds that the window could not load."""

from pathlib import Path

from game.story import steps
from game.story.problems import Problem
from game.story.scenario import Scenario

_ROOM = (64, 64)  # whether a picture loads does not depend on the size at which it is shown


def media_problems(scenario: Scenario) -> list[Problem]:
    """Return a warning for each line that uses such a file. A story with no media imports no decoder."""
    uses = [
        (scene.file, step, Path(scenario.folder, step.file))
        for scene in scenario.scenes.values()
        for step in scene.steps
        if type(step) is steps.Image or type(step) is steps.Sound
    ]
    pictures = _unreadable_pictures({path for _, step, path in uses if isinstance(step, steps.Image)})
    sounds = _unreadable_sounds({path for _, step, path in uses if isinstance(step, steps.Sound)})
    problems = []
    for file, step, path in uses:
        if isinstance(step, steps.Image) and path in pictures:
            message = f"The picture '{step.file}' cannot be shown: {pictures[path]}."
            problems.append(Problem(file, step.line, "bad-image", message, "warning"))
        elif isinstance(step, steps.Sound) and path in sounds:
            message = f"The sound '{step.file}' cannot be played: {sounds[path]}."
            problems.append(Problem(file, step.line, "bad-sound", message, "warning"))
    return list(dict.fromkeys(problems))


def _unreadable_pictures(paths: set[Path]) -> dict[Path, str]:
    if not paths:
        return {}
    from game.platform.pictures import UnreadablePicture, read_picture

    causes = {}
    for path in paths:
        try:
            read_picture(path, _ROOM)
        except UnreadablePicture as error:
            causes[path] = str(error)
    return causes


def _unreadable_sounds(paths: set[Path]) -> dict[Path, str]:
    if not paths:
        return {}
    from game.platform.sounds import unreadable_sounds

    return unreadable_sounds(paths)
