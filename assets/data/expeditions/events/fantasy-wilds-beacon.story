Title: The beacon
Genre: fantasy
Setting: wilds
About: a watch fire stands ready on a hill

@var watchfire_lit = no

# Event
There is a chain of beacons from here to wherever {enemy} sleeps. This one is kept by a single watchman, who is at present sitting with his back to you, frying something. The tar barrel is full. His relief's pay hangs on a nail.

If it were lit for nothing, they would all stand to arms the whole night in the wet. If it were spoiled, it could not be lit for you.

* Creep up and soak the stack
  @check stealth vs medium
  @success
    You empty his water butt into the heart of it, a bowl at a time, and take the purse off the nail as you go.
    @set alarm = max(alarm - 1, 0)
    @set silver += 4
  @failure
    He throws the pan at you with one hand and the torch with the other.
    @hurt 2
    @set alarm = min(alarm + 1, 2)
* Light it yourself and run
  Fire answers fire, away to the edge of the sky. There will be more of them on watch after this. Their captain will have had no sleep at all.
  @set alarm = min(alarm + 1, 2)
  @set edge = 2
  @set watchfire_lit = yes
* Walk up as his relief
  @check deception vs medium
  @success
    He has been waiting ten days. He hands you the purse, the pan and the sausage in it, and is off down the hill.
    @set silver += 4
    @heal 3
  @failure
    "You're not my brother," he says, and blows a horn.

    @call Ambush

# Later
@if watchfire_lit
  You find a watchman's cap, and a whip worn out beside it. He has been made to pay for your fire.
