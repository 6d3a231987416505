Title: The thing in the ducts
Genre: science fiction
Setting: depths
About: something is keeping pace overhead

@var duct_fed = no
@var duct_sent = no

# Event
The noise in the ceiling stops when you stop. Through a grille you see part of it: wet, ribbed, about the width of the duct. A laboratory tag is stapled to one fold, with a feeding schedule. The last tick is ten years old.

A feeler comes down through the slats and taps twice on your pack. It waits. It has been trained to ask first.

* Feed it your rations
  It takes them delicately and returns the wrappers. You will be walking on an empty stomach.
  @hurt 2
  @set duct_fed = yes
* Give it a glove that belonged to {faction} and say "Fetch"
  @check animals vs medium
  @success
    The duct booms away into the distance. After a while, so do some voices.
    @set edge = 2
    @set duct_sent = yes
  @failure
    It smells the glove, then the hand that is holding it, and makes a natural mistake.
    @hurt 3
* Cut off the feeler, for the bounty on tissue
  @check melee vs medium
  @success
    It makes no sound. It just goes away, slowly, and does not come back.
    @set credits += 6
  @failure
    It stops asking first.
    @hurt 4

# Later
@if duct_fed
  There is a scraping noise. Something drops at your feet, lightly coated in slime; the creature from the ducts pushes it towards you with a feeler.

  @call Find an item

# Ending
{if duct_fed: You go back to the ducts each year with a sack of rations and tap twice.} {if duct_sent: The thing in the ducts is still waiting where you left it, to be told that it did well.}
