"""`play --watch` with --text or --json. Edits are looked for before each reply is acted on."""

import json
from typing import TextIO

import msgspec

from game.author.hot_reload.watch import Watch
from game.author.hot_reload.watched_session import WatchedSession
from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal.play import json_game
from game.frontends.terminal.play.text_game import TextPlay
from game.frontends.terminal.replies import read_command, read_reply
from game.session.commands import Outcome
from game.story.problems import ContentError
from game.views.export.control_codes import printable
from game.views.narration.passages import as_text

_HELP = (
    "The story is watched: save an edit, then press Enter to see it. You can also type 'vars', "
    "'set coins 3', 'goto SCENE', 'force failure' or 'restart'."
)
_HELD = "The story has changed, so your reply was not acted on."
_ENDED = "The story has ended. You can 'undo', 'goto SCENE', 'restart' or 'quit'."
_ANYWHERE = ("undo", "save", "note", "set", "goto", "force", "restart")  # these name no option
_REFUSALS = (NotAllowed, RuleBroken, ContentError)


def _first_word(reply: str) -> str:
    return reply.casefold().partition(" ")[0]


def _on_offer(session: WatchedSession | None) -> object:
    """Return what the player has been shown to choose from."""
    if session is None:
        return None
    view = session.view()
    return (
        view.heading,
        view.mode,
        [msgspec.structs.replace(option, forecast=None) for option in view.options],
    )


def _look_for_edit(watch: Watch, reply: str) -> tuple[bool, bool]:
    """Return whether there was an edit, and whether the reply must be held back."""
    before = _on_offer(watch.session)
    if not watch.look():
        return False, watch.session is None
    unseen = before is None or (_on_offer(watch.session) != before and _first_word(reply) not in _ANYWHERE)
    return True, bool(watch.problems) or unseen


def _act(watch: Watch, session: WatchedSession, reply: str) -> Outcome:
    """Do what the reply says. Raises as `Session.send` does."""
    word, rest = _first_word(reply), reply.partition(" ")[2].strip()
    debugging = {"set": session.assign, "goto": session.jump_to, "force": session.force}
    if word == "restart":
        watch.start_again()
        return Outcome()
    if session.view().ending and word not in _ANYWHERE:
        raise NotAllowed(_ENDED)
    outcome = debugging[word](rest) if word in debugging else session.send(read_command(session, reply))
    watch.retell()
    return outcome


def play_json(watch: Watch, source: TextIO, out: TextIO) -> None:
    extra: dict[str, object] = {}
    while True:
        found = (
            json_game.turn(watch.session) if watch.session else {"mode": "fault", "text": [], "options": []}
        )
        if watch.problems:
            found["problems"] = msgspec.to_builtins(watch.problems)
        print(json.dumps(found | extra), file=out, flush=True)
        if (reply := read_reply(source)) is None:
            return
        edited, held = _look_for_edit(watch, reply)
        extra, session = {}, watch.session
        if edited and session and not watch.problems:
            notices = (beat.passage for beat in session.beats() if beat.signals("save adjusted"))
            extra["reloaded"] = [as_text(notice) for notice in notices if notice]
        if reply.casefold() in ("", "vars"):
            continue
        if held or session is None:
            extra["error"] = _HELD if edited else "The story has a fault. Mend it, and send any line."
        elif reply.casefold() == "forecast" and session.view().forecast:
            extra |= json_game.answer(session, reply)
        else:
            try:
                outcome = _act(watch, session, reply)
                extra |= {"notice": outcome.message} if outcome.replaced_save else {}
            except _REFUSALS as refusal:
                extra["error"] = str(refusal)


def play_text(watch: Watch, source: TextIO, out: TextIO) -> None:
    while session := _wait_for_a_game(watch, source, out):
        if not _WatchedText(session, source, out).watch(watch):
            return


def _wait_for_a_game(watch: Watch, source: TextIO, out: TextIO) -> WatchedSession | None:
    while watch.session is None:
        print(printable(str(ContentError(*watch.problems))), file=out)
        print("Mend it and press Enter, or type 'quit'.\n> ", end="", file=out, flush=True)
        if read_reply(source) is None:
            return None
        watch.look()
    return watch.session


class _WatchedText(TextPlay):
    session: WatchedSession

    def watch(self, watch: Watch) -> bool:
        """Play until the author quits, and return False; or until the story cannot start again."""
        view = self.session.view()
        self.say(f"{view.title}, played by {view.hero.name}.")
        self.say(f"{_HELP} 'help' lists the rest.\n")
        self.tell(self.session.beats())
        while watch.session:
            if self.session.view().ending:
                self.say(_ENDED)
            else:
                self.offer()
            if (reply := self.ask()) is None:
                return False
            edited, held = _look_for_edit(watch, reply)
            self.session = watch.session
            if edited and watch.problems:
                self.say(f"{ContentError(*watch.problems)}\n")
            elif edited:
                self.say("[Reloaded.]\n")
                self.tell(self.session.beats())
            if reply and held:
                self.say(f"{_HELD}\n")
            elif reply:
                self.reply(watch, reply)
        return True

    def reply(self, watch: Watch, reply: str) -> None:
        if (page := self.look_up(*reply.casefold().partition(" ")[::2])) is not None:
            self.page(page)
            return
        try:
            outcome = _act(watch, self.session, reply)
        except _REFUSALS as refusal:
            self.say(f"{refusal}\n")
            return
        if outcome.message:
            self.show(outcome)
        elif watch.session:
            self.session = watch.session
            self.tell(self.session.beats())

    def look_up(self, word: str, rest: str) -> list[str] | None:
        if word == "vars":
            view = self.session.debug_view()
            lines = [f"{variable.name} = {variable.written}" for variable in view.variables]
            forced = [f"The next {kind} is forced: {outcome}." for kind, outcome in view.forced.items()]
            return [*(lines or ["The story has no variables."]), *forced]
        page = super().look_up(word, rest)
        return [*page, _HELP] if page and word in ("help", "?") else page
