"""The fight screen: picking an action and a target, and what it says will come of them."""

import re

import pygame
import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.engine.state import Intent
from game.frontends.window.render.canvas import Canvas
from game.session.commands import PickOption
from game.story.foes import FightGoal
from game.story.grounds import Thing
from game.views.narration.passages import as_text
from tests.support.games import make_hero, make_simu_hero
from tests.support.window import Keyboard, Mouse, Pad, opened

HERE = (3, 5)
WIN = (6, 1) * 10


@pytest.fixture
def story(write):
    return lambda foes: write(f"# A\n@fight {foes}\n@end other")


def fight_of(you):
    return you.app.screen.session.game.state.fight


def stage(you, *foes, **changes):
    """Put the foes where a test wants them. Each is a square, or a square and an intent."""
    game, fight = you.app.screen.session.game, fight_of(you)
    places = iter(foe if isinstance(foe[1], Intent) else (foe, Intent("attack", "hero")) for foe in foes)
    fighters = tuple(
        one if one.friend else replace(one, **dict(zip(("square", "intent"), next(places), strict=True)))
        for one in fight.fighters
    )
    game.state = replace(game.state, fight=replace(fight, fighters=fighters, **changes))
    you.send(pygame.WINDOWEXPOSED)


def at(you, square):
    return you.app.screen.board.view.box_of(square)


def shown(you, part="details"):
    lines = (line.text for line in you.app.last_drawn.written if line.part == part)
    return " ".join(lines).replace("’", "'")


def test_a_walk_is_only_planned_until_the_action_and_can_be_taken_back(story):
    with opened(Mouse, story=story("soldier"), dice=WIN) as you:
        before = fight_of(you)
        you.click(at(you, (6, 5)))
        you.send(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_RIGHT)
        assert you.app.screen.selection.stand is None
        you.click(at(you, (6, 5)))
        you.press("Outwit")
        assert fight_of(you) is before
        you.click(at(you, (11, 5)))
        health = you.app.screen.board.fighters["foe 1"].health
        assert (fight_of(you).hero.square, health.left < health.full) == ((6, 5), True)


def test_the_keys_plan_a_walk_and_a_second_enter_on_the_square_makes_it(story):
    with opened(story=story("soldier")) as you:
        for key in (pygame.K_m, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN):
            you.key(key)
        assert (you.app.screen.selection.stand, fight_of(you).hero.square) == ((5, 4), HERE)
        you.key(pygame.K_m)
        you.key(pygame.K_RETURN)
        assert (fight_of(you).hero.square, fight_of(you).round) == ((5, 4), 1)


def test_a_click_beyond_a_move_asks_before_it_spends_the_turn_on_a_dash(story):
    with opened(Mouse, story=story("soldier")) as you:
        you.click(at(you, (12, 0)))
        assert (fight_of(you).hero.square, you.app.screen.selection.picked) == (HERE, "dash")
        you.click(at(you, (12, 0)))
        assert (fight_of(you).hero.square, fight_of(you).round) == ((12, 0), 2)


def test_a_square_says_what_would_strike_there_and_who_gets_a_free_strike(story):
    with opened(Mouse, story=story("minion")) as you:
        stage(you, (4, 5))
        you.point(at(you, (4, 4)))
        assert re.search(r"Coming at you: the minion's Attack \(\d+%\)", shown(you))
        assert "free strike" not in shown(you)
        you.point(at(you, (1, 5)))
        assert re.search(r"free strike to the minion \(\d+%\)", shown(you))
        assert "No intent will strike you" in shown(you)
        assert "cannot reach" in shown(you, "turn order")


def test_a_push_ends_where_its_preview_said(story):
    with opened(Mouse, story=story("minion, soldier"), dice=WIN) as you:
        stage(you, (4, 5), (6, 5))
        you.press("Shove")
        you.point(at(you, (4, 5)))
        screen = you.app.screen
        preview = screen.attention(screen.selection).preview
        assert (preview.shifts, preview.bumps) == ((("foe 1", ((4, 5), (5, 5))),), ((6, 5),))
        assert "If it works" in shown(you) and "collision" in shown(you)
        you.click(at(you, (4, 5)))
        cues = [beat.cue for beat in screen.session.beats() if getattr(beat.cue, "how", "") == "pushed"]
        assert tuple((cue.fighter, cue.path) for cue in cues) == preview.shifts


@pytest.mark.parametrize("hands", [Keyboard, Pad])
def test_the_arrows_go_from_target_to_target(story, hands):
    with opened(hands, story=story("2 x soldier"), dice=WIN) as you:
        stage(you, (4, 5), (7, 5))
        you.press("Outwit")
        assert len(re.findall(r"\d+%", shown(you, "board"))) == 2
        if hands is Pad:
            you.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
            you.button(pygame.CONTROLLER_BUTTON_A)
        else:
            you.key(pygame.K_RIGHT)
            you.key(pygame.K_RETURN)
        assert [bool(one.tried) for one in fight_of(you).fighters if not one.friend] == [False, True]


def test_an_action_that_cannot_be_used_says_why(story):
    with opened(Mouse, story=story("soldier")) as you:
        stage(you, (15, 5))
        you.point(you.find("Attack").box)
        assert (you.find("Attack").action, "No foe is within reach this turn" in shown(you)) == (None, True)


def test_a_thing_is_used_from_the_side_that_catches_a_foe_and_the_goal_is_in_view(story):
    with opened(Mouse, story=story("soldier")) as you:
        stage(you, (6, 9), things=(Thing("stack", (6, 7)),), goal=FightGoal("hold", 4, ((1, 1),)))
        assert "4 rounds" in shown(you, "board")
        you.press("Topple stack")
        assert "It catches the soldier" in shown(you)
        you.click(at(you, (6, 7)))
        assert {thing.kind for thing in you.app.screen.board.things} == {"rubble"}


def test_the_hint_says_what_it_ignores_and_waits_to_be_taken(story):
    with opened(story=story("soldier")) as you:
        before = fight_of(you)
        assert "Hint:" not in shown(you)
        you.key(pygame.K_h)
        assert ("ignores most intents" in shown(you), fight_of(you) is before) == (True, True)
        you.key(pygame.K_h)
        assert fight_of(you) is not before


@pytest.mark.parametrize("hero", [make_hero, make_simu_hero])
def test_a_fight_can_be_left_to_the_game(story, hero):
    with opened(Mouse, story=story("minion"), hero=hero()) as you:
        you.press("Play for me")
        assert you.app.screen.selection
        you.press("Play for me")
        assert you.labels[0] in ("Go on", "Let the blow land")


def test_the_board_gives_no_stale_round_while_many_are_told(story, monkeypatch):
    with opened(Mouse, story=story("3 x soldier")) as you:
        playback = you.app.screen.playback
        playback.send(PickOption(len(you.app.screen.view.options) - 1))
        lines, line = [], Canvas.line
        monkeypatch.setattr(
            Canvas, "line", lambda *given, **named: lines.append(given[1]) or line(*given, **named)
        )
        you.app.frame(0.01)
        assert playback.busy and "PLAYING ON" in lines
        you.wait()
        assert not playback.board.skips_rounds


def test_acting_first_leaves_the_move_for_after(story):
    with opened(Mouse, story=story("soldier")) as you:
        you.press("Act first")
        you.press("Guard")
        assert ("End turn" in you.labels, fight_of(you).round) == (True, 1)
        you.click(at(you, (1, 1)))
        assert (fight_of(you).hero.square, fight_of(you).round) == ((1, 1), 2)


def test_hidden_odds_are_on_no_target_square_or_intent(story):
    with opened(Mouse, story=story("2 x minion")) as you:
        you.app.change_settings(replace(you.app.settings, hide_odds=True))
        stage(you, (4, 5), (4, 6))
        you.press("Attack")
        for square in ((4, 5), (1, 5), (3, 6)):
            you.point(at(you, square))
            assert not any("%" in line.text for line in you.app.last_drawn.written)


@pytest.mark.parametrize("square", [(4, 5), (3, 6)])
def test_a_speech_bubble_and_its_tail_leave_the_speakers_chance_in_view(story, square):
    with opened(story=story("soldier")) as you:
        stage(you, square)
        board = you.app.screen.board
        board.speeches = {}
        silent = set(you.app.compose().strokes)
        board.speeches = {"foe 1": "Stand and deliver!"}
        canvas = you.app.compose()
        (chance,) = (line for line in canvas.written if line.part == "board" and line.text.endswith("%"))
        spoken = [one.paint.get_rect(x=one.x, y=one.y) for one in set(canvas.strokes) - silent]
        assert "Stand and deliver!" in shown(you, "board")
        assert chance.area.collidelist(spoken) < 0


@pytest.mark.parametrize(("friends", "told"), [(2, "You, Ann and Bo are"), (5, "You and 5 others are")])
def test_a_status_that_a_whole_side_gains_is_told_once_and_shown_on_each(write, friends, told):
    names = ["Ann", "Bo", "Cy", "Di", "Ed"][:friends]
    story = write(
        "@status Steady\n  bonus: +1\n@status Sooty\n  pace: -1\n"
        + "".join(f"@ally {name}: soldier\n" for name in names)
        + "# A\n"
        + "".join(f"@join {name}\n" for name in names)
        + "@fight 2 x minion\n@when round 1\n"
        + "  @inflict friends: Steady\n  @inflict everyone: Sooty\n@end other"
    )
    with opened(story=story) as you:
        if "Begin the fight" in you.labels:
            you.press("Begin the fight")
        screen = you.app.screen
        journal = screen.session.journal()
        retold = [beat.passage for beat in journal.current_page() if beat.passage]
        for passages in (screen.playback.page.entries, journal.passages(), retold):
            lines = [
                text.partition(":")[0] for text in map(as_text, passages) if re.search("steady|sooty", text)
            ]
            assert lines == [f"{told} steady", f"{told} sooty", "Minion 1 and minion 2 are sooty"]
        assert [len(one.statuses) for one in screen.board.fighters.values() if one.friend] == [2] * (
            friends + 1
        )


def test_no_key_on_the_bar_has_another_use(write):
    tricks = "".join(f"@ability Trick {n}\n  quick\n  effects: heal 1\n" for n in range(8))
    learnt = "".join(f"@learn Trick {n}\n" for n in range(8))
    with opened(story=write(f"{tricks}# A\n{learnt}@fight soldier\n@end other"), hero=ready_made()[0]) as you:
        while "Hint" not in you.labels:
            you.press(you.labels[0])
        keys = [target.hotkey for target in you.targets if target.hotkey.isalnum()]
        assert {"0", "r", "s"} <= set(keys) and len(keys) == len(set(keys))


def test_the_bar_gives_the_chance_against_the_target_that_the_key_would_take(story):
    with opened(story=story("soldier, minion")) as you:
        stage(you, (4, 5), (5, 4))
        you.key(pygame.K_1)
        chances = set()
        for _ in range(2):
            chances.add(chance := re.search(r"\d+%", shown(you))[0])
            assert f"Attack {chance}" in shown(you, "actions")
            you.key(pygame.K_RIGHT)
        assert len(chances) == 2


def test_a_charge_that_meets_nobody_is_on_the_page_with_what_stopped_it(story):
    with opened(story=story("brute")) as you:
        lane = tuple((x, 2) for x in range(2, -6, -1))
        stage(you, ((3, 2), Intent("charge", "hero", lane)))
        you.press("Guard")
        told = [as_text(entry) for entry in you.app.screen.playback.page.entries]
        assert "The brute charges 3 squares west, into the wall." in told


def test_a_passage_in_a_fight_waits_to_be_read_before_the_next_roll(write):
    story = write("# A\n@fight 2 x soldier\n@when Soldier is at half\n  Natia climbs the wall.\n@end other")
    with opened(story=story, dice=(8, 1, 1, 6, 1, 6)) as you:
        stage(you, (4, 5), (3, 4))
        you.press("Outwit")
        you.key(pygame.K_RETURN)
        assert you.labels == ["On with the fight"] and "Natia climbs the wall." in shown(you, "page")
        you.press("On with the fight")
        assert "Hint" in you.labels


def test_a_long_passage_before_the_turn_is_shown_from_its_start(write):
    prose = f"He rears back. {'It goes in a whole hand deep. ' * 60}That is the end."
    story = write(f"# A\n@fight soldier\n@when round 2\n  {prose}\n@end other")
    with opened(story=story) as you:
        you.press("Guard")
        assert "He rears back." in shown(you, "page")
        while you.labels == ["Read on"]:
            you.press("Read on")
        assert "the end." in shown(you, "page")
        you.press("On with the fight")
        assert "Hint" in you.labels
