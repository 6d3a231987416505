"""The SIMU rules, as a `Ruleset`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.errors import RuleBroken
from game.rules.creation import Advance
from game.rules.dice import Amount, DiceRoller
from game.rules.fights.tables import FightTables
from game.rules.gear import Gear
from game.rules.health import Health, HitsUse, Wound
from game.rules.roll_plans import (
    WEAPON_ACTIONS,
    Contest,
    Line,
    Odds,
    OldWound,
    Plan,
    Roll,
    Side,
    Term,
    Throw,
    unopposed_odds,
)
from game.rules.ruleset import (
    NARRATOR_POINT_DAMAGE,
    Actor,
    Attribute,
    FoeStats,
    Rival,
    SheetSummary,
    Table,
    Talent,
)
from game.rules.simu import pool_size, rolls, sheet, wording
from game.rules.simu.creation import SimuCreation
from game.rules.simu.health import SimuHealth
from game.rules.simu.party import (
    HARM_PER_DIE,
    MAX_DRAWN,
    PLAIN_GRIT,
    REST_REMOVES,
    TACTICAL_GRIT,
    Grit,
    Party,
    dice_for,
    grit_for,
)
from game.rules.simu.pool_size import Stats
from game.rules.simu.sheet import STORY_ATTRIBUTES, TRAITS, Sheet
from game.rules.skills import Way
from game.rules.switches import Switches
from game.rules.words import dice

_CREATION = SimuCreation()
_HEALTH = SimuHealth()
_POINT_REMOVES = 2


class Simu(Struct, frozen=True, cache_hash=True):
    switches: Switches
    fights: FightTables

    @property
    def point_heals(self) -> Amount:
        return Amount(_POINT_REMOVES * HARM_PER_DIE)

    @property
    def _cancels(self) -> int:
        return 1 if self.switches.only_ones_cancel else 2

    @property
    def _grit(self) -> Grit:
        return PLAIN_GRIT if self.switches.plain else TACTICAL_GRIT

    @property
    def stored_types(self) -> Mapping[str, type]:
        return {"Sheet": Sheet, "Party": Party}

    @property
    def creation(self) -> SimuCreation:
        return _CREATION

    @property
    def health(self) -> SimuHealth:
        return _HEALTH

    @property
    def edge_words(self) -> tuple[str, str]:
        return "a die each", "a die each to the other side"

    def rulebook_tables(self) -> Mapping[str, Table]:
        rows = (
            (trait, sheet.attribute_of(skills).title(), ", ".join(skills)) for trait, skills in TRAITS.items()
        )
        return {"traits": (("trait", "attribute", "skills"), *rows), "simu-chances": self._chance_table()}

    def _chance_table(self) -> Table:
        def chance(mine: int, theirs: int) -> str:
            sides = (Side("", "", (rolls.SIDES,) * count) for count in (mine, theirs))
            return f"{float(self.odds(Plan(next(sides), next(sides), by_sum=True)).chance):.0%}"

        obstacles = pool_size.OBSTACLES.values()
        rows = ((str(mine), *(chance(mine, theirs) for theirs in obstacles)) for mine in range(1, 6))
        return (("dice", *(f"against {theirs}" for theirs in obstacles)), *rows)

    def read_sheet(self, data: Mapping[str, object]) -> Stats:
        return sheet.read_sheet(data)

    def write_sheet(self, figures: Stats) -> dict[str, object]:
        assert isinstance(figures, Sheet)
        return sheet.write_sheet(figures)

    def foe_sheet(self, profile: FoeStats) -> Stats:
        return profile

    def summarise_sheet(self, figures: Stats) -> SheetSummary:
        attributes = tuple(
            Attribute(name.title(), (rolls.SIDES,) * pool_size.attribute(figures, (bare,)).value, (bare,))
            for name, bare in STORY_ATTRIBUTES.items()
        )
        if isinstance(figures, Sheet):
            talents = [Line(trait, ", ".join(TRAITS[trait])) for trait in figures.held]
        else:
            talents = [Line(" and ".join(skills), "+1 die") for skills in figures.specialisms]
        return SheetSummary(attributes, "Traits", tuple(talents), pooled=True)

    def talents(self, figures: Stats) -> tuple[Talent, ...]:
        return tuple(Talent(name, alone=True) for name in figures.held) if isinstance(figures, Sheet) else ()

    def has_skill(self, figures: Stats, skill: str) -> bool:
        return bool(pool_size.talents(figures, (skill,)))

    def why_gear_is_barred(self, figures: Stats, gear: Gear) -> str | None:
        return None

    def word_gear(self, gear: Gear, slot: str) -> str:
        return "+1 die"

    def advances(self, figures: Stats) -> tuple[Advance, ...]:
        return sheet.advances(figures) if isinstance(figures, Sheet) else ()

    def new_party(self, hero: Actor) -> Party:
        return Party(hero.id)

    def add_companion(self, party: Party, companion: Actor) -> Party:
        return party

    def remove_companion(self, party: Party, who: str) -> Party:
        return replace(party, old=tuple(wound for wound in party.old if wound.who != who))

    def health_of(self, party: Party, who: str) -> Health:
        return party.health_of(who)

    def report(self, party: Party, who: str) -> dict[str, object]:
        health = party.health_of(who)
        grit: dict[str, object] = {"grit": health.left, "max_grit": health.full} if party.foes else {}
        return grit if who in party.foes else {"consequences": len(party.pool), **grit}

    def harm(self, party: Party, victim: Actor, amount: int, scene: str) -> tuple[Party, Wound]:
        return party.after_harm(victim, amount, scene)

    def needs_healing(self, party: Party, who: str) -> bool:
        return party.has_dice_in_pool(who)

    def heal(self, party: Party, who: str, amount: int) -> Party:
        return party.after_healing(dice_for(amount), who)

    def rest(self, party: Party) -> Party:
        return party.after_healing(REST_REMOVES)

    def plan_check(
        self,
        party: Party,
        actor: Actor,
        ways: Sequence[Way],
        against: int | Rival,
        modifiers: tuple[Term, ...],
    ) -> Plan:
        gains, losses = pool_size.edges(modifiers, ()), pool_size.edges((), modifiers)
        plans = (
            _plan_check(party, actor, pool_size.own_dice(actor.sheet, way) + gains, way, against, losses)
            for way in ways
        )
        return max(plans, key=lambda plan: self.odds(plan).chance)

    def plan_table_check(
        self,
        party: Party,
        actor: Actor,
        attribute: str,
        talents: Sequence[str],
        against: int | Rival,
        edges: tuple[Term, ...],
    ) -> Plan:
        if len(talents) > 1:
            raise RuleBroken(f"A roll takes one trait, not {' and '.join(talents)}.")
        if talents and talents[0] not in actor.sheet.held:
            raise RuleBroken(f"{actor.name} has no trait called {talents[0]}.")
        mine = [pool_size.attribute(actor.sheet, (attribute,)), *(Term(name, 1) for name in talents)]
        mine += [edge for edge in edges if edge.value > 0]
        losses = [Term(edge.name, -edge.value) for edge in edges if edge.value < 0]
        return _plan_check(party, actor, mine, (attribute,), against, losses)

    def plan_action(
        self,
        party: Party,
        contest: Contest,
        actor: Actor,
        target: Actor,
        modifiers: tuple[Term, ...],
        defences: tuple[Term, ...],
    ) -> Plan:
        by_foe = actor.id in party.foes
        drawn = () if by_foe and target.id in party.foes else party.old[:MAX_DRAWN]
        return _plan_action(contest, actor, target, modifiers, defences, drawn, by_foe, self.switches.plain)

    def plan_initiative(self, party: Party, actor: Actor) -> Side:
        return _plan_initiative(actor)

    def odds(self, plan: Plan) -> Odds:
        return rolls.odds(plan, self._cancels)

    def spread(self, side: Side) -> Odds:
        return unopposed_odds("Successes", rolls.totals(len(side.dice), self._cancels))

    def throw(self, side: Side, roller: DiceRoller) -> Throw:
        return rolls.throw(roller.roll_each(side.dice), self._cancels)

    def roll(self, party: Party, plan: Plan, roller: DiceRoller) -> tuple[Party, Roll]:
        roll = rolls.judge(plan, self.throw(plan.actor, roller), self.throw(plan.against, roller))
        return replace(party, old=party.old[len(plan.drawn) :]) if plan.drawn else party, roll

    def chart_value(self, roll: Roll) -> int:
        return rolls.won_by(roll)

    def word_plan(self, plan: Plan, *, itemised: bool) -> str:
        return wording.word_plan(plan, itemised)

    def word_roll(self, roll: Roll, *, faces: bool = True) -> str:
        return wording.word_roll(roll, faces)

    def word_throw(self, side: Side, throw: Throw) -> str:
        return wording.word_throw(throw)

    def word_healing(self, amount: Amount) -> str:
        if amount.count:
            return f"takes a die from the pool for each {HARM_PER_DIE} of {amount}, or part"
        return f"takes {dice_for(amount.plus)} from the pool"

    def word_modifier(self, value: int, own: str, opposing: str) -> str:
        return f"+{dice(pool_size.dice_for_modifier(value))} {own if value > 0 else opposing}"

    def word_how_roll_is_won(self, plan: Plan) -> str:
        return wording.word_how_roll_is_won(plan, self._cancels)

    def itemise(self, side: Side) -> tuple[Line, ...]:
        return wording.itemise(side)

    def begin_fight(self, party: Party, foes: Sequence[Actor], scene: str) -> Party:
        grit = self._grit
        healths = {foe.id: grit.of_foe(foe.sheet.hits) for foe in foes}
        return replace(party, foes=healths, scene=scene, grit=grit.party)

    def add_fighter(self, party: Party, fighter: Actor) -> Party:
        return replace(party, foes={**party.foes, fighter.id: self._grit.of_foe(fighter.sheet.hits)})

    def apply_blow(self, party: Party, roll: Roll, actor: Actor, target: Actor) -> tuple[Party, Wound | None]:
        margin = rolls.won_by(roll)
        if roll.retold:
            margin = dice_for(NARRATOR_POINT_DAMAGE) if roll.success else 0
        if not (margin and roll.plan.wounds) or (margin < 0 and roll.plan.safe):
            return party, None
        loser, winner = (target, actor) if margin > 0 else (actor, target)
        return party.after_blow(loser, winner, abs(margin), pooled=min(abs(margin), abs(roll.margin)))

    def gives_opening(self, roll: Roll) -> bool:
        return not (roll.success or roll.retold or self.switches.plain)

    def harm_in_fight(self, party: Party, victim: Actor, hits: int) -> tuple[Party, Wound]:
        return party.after_blow(victim, victim, grit_for(hits, "harm"), pooled=0)

    def heal_in_fight(self, party: Party, who: str, hits: int) -> Party:
        return party.with_grit_back(who, grit_for(hits, "heal"))

    def word_hits(self, hits: int, use: HitsUse) -> str:
        return f"{grit_for(hits, use)} grit"

    def pay_cost(self, party: Party, hits: int, actor: Actor) -> tuple[Party, Wound | None]:
        return party, None

    def undo(self, party: Party, wound: Wound) -> Party:
        return party.without_wound(wound)

    def end_fight(self, party: Party, foes: Sequence[str]) -> Party:
        return Party(party.hero, party.pool)


@lru_cache(maxsize=256)
def _plan_initiative(actor: Actor) -> Side:
    return pool_size.side(
        actor.name, [pool_size.attribute(actor.sheet, (bare,)) for bare in ("action", "wits")]
    )


def _plan_check(
    party: Party, actor: Actor, mine: list[Term], way: Way, against: int | Rival, losses: list[Term]
) -> Plan:
    drawn = party.old[:MAX_DRAWN]
    added = losses + _old_wounds(drawn)
    if isinstance(against, int):
        theirs = pool_size.side("the obstacle", [pool_size.obstacle(against), *added], rolls=False)
    else:
        terms = (pool_size.own_dice(against.actor.sheet, skills) + added for skills in against.ways or (way,))
        theirs = max(
            (pool_size.side(against.actor.name, pool) for pool in terms), key=lambda side: len(side.dice)
        )
    return Plan(pool_size.side(actor.name, mine), theirs, drawn=drawn, by_sum=True)


@lru_cache(maxsize=4096)
def _plan_action(
    contest: Contest,
    actor: Actor,
    target: Actor,
    modifiers: tuple[Term, ...],
    defences: tuple[Term, ...],
    drawn: tuple[OldWound, ...],
    by_foe: bool,
    plain: bool,
) -> Plan:
    action, way, defence = contest.action, contest.way, contest.defence
    mine, theirs = pool_size.own_dice(actor.sheet, way), pool_size.own_dice(target.sheet, defence)
    if action in WEAPON_ACTIONS and actor.weapon:
        mine.append(Term(actor.weapon.called("weapon"), 1))
    if action in WEAPON_ACTIONS and target.armour:
        theirs.append(Term("armour", 1))
    mine += pool_size.edges(modifiers, defences)
    theirs += pool_size.edges(defences, modifiers)
    (mine if by_foe else theirs).extend(_old_wounds(drawn))
    return Plan(
        pool_size.side(actor.name, mine),
        pool_size.side(target.name, theirs),
        action=action,
        harm=(Term("its force", grit_for(contest.force, "force")),)
        if contest.force and contest.harms
        else (),
        drawn=drawn,
        harmless=not contest.harms,
        safe=not contest.exchange,
        by_sum=not (plain and contest.harms),
    )


def _old_wounds(drawn: tuple[OldWound, ...]) -> list[Term]:
    return [Term("old wounds" if len(drawn) > 1 else "old wound", len(drawn))] if drawn else []
