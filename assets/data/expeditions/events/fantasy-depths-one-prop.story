Title: The one prop
Genre: fantasy
Setting: depths
About: voices, directly underneath

@var prop_dropped = no
@var prop_waited = no

# Event
Through a crack in the floor you can see a table, with some of {faction} round it. Their captain's supper is being carried past. The whole roof of that room is the slab on which you are kneeling; it rests on one pit prop, whose head is within your reach.

There is also a scullion down there, about sixty, scraping a pot.

* Knock out the prop now
  It all goes at once. When the dust has thinned you climb down and take what you can reach. The pot has rolled clear.
  @set edge = 2
  @set silver += 3
  @set prop_dropped = yes
* Wait for the scullion to leave and judge the moment
  @only skilled tactics or perception
  He goes out with the slops just as the captain comes in. You kick.
  @set edge = 2
  @point
  @set prop_waited = yes
* Only listen
  You learn who is quarrelling with whom, and where the captain stands in a fight. The scullion sings under his breath.
  @set edge = min(edge + 1, 2)

# Later
@if prop_dropped
  You pass a row of shapes under sacking, laid out by {faction}. One is shorter than the rest and has an apron. The guards have been doubled.
  @set alarm = min(alarm + 1, 2)

# Ending
{if prop_waited: An old scullion tells anyone who will listen how he was saved by a bucket of slops.}
