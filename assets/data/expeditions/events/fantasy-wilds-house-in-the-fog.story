Title: The house in the fog
Genre: fantasy
Setting: wilds
About: a lit window, where the map shows nothing

@var fog_supped = no
@var fog_sent = no

# Event
The house is your own, the one that you grew up in. The step has the same chip. Through the window you can see the table laid, and the back of a head that you had not thought to see again.

It stands on open bog. There is no smoke from the chimney, although you can see the fire.

* Go in and stay to supper
  Everything is as it was. You are asked where you have been and forgiven. You wake at dawn up to your neck in peat water, healed of every hurt, with something small and pale letting go of your purse.
  @heal 9
  @set silver = max(silver - 4, 0)
  @set fog_supped = yes
* Stand on the step and ask it what it is
  @only skilled magic or will
  The house folds up like a wet hat. What is left is the size of a hare and frightened. It offers you what it had from its last guest.

  @call Find an item
* Tell it of a larger party, camped nearby
  You describe {faction}. The window goes dark. Presently you see it lit again, a mile off, in a different shape.
  @set edge = min(edge + 1, 2)
  @set fog_sent = yes

# Later
@if fog_supped
  You catch yourself humming the song that was sung at the house in the fog. There was a third verse, which you had lost for twenty years. It gave you that.
  @point
@elif fog_sent
  You pass a soldier's boots, side by side, as they might be left at a mother's door. A rag of fog still hangs about them.

# Ending
{if fog_supped: When the fog is down you keep the shutters closed, because you would go to that house again.}
