Title: The Forcing House
Id: the-forcing-house
Author: Long Odds
About: You can still feel the two fingers that the surgeon took. They are somewhere warm and dark, and they are growing. This morning a string was tied round them. You have one night and eight inches of candle.
Content: Horror. Amputation, starvation, bodily harm, suffocation, the eating of human flesh, and a man who asks to die. The hero and others can be killed.
Emblem: candle-skull
Cover: cover
Style: deadly
Points: 2
On death: Pulled down
Barred abilities: Whistle, Familiar, Rally, Make an offer, Turn heads

// Chapter one: the fingers, the woman at the terminus, and the candle.

// Inches of candle, and how many times the crop has had hold of the hero. The third kills.
@var inches = 8
@var held = 0
// The hero has learned to close the lost fingers.
@var practised = no
// The hero told Griet "both or neither".
@var vow = no
// The hero told Wannes that they would find his pot.
@var owed = no
// The hero knows that the roof of Number Five opens, and that daylight frees the root.
@var roof = no
@var green = no
// The hero answered Griet's hand on the first night.
@var answered = no

@item Bread and lard: consumable, heals 4
  Griet cut it thick. It will quiet the hunger for a quarter of an hour.


# The string
@emblem grab
@image the-hand
@music two-presses
You can still feel the two fingers.

The surgeon said you would. He took them off your left hand in November, the small one and its
neighbour, after a tram door closed on them. They might itch, he said. They might seem to be clenched.

For three weeks they were cold. They lay on something gritty, out of doors. You knew when it rained.
Then they were picked up, carried some way, and pushed into warm earth.

In December they began to get longer.

* Unwrap the hand and look
  It has healed well. Two pink seams, eight stitches each. You pass your right hand through the place
  where the fingers would be and meet nothing.

  The wrist is what has changed. You can close a finger and thumb round it with an inch to spare. You
  eat five meals a day. Whatever was yours to sell has gone on dripping. It goes down, it lies in you for a few
  minutes, then you feel it leave by the left arm.
* Shut your eyes and try to bend them
  @set practised = yes
  The first joint bends. The second. You go on to the third, which you never used to have, then the
  fourth. It takes most of a minute to reach the end. Far off, in the dark, something of yours curls
  over and closes.

  The effort leaves you grey. You eat five meals a day now. Whatever was yours to sell has gone on dripping.
  It goes down, it lies in you for a few minutes, then you feel it leave by the left arm.
* Feel along them for the damage
  @only skilled medicine
  @set practised = yes
  You go over them from the inside, joint by joint, making each one move. You are looking for the
  break that cost you them. You have looked before. There is a bruise under one nail. There was never
  anything else.

  The rest of you is easier to diagnose. Five meals a day, yet the ribs can be counted through
  cloth. You have seen it in people with a worm, or a growth. Something is being fed first.

There are side shoots. Every Thursday before dawn, a hand slides down one of them to the base, twists,
and pulls. You have learned to sleep with a strap between your teeth.

There is one other thing. Since the new year, something has been growing next to you. One night it
brushed your knuckle and flinched. The next night it came back. It pressed twice.

* Remember pressing back
  @set answered = yes
  You pressed once. It held on until morning. It has held on every night since, through six
  Thursdays, its own and yours.
* Remember lying rigid until it stopped
  You held out for four nights. On the fifth it was pulled. You felt the shudder come through the
  soil, then a small steady trembling. You pressed once. It has held on every night since.

Today is Wednesday. At ten this morning a thumb and finger measured your thickest stem. They tied a
piece of string round it, in a bow.

When you walk east, the ache in the stumps slackens. Such strength as you had is still there, for about a minute at a time. You put a blanket round you, over
everything. You take your {hero.weapon} and the last tram east, to the end of the line.
-> The terminus


# The terminus
@image terminus
@music wind
@goal Fingers: Find your fingers before they are pulled
The rails stop in a field. The driver puts out his lamps and walks away toward a village. Frost, flat
land, no moon.

One other passenger has got down. She is perhaps thirty. Her coat was made for a big woman; she has
tied it round with cord. Her left sleeve is pinned shut at the wrist. She stands with that arm a little
out from her side, turning slowly on the spot, until it points down a cart track.

It is the way your own is pointing.

And miles off, where your fingers are: *Warm. Wet. The neighbour, close by, shaking.*

* Press twice
  Three yards from you, the woman makes a noise as if she had trodden on glass. She looks at her sleeve.
  She looks at your bandage.

  *One press.*

  "Don't," she says. "Not when I can see you."
* Ask her who her surgeon was
  "Coppens. At St Roch's." She has not turned round. "It was a scald. I've had worse off a kettle. He
  said it would go bad."

  *Two presses, quick, the way it does when it hears the door.*

  You press once. Her whole back jerks. Then she turns and looks for a long time at your bandage.
  "It's you," she says.

Her name is Griet Callens. She irons shirts at a hotel, or did. "{hero}," she says, when you have told her. She tries it again under her breath, fitting it to what she knows. She does not offer the hand she has.
It would be too much, on top of the other.
@person Griet, face griet: Griet Callens, an ironer. Her left hand is planted next to your fingers

{if answered: "You answered the first night," she says. "I'd had the window open. I was going to go out of it." | "Four nights, you left me," she says. "I thought you were a root."}

"Have you got a string on?" she says. "So have I."

* Ask what the string means
  @once
  "There was a man in the next bed to me. Verbist. They'd had his foot. I used to take him bread, after,
  because he was eating the wallpaper. Three weeks ago he told me he'd got a string on. He was pleased.
  He thought it might be a dressing."

  She wipes her nose on the pinned sleeve.

  "I was there on the Thursday. It took about as long as drawing a cork. When they lifted him off the
  bed, one man did it, with one arm."
  @again
* Ask whether she has told anyone
  @once
  "A policeman. A priest. Then I went back to St Roch's, God help me. Dr Coppens was very nice. He said
  it's common, feeling the limb. He asked was I managing to eat. He gave me a ticket for the free dinners."

  She has it still. She shows you. It is good until the end of February.
  @again
* Notice what she has in her coat
  @once
  @only skilled perception or streetwise or empathy
  @give Bread and lard
  The coat drags on the right. A flat iron, seven pounds. On the left is a parcel that she keeps
  touching, the way you would yourself.

  "Half a loaf," she says. "I've had it since noon without starting it. I wanted to see if I could."
  She tears it against her chest and holds out the larger piece. "Put it where I can't smell it."
  @again
* Start down the track -> The ditch


# The ditch
@image the-sheds
It is two miles. You both have to rest twice. On either side lie fields of black lumps, dug up and left on the
surface in rows. They are roots, each the size of a head, furred with frost.

There are other marks on the track besides the cart ruts: one shoe, between two round holes. After a mile they begin to
wander. Then there is a crutch. Then there is a man in the ditch, in a schoolmaster's collar, with his stump held out in
front of him toward the east.

"Lenaerts," he says. "I set out on Monday." Rime has formed on his eyebrows. He has been eating the
bank; you can see the marks of his teeth in it.
@person Lenaerts, face lenaerts: A schoolmaster. He got within a mile of his leg

* Ask him what he knows
  @once
  @set forewarned = yes
  "I have kept observations. Mine is eleven feet long. At the top there is a swelling, which opened nine days ago." He
  works his jaw. "It has a mouth. When I speak, I can feel it move. It is moving now."

  You had put your own down to a twitch.

  "And sometimes, when I have been talking for a while, there is a warmth beside it. About the size of an ear."
  @again
* Put your blanket over him and go on without
  @set blanket = yes
  @hurt 2
  @remember blanket: You gave your blanket to a man in a ditch
  He is so thin that it goes round him twice. The cold takes hold of you at once, to the bone; there is nothing in its
  way. By the time you have climbed back to the track, you cannot feel your own breath on your lip.

  "You will want it back," he says. He is already looking east again.
* Go through his pockets. He will not last the night
  @set picked = yes
  @give Barley sugar
  He watches you do it. There is a stub of pencil, then a twist of barley sugar, one piece, sucked once and wrapped up again.

  "I was keeping that for the last half mile," he says.
* Promise to send help. Walk on
  "That is kind," he says. He knows where you are going. You hear him for some way, saying the rivers of Europe, so as to
  feel the other mouth say them.
-> The track

@var blanket = no
@var picked = no
@item Barley sugar: consumable, heals 5
  One piece. It was the schoolmaster's.


# The track
You smell the place before you see it: coke smoke, and something sour and fresh. Then a chimney. Then
five long roofs, so low that the eaves touch the ground. They have no windows. Every field for miles is
white. Those roofs are black. They steam.

Griet stops.

"If we get in there and there's only time for one," she says. "I'm not asking. I'd just like to know
now."

* "Both or neither."
  @set vow = yes
  @goal Griet: Both or neither
  You say it aloud, clearly, in the cold. She nods several times.

  *Under the soil, two presses. Then her whole hand, wrapping round, hard.*
* "I came for mine. I won't lie to you."
  @point
  "No," she says. "Well. I came for mine." It seems to steady her. It steadies you: there is one thing
  to do tonight. You have said what it is.

  *Under the soil, her hand loosens. It does not quite let go.*
* Turn round. Go home and wait for the string to be pulled
  "You saw nothing of Verbist," she says. "You wouldn't, if you had. It kills you. Do you understand? In
  the morning."
  * Go home all the same
    You get as far as the first field. She has not called after you. She would not know what to call.

    *Two presses.* A wait. *Two presses.* A wait. *Two presses, slower, the way one knocks at a house that is plainly empty.*
    * Press once and turn back
      She is where you left her. "I wasn't asking," she says. "It does it by itself."
    * Keep your fingers still and keep walking. You will die before dawn -> Thursday
  * Stay
    You stand until your legs have stopped. She waits. She does not ask her question again.

There is a man at the gate.
-> The gate


# The gate
@image wannes
He is old, in a sacking apron, with a boot on one foot and a bundle of rag on the other. His face and
hands have no colour at all. He looks at your bandage, then at her sleeve.

"They come, sometimes," he says. "They get to about here. I'm to fetch Madame Raes, then she gives them
soup." He does not move. "Wannes, I am. Can you read?"

You tell him you can.
@person Wannes, face wannes: A puller at the Raes farm. He has lost a toe, and cannot read

"Thirty-one years I've pulled for her. At Christmas she said I was getting slow. Then the doctor had a
look at my corn." He shifts the rag foot. "It's in a pot. I can feel the sides. There's ninety pots,
all with a label on. I've been lifting them one by one, nights, but I daren't be long."

* Promise to find his pot
  @set owed = yes
  @goal Wannes: Find the pot with Wannes's name on it
  "Wannes Claes," he says. "I'm told it starts with a thing like two furrows." He draws it on the
  gatepost with his nail, upside down.
* Tell him that you will see, once you have your own
  @set inches = 7
  "That's sense," he says. He had two candles half out of his apron. He looks at them and changes
  which one is in front.
* Make him understand what will happen if he fetches Madame
  @only skilled intimidation
  @set roof = yes
  @set inches = 7
  You say it quietly. He listens with his head down. It is how he is used to being spoken to. It
  brings things out of him that you had not asked for.

  "There's a way to spoil the lot. The roof of Number Five winds back, for mucking out. All the sheds
  are on the one shaft. It's not been opened in nineteen years." He swallows. "I never said that."

@show inches of max(inches, 8): Candle, in inches
He gives you an iron spike with a socket on top, a box of matches, and a tallow candle. It is scored
with a ring at every inch. {if inches = 8: There are eight. | The top one has been burnt already. There are seven.}

"That's a night's light for a man who knows the way. She counts them, so I can't get you another. Don't burn it for comfort."

Across the yard a clock strikes two.

"I go in at three, to damp down. Number One, the end door. I'll leave it off the latch while I count a
hundred. Till then keep to the cobbles. Don't stand on bare earth, not anywhere inside this wall."
-> Bare earth


# Bare earth
@emblem grab
@image the-sheds
He has not been gone a minute when a door closes. Someone is coming across the yard without a lamp, in clogs, at the
pace of a person who knows every stone.

The only shadow is under the wall. A mounting block stands in it, with room for one. You lift Griet onto that. You
step back beside it.

The ground there has no frost on it. It gives a little.

Something moves the edge of your boot aside. It finds the top, and the skin above the top. It is warm and slightly
damp. It has a nail.

* Stand still until the clogs have gone by
  A second comes up beside the first, then a thumb. They close round your ankle. Another hand climbs over that one and
  closes above it, then another above that. They are as high as your hip when the clogs stop, a yard away.
* Pull your foot out
  @hurt 1
  It comes an inch. Then the ground takes it back, to the shin, with a wrench that you feel in your teeth. Hands climb
  over one another up your leg. They are as high as your hip when the clogs stop, a yard away.

@image held
@set held = 1
@show held of 3: Times held
You can smell wet linen. Whoever it is stands there, hardly breathing, while a finger goes in under your ribs and
feels the shape of your liver.

"Gently," says a woman's voice. She is not speaking to you.

The clogs go on, toward the fourth shed. A hatch slaps on a leather hinge. Some time after that, a finger at a time,
you are let go.
-> The yard
