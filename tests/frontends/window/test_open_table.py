import pygame
import pytest

from game.content.hero_files import ready_made
from game.content.prompts import prompt_tables
from game.engine import events
from game.frontends.window.app import App
from game.session.loading import resume
from game.session.open_table.game import latest_table
from game.session.setup import Setup
from tests.support.games import ODO, terms
from tests.support.open_table import standing, story
from tests.support.window import either, opened, the_hero

BOX = "What happens"


def sit(you, hero="Ilsa Thorne"):
    you.press("The open table")
    you.press(hero)
    return you.app.screen.session.game


def press(you, *wanted):
    for each in wanted:
        you.press(each)


def fill(you, label, text):
    if you.app.screen.controls.focus != label:
        you.app.screen.controls.go_to(label)
        you.send(pygame.WINDOWEXPOSED)
    you.send(pygame.TEXTINPUT, text=text)


def write(you, text):
    fill(you, BOX, text)
    you.key(pygame.K_RETURN)


@either
def test_a_chapter_is_played_exported_and_paid(hands, home):
    with opened(hands, dice=(3, 6, 2, 5)) as you:
        table = sit(you)
        press(you, "Draw", "Job")
        write(you, "I take the job.")
        you.press("Ask")
        fill(you, "Your question", "Is it locked?")
        press(you, "Likely", "Dice")
        fill(you, "Dice", "2d6+1")
        press(you, "roll", "Notes", "Add a clock")
        fill(you, "Name", "Dawn")
        press(you, "Segments", "Add it", "Close", "Fight", "Fight them")
        while you.screen == "Fight":
            you.press(you.labels[0])
        you.press("Chapter")
        fill(you, "Its title", "The Job")
        press(you, "victory", "Chapter", "Spend advancement points")
        press(you, you.labels[0], "Choose later", "Confirm", "Chapter", "Export Markdown")
        assert table.state.hero.sheet == the_hero().sheet != ready_made()[0].sheet
    heading, job, *rest, fight, end = story(table)
    assert (heading, end) == ("Chapter 1: The Job", "Here ends chapter 1, in victory.")
    assert job.removeprefix("Job: ") in prompt_tables([])["job"]
    assert rest == [
        "I take the job.",
        "Is it locked?",
        "Yes, and… (Likely; rolled 3 and 6.)",
        "2d6+1: 8 (rolled 2 and 5).",
        "New clock: Dawn (0 of 6).",
    ]
    assert fight.startswith("You face the minion.") and "You come away with" in fight
    assert "I take the job." in next((home / "exports").iterdir()).read_text(encoding="utf-8")


def test_the_table_and_an_unfinished_paragraph_survive_closing_the_window():
    with opened() as you:
        sit(you)
        you.type("Czy? Jazz, 12")  # each of these would be a key outside the box
        you.key(pygame.K_RETURN)
        you.type("And then")
        you.send(pygame.QUIT)
    with opened() as you:
        you.press("Continue")
        assert story(you.app.screen.session.game) == ["Chapter 1", "Czy? Jazz, 12"]
        assert you.find(BOX).field.text == "And then"
        press(you, "Menu", "Leave this adventure", "The open table", "Start another")
        assert story(you.app.screen.session.game) == ["Chapter 1"]


def test_a_rewound_paragraph_goes_back_into_the_box():
    with opened() as you:
        table = sit(you)
        write(you, "Teh end.")
        you.key(pygame.K_TAB)
        you.press("Rewind")
        assert (story(table), you.find(BOX).field.text) == (["Chapter 1"], "Teh end.")


def test_the_box_wraps_and_the_arrows_and_the_mouse_move_between_its_lines():
    with opened() as you:
        sit(you)
        fill(you, BOX, "word " * 20 + "x" * 90)
        box = you.find(BOX).field
        assert len(box.starts) >= 4 and box.text[box.starts[1] - 1] == " "
        you.key(pygame.K_UP)
        assert box.starts[-2] <= box.cursor < box.starts[-1]
        frame = you.find(BOX).box
        you.click(pygame.FRect(frame.x + 4, frame.y + 40, 4, 4))
        assert box.cursor == box.starts[1]


@pytest.mark.parametrize(
    ("button", "label", "typed", "row", "hint"),
    [
        ("Dice", "Dice", "101d6", "roll", "1 to 100 dice"),
        ("Hits", "How much", "lots", "hurt", "Say how much"),
        ("Pack", "Traits, if any", "sharp", "take", "no trait 'sharp'"),
        ("Chapter", "Its title", "Nothing", "victory", "Nothing is written"),
    ],
)
def test_a_refusal_says_why_and_loses_nothing_typed(button, label, typed, row, hint):
    with opened() as you:
        table = sit(you)
        you.press(button)
        fill(you, label, typed)
        you.press(row)
        assert hint in you.app.screen.complaint and len(table.history.steps) == 1
        press(you, "Close", button)
        assert you.find(label).field.text == typed


def test_a_usr_check_takes_the_specialisms_that_are_ticked():
    with opened(dice=(1,)) as you:
        table = sit(you)
        talent = next(each for each in table.world.rules.talents(table.state.hero.sheet))
        you.press("Check")
        while f"talent {talent.name}" not in [each.key for each in you.targets]:
            you.press("Attribute")
        press(you, f"talent {talent.name}", "Against", "roll")
        assert terms(table.state.request.roll.plan.actor) == {talent.name: 2}
        press(you, "option 1")
        assert (table.state.points, you.app.screen.controls.focus) == (2, BOX)


def test_a_simu_check_takes_a_trait_advantages_and_the_pool_with_the_players_own_dice():
    with opened() as you:
        table = sit(you, "Brannoch Veal")
        you.press("Pool")
        fill(you, "How much", "1")
        press(you, "set", "Dice", "Whose dice", "Close", "Check", "Trait")
        fill(you, "Advantages", "a rope, daylight")
        you.press("roll")
        for face in "666666" + "333":
            you.key(ord(face))
        (roll,) = [each.roll for each in table.events if isinstance(each, events.CheckRolled)]
        assert terms(roll.plan.actor) == {"Body": 3, "Heave": 1, "a rope": 1, "daylight": 1}
        assert (roll.margin, len(roll.plan.drawn), standing(table).pool) == (6, 1, ())


def test_clocks_are_ticked_and_things_taken_and_dropped():
    with opened() as you:
        table = sit(you)
        press(you, "Notes", "Add a clock")
        fill(you, "Name", "Dawn")
        you.press("Add it")
        for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
            you.key(key)
        assert story(table)[1] == "New clock: Dawn (0 of 4). Clock: Dawn (2 of 4)."
        press(you, "Dawn", "Cross it off", "Close", "Pack")
        fill(you, "Thing", "Rope")
        you.press("take")
        assert (table.notebook.cards, table.state.pack) == ((), {"rope": 1})
        press(you, "Pack", "Drop Rope")
        assert table.state.pack == {}


def test_a_foe_from_the_workshop_and_a_generated_band_are_fought():
    with opened() as you:
        table = sit(you)
        press(you, "Fight", "workshop")
        fill(you, "Name", "The Miller")
        press(you, "Bring it to the table", "Fight them")
        assert you.screen == "Fight" and "the Miller" in [each.name for each in table.state.fight.fighters]
        while you.screen == "Fight":
            you.press("Rewind")
        press(you, "Fight", "Odds", "Odds", "Odds", "Meet the band")
        you.wait()
        assert you.screen == "Fight" and table.state.fight.ground.name


def test_the_journal_gives_each_chapter_its_title_and_its_own_end():
    with opened() as you:
        sit(you)
        write(you, "One.")
        you.press("Chapter")
        fill(you, "Its title", "First")
        you.press("defeat")
        write(you, "Two.")
        you.key(pygame.K_TAB)
        you.press("Journal")
        assert len(you.app.screen.passages) == 2
        you.press("Chapter 1: First")
        assert you.app.screen.passages[-1].text == "Here ends chapter 1, in defeat."


def test_the_command_opens_the_heros_table_in_the_window(command, monkeypatch):
    command("table", "--text", "--hero", ODO, replies="From the terminal.\n")
    seen = []
    monkeypatch.setattr(App, "run", lambda app: seen.append(app.screen))
    for flags in (["--hero", ODO], ["--hero", ODO, "--new"], []):
        assert command("table", *flags)[0] == 0
    assert [story(each.session.game) for each in seen[:2]] == [
        ["Chapter 1", "From the terminal."],
        ["Chapter 1"],
    ]
    assert type(seen[2]).__name__ == "HeroesScreen"
    assert story(resume(latest_table(None, []), Setup())) == ["Chapter 1"]


def test_a_gamepad_writes_on_the_keyboard_on_the_screen_and_opens_the_sheet():
    def push(button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            you.send(kind, button=button)

    with opened() as you:
        table = sit(you)
        push(pygame.CONTROLLER_BUTTON_A)
        press(you, "I", "Done")
        push(pygame.CONTROLLER_BUTTON_X)
        assert you.screen == "Sheet"
        push(pygame.CONTROLLER_BUTTON_B)
        push(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        push(pygame.CONTROLLER_BUTTON_A)
        assert story(table) == ["Chapter 1", "I"]


def test_a_fall_in_the_deadly_style_ends_the_table():
    with opened() as you:
        you.app.player_settings.flags = Setup({"style": "deadly"})
        sit(you)
        you.press("Hits")
        fill(you, "How much", "99")
        press(you, "hurt", "Leave the table", "The open table")
        assert story(you.app.screen.session.game) == ["Chapter 1"]


def test_an_empty_journal_says_how_to_begin():
    def says_how():
        return any("You write this story" in each.text for each in you.app.last_drawn.written)

    with opened() as you:
        sit(you)
        assert says_how()
        write(you, "It was raining.")
        assert not says_how()
