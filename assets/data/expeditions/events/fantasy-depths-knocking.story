Title: The knocking
Genre: fantasy
Setting: depths
About: three knocks, from behind a fall of rock

@var knock_dug = no
@var knock_left = no

# Event
Three knocks, then a rest. Three more. The passage to your left has come down, lately enough that dust still hangs in it. A boot sticks out from the bottom of the heap, of the pattern that {faction} give their hired men.

"Is that Col?" says the rock. "Col, I've still got the wages here. I never ran off with them. Tell them that."

* Dig him out
  @check strength or craft vs medium
  @set knock_dug = yes
  @success
    He comes out grey all over, sees who you are and shuts his eyes. When nothing happens he hands you the wages. "They'd have left me," he says.
    @set silver += 5
  @failure
    The roof comes down a second time, on your back. It opens a gap at the top, through which he scrambles and is gone, bag and all.
    @hurt 3
* Be Col and have him push the bag through first
  @check deception vs medium
  @success
    The bag comes through a hole the size of a fist. So does tonight's watchword. You can hear the knocking for a long way.
    @set silver += 5
    @set edge = min(edge + 1, 2)
    @set knock_left = yes
  @failure
    "Col's got a stammer," says the rock. Then it starts to scream for the guard.
    @set alarm = min(alarm + 1, 2)
    @set knock_left = yes
* Tell him to keep knocking and slip past under the noise
  His friends come running from their posts. You walk through the place where they were.
  @set alarm = max(alarm - 1, 0)

# Later
@if knock_dug
  Chalked at eye level, in a shaking hand, is a note: *To who dug me out. The chief stands left of the door. We are quits.*
  @set edge = min(edge + 1, 2)

# Ending
{if knock_left: You think of the man under the rockfall whenever there is a knock at the door.} {if knock_dug: A man who was once under a heap of rock has taken up shepherding, for the sky.}
