Title: The ghost orchid
Genre: pulp
Setting: wilds
About: a botanist is lying in the path

@var orchid_picked = no
@var orchid_seen = no

# Event
Professor Lindqvist isn't hurt; he's looking up. The orchid is sixty feet overhead, white, the size of a dinner plate. It flowers once in thirty years, for a day. He has waited since 1904, and this morning he sprained his ankle.

There's a ring of dead monkeys under the tree. "The scent is somewhat narcotic," he says.

* Hold your breath and bring it down for him
  @check endurance or athletics vs medium
  @success
    He holds it at arm's length with tears running down. Then he gives you the expedition's remaining funds, having no more use for them.
    @set dollars += 6
    @set orchid_picked = yes
  @failure
    You breathe at fifty feet. You don't remember letting go.
    @hurt 3
* Carry him up on your back, to see it growing
  @check strength vs hard
  @success
    He looks for as long as he can hold his breath. He doesn't pick it. On the ground again, he tells you to take anything he owns.
    @set orchid_seen = yes

    @call Find an item
  @failure
    The branch tears out of the trunk. You turn in the air, so that he lands on top.
    @hurt 4
* Collect the fallen pollen in an envelope
  It would be enough to put a large man to sleep in the middle of a sentence. The professor goes on looking up.
  @set edge = min(edge + 1, 2)
* Lie down beside him
  Just enough of it drifts down. Nothing has hurt so little in years.
  @heal 4

# Ending
{if orchid_picked: There is an orchid named after you, of which one specimen is known.} {if orchid_seen: Professor Lindqvist has booked you for 1964.}
