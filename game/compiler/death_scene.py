"""Joining the scene that `On death` names to the scenes in which the hero can die."""

from typing import Any

from msgspec.structs import replace

from game.compiler.problem_collector import ProblemCollector
from game.compiler.syntax.lines import Line
from game.story import steps
from game.story.links import reached_in
from game.story.scenario import Scene

_FOR_THE_LIVING: dict[type, str] = {
    steps.Menu: "a choice", steps.Check: "@check", steps.StartFight: "@fight", steps.Scout: "@scout",
    steps.Explore: "@explore", steps.Ask: "@ask", steps.Hurt: "@hurt", steps.Heal: "@heal",
    steps.Rest: "@rest", steps.Use: "@use",
}  # fmt: skip


def link_death(scenes: dict[str, Scene], death: str, findings: ProblemCollector) -> None:
    """Give each scene that can kill its link to `death`. Report whatever a dead hero would be asked to do."""
    for scene in (scenes[key] for key in reached_in(scenes, [death])):
        for step in scene.steps:
            if word := _FOR_THE_LIVING.get(type(step)):
                message = (
                    f"'On death' leads here, and a dead hero has no use for {word}. "
                    "From that scene on, the story may only tell, remember and end."
                )
                findings.add(Line(scene.file, step.line), "rule", message)
    for key, scene in scenes.items():
        if any(map(_can_kill, scene.steps)):
            scenes[key] = replace(scene, death=death)


def _can_kill(step: Any) -> bool:
    return type(step) is steps.StartFight or (type(step) is steps.Hurt and not step.companion)
