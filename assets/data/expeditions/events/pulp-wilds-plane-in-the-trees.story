Title: The plane in the trees
Genre: pulp
Setting: wilds
About: a wing is sticking out of the canopy

@var mail_saved = no

# Event
The mail plane has been up there two years, ninety feet off the ground, nose down in a fig tree. The pilot is still at the controls. Letters have been coming down ever since, a few with each wind; the ground is white with them.

The registered sack hangs from the tail. Whenever a parrot lands on the wing, the whole machine shifts.

* Climb for the sack
  @check athletics vs hard
  @success
    You get a hand to it just as the tree lets go. The plane goes down past you, with the pilot's scarf flying.

    @call Find an item
  @failure
    You ride the tailplane down through six storeys of branches. The sack stays up.
    @hurt 4
* Shoot through the strap
  @check shooting vs medium
  @success
    One shot. The sack bursts at your feet, full of small banknotes.
    @set dollars += 6
  @failure
    It takes seven shots, each of which can be heard for miles.
    @set dollars += 4
    @set alarm = min(alarm + 1, 2)
* Gather up what letters can still be read
  It takes the afternoon. One is addressed to {enemy}, from a doctor, and goes into detail about where it hurts. You bundle the rest to post.
  @set edge = min(edge + 1, 2)
  @set mail_saved = yes

# Ending
{if mail_saved: Sixty-one letters arrive two years late, causing a wedding and a lawsuit.}
