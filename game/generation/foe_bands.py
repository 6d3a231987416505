"""A generated band of foes, and the ways to make it a little stronger or weaker."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from game.generation.stances import IN_LINE
from game.rules.dice import DiceRoller, pick, shuffled
from game.rules.gear import WEIGHTS, Gear
from game.rules.roll_plans import Action
from game.rules.skills import ATTRIBUTES
from game.story.foe_tables import Faction, FoeTables, Kind
from game.story.foes import FOE_DICE, MAX_HITS, MAX_SPECIALISMS, Foe, Quirk, Tactic

_GRADES = (None, *WEIGHTS)
_MAX_SECONDS = 2
MAX_IN_BAND = 5
_SHAPES = ("alone",) * 2 + ("pair",) * 4 + ("band",) * 4
_HITS_STEPS = (1, 2, 3, 4, 6, 8, 12, 20, 30, 45)
_DEFENCES = ("dodging", "will")


class Member(Struct, frozen=True):
    """One foe of a band, with the kind and the archetype that it was made from."""

    kind: Kind
    base: Foe  # the unchanged archetype
    foe: Foe


class Band(Struct, frozen=True):
    leader: Member
    seconds: tuple[Member, ...]
    follower: Member
    followers: int
    reserves: tuple[Member, ...] = ()  # others of the faction, who can be called in as seconds
    stance: int = IN_LINE

    @property
    def foes(self) -> tuple[Foe, ...]:
        return (
            self.leader.foe,
            *(second.foe for second in self.seconds),
            *(self.follower.foe,) * self.followers,
        )


def random_band(tables: FoeTables, roller: DiceRoller, genre: str, archetype: str = "") -> Band:
    """Return a random band at its archetypes' usual strength. If `archetype` is given, it is one such foe."""

    def leaders(faction: Faction) -> list[Kind]:
        return [
            k for k in faction.kinds if (k.archetype == archetype if archetype else k.archetype != "minion")
        ]

    faction = pick(roller, [faction for faction in tables.factions[genre] if leaders(faction)])
    shape, kind = "alone" if archetype else pick(roller, _SHAPES), pick(roller, leaders(faction))
    leader = member_of(tables, roller, kind)
    quirks = [
        quirk
        for quirk in tables.quirks
        if not (quirk.needs_band and shape != "band") and not (quirk.needs_mind and kind.mindless)
    ]
    name = (
        f"{pick(roller, faction.names)} the {kind.name}"
        if kind.named or kind.archetype == "minion"
        else leader.foe.name
    )
    leader = replace(leader, foe=replace(leader.foe, name=name, quirk=pick(roller, quirks)))
    others = [
        other for other in faction.kinds if other is not kind and other.archetype not in ("minion", "nemesis")
    ]
    others = shuffled(roller, others)
    reserves = () if archetype else tuple(member_of(tables, roller, other) for other in others)
    seconds = reserves[: shape == "pair"]
    minion = member_of(tables, roller, next(other for other in faction.kinds if other.archetype == "minion"))
    return Band(
        leader, seconds, minion, roller.draw(2) + 1 if shape == "band" else 0, reserves[len(seconds) :]
    )


def with_effective_quirk(
    band: Band,
    quirks: Sequence[Quirk],
    full: int,
    opposing_actions: Collection[Action],
    idle: Collection[Quirk] = (),
) -> Band:
    """If the leader's quirk could never have an effect, give the leader the next one that can.

    `full` is the leader's Hits or grit, and `opposing_actions` are what the other side can do. The `idle`
    quirks could have an effect but were seen not to, so they are chosen last.
    """
    foe = band.leader.foe

    def is_live(quirk: Quirk) -> bool:
        if (quirk.needs_band and not band.followers) or (quirk.needs_mind and foe.mindless):
            return False
        # A foe with full health of 1 goes straight from unhurt to out, so it is never down to half.
        edges = (edge for edge in quirk.edges if edge.when != "hurt" or full >= 2)
        has_effect = any(
            not edge.against or any(action in opposing_actions for action in edge.against) for edge in edges
        )
        return has_effect or bool(quirk.pace) or 0 < quirk.runs_at <= full

    at = quirks.index(foe.quirk)
    quirk = min(filter(is_live, (*quirks[at:], *quirks[:at])), key=lambda quirk: quirk in idle)
    return replace(band, leader=replace(band.leader, foe=replace(foe, quirk=quirk)))


def member_of(tables: FoeTables, roller: DiceRoller, kind: Kind) -> Member:
    """Return a foe of this kind at its archetype's usual strength, with a look picked at random."""
    base = tables.archetypes[kind.archetype]
    foe = replace(
        base,
        name=f"The {kind.name}",
        nameless=False,
        icon=kind.icon,
        mindless=kind.mindless,
        look=pick(roller, kind.looks),
        lines=kind.lines,
        weapon=_gear(base.weapon.grade if base.weapon else 0, kind.weapons, base.weapon),
        armour=_gear(base.armour.grade if base.armour else 0, kind.armours),
    )
    return Member(kind, base, foe)


def _gear(grade: int, names: tuple[str, str, str], like: Gear | None = None) -> Gear | None:
    weight = _GRADES[grade]
    return Gear(weight, like is not None and like.ranged, names[grade - 1]) if weight else None


def _with_profile(member: Member, **figures: object) -> Member:
    return replace(member, foe=replace(member.foe, profile=replace(member.foe.profile, **figures)))


def with_hits(band: Band, hits: int) -> Band:
    return replace(band, leader=_with_profile(band.leader, hits=max(1, min(MAX_HITS, hits))))


def without_hits(band: Band) -> object:
    """Return a key that is equal for bands that differ only in their foes' Hits."""
    return band.stance, *(replace(foe, profile=replace(foe.profile, hits=0)) for foe in band.foes)


def plausible_hits(band: Band) -> range:
    """Return the Hits that the leader can have while it still resembles its archetype."""
    usual = band.leader.base.profile.hits
    return range(max(3, (usual + 1) // 2), usual * 2 + 5)


def with_follower(band: Band, direction: int) -> Iterator[Band]:
    """Yield the band with one follower more if `direction` is 1, or one fewer if it is -1."""
    if (
        int(band.leader.foe.quirk.needs_band) <= band.followers + direction
        and len(band.foes) + direction <= MAX_IN_BAND
    ):
        yield replace(band, followers=band.followers + direction)


def with_second(band: Band, direction: int) -> Iterator[Band]:
    """Yield the band with one second more or fewer."""
    if direction < 0 and band.seconds:
        yield replace(band, seconds=band.seconds[:-1], reserves=(*band.reserves, band.seconds[-1]))
    elif (
        direction > 0 and band.reserves and len(band.seconds) < _MAX_SECONDS and len(band.foes) < MAX_IN_BAND
    ):
        yield replace(band, seconds=(*band.seconds, band.reserves[0]), reserves=band.reserves[1:])


def resized(band: Band, direction: int) -> Iterator[Band]:
    """Yield bands with other members, least change first: a follower, a second for one, and a second."""
    yield from with_follower(band, direction)
    for changed in with_second(band, direction):
        yield from with_follower(changed, -direction)
        yield changed


def near_changes(band: Band, direction: int) -> Iterator[Band]:
    """Yield stronger (1) or weaker (-1) bands of the same foes, who still resemble their archetypes."""
    yield from tweaked(band, direction, far=False)
    yield from _with_other_hits(band, direction, plausible_hits(band))


def far_changes(band: Band, direction: int) -> Iterator[Band]:
    """Yield stronger or weaker bands of the same foes, however unlike their archetypes that makes them."""
    yield from tweaked(band, direction, far=True)
    yield from _with_other_hits(band, direction, range(1, MAX_HITS + 1))
    # If every change in the right direction goes too far, one in the wrong direction gives more to try.
    for other in tweaked(band, -direction, far=False):
        yield from islice(_with_other_hits(other, direction, plausible_hits(band)), 0, 4, 3)


def _with_other_hits(band: Band, direction: int, within: range) -> Iterator[Band]:
    hits = band.leader.foe.profile.hits
    wanted = (max(within[0], min(within[-1], hits + direction * step)) for step in _HITS_STEPS)
    return (with_hits(band, other) for other in dict.fromkeys(wanted) if (other - hits) * direction > 0)


def tweaked(band: Band, direction: int, far: bool) -> Iterator[Band]:
    """Yield bands with one die, piece of gear or specialism made stronger (1) or weaker (-1).

    Unless `far` is set, the change stays within one step of the archetype.
    """
    yield from (replace(band, leader=member) for member in _tweaks(band.leader, direction, far))
    for number, second in enumerate(band.seconds):
        changed = list(_tweaks(second, direction, far))
        usual = second.base.profile.hits
        wanted = (second.foe.profile.hits + step * direction for step in _HITS_STEPS[:4])
        least = 3 if far else usual / 2
        changed += [_with_profile(second, hits=hits) for hits in wanted if least <= hits <= 2 * usual]
        before, after = band.seconds[:number], band.seconds[number + 1 :]
        yield from (replace(band, seconds=(*before, member, *after)) for member in changed)
    if band.followers and 2 <= (hits := band.follower.foe.profile.hits + direction) <= 6:
        yield replace(band, follower=_with_profile(band.follower, hits=hits))


def _tweaks(member: Member, direction: int, far: bool) -> Iterator[Member]:
    foe, base, kind = member.foe, member.base, member.kind
    for attribute in ATTRIBUTES:
        sides = getattr(foe.profile, attribute) + 2 * direction
        if sides in FOE_DICE and (far or abs(sides - getattr(base.profile, attribute)) <= 2):
            yield _with_profile(member, **{attribute: sides})
    armed = foe.tactic not in (Tactic.SCHEME, Tactic.CAST)  # these two tactics seldom use a weapon
    slots = [("armour", kind.armours, 0)]
    if armed:
        slots.append(("weapon", kind.weapons, 1))
    for slot, names, lowest in slots:
        now, usual = (gear.grade if (gear := getattr(version, slot)) else 0 for version in (foe, base))
        if lowest <= now + direction <= len(WEIGHTS) and (far or abs(now + direction - usual) <= 1):
            gear = _gear(now + direction, names, base.weapon if slot == "weapon" else None)
            yield replace(member, foe=replace(foe, **{slot: gear}))
    held = foe.profile.specialisms
    if direction > 0 and len(held) < (MAX_SPECIALISMS if far else len(base.profile.specialisms) + 1):
        skills = (*_DEFENCES, "melee") if armed and foe.tactic is not Tactic.SKIRMISH else _DEFENCES
        yield from (
            _with_profile(member, specialisms=(*held, (skill,))) for skill in skills if (skill,) not in held
        )
    elif (
        direction < 0
        and held
        and held[-1] != ("magic",)
        and (far or len(held) > len(base.profile.specialisms))
    ):
        yield _with_profile(member, specialisms=held[:-1])
