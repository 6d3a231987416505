"""Mistakes that can be seen without searching every playthrough."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from game.author.checking.entrances import entrances, word_behind
from game.author.proof.budget import Budget
from game.author.proof.heroes.hero_kinds import kinds_under
from game.author.proof.heroes.roll_outcomes import possible_outcomes, skills_of
from game.author.proof.states.facts import parts
from game.compiler.diagnostics.dead_ends import steps_reached
from game.errors import did_you_mean
from game.rules.roll_plans import CHECK_OUTCOMES
from game.rules.rulesets import RULESETS
from game.rules.switches import Switches
from game.story import steps
from game.story.expressions import Constant, Fact, Operation, Variable
from game.story.links import linked
from game.story.names import key_of, plain_spaces
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene

_ROLLS_SHARE, _FIGHTS_SHARE = 0.05, 0.35  # of the whole budget
_SOURCES = {"has": "@give", "count": "@give", "with": "@join"}
_UNWINNABLE = (
    "The best new hero wins this fight under 1 time in 20. "
    "Use fewer or weaker foes, or '@fight random deadly'."
)
_NEVER_RUNS = (
    "This @{} never runs: when the roll comes out so, a block above always leaves first. "
    "Indent it inside that block, before the line that leaves."
)
_NEVER_BOTH = "This @{} never runs: it is inside @{}, and a roll cannot come out as both. Move it out."
_DEADLY = (
    "This @lost never runs: in the deadly style, losing a fight ends the adventure. "
    "Try @fled, or tell the death in a scene that the header 'On death:' names."
)
_Found = list[tuple[int, str, str]]  # each entry is a line, a code and a message


def lint(scenario: Scenario, switches: Switches, budget: Budget) -> list[Problem]:
    found = list(plain_mistakes(scenario, switches))
    for task, share, doubts in (
        ("Weighing rolls", _ROLLS_SHARE, _impossible_rolls),
        ("Trying fights", _FIGHTS_SHARE, _unwinnable_fights),
    ):
        with budget.share(share, task):
            for problem in doubts(scenario, switches, budget):
                found.append(problem)
    return found


def _impossible_rolls(scenario: Scenario, switches: Switches, budget: Budget) -> Iterator[Problem]:
    places = defaultdict(list)
    for scene, step in scenario.steps_of(steps.Check):
        if step.difficulty is None and not (step.modifiers and step.sums):
            places[_at_its_easiest(step)].append((scene.file, step.line))
    for rules in RULESETS:
        for check in list(places):
            if not _can_be_made(scenario, switches, check, rules, budget):
                nobody = f"No new {RULESETS[rules].title} hero can"
                who = f"{scenario.allies[check.by].name} cannot" if check.by else nobody
                message = f"{who} make this roll. Lower the difficulty, or add a modifier."
                for file, line in dict.fromkeys(places.pop(check)):
                    yield Problem(file, line, "impossible-roll", message, "warning")


def _at_its_easiest(check: steps.Check) -> steps.Check:
    """Return the roll with every modifier in the hero's favour, and without what sets like rolls apart."""
    kept = check.modifiers and tuple(
        steps.Modifier(one.value) for one in check.modifiers if one.condition is None or one.value > 0
    )
    return steps.Check(0, check.ways, check.against, check.foe_ways, kept, check.by)


def _unwinnable_fights(scenario: Scenario, switches: Switches, budget: Budget) -> Iterator[Problem]:
    """Yield a warning for each hopeless fight. The largest go first, in case the budget runs out."""
    fights = [
        (scene.file, step)
        for scene, step in scenario.steps_of(steps.StartFight)
        # The sample knows of neither a goal nor a block, and either may be how the fight is meant to be won.
        if step.foes and not (step.goal or step.swayed)
    ]
    if not fights:
        return
    from game.author.checking.hopeless_fights import is_hopeless  # The engine is slow to import.

    hopeless = cache(lambda foes, file: is_hopeless(scenario, switches, foes, file, budget))
    for file, fight in sorted(fights, key=lambda placed: -sum(foe.profile.hits for foe in placed[1].foes)):
        if hopeless(fight.foes, fight.map):
            yield Problem(file, fight.line, "unwinnable-fight", _UNWINNABLE, "warning")


def plain_mistakes(scenario: Scenario, switches: Switches) -> Iterator[Problem]:
    unlinked = dict(entrances(scenario, scenario.scenes.keys() - linked(scenario), []))
    texts = _texts_given(scenario)
    given = {step.item for _, step in scenario.steps_of(steps.Give)}
    given |= {key for key, thing in scenario.items.items() if thing.keepsake or thing.common}
    missing = {("has", key): item.name for key, item in scenario.items.items() if key not in given}
    joined = {step.companion for _, step in scenario.steps_of(steps.Join)}
    missing |= {("with", key): ally.name for key, ally in scenario.allies.items() if key not in joined}
    marks = {step.mark for _, step in scenario.steps_of(steps.Remember)}
    recalled = {step.variable for _, step in scenario.steps_of(steps.Recall)}
    recalled |= {fact.subject for fact in scenario.facts if fact.kind == "remembers"}
    # In a series, any mark may be another part's.
    forgetful = recalled - marks and key_of(scenario.series) == key_of(scenario.id) and not scenario.next
    deadly = switches.deadly and scenario.style == "deadly"
    # Only the second block of a roll can be one that never runs.
    blocks = Counter((scene.name, step.roll) for scene, step in scenario.steps_of(steps.IfOutcome))
    doubtful = {name for (name, _), count in blocks.items() if count > 1}
    doubtful |= {
        scene.name for kind in (steps.StartFight, steps.Explore) for scene, _ in scenario.steps_of(kind)
    }
    for key, scene in scenario.scenes.items():
        if not (missing or texts or forgetful or scene.name in doubtful or key in unlinked):
            continue
        found = _blocks_never_run(scene)
        if key in unlinked:
            message = f"Nothing leads to '{scene.name}'. Link to it with '-> {scene.name}'."
            message += word_behind(unlinked[key])
            found.append((scene.line, "unreachable-scene", message))
        for step in scene.steps:
            if missing:
                found += _never_had(step, missing)
            if texts:
                found += _never_given(scenario, step, texts)
            if forgetful:
                found += _never_remembered(step, marks)
            if deadly and type(step) is steps.IfOutcome and step.outcome == "lost":
                found.append((step.line, "block-never-runs", _DEADLY))
            if (type(step) is steps.StartFight or type(step) is steps.Explore) and step.map in scenario.maps:
                found += _unmarked(scenario, step)
        if found:
            # A row's @ifs are compiled twice.
            yield from (Problem(scene.file, *warning, "warning") for warning in dict.fromkeys(found))


def _blocks_never_run(scene: Scene) -> _Found:
    blocks = [
        (at, step)
        for at, step in enumerate(scene.steps)
        if type(step) is steps.IfOutcome and step.otherwise > at + 1
    ]
    # The first block of a roll is always reached.
    if (
        len(blocks) < 2
        or len({step.roll for _, step in blocks}) == len(blocks)
        or (reached := steps_reached(scene)) is None
    ):
        return []
    found = []
    for at, step in blocks:
        if at + 1 not in reached and step.roll in reached:
            around = (
                block.outcome for n, block in blocks if block.roll == step.roll and n < at < block.otherwise
            )
            clash = next(
                (
                    outcome
                    for outcome in around
                    if outcome != step.outcome and {outcome, step.outcome} not in CHECK_OUTCOMES
                ),
                "",
            )
            message = _NEVER_BOTH.format(step.outcome, clash) if clash else _NEVER_RUNS.format(step.outcome)
            found.append((step.line, "block-never-runs", message))
    return found


def _holders(step: steps.Step) -> list[tuple[int, object]]:
    """Return the parts of a step that have a line of their own, each after its line."""
    return [(holder.line, holder) for holder in (step.choices if isinstance(step, steps.Menu) else [step])]


def _never_remembered(step: steps.Step, marks: set[str]) -> _Found:
    found = []
    for line, holder in _holders(step):
        asked = {
            part.subject for part in parts(holder) if isinstance(part, Fact) and part.kind == "remembers"
        }
        asked |= {holder.variable} if isinstance(holder, steps.Recall) else set()
        for mark in sorted(asked - marks):
            fix = (
                did_you_mean(mark, sorted(marks))
                or f" Add '@remember {mark}', or the 'Series:' that it comes from."
            )
            found.append((line, "mark-never-made", f"Nothing in the story remembers '{mark}'.{fix}"))
    return found


def _texts_given(scenario: Scenario) -> dict[str, set[str]]:
    """Return all that each text variable can hold, for those that hold only what the story writes out."""
    declared = scenario.variables.items()
    texts = {
        key: {plain_spaces(variable.value)}
        for key, variable in declared
        if isinstance(variable.value, str) and variable.filled is None
    }
    for step in (step for scene in scenario.scenes.values() for step in scene.steps) if texts else ():
        if type(step) is steps.Set and isinstance(step.value, Constant) and step.variable in texts:
            texts[step.variable].add(plain_spaces(str(step.value.value)))
        elif type(step) is steps.Set or type(step) is steps.Recall or type(step) is steps.Ask:
            texts.pop(step.variable, None)
    return texts


def _never_given(scenario: Scenario, step: steps.Step, texts: dict[str, set[str]]) -> _Found:
    """Return warnings for a text variable that is compared with a value that it is never given."""
    found = []
    for line, holder in _holders(step):
        for part in parts(holder):
            match part:
                case Operation("=" | "!=", Variable(key), Constant(str(text))) | Operation(
                    "=" | "!=", Constant(str(text)), Variable(key)
                ) if text and key in texts and plain_spaces(text) not in texts[key]:
                    name = scenario.variables[key].name
                    fix = (
                        did_you_mean(text, sorted(texts[key]))
                        or f" Add '@set {name} = \"{text}\"' somewhere."
                    )
                    found.append((line, "branch-never-taken", f"Nothing sets '{name}' to \"{text}\".{fix}"))
    return found


def _never_had(step: steps.Step, missing: dict[tuple[str, str], str]) -> _Found:
    """Return warnings for the items and companions that a step asks for and the story never gives."""
    found = []
    for line, holder in _holders(step):
        asked = {
            (part.kind, part.subject)
            for part in parts(holder)
            if isinstance(part, Fact) and part.kind in _SOURCES
        }
        asked |= {("has", holder.item)} if isinstance(holder, steps.Take | steps.Use) else set()
        asked |= {("with", holder.by)} if isinstance(holder, steps.Check) else set()
        for kind, key in sorted(asked):
            if name := missing.get((kind.replace("count", "has"), key)):
                code = "companion-never-joins" if kind == "with" else "item-never-given"
                fix = f"Add '{_SOURCES[kind]} {name}' somewhere."
                found.append((line, code, f"Nothing in the story gives the hero '{name}'. {fix}"))
    return found


def _can_be_made(
    scenario: Scenario, switches: Switches, check: steps.Check, rules: str, budget: Budget
) -> bool:
    """Return whether some new hero of a ruleset can succeed."""
    modifiers = [(modifier.value, True) for modifier in check.modifiers]
    ranks, roller = [(1,)] * len(skills_of(check)), scenario.allies.get(check.by)
    return any(
        "success" in outcome
        for kind in kinds_under(rules)
        for outcomes in possible_outcomes(switches, check, kind, ranks, [0], modifiers, roller, budget)
        for outcome in outcomes
    )


def _unmarked(scenario: Scenario, step: steps.StartFight | steps.Explore) -> _Found:
    """Return warnings for a map that does not mark where the hero or the foes start."""
    drawn, found = scenario.maps[step.map], []
    if drawn.start is None and not getattr(step, "at", None):
        message = f"{step.map} has no object of class 'start', so the game picks the hero's square."
        found.append((step.line, "map-no-start", message))
    if isinstance(step, steps.StartFight) and len(drawn.posts) < (foes := len(step.foes) or 1):
        message = f"{step.map} has objects of class 'foe' for {len(drawn.posts)} of {foes} foes."
        found.append((step.line, "map-few-foes", f"{message} The game picks squares for the rest."))
    return found
