// Chapter 4. The three places that need a helmet. The fight in the hold can be paid off or run from.

@var knows_hole = no
@var knows_wire = no
@var trimmed_jet = no
@var seized_wire = no
@var turned_turtle = no

@item Rivet gun: light ranged weapon
  Taken from a tallyman, which had no further use for it.

@ability Fasten
  roll: shoot
  reach: 4
  uses: 1
  icon: pin
  text: A rivet through the slack of your suit.
  effects: status rooted

@foe The tallyman: skirmisher
  hits: 9
  weapon: light ranged (rivet gun)
  look: A pair of scales on six legs, with a rivet gun where the pointer should be.
  icon: tracked-robot
  face: tallyman
  abilities: Fasten
  says at start: STOCKTAKING IS IN PROGRESS.
  says when ready: GOODS ARE REMINDED NOT TO MOVE.
  says on a hit: ONE RIVET, ISSUED.
  says at half: BREAKAGES WILL BE CHARGED FOR.
@foe The under-tallyman: minion
  look: It carries the labels.
  icon: delivery-drone
  face: under-tallyman
  says at start: THIS WAY UP.
  says on a hit: FRAGILE.
  says when out: RETURN TO SENDER.


# Frame 61
@emblem asteroid
@image the-break
@music wonder

You climb out on to the end of the world. The ship stops here, all the way round, in a rim of bright metal,
and overhead the other half hangs among the wheeling stars like a reflection in a well.

Every pipe that crosses the break has a cap on it. Every cable has a label, and you can guess that there is
a label to match it a hundred and fifty metres up.
@note At the break, every pipe has been capped and every cable labelled.

Mr Lima has come out after you. "Nothing has happened," he says over the suit radio. "But if it had, it might
have been that." A hole the size of a plate has been punched through the hull, just under the rim. Next to it,
in a net, with a label of its own, is a stone.

* Go over the side on a line, and look at the hole from outside
  @check athletics or shooting vs 5
  @success
    You hang over the turning dark and put your lamp to it. You have seen what comes out on the far side of
    a target. The lips of this hole curl outward, like a lily's, and are dented all round with a
    small chequered pattern. The stone that did this came from indoors, and had a handle.
    -> Chalk
  @failure
    The spin has its own idea of where down is. You swing wide, come back hard, and spend some time with
    your visor pressed against the rim.
    @hurt 2
    From there you can see that the edge is rippled, very finely and evenly, like the edge of a biscuit.
    The hole you never get to.
    @note The broken edge is finely and evenly rippled.
* Examine the stone
  @check lore or survival or perception vs 5
  @success
    It is grey, light and full of bubbles. Things that have hit a ship at twenty kilometres a second do not
    usually survive to be put in a net, and they are seldom worn hollow on one side by somebody's heels.
    This is a pumice. It smells, even now, you feel sure, of soap.
    -> Chalk
  @failure
    It is certainly a stone. You turn it over, it slips through your gloves, and the spin takes it away
    toward Jupiter. Mr Lima gives a cry.

    "That was the only one," he says. "That hit us."
    @note There is a hole by the break, and Mr Lima had a stone to go with it.
* Ask Mr Lima to tell you about it in his own words
  @check intimidation or deception vs 5
  @success
    "At 0400 a sudden impact was felt," he begins. You say that the other assessor was told 0600. He says
    0600. You say that there is no other assessor, and he sits down on the rim.

    "I did it last week, with the big hammer. The captain doesn't know. I thought, if they won't have
    nothing, they might have a stone. Nobody goes to prison for a stone."
    -> Chalk
  @failure
    "At 0400 a sudden impact was felt, or would have been," he says, and goes on for twenty-five minutes. It
    has a flash in it, and a premonition. When you interrupt, he goes back to the beginning.
    @note Mr Lima has a long story about a stone, by heart.

-> Rounds


# Chalk
Now that you know how to look, you find the other thing. A hand's breadth below the rim, running right round
the ship, is a chalk line. At one place the torch has wandered over it, and somebody has chalked an arrow, and
*DJOSA*.

Mr Lima has seen you see it. "Shall you have to mention the hole?" he asks.
@set knows_hole = yes
@note The hole at frame 61 is a fake. The ship was cut along a chalk line.
@person Mr Lima, face lima: The mate. He made the hole himself

* Say that you see no need
  "It was a good hole, though," he says, after a while. You tell him that it was.
  @goal Hole: Say nothing of the hole, as you told Mr Lima
  @set trust += 1
* Say that everything is mentioned
  "It has been mentioned already," says the Notary. Mr Lima nods, and starts to undo the net.

-> Rounds


# The Hub
@emblem rope-coil
@image the-hub
@music wonder

You ride the basket up until your weight runs out. Djosa is in the cage with a pot of grease, going over the
hawsers a hand at a time, as you might go over a horse.

"They just got tangled like this," he says. "In the nothing. That happened." Each of the four ends in an eye
splice a metre long, tapered, tarred and wrapped in canvas. It is the most beautiful tangle that you have ever
seen, and he is watching to see if you think so.
@person Djosa, face djosa: The rigger. He would like to be told that his splices are good

@sound strand.wav
Something goes *tink*, through your gloves, and shivers away down the wire.

"That's just her settling."
@note The hawsers are spliced by hand, and greased daily. One of them goes "tink".

* Go out along the hawser that made the noise
  @check athletics or endurance vs 5
  @success
    Forty metres out, with your weight coming back, you find the place. Broken strands stand out of it like
    the hair on a cat.
    -> Paint
  @failure
    You find the place with the palm of your hand. A broken strand goes through glove and all, and Djosa
    hauls you back and tapes you up, apologising. He has a roll of tape ready on his wrist. It is nearly used up.
    @hurt 2
    @note The hawsers are fraying.
* Put your helmet to each wire, and listen
  @check perception or craft vs 5
  @success
    Three of them hum the same low note. The fourth is nearly a tone flat. You sight along it, and forty
    metres out there is a fuzz on it, like mould.
    -> Paint
  @failure
    They hum. It is very restful. You are woken by Djosa, who says that it takes him like that too, and
    that you missed two more tinks.
    @note The hawsers tink several times an hour.
* Tell him that they are fine splices, and ask what he is afraid of
  @check charm or empathy vs 5
  @success
    "It isn't the splices, is it? Zu says it isn't. It's cargo wire, it was never meant for eight months, it
    was only what we had." He lends you his spyglass, and shows you where to point it.
    -> Paint
  @failure
    "Who says I'm afraid? Who says they're splices?" He greases the same spot until you look away. When you
    look back he is counting on his gloves, and you can read his lips through the visor. *Forty-eight more.*
    @note Djosa is counting the days to something. There are forty-eight to go.

-> Ballast


# Paint
@image broken-strands
Somebody has been there before you. Each broken strand has a dab of red paint, and a tag with the date, and a
figure for the strength that is left. The newest says *58% ± 3*. The oldest is from day 297.

"I'm not supposed to know about the tags," says Djosa. "Whoever it is comes up when I'm asleep. It only has to
last forty-eight more days. That's not long, is it, for a wire?"
@set knows_wire = yes
@note One hawser is failing. Someone has been tagging it in secret since day 297: "58% ± 3". Djosa says that it must last forty-eight more days.
-> Ballast


# Ballast
A little jet coughs on the far half of the ship. Djosa checks it against a watch, and writes the time on his knee.

"She slows down if you let her," he says, "and it's got to be six tenths at the bottom, it can't be five. Not
that anyone's doing it." He yawns until his visor fogs. "Would you look at the watch for ten minutes? You only
have to press that."
@note The spin is topped up with a jet. "It's got to be six tenths at the bottom."

* Take the watch, and let him sleep
  You give him twenty. He sleeps curled up in the middle of the cage, with one hand going pat, pat, pat on
  the grease pot.
  @set trust += 1
  @remember watch: You stood Djosa's watch, and let him sleep
* Trim the jet, so that it need only be pressed half as often
  @only skilled piloting or craft or shooting
  @set trimmed_jet = yes
  @set trust += 1
  It has been firing a hair off true. You show him where to put a washer. He works out what that comes
  to in sleep, between now and Callisto, and asks if he may have the washer afterward, to keep.
* Go out to where it tinks, with a coil of seizing wire, and bind it as it turns
  @check action or wits or ego vs hard, -1: it may part while you are on it
  @success
    @set seized_wire = yes
    @set knows_wire = yes
    @set trust += 1
    @remember seized: You put a seizing on the bad hawser
    Sixty turns, hove tight, with the strands going off under your knuckles. It will not save the
    hawser. But when it goes it will go slowly, and leave the others time to take the strain.
  @failure
    At the ninth turn a strand lets go and opens your sleeve from wrist to elbow. Djosa gets the tape on
    in four seconds. He does not ask you to look at the watch again.
    @hurt 4
* Explain that an assessor cannot work the ship
  "No," he says. "No, course." He pinches himself through the suit, which takes both hands.

-> Rounds


# The After Hold
@emblem cargo-crate
@image the-tallyman
@music dread

It is up one hawser and down another to the after half, where nobody lives, and everything is upside down the
other way. Frost has grown on the containers. Every one has been shifted to the new floor and lashed, with
padding at the corners. If this crew are thieves or wreckers, they are the kind that use coasters.
@note The cargo has all been moved and padded against the spin. None of it is damaged.

A red lamp opens in the dark, and comes toward you on six legs.

The lamp goes over you. "ONE ITEM. *{looks}*. NOT ON THE MANIFEST."

"I AM THE SHIPPERS' TALLY," it says. "THERE IS A DISCREPANCY. ARE YOU THE DISCREPANCY?"

"It belongs to the cargo's owners," the Notary murmurs. "It has been alone with a wrong total for some months.
That is a rivet gun."
@person The tallyman: It counts the cargo, and its total is wrong

* Tell it that you are the auditor, and have come about the total
  @check deception or leadership vs 5
  @success
    "AT LAST," says the tallyman. Its legs fold under it, and paper begins to pour from its side.
    -> The Discrepancy
  @failure
    "THE AUDITOR IS TALLER," it says.
    -> Stocktaking
* Ask to hear its sums, and find where they have stuck
  @check commerce or craft vs 5
  @success
    It has been trying to subtract goods that were taken and paid for, and it has no column for paid. You
    show it how to rule one. It gives a long hydraulic sigh, and lets you have the list.
    -> The Discrepancy
  @failure
    You suggest that it has forgotten to carry one. Nobody has ever said such a thing to it.
    -> Stocktaking
* Step inside the rivet gun, and turn the whole machine on its back
  @only skilled strength or melee or athletics
  @check strength or melee or athletics vs 5
  @success
    @set turned_turtle = yes
    Its legs go on walking. "THE STOCK IS ON THE CEILING," it says. "THAT WOULD ACCOUNT FOR IT." It
    sounds so relieved that you leave it so, and help yourself to its list.
    -> The Discrepancy
  @failure
    It has been bolted together by people who had thought of that.
    -> Stocktaking
* Throw a shackle at the far wall, and slip by when it turns
  @check shooting or stealth vs 5
  @success
    The throw bends in the spin, and you have allowed for it. The tallyman gallops off to count the noise.
    Its list is hanging on the door of the one container that has been opened.
    -> The Discrepancy
  @failure
    The throw bends in the spin, and comes down on the tallyman.
    -> Stocktaking


# Stocktaking
"THE DISCREPANCY WILL STAND STILL AND BE FASTENED TO THE STOCK."

Its list of what is missing hangs out of its side. A smaller machine has come round it, with labels. There are
containers to get behind, and the way that you came in is still open.

* Fight your way to its list
  @music fight
  @fight The tallyman, The under-tallyman on after-hold.tmx
  @win by felling The tallyman
  @when The under-tallyman is out
    It lets go of its labels. The tallyman stops to count them, and has to start again.
    @inflict The tallyman: stunned
  @won
    "WRITTEN OFF," says the tallyman, with something like peace, and lies down. You take away its rivet gun,
    and tear off the paper that hangs from its side.
    @give Rivet gun
    @remember tally: You wrote off the tallyman
    -> The Discrepancy
  @lost
    -> Fastened
  @fled
    You go up the hawser with rivets ticking off the basket. From above, you see the red lamp go back to one
    container, whose door is ajar, and stand there. The stencil on it says WOOL, FLANNEL, FANCY GOODS.
    @note One container has been opened: wool, flannel and fancy goods.
    -> Rounds
* Stand still, and be fastened
  It is not gentle, and it is not very accurate.
  @hurt 2
  -> Fastened


# Fastened
@music mystery
You are riveted by the slack of your suit to the door of a container, and labelled. The label says that you are
nine metres of flannel, six balls of wool and a musical box.

"THE TOTAL IS CORRECT," says the tallyman, and goes to sleep.

It is most of an hour before Djosa comes with the pincers. He reads the label, turns scarlet, and asks if he can
keep it for the album.
@note Missing from the cargo: flannel, wool and a musical box.
-> Rounds


# The Discrepancy
@music mystery
Out of nine hundred tonnes, including a case of platinum crucibles that would go in a pocket, this is what is missing.

*Day 120: ginger, one jar. Day 150: pickled limes, one jar. Day 151: pickled limes, eleven jars. Day 230: wool,
six balls; flannel, nine metres. Day 290: musical box, one.*

In the gap where each thing was, there is an envelope with the price in it. The last few are mostly coppers. The
shippers have had a note, too, promising that the cargo will reach Callisto on the day, "as we cannot afford
to lose the freight, and a claim would all go to the bank."
@set knows_bank = yes
@note Taken from the cargo, and paid for: ginger, twelve jars of pickled limes, wool, flannel and a musical box. The platinum is untouched, and a claim would all go to the bank.
-> Rounds
