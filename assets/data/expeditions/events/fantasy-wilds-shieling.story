Title: The shieling
Genre: fantasy
Setting: wilds
About: a woman is calling from a turf hut

@var shieling_born = no
@var shieling_left = no

# Event
Her man went for the midwife yesterday, by a road that {faction} have since closed. The pains are three minutes apart. She has got water on to boil and put a knife under the bed, to cut them; she tells you this between her teeth.

A patrol is working along the valley. When she cries out, as she soon must, they will come to see.

* Stay and deliver the child
  @check medicine or empathy vs medium
  @set shieling_born = yes
  @success
    It comes at dusk, the right way round, while she bites through a strap. She gives you the herbs that she had laid by for the worst.
    @give Salve
    @point
  @failure
    It is long and loud. Both live; but there are torches outside by the time that you have tied the cord.
    @point

    @call Ambush
* Go out and draw the patrol away
  You show yourself on the skyline and lead them five miles. They will know you again. Looking back from the last ridge, you see a cloth hung out on the hut.
  @set alarm = min(alarm + 1, 2)
  @point
  @set shieling_born = yes
* Use the noise to get by
  Every head in the valley turns towards the hut. You pass within thirty yards of them, close enough to hear their orders.
  @set alarm = max(alarm - 1, 0)
  @set edge = min(edge + 1, 2)
  @set shieling_left = yes

# Later
@if shieling_born
  The man from the shieling overtakes you, half dead with running. It is a girl, he says. He has nothing but what his own father left him and will not hear of your refusing.

  @call Find an item

# Ending
{if shieling_born: There is a girl in the hills called {hero}, whether it suits or no.} {if shieling_left: You passed that hut again, but did not go near enough to see if it was lived in.}
