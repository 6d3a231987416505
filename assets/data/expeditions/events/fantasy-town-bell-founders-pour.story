Title: The bell founder's pour
Genre: fantasy
Setting: town
About: a furnace is roaring in a churchyard

@var bell_poured = no
@var bell_cursed = no

# Event
Two tons of bronze are ready, and Master Huld's journeyman has just run off with the cook. The metal will not wait. She needs a second pair of hands on the ladle, or the bell that eight parishes have saved for will be a puddle.

By custom, a thing thrown into the melt gives the bell its voice. The parishes' offerings are heaped on a sheet, unwatched, since every eye is on the furnace.

* Take the other end of the ladle
  @check endurance or craft vs medium
  @set bell_poured = yes
  @success
    Your eyebrows go in the first minute. You hold until she says enough. She pays a journeyman's week and tells you that you are wasted on whatever it is you do.
    @set silver += 5
  @failure
    Your arm jumps. The bell is saved, but a spoonful goes down your boot.
    @hurt 3
    @set silver += 2
* Throw in your own silver, with the name of {enemy}
  @costs 3 silver
  It is an old way of cursing. Huld looks at you, then stirs it in, and takes a ploughboy for the ladle.
  @set bell_cursed = yes
  @set edge = min(edge + 1, 2)
* Lift something from the sheet
  @check sleight vs hard
  @success
    It would only have been melted.

    @call Find an item
  @failure
    Eight parishes chase you as far as the bounds, naming you at every door.
    @set alarm = min(alarm + 1, 2)

# Later
@if bell_cursed
  Far off, at the very edge of hearing, the bell that you cursed is rung for the first time. You learn afterwards that at that hour, every lamp that {faction} had lit went out.
  @set edge = min(edge + 1, 2)

# Ending
{if bell_poured: On a still day you can hear a bell that you helped to make.} {if bell_cursed: Eight parishes wonder why their new bell sounds so angry.}
