import io
import json
import random
import shutil
from contextlib import contextmanager, suppress

import pygame
import pytest

from game.author.hot_reload import debug_input
from game.author.hot_reload.watch import Watch
from game.engine.commands import Faces, Force, JumpTo, SetVariable
from game.errors import NotAllowed
from game.frontends.terminal.play.hot_reload import play_json, play_text
from game.frontends.window.hot_reload import HotReload
from game.frontends.window.launch import window
from game.frontends.window.screens.menus.title import TitleScreen
from game.platform.paths import SCENARIOS
from game.rules.switches import read_rule_settings
from game.saves import roster, save_files
from game.session.setup import Setup
from tests.support.games import FERRY, Playing, make_hero, make_simu_hero
from tests.support.window import Keyboard, either

STORY = """\
@var coins = 1
@var warned = no
@var boat name = "Gull"

# Quay
The tide is out.
* Wait
  Gulls pass.
  @again
* Pay
  @needs coins >= 2
  -> Deck
@if warned
  * Slip by
    -> Deck
* Jump
  @check athletics vs medium
  @success
    You land.
    @benefit
      And dry.
  @failure
    You sink.
    @complication
      And lose a boot.
  -> Deck
* Fight
  -> Brawl

# Deck
The deck rolls.
* Sail
  @end victory: Across

# Brawl
@fight brute
@won
  He yields.
  -> Deck
@lost
  @end defeat: Soaked
"""


class Author(Playing):
    def __init__(self, file, path=None, hero=None, ask=False, rules=("narrator-points=off",), **how):
        self.file = file
        self.watch = Watch(
            path or file, hero or make_hero(), Setup(read_rule_settings(rules), 1, ask=ask), **how
        )

    @property
    def game(self):
        return self.watch.game

    def write(self, old, new):
        text = self.file.read_text(encoding="utf-8")
        assert old in text
        self.file.write_text(text.replace(old, new), encoding="utf-8")

    def edit(self, old, new):
        self.write(old, new)
        assert self.watch.look()
        return self


@pytest.fixture
def story(write):
    return write(STORY)


@pytest.fixture
def author(story):
    return Author(story)


def turns(out):
    return [json.loads(line) for line in out.splitlines()]


class Typist(io.StringIO):
    """Replies, with the author's edits between them."""

    def __init__(self, *script):
        super().__init__()
        self.script = list(script)

    def readline(self):
        while self.script and callable(self.script[0]):
            self.script.pop(0)()
        return f"{self.script.pop(0)}\n" if self.script else ""


def in_terminal(play, author, *script):
    play(author.watch, Typist(*script), out := io.StringIO())
    return out.getvalue()


def test_at_starts_at_that_scene(command, story):
    assert turns(command("play", story, "--at", "DECK", "--json")[1])[0]["scene"] == "Deck"
    assert "Scene: Deck" in command("play", story, "--at", "deck", "--text", "--watch")[1]


@pytest.mark.parametrize("flags", [[], ["--watch"]])
def test_at_an_unknown_scene_is_an_error(command, story, flags):
    code, out, errors = command("play", story, "--at", "Dek", "--json", *flags)
    assert (code, out) == (1, "") and "Did you mean 'Deck'?" in errors


@pytest.mark.parametrize("flags", [["--at", "Deck", "--load", "x"], ["--watch", "--iron"]])
def test_flags_that_contradict_are_a_wrong_call(command, story, flags):
    assert command("play", story, "--json", *flags)[0] == 2


def test_at_survives_a_save_at_its_opening_dice_call(command, story):
    command("play", story, "--at", "Brawl", "--dice", "ask", "--json", replies="save here\n")
    (turn,) = turns(command("play", story, "--load", "here", "--json")[1])
    assert (turn["scene"], turn["mode"]) == ("Brawl", "dice")


@pytest.mark.parametrize("flags", [["--at", "Deck"], ["--watch"]])
def test_a_trial_leaves_the_roster_alone(command, story, flags):
    roster.store(hero := make_hero(), file := roster.new_file(hero))
    before = file.read_bytes()
    out = command("play", story, "--hero", "Wren", "--json", *flags, replies="goto Deck\n1\n")[1]
    assert turns(out)[-1]["ending"]["title"] == "Across"
    assert file.read_bytes() == before and len(roster.list_heroes()[0]) == 1
    assert bool(save_files.list_saves()[0]) == ("--watch" not in flags)


def test_a_watched_save_is_only_read(command, story, home):
    command("play", story, "--json", replies="1\n")
    before = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    out = command("play", story, "--json", "--watch", "--load", "autosave", replies="goto Deck\n1\n")[1]
    assert turns(out)[0]["text"] == ["Gulls pass."] and turns(out)[-1]["mode"] == "end"
    assert {file: file.read_bytes() for file in home.rglob("*") if file.is_file()} == before


def test_other_games_are_saved_as_before(play):
    log = play(STORY).choose("Wait").game.history.log
    assert b"forced" not in b"".join(log.lines) and not log.header.at


def test_a_save_is_read_once_it_has_stopped_changing(author, story):
    assert not author.watch.poll()
    story.write_text("", "utf-8")
    assert not author.watch.poll()
    story.write_text(STORY.replace("is out", "is in"), "utf-8")
    assert [author.watch.poll() for _ in range(3)] == [False, True, False]
    assert author.text == ["The tide is in."]


def test_a_save_by_rename_is_seen(author, story):
    (draft := story.with_name(".draft")).write_text(STORY.replace("out.", "off."), "utf-8")
    assert not author.watch.look()
    story.unlink()
    assert author.watch.look() and author.watch.problems
    draft.rename(story)
    assert author.watch.look() and author.text == ["The tide is off."]


def test_files_that_come_and_go_are_seen(write):
    author = Author(file := write(STORY, "folder/1.story"), file.parent)
    more = write("# Attic\n@end other: Dust", "folder/2.story")
    assert author.watch.look() and "attic" in author.game.world.scenario.scenes
    more.unlink()
    assert author.watch.look() and "attic" not in author.game.world.scenario.scenes
    for name, heeded in (("art/a.png", True), ("a.tmx", True), ("a.tsx", True), ("notes.md", False)):
        write("x", f"folder/{name}")
        assert author.watch.look() is heeded


def test_the_whole_page_is_told_in_the_new_words(author):
    author.choose("Wait", "Wait").edit("The tide is out.", "The tide is in.")
    assert author.text == ["The tide is in.", "Gulls pass."] and len(author.game.history.steps) == 3
    assert author.edit("* Wait", "* Idle").edit("Gulls pass", "Terns pass").text[-1] == "Terns pass."


@pytest.mark.parametrize("ask", [False, True])
def test_the_dice_fall_the_same(story, ask):
    author = Author(story, ask=ask).choose("Jump")
    if ask:
        author.game.take(Faces((2,)))
    before, dice = author.text, author.state.dice
    assert author.edit("deck rolls", "deck heaves").text == [*before[:-1], "The deck heaves."]
    assert author.state.dice == dice


def test_a_choice_that_is_gone_is_named_and_the_place_is_kept(author):
    author.choose("Wait").edit("* Wait\n  Gulls pass.\n  @again\n", "")
    assert "“Wait” could not be taken again" in author.text[-1] and author.labels[0] == "Pay"


def test_the_place_comes_back_with_a_scene_that_was_cut(author):
    author.choose("Jump").edit(STORY, "# Quay\n* Go\n  @end other: Out\n")
    assert "no sure match" in " ".join(author.text) and author.labels == ["Go"]
    assert author.edit("# Quay\n* Go\n  @end other: Out\n", STORY).labels == ["Sail"]


def test_a_rewind_shows_the_new_words(author):
    author.choose("Jump", "Sail").edit("is out", "is in").game.rewind(0)
    assert author.watch.poll() and author.text == ["The tide is in."]


@pytest.mark.parametrize("fault", ["-> Dek", "@return"])
def test_a_fault_keeps_the_game_until_it_is_mended(author, fault):
    game = author.choose("Jump").game
    author.edit("The deck rolls.\n* Sail\n  @end victory: Across", fault)
    assert author.game is game and author.watch.problems[0].line == 31 and "line 31" in game.warning
    author.edit(fault, "Mended.\n* Row\n  @end other: Out")
    assert author.labels == ["Row"] and not author.watch.problems and not author.game.warning


@pytest.mark.parametrize("name", ["the-goose-assize", "the-upland-names"])
def test_a_harmless_edit_changes_nothing_anywhere_in_an_adventure(tmp_path, name):
    folder = shutil.copytree(SCENARIOS / name, tmp_path / name)
    author, luck = Author(max(folder.glob("*.story")), folder, rules=()), random.Random(1)
    for number in range(10):
        with suppress(NotAllowed):
            author.game.take(
                JumpTo(
                    luck.choice(
                        [
                            key
                            for key, each in author.game.world.scenario.scenes.items()
                            if each.landmarks and "Return" not in repr(each.steps)
                        ]
                    )
                )
            )
        for _ in range(luck.randrange(6)):
            if options := [each for each in author.game.options if each.enabled]:
                author.game.take(luck.choice(options).command)
        before = author.state
        with author.file.open("a", encoding="utf-8") as file:
            file.write(f"\n# Spare {number}\n@end other: Spare\n")
        assert author.watch.look() and author.state == before
        assert "could not" not in " ".join(each.text for each in author.game.events if hasattr(each, "text"))


def test_generated_foes_are_the_same_after_a_reload(write):
    author = Author(write(STORY.replace("@fight brute", "Who is this?\n@fight random easy")), patient=True)
    author.choose("Fight")
    while not (met := author.game.search_for_foes()):
        pass
    author.game.take(met)
    fight = author.state.fight
    assert author.edit("Who is this?", "Who goes?").state.fight == fight and author.text[0] == "Who goes?"


def test_setting_a_variable_changes_the_choices_and_can_be_rewound(author):
    author.game.take(SetVariable("coins", 3))
    author.game.take(SetVariable("warned", True))
    assert author.option("Pay").enabled and "Slip by" in author.labels
    assert author.edit("is out", "is in").state.variables["coins"] == 3
    author.game.undo(2)
    assert not author.option("Pay").enabled and "Slip by" not in author.labels


@pytest.mark.parametrize(
    ("typed", "value"),
    [("Coins = -4", -4), ("warned YES", True), ('boat name "Old Tern"', "Old Tern"), ("boat name 7", "7")],
)
def test_a_value_is_read_by_its_type(author, typed, value):
    assert repr(debug_input.read_set(author.game.world.scenario, typed).value) == repr(value)


@pytest.mark.parametrize(
    ("reply", "refusal"),
    [
        ("set coins many", "holds a whole number"),
        ("set warned 1", "holds yes or no"),
        ("set coins " + "9" * 20, "A number must be from"),
        ("set coin 3", "Did you mean 'coins'?"),
        ("set", "set coins 3"),
        ("goto Dek", "Did you mean 'Deck'?"),
        ("force fail", "Did you mean 'failure'?"),
    ],
)
def test_a_wrong_order_is_refused(author, reply, refusal):
    assert refusal in turns(in_terminal(play_json, author, reply))[1]["error"]
    assert len(author.game.history.steps) == 1


def test_a_value_that_leaves_no_choice_is_refused(write):
    author = Author(write("@var n = 1\n# A\n* Go\n  @only n > 0\n  @end other: Out"))
    with pytest.raises(NotAllowed, match="no choice"):
        author.game.take(SetVariable("n", 0))


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
@pytest.mark.parametrize(
    ("outcome", "told"),
    [
        ("success", "You land."),
        ("benefit", "You land. And dry."),
        ("failure", "You sink."),
        ("complication", "You sink. And lose a boot."),
    ],
)
def test_a_roll_is_forced_once(story, hero, outcome, told):
    author = Author(story, hero=hero())
    author.game.take(Force(outcome))
    assert " ".join(author.choose("Jump").text[1:-1]) == told and not author.state.forced
    author.game.undo()
    assert author.state.forced == {"check": outcome}
    author.game.undo()
    assert not author.state.forced


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
def test_a_fight_is_forced_before_it_or_during_it(story, hero):
    author = Author(story, hero=hero())
    author.game.take(Force("lost"))
    assert author.choose("Fight").ending == "Soaked"
    author.game.take(JumpTo("brawl"))
    with pytest.raises(NotAllowed, match="no @fled"):
        author.game.take(Force("fled"))
    author.game.take(Force("won"))
    assert "He yields." in author.text and author.labels == ["Sail"]


@pytest.mark.parametrize("ask", [False, True])
def test_a_jump_leaves_a_fight_or_a_roll(story, ask):
    author = Author(story, ask=ask).choose("Fight")
    mode = author.state.mode
    author.game.take(JumpTo("brawl"))
    author.game.take(JumpTo("deck"))
    assert author.labels == ["Sail"] and list(author.state.party) == ["hero"]
    author.game.undo(2)
    assert author.state.mode == mode


def test_a_number_is_never_applied_to_options_that_were_not_seen(author):
    def reorder():
        author.write("* Wait\n", "* Leave\n  @end other: Left\n* Wait\n")

    _, held, ended = turns(in_terminal(play_json, author, reorder, "1", "1"))
    assert "not acted on" in held["error"] and held["options"][0]["label"] == "Leave"
    assert ended["ending"]["title"] == "Left"


def test_a_number_is_applied_if_only_prose_has_changed(author):
    turn = turns(in_terminal(play_json, author, lambda: author.write("Gulls", "Terns"), "1"))[1]
    assert turn["text"] == ["Terns pass."] and turn["reloaded"] == []


def test_the_terminal_has_the_authors_orders(author):
    out = in_terminal(play_text, author, "set coins 3", "force failure", "vars", "goto deck", "1", "restart")
    assert all(each in out for each in ("coins = 3", 'boat name = "Gull"', "forced: failure", "has ended"))
    assert author.state.variables["coins"] == 1


@pytest.mark.parametrize("play", [play_text, play_json])
def test_the_terminal_waits_for_a_story_that_is_faulty_at_launch(write, play):
    author = Author(write(STORY.replace("-> Brawl", "-> Brwl")))
    out = in_terminal(play, author, "", lambda: author.write("Brwl", "Brawl"), "1")
    assert out.count("Did you mean 'Brawl'?") == 2 and "tide is out" in out and "Gulls" not in out


def test_leaving_a_story_that_never_started_is_an_error(command, write):
    code, _, errors = command("play", write("# A\n-> B"), "--watch", "--text")
    assert code == 1 and "line 2" in errors


@contextmanager
def at_the_desk(author, hands=Keyboard):
    with window(Setup()) as app:
        app.push(TitleScreen(app))
        (desk := HotReload(app, author.watch)).start()
        app.poll = None  # so that no test depends on the clock
        you = hands(app)

        def edit(old, new):
            author.write(old, new)
            desk.poll()
            desk.poll()
            you.wait()

        yield you, edit, desk


def test_the_window_reloads_shows_a_fault_and_goes_on(author, drawn):
    with at_the_desk(author) as (you, edit, desk):
        you.press("Wait")
        desk.poll()
        assert not you.app.stale
        edit("-> Brawl", "-> Brwl")
        assert you.screen == "StoryErrors" and "test.story, line 28: -> Brwl" in " ".join(
            " ".join(drawn).split()
        )
        edit("Brwl", "Brawl")
        edit("Gulls", "Terns")
        assert you.screen == "Story" and "Terns pass." in drawn
        you.press("Fight")
        edit("yields", "gives in")
        assert you.screen == "Fight"


def test_a_repainted_picture_is_drawn_afresh(write, tmp_path):
    def paint(colour):
        (picture := pygame.Surface((400, 400))).fill(colour)
        pygame.image.save(picture, tmp_path / "boat.png")

    paint("red")
    author = Author(write(STORY.replace("# Quay\n", "# Quay\n@image boat.png: A boat\n")))
    with at_the_desk(author) as (you, edit, _):

        def shown():
            for _ in range(2):  # The picture fades in.
                you.app.frame(1)
            masks = {
                one: pygame.mask.from_threshold(you.app.canvas.surface, one, (40,) * 3)
                for one in ("red", "blue")
            }
            return [one for one, mask in masks.items() if mask.count() > 5000]

        you.wait()
        before = shown()
        paint("blue")
        edit("", "")
        assert (before, shown()) == (["red"], ["blue"])


def test_the_window_waits_for_a_story_that_is_faulty_at_launch(write):
    with at_the_desk(Author(write(STORY.replace("-> Brawl", "-> Brwl")))) as (you, edit, _):
        assert you.screen == "StoryErrors"
        edit("Brwl", "Brawl")
        assert you.screen == "Story" and "Wait" in you.labels


@either
def test_the_panel_sets_forces_and_jumps(author, hands, drawn):
    with at_the_desk(author, hands) as (you, edit, _):
        you.press("Author")
        you.press("warned")
        you.press("coins")
        you.type("x")
        you.press("Set")
        assert "coins holds a whole number, so it cannot be" in " ".join(drawn)
        you.press("Cancel")
        you.press("coins")
        edit("is out", "is in")
        you.type("2")
        you.press("Set")
        you.press("Won")
        assert author.state.variables == {"coins": 12, "warned": True, "boat name": "Gull"}
        you.type("bra")
        assert "Deck" not in you.labels
        you.press("Brawl")
        assert you.screen == "Story" and you.labels == ["Sail"]
        you.press("Sail")
        you.press("The end")
        you.press("Start again")
        assert "Wait" in you.labels and author.state.variables["coins"] == 1


def test_the_menu_opens_the_panel_in_a_fight():
    author = Author(FERRY, at="Brawl", patient=True)
    with at_the_desk(author) as (you, _, _):
        you.key(pygame.K_ESCAPE)
        you.press("Author's panel")
        you.press("Fled")
        assert you.screen == "Story" and author.ending == "The Long Way Round"
        you.press("Rewind")
        assert you.screen == "Fight"
