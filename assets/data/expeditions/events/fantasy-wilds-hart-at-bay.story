Title: The hart at bay
Genre: fantasy
Setting: wilds
About: hounds are giving tongue close by

@var hart_saved = no
@var hart_sold = no

# Event
@image forest
A white hart stumbles out in front of you and stands, with its flanks going. There is an arrow in its haunch. Round its neck is a collar so old that the flesh has grown over the edges; you can make out a crown, and some letters.

The huntsman is a minute behind. He provides for the table of {faction} and would pay well to be told which way.

* Draw the arrow and send the hounds wrong
  @check survival vs medium
  @set hart_saved = yes
  @success
    You drag the bloody shaft through a fox's earth and over a stream. The cry goes away eastward. When you come back the hart has gone.
  @failure
    The hounds follow the blood, which is on you.
    @hurt 3
* Read the collar
  @only skilled lore
  It is a king's safe-conduct, four hundred years old, for the bearer and one friend. You read it aloud. The hounds run past you both on either side, seeing nothing.
  @set hart_saved = yes
  @set alarm = max(alarm - 1, 0)
  @point
* Point the way for the huntsman
  He tosses you a purse without slowing. It does not get far.
  @set silver += 6
  @set hart_sold = yes

# Later
@if hart_saved
  You wake to find a deer's slots in the dust all round you, and a white hair on your sleeve. Something has been left by your head, with earth still on it.

  @call Find an item

# Ending
{if hart_saved: Once, at the edge of a wood, something white looks at you for a good while.} {if hart_sold: The white hart was the last of its kind.}
