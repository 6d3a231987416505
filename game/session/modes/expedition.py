"""What stands for an expedition before one has been generated."""

from msgspec.structs import replace

from game.expeditions.record import EXPEDITION
from game.session.open_table.game import NO_STORY

# It leads to the expeditions' menu, and finds any expedition's save.
ANY_EXPEDITION = replace(NO_STORY, id=EXPEDITION, title="An expedition")
