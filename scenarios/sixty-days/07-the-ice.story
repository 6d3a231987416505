// A dungeon: the glacier, where he left his sister.

@var ice_rope = no
@var ice_open = no
@var ice_fed = no

@foe Whelp: beast
  hits: 8
  icon: eel
  face: whelp
  look: White, blind and wingless, the length of a calf. It has been newly hatched for three hundred years.
@foe The eldest whelp: beast
  hits: 14
  icon: eel
  face: whelp
  quirk: furious
  look: This one has eaten its brothers, and has the beginnings of a voice.
  says at start: Cold. Cold. Let in.
  says at half: Let IN.

# The Ice
@set here = 7
@heading The road to the Ice
Above the grass there is gravel. Above the gravel there is a noise, a long groan every few minutes, like a cow in another valley.
@call The road
-> At the Ice


# At the Ice
@heading The Ice
@call The days
@image the-ice
@music wonder
@music wind
@if dinners >= 2 and sights < 2 and visited The sister and not visited The people in the Ice
  -> The people in the Ice
@if visited The sister
  The blue mouth drips. You have had what there is to have here.
  @pause
  -> The crossroads
@first
  The glacier comes down between two peaks and stops, higher than any church. A river runs out from under it, white as milk. Beside the river is a hole.

  He flies round this place. The hunters have always known it. He will go twenty miles out of his way, in a head wind, sooner than pass over it. Once a year, at midwinter, he comes and sits on that rock there for a whole night with his back to it.

  What is a dragon afraid of, my heart? Do you want to meet it?
  @if with Mzia

    "I've been in as far as the first drop," says Mzia. "There's something in there that mews."
@else
  The hole breathes cold on your shins. {if visited Under the Ice: Whatever he left is still in there, my heart. Are you going to walk away from it?}
@if dinners >= 2 and sights < 2 and not visited The people in the Ice
  @pause
  -> The people in the Ice

* Go back in, by the way you know
  @only visited Under the Ice
  -> Under the Ice
* Make torches and go in
  @only not visited Under the Ice
  @costs 2 days
  -> Under the Ice
* Go down again -> The crossroads


# Under the Ice
@music cave
{sequence: The daylight follows you in, through the roof, getting bluer. It is like walking about inside a vein. | The whole mountain of ice shifts its weight, and settles. | Your torch drips. The drips are frozen before they land. | You have stopped feeling your feet. | Water is talking somewhere below you.}
@explore the-ice.tmx


# The man in the wall
He is about a yard in, upside down, in the clothes of your great-grandfather's day. The ice has been carrying him along for eighty years and has not spilled so much as his hat. He has a coil of rope over his shoulder. It is the only rope you are likely to find.

One hand is pressed flat toward you. He had time to scratch something on his own palm with a pin. You bring the torch close. It says: THEY ONLY WANT FEEDING.

* Chip him out
  @check strength or craft or endurance vs 5
  @success
    @set ice_rope = yes
    @set silver += 3
    It takes two hours. He comes out all in a piece and stands on his head in the passage. The rope is as good as the day it was laid. There are three old coins in his cheek, where people used to carry them. You turn him the right way up before you go. It seems the least you can do.
  @failure
    @set ice_rope = yes
    @hurt 3
    You have got as far as the rope when the wall lets go. A slab the size of a barn door lays you flat with him on top, nose to nose. His eyes are grey. You get out from under with the rope and two cracked ribs.
* Melt him out, with half your torches
  @set ice_rope = yes
  @set days -= 1
  You sit by him a day and a night, feeding the fire, like a person nursing a fever. His hair comes loose first and stirs in the wet. By the time you can reach the rope, you have told him everything. He is a good listener. He has a look of having been in love with someone, too.
* Find where the ice is strained and tap it once
  @only skilled survival or perception or magic
  @set ice_rope = yes
  You lay your cheek to the wall and listen to it ache. There. It opens like a book. He slides out into your arms with eighty years of cold in him. You stand holding him, a stranger, up on your toes. It is the first time that you have had your arms round anyone since she died. You are in no hurry to get to the rope.
* Leave him as he is
  He will come out at the bottom by himself in another thirty years. Perhaps there will be people left to bury him.

-> Under the Ice


# The midwinter gifts
A shaft comes down here from the open air, beside the rock where he sits. Under it there is a heap.

Sheep, mostly. Three hundred of them, one on top of another, each frozen to the last. He drops one every midwinter. But there are other things. A bishop's cope. A cradle. A looking glass as tall as a door, which he must have carried so carefully. A whole apple tree, with the apples on.

They are presents. They are the sort of thing you bring to a person when you do not know what you can say.

Something has been gnawing at the bottom of the heap, but it is frozen too hard.

* Thaw a sheep and drag it along with you
  @set ice_fed = yes
  @hurt 1
  You hack last winter's off the top and hold torches under it till it drips. It is a dead weight on the ice and it pulls your arms half out. But you have a feeling about this place.
* Climb for the jewels on the cope
  @check athletics or sleight or perception vs 6
  @success
    @set silver += 8
    You go up over the frozen backs as if they were stairs. Eight pieces' worth of garnets come away with a twist of the hook. You wonder if he will know. You hope so.
  @failure
    @hurt 3
    @set silver += 2
    The heap has been waiting three centuries for a reason to fall over. You come down with a hundred years of mutton and two garnets.
* Look in the glass
  You have not seen yourself since August. {if hero.look: {hero.look} | All bones, and a borrowed coat}: yes, that is all still there. But the eyes! You have seen those eyes only once before. They were lying in your own street, half shut, looking at something they meant to have.

  You stay until you have made them look like yours again.

-> Under the Ice


# The crack
The floor stops. It starts again five yards on. Between, the blue goes down through every colour of blue there is and then gives up. You drop a bit of ice and are still listening for it when you get bored.

Whatever is in this place, it is on the other side. You can hear it mewing.

* Throw the dead man's rope over that spike and swing
  @only ice_rope
  It holds. God rest him, he knew how to lay a rope. You leave it tied for the way back.
* Let Mzia find the way
  @only with Mzia
  She looks for some time at a wall with nothing on it. Then she walks along it. She cuts steps for you with her knife, coming back, and says nothing about it, loudly.
* Have Bakur throw you
  @only with Bakur
  @hurt 1
  He asks if you are ready when you are already in the air. Then he lies down across the gap, fingers on one side and toes on the other, to see if it can be done, and finding that it cannot, climbs round.
* Jump
  @check athletics or dodging or will vs 7
  @success
    You go back ten paces and think about the bakehouse door. It is wonderful what that does for your legs.
  @failure
    -> The bottom of the crack
* Lay the iron across the narrowest place and go over hand by hand
  @check endurance or craft or investigation vs 6
  @success
    There is a spot, up under the roof, where it is four feet eleven. You hang from Keto's oven hook over the middle of the earth. It bends a little. It has lifted heavier batches.
  @failure
    -> The bottom of the crack

@set ice_open = yes
-> Under the Ice


# The bottom of the crack
@hurt 4
@set days -= 1
@set ice_open = yes
It narrows, that is what saves you. You go in like a wedge. When you come to yourself you are held by the hips and chest, in the dark, with the iron across the gap above your head.

There is something by your face. It is a stone, a flat one, that the glacier has scraped up from the old valley floor. Your fingers tell you that it has a hollow under it, lined with moss and bits of wool. It is a nest. It is about big enough for two cats.

So it is true. He was that small.

You are a day getting out, an inch at a time, breathing out to slip and in to hold. You come up on the far side. You have left a good deal of skin down there, and a little of your hatred, which you could not spare.
-> Under the Ice


# The nursery
@music dread
The floor is covered in broken crockery. No: shells.

She had laid, you see, before it happened. They hatched in the dark with no one to show them anything. They have never grown, they have never died. They have had nothing to eat for three hundred years but each other and the smell of frozen mutton.

Three are left. They come feeling their way along the wall, white as roots, with the skin grown over their eyes. They can tell that you are warm. The biggest lifts its blunt face.

"Cold," it says. "Let in."

It is what he said at the king's door. It must be all that they are born knowing.

* Give them the sheep
  @only ice_fed
  You push it across the ice with your foot and say nothing at all. You are careful about that. You do not say *welcome*, you do not say *eat*. You let them steal it.

  They have never had anything soft. They cry while they do it. You go by along the wall. When you look back they are asleep in the ribs, in a knot.
* Say no. Say it as the king should have
  @check will or intimidation or animals vs 7
  @success
    @point
    "No," you say. "You cannot come in. There is nothing here for you."

    It is the hardest thing you have ever said. Everything your mother taught you rises up against it. They are so small and they are so cold.

    The big one stays a moment with its face lifted. Then it says, "Oh," and they turn round and go back along the wall. That is all it would have taken. Three hundred years, my heart! That is all it would ever have taken.
  @failure
    You open your mouth, and what comes out is, "You poor things." It is not quite an invitation. It is near enough to bring them on. -> The whelps
* Put out the torch, roll in the snow till you are as cold as they are, and creep by
  @check stealth or survival or endurance vs 6
  @success
    @hurt 1
    One of them walks over your back. Its feet are like a baby's. You lie with your face in the shells until it has gone. Then you crawl.
  @failure
    Your teeth chatter. -> The whelps
* Kill them. There must never be another -> The whelps

-> Under the Ice


# The whelps
@music fight
@fight The eldest whelp, Whelp on the-nursery.tmx
@when round 3
  The noise has woken the roof. Icicles as long as lances begin coming down.
  @hurt everyone 1
@won
  You go round afterward with the iron, to every corner that they have crawled to. It bites them. They were never anyone's guests. It goes in so easily that you nearly fall over.

  The smallest never joined in. You find it behind a shell with its head under its tail. You do that one too. It had to be done. I have told you so many times, but you keep bringing it up.
@lost
  @if with Mzia
    -> Mzia stays
  @set days -= 2
  They drag you to the back of the cave and lie on you. That is all. They have taken a few bites, but what they chiefly wanted was the warmth. You lie two days under a heap of purring dragons, getting colder, until they lose interest and you can crawl on.
-> Under the Ice


# Mzia stays
@set mzia_dead = yes
@set dead += 1
@music sorrow
You are on your back with the big one at your throat. You see Mzia reach over her shoulder. The quiver is empty but for one, the one wrapped in red wool, that she has been keeping for nineteen years.

She looks at it. You see her look.

Then it is standing in the whelp's ear and the rest have turned on her. She backs away from you, calling them, *here, here, come on then, come to Mother,* until there is no more floor. They all go over together. She does not make a sound. She always said that you could tell a bad hunter by the noise.
@leave Mzia
@failed Mzia: Mzia spent her shot on a whelp, for you
@person Mzia: She spent her shot for you, under the Ice
@pause
-> Under the Ice


# The warm pool
There is a spring here, under all that ice, as warm as milk. It has melted itself a round room. The walls run and shine.

In the mud at the edge is a footprint, turned to stone. Beside it is another just like it, a little smaller. They go down to the water together. They are the size of your palm.

* Get in
  @rest
  You had forgotten that you had a body for any purpose but carrying the iron. You lie with your ears under and listen to your own blood. It is still going round, the stupid stuff. It has not been told.
  @if with Tamaz

    Tamaz tries it with his elbow, from habit, and says that it could do with more sulphur. He sits with his back to you, guarding your clothes. His good ear has gone red.
* Fill your flask with the mud, which smells like medicine
  @give Shovi salve
  It is the same stuff they sell at Shovi. It must run under the whole country, all this warmth, without a soul's having asked it in.

-> Under the Ice


# The sister
@image the-sister
@music wonder
The passage opens. You lift the torch. You go on lifting it.

She is standing up in the ice with her wings half spread. She is white, and she is nearly as big as he. Every scale is perfect. Her head is turned to one side and down, with the lips a little parted, like a woman who has heard a child call from the next room. She was not fighting. She had no idea.

Her breast has been opened from the throat to the belly. It has been done neatly. Everything inside is gone.

You understand it slowly. There were two under the stone. He got into the king's house. He meant to come back for her. He did come back, years after, big and warm and full of dinner. She had grown too, out here, on goats. She was so glad to see him. She had eggs to show him.

And he thought: I wonder what that would be like.

He has her in there with all the rest. She is the only one whose voice he never does.
@pause
One of her fangs has been broken by the ice and hangs by a thread, high up, twenty feet over your head. Iron will not bite a guest. But no law says what a guest's own sister may do.

* Climb her, by the ribs, from the inside
  @check athletics or endurance or will vs 6, +1 if ice_rope: the dead man's rope
  @success
    It is like climbing the inside of a boat. You go up through the place where her heart was and out at the throat. The tooth comes away in your hand as though she had been holding it for you.
  @failure
    @hurt 4
    You have your hand on it when the rib goes. You and the tooth come down together. It goes through your thigh, the ice and some way into the rock, without the least effort. Well, now you know that it is sharp.
* Bring it down with a shot
  @only skilled shooting or with Mzia
  @check shooting vs 5 by Mzia
  @success
    One shot. It turns over once in the blue light and stands quivering in the floor.
  @failure
    @set days -= 1
    It takes all there is to shoot, then stones, and then your boots. It is next day when it drops.
* Ask her for it
  @check magic or empathy or persuasion vs 7
  @success
    @point
    You feel a fool. You say who you are. You say that he has someone of yours as well, that they may have met. You say what you want it for.

    The glacier groans, a long way down. It does that every few minutes. It is surely chance that the tooth falls just then, and that a little water runs from the corner of the great shut eye.
  @failure
    @set days -= 1
    She has been asked for things before, by one she loved. You wait a long time. In the end you pile up ice, block on block, for a day, and go and get it yourself.

@give The sister's tooth
You bind it to the end of the iron with wet hide. It makes your fingers ache to the elbow.

**The sister's tooth: 5 inches.**

Before you go, you stand in front of that open breast and look. You will never have such a chance again. There is the breastbone, there is the gap. There is the way in, slanting upward, left of centre.

* Study it until you could draw it blind
  @costs 1 day
  @learn Cold reckoning
  You pace it, you sound it with the hook. You lie down in the place and look up. By the time the last torch is going, you know him better than he knows himself. He has only ever seen it from the outside, the once. He was excited.
* You have seen enough
  You take off your cap to her and go.

@pause
-> The crossroads


# The people in the Ice
@heading The people in the Ice
@set sights += 1
Round the side of the glacier, there is washing hung out.

Word has gone round that there is one place he will not fly over. Two hundred have come up from the hill farms with their bedding. They have cut themselves shelves in the blue wall, one above another, like loaves in a shop. They dare not light a fire, for fear of the roof. They have been here a week.

It is quite true, he has not touched them. They are dying of cold instead, three or four a night. They are so thankful. A man shows you his mother, in her niche, with frost on her open eyes. "He never got her," he says. "You can see. She's all there."

They put the babies in the middle and take turns to lie on the outside. It is the turn of a girl of ten.

* Drive them down to their own hearths, with the iron if you must
  @check intimidation or leadership or medicine vs 6
  @success
    You tell them that he has named his dinners, that he never lies, that they are not on the list. You tell them that they are doing his work for him and he will not even get the good of it. You pull the blankets off. You kick over the shelves. They call you his dog, his carver, they spit on you all the way down the gravel.

    You are hated in those farms, by people who would have been dead in a week.
  @failure
    @set dead += 30
    They only lie and look at you. They have found a death that is not him. They are not going to be talked out of it.

    Thirty of them are there still. The girl was on the outside.
* Send down for every fleece and felt that silver will buy
  @costs 5 silver
  @point
  It comes up on six mules. You go along the shelves, stuffing it in round them like a woman caulking a boat. The girl does not thank you. She is asleep before you have got it under her feet. In the morning they count, and count again. It is the same number as last night.
* Take the girl's turn
  @hurt 3
  @set dead += 6
  You lie with your back against the glacier and a stranger's baby in your belly. I cannot tell you that cold. It has a grain, like wood. It goes into the kidneys and turns round and lies down.

  It is one night, for one child. Six more will die here before they give it up. But she is not one of them, she is over there by the door, eating all the walnuts.

@pause
-> At the Ice
