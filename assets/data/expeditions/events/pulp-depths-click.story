Title: The click
Genre: pulp
Setting: depths
About: a flagstone sinks under your foot

@var click_set = no

# Event
The flagstone goes down half an inch and clicks. Nothing else happens. You understand that it will happen when you step off.

There's a row of holes in the wall at the height of your ribs. Opposite them stands a skeleton in puttees, pinned upright, with a good knapsack on. You can just reach the knapsack. It looks to weigh about what is needed.

* Slide the knapsack on to the stone as you step off
  @check sleight vs medium
  @success
    The stone stays down. You walk away, leaving it set for whoever is following you.
    @set edge = min(edge + 1, 2)
    @set click_set = yes
  @failure
    You are about a pound short. Most of the darts have lost their poison with age.
    @hurt 3
* Grab the knapsack and dive
  @check dodging vs hard
  @success
    Something parts your hair. You lie on your face, hugging the loot.

    @call Find an item
  @failure
    The builders had thought of diving; there's a lower row. You keep the knapsack.
    @hurt 5

    @call Find an item
* Wedge the mechanism with coins
  @costs 2 dollars
  They go into the crack one after another. When you lift your foot, the wall groans and holds. You help yourself to the dead man's medical tin.
  @give Iodine
* Find the catch that the builders left for themselves
  @only skilled lore or investigation
  It's behind you, at the height of a short man's elbow. You go through the knapsack at leisure.

  @call Find an item

# Later
@if click_set
  One of the men who work for {faction} has left a boot by the way, with a dart through it. After that the tracks keep very close together and go slowly.
  @set alarm = max(alarm - 1, 0)
