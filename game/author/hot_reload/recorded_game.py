"""Records a game's commands, so that they can be given again to an edited story."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.commands import Choose, Command, Go, JumpTo
from game.engine.story.exploring import step_of
from game.saves.edited_stories.landmark_matching import match
from game.session.game import Game
from game.session.modes.author_trial import scene_now
from game.story.landmarks import Landmark


class RecordedCommand(Struct, frozen=True):
    """This holds a command, and enough of the story as it then was to find what it meant."""

    command: Command
    scene: str
    landmarks: tuple[Landmark, ...]
    place: str = ""


class WatchedGame(Game):
    fault = ""  # set while the files have a fault, and this is the story as it last was sound
    loaded = False  # from a save, so how it began is not known
    rewound = False  # to a step that may have been told in older words
    taken: tuple[RecordedCommand | None, ...] = ()  # by the depth of the step that each made

    @property
    def warning(self) -> str:
        return self.fault or super().warning

    def take(self, command: Command) -> None:
        depth, scene = len(self.history.steps), self.state.frames[-1].scene
        before = self.state
        super().take(command)
        place = step_of(self.world, before).places[command.place].name if isinstance(command, Go) else ""
        taken = RecordedCommand(command, scene, self.world.scenario.scenes[scene].landmarks, place)
        self.taken = (*self.taken[:depth], *[None] * (depth - len(self.taken)), taken)

    def rewind(self, depth: int) -> None:
        super().rewind(depth)
        self.rewound = True

    def meant(self, taken: RecordedCommand) -> Command | None:
        """Return what a recorded command means here in this story, or None if that is in doubt."""
        scenario, command = self.world.scenario, taken.command
        now = partial(scene_now, scenario)
        if isinstance(command, JumpTo):
            return replace(command, scene=now(command.scene))
        if (scene := now(taken.scene)) != self.state.frames[-1].scene:
            return None
        if isinstance(command, Choose):
            matches = match(taken.landmarks, scenario.scenes[scene].landmarks, (taken.scene, scene), now)
            return Choose(matches[command.key].key) if command.key in matches else None
        if isinstance(command, Go) and self.state.mode == "explore":
            places = enumerate(step_of(self.world, self.state).places)
            return next((Go(number) for number, place in places if place.name == taken.place), None)
        return command
