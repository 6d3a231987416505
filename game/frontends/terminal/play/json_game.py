"""`play --json`: one object a line, each time that the game waits or ends."""

import json
from typing import TextIO

from game.content.stock_art import is_stock, media_path, name_of
from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal.play.fight_json import fight_fields
from game.frontends.terminal.replies import read_command, read_reply
from game.session.session import Session
from game.story.text import plain
from game.views.narration.passages import Heading, as_text
from game.views.narration.roll_explanations import Explanation
from game.views.options import OptionView
from game.views.page import PageView
from game.views.tracking import ShownView


def play(session: Session, source: TextIO, out: TextIO) -> None:
    extra: dict[str, object] = {}
    while True:
        print(json.dumps(turn(session) | extra), file=out, flush=True)
        if session.view().ending or (reply := read_reply(source)) is None:
            return
        extra = answer(session, reply)


def answer(session: Session, reply: str) -> dict[str, object]:
    """Act on a reply, and return any keys to add to the next turn."""
    if reply.casefold() == "forecast" and session.view().forecast:
        session.finish_work()
        forecast = session.view().forecast
        return {"forecast": forecast and forecast.share}
    try:
        outcome = session.send(read_command(session, reply))
    except (RuleBroken, NotAllowed) as refusal:
        return {"error": str(refusal)}
    return {"notice": outcome.message} if outcome.replaced_save else {}


def turn(session: Session) -> dict[str, object]:
    session.finish_work(fight_forecast=False)
    view, sheet, beats = session.view(), session.sheet(), session.beats()
    passages = (beat.passage for beat in beats if beat.passage and not isinstance(beat.passage, Heading))
    found: dict[str, object] = {
        "scene": view.scene,
        "heading": view.heading,
        "mode": view.mode,
        "text": [text for text in map(as_text, passages) if text],
        "options": [_option(option, session.explain_option(n)) for n, option in enumerate(view.options)],
        "hero": {
            "name": view.hero.name,
            **session.health_fields(sheet.hero.id),
            "items": [item.name for item in sheet.items for _ in range(item.count)],
        },
        "vars": view.variables,
        "ending": view.ending and {"kind": view.ending.kind, "title": view.ending.title},
        "narrator_points": sheet.narrator_points,
        "gear": sheet.gear,
        "companions": [
            {"name": ally.card.name, **session.health_fields(ally.id)} for ally in sheet.companions
        ],
        **({"pool": list(view.hero.health.wounds)} if view.hero.health.shared else {}),
        "sheet": [_option(action) for action in session.sheet_actions()],
        "shown": [_shown(shown) for shown in view.shown],
        "goals": [{"text": goal.text, "state": goal.state} for goal in view.goals],
        "people": [{"name": person.name, "text": person.about} for person in view.people],
        "picture": _picture(session, view),
        "music": name_of(view.music or view.ambience) or None,
    }
    if view.heroless:
        found["hero"] = None
    if view.ambience:
        found["ambience"] = name_of(view.ambience)
    if view.ask:
        found["ask"] = view.ask.question
    if view.journey:
        found["journey"] = {"here": view.journey.here or None, "way": list(view.journey.passed)}
    if rolls := [_roll(beat.roll) for beat in beats if beat.roll]:
        found["rolls"] = rolls
    if request := view.dice_request:
        found["dice"] = {"ask": request.prompt, "sides": [die.sides for die in request.dice]}
    if view.map:
        figures = [{"name": one.name, "kind": one.kind, "square": one.square} for one in view.map.figures]
        place = {"file": view.map.ground.file, "square": view.map.trail.square}
        found["map"] = place | {"figures": figures} if figures else place
    if view.fight:
        found["fight"] = fight_fields(session, view.fight)
    if view.warning:
        found["warning"] = view.warning
    if view.payout:
        found["points"] = {"earned": view.payout.paid, "held": view.payout.held}
    return found


def _shown(shown: ShownView) -> dict[str, object]:
    if shown.is_chance:
        roll = {"roll": _roll(shown.roll)} if shown.roll else {}
        return {"label": shown.label, "value": shown.share, "detail": shown.detail, **roll}
    return {"label": shown.label, "value": shown.value, **({} if shown.of is None else {"of": shown.of})}


def _picture(session: Session, view: PageView) -> dict[str, str] | None:
    if not (file := view.picture):
        return None
    whole = str(media_path(session.folder, file)) if is_stock(file) else file
    return {"file": whole, "description": view.picture_description}


def _roll(roll: Explanation) -> dict[str, object]:
    sides = [
        {"name": side.title, "terms": [(line.name, line.note) for line in side.lines], "result": side.result}
        for side in roll.columns
    ]
    found: dict[str, object] = {"title": roll.title, "sides": sides, "notes": roll.notes}
    if chart := roll.chart:
        bars = [
            {"value": bar.value, "chance": bar.count / chart.throws, "good": bar.good} for bar in chart.bars
        ]
        found |= {"measure": chart.measure, "spread": bars, "fell": chart.fell}
    return found


def _option(option: OptionView, roll: Explanation | None = None) -> dict[str, object]:
    chance = None if option.chance is None else float(option.chance)
    found: dict[str, object] = {"label": plain(option.label), "enabled": option.enabled, "chance": chance}
    if option.detail:
        found["detail"] = option.detail
    if ahead := option.forecast:
        found |= {
            "forecast": ahead.share,
            "forecast_kind": ahead.kind,
            "fight_chance": float(ahead.fight_chance),
        }
    if roll:
        found["roll"] = _roll(roll)
    return found
