Title: The wicker stag
Genre: fantasy
Setting: wilds
About: drums, and a fire not yet lit

@var stag_spared = no
@var stag_loosed = no
@var stag_burnt = no

# Event
@image standing-stones
The hill people have built a stag of withies, twenty feet high. In its belly sits a scout who worked for {faction}. He led the way to their summer houses; they have the burnt doorposts here, for kindling.

The headwoman offers you the torch, as a guest. "I know the watchword!" the scout is calling. "I know where the captain sleeps!"

* Argue for a ransom in place of a burning
  @check persuasion vs hard
  @success
    You point out that ash rebuilds no roofs. He is to carry stone for seven years. Before he starts he tells you all he knows, holding on to your ankle.
    @set edge = 2
    @set stag_spared = yes
  @failure
    They hear you out. Then they hold you where you can see, near enough to blister.
    @hurt 2
* Cut the back out of the stag while they dance
  @check stealth vs medium
  @success
    He gasps out the watchword and goes off through the bracken on all fours. The stag burns empty.
    @set edge = min(edge + 1, 2)
    @set stag_loosed = yes
  @failure
    A dog gives tongue. You both run, but he is the faster, and you get the stones.
    @hurt 3
    @set stag_loosed = yes
* Take the torch
  It is soon over; the smoke does it. Afterwards you are one of the family. They rub your wounds with goose grease and fill your pack.
  @heal 5
  @give Salve
  @set stag_burnt = yes

# Later
@if stag_loosed
  You come on the scout's tracks and know them by the burnt heel. They lead straight back to {faction}.
  @random
    * He lied for you
      He has told them that you died in the fire.
      @set alarm = max(alarm - 1, 0)
      @point
    * He sold you
      He has bought his place again with your description.
      @set alarm = min(alarm + 1, 2)

# Ending
{if stag_spared: The summer houses have new roofs, and the man who built them has stayed on.} {if stag_burnt: Since the wicker stag, you do not go to bonfires.}
