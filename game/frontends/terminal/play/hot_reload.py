"""`play --watch` with --text or --json. Edits are looked for before each reply is acted on."""

import json
from typing import TextIO

import msgspec

from game.author.hot_reload import debug_input
from game.author.hot_reload.watch import Watch
from game.engine.debug_commands import written
from game.engine.events import SaveAdjusted
from game.errors import NotAllowed, RuleBroken
from game.frontends.terminal.play.json_game import turn
from game.frontends.terminal.play.text_game import TextPlay
from game.frontends.terminal.replies import read_command, read_reply
from game.session.game import Game
from game.session.session import Session
from game.story.problems import ContentError
from game.views.export.control_codes import printable
from game.views.narration.option_captions import caption

_HELP = (
    "The story is watched: save an edit, then press Enter to see it. You can also type 'vars', "
    "'set coins 3', 'goto SCENE', 'force failure' or 'restart'."
)
_HELD = "The story has changed, so your reply was not acted on."
_ENDED = "The story has ended. You can 'undo', 'goto SCENE', 'restart' or 'quit'."
_ANYWHERE = ("undo", "save", "note", "set", "goto", "force", "restart")  # these name no option


def _word(reply: str) -> str:
    return reply.casefold().partition(" ")[0]


def _offer(game: Game | None) -> object:
    """What the player has been shown to choose from."""
    if game is None:
        return None
    words = [(caption(game.world, game.state, each), each.enabled, each.chance) for each in game.options]
    return game.state.page.heading, game.state.mode, words


def _look(watch: Watch, reply: str) -> tuple[bool, bool]:
    """Whether there was an edit, and whether the reply must be held back."""
    before = _offer(watch.game)
    if not watch.look():
        return False, watch.game is None
    unseen = before is None or (_offer(watch.game) != before and _word(reply) not in _ANYWHERE)
    return True, bool(watch.problems) or unseen


def _act(watch: Watch, game: Game, reply: str) -> str | None:
    """Does what the reply says, or says why not."""
    word, rest, scenario = _word(reply), reply.partition(" ")[2].strip(), game.world.scenario
    try:
        if word == "set":
            game.take(debug_input.read_set(scenario, rest))
        elif word == "goto":
            game.take(debug_input.read_jump(scenario, rest))
        elif word == "force":
            game.take(debug_input.read_force(rest))
        elif word == "restart":
            watch.start_again()
        elif game.state.ending and word not in _ANYWHERE:
            return _ENDED
        else:
            session = Session(game)
            session.send(read_command(session, reply))
    except (NotAllowed, RuleBroken, ContentError) as refusal:
        return str(refusal)
    watch.retell()
    return None


def play_json(watch: Watch, source: TextIO, out: TextIO) -> None:
    extra: dict[str, object] = {}
    while True:
        found = turn(Session(watch.game)) if watch.game else {"mode": "fault", "text": [], "options": []}
        if watch.problems:
            found["problems"] = msgspec.to_builtins(watch.problems)
        print(json.dumps(found | extra), file=out, flush=True)
        if (reply := read_reply(source)) is None:
            return
        edited, held = _look(watch, reply)
        extra, game = {}, watch.game
        if edited and game and not watch.problems:
            extra["reloaded"] = [each.text for each in game.events if isinstance(each, SaveAdjusted)]
        if reply.casefold() in ("", "vars"):
            continue
        if held or game is None:
            extra["error"] = _HELD if edited else "The story has a fault. Mend it, and send any line."
        elif reply.casefold() == "forecast" and (forecast := game.forecast()):
            extra["forecast"] = forecast.finish()
        elif error := _act(watch, game, reply):
            extra["error"] = error


def play_text(watch: Watch, source: TextIO, out: TextIO) -> None:
    while _wait_for_a_game(watch, source, out):
        assert watch.game is not None
        if not _WatchedText(Session(watch.game), source, out).watch(watch):
            return


def _wait_for_a_game(watch: Watch, source: TextIO, out: TextIO) -> bool:
    while watch.game is None:
        print(printable(str(ContentError(*watch.problems))), file=out)
        print("Mend it and press Enter, or type 'quit'.\n> ", end="", file=out, flush=True)
        if read_reply(source) is None:
            return False
        watch.look()
    return True


class _WatchedText(TextPlay):
    @property
    def game(self) -> Game:
        return self.session.game

    @game.setter
    def game(self, game: Game) -> None:
        self.session = Session(game, self.session.hide_odds)

    def watch(self, watch: Watch) -> bool:
        """True if it stopped because the story could not start again."""
        self.say(f"{self.game.world.scenario.title}, played by {self.game.state.hero.name}.")
        self.say(f"{_HELP} 'help' lists the rest.\n")
        self.tell(self.session.beats())
        while watch.game:
            if self.game.state.ending:
                self.say(_ENDED)
            else:
                self.offer()
            if (reply := self.ask()) is None:
                return False
            edited, held = _look(watch, reply)
            self.game = watch.game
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
        elif error := _act(watch, self.game, reply):
            self.say(f"{error}\n")
        elif _word(reply) in ("save", "note"):
            self.say(f"{_word(reply).title()}d.\n")
        elif watch.game:
            self.game = watch.game
            self.tell(self.session.beats())

    def look_up(self, word: str, rest: str) -> list[str] | None:
        if word == "vars":
            declared, state = self.game.world.scenario.variables, self.game.state
            lines = [f"{each.name} = {written(state.variables[key])}" for key, each in declared.items()]
            forced = [f"The next {kind} is forced: {outcome}." for kind, outcome in state.forced.items()]
            return [*(lines or ["The story has no variables."]), *forced]
        page = super().look_up(word, rest)
        return [*page, _HELP] if page and word in ("help", "?") else page
