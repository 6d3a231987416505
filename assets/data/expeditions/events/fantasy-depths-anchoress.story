Title: The anchoress
Genre: fantasy
Setting: depths
About: a light shows through a slit in the wall

@var anchoress_fed = no
@var anchoress_out = no

# Event
The woman behind the slit had herself walled in thirty years ago, for the quiet. Before that she was sword-mistress to a duke. The people who brought her food have not come since {faction} did; the hand that she puts through the slit is all knuckle.

"I heard you walking," she says. "You drop your left heel. It will get you killed. Have you anything to eat?"

* Give her your food and go hungry
  She eats for an hour, a crumb at a time. Then she has you fight the dark while she listens, calling out each fault, until your legs fold.
  @hurt 3
  @set anchoress_fed = yes

  @call Train
* Persuade her to let you break the wall
  @only skilled persuasion or empathy
  "I suppose He can find me outside," she says at last. She comes through the hole with a bundle, leaves it in your arms and feels her way towards the stairs.
  @set anchoress_out = yes
  @point

  @call Find an item
* Ask only for her blessing
  She gives it. It is a good one, with nothing held back, which makes it harder to walk away.
  @point

# Ending
{if anchoress_fed: You pay a carrier to take a loaf underground each week; he brings back remarks on his footwork.} {if anchoress_out: A very old woman has been seen on the downs, lying on her back in the rain.}
