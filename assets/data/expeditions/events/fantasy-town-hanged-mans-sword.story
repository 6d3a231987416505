Title: The hanged man's sword
Genre: fantasy
Setting: town
About: a widow is selling something at the gallows

@var gibbet_tried = no
@var gibbet_down = no

# Event
@image crossroads
She has sat under the gibbet for three days, keeping the crows off with a rake. Her husband's gear is laid out on a blanket. He was a highwayman, a good one; it is all of the best.

"Six silver for any piece," she says. "Or get him down for me. I can't climb. It's a flogging if you're seen, as the watch will tell {faction} for the price of a drink."

* Pay her price
  @costs 6 silver
  She counts it twice, without taking her eye from the crows.

  @call Find an item
* Climb the gibbet after dark
  @check athletics vs hard
  @set gibbet_tried = yes
  @success
    The chain is rusted through at the swivel. You lower him into her arms; he weighs no more than the rake. She pushes the blanket towards you with her foot.
    @set gibbet_down = yes

    @call Find an item
  @failure
    The arm of the gibbet breaks. All three of you come down together, with a noise that lights windows. She has him on a barrow and away before the watch arrive to get a good look at you.
    @set gibbet_down = yes
    @hurt 2
    @set alarm = min(alarm + 1, 2)
* Take the rake and let her sleep
  She sleeps until dawn with her mouth open. On waking she gives you the pot that she had been saving for his rope burns.
  @give Salve

# Ending
{if gibbet_down: A highwayman lies in holy ground, under another man's name.} {if not gibbet_tried: The highwayman's widow kept the crows off him until the first snow.}
