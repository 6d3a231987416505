"""`longodds table --text`."""

import re
from typing import TextIO

from game.compiler.foe_text import read_foe
from game.content.prompts import prompt_tables
from game.engine.open_table import moves
from game.engine.open_table.moves import TableMove
from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal import pages
from game.frontends.terminal.console import PlayerQuit
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.settings import TextSettings
from game.frontends.terminal.open_table import help_pages
from game.frontends.terminal.open_table.checks_and_fights import read_attempt
from game.frontends.terminal.open_table.commands import DICE, READERS, STRICT
from game.frontends.terminal.open_table.help_pages import WORDS
from game.frontends.terminal.play.text_game import TextPlay
from game.frontends.terminal.replies import STEPS_BACK, read_command
from game.session.open_table.session import TableSession
from game.story.names import key_of
from game.story.problems import Problem
from game.story.text import plain
from game.views.beats import Beat
from game.views.narration.foes import describe_foe
from game.views.narration.narrator import narrate
from game.views.narration.open_table import word_pay
from game.views.narration.passages import Heading, Passage, as_text
from game.views.narration.roll_explanations import explain_plan

_FOE_FIELD = re.compile(
    r"(?i)(hits|action|wits|ego|weapon|armou?r|specialism|fights like|look|quirk|mindless|icon):"
)
_RECALLED = 8  # passages, on sitting down again


class TextTable(TextPlay):
    longest_reply = None  # a line may be a whole page of the journal

    def __init__(
        self, session: TableSession, source: TextIO, out: TextIO, menu: TextSettings | None = None
    ) -> None:
        super().__init__(session, source, out, menu)
        self.game = session._table
        self.pasting: list[str] = []  # the lines so far of a @foe block

    def play(self) -> None:
        table = self.game
        self.say(f"The open table, with {table.state.hero.name}.", strong=True)
        self.say(
            f"Type what happens, or 'help' for the commands, or {self.way_out}. It is saved as you go.\n"
        )
        self.recall()
        try:
            while True:
                if table.state.ending:
                    self.say("This table is over. You can still write, 'export' or 'undo'.")
                elif table.state.mode != "table" or table.warning:
                    self.offer()
                if (reply := self.need()).casefold() == "back" and self.from_menu:
                    break
                self.act(reply)
        except PlayerQuit:
            self.gone = True
        self.end_paste()

    def recall(self) -> None:
        table = self.game
        journal = self.session.journal()
        self.tell([beat for beat in self.session.beats() if beat.signals("save adjusted")])
        if table.state.fight:
            self.tell([beat for beat in self.session.beats() if not beat.signals("save adjusted")])
            return
        lately = list(journal.passages(max(0, len(journal) - 200)))[-_RECALLED:]
        for passage in lately:
            self.read_out(passage)
        if not table.notebook.written and lately[-1:] != [Heading(table.state.page.heading)]:
            self.say(f"{table.state.page.heading} has no words in it yet.\n")
        if table.notebook.cards:
            self.page(help_pages.notebook(table))

    def read_out(self, passage: Passage) -> None:
        if isinstance(passage, Heading):
            self.say(f"{passage.text}\n", strong=True)
        else:
            super().read_out(passage)

    def tell_beat(self, beat: Beat) -> None:
        """Tell a beat, unless it is what the player has just typed."""
        if beat.passage and beat.signals("oracle"):
            self.say(f"{as_text(beat.passage)}\n")
        elif not (beat.signals("own words") or beat.signals("question")):
            super().tell_beat(beat)
        if beat.signals("chapter closed") and (payout := self.game.payout) and payout.worth:
            player = self.game.player
            spend = " 'spend' spends them." * bool(player.affordable())
            self.say(f"{word_pay(player.hero, payout.paid, payout.worth)}{spend}\n")

    def act(self, reply: str) -> bool:
        if self.pasting and _FOE_FIELD.match(reply):
            self.pasting.append(f"  {reply}")
            return False
        self.end_paste()
        before = self.game.state
        try:
            self.obey(" ".join(reply.split()))
        except (NotAllowed, RuleBroken) as refusal:
            self.refuse(reply, str(refusal))
        return self.game.state is not before

    def refuse(self, typed: str, cause: str) -> None:
        if typed.casefold() not in WORDS and any(map(str.isalpha, typed)):
            self.game.keep_scrap(typed)
            cause += "\nYour line is saved among the 'scraps', and 'keep' writes it in the journal."
        self.say(f"{cause}\n")

    def obey(self, reply: str) -> None:
        table = self.game
        typed, _, rest = reply.partition(" ")
        word = typed.casefold()
        # With a capital it is a sentence, unless it is one word or can only be a command.
        commanded = word in (*WORDS, "@foe", "?") and (typed == word or not rest)
        if not reply:
            return
        if commanded and word == "@foe":
            self.pasting = [reply]
        elif table.state.mode == "dice" and (word in ("roll", "r") and not rest):
            self.pass_on(reply)
        elif commanded and word in READERS:
            self.make(READERS[word](table, rest))
        elif commanded:
            self.attend_to(word, rest)
        elif move := self.capitalised(word, rest):
            self.make(move)
        elif (dice := DICE.fullmatch(reply)) and not dice[2]:
            self.make(READERS["roll"](table, reply))
        elif (
            not any(map(str.isalpha, reply)) and any(map(str.isdigit, reply)) and table.state.mode == "table"
        ):
            raise NotAllowed("There is nothing to choose just now. Type what happens, or 'help'.")
        elif self.is_an_answer(reply):
            self.pass_on(reply)
        else:
            self.make(moves.Write(reply), quietly=True)
            self.say(f"{help_pages.word_written(typed)}\n")

    def capitalised(self, word: str, rest: str) -> TableMove | None:
        try:
            return READERS[word](self.game, rest) if word in STRICT else None
        except NotAllowed:
            return None

    def is_an_answer(self, reply: str) -> bool:
        """To what a story would take too: an option, a face, a square, or something on the sheet."""
        table = self.game
        labels = (plain(action.label) for action in self.session.sheet_actions())
        if re.fullmatch(r"p\d+|[\d\s,.-]*\d[\d\s,.-]*", reply.casefold()) or key_of(reply) in map(
            key_of, labels
        ):
            return True
        return table.state.mode == "dice" or (bool(table.state.fight) and reply[0].islower())

    def pass_on(self, reply: str) -> None:
        self.show(self.session.send(read_command(self.session, reply)))

    def make(self, move: TableMove, quietly: bool = False) -> None:
        if isinstance(move, moves.Draw):
            warnings: list[Problem] = []
            prompt_tables(warnings)
            for warning in warnings:
                self.say(str(warning))
        self.game.take(move)
        self.tell(self.session.beats())
        if isinstance(move, moves.Write) and not quietly:
            self.say("Written.\n")

    def end_paste(self) -> None:
        lines, self.pasting = self.pasting, []
        if lines:
            try:
                self.game.take(moves.KeepFoe(foe := read_foe("\n".join(lines))))
            except (NotAllowed, RuleBroken) as refusal:
                self.refuse("; ".join(lines), str(refusal))
            else:
                self.tell(self.session.beats())
                self.say(f"{foe.name} is among this table's foes.\n")

    def attend_to(self, word: str, rest: str) -> None:
        """The commands that are not moves."""
        table = self.game
        match word, rest.casefold():
            case "help" | "?", _:
                self.page(help_pages.commands(table))
            case "notebook", "":
                self.page(
                    help_pages.notebook(table)
                    or ["The notebook is empty. 'person', 'thread' and 'clock' add to it."]
                )
            case "foes", "":
                self.page(
                    f"{foe.name}: {describe_foe(foe, table.world.rules)}" for foe in table.foes.values()
                )
            case "odds", _:
                plan = table.plan(read_attempt(table, rest))
                roll = explain_plan(table.world.rules, plan, "If you rolled it", None, self.session.hide_odds)
                self.page(pages.explanation(roll))
            case "dice", "own" | "game" as whose:
                table.ask_for_dice(whose == "own")
                self.say(f"From the next roll, {'you roll' if whose == 'own' else 'the game rolls'}.\n")
            case "journal", "":
                for passage in self.session.journal().passages():
                    self.read_out(passage)
            case "export", "" | "md" | "html" as form:
                self.say(f"{self.session.journal().export(form or 'md')}\n")
            case "scraps", "":
                self.list_out(table.scraps)
                self.say(
                    "'keep 1' writes the first in the journal.\n" if table.scraps else "There are none.\n"
                )
            case "keep", number if re.fullmatch(r"\d{0,9}", number):
                if not 0 < (place := int(number or len(table.scraps))) <= len(table.scraps):
                    raise NotAllowed("There is no such scrap. 'scraps' lists them.")
                self.make(moves.Write(table.scraps[place - 1]))
            case "spend", "":
                self.spend()
            case "settings", "":
                self.change_settings()
            case "again", "":
                self.recall()
            case "undo" | "save" | "note", _:
                self.amend(word, rest)
            case _:
                if (page := self.look_up(word, rest.casefold())) is None:
                    raise NotAllowed(f"'{word}' cannot be used like that. 'help' lists the commands.")
                self.page(page)

    def amend(self, word: str, rest: str) -> None:
        table = self.game
        if word == "undo" and not STEPS_BACK.fullmatch(rest):
            raise NotAllowed("Type 'undo', or 'undo 3' for three steps.")
        steps = list(table.history.steps)
        outcome = self.session.send(read_command(self.session, f"{word} {rest}"))
        if word != "undo":
            self.show(outcome)
            return
        self.placed = False
        undone = (each for step in steps[len(table.history.steps) :] for each in table.history.told(step))
        passages = filter(None, (narrate(table.world.rules, each) for each in undone))
        self.say(f"Taken back: {next(map(as_text, passages), 'the last step.')}\n")

    def spend(self) -> None:
        table, hero = self.game, self.game.player.hero
        if table.state.mode != "table":
            raise NotAllowed("Points cannot be spent just now.")
        if not (table.world.rules.switches.advancement and table.player.affordable()):
            raise NotAllowed(f"{hero.name} cannot buy anything yet. Closing a chapter earns points.")
        try:
            spend_points(self, table.player)
        finally:
            table.catch_up()
        self.say()
