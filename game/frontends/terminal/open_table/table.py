"""`longodds table --text`: the open table in plain lines."""

import re
from typing import TextIO

from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal import pages
from game.frontends.terminal.console import PlayerQuit
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.settings import TextSettings
from game.frontends.terminal.open_table.help_pages import (
    COMMAND_WORDS,
    confirm_written,
    help_lines,
    notebook_lines,
)
from game.frontends.terminal.play.text_game import TextPlay
from game.frontends.terminal.replies import STEPS_BACK, read_command
from game.session.commands import ExportJournal
from game.session.open_table.commands import DrawPrompt, TableCommand, Write
from game.session.open_table.session import TableSession
from game.session.open_table.typed_checks import read_check
from game.session.open_table.typed_commands import READERS, read_scrap, read_unmistakable
from game.session.open_table.typed_foes import continues_foe_block, read_pasted_foe
from game.story.names import key_of
from game.story.text import plain
from game.views.beats import Beat
from game.views.narration.passages import Heading, Passage, as_text

_PASSAGES_RECALLED = 8  # when the player comes back to a table


class TextTable(TextPlay):
    longest_reply = None  # A line may be a whole page of the journal.
    session: TableSession

    def __init__(
        self, session: TableSession, source: TextIO, out: TextIO, menu: TextSettings | None = None
    ) -> None:
        super().__init__(session, source, out, menu)
        self.pasted: list[str] = []  # the lines so far of a @foe block

    def play(self) -> None:
        self.say(f"The open table, with {self.session.view().hero.name}.", strong=True)
        self.say(
            f"Type what happens, or 'help' for the commands, or {self.way_out}. It is saved as you go.\n"
        )
        self.recall()
        try:
            while True:
                if (view := self.session.view()).ending:
                    self.say("This table is over. You can still write, 'export' or 'undo'.")
                elif view.mode != "table" or view.warning or view.options:
                    self.offer()
                if (reply := self.need()).casefold() == "back" and self.from_menu:
                    break
                self.take_line(reply)
        except PlayerQuit:
            self.gone = True
        self.finish_paste()

    def recall(self) -> None:
        """Remind the player of where the story stands."""
        session, view = self.session, self.session.view()
        self.tell([beat for beat in session.beats() if beat.signals("save adjusted")])
        if view.fight:
            self.tell([beat for beat in session.beats() if not beat.signals("save adjusted")])
            return
        journal, notebook = session.journal(), session.notebook()
        latest = list(journal.passages(max(0, len(journal) - 200)))[-_PASSAGES_RECALLED:]
        for passage in latest:
            self.read_out(passage)
        if not notebook.chapter_has_words and latest[-1:] != [Heading(view.heading)]:
            self.say(f"{view.heading} has no words in it yet.\n")
        if not notebook.is_empty:
            self.page(notebook_lines(notebook))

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
        if beat.signals("chapter closed") and (pay := self.session.chapter_pay()):
            spend = " 'spend' spends them." if self.session.can_spend_points else ""
            self.say(f"{pay}{spend}\n")

    def take_line(self, line: str) -> None:
        if self.pasted and continues_foe_block(line):
            self.pasted.append(line)
            return
        self.finish_paste()
        try:
            self.interpret(" ".join(line.split()))
        except (NotAllowed, RuleBroken) as refusal:
            self.refuse(line, str(refusal))

    def refuse(self, typed: str, cause: str) -> None:
        if typed.casefold() not in COMMAND_WORDS and any(map(str.isalpha, typed)):
            self.session.keep_scrap(typed)
            cause += "\nYour line is saved among the 'scraps', and 'keep' writes it in the journal."
        self.say(f"{cause}\n")

    def interpret(self, line: str) -> None:
        """Act on a line, which may be a command, an answer to the game, or a part of the story."""
        if not line:
            return
        session, mode = self.session, self.session.view().mode
        nothing_offered = mode == "table" and not session.view().options
        first_word, _, rest = line.partition(" ")
        word = first_word.casefold()
        # A line with a capital is a sentence, unless it is one word or can only be a command.
        is_command = word in (*COMMAND_WORDS, "@foe", "?") and (first_word == word or not rest)
        if is_command and word == "@foe":
            self.pasted = [line]
        elif mode == "dice" and word in ("roll", "r") and not rest:
            self.show(session.send(read_command(session, line)))
        elif is_command and word in READERS:
            self.send(READERS[word](session, rest))
        elif is_command:
            self.run_other_command(word, rest)
        elif command := read_unmistakable(session, line):
            self.send(command)
        elif nothing_offered and any(map(str.isdigit, line)) and not any(map(str.isalpha, line)):
            raise NotAllowed("There is nothing to choose just now. Type what happens, or 'help'.")
        elif self.is_an_answer(line):
            self.show(session.send(read_command(session, line)))
        else:
            self.send(Write(line), confirm_written(first_word))

    def is_an_answer(self, line: str) -> bool:
        """Return whether a story would take this line too: an option, a face, a square or a sheet action."""
        view = self.session.view()
        labels = (key_of(plain(action.label)) for action in self.session.sheet_actions())
        if re.fullmatch(r"p\d+|[\d\s,.-]*\d[\d\s,.-]*", line.casefold()) or key_of(line) in labels:
            return True
        return view.mode == "dice" or (view.fight is not None and line[0].islower())

    def send(self, command: TableCommand, when_written: str = "Written.") -> None:
        if isinstance(command, DrawPrompt):
            for warning in self.session.prompts().warnings:
                self.say(warning)
        self.tell(self.session.send(command).beats)
        if isinstance(command, Write):
            self.say(f"{when_written}\n")

    def finish_paste(self) -> None:
        lines, self.pasted = self.pasted, []
        if not lines:
            return
        try:
            self.send(command := read_pasted_foe(lines))
        except (NotAllowed, RuleBroken) as refusal:
            self.refuse("; ".join(lines), str(refusal))
        else:
            self.say(f"{command.foe.name} is among this table's foes.\n")

    def run_other_command(self, word: str, rest: str) -> None:
        """Run a command that is not one of the table's own moves."""
        session = self.session
        match word, rest.casefold():
            case "help" | "?", _:
                self.page(help_lines(session))
            case "notebook", "":
                empty = "The notebook is empty. 'person', 'thread' and 'clock' add to it."
                self.page(notebook_lines(session.notebook()) or [empty])
            case "foes", "":
                self.page(f"{listed.foe.name}: {listed.description}" for listed in session.foes().values())
            case "odds", _:
                self.page(pages.explanation(session.explain_check(read_check(session, rest))))
            case "dice", "own" | "game" as whose:
                session.use_own_dice(whose == "own")
                self.say(f"From the next roll, {'you roll' if whose == 'own' else 'the game rolls'}.\n")
            case "journal", "":
                for passage in session.journal().passages():
                    self.read_out(passage)
            case "export", "" | "md" | "html" as file_type:
                self.show(session.send(ExportJournal(file_type or "md")))
            case "scraps", "":
                self.list_out(scraps := session.scraps())
                self.say("'keep 1' writes the first in the journal.\n" if scraps else "There are none.\n")
            case "keep", number if re.fullmatch(r"\d{0,9}", number):
                self.send(read_scrap(session, number))
            case "spend", "":
                self.spend()
            case "settings", "":
                self.change_settings()
            case "again", "":
                self.recall()
            case "undo", _:
                self.undo(rest)
            case "save" | "note", _:
                self.show(session.send(read_command(session, f"{word} {rest}")))
            case _:
                if (page := self.look_up(word, rest.casefold())) is None:
                    raise NotAllowed(f"'{word}' cannot be used like that. 'help' lists the commands.")
                self.page(page)

    def undo(self, steps: str) -> None:
        if not STEPS_BACK.fullmatch(steps):
            raise NotAllowed("Type 'undo', or 'undo 3' for three steps.")
        self.session.send(read_command(self.session, f"undo {steps}"))
        self.placed = False
        self.say(f"Taken back: {self.session.taken_back.first_passage or 'the last step.'}\n")

    def spend(self) -> None:
        self.session.require_points_to_spend()
        try:
            spend_points(self, self.session.player, self.session.switches)
        finally:
            self.session.update_hero()
        self.say()
