Title: The dance marathon
Genre: pulp
Setting: town
About: a band has been playing for 900 hours

@var marathon_danced = no
@var marathon_fixed = no

# Event
Two couples are left. In one of them the man has just gone to sleep for good and all, standing up, and the floor judge has begun to count. His partner looks over the rail at you. The rules allow one substitute.

"It's twenty dollars," she says. "I've got a mother. Those two can't last the night." In the front box, some of {faction} are throwing pennies.

* Take his place until the others drop
  @check endurance vs hard
  @set marathon_danced = yes
  @success
    They go down at ten past six, together, like a tent. She splits it with you on the spot.
    @set dollars += 10
  @failure
    You wake up on the floor with a number on your back. She has already gone home.
    @hurt 3
* Take his place and steer close by the front box
  @check perception or charm vs medium
  @set marathon_danced = yes
  @success
    You pass it every ninety seconds for three hours and get the whole conversation in slices. Then your knees go, and you share second prize.
    @set edge = min(edge + 1, 2)
    @set dollars += 2
  @failure
    One of them has been looking at you every ninety seconds, too.
    @set alarm = min(alarm + 1, 2)
* Wax a patch of floor in front of the other couple
  The girl's ankle goes with a crack. Your friend sends five dollars round by an usher and doesn't look at you.
  @set dollars += 5
  @set marathon_fixed = yes

# Later
@if marathon_danced
  You find that you have slept for the last two miles without missing a step. You learned that at the dance marathon.
  @heal 3

# Ending
{if marathon_danced: You still can't hear "Sweet Sue" without looking for a chair.} {if marathon_fixed: A girl with a limp sells tickets at the ballroom.}
