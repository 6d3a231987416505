import errno
import json
import shutil
from pathlib import Path
from random import Random

import pytest

from game.compiler.read_scenario import read_scenario
from game.content.hero_files import ready_made
from game.engine.commands import Walk
from game.errors import NotAllowed
from game.library.installed_scenarios import find_scenario
from game.rules.switches import NAMES, Switches, values_of
from game.saves import roster, save_files
from game.saves.backups import backup_of
from game.session.game import Game
from game.session.journal import Journal
from game.session.loading import find_save, resume
from game.session.player import Player, find_player
from game.session.setup import Setup
from game.story.problems import ContentError
from tests.support.games import FERRY, WREN, Playing, make_hero, turn
from tests.support.paths import FIXTURES

COUNTING = "@var n = 0\n# A\nAt {n}.\n* Up\n  @set n += 1\n  @hurt d4\n  -> A\n* Stop\n  @end victory"


def reopened(game, scenario=None):
    return Playing(resume(game.game.history.autosave.file, Setup(), scenario))


def shown(game):
    return {key: value for key, value in turn(game).items() if key != "rolls" or value}


@pytest.mark.parametrize("seed", range(18))
def test_a_game_saved_and_loaded_at_every_step_is_the_same_game(seed, monkeypatch):
    monkeypatch.setattr(Game, "forecast", lambda *_: None)
    luck = Random(seed)
    scenario = (
        find_scenario("the-upland-names") if seed % 3 == 0 else read_scenario(FIXTURES / "gauntlet.story")
    )
    setup = Setup({name: luck.choice(values_of(name)) for name in NAMES}, seed, ask=seed % 4 == 1)
    straight, saved = (
        Game(scenario, Player(ready_made()[seed % 9]), setup, keep=keep) for keep in (False, True)
    )
    for _ in range(45):
        if straight.state.ending:
            break
        commands = [each.command for each in (*straight.options, *straight.sheet_options[:2]) if each.enabled]
        if straight.state.mode == "explore":
            commands.append(Walk(straight.state.trails[straight.state.exploring].square))
        command = luck.choice(commands)
        straight.take(command)
        saved.take(command)
        saved = resume(saved.history.autosave.file, Setup(ask=setup.ask), scenario)
        assert saved.state == straight.state or straight.state.ending == saved.state.ending is not None
        assert shown(saved) == shown(straight)
    assert list(Journal(saved).passages()) == list(Journal(straight).passages())
    assert len(save_files.list_saves()[0]) == 1


def test_rewinding_any_way_back_after_a_restart_rolls_the_same_dice(play):
    game = play(COUNTING, keep=True)
    pages = [game.text] + [game.choose("Up").text for _ in range(5)]
    game = reopened(game)
    game.game.undo(4)
    game = reopened(game)
    assert [game.text] + [game.choose("Up").text for _ in range(4)] == pages[1:]
    game.game.undo(99)
    assert game.text == pages[0]
    with pytest.raises(NotAllowed, match="nothing to go back to"):
        game.game.undo()


def test_the_player_s_notes_outlast_a_rewind(play):
    game = play(COUNTING, keep=True).choose("Up", "Up")
    game.game.note("Two is too many")
    game.game.undo(2)
    assert [each.text for each in list(Journal(reopened(game).game).passages())[-1:]] == ["Two is too many"]


def test_an_iron_game_goes_on_after_a_restart_but_never_back(play):
    game = reopened(play(COUNTING, keep=True, iron=True).choose("Up")).game
    for deed in (game.undo, lambda: game.save("x")):
        with pytest.raises(NotAllowed, match="iron"):
            deed()
    assert game.state.variables == {"n": 1}


@pytest.mark.parametrize("name", ["../x", "CON", "a/b", "森林", "autosave", "a" * 60])
def test_a_save_s_name_stays_a_name_and_playing_on_leaves_it_alone(play, home, name):
    game = play(COUNTING).choose("Up").game
    game.save(name)
    file = find_save(game.world.scenario, name)
    Playing(resume(file, Setup())).choose("Up")
    assert (file.parent, resume(file, Setup()).state.variables) == (home / "saves", {"n": 1})


def test_save_undo_and_load_from_the_command_line(command):
    def turns(replies, *flags):
        code, out, err = command("play", FERRY, "--json", *flags, replies=replies)
        assert (code, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    first, second, saved, back = turns("2\nsave At the quay\nundo\n", "--hero", WREN)
    assert (saved, back, turns("", "--load", "at the QUAY"), turns("", "--load", "autosave")) == (
        second,
        first,
        [second],
        [first],
    )
    assert "At the quay (The Ferry at Low Water): Wren, in “Quay”, after 1 step. 20" in command("saves")[1]
    code, _, err = command("play", FERRY, "--json", "--load", "At the key")
    assert (code, "Did you mean 'At the quay'?" in err) == (1, True)


@pytest.mark.parametrize("killed", ["before the hero is stored", "before the save is", "after both"])
def test_an_ending_pays_once_wherever_the_game_is_killed(play, monkeypatch, killed):
    player = Player(make_hero())
    player.enrol()
    game = play(COUNTING, player=player, keep=True).choose("Up")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        where = {
            "before the hero is stored": "roster.store",
            "before the save is": "autosave.Autosave.write_new_steps",
        }
        patch.setattr(f"game.saves.{where.get(killed, 'roster.retire')}", lambda *_: exit())
        game.choose("Stop")
        exit()
    for _ in range(2):
        game = reopened(game)
        game.ending or game.choose("Stop")
        assert roster.load(player.file).points == 3
    game.game.undo()
    assert roster.load(game.choose("Stop").game.player.file).points == 3


@pytest.mark.parametrize(
    ("spoil", "spare", "steps"),
    [
        (lambda whole: whole[:-20], False, 2),
        (lambda whole: whole[:-20] + b"\0" * 20, False, 2),
        (lambda whole: whole.replace(b'"n":2', b'"n":7'), False, 1),
        (lambda whole: whole.replace(b'"n":2', b'"n":7'), True, 3),
        (lambda whole: b"".join(whole.splitlines(True)[:-1]), True, 3),
        (lambda _: b"", True, 3),
    ],
)
def test_a_damaged_save_is_named_and_set_aside_and_the_last_good_step_is_played(play, spoil, spare, steps):
    game = play(COUNTING, keep=True).choose("Up", "Up", "Up")
    if spare:
        game.game.history.close()
    file = game.game.history.autosave.file
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    assert [each.file for each in save_files.list_saves()[0]] == [file]
    game = reopened(game)
    assert (game.state.variables["n"], file.name in game.text[-1]) == (steps, True)
    assert reopened(game.choose("Up")).state.variables["n"] == steps + 1
    assert [each.read_bytes() for each in file.parent.glob("*.damaged-*")] == [spoilt]


def test_a_save_from_a_newer_version_is_refused_untouched(play):
    game = play(COUNTING).choose("Up").game
    game.save("x")
    file = find_save(game.world.scenario, "x")
    file.write_bytes(newer := file.read_bytes().replace(b'"format":1', b'"format":2'))
    with pytest.raises(ContentError, match="newer version"):
        resume(file, Setup())
    assert (file.read_bytes(), save_files.list_saves()[0]) == (newer, [])
    with pytest.raises(NotAllowed, match="newer version"):
        game.save("x")
    assert file.read_bytes() == newer


def test_a_damaged_hero_is_set_aside_and_the_last_good_copy_used():
    player = Player(make_hero())
    player.enrol()
    player.file.write_text('{"format": 1, "he', "utf-8")
    heroes, (problem,) = roster.list_heroes()
    assert (heroes, problem.level, "set aside" in problem.message) == (
        {player.file: player.hero},
        "warning",
        True,
    )
    assert (roster.list_heroes()[1], len(list(roster.folder().glob("*.damaged-*")))) == ([], 1)
    assert backup_of(player.file).exists()


def test_on_a_full_disk_play_goes_on_with_a_warning_and_catches_up(play, monkeypatch):
    game, real = play(COUNTING, keep=True).choose("Up"), Path.open

    def full(path, mode="r", *rest, **named):
        if mode == "ab":
            with real(path, mode) as file:
                file.write(b'{"dep')
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *rest, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        assert "No space left" in turn(game.choose("Up", "Up").game)["warning"]
    assert game.choose("Up").game.warning == ""
    assert reopened(game).text == game.text


def test_with_nowhere_to_write_play_goes_on_with_a_warning(play, home):
    home.write_text("not a folder", "utf-8")
    game = play(COUNTING, keep=True).choose("Up", "Up")
    game.game.undo()
    assert (game.state.variables, "could not be saved" in game.game.warning) == ({"n": 1}, True)


def test_two_copies_that_continue_one_game_each_keep_their_own(play):
    first = play(COUNTING, keep=True).choose("Up")
    second = reopened(first)
    for _ in range(2):
        first.choose("Up", "Up")
        second.choose("Up")
    assert [reopened(each).state.variables["n"] for each in (first, second)] == [5, 3]


def test_a_crash_saves_writes_a_log_and_says_where(command, monkeypatch, home):
    def turn(session):
        return {} if len(session.journal()) < 2 else 1 / 0

    monkeypatch.setattr("game.frontends.terminal.play.json_game.turn", turn)
    code, _, err = command("play", FERRY, "--json", replies="2\n")
    (log,) = (home / "logs").iterdir()
    assert (code, str(log) in err, "is saved" in err, "Traceback" in err) == (1, True, True, False)
    assert ("ZeroDivisionError" in log.read_text("utf-8"), save_files.list_saves()[0][0].last.depth) == (
        True,
        1,
    )


@pytest.mark.parametrize("name", ["usr", "simu"])
def test_saves_in_format_1_open_whole_at_every_step(write, name):
    """These files are never made again. Each step has the mode and the options that it was stored with."""
    file = write("", "home/saves/old.save")
    file.write_bytes((FIXTURES / "format-1" / f"{name}.save").read_bytes())
    game, modes = resume(file, Setup(ask=True), read_scenario(FIXTURES / "format-1" / "tale.story")), set()
    while (depth := len(game.history.steps) - 1) > 0:
        assert game.state.mode == game.history.steps[-1].mode
        assert game.state.ending or any(each.enabled for each in game.options)
        assert list(Journal(game).passages(depth)) or game.state.mode != "end"
        modes.add(game.state.mode)
        game.undo()
        assert len(game.history.steps) == depth
    assert modes == {"story", "roll", "dice", "fight", "explore", "end"}


def test_a_retired_hero_is_not_brought_back_by_an_old_game(play):
    player = Player(make_hero())
    player.enrol()
    game = play(COUNTING, player=player, keep=True).choose("Up")
    player.retire()
    assert "has retired" in reopened(game).text[-1]
    for each in (reopened(game), game):
        each.choose("Stop")
    assert roster.list_heroes() == ({}, [])


def test_two_games_with_one_ready_made_hero_pay_one_hero(play):
    for game in [play(COUNTING, player=find_player("Osk", Switches(), [])) for _ in range(2)]:
        game.choose("Stop")
    assert [hero.points for hero in roster.list_heroes()[0].values()] == [3]


def test_a_named_save_replaces_only_its_own_hero_s_and_says_so(command, write):
    story = write(COUNTING)

    def turns(replies, *flags):
        _, out, errors = command("play", story, "--json", *flags, replies=replies)
        return [json.loads(line) for line in out.splitlines()], errors

    assert "notice" not in turns("1\nsave camp\n", "--hero", "Osk")[0][-1]
    assert "notice" not in turns("save camp\n", "--hero", WREN)[0][-1]
    assert "in place of Wren’s older save" in turns("1\n1\nsave camp\n", "--hero", WREN)[0][-1]["notice"]
    (turn,), _ = turns("", "--load", "camp", "--hero", "Osk")
    assert (turn["hero"]["name"], turn["vars"]) == ("Osk", {"n": 1})
    (turn,), errors = turns("", "--load", "camp")
    assert (turn["hero"]["name"], turn["vars"], "Several heroes" in errors) == ("Wren", {"n": 2}, True)
    assert "in place of Osk’s" in command("play", story, "--text", "--hero", "Osk", replies="save camp\n")[1]


def test_a_named_save_of_the_first_release_is_replaced_only_by_its_hero(home):
    shutil.copytree(FIXTURES / "format-1" / "keepsakes", home)
    scenario = read_scenario(FIXTURES / "keepsakes" / "guarded.story")
    before = (file := find_save(scenario, "mark")).read_bytes()
    assert Game(scenario, Player(make_hero()), Setup()).save("mark").sentence == "Saved as “mark”."
    assert file.read_bytes() == before
    assert Game(scenario, find_player("Wren", Switches(), []), Setup()).save("mark").replaced
    assert file.read_bytes() != before
