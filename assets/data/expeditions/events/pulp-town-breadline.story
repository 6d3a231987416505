Title: The breadline
Genre: pulp
Setting: town
About: the soup has run out

@var bread_fed = no

# Event
Two hundred men are standing in the rain, and the mission has just pulled down its shutter. Across the street is a truck that belongs to {faction}, loaded with hams. It has one guard, who is eating a sandwich where they can see him.

The line hasn't broken up. It's just standing there, looking at the truck.

* Say what everybody is thinking
  @check leadership vs medium
  @set bread_fed = yes
  @success
    It's done in four minutes, in good order, with the old men served first. The guard's description of the culprit is "a hat".
    @heal 4
    @set edge = min(edge + 1, 2)
  @failure
    It turns into a riot. They get the hams; you get a nightstick, and your name taken.
    @hurt 2
    @set alarm = min(alarm + 1, 2)
* Tell the guard that he's wanted on the telephone
  @check deception or streetwise vs medium
  @success
    When he comes back there's a chassis. You had the cash box out of the cab first.
    @set dollars += 4
    @set bread_fed = yes
  @failure
    He has a whistle.
    @set bread_fed = yes

    @call Ambush
* Buy the mission another boiler of soup
  @costs 3 dollars
  The shutter goes up again. You have a bowl yourself.
  @heal 3
  @set bread_fed = yes
* Warn the guard, for a tip
  He moves the truck. Two hundred men watch you put the money away.
  @set dollars += 4

# Later
@if bread_fed
  There's a hobo sign chalked where you can't miss it: a circle, two arrows and a ham. Under a stone beneath it is something that they thought you could use.
  @give Iodine

# Ending
{if bread_fed: You can ride any freight in the country and be given the dry corner.}
