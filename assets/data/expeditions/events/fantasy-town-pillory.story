Title: The pillory
Genre: fantasy
Setting: town
About: a crowd is gathering stones

@var pillory_freed = no
@var pillory_robbed = no

# Event
@image market
The woman in the pillory sold bread to {faction}. She had the choice of that or a burnt oven, she says, but the town has moved on from turnips to cobbles. The first one splits the board beside her ear.

"I've been inside their door," she shouts, at anyone. "Every morning for a year! Doesn't one of you want to know what I saw?"

* Shame the crowd into going home
  @check leadership or persuasion vs medium
  @success
    You ask who else has sold them anything. The smith puts his stone down first. Unlocked, the baker tells you where their captain sits, with which ear to the door.
    @set edge = min(edge + 1, 2)
    @set pillory_freed = yes
  @failure
    They have been waiting all year to hit something. You draw enough of it for her sister to get the pin out.
    @hurt 3
    @set pillory_freed = yes
* Pay her fine
  @costs 3 silver
  The beadle bites each coin. Behind the pump, rubbing her neck, she draws you their whole house in spilt flour.
  @set edge = min(edge + 1, 2)
  @set pillory_freed = yes
* Go through her shop while the street is busy
  The money is in the proving crock. From the back room you can hear when the throwing starts.
  @set silver += 5
  @set pillory_robbed = yes

# Later
@if pillory_freed
  At the bottom of your pack you find a loaf that the baker from the pillory must have put there, twice baked to keep. It is full of figs.
  @heal 4

# Ending
{if pillory_freed: The baker has opened again, in another town.} {if pillory_robbed: There is a bakery with its shutters nailed up, which you go round by the back lane to avoid.}
