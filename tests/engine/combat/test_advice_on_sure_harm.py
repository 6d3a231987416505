"""The advised move counts the harm of a story's ability that needs no roll."""

SMASH = "@foe Ogre: brute\n@ability Smash\n  recharge: 2\n  effects: harm 30\n# A\n@learn Smash"


def test_a_blow_that_cannot_miss_is_advised_over_a_roll(board):
    game = board("Ogre", "@1", SMASH).game
    while (advised := game.world.fights.ability(game.options[0].command.action)).quick:
        game.take(game.options[0].command)
    assert advised.name == "Smash"
