"""Looks back over a finished game: its deeds, its promises, its luck, and how much of the story it saw."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.engine import events
from game.engine.party import inventory
from game.expeditions.record import is_expedition
from game.saves.found_endings import Found, found_by_player
from game.session.foes.trial_fight import TRIAL
from game.session.game import Game
from game.session.modes.arena import ARENA
from game.session.session import Session
from game.story.names import key_of
from game.views.journal_notes import promises
from game.views.menus.endings_found import endings_found
from game.views.narration.words import capital, count, percent
from game.views.note_lists import Note, NoteList
from game.views.tracking import journey_view


class _Attempt(NamedTuple):
    chance: Fraction
    came_off: bool
    what: str


def recap_of(session: Session) -> tuple[NoteList, ...]:
    """Return the lists that have something in them. The arena and the open table have none."""
    game = session.game
    scenario, state = game.world.scenario, game.state
    if state.ending is None or state.notebook or scenario.id in (ARENA, TRIAL):
        return ()
    lists = (
        NoteList("What decided it", tuple(_deeds(game))),
        promises(state.goals.values()),
        NoteList("The dice", tuple(_luck(game, session.hide_odds))),
        *(_of_an_expedition(game) if is_expedition(scenario.id) else _of_a_written_story(game)),
    )
    return tuple(note_list for note_list in lists if note_list.notes)


def _of_an_expedition(game: Game) -> Iterator[NoteList]:
    """Yield where the expedition went, and with what. Its scenes and endings are those of no other game."""
    world, state = game.world, game.state
    party = [capital(world.scenario.allies[key].called) for key in state.companions]
    kept = [item.name for item, _ in inventory.carried(world, state) if not (item.heals or item.keepsake)]
    yield NoteList("With you at the end", tuple(map(Note, (*party, *kept))))
    if journey := journey_view(world, state, ()):
        yield NoteList("The way you came", (Note(", ".join(journey.passed)),))


def _of_a_written_story(game: Game) -> Iterator[NoteList]:
    scenario, state = game.world.scenario, game.state
    assert state.ending is not None
    found = found_by_player(game.player.hero).get(key_of(scenario.id), Found())
    found = found.with_more([state.ending], state.visits)
    yield NoteList("The story", (_seen(game, found),))
    yield endings_found(found.endings, scenario.endings)


def _deeds(game: Game) -> Iterator[Note]:
    yield from map(Note, game.state.mark_words.values())
    if last := next((step.chose for step in reversed(game.history.steps) if step.chose), ""):
        yield Note(last, "last choice")


def _attempts(game: Game) -> Iterator[_Attempt]:
    """Yield each roll that the player's side made, as the dice fell and before any narrator point."""
    history, rules = game.history, game.world.rules
    chosen = scene = ""
    for step in history.steps:
        chosen = step.chose or chosen
        for event in history.told(step):
            match event:
                case events.SceneEntered(heading):
                    scene = heading
                case events.CheckRolled(roll) if not roll.retold:
                    what = f"“{chosen}”, in {scene}" if chosen else f"A roll in {scene}"
                    yield _Attempt(rules.odds(roll.plan).chance, roll.success, what)
                case events.Struck(fighter, target, roll, wound) if fighter.friend and not roll.retold:
                    # The chance of a strike is that of doing harm.
                    harmed = wound is not None and wound.who == target.id and wound.amount > 0
                    what = f"{capital(fighter.name)} against {target.name}, in {scene}"
                    yield _Attempt(
                        rules.odds(roll.plan).chance, harmed if roll.plan.wounds else roll.success, what
                    )


def _luck(game: Game, hide_odds: bool) -> Iterator[Note]:
    attempts = [attempt for attempt in _attempts(game) if 0 < attempt.chance < 1]
    for name, attempt in (
        ("Longest odds beaten", min((one for one in attempts if one.came_off), default=None)),
        ("Likeliest roll missed", max((one for one in attempts if not one.came_off), default=None)),
    ):
        if attempt:
            yield Note(name, "" if hide_odds else percent(attempt.chance), attempt.what)


def _seen(game: Game, found: Found) -> Note:
    scenes = game.world.scenario.scenes.keys()
    now, ever = len(scenes & game.state.visits.keys()), len(scenes & set(found.scenes))
    before = f"With your other games, {ever}." if ever > now else ""
    return Note(
        f"You saw {now} of its {count(len(scenes), 'scene')}", percent(Fraction(now, len(scenes))), before
    )
