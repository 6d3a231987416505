Title: The decommissioning
Genre: science fiction
Setting: town
About: a guard robot is queuing to be scrapped

@ally Unit Nine: soldier
  hits: 7
  face: robot
  look: A school crossing robot, with a stop sign ground to an edge

# Event
The robot has walked here by itself, with the order taped to its chest. For thirty years it worked a school crossing. Last week a vehicle belonging to {faction} failed to stop, so Unit Nine stopped it.

"I am told that this was disproportionate," it says. It moves up one place. The shredder is three machines away. "I have reviewed the incident. I would do it again, so they are probably right."

* Buy it at scrap weight
  @only party < 2
  @costs 6 credits
  It peels off the order and folds it small. "Where do you wish to cross?"
  @join Unit Nine
  @set party += 1
* Convince it that its duty is unfinished
  @only party < 2 and (skilled persuasion or leadership)
  "There are more such vehicles?" It thinks for a full second, then steps out of the line, through the fence.
  @join Unit Nine
  @set party += 1
* Ask for its recording of the incident
  It shows you who got out of the vehicle, how they stand and which side they favour. "Look both ways," it says.
  @set edge = min(edge + 1, 2)
* Ask for its power cell, since it will not be needing it
  It takes the cell out for you. The last three metres are done on the reserve.
  @set credits += 5

# Later
@if with Unit Nine
  Unit Nine's arm drops across your chest. A tripwire shines just ahead of your shin. "Wait," it says. "Wait. Now it is safe."
  @set alarm = max(alarm - 1, 0)

# Ending
{if with Unit Nine: Unit Nine has a crossing again, where the traffic is the slowest in the system.}
