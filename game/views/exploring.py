"""A map that is being explored."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.state import State, World
from game.engine.story import exploring
from game.grid.fog_of_war import Trail
from game.story.grounds import Ground, Place
from game.story.maps import Picture
from game.story.names import key_of
from game.story.scenario import Figure


class ExploredMap(Struct, frozen=True):
    ground: Ground
    picture: Picture
    trail: Trail  # where the hero is, and what they have seen
    places: tuple[Place, ...] = ()  # one for each option, in the same order
    figures: tuple[Figure, ...] = ()


def explored_map(world: World, state: State, file: str) -> ExploredMap:
    """Describe a map that the hero has been on. It has its places only while the hero is there."""
    scenario = world.scenario
    places = exploring.places(world, state).values() if state.exploring == file else ()
    ground, picture = scenario.grounds[file], scenario.maps[file].picture
    faces = {key_of(person.name): person.face for person in state.people.values()}
    figures = tuple(
        figure if figure.face else replace(figure, face=faces.get(key_of(figure.name), ""))
        for figure in exploring.figures(world, state, file)
    )
    return ExploredMap(ground, picture, state.trails[file], tuple(place for place, _ in places), figures)
