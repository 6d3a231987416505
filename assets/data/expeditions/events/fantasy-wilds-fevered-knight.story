Title: The fevered knight
Genre: fantasy
Setting: wilds
About: a shield is hanging on a tree

@var ysolt_freed = no
@ally Dame Ysolt: soldier
  hits: 7
  face: knight
  look: A knight in rusty plate, with moss in the joints

# Event
The knight swore to hold this plank over this ditch against all comers, until she should be beaten. That was six years ago. It is a very out-of-the-way ditch. You are the second comer; the first was looking for a goat.

"I cannot ask you to win," says Dame Ysolt, through the visor. "I am bound to try my hardest. But I should so like to see a town."

* Fight her for the plank
  @check melee vs hard
  @success
    She goes into the ditch like a dropped stove and lies there thanking you.
    @set ysolt_freed = yes
    @if party < 2
      @join Dame Ysolt
      @set party += 1
    @else
      She gives you her arms as forfeit and runs.

      @call Find an item
  @failure
    She is dreadfully sorry. She explains what you did wrong while she is setting your nose.
    @hurt 3
    @point
* Pick up the plank and carry it along with you
  @only party < 2
  @check lore or tactics vs medium
  @success
    You cite two cases. The oath names the plank and says nothing of where it must lie. She thinks it through, then falls in behind it.
    @set ysolt_freed = yes
    @join Dame Ysolt
    @set party += 1
  @failure
    You have it half lifted when she recalls that the oath names the ditch.
    @hurt 3
* Step over the ditch, a little further up
  "Yes," she says. "One can do that." She passes you some of her dried mushrooms.
  @heal 3

# Ending
{if with Dame Ysolt: Dame Ysolt has seen a town, and the sea, and has sworn no more oaths.} {if not ysolt_freed: Dame Ysolt is still at her plank, listening for footsteps.}
