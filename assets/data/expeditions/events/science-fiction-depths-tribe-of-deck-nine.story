Title: The tribe of Deck Nine
Genre: science fiction
Setting: depths
About: painted handprints, and a smell of cooking

@var tribe_relieved = no
@var tribe_praised = no

# Event
Their ancestors were the maintenance shift. They are small, pale and courteous; they go round each day tapping the gauges, though the needles fell off long ago. The Chief Engineer wears a gasket on her brow.

She asks if you are the Relief. It has been foretold that the Relief will come, and that then they can all knock off.

* Say that you are and accept the tribute
  They lay the sacred Toolbox at your feet. Then they sit down along the wall, with no idea what to do next. Somewhere a pump that they did in fact keep going begins to knock.
  @set tribe_relieved = yes

  @call Find an item
* Say that you are an Inspector, and that the work is good
  @check charm or leadership vs medium
  @success
    It is the first feedback in seven generations. There is a feast. Their scouts will lead {faction} in circles for as long as you like.
    @heal 4
    @set alarm = max(alarm - 1, 0)
    @set tribe_praised = yes
  @failure
    You praise a pipe that is taboo. They put you out by the waste chute.
    @hurt 2
* Show them what the gauges were for
  @only skilled craft or lore
  It takes all night. The Chief Engineer asks sharp questions. In the morning she turns off the heat to the enemy's quarters, on purpose.
  @set edge = 2
  @set tribe_praised = yes
* Say that you are only passing through
  That was foretold as well. They give you soup.
  @heal 3

# Later
@if tribe_relieved
  Your water has gone bad. You filled the bottle below Deck Nine, after the pumps stopped.
  @hurt 3

# Ending
{if tribe_relieved: The people of Deck Nine came up to the surface, where about half of them have done well.} {if tribe_praised: Deck Nine has put up a handprint for you, among the foremen.}
