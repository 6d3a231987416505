Title: The relic seller
Genre: fantasy
Setting: town
About: a friar is selling a saint by the ounce

@var relic_exposed = no
@var relic_shill = no

# Event
@image market
Brother Anselm has Saint Ebba's finger, in fact several. He also has a queue: a woman with a goitre, a ploughman holding a sick wife's ring. He is doing well.

At the back of his tray, holding down the cloth, lies one dull object that he has not troubled to label. Flies will not settle on it.

* Haggle for the paperweight, as if you did not want it
  @costs 3 silver
  @check commerce vs medium
  @success
    He throws it in with a toenail.

    @call Find an item
  @failure
    You look at it once too often. He puts it in his shirt, and you find that you have bought a pig's knuckle.
* Wake it and let it choose its owner
  @check magic vs hard
  @success
    It slides across the tray and drops into your palm. The whole queue goes down on its knees, the friar first.

    @call Find an item
  @failure
    It wakes cross. You are thrown over the next stall, smoking.
    @hurt 3
* Count the fingers aloud
  You have reached fourteen when the ploughman takes off his coat. In the sharing out of the friar's purse you are not forgotten.
  @set silver += 3
  @set relic_exposed = yes
* Take a shilling to be miraculously cured
  You throw away a crutch that he lends you. The woman with the goitre buys two.
  @set silver += 5
  @set relic_shill = yes

# Later
@if relic_shill
  Your leg has begun to ache, just where you told the friar's crowd that it did.
  @hurt 2

# Ending
{if relic_exposed: A ploughman's wife got her ring back and lived.} {if relic_shill: You are in a window now, in coloured glass, throwing away a crutch.}
