"""A generated band of foes, and the ways to make it a little stronger or weaker."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.rules.dice import DiceRoller, pick
from game.rules.gear import WEIGHTS, Gear
from game.rules.plans import Action
from game.rules.skills import ATTRIBUTES
from game.story.foe_tables import Faction, FoeTables, Kind
from game.story.items_and_foes import FOE_DICE, MAX_HITS, MAX_SPECIALISMS, Foe, Quirk, Tactic

_GRADES = (None, *WEIGHTS)
_MAX_FOLLOWERS = 5
MAX_IN_BAND = _MAX_FOLLOWERS + 2
_SHAPES = ("alone",) * 4 + ("pair",) * 3 + ("band",) * 3
_DEFENCES = ("dodging", "will")


class Member(Struct, frozen=True):
    kind: Kind
    base: Foe  # as its archetype has it
    foe: Foe


class Band(Struct, frozen=True):
    leader: Member
    second: Member | None
    follower: Member
    followers: int

    @property
    def foes(self) -> tuple[Foe, ...]:
        pair = (self.leader.foe, self.second.foe) if self.second else (self.leader.foe,)
        return pair + (self.follower.foe,) * self.followers


def gather(menagerie: FoeTables, cup: DiceRoller, genre: str, archetype: str = "") -> Band:
    """At its archetypes' own strength. A leader of a given `archetype` starts alone."""

    def leaders(faction: Faction) -> list[Kind]:
        return [
            k for k in faction.kinds if (k.archetype == archetype if archetype else k.archetype != "minion")
        ]

    faction = pick(cup, [each for each in menagerie.factions[genre] if leaders(each)])
    shape, kind = "alone" if archetype else pick(cup, _SHAPES), pick(cup, leaders(faction))
    leader = _member(menagerie, cup, kind)
    quirks = [
        quirk
        for quirk in menagerie.quirks
        if not (quirk.needs_band and shape != "band") and not (quirk.needs_mind and kind.mindless)
    ]
    name = (
        f"{pick(cup, faction.names)} the {kind.name}"
        if kind.named or kind.archetype == "minion"
        else leader.foe.name
    )
    leader = replace(leader, foe=replace(leader.foe, name=name, quirk=pick(cup, quirks)))
    others = [
        each for each in faction.kinds if each is not kind and each.archetype not in ("minion", "nemesis")
    ]
    second = _member(menagerie, cup, pick(cup, others)) if shape == "pair" else None
    minion = _member(menagerie, cup, next(each for each in faction.kinds if each.archetype == "minion"))
    return Band(leader, second, minion, cup.draw(2) + 1 if shape == "band" else 0)


def with_live_quirk(
    band: Band, quirks: Sequence[Quirk], full: int, met_with: Collection[Action], idle: Collection[Quirk] = ()
) -> Band:
    """If the leader's quirk could never come into play, it takes the next that can.

    `full` is its Hits or grit, and `met_with` is what the other side can do. The `idle` quirks could
    come into play but have been seen not to, and are the last resort.
    """
    foe = band.leader.foe

    def is_live(quirk: Quirk) -> bool:
        if (quirk.needs_band and not band.followers) or (quirk.needs_mind and foe.mindless):
            return False
        # With 1 at its fullest, it goes from whole to out, and is never down to half.
        edges = (edge for edge in quirk.edges if edge.when != "hurt" or full >= 2)
        felt = any(not edge.against or any(each in met_with for each in edge.against) for edge in edges)
        return felt or bool(quirk.pace) or 0 < quirk.runs_at <= full

    at = quirks.index(foe.quirk)
    quirk = min(filter(is_live, (*quirks[at:], *quirks[:at])), key=lambda each: each in idle)
    return replace(band, leader=replace(band.leader, foe=replace(foe, quirk=quirk)))


def _member(menagerie: FoeTables, cup: DiceRoller, kind: Kind) -> Member:
    base = menagerie.archetypes[kind.archetype]
    foe = replace(
        base,
        name=f"The {kind.name}",
        nameless=False,
        icon=kind.icon,
        mindless=kind.mindless,
        look=pick(cup, kind.looks),
        weapon=_gear(base.weapon.grade if base.weapon else 0, kind.weapons, base.weapon),
        armour=_gear(base.armour.grade if base.armour else 0, kind.armours),
    )
    return Member(kind, base, foe)


def _gear(grade: int, names: tuple[str, str, str], like: Gear | None = None) -> Gear | None:
    weight = _GRADES[grade]
    return Gear(weight, like is not None and like.ranged, names[grade - 1]) if weight else None


def _with(member: Member, **figures: object) -> Member:
    return replace(member, foe=replace(member.foe, profile=replace(member.foe.profile, **figures)))


def with_hits(band: Band, hits: int) -> Band:
    return replace(band, leader=_with(band.leader, hits=max(1, min(MAX_HITS, hits))))


def plausible_hits(band: Band) -> range:
    """What the leader may have and still be like its archetype."""
    usual = band.leader.base.profile.hits
    return range(max(3, usual * 2 // 5), usual * 2 + 5)


def resized(band: Band, way: int) -> Iterator[Band]:
    """With one foe more, or one fewer. `way` is 1 or -1, here and below."""
    fewest = int(band.leader.foe.quirk.needs_band)
    if fewest <= band.followers + way <= _MAX_FOLLOWERS:
        yield replace(band, followers=band.followers + way)
    elif way < 0 and band.second:
        yield replace(band, second=None)


def tweaked(band: Band, way: int, far: bool) -> Iterator[Band]:
    """With one die, piece of gear or specialism changed: unless `far`, to a step from the archetype."""
    yield from (replace(band, leader=each) for each in _tweaks(band.leader, way, far))
    if second := band.second:
        yield from (replace(band, second=each) for each in _tweaks(second, way, far))
        hits = second.foe.profile.hits + 3 * way
        if 3 <= hits <= 2 * second.base.profile.hits:
            yield replace(band, second=_with(second, hits=hits))
    if band.followers and 2 <= (hits := band.follower.foe.profile.hits + way) <= 6:
        yield replace(band, follower=_with(band.follower, hits=hits))


def _tweaks(member: Member, way: int, far: bool) -> Iterator[Member]:
    foe, base, kind = member.foe, member.base, member.kind
    for attribute in ATTRIBUTES:
        sides = getattr(foe.profile, attribute) + 2 * way
        if sides in FOE_DICE and (far or abs(sides - getattr(base.profile, attribute)) <= 2):
            yield _with(member, **{attribute: sides})
    armed = foe.tactic not in (Tactic.SCHEME, Tactic.CAST)  # these two seldom lift a weapon
    slots = [("armour", kind.armours, 0)]
    if armed:
        slots.append(("weapon", kind.weapons, 1))
    for slot, names, lowest in slots:
        now, usual = (gear.grade if (gear := getattr(each, slot)) else 0 for each in (foe, base))
        if lowest <= now + way <= len(WEIGHTS) and (far or abs(now + way - usual) <= 1):
            gear = _gear(now + way, names, base.weapon if slot == "weapon" else None)
            yield replace(member, foe=replace(foe, **{slot: gear}))
    held = foe.profile.specialisms
    if way > 0 and len(held) < (MAX_SPECIALISMS if far else len(base.profile.specialisms) + 1):
        skills = (*_DEFENCES, "melee") if armed and foe.tactic is not Tactic.SKIRMISH else _DEFENCES
        yield from (_with(member, specialisms=(*held, (skill,))) for skill in skills if (skill,) not in held)
    elif way < 0 and held and held[-1] != ("magic",) and (far or len(held) > len(base.profile.specialisms)):
        yield _with(member, specialisms=held[:-1])
