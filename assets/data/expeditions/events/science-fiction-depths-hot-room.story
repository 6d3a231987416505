Title: The hot room
Genre: science fiction
Setting: depths
About: a door is hung with radiation signs

@var hot_dosed = no

# Event
Through the leaded port you can see a workbench, ten paces in. On it lies the prototype that they were testing when the shielding failed. It looks finished.

Your dosimeter offers an estimate: twenty seconds is a bad week, and a minute is a short life. There is a remote arm on a rail, with a broken wrist. A lead apron is for hire from a locker that still takes coins.

* Run in and grab it
  @check athletics vs hard
  @success
    Thirteen seconds. Your mouth tastes of pennies.
    @hurt 1

    @call Find an item
  @failure
    It is clamped to the bench. Thirty-five seconds.
    @hurt 4
    @set hot_dosed = yes

    @call Find an item
* Hire the apron and walk
  @costs 5 credits
  It weighs as much as you do. You undo the clamp at leisure.

  @call Find an item
* Fish for it with the arm
  @check piloting vs medium
  @success
    The prototype rolls off the bench and out of sight, but you land the technician's wallet and the first-aid box.
    @set credits += 3
    @give Medpatch
  @failure
    The arm goes through the port. You slam the shutter; alarms are ringing on every deck.
    @set alarm = min(alarm + 1, 2)
* Take the signs and hang them behind you as you go
  Patrols will think twice about following.
  @set alarm = max(alarm - 1, 0)
  @point

# Later
@if hot_dosed
  The sickness from the hot room arrives on schedule. Some of your hair stays on the pack that you used as a pillow.
  @hurt 2

# Ending
{if hot_dosed: You still set off the detectors at spaceports.}
