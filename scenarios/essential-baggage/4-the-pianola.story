// Chapter four, one of three ways up: the pianola, by the hermit's stairs.

@var hermit_sang = no
@var warped_round = no
@var better_nettles = no


# The hermit's stairs
@emblem piano-keys
@image hermits-stairs
@music merry
@set height = 140
Six hundred steps, cut into the face of the cliff by holy men who wished to discourage callers. They
are as wide as a missal. There is no rail. And at every step the pianola is jogged, and starts again
from the beginning.

By the hundredth you hate the tune. By the two hundredth you hate the composer, the funicular that he
wrote it for, and the volcano for not having done more. *Da da-da DA, da da-da DA*, up it goes, here
it comes, here it comes! Clunk.

At the three hundredth the stairs turn a corner, and the pianola does not.

"To me," says Totonno. Then, thinking it over, "No."

* Take the outside end, over the drop, and walk it round
  @check strength or endurance vs 6, +2 if awake: coffee
  @success
    For eleven seconds you have your heels on Santa Pazienza, your shoulders under a pianola, and all
    the rest of you over the Tyrrhenian Sea. A gull passes beneath you, and does a double take.
    Then it is round.
  @failure
    It goes round. It goes round by way of you, like a mangle, and you come out on the other side
    with the maker's name printed backward on your chest and your pack gone.
    @hurt 3
    @call Overboard
* Take off the legs, the lid and the candlesticks, and slide it
  @check craft or investigation vs 6, +2 if has Floor wax, +2 if awake: coffee
  @success
    It slips round like a sardine. When you have put it together again there are five screws over,
    and behind the lid you have found a hairpin, driven through the roll. It did not fall there.

    "We had such a nice time waiting for the chorus," says Donna Assunta, to the horizon. "Leave it."
  @failure
    You put the pieces down on the step behind you, tidily, along with everything else that you were
    carrying. There is no step behind you.
    @call Overboard
* Swing it out over the drop on a line, and bring it round like a boat
  @only skilled piloting or shooting or perception
  @check piloting or shooting or perception vs 5, +2 if awake: coffee
  @success
    @set warped_round = yes
    It goes out, playing, over a hundred and forty metres of nothing, and comes alongside the next
    flight without scratching the varnish. Far below, a fisherman takes off his cap and resolves to lead
    a better life.
  @failure
    It goes out, and it comes back to the same place, where you have all moved up to watch.
    @call Overboard
* Let Donna Assunta direct, as she did on the stairs at home
  @check tactics vs hard by Donna Assunta, +2 if awake: coffee
  @success
    "Up at your end. *Your* end. Tilt. Now as if you were going to put it down, but don't. Now
    apologise to it." It goes round with a finger to spare. Geometry has nothing to do with it;
    the rock simply does not want to be spoken to again.
  @failure
    "Left," she says, "as at home, toward the Espositos' landing." You all step confidently toward
    the Espositos' landing, which is in Naples. The rope holds. The hampers do not.
    @call Overboard

From somewhere above comes a smell of boiled nettles.

@pause
-> Fra Pacifico


# Fra Pacifico
@emblem monk-face
@image fra-pacifico
@set height = 150
The stairs go in at one side of a cave and out at the other, and in between, with his arms spread,
stands a hermit. He has a beard down to his knees and a slate round his neck.
@person Fra Pacifico, face pacifico: A hermit, who has been silent for thirty-one years

THIRTY-ONE YEARS OF SILENCE, he writes. PERFECT PEACE. He rubs it out with the beard. I HAVE BEEN
LISTENING TO YOU SINCE THE BOTTOM.

Totonno shifts his grip. The pianola sets off gaily, climbs, climbs, gathers itself. Clunk.

A vein moves in the hermit's forehead. The chalk snaps. With the stump he writes, IT GOES NO FURTHER.
IT GOES OVER THE EDGE.

WHAT ARE YOU, he adds. You tell him: *{trade}*. He writes, I WAS RIGHT TO LEAVE.

You ask if he has had any news of the keeper.

NEVER MET HIM. I CAME HERE TO GET AWAY FROM NEIGHBOURS.

* Play it at him again, and again, and raise your arms like a conductor
  @check leadership or charm or empathy vs 6, +2 if awake: coffee
  @success
    -> The chorus
  @failure
    You bring him in a bar early. He looks at you with the contempt of a man who was once in the
    chorus at the San Carlo, and begins throwing luggage out of the cave, and does not stop until
    he feels better.
    @call Overboard
* Argue that a vow of silence says nothing about singing
  @check lore or commerce or persuasion vs 6, +2 if awake: coffee
  @success
    Who sings, you remind him, prays twice; and prayer is allowed; so singing is allowed twice. He
    goes through it on the slate, looking for the hole. His lips have started to tremble.
    -> The chorus
  @failure
    He refutes you in four lines, with references, and imposes a penance. It is poverty.
    @call Overboard
* Sit down on the pianola and outlast him
  @check endurance or will vs 6, +2 if awake: coffee
  @success
    You swing your heel. Da da-da DA; clunk. You swing your heel. Nunzia has put candle ends in her
    ears. On the nineteenth clunk, something in the hermit's face gives way like a bank of earth.
    -> The chorus
  @failure
    He has sat for thirty-one years on a spike, and you have met your master. After twelve clunks it
    is you who leap up screaming and start to throw things, and he lets you by out of pity.
    @call Overboard
* Taste his nettles, and tell him what he has been doing wrong
  @only skilled survival or medicine
  @set better_nettles = yes
  The tops only, you say, and not after May; and that is wild garlic that he has been using for a bed.
  THIRTY-ONE YEARS, he writes. He is still staring into the pot when the last of you has gone by.
* Offer him something to put on his nettles
  @needs has Anchovies
  @call An anchovy
  IS IT FRIDAY, he writes, with a shaking hand. It is. He stands aside with his eyes shut and the
  tail sticking out of his beard, and you could carry a brass band past him.

@call A halt
-> The funicular


# The chorus
@emblem monk-face
@music triumph
@set hermit_sang = yes
"***JAMMO! JAMMO! 'NCOPPA JAMMO JÀ!***"

Thirty-one years it has been in there, and it comes out like a train from a tunnel. Bats leave. Dust
jumps off the walls. *Come on, come on, let's go to the top!* He does the *funiculì*, he does the
*funiculà*, he holds the last note until Totonno's cap falls off; and all of you, who have been
waiting since Mergellina, groan like people taking off their shoes.

"Well, that's that gone," says the hermit. "What's been happening? Is it still Umberto?"
@person Fra Pacifico, face pacifico: A hermit, and a tenor. He has a great deal to catch up on
@remember chorus: You got the chorus out of Fra Pacifico

He carries the heavy end for the next two hundred steps, talking.
@heal 3
@heal Nunzia 3
@point

@call A halt
-> The funicular


# The funicular
@emblem sea-cliff
@image hermits-stairs
@music merry
@set height = 220
The last hundred steps are not there. The holy men had made their point, and stopped. There is only
bare wall, and at the top of it an old iron wheel, with a rope over it, that they used for hauling up
the abbot.

You look at the wheel. You look at the pianola. The pianola, unasked, plays a few bars; and the same
terrible idea comes to everybody at once.

One car goes up if the other car comes down. All you need is something as heavy as the whole party
and its furniture.

"Me and that rock," says Totonno. He picks it up. "I'll go down, and then I'll walk back."

* Work out the weights with him, to the gram
  @check craft or commerce or survival vs 6, +2 if awake: coffee
  @success
    You have him put down a pebble and pick up a slightly different pebble. He steps off.
    -> First class
  @failure
    You carry the one. You should not have carried the one. He steps off.
    -> Express
* Ride on the lid, and brake with whatever you have
  @check strength or athletics or piloting vs 6, +2 if has Umbrella, +2 if awake: coffee
  @success
    He steps off. You {if has Umbrella: put up the canon's umbrella, and it bellies like a
    mainsail | take the rope under your arm, and smell your coat beginning to cook}.
    -> First class
  @failure
    He steps off, and you apply the brake, and are left holding it.
    -> Express
* Ride on the outside with a boathook, and gaff the lost luggage out of the bushes as you pass
  @check action or wits or ego vs hard, -1: nobody is braking
  @success
    @set pieces += 8
    @set trust += 1
    @remember gaff: You gaffed eight pieces off the cliff, from a moving pianola
    He steps off. A hamper, a bolster, the gravy boat! Each one slows you by just the right amount.
    "Forty-two," says Donna Assunta, as it lands in her lap, in the voice of the father in the parable.
    -> First class
  @failure
    He steps off, and the first thing that you hook is the island.
    -> Express
* Have Nunzia run up the wall beside you and fend off
  @check athletics vs hard by Nunzia, +2 if awake: coffee
  @success
    She has done the outsides of fourth-floor windows since she was twelve. He steps off, and she
    goes up the rock like a lizard with a broom.
    -> First class
  @failure
    He steps off. It is at this moment that Nunzia sees two gulls doing something that she thinks may
    be in the book.
    -> Express


# First class
@emblem piano-keys
@image the-funicular
@set height = 260
And you rise! Smoothly, sweetly, with the music playing, Donna Assunta on the piano stool and the
whole gold bay unrolling underneath: Capri, Ischia, the smoke of the volcano lying over like a
feather. Halfway up you pass Totonno, descending with his rock. He lifts his cap.

"We were going to go on the real one," she says. "But I thought it might rain."

You step off onto a ledge. Twenty minutes later a hand comes over the edge of it, and then the rest
of him. He has brought the rock back, since nobody told him where to put it.
@leave Totonno
@join Totonno

@pause
-> The last ledge


# Express
@emblem piano-keys
@image the-funicular
@set height = 260
The tune has never been played so fast. It is one note. You pass Totonno like a shot passing a
cathedral, you pass the ledge, you pass the wheel, and at the top of the arc, for a quiet moment, you
are level with the summit of Santa Pazienza. A thin man in a flag is lying there on his face, holding
on to the grass with both hands.

Then you come down on the ledge, in order of weight.
@leave Totonno
@hurt 3
@call Overboard

You decide not to mention the man until you understand him. Totonno arrives twenty minutes later, and
asks if that was you.
@join Totonno

@pause
-> The last ledge
