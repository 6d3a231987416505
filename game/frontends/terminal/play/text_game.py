"""`play --text`: the game in plain lines."""

import re
from collections.abc import Sequence
from typing import TextIO

from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal import pages
from game.frontends.terminal.console import Console, PlayerQuit
from game.frontends.terminal.menus.advancement import spend_points
from game.frontends.terminal.menus.settings import TextSettings
from game.frontends.terminal.play import fight_options, text_map
from game.frontends.terminal.replies import numbered, read_command
from game.session.commands import ExportJournal, Outcome
from game.session.menus.ending import reward_of
from game.session.menus.recap import recap_of
from game.session.session import Session
from game.story.grounds import Ground
from game.story.text import plain
from game.views.beats import Beat
from game.views.exploring import ExploredMap
from game.views.export.control_codes import printable
from game.views.narration.ground import word_offset
from game.views.narration.passages import PageBreak, as_text
from game.views.narration.roll_explanations import Explanation
from game.views.narration.words import capital, percent
from game.views.options import OptionView
from game.views.tracking import ShownView

_HELP = (
    "Type an option's number, or 'pack' for your sheet and what you can do with it, 'why' for the last "
    "rolls, 'why 2' for option 2, 'undo', 'save NAME', 'note TEXT', 'journal', 'rules' or 'quit'. "
    "'again' repeats the page. On a map or in a fight, 'look' says where things are, 'map' draws them, "
    "'map on' does so every turn, and 'ne 3' or 'move 4 7' picks a square. In a fight, 'options' says what "
    "each option does."
)
# While the story asks a question, anything else that is typed is the answer.
_NOT_AN_ANSWER = re.compile(r"(answer|save) .*|undo( \d+)?|help|journal( md| html)?|settings", re.I)


class TextPlay(Console):
    def __init__(
        self, session: Session, source: TextIO, out: TextIO, menu: TextSettings | None = None
    ) -> None:
        """`menu` is the settings of the menu that `back` returns to, if there is one."""
        super().__init__(source, out)
        self.session = session
        self.from_menu = menu is not None
        self.settings = menu or TextSettings(self)
        session.hide_odds = self.settings.now.hide_odds
        self.gone = False  # the player has quit
        self.rolls: list[Explanation] = []  # the latest that there were
        self.ground: Ground | None = None  # the last that was described
        self.drawing = False  # a screen reader spells a map out mark by mark, so it waits to be asked for
        self.placed = False  # where things stand has been said since they last changed
        self.primed = False  # how to read a roll has been said
        self.just_answered = False  # the last reply only asked for something to read

    @property
    def way_out(self) -> str:
        return "'back' for the menu" if self.from_menu else "'quit'"

    def play(self) -> None:
        session, leave = self.session, self.way_out
        view = session.view()
        played, sheet = (
            ("", "") if view.heroless else (f", played by {view.hero.name}", "'pack' for your sheet, ")
        )
        self.say(f"{view.title}{played}.", strong=True)
        self.say(f"Type an option's number, {sheet}'help' for the rest, or {leave}.\n")
        self.tell(session.journal().current_page() if session.resumed else session.beats())
        # A game that is loaded at its ending stays open, for its journal.
        reading = view.ending is not None and session.resumed
        try:
            while reading or not session.view().ending:
                if session.view().ending:
                    self.say(f"This game is over. Type 'journal', 'undo' or {leave}.")
                else:
                    self.offer()
                if (reply := self.need()).casefold() == "back" and self.from_menu:
                    return
                reading = not self.act(reply) and reading
            if warning := session.view().warning:
                self.say(warning)
            if recap := recap_of(session):
                self.page(pages.note_lists(recap))
            self.advance()
        except PlayerQuit:
            self.gone = True

    def act(self, reply: str) -> bool:
        """Act on a reply, and return whether the game has moved."""
        if reply and self.session.view().ask and not _NOT_AN_ANSWER.fullmatch(reply):
            reply = f"answer {reply}"
        word, _, rest = reply.casefold().partition(" ")
        self.just_answered = False
        if not reply:
            pass  # the options are offered again
        elif (word, rest) == ("settings", ""):
            self.change_settings()
        elif (page := self.look_up(word, rest)) is not None:
            self.page([*page, self.more_help()] if word in ("help", "?") else page)
            self.just_answered = self.placed
        else:
            try:
                return self.show(self.session.send(read_command(self.session, reply)))
            except (RuleBroken, NotAllowed) as refusal:
                self.say(f"{refusal}\n")
        return False

    def show(self, outcome: Outcome) -> bool:
        """Tell what came of a command, and return whether the game has moved."""
        if outcome.message:
            self.say(f"{outcome.message}\n")
        else:
            self.tell(outcome.beats)
        return not outcome.message

    def more_help(self) -> str:
        return "'settings' opens the settings." + " 'back' goes to the menu." * self.from_menu

    def change_settings(self) -> None:
        own_dice = self.settings.now.own_dice
        self.settings.visit()
        self.session.hide_odds = self.settings.now.hide_odds
        if self.settings.now.own_dice != own_dice:
            self.session.use_own_dice(not own_dice)

    def look_up(self, word: str, rest: str) -> list[str] | None:
        """Return the lines that answer a reply which changes nothing, or None if it is not such a reply."""
        session, view = self.session, self.session.view()
        match word, rest.strip():
            case "pack" | "sheet", "" if view.heroless:
                carried = ", ".join(item.name for item in session.sheet().items)
                return [f"You carry: {carried}." if carried else "This story has no hero, and so no sheet."]
            case "pack" | "sheet", "":
                actions = (f"p{n}. {_word(action)}" for n, action in enumerate(session.sheet_actions(), 1))
                return [*pages.sheet(session.sheet(), view.hero.points is not None), *actions]
            case "journal", "":
                journal = session.journal()
                scenes = (
                    f"{one.heading} (undo {journal.undos_to(one.first)})" for one in journal.chapters()[-40:]
                )
                notes = pages.note_lists(session.journal_notes().lists)
                return [*scenes, *notes, "'journal md' or 'journal html' exports the whole of it."]
            case "journal", "md" | "html" as form:
                try:
                    return [session.send(ExportJournal(form)).message]
                except NotAllowed as refusal:
                    return [str(refusal)]
            case "map", "on" | "off" as setting:
                self.drawing, self.placed = setting == "on", False
                return [f"The map is drawn {'every turn' if self.drawing else 'only when you ask'}."]
            case "map" | "look", "" if not (view.fight or view.map):
                return ["There is no map here."]
            case "map", "":
                self.draw()
                return []
            case "look", "":
                return self.whereabouts(afresh=True)
            case "options", "":
                return fight_options.in_full(view.options, _word)
            case "again", "":
                self.tell(session.journal().current_page())
                return []
            case "why", _ if view.dice_request and view.waiting_roll:
                return pages.explanation(view.waiting_roll)
            case "help" | "?", _:
                return [_HELP]
            case "rules", chapter:
                return pages.rulebook(chapter)
            case "why", "":
                rolls = [roll.without_odds() if session.hide_odds else roll for roll in self.rolls]
                lines = [line for roll in rolls for line in pages.explanation(roll)]
                return lines or ["Nothing has been rolled yet."]
            case "why", number if (index := numbered(number, len(view.options))) is not None:
                roll = session.explain_option(index)
                if view.mode == "fight":
                    told = fight_options.explained(view.options[index], _word)
                    return [told, *(pages.explanation(roll)[1:] if roll else [])]
                return (
                    pages.explanation(roll) if roll else [f"Option {index + 1} has no one roll to explain."]
                )
        return None

    def tell(self, beats: Sequence[Beat]) -> None:
        self.rolls, self.placed = [beat.roll for beat in beats if beat.roll] or self.rolls, False
        for beat in beats:
            self.tell_beat(beat)

    def tell_beat(self, beat: Beat) -> None:
        if isinstance(beat.passage, PageBreak):
            self.wait_to_read_on()
        elif beat.passage and as_text(beat.passage):
            self.read_out(beat.passage)
        if beat.roll and beat.roll.primer and not self.primed:
            self.primed = True
            self.say(f"({beat.roll.primer} 'why' explains any roll.)\n")

    def wait_to_read_on(self) -> None:
        """Wait only for someone at a keyboard, so that a page break never uses up a script's reply."""
        if self.source.isatty() and self.out.isatty():
            self.say("(Press Enter to read on.)")
            self.source.readline()

    def draw(self) -> None:
        view = self.session.view()
        if scene := view.fight or view.map:
            for line in text_map.drawing(scene, self.width):
                print(printable(line), file=self.out)
            self.say(text_map.key(scene))

    def whereabouts(self, afresh: bool = False) -> list[str]:
        self.session.finish_work()
        view = self.session.view()
        if not view.fight:
            return [text_map.surroundings(view.map), *_figures_seen(view.map)] if view.map else []
        lines = [self.session.describe_ground()] if afresh or view.fight.ground is not self.ground else []
        if self.ground is None and not self.drawing:
            lines.append("'map' draws it.")
        lines += text_map.fighters(view.fight, afresh or view.fight.ground is not self.ground)
        self.ground = view.fight.ground
        if view.forecast:
            lines.append(f"{capital(view.forecast.sentence)} from here.")
        return lines

    def offer(self) -> None:
        self.session.finish_work()
        view = self.session.view()
        if view.warning:
            self.say(f"Warning: {view.warning}")
        if view.hero.health.wounds and view.mode != "fight" and not self.placed:
            self.say(f"({view.hero.health.summary}.)")
        if view.shown and view.mode in ("story", "explore", "ask", "fight") and not self.placed:
            self.say(f"[{' | '.join(map(_word_shown, view.shown))}]")
        if view.mode in ("fight", "explore") and not self.placed:
            if self.drawing:
                self.draw()
            self.say("\n".join(self.whereabouts()))
        self.placed = True
        if view.dice_request:
            self.say(f"{view.dice_request.prompt} Type the faces, or 'roll' to leave it to the game.")
        elif view.ask:
            self.say(f"{view.ask.question} (Type {'a number' if view.ask.number else 'your answer'}.)")
        elif view.fight and view.mode == "fight":
            # A long list would push the answer to a question off the screen.
            brief = self.just_answered and len(view.options) > fight_options.MAX_IN_FULL
            lines = [fight_options.AGAIN] if brief else fight_options.listed(view.fight, view.options, _word)
            self.say("\n".join(lines), "   ")
        else:
            self.list_out(map(_word, view.options))

    def advance(self) -> None:
        """Say what the ending has paid, and offer to spend it."""
        if reward := reward_of(self.session):
            self.say("\n".join(reward.sentences))
            if reward.player:
                spend_points(self, reward.player, self.session.switches)


def _figures_seen(explored: ExploredMap) -> list[str]:
    here = explored.trail.square
    return [
        f"{figure.name} is {'here' if figure.square == here else word_offset(here, figure.square)}."
        for figure in explored.figures
        if explored.trail.has_seen(figure.square)
    ]


def _word_shown(shown: ShownView) -> str:
    return f"{shown.label}: {shown.text}" + (f" ({shown.detail})" if shown.detail else "")


def _word(option: OptionView) -> str:
    label = plain(option.label)
    if not option.enabled:
        return f"{label} (not available: {option.detail})"
    if option.chance is not None:
        return f"{label} ({percent(option.chance)}: {option.detail})"
    if option.forecast:
        return f"{label} ({option.detail}; {option.forecast.sentence})"
    return f"{label} ({option.detail})" if option.detail else label
