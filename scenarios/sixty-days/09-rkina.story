// The forges: Tsiala, the steel, and the spit.

@foe Foreman: brute
  hits: 15
  weapon: medium (sledge)
  icon: anvil
  says at start: It's work! It's paid for! Stand away from it!
  says when out: It was the best thing I ever made.
@foe Striker: minion
  weapon: light (tongs)
  icon: miner

# Rkina
@set here = 9
@heading The road to Rkina
The gorge closes in until the sky is a strip. The stream runs the colour of rust.
@call The road
-> At Rkina


# At Rkina
@heading Rkina
@call The days
@if rkina_ash
  -> Rkina in ashes
@image rkina
@music sixty-days
@music fire
@first
  @set stranger = yes
  @person Tsiala, face tsiala: Master of the great hammer at Rkina
@else
  @set stranger = no
@if dinners > 0 and not rkina_oath
  @first
    The great hammer is going day and night. They have been spared. They have had an order.

    It lies on trestles down the whole length of the street, with men filing at it. It is ten feet long and bright as water. It has a point at one end and a crank at the other. There are two little clamps, beautifully made, that slide.

    You walk along it, admiring, as one does. You wonder what the clamps are for. Then you notice that they are just as far apart as your wrists and ankles.

    The filing has stopped. {if stranger: A grey woman in a leather apron | Tsiala} comes out of the smoke, wiping her hands. "He sent the measurements," she says. "I'm sorry. I'd have liked you not to see it till it was finished."
  @else
    The spit lies on its trestles with a sheet over it.
@elif stranger
  You feel it in your feet first. *Dumm.* Then in your teeth. The great hammer of Rkina has a head like a hay wain and the river lifts it eight times a minute. The people here talk between strokes, in short pieces, all their lives, even when they are away from home.

  They know that it may be them. They are dealing with it by working. Every forge is roaring, they are making nails, hinges, ploughshares, more than the country could use in ten years.

  A grey woman in a leather apron takes the iron off your back without asking. She rings it on the anvil and holds it to her ear.

  "My mother. Made this," she says, between strokes. "It's for. *Bread.*"
@elif rkina_oath
  {cycle: The flattened bowls flash on the cliff. | They have put the hammer up to ten strokes a minute, so that he shall hear. | The apprentices follow you about, walking as you do.}
@else
  {cycle: Dumm. Dumm. Dumm. | Sparks go up the gorge like a snowstorm the wrong way. | An apprentice runs by with something white-hot, shouting to mind.}

* Ask the smiths to turn their bowls
  @only dinners = 0 and not visited The scale on the anvil
  @costs 1 day
  -> The scale on the anvil
* Have it out with them about the spit
  @only dinners > 0 and not rkina_oath and not visited The spit
  @costs 1 day
  -> The spit
* Ask Tsiala to put steel on the iron
  @only not steel
  -> Steel
* Take a turn as striker, for wages
  @once
  @costs 2 days
  -> Striking
* Look at what is hanging over Tsiala's bench
  @once
  -> The little hook
* Get them into the old workings before his dinner
  @only dinners = 0 and not rkina_hid
  @costs 2 days
  -> The hammer goes on
* Hear what the apprentices have been whispering about
  @once
  @only rkina_oath
  -> The chain
* There is screaming at the great hammer
  @once
  @only dinners >= 2
  -> The boy under the hammer
* Take the road -> The crossroads


# The scale on the anvil
They stop the hammer to hear you. The silence makes the babies cry.

They listen with their arms folded. They are not cowards, they pick up fire for a living. But they do not believe in anything that they have not hit.

"Bowls," says Tsiala. "Welcome. It's a story. I'll show you what's real."

She unlocks a chest and takes out a black thing like a roof slate. He shed it on the crag in her grandfather's time. She lays it on the anvil, under the great hammer, and pulls the pin. Two tons come down. The whole gorge jumps. When the hammer lifts, there is a dent in the hammer.

"Every master since has tried. Fire, acid, diamond. You mark that, so I can feel it with my nail, and we'll turn every bowl in the place. If not, you'll go away and stop upsetting the apprentices."

* It is a question of welcome. Make one of them unsay it and strike
  @check lore or magic or persuasion vs 6
  @success
    You pick the smallest apprentice. You ask him if he likes the Guest. He looks at his master. You ask him what he would have for supper if it did not go in the bowl. He says, *the egg*. You ask if he would like to say anything to the Guest about that egg.

    It comes out in a squeak. He fetches his own family's bowl and turns it, there on the anvil. You give him a tack hammer and a nail.

    *Tik.*
    -> The mark
  @failure
    You explain it very well. But the boy you pick is too frightened to mean it. The nail bends. They begin to drift back to their fires. -> The bare hand
* Look for the grain. Everything that grew has a grain
  @check craft or perception or investigation vs 6
  @success
    You turn it over for an hour, in the light of the door. They have always hit it on the face, as he would be hit. But at the root, where it came out of him, there is a line like the quick of a fingernail. You set Keto's hook there. It has been a year in a house with a turned bowl. You lean.

    *Tik.*
    -> The mark
  @failure
    It has no more grain than a lie has. You look until your eyes run. -> The bare hand
* Think of her and hit it with the iron
  @check strength or melee or will vs 7
  @success
    You do not take a stance. You do not even take off your pack. You think about the marks on the inside of the door.

    They tell me that you made a noise. They tell me that two men left the shop.
    -> The mark
  @failure
    @hurt 2
    The iron leaps back and lays your forehead open. The scale lies there, shining. -> The bare hand


# The bare hand
Tsiala is putting it back in the chest.

There is one thing left that you can think of. It is not sensible. That scale is still his, it is still warm after ninety years. He feels what touches it, they say.

* Put it in the forge till it is white. Then pick it up and tell him what you think of him
  @hurt 5
  You hold it for as long as it takes to say her name and his and what you are going to do. The smell is frightful. From far up the gorge, from the top of the Table, there comes a grunt of surprise.

  When they have got your fingers open, the print of your hand is on it. Every line. It is sunk in as deep as a seal in wax.

  Tsiala runs her nail across it. She does it again.
  -> Rkina swears
* Ask for the great hammer once more and have them curse him as it falls
  @only skilled leadership or intimidation or magic or charm
  You give them the word. It is a short one. They mumble it. You walk down the line, roaring in their faces, asking who had a brother, who had a girl. Again! You beat time with the iron. You get it into step with the river, a hundred and seventy smiths, till the soot is jumping off the rafters.

  Tsiala pulls the pin.
  -> The mark
* Let it go. You will need both hands
  "No shame," she says. "It's beaten better than you." The hammer starts again. You can come back after the dinner, if there is a Rkina to come to.
  @pause
  -> At Rkina


# The mark
It is a chip the size of a barley grain. It skitters across the anvil and drops on the floor, and a hundred and seventy people go down on their knees to look for it.

Tsiala has not moved. She is running her thumbnail over the place. It catches. She does it again, it catches again.

"Ninety years," she says. "My grandfather broke his heart on that. He thought it was his tempering." Her face is perfectly still and the tears are making two clean roads down it. "It was never the tempering. The poor old man. It was that we kept *feeding* the bastard."
@pause
-> Rkina swears


# Rkina swears
@image bowl
Their bowls are iron, naturally. They bring them to the great hammer in a line, each house in its turn, and lay them on the anvil bottom up.

*Dumm.* "No guest." *Dumm.* "Of ours."

Thirty-eight bowls, flat as pancakes. Tsiala has them nailed up along the top of the cliff, where they will catch the sun and he cannot help seeing.
@set rkina_oath = yes

**Rkina has its hand on the iron: 3 inches.**
@pause
-> At Rkina


# The spit
"It came the morning after," says Tsiala. You are in her kitchen, with the door shut. "{if tsana_ash: We could still see Tsana smoking. | We'd none of us been to bed.} A carver brought it, with a bag of gold. What would you have done? We'd just been let off. You don't feel like saying no to anything."

She turns her cup round.

"And then it's such a lovely job. That's what I can't forgive. It's got to turn true with the weight off centre. It's got to carry heat into the middle without scorching. The lads have never been so happy. Guram the foreman's been sleeping beside it. I caught myself last night, I'd thought of a better way to do the ankles. I was *singing*."

It is to be delivered on Saturday. If it is, she says, they will be the Guest's own smiths for ever, and safe, like Orbel. She looks at you to see if you will tell her that is not so.

* Go out and ask to be fitted
  @check will or deception or empathy vs 6
  @success
    You say that you would hate it to be wrong. You take off your coat and lie down along it in the street and ask the foreman to do up the clamps.

    He does the first one briskly. He has only ever tried it on a sack. A sack has no pulse. He does the second, and asks if that pinches, and hears himself.

    "Now turn it," you say. "Go on. I want to see if it runs true."

    It runs beautifully. You go round, sky, faces, cobbles, faces, sky. You say nothing. You only look at each of them as they come by. On the fifth turn the boy at the crank lets go and is sick.
    -> The spit is broken
  @failure
    They are delighted. They find that the left wrist wants easing by a hair. They thank you. When you try to get up, the foreman says that really, since you are on it, and since it is nearly Saturday. -> The street of trestles
* Tell her that Orbel is on his list too
  @check persuasion or tactics or commerce vs 6, +2 if dinners >= 2: he has said so himself
  @success
    You lay it out for her like a job. Nine places heard a woman out last spring. He is going through them in order. His own cooks are among them, who have served him three hundred years. What does she think he does with a tool when the work is done?

    "Hangs it up," she says. "Oils it." Then: "No. No, he's not a workman, is he? He's a *customer*."

    She gets up and takes the big sledge from behind the door.
    -> The spit is broken
  @failure
    "That's guessing," she says. "The gold's real." Through the window you see them putting it on the cart. -> The street of trestles
* Find the flaw in it and show the foreman
  @only skilled craft or investigation or perception
  @check craft or investigation or perception vs 5
  @success
    You go over it inch by inch with your cheek against the metal. Near the crank there is a cold shut, no longer than an eyelash. It is the kind of fault that a child would not make. You find another. There are two dozen, one from each man who has worked on it, every one hidden from the rest.

    You chalk them all. You call the shop out to look.

    They stand there with their ears burning. Each had thought that he was the only one whose hands would not do it.
    -> The spit is broken
  @failure
    It is perfect. You have never hated anything so much. You pick up a sledge. -> The street of trestles
* Break it -> The street of trestles


# The street of trestles
@music fight
The foreman gets in front of it with his arms out, like a mother.
@fight Foreman, 4 x Striker on the-forge.tmx
@win by felling Foreman
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    The night shift turns out, with its boots unlaced.
    @enter 3 x Striker
@when round 3
  Tsiala has come to her door. She watches a moment. Then she walks over to the sluice and throws it wide, and the great hammer goes mad, and the whole street dances.
  @inflict foes: stunned
@won
  He lies among the trestles, crying. "You don't understand," he says. "I'll never make anything as good again." You say that you hope not. The others have put down their tongs.
  -> The spit is broken
@lost
  @set days -= 1
  They lock you in the charcoal store until it has gone. You hear the cart go up the gorge on Saturday, with bells on.

  Tsiala lets you out. She puts something in your hand, five pieces, her share. "I can't have it in the house," she says. She cannot turn the bowl either. Not now, not with that on her mind.
  @set silver += 5
  @pause
  -> At Rkina


# The spit is broken
They do it properly. They take it back to the fire and bring it up to yellow and feed it under the great hammer a foot at a time. The foreman asks to be allowed to hold it. It comes out the other side as a long flat ribbon.

Tsiala cuts the ribbon into wire and the wire into rings. They sit up all night, the whole village, riveting. In the morning they put it over your head.

"Same measurements," she says.
@give Rkina mail
@pause
-> Rkina swears


# Steel
@first
  She turns the iron over in her hands. It is soft, she says. It is good honest stuff for lifting loaves and it will fold up on his breastbone like a leek.

  "I can lay a steel point in it and a steel spine down it. But it has to be welded at a heat where it's nearly water. One breath too long and it burns, and you've no hook at all. And the grip will go. That place where her hand's worn it."

  You ask if there is any way to save the grip.

  "If it was held," she says. "In a wet rag, the whole time. By a person who didn't mind."
@else
  "Made up your mind?" says Tsiala.

* Pay her and let the grip go
  @costs 5 silver
  @costs 1 day
  You go for a walk while it is done. It comes back blue and straight and wicked, with a point that you can hardly see the end of. It is a weapon. It might be anyone's.
* Hold it
  @costs 2 days
  @check endurance or will or craft vs 6
  @success
    @point
    Two days. The rag boils dry and the boy wets it, boils dry and he wets it. The heat comes up the bar in throbs. Every stroke of the hammer goes through your arms into your skull. Somewhere in the second night you feel quite plainly that there is another hand inside yours, broad and floury, holding on too.

    She will not take a penny. The steel runs down it like a vein. The grip is just as it was.
  @failure
    @hurt 4
    You hold it for a day and a half. Then you smell your own hand. It opens. You scream at it, but it opens.

    Tsiala catches the bar before it touches the ground and finishes the weld. Half the worn place is left. It fits three of your fingers. She will not take your money. She does your bandage herself, roughly.
* Not now -> At Rkina

@set steel = yes

**Steel on the iron: 2 inches.**
@pause
-> At Rkina


# Striking
They give you a fourteen-pound sledge and stand you across the anvil from Tsiala. She taps where she wants it. You hit where she tapped. That is the whole trade.

By noon you cannot lift your arms. "You're hitting with your temper," she says. "It's the smallest muscle you've got. What were you, before?" You tell her. {if hero.career: {hero.career} | This and that}. "It shows." She kicks your feet apart. "It starts in the heels. It goes up the back. The arms are only rope. You don't hit the thing, you hit a place a hand's breadth behind the thing, and the thing's in the way."

The second afternoon, once, by accident, you do it. The anvil gives a note you have not heard before. All down the gorge men lift their heads.

"That," says Tsiala. "Do that to him."
@learn Hammer stroke
@set silver += 4
@pause
-> At Rkina


# The little hook
It is an oven hook like yours, but a foot long, with a point on it like a needle.

"That's a pattern," says Tsiala. "I made it for a customer in April. She wanted to know if a person could get it into him while they were being swallowed. From the inside, you see. She thought he might not be a guest on the inside."

You ask what the customer looked like. You know what she looked like.

"She stood on that anvil and gave us an hour on bowls. We said we'd think about it. So she said, well, in that case she'd better have something for herself, because he was bound to hear." Tsiala takes it down and wipes it. "I said it'd be ready in May. Then we had a rush on scythes. It was ready in August. I was going to send it over."

She holds it out. Her hand, that can pick a coal out of the fire, is not steady.

"It wouldn't have worked," she says. "I keep going over it. I'm nearly sure it wouldn't have worked."
@call What she did

* "No. It wouldn't have."
  You have no idea. She knows that you have no idea. She shuts her eyes and nods and hangs it up again.
* "You might have sent it."
  @set silver += 3
  "Yes," she says. She goes to the box and counts out three pieces. It is the deposit. You stand there with Keto's money in your hand and neither of you can think how to end the conversation.

@pause
-> At Rkina


# The hammer goes on
The old workings go back a mile into the cliff. They could all be in there in a quarter of an hour. But he will hear the hammer stop, and he will know, and he will come looking.

So it must not stop. It needs a hand on the sluice, a hand on the pin, and the fires kept bright. It needs nine.

You spend two days carrying in water and bedding. The smiths spend them arguing. You suppose that each is trying to get out of it. Then you listen. They are fighting for the places. They settle it by seniority in the end, and the ninth man, who is sixty-eight, goes about all evening with a face like a bridegroom.
@set rkina_hid = yes
@note If Rkina burns, most of its people will live.
@pause
-> At Rkina


# Rkina in ashes
@heading Rkina in ashes
@image rkina-burnt
@music sorrow
@if visits > 1
  The gorge is quiet. You can hear a wagtail.
  @pause
  -> The crossroads
It is the quiet that gets you. You keep bracing for the next stroke.

The gorge has been glazed. Walls, roofs and road have all run together into one smooth brown thing like the inside of a jug. The great hammer has bowed down and put its forehead on the anvil. There are shapes on the cliff, paler than the rest, with their arms up.

@if rkina_hid
  The smiths have come out of the workings and are wandering about, picking things up. They still talk in short pieces, leaving room for it.
@else
  A girl of fifteen is sitting in the stream. She had been sent up the mountain for charcoal. She is the whole of Rkina now, she and four old women who were at a lying-in over the ridge.

@if rkina_hid
  Tsiala shows you what they have found.
@else
  The girl shows you what she has found. She was Tsiala's apprentice, of seven months.
All the iron in the village has run down to the lowest place and set, in a pool. It has been cooked in his own breath, with a good deal of bone. She breaks off an icicle of it and draws it across the glazed rock. The rock opens like cheese.

"It's the best steel there's ever been," she says. "It's got everybody in it."

* Build a forge and put that steel on the iron
  @only not steel
  @costs 2 days
  -> Everybody in it
* Ask whether they will turn what bowls they have
  @only not rkina_oath
  -> The last bowl of Rkina
* Leave it where it lies -> The crossroads


# Everybody in it
You make bellows out of your coat. You make an anvil of the hammer's head. {if rkina_hid: Tsiala does the welding, with the nine names chalked on the wall in front of her. | The girl has only ever watched. She talks herself through it in her master's voice, calling herself a clumsy lump, and twice she has to go and lie in the stream.}

You strike for her. It starts in the heels, she tells you. The arms are only rope.

At the second dawn she quenches it. It screams, as steel does. It goes on rather longer than steel does. When she lifts it out there is a pattern in the point, very fine, like the grain in wood. If you look for long, you begin to pick out faces, so you do not.
@set steel = yes
@learn Hammer stroke

**Steel on the iron: 2 inches.**

* Ask about the bowls
  @only not rkina_oath
  -> The last bowl of Rkina
* Thank her and go -> The crossroads


# The last bowl of Rkina
@if sold_first
  "He did your voice," she says. "He's not eaten you, so it wasn't very like. He did you saying *Rkina*. He did it over and over, while he worked."

  She has a lump of slag in her hand. She is not threatening you with it, she has just forgotten to put it down.

  "I want to know how you said it. I want to hear it the real way."

  * Say it, just as you said it then
    @check will or empathy vs 6
    @success
      You say it. It is a small, dry, sensible voice. You had hoped never to hear it again.

      She listens with her head on one side, as she would to a casting. "Cracked," she says. "Right through. He left that out." She drops the slag. "All right. I'll not forgive you. But I'll push."
    @failure
      You try. It comes out noble and sad. You cannot help it, you are asking to be let off.

      "No," she says. "That's not how." She walks away up the stream.
      @pause
      -> The crossroads
  * You cannot -> The crossroads
@else
  They have to dig for one. It is in the wall of the glaze like a fly in amber, right way up, with his supper still in it. They had put it out that night the same as always.

They chip it free with a cold chisel. It takes an hour. It takes no time at all to turn it over.
@set rkina_oath = yes

**Rkina has its hand on the iron: 3 inches.**
@pause
-> The crossroads


# The chain
They have drawn it on the floor of the charcoal store. He fights from the air, they say, when he is hurt. He goes straight up through the open roof and drops fire. But suppose that he could not?

It would be six hundred feet long. It would take every scrap of iron in Rkina, the ploughs, the pots, the hinges off the doors, the anvils themselves. It would have to be carried up the mountain by night, a link at a time, and joined on the spot, and laid in the snow round the rim with no noise, by children, since they are lightest.

Tsiala has come in behind you. She looks at the floor for a long time.

"If it fails we'll not have a nail to start again with," she says. "We'll be people who used to be smiths." Then she takes the hammer out of her belt, her mother's hammer, and throws it on the scrap heap. "Well? What are you all standing there for?"

* Stay and carry links with them
  @costs 3 days
  @set chain = yes
  Three nights. Each link is as heavy as a calf. You go up the back of the mountain in a line, barefoot, with rags in your mouths, and at the top you hand it to a child of ten, who crawls away with it along the edge of the pit.

  He is right there below you. You can see his ribs going. Once he says, quite clearly, in the voice of an old woman, "Who's that on the roof?" and fifty people stop their hearts. Then another voice, a hoarse one, says, "It's only the cat. Go to sleep."

  You know who that was.

  **The chain: 2 inches.**
* Pay for porters from Lentekh and be on your way
  @costs 7 silver
  @set chain = yes
  They are told that it is for a bridge. You look back from the mouth of the gorge. All the doors of Rkina are lying flat in the street. The women are coming out with their cooking pots in their arms, like people bringing children to be christened.

  **The chain: 2 inches.**
* "No. Keep your anvils. You will need them if I fail."
  The apprentices are ready to kill you. But Tsiala goes and picks her hammer out of the scrap, and wipes it. You see her hand close.

@pause
-> At Rkina


# The boy under the hammer
@music dread
It is Guram's youngest. He is fourteen. He has laid his right arm on the great anvil. He has the pin in his left hand. No one can get near.

He has heard that the Guest takes only the whole and sound. He has heard it from a pedlar. He has been lying awake since the first dinner, listening for wings. He cannot do it any more, he cannot, he would rather it was over. He has a gift, that boy. He made a rose out of a horseshoe before he could read.

"Tell me it's not true, then!" he screams at you. "You know him! Tell me what *does* work!"

The hammer hangs over him, two tons, dripping.

* "Nothing works. I am afraid all the time. Come here."
  @check empathy or will or charm vs 6
  @success
    You tell him how you wake. You tell him about being sick behind hedges. You go a step nearer with each thing, showing him your hands, how they shake. You had not told anyone, you had hardly told yourself.

    "But you've got a *number*," he says.

    You say that it is only a way of being frightened to two places.

    He laughs, or chokes. The pin drops out of his fingers. You have him round the waist and off the anvil as it falls. The wind of it parts your hair.

    He makes you something that night and leaves it in your boot. It is a little loaf, in iron, with the burnt place and all.
  @failure
    You are one step too quick.

    He lives. Tsiala does what has to be done, with a hot bar. He looks up at you while she does it, perfectly peaceful, and says, "There. Now I'm safe." And you have to say, "Yes."
* Jump for the pin
  @check dodging or sleight or athletics vs 6
  @success
    @hurt 1
    You get your own thumb in the hole. It is not a thing that you would have done if you had thought. They lever it out afterward, rather flat, while his father sits on him and kisses him and hits him by turns.
    @set silver += 4
    Guram brings you four pieces, and cannot speak.
  @failure
    @hurt 4
    You knock him clear. It takes the edge of your own hand instead, as neat as a pastry cutter.

    He stares at what he has done. It cures him, they say. He has been very brave since. He never looks at you.
* Tell him that the Guest ate a one-armed man last week and said he was excellent
  @check deception or intimidation or lore vs 5
  @success
    You give the man's name and village. You say that the Guest likes them better so, there is more feeling in them.

    He takes his arm off the anvil and looks at it. Then he slides down. They carry him home. You have saved the arm by taking away the only hope that he had. You are getting good at this work, my heart. I do not like what it is doing to your face.
  @failure
    "What was his name?" he says. You take a moment too long.

    I will not tell the sound. They have all heard that hammer fall a million times. It never made that one.

@pause
-> At Rkina
