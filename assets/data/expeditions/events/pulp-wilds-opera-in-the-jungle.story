Title: The opera in the jungle
Genre: pulp
Setting: wilds
About: a soprano is singing, miles from anywhere

@var opera_ended = no
@var opera_needles = no

# Event
The singing comes from a gramophone, on the veranda of a planter's house that the vines are pulling down. Senhor Valadares has dressed for dinner. His workers left in 1913; his wife left before that and is the soprano.

He has one needle left, a cellar of medicines and a gun room. He hasn't had a guest in six years. He would like you to tell him honestly what you think of her voice. She's flat.

* Say that she is sublime
  @check charm or deception vs medium
  @success
    He weeps and has you stay the night in a real bed.
    @heal 6
  @failure
    "You are humouring me." He has kept up his fencing.
    @hurt 2
* Say that she is flat
  @check empathy vs hard
  @success
    You say it gently. He lifts the needle. "She is, isn't she?" he says. "She always was." He gives you the key of the gun room and asks when the next boat goes.
    @set opera_ended = yes

    @call Find an item
  @failure
    He shows you the door, then looses the dogs. They have not been fed this week.
    @hurt 3
* Make him a new needle from a thorn
  @only skilled craft or survival
  You make him a dozen. He takes you down to the cellar and fills your arms with bottles.
  @give Iodine
  @give Iodine
  @set opera_needles = yes
* Just listen
  It's a long time since you sat in a chair.
  @heal 3

# Ending
{if opera_ended: Senhor Valadares has been seen in Lisbon, at a jazz club.} {if opera_needles: Boatmen say that there is still singing from the old plantation.}
