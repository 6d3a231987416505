Title: The cliff hives
Genre: fantasy
Setting: wilds
About: ropes hang down a humming rock

@var hive_helped = no

# Event
The combs hang under the overhang like black shields. An old man sits at the foot of the ropes, with the pots ready. His son used to do the climbing. He points with his chin to a place on the scree, where there is a small cairn.

"Half for you," he says. "The low combs are sweet, and good for wounds. The red one at the top is the mad honey. A spoonful will lay out an ox."

* Climb for the low combs
  @check athletics vs medium
  @set hive_helped = yes
  @success
    You come down sticky to the armpits. He seals your share with a leaf.
    @give Salve
    @heal 3
  @failure
    They get inside your shirt. You come down much faster than you went up, with one fistful.
    @hurt 2
    @give Salve
* Climb for the red comb
  @check athletics or will vs hard
  @success
    You hang by one hand, in a coat of bees, and saw. He knows a girl who takes milk to {faction}; it will be on their captain's porridge by morning.
    @set edge = 2
    @set silver += 3
    @set hive_helped = yes
  @failure
    You lick your thumb without thinking. The cliff turns over, slowly, and puts you on the scree.
    @hurt 4
* Hum the swarm to sleep
  @only skilled animals or magic
  The rock falls silent. The old man climbs up himself, for the first time in ten years, and is generous when he comes down.
  @give Salve
  @heal 4
  @set hive_helped = yes
* Tend the smoke for him and take a taste for wages
  Nothing is gathered but what falls. He seems glad not to have to watch.
  @heal 2

# Ending
{if hive_helped: An old man got through the winter on his half of the honey.}
