Title: The cold camp
Genre: science fiction
Setting: wilds
About: five tents, and no movement

@var camp_solved = no
@var camp_tags = no

# Event
@image moon-base
The survey team are in their bags and have been for a month. There is no mark on them. Supper is on the table, the heater is off and the log ends with a remark about the sunset.

Their equipment is excellent. It is getting dark, and those are very good tents.

* Find out what killed them
  @check investigation vs medium
  @success
    Dead lichen makes a level line round the hollow. Gas comes up here at night and lies. You carry their best gear uphill, and a flask of the stuff for {faction}.
    @set edge = min(edge + 1, 2)
    @give Medpatch
    @set camp_solved = yes
  @failure
    You are still going through the food when your knees fold. You get up the slope on your elbows.
    @hurt 3
    @set camp_solved = yes
* Go through every pack, however long it takes
  @check endurance vs hard
  @success
    A headache comes on, then a great wish to lie down. You bite your tongue and finish the job.

    @call Find an item
  @failure
    You wake at dawn, by luck, having fallen across a table with your head above the rest of you.
    @hurt 5

    @call Find an item
* Take their tags and leave at once
  There is a standing reward for tags. You don't stop until you are over the next ridge.
  @set credits += 3
  @set camp_tags = yes

# Ending
{if camp_solved: The survey team's hollow has a warning sign now, and five names.} {if camp_tags: Five families know where, though they will never know why.}
