// A dungeon: the mine that the first salt came from.

@var salt_lamp = no
@var salt_drained = no
@var salt_word = no

@foe Salt-man: soldier
  hits: 7
  weapon: medium (pick)
  icon: miner
  face: salt-man
  mindless
  look: A miner, cured through like a ham. He is still on his shift.
@foe The overman: brute
  hits: 13
  armour: light (crust)
  icon: miner
  face: salt-man
  look: He has grown into the roof and torn himself loose many times.
  says at start: Nothing leaves. King's order.
  says at half: Is it time? Has the bell gone?
  says when out: Tell the lads.

# The Salt
@set here = 11
@heading The road to the Salt
Nothing grows along this road. The puddles have white rims, like old eyes.
@call The road
-> At the Salt


# At the Salt
@heading The Salt
@call The days
@image the-salt
@music mystery
@music cave
@if dinners >= 2 and sights < 2 and visited The king's seam and not visited The salting
  -> The salting
@if visited The king's seam
  The shaft has fallen in. A goat is licking the stones.
  @pause
  -> The crossroads
@first
  Bread and salt, that is how a guest is made. The bread was eaten. But the salt was cut from one seam, the king's own, grey with a red thread in it, and the rest of that seam is still down there. What was given can be taken back, if it is the very same.

  The Guest thought of that too. Early on, when he was only the size of a horse, he asked the king as a favour to see that no more of it ever came up. The king sent down an order. The night shift was to guard the seam until relieved.

  Then he had the ladders drawn.

  You stand at the top of the shaft. From a long way down, regular as a clock, comes the sound of a pick.
  @if with Bakur

    Bakur looks at the hole, then at the sky. "It's all right," he says. "It's only indoors. I'm good at indoors."
@else
  The pick is still going. {if visited The galleries: The king's seam is still down there, past the lake.}
@if dinners >= 2 and sights < 2 and not visited The salting
  @pause
  -> The salting

* Go back in, by the way you know
  @only visited The galleries
  -> The galleries
* Cut a pine for a ladder and go down
  @only not visited The galleries
  @costs 2 days
  -> The galleries
* Leave them to their shift -> The crossroads


# The galleries
{sequence: Your torch goes into the walls and comes back from a thousand places. It is all white, all glittering, pillars and vaults, a cathedral dug by men lying on their sides. Your lips crack at once. | You are so thirsty. Every cut that you have had since August has opened its mouth. | The pick stops, and starts again. | Salt is growing on your eyelashes. | A little slide of crystals runs down the wall, with nothing to start it.}
@explore the-salt.tmx


# The lamp room
Thirty-six hooks, and a brass tally on each for the man who took the lamp. None has been handed in.

They kept a calendar on the wall. It is very neat for the first month. They knew that there had been some mistake. Then come messages for the day shift, about a loose prop, about whose turn it is to buy the beer. Then messages for wives. Those go on a good way, and lower down, as if written sitting.

The last is at the level of the floor. *We have talked it over and we are going to keep working. It passes the time.*

There is a jar of rock oil in the corner and one spare lamp. Over the door hangs the shift bell. Its rope has been cut off short, from above.

* Take the lamp
  @set salt_lamp = yes
  It has a good steady flame and a tin hood. You hang your own knife on its hook, for a tally. It seems wrong not to.
* Take the lamp and fill some pots with the oil
  @check craft or sleight or survival vs 5
  @set salt_lamp = yes
  @success
    @give Fire pot
    You make two and one leaks. The other is a beauty. You pack it in your spare shirt and resolve not to fall over.
  @failure
    @hurt 2
    A spark from your torch gets there first. When you have put out your sleeve, the lamp is all that is left.
* Take the lamp and read every word on the wall
  @set salt_lamp = yes
  @set salt_word = yes
  @hurt 1
  It takes hours. The thirst is terrible. But you get to know them. Big Otar, who snores. The two Datos. And in among the rest you find the form of words, for one of them has written it out over and over, as you might draw a loaf. It is what the day overman says at the foot of the ladder. *Up, lads. There's weather out.*

-> The galleries


# The chapel
They carved it in their own time, afterward. It is all salt, altar and candlesticks and a salt lace cloth. They have done the Last Supper, life size, with their own faces.

But the rest of the walls are not holy at all. They have done a cow. They have done a kitchen, with a cat under the table and a woman's back. They have done a tree, every leaf. You can see where they quarrelled over how a tree goes. On the ceiling one of them has spent what must have been fifty years on a cloud.

@if with Bakur
  Bakur stands under the cloud. "That's wrong," he says softly. "They're not so tidy. But that's just how I used to think they went."
@elif with Eka
  Eka lays her palm on the wall and shuts her eyes. She can feel the picks in it. "THEY'RE IN TIME," she says. "THEY'RE SINGING SOMETHING."

In the font there is a cupful of sweet water, that gathers from the roof at the rate of a drop an hour. It is the only drink in the mine.

* Drink it
  @heal 6
  You never knew that water had so much in it. You can taste the grass it fell on.
* Carry it with you, for them
  @set salt_word = yes
  You take it in your cap, walking like a bridesmaid. Scratched round the rim of the font, where your thumbs go, are the words they have been waiting for. *Up, lads. There's weather out.*

-> The galleries


# The pay chest
The week's wages had come down with them. It is all here, in a box with the lid off, counted into thirty-six little heaps. They have been playing cards for it ever since. It has gone round so often that the king's head is worn off.

Four of them are at it now. They sit round a block, white and glistening, with no eyes, laying down squares of salt that have nothing on them. There is an empty place.

One of them pats it.

* Sit in
  @check deception or sleight or streetwise vs 6
  @success
    @set silver += 9
    You have no idea of the rules. You lay down your blank squares with a sneer, as Keto would have, and cough, and take one back. They are thunderstruck. It is the first new thing that has happened in the game for two centuries. They push nine pieces across to you, and one of them shakes your hand, leaving a finger in it.
  @failure
    @set days -= 1
    @hurt 2
    It is a restful game. You lay one down, you pick one up. It is some time before you notice that you cannot bend your knees. You have been there a day and a night. You have to break yourself off the seat with the iron.
* Deal them a real hand and call the cards aloud
  @only skilled streetwise or charm or deception
  @set silver += 5
  @set salt_word = yes
  You pick up a blank square and say, "Queen of cups." The one on your left begins to tremble. They had forgotten the pictures! You give them all four suits, with the little dog on the knave. They make you do the queens twice.

  They push a heap across to you. One writes in the dust with his stump what it is that they are waiting to hear. *Up, lads. There's weather out.*
* Snatch a heap and run
  @set silver += 5
  They do not cry out. They only put down their cards, all together, and get up.
  @fight 2 x Salt-man on the-seam.tmx
  @won
    They come apart like loaf sugar. The other two have sat down again and are dealing.
  @lost
    @set silver -= 5
    @set days -= 1
    They take back the five pieces, and count them, and put you outside the door like a cat. You lie there a day.
* Shake your head and go by
  He keeps on patting it for as long as you can see him.

-> The galleries


# The black lake
The gallery goes down into brine. It lies so still that you walk into it before you know, and the whole glittering roof shivers at your feet. The sound of the pick comes from the other side.

You cannot sink in it, it is too thick. But it is a long way. It will find every scratch on you.

There is a great treadwheel on the bank, that worked the pump. It is furred with crystals as thick as a sheep.

* Break the wheel free and tread it
  @check strength or endurance or craft vs 6, +3 if with Bakur: Bakur
  @success
    It screams, it sheds a ton of glass, it turns. You walk up that wheel for five hours. Behind you the lake goes down inch by inch and a road comes up out of it, shining.
  @failure
    @set days -= 1
    It turns, but it turns like the year. You are a day and a night at it, with your tongue like a piece of harness.
* Swim
  @check will or athletics or piloting vs 6
  @success
    @hurt 1
    You lie on top of it like a leaf and row with your hands, with the light on your chest. It is like being skinned by an angel. On the far bank you find the sluice, and kick it open for the way back.
  @failure
    @hurt 4
    Halfway over, you get it in your eyes. I will not dwell on it. You come ashore by following your own screams back off the wall and fall against the sluice. It opens.
* Follow the wall with the lamp and look for the miners' own way round
  @only salt_lamp
  @check perception or investigation or survival vs 5
  @success
    A torch would never have shown it. But the lamp was made for this place. Hold it at the hip and there is a line of little arrows, cut slantwise, leading up to a ledge.
  @failure
    @hurt 2
    There are arrows, but they were cut by a man who had been down here for some time. They lead you three times round a pillar and then off the edge. You wade the rest.

@set salt_drained = yes
-> The galleries


# The one who stopped
He is in a side passage by himself, with his face to the wall. He has dug straight upward, alone, with a spoon. You hold up the light. The hole goes up out of sight, just as wide as a man.

He got to within a yard of the grass. You can see roots. Then he climbed all the way down again and sat here.

He asks your trade, as miners do. {if hero.career: {hero.career} | This and that}, you say. He says that it sounds airy.

His jaw creaks. "Couldn't," he says. "Not without the others. It wouldn't have been fair." Grains run from the corner of his mouth. "Is he dead yet? The little lodger?"

You say that he is not so little now.

"No. I saw him, you know. I took the salt up to the palace myself. He was in a basket by the fire, with a bit of flannel. I tickled him." A long creak. "You'll want to tell the overman that the shift's over. He won't take it from you unless you say it right. *Up, lads. There's weather out.* Say it cheerful. And stand clear of the props. It's only us that's been holding this place up."
@set salt_word = yes
@note The salt-men will stop if they hear "Up, lads. There's weather out." Then the roof will come down.
-> The galleries


# The king's seam
@music dread
They have dug all round it, so that it stands by itself in the middle of a great hall, a grey pillar with a red thread. They have never touched it. They have been mining everything else in the world away from it, for three hundred years, to have something to do.

The picks stop. Thirty white heads come round.

The overman is twice the size of the rest, from all that has dripped on him. He wades toward you. "Nothing leaves," he says. "King's order. Until relieved."

* "Up, lads. There's weather out."
  @only salt_word
  @check leadership or charm or empathy vs 4
  @success
    You say it as if you had just come down the ladder with your breakfast in you. You even rub your hands.

    Nothing moves. Then the overman says, "What sort?"

    You say that it is blowing a bit, with some rain coming.

    "*Rain*," says one of them. It goes round the hall like a sigh. They stack their picks. They put on their jackets, that have been hanging there all this time, and file past you toward the shaft, each touching his cap. They get about twenty steps. They go from the feet up, like sugar in a cup, still walking, still chatting.
    -> The roof
  @failure
    Your voice cracks on it. It comes out like something said at a graveside. "That's not the day man," says the overman. "That's a thief." -> The night shift stands
* "The king is dead. I have his bowl. I relieve you in his name."
  @only has The king's bowl
  He takes it in his great crusted hands and feels all round the rim. "That's his," he says. "That's the crest. Did he say anything? About us?"

  You say that he said he was sorry.

  "Did he? That was handsome of him." He turns to the others. "Hear that, lads? He's *sorry*." They are so pleased. They are still nodding to one another as they crumble.
  -> The roof
* Walk to the pillar as if you had been sent to inspect it
  @check deception or stealth or commerce vs 7
  @success
    You tap it. You tut. You ask who has been responsible for the dusting. You say that you will have to take a sample, and the overman holds the lamp for you. It is only when the lump is in your hand that he says, slowly, "But nothing *leaves*," and the thought goes through him like a crack through a plate, and through all the rest.
    -> The roof
  @failure
    "Where's your tally?" he says. -> The night shift stands
* Fight your way to it -> The night shift stands


# The night shift stands
@music fight
You do not have to beat them. You only have to reach the pillar with room to swing.
@fight The overman, 2 x Salt-man on the-seam.tmx
@win by reaching Seam
@when round 4
  More of them are pulling themselves out of the walls.
  @enter Salt-man
@won
  One blow. A lump the size of a loaf drops into your arms. Every salt-man in the hall stops with his pick in the air. There is nothing left to guard. It was all that was keeping them together.
  -> The roof
@lost
  @set days -= 2
  They do not kill you. They give you a pick.

  You work beside them for two days, in the dark, with your tongue swelling. You begin to see that it is not a bad life. It is the number that saves you, that little coal behind your forehead. It will not let you sleep. On the third morning you find that they have put you on the face nearest the pillar, and that the overman is carefully looking the other way.

  "I can't be everywhere," he says. A tear is cutting a groove down him. "Hit it low."
  -> The roof


# The roof
@give The first salt
It is grey and greasy and it weighs about four pounds. You touch it with your tongue. It tastes like being glad to see someone.

**The first salt: 4 inches.**

Then a pillar at the far end of the hall turns white from top to bottom, with a noise like a whip. Then the next. The mountain has been resting on those men's stubbornness. It has just been told that it can sit down.

You run. At the last doorway the lintel is already sinking, a slab as long as a barn. There is a gap under it as high as a table, then as high as a stool.

* Bakur has got his back under it. Go through
  @only with Bakur
  -> Bakur holds
* Dive
  @check dodging or athletics or tactics vs 6
  @success
    You go through on your face with the salt in your arms. It takes the heel off your boot.
  @failure
    @hurt 5
    It has you by the leg. You lie there and feel it thinking. Then the floor gives, a hand's breadth. You come out like a cork, leaving some of yourself behind.
* Turn aside and climb the hole that was dug with a spoon
  @only visited The one who stopped
  He is gone, there is only a little heap. You go up his chimney with your knees and elbows while the whole mine shuts below you like a mouth. At the top you put up the iron and push. A yard of earth, then rain on your face.
* Pick the one prop that matters and kick it across the gap
  @only skilled craft or tactics or strength
  You see how the whole mountain is leaning, as you would see it in a tired horse. The prop goes in slantwise and screams. It holds for three breaths. You need two.
* Go back and look for another way
  @set days -= 2
  There is one. It takes two days to find, by the draught, licking the walls for damp.

You lie on the hillside. The ground has sunk in a great dish, half a mile across. It is beginning to drizzle on it. You hope that some of that gets down to them.
@pause
-> The crossroads


# Bakur holds
He has it on his shoulders, with his hands on his knees. It has stopped. A mountain, my heart, and it has *stopped*. You scramble through between his feet.

You turn round. You see that he cannot let go.

"It's all right," he says. His voice is quite ordinary. Blood is coming from his ears. "I had a good long look. It did go right across. You go on."

* Jam the iron under the slab and haul him out
  @check strength or craft or will vs 7
  @success
    @hurt 2
    You stand Keto's hook on end beside him. It bows like a fishing rod. You take him by the beard and throw yourself backward, screaming at him that you did not get him out of one hole to leave him in another.

    He comes. You snatch the iron by its tail as the slab drops. You will have to straighten it over a rock.

    Outside he lies on his back in the rain with his mouth open, for hours. "I was being brave," he says. "It was horrible."
    @pause
    -> The crossroads
  @failure
    @hurt 2
    It skids. You try again and it skids. He watches you kindly. Then he lifts one foot and puts it against your chest and shoves you up the passage, iron and all.
* Do as he says
  You go on. You look back once. He has turned his head to one side and shut his eyes. He is lying with his cheek just so.

@set bakur_dead = yes
@set dead += 1
@music sorrow
It does not make much noise.

Outside it is a most beautiful evening. There are clouds of every kind, all the way across, and no one to look at them properly.
@leave Bakur
@failed Bakur: Bakur is under the Salt
@person Bakur: He held up the roof of the Salt while you got out
@pause
-> The crossroads


# The salting
@heading The salting
@set sights += 1
You hear chanting, behind the spoil heap. There has not been a living soul on this hill for three hundred years. Now there are sixty, stark naked in the wind, rubbing each other with salt.

It is the newest thing. He does not care for salt meat, they have had it from a man who knew a carver. So they are curing themselves. They rub it in till the skin breaks, then they rub it in the breaks. They drink brine. Their tongues are like boot soles. Some have been at it for a week and have begun to see angels.

A young father is doing his son, who is four. He is doing it so tenderly, behind the ears, between the toes. The child has stopped crying because he has nothing left to do it with.

"It stings a bit," the man whispers to you. "But he'll thank me."

* Take the child out of his hands and run for the stream
  @check athletics or strength or dodging vs 6
  @success
    Sixty naked lunatics come after you over the stones. You go into the stream with him, right under. He drinks like a calf, he drinks till you can hear it slosh.

    They have pulled up on the bank. They had not let themselves look at water. One goes down on her hands, only to smell it. Then they are all in, wallowing, sobbing, going soft and pink and eatable again.
  @failure
    @hurt 3
    @set dead += 5
    They bring you down in ten yards. They salt you too, out of kindness, cuts and all.

    When you can stand, the boy is gone. His mother took him in the scuffle and she has not stopped running. The rest go on with it. Five of them succeed, and will never be eaten by anything.
* Tell them what he likes: it is hope that he tastes, and they reek of it
  @check lore or persuasion or deception vs 6
  @success
    You have it from his own mouth. Fear bores him. What he wants is a creature that thinks it has found a way. You walk among them, sniffing. You say that you have never met with such a larder.

    It is a cruel thing to do. You see it go out in one face after another. The father looks at his white hands. He picks up the boy and starts to lick him, like a cow, to get it off.
  @failure
    @set dead += 5
    "You would say that," they croak. "You're *his*." Five of them are dead by Sunday. The boy is not one, for you give the father your flask. He is a weak man, thank God, and uses it.
* Buy the boy
  @costs 3 silver
  @set dead += 5
  You say that you need a servant, to take to the plains. The father cannot hand him over fast enough. You leave him at the first farm, in a tub of milk. You can do nothing for the others. You hear them from a long way down the road, rustling.

@pause
-> At the Salt
