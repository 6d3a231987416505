Title: The sleeper
Genre: science fiction
Setting: depths
About: one cold berth still shows green

@var sleeper_killed = no
@var sleeper_noted = no
@ally Ensign Okoro: skirmisher
  hits: 6
  face: navigator
  look: A young ensign in a uniform two centuries out of date

# Event
The label says OKORO, ENSIGN, WAKE ON ARRIVAL. The berth has a self-contained power cell of a kind that is no longer made. It would fetch a good deal. At the present rate it will last another three hundred years.

Everyone the ensign ever knew is dead. There is a paper party hat in there, ready.

* Run the thaw by hand
  @only party < 2 and (skilled medicine or craft)
  "Are we there?" You explain. Okoro listens, folds the hat and asks if there is anything useful to be done.
  @join Ensign Okoro
  @set party += 1
* Run the thaw, with your own supplies to cover the shock
  @only party < 2
  @costs 1 Medpatch
  It is gentle, as these things go. Okoro cries for ten minutes by the clock, then checks a sidearm.
  @join Ensign Okoro
  @set party += 1
* Take the cell
  The light goes amber. It will be about a day.
  @set credits += 8
  @set sleeper_killed = yes
* Wipe the glass and note the position for a rescue ship
  The locker under the berth has a first-aid pack. You leave an IOU.
  @give Medpatch
  @set sleeper_noted = yes

# Later
@if with Ensign Okoro
  Okoro tries an old service code on a captured radio, for fun. It seems that it was never changed.
  @set edge = min(edge + 1, 2)

# Ending
{if with Ensign Okoro: Okoro finally wore the hat.} {if sleeper_noted: A rescue ship has found Ensign Okoro, and a note in your writing.} {if sleeper_killed: You dream of Ensign Okoro's paper hat.}
