// Scenes that are only ever called: the supplies, the halts and the falls.

@var shots = 0
// Coffee helps every roll until the next halt.
@var awake = no
@var hand_dressed = no
// One of the party was knocked out in the fight that has just been won.
@var floored = no


# Bang
@use Sugared almonds
@set shots += 1
@call Out of almonds
@return


// The usage die is also rolled after a fight, so the roll call comes here too.
# Out of almonds
@if has Trombone and not has Sugared almonds

  You feel in the little tulle bag, and there is nothing in it but a card with two doves on.

  @if with Donna Assunta
    "Three hundred guests," says Donna Assunta, "and not one of them could finish an almond. I thought
    they would see me out."

  Without almonds the trombone is nine kilos of brass, and you leave it behind with a sprig of broom
  in its mouth.

  @take Trombone
@return


# An anchovy
@use Anchovies
@if not has Anchovies
  It takes two fingers and a buttonhook to get one out, for you have come to the bottom of the jar. You
  will smell of it until the autumn, but there will be no bribes after this.

@return


# Overboard
@set pieces -= 8

{cycle: Eight pieces go. Donna Assunta listens to them land. "Item 40," she says, "41, the gravy boat,
43. That was the owl." It was not; the owl comes down some time afterward, having glided.
| "Fifty-six, the fall," says Nunzia, "but everybody plays that." Eight more pieces dwindle toward the
beach, where there is a rush of small legs and the sound of an auction.
| Another eight. "Item 77," says Donna Assunta, "a thing for getting the stones out of cherries. We
never had cherries. I thought that he might have taken them up." She sounds puzzled, like someone
feeling for a toothache that has gone.
| Eight more. You wait for the numbers, but she is looking up at the lighthouse, and has not heard.}

There are {pieces} pieces left.
@return


# A halt
@set awake = no
{cycle: There is room on the shelf to do one thing, if everybody else breathes in.
| You halt, wedged in a row like saints on a church front. Far below, the bucket is lying empty, and
the {left} is not where you left it. The sun is getting low, and there is time for one thing.}

* Make coffee, to sharpen everybody for the next stretch
  @needs has Coffee: the tin is empty
  @set awake = yes
  {cycle: Nunzia lights the stove on Totonno's head, which is the only level place. One pot for the
  party and one for the table.
  | Two more pots. Your left eyelid has begun to send a message in Morse, and you feel that you could
  climb this cliff by argument alone.}
  @use Coffee
  @use Coffee

  @if has Coffee
    She shakes the tin. "Some."
  @else
    She shakes the tin. She shakes it again. She looks inside, and then, God forgive her, underneath.
    Nobody speaks. Far off across the bay, Vesuvius lets out a little smoke.
* See to Totonno's hand
  @only not hand_dressed
  @set hand_dressed = yes
  @remember splint: You splinted Totonno's hand with fish knives
  You splint it with fish knives and bind it in a christening robe. He watches the whole operation
  from above, like a man at a window.

  "Nobody's ever carried it for me before," he says, meaning the hand. "Four hundred grams?"

  You tell him that it felt like more.
  @heal Totonno 6
* Let down a hook, and fish for more luggage
  @set pieces += 4
  {cycle: You get a bolster, two drawers and a painting of the Bay of Naples, which Donna Assunta
  holds up and compares unfavourably with the bay.
  | Up come a cradle, never used, and three boxes of linen. She takes the cradle herself, and says
  that it is for keeping onions in.}
  That makes {pieces}.

@return


// In the deadly style a companion can die, and the farce cannot go on without them.
# Roll call
@if not with Totonno or not with Nunzia or (not with Donna Assunta and not on_ledge)
  You count heads, and count again. It is no use going round the other way. Nobody has the heart to
  carry anything after that, and the Ministry sends a man about the light in September.
  @music sorrow
  @call Undelivered
  @end other: Returned to Sender
@call Out of almonds
@return


# Picking up
@if floored
  @set floored = no
  Not all of the party have seen it, being face down. You go round with item 31, smelling salts, and tell
  them that they won.
@return
