// Chapter three, one of two ways up: a man whose name is in the sea, and the reeve's dog.

@var sunk = no
@var met_herd = no
@var lamed = no
@var asked_if_it_hurts = no
// The warm slate was used as a hot brick, and its owner felt it.
@var borrowed_warmth = no
// The herd has reached Winterings, and can be sent for.
@var herd_came = no
@var passed_by = no
@var beat_dog = no
@var steered_by_pan = no
@var dog_friend = no
// What came of trying to call the herd: "turned" or "nothing".
@var herd_called = ""

@ally The herd: skirmisher
  hits: 8
  ego: d8
  weapon: light ranged (sling)
  specialism: animals, survival
  icon: sling
  face: herd

@foe Parson: beast
  hits: 9
  icon: hound
  face: parson
  says at start: Wuff.
  says on a hit: Rrrr.
  says when out: Yip.
  quirk: He has been taught to hold a stranger, and would prefer that you sat.


# Moss End
@emblem fog
@image moss-end
@reach Whaw Moss
The pan is being beaten at the door of a turf house, by a small woman who has nearly got through
it. As you come up she stops, faces the fog, fills her chest and opens her mouth. The cords stand
out in her neck. Nothing comes, and she goes back to the pan.

"I'm Phoebe," she says, between strokes. "It's my husband. He's herd here, and he went after a ewe
before it was light. He'll be within a quarter mile of this door, and he'll not come to a pan. He
hears it. He just never thinks it's for him."
@person Phoebe, face phoebe: The herd's wife, at Moss End. She beats a pan, because she cannot call him

* Ask what you should shout
  @once
  "It's," she says, and it happens again. She wipes her mouth. "His name's in the sea."

  You say that you are sorry, and ask when she lost him.

  "He's not *dead*, you fool. He's *out*."
  @again
* Go and look for him -> Whaw Moss
* Say that you have the dead to see to, and keep to the stakes
  @set passed_by = yes
  She nods. She has not missed a stroke.
  -> The stakes


# The stakes
@emblem fog
@image whaw-moss
@music mystery
From each stake you can just see the next, until you come to one from which you can't. You stand
with your hand on it. The pan is behind you, and then it is on the left, and then for a while it
seems to be underneath.

There is three miles of this, and some of it will not bear a dog.

* Tread only where the heather grows
  @check survival or perception vs 5
  @success
    Heather wants dry feet. It leads you a long way round, past a great many beautiful green lawns,
    and you come down out of the cloud no worse than damp.
    @pause
    -> The fell gate
  @failure
    -> To the waist
* Put your head down and wade
  @check endurance or will vs 5
  @success
    You pull out one leg and then the other, about five thousand times. At some point you notice
    that the pan has stopped. You cannot tell whether that is good.
    @pause
    -> The fell gate
  @failure
    -> To the waist


# To the waist
@image whaw-moss
The Moss takes you to the waist, and you get out by swimming. You lie on the edge with your cheek
in the wet. There is a ewe's tuft on the heather by your nose, and next to it the print of a man's
boot, going the wrong way and slowly filling.

You shout, "Hello! You there!" It is a long time before you give up.
@hurt 3

@pause
-> The fell gate


# Whaw Moss
@emblem fog
@image whaw-moss
@music mystery
@goal Herd: Find Phoebe's husband, and get him home
Phoebe gives you the clothes line. Ten steps from the door there is no door, and the fog is
beading on your eyelashes. The ground gives a little, everywhere, like a mattress. An old bell
wether has followed you out and stands there, chewing.

"He's got a brown hat," she calls, and that is all the help there is.

* Look for where the water is still creeping back into a footprint
  @check survival or investigation or perception vs 5
  @success
    He has gone round twice, in a ring the size of a wheat field, and the second time he was
    carrying something. The prints get deeper. Then there is a hat.
    -> The peat hag
  @failure
    You find a fresh trail, and follow it for an hour with growing respect for the man's stride. It
    is yours.
    -> The Standings
* Tell the wether that it is time he was fed, and follow the bell
  @check animals or charm vs 5
  @success
    The wether has never needed a name for the man with the bucket. He sets off at a trot, and you
    blunder after the clank until it stops.
    -> The peat hag
  @failure
    He takes you, by a good dry route, to some grass that he has been thinking about. Then he stands
    so still that the bell is no use.
    -> The Standings
* Keep the pan on your left ear, and sweep the Moss as you would a channel
  @only skilled piloting or tactics
  @set steered_by_pan = yes
  You have Phoebe give one stroke for *here* and two for *still here*, and go round her in widening
  rings. On the fifth ring there is a hat.
  -> The peat hag
* Quarter the ground, to and fro, until you fall over him
  @check endurance or athletics vs 5
  @success
    Two hundred steps out, five across, two hundred back, knee deep. On the fourteenth leg somebody
    says, "Mind, it's soft."
    -> The peat hag
  @failure
    Somewhere in the ninth leg your thighs give out, and you lose the count.
    -> The Standings


# The Standings
@emblem footprint
@image standings
@music wonder
@set sunk = yes
@set wondered = yes
The ground turns hard. You have come out on a bare, level place, and it is covered in footprints,
in pairs, side by side, each pair white. They all face down the dale. You go between them
with your elbows in, saying "Excuse me."

So this is where they wait. Most have hardly marked the turf. But on the Winterings side eighteen
paths go down into the fog, worn as deep as gutters, and beside them is one very small place with
no path at all.

When you are well clear you hear a ewe cough. You have been gone two hours.

@pause
-> The peat hag


# The peat hag
@emblem sheep
@image peat-hag
He is in a black pool ten yards across, up to the {if sunk: collarbones | ribs}, with a ewe round
his neck like a muffler.

"Is somebody wanted?" he says. He looks behind him, as far as he can.

You say that he is.

"Oh," he says. "That's good of you. Only I can't put her down, and I can't feel anything past my
belt." The edge quakes for a long way round when you shift your feet.
@person The herd, face herd: Phoebe's husband. He never thinks that he is the one who is meant

* Tie a stone to the line, and drop it over his arm
  @check shooting or sleight vs 5, -1 if sunk: he is deep
  @success
    It goes round his wrist twice, and he says "Shot," like one who knows. You dig in your heels.
    He comes out by inches, with a noise that you will be able to call to mind at any meal.
    -> Perished
  @failure
    You hit the ewe. She has been very good until now.
    -> Both in
* Cut through the lip of the pool, and let the water off
  @check craft or survival or tactics vs 5, -1 if sunk: he is deep
  @success
    Old Pratt makes a fair spade. The pool goes away downhill, grumbling, and leaves the man stuck
    in something that will bear a hand and a knee. You wipe Pratt and put him back.
    -> Perished
  @failure
    You have picked the uphill side, and let in the next pool.
    -> Both in
* Get him to lie back and float, though it means believing that you are talking to him
  @check persuasion or leadership or empathy vs 5, -1 if sunk: he is deep
  @success
    "You," you say. "In the hat. You with the ewe. Phoebe's husband. You." You keep it up until he
    has run out of other people it could be. He lies back, and his knees come up like two bad
    potatoes, and the ewe walks ashore along him.
    -> Perished
  @failure
    "That's sound advice," he says. "I hope he takes it." You step nearer, to make yourself plain.
    -> Both in


# Both in
@image peat-hag
The edge lets go, and you are in beside him. The cold is like being shut in a door. You hold the
satchel on your head and he holds the ewe, and he asks if you have come far.

It is Phoebe who gets you out, having followed the language. She does it with the house door, flat
on her face, and all the while her jaw is going with the thing that she cannot say.
@hurt 3

-> Perished


# Perished
@emblem campfire
@image herds-hearth
@music sorrow
@music fire
@done Herd
@set met_herd = yes
You get him on to the hearth at Moss End. He has stopped shivering, and says that he feels nicely
warm now and might take off his shirt. His feet are the colour of candles. Phoebe has put on every
peat in the house, and it will be an hour before they do more than smoke.

You ought to have left the satchel outside, but one corner of it is as warm as a loaf. It is somebody's warmth, of course.

* Warm him from the middle, slowly, and stop her rubbing his feet
  @check medicine or survival or animals vs medium
  @success
    Dry wool, warm milk by the spoon, and the ewe on his chest. After a bad half hour his teeth
    start going, and he begins to swear about his toes, one at a time, as they come back.
    -> Thirteen shillings
  @failure
    -> Two toes
* Strip off and get under the sheepskins with him
  @check endurance vs medium
  @success
    It is like embracing a pump. You stay there until you cannot tell whose shivering it is, and he
    says over his shoulder that he doesn't think you have been introduced.
    -> Thirteen shillings
  @failure
    -> Two toes
* Spoon the Crake honey into him
  @only has Crake honey
  It takes the whole pot, in hot water. Toward the bottom he remarks that it is Sunter's, and that
  Ned has been letting them get at the privet.
  @take Crake honey
  -> Thirteen shillings
* Put Raistrick's slate inside his shirt
  @set borrowed_warmth = yes
  The colour spreads out from it like ink in a blotter. By the time he can sit up, the slate is
  barely tepid, and you feel it sneeze.
  -> Thirteen shillings


# Two toes
@image herds-hearth
@set lamed = yes
He comes round, but it is Phoebe's doing more than yours, and it has taken too long. She looks at
his left foot, and covers it up, and goes to put an edge on the small shears. He will not be walking
anywhere before lambing.

-> Thirteen shillings


# Thirteen shillings
@emblem teapot
@image herds-hearth
"I had the lung fever," says the herd, when he has a mug to hold. "They cut my slate, and I put my
hand on it, and then I mended. And the carrier was due. And we thought, a man that's in the sea pays
nothing."

"I thought," says Phoebe.

"We both thought. The carrier never asked why it was warm. He kept it in his boot, for his
chilblains." He points with the mug at a jug on the shelf. "That's thirteen shillings we've saved."

He asks what you are, and you tell him. "*{trade}*," he says. "And folk can tell it's you, just from
that?"

The jug has a cobweb over it. He has been looking at your satchel for some time. "You've one in
there," he says. "How old?"

You tell him about the hiccups. Phoebe goes outside.
@person The herd: Alive, with his name in the sea. It has saved him thirteen shillings. Nobody can call him, and he does not turn round

* Ask whether he felt it go
  @once
  @set asked_if_it_hurts = yes
  "I was clipping. It didn't hurt. It was like when a clock stops, that you'd not known you were
  hearing." He drinks. "I finished the sheep. Then I saw her come to the door, to get me in for my
  dinner, and I watched her find out."
  @again
* Ask why he does not take another
  @once
  "I've been William, and I was most of one summer George. They slide off. I think you've to have
  the new one on before the old one's taken away, same as propping a roof. If anybody had said, I'd
  have had one ready."
  @again
* Get behind him, and call with everything that a name has but the word
  @once
  @check action or wits or will vs hard, -1: there is nothing to say
  @success
    @set herd_called = "turned"
    @set well_wishers += 1
    @remember turned_the_herd: You called a man who has no name, and he turned round
    It is two notes, the second lower, with dinner in it. It takes the skin off your throat.

    He has turned round. He is looking at you with tea running down his wrist. "That was *me*," he says.
    Phoebe has come to the door, and is moving her lips, getting it by heart.
  @failure
    @set herd_called = "nothing"
    Something tears in your chest. "Is that a curlew?" says the herd. Phoebe had come to the door, and
    you would give a good deal not to have seen her face before, and after.
    @hurt 2
  @again
* Ask him to come to Winterings, and tell them that
  @needs not lamed: He cannot stand
  "I don't go where there's people," he says. "They say *now then*, and leave a gap." But he is
  feeling under the settle for his other boots.

  Phoebe hangs his sling round his neck, and takes his face in her hands, and looks at it hard. It
  is what she does instead.

  He takes you over the Moss in an hour, by a way that is dry to the ankle.
  @join The herd

  @pause
  -> The fell gate
* Leave him by his fire
  Phoebe sets you on your way, as far as the last stake.

  "I had a way of saying it when he'd been a fool," she says, "and a way for at night. I've still
  got the ways." She points you downhill. "Whoever that is you're carrying, you see they've another
  to go to."
  @heal 3

  @pause
  -> The fell gate


# The fell gate
@emblem hound
@image fell-gate
@music the-upland-names
@music wind
Well after noon the stakes end at a gate, in the best wall you have ever seen. Before the gate sits
a grey dog as high as your hip, with a white band at his throat.

He barks once, over his shoulder. Somewhere beyond the rise a handbell starts ringing, and doors
begin to bang. He has evidently been told to keep you here until they stop.

@if remembers wick_helped
  Wick, who hears things in the way of business, warned you about him. "He's called Parson. Say *amen*
  and he thinks it's dinner."

* Hold out Pratt's sack
  @only has Sack of small clogs
  He smells it from end to end, sighs, and shifts his rump six inches. You are the clogger.
  -> Unannounced
* Crawl in by the sheep hole, downwind
  @check stealth or survival vs 5
  @success
    It is a tight fit, and the sheep have not been dainty. When you look back he is still glaring at
    the rock where you left a sock.
    -> Unannounced
  @failure
    You get your head and one arm through. He has walked round, and is waiting.
    -> Parson
* {if remembers wick_helped: Say "Amen" | Tell him that he has done very well and may stop now}
  @check animals or leadership vs 5, +3 if remembers wick_helped: what Wick told you
  @success
    He fights it. The tail goes first, and the rest of him follows it off toward the village.
    -> Unannounced
  @failure
    He has heard that from better than you. He comes forward with his head low.
    -> Parson
* Let the herd have a word with him
  @only with The herd
  @check animals vs 6 by The herd
  @success
    Parson has a list of those who may pass and a rule for those who may not, and this man is in
    neither. He is still going through it when the herd finds the place behind his ear.
    -> Unannounced
  @failure
    Parson looks straight through him, at you.
    -> Parson
* Ask to see the foot that he is not putting down
  @only skilled animals or medicine
  @set dog_friend = yes
  He has been told nothing about feet. It is a blackthorn, an inch long, and when it is out he needs
  both eyes for licking the place, and cannot be expected to watch gates.
  -> Unannounced
* Sit down and wait
  @only not has Sack of small clogs
  It takes an hour. At a whistle he gets up and shows you in.
  -> Swept clean
* Go through him
  -> Parson


# Parson
@image fell-gate
You back off as far as the rocks. He looks round once, to be sure of the gate.

@fight Parson on the-fell-gate.tmx
@when round 2
  Beyond the rise the handbell is still going. Parson cocks one ear at it.
@won
  @set beat_dog = yes
  He gives it up and goes off on three legs. When he thinks you have stopped looking, he changes to
  a different three. The bell is still ringing.
  -> Unannounced
@fled
  You spend an hour on top of the wall, with the dog underneath, until somebody whistles him in.
  -> Swept clean
@lost
  He puts you on your back and lies down on you. An hour later there is a whistle, and a woman comes
  out, dresses your bites with tar as she would a ewe's, and goes in again without a word.
  @heal 8
  -> Swept clean


// Called by both ways in at the gate.
# The herd hangs back
@if with The herd
  @set herd_came = yes
  The herd has seen how many people there are. He says that he will be in the peat house, and that
  when you want him you will have to come and take him by the sleeve.
  @leave The herd
@return
