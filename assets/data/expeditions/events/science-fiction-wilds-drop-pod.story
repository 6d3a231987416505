Title: The drop pod
Genre: science fiction
Setting: wilds
About: a parachute is coming down

@var pod_given = no

# Event
Under the parachute hangs a supply pod, with the markings of {faction}, blown well off course. It will land about a kilometre away. A dust plume shows that its owners have seen it too.

So has a family of settlers, who have started running from their dome with a handcart. They are much the slowest.

* Race for it
  @check athletics vs hard
  @success
    You have the lid off and the best thing out with ninety seconds to spare.

    @call Find an item
  @failure
    It is a dead heat.

    @call Ambush

    @call Find an item
* Fire on the dust plume, to give the settlers time
  @check shooting vs medium
  @set pod_given = yes
  @success
    You put one through a tyre at six hundred metres. They never see where it came from. The handcart goes home loaded.
  @failure
    You miss, but they turn and come after you instead. It takes until dark to lose them.
    @set alarm = min(alarm + 1, 2)
* Lie flat and watch how they unload
  You count them and see who gives the orders. The settlers stop running, stand for a while and turn the cart round.
  @set edge = min(edge + 1, 2)

# Later
@if pod_given
  The settlers' eldest has tracked you for two days, to bring your share. They have divided it exactly, by the number of mouths, counting you as two.
  @give Medpatch
  @set credits += 4

# Ending
{if pod_given: A family on the frontier got through the year on someone else's rations.}
