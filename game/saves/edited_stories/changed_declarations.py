"""Making a saved game's variables, pack and companions fit what the story now declares."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.party import keepsakes, members
from game.engine.state import State, World
from game.errors import NotAllowed


def refit(world: World, state: State, notices: list[str]) -> State:
    """Return the fitted state, and add to `notices` what the player has lost.

    Raises NotAllowed if the hero is in a fight beside a companion who is no longer in the story.
    """
    scenario, variables = world.scenario, {}
    for key, declared in scenario.variables.items():
        variables[key] = state.variables.get(key, declared.value)
        if type(variables[key]) is not type(declared.value):
            variables[key] = declared.value
            notices.append(f"The story now keeps “{declared.name}” in another way, so it starts afresh.")
    # The variables that hold rolled dice are the compiler's own, and only their keys have a capital.
    gone = [key for key in state.variables if key not in variables and not key[0].isupper()]
    if gone and scenario.declared.keys() - state.variables.keys():
        # One may have been renamed, and then what it held is lost.
        notices.append(
            f"The story no longer keeps “{'”, “'.join(gone)}”. What it keeps instead starts afresh."
        )

    known = {*scenario.items, *(key for key, _ in keepsakes.brought(state))}

    def kept(pack: Mapping[str, int]) -> dict[str, int]:
        notices.extend(
            f"“{key}” is no longer in the story, and has left your pack." for key in pack if key not in known
        )
        return {key: count for key, count in pack.items() if key in known}

    party = state.party
    for key in state.companions:
        if key not in scenario.allies:
            if state.fight:
                raise NotAllowed
            party = world.rules.remove_companion(party, members.id_of(key))
            notices.append(f"“{key}” is no longer in the story, and has left your party.")
    return replace(
        state,
        variables=variables,
        pack=kept(state.pack),
        confiscated=None if state.confiscated is None else kept(state.confiscated),
        party=party,
        companions=tuple(key for key in state.companions if key in scenario.allies),
    )
