Title: The rapids
Genre: pulp
Setting: wilds
About: a canoe is drawn up above white water

@var rapids_run = no
@var rapids_cross = no

# Event
@image waterfall
The portage is seven miles, uphill, past a post that {faction} keep. The river does the same trip in four minutes. A row of crosses on the bank records the attempts; the last has been left blank, with a pencil on a string.

Half way down, a steel launch is wedged on a rock, with its cargo still lashed on deck.

* Shoot the rapids
  @check piloting vs medium
  @success
    You come out at the bottom backwards, yelling, a full day ahead of where they think you are.
    @set alarm = max(alarm - 1, 0)
    @set edge = min(edge + 1, 2)
  @failure
    The canoe breaks its back on the second ledge. You do the rest under water.
    @hurt 3
* Shoot them and try for the launch on the way
  @check piloting or dodging vs hard
  @success
    You get one hand on a lashing, and the knot gives.
    @set rapids_run = yes

    @call Find an item
  @failure
    You stop at the launch very suddenly. It's some hours before the river lets you go.
    @hurt 5
* Hire the local women to line you down
  @costs 2 dollars
  They do it every day, with the washing. You ride in the bottom of the canoe and are given lunch.
  @heal 4
  @set alarm = max(alarm - 1, 0)
* Write your name on the blank cross and walk
  The post sends a man down to look. He reports you drowned, and they open a bottle.
  @set edge = min(edge + 1, 2)
  @set rapids_cross = yes

# Ending
{if rapids_cross: You have a grave beside a river and are told that it's kept very nicely.} {if rapids_run: A rock in that river is called by your name, or by what you shouted.}
