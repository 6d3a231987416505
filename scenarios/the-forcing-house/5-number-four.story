// Chapter five: the hero's own crown, and the grower.

// Odile "ran" or "walked" to the house, "crawled" away, is "held" by the two crowns, or was "taken" by the crop.
@var odile = "crawled"
// The leader was half twisted off.
@var torn = no
// The hero's own crown has killed.
@var fed = no

// The hero's bud is "unheard", was "told" about the sky, or was "tied" shut.
@var bud = "unheard"
// The hero set the spade on the root, and did not cut.
@var wavered = no

@item The crown

  Wet root, in a sack. You can feel the sack.


# Number Four
@emblem hourglass
@image number-three
This is the best shed. The beds are raised. You need no light to find the way. You go down the
plank with the ache slackening at each step, Griet behind you, both breathing into your sleeves. The stems stand so close
that they brush you on both sides.

You are half way along when the stable clock strikes five. It is the hour when she pulls.

{if heard != "nothing": *The hatch. A cold skirt, back from the yard.*} *A hand. Dry. It parts the side shoots and looks them over. It passes on to the right.*

Griet's nails go into your back. "She's doing me," she whispers. "She's got one. I can't keep quiet, I never can, I always
have the pillow—"

If she screams here, every stem in the shed will know where her mouth is.

* Give her your forearm to bite
  @if health > 40
    @hurt 3
  You get it between her teeth as the hand begins to turn.

  Six times you have felt this through the soil. You had not known that her whole body went with it, up onto the toes. Her teeth go in until they are stopped. All that comes out of her is a whistle, from the nose.

  The stems sway and settle. She spits. "Sorry," she breathes. You will have the shape of her mouth there for life.
* Burn an inch and hold it high, so that she can scream
  @costs 1 inch
  The shed leans in over you and hangs there, on the flame. Under it Griet kneels on the plank and screams with her
  whole chest. Thirty feet off, another mouth screams with her.

  Not one of them looks down. When she has done you pinch the wick. You both go on, bent double, while they grope for where it was.

  @call The candle
* Push one of your own shoots into that hand instead. Fail, and you are held
  @check will or sleight vs 5, +2 if practised: you have moved them before, no points
  @success
    @set spared = yes
    You go down your left arm and out at the end. You find a young one, low on the right, and lay it across the dry fingers. The fingers hesitate. It is a better colour than hers.

    You have no strap. You use your tongue.

    When you can hear again, Griet has her forehead between your shoulder blades. "That was mine," she is saying. "That was my turn."
  @failure
    You go down your left arm and out at the end, and flounder. You only get it tangled with hers. The hand takes both.

    It is you who scream.

    They close on your head from either side. Fingers hook in behind your lower teeth and hold the jaw open, to see where
    the noise came from.
    @call Held
* Tell her, in her ear, exactly what she is going to do
  @only skilled leadership or charm or medicine
  Breathe out first, you tell her. All of it. There can be no scream without air. You count her down to empty and hold her there, with
  your hand flat under her ribs.

  It comes. She arches in perfect silence. You hear the shoot part, thirty feet away, with a small wet click, and be laid in a box.
-> Your own

@var spared = no


# Your own
@emblem grab
@image none
@music two-presses
You go on, ten steps, twenty. The plank ends. Something crunches underfoot and stings your nose: quicklime, laid in a ring. The stems that were
brushing you stop at the edge of it. In here, a person could breathe. A person could sit and talk.

Then, for the first time since November, the ache is gone.

*A draught. Two warm things, coming nearer. One of them is very familiar.*

You put out your right hand. You touch something and feel yourself touched.

* Burn an inch and see it
  @costs 1 inch
  @image number-four
  @set saw = yes
  It is seven feet high. At the bottom, half out of the soil, is a knotted mass the size of a loaf, with your two nails
  on it. It is scarred all round where the side shoots were pulled. From the middle rises the leader, flawless, tied to a cane with a
  bow of string.

  The bud has opened. It is yellow and crumpled. It has your chin.

  Griet's stands beside it. Below the soil, and for a foot above, they have grown into one another. You cannot see a join.

  Behind them, on a milking stool, a woman is sitting with a wet cloth tied over her mouth. She has one hand round the base of your leader.

  @image odile
  She leans forward, wets a finger and thumb through the cloth, and pinches out your candle.
* Go over it by touch
  You go up from the soil. A knotted mass, with two nails on it. Scars, where the side shoots were pulled. Another stem
  leans in from the right and enters yours without a seam; Griet gasps as your thumb goes over the place.

  Then the leader, tied to a cane. The string. Above your head, something soft and creased. You feel your own fingers go across your own
  chin, there and not here.

  You slide your hand back down. At the base of the leader it meets another hand. This one is dry. It has a wedding ring.

"Don't jump," she says. "I've got hold of it just where it comes away."
-> Odile

@var saw = no


# Odile
She has a low, comfortable voice, muffled by wet linen. You last heard it in the yard.

"It's Odile. We needn't be formal; I sit with you most evenings. I heard you get off the tram. I thought, let them come, the poor things, they'll
want to see." Her thumb moves on the stem. You feel it in your spine.
@person Odile Raes, face odile: The grower. She has listened to you all night

@if skilled medicine and skilled animals
  "You've closed a good many eyes, {hero}. You say their names in your sleep. I've often wondered who you thought would do yours."
@elif skilled lore
  "You recite, {hero}, on Thursdays. Pages and pages, round the strap. Last week you lost your place, and you called for someone. She didn't come, did she?"
@elif skilled strength
  "You were so strong, {hero}. I've had eleven boxes out of those shoulders. You dropped a full jug on Sunday, and I heard you stand there."
@elif skilled survival
  "You never cry out, {hero}. You lie and wait for it to go by, like a hare. I always know that you're there."
@elif skilled deception
  "You tell everyone that you're on the mend, {hero}. You do it beautifully. I'm the only one who hears you when the door's shut."
@elif skilled persuasion
  "You plead, {hero}, on Thursdays. You make me such offers. You never knew that there was anyone listening. I've heard every one."
@else
  "You count, {hero}, when I'm pulling. You've never got past nine. I try to be done by then."

@if vow
  "*Both or neither*," she says. "It came out so clearly. They often say that."
@else
  "*I came for mine*," she says. "I did think that was sensible."

@if heard = "all"
  "And now it's to be daylight. You'll have heard me go out. I've barred the yard door, and I've given
  my husband's a good watering, in case you thought of going that way."
@elif heard = "lie"
  "But you mustn't talk of burning. You had me out at the pump, at my age. I've had to flood Number Five. That's
  chilled my husband's, and I've left the yard door wide for the buckets."
@else
  "Then you went quiet on me, in the passage. That wasn't friendly."

* "Let go of it."
  "Let go of it," says the bud above your head, half a second behind you. It has no breath. It does it with sap.

  "In a minute, dear," she says, to both of you.
* Ask her how she can do it
  "Nine gallons a day," she says. "Cream, eggs, marrow. Do you know what that comes to? I sold my mother's bed. Then I
  thought, well, there are people who've nobody to sit up with them, and people who'd pay anything, and there's Achiel. I
  couldn't see who was the worse off."

  You tell her that Verbist was.

  "He was a lovely colour," she agrees.
* Say nothing and find out how she is sitting
  @only skilled tactics or perception or melee or shooting
  @set measured = yes
  The stool creaks when she speaks. She is low down, leaning forward, with her weight on the arm that holds you. Her
  wrist is lying across the old scarred part, where your two nails are.

"Now. I've an order for one leader, for a gentleman who won't see Sunday. I tied two strings because I wasn't sure which was
ready. I needn't have both. I could rest one: no more pulling, just keep it on for seed. There's a room over the dairy.
You'd be fed."

She waits.

"I'm asking you, because yours is the one I'm holding."
-> Her hand

@var measured = no


# Her hand
A full turn of her wrist will kill you. Griet has the iron, and is feeling her way round the bed, an inch at a time. If you try something and
fail, she may get there before the turn is finished. **What is torn by then will stay torn.**

* Close your lost fingers on her wrist
  @check will or strength vs 6, +2 if practised: you have moved them before, +1 if spared or vow and wannes != "robbed": Griet's hand comes too, +1 if measured: you know where her wrist is
  @success
    @set odile = "held"
    You shut your eyes and go down your left arm, past the end of it. You find the old part, at the bottom, the part that
    was yours. It has not moved in weeks. It weighs as much as a paving stone.

    *Dry skin. A cuff. Two small bones.*

    You close. {if spared or vow and wannes != "robbed": Five more fingers come round from the right and close over yours.} You go on
    closing until you feel one of the small bones go. Her hand springs open.

    "You *are* strong," she says. She cannot get up. She does not try. Griet ties her to the stool with her own string.
  @failure
    You go down your left arm, past the end of it, and heave. One nail scratches her cuff.

    She sighs, and turns her wrist.
    -> The twist
* Drop two lit inches in her lap. Your own crown will kill her, and will remember how
  @costs 2 inches
  @set fed = yes
  @set odile = "taken"
  You strike the match behind Griet's back. She sees it coming and does what anyone would. She lets go, to brush it off.

  Her apron has been thirty years in the tallow too.

  All down Number Four they bend, across the lime. Yours is the nearest. It snaps its cane. You could not stop it if you tried. *Heat. Light, oh, light. Cloth, and
  under the cloth a face.* Griet's gets there just after, then the rest.

  She has been held twice; everyone here has. You feel the whole thing from the inside, with every inch. She has a loose tooth at the
  back. It is a long way down and very warm. Part of you is glad.

  @call The candle
* Tell her that you have turned off Achiel's tap. She will run to him, and rouse every shed on the way
  @only achiel = "tap"
  @set odile = "ran"
  "No," she says. "I heard you in my kitchen. You never said anything about the tap."

  You did it without a word, you tell her. A quarter turn. It was about half past two.

  The hand is gone. The stool goes over. She runs down the plank in the dark, a woman of seventy, with the cloth fallen round her neck,
  calling his name at the top of her breath. You hear them catch at her all the way. You hear her tear loose, and tear loose, and
  then a door.

  The creaking does not settle afterward. It has spread to the next shed, and the one beyond.
* Tell her what Achiel asks for, when she is out of the room
  @only visited The kitchen and achiel != "tap"
  @check persuasion or empathy vs 5
  @success
    @set odile = "walked"
    She has only heard your half of that. You give her his, as he gave it to you, with the swallows. *Quarter. Turn. Please.*

    "He's never said that."

    You ask whether she has ever sat with *his* bud, in the evenings, the way she sits with yours.

    It is a long time before she answers. "I don't go in there," she says. The hand slides off you. You hear her stand, pick up the
    stool, and walk away up the plank toward the house, very level and slow.
  @failure
    "He has his low days," she says. "You had no business in my kitchen." She turns her wrist.
    -> The twist
* Strike at her voice with your {hero.weapon}
  @check melee or shooting vs 7, +2 if saw: you have seen where she sits, +1 if measured: you know how she leans
  @success
    @set odile = "taken"
    @set fed = yes
    It takes her in the shoulder. The hand flies open. It is not a bad wound. But she cries out. The cloth slips. She draws a
    deep breath, the first in years, and lets it go.

    She has been held twice; everyone here has. Yours is inside the lime with her. It snaps its cane. *Warm. Wet. A way in.* You feel the whole thing from the inside. She
    has a loose tooth at the back.
  @failure
    You hit a stem. Somewhere in the city a stranger shrieks. The bud shrieks with him.

    "Now look," she says, and turns her wrist.
    -> The twist
* Take the room over the dairy. Griet will be pulled -> Rested
-> The two crowns


# The twist
@set torn = yes
@if health > 50
  @hurt 3
It is a quarter of a turn. Every tooth in your head moves. You feel your heart drawn out of its place, toward the left
shoulder. Fibres part, one by one. Each is something that you used to remember.

Then comes a flat, dull sound. Griet has found her with the iron.

The sound comes once more. You hear something crawl away under the beds, still taking care to breathe
softly. The hatch slaps.

You are lying in the lime. You can feel the leader hanging by half its thickness. Your left side has no strength in it. You are alive, but you cannot think
of your mother's name, or whether you ever knew it.
-> The two crowns


# The two crowns
@emblem tree-roots
@if saw
  @image number-four
  @if odile != "taken"
    @call The candle
Griet kneels and digs round them with her hand. She goes all the way round.

"It's one root," she says. "It's all one, underneath, and wide as a cartwheel. I don't think we can shift it. If we did, it's three sheds back to
the door." You hear her sit back. "Yours by itself would go through her hatch. It's just here. You'd be in the field in five minutes, with nothing to get past. I'm
kneeling on a spade. You'd go down through about here."

Here is the middle of her palm.

Outside the lime, the others creak and mumble. It must be nearly six.

* Put your ear to your own bud
  @once
  It is cool and smells of rain. You keep your lips shut, to be sure. For some time there is only the tick of sap.

  "Cold," it says.

  You did not say that. You were not thinking it.

  "Cold. Then warm." It has your voice, with nothing worn off it. It is putting the words together out of ones that you have used. "Is there any more? Is it all like this?"
  * Tell it about the sky
    @set bud = "told"
    You say it very low. It has to say it too, half a second behind, so that you cannot tell whether it understands. *It's high up. It goes
    all the way across.*

    When you have stopped, it says, "All the way across," once more, by itself.
  * Pinch the bud shut and tie it with its own string
    @set bud = "tied"
    You feel the string bite across your own lips. It does not struggle. It goes on, inside, for a while.

    Griet has heard. She does not go near hers.
  @again
* Ask Griet what she thinks
  @once
  @if roof
    "I think if we carry ours out, they'll pull that cooper next week. I think if we go in Five, we'll die." She wipes her hand on
    her coat. "I've ironed for sixty-three people before now. It's not so many."
  @else
    "I think I'd have liked you to say no by now." She wipes her hand on her coat.
    "There must be some way they get the muck out of here. They don't carry it through the curtains."
  @again
* Feel along the wall for how the roof is worked
  @only not roof
  @set roof = yes
  Above the pipes runs an iron shaft, thick with old grease. There is a toothed wheel on it, and a rack that goes up the rafter. The
  whole roof is made to slide. The shaft comes from behind you, through every shed, and goes on through the end wall into Number Five.
  @again
* Go on to Number Five and open the roof on all sixty-three. What is in there may kill you both
  @only roof
  @goal Fingers: Open the roof of Number Five at sunrise
  You leave yourself standing there. It is hard to do. At each step the ache comes back.
  -> Number Five
* Try to lift both crowns whole, to carry back through the sheds. Fail, and they tear and stay in the ground
  @once
  @check strength or survival vs 8, +2 if has Lifting fork: the fork
  @success
    @give The crown
    You work round it, loosening. You feel the air get in under you. It comes up with a long kiss and not a rootlet broken.

    A heap of sacks lies by the stool. You coil the two leaders into the largest. You take an end each.
    @goal Fingers: Carry the crown out to the daylight
    -> The way back
  @failure
    You get your arms under and heave. Something deep down holds, then rips. You both scream. So do both the buds. Your leader has split
    at the base and is running down your wrists. Your left side has no strength in it. {if not torn: You try to call for your mother. Her name is gone.}
    @set torn = yes

    The root has settled back into its hole. It will not stand another try.

    "So that's Five," Griet says, when she can. {if not wavered: "Or the spade."}
  @again
* Pick up the spade
  @once
  She hears you do it. She could get to her feet; she has the iron. She stays as she is.

  You set the edge on the root. You can feel exactly where it is, a cold line, with you on one side. By eight you could be
  eating, and keeping it.

  @if skilled medicine
    You know what lies under that line: the two arches of the artery, the nerve to the thumb. You know that it would not be quick.
  @elif skilled strength
    You have dug all your life, one way or another. Your foot has found the tread of the spade without being asked.
  @elif skilled survival
    A fox will do this to its own leg, to get out. You have found the legs. You never thought the worse of the fox.
  @elif skilled persuasion or deception
    You can hear already how you will tell it. It was dark; she begged you to. You will be believed.
  @else
    You move the edge half an inch toward your own side, to be fair. It makes no difference. You move it back.

  "Wait," she says. "Wait, let me just—" *Two presses.*
  * Put your foot on it, cut yours free, and leave by the hatch. You will live. It will kill Griet
    It does not go through the first time.

    She has not screamed, because it would bring them over the lime. She has got her sleeve into her mouth; she is still thinking of you. You lift the spade out of her palm
    and find the same place. *Her hand, clenching, harder than on any Thursday.* You stand on the tread with both feet.

    You can hear her heels in the lime for some time.

    You have to unpick her fingers from yours, one by one, before it will go into a sack.
    @pause
    -> A Clean Cut
  * Press once and lay the spade down
    @set wavered = yes
    It has left a mark. You can both feel it, a shallow dent across the place where you join.

    "I'd have picked it up too," she says, when she can. "If I'd had two hands."
  * Throw the spade as far as you can
    @set wavered = yes
    It clangs among the pipes. All down the shed they turn toward nothing and turn back. Griet lets out her breath into the soil.
  @again
* Unscrew the can of paraffin
  @once
  @only has Can of paraffin
  The smell goes through the shed. It would take a minute. There would be no more Thursdays for anyone, no more pots, no
  nephew to inherit. You would not have to go into another dark place.

  "They're asleep," Griet says. "They'd wake up, though."
  * Pour it. Everyone with a crown here will burn, and so will you -> Paraffin
  * Screw the cap back on
    It takes several tries to find the thread.
  @again
