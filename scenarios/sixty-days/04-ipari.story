// Home. The door, the oven, and the road out.

# Ipari
@set here = 4
@heading The road home
Your feet know the way, so there is nothing to stop you thinking.
@call The road
-> At Ipari


# At Ipari
@heading Ipari
@call The days
@image ipari
@music sorrow
@first
  @set stranger = yes
  @person Gocha, face gocha: Headman of Ipari. He has five daughters and cannot sleep
@else
  @set stranger = no
@if dinners >= 2 and not ipari_oath
  @first
    You hardly know the place. No one has thatched a rick or split a log. Why would we? The beans are rotting on the poles. There is a cart before every door, loaded and unloaded so many times that the ropes have worn grooves in the furniture.

    The children have a game now. One lies in the street with his chin on his hands. The rest have to walk past.

    Gocha the headman has lost so much flesh that his face hangs on him like washing. "How much?" he says, before he has said good day. You tell him the number. He takes it away with him round the back of his tower. We all hear him kick the wall.
  @else
    The carts stand loaded in the street.
@elif stranger
  You come over the last rise and look for her smoke. You cannot help it. It was always the first smoke of the morning.

  I see you from my step, with my bad eyes, by the way you stop.

  {if hero.background: {hero.background} | From over the pass}. That is all we ever knew of you. For six years it was enough.

  We are not glad of you now. I had better say so, since they are all sitting here looking holy. Doors close. A hundred and eighteen people have been told the day of their death, and somehow it has become your doing. There has been no bread since you left. Not one of us will go in the bakehouse. We are living on porridge like invalids.

  Gocha the headman comes out wiping his hands. "Back already?" he says. "Is it done?" He knows it is not done.
@elif ipari_oath
  {cycle: There is smoke from the bakehouse. It stops your heart every time. | Gocha is splitting logs, for the winter. He glares at anyone who looks. | The children have had cream, and been sick, and want more.}
@else
  {cycle: Five towers, one street, one roofless bakehouse. | The hens go about their business. They are on his list too. | I am on my step, watching you not look at the bakehouse.}

* Light her oven and call the village to eat
  @only dinners <= 1 and not ipari_oath and not visited The first batch
  @costs 1 day
  -> The first batch
* Go to the meeting in Gocha's tower. You were not invited
  @only dinners >= 2 and not ipari_oath and not visited The rope
  @costs 1 day
  -> The rope
* Mend the door
  @once
  @costs 1 day
  -> The door
* Ask me to teach you the keen
  @once
  @costs 1 day
  -> The keen
* Ask me what I knew
  @once
  @only knows
  -> What I knew
* Hear Gocha's plan for leaving
  @only dinners >= 1
  -> Gocha's plan
* Bring your friends to my fire
  @once
  @only with Mzia or Bakur or Zaza or Tamaz or Eka
  -> At my fire
* The children have sent a deputation
  @once
  @only dinners >= 1
  -> The children ask
* Take the road -> The crossroads


# The first batch
@image oven
The oven is a clay jar as deep as a well, sunk in the floor. It has rained into it. You bail it out with her mixing bowl and fill it with vine prunings and stand back while it roars.

Her leaven is on the shelf under a cloth. It is older than I am, it was her grandmother's. You lift the cloth, sure that it will be dead. It has a black crust. You break the crust. Underneath, very slowly, a bubble comes up.

So you knead all night under the stars, where the roof was. You have watched it two thousand times. But now comes the part you never did. You must take the loaf on your open hand and go down head first into that heat, feet off the floor, and slap it on the wall.

* Go in the way she did, all at once
  @check athletics or endurance or will vs 6
  @success
    Down you go. The hair crisps on your face. *Slap.* It sticks! You come up blind and roaring. Down again. By the twentieth loaf you have no more eyebrows than an egg.
    -> The village eats
  @failure
    @hurt 3
    You flinch, so your bare arm meets the clay from wrist to elbow. The loaf drops in the embers. So does the next. By dawn you have thirty black stones and a burn just where she had hers.
    -> The village does not eat
* Think it out first. Feel for the heat, wet the cloth, find the place
  @check craft or perception or lore vs 6
  @success
    There is a band of the wall, a hand wide, that is worn paler than the rest. Thirty years of her palm. You had only to look. You put each loaf where she put it and it clings there like a child.
    -> The village eats
  @failure
    @hurt 1
    You are so careful that the oven cools while you are being it. The loaves slide down the wall one after another, grey and wet, like something being sick.
    -> The village does not eat
* Knock up the neighbours and admit that you cannot do it
  @only skilled empathy or charm or persuasion or leadership
  @costs 1 day
  It takes a day of knocking. But Gocha's second girl used to hang about the bakehouse. The sexton has long arms. Old Pela knows what the dough should sound like. It turns out that Keto has been left all over the village in pieces. It takes seven of us to make one baker.
  -> The village eats


# The village eats
@image bowl
The smell goes under every door in Ipari. I defy anyone to go on hating with that in his nose. We come out in our blankets. We stand round the walls, burning our fingers, chewing, with the tears running into it.

You have kept back three loaves. You put one on the shelf. You put one in your bag. You stand there holding the third.

"That's the Guest's," says Gocha. "That one's always been the Guest's."

"It's for whoever comes," you say. "She never once gave it to him. Look at his bowl."

They look. Upside down, with a year's dust on it. Every one of them has been in that room every morning. Every one of them has seen it and taken good care not to.

"She did that for a whole year," says Gocha slowly, "and sold me buns."

He goes out. We hear him cross the street. We hear his door, his wife's voice, a crash. He comes back with his own bowl, the good walnut one, and bangs it down on the oven's rim so hard that it splits.

"Well, what can he do?" he shouts at us. "Eat us twice?"

*No guest of ours.* It goes round the room like fire in stubble. I say it myself. I have not enjoyed anything so much since my husband died.
@set ipari_oath = yes

**Ipari has its hand on the iron: 2 inches.**
@pause
-> At Ipari


# The village does not eat
We come all the same, for the smell. We look at what you have made. It would have been kinder if we had laughed.

"Leave it," says Gocha. "Leave her things alone, can't you? You've done enough."

You ask him to turn the bowl. It is the wrong moment, you know it as it leaves your mouth.

"He may forget," says Gocha. "He may be joking. If we keep very quiet and fill it right up." He has his youngest by the hand. He is squeezing so that she squirms.

* Eat one of your own loaves, in front of them, to the last crumb
  @hurt 2
  It takes a quarter of an hour. You break a tooth. You do not take your eyes off Gocha. When it is gone you reach for another.

  "Oh, stop," he says. "Oh, for God's sake. She'd have thrown that at you." His chin is going. "She'd have thrown it at *me*." He picks up the worst of them and bites it, glaring. Then his wife does.

  It is the vilest meal ever eaten in Ipari. At the end of it we go home with black mouths and turn over every bowl in the place.
  @set ipari_oath = yes

  **Ipari has its hand on the iron: 2 inches.**
* Let them go back to their porridge
  You rake out the oven. You feed the leaven, at least, and put the cloth back over it. Perhaps when they are more frightened they will be braver. It takes some people that way.

@pause
-> At Ipari


# The rope
@image feast
They have put a boy on the ladder to keep you out. He looks at the iron and remembers an errand.

It was this room, my heart. That table. All the householders of Ipari, with one candle. In the middle of the table lies a new rope. When you come up through the floor, three people try to put their elbows on it.

It is the sexton who has the courage. "It's you he wants," he says. "He said so. It's you he's fattening. We're only the, the sauce. We thought, if he had you now. Delivered. With our compliments."

"We weren't going to," says Gocha. "We were only discussing it."

There are twenty-two of them. They have been your neighbours for six years. That one nursed you through a fever. She is nearest the rope.

* Hold out your wrists
  @check will or deception or empathy vs 6, +1 if knows: knowing what Keto risked
  @success
    "Go on," you say. "It might even work."

    The sexton picks it up. He gets one turn round. He is a tidy man, he has been lowering coffins all his life, he begins to make the knot he always makes. Then he sees what knot it is.

    He lets go as if it had bitten him. "I can't," he says. "Pela, you do it." Pela will not. It goes all round the table, that rope, twenty-two people, and comes back to you.
    -> The rope is burned
  @failure
    They do it. Oh, they cry, but they do it. -> Delivered
* Tell them what he said: all of it, to the last hen. He never lies
  @check persuasion or lore or tactics vs 6, +1 if dinners >= 3: what they have seen burn
  @success
    You make them say it back to you. Did he say *unless*? Did he say *or*? In three hundred years, has he ever once left anything on the plate? There is one way only that Ipari sees the spring. It is leaning against that wall.

    It is terrible to watch people give up a hope, even a dirty one.
    -> The rope is burned
  @failure
    "But it couldn't hurt to try," a voice says behind you. A meal sack comes down over your head. -> Delivered
* Pick up the rope and show them how it ought to be tied
  @only skilled sleight or piloting or survival or animals
  You tell the sexton that it would never hold. You put it round your own ankles and show him the hitch, the one for a pig. You make him try. You have Pela do your wrists, and tell her tighter, a person struggles when the fire comes. You ask who will be carrying the head end. You ask whether they mean to stay and watch, or would rather only hear it.

  Gocha is sick into his hat.

  "Take it off," he says. "Take it off, take it *off*." They all come at once, with their nails, with their teeth.
  -> The rope is burned
* Put the iron through the table
  @check strength or melee or intimidation vs 6
  @success
    You can see the hole, there, by the priest's elbow. Two inches of oak. You leave it standing and quivering. You ask who would like to be first.

    "That's the way," says old Pela suddenly. "That's how I'd like to see it go into *him*." She seems astonished at herself. She says it again, louder.
    -> The rope is burned
  @failure
    It sticks. While you are tugging at it they fall on you from behind, all apologising. -> Delivered


# The rope is burned
@image bowl
Gocha feeds it to the hearth a foot at a time. It stinks. They sit and breathe it as if it had been prescribed.

"I have five daughters," he says. "I used to think I'd do anything for them. I thought that was a good thing to think."

He takes the Guest's bowl off the sill. It has cream in it, they have been giving him cream while the children get whey. He hands it to his youngest and watches her drink it all. Then he puts it on the floor, bottom up, and stands on it.

"No guest of ours," he says. "Go and get yours, the rest of you. I want to see them."
@set ipari_oath = yes

**Ipari has its hand on the iron: 2 inches.**
@pause
-> At Ipari


# Delivered
@image dinner
@set days -= 2
They carry you up to the hay meadow and tie you to the thorn tree. One of them tucks a sprig of parsley in your collar. I will not say who, he is here tonight and he has suffered enough.

You are there two nights. On the second he comes, and walks round you.

"Oh, no, no," he says. "Oh, how embarrassing. They've picked it green." He lifts his voice, so that slates fall in the village. "TAKE IT BACK, PLEASE. I SAID THE FIRST SNOW."

I am the one who comes with a knife. It takes me till dawn to get up that hill. When we come down together, they are all standing in the street with their heads hanging. They have done the worst thing they could think of. It has been sent back to the kitchen.

* Forgive them and ask again
  It sticks in your throat like a fishbone, but you get it out. They would have preferred to be hit. They creep off to their houses. One by one you hear the bowls go over, very quietly, like people closing a door on a sickroom.
  @set ipari_oath = yes

  **Ipari has its hand on the iron: 2 inches.**
* Take what they owe you in silver and never speak to them again
  @set silver += 9
  You go from door to door with your hand out. They give you the christening spoons. You do not want their hands on her iron. You would rather fall two inches short.

@pause
-> At Ipari


# The door
@image oven
It is a foolish thing to do. There is no roof. But you get the mallet and knock out the pins. You lay that door across two barrels, scratches downward so that you need not see them.

There is nothing wrong with it. You try it with a string, corner to corner. It is true as the day it was hung.

So it is the frame. You run your hand up the post. At the top, behind the hinge, something has been pushed into the crack on purpose and hammered home. It has been forcing the whole door out of square. You work it loose with the hook.

It is a bread paddle, a small one, a child's. She could not write, but she could draw. She has done it with a hot nail.

There is a bowl, upside down. There is a cart, going round nine little towers, for she had it all planned before she went. There is a fat woman with no eyebrows and her mouth wide open, frightened. Next to her is a figure you know by the ears. She has drawn its hand held out. She has drawn her own, not quite touching.

Then a mark like a hook, that the priest puts after a question.
@pause
@call What she did
She could not ask you. She thought you would say no, and then she would have to know that about you. Or yes, and then he would have you too. So she left it to God. She put it where you would find it on the day you did one thing she asked.

*Will you look at that door.* Every morning since Lent. She put off going for three weeks, waiting. Then she went by herself.

And it stuck. On the day, when she ran for it, it stuck.

* "I would have said yes."
  Would you? I have thought about it a great deal. I think you would have said *tomorrow*. And then tomorrow I think you would have said yes.
* "I would have said no."
  Yes. I think so too. You would have begged her to think of the danger. Look at you now, with half the country's mud on you! She had only to die, and you came round at once.
* "It was her own paddle that held it."
  Yes. Her own question, that she was too frightened to ask and you were too idle to find. It took the two of you, my heart, it took six years of loving each other badly, and a piece of wood the size of my hand.

  But it was he who came down on the roof. A door may stick in a decent country and no harm done. Say that. Say it till you can stand up.
* Howl
  We heard. It put the rooks up from the wood. Not one of us came near, it is the only decent thing we did that autumn.

You hang the door again. You push it with one finger. It swings shut, sweet as butter, with a little click.

You heat a nail and finish the drawing. It only needs a line a quarter inch long.
@point
@remember door: You mended Keto's door, and found what she had left in it
@note Keto hid her question behind the door, for you to find when you mended it.
@set heard_tune = yes

All the while you have been whistling her kneading tune. You notice because you have stopped halfway, from habit, to let her finish. She never could bear to leave one hanging.
@pause
-> At Ipari


# The keen
You did not cry out when she died. I noticed, it is my trade. You have it all still in there like a calf lying crosswise.

I take you up behind the churchyard where we will not curdle the milk. I tell you that it is no kind of singing. It was made for carrying from one valley to the next, so that people should know to come. It starts in the soles of the feet. I put my fist under your ribs and tell you to say her name.

You say it like a person asking for the salt.

Again. I hit you. Again. I tell you how she looked at seven years old, with her front teeth out. Again! I tell you what I heard from my step that day, which I have not told anyone. I tell you how many times she pulled at that door.

Then it comes.

Well! I have been sixty years at the work and I sat down on a grave. A shepherd came over from the next valley that evening to ask who was dead.

"Keep it by you," I say, when I can hear again. "It will stop a man like a wall. It may even make *him* blink."
@learn The keen
@rest
@pause
-> At Ipari


# What I knew
You stand over me on my own step. You say, "You knew."

I knew. Who do you think told her about the bowls? She came to me the winter before last, after he took the tinker's child. She sat where you are standing and said, *Auntie, is there nothing?* And I was vain of knowing something. I was eighty-four and I had been carrying that story since I was six, with never a soul to ask me for it.

I could have said, *No, there is nothing.* She would have been sad for a week. She would be down that oven now.

* "You killed her."
  Yes. I and the dragon and the door. I have keened four hundred people and hers is the only one I could not finish.

  Then I told you the same story, on the same step, knowing what it had done. Put that in too. I would tell it again. I want him dead, my heart. I want it more than I wanted her alive, it seems, or you either.
* "She would have found another way to ask."
  That is kind. It is a lie, but I have not had many presents at my age and I keep it by me.

  I go indoors and get you the honey that I was saving for my last illness. I stand over you till you have eaten it.
  @heal 6
* Sit down next to me
  You sit. It is a narrow step. We watch the hens go to bed. After a time you take my hand, which is like picking up a bundle of kindling. You hold it till the stars are out.

  I am not going to tell them what we said. They have had enough for their money.

@pause
-> At Ipari


# Gocha's plan
@image road
@first
  He has it drawn on a hide. There is a smugglers' track behind the waterfall that goes down, nine days, to the plains. He went once as a boy. It is flat there, he says. They have never heard of bowls.

  "He said he'd have Ipari. Well, Ipari's these stones. Let him have the stones! But they won't follow me, I'm only Gocha. They'd follow you. You've been spoken to."

  You ask what the Guest will eat instead, at the first snow, when he finds the plate empty.

  "I don't know," says Gocha. "Some other place. I don't know them." He smooths the hide. "It would be certain, that's all. A hundred and eighteen, for certain. Is your number certain?"
@else
  He has the hide out before you have asked. He has been adding to it. He has marked where the old people could rest.

* Give it up. Lead them down to the plains and leave him alive
  @costs 9 days
  -> The low road
* "No, Gocha."
  "No," he says. "No, I thought not." He rolls it up carefully, all the same.
  -> At Ipari


# At my fire
@image feast
I have one room and one pot. I put in the hen. Yes, my own hen. I wrung her neck without a pang, for I wanted to see what you had got.

I take the lamp and have a good look. I have laid out so many that I cannot look at a face without seeing how it will set.

@if with Mzia
  The huntress will not sit with her back to the door. I know her, I keened her boy. She stood through it like a post. I thought at the time, that one has swallowed it whole and it will never come up. I give her the liver. She eats it like medicine.

@if with Bakur
  The giant has to put his legs out of the window. He asks if he may hold my cat. He holds it all evening in his two hands, like a full cup, and when it purrs he looks round at us in terror of joy.

@if with Eka
  The nun shouts that my house smells. It does. She puts her fingers on my throat and makes me keen, just a little. Her eyes go wide. She says that I am the second best thing she has ever felt.

@if with Zaza
  The mule man will not come over the sill. He says that he likes the air. He drove her out of this street and he drove her back into it. He stands out there in the dark with his face turned away from the bakehouse as if it were a furnace. {if zaza_known: I know why. I do not send him out any hen. | I notice that. I wish that I had said.}

@if with Tamaz
  The burnt man washes my dishes. I watch him watch you. Oh, my heart, I thought, you are going to be hurt again, one way or the other. And I was glad! It meant that there was some of you left to hurt.

When the house is asleep I take you outside by the ear.

"Whoever goes up with you may not come down," I say. "Do you know that? Have you looked at it? People are not inches."

* "I know. I have looked."
  You have, too. I can see the place where you did it. I let go of your ear and pat it.
* "They are, though. God help me."
  Yes. One each, he has it all worked out. You lie awake and listen to the breathing. You cannot stop adding.

  "Then add," I say. "But learn how they take their soup."
  @heal 4

@rest
@pause
-> At Ipari


# The children ask
There are five of them, the eldest ten. They have washed. They wait until you are alone behind the byre. Then they push the eldest forward.

The grown people will not tell them anything. The grown people keep giving them honey and bursting into tears. But you have talked to him, so you will know.

"Does he do the little ones first or last?" she says. "Because if it's last, we'd have to watch. And if it's first, Mother would." She has a baby on her hip. "We've been trying to think which to ask for."

God in heaven! And the sun shining, and the hens walking about!

* "Neither. I am going to kill him."
  "Yes, but if you don't."

  You say that you will.

  "Yes," she says patiently. "But what's your number?"

  You tell her. She knows what it means, they all do, they have been playing at it with beans. She counts out a hundred from her pocket, there on the ground, and divides them into two heaps. They all look at the heaps.

  Then the smallest boy reaches out, and moves one bean across.

  "That's mine," he says. "You can have it."
* Tell them the truth: it is quick, and they would all be together after
  @check empathy or medicine or will vs 6
  @success
    You tell them that it is dark in there, and warm, and that Keto is there already. You say that she will be looking out for them. You say that she has probably got up a game.

    They think it over. You can see the shoulders come down, all five pairs. It is the first thing that anyone has said to them that sounded like a fact.

    "She cheats," says one.

    "We know how, though," says another.

    They go off quite briskly. You stay behind the byre for a long time, with your fist in your mouth. You will kill him now. You did not know before that you had been in any doubt.
  @failure
    You get as far as *dark*. The baby begins, and sets off the rest. Their mothers come running, and Gocha's wife hits you across the face with a wet shirt, again and again. You stand there and are thankful.
* Show them where to hide and make them practise
  @costs 1 day
  @point
  There is nowhere. You know that, he said *to the last hen*. But you find a badger's earth behind the mill, and dig it out, and time them to it with your pulse. They get it down to ninety beats. They sleep that night for the first time since he came, and so do their mothers, who were not deceived for a moment.

@pause
-> At Ipari
