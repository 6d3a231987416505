Title: The black ferry
Genre: fantasy
Setting: depths
About: a boat waits on an underground lake

@var ferry_paid = no
@var ferry_robbed = no

# Event
@image cave
The lake lies across the whole width of the way. A boat is drawn up, with a bowl on the thwart and no oars. There are coins in the bowl, some with the heads of kings you have never heard of.

A ledge goes round by the wall, a hand wide. Out in the middle something turns over, without hurry, for a long time.

* Put your fare in the bowl and sit still
  @costs 3 silver
  The boat is taken from beneath and carried. Half way over, sleep comes down on you; you wake on the far side, some years younger in the joints.
  @heal 6
  @set ferry_paid = yes
* Edge round by the ledge
  @check athletics or dodging vs medium
  @success
    The ledge passes behind a guard post, where you stand for ten minutes with your cheek on the rock and hear all their captain's orders.
    @set edge = min(edge + 1, 2)
  @failure
    You drop into water so cold that it feels like a blow. Something lifts you out by one leg and puts you on the far bank, hard.
    @hurt 3
* Empty the bowl and swim for it
  @check endurance vs hard
  @set ferry_robbed = yes
  @success
    You are on the shingle when the wave arrives behind you.
    @set silver += 9
  @failure
    It lets you get most of the way. You keep what was in your mouth.
    @hurt 4
    @set silver += 2

# Later
@if ferry_robbed
  Your water bottle is heavier than it was. When you draw the cork, something inside turns over.
  * Drop in three coins
    @costs 3 silver
    They make no sound. The bottle is only a bottle.
  * Drink anyway
    It goes down fighting.
    @hurt 2
  You rinse the bottle three times before you fill it again.

# Ending
{if ferry_paid: Still water has been friendly to you ever since you paid the black ferry.} {if ferry_robbed: Having robbed one ferry, you go by the bridge these days, however far round it is.}
