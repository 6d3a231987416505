Title: The rival
Genre: pulp
Setting: depths
About: a flashlight meets yours

@var vesna_crossed = no
@ally Vesna Kral: skirmisher
  hits: 6
  face: burglar
  look: A thief in a black cap, with a coil of silk rope

# Event
You both say "Drop it." Then you both notice that the slab you're standing on is balanced on a point, over nothing, and that it's level only because there are two of you.

Her name is Vesna Kral. She came to rob {faction} and has; the bag is at her feet. "On three we both jump," she says. "Naturally one of us is thinking of going on two."

* Go on three
  @check empathy or will vs medium
  @success
    So does she. You lie on opposite sides of the hole, listening to the slab and the bag go down. "Well, that's new," she says.
    @if party < 2
      She'll need to steal it all again, and you're going that way.
      @join Vesna Kral
      @set party += 1
    @else
      She tosses over what she had in her pockets.
      @set dollars += 5
  @failure
    You hesitate, and she doesn't. You catch the edge with your chin and elbows.
    @hurt 3
* Go on two, by way of the bag
  @check dodging or athletics vs hard
  @set vesna_crossed = yes
  @success
    You hear her swearing, some way down, on the end of her rope.

    @call Find an item
  @failure
    She went on one.
    @hurt 4
* Edge to the middle together and split the bag
  It's slow, like a tango. She counts your half out fairly, apart from the large bills, and goes her own way.
  @set dollars += 3

# Later
@if vesna_crossed
  Your name has been written up in lipstick where {faction} will see it, with an arrow.
  @set alarm = min(alarm + 1, 2)

# Ending
{if with Vesna Kral: Vesna Kral visits every Christmas and posts back the spoons in January.}
