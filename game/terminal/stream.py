"""`play --json`: one object a line, each time that the game waits or ends."""

import json
from typing import TextIO

from game.engine import company, pack
from game.engine.hero import HERO
from game.engine.options import Option
from game.engine.state import DiceCall, Fight
from game.narration.captions import caption
from game.narration.explanations import Explanation, explain, explain_plan
from game.narration.health import word_old_wound
from game.narration.items import gear_name
from game.narration.narrator import narrate
from game.narration.passages import Heading, as_text
from game.narration.requests import word_call
from game.play.game import Game, SaveReceipt
from game.story.text import plain
from game.terminal.replies import answer, read_reply


def play(game: Game, source: TextIO, out: TextIO) -> None:
    extra: dict[str, object] = {}
    while True:
        print(json.dumps(turn(game) | extra), file=out, flush=True)
        if game.state.ending or (reply := read_reply(source)) is None:
            return
        forecast = game.forecast() if reply.casefold() == "forecast" else None
        extra = {"forecast": forecast.finish()} if forecast else {}
        receipts: list[SaveReceipt] = []
        if error := None if forecast else answer(game, reply, receipts):
            extra = {"error": error}
        elif receipts and receipts[0].replaced:
            extra = {"notice": receipts[0].sentence}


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
            **_health(game, HERO),
            "items": [thing.name for thing, count in pack.carried(world, state) for _ in range(count)],
        },
        "vars": {declared.name: state.variables[key] for key, declared in world.scenario.variables.items()},
        "ending": state.ending and {"kind": state.ending.kind, "title": state.ending.title},
    }
    found |= _party(game)
    if rolls := [_explanation(each) for event in game.events if (each := explain(world.rules, event))]:
        found["rolls"] = rolls
    if isinstance(call := state.request, DiceCall):
        found["dice"] = {"ask": word_call(world, call), "sides": [die.sides for die in call.dice]}
    if state.exploring:
        found["map"] = {"file": state.exploring, "square": state.trails[state.exploring].square}
    if state.fight:
        found["fight"] = _fight(game, state.fight)
    if game.warning:
        found["warning"] = game.warning
    if game.payout:
        found["points"] = {"earned": game.payout.paid, "held": game.player.hero.points}
    return found


def _health(game: Game, who: str) -> dict[str, object]:
    rules, party = game.world.rules, game.state.party
    return {**rules.report(party, who), "injured": rules.standing(party, who).injured}


def _party(game: Game) -> dict[str, object]:
    world, state = game.world, game.state
    standing = world.rules.standing(state.party, HERO)
    gear = {slot: pack.gear(world, state, slot) for slot in pack.SLOTS}
    return {
        "narrator_points": state.points,
        "gear": {slot: held and gear_name(held, slot) for slot, held in gear.items()},
        "companions": [
            {"name": world.scenario.allies[key].name, **_health(game, company.id_of(key))}
            for key in state.companions
        ],
        **({"pool": list(map(word_old_wound, standing.pool))} if standing.pool_holds else {}),
        "sheet": [_option(game, option) for option in game.sheet_options],
    }


def _explanation(explanation: Explanation) -> dict[str, object]:
    found: dict[str, object] = {
        "title": explanation.title,
        "sides": [
            {
                "name": side.title,
                "terms": [(line.name, line.note) for line in side.lines],
                "result": side.result,
            }
            for side in explanation.columns
        ],
        "notes": explanation.notes,
    }
    if odds := explanation.odds:
        bars = [
            {"value": bar.value, "chance": bar.count / odds.throws, "good": bar.good} for bar in odds.spread
        ]
        found |= {"measure": odds.measure, "spread": bars, "fell": explanation.fell}
    return found


def _option(game: Game, option: Option) -> dict[str, object]:
    words = caption(game.world, game.state, option)
    forecast, plan = game.forecast(option), option.plan
    return {
        "label": plain(words.label),
        "enabled": option.enabled,
        "chance": None if option.chance is None else float(option.chance),
        **({"detail": words.detail} if words.detail else {}),
        **({"forecast": forecast.finish(), "forecast_kind": forecast.kind} if forecast else {}),
        **({"fight_chance": float(forecast.fight_chance)} if forecast else {}),
        **({"roll": _explanation(explain_plan(game.world.rules, plan, plain(words.label)))} if plan else {}),
    }


def _fight(game: Game, fight: Fight) -> dict[str, object]:
    fighters = [
        {
            "name": each.name,
            "friend": each.friend,
            "square": each.square,
            "out": each.out,
            **_health(game, each.id),
        }
        for each in fight.fighters
    ]
    return {"round": fight.round, "fighters": fighters}
