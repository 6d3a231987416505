Title: The idol's eye
Genre: pulp
Setting: wilds
About: a shrine, with something shining in it

@var idol_robbed = no
@var idol_mended = no

# Event
@image jungle-temple
The god is seven feet high and has one eye left. It's a star sapphire. Fresh flowers lie in his lap, with a small boy's tin whistle and a pair of crutches.

The old woman who sweeps the place says that you're welcome to pray. She says that the gentleman who took the other eye is just over there, and there, and there.

* Climb up and take the eye
  @check athletics or sleight vs hard
  @success
    You keep your weight off the knees, which are hinged. The old woman goes on sweeping.
    @set dollars += 12
    @set idol_robbed = yes
  @failure
    The arms come together. You are thinner than the last gentleman and get out with your ribs.
    @hurt 5
* Leave an offering and sleep in the porch
  @costs 2 dollars
  You dream that a large hand goes over you, finding the breaks.
  @heal 7
* Search what's left of the gentleman
  @check investigation vs medium
  @success
    The other eye is in his boot. You put it back where it belongs. The old woman looks at you for the first time and fetches something from behind the altar.
    @set idol_mended = yes

    @call Find an item
  @failure
    Something has moved into the boot.
    @hurt 2
* Take the broom for an hour
  She sits down with a grunt and tells you who has been by, how many and how armed.
  @set edge = min(edge + 1, 2)

# Later
@if idol_robbed
  Since you sold the idol's eye you have been walking into things on your left side. This time it's a sharp one.
  @hurt 3

# Ending
{if idol_mended: The god has both his eyes, and an old woman lights a lamp for you under them.} {if idol_robbed: The sight of your left eye has gone wherever the idol's went.}
