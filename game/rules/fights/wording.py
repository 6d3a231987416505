"""Saying what an ability, a status or a thing does. The words are made from its figures, so they agree."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.fights.entries import (
    BESIDE,
    IN_SIGHT,
    ORDER_FORCE,
    Ability,
    Bonus,
    Condition,
    Effect,
    Grant,
    Status,
    Terrain,
    Upgrade,
)
from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.rules.words import as_sentences, capital, listing, so_many


class Voice(Struct, frozen=True):
    """The pronouns for whoever has a status or uses an ability."""

    they: str
    them: str
    their: str
    theirs: str
    are: str

    def say(self, text: str) -> str:
        return text.format(they=self.they, them=self.them, their=self.their, theirs=self.theirs, are=self.are)


YOU = Voice("you", "you", "your", "yours", "are")
THEY = Voice("they", "them", "their", "theirs", "are")  # A foe may be a person, a beast or a machine.
_TARGET = Voice("the target", "the target", "the target's", "the target's", "is")  # where the user is "they"
_STRIKER = Voice("the striker", "the striker", "the striker's", "the striker's", "is")

_BOOK_STRIKES = frozenset(Action) - {Action.FLEE, Action.SHOVE}
_HELD_FAST = -20  # no pace is left after a greater loss than this
_WHEN: dict[Condition, str] = {
    "always": "",
    "hurt": " once {they} {are} down to half",
    "early": " in the first two rounds",
    "late": " from the fourth round",
    "led": " while a leader of {theirs} stands",
    "bereft": " once a friend of {theirs} is out",
    "flanking": " at anyone who has a friend of {theirs} beside them",
    "bullying": " at anyone who is down to half",
    "opposite": " with a friend on the target's far side",
    "for each friend": " for each friend beside the target",
    "in cover": " when the target is in cover",
    "crowded": " with an enemy beside {them}",
    "clear": " with no enemy beside {them}",
    "front": " from the front or the side",
    "behind": " from behind",
    "for each use": " for each earlier use on that target",
    "repeated": " against the kind of roll that was last made at {them}",
    "free strike": ", if it is a free strike",
}
_FLAGS = {
    "steady": "cannot be pushed",
    "slips": "can walk away from an enemy with no free strike",
    "backs off": "will back away from anyone beside {them}",
}
_BREAKS = {
    "harm": "any harm to {them}",
    "crowding": "an enemy beside {them}",
    "outwit": "a successful Outwit",
    "daunt": "a successful Daunt",
}


def state_name(name: str) -> str:
    """Return the name of a status as it follows "is"."""
    return "on guard" if name == "guard" else name


def describe_bonus(bonus: Bonus, rules: Rules, voice: Voice = THEY, once: bool = False) -> str:
    """`once` says that the first roll that it counts in is also the last."""
    names = [action.title() for action in bonus.against or bonus.on]
    actions, every = listing(names, "or" if once else "and"), set(bonus.against) >= _BOOK_STRIKES
    if bonus.against:
        at = "strike at {them}" if every else f"{actions} against {{them}}"
        theirs = f"to {'the next ' if once else 'every ' if every else ''}{at}"
        if every:
            mine = "to {their} next defence" if once else "to every defence"
        else:
            mine = f"against {'the next ' * once}{actions}"
        own, opposing = (theirs, mine) if bonus.given else (mine, theirs)
    else:
        strikes = f"{{their}} next {actions or 'strike'}" if once else actions or "{their} strikes"
        whose = "" if strikes.startswith("{") else "{their} "
        own, opposing = f"to {strikes}", f"to the defence against {whose}{strikes}"
    return voice.say(rules.word_modifier(bonus.value, own, opposing) + _WHEN[bonus.when])


def describe_status(status: Status, rules: Rules, voice: Voice = THEY) -> str:
    """Return what a status does, as a phrase such as "+2 to their next strike"."""
    parts = [voice.say(_FLAGS[flag]) for flag in status.flags if flag in _FLAGS]
    if "helpless" in status.flags:
        # One that ends as its owner's turn starts takes away the intent, and leaves the turn.
        brief = (status.lasts, status.until) == (1, "start")
        parts.insert(0, "interrupted, and cannot strike" if brief else "cannot move or act")
    if status.pace < _HELD_FAST:
        parts.append("cannot move")
    elif status.pace:
        parts.append(
            f"a move is {so_many(abs(status.pace), 'squares')} {'longer' if status.pace > 0 else 'shorter'}"
        )
    parts += [describe_bonus(bonus, rules, voice, status.spent) for bonus in status.bonuses]
    parts += [f"can use {ability.name}" for key in status.grants if (ability := rules.fights.find(key))]
    if status.each_turn:
        parts.append(f"each turn {describe_effects(status.each_turn, rules, voice, voice)}")
    if status.at_half:
        parts.append(f"falling to half {describe_effects(status.at_half, rules, voice, voice)}")
    if not (status.lasts and parts):
        return "; ".join(parts)
    if (status.lasts, status.until) == (1, "start"):
        return f"{'; '.join(parts)}, until {voice.their} next turn"
    return (
        f"{'; '.join(parts)}, for {so_many(status.lasts, 'rounds' if status.until == 'start' else 'turns')}"
    )


def describe_effects(
    effects: Sequence[Effect], rules: Rules, user: Voice = YOU, target: Voice = THEY, full: bool = True
) -> str:
    """Return a phrase such as "deals 3 Hits and leaves them stunned". `full` says what each status does."""
    phrases = [_describe_effect(effect, rules, user, target, full) for effect in effects]
    for place in range(len(effects) - 1, 0, -1):
        if {(one.do, one.on) for one in effects[place - 1 : place + 1]} == {("status", effects[place].on)}:
            whom = user if effects[place].on == "self" else target
            phrases[place - 1] += f" and {phrases.pop(place).removeprefix(f'leaves {whom.them} ')}"
    return listing(phrases)


def _describe_effect(effect: Effect, rules: Rules, user: Voice, target: Voice, full: bool) -> str:
    tables, whom = rules.fights, user if effect.on == "self" else target
    match effect.do:
        case "harm":
            return f"costs {whom.them} {rules.word_hits(effect.amount, 'harm')}"
        case "heal":
            return f"gives {whom.them} back {rules.word_hits(effect.amount, 'heal')}"
        case "push":
            verb = "pushes" if effect.amount > 0 else "pulls"
            return f"{verb} {whom.them} {so_many(abs(effect.amount), 'squares')}"
        case "status":
            status = tables.statuses[effect.what]
            # What a status does is told one level deep, since it may give itself again.
            does = (
                describe_status(status, rules, THEY if whom is _TARGET else whom)
                if full and not (status.each_turn and user is target)
                else ""
            )
            return f"leaves {whom.them} {state_name(status.name)}{does and f' ({does})'}"
        case "summon":
            article, _, rest = (name := tables.creatures[effect.what].name).partition(" ")
            return f"brings {f'a {rest}' if article == 'The' else name} into the fight on {user.their} side"
        case "place":
            terrain = tables.terrains[effect.what]
            who = "an enemy" if terrain.trap else "anyone"
            does = describe_effects(terrain.standing, rules, full=False) if full else ""
            return (
                f"covers the ground with {_some(terrain)}{does and f' (if {who} stops there, that {does})'}"
            )
        case "order":
            more = rules.word_modifier(effect.amount, "", "against").strip()
            bonus = f", with {more} and {rules.word_hits(ORDER_FORCE, 'force')} more" if effect.amount else ""
            return f"has {whom.them} strike {user.their} nearest enemy at once{bonus}"
    return {
        "swap": f"swaps {user.their} square for {target.theirs}",
        "clear": f"ends {whom.their} bad statuses",
        "interrupt": f"interrupts {whom.them}",
        "lose track": f"spoils every strike that is aimed at {whom.them}",
        "leap": f"carries {user.them} to {target.their} side",
        "vault": f"carries {user.them} to {target.their} far side, with no free strike",
    }[effect.do]


def _some(terrain: Terrain) -> str:
    return f"{terrain.name}s" if terrain.trap else terrain.name


def describe_reach(ability: Ability, voice: Voice = YOU) -> str:
    """Say whom an ability can be used on, or which squares it covers."""
    beside, friendly = f"beside {voice.them}", ability.target == "friend"
    foe = "foe" if voice is YOU else "enemy"
    all_of = "everyone" if ability.hits_friends else f"every {'friend' if friendly else foe}"
    near = beside if ability.size == 1 else f"within {ability.size} squares"
    far = {BESIDE: beside, IN_SIGHT: "in sight"}.get(ability.reach, f"within {ability.reach} squares")
    if ability.nearest > 2 and ability.reach:
        far = f"{ability.nearest} to {ability.reach} squares away"
    elif ability.nearest == 2:
        far += f" and not {beside}"
    also = f"{voice.them} or " if not (ability.does("swap") or ability.does("order")) else ""
    one = f"{also}a friend {far}" if friendly else f"{'a foe' if voice is YOU else 'an enemy'} {far}"
    side = 2 * ability.size + 1
    if ability.target == "self":
        return f"the squares {near}" if ability.area and ability.does("place") else ""
    return {
        "": "" if ability.target == "thing" else one,
        "around": f"{f'{voice.them} and ' * friendly}{all_of} {near}",
        "burst": f"{all_of} in the {side} by {side} squares round {one}",
        "lane": f"whoever is first in a lane of {ability.size} squares",
        "line": f"{all_of} in the {ability.size} squares beyond it"
        if ability.target == "thing"
        else f"{all_of} in a line of {ability.size} squares through {one}",
        "spill": f"{all_of} within {ability.size} squares on its far side",
    }[ability.area]


def describe_ability(ability: Ability, rules: Rules, voice: Voice = YOU) -> str:
    """Return what an ability does, in whole sentences. Its limits and its cost are not among them."""
    other = THEY if voice is YOU else _TARGET
    reach, target = describe_reach(ability, voice), voice if ability.target == "self" else other
    always = [effect for effect in ability.effects if effect.on == "self" or effect.do == "place"]
    if ability.roll:
        bonuses = listing([_roll_bonus(bonus, rules, voice) for bonus in ability.bonuses])
        won = [
            f"does harm, plus {rules.word_hits(ability.force, 'force')}" if ability.force else "does harm"
        ] * ability.harms
        won += [describe_effects([one], rules, voice, target) for one in ability.effects if one not in always]
        verb = "roll" if voice is YOU else "rolls"
        sentences = [
            f"{verb} {ability.skill}{bonuses and f', with {bonuses},'} against {reach}",
            f"a success {listing(won)}" * bool(won),
            f"win or lose, it {describe_effects(always, rules, voice, target)}" * bool(always),
        ]
    else:
        does = describe_effects(ability.effects, rules, voice, target)
        sentences = [
            f"works on {reach}, with no roll" * bool(reach),
            does and (f"it {does}" if reach else does),
        ]
    if ability.when != "always":
        sentences.append(f"it is used only{voice.say(_WHEN[ability.when])}")
    if ability.broken_by:
        causes = listing([voice.say(_BREAKS[cause]) for cause in ability.broken_by], "or")
        sentences.append(f"{causes} spoils the attempt")
    if counters := rules.fights.statuses.get(ability.countered_by):
        counter = describe_effects(
            ability.counter, rules, other, YOU if voice is YOU else _STRIKER, full=False
        )
        sentences.append(f"a target who is {state_name(counters.name)} counters, which {counter}")
    return as_sentences(sentences)


def _roll_bonus(bonus: Bonus, rules: Rules, voice: Voice) -> str:
    return rules.word_modifier(bonus.value, "", "to the defence").strip() + voice.say(_WHEN[bonus.when])


def describe_limits(ability: Ability) -> list[str]:
    """Return how often an ability can be used, and whether it is quick, each in a few words."""
    uses = {0: "", 1: "once a fight", 2: "twice a fight"}.get(ability.uses, f"{ability.uses} times a fight")
    recharge = f"once in {ability.recharge} turns" if ability.recharge > 1 else ""
    return list(filter(None, (uses, recharge, "quick" if ability.quick else "")))


def describe_upgrade(upgrade: Upgrade, ability: Ability | None, rules: Rules) -> str:
    """Return what an upgrade adds to a technique or, with None, to any technique."""
    sentences = []
    if upgrade.uses:
        sentences.append(f"{so_many(upgrade.uses, 'more uses')} in each fight")
    if upgrade.bonus:
        sentences.append(rules.word_modifier(upgrade.bonus, "to its roll", "against its roll"))
    if upgrade.reach:
        sentences.append(f"reaches {so_many(upgrade.reach, 'squares')} further")
    if upgrade.amount:
        sentences += _stronger(upgrade.amount, ability, rules)
    if upgrade.size:
        sentences.append(_wider(upgrade.size, ability))
    if upgrade.quick:
        sentences.append("becomes quick, so that you can still act")
    if upgrade.effects:
        target = YOU if ability and ability.target == "self" else THEY
        sentences.append(f"also {describe_effects(upgrade.effects, rules, YOU, target)}")
    return as_sentences(sentences)


def _stronger(more: int, ability: Ability | None, rules: Rules) -> list[str]:
    if ability is None:
        return [f"adds {more} to the squares that it pushes or pulls, or to the Hits that it heals"]
    grown = [
        Effect(effect.do, effect.amount + (more if effect.amount > 0 else -more), on=effect.on)
        for effect in ability.effects
        if effect.do in ("harm", "heal", "push")
    ]
    return [describe_effects(grown, rules, YOU, YOU if ability.target == "self" else THEY) + " in all"]


def _wider(more: int, ability: Ability | None) -> str:
    further = f"its area reaches {so_many(more, 'squares')} further"
    if ability is None:
        return f"{further}; with no area, it takes in those beside its target or, at arm's length, beside you"
    if ability.area:
        return further
    whom = "friend" if ability.target == "friend" else "foe"
    near = "beside" if more == 1 else f"within {more} squares of"
    return f"works on every {whom} {near} {'you' if ability.reach == BESIDE else 'its target too'}"


def describe_grant(grant: Grant, rules: Rules) -> list[str]:
    """Return a phrase for each thing that a piece of gear or an archetype brings."""
    tables = rules.fights
    gives = [f"gives {tables.ability(key).name}" for key in grant.abilities]
    return [
        *gives,
        *filter(None, (describe_status(tables.statuses[key], rules, YOU) for key in grant.traits)),
    ]


def describe_archetype(grant: Grant, rules: Rules) -> list[tuple[str, str]]:
    """Return the name of each trait and ability of a kind of foe, and what it does."""
    tables = rules.fights
    traits = [tables.statuses[key] for key in grant.traits]
    gained = (tables.statuses[one.what] for trait in traits for one in trait.at_half if one.do == "status")
    keys = (*grant.abilities, *(key for status in gained for key in status.grants))
    return [
        *((capital(one.name), as_sentences([describe_status(one, rules)])) for one in traits),
        *((one.name, describe_in_full(one, rules, THEY)) for one in filter(None, map(tables.find, keys))),
    ]


def describe_in_full(ability: Ability, rules: Rules, voice: Voice = YOU) -> str:
    """Return what an ability does, and then its limits."""
    limits = as_sentences([", ".join(describe_limits(ability))])
    return f"{describe_ability(ability, rules, voice)} {limits}".strip()


def describe_grants(rules: Rules, abilities: Sequence[str] = (), statuses: Sequence[str] = ()) -> str:
    """Say what the hero has from an item or a lesson. What these tables do not hold is left out."""
    lasting = filter(None, map(rules.fights.statuses.get, statuses))
    sentences = [as_sentences([describe_status(status, rules, YOU)]) for status in lasting]
    sentences += [describe_in_full(one, rules) for one in filter(None, map(rules.fights.find, abilities))]
    return " ".join(sentences)


def describe_terrain(terrain: Terrain, rules: Rules) -> str:
    """Return what a thing or a kind of square does, besides what its footing does, in whole sentences."""

    def does(effects: Sequence[Effect]) -> str:
        return describe_effects(effects, rules, full=False)

    sentences = []
    if use := rules.fights.find(terrain.use):
        reach, quick = describe_reach(use), " as a quick action" * use.quick
        caught = f", which catches {reach}. That {does(use.effects)}" if reach and use.effects else ""
        sentences.append(f"from beside it, you can {use.name.lower()} it{quick}{caught}")
    if terrain.standing:
        who = "an enemy" if terrain.trap else "anyone"
        sentences.append(f"if {who} stops on it, it {does(terrain.standing)}")
    if terrain.collision:
        way = "into" if terrain.footing == "water" else "against"
        sentences.append(f"pushing someone {way} it {does(terrain.collision)}")
    if terrain.lasts:
        stays = "stays so for" if terrain.becomes or terrain.use else "lasts"
        sentences.append(f"it {stays} {so_many(terrain.lasts, 'rounds')}")
    return as_sentences(sentences)
