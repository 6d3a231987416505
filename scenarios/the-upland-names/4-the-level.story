// Chapter four, the other way up: what becomes of the dead who are called for nothing.

@var saw_stopped = no
@var knows_number = no
@var lizzie_told = no
@var heard_stopped = no
// How things were left with Tiplady: "lent" him the satchel, "freed" the three, or "fell out".
@var ice_works = ""
@var lizzie_rise = no
@var rigged_rope = no
@var reminded = no

@item Ladder key
  Tiplady's. It sticks to a wet finger.
@item Three worn slates
  Grace Nattrass, John Emerson, and one who was only ever put down as Peart's Mother.

@foe The sawyer: soldier
  hits: 8
  ego: d6
  weapon: medium (ice saw)
  armour: none
  icon: miner
  face: sawyer
  says at start: Mind the holes. I've only just cut them.
  says on a hit: That's against the grain, is that.
  says at half: I'm not paid for this. I'm paid by the block.
  says when out: Tell him I slipped.
@foe The sawdust boy: skirmisher
  hits: 3
  action: d6
  wits: d6
  specialism: none
  weapon: light ranged (lumps of ice)
  icon: sling
  face: sawdust-boy
  says at start: Is it all right if they've got corners, Mr Tiplady?
  says on a hit: That was me! Did you see?
  says when out: I'm telling my aunt.


# Surrender Level
@emblem mine-wagon
@image ice-pond
@music mystery
@music cave
@reach Surrender Level
Three hundred yards in, the level opens into a chamber as big as a church. There is a pond in it,
and a man is sawing up the pond.

"Tiplady's Patent Ice," says a gentleman in a fur hat, tied on with another. "Pure, prompt, and
independent of the season. You'll be wanting the ladders. I have the key in the counting-house, and
I am sure we can think of something." He has not taken his eyes off the satchel.

He does spare you one glance. "*{looks}*," he says, as if for a ticket. "You would keep beautifully."

On the far shore a stout woman in a kitchen chair lays down her knitting. "Lizzie Hird," he murmurs.
"Our entire plant."

"*Al*-bert!" she calls. "Albert Fothergill! It's on the *ta*-ble!"

White footprints come out of the dark and start across the open water, hurrying, and it creaks and
sets behind them. There is no table.
@person Tiplady, face tiplady: He has the dead called across a pond, and sells the ice. He keeps the key to the ladders
@goal Level: Find a way up out of the level

@pause
-> The ice works


# The ice works
@emblem ice-cube
@image ice-pond
@music mystery
@if visits = 1
  The ladders are behind an iron gate. Beyond the pond an old drift has been hung with sacking, and
  the men go the long way round it. In the far corner, water comes down a shaft that has daylight at
  the top, about the size of a sixpence.
@elif has Ladder key
  The key is burning a cold hole in your palm.
@elif ice_works = "fell out"
  The counting-house blind is down. That leaves the shaft.
@else
  {cycle: "*Ma*-ry! Mary Teasdale! It's going *cold*!" | The saw stops, and starts again. | Somewhere overhead, a drip has frozen in the act.}

@explore surrender-level.tmx


# The caller
@emblem wooden-chair
@image ice-pond
@set knows_number = yes
"Excuse me whispering," she says. "I save it. I reared eleven, and Mr Tiplady heard me from the
road."

She has six slates on a string, like keys, and moves one along.

"It's not the walking that spoils them. They'll walk for ever, for their own. It's getting here and
it not being for them. They can stand that about four thousand times. Then they start getting little
things wrong, and then one day they set off and don't arrive." She nods toward the sacking. "I do
put a bit of feeling in. I can't tell if that's better or worse."
@note The dead can be called for nothing about four thousand times. First they get little things wrong.
@person Lizzie Hird, face lizzie: Tiplady's caller. She reared eleven, and puts a bit of feeling in

* Look at her throat, which sounds like a hinge
  @check medicine or lore vs medium
  @success
    You prescribe goose grease, a stocking, and a week of being disobeyed. She has not been asked
    how she is since the autumn before last.

    "He's frightened of them, you know," she whispers. "Them in the drift. He does his books with
    his back to the wall."
    @set lizzie_told = yes
    -> The ice works
  @failure
    You have her say "Ah," and she says it in her working voice. All six arrive at once, through
    you.
    @hurt 2
    -> The ice works
* Tell her what she could ask, being the entire plant
  @only skilled commerce or streetwise or leadership
  @set lizzie_rise = yes
  @set lizzie_told = yes
  She has never looked at it from that end. You settle on Sundays off, for her and for the six.

  "He'll give it," she whispers. "He's frightened of them in the drift, you know. He does his books with
  his back to the wall."
  -> The ice works
* Ask why she does it
  "Nine of the eleven are living," says Lizzie, "and they all eat." She finds her place in the
  knitting. "I did lay a table, the first year. He said it was taking up room."
  -> The ice works


# The old drift
@emblem footprint
@image old-drift
@music dread
@set saw_stopped = yes
Behind the sacking the cold stops your nose. Hams hang along one wall, and there is a shelf of the
Tipladys' butter.

Three lines of footprints come down the drift toward the pond, and end. The frost has gone on
gathering where they end, year on year, and has built up from the floor. It has got about as far as
the waist. One has a hand out to the wall, and that has been filled in too.

A slate hangs on a nail over each, padlocked, with a ticket: *Not to be called. Good for storage.*

* Put your ear close to the nearest
  @check magic or empathy or will vs 5
  @success
    She has come into a room and cannot think what for. It will come to her in a moment. It has been
    going to come to her in a moment for three years, and she is so ashamed.
    @set heard_stopped = yes
    -> The ice works
  @failure
    You cannot think what you came in for. It is quite peaceful. When the sawdust boy comes for a
    ham and finds you, there is rime on your boots as high as the laces.
    @hurt 2
    -> The ice works
* Stand in front of the nearest, and try to think what she came in for
  @check action or wits or will vs hard, -1: it has been three years
  @success
    @set reminded = yes
    @set heard_stopped = yes
    @remember reminded_grace: You told one of the stopped what she had come in for
    You let your own mind go, until you are standing in a kitchen with one hand out. "The scissors," you
    say.

    The frost cracks from the waist to the floor. One print appears, an inch beyond the last, and then
    no more. But an inch! You would defy anyone who heard of it to say that they do not mind.
  @failure
    It is catching. It is some time before you can think what legs are for, and you find out by falling
    over them.
    @hurt 3
  -> The ice works
* Take off your hat, and go out backward -> The ice works


# The counting-house
@emblem two-coins
@image tiplady
@if visits = 1
  "You disapprove," says Tiplady, who has a stove. "Everybody does, and then they want some. I buy
  from families who can't find the shilling, over in the next dale, and I pay it for them. That's nine
  homes not sold up. And half of what I cut goes to the fever ward at Staithe. Have you ever seen
  a child with a fever given a piece of ice?"

  He lets you picture it.

  "Now, I've a wagon to fill for Thursday, and you have all those lying idle. One call each. They'd
  hardly notice. For that, the key, a hot dinner, and a seat on my wagon whenever you want one. Mr
  Sleath never unloads it."
@else
  "Ah," says Tiplady, and moves the key an inch nearer.

* Lend him the satchel for an hour -> One call each
* Show him that the three in the drift cost more than they save
  @only saw_stopped
  @check commerce or investigation vs 6, +1 if knows_number: Lizzie's figures
  @success
    Three shillings a year, for ever, to keep two shillings' worth of ham in a mine that is freezing
    already. He works it through twice. You have never seen a man so shocked by his own conduct.
    -> Written off
  @failure
    He has allowed for that, under Depreciation. He shows you the page, and then he shows you the
    door, and whistles.
    -> Shown out
* Ask who he thinks will buy *his* slate
  @only saw_stopped
  @check intimidation or empathy or persuasion vs 6, +2 if lizzie_told: what Lizzie told you, +1 if heard_stopped: you listened
  @success
    "My nephew has the business after me," says Tiplady. "He is very keen." He looks at the stove
    for a while. "He has asked me twice how I like to be called."
    -> Written off
  @failure
    "I have made arrangements," says Tiplady, much too loudly, and whistles.
    -> Shown out
* Lift his key ring while he warms his hands
  @only saw_stopped
  @check sleight or stealth vs 6
  @success
    He has no feeling below the second waistcoat. You leave him explaining the fever ward, and have
    all three padlocks off before he has finished.
    -> Three off the nail
  @failure
    The ring is on a chain, and the chain is on Tiplady. He comes with it as far as the door,
    whistling for help.
    -> Shown out
* Say that you will think about it -> The ice works


# One call each
@emblem footprint
@image ice-pond
@music sorrow
@set ice_works = "lent"
@set well_wishers -= 1
You keep back the warm one. Lizzie Hird reads the rest off, in a voice with gravy in it, and they
come. They have not far to walk, from here. Martha Coates comes side by side with her sister. Old
Pratt comes, whom nobody has asked to a meal in years, and he comes at a run.
@give Ladder key

@remember lent_the_satchel: You lent the dale's dead to Tiplady, to make ice
They stand about on the pond. Then, in ones and twos, they go back.

You think it is over, and Tiplady has begun to sound the ice with his heel, when the one from the
thumb-sized slate arrives. It has come on its hands and knees.

* Eat your dinner
  It is mutton, and very good. The sawdust boy has an aunt in Hagg, and watches you eat it.
  @rest
  -> The ice works
* Leave it
  "It's paid for," says Tiplady, puzzled. The sawdust boy, who has an aunt in Hagg, takes the plate
  away without looking at you.
  -> The ice works


# Shown out
@emblem ice-cube
@image ice-pond
@set ice_works = "fell out"
The sawyer comes over the pond in nailed boots, with five feet of saw on his shoulder. The sawdust
boy has got behind the stack, and is picking out lumps.

"I've nothing against you," the sawyer says. "But it's the only indoor work in the dale."

Tiplady has put the keys in his hat, and the hat on the far side of both of them.

* Go and get the keys
  @fight The sawyer, The sawdust boy on the-ice-pond.tmx
  @when round 2
    "*Al*-bert!" calls Lizzie Hird, who is paid by the call. White footprints hurry between you, and
    everybody waits for them to go by.
  @won
    The sawyer sits down on the ice and slides gently away. Tiplady holds out the hat.
    -> Three off the nail
  @fled
    You go over the pond on your back, a good deal faster than they can follow.
    -> The ice works
  @lost
    They pack you in sawdust, from habit, and leave you by the wall. When you can stand, Lizzie Hird
    has left a can of tea in reach, and is looking the other way.
    @heal 6
    -> The ice works
* Put up your hands, and leave the three where they are -> The ice works


# Written off
@image tiplady
He unlocks them himself, and has you sign for them, and throws in the ladder key to be rid of you.

-> Three off the nail


# Three off the nail
@emblem stone-tablet
@image old-drift
@music sorrow
@set ice_works = "freed"
@give Three worn slates
@give Ladder key
@remember took_the_three: You took three worn slates off Tiplady's nails
@call Count the slates
The slates have been handled until the names are nearly gone. Nothing changes in the drift when you
take them down. Nothing will, until the sea.

Lizzie Hird has left her chair. She goes along the three of them, and tells each one that it needn't
bother now, it's been put in the oven for later. Then she does up your top button.

"My Jonty takes the wagon down on Thursdays," she whispers. "He waters the horse at the last bend.
If you should ever have anything that you'd not want looked at, say I said."
@person Lizzie Hird, face lizzie: Tiplady's caller. Her Jonty drives the ice wagon on Thursdays, and will hide things for you

@pause
-> The ice works


# The ladders
@emblem ladder
There are eleven ladders. You leave the key in the gate, and climb, and at each stage the air is a
little warmer and the voice a little smaller. At the ninth you can still tell that it is Albert's
turn.
@take Ladder key

@pause
-> The quarry


# The wet shaft
@emblem waterfall
@image wet-shaft
The old miners went up this on stemples, which are sticks jammed across from wall to wall. That was
sixty years ago, and a beck has been falling on them since. It is ninety feet. If you start, you
will not be able to climb down again.

* Climb through the water, and keep climbing
  @check endurance or athletics vs 6, +2 if has Clog irons
  @success
    You breathe when the beck lets you. The sixpence becomes a plate, and then a cartwheel with a
    fern in it.
    -> The quarry
  @failure
    -> The thirtieth stemple
* Sound each stemple before you trust it
  @check survival or craft or perception vs 6, +2 if has Clog irons
  @success
    The oak ones ring and the larch ones don't. It is slow, and there is one long stretch of larch
    that you will not be telling anybody about.
    -> The quarry
  @failure
    -> The thirtieth stemple
* Do not look down, and do not stop to think
  @check will vs 6, +2 if has Clog irons
  @success
    You recite the list, Hagg and then Crake, one name to a rung, taking care not to say it in any
    particular tone. It lasts you twice through.
    -> The quarry
  @failure
    -> The thirtieth stemple
* Borrow the ice tongs and the hoist rope, and go up as a sailor would
  @only skilled piloting or athletics
  @set rigged_rope = yes
  You throw, haul, stand on a stemple that you have not had to trust, and throw again. It takes the skin
  off both hands, but you leave ninety feet of good rope hanging where anybody could use it.
  @hurt 2
  -> The quarry
* Go back to the pond -> The ice works


# The thirtieth stemple
@image wet-shaft
@set wondered = yes
It turns to cheese in your hand. You fall two yards, on to a ledge, and find that it is the mouth of
a crawl, and that somebody used to play here. There is a shelf of slate cups and saucers. TAMAR HER
HOUSE is scratched over it, and KEEP OUT, and the dust on the cups is very thick.

If a child could get in, there is a way out. It is just as wide as a child.
@hurt 4

@pause
-> The quarry


# The quarry
@heading Winterings
@emblem huts-village
@image winterings
@music merry
@music wind
@reach Winterings
@done Level
@set liking += 1
You come up among spoil heaps, inside the village wall. Far off, a big grey dog is sitting with his
back to you, guarding the gate.

So you see Winterings as no stranger has: fourteen houses and a barn, in the sun, with children all
over it. They are sliding down the spoil on trays. One is being sick off a roof. A boy of five walks
up, looks at your satchel, and says that he is the Widow Kearton and who are you?

Then a woman drops a bucket, and somebody runs for a handbell, and in a minute and a half there is
nothing left but a tray, going round.
@if has Sack of small clogs
  You put the clogs on it.
  @take Sack of small clogs

The slate has grown hot. It gets hotter toward the top pasture, where somebody has ignored the bell
and is mending a wall.

@pause
-> The gap
