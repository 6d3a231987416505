// Chapter two: two calls on the beach, and then the crab.

@var knows_housing = no
@var read_notes = no
@var measured = no
// How the party got past the crab: "talk", "won" or "lost". He remembers.
@var crab = "talk"
// How many more calls there is time for. It is only shown: the map counts visits.
@var calls = 2
// How the crab was shifted, if not in one of the usual ways: "wave" or "hatstand".
@var shifted = ""

@item Cup of lamp oil
  Item 12, coffee cup, with a saucer tied on top. It would not light the lamp, but it would start a fire.

@item Paraffin
  Twenty litres, the property of some foreigners.

@foe The Commendatore: beast
  hits: 24
  action: d12
  weapon: medium (the big claw)
  armour: medium (hoist bucket)
  icon: crab
  look: He has nowhere else to go, and it has soured him.
  face: commendatore
  says at start: Clack.
  says when ready: Clack. Clack. Clack.
  says at half: Blub-blub-blub-blub!
@foe Crab in a saucepan: minion
  icon: crab
  face: saucepan-crab
  says on a hit: Tink!
  says when out: Bonnng.
@foe Crab in a helmet: minion
  icon: crab
  face: helmet-crab
  says at start: Tick-tick. Tick-tick.
  says when out: Blup.


# Coffee on the sand
@emblem coffee-pot
@image the-parlour
It takes three hours to get everything ashore, and then, naturally, nothing can be done until there
has been coffee. Nunzia makes it on the spirit stove, with a little paper hat on the spout. It is
black, it is the size of a thimble, and for a moment you can hear colours.
@use Coffee

// This first cup shows how supplies work. Whatever the die or the switch says, the climb begins with coffee.
@if has Coffee
  She shakes the tin beside her ear. "Some," she reports. It is as exact as she ever gets.
@else
  "That's the tin," says Nunzia, and Ciro crosses himself. But there is item 4, the coffee for
  visitors; and after some argument it is agreed that on this island you are all visitors.
  @give Coffee

Over the cups she asks for your life story, and looks it up. "*{born}*," she says. "That's a lovely
number. But it has to have happened today."

"Be off the sand by four," says Ciro. "That's when the Commendatore gets up."

You ask who that is. He says that he has six daughters, and goes to sit in the boat.

@pause
-> The beach


# The beach
@emblem sea-cliff
@if visits = 1
  @image santa-pazienza
  @show calls of 2: Calls left before four
  There is time for two calls. Donna Assunta is laying out a parlour on the sand, with a carpet, and a
  gap for the door. At one end of the beach a cut cable dangles from the sky; at the other is a grotto
  with a doormat. Some shells are standing in a line. And the only way onto the cliff is blocked by an
  iron bucket, as big as a tram stop, lying on its side.
@elif visits = 2
  Item 33, clock, strikes half past three from inside item 34, other clock.
@else
  Both clocks strike four. It is time to shift that bucket.

// The map's places count this scene's visits: two calls, each made once, and then only the bucket.
@explore the-beach.tmx


# The parlour
@emblem wooden-chair
@image the-parlour
@set calls -= 1
She has put down the carpet, set out the chairs and hung a picture on the cliff. It is the flat in
Vico Lammatari to the centimetre. You find yourself going round by the door.

"We shall stop here a day or two," she says, "and get straight. A week, at the outside."

She has a tin on her knee, soldered shut, with a label in girlish writing: *Aniello's.* It is the
roast he liked, from a shop that has since been a hatter's and a bank.

"He may have grown a beard," she says. "I have brought a razor. Or he may be attached to it, so I
have also brought a comb."

* Say that he will be glad to see her, with or without the comb
  @set trust += 2
  @remember comb: You told her that he would be glad to see her
  "Did I ask? Did anybody hear me ask?" She moves a vase two centimetres, and moves it back. "You may
  sit in the priest's chair," she says.
  -> The beach
* Say that he may be lying up there with a broken leg
  @set trust += 1
  "I know what he may be. I have had since Tuesday, and I have thought of eleven things."

  She takes the picture down off the cliff. It is the first time that anyone has seen her pack
  something in under a month.
  @point
  -> The beach


# The hoist
@emblem lighthouse
@image the-hoist
@set calls -= 1
Every month the Ministry lands oil and macaroni here, and the keeper winds them up in a bucket. Or
did. The cable has been snipped like a cigar.

The sand beneath is littered with pages from a logbook, each wrapped round a stone.

*3 May. Wind SW. Bucket has walked off.*

*20 May. Wind SW. Oil finished. Burned table.*

*29 May. Calm. Burned bed. Ministry suggests by pigeon that I climb down and see to it. Burned
suggestion. Ate pigeon.*

The last says only, *Tuesday. Burned trousers. Ten minutes. Hope she was looking.*
@set read_notes = yes
@note The keeper ran out of oil, and burned his furniture to keep the light going. He will not climb down.
@done Dark: You found that the light went out for want of oil

* Take that one to Donna Assunta
  @set trust += 2
  She reads it at arm's length, then close to, then at arm's length.

  "The grey ones," she says. "I turned those cuffs." It goes down the front of her dress, with a
  clink. "I was looking."
  @remember trousers: You brought her the last page of his log
  -> The beach
* Pace out the drag marks where the bucket used to stand
  @set measured = yes
  They go off along the beach between two rows of holes, such as a man might make with a crowbar if
  he had six crowbars and walked sideways. The holes on the left are deeper. Whatever it is, the
  bucket pinches it on the right.
  -> The beach


# The queue
@emblem crab
@image the-queue
@set calls -= 1
They are hermit crabs, about two hundred of them, lined up in order of size. The smallest wears a
thimble. Then come whelks, a teacup, a saucepan, a carabiniere's helmet, and so on up the beach, and
every one of them is bulging out of what it has on.

"It's a housing list," says Nunzia at once. "My aunt's been on one since the cholera. Nobody can
move until the one in front moves, and he can't till the one in front of him." She follows the line
with her pencil. It ends at the bucket. "Some pig's sitting tight at the top."

Four hundred eyes, on stalks, have turned toward the luggage.
@set knows_housing = yes
@note The crabs are all waiting for the biggest to find a larger home.

* Give the teacup one the sugar bowl
  @set trust += 1
  He tries it, he walks up and down in it, he takes it! And the next has the teacup, and the next has
  the whelk, all down the line like a dropped tray, until one bare speck at the far end climbs into
  the thimble and sits there, a householder.

  Totonno has to be given a handkerchief.
  @remember bowl: You rehoused a row of crabs with one sugar bowl
  -> The beach
* Pass the anchovies along, and watch how they like to be approached
  @needs has Anchovies
  @call An anchovy
  @set measured = yes
  From the right, it turns out, and low down, with the eyes averted, like a man asking for credit.
  -> The beach


# The grotto
@emblem cave-entrance
@image the-grotto
@set calls -= 1
"Foreigners," Ciro shouts from the boat. "They take it by the week, for plotting. It's never the same
lot. We had some in April with a ray."

A notice on the rock says KEEP OUT in four languages. Beyond it you can see packing cases, a map of
the world with a dagger in it, and twenty litres of paraffin: not what a lighthouse drinks, but it
would do wonders for a bonfire. You can also hear somebody laughing, at length, and then trying it
again lower.

* Go in with the whole party, and fight them for the paraffin
  "Permesso," says Donna Assunta, and wipes her feet.
  @music fight
  @fight random even from pulp on the-grotto.tmx
  @won
    @music essential-baggage
    @call Roll call
    @give Paraffin
    @remember world: You saved the world, for twenty litres of paraffin
    Eleven months they have been planning, and they had allowed for the navy. They leave by the back,
    in a rubber boat. When everybody who was knocked down has been stood up again, Donna Assunta
    takes the dagger out of the map and smooths down Belgium.
    -> The beach
  @lost
    @music essential-baggage
    @call Roll call
    @heal 8
    You are tied to a chair and told the entire plan. It takes so long that you feel quite rested, and
    in the end they let you all go because Nunzia keeps asking them to spell things.
    -> The beach
  @fled
  @music essential-baggage
    @call Roll call
    "Wrong grotto!" you call over your shoulder.
    -> The beach
* Leave the world to its fate
  The laugh comes a third time, and breaks up in coughing. A glass of water is fetched. You feel that
  the world will probably be all right.
  -> The beach


# The bucket
@emblem crab
@image the-commendatore
@music dread
@hide calls
The mouth of the bucket is stopped with a red drum, stencilled MINISTRY OF MARINE, LAMP OIL. You
knock on it. Why do you knock? You will often wonder.

The drum opens, like a front door. Out comes a leg. Out comes another leg, and more legs, legs
without end, like a family getting down from a cab; then whiskers; then two eyes on stalks as long as
billiard cues; and last, scraping on both sides, a claw that you could put a child to bed in.

"Six hundred kilos," whispers Totonno, with love.

"Ninety!" screams Nunzia, writing. "Fear! That's one!"

The Commendatore tucks the oil drum under his small claw, where he means to keep it, and looks at the
cliff path, and at you, and sits down on it.
@person The Commendatore: A hermit crab of six hundred kilos. He has the lamp oil

* Lure him aside with the anchovies
  @needs has Anchovies
  @call An anchovy
  @check animals or survival vs hard, +2 if measured: you know his good side
  @success
    You walk backward, bowing, with an anchovy. He follows. Nobody has offered him anything in sixty
    years but a harpoon, and he takes it in the very tip of the great claw and eats it in four bites.
    @benefit
      @set measured = yes
      He turns a little to the right to do it, like a tenor. So that is his good side.
    -> The claw
  @failure
    He looks at the anchovy. He looks at the large, soft anchovy that is holding it.
    -> The Commendatore
* Show him round the luggage, as a house agent would
  @check commerce or persuasion or leadership vs hard, +2 if knows_housing: the housing list
  @success
    "South-facing," you say. "Note the cornice." One eye swivels, then the other. He rises and goes
    along the heavy goods, tapping each, in the manner of one who is only looking and could not
    possibly go above forty.
    @benefit
      @set trust += 1
      "Forty!" says Donna Assunta. "You did right not to answer him."
    -> The claw
  @failure
    You open with the hatbox. It is an insult, and he takes it as one.
    @complication
      @set trust -= 1
      So does Donna Assunta, who heard you call it compact.
    -> The Commendatore
* Ring his bucket with the trombone
  @needs has Trombone and has Sugared almonds
  @check shooting vs hard, +2 if measured: you know where it pinches
  @success
    They hear it in Sorrento, and go to Mass. The Commendatore travels eleven metres to the left
    without moving his legs, and stands there, humming.
    @call Bang
    -> The claw
  @failure
    You hit the owl.
    @complication
      The trombone, for its part, hits you.
      @hurt 2
    @call Bang
    -> The Commendatore
* Count the waves, and be rude to him just before a big one
  @only skilled piloting or perception or survival
  @check piloting or perception or survival vs hard
  @success
    @set shifted = "wave"
    You say something about his bucket. He rises, he advances, he lifts the great claw; and the wash of
    the Capri steamer, which you have been expecting for six minutes, takes him behind all ten knees.
    -> The claw
  @failure
    The Capri steamer is late. It is always late! You are left having said it.
    -> The Commendatore
* Take item 50, hatstand, and fence him off the path
  @only skilled melee or dodging
  @check melee or dodging vs hard
  @success
    @set shifted = "hatstand"
    Tierce, quarte, and a bowler hat over the left eye. He has never met anything with more points than
    himself. He gives ground sideways, as a gentleman should, and salutes.
    -> The claw
  @failure
    You are left holding a walking stick, and then a pencil.
    -> The Commendatore
* Walk in under the claw with a coffee cup, and help yourself from the tap of the drum
  @once
  @check sleight or wits or ego vs hard, -1: he is looking right at you
  @success
    @remember cupful: You drew a cup of oil from under the Commendatore's claw
    "Permesso," you say. It is so long since anybody has behaved as if he were a shop that he holds the
    drum level for you.
    @give Cup of lamp oil
    @again
  @failure
    He lets you get the cup under it. Then he shows you what else he can shut.
    @hurt 3
    -> The Commendatore
* Form up behind the furniture and fight him -> The Commendatore


# The Commendatore
@emblem crab
@image the-commendatore
@music fight
He comes through the parlour without using the door, and two smaller crabs come with him, hoping to
be remembered.

"Not on the carpet!" cries Donna Assunta.

@fight The Commendatore, Crab in a saucepan, Crab in a helmet on the-parlour.tmx
@when Totonno is out
  @set floored = yes
@when Nunzia is out
  @set floored = yes
@when Donna Assunta is out
  @set floored = yes
@when The Commendatore is at half
  He raps on his bucket, and another saucepan comes running.
  @enter Crab in a saucepan
@won
  @set crab = "won"
  @remember beach: You beat the Commendatore on the beach, and he remembered it
  @call Roll call
  He backs into the shallows with his drum clutched to his chest, blowing bubbles of a legal nature.
  @call Picking up
  Donna Assunta pursues him to the waterline with some remarks about his mother.
  -> The claw
@lost
  @set crab = "lost"
  @music essential-baggage
  @remember beach: The Commendatore looked to see if you were hollow
  @call Roll call
  He picks you up, turns you over, and looks to see if you are hollow. Then he tries the others. When
  nobody proves to have a spare room, he stacks you by the cliff path and goes to inspect the
  furniture.

  Ciro, from a great distance, mentions that the tide is right for Naples.

  * Get up, and get on with it -> The claw
  * Agree with Ciro -> Going home


// Every way past the crab comes here. From this blow to the first pitch nothing is rolled or healed,
// so that in SIMU the pool is still full when the climbing starts.
# The claw
@emblem crab-claw
@image the-tureen
@music essential-baggage
The path is clear! And all would be well, if the Commendatore, in turning round, did not brush
against the table, and if there were not on the table item 19, one soup tureen.

It topples. Totonno has never dropped anything. He goes full length across the sand, he gets his
right hand under it with a centimetre to spare, and the crab, who had also been thinking about that
tureen, shuts his claw.

There is a noise like somebody treading on a basket.

"Two kilos," says Totonno, in a tiny voice. It is not even chipped.

"Five," says Nunzia, "the hand. That's two. Oh, Totò, your poor hand. Could you hold it up? I want
to be sure it's not eighteen, blood."
@hurt Totonno 6
@call Roll call
@person Totonno: The porter. He has one good hand, and has still never dropped anything

@pause
-> The sorting
