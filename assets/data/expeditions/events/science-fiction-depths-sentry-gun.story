Title: The sentry gun
Genre: science fiction
Setting: depths
About: a line of bones crosses the floor

@var sentry_sign = no

# Event
The skeletons all lie the same distance from a turret. It tracks you with a dry whine. The counter on its side shows three digits, of which the first two are zero; the last is hidden by a splash of something.

Behind it is the armoury that it was put there to guard.

* Bet that it is empty and walk up
  @random
    * Empty
      It clicks at you all the way. You pat it as you pass.

      @call Find an item
    * Two left
      It had two. You go on, on your hands and knees, while it clicks.
      @hurt 6

      @call Find an item
* Count the shell cases against the size of the drum
  @check investigation or perception vs hard
  @success
    There are four hundred and ninety-nine. You throw your coat across, and then go and get it.

    @call Find an item
  @failure
    Some had rolled under the bones. You learn this at the halfway mark and dive back.
    @hurt 3
* Shoot out its eye from here
  @check shooting vs medium
  @success
    It droops. The armoury has sealed itself in sympathy, but the dead have pockets.
    @set credits += 5
  @failure
    It returns fire, once, and then sounds a klaxon for an hour.
    @set alarm = min(alarm + 1, 2)
* Move the warning sign to a different corridor
  One of the officers of {faction} comes this way on his rounds.
  @set edge = min(edge + 1, 2)
  @set sentry_sign = yes

# Later
@if sentry_sign
  A long way off, an officer has gone past the place where the sentry gun's warning used to be. You hear him find out.
