Title: The runaway dray
Genre: fantasy
Setting: town
About: shouts, and a rumble from up the hill

@var dray_saved = no
@var dray_aimed = no

# Event
A brewer's dray is coming down the street with no driver and both horses mad. At the bottom of the hill the road bends; the fish market does not. People down there have only begun to look up.

It will pass you in three breaths. To your left is a side lane, where some of {faction} have their lodging.

* Jump for the seat and take the bend
  @check piloting or animals vs medium
  @set dray_saved = yes
  @success
    You go round on two wheels, shedding barrels. The brewer comes puffing up with his purse already open.
    @set silver += 5
  @failure
    You get them round. The dray gets round a little later, without you.
    @hurt 3
    @set silver += 2
* Jump for the seat and put it down the side lane
  @check piloting or strength vs hard
  @success
    You cut the traces and step off. Three tons of ale go in at their front door and out at the back.
    @set dray_aimed = yes
    @set edge = 2
  @failure
    It hits the corner instead. They come out to see and find you lying in the froth.
    @hurt 2
    @set alarm = min(alarm + 1, 2)
* Bellow a warning and follow the barrels
  The market scatters in time, mostly. One small cask has rolled into an alley, where you and it spend a restoring hour.
  @heal 3

# Later
@if dray_saved
  You have been wondering about the smell in your pack. The fishwives whom you saved from the dray put a smoked eel in it, wrapped round a pot of their own ointment.
  @give Salve

# Ending
{if dray_aimed: There is a lane that smells of ale to this day.} {if dray_saved: You have never been allowed to pay for a herring since.}
