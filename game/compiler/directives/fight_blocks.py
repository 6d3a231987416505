"""Compiling what follows a `@fight`: its `@win by`, its `@when` lines, and the directives in their blocks."""

import re
from collections.abc import Sequence

from game.compiler.directives.ability_names import status_named
from game.compiler.directives.fight import read_foes
from game.compiler.directives.fight_tables import number
from game.compiler.directives.maps import squares_of_place
from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_number
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import before_colon
from game.errors import did_you_mean
from game.grid.grid import Square
from game.rules.dice import Amount, read_amount
from game.story import steps
from game.story.expressions import Expression
from game.story.foes import LAST_ROUND, FightGoal
from game.story.names import key_of
from game.story.problems import UnplacedError

ONLY_IN_A_FIGHT = ("enter", "change", "inflict", "stop")
IN_A_FIGHT = frozenset(("hurt", "heal", *ONLY_IN_A_FIGHT))
_LONGEST_HOLD = 40
_MAX_ENTERING = 12
_MAX_NAME_LENGTH = 12  # words
_GROUPS = {
    "hero": steps.HERO, "the hero": steps.HERO, "foes": steps.FOES, "the foes": steps.FOES,
    "friends": steps.FRIENDS, "everyone": steps.EVERYONE,
}  # fmt: skip
_ALLOWED = frozenset((
    steps.Say, steps.Break, steps.Jump, steps.If, steps.IfFirstVisit, steps.RandomBranch, steps.Set,
    steps.RollDice, steps.Give, steps.GivePoint, steps.Remember, steps.Note, steps.Sound, steps.Music,
    steps.Image, steps.Show, steps.Hide, steps.SetGoal, steps.Introduce, *steps.FIGHT_EFFECTS,
))  # fmt: skip
_ROUND = re.compile(r"round (\S+)|(?:each|every) round(?: from(?: round)? (\S+))?")
_STATE = re.compile(r"(.+?) (?:is|are) (?:(?:down )?(?:at |to )?(half)|(out|down))", re.I)
_RUNS = re.compile(r"(.+?) runs?(?: away)?", re.I)
_ROUNDS = r"(?:for )?(\S+) rounds?"
_WAYS_TO_WIN = (
    "'@win by holding 4 rounds', '@win by reaching Gate', '@win by protecting Fern for 4 rounds' "
    "or '@win by felling The captain'"
)


def read_goal(line: Line, fight: steps.StartFight, symbols: SymbolTable) -> FightGoal:
    if fight.wanted:
        raise UnplacedError(
            "rule", "Generated foes come with their own goal. Name the foes, or take this out."
        )
    if fight.goal:
        raise UnplacedError("rule", "A fight has one @win. Felling every foe always wins it too.")
    by, verb, rest = (*line.text.split(maxsplit=2), "", "", "")[:3]
    verb, rest = key_of(f"{by} {verb}"), " ".join(rest.split())
    if verb == "by reaching" and rest:
        return FightGoal("reach", squares=squares_of_place(rest, fight.map, symbols))
    if verb == "by felling" and rest:
        if (leader := symbols.foe(rest)) not in fight.foes:
            raise UnplacedError("unknown-foe", f"{leader.name} is not in this fight. Add them to its line.")
        return FightGoal("leader", who=leader)
    if verb == "by holding" and (match := re.fullmatch(rf"(?:out )?{_ROUNDS}(?: at (.+))?", rest, re.I)):
        return FightGoal("hold", _rounds(match[1]), _squares(match[2], fight, symbols))
    if verb == "by protecting" and (match := re.fullmatch(rf"(.+?) {_ROUNDS}(?: at (.+))?", rest, re.I)):
        if (ward := symbols.foe(match[1])) in fight.foes:
            raise UnplacedError("rule", f"{ward.name} is a foe in this fight, so cannot be protected.")
        return FightGoal("protect", _rounds(match[2]), _squares(match[3], fight, symbols), ward)
    raise UnplacedError("syntax", f"A fight's goal is written like {_WAYS_TO_WIN}.")


def _rounds(text: str) -> int:
    return number(text, "The number of rounds", 1, _LONGEST_HOLD)


def _squares(place: str | None, fight: steps.StartFight, symbols: SymbolTable) -> tuple[Square, ...]:
    return squares_of_place(place, fight.map, symbols) if place else ()


def read_when(line: Line, earlier: Sequence[steps.When], symbols: SymbolTable) -> steps.When:
    text, who, at = " ".join(line.text.removesuffix(":").split()), "", 0
    if match := _ROUND.fullmatch(key_of(text)):
        moment = "round" if match[1] else "each round"
        at = number(match[1] or match[2] or "1", "A round", 1, LAST_ROUND)
    elif match := _STATE.fullmatch(text):
        moment, who = "half" if match[2] else "out", _who(match[1], symbols)
        if moment == "out" and who in (steps.HERO, steps.FRIENDS, steps.EVERYONE):
            raise UnplacedError("rule", "The fight is lost once the hero is out. Write @lost for that.")
    elif match := _RUNS.fullmatch(text):
        moment, who = "runs", _who(match[1], symbols)
        if who == steps.HERO:
            raise UnplacedError("rule", "The fight is over once the hero runs. Write @fled for that.")
    else:
        ways = "'@when round 3', '@when each round', '@when The ogre is at half' or '@when The ogre is out'"
        raise UnplacedError("syntax", f"A block in a fight starts like {ways}. For a condition, write @if.")
    if not line.block:
        raise UnplacedError("syntax", "This @when has no block. Indent what happens below it.")
    alike = sum((one.moment, one.who, one.round) == (moment, who, at) for one in earlier)
    return steps.When(line.number, f"{moment} {who or at} #{alike}", moment, who, at, 0)


def _who(name: str, symbols: SymbolTable) -> str:
    """Return a group, or the key of a foe's or a companion's name. A declared name outranks a group."""
    if (key := key_of(unquote(name))) in _GROUPS and key not in symbols.foes:
        return _GROUPS[key]
    return key_of(symbols.foe(name).name)


def read_fight_effect(line: Line, fight: steps.StartFight, symbols: SymbolTable) -> steps.Step:
    word, text, at = line.word, line.text, line.number
    if not text:
        raise UnplacedError("syntax", f"Something must follow @{word} on its line.")
    if word in ("hurt", "heal"):
        who, amount = _who_and_amount(text, symbols)
        return steps.Affect(at, who, "harm" if word == "hurt" else "heal", amount)
    if word == "inflict":
        name, status = before_colon(text)
        if not status:
            raise UnplacedError("syntax", "@inflict takes someone and a status: @inflict hero: stunned")
        return steps.Affect(at, _who(name, symbols), "status", status=status_named(status, symbols))
    if word == "enter":
        names, *place = [text] if key_of(text) in symbols.foes else split_outside(text, r"\sat\s", 1)
        if len(foes := read_foes(names, symbols)) > _MAX_ENTERING:
            raise UnplacedError("limit", f"At most {_MAX_ENTERING} may enter at once.")
        sides = tuple((foe, symbols.allies.get(key_of(foe.name)) is foe) for foe in foes)
        return steps.Enter(at, sides, squares_of_place(place[0], fight.map, symbols)[0] if place else None)
    if word == "change":
        name, *into = split_outside(text, r"\sinto\s", 1)
        if not into:
            raise UnplacedError("syntax", "@change takes two foes: @change The monk into The tiger")
        return steps.Transform(at, key_of(symbols.foe(name).name), symbols.foe(into[0]))
    if (outcome := key_of(text)) not in (outcomes := ("won", "lost", "fled")):
        hint = did_you_mean(outcome, outcomes, 0.5)
        raise UnplacedError("syntax", f"A fight stops as won, lost or fled, not '{text}'.{hint}")
    return steps.StopFight(at, outcome)


def _who_and_amount(text: str, symbols: SymbolTable) -> tuple[str, Amount | Expression]:
    words, who = text.split(), steps.HERO
    for cut in range(0 if key_of(text) in symbols.variables else min(len(words), _MAX_NAME_LENGTH), 0, -1):
        name = " ".join(words[:cut]).rstrip(",:")
        if key_of(name) in _GROUPS or symbols.is_foe(name):
            if cut == len(words):
                raise UnplacedError("syntax", f"Say how much, after the name: {text} 2, or {text} d6")
            who, text = _who(name, symbols), " ".join(words[cut:])
            break
    else:
        if match := re.fullmatch(r"([^\W\d][^\d+*/%()−–-]*)\s\d*[dD]?\d+", text):
            symbols.foe(match[1])  # This reports the unknown name.
    if key_of(text) not in symbols.variables and (amount := read_amount(text)):
        return who, amount
    return who, read_number(text, symbols)


def check_block(block: Sequence[steps.Step], file: str, symbols: SymbolTable) -> None:
    """Report the first step that cannot be taken in the middle of a fight."""
    if stray := next((step for step in block if type(step) not in _ALLOWED), None):
        fix = "Put it after the fight, under @won or @lost. To end the fight here, write '@stop won'."
        symbols.findings.add(Line(file, stray.line), "syntax", f"This cannot happen inside a fight. {fix}")


def check_fight(run: Sequence[steps.Step], fight: steps.StartFight, file: str, symbols: SymbolTable) -> None:
    """Report what a fight's blocks say that the rest of it does not allow for."""
    last = run[fight.blocks[-1]]
    assert isinstance(last, steps.When)
    inside = run[fight.blocks[0] : last.otherwise]
    cast = [*fight.foes, *symbols.allies.values(), *symbols.summoned.values()]
    cast += [fight.goal.who] if fight.goal and fight.goal.who else []
    for step in inside:
        cast += [foe for foe, _ in step.fighters] if isinstance(step, steps.Enter) else []
        cast += [step.into] if isinstance(step, steps.Transform) else []
    present = {"", *_GROUPS.values(), *(key_of(foe.name) for foe in cast)}
    for step in inside:
        line = Line(file, step.line)
        if isinstance(step, steps.StopFight) and step.outcome == "fled" and "fled" not in fight.written:
            symbols.findings.add(line, "stray-outcome", "This fight has no @fled block. Add one after it.")
        elif isinstance(step, steps.When | steps.Affect | steps.Transform) and step.who not in present:
            message = f"'{step.who}' is never in this fight. Add them to its line, or to an @enter."
            symbols.findings.add(line, "unknown-foe", message)
