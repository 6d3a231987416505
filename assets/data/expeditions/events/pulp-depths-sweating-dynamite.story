Title: Sweating dynamite
Genre: pulp
Setting: depths
About: a crate is stencilled with a skull

@var dynamite_carried = no

# Event
The dynamite has been down here a good ten years. The sticks have sweated; beads of clear oil stand on them, with more pooled in the bottom of the crate. A drip from the roof is landing an inch away.

Just beyond is a steel door, rusted shut, marked PAYMASTER. One stick would open it. One stick would also make a fine thing to have in your hand when you meet whoever runs this place.

* Carry a stick with you, very level
  @check will vs medium
  @success
    You wrap it in your sock and learn a new way of walking.
    @set edge = 2
    @set dynamite_carried = yes
  @failure
    After fifty yards your hand starts to shake. You throw it as far as you can, which isn't far enough.
    @hurt 4
* Blow the door
  You do it from round two corners, with a thrown rock. Everybody underground now knows that you're here. The paymaster's shelves have come through well.
  @set alarm = min(alarm + 1, 2)
  @set dollars += 8
* Draw off the oil and cut a small, quiet charge
  @only skilled craft
  It makes a noise like a cough. The door leans out and lies down.
  @set dollars += 8
* Move the crate out from under the drip and tiptoe on
  It takes a quarter of an hour. Afterwards you feel that you could do anything.
  @point

# Ending
{if dynamite_carried: After that stick of dynamite, you can carry a full bowl of soup across a moving train.}
