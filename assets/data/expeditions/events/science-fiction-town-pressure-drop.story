Title: Pressure drop
Genre: science fiction
Setting: town
About: a door is closing on a crowded section

@var crank_held = no

# Event
The bang is followed by a wind. A seam has gone in the next section, where the cheap bunks are; the pressure door has started down. Thirty people are running for it. About twenty will make it.

Beside you is the manual crank. Across the way, a jeweller has left his counter to watch.

* Hold the door on the crank
  @check strength vs hard
  @set crank_held = yes
  @success
    You hold two tonnes for nineteen seconds. The last one through is an old soldier, who takes off what he is wearing round his neck and puts it round yours.

    @call Find an item
  @failure
    You hold it for fourteen, which is enough if they slide. Then the crank gets away and breaks two ribs.
    @hurt 4
    @point
* Trip the door's sensor with your own identity tag
  It stops for a named citizen. Everyone gets through. Your name goes up on every incident board in the place, where {faction} can read it.
  @set alarm = min(alarm + 1, 2)
  @point
  @set crank_held = yes
* Go the other way and slap a table over the seam
  @only skilled craft or tactics
  The wind does the rest. They pass a helmet round for you.
  @set credits += 5
  @set crank_held = yes
* Visit the jeweller's counter
  It is twenty-two who make it.
  @set credits += 6

# Later
@if crank_held
  One of the people from the bunks cleans for {faction}. She sends you a floor plan, with a cross on it.
  @set edge = min(edge + 1, 2)

# Ending
{if crank_held: Thirty people hold a dinner each year and leave the door open.}
