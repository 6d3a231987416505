Title: The struck-off medic
Genre: science fiction
Setting: town
About: a woman is stitching a man in an alley

@ally Doc Imani: skirmisher
  hits: 6
  face: rigger
  look: A tired medic with a dart gun and very steady hands

# Event
She works by the light of a vending machine. Eight more people wait along the wall. Imani was a trauma surgeon until she treated the wrong victim of {faction} and wrote down the cause.

"I'm sick of mending them," she says, biting the thread. "I'd like to go upstream and meet whoever keeps throwing them in. But there's the queue."

* Roll up your sleeves and help clear the queue
  @only skilled medicine
  It takes until morning. She looks at the empty wall as if she had never seen it.
  @if party < 2
    "Right," she says, and loads a dart gun.
    @join Doc Imani
    @set party += 1
  @else
    She gives you what is left in the bag.
    @give Medpatch
    @give Medpatch
* Pay a real clinic to take them
  @only party < 2
  @costs 6 credits
  She walks them there herself, to see that it is done.
  @join Doc Imani
  @set party += 1
* Give blood for the man on the ground
  She takes more than she said. While it runs she tells you what the wounds have taught her about the people who make them.
  @hurt 2
  @set edge = 2
* Join the queue
  She is quick, rough and very good. She doesn't look at your face.
  @heal 5

# Later
@if with Doc Imani
  Imani has been watching you walk. "Sit," she says. She takes out a piece of metal that you had not known about.
  @heal 4

# Ending
{if with Doc Imani: Imani has her licence back and has gone on working in the alley.}
