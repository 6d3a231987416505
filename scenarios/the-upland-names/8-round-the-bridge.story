// Chapter eight: two ways past Sleath that only friends made on the way up can offer.
// Either one, failing, puts the satchel on his desk.

// Where the warm slate rides in the ice wagon: "load", "horse" or "box".
@var stowed = "load"
@var counted_him_out = no
@var felled_blenkiron = no

@foe Officer Blenkiron: soldier
  hits: 12
  icon: pikeman
  face: blenkiron
  says at start: Three, advance upon the offender.
  says on a hit: Five, strike. Six, recover.
  says at half: Seven. Cherry, what's seven?
  says when out: Eight, fall in the river.
  quirk: He does everything by numbers, aloud.
@foe Constable Cherry: skirmisher
  hits: 5
  wits: d6
  weapon: light ranged (stonebow)
  icon: bowman
  face: cherry
  says at start: Do I shoot on three, Mr Blenkiron, or after?
  says on a hit: I wasn't even aiming at that one.
  says when out: I'll stop down here, if it's all the same.


# The Hippings
@emblem stone-path
@image hippings
@music mystery
@music river
@reach The Hippings
He takes you through a hedge and down a wood. The Hippings are eleven stepping stones, half a mile
above the town, and the rain has put four of them under. Somebody's sheep are standing about on the
near bank, waiting for it to go down.

Sleath has thought of it too. There is a lantern on a pole, and under it a long man in a Revenue
cape, and a short one up an alder with a stonebow.

A bill has been nailed to the pole, where the lantern falls on it. It says CARRIER, and under that,
*{looks}*.

"That's Blenkiron," says the herd. "He has to write down everybody that crosses. He's very
thorough." He watches the water for a bit. "I've never been any use for it, you know. What I am. I
have sometimes thought there ought to be some use."
@join The herd

@if plan = "prentice"
  Enoch has been studying the stones. "Third one rocks," she says.
@person Officer Blenkiron, face blenkiron: Of the Revenue. He has to write down everybody who crosses

* Give him the satchel, and let Blenkiron try to write him down
  @check will vs 5 by The herd, +1 if herd_spoke: he spoke in the barn, -1 if plan = "nineteen": a heavy satchel, no points
  @success
    "Name?" says Blenkiron, and the herd tells him.

    You watch the pencil. It goes down to the paper, and stays there. Blenkiron asks again. He turns
    to the back of the book, where the instructions are, and it appears that nobody is crossing, and
    that nobody cannot be searched. You follow five minutes later with empty hands, and are gone over
    down to the seams.
    -> The far bank
  @failure
    He gets as far as the lantern. "You there!" says Blenkiron. "I mean *you*!" and points straight
    at him; and nobody has been so sure of it in thirteen years. He stops. He turns round with his
    whole face open, and holds out the satchel.
    -> Taken up
* Borrow his sling, and put out the lantern
  @check shooting vs 6, no points
  @success
    It is getting dusk under the trees, and then it is dark. The short man shoots at the noise and
    hits Blenkiron. While that is being gone into, you cross, holding the tail of the herd's coat.
    -> The far bank
  @failure
    You hit the pole, which rings. Blenkiron unhooks the lantern, walks up the line of the shot,
    counting, and holds it to your face.
    -> Halt
* Start the sheep across, and go over in the middle of them
  @check animals or survival or stealth vs hard, +2: the herd's help, no points
  @success
    The herd says something to the oldest ewe. You go over on all fours in a press of wet wool, with
    the satchel slung underneath{if plan = "prentice": , and Enoch bleating, which nobody asked her to do}.
    Blenkiron makes it sixty-two, and is pleased to have got them all.
    -> The far bank
  @failure
    At the water's edge the sheep think better of it, all together, and leave you there on your hands
    and knees.
    -> Halt
* Go in below the lantern, where the water shows you a gravel bar
  @only skilled piloting or athletics
  @check piloting or athletics vs hard, no points
  @success
    @remember found_a_ford: You found a ford below the Hippings that the Revenue does not know of
    It is waist deep and runs slantwise, and the herd, who has lived here all his life, says "Well, I
    never." Blenkiron goes on guarding the stones.
    -> The far bank
  @failure
    The bar gives out in the middle. You are brought up against the seventh stone, with a lantern in
    your face.
    -> Halt
* Walk down and have it out with them -> Halt


# Halt
@image hippings
"One, halt," says Blenkiron. "Two, put down the bag."

The herd has picked five pebbles out of the river, and is drying them on his trousers.
{if plan = "prentice": Enoch takes the satchel and gets behind a tree with it.}

* Fight for the crossing
  @fight Officer Blenkiron, Constable Cherry on the-hippings.tmx
  @win by felling Officer Blenkiron
  @won
    @set felled_blenkiron = yes
    "Nine," says Blenkiron, from the shallows, "retire in good order." His book has gone on ahead of
    him, toward the weir. You and the herd get each other upright, and go over.
    -> The far bank
  @lost
    You are fished out below the seventh stone, and emptied.
    -> Taken up
* Put down the bag, and bark "Nine!" at him like an inspector
  @check action or wits or ego vs hard, -1: he has only got to two
  @success
    @set counted_him_out = yes
    His heels come together. "Nine, retire in good order," he says, with horror in his eyes, and does
    it. You can hear him going away through the wood, trying to get back to three.
    -> The far bank
  @failure
    "Three," says Blenkiron, "disregard the prisoner," and he has his foot on the strap.
    -> Taken up
* Put down the bag -> Taken up


# Taken up
@image assessor
@reach Top Bridge
They march you down the bank to Top Bridge. They would take the herd as well, but there is a space
on the form for who he is, and in the end they leave him standing in the rain.

"By the *Hippings*," says Sleath. "In this! You must have something lovely." He upends the satchel.
@leave The herd

-> Cause


# The far bank
@image top-bridge
@music calm
@reach Cold Harrow
@set crossing = "stones"
@emblem river
You come into Cold Harrow by the tannery and the backs of the gardens. From the end of Sheep Street
you can see Sleath on his bridge, with the tongs laid ready, looking up the dale road.
@if with The herd
  At the Roll Office the herd stops, and scrapes his boots for a good deal longer than they need.
  "It'll be in there, won't it?" he says. "In the book."

@pause
-> The desk


# The ice wagon
@emblem horse-head
@image ice-wagon
@music merry
@person Jonty Hird, face jonty: Lizzie's son, who drives the ice wagon. Explain things twice
Jonty Hird is fifteen, and has been called so well all his life that he has never needed to listen
to anything else. You explain twice. He digs a hole among the blocks, and the cold slates go into it
as if they had come home.
@if plan = "prentice"
  Enoch gets up on the box, and is told that she is his sister. He has so many that it may be true.

@if plan = "tamar"
  Raistrick goes in with the rest. Three days ago he would have melted his way out through the floor.

  @pause
  -> Perishable goods
@else
  That leaves {if plan = "nineteen": the eighteen warm ones | the warm one}. You try a corner
  against the load, and water runs down your sleeve.

  * In the ice regardless, and hope that a drip will pass in the rain
    Jonty packs sawdust round the place. It darkens as you watch.
    -> Perishable goods
  * In a box of dry sawdust, with a gap all round, as one keeps a pudding
    @only skilled craft or medicine or survival
    @set stowed = "box"
    Jonty watches you build it, and asks if it would work the other way about, for ice.
    -> Perishable goods
  * Under the horse's collar, though she may not care for it
    @set stowed = "horse"
    Her ears go back. Something under there has hiccuped, and she means to remember it.
    -> Perishable goods


# Perishable goods
@emblem ice-cube
@image ice-wagon
@reach Top Bridge
Sleath knows your face, so that has to go somewhere too. There is a tarpaulin, a sack marked FEVER
WARD, STAITHE, and Jonty's spare hat.

"He doesn't unload us," says Jonty. "He just talks, and pokes about, and watches what runs out at
the back. It's generally ten minutes. It's been forty."

The carts ahead move up one.

* Lie in the ice, under the sawdust, for as long as it takes
  @check endurance or stealth or will vs hard, +2 if stowed != "load" or plan = "tamar": a dry load, +1 if ice_works = "freed": Jonty does his best, no points
  @success
    It is twenty-five. Sleath has a theory about catarrh. You hear it through a foot of sawdust, with
    your tongue between your teeth to keep them quiet, and toward the end you begin to see what the
    dead find so tiring. Then the wheels turn.
    -> Delivered
  @failure
    "Your ice is chattering," says Sleath.
    @hurt 2
    -> Unloaded
* Be a patient for the fever ward, packed in ice, with something catching
  @check medicine or deception vs hard, +2 if stowed = "load": you are melting it, +1 if ice_works = "freed": Jonty does his best, no points
  @success
    You lie with the sack over your face and one arm out, mottled with bilberry. Jonty has been told
    to say that it begins with a streaming cold. There is a silence, and then the sound of a chair
    being moved a long way back, and the bar goes up by itself.
    -> Delivered
  @failure
    Sleath has had everything, and likes to compare. He asks whether it goes to the left ear. He
    lifts the sack to hear your answer.
    -> Unloaded
* Take the hat and the reins, and have the mare refuse to stop
  @check animals or piloting vs hard, +2 if stowed = "horse": she wants to bolt, +1 if ice_works = "freed": Jonty does his best, no points
  @success
    You bawl "Whoa!" and with your hands you tell her the opposite. Two tons of ice go over Top
    Bridge at a canter, taking the bar along. Sleath is left holding out a receipt.
    -> Delivered
  @failure
    She has stopped at that desk every Thursday for nine years, and he gives her a lozenge.
    -> Unloaded


# Unloaded
@image assessor
He has the whole wagon out on the bridge, block by block, and the fish market comes to watch it run
away down the gutter. Jonty says that he has never seen you before, and then asks if that was right.

Sleath collects the slates himself, from wherever they have been put, humming.

-> Cause


# Delivered
@image ice-wagon
@reach Cold Harrow
@set crossing = "ice"
@emblem horse-head
Jonty pulls up behind the fish market, and you chip out the dead with a hoof pick and count them
twice.
@if stowed = "box"
  He asks if he may keep the box. He thinks that there might be a fortune in it.
@if ice_works = "lent"
  "That's your lot's ice, is that," he says, slapping the load. "Best we've had. Mr Tiplady says any
  time."
@else
  He keeps hold of the three worn ones for a moment. "Mam used to do them at home," he says. "For
  practice. I always thought Peart's Mother was somebody we knew."

@pause
-> The desk
