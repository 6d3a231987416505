Title: The ant column
Genre: pulp
Setting: wilds
About: everything that can run is running

@var ants_mule = no
@var ants_box = no

# Event
First come the crickets, then the lizards, then a wild pig that goes between your legs. Behind them the ground has turned black and is making a noise like frying. The column is fifty yards wide.

In its path stands a trader's hut, door open, cash box on the table. The trader's mule is still tied to the rail. You have time for about one thing.

* Cut the mule loose
  It drags you clear by the halter, through a good deal of scenery. There's a medical kit in its pack.
  @give Iodine
  @set ants_mule = yes
* Go in for the cash box
  @check dodging or athletics vs medium
  @set ants_box = yes
  @success
    You leave by the window as they come in by the door. You try not to listen to the mule.
    @set dollars += 7
  @failure
    The box is screwed to the table. By the time you have grasped this they are up to your belt.
    @hurt 4
    @set dollars += 2
* Turn the column with a line of burning lamp oil
  @check survival or tactics vs hard
  @success
    It bends like a river, missing hut and mule, and pours away towards the camp of {faction}.
    @set edge = 2
    @set ants_mule = yes
    @set dollars += 3
  @failure
    They put the fire out with their own dead and cross on them. The mule breaks its rope; you are slower.
    @hurt 3
    @set ants_mule = yes

# Later
@if ants_box
  An ant's head is still clamped in your ankle, where it has been holding a cut shut. You leave it there.
  @heal 2

# Ending
{if ants_mule: The trader found his mule alive and has been asking who to thank.}
