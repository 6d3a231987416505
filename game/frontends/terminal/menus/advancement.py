"""Spending a hero's advancement points in the terminal, and making the choices that they are owed."""

from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.replies import numbered
from game.session.hero.advancement import Advancement, Switches
from game.session.player import Player
from game.views.hero.advancement import ChoiceView


def spend_points(console: Console, player: Player, switches: Switches | None = None) -> None:
    """Offer advances until the hero can afford none, or the player stops. Raises PlayerQuit."""
    advancement = Advancement(player, switches)
    listed = None  # the view whose list the player has just read
    while True:
        view = advancement.view()
        if view.question:
            _answer(console, advancement, view.question)
            listed = None
            continue
        advances = [advance for advance in (*view.raises, *view.lessons, *view.choices) if advance.affordable]
        if not advances:
            return
        if view != listed:
            console.say(f"\n{view.heading}.")
            console.list_out(f"{advance.label} ({advance.cost}; {advance.detail})" for advance in advances)
        reply = console.need(f"Type a number, or 'done' to keep the points. {view.how_to_invent}".strip())
        if reply.casefold() in ("done", "back"):
            return
        index = numbered(reply, len(advances))
        _take(console, advancement, reply if index is None else advances[index].label)
        listed = view if reply else None


def ask_for_choices(console: Console, player: Player, switches: Switches) -> None:
    """Ask for any spells and upgrades that the hero has earned and not chosen. Raises PlayerQuit."""
    advancement = Advancement(player, switches, owed_only=True)
    if advancement.view().question:
        console.say(f"{player.hero.name} has earned something for fights, and it costs no points.")
    while question := advancement.view().question:
        _answer(console, advancement, question)


def _answer(console: Console, advancement: Advancement, question: ChoiceView) -> None:
    console.say()
    if question.background:
        console.page(f"{ability.name}: {ability.does}" for ability in question.background)
    labels = [f"{answer.label}. {answer.detail}" for answer in question.answers]
    way_out = "Choose later" if question.owed else "None of these"
    index = console.choose(f"{question.title}. {question.about}", [*labels, way_out])
    if index is None or index == len(labels):
        advancement.close_question()
    else:
        _take(console, advancement, question.answers[index].label)


def _take(console: Console, advancement: Advancement, wanted: str) -> None:
    """Buy an advance and say what it lets the hero do, or open a question."""
    before = advancement.view().card.abilities
    try:
        advancement.pick(wanted)
        if not advancement.view().picked:
            return
        console.say(advancement.confirm())
    except RuleBroken as broken:
        console.say(str(broken))
        return
    for ability in advancement.view().card.abilities:
        if ability not in before and not ability.stand_in:
            console.say(f"  {ability.name}: {ability.does}", "    ")
