"""A story that has its own plate, faces and tune, and uses the stock too."""

from game.content.assets import ASSETS

_COPIES = {
    "plates/frost.png": "plates/moor.png",
    "faces/warden.png": "faces/guard.png",
    "faces/sleath.png": "faces/clerk.png",
    "music/air.ogg": "music/wind.ogg",
}
OWN_ART = (*_COPIES, "plates/plates.toml")
_STORY = """\
Title: Tale
@foe The warden: soldier
  face: warden
# Fell
@image frost
@music air
@music rain
@person Sleath, face sleath: The assessor
* Go in -> Inn
# Inn
@image inn
@fight The warden
@end other
"""


def furnish_own_art(studio):
    for name, stock in _COPIES.items():
        studio.save(name, (ASSETS / stock).read_bytes())
    studio.save("plates/plates.toml", '[frost]\ndescription = "Frost on a fell"\n')
    return studio.save("tale.story", _STORY).parent
