Title: The flooded shaft
Genre: science fiction
Setting: depths
About: a light is blinking under water

@var shaft_drained = no
@var shaft_raised = no

# Event
The lift shaft has filled with coolant, clear and very cold. Three decks down lies the car, with its roof hatch open. An emergency locker blinks inside it. So does the helmet lamp of the last person who had this idea.

Beside you is the drain valve. The shaft would empty in a minute, into the deck where {faction} sleep. They would know who to thank.

* Dive for the locker
  @check endurance or athletics vs hard
  @success
    At eight metres your teeth ache. You move the other diver gently aside and come up with the locker under one arm.

    @call Find an item
  @failure
    The hatch swings shut on you. You find out how the other one died, then find, as he did not, the second catch.
    @hurt 4
* Open the valve and climb down dry
  The roar goes on for a long time. Under it you can hear shouting, then a siren.
  @set alarm = min(alarm + 1, 2)
  @set shaft_drained = yes

  @call Find an item
* Hook the diver's belt with a length of cable
  He comes up slowly, turning. He has a few credits and a picture of a dog. You lay him out on the deck with his lamp off.
  @set credits += 3
  @set shaft_raised = yes

# Later
@if shaft_drained
  You find a heap of bedding that {faction} have thrown out, frozen stiff. One blanket is of much better quality than the rest. Their commander has not slept since.
  @set edge = min(edge + 1, 2)

# Ending
{if shaft_raised: You traced the dog, in the end; it was living with his sister.}
