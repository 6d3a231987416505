Title: The copy
Genre: science fiction
Setting: town
About: you see yourself across a concourse

@var copy_sent = no
@var copy_freed = no
@var copy_sold = no

# Event
The stranger has your face, ten per cent smoother. It was printed on Tuesday, from a cup that you drank out of, so that {faction} would have something to practise on. It got out through the laundry.

"I've got about six days," it says. "They don't build us to keep. I thought I'd like to see some of the things I remember." It is holding a bag of oranges.

* Ask it to be seen somewhere else, as you
  @only skilled persuasion or empathy
  "It's what I'd ask," it says. It gives you the oranges and walks out under the cameras with its head up.
  @set alarm = max(alarm - 1, 0)
  @set edge = min(edge + 1, 2)
  @set copy_sent = yes
* Spar with it, since it has seen how they fight you
  It has been killed in simulation ninety times and shows you each. Neither of you is good at pulling a punch.
  @hurt 4

  @call Train
* Buy it a ticket to the seaside
  @costs 3 credits
  It tries to thank you, but you both hate that sort of thing.
  @point
  @set copy_freed = yes
* Turn it in for the bounty on you
  The scanner is satisfied. It looks at you with no surprise at all.
  @set credits += 7
  @set copy_sold = yes

# Later
@if copy_freed
  A picture arrives: grey waves, and two feet like yours. Under it is everything that the copy overheard in the laboratory.
  @set edge = min(edge + 1, 2)
@elif copy_sold
  They have noticed that your copy had no navel. Now {faction} know that you are alive, and what you are like.
  @set alarm = min(alarm + 1, 2)

# Ending
{if copy_sent: You were shot dead at a ferry terminal, according to the news, and did it well.} {if copy_freed: Your copy lasted its six days, and has a grave by the sea that you visit.}
