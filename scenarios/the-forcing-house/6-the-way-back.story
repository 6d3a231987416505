// Chapter six: back through the sheds, with both crowns in a sack.

# The way back
@emblem knapsack
@image the-passage
@music the-sheds
You are in the sack. You are carrying it. You feel your own shoulder dig into you at each step. The bud lies against your ear. {if bud = "tied": It is working at the string. | It repeats your breathing.}

@if wannes = "alive"
  Wannes is where you left him. "That's a good lift," he says, with his eyes shut. "Keep the roots damp."

  He cannot stand. You cannot carry him too. He has worked that out already, and has got himself over to the barred door on his elbows.
  "I'll drop it again after you. I can do that with my wrists."
  @if pot = "given"
    He has you put his pot in the sack. "Somewhere sunny," he says. "I'll know."

You lift the bar from the door of Number Three. They have had hours to come down off the beams. They have
filled the shed to the height of your chest.

* Light two inches, throw them to the left, and go to the right
  @costs 2 inches
  The whole mass slides over. It leaves a gap along the wall. You go down it sideways, with elbows
  brushing your back.

  @if wannes = "alive"
    Half way along you tread on the burnt apron. They have pulled it to threads, looking for the rest of the light.
  @else
    Half way along, you pass Wannes. They have stood him up. He is nearly twice as thick as he was.

  @call The candle
* Wear them. Wind the leader round your head and walk in as one of the crop
  @only skilled deception or animals or lore
  @if health > 40
    @hurt 2
  They never take hold of one another. You have been thinking about that. You draw a yard of yourself out of the sack and pass it across your
  mouth, twice, then over your eyes. You do the same for Griet with hers.

  It is delighted. It has never been so near to anything warm. It tightens, and you feel both the throat and the pleasure of squeezing it.

  You walk through Number Three with the hands sliding off you. At the corner it takes both thumbs to get it loose.
* Wade through them in the dark. Fail, and you are held
  @check endurance or will or stealth vs 5, -1 if torn: the torn leader, -1 if cold: the warmest thing here, -1 if odile = "ran": she has roused them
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
Number Two. Sixty paces, one plank. Griet has the back end of the sack. You can hear her heart from here.

The hands are open already. They are all turned this way, at the height of your mouth. They have been told.

* Burn an inch and hold it out ahead
  @costs 1 inch
  They go for it harder than before. They pinch at the flame. It ducks and comes up again smaller. They strip the soft tallow off the
  sides. You walk behind it with your eyes on the curtain.

  The thing in the sack has seen it too. All the way, it is climbing over your shoulder.

  @call The candle
* Let the crown go first and feel the way. Fail, and you are held
  @only practised
  @check will or perception vs 5, -1 if torn: the torn leader, no points
  @success
    You untie the sack and send yourself out along the plank. *Wet wood. A wrist. Another.* They know this one. They make room for it. You
    ease them apart and walk through the gap behind yourself with your mouth shut.
  @failure
    You untie the sack and send yourself out along the plank. It goes a yard. Then it feels something warm behind it, breathing, and turns round.

    You know exactly what it wants. You can feel how good your face is.
    @call Held
* Throw lit matches ahead, one to each side, and walk between. Fail, and you are held
  @only skilled shooting or sleight
  @check shooting or sleight vs 6, no points
  @success
    There are nine in the box. Each burns for about six paces. You flick them off your thumb, left, right, left. The beds lash after them and
    leave the plank bare.

    The last one goes out five paces short. You do those with your eyes shut. "{hero}," says the sack, softly, to itself.
  @failure
    The fourth match is damp. The fifth catches, and sticks to your thumb.

    They take the hand first, to the wrist, then follow it up the sleeve. You feel them meet across your chest, under your clothes.
    @call Held
* Run it on one breath. Fail, and you are held
  @check athletics or dodging vs 5, -1 if torn: the torn leader, no points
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
Rhubarb. You push through it, breaking it. It does nothing at all. The sacks, the inner door. Round the outer one is a line of grey.

@if heard = "lie"
  It stands ajar, with a row of fire buckets beside it.
  -> The field

It is locked{if heard = "all": , and something heavy has been dropped across it}. Behind you the curtain rings begin to slide. They have never come into Number One before.
But they have never had a line of grey to come to.

You drop the sack against the door and stand over it. {if has Yard key: You have the doctor's key, but the lock is rusted from this side. | There is nothing for it but the hinges.}
You will have to work with one hand and keep them off with the rest of you. **If they drag you from this door, you will die.**

* Stand two inches of candle in the middle of the shed, and set to work
  @costs 2 inches
  @set decoy = yes
  It is brighter than the crack, for now. You do not look round at what the shadows are doing on the door.

  @call The candle
* Stop up the crack with the curtain of sacks, and set to work
  @only skilled craft or tactics or survival
  @set blinded = yes
  You tear one down and ram it in with the spike, all down the edge. The grey goes out. Behind you, the rustle falters and spreads wide, hunting.
* Set to work
  You get the point of the candle spike into the rust.
-> The hinges

@var decoy = no
@var blinded = no

@foe The longest
  hits: 20
  action: d8
  mindless
  never yields
  moves: pays out
  falls: goes slack
  abilities: Dead weight, Grip
  icon: grab
  face: cooper
  look: It has come through two sheds without leaving its bed.
  says at start: What time is it? Is it getting light?
  says on a hit: That's lovely. That's lovely and warm.


# The hinges
@music dread
@fight The longest, The thin arm, The wet arm on number-one.tmx
@win by holding 5 rounds at The yard door
@when round 1
  Griet lies down on the sack and covers it with her coat.
  @if decoy
    They go to the candle first.
    @inflict foes: Turned to the light
  @if blinded or cold
    They come on slowly, patting the ground.
    @inflict foes: Chilled
  @if torn
    The torn leader is leaking. Your arms have no blood in them.
    @inflict hero: weakened
@when round 2
  The rhubarb is going down behind you, row by row.
  @enter The split arm at The curtain
@when round 3
  {if has Yard key: The key has gone half way round. | The top pin drops out.} The line of grey has turned yellow.
  @enter The flat arm, The newest arm at The curtain
@when round 4
  @if has Yard key and heard != "all"
    The key goes over.
    @stop won
  @elif has Yard key
    The key goes over. There is still the bar. You feel for it through the crack.
  @else
    The bottom pin is bent. You hammer at it with your stumps.
@when hero is at half
  They have most of you. If you go down, they will have the rest.
@won
  The door falls outward, with you on it.
  -> The field


# The field
@emblem sunrise
@image the-sheds
@music wind
The frost stops them at the sill. They draw back from it. The door of the shed is full of hands, hanging.

You go out through the gate and far into the field, among the black roots. You turn the sack out on the ground. The cold goes into it, and so
into you. You lie down round it to keep it alive.

A red line shows in the east. It takes an hour.
@pause
-> Lifted
