Title: The picket
Genre: science fiction
Setting: town
About: dockers have blocked a freight lock

@var picket_held = no
@var picket_crossed = no

# Event
The dockers have been out for five weeks. The freight behind them belongs to {faction}, who have offered six credits a head to anyone who will carry it through. The pickets have a brazier, a banner and about two more days in them.

Their organiser has lost her voice. She looks at you to see which way you are going to walk.

* Climb on a crate and speak for her
  @check leadership vs medium
  @success
    She whispers and you shout. By the end the crane drivers have come out too. That freight is going nowhere, and it was the commander's armour.
    @set edge = 2
    @set picket_held = yes
  @failure
    You get the name of the union wrong. A camera drone has a good look at you while they boo.
    @set alarm = min(alarm + 1, 2)
* Put something in the strike fund
  @costs 3 credits
  They make room at the brazier. A first-aider sees to you while the soup goes round.
  @heal 6
  @set picket_held = yes
* Carry a crate through
  A bolt hits you behind the ear. The pay is prompt.
  @set credits += 6
  @hurt 1
  @set picket_crossed = yes
* Carry a crate through and keep walking
  @check streetwise or stealth vs hard
  @success
    You take a wrong turning on purpose, then three more.

    @call Find an item
  @failure
    The crate has a tracker in it.

    @call Ambush

# Later
@if picket_held
  A supply drop meant for {faction} has been mislabelled by some docker, in a way that brings it down beside you.
  @give Medpatch

# Ending
{if picket_held: The dockers won, and your bags have never gone astray since.} {if picket_crossed: The dockers remember who crossed their line, and your luggage never arrives.}
