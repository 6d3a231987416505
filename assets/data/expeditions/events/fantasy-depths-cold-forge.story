Title: The cold forge
Genre: fantasy
Setting: depths
About: an anvil stands in a shaft of light

@var forge_done = no

# Event
Whoever worked here was about four feet tall and left in the middle of a job. It is still in the tongs, three parts finished, with no speck of rust. There is charcoal in the bin.

Over the hearth is cut a line of runes, and under that, for the unlettered, a picture of a hand with a drop falling from it. The bellows will be loud.

* Light the fire and finish the work
  @check craft vs medium
  @set alarm = min(alarm + 1, 2)
  @success
    The metal seems to know the way. You have only to keep up. The hammering has gone all through the hill.
    @set forge_done = yes

    @call Find an item
  @failure
    It cracks in the quench, with a cry. You sweep up the bits, which are silver.
    @set silver += 4
* Give it the drop that it asks for
  It takes a good deal more than a drop. The hammer gets up by itself and works without a sound.
  @hurt 4
  @set forge_done = yes

  @call Find an item
* Read the runes first
  @only skilled lore or magic
  They say that any blood will do. There is a rat.
  @set forge_done = yes

  @call Find an item
* Take the small tools, to sell
  They are beautifully made, and too little for any hand you know.
  @set silver += 3

# Later
@if forge_done
  You wake to find every buckle you own mended, and a row of very small bootprints leading to a solid wall.
  @point

# Ending
{if forge_done: Since the cold forge your knives have never needed sharpening, so long as you leave them out at night.}
