Title: The other party
Genre: fantasy
Setting: depths
About: a rope hangs down, still swinging

@var seekers_saved = no
@var seekers_left = no

# Event
Three treasure seekers are sitting round a fourth, who has a broken thigh. They have one lamp's worth of oil, a heavy sack and a long way to climb. They can carry him or it. They have been discussing this for some time, in front of him.

"Ask the stranger," he says. "Go on. I'll abide by it."

* Tell them to carry the man
  @only skilled leadership or intimidation
  They are glad to be told. The sack stays where it is; he points out to you the best thing in it as he is lifted.
  @set seekers_saved = yes

  @call Find an item
* Buy the sack, so that they can carry the price
  @costs 5 silver
  Silver is lighter than statuary. Most of it is rubbish, but not all.
  @set seekers_saved = yes

  @call Find an item
* Take his legs yourself, so that they can manage both
  It is three hundred rungs, with his heel in your neck. At the top he makes them give you the lamp money.
  @hurt 2
  @point
  @set silver += 2
  @set seekers_saved = yes
* Tell them to carry the sack, for a share
  They leave him the lamp. He has blown it out before you are round the corner, to save it.
  @set silver += 6
  @set seekers_left = yes

# Later
@if seekers_left
  It seems that {faction} found a man with a broken thigh and gave him water. He was happy to tell them about you.
  @set alarm = min(alarm + 1, 2)

# Ending
{if seekers_saved: A lame man keeps an alehouse called the Stranger's Opinion.}
