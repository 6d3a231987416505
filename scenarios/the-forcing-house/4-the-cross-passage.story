// Chapter four: the passage between the sheds, and the rooms that open off it.

// What Odile has heard of the plan: "all", "nothing" or a "lie".
@var heard = "all"
// Wannes's pot is "lost", or "given" to him.
@var pot = "lost"
@var rested = no

@item Windlass handle
  Iron, as long as your arm and furred with nineteen years of rust.


# The cross passage
@emblem wooden-door
@image the-passage
@music the-sheds
You get the door shut and drop the bar. On the other side they begin to stroke it.

A brick passage joins the sheds end to end. Nothing is planted here, so you can speak. A night light burns in a
jar, nailed to the wall, too small to carry and almost too small to see by.

@if wannes = "alive"
  Griet has propped Wannes against the pipes. The front of him is wet and shining. He is awake.
@elif wannes = "robbed"
  Griet is sitting as far from you as the passage allows. "I'd have thought of it too," she says at last. "The
  candle. I'd have been slower, that's all."
@else
  Griet is scrubbing her one hand on her coat. "He was looking at you," she says. "He was trying to tell you
  to stand still."

Through the door you can hear the buds, talking in their sleep. {if cooper: One of them is crying and saying that it cannot feel its leg. | *Marie. Is there the rind.*}

Where your fingers are: *Closer now. Very close. A cloth, wiping down the stem. Something breathing next to the bud.*

"What do we do?" Griet says. "When we find them. Say it, so I know."

* Tell her: you will get them into the daylight, whatever that takes
  You go through it in a low voice. Green feeds itself. It is four hours to sunrise. You can dig them up and
  carry them out{if roof: , or go on to Number Five and wind back the roof}. She repeats it after you.

  *The bud, moving. Its lips working. The cloth stops. A stool creaks, and is empty.*

  Beyond the end wall, a hatch slaps. Clogs go by outside, quite close, in no hurry.
* Put your finger to your lips and spell it out on her palm
  @set heard = "nothing"
  It takes a long time. D, A, Y. She frowns and starts to ask why.

  You point at the door, where a cooper in the city is talking to his wife. You point at your own mouth.
  Then you point down the passage, toward Number Four.

  You watch her go back over everything that the two of you have said tonight.
* Shake your head, while you say loudly that you will burn the place
  @only forewarned or skilled deception or tactics
  @set heard = "lie"
  "Paraffin," you say. "All five sheds. I don't care if it kills us." With your hand you make a mouth, opening
  and shutting, and point toward Number Four.

  Griet stares. Then she understands what the buds are for, and who might be sitting by yours.

  "Yes," she says, distinctly. "Let it all burn."

  *The cloth stops. A stool goes over.*

  Beyond the end wall, a hatch slaps. Clogs go by outside, running. A pump starts up in the yard.
-> Between the sheds


# Between the sheds
@emblem lantern
@image the-passage
{sequence: Three black doorways open off the passage. Past them the hot pipe makes a bend, and at the end is a door with a 4 on it. | The stroking has stopped. | A thread of white has come under the barred door and is feeling along the sill. | The thread under the door has a nail on it now. | The night light has shrunk to a blue bead. | The thread has found the wet print of your boot.}
@explore cross-passage.tmx


# Wannes
@emblem conversation
@image the-passage
@first
  He has his hands out in front of him, not touching anything. "I'll stop here," he says. "I'll be right
  directly." His eyebrows have gone.
@else
  His eyes open when he hears your step.

* Ask him about the roof
  @once
  @set roof = yes
  "Far end of Five. There's a windlass. It runs all five roofs back on rails. You'd want the handle; she put that
  in the tank. And you'd want to wait for sun-up, right there beside it, because once it starts to clank, *he'll*
  come."

  You ask what the master is like by now.

  "I've not been in. It's been watered through a hatch since before the old king
  died."
  @again
* Dress his burns
  @once
  @only skilled medicine or craft
  @point
  You have cold water from the pipe cock, and Griet's petticoat. You lift off what is loose. He tells you, to have
  something to say, that he pulled four hundred and six leaders in his time, and that he always said goodnight to
  them.

  You go on with the dressing. It is a good one. He will probably live.
  @again
* Leave him to rest -> Between the sheds


# The pot room
@emblem hole
@image the-pots
You can tell by the echo that it is small and lined with shelves. It is full of tapping. 

These are the cuttings. Each stands in a clay pot with another pot upside down on top. Each is knocking, with
whatever it has, on the inside.

* Burn an inch and read the labels
  @costs 1 inch
  The tapping quickens, shelf by shelf, as the light goes along.

  Ninety labels. The newest have only been written; their pots are empty. *For Monday. For Monday week.* One of
  those is a name that you know. She sat up with you after the operation. You remember
  telling the doctor how kind she had been, and how she lived alone.

  You bend that label until it snaps.
  @set warned_her = yes

  @call The candle
  -> His pot
* Read the labels with a fingertip, in the dark. Fail, and you are held
  @check investigation or sleight or lore vs medium, -1 if cold: the warmest thing here
  @success
    The doctor bears down hard on his stylus. You go along the shelves with your face turned aside, breathing
    into your armpit. *Baert. Bogaert. Buysse.* She keeps them in order.
    -> His pot
  @failure
    You are at the second shelf when you notice that the tapping has stopped.

    A lid grates. Then all of them. They are only a few inches long, these; they are toes and ears and the tips of
    things. They come over the edges of their pots and drop. They are in your hair. They are down your collar,
    making for the warmth of your armpits, trailing their roots. A great many very small grips tighten
    all at once.
    @call Held
    You shake them out of your clothes in the passage. You do not go back for the labels.
    -> Between the sheds
* Leave them to it
  You back out. The tapping does not slacken. You will not come in here again.
  -> Between the sheds

@var warned_her = no


# His pot
*W. Claes, puller. Poor feeder. For the kitchen.* It is on the bottom shelf.

@if wannes = "alive"
  It is warm and knocks against your palm. You tuck it under your arm.
@else
  It is the only one that is quiet. You lift the lid. It has gone black already and slid down the side of the pot.
  {if owed: You said that you would find it. You tell him, under your breath, that it was on the bottom shelf.}

* Plant the doctor's finger
  @only has The doctor's finger
  @take The doctor's finger
  @set doctor = "planted"
  @done Doctor
  You fill an empty pot and make a hole with your thumb. You firm it in. You water it.

  Most of these will get the daylight, if any of you do; there are slates off. So you carry this one to the back,
  and put it in the cupboard under the pipes, where it is always warm. You shut the cupboard.

  Griet holds the door for you.
* Knock the lids off all the rest, so that daylight would reach them
  @set lids = yes
  It takes a few minutes, with your sleeve over your mouth. Ninety small blind things stand up in their pots and
  turn about. They can do nothing with it yet. It is still night.
  @if has The doctor's finger
    The doctor's finger stays in your pocket. It has begun to feel for the seam.
* Go back to the passage
  The tapping follows you to the door.
@if wannes != "alive"
  -> Between the sheds

@pause
@image the-passage
@set pot = "given"
@set inches += 1
Wannes has felt you coming, all the way along the passage. He is trying to sit up.

You set the pot in his lap. He cannot close his fingers, so he holds it with his wrists. He tilts it. His rag
foot turns to match.

"That's me," he says. "That's me, all right." He has you read him the label. You leave out the end.

He makes you feel in his boot. An inch of candle is in there, flat from being walked on. He has been
keeping it from her for eleven years.
@done Wannes: You put Wannes's pot into his hands
-> Between the sheds

@var lids = no


# The tank
@emblem hole
@image the-passage
Steps go down into water. It is the cistern that feeds the boiler, brick-vaulted, and warm as a bath. The drip tells
you it is about ten feet across.

@if roof
  The windlass handle is somewhere on the bottom.
@else
  @set roof = yes
  Two hooks are fixed beside the door, with a painted outline behind them: a big cranked handle. Under it is written
  ROOF, No. 5. The hooks are empty. A scrape of rust goes down the steps, into the water.

  So the roof opens. She has taken care that it never shall.

Roots have got in between the bricks. You can hear them drinking.

* Stand two inches on the far ledge and go in while they turn to the flame
  @costs 2 inches
  @give Windlass handle
  The light shows the water full of white hair. It hangs from the vault and the walls, yards of it, swaying. Slowly
  it all begins to stream one way, toward the flame, and leaves a lane of black.

  You go down the lane. It takes five dives. On the fourth you open your eyes and see what the hair is growing
  from, wedged in the outlet pipe: a scalp, thrown out with the washings years ago. It turns to follow you.

  On the fifth you touch iron.

  @call The candle
* Dive for it in the dark. Fail, and you are held
  @check athletics or endurance or piloting vs 5
  @success
    @give Windlass handle
    Under water you have no breath for them to find. You go down through something like warm weed. It parts over your
    face. You walk your hand across the silt until it meets iron.

    You come up beside the steps, as slowly as you can bear to, and take the air through your sleeve. The weed is still
    on your tongue. You draw it out. It is a yard long. It is hair.
  @failure
    @give Windlass handle
    You find it at the very end of your breath. You come up too fast, and gasp.

    The whole tank contracts. It is hair, fine and warm. It has you from the ankles to the crown. It draws you gently under. It goes beneath your eyelids. You hang there with the handle in your fist,
    standing still.
    @call Held
* Fish for it with the fork
  @only has Lifting fork and skilled craft or has Lifting fork and skilled perception
  @give Windlass handle
  You lash the fork to a length of hose, lie on the steps, and drag the bottom in strips. Something plucks at it. On the ninth strip it rings.

  The handle comes up wound in long white hair. The hair goes back into the water by itself.
* Do without it
  The drinking stops while you climb the steps. Then it goes on.
-> Between the sheds


# The bothy
@emblem candle-skull
@image the-bothy
This is where the pullers ate their dinners, when there were several. Your hand finds a bench, a row of pegs, a stove
long cold. The night light from the passage just reaches the far corner.

A man is sitting there. He has been there for some years. They came in through the wall behind him and they have not
let go; he is wound to the bench from neck to shin. They are still alive. They come out of his mouth,
in a bundle, and go back in at the sockets.

On his knees is his dinner tin. The lid is off. A few candle ends lie in it.

* Lift the tin off his knees. Fail, and you are held
  @check sleight or stealth or will vs 7, +1 if practised: steady nerves, -1 if cold: the warmest thing here
  @success
    @set inches += 2
    You breathe out first, all the way. You go in with your right hand. A loop lies across the rim of the tin. You
    raise it on the back of your wrist, as you would the arm of a sleeper.

    It sighs. It draws his ribs in and out to do that.

    In the passage you melt the ends together. Two inches.
  @failure
    @set inches += 1
    The tin has rusted to him. It comes away with a crack, and spills.

    He stands up. It is they who do it, from inside, creaking. He puts his arms round you. He lays
    what is left of his face against yours, so that the bundle in his mouth can feel your lips.
    @call Held
    He sits down again. You find that you have an inch of candle in your fist.
* Speak to what is in him and tell it to sleep
  @only skilled magic or animals or empathy
  @set inches += 1
  @if health > 40
    @hurt 2
  There is a person at the other end of it, in a bed somewhere. You find the tone for that. You say *there now*, and
  *nearly morning*, over and over. It listens by laying itself along your throat, tightly.

  One coil slackens. You can reach the end on top, an inch long. You have a weal round your neck that will never quite fade.
* Leave him his candles
  A name is painted on the peg above him. His coat is still on it.
-> Between the sheds


# The warm pipe
@emblem campfire
@set rested = yes
Where the pipe bends, two people can sit. You had not meant to. Your legs fold.

In the dark you would not dare to shut your eyes. A white thread has come a yard in under the door.

* Burn an inch at the far end of the passage, and rest
  @costs 1 inch
  @rest
  The thread turns and sets off toward it. You have as long as that takes.

  Griet has found a puller's crust. You divide it and feel it go.

  "I used to think it was a sailor," she says. "You. I don't know why. I had him all worked out." She picks a crumb off
  the cord round her coat. "I've never slept with anyone. Next to, I mean. I was in a dormitory, then I was in a
  cupboard behind the linen room. These six weeks, I'd wake up and there you'd be."

  She watches the flame.

  "If we do it, that stops. Doesn't it? I'll just have an arm that ends."
  * "Yes."
    "Yes," she says. "Good." *Two presses, very light, for no reason.*
  * Give her your right hand to hold
    @set hand_given = yes
    She looks at it. She takes it as she would take a thing out of the copper. It is strange to both of you: so dry, so
    short, so soon over. After a while she presses twice.

  @call The candle
* Get up again, while you still can
  @heal 2
  You count sixty, with your eyes open. Then you haul each other upright.
-> Between the sheds

@var hand_given = no
