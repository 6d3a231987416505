"""Saying what an ability or a status does. The words are made from its figures, so they always agree."""

from collections.abc import Sequence

from game.rules.fights.entries import BESIDE, IN_SIGHT, Ability, Bonus, Condition, Effect, Status
from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.rules.words import capital, so_many

_BOOK_STRIKES = frozenset(Action) - {Action.FLEE, Action.SHOVE}
_WHEN: dict[Condition, str] = {
    "always": "",
    "hurt": " once it is down to half",
    "early": " in the first two rounds",
    "late": " from the fourth round",
    "bereft": " once a friend of its is out",
    "flanking": " at anyone who has a friend of its beside them",
    "bullying": " at anyone who is down to half",
    "opposite": " with a friend on the target's far side",
    "for each friend": " for each friend beside the target",
    "in cover": " when the target is in cover",
    "crowded": " with an enemy beside it",
    "clear": " with no enemy beside it",
    "front": " from the front or the side",
    "behind": " from behind",
    "for each use": " for each earlier use on that target",
    "repeated": " if the action is the last that was used on it",
    "free strike": " in a free strike",
}
_FLAGS = {
    "helpless": "cannot act",
    "steady": "cannot be pushed",
    "slips": "gives no free strikes",
    "backs off": "backs away from anyone beside it",
}
_BREAKS = {"harm": "any harm", "crowding": "an enemy beside it", "outwit": "Outwit", "daunt": "Daunt"}


def describe_bonus(bonus: Bonus, rules: Rules) -> str:
    actions = _either([action.title() for action in bonus.against or bonus.on], "and")
    if bonus.given:
        every = set(bonus.against) >= _BOOK_STRIKES
        own = opposing = f"to {'any strike at' if every else f'{actions} against'} it"
    elif not bonus.against:
        own, opposing = f"to {actions or 'its strikes'}", f"to the defence against {actions or 'its strikes'}"
    elif set(bonus.against) >= _BOOK_STRIKES:
        own, opposing = "to every defence", "to every strike at it"
    else:
        own, opposing = f"against {actions}", f"to {actions} against it"
    return rules.word_modifier(bonus.value, own, opposing) + _WHEN[bonus.when]


def describe_status(status: Status, rules: Rules) -> str:
    """Return what a status does, as a phrase such as "+2 to its strikes, once"."""
    tables = rules.fights
    parts = [_FLAGS[flag] for flag in status.flags if flag in _FLAGS]
    if status.pace:
        far = f"moves {so_many(abs(status.pace), 'squares')} {'further' if status.pace > 0 else 'less'}"
        parts.append("cannot move" if status.pace < -20 else far)
    parts += [describe_bonus(bonus, rules) for bonus in status.bonuses]
    parts += [f"can use {ability.name}" for key in status.grants if (ability := tables.find(key))]
    if status.each_turn:
        parts.append(f"each turn, {describe_effects(status.each_turn, rules)}")
    if status.at_half:
        parts.append(f"at half, {describe_effects(status.at_half, rules)}")
    turns = f", for {so_many(status.lasts, 'turns')}" if status.lasts > 1 or status.until == "end" else ""
    return "; ".join(parts) + (", once" if status.spent else turns if status.lasts else "")


def describe_effects(effects: Sequence[Effect], rules: Rules) -> str:
    return _either([_describe_effect(effect, rules) for effect in effects], "and")


def _describe_effect(effect: Effect, rules: Rules) -> str:
    tables, whom = rules.fights, "its user" if effect.on == "self" else "them"
    match effect.do:
        case "harm":
            return f"deals {rules.word_hits(effect.amount)}"
        case "heal":
            return f"gives {whom} back {rules.word_hits(effect.amount)}"
        case "push":
            return (
                f"{'pushes' if effect.amount > 0 else 'pulls'} them {so_many(abs(effect.amount), 'squares')}"
            )
        case "status":
            status = tables.statuses[effect.what]
            return f"leaves {whom} {status.name} ({describe_status(status, rules)})"
        case "summon":
            name = tables.creatures[effect.what].name
            return f"brings {name[:1].lower()}{name[1:]} into the fight"
        case "place":
            terrain = tables.terrains[effect.what]
            does = f", which {describe_effects(terrain.standing, rules)} if anyone stops there"
            return f"leaves {terrain.name} on the ground{does if terrain.standing else ''}"
        case "order":
            bonus = f", with {rules.word_modifier(effect.amount, '', '').strip()}" if effect.amount else ""
            return f"makes them strike its user's nearest enemy at once{bonus}"
    return {
        "swap": "changes places with them",
        "clear": "ends their bad statuses",
        "interrupt": "interrupts them",
        "lose track": "makes every foe who is aiming at them lose its strike",
        "leap": "leaps to their side",
        "vault": "vaults to their far side, giving no free strike",
    }[effect.do]


def describe_reach(ability: Ability) -> str:
    """Say whom an ability can be used on, or which squares it covers."""
    whom = (
        "everyone" if ability.hits_friends else "every friend" if ability.target == "friend" else "every foe"
    )
    near = "beside its user" if ability.size == 1 else f"within {ability.size} squares"
    far = {BESIDE: "beside its user", IN_SIGHT: "in sight"}.get(
        ability.reach, f"within {ability.reach} squares"
    )
    if ability.nearest > 2 and ability.reach:
        far = f"{ability.nearest} to {ability.reach} squares away"
    side = 2 * ability.size + 1
    return {
        "": {"self": "", "thing": "", "foe": f"a foe {far}", "friend": f"a friend {far}"}[ability.target],
        "around": f"the squares {near}" if ability.target == "self" else f"{whom} {near}",
        "burst": f"{whom} in {side} × {side} squares {far}",
        "lane": f"the first in a lane of {ability.size} squares",
        "line": f"{whom} in the {ability.size} squares beyond it",
        "spill": f"{whom} within {ability.size} squares beyond it",
    }[ability.area]


def describe_ability(ability: Ability, rules: Rules) -> str:
    """Return what an ability does, in whole sentences. Its limits and its cost are not among them."""
    reach, does = describe_reach(ability), describe_effects(ability.effects, rules)
    if ability.roll:
        bonuses = "".join(
            f", {rules.word_modifier(bonus.value, '', 'against').strip()}{_WHEN[bonus.when]}"
            for bonus in ability.bonuses
        )
        on_success = _either(
            ["does harm"] * ability.harms + [does] * bool(does), "and" if not does.count(" and ") else ""
        )
        sentences = [
            f"rolls {ability.skill}{bonuses} against {reach}",
            f"a success {on_success}" * bool(on_success),
        ]
    else:
        sentences = [f"works on {reach}, with no roll" * bool(reach), f"it {does}" * bool(does)]
    if ability.broken_by:
        sentences.append(f"it is spoiled by {_either([_BREAKS[cause] for cause in ability.broken_by], 'or')}")
    if ability.countered_by:
        counter = describe_effects(ability.counter, rules).replace(" them", " its user")
        sentences.append(f"a target on {ability.countered_by} counters it, which {counter}")
    return " ".join(f"{capital(sentence)}." for sentence in sentences if sentence)


def describe_limits(ability: Ability) -> list[str]:
    """Return how often an ability can be used, and whether it is quick, each in a few words."""
    uses = {0: "", 1: "once a fight", 2: "twice a fight"}.get(ability.uses, f"{ability.uses} times a fight")
    recharge = f"once in {ability.recharge} turns" if ability.recharge > 1 else ""
    return list(filter(None, (uses, recharge, "quick" if ability.quick else "")))


def _either(phrases: Sequence[str], joiner: str) -> str:
    if len(phrases) < 2 or not joiner:
        return ", ".join(phrases)
    return f"{', '.join(phrases[:-1])} {joiner} {phrases[-1]}"
