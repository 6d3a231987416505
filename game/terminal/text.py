"""`play --text`: the game in plain lines."""

import shutil
import textwrap
from collections.abc import Iterable
from typing import TextIO

from game.engine.commands import NotAllowed
from game.engine.events import Event
from game.engine.hero import HERO
from game.engine.options import Option
from game.engine.state import DiceCall
from game.narration.captions import caption
from game.narration.explanations import explain, explain_plan, is_roll
from game.narration.ground import word_ground
from game.narration.health import word_standing
from game.narration.narrator import narrate
from game.narration.passages import Heading, Notice, Rolled, as_text
from game.narration.requests import word_call
from game.narration.words import count, estimate, percent, word_payout, word_prospect
from game.play import journal
from game.play.bouts import ARENA
from game.play.game import Game
from game.rules.errors import RuleBroken
from game.rules.plans import Plan
from game.story.grounds import OPEN_GROUND, Ground
from game.story.text import plain
from game.terminal import ground, pages
from game.terminal.replies import answer, numbered, read_reply

# A story is someone else's text, and must not be able to send the terminal commands.
_CONTROLS = dict.fromkeys((*range(0, 9), *range(11, 32), *range(127, 160)))
_HELP = (
    "Type an option's number, or 'pack' for your sheet and what you can do with it, 'why' for the last "
    "rolls, 'why 2' for option 2, 'undo', 'save NAME', 'note TEXT', 'journal', 'rules' or 'quit'. "
    "On a map, 'ne 3' or 'move 4 7' picks a square."
)


def printable(text: str) -> str:
    return text.translate(_CONTROLS)


class TextPlay:
    def __init__(self, game: Game, source: TextIO, out: TextIO) -> None:
        self.game = game
        self.source = source
        self.out = out
        self.rolls: list[Event] = []  # the latest that there were
        self.ground: Ground | None = None  # the last that was described
        self.map_asked = False  # it is drawn with the next offer, which may have drawn it anyway
        self.width = max(30, min(88, shutil.get_terminal_size().columns - 1))

    def say(self, text: str = "", indent: str = "") -> None:
        for line in printable(text).split("\n"):
            print(
                textwrap.fill(line, self.width, subsequent_indent=indent, break_on_hyphens=False),
                file=self.out,
            )

    def ask(self) -> str | None:
        print("> ", end="", file=self.out, flush=True)
        reply = read_reply(self.source)
        self.say("" if self.source.isatty() else f"{reply or ''}\n")
        return reply

    def play(self) -> None:
        game = self.game
        self.say(f"{game.world.scenario.title}, played by {game.state.hero.name}.")
        self.say(f"{_HELP}\n")
        if game.resumed:
            steps = game.history.steps
            turned = max(
                (each.depth for each in steps if each.opens or each.chose or each.mode == "fight"), default=0
            )
            self.tell(event for each in steps[turned:-1] for event in game.history.told(each))
        self.tell()
        # A game that is loaded at its ending stays open, for its journal.
        reading = game.state.ending is not None and game.resumed
        while reading or not game.state.ending:
            self.offer()
            if (reply := self.ask()) is None:
                return
            if (page := self.look_up(*reply.casefold().partition(" ")[::2])) is not None:
                self.say("\n".join([*page, ""]), "    ")
            elif error := answer(game, reply):
                self.say(f"{error}\n")
            elif (word := reply.casefold().partition(" ")[0]) in ("save", "note"):
                self.say(f"{word.title()}d.\n")
            else:
                self.tell()
                reading = False
        if game.warning:
            self.say(game.warning)
        self.advance()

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
            case "map", "":
                self.map_asked = bool(game.state.fight or game.state.exploring)
                return [] if self.map_asked else ["There is no map here."]
            case "why", _ if isinstance(call := game.state.request, DiceCall) and isinstance(
                call.reason, Plan
            ):
                return pages.explanation(explain_plan(rules, call.reason, "The roll to be made"))
            case "help" | "?", _:
                return [_HELP]
            case "rules", chapter:
                return pages.rulebook(chapter)
            case "why", "":
                found = filter(None, (explain(rules, event) for event in self.rolls))
                return [line for each in found for line in pages.explanation(each)] or [
                    "Nothing has been rolled yet."
                ]
            case "why", number if (index := numbered(number, len(game.options))) is not None:
                option = game.options[index]
                if option.plan is None:
                    return [f"Option {index + 1} has no one roll to explain."]
                label = plain(caption(game.world, game.state, option).label)
                return pages.explanation(explain_plan(rules, option.plan, label))
        return None

    def tell(self, earlier: Iterable[Event] | None = None) -> None:
        told = list(self.game.events if earlier is None else earlier)
        self.rolls = list(filter(is_roll, told)) or self.rolls
        for event in told:
            match narrate(self.game.world.rules, event):
                case None:
                    continue
                case Heading(text):
                    self.say(f"== {text} ==")
                case Notice() | Rolled() as passage:
                    self.say(f"[{as_text(passage)}]", " ")
                case passage:
                    self.say(as_text(passage))
            self.say()

    def draw(self) -> None:
        self.map_asked = False
        for line in ground.drawing(self.game.world, self.game.state, self.width):
            print(printable(line), file=self.out)

    def offer(self) -> None:
        world, state = self.game.world, self.game.state
        standing = world.rules.standing(state.party, HERO)
        if self.game.warning:
            self.say(f"Warning: {self.game.warning}")
        if standing.pool_holds and state.mode != "fight":
            self.say(f"({word_standing(standing, fighting=state.fight is not None)}.)")
        if self.map_asked and state.mode not in ("fight", "explore"):
            self.draw()
        if isinstance(state.request, DiceCall):
            self.say(f"{word_call(world, state.request)} Type the faces, or 'roll' to leave it to the game.")
            return
        if state.mode == "fight":
            assert state.fight is not None
            if state.fight.ground is not self.ground:
                self.say(word_ground(state.fight.ground.grid))
            # Open ground is drawn only once: it has nothing that the words leave out.
            if self.map_asked or not state.fight.ground is self.ground is OPEN_GROUND:
                self.draw()
            self.ground = state.fight.ground
            self.say("\n".join(ground.fighters(world, state)))
            if forecast := self.game.forecast():
                self.say(f"Estimate: you win {estimate(forecast.finish())} from here.")
        elif state.mode == "explore":
            self.draw()
            self.say(ground.surroundings(world, state))
        for number, option in enumerate(self.game.options, 1):
            self.say(f"{number}. {self.word(option)}", "   ")

    def word(self, option: Option) -> str:
        words = caption(self.game.world, self.game.state, option)
        label = plain(words.label)
        if option.barred:
            return f"{label} (not available: {words.detail})"
        if option.chance is not None:
            return f"{label} ({percent(option.chance)}: {words.detail})"
        if forecast := self.game.forecast(option):
            share = forecast.finish()
            return f"{label} ({words.detail}; {word_prospect(forecast.kind, share)})"
        return f"{label} ({words.detail})" if words.detail else label

    def advance(self) -> None:
        player, payout, rules = self.game.player, self.game.payout, self.game.world.rules
        if payout is None or not rules.switches.advancement or self.game.world.scenario.id == ARENA:
            return
        self.say(word_payout(player.hero.name, payout.paid, payout.worth))
        if player.file is None:
            self.say("This hero is not in the roster, so the points are not kept.")
            return
        while advances := player.affordable():
            self.say(
                f"\n{count(player.hero.points, 'point')} to spend. Type a number, or 'quit' to keep them."
            )
            for number, advance in enumerate(advances, 1):
                self.say(
                    f"{number}. {advance.label} ({count(advance.cost, 'point')}; {advance.detail})", "   "
                )
            if (reply := self.ask()) is None:
                return
            if (index := numbered(reply, len(advances))) is None:
                self.say(f"'{reply}' is not on the list.")
                continue
            try:
                player.buy(advances[index])
            except RuleBroken as broken:
                self.say(str(broken))
            else:
                self.say(f"Done: {advances[index].label}.")
