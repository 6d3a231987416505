Title: The rising water
Genre: pulp
Setting: depths
About: a door drops shut behind you

@var flood_yelled = no

# Event
Stone mouths open along the wall and begin to pour. The room is ten feet high. There are three bronze levers, marked with a bird, a fish and a jar; there's a grating in the ceiling; and there's a niche full of offerings, which the water will reach first.

It's at your knees.

* Reason out the levers
  @check lore or investigation vs medium
  @success
    A jar is the only one that holds water back. The floor drains and leaves you alone with the offerings.
    @set dollars += 6
  @failure
    It wasn't the fish. You leave by the drain, along with everything else, and it has corners.
    @hurt 3
* Dive for the back of the niche and trust to the grating
  @check endurance or strength vs hard
  @success
    You come up with an inch of air left and the prize in your shirt. The grating gives on the third heave.

    @call Find an item
  @failure
    The grating gives on the ninth heave, by which time you have breathed a good deal of the room.
    @hurt 5

    @call Find an item
* Hammer on the door and yell
  It's opened from outside, by a sentry, who gets four tons of water in the chest. You walk out over him. His whistle starts up behind you.
  @set alarm = min(alarm + 1, 2)
  @set dollars += 3
  @set flood_yelled = yes
* Float and wait
  The builders meant it for people in armour. You bob up to the grating, which has rusted through, and climb out clean for the first time in weeks.
  @heal 2

# Later
@if flood_yelled
  The water that you let out of the trap had to go somewhere. You pass a row of cartridges, laid out by {faction} to dry.
  @set edge = min(edge + 1, 2)
