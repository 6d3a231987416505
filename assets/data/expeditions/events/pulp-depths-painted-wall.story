Title: The painted wall
Genre: pulp
Setting: depths
About: a ladder leans against a mural

@var mural_learned = no
@var mural_copied = no
@var mural_sold = no
@var mural_sealed = no

# Event
The mural shows a man fighting, in sixty positions, from left to right. It's a manual and older than the alphabet. Half of it has been sawn out in squares and crated by {faction}; the saw is still in the cut.

One of the small squares would fit in your pack. The damp that they've let in will have the rest within a year.

* Follow the figures, move by move
  @only skilled lore or tactics
  At the thirtieth you understand that he's doing it backwards from how you were taught, and that he's right.
  @set mural_learned = yes

  @call Train
* Use up your light copying it all
  You do the last ten by matches. Then you go on in the dark and find a staircase the hard way. But you have it, for good.
  @hurt 4
  @set mural_copied = yes

  @call Train
* Take the small square
  It's his hand, open. You know a dealer's runner who will pay on sight.
  @set dollars += 5
  @set mural_sold = yes
* Wall up the hole against the damp
  It's also the hole that their patrols come through.
  @set alarm = max(alarm - 1, 0)
  @point
  @set mural_sealed = yes

# Ending
{if mural_copied: Your drawings are all that is left of the painted wall.} {if mural_sealed: In the dark, a painted man goes on fighting.} {if mural_sold: A painted hand hangs in a dentist's waiting room in Cleveland.} {if mural_learned: A boxing coach once asked where you got that move and didn't believe you.}
