Title: The last marine
Genre: science fiction
Setting: wilds
About: a tripwire, then a rifle bolt

@var teague_slept = no
@ally Corporal Teague: soldier
  hits: 7
  face: commander
  look: A white-haired marine in armour patched with shell

# Event
Corporal Teague was told to hold this ridge until relieved. The ship that told her has been a museum for twenty years. She knows that; she has a radio. But she had sixteen people when she started, who are under the sixteen stones behind her, and she can't see how to be the one who walks off.

Lately {faction} have been using the stones for target practice.

* Relieve her, in the proper form
  @only party < 2 and (skilled tactics or leadership)
  You inspect the position, find it in good order and say the words. She salutes. It takes her a while to get the arm down.
  @join Corporal Teague
  @set party += 1
* Buy a beacon from her stores, to mark the graves for recovery
  @only party < 2
  @costs 5 credits
  She has to charge you; it is government property. When it begins to blink she reads the roll once more and picks up her pack.
  @join Corporal Teague
  @set party += 1
* Ask her to put you through the drill that she gave her section
  She has not had a recruit in twenty years. You go up and down that ridge until your knees bleed.
  @hurt 4

  @call Train
* Stand a watch, so that she can sleep
  She sleeps for fourteen hours. Then she shows you her range cards for everything that {faction} have built.
  @set edge = min(edge + 1, 2)
  @set teague_slept = yes

# Later
@if with Corporal Teague
  Teague goes off for an hour without saying why. She comes back with an enemy radio, and mud on her knees.
  @set alarm = max(alarm - 1, 0)

# Ending
{if with Corporal Teague: Teague's section came home, all sixteen, with their corporal walking behind.} {if teague_slept: Corporal Teague still holds her ridge.}
