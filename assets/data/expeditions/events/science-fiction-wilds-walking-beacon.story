Title: The walking beacon
Genre: science fiction
Setting: wilds
About: a distress signal, moving at three km/h

@var beacon_rested = no
@var beacon_sent = no

# Event
The suit comes over the rise at a steady walk. Its visor is frosted on the inside. When a wearer is hurt, this model heads for the nearest base by itself; the base it wants was dismantled nineteen years ago. It has worn a circular path a metre deep.

The pack looks full. The arms still work and are set to protect the occupant.

* Duck under the arms and cut the pack loose
  @check dodging vs medium
  @success
    You go in on the backswing. The suit walks on, a little faster.

    @call Find an item
  @failure
    It breaks your hold, then very nearly your collarbone. You are left with one side pocket.
    @hurt 4
    @give Medpatch
* Tell it, in base protocol, that it has arrived
  @only skilled piloting or craft
  "Thank you," says the suit. It kneels, opens all its catches and shuts down. Her name was Imke Roos.
  @set beacon_rested = yes

  @call Find an item
* Give it a new heading, towards your enemies
  You scrape a ramp in the side of the path. It climbs out and sets off across country, to walk through the middle of {faction} at about three in the morning.
  @set edge = min(edge + 1, 2)
  @set beacon_sent = yes

# Ending
{if beacon_rested: Imke Roos's family have been told where she is.} {if beacon_sent: Pilots still report a lone figure on the surface, making good time.} {if not beacon_rested and not beacon_sent: The dead walker's circular path can now be seen from orbit.}
