Title: The ambassador's egg
Genre: science fiction
Setting: town
About: an alien is stuck in a turnstile

@var egg_warmed = no
@var egg_sold = no

# Event
The alien is three metres of jointed glass, and the crowd is going round it. The translator on its chest is flat. It keeps holding out a thing like a hot grey melon to passers-by, who think that it is begging.

Frost is forming on its legs. It holds the thing out to you.

* Work out what it wants
  @check lore or empathy vs hard
  @success
    It is dying of cold, and the egg needs an hour's body heat. You sit on the floor with it up your shirt until the embassy comes. They unscrew a gift from the parent's body.
    @set egg_warmed = yes

    @call Find an item
  @failure
    You shake what you take for its hand. It was an eye. The reflex throws you across the hall.
    @hurt 3
* Take the thing and hold it
  It burns like a stove and puts out a small root into your wrist. An hour later some others arrive and detach it, bowing.
  @hurt 2
  @point
  @set egg_warmed = yes
* Take the thing to a dealer
  @check commerce vs medium
  @set egg_sold = yes
  @success
    He locks the door and pays without a word.
    @set credits += 8
  @failure
    He tells you it's a common sort, and you believe him until you are outside.
    @set credits += 3

# Later
@if egg_warmed
  A sliver of glass the length of a finger has been following you. It climbs your sleeve, finds your worst wound and lies down in it, humming.
  @heal 5

# Ending
{if egg_warmed: In the law of a distant world, you are a mother.} {if egg_sold: The glass people have closed their embassy, without mentioning the egg.}
