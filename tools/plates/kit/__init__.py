"""The parts that plates are composed of, under one name: `from tools.plates import kit as k`."""

# ruff: noqa: F403
from tools.plates.kit.beasts import *
from tools.plates.kit.buildings import *
from tools.plates.kit.creatures import *
from tools.plates.kit.heads import *
from tools.plates.kit.in_hand import *
from tools.plates.kit.land import *
from tools.plates.kit.machines import *
from tools.plates.kit.people import *
from tools.plates.kit.perspective import *
from tools.plates.kit.plants import *
from tools.plates.kit.props import *
from tools.plates.kit.rooms import *
from tools.plates.kit.skies import *
from tools.plates.kit.vehicles import *
from tools.plates.kit.waters import *
