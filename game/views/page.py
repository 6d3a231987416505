"""What is on show in a game: the scene, the hero's status, the options, and any fight or map."""

from collections.abc import Mapping

from msgspec import Struct

from game.content.stock_art import is_stock, stock
from game.engine.state import DiceCall, Goal, Person, PointOffer, Question, State, World
from game.engine.story.answers import wants_number
from game.rules.dice import NoSuchFace
from game.rules.health import HERO
from game.rules.roll_plans import Plan
from game.rules.ruleset import MAX_NARRATOR_POINTS
from game.story.expressions import LONGEST_ANSWER, Value
from game.story.steps import Music, When
from game.views.board.fight import FightView
from game.views.character import AttributeView, attribute_views
from game.views.exploring import ExploredMap
from game.views.faces import hero_face
from game.views.health import HealthView, health_view
from game.views.narration.requests import word_dice_request
from game.views.narration.roll_explanations import Explanation, explain_plan
from game.views.options import ForecastView, OptionView
from game.views.tracking import JourneyView, ShownView


class HeroStatus(Struct, frozen=True):
    name: str
    icon: str
    attributes: tuple[AttributeView, ...]
    health: HealthView
    points: int | None  # narrator points; None in a game that has none
    max_points: int = MAX_NARRATOR_POINTS
    face: str = ""  # a file, as `PageView.picture` is
    is_new: bool = False  # they have yet to finish an adventure


class WantedDie(Struct, frozen=True):
    owner: str
    sides: int


class DiceRequestView(Struct, frozen=True):
    """The game waits for the faces of the player's own dice."""

    prompt: str
    dice: tuple[WantedDie, ...]


class AskView(Struct, frozen=True):
    """The story waits for a typed answer."""

    question: str
    number: bool
    longest: int = LONGEST_ANSWER


class EndingView(Struct, frozen=True):
    kind: str
    title: str


class PayoutView(Struct, frozen=True):
    """The advancement points that an ending, or a chapter at the open table, has just paid."""

    worth: int
    paid: int
    held: int


class PageView(Struct, frozen=True):
    title: str  # of the scenario
    scene: str
    heading: str
    mode: str  # story, explore, fight, table, roll, dice, foes, ask or end
    picture: str  # its file, if there is one; `stock_art.media_path` finds it
    emblem: str
    hero: HeroStatus
    options: tuple[OptionView, ...]
    variables: Mapping[str, Value]  # by the names that the story gives them
    fight: FightView | None
    forecast: ForecastView | None  # of the fight that is going on
    map: ExploredMap | None
    dice_request: DiceRequestView | None
    waiting_roll: Explanation | None  # one that waits for its dice, or to be accepted
    felling_blow: bool  # accepting the waiting roll will fell one of the player's side
    ending: EndingView | None
    payout: PayoutView | None
    warning: str  # why the game or the hero could not be stored
    picture_description: str = ""
    music: str = ""  # a file, as `picture` is
    ambience: str = ""  # the bed that plays beneath the music
    heroless: bool = False
    ask: AskView | None = None
    shown: tuple[ShownView, ...] = ()
    goals: tuple[Goal, ...] = ()
    people: tuple[Person, ...] = ()
    journey: JourneyView | None = None


def hero_status(world: World, state: State) -> HeroStatus:
    rules, hero = world.rules, state.hero
    health = health_view(rules, rules.health_of(state.party, HERO), state.fight is not None)
    points = state.points if rules.switches.narrator_points else None
    attributes = attribute_views(rules.summarise_sheet(hero.sheet))
    face = "" if world.scenario.heroless else hero_face(hero).file
    return HeroStatus(hero.name, hero.icon, attributes, health, points, face=face, is_new=not hero.adventures)


def tune(world: World, state: State) -> str:
    """Return the tune to play. In a story that plays music, a fight has the fight tune.

    The author's own file plays on through a fight, and so does a tune that a block of the fight starts.
    """
    if not (state.fight and (is_stock(state.music) if state.music else state.ambience)):
        return state.music
    for frame in state.frames:
        steps = world.scenario.scenes[frame.scene].steps
        blocks = (steps[at : step.otherwise] for at, step in enumerate(steps) if type(step) is When)
        if any(type(step) is Music and step.file == state.music for block in blocks for step in block):
            return state.music
    return stock("music")["fight"].file


def dice_request(world: World, state: State) -> DiceRequestView | None:
    if not isinstance(call := state.request, DiceCall):
        return None
    return DiceRequestView(
        word_dice_request(world, call), tuple(WantedDie(die.owner, die.sides) for die in call.dice)
    )


def question(world: World, state: State) -> AskView | None:
    asked = state.request
    return AskView(asked.text, wants_number(world, state)) if isinstance(asked, Question) else None


def waiting_roll(world: World, state: State, hide_odds: bool) -> Explanation | None:
    request = state.request
    if isinstance(request, PointOffer):
        return explain_plan(world.rules, request.roll.plan, "How it fell", request.roll, hide_odds)
    if isinstance(request, DiceCall) and isinstance(request.reason, Plan):
        return explain_plan(world.rules, request.reason, "The roll to be made", hide_odds=hide_odds)
    return None


def word_wrong_face(face: int, sides: int) -> str:
    return str(NoSuchFace(face, sides, 0))
