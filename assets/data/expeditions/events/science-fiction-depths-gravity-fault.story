Title: The gravity fault
Genre: science fiction
Setting: depths
About: rubbish is lying on the ceiling

@var gravity_chalk = no
@var gravity_mended = no

# Event
The plates in this hall have failed in patches. A chair hangs in mid-air, turning. Next to it is a stain, very wide and thin, where the field runs to ninety gravities. Everything loose in two centuries has drifted to a ball at the centre, and some of it glitters.

A safe path is chalked along the wall.

* Throw bolts ahead of you and go for the ball
  @only skilled perception or survival
  One bolt goes through the deck like a bullet. You go round that bit. The ball is mostly spoons, but there is money in it.
  @set credits += 6
* Spend an hour exercising in the three-gravity patch
  Marines pay good money for this. Something tears in your back, but when you step out you feel as if you could jump over a house.
  @hurt 4

  @call Train
* Redraw the chalk line
  It needs only a small change. You try not to look at the stain.
  @set edge = min(edge + 1, 2)
  @set gravity_chalk = yes
* Sleep in the weightless part, tied to a pipe
  Nothing presses on anything that hurts.
  @heal 4

# Later
@if gravity_chalk
  It occurs to you that others besides {faction} may trust the chalk line that you moved.
  * Go back and put it right
    It is a long way, and you are seen.
    @set alarm = min(alarm + 1, 2)
    @point
    @set gravity_mended = yes
  * Keep going
    You walk a little faster.

# Ending
{if gravity_chalk and not gravity_mended: You wonder who else has trusted the chalk line that you moved.}
