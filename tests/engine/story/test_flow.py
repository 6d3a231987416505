import pytest

from game.engine.commands import Choose, Guard
from game.engine.step import step
from game.errors import NotAllowed
from game.story.problems import ContentError
from tests.support.games import make_hero


def test_a_choice_that_goes_nowhere_carries_on_below_its_row(play):
    game = play("""
        # Hall
        * Sit
          You sit.
        * Stand
        Time passes.
        * Leave -> Yard
        # Yard
        @end other: Out
    """)
    assert game.choose("Sit").text == ["You sit. Time passes."]
    assert game.choose("Leave").ending == "Out"


def test_once_only_otherwise_and_again(play):
    game = play("""
        @var asked = no
        # Hall
        The hall.
        * Ask
          @once
          @set asked = yes
          @again
        * Ask more
          @once
          @only asked
          No more.
          @again
        * Give up
          @otherwise
          @end other: Gone
    """)
    assert game.labels == ["Ask"]
    assert game.choose("Ask").labels == ["Ask more"]
    assert game.choose("Ask more").text == ["No more."]
    assert game.labels == ["Give up"]


def test_again_from_a_nested_choice_goes_to_the_outermost(play):
    game = play("""
        # Hall
        * Talk
          * About rain
            @again
        * Go
          @end other
    """)
    assert game.choose("Talk", "About rain").labels == ["Talk", "Go"]


def test_again_goes_to_the_row_that_was_offered_not_the_last_written(play):
    story = "# A\n@check lore vs 4\n@success\n  * Gloat\n@failure\n  * Sulk\n@again"
    assert play(story, dice=[9]).choose("Gloat").labels == ["Gloat"]
    assert play(story, dice=[1]).choose("Sulk").labels == ["Sulk"]


def test_choices_inside_an_if_join_the_row_and_again_tests_them_afresh(play):
    game = play("""
        @var lit = no
        # Hall
        * Wait
          @again
        @if lit
          It is bright.
          * Read
            @end victory
        @else
          It is dark.
          * Light the lamp
            @set lit = yes
            @again
        * Leave
          @end other
    """)
    assert (game.text, game.labels) == (["It is dark."], ["Wait", "Light the lamp", "Leave"])
    game.choose("Light the lamp")
    assert (game.text, game.labels) == ([], ["Wait", "Read", "Leave"])


def test_an_arm_that_changes_its_own_condition_still_offers_its_choices(play):
    game = play("""
        @var met = no
        # Hall
        @if not met
          @set met = yes
          * Hello -> Hall
        @else
          * Hello again -> Hall
    """)
    assert game.choose("Hello").labels == ["Hello again"]


def test_a_row_whose_ifs_all_fail_is_passed_over(play):
    assert play("# A\n@if 1 = 2\n  * Never\n@end other: Past").ending == "Past"


def test_a_declaration_splits_no_row_and_hides_no_blank_line(play):
    game = play("# A\nOne.\n\n@var n = 1\nTwo.\n* Left -> A\n\n@item Key\n* Right -> A")
    assert (game.text, game.labels) == (["One.", "Two."], ["Left", "Right"])


def test_two_choices_with_one_label_are_two_choices(play):
    game = play("# A\n* Dig\n  @once\n  First.\n  @again\n* Dig\n  Second.\n  @again")
    assert game.choose("Dig").text == ["First."]
    assert game.choose("Dig").text == ["Second."]


@pytest.mark.parametrize(
    ("need", "reason"),
    [
        ("secret > 0: You are {1 - secret} short", "You are 1 short"),
        ("has Key", "Needs Key"),
        ("secret = 0 and skilled magic", "Needs skill in magic"),
        ("has Key or skilled lore", "Needs Key, or needs skill in lore"),
        ("secret > 0", "Not possible as things stand"),
        ("remembers secret", "Not possible as things stand"),
    ],
)
def test_needs_greys_a_choice_with_a_reason_that_names_no_variable(play, need, reason):
    game = play(f"@var secret = 0\n@item Key\n# A\n* Open -> A\n  @needs {need}\n* Wait -> A")
    assert game.option("Open").barred == reason
    with pytest.raises(NotAllowed):
        game.choose("Open")


def test_first_visits_and_visited(play):
    game = play("""
        # Hall
        @first
          New.
        @else
          Old.
        Visit {visits}, {if visited Hall: back | fresh}, {if visited Yard: muddy | clean}.
        * Out -> Yard
        # Yard
        -> Hall
    """)
    assert game.text == ["New. Visit 1, fresh, clean."]
    assert game.choose("Out").text == ["Old. Visit 2, back, muddy."]


def test_a_called_scene_has_no_heading_may_offer_choices_and_comes_back(play):
    game = play("""
        # Hall
        Before,
        @call Aside
        After.
        @end other
        # Aside

        during.
        * Nod
        @return
    """)
    assert (game.text, game.state.page.heading) == (["Before, during."], "Hall")
    assert game.choose("Nod").text[0] == "After."


def test_going_to_a_scene_leaves_every_call(play):
    game = play("# A\n@call B\n@end defeat: Came back\n# B\n@if yes\n  -> C\n@return\n# C\n* Wait -> C")
    assert [frame.scene for frame in game.state.frames] == ["c"]


def test_random_runs_one_block_by_lot_and_prints_no_label(play):
    story = "# A\n@random\n  * heads\n    H.\n  * tails\n    T.\n* Wait -> A"
    assert {play(story, seed=seed).text[0] for seed in range(12)} == {"H.", "T."}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("1 + 2 * 3 = 7", True),
        ("(1 + 2) * 3 == 9", True),
        ("-7 / 2 = -4", True),
        ("10 - 3 - 2 = 5", True),
        ("not coins > 5 and coins != 2", True),
        ("yes or no and no", True),
        ('name = "Zoë"', True),
        ("spare change >= coins-1", True),
        ("has Salt and pepper and not has Salt", True),
        ('count "Salt and pepper" > 1', True),
        ("has widow’s  RING", False),
        ("skilled stealth and not skilled magic", True),
        ("injured or finished Other or remembers it", False),
    ],
)
def test_conditions(play, condition, holds):
    game = play(f"""
        @var coins = 3
        @var spare change = 2
        @var name = "Zoë"
        @item Salt
        @item Salt and pepper
        @item Widow's ring
        # A
        @give Salt and pepper
        @give Salt and pepper
        @if {condition}
          @end other: True
        @end other: False
    """)
    assert game.ending == str(holds)


def test_items_stack_and_a_consumable_goes_in_one_use(play):
    game = play("""
        @item Salve: consumable, heals 4
        @item Rope
        # A
        @give Salve
        @give Salve
        @take Rope
        @hurt 6
        * Use it
          @use Salve
          @again
    """)
    assert (game.standing().left, game.standing().injured) == (12, True)
    game.choose("Use it")
    assert (game.standing().left, game.standing().injured, game.state.pack) == (16, False, {"salve": 1})
    game.choose("Use it", "Use it")
    assert (game.standing().left, game.state.pack, game.text) == (18, {}, [])


def test_disarm_takes_gear_and_rearm_gives_it_back(play):
    story = """
        @item Sword: medium weapon
        @item Spoon: light weapon
        @item Maul: heavy weapon
        # A
        @give Sword
        @give Maul
        {hero.weapon},
        @disarm
        {hero.weapon} ({has Sword}),
        @give Spoon
        {hero.weapon},
        @rearm
        {hero.weapon}.
        @end other
    """
    game = play(story, hero=make_hero(weapon="light"))
    assert "Sword, bare hands (no), Spoon, Sword." in game.text
    assert "a d8 allows only light and medium" in game.text[1]


def test_harm_outside_a_fight_never_takes_the_last_hit_unless_the_style_is_deadly(play):
    story = "# A\n@hurt 99\n@end other: Alive"
    assert play(story).standing().left == 1
    assert play(story, rules=["style=deadly"]).ending == "Fallen"
    assert play(f"Style: deadly\n{story}").ending == "Fallen"
    assert play(f"Style: deadly\n{story}", rules=["style=heroic"]).ending == "Alive"


def test_harm_may_be_rolled_ignores_armour_and_a_rest_mends_it(play):
    game = play("# A\n@hurt d6+1\n* Rest\n  @rest\n  @again", hero=make_hero(armour="medium"), dice=[5])
    assert (game.standing().left, game.standing().injured) == (12, True)
    game.choose("Rest")
    assert (game.standing().left, game.standing().injured) == (18, False)


@pytest.mark.parametrize(
    ("kind", "title"), [("other", "The End"), ("Other", "The End"), ("VICTORY", "Victory")]
)
def test_an_untitled_ending_has_the_same_title_in_any_letter_case(play, kind, title):
    assert play(f"# A\n@end {kind}").ending == title


def test_a_heading_takes_the_place_of_those_with_no_prose_under_them(play):
    game = play("# A\nDawn.\n-> B\n# B\n-> C\n# C\n@heading Noon\nHot.\n@end other")
    assert [event.heading for event in game.game.events if hasattr(event, "heading")] == ["A", "Noon"]


def test_headings_notes_and_pictures(play, write):
    write("", "art/Door.png")
    game = play("""
        # a_1
        @heading The {hero} Arms
        @emblem open book
        @image ART\\door.PNG: A low door
        @note Mind the step.
        @note Mind the step.
        * Wait -> a_1
    """)
    page = game.state.page
    assert (page.heading, page.emblem, page.image) == ("The Wren Arms", "open-book", "art/Door.png")
    assert game.text == ["Picture: A low door", "Noted: Mind the step."]


@pytest.mark.parametrize(
    ("story", "line", "cause"),
    [
        ("@var n = 0\n# A\n* Go\n  @set n = 1 / n\n  -> A", 4, "divides by zero"),
        ("@var n = 1000000000000000\n# A\n* Go\n  @set n += 1\n  -> A", 4, "limit for numbers"),
        ("# A\n* Go\n  @once\n  -> A", 2, "None of these choices"),
        ("# A\n* Go\n  @return", 3, "nowhere to @return"),
        ("# A\n* Go -> B\n# B\n@call B\n@return", 4, "50 deep"),
        ("# A\n* Go -> B\n# B\n-> B", 4, "100,000 steps"),
        ("# A\n* Go -> B\n# B\n@fight minion\n@when round 1\n  @stop won\n-> B", 4, "100 fights"),
    ],
)
def test_a_fault_in_play_names_its_line_and_leaves_the_game_as_it_was(play, story, line, cause):
    game = play(story)
    before = game.state
    with pytest.raises(ContentError, match=f"line {line}: .*{cause}"):
        game.choose("Go")
    assert game.state is before


def test_a_step_is_pure(play):
    game = play("@var n = 0\n# A\n* Go\n  @set n += 1\n  @check lore vs hard\n  -> A").game
    first, second = (step(game.world, game.state, game.options[0].command) for _ in range(2))
    assert first == second
    assert game.state.variables == {"n": 0}
    for command in (Guard(), Choose("nothing")):
        with pytest.raises(NotAllowed):
            step(game.world, game.state, command)


def test_a_step_leaves_the_counts_in_the_state_before_it_alone(play):
    game = play("# A\n{cycle: a | b}\n* Go -> B\n# B\n{cycle: c | d}\n-> A")
    before = game.state
    visits, seen = dict(before.visits), dict(before.seen)
    game.choose("Go")
    assert (before.visits, before.seen) == (visits, seen)
    assert game.state.visits == {"a": 2, "b": 1}


def test_a_long_run_that_ends_is_told_whole_with_the_dice_it_would_have_had(play, monkeypatch):
    story = "# A\n{cycle: a | b | c}\n@check lore vs hard\n@if visits < 700\n  -> A\n@end other"
    tried_ahead = play(story).game
    monkeypatch.setattr("game.engine.story.interpreter._LONG_RUN", -1)
    straight = play(story).game
    assert (tried_ahead.state, tried_ahead.events) == (straight.state, straight.events)
    assert tried_ahead.state.dice.rolled == 700


def test_an_endless_loop_of_notes_is_refused_and_a_long_one_keeps_them_all(play):
    """Keeping the notes of the endless one would take time by the square of their number."""
    with pytest.raises(ContentError, match="100,000 steps"):
        play("# A\n@note Visit {visits}\n-> A")
    assert len(play("# A\n@note Visit {visits}\n@if visits < 900\n  -> A\n@end other").state.notes) == 900
