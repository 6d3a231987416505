"""`play --text`: the game in plain lines."""

import shutil
import textwrap
from typing import TextIO

from game.engine import pack
from game.engine.hero import HERO
from game.engine.options import Option
from game.engine.state import Fight
from game.narration.captions import caption
from game.narration.passages import Heading, Notice, Rolled, as_text, narrate, with_traits
from game.narration.words import capital, count, estimate, percent, word_payout
from game.play.game import Game
from game.rules.errors import RuleBroken
from game.story.grid import distance
from game.story.text import plain
from game.terminal.replies import answer, numbered, read_reply

# A story is someone else's text, and must not be able to send the terminal commands.
_CONTROLS = dict.fromkeys((*range(0, 9), *range(11, 32), *range(127, 160)))


class TextPlay:
    def __init__(self, game: Game, source: TextIO, out: TextIO) -> None:
        self.game = game
        self.source = source
        self.out = out
        self.width = max(30, min(88, shutil.get_terminal_size().columns - 1))

    def say(self, text: str = "", indent: str = "") -> None:
        for line in text.translate(_CONTROLS).split("\n"):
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
        self.say("Type an option's number, 'pack' or 'quit'.\n")
        self.tell()
        while not game.state.ending:
            self.offer()
            if (reply := self.ask()) is None:
                return
            if reply.casefold() == "pack":
                self.show_pack()
            elif error := answer(game, reply):
                self.say(f"{error}\n")
            else:
                self.tell()
        self.advance()

    def tell(self) -> None:
        for event in self.game.events:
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

    def health(self, who: str) -> str:
        standing = self.game.world.rules.standing(self.game.state.party, who)
        return f"{standing.left} of {standing.full} {standing.unit}{', injured' if standing.injured else ''}"

    def offer(self) -> None:
        if self.game.state.fight:
            self.show_fight(self.game.state.fight)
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
            return f"{label} ({words.detail}; estimate: you win {estimate(forecast.finish())})"
        return f"{label} ({words.detail})" if words.detail else label

    def show_fight(self, fight: Fight) -> None:
        self.say(f"Round {fight.round}. You have {self.health(HERO)}.")
        for foe in fight.enemies(fight.hero):
            away = count(distance(foe.square, fight.hero.square), "square")
            self.say(f"{capital(foe.name)} has {self.health(foe.id)}, and is {away} away.")

    def show_pack(self) -> None:
        world, state = self.game.world, self.game.state
        weapon, armour = pack.weapon(world, state), pack.armour(world, state)
        self.say(f"{state.hero.name} has {self.health(HERO)}.")
        self.say(f"Weapon: {weapon.called('weapon') if weapon else 'bare hands'}.")
        self.say(f"Armour: {armour.called('armour') if armour else 'none'}.")
        for thing, number in pack.carried(world, state):
            self.say(f"{number} × {with_traits(thing)}. {thing.description}", "  ")
        self.say()

    def advance(self) -> None:
        player, payout, rules = self.game.player, self.game.payout, self.game.world.rules
        if payout is None or not rules.switches.advancement:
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
