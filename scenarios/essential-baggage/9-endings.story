// Chapter nine: the endings.

@hint Two Hundred and Twelve Pieces: Save some coffee for the last ledge, bring everybody to the top, and light the lamp.
@hint Forty Metres: If she will not come up, light the lamp, and see whether he will go down.
@hint Only What Is Essential: There is more than one way to show a light. Drop as little as you can.
@hint One Piece Short: Light the lamp, with the two of them still forty metres apart.
@hint Returned to Sender: Lose on the beach, and listen to Ciro.
@hint Four Hundred Passengers, with Luggage: Come to the top with very little, and let the oil go.


# Delivery
@emblem suitcase
@image delivery
@music essential-baggage
@hide pieces
Aniello has the pen in his hand when Donna Assunta takes it away. It says two hundred and twelve, and
she will not have him sign for what has not come.

So you sit on the lawn all night, watching your fee recede. And at dawn, over the edge of the
cliff, comes the soup tureen.

It is walking. Behind it comes a hatbox, and behind the hatbox a drawer. When you left the {left} on
the beach the Commendatore moved out of the bucket, and the next one moved into the bucket, and
every cramped crab on the island has gone up a size, into the finest stock of property ever landed on
that coast; and where he goes, they go. Everything you left, everything you dropped! They file past in
order while she ticks them off. The owl is last, on very small legs.

@pause

@call Ciro's piece
He has brought it back, and it comes up in the mended hoist.

"Two hundred and eleven," says Aniello. "One short."

She gives him the top of the list. He reads it, and reads it again. Then he looks round for something
to write on, there being no table that will keep still, and he signs, very carefully, on the back of
her hand.
@done Signature

@if tin_opened
  She tells him that you drank his coffee. He says that he gave it up in 1910, it kept him awake.
@else
  They open the soldered tin. It is unspeakable, and they have two cups each.

Totonno, lifting her over the threshold because the bridegroom is still on all fours, stops with a puzzled
face. "Forty-four kilos," he says.

"Sixty-three, the bride!" shrieks Nunzia. "That's three!" Ciro rows her to the lottery office with four
minutes to spare, and ninety, five and sixty-three come up on the Naples wheel. She gives notice. She
buys a steam yacht. She comes out in it every morning and does the beds, because she does not trust
them to.
@done Lottery
@person Nunzia: The maid, who has left. She comes in every morning

@if hermit_sang
  The hermit comes up to bless the house, and is still talking at Christmas.
@elif goat_tamed
  Ferdinando eats the list. It takes him until Sunday, and nobody stops him.

@call Talk of the island
You are paid {if quay_bet = "won": double | {if quay_bet = "lost": half | in full}}{if raised_fee: , with
eleven lire for the passengers}, less two lire for wear and tear to the owl.
@end victory: Two Hundred and Twelve Pieces


# Forty metres
@emblem heart-plus
@image together
@music calm
It is a ramp, with daisies. He goes down it backward, on all fours, in a flag, and it takes him an hour
and ten minutes. You go beside him and say nothing but "Left foot". At the halfway point he is sick.
Each time that the beam comes round, he has moved.
{if led_him: He took off the pillowcase at the top, saying that she would want it back clean.}
{if taught_him: "Hands," he says, at every step. "Two."}
@remember down: You got Aniello down the ramp

She has heard him coming, of course; they have heard him in Ischia. She is standing with her back to
him, holding the hatbox.

"Friday," he says, when his foot touches hers. "Came down."

"You are afraid of heights," says Donna Assunta slowly. "*That* is what it was? You great fool, we
lived on the fourth floor!"

"Never went on the balcony."

"I thought that you didn't like the geraniums!"

@pause

You hold out the receipt. He crosses out two hundred and eleven lines, and signs for the other. She
reads it over his shoulder.
Then she puts down the hatbox, and a seam goes, and forty-six kilos of family silver slide out of her
skirts and over the edge, and she does not even turn her head to count.
@done Signature: He signed for item one

He cannot go up again and he cannot go down any farther, so they live there. It is a good ledge. You
@person Donna Assunta: Item one. She lives on a ledge, with her husband
bring them the {up}; the Commendatore, in the {left}, calls on Sundays; and Totonno takes over the
lamp, {if hand_dressed: with your fish knives still on his hand, because he does not like to take off
a present | left-handed}.
{if hermit_sang: They have the hermit for a neighbour, and sometimes pretend to be out.}
{if goat_tamed: She puts out geraniums, well back from the edge, and Ferdinando eats them.}

@call Ciro's piece

@call Talk of the island
Nunzia plays ninety, five, and forty-three, the woman on the balcony. She gets two out of three, which
pays for a hat, and she gives notice in it every morning.
@failed Lottery: Nunzia got two numbers out of three
@end victory: Forty Metres


# Only what is essential
@emblem campfire
@image the-bonfire
@music triumph
@music fire
@hide pieces
Nineteen years of beeswax and mothballs! It goes up with a thud that flattens the daisies. There goes
the good tablecloth that was never used, and the better one that the good one was to save; there go
the sheets for if he was ill and the curtains for if he had windows.
@if up = "pianola"
  In the heart of it a hairpin melts, and the pianola, blazing from end to end, sails into the chorus
  at last{if hermit_sang: , and far down the cliff a tenor joins in}.
@elif up = "bath"
  The bath glows red, then white, and flings a beam across the water with the shadow of two taps in it.
@else
  The wardrobe goes last, like a cathedral, and the Professor warms his hands at it and remarks that
  it was always damp.

The captain of the Palermo mail, who {if flashed: has never known Santa Pazienza to flash and then
explode | had not been told of any new volcano}, puts his wheel over so hard that it comes off. She
misses the island by the thickness of her paint.
@done Mail
@remember fire: You burned {pieces} pieces and the {up}, and it was enough

@if on_ledge
  And something is coming up the ramp like a fire engine, shedding forks.
  @join Donna Assunta

  "WHO IS BURNING MY GOOD..." says Donna Assunta, and there is her husband.

  "Wife," he says. "Wife, bearing north. Could not come down, Assunta. Heights."

  "*Heights?* I thought it was my nose!"

@pause

@image together
@music calm
By midnight there is nothing left but hinges. She stands in front of him with her hands hanging. She
has not had them both empty since 1907, and does not know where they go.

@if on_ledge
  You lit the fire with her list, and saved only the end with the hatpin in it. Aniello unfolds that,
  and tilts it to the embers. It is a girl's writing. *1. Me.*
  @take The list
  @failed List: You lit the fire with her list
  @done One: You found that item one is Donna Assunta

"I had it all so nice," she says. "Now there is only item one. It's only me, Aniello."
@person Donna Assunta: Item one. She has nothing else left, apart from the colander

"Yes," he says. "That's what I ordered."
@done Signature: He signed for what he had ordered

He signs with a burnt stick. Then he goes indoors and comes back with a pan, for he did put the water
on, at the first shot, though he had nothing to put under it; and there is half a kilo of Ministry
macaroni, and a fine bed of embers. It is only when it is cooked that he looks about him, helplessly.

Donna Assunta reaches behind her back, and brings out the colander.

"*You see?*" she says.

@pause

There is a little for everybody, and the Commendatore has his at home, in the {left}.

@call Ciro's piece

@call Talk of the island
The shipping line sends you a medal and Nunzia a passage to Naples, where she puts a year's wages on
ninety, five and eighty-two, the laid table. You hear the scream from the island.
@done Lottery
@end victory: Only What Is Essential


# One piece short
@emblem lighthouse
@image the-lamp
@music sorrow
By the time that he can stand, the ledge is empty. She has gone down by herself, in the dark, and
dusted as she went.

He signs for the {up} and {pieces} pieces, and for the {left}, which is grazing. Against item one he
writes *To follow*. Your fee arrives by post, {if quay_bet = "won": doubled, and | {if quay_bet = "lost": halved, and}} less two lire thirty-six for that item, which she has
never supposed to be worth more than any of the others.
@failed Signature: He signed for everything but item one
@remember down: Aniello could not face the ramp

@call Ciro's piece

@call Talk of the island
Nunzia plays ninety, five and sixty-five, tears, and is out by one.
@failed Lottery: Nunzia was out by one

@pause

@image kitchen-window
@music none
@music calm
Some time in the winter you call at Vico Lammatari.
The flat is quite bare. She is at the sink with the one plate, and far out in the window is the light
that you lit; only there is something the matter with it. It goes long, short, short. The Ministry has
had complaints.

"He does that every night now," she says. "I had to buy a book. He is very slow, and he cannot spell."

You ask what he says.

"That he has got as far as the fig tree." She dries the plate, and washes it. By the door, you notice,
there is one small bag.
@person Donna Assunta: Item one. She is at home, and has packed one small bag
@end other: One Piece Short


# Aground
@emblem cargo-ship
@image aground
@music essential-baggage
@music sea
@hide pieces
{if has Paraffin: The paraffin takes off your eyebrows, and goes out. | You go through the matches.}
{if pieces < 32: The things that would have burned best are the ones that you dropped on the cliff.
| Every one of the {pieces} pieces has been nineteen years in camphor, and will not be hurried.} The heap
smoulders. It sends up a column of thick black smoke, which blots out the few stars by which the
captain might have noticed the island.

The Palermo mail comes up the beach at eleven knots, through the parlour, by the door, and stops with
her nose against the cliff. Nobody is so much as bruised. The band finishes the number.
@remember fire: You set a match to {pieces} pieces, and they smouldered

@if on_ledge
  Donna Assunta has seen whose smoke it is. She goes down and takes a cabin, and does not come out.
@else
  Donna Assunta looks at the wreck of her linen, and at her husband, who will certainly be dismissed.
  "You will have to come down now," she says, and he faints.

Nobody signs anything. The {up} is scorched, and the {left} has gone for a walk.

@pause

You go down to face the captain.
He is very calm. The tide is coming in, he says, and the ship may shift; the passengers will have to
wait at the top until a tug can be sent. He understands that you have experience.

They are already lining up on the sand, four hundred of them, emigrants mostly, going to America for
life. Behind them the derricks have begun to swing. There is a harp. There is a marble angel, and a
loom.

Ninety, five and seventeen, disaster, come up next day on the Naples wheel, and pay eleven thousand
lire to anybody who was able to get to a lottery office. Nunzia hears of it on the Tuesday, halfway up,
under a sewing machine.

"Sixty-two thousand kilos," says Totonno, and spits on his good hand.
@call Undelivered
@end defeat: Four Hundred Passengers, with Luggage


# Going home
@emblem suitcase
@image kitchen-window
@music sorrow
You expect her to fight, and it is dreadful how quickly she agrees.

"It was not the right day," she says. "I felt it at the time. And I have been thinking that we ought to
have brought a second colander."

It all goes back in the barge, and back up four flights in Vico Lammatari, and every piece fits its own
clean patch on the wall. You report the matter to the Ministry, and a gunboat takes out some oil and
loses an anchor to the crab. Nunzia has only the one number, and you cannot do anything with fear by
itself.

Nine days later the light comes on again. Donna Assunta watches it go round twice. Then she gets out
the list, and asks whether you would be free in the spring; not this spring.
@remember home: You agreed with Ciro about the tide
@call Undelivered
@end other: Returned to Sender


# Ciro's piece
@if up != "pianola" and left != "pianola"
  Ciro, whom you sent off with the pianola, has been rowing round the bay in a swell, getting as far as
  the chorus, and his hair has turned white.
@elif up != "bath" and left != "bath"
  Ciro, whom you sent off with the bath, meant to eat the eel, and had the pan hot. But it looked at
  him.
@else
  Ciro, whom you sent off with the wardrobe, has been informed that he is now a lodging house, and that
  dinner is included.
@return


// What is said afterward of the smaller things that the hero did on the way up.
# Talk of the island
@if took_a_corner
  Totonno tells everybody that he has a colleague.
@if shifted = "wave"
  The Commendatore has learned the times of the Capri steamer.
@elif shifted = "hatstand"
  The Commendatore has got hold of the hatstand, and practises.
@if repacked
  Donna Assunta has been caught putting a soup plate in a hat.
@elif two_fingers
  The canon's umbrella will always have your teeth in it.
@if warped_round
  A fisherman has put up a small painting in the Carmine, of a pianola appearing in the sky.
@if better_nettles
  The hermit is getting stout.
@if squared_gulls
  An old gull with a bad foot calls once a month, and is given something.
@if she_drove
  Donna Assunta has sent for a motor catalogue.
@if played_goat
  Ferdinando is still wearing the tablecloth.
@if crossed_unheard
  The Professor maintains that there is no right of way.
@if got_rent
  The four lire have been framed.
@if made_grater
  The nutmeg tastes of anchovy, and she will not hear of another grater.

@return


// Nobody has signed, so whatever is still open has failed.
# Undelivered
@failed Signature
@failed Lottery
@failed List
@failed Mail
@if not visited Item one
  @failed One
@if not read_notes and not visited The mail boat
  @failed Dark
@return
