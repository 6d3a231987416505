"""Makes a fight's board: the ground, the tokens, the foes' intents, and what the player is planning."""

from collections.abc import Mapping
from math import atan2, degrees

from game.frontends.shared.board import is_upright_door, shown_intents, threat_to_us
from game.frontends.shared.fighter_details import chance_text
from game.frontends.web.blocks import Act, Board, Piece, Shape, Tag
from game.frontends.web.play.boards import box_round, filled, line_through, outlined, patches_in, tiles_of
from game.frontends.web.play.telling import Telling
from game.frontends.web.play.turn_plan import TurnPlan
from game.frontends.web.site_index import Site
from game.grid.grid import Square
from game.views.board.fight import FighterView, FightView
from game.views.board.pieces import IntentView

_LABEL = "The ground. The arrow keys look at its squares, and Enter picks one."


def intents_of(fight: FightView, plan: TurnPlan | None) -> Mapping[str, IntentView]:
    """Return the intents as they would be after what is planned."""
    return shown_intents(fight.fighters, plan.attention().preview if plan else None)


def fight_board(site: Site, telling: Telling, fight: FightView, plan: TurnPlan | None, style: str) -> Board:
    grid, fighters = fight.ground.grid, {one.id: one for one in fight.fighters}
    shapes: list[Shape] = []
    tags: dict[Square, Tag] = {}
    if fight.goal and (goal := set(fight.goal.squares)):
        shapes += [filled("goal", goal), outlined("goal", goal)]
    if plan and (moves := plan.selection.turn.moves):
        shapes += [filled("reach", moves), outlined("reach", moves)]
    for who, intent in intents_of(fight, plan).items():
        ours = threat_to_us(intent)
        if intent.shape in ("area", "lane"):
            shapes += [filled("danger", intent.squares), outlined("danger", set(intent.squares))]
        else:
            shapes += (line_through("danger", (threat.start, threat.square)) for threat in intent.threats)
        if intent.shape != "move" and who in fighters:
            square, chance = fighters[who].square, chance_text(ours.chance) if ours else ""
            tags[square] = Tag(square, chance, "threat" if ours else "", intent.icon)
    pieces = [
        Piece(
            f"{one.kind} {one.square}",
            one.square,
            "thing",
            one.icon,
            drawing=one.kind,
            turn=90 if is_upright_door(one, grid) else None,
        )
        for one in fight.things
    ]
    here = plan.selection.square if plan else fight.acting.square
    in_view = [one.square for one in fight.fighters if not one.out] + [here]
    if plan:
        in_view += _mark_plan(plan, shapes, tags)
    for one in sorted(fight.fighters, key=lambda one: not one.out):
        acting = plan is not None and one.id == fight.acting.id
        pieces.append(_token(telling, one, here if acting else one.square, acting))
    flashes = [
        Tag(fighters[who].square, " ".join(words), "flash", key=f"{telling.number} {who}")
        for who, words in telling.flashes.items()
        if who in fighters
    ]
    box = box_round(grid, here) if fight.picture else (0, 0, grid.width, grid.height)
    return Board(
        f"fight {fight.ground.file or hash(grid)} {box}",
        _LABEL if plan else "The ground",
        box,
        patches_in(site, fight.picture, box) if fight.picture else [],
        None if fight.picture else tiles_of(grid, fight.ground.style),
        shapes,
        pieces,
        [*tags.values(), *flashes],
        in_view,
        style,
        Act("tap", plan.tap) if plan else None,
        Act("arrow", plan.arrow) if plan else None,
    )


def _token(telling: Telling, fighter: FighterView, square: Square, acting: bool) -> Piece:
    style = ("friend" if fighter.friend else "foe") + " out" * fighter.out + " acting" * acting
    health, facing = fighter.health, fighter.facing
    badges = [*(status.icon for status in fighter.statuses), *["bleeding-wound"] * health.injured]
    return Piece(
        f"fighter {fighter.id}",
        square,
        style,
        fighter.icon,
        telling.session.path_of(fighter.face),
        health=None if fighter.out else max(0, health.left) / max(1, health.full),
        badges=[] if fighter.out else badges[:3],
        turn=round(degrees(atan2(facing[1], facing[0]))) if facing and not fighter.out else None,
    )


def _mark_plan(plan: TurnPlan, shapes: list[Shape], tags: dict[Square, Tag]) -> list[Square]:
    """Add what is picked to the board, and return the squares that it must show."""
    attention, action = plan.attention(), plan.selection.action
    for aim in action.aims if action and action.about else ():
        shapes.append(outlined("target", {aim.square}))
        tags[aim.square] = Tag(aim.square, chance_text(aim.chance), "aim", action.icon if action else "")
    if preview := attention.preview:
        shapes += [line_through("walk", preview.path), filled("area", preview.area)]
        shapes += (line_through("walk", path) for _, path in preview.shifts)
        for mark in preview.free_strikes:
            tags[mark.square] = Tag(mark.square, chance_text(mark.chance), "threat", "crossed-swords")
    if attention.square is None:
        return []
    shapes.append(outlined("cursor", {attention.square}))
    return [attention.square]
