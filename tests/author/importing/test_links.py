import pytest

from tests.support.twine import harlowe, read_twee, sugarcube

ROOMS = "\n:: Hall\nIn the hall.\n:: Cellar\nIn the cellar."


@pytest.mark.parametrize("read", [harlowe, sugarcube, read_twee])
@pytest.mark.parametrize("link", ["[[Go|Hall]]", "[[Go->Hall]]", "[[Hall<-Go]]", "[[Go -> Hall]]"])
def test_every_form_of_link_is_a_choice_and_a_passage_with_none_is_an_ending(read, link):
    game = read(f"A door.\n\n> {link}{ROOMS}")
    assert (game.text, game.labels, game.losses) == (["A door."], ["Go"], [])
    assert (game.choose("Go").text[0], game.ending) == ("In the hall.", "Hall")


@pytest.mark.parametrize(
    ("read", "link"),
    [
        (harlowe, '(link-goto: "Go", "Hall")'),
        (harlowe, '(link: "Go")[(go-to: "Hall")]'),
        (harlowe, '(link-reveal-goto: "Go", "Hall")[]'),
        (harlowe, '(set: $to to "Hall")[[Go->$to]]'),
        (harlowe, '(set: $to to "ll")(link-goto: "Go", "Ha" + $to)'),
        (harlowe, '(print: "[[Go->Hall]]")'),
        (harlowe, '(click-goto: "Go", "Hall")'),
        (sugarcube, '<<link "Go" "Hall">><</link>>'),
        (sugarcube, "<<button [[Go|Hall]]>><</button>>"),
        (sugarcube, '<<link "Go">><<goto "Hall">><</link>>'),
        (sugarcube, '<<link "Go">><<run Engine.play("Hall")>><</link>>'),
        (sugarcube, '<a data-passage="Hall">Go</a>'),
        (sugarcube, '<<set $to to "Hall">><<print "[[Go|" + $to + "]]">>'),
        (sugarcube, '<<set $to to "Hall">>[[Go|$to]]<<set $to to "Cellar">>'),
        (sugarcube, "<<actions [[Go|Hall]]>>"),
        (read_twee, '<<choice "Hall" "Go">>'),
    ],
)
def test_a_macro_that_is_a_link(read, link):
    game = read(link + ROOMS)
    assert (game.labels, game.losses, game.choose("Go").ending) == (["Go"], [], "Hall")


def test_a_link_in_a_sentence_leaves_the_sentence_whole():
    game = harlowe(f"Take the [[stairs->Cellar]], or [[stay->Hall]].\n* [[Hall]]{ROOMS}")
    assert (game.text, game.labels) == (["Take the stairs, or stay."], ["stairs", "stay", "Hall"])


def test_a_link_is_offered_if_its_condition_held_as_it_was_shown():
    game = harlowe(
        "(if: $seen is 0)[(set: $seen to 1)[[Hall]]]\n(if: $seen is 0)[[[Cellar]]]\n[[Start]] Words after."
        + ROOMS
    )
    assert (game.labels, game.words) == (["Hall", "Start"], "Start Words after.")
    assert game.choose("Start").labels == ["Start"]


def test_a_setter_runs_only_when_its_link_is_taken():
    story = "<<set $n to 1>>[[a|Count][$n += 2; $n *= 2]] [[b|Count]]\n:: Count\n$n"
    assert [sugarcube(story).choose(label).text[0] for label in "ab"] == ["6", "1"]


def test_a_link_that_reveals_can_be_taken_once_in_each_visit():
    game = harlowe(f'(link: "Look")[A trapdoor.\n[[Cellar]]]\n[[Start]]{ROOMS}')
    assert game.labels == ["Look", "Start"]
    assert (game.choose("Look").text, game.labels) == (["A trapdoor."], ["Start", "Cellar"])
    assert game.choose("Start").labels == ["Look", "Start"]


def test_links_that_replace_their_own_element_exclude_each_other():
    one = '<<link "{0}">><<replace "#ask">>You say {0}. [[Hall]]<</replace>><</link>>'
    game = sugarcube(f'<span id="ask">{one.format("yes")} {one.format("no")}</span>{ROOMS}')
    assert (game.choose("no").words, game.labels) == ("You say no.", ["Hall"])


def test_a_menu_may_show_itself_again():
    game = harlowe(
        '|menu>[(display: "Menu")]\n[[Hall]]\n:: Menu\n$n coins.\n'
        f'(if: $n < 2)[(link: "Beg")[(set: $n to it + 1)(replace: ?menu)[(display: "Menu")]]]{ROOMS}'
    )
    assert (game.choose("Beg").words, sorted(game.labels)) == ("1 coins.", ["Beg", "Hall"])
    assert (game.choose("Beg").words, game.labels, game.losses) == ("2 coins.", ["Hall"], [])


def test_a_passage_ends_once_all_that_it_reveals_has_been_read():
    game = sugarcube('<<linkreplace "Breathe">>Out.<</linkreplace>>').choose("Breathe")
    assert (game.text[0], game.ending) == ("Out.", "Start")


def test_a_hidden_hook_is_shown_by_its_name():
    game = harlowe(f'(link: "Dig")[(show: ?gold)]\n|gold)[Gold! [[Hall]]]{ROOMS}')
    assert (game.words, game.choose("Dig").words, game.labels) == ("", "Gold!", ["Hall"])


@pytest.mark.parametrize(
    ("read", "back"), [(sugarcube, '<<return "Back">>'), (harlowe, "(link-goto: 'Back', (history:)'s last)")]
)
def test_a_way_back_leads_to_the_passage_before(read, back):
    game = read(f"Here. [[Pack]] [[Yard]]\n:: Yard\nOutside. [[Pack]]\n:: Pack\n{back}")
    assert game.choose("Pack", "Back").words == "Here."
    assert game.choose("Yard", "Pack", "Back").words == "Outside."


def test_sugarcube_runs_the_rest_of_a_passage_after_a_goto_and_harlowe_does_not():
    after = "\n:: Count\n$n"
    assert (
        sugarcube('<<set $n to 1>><<if $n>><<goto "Count">><</if>>Unseen<<set $n to 2>>' + after).text[0]
        == "2"
    )
    assert harlowe('(set: $n to 1)(if: $n is 1)[(goto: "Count")]Unseen(set: $n to 2)' + after).text[0] == "1"


def test_a_timer_that_leads_on_is_a_choice():
    game = sugarcube(f'[[Hall]]<<timed 5s>><<goto "Cellar">><</timed>>{ROOMS}')
    assert (game.labels, game.losses, game.choose("Wait").ending) == (
        ["Hall", "Wait"],
        [(2, "changed")],
        "Cellar",
    )


def test_passages_that_go_round_with_no_click_wait_for_one():
    assert harlowe('(goto: "B")\n:: B\n(goto: "Start")').choose("Go on", "Go on").labels == ["Go on"]


@pytest.mark.parametrize(
    ("read", "text", "why"),
    [
        (harlowe, "[[Go->hall]]", "there is no passage called hall"),
        (harlowe, "(if: $key)[[[Go->Hall]]]", "no way on from Start"),
        (harlowe, "(for: each _a, 1)[[[Hall]]]", "the way on was not imported"),
        (harlowe, "(if: $a matches num)[[[Hall]]]", "the way on was not imported"),
        (sugarcube, "<<script>>go(1)<</script>>", "the way on was not imported"),
        (sugarcube, "<<onward>>", "the way on was not imported"),
        (sugarcube, "[[Go|setup.next()]]", "there is no passage called setup.next()"),
    ],
)
def test_a_dead_end_does_not_pass_for_an_ending(read, text, why, write, command):
    game = read(text + ROOMS)
    assert (game.choose("Go") if game.labels else game).ending == f"Dead end: {why}"
    assert f"Readers can get stuck here: {why}." in "".join(command("check", write(game.story))[1:])


def test_check_says_nothing_of_a_dead_end_that_nobody_can_reach(write, command):
    game = harlowe(f"(set: $n to (random: 1, 2))(if: $n is 1)[[[Hall]]](if: $n is 2)[[[Cellar]]]{ROOMS}")
    assert "Dead end" in game.story
    code, out, errors = command("check", write(game.story))
    assert code == 0 and "warning:" not in out + errors


def test_a_footer_s_link_does_not_hide_an_ending():
    game = harlowe("[[Hall]]\n:: Foot [footer]\n\n[[Start]]" + ROOMS).choose("Hall")
    assert (game.labels, game.choose("The end").ending) == (["Start", "The end"], "Hall")


def test_names_that_differ_only_in_case_stay_apart_and_the_last_duplicate_counts():
    story = "[[hall]] [[Hall]]\n:: hall\nSmall.\n:: Hall\nFirst.\n:: Hall\nLarge."
    assert [harlowe(story).choose(name).text[0] for name in ("hall", "Hall")] == ["Small.", "Large."]
    assert "First." in harlowe(story).story and harlowe(story).losses == [(5, "changed")]


def test_a_story_that_only_ever_begins_again_is_given_an_ending_there():
    game = harlowe(
        "[[Hall]] [[Credits]]\n:: Credits\n[[Start]]\n:: Hall\n[[Out]]\n:: Out\nFree.\n[[Again->Start]]"
    )
    assert game.choose("Credits").labels == ["Start"]
    assert (game.choose("Start", "Hall", "Out").labels, game.losses) == (
        ["Again", "The end"],
        [(9, "changed")],
    )
    assert game.choose("The end").ending == "Out"


def test_a_trap_in_a_story_with_no_hero_names_none(write, command):
    code, out, errors = command("check", write(harlowe(f"[[Hall]] [[Pit]]\n:: Pit\n[[Pit]]{ROOMS}").story))
    assert code == 1 and "After this, no ending can be reached. " in out + errors


def test_a_link_whose_label_is_invisible_is_still_a_choice():
    game = harlowe('(link: "\u200f")[Seen.]\n[[Hall]]\n:: Hall\nIn.')
    assert (game.labels, game.losses) == (["Go on", "Hall"], [])
