"""`play --text`: the game in plain lines."""

from collections.abc import Iterable
from typing import TextIO

from msgspec.structs import replace

from game.engine.commands import NotAllowed
from game.engine.events import Event, Met
from game.engine.hero import HERO
from game.engine.options import Option
from game.engine.state import DiceCall
from game.narration.captions import caption
from game.narration.control_codes import printable
from game.narration.explanations import Explanation, explain, explain_plan, is_roll
from game.narration.ground import word_ground
from game.narration.health import word_standing
from game.narration.narrator import narrate
from game.narration.requests import word_call
from game.narration.words import estimate, percent, word_payout, word_prospect
from game.play import journal
from game.play.bouts import ARENA, TRIAL
from game.play.game import Game, SaveReceipt
from game.rules.plans import Plan
from game.saves import settings
from game.story.grounds import Ground
from game.story.text import plain
from game.terminal import ground, pages
from game.terminal.advancing import spend_points
from game.terminal.console import Console, Gone
from game.terminal.replies import answer, numbered
from game.terminal.settings import TextSettings

_HELP = (
    "Type an option's number, or 'pack' for your sheet and what you can do with it, 'why' for the last "
    "rolls, 'why 2' for option 2, 'undo', 'save NAME', 'note TEXT', 'journal', 'rules' or 'quit'. "
    "'again' repeats the page. On a map or in a fight, 'look' says where things are, 'map' draws them, "
    "'map on' does so every turn, and 'ne 3' or 'move 4 7' picks a square."
)


class TextPlay(Console):
    def __init__(self, game: Game, source: TextIO, out: TextIO, menu: TextSettings | None = None) -> None:
        """`menu` is the settings of the menu that `back` returns to, if there is one."""
        super().__init__(source, out)
        self.game = game
        self.from_menu = menu is not None
        self.settings = menu or TextSettings(self, settings.load([]))
        self.gone = False  # the player has quit
        self.rolls: list[Event] = []  # the latest that there were
        self.ground: Ground | None = None  # the last that was described
        self.drawing = False  # a screen reader spells a map out mark by mark, so it waits to be asked for
        self.placed = False  # where things stand has been said since they last changed

    @property
    def hide_odds(self) -> bool:
        return self.settings.now.hide_odds

    @property
    def way_out(self) -> str:
        return "'back' for the menu" if self.from_menu else "'quit'"

    def play(self) -> None:
        game, leave = self.game, self.way_out
        self.say(f"{game.world.scenario.title}, played by {game.state.hero.name}.", strong=True)
        self.say(f"Type an option's number, 'pack' for your sheet, 'help' for the rest, or {leave}.\n")
        self.tell(self.whole_page() if game.resumed else None)
        # A game that is loaded at its ending stays open, for its journal.
        reading = game.state.ending is not None and game.resumed
        try:
            while reading or not game.state.ending:
                if game.state.ending:
                    self.say(f"This game is over. Type 'journal', 'undo' or {leave}.")
                else:
                    self.offer()
                if (reply := self.need()).casefold() == "back" and self.from_menu:
                    return
                reading = not self.act(reply) and reading
            if game.warning:
                self.say(game.warning)
            self.advance()
        except Gone:
            self.gone = True

    def whole_page(self) -> list[Event]:
        """All that has happened since the page last turned."""
        history, steps = self.game.history, self.game.history.steps
        turns = (each.depth for each in reversed(steps) if each.opens or each.chose or each.mode == "fight")
        earlier = [event for each in steps[next(turns, 0) : -1] for event in history.told(each)]
        return [*earlier, *self.game.events]

    def act(self, reply: str) -> bool:
        """True if the game has moved."""
        word, _, rest = reply.casefold().partition(" ")
        receipts: list[SaveReceipt] = []
        if not reply:
            pass  # the options are offered again
        elif (word, rest) == ("settings", ""):
            self.change_settings()
        elif (page := self.look_up(word, rest)) is not None:
            self.page([*page, self.more_help()] if word in ("help", "?") else page)
        elif error := answer(self.game, reply, receipts):
            self.say(f"{error}\n")
        elif word in ("save", "note"):
            self.say(f"{receipts[0].sentence if receipts else 'Noted.'}\n")
        else:
            self.tell()
            return True
        return False

    def more_help(self) -> str:
        return "'settings' opens the settings." + " 'back' goes to the menu." * self.from_menu

    def change_settings(self) -> None:
        own_dice = self.settings.now.own_dice
        self.settings.visit()
        if self.settings.now.own_dice != own_dice:
            self.game.ask_for_dice(not own_dice)

    def look_up(self, word: str, rest: str) -> list[str] | None:
        """The lines in answer to a reply that changes nothing, or None if it is not one."""
        game, rules = self.game, self.game.world.rules
        match word, rest.strip():
            case "pack" | "sheet", "":
                chores = (f"p{n}. {self.word(option)}" for n, option in enumerate(game.sheet_options, 1))
                return [*pages.sheet(game.world, game.state), *chores]
            case "journal", "":
                stops = game.stops()
                scenes = (
                    f"{each.heading} (undo {sum(stop >= each.first for stop in stops)})"
                    for each in journal.chapters(game)[-40:]
                )
                return [*scenes, "'journal md' or 'journal html' exports the whole of it."]
            case "journal", "md" | "html" as form:
                try:
                    return [journal.export_journal(game, form)]
                except NotAllowed as refusal:
                    return [str(refusal)]
            case "map", "on" | "off" as setting:
                self.drawing, self.placed = setting == "on", False
                return [f"The map is drawn {'every turn' if self.drawing else 'only when you ask'}."]
            case "map" | "look", "" if not (game.state.fight or game.state.exploring):
                return ["There is no map here."]
            case "map", "":
                self.draw()
                return []
            case "look", "":
                return self.whereabouts(afresh=True)
            case "again", "":
                self.tell(self.whole_page())
                return []
            case "why", _ if isinstance(call := game.state.request, DiceCall) and isinstance(
                call.reason, Plan
            ):
                return self.explained(explain_plan(rules, call.reason, "The roll to be made"))
            case "help" | "?", _:
                return [_HELP]
            case "rules", chapter:
                return pages.rulebook(chapter)
            case "why", "":
                found = filter(None, (explain(rules, event) for event in self.rolls))
                return [line for each in found for line in self.explained(each)] or [
                    "Nothing has been rolled yet."
                ]
            case "why", number if (index := numbered(number, len(game.options))) is not None:
                option = game.options[index]
                if option.plan is None:
                    return [f"Option {index + 1} has no one roll to explain."]
                label = plain(caption(game.world, game.state, option).label)
                return self.explained(explain_plan(rules, option.plan, label))
        return None

    def explained(self, roll: Explanation) -> list[str]:
        return pages.explanation(roll, self.hide_odds)

    def tell(self, earlier: Iterable[Event] | None = None) -> None:
        told = list(self.game.events if earlier is None else earlier)
        self.rolls, self.placed = list(filter(is_roll, told)) or self.rolls, False
        for event in told:
            if self.hide_odds and isinstance(event, Met):
                # Foes that miss the chance asked for would come with an estimate.
                event = replace(event, encounter=replace(event.encounter, reached=True))
            if passage := narrate(self.game.world.rules, event):
                self.read_out(passage)

    def draw(self) -> None:
        for line in ground.drawing(self.game.world, self.game.state, self.width):
            print(printable(line), file=self.out)
        self.say(ground.key(self.game.world, self.game.state))

    def whereabouts(self, afresh: bool = False) -> list[str]:
        world, state = self.game.world, self.game.state
        if not state.fight:
            return [ground.surroundings(world, state)]
        lines = [word_ground(state.fight.ground.grid, world.rules)] * (
            afresh or state.fight.ground is not self.ground
        )
        lines += ["'map' draws it."] * (self.ground is None and not self.drawing)
        self.ground = state.fight.ground
        lines += ground.fighters(world, state)
        if not self.hide_odds and (forecast := self.game.forecast()):
            lines.append(f"Estimate: you win {estimate(forecast.finish())} from here.")
        return lines

    def offer(self) -> None:
        world, state = self.game.world, self.game.state
        standing = world.rules.standing(state.party, HERO)
        if self.game.warning:
            self.say(f"Warning: {self.game.warning}")
        if standing.pool and state.mode != "fight" and not self.placed:
            self.say(f"({word_standing(standing, fighting=state.fight is not None)}.)")
        if state.mode in ("fight", "explore") and not self.placed:
            if self.drawing:
                self.draw()
            self.say("\n".join(self.whereabouts()))
        self.placed = True
        if isinstance(state.request, DiceCall):
            self.say(f"{word_call(world, state.request)} Type the faces, or 'roll' to leave it to the game.")
        else:
            self.list_out(map(self.word, self.game.options))

    def word(self, option: Option) -> str:
        words = caption(self.game.world, self.game.state, option)
        label = plain(words.label)
        if option.barred:
            return f"{label} (not available: {words.detail})"
        if option.chance is not None and not self.hide_odds:
            return f"{label} ({percent(option.chance)}: {words.detail})"
        if not self.hide_odds and (forecast := self.game.forecast(option)):
            share = forecast.finish()
            return f"{label} ({words.detail}; {word_prospect(forecast.kind, share, forecast.fight_chance)})"
        return f"{label} ({words.detail})" if words.detail else label

    def advance(self) -> None:
        player, payout, rules = self.game.player, self.game.payout, self.game.world.rules
        if payout is None or not rules.switches.advancement or self.game.world.scenario.id in (ARENA, TRIAL):
            return
        self.say(word_payout(player.hero.name, payout.paid, payout.worth))
        if player.file is None:
            self.say("This hero is not in the roster, so the points are not kept.")
            return
        spend_points(self, player)
