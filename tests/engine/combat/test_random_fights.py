from tests.support.random_fights import play_and_check, start_random_fight


def test_random_fights_keep_a_legal_board_roll_what_they_show_and_reload_at_every_step(play, monkeypatch):
    stops = set()
    for seed in range(80):
        stops |= play_and_check(*start_random_fight(seed, play, monkeypatch))
    assert {"fight", "roll", "dice", "intent", "before finish", "before walk"} <= stops
