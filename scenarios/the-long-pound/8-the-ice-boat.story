// Chapter eight: the third plan. Nothing stops the boat before Ninth Lock, but each slip on the way
// raises `alarm`, and the Serjeant is readier for it.

@var alarm = 0
// How the boat got out: "quiet", "weir", "boom", "word", "ice" or "fight".
@var way_out = "quiet"
@var broke_padlock = no
@var spoiled_list = no


# The cage
@emblem padlock
@image cage
@music mystery
@music night
@reach The Long Pound
@set hours = 6
@show alarm of 2: Alarm
"Six o'clock, at the ice stairs," says Keziah, "and I'll not be stopping, only going slow." She has
a word with the horse. "*{manner}*, Admiral. And that's what's going to rob the city."

The cage stands at the edge of the Pound with a padlock on it the size of a ham. Your satchel is alone
on the shelf. It has grown a beard of frost overnight.

The watchman has a brazier, a rattle, and a clear view. Behind his hut, a privy is being re-roofed.

* {if knows_cage: Knock the pins out of the hinges | Creep round behind the cage, and look for a weakness}
  @check stealth or sleight vs hard, +2 if knows_cage: you know the cage, -1 if ailsie = "stolen": Ailsie's button, -1: a clear view, no points
  @success
    {if not knows_cage: The hinges are on the outside.}
    The door comes off with the padlock still shut. You fill the satchel's place with a coal sack, put the
    pins back, and wipe your feet.
    -> Under the sheets
  @failure
    {if not knows_cage: The hinges are on the outside, and the first pin comes out like butter.}
    The second pin rings on the ice like a dropped tray. You have the satchel, and a start of about twenty
    yards, and the rattle going behind you.
    -> The rattle
* Bring him a sack of slates off the privy, and explain that there has been a mix-up
  @check deception or streetwise or persuasion vs hard, +2 if knows_cage: you know the cage, +1 if knows_ice: the ice gang, -1: a clear view, no points
  @success
    You have left them on the ice for ten minutes, and they are good and cold. He is horrified to think
    that he has been guarding the wrong ones. He helps you with the buckles.
    -> Under the sheets
  @failure
    He has the cage open when he turns one over. "This one's got a nail hole," he says. You take the
    satchel out of his other hand, and run.
    -> The rattle
* Wait for a thud, and hit the padlock with the lock key under cover of it
  @only skilled melee or strength
  @check melee or strength vs 6, -1: a clear view, no points
  @success
    @set broke_padlock = yes
    It has been nine years in that frost, and goes like a toffee. The watchman looks at the Doors, as he
    always does, and shakes his head.
    -> Under the sheets
  @failure
    You are a beat late. It goes on the second blow, in a perfect silence.
    -> The rattle
* Move his brazier a little, and let the ice do the rest
  @check tactics or craft or magic vs hard, +2 if knows_cage: you know the cage, +1 if knows_ice: the ice gang, -1: a clear view, no points
  @success
    One leg of the cage stands on the Pound. In half an hour it has sunk four inches, and the satchel
    slides along the shelf, and out under the wire, into your lap.
    -> Under the sheets
  @failure
    It works, and the hut goes in as well. You get the satchel, and stay just long enough to see that he
    can stand up.
    -> The rattle


# The rattle
@emblem run
@image top-lock
@set alarm += 1
You go down through the fish market, over a stall and under another. The Perseverance is passing below
Fifth Bridge at a walk, and you arrive in her from above.

Lights are coming on in the lock-houses, one below another, all the way down the Stair.
@hurt 1

@pause
-> Under the sheets


# Under the sheets
@emblem frozen-block
@image ice-boat
@music river
@reach Staithe
@hide hours
@call Count the satchel
@join Keziah
Keziah has left a slot in the cargo, of about the size that you will need one day anyway. You lie in it
with the satchel on your chest, and she slides a block over the top.
@if warm
  The warm slate in your shirt is all that keeps your heart going.
  @if girl
    Ten feet away, in the cabin, Enoch is sitting as close to the stove as she can bear, on purpose.
  @elif remembers winterings_sold_up and not freed
    It is hotter than usual. The waller's shift has begun.
  @elif remembers winterings_sold_up
    Somewhere upriver, under a wool sheet, the waller is sleeping like a pig.
  @else
    Ninety miles off, the girl who has its name is at breakfast, and it is porridge.

You go down Fifth and Sixth like that, watching the wet walls rise through eight inches of ice.

At Seventh the boat stops. A pair of boots comes along the side, and a paper is unfolded. The searcher
does not trouble to move cargo. He has a copy of every receipt, and a lovely voice.

"Martha Coates?" he calls, as if the kettle had just boiled. "Will Spensley? Come on, Will."

Through a chink you can see the towpath. A long way back, it has begun to go white. They are coming to
him, and when they get here they will go and stand by their slates, like people at a coach office.

* Slip over the side, and get the bottom paddles up before they arrive
  @check athletics or strength or piloting vs hard, +1 if knows_ice: forewarned, -1: such a lovely voice, no points
  @success
    You wind like a lunatic, with your cap down. The boat sinks away from under the searcher's nose, and
    is out of the tail of the lock as the first prints reach the head. They stand about. He takes it for
    the ice.
    -> Eighth Lock
  @failure
    The paddle is frozen to its post, and you are still hanging on the key when the prints go by you.
    -> Martha Coates
* Whisper to the dead that it is only the Revenue
  @check magic or lore or survival vs hard, +1 if knows_ice: forewarned, +1 if remembers called_own_dead: you have called before, -1: such a lovely voice, no points
  @success
    You put your lips to the buckle and say it in dale speech. A bagful of hill people, who have never
    in their lives answered an official at the first time of asking, stop dead on the towpath and look
    at the view.
    -> Eighth Lock
  @failure
    It stops all but one of them.
    -> Martha Coates
* Climb out as the mate, and help him with the pronunciation
  @check charm or deception or intimidation vs hard, +1 if knows_ice: forewarned, -1: such a lovely voice, no points
  @success
    It is *Coo-artes*, you tell him, and the S in Spensley is silent. He is grateful; he gets so few
    upland ones. He goes through the whole list as corrected, and nobody has ever heard of any of them.
    -> Eighth Lock
  @failure
    He thanks you, but he had an aunt in Crake. He calls the first one again, as she would have.
    -> Martha Coates
* Put a lump of ice through the chink, and through his list
  @only skilled shooting or sleight
  @check shooting or sleight vs 6, -1: such a lovely voice, no points
  @success
    @set spoiled_list = yes
    It takes the paper out of his fingers and into the lock. He is left with "Will," and tries it a few
    times, and an old man comes out of the lock-house and asks what he wants.
    -> Eighth Lock
  @failure
    You hit his hat. He has a copy in it.
    -> Martha Coates
* Knock twice on the hull, and leave it to Keziah
  @check streetwise vs hard by Keziah, +1 if eli_out: she owes you, -1: such a lovely voice, no points
  @success
    "He's a grand voice, hasn't he, Admiral?" she says. "I wonder if he knows that's what they say about
    him at number four, Lock Street, while he's at work." The paper is folded up. The boots go away,
    quite fast.
    -> Eighth Lock
  @failure
    She tells the horse a long story about the searcher's wife. He is a bachelor.
    -> Martha Coates


# Martha Coates
@emblem footprint
@image ice-boat
@set alarm += 1
Martha Coates was always first at everything. She comes straight down the lock side and aboard, and then,
finding that {if remembers deaf_to_hagg: you have packed her | Sleath's tongs have put her back} next to
her sister, she goes and stands at the other end of the boat and freezes the tiller.

The searcher looks at the prints. He is not a man for violence. He walks to the lock-house and starts
pulling a wire, and far below you hear the bell.

Keziah has already got the gate open.

@pause
-> Eighth Lock


# Eighth Lock
@emblem river
@image bottoms
Between Eighth and Ninth the cut runs along the edge of the old river bed, and you get a look back at it
all: the roofs of the Bottoms, with the smoke going up, and over them the Doors.

{if freed: Somebody with a deep voice is swearing in the wheel-house, in time. | You can hear the wheel
from here. It is the change of shift.}

You have {load}, out of sixty thousand. You try not to do the subtraction.

@if alarm = 0 and sleath != "duty"
  At Ninth the boom is up. The keeper has had a note from Mr Sleath, to say that this boat has been
  searched already, and is infectious.

  * Go through -> The tideway
@else
  @pause
  -> Ninth Lock


# Ninth Lock
@emblem police-officer-head
@image ninth-lock
@music dread
@reach Ninth Lock
Below Ninth the water is brown and has gulls on it. There is a boom across the tail of the lock, and
Serjeant Hepworth is sitting on the end of it.
@if alarm = 0
  Beside her is a pair of mufflers. "Nothing's been reported," Sleath is saying. "That's what I don't
  like."
@elif alarm = 1
  She has had time to send for help, and to put her helmet on.
@else
  She has had so much warning that she has brought sandwiches.

@if annis_heard
  Somebody has chalked GARTH? on the boom.
@if has_chain or has_seal
  You have {if has_chain: the Comptroller's chain | a paper with the city seal on it}, and she has seen
  it, and does not like it.

Off to the left, the spare water goes over a weir, with a drop of about the height of a room.

"I did it once," says Keziah. "Empty. When I was courting." {if girl or eli_out: She has put {if girl and
eli_out: the children | {if girl: Enoch | Eli}} ashore, to walk the horse round.}

* Tell Keziah to take the weir
  @check piloting vs hard by Keziah, -1: the drop, -1: the grapnels, +1 if steered: you on the sweep, +1 if eli_out: she owes you, -2 if alarm >= 1: they are ready, -1 if alarm >= 2: very ready, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set way_out = "weir"
    @image over-the-weir
    She casts off the tow and puts the tiller over with her hip. Sixty feet of barge goes out into the
    air, thinks about it, and bows. Twenty tons of ice arrive in the cabin. When the spray clears you
    are afloat, and her pipe is still in.
    -> The tideway
  @failure
    A grapnel takes the stern just as the bow is making up its mind, and you are wound back into the
    lock like a fish.
    @hurt 2
    -> Boarded
* Run out along the boom, under the boathooks, and knock out the pin
  @check dodging or athletics or melee vs hard, -1: the boathooks, -1: the Serjeant, -1 if alarm >= 1: they are ready, -1 if alarm >= 2: very ready, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set way_out = "boom"
    It is round and wet, and turns over. You duck one hook, put another aside with the lock key, and
    fetch the pin a clout. The boom swings out on the ebb with the Serjeant still sitting on it, and you
    drop on to the deck as it goes by.
    -> The tideway
  @failure
    You duck the first.
    @hurt 2
    -> Boarded
* Declare the cargo as ice, with impurities
  @check commerce or lore or tactics vs hard, -1: the boathooks, -1: the Serjeant, +1 if knows_ice: the ice trade, -1 if alarm >= 1: they are ready, -1 if alarm >= 2: very ready, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set way_out = "word"
    By now the satchel is frozen into the block. Under by-law fifty, anything in Pound ice is ice; it
    was brought in because of the flies. Hepworth goes through it twice, with her lips moving, and you
    could swear that she is hoping not to find a hole.
    -> The tideway
  @failure
    "By-law fifty-one," says Hepworth. "*Except satchels.*"
    -> Boarded
* Stand up on the ice with the satchel, and ask her to let one lot go
  @check leadership or persuasion or will vs hard, -1: the boathooks, -1: the Serjeant, +2 if hepworth_respects: her respect, -1 if alarm >= 1: they are ready, -1 if alarm >= 2: very ready, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set way_out = "word"
    She has taken two hundred satchels off two hundred carriers, and none has ever got this far. She
    looks at it, and at the gulls.

    "By-law eight," she says. "Boom to be raised once daily, for greasing."
    -> The tideway
  @failure
    "If I did it for you," says Hepworth, "I'd have had no reason for all the others."
    -> Boarded


# Boarded
@emblem crossed-swords
@image ninth-lock
@set undone = "boat"
They put planks across from both sides. Keziah goes to the tiller and stays there. If she lifts a hand
to the Watch she loses the boat; but if they should all happen to be lying down, she says, she could
have that boom up in a moment. It would have to be inside four rounds, for the day Watch is on its way.
@leave Keziah

* Knock out the chocks, and send twenty tons of ice down the deck at the boom
  @once
  @check action or wits or ego vs hard, -1: you are standing in front of it, no points
  @success
    @set way_out = "ice"
    You go up, and the cargo goes under you. It takes the planks, the Watch and the boom, in that order,
    and sets them all down in the tideway, sitting on it. Keziah has not lifted a hand.

    @pause
    -> The tideway
  @failure
    One block moves, as far as your shin.
    @hurt 3
  @again
* Hold the deck
  @if watch_on_wheel or alarm = 0
    @fight Serjeant Hepworth, 2 x Lock-hand on ninth-lock.tmx
    @win by felling Serjeant Hepworth
    @when round 2
      Another plank comes down, from the far side, with two more on it.
      @enter 2 x Lock-hand
    @when round 5
      The day Watch has come down the Stair, and there is no more room on the deck to swing anything.
      @stop lost
    @won
      -> The deck cleared
    @fled
      -> Over the side
    @lost
      -> Bound over
  @else
    @fight Serjeant Hepworth, 3 x Lock-hand on ninth-lock.tmx
    @win by felling Serjeant Hepworth
    @when round 2
      Another plank comes down, from the far side, with two more on it.
      @enter 2 x Lock-hand
    @when round 5
      The day Watch has come down the Stair, and there is no more room on the deck to swing anything.
      @stop lost
    @won
      -> The deck cleared
    @fled
      -> Over the side
    @lost
      -> Bound over


# Over the side
@image ninth-lock
You have gone off the stern and swum three strokes before you give any thought to what {load} slates
weigh. The Serjeant lets you reach the bottom, so that it shall be a lesson, and then uses the long
boathook.

@pause
-> Bound over


# The deck cleared
@image ninth-lock
@set way_out = "fight"
Hepworth steps back on to a block of ice, and it takes her the length of the hold and leaves her on the
bank. She considers getting up. "No," she says, "I think that's me," and folds her hands.

The boom is up before you have your breath.

@pause
-> The tideway
