"""`play --json`: one object a line, each time that the game waits or ends."""

import json
from typing import TextIO

from game.engine import pack
from game.engine.hero import HERO
from game.engine.options import Option
from game.engine.state import Fight
from game.narration.captions import caption
from game.narration.passages import Heading, as_text, narrate
from game.play.game import Game
from game.story.text import plain
from game.terminal.replies import answer, read_reply


def play(game: Game, source: TextIO, out: TextIO) -> None:
    error = None
    while True:
        print(json.dumps(turn(game) | ({"error": error} if error else {})), file=out, flush=True)
        if game.state.ending or (reply := read_reply(source)) is None:
            return
        error = answer(game, reply)


def turn(game: Game) -> dict[str, object]:
    world, state = game.world, game.state
    passages = (narrate(world.rules, event) for event in game.events)
    found: dict[str, object] = {
        "scene": world.scenario.scenes[state.frames[0].scene].name,
        "heading": state.page.heading,
        "mode": state.mode,
        "text": [as_text(each) for each in passages if each is not None and not isinstance(each, Heading)],
        "options": [_option(game, option) for option in game.options],
        "hero": {
            "name": state.hero.name,
            **world.rules.report(state.party, HERO),
            "injured": world.rules.standing(state.party, HERO).injured,
            "items": [thing.name for thing, count in pack.carried(world, state) for _ in range(count)],
        },
        "vars": {declared.name: state.variables[key] for key, declared in world.scenario.variables.items()},
        "ending": state.ending and {"kind": state.ending.kind, "title": state.ending.title},
    }
    if state.fight:
        found["fight"] = _fight(game, state.fight)
    if game.payout:
        found["points"] = {"earned": game.payout.paid, "held": game.player.hero.points}
    return found


def _option(game: Game, option: Option) -> dict[str, object]:
    words = caption(game.world, game.state, option)
    forecast = game.forecast(option)
    return {
        "label": plain(words.label),
        "enabled": option.enabled,
        "chance": None if option.chance is None else float(option.chance),
        **({"detail": words.detail} if words.detail else {}),
        **({"forecast": forecast.finish()} if forecast else {}),
    }


def _fight(game: Game, fight: Fight) -> dict[str, object]:
    rules, party = game.world.rules, game.state.party
    fighters = [
        {
            "name": each.name,
            "friend": each.friend,
            "square": each.square,
            "out": each.out,
            **rules.report(party, each.id),
            "injured": rules.standing(party, each.id).injured,
        }
        for each in fight.fighters
    ]
    return {"round": fight.round, "fighters": fighters}
