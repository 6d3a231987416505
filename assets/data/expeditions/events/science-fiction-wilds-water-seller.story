Title: The water seller
Genre: science fiction
Setting: wilds
About: a tanker is parked at the only well

@var well_cheap = no
@var well_open = no
@var well_guard = no

# Event
The tanker's owner has capped the well and sells it back by the cup. Sixty settlers are queuing in the heat. He has a turret on the cab, a licence from {faction} and a parasol.

"Traveller's rate is two," he says. "That's chilled. Or I'm hiring, if you can look fierce for an afternoon. They've been getting ideas."

* Show him what a second well would do to his prices
  @only skilled commerce or deception
  You have a survey, you say, and a drill on the way. He buys you out on the spot. Then he halves his rate, to ruin you in case you come back.
  @set credits += 5
  @set well_cheap = yes
* Shoot the cap off the well
  It goes up thirty metres on a column of water. The queue breaks, cheering; you stand in the downpour with them. He is already on the radio.
  @heal 5
  @set alarm = min(alarm + 1, 2)
  @set well_open = yes
* Look fierce for an afternoon
  A woman asks if she can owe for one more cup. You move her along.
  @set credits += 5
  @set well_guard = yes
* Buy a cup
  @costs 2 credits
  It is extremely good.
  @heal 5

# Later
@if well_open or well_cheap
  Settlers have been pulling up the route markers that {faction} rely on and putting them back in more interesting places.
  @set edge = min(edge + 1, 2)

# Ending
{if well_open: There is a town now at the well that you uncapped.} {if well_guard: Sixty thirsty settlers know you by sight, and have not forgotten.}
