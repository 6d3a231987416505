Title: The mimics
Genre: science fiction
Setting: wilds
About: your own voice is calling from a gully

@var mimic_army = no

# Event
@image alien-world
The animals are knee high, mostly throat. A colony of them lines the gully, repeating whatever they have heard. One does your cough. One does a drill. Several are doing a conversation, in which you recognise the name of {enemy}.

An old one at the back has a woman's voice, very weak. "It's under the split rock," it says. "If anyone comes. Under the split rock." The split rock is in the middle of the nests.

* Sit still and piece the conversation together
  @check perception or investigation vs medium
  @success
    It takes two hours to get the lines in order. You come away with the guard roster and their commander's bad shoulder.
    @set edge = 2
  @failure
    You mutter as you work. By nightfall the whole valley is saying your plans, in your voice.
    @set alarm = min(alarm + 1, 2)
* Walk in among the nests
  @check animals vs hard
  @success
    You hum what the mothers hum. They part round your boots. Under the rock is a pack, with a hand still through the strap.

    @call Find an item
  @failure
    They scream together, with everything that they have ever heard. You crawl out bleeding from one ear.
    @hurt 3
* Teach them the sound of a large force, going the other way
  You do the engines, the boots and three different sergeants. It spreads from gully to gully.
  @set alarm = max(alarm - 1, 0)
  @point
  @set mimic_army = yes

# Ending
{if mimic_army: The army that you taught to the mimics is still advancing across their planet, at about ten kilometres a year.}
