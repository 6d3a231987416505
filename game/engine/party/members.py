"""The hero and their companions: who is in the party, and harm and healing other than by a fight's blows."""

from game.engine import events
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.rules.health import HERO
from game.rules.ruleset import Actor
from game.story.foes import MAX_COMPANIONS
from game.story.problems import UnplacedError

_ALLY = "ally "


def id_of(companion: str) -> str:
    """Return a member's id, given a companion's key in the story. An empty key means the hero."""
    return _ALLY + companion if companion else HERO


def members(state: State) -> list[str]:
    return [HERO, *map(id_of, state.companions)]


def actor(world: World, state: State, who: str) -> Actor:
    """Return the member as an actor with no weapon or armour, as they are outside a fight."""
    if who == HERO:
        return Actor(HERO, state.hero.name, state.hero.sheet)
    ally = world.scenario.allies[who.removeprefix(_ALLY)]
    return Actor(who, ally.called, world.rules.foe_sheet(ally.profile))


def set_health(draft: Draft, party: object) -> None:
    """Store the party's new health, and report it."""
    draft.change(party=party)
    draft.report_after_paragraph(
        events.HealthChanged({who: draft.rules.health_of(party, who) for who in members(draft.state)})
    )


def join(draft: Draft, companion: str) -> None:
    state = draft.state
    if companion in state.companions or companion in state.dead:
        return
    if len(state.companions) == MAX_COMPANIONS:
        raise UnplacedError("limit", f"A hero may have at most {MAX_COMPANIONS} companions at a time.")
    draft.change(companions=(*state.companions, companion))
    draft.report_after_paragraph(events.CompanionJoined(draft.world.scenario.allies[companion]))
    set_health(draft, draft.rules.add_companion(state.party, actor(draft.world, state, id_of(companion))))


def leave(draft: Draft, companion: str, dead: bool = False) -> None:
    state = draft.state
    if companion in state.companions:
        staying = tuple(other for other in state.companions if other != companion)
        draft.change(companions=staying, dead=state.dead | {companion} if dead else state.dead)
        draft.report_after_paragraph(events.CompanionLeft(draft.world.scenario.allies[companion], dead))
        _recover(draft, draft.rules.remove_companion(state.party, id_of(companion)), [HERO])


def remove_dead(draft: Draft) -> None:
    """Remove the companions who have no health left. Outside a fight, only the deadly style has any."""
    for companion in draft.state.companions:
        if not draft.rules.health_of(draft.state.party, id_of(companion)).left:
            leave(draft, companion, dead=True)


def set_orders(draft: Draft, orders: bool) -> None:
    draft.change(orders=orders)
    draft.report(events.OrdersChanged(orders))


def hurt(draft: Draft, who: str, amount: int) -> None:
    state = draft.state
    victim = actor(draft.world, state, who)
    party, wound = draft.rules.harm(state.party, victim, amount, state.page.heading)
    if wound.amount or wound.spared:
        draft.report_after_paragraph(events.Wounded(victim.name, wound, draft.rules.health_of(party, who)))
        set_health(draft, party)
        remove_dead(draft)


def heal(draft: Draft, who: str, amount: int) -> None:
    _recover(draft, draft.rules.heal(draft.state.party, who, amount), [who])


def rest(draft: Draft) -> None:
    party = draft.rules.rest(draft.state.party)
    # If the whole side shares its health, the recovery is reported only once.
    _recover(draft, party, [HERO] if draft.rules.health.shared else members(draft.state))


def _recover(draft: Draft, party: object, reported: list[str]) -> None:
    for who in reported:
        before, after = draft.rules.health_of(draft.state.party, who), draft.rules.health_of(party, who)
        if after != before:
            draft.report_after_paragraph(
                events.Healed(who, actor(draft.world, draft.state, who).name, before, after)
            )
    set_health(draft, party)
