// Chapter six: back through the sheds, with a crown in a sack.

# The way back
@emblem knapsack
@image the-passage
@music the-sheds
You are in the sack. You are carrying it. You feel your own shoulder dig into you at each step. The bud lies against your ear. {if bud = "tied": It is working at the string. | It repeats your breathing.}

@if wannes = "alive"
  Wannes is where you left him. {if load = "own": He listens to your footsteps and to how many there are. He does not ask. | "That's a
  good lift," he says, with his eyes shut. "Keep the roots damp."} He cannot stand. He tells you to go on.
  @if has Wannes's pot
    You still have his pot. He says to take it along and put it somewhere sunny.

You lift the bar from the door of Number Three. The stroking has stopped. They have had hours to come down off the beams. They have
filled the shed to the height of your chest.

* Light two inches, throw them to the left, and go to the right
  @costs 2 light
  The whole mass slides over, like a load shifting in a cart. It leaves a gap along the wall. You go down it sideways, with elbows
  brushing your back.

  @if wannes = "alive"
    Half way along you tread on the burnt apron. They have pulled it to threads, looking for the rest of the light.
  @else
    Half way along, you pass Wannes. They have stood him up. He is nearly twice as thick as he was.
* Wear them. Wind the leader round your head and walk in as one of the crop
  @only skilled deception or animals or lore
  @if health > 40
    @hurt 2
  They never take hold of one another. You have been thinking about that. You draw a yard of yourself out of the sack and pass it across your
  mouth, twice, then over your eyes. {if load = "both": You do the same for Griet with hers.}

  It is delighted. It has never been so near to anything warm. It tightens, and you feel both the throat and the pleasure of squeezing it.

  You walk through Number Three with the hands sliding off you. At the corner it takes both thumbs to get it loose.
* Wade through them in the dark. You may be held
  @check endurance or will or stealth vs 5, -1 if torn: the torn leader, -1 if cold: the warmest thing here, +2 if load = "own": a light load
  @success
    You go in as you would into a river. They slide across your stomach and between your legs. You take a sip of air every tenth step,
    from inside the sack, where it smells of them.

    A face bumps along your side and asks if it is time to get up. Then your knee meets the corner.
  @failure
    The bud coughs. You had only thought of coughing.

    They rise round you to the chin. They are not interested in the sack; it is one of them. They feel carefully for where it leaves off
    and you begin, and take you there, all the way round.
    @call Held
-> The young ones


# The young ones
@image number-two
@call The last inch
Number Two. Sixty paces, one plank. {if load = "both": Griet has the back end of the sack. You can hear her heart from here. | No one
has hold of you from behind.}

The hands are open already. They are all turned this way, at the height of your mouth. They have been told.

* Light the candle and hold it out ahead
  @costs 1 light
  They go for it harder than before. They pinch at the flame. It ducks and comes up again smaller. They strip the soft tallow off the
  sides. You walk behind it with your eyes on the curtain.

  The thing in the sack has seen it too. All the way, it is climbing over your shoulder.
* Let the crown go first and feel the way. You may be held
  @only practised
  @check will or perception vs 3, -1 if torn: the torn leader
  @success
    You untie the sack and send yourself out along the plank. *Wet wood. A wrist. Another.* They know this one. They make room for it. You
    ease them apart, as one does in a crowded tram, and walk through the gap behind yourself with your mouth shut.
  @failure
    You untie the sack and send yourself out along the plank. It goes a yard. Then it feels something warm behind it, breathing, and turns round.

    You know exactly what it wants. You can feel how good your face is.
    @call Held
* Throw lit matches ahead, one to each side, and walk between. You may be held
  @only skilled shooting or sleight
  @check shooting or sleight vs medium
  @success
    There are nine in the box. Each burns for about six paces. You flick them off your thumb, left, right, left. The beds lash after them and
    leave the plank bare.

    The last one goes out five paces short. You do those with your eyes shut. "{hero}," says the sack, softly, to itself.
  @failure
    The fourth match is damp. The fifth catches, and sticks to your thumb.

    They take the hand first, to the wrist, then follow it up the sleeve. You feel them meet across your chest, under your clothes.
    @call Held
* Run it on one breath. You may be held
  @check athletics or dodging vs 5, -1 if torn: the torn leader, +2 if load = "own": a light load
  @success
    They slap at your cheeks. One gets a finger in your collar and comes with
    you, snapping off at the soil. You go through the curtain on your knees.
  @failure
    The plank turns over. You land in the bed, on your back, with the wind knocked out of you in one warm gust.

    They lie down on you from all sides, row after row.
    @call Held
-> The yard door


# The yard door
@image number-one
@call The last inch
Rhubarb. You push through it, breaking it. It does nothing at all. The sacks, the inner door. Round the outer one is a line of grey.

@if heard = "lie"
  It stands ajar, with a row of fire buckets beside it.
  -> The field

It is locked{if heard = "all": , and something heavy has been dropped across it}. Behind you the curtain rings begin to slide. They have never come into Number One before.
But they have never had a line of grey to come to.

* Use the doctor's key
  @only has Yard key and heard != "all"
  It turns without a sound. You shut the door on the first of the fingers.
* Use the doctor's key and slide the bar up with the candle spike
  @only has Yard key and heard = "all"
  The lock is easy. The bar takes four tries, through the crack, with the rhubarb going down behind you row by row. Then it tips and falls.
* Leave a light behind you and take your time over the hinges
  @costs 2 light
  You stand it in the middle of the shed. It is brighter than the crack, for now. You work the pins out with the candle spike. Neither of them
  has been moved in years. You do not look round at what the shadows are doing on the door.
* Break it down before they reach you. You may be held
  @check strength or craft or melee vs 5, -1 if heard = "all": the bar
  @success
    The wood has had nineteen years of steam. At the third blow the staple comes out, with a fistful of rot round it.
  @failure
    It gives an inch. The grey falls across your face and makes it the brightest thing in the shed.

    They arrive all together. They press you to the boards and go on arriving. It is their weight that bursts the door, with you spread on
    it, and their fingers in the corners of your mouth.
    @call Held
-> The field


# The field
@emblem sunrise
@image the-sheds
@music wind
The frost stops them at the sill. They draw back from it. The door of the shed is full of hands, hanging.

You go out through the gate and far into the field, among the black roots. You turn the sack out on the ground. The cold goes into it like
nails. You lie down round it to keep it alive.

There is a red line in the east. It takes an hour.
@pause
@if load = "own"
  -> A Clean Cut
-> Lifted
