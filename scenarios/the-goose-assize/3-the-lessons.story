// What the fight teaches, on either way to court. One lesson is told in each round, and any that the fight
// is too short for are told briefly after it. Plain fights have none of these rules, and none of these lessons.

@var teacher = ""
@var lesson = 0
@var intents = ""
@var shields = ""
@var shoves = ""
@var techniques = ""
@var stacks = ""

// One charge, to be seen coming. Both teachers open with it.
@ability Barge
  roll: attack
  reach: 6
  area: lane 8
  hits friends
  uses: 1
  icon: charging-bull


// A block in a fight cannot call a scene, so the four fights share their lessons as text.
# How to fight
@hide minutes
@music fight
*On your turn you move, and take one action. Attack, Outwit and Daunt each use a different attribute, and any of
them can wear a foe down. You can also Guard, or Flee, or have the fight played for you.*
@set intents = "A foe shows what it will do next, and keeps to it. Step off the squares that {teacher} marks, and he will charge at nothing."
@set shields = "{teacher} turns his shield toward you, so step round to his far side to Attack. Keep close: a foe whose side you leave gets a free strike."
@set shoves = "A Shove spoils what {teacher} meant to do, and is easiest from behind. Aim him at something hard, which hurts, or at the river, which costs him a turn."
@set techniques = "Your skills give you techniques, which are listed with your actions. Each is back for the next fight, so do not save them."
@set stacks = "Things on the ground can be used. Get a stack between you and a foe, stand next to it, and Topple it: that needs no roll."
@pause
@return


# For next time
@if tactical and lesson > 0 and lesson < 5
  *For your next fight: {if lesson < 2: Get behind a shield, and expect a free strike if you leave a foe's side.}
  {if lesson < 3: Shove a foe into a wall, or into water.} {if lesson < 4: Spend your techniques, which come back.}
  Topple a stack on whoever is behind it.*

@return
