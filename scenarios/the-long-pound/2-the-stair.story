// Chapter two: an afternoon in Staithe. Three calls out of five show what the dead are paying for,
// and each leaves something that one of the last chapters will ask about.

@var calls = 0
@var shillings = 0
@var saw_ward = no
@var saw_wall = no
@var girl_shone = no
@var knows_ice = no
@var knows_crowther = no
@var tordoff = no
@var arch_clear = no
@var heard_of_wilfred = no
@var sat_with_him = no
@var tried_uttley = no
@var saved_gloves = no
@var knows_roofs = no
// How the hero did on the Exchange: "won" or "lost".
@var flutter = ""

@item Dole loaf: consumable, heals 4
  Stamped on the bottom: PROVIDED BY THE DEAD.
@item Infirmary lint: consumable, heals 5
  Boiled, rolled, and smelling of tar.
@item Lock key: keepsake, light weapon
  An iron windlass from the Perseverance. It fits every paddle on the Ouzel.


# The Stair
@emblem stairs
@image the-stair
@music the-long-pound
@music town
@reach Staithe
@set hours = 21 - calls
@first
  @show shillings: Shillings
  @show 3 - calls of 3: Calls
  Keziah has four locks to work and a cargo of ice to see about. She tells the horse that anybody
  wanting supper will find her at the ice wharf after dark.

  You had expected to hate the place. But the gutters are swept, and the beggars are stout. A cart
  goes by handing out loaves, and before you can explain that you are a stranger, you have one. The man only
  wants your circumstances, for the book. "*{born}*," he says. "Oh, that's ample."
  @leave Keziah
  @give Dole loaf

  There is daylight for three calls. {if pledge != "nothing": The pawnshop need not be one of them, for
  Miss Uttley never shuts.}
@else
  @if calls >= 3
    @first
      The lamplighter is working down the Stair, a lock at a time. There is a stovepipe smoking at the
      ice wharf.
  @elif visits <= 3
    @random
      * Bell
        {cycle: A bell rings at the Exchange, and every passer-by stops to hear the price. | The
        Exchange bell goes again. Perpetuals are up an eighth, and a man kisses his wife.}
      * Undertaker
        {cycle: An undertaker passes, and people touch their hats to him as to a benefactor. | Two
        old men on a bench are working out what they will be worth.}
      * Thud
        {cycle: Something thuds, a long way down, and rings spread in all the puddles. | The puddles
        shiver again. A woman steadies her milk jug without looking at it.}

// The map's places read `calls`, `pledge` and what has been visited.
@explore staithe.tmx


# The infirmary
@emblem heart-plus
@image infirmary
@set calls += 1
@set saw_ward = yes
You have only come to look, but you are standing up and have two hands, and Matron Clegg puts a
bucket in each.

The fever ward has sixty beds and a window to every three. Over each bed is a card saying who pays
for it: *Twenty dead of Skelder. Twenty dead of Crook Moss.* The buckets are full of ice from the
Pound.

"Before this, we laid them on the floor of the Corn Hall," she says, walking. "I lost one in three.
Now it's one in twelve. You're the carrier, so you'll be wanting to tell me it's wicked. Do it while
you see to number nine."

Number nine is a cooper, about thirty, who thinks that the ceiling is coming down.
@person Matron Clegg, face clegg: She runs the fever ward, which the dead pay for. She lost one in three, and loses one in twelve

* Bring the fever down
  @check medicine or survival or magic vs 5
  @success
    Wrists, neck and armpits, and change it as it melts. On the fifth bucket he breaks into a sweat
    and asks who is seeing to the shop.
    -> Matron's thanks
  @failure
    -> The linen room
* Hold the ceiling up for him
  @check deception or empathy or endurance vs 5
  @success
    You stand on a locker with your palms flat to the plaster and tell him that you have got it. He
    watches narrowly for some time. Then he sleeps, for the first time in four days, and Matron will
    not let you get down for half an hour.
    -> Matron's thanks
  @failure
    -> The linen room


# Matron's thanks
@image infirmary
@set regard += 1
"He has three under five," says Matron. She puts a roll of lint in your pocket as if fining you. "I
shall tell the Comptroller you were of use. She comes in every morning for a gargle. I've told her to
rest that throat, and she says she hardly speaks all day, and it's true. So I don't know when she's
doing it."
@give Infirmary lint

@pause
-> The Stair


# The linen room
@image infirmary
@set heard_of_wilfred = yes
He decides that you are the ceiling. It takes two porters to get him off, and you are put in the
linen room with your head back.

From there you can read a small brass plate, screwed on where no visitor would see it. WILFRED
THACKRAY, AGED 19. THERE WAS NO BED.

"The flood," says Matron, coming in for sheets. "He got a family of six off a roof, and then he lay
three days on the Corn Hall floor in his wet things. He was the first into the Pound. She dropped him
in herself, with the whole town watching, so that nobody could say a word about theirs. Don't bleed
on those."
@hurt 2
@person Wilfred Thackray, face the-dead: The Comptroller's son, who died of the flood at nineteen. He was the first into the Pound

@pause
-> The Stair


# The river wall
@emblem stone-wall
@image river-wall
@set calls += 1
@set saw_wall = yes
It is twenty feet high and broad enough for a cart, and it runs round the low side of the town for a
mile. Then it stops. Through the gap you can see the river, and on this side, a school.

Hannah Brearley, the master mason, shows you a line of paint on the school's chimney. "That's where
it came to. Two hundred and six drowned. I've three hundred yards to go, which is two years, if
I'm paid on Fridays."
@person Hannah Brearley, face brearley: The master mason. She has three hundred yards of river wall to go, which is two years

@if girl
  Enoch has not spoken since she saw the wall. She walks along the foot with one hand on the stone.

  "Who did this bit?" she says.

  "My foreman."

  "Was he poorly?"

  Brearley looks at the place, and for a good while at the girl. "Show me," she says.

  * Hold your tongue, and pass her what she points at
    @set girl_shone = yes
    She takes out nine stones and puts back eight. The men stop work to see it. She has never used
    mortar, and regards it as a kind of lying, but by the end she is asking what goes in it.

    "I'd take her Monday," Brearley tells you. "Seven years, bed and boots. What's she called?"

    "It's being looked into," says Enoch.
  * Apologise for her, and say that she is only passing through
    "Pity," says Brearley. "He *was* poorly. I'd have had her for a prentice, and would yet." Enoch
    comes away when she is told, and walks backwards as far as the corner.

  As you leave, the mason asks whether you heard a thud just now. She has been hearing it for three
  years, and the Comptroller will not let her look at the Pound.

  @pause
  -> The Stair
@else
  A block is going up on the shear-legs, and the man on the tail rope has just sneezed.

  * Get on the rope
    @check strength or athletics or dodging vs 5
    @success
      You take a turn round a post and sit down. Half a ton of gritstone stops a yard above the
      foreman, who goes on filling his pipe.
      -> Brearley's level
    @failure
      -> Under the wall
  * Shout the one thing that they all need to do
    @check leadership or tactics or craft vs 5
    @success
      "*Left!*" Nine men go left, and the block comes down among their footprints.
      -> Brearley's level
    @failure
      -> Under the wall


# Brearley's level
@image river-wall
@set regard += 1
@set shillings += 1
Brearley enters you in the day book, which the Comptroller reads, and pays you a shilling.

"Here's a thing," she says. "I take my levels off the Doors, at the foot of the Pound. Eighteen-inch
oak. Only this last three years I've had to give it up, because either the whole town's moving
uphill or they're bent. I've asked to have a look. Comptroller says they're under repair." She
spits. "I'm who'd be repairing them."

@pause
-> The Stair


# Under the wall
@image river-wall
@set heard_of_wilfred = yes
The block misses everybody. The rope does not, and you are thrown into the footings.

While you lie there you see that the bottom course is lettered, a name to a stone, on the side that
will be buried. The nearest says WILFRED THACKRAY, and somebody keeps the moss off it.

"Comptroller's lad," says Brearley, hauling you out. "Died of the flood. She put his slate in the Pound
before anyone's. Some say that's hard, but I've known her cross the road from a boy whistling."
@hurt 3
@person Wilfred Thackray, face the-dead: The Comptroller's son, who died of the flood. He was the first into the Pound

@pause
-> The Stair


# The ice stairs
@emblem frozen-block
@image ice-stairs
@music wonder
@music wind
@set calls += 1
@set knows_ice = yes
The ice is as clear as gin. You walk out on it and look down through four feet of water at the
slates, lying edge to edge, writing side up.

At this end they are rather sparse. There are long scrapes in the mud between them, all running the
same way.

An old man is kneeling over a slate, with a cushion. "I only come to tell her it's paid," he says.
"I sold the clock." He does not call her; in town it is thought common. He breathes on the ice and
rubs it with his sleeve.

Further out a gang is sawing blocks for the fish boats, and the ganger is a hand short. He talks
while he waits for you to offer. The ice goes down to the coast every morning, he says, and is the
only cargo that is never unloaded for search. The searcher at Seventh just stands on the side and
reads out names.

* Take the bottom end of the saw
  @check strength or endurance or craft vs 5
  @success
    @set shillings += 1
    You are paid a shilling for two dozen blocks. One has a fly in it from the year the Pound froze.
    @benefit
      @set knows_cage = yes
      You stack them against the cage where your satchel is. Its hinges, you notice, are on the
      outside.
  @failure
    -> Under the ice
* Tell the ganger that he is selling too cheap
  @check commerce or streetwise or persuasion vs 5
  @success
    @set shillings += 1
    It is the only ice in the country that will last to the coast in August, and he has been pricing
    it by weight. He goes quite pale, and gives you a shilling not to tell the fish boats.
  @failure
    He steps back to get a better look at you, and you step back to let him.
    -> Under the ice
* Sit with the old man
  @set sat_with_him = yes
  @set regard += 1
  He moves over on the cushion. Her name was Ann, and she kept hens. When he has gone, he says, there
  will be nobody to pay for either of them, and he has asked at the office what happens then, and
  they were very short with him.

  You stay until he is ready to be helped up.
  @person The old man on the ice, face old-man: He sold the clock to pay for Ann, who kept hens

The light is going yellow on the ice.

@pause
-> The Stair


# Under the ice
@image ice-stairs
@set knows_cage = yes
The sawn place has skinned over, and looks like all the rest.

It is only chest deep. You stand on the dead with your mouth open, unable to breathe in or out, and
one of them slides from under your heel. It goes on sliding. It moves about as fast as the hand of a
clock, toward the far end, and it is not the only one.

They thaw you in the watchman's hut, next to the cage where your satchel is. He is a kind man, and
tells you all about his day, and how often he has reported that the hinges are on the outside.
@hurt 3

@pause
-> The Stair


# The Exchange steps
@emblem wax-seal
@image exchange-steps
@music merry
@set calls += 1
"You're the carrier! You poor soul. Have you eaten?"

Lister Crowther has a plum-coloured coat and has got your arm. He is the largest holder of perpetuals
in Staithe, and will take the chair tomorrow. He steers you through a crowd of cooks, curates and
widows, all waiting to buy, and tells each of them that he only wishes he could afford more.

"Now, that receipt. While you hold it you can appeal, and it's a bore for everybody. Sign it over to
me and there's forty pounds for you. No, don't answer! Sleep on it. I'm up very early."

A clerk murmurs in his ear. Crowther says "All of it, but slowly," writes in a green pocket-book, and
beams at you.
@person Lister Crowther, face crowther: He chairs the Proprietors, and will give forty pounds for your receipt

* Get a look at the pocket-book
  @check sleight or perception vs 6
  @success
    You stumble on the step and he catches you, tenderly. It is open in your hand for about as long as
    a sneeze. Every line for three months begins *Sold*.
    -> What Crowther knows
  @failure
    -> Crowther's shilling
* Talk the old lady in mended gloves out of the queue
  @only skilled persuasion or charm
  @once
  @set saved_gloves = yes
  She has twenty pounds in a knotted handkerchief, which is all that is not in already. You only ask
  what it had been going to be for. It was for a stone, for her sister; and having said so aloud, she
  takes it home.
  @again
* Sell a hundred pounds of perpetuals that you have not got, and buy them back at the bell
  @once
  @check action or wits or ego vs hard, -1: they only ever go up
  @success
    @set flutter = "won"
    @set shillings += 3
    @set edge += 1
    They drop an eighth, for the first time in nine years, and you clear three shillings. Somebody very
    large must be selling. A corn factor asks your name, and Crowther has left off beaming.
    -> What Crowther knows
  @failure
    @set flutter = "lost"
    @set edge -= 1
    They go up. You are hammered on the steps, which is done with a real hammer, on a bell, and your
    description is posted in the porch. Crowther settles for you out of his waistcoat pocket, where
    everybody can see.
    @pause
    -> The Stair
* Watch who is selling what the widows buy
  @check commerce or investigation vs 6
  @success
    There are five sellers, and they never look at one another. In half an hour you see all five go
    round the same pillar, and come out lighter, and then the clerk comes out too.
    -> What Crowther knows
  @failure
    -> Crowther's shilling
* Have a word with the clerk, round the corner
  @check streetwise or intimidation vs 6
  @success
    You ask if he is being paid in money or in paper, and watch him think about it. "He's nearly out,"
    he says. "Eleven thousand, since August. He's bought a house on a *hill*."
    -> What Crowther knows
  @failure
    -> Crowther's shilling


# What Crowther knows
@image exchange-steps
@set knows_crowther = yes
So the best friend that the perpetuals have is getting out of them, and a cook has just paid him
twenty years' savings.

He waves to you from the top step. He has such a nice face.
@person Lister Crowther, face crowther: He chairs the Proprietors, and is secretly selling all his perpetuals

@pause
-> The Stair


# Crowther's shilling
@image exchange-steps
@set shillings += 1
@set regard -= 1
"Curious!" cries Crowther, at your elbow. "I love that. Friends, here's a carrier who's come ninety
miles to invest!" He holds your hand up, with a shilling pressed into it, and there is a cheer. On
the strength of it an old lady in mended gloves goes straight to the counter.

Across the square, someone in waders has stopped to watch. She walks on.

@pause
-> The Stair


# The Bottoms
@emblem damaged-house
@image bottoms
@set calls += 1
When they shut the Pound they left the old river bed dry below it, and since it was not land, nobody
could charge rent. Nine hundred people live there now. The main street has a bend in it where there
used to be trout.

At the top of the street, higher than the chimneys, stand the Doors. They are black and furred with
frost. Washing has been hung from the bolts.

"Comptroller's offered us cottages, three times," says an old woman with a fifteen-foot pole. "Begged
us. Won't say why. Well, you'd not move, would you, for somebody that keen?" This is Mrs Tordoff, the
knocker-up. She wakes the whole Bottoms for a penny a week each, and she is doing her collecting.
"I'd be done by now if I could cut through the dry arch to Dyers' Fold. But there's something moved
in. Some say it's foreigners and some say it's got a tail."
@person Mrs Tordoff, face tordoff: The knocker-up. She can wake all nine hundred in the Bottoms

* Carry her pole, and learn the round
  @set tordoff = yes
  Two taps for the Ogdens. Keep on at number six till he swears. The Serjeant's old father, in Dyers'
  Fold, is deaf and has a string tied to his toe. It takes an hour, the long way, and you are
  introduced at every door as her young person.

  "Any time you want getting up," says Mrs Tordoff.

  @pause
  -> The Stair
* Find her a way to Dyers' Fold over the wash-house roofs
  @only skilled stealth or streetwise or athletics
  @set knows_roofs = yes
  @set tordoff = yes
  It is up a water butt, along a wall and down through a loft where they keep a ferret. She cannot do it
  herself, at her age, but she has you go twice more to watch.

  "You come out right behind their back doors," she says. "They'd not like that. Any time you want
  getting up, young person."

  @pause
  -> The Stair
* Lie down at the mouth of the arch, and let your eyes get used to it
  @only skilled perception or survival or magic
  @once
  It takes ten minutes, with the pole held over you in case of need. Then you can see well enough, and
  rather wish that you had been left the choice of rumours.
  @scout random easy from fantasy on the-dry-arch.tmx, as set out
  @again
* Offer to go into the dry arch, where you will certainly have to fight
  -> The dry arch


# The dry arch
@emblem stone-bridge
@image dry-arch
@music cave
It was the town bridge once. The silt has come up so far that you go in stooping, past a boat that
was left here by the last of the water. It smells of old smoke and something's dinner.

Behind you, Mrs Tordoff raps three times on the keystone. "Time you were up!" she calls, and stands
well back.

@fight random easy from fantasy on the-dry-arch.tmx, as set out
@won
  @set arch_clear = yes
  @set tordoff = yes
  @set shillings += 1
  Daylight shows at the far end, and beyond it Dyers' Fold, and steps going up the bank. Mrs Tordoff
  takes a collection. It comes to a shilling, a mustard plaster, and the freedom of the Bottoms.
  @heal 4
@fled
  You come out a good deal faster than you went in. Asked whether it had a tail, you find that you
  would rather not discuss it.
@lost
  @set tordoff = yes
  You are drawn out by the collar, on the end of a fifteen-foot pole. Mrs Tordoff puts you in her own
  chair, with tea. "Nobody else has so much as tried," she says. "If you ever want owt, knock."
  @heal 8

Overhead the Doors give a thud, and a little frost sifts down on the washing.

@pause
-> The Stair


# Miss Uttley's
@emblem two-coins
@image miss-uttleys
@first
  Miss Uttley keeps the pledges in order of how likely people are to come back. Yours is on the third
  shelf{if pledge = "slate": , where a small patch of frost has spread to somebody's fiddle}.

  "A shilling," she says. "I don't do stories{if has Sleath's draft: , and I don't change drafts}."
@else
  Miss Uttley holds out her hand without looking up.
@person Miss Uttley, face uttley: The pawnbroker. She does not do stories

* Pay the shilling
  @costs 1 shilling
  -> Redeemed
* Go through her back shelves, and find her a shilling's worth that she has missed
  @only not tried_uttley
  @set tried_uttley = yes
  @check commerce or lore or perception vs 6
  @success
    The doorstop is a bishop's inkwell. She looks at it for some time, and then says, with
    difficulty, that you may call it quits.
    -> Redeemed
  @failure
    You find a shilling's worth of woodworm. She marks the shelf down, and thanks you coldly.
    @again
* Alter the ticket to say *Paid*
  @only not tried_uttley
  @set tried_uttley = yes
  @check sleight or deception vs 6, +2 if has Goose quill: the goose's quill
  @success
    "That boy's writing gets worse," says Miss Uttley, and fetches the steps.
    -> Redeemed
  @failure
    "He can't spell *paid*," says Miss Uttley, and moves your pledge up a shelf.
    @again
* Leave your weapon and armour in place of the slate
  @only pledge = "slate"
  @set pledge = "gear"
  She makes the exchange, and moves the ticket down to the bottom shelf. "You'll be back," she says.
  The cold settles against your ribs, in its old place.
  @disarm
  @goal Pledge: Redeem your weapon and armour from Miss Uttley's, for a shilling
  -> The Stair
* Leave it for now -> The Stair


# Redeemed
@image miss-uttleys
@take Pawn ticket
@if pledge = "gear"
  Everything has been dusted, and a thing that always rattled has been tightened up.
  @rearm
@else
  You pick the label off with your thumbnail. Outside, in a doorway, you find yourself explaining
  under your breath that it was only for the afternoon.
@set pledge = "nothing"
@done Pledge

@pause
-> The Stair


# The ice wharf
@emblem teapot
@image ice-wharf
@music calm
@music fire
@hide 3 - calls
@set hours = 16
Supper is bacon, in a cabin the size of a wardrobe. Keziah has the hatch open so that the horse can
follow the conversation.
@rest
@if girl and not saw_wall
  Enoch, who gave you the slip at three o'clock, comes in grey with stone dust. She has been
  correcting the river wall, and the master mason has offered her seven years, bed and boots.
@elif girl
  Enoch has built the crusts into a length of river wall, and is asleep behind it.

"I was four months behind with the tolls, Admiral, the year you had your leg. So they took our
Eli. My sister's lad. Thirty shillings to get him back, and every time I've got it, it's gone on
tolls." She turns the bacon. "And here's what I can't fathom. There used to be a wheel at every lock,
with children in. Now it's donkeys, and all twenty-five children are in the one shed, down by the
Doors. Day and night they've got it going. For a lock that never opens."

@if remembers winterings_sold_up
  She adds that four came in last week from up the dale, and does not look at you or the horse.
@else
  The horse has no suggestions.
@if not visited The Bottoms

  In case he has forgotten, Admiral is told that the Doors shut the foot of the Pound, and that nine hundred
  people have built in the dry river bed below them, and call it the Bottoms.

"Well, there's two places a body could find out what that wheel's for. There's the shed. And there's
the Counting House,
where it'll be written down, and so will Eli. But it'd want doing tonight, and there's not time for
both."

She takes an iron crank off a nail and puts it on the table, near your plate.

"Nobody's ever asked their business in Staithe if they're carrying a lock key. I'd not *give* it one.
I might leave one about."
@if not has Lock key
  @give Lock key
@if girl

  She also lets the horse know that the lass is stopping aboard. There are men on the quay at night
  who get half a crown for anything with legs that size.
@person Keziah: Keziah Lumb, master of the Perseverance. She fell behind with the tolls, and they took her nephew
@goal Eli: Get Keziah's nephew Eli off the wheel
@goal Wheel: Find out what the wheel is for

* Go to the wheel-house, and the children -> The wheel-house
* Go to the Counting House, and the books -> The Counting House
