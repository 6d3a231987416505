// Chapter two: an hour in the yard, which is time for three of its four places.

@var calls = 0
// What Achiel was given: "nothing", the "tap" turned off, or a promise of the "roof".
@var achiel = "nothing"
// The boiler fire has been drawn.
@var cold = no
// Dr Coppens is "unmet", "whole" or "cut". He is "planted" once his finger is in a pot.
@var doctor = "unmet"

@item Yard key
  It opens the end door of Number One, from either side.
@item The doctor's finger
  The right forefinger, in blue paper. The nail is beautifully kept.
@item Lifting fork
  Four flat tines, made for getting under a crown without bruising it.
@item Can of paraffin
  A gallon. What is done to the crop is felt by its owners.


# The yard
@emblem barn
@image the-sheds
@music wind
@if calls >= 3
  The clock gathers itself to strike. At the end of the first shed, a latch lifts.
  -> Number One
@show 3 - calls: Places you have time for
@if calls = 0
  The yard is swept. The tools hang in order of size. A lamp burns in the farmhouse kitchen, another in
  a brick lean-to where a gig stands waiting. Red light comes up some steps at the foot of the chimney.
  Behind the sheds is a heap, higher than the wall.

  You keep to the middle of the cobbles. Griet stays on your left side, where the two of you are used to each other. By the pump, a row of bowls has been put out to drain. Under the bench
  beside them stand seven left boots and a crutch.
@elif calls = 1
  The clock over the stable says twenty past. Your leg is coming up in fingermarks.
@else
  Twenty to three. You have time for one more door, or you can sit down by Number One and get your strength back.

  Where your fingers are: *A draught. Something large, settling itself close by. Then nothing.*
@explore yard.tmx


# The kitchen
@emblem cooking-pot
@image achiel
@set calls += 1
The door is not locked. Inside, four pans are simmering on the range with no one to watch them.

A milk churn hangs from the bacon hook. A rubber tube comes down from it, by way of a brass tap, to a
chair. You take what is in the chair for a coat put over some sticks. Then the throat moves.

The tube is tied in at the corner of his mouth with tape. He swallows about once in two seconds. His
right arm ends at the elbow. His eyes have found your bandage.

ACHIEL, says the bib, in cross-stitch. He talks a word or two at a time, in the gaps. You learn to wait.
@person Achiel, face achiel: Achiel Raes, the grower's husband. His arm was the first

It was the chaff cutter, nineteen years ago. His wife could not bear to throw the arm on the midden, so she buried it in
Number Five, where it was warm. When he began to starve, she fed him. It took the horses, then the top field. She had to
find something that she could sell.

* Ask how big it has grown
  @once
  "Odile never. Pulled mine. Not once. Said it would. Hurt me." He swallows. "So it's. Kept on. Nine gallons. A day."

  His eyes go to the floor, then to the window, then a long way past it.

  "I can feel. Both ends. Of the farm."
  @again
* Ask how it can be stopped
  @once
  @set roof = yes
  @set green = yes
  "Not knife. Not fire. You'd go. With it." Gruel runs from the tape; he cannot wipe it. "Day. Give it.
  Day. Goes green. Feeds itself. Lets go."

  A windlass at the far end of Number Five draws back the roof of every shed on the farm.
  She has known that from the start. But a green one would be alive on its own account, he says. It
  would have his face. She could not have two of him. She could not kill it.

  "Took the. Handle off. Dropped it. In the tank."
  @again
* Wipe his chin
  @once
  The skin slides on the bone. He shuts his eyes while you do it. There are no sores on him anywhere. He
  has been turned, washed and powdered every day for nineteen years. A sprig of
  witch hazel stands in a glass where he can see it.
  @again
* Ask what he wants -> The tap


# The tap
He looks at the brass tap. It is eight inches from his left hand, which has not been able to lift
itself for some years.

"Quarter. Turn," he says. "I'd be gone. By light. And the arm. In Five. Would starve. If you have. To pass it."

He swallows.

"Please."

@if skilled medicine and skilled animals
  You have sat by enough beds to know when a person means it. You have always let the family think that it came by itself.
@elif skilled lore
  You know what is written about this. You could give the page. None of those who wrote it had been in this kitchen.
@elif skilled animals
  You would not have let a beast go one winter like this. You have done it for them, with a hand over the eye.
@elif skilled survival
  You have found things in a wire, on the third day. They looked at you in just this way. You never walked on.
@elif skilled persuasion or deception
  You have talked people into and out of most things. You go through what you might say to him. It does not take long.
@else
  You find that you are measuring it: eight inches, nineteen years. He has had it in view the whole time.

Griet is staring at the churn. Her mouth is wet. She sees you notice and goes to stand outside.

* Turn off the tap. He will die of it
  @set achiel = "tap"
  @remember tap: You turned off Achiel Raes's tap
  It turns easily. It is kept oiled.

  He swallows four more times on nothing. Then his throat is still. He sits listening to that. In the
  quiet you can hear the pans, the clock, and from under the flagstones a long dry shifting.

  "That's better," he says, all in one breath, "that's much better, shut the door after you."
* Promise to open the roof instead
  @only roof
  @set green = yes
  @set achiel = "roof"
  @point
  @goal Achiel: Open the roof of Number Five, so that Achiel can stop eating
  You tell him that you will get daylight onto it, so that it feeds itself. He has only to last until morning.

  "Windlass. Far end. Of Five." A tear gets out and stops in the hollow under the eye. "I can't. Hold it
  back. It won't know. It's you. I'll feel it. When it has you."

  He swallows.

  "I felt. The others."
* Back out of the room
  His eyes follow you to the door. He does not ask again. When you look back through the window he has
  gone back to looking at the tap.
-> The yard


# The packing room
@emblem doctor-face
@image coppens
@set calls += 1
@set doctor = "whole"
@person Dr Coppens, face coppens: The surgeon at St Roch's. He chooses the patients
The door is ajar. Long shallow boxes are stacked to the rafters, lined with blue paper. You know some of
the addresses. One is a bishop's.

Dr Coppens sits at the bench with a napkin in his collar. There is a portrait of him in the hall at St
Roch's, painted when he retired for the first time. He looks like that man's son.

On his plate is something two feet long, rose pink, with a knuckle every few inches. He takes it raw,
with salt. He starts at the thick end. When he comes to the nail he lays it on the rim.

A key lies by his glass. His carriage lamp stands just inside the door, with a stub of good wax in it.

* Reach in for the candle while he chews
  @check sleight or stealth vs medium
  @success
    @set inches += 2
    You time it to his jaw. The little glass door opens on one bite and closes on the next. Two inches
    of white wax.

    He pauses. He works something forward with his tongue, takes it out, and holds it to the light. It is
    a splinter. You ran it into your little finger as a child.

    You get round the corner before you are sick.
    -> The yard
  @failure
    The little glass door squeaks. He has the lamp off the floor and on the bench beside him before he
    has finished his mouthful.
* Walk in
  He looks up, chewing, and lifts the lamp onto the bench to see you better.

"Ah," he says. "Left hand, fourth and fifth. And Miss Callens. You shouldn't be out in this cold, either
of you. It all comes off the crop."

He is not alarmed. He has seen what you weigh.

* Ask him whether the fingers could have been saved
  "Saved? They were bruised." He wipes his mouth. "I have a few minutes with each of you, you know. I ask
  about appetite. I ask about the family. You gave me a very full answer, {hero}. I listened for anyone who would
  come asking after you. There was no one."

  He moves the salt an inch.

  "I've a man of ninety who is learning to ride. You did that. I often wish I could tell people."
* Say nothing and look at the plate
  He follows your eyes. "Last week's," he says. "They keep very well. I believe it's one of yours, as it
  happens. I generally ask for you."

Griet has taken the flat iron out of her coat. Beside the twine, on the bench, is the hooked knife they
use for trimming.

* Tell him what he is going to do, in a voice that he believes
  @check intimidation or deception vs 5
  @success
    @give Yard key
    @set inches += 2
    You tell him that there are thirty more of you on the track, walking slowly, and that all of them are
    hungry. He looks at the black window. He has a great many years to lose.

    He pushes the key across, then the candle from his lamp. You hear the gig go out of the yard at a
    gallop with no light on it.
  @failure
    "No," he says gently. "I don't think so." He takes your wrist between two fingers, as if for the
    pulse, and walks you backward out of the door. It costs him no effort. The bolt slides. After a
    moment you hear the salt cellar.
* Pin his hand to the bench and take a cutting
  @check melee or strength or medicine vs 7, +1: Griet's iron
  @success
    @set doctor = "cut"
    @give The doctor's finger
    @give Yard key
    @set inches += 2
    @goal Doctor: Plant Dr Coppens's finger
    Griet hits him once, behind the ear. You kneel on the wrist. The knife is very good.

    He comes round while she is tying him to the bench leg, with the napkin in his mouth. He looks at his
    hand. Then he sees you wrapping the finger in blue paper, carefully, so as not to bruise it. That is
    when he starts to scream.

    "It may itch," you tell him. You take his key, and the wax from his lamp.
  @failure
    @hurt 3
    He has the arms of a man of thirty. They are very likely yours. He puts Griet into the boxes, bends
    you over the bench, and presses his thumb into the seam of your stump until it opens.

    "I shan't mark you," he says. "You're going out in the morning." He drops you both on the cobbles and
    bolts the door.
* Offer to buy the key, as one trader to another
  @only skilled commerce or streetwise or persuasion
  @give Yard key
  You know people, you tell him. Big, healthy people with no one at home. You could bring him one a week.

  He considers it. He asks for a name, on account. You give him one. It is a real one, since he would
  know the difference.
  @remember named: You gave Dr Coppens a name
  @set named = yes

  "If you are alive on Friday, call on me," he says, and slides the key over. Griet walks a little apart
  from you afterward.
* Take Griet by the sleeve and go
  "Keep warm," he calls after you.
-> The yard

@var named = no


# The stokehole
@emblem fireplace
@image stokehole
@music fire
@set calls += 1
Nine steps down. The boiler fills the pit. Iron pipes leave it by a brick duct, going toward the sheds.
The place smells of roast pork.

Something else has come back along the duct. It lies on top of the pipes, white, no thicker than a broom
handle. It crosses the floor. It has an elbow, then a yard farther on another elbow. It goes up to the
firebox and in at the draught hole.

You stoop and look. It ends in the coals, in a black point. As you watch, the whole length creaks forward
by the width of a hair.

A drift of fine ash lies under the hole. A shovel has been left there for clearing it.

* Look at how it lies
  @once
  @only skilled investigation or survival or craft
  @set roof = yes
  It passed within a foot of the stoker's stool. It passed his dinner can. It has never turned aside for
  anything but the brightest thing in the room.

  Above it in the duct runs an iron shaft, with a toothed wheel for every shed. You know roof gear when
  you see it. These roofs were built to slide open, all together, from the far end of Number Five.
  @again
* Take the paraffin that he lights it with
  @once
  @give Can of paraffin
  It is nearly full. Griet watches you test the cap.

  "I scalded my hand in October," she says. "I felt it. I'd feel that." She looks along the duct. "We'd
  all feel that. However many we are."
  @again
* Rake out the fire. Cold will slow the crop, but you will be the warmest thing in there
  @set cold = yes
  @remember fire: You drew the boiler fire
  You drag it out onto the bricks and shovel wet ash over it. The pipes begin to tick.

  The white thing withdraws from the draught hole. It hangs there, smoking. The burnt point wanders left,
  then right. It steadies on Griet's mouth.

  She puts her sleeve over her face. You go up the nine steps backward, together, breathing as little as
  you can.

  *Cooler. Very slightly. All the little hairs standing up.*
* Leave the fire burning and climb out
  You step over it at the second elbow. There is a vaccination mark on it, stretched to the length of
  your forearm. It has been feeding itself into that fire for years, an inch a day. Whoever it belongs to has felt every inch.
-> The yard


# The heap
@emblem stone-pile
@image none
@set calls += 1
This is where the spent crowns go. It is too dark behind the sheds to see more than a slope. It gives
underfoot. Small flat pieces of metal clink in it.

Something is moving near the top, on the south side. It makes a dry, patient, scratching sound.

* Burn an inch of candle and climb up to it
  @costs 1 inch
  @image the-heap
  @set green = yes
  @give Lifting fork
  The metal things are zinc labels. There are hundreds. The lumps that they are wired to are black and
  hollow. Griet turns one over with her foot, reads it, and says, "Verbist."

  At the top grows a hand. It is short, thick and dark green, with a ribbed, waxy skin. It must
  have been thrown out by mistake with some life in it. You bring the flame close. It takes no notice. It
  is picking grubs out of the heap and pushing them into a slit in its wrist.

  @pause
  The label says *J. Maes, porter.*

  "I know Maes," Griet whispers. "He was dying in the summer. He'd had the priest. Then one morning he sat
  up and said it had gone, he couldn't feel it any more. He's back at the fish market. He's *fat*."

  You both look at the sky, where the sun will be.

  A fork has been left standing in the heap. You take it. When you look back, the hand has stopped
  feeding. It has pulled up one of its own roots and is setting it down a little farther on.

  @call The candle
* Go up by feel and save the candle
  @check survival or perception vs 5
  @success
    @give Lifting fork
    @set green = yes
    Your shin finds a fork, left standing. Your right hand finds the thing that scratches.

    It is a hand too. It is cold, thick and ribbed. It does not close on yours. It has no
    use for you. You spell out the label with a fingertip. *Maes.*

    "Maes got better," Griet whispers. "In the summer. He woke up and couldn't feel it any more. He's back
    at the fish market." She is silent. "It's been out here in the sun. That's all that's happened to it."
  @failure
    @hurt 2
    The crust breaks. You go in to the armpits. It is hot inside and full of small bones that have gone
    soft. Zinc labels slice your neck and wrist. Griet gets her arm under your chin and leans back.

    When you are out, the scratching has stopped. It starts again lower down the heap, nearer to the wall.
    Whatever it is, it is not rooted to one place.
* Leave it scratching
  You go back along the wall. It keeps pace with you for a few yards, inside the heap.
-> The yard
