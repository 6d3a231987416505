"""The USR rules, as a `Ruleset`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.errors import RuleBroken
from game.rules.creation import Advance
from game.rules.dice import Amount, DiceRoller, ways_to_total
from game.rules.fights.tables import FightTables
from game.rules.gear import Gear
from game.rules.health import Health, HitsUse, Wound
from game.rules.roll_plans import (
    WEAPON_ACTIONS,
    Contest,
    Line,
    Odds,
    Plan,
    Roll,
    Side,
    Term,
    Throw,
    unopposed_odds,
)
from game.rules.ruleset import Actor, Attribute, FoeStats, Rival, SheetSummary, Table, Talent
from game.rules.skills import ATTRIBUTES, DIFFICULTIES, DIFFICULTY_NAMES, Way, attribute_of
from game.rules.switches import Switches
from game.rules.usr import advancement, rolls, sheet, wording
from game.rules.usr.creation import UsrCreation
from game.rules.usr.health import UsrHealth
from game.rules.usr.sheet import Sheet, Specialism
from game.rules.words import so_many

Party = Mapping[str, Health]

MAX_HARM_WITHOUT_INJURY = 5
_HEALTH = UsrHealth()
_INJURED = Term("injured", -2)


class Usr(Struct, frozen=True, cache_hash=True):
    switches: Switches
    fights: FightTables
    listed: tuple[Specialism, ...] = ()  # the specialisms that a player can choose from a list

    @property
    def point_heals(self) -> Amount:
        return Amount(count=1, sides=6)

    @property
    def stored_types(self) -> Mapping[str, type]:
        return {"Sheet": Sheet, "Specialism": Specialism}

    @property
    def creation(self) -> UsrCreation:
        return _creation(self.listed)

    @property
    def health(self) -> UsrHealth:
        return _HEALTH

    @property
    def edge_words(self) -> tuple[str, str]:
        return "+1 each", "−1 each"

    def rulebook_tables(self) -> Mapping[str, Table]:
        return {"chances": _chance_table()}

    def read_sheet(self, data: Mapping[str, object]) -> Sheet:
        return sheet.read_sheet(data)

    def write_sheet(self, figures: Sheet) -> dict[str, object]:
        return sheet.write_sheet(figures)

    def foe_sheet(self, profile: FoeStats) -> Sheet:
        specialisms = tuple(Specialism(" and ".join(skills), skills) for skills in profile.specialisms)
        return Sheet(profile.action, profile.wits, profile.ego, profile.hits, specialisms)

    def summarise_sheet(self, figures: Sheet) -> SheetSummary:
        attributes = (Attribute(name.title(), (figures.die(name),), (name,)) for name in ATTRIBUTES)
        talents = (
            Line(
                f"{specialism.name} +{specialism.bonus}",
                "" if specialism.name == " and ".join(specialism.skills) else ", ".join(specialism.skills),
            )
            for specialism in figures.specialisms
        )
        return SheetSummary(tuple(attributes), "Specialisms", tuple(talents), figures.hits)

    def talents(self, figures: Sheet) -> tuple[Talent, ...]:
        return tuple(Talent(specialism.name, specialism.attribute) for specialism in figures.specialisms)

    def has_skill(self, figures: Sheet, skill: str) -> bool:
        return bool(figures.talents_for((skill,)))

    def why_gear_is_barred(self, figures: Sheet, gear: Gear) -> str | None:
        return sheet.gear_limit(figures, gear) if self.switches.gear_limits else None

    def word_gear(self, gear: Gear, slot: str) -> str:
        return f"+{gear.grade}" if slot == "weapon" else f"stops {gear.grade}"

    def advances(self, figures: Sheet) -> tuple[Advance, ...]:
        return advancement.advances(figures, self.listed)

    def new_party(self, hero: Actor) -> Party:
        return self.add_companion({}, hero)

    def add_companion(self, party: Party, companion: Actor) -> Party:
        # Someone who comes back still has the wounds that they left with.
        return {companion.id: _unhurt(companion), **party}

    def remove_companion(self, party: Party, who: str) -> Party:
        return party

    def health_of(self, party: Party, who: str) -> Health:
        return party[who]

    def report(self, party: Party, who: str) -> dict[str, object]:
        return {"hits": party[who].left, "max_hits": party[who].full}

    def harm(self, party: Party, victim: Actor, amount: int, scene: str) -> tuple[Party, Wound]:
        return self._wound(party, victim.id, amount, floor=0 if self.switches.deadly else 1)

    def needs_healing(self, party: Party, who: str) -> bool:
        now = party[who]
        return now.left > 0 and (now.left < now.full or now.injured)

    def heal(self, party: Party, who: str, amount: int) -> Party:
        if amount <= 0:
            return party
        was = party[who]
        # Any healing counts as the treatment that ends an injury.
        return {**party, who: replace(was, left=min(was.full, was.left + amount), injured=False)}

    def rest(self, party: Party) -> Party:
        return {who: replace(was, left=was.full, injured=False) for who, was in party.items()}

    def plan_check(
        self,
        party: Party,
        actor: Actor,
        ways: Sequence[Way],
        against: int | Rival,
        modifiers: tuple[Term, ...],
    ) -> Plan:
        return _plan_check(actor, party[actor.id].injured, tuple(ways), against, modifiers)

    def plan_table_check(
        self,
        party: Party,
        actor: Actor,
        attribute: str,
        talents: Sequence[str],
        against: int | Rival,
        edges: tuple[Term, ...],
    ) -> Plan:
        held = {specialism.name: specialism for specialism in actor.sheet.specialisms}
        for name in talents:
            if name not in held:
                raise RuleBroken(f"{actor.name} has no specialism called {name}.")
            if (own := held[name].attribute) != attribute:
                raise RuleBroken(
                    f"{name} is tied to {own.title()}, so it adds nothing to {attribute.title()}."
                )
        # No two specialisms cover the same skill, so these skills add no other specialism.
        way = tuple(skill for name in talents for skill in held[name].skills)
        return _plan_way(actor, party[actor.id].injured, way or (attribute,), against, edges)

    def plan_action(
        self,
        party: Party,
        contest: Contest,
        actor: Actor,
        target: Actor,
        modifiers: tuple[Term, ...],
        defences: tuple[Term, ...],
    ) -> Plan:
        injured = party[actor.id].injured, party[target.id].injured
        return _plan_action(contest, actor, target, injured, modifiers, defences)

    def plan_initiative(self, party: Party, actor: Actor) -> Side:
        terms = (_INJURED,) if party[actor.id].injured else ()
        return Side(actor.name, "action and wits", (actor.sheet.action, actor.sheet.wits), terms)

    def odds(self, plan: Plan) -> Odds:
        return rolls.odds(plan)

    def spread(self, side: Side) -> Odds:
        return unopposed_odds(
            "Total", {n + rolls.bonus(side): ways for n, ways in ways_to_total(side.dice).items()}
        )

    def throw(self, side: Side, roller: DiceRoller) -> Throw:
        return rolls.throw(side, roller.roll_each(side.dice))

    def roll(self, party: Party, plan: Plan, roller: DiceRoller) -> tuple[Party, Roll]:
        return party, rolls.judge(plan, self.throw(plan.actor, roller), self.throw(plan.against, roller))

    def chart_value(self, roll: Roll) -> int:
        return rolls.chart_value(roll)

    def word_plan(self, plan: Plan, *, itemised: bool) -> str:
        return wording.word_plan(plan, itemised)

    def word_roll(self, roll: Roll, *, faces: bool = True) -> str:
        return wording.word_roll(roll)

    def word_throw(self, side: Side, throw: Throw) -> str:
        return wording.word_throw(side, throw)

    def word_healing(self, amount: Amount) -> str:
        return f"heals {amount}"

    def word_modifier(self, value: int, own: str, opposing: str) -> str:
        return f"{wording.word_bonus(value)} {own}"

    def word_how_roll_is_won(self, plan: Plan) -> str:
        return wording.word_how_roll_is_won(plan)

    def itemise(self, side: Side) -> tuple[Line, ...]:
        return wording.itemise(side)

    def begin_fight(self, party: Party, foes: Sequence[Actor], scene: str) -> Party:
        return {**party, **{foe.id: _unhurt(foe) for foe in foes}}

    def add_fighter(self, party: Party, fighter: Actor) -> Party:
        return {**party, fighter.id: _unhurt(fighter)}

    def apply_blow(self, party: Party, roll: Roll, actor: Actor, target: Actor) -> tuple[Party, Wound | None]:
        if not (amount := rolls.damage(roll)):
            return party, None
        party, wound = self._wound(party, target.id, amount, floor=0)
        return party, replace(wound, amount=amount)

    def gives_opening(self, roll: Roll) -> bool:
        return False

    def harm_in_fight(self, party: Party, victim: Actor, hits: int) -> tuple[Party, Wound]:
        party, wound = self._wound(party, victim.id, hits, floor=0)
        return party, replace(wound, amount=hits)

    def heal_in_fight(self, party: Party, who: str, hits: int) -> Party:
        return self.heal(party, who, hits)

    def word_hits(self, hits: int, use: HitsUse) -> str:
        return so_many(hits, "Hits")

    def pay_cost(self, party: Party, hits: int, actor: Actor) -> tuple[Party, Wound | None]:
        if party[actor.id].left <= 1:
            return party, None
        party, wound = self._wound(party, actor.id, hits, floor=1)
        return party, replace(wound, cost=True)

    def undo(self, party: Party, wound: Wound) -> Party:
        was = party[wound.who]
        return {**party, wound.who: replace(was, left=min(was.full, was.left + wound.amount))}

    def end_fight(self, party: Party, foes: Sequence[str]) -> Party:
        floor = 0 if self.switches.deadly else 1
        return {who: replace(was, left=max(floor, was.left)) for who, was in party.items() if who not in foes}

    def _wound(self, party: Party, who: str, amount: int, floor: int) -> tuple[Party, Wound]:
        was = party[who]
        injures = self.switches.injuries and amount > MAX_HARM_WITHOUT_INJURY and not was.injured
        now = replace(was, left=max(floor, was.left - amount), injured=was.injured or injures)
        lost = was.left - now.left
        return {**party, who: now}, Wound(who, lost, injures, spared=amount - lost if floor else 0)


@lru_cache(maxsize=1)
def _creation(listed: tuple[Specialism, ...]) -> UsrCreation:
    return UsrCreation(listed)


def _chance_table() -> Table:
    """Return the chance of each die at each difficulty, with and without a specialism."""
    rows = [("chance", *(f"{name.title()} {number}" for name, number in DIFFICULTIES.items()))]
    for sides in sheet.HERO_DICE:
        actor = Actor("", "", sheet.hero_sheet(sides, 0, 0, [Specialism("", ("stealth",))]))
        for skill, bonus in (("melee", ""), ("stealth", f"+{sheet.FIRST_BONUS}")):
            plans = (_plan_way(actor, False, (skill,), number, ()) for number in DIFFICULTIES.values())
            cells = ("automatic" if plan.automatic else str(rolls.odds(plan).chance) for plan in plans)
            rows.append((f"d{sides}{bonus}", *cells))
    return tuple(rows)


def _unhurt(actor: Actor) -> Health:
    return Health(actor.sheet.hits, actor.sheet.hits, "Hits")


def _specialisms(figures: Sheet, way: Way) -> tuple[Term, ...]:
    return tuple(Term(specialism.name, specialism.bonus) for specialism in figures.talents_for(way))


@lru_cache(maxsize=4096)
def _plan_check(
    actor: Actor, injured: bool, ways: tuple[Way, ...], against: int | Rival, modifiers: tuple[Term, ...]
) -> Plan:
    plans = [_plan_way(actor, injured, way, against, modifiers) for way in ways]
    if len(plans) == 1:
        return plans[0]
    return max(plans, key=lambda plan: (rolls.odds(plan).chance, plan.automatic, _mean(plan.actor)))


def _plan_way(
    actor: Actor, injured: bool, way: Way, against: int | Rival, modifiers: tuple[Term, ...]
) -> Plan:
    side = _side(actor, injured, way, modifiers)
    if isinstance(against, Rival):
        plans = [Plan(side, _side(against.actor, False, theirs)) for theirs in against.ways or (way,)]
        return min(plans, key=lambda plan: rolls.odds(plan).chance)
    difficulty = Side(DIFFICULTY_NAMES.get(against, ""), "", (), (Term("", against),))
    specialisms = _specialisms(actor.sheet, way)
    if sum(term.value for term in specialisms) >= against:
        return Plan(replace(side, dice=(), terms=specialisms), difficulty, automatic=True)
    return Plan(side, difficulty)


@lru_cache(maxsize=4096)
def _plan_action(
    contest: Contest,
    actor: Actor,
    target: Actor,
    injured: tuple[bool, bool],
    modifiers: tuple[Term, ...],
    defences: tuple[Term, ...],
) -> Plan:
    action, way, defence = contest.action, contest.way, contest.defence
    harm: tuple[Term, ...] = ()
    if contest.harms and (more := contest.power + contest.force):
        harm = (Term("the spell" if action == "cast" else "its force", more),)
    if action in WEAPON_ACTIONS and actor.weapon:
        modifiers = (Term(actor.weapon.called("weapon"), actor.weapon.grade), *modifiers)
    if action in WEAPON_ACTIONS and target.armour and contest.harms:
        harm += (Term("armour", -target.armour.grade),)
    sides = _side(actor, injured[0], way, modifiers), _side(target, injured[1], defence, defences)
    return Plan(*sides, action=action, harm=harm, harmless=not contest.harms)


def _side(actor: Actor, injured: bool, way: Way, modifiers: tuple[Term, ...] = ()) -> Side:
    attribute = attribute_of(way)
    terms = _specialisms(actor.sheet, way) + modifiers
    if attribute == "action" and injured:
        terms += (_INJURED,)
    return Side(actor.name, attribute, (actor.sheet.die(attribute),), terms)


def _mean(side: Side) -> float:
    return sum(sides + 1 for sides in side.dice) / 2 + rolls.bonus(side)
