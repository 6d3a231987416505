// Thirty towers and one quarrel: Darejan, and Bakur who killed her son.

@foe Darejan's nephew: soldier
  weapon: medium (feud sword)
  icon: swordman
  face: duellist
  says at start: It is nothing against you. It is arithmetic.
  says at half: Tell my aunt I did it properly.
@foe Gelani cousin: minion
  icon: bandit

# Chazha
@set here = 6
@heading The road to Chazha
Along the ravine, past the wayside crosses. There is one for each man shot from behind that rock or this.
@call The road
-> At Chazha


# At Chazha
@heading Chazha
@call The days
@if chazha_ash
  -> Chazha in ashes
@image chazha
@music mystery
@first
  @set stranger = yes
  @person Darejan, face darejan: Head of the Gelani. She has worn black for her son for eleven years
@else
  @set stranger = no
@if dinners >= 2 and not visited The tower and not visited The brushwood
  @first
    You had thought that being spared might have softened them. There is fresh blood on the bridge.

    For one night, waiting for him, the Gelani and the Oni sat in their thirty towers and each man thought: I shall die with it unsettled. Sixty-one to sixty! It was more than they could bear. The morning after, they came out like wasps.

    Now the Gelani have heaped brushwood round the tower that stands apart, as high as the second window. There is a man in there who owes them a life. They have waited eleven years for him to come out. They do not feel that they have another eleven.

    {if stranger: An old woman in black | Darejan} sits facing the door with a torch stuck in the ground beside her chair. "At sunset," she tells you. "You may watch."
  @else
    The brushwood is too damp to catch. They are fetching more.
@elif stranger
  Fifteen towers on the left bank, those are the Gelani. Fifteen on the right, those are the Oni. There is a bridge, with grass growing on it. It began with a goat, before the dragon's time.

  They are not savages. They keep count. It stands at sixty-one dead Gelani to sixty dead Oni, so the Gelani are owed one. They know which. He is in the tower that stands apart, with the ladder drawn up. He has been in there for eleven years.

  Across from his door, in a chair, sits an old woman in black with a crossbow on her knees. The chair has sunk into the ground up to its rungs.

  "You will be the one with the hook," she says, not turning her head. "I have had you looked into. {if hero.background: {hero.background} | From over the pass}. No blood owed, none owing. How thin it must feel. You are standing in my line."
@elif chazha_oath
  {cycle: There is a path worn across the bridge already. | The chair is empty. Rain has filled the four holes. | Two old enemies are sharpening one axe, and quarrelling over which end of him to begin at.}
@else
  {cycle: Thirty towers watch each other. | A shutter opens on the left bank. A shutter closes on the right. | Jackdaws go back and forth over the ravine, belonging to both sides.}

* Ask Darejan what it would take to get both banks into one room
  @only dinners < 2 and not visited Darejan's price
  @costs 2 days
  -> Darejan's price
* Get between the torch and the tower
  @only dinners >= 2 and not visited The tower and not visited The brushwood
  @costs 1 day
  -> The brushwood
* Ask the bridge-keeper about the cart tracks on his bridge
  @once
  -> The bridge-keeper
* Hire out to carry things across the ravine
  @once
  @only not chazha_oath
  @costs 1 day
  -> Go-between
* Get both banks into the cave before his dinner
  @only dinners < 2 and not chazha_hid
  @costs 2 days
  -> One cave
* Cross to the Oni, who are said to know how to curse
  @once
  @costs 2 days
  -> The Oni curse
* Go with Bakur to the churchyard
  @once
  @only with Bakur
  -> Irakli's grave
* Take the road -> The crossroads


# Darejan's price
She lets you sit by her for a day before she answers. Her daughters bring her meals. At night a nephew holds the crossbow while she sleeps, in the chair.

"It was at a wedding," she says. "There was a truce. They were dancing with swords, my Irakli and that great ox Bakur. They had not a beard between them. They were *friends*, they used to meet under the bridge. And the ox turned the wrong way."

You say that it sounds like an accident.

"Of course it was an accident. What has that to do with it?" She shifts the crossbow. "A bowl is turned by a village. Chazha is not a village until the count is even. Make it even, and I will give you two hundred and thirty hands. They are hands that know how to hate. I will give you Irakli's sword besides. He would come down for you. He has been hearing about you through the window, he thinks you are wonderful."

That night a rope drops out of the dark and hits you on the shoulder.
@pause
-> The tower


# The tower
@image none
@person Bakur, face bakur: He killed his friend by accident, and has not been outdoors for eleven years
He hauls you up like a bucket. He is the biggest man you ever saw and the colour of a mushroom. He has worn a trench in the floor, round and round. He has been lifting the millstone, for something to do.

The windows are slits. He shows you how, if he lies with his cheek just here, he can get a piece of sky the size of a knife blade. He has had a cloud in it twice this week.

"Is it still all joined together?" he asks. "Overhead? I remember it as going right across."

He does not complain of Darejan. He thinks she is quite right. He can see her from the other slit and he worries when it rains. "She used to give us walnuts," he says. "She'd pretend not to know who the second handful was for."

Then, shyly: "I could carry things for you. If there was any way of my getting to the end of the street."

* Tell him she has agreed to a truce. Walk him out to her
  -> The count is even
* There is an older law than the count. Tell him about the milk
  @only skilled lore or medicine or empathy or streetwise
  You had it from some old woman, somewhere. If a killer can get his lips to the breast of the dead man's mother, by force or by stealth, he is her son. He takes the dead one's place. She cannot harm him, she must feed him. It has not been done in two hundred years because the mothers are on the watch for it.
  -> The milk
* Ask whether there is no other way that such a thing has ever ended
  @costs 1 day
  He thinks for a whole day. He is not used to being hurried. Then he goes red, right up into his hair, and mumbles it. There is the milk. If a killer puts his lips to the breast of the dead man's mother, he becomes her son. She cannot touch him. "But I couldn't," he says. "It's *Aunt Darejan*."
  -> The milk
* Offer to stand in his place, on the bridge, against her kin
  -> The bridge


# The count is even
@set bakur_sold = yes
@set bakur_dead = yes
@set chazha_oath = yes
@set dead += 1
@image chazha
@music sorrow
He believes you at once. He washes his neck. He puts on the shirt he wore to the wedding, which splits.

He comes down the ladder backward, at sunrise, and stands at the bottom with his eyes shut. Then he tips back his head and opens them.

"Oh," he says. "It *does*."

She lets him have about as long as that. She is a good shot, she has had the range for eleven years. He sits down against the ladder, still looking up. He does not look at you at all, so you will never know whether he understood.

Darejan gets out of her chair. It takes two daughters to straighten her. She walks over and closes his eyes and stays bent there, with her hand on his big white face.

"Sixty-one," she says. "Now what shall I do?"

They swear that noon, on the bridge, both banks. They swear with a will. They dip the iron in him first, since that is the custom. It makes the oath bite deeper.
@give Feud sword
@remember bakur_sold: You told Bakur that there was a truce

**Chazha has its hand on the iron: 4 inches. Bakur's price: 2 more.**
@person Bakur: You told him there was a truce
@pause
-> At Chazha


# The milk
@image chazha
It is thirty paces from the ladder to the chair. She needs one breath to aim. Something has to be done about that breath.

* Stand in her line, and stay in it, backing toward her as he comes
  @check will or endurance or dodging vs 6
  @success
    "Move," she says. You do not. "I will shoot through you." You say that then it will be sixty-one to sixty with a baker's hook left over, and who will she pay that to? You can feel the point of the bolt between your shoulders like a cold fingertip. You can feel it shaking.
    -> Her son
  @failure
    @hurt 4
    She shoots through you. It goes in above the hip and takes most of the way off the bolt, so that it only sticks in his arm. She is winding again, cursing, when he falls on his knees in front of her.
    -> Her son
* Get at the crossbow in the night, while the nephew nods
  @check sleight or stealth or craft vs 6
  @success
    You rub the string with mutton fat and leave the rest to the mice. At sunrise the door opens. She has the butt at her shoulder before he is off the top rung. It makes a small sad noise, like a hiccup.
    -> Her son
  @failure
    The nephew is not nodding. He takes you by the wrist and wakes his aunt. She says that since you are so anxious to be in this feud, you may be in it properly. -> The bridge
* Ask her, as he starts down, what Irakli was like
  @check empathy or charm or deception vs 6
  @success
    She has not been asked. They have all been so careful. "He was a fool," she says. "He could not pass a puddle. He had a way of coming in at a door," and she lifts one hand from the stock to show you. She is still showing you when the shadow falls across her.
    -> Her son
  @failure
    "Do you take me for a child?" The bolt goes into the door an inch from Bakur's ear. He falls back inside. "That was a trick under my own roof," she says, though there is no roof. "You will answer for it." -> The bridge


# Her son
@music sorrow
He is on his knees. Even so his head is above hers. She has dropped the crossbow and got out a knife. She stabs him in the shoulder, twice, three times, like a woman pricking a loaf. He takes no notice. With two fingers, weeping with shame, he moves aside the black shawl and the silver chains. He bends his great neck.

There is not a sound from thirty towers.

She has the knife up for the throat. It stays up. Her other hand has come round, by itself, the way a hand will. It is on the back of his head.

"Oh, you wicked boy," she says. "Oh, you wicked, wicked boy. How thin your hair has got."

Then she makes the noise. I am a judge of that noise. She had been keeping it for when he was dead. Now it has nowhere else to go.
@pause
-> Chazha swears


# The bridge
@image chazha
@music fight
They do it on the bridge, with both banks looking on. If you stand for Bakur and win, the count is wiped. If you lose, it is no business of yours any more. Her nephew brings three cousins to hold his coat. They have knives in it.
@fight Darejan's nephew, 3 x Gelani cousin on the-bridge.tmx
@win by felling Darejan's nephew
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    Your friends have come onto the bridge. The Gelani keep count of that too.
    @enter 3 x Gelani cousin
@when hero is at half
  There is a groan from the tower that stands apart. Then a millstone comes out through the wall, bringing a good deal of the wall with it, and bursts on the bridge.
  @hurt foes 3
@won
  @give Feud sword
  He is beaten. He lies down by himself with his head over the drop, as the custom is. You are supposed to finish it. You pick up his sword instead and ask, loudly, whether anyone would like to make it sixty-two.

  Darejan has stood up. She is looking at her nephew, who is twenty, and at how his feet are drumming.

  "Enough," she says. It comes out rusty. "Let him up. I taught that one to walk."
  -> Chazha swears
@lost
  @set days -= 2
  You go over the parapet and are fished out half a mile down by some Oni children, who keep you in a shed for two days.

  The count stands. But the rope comes down again the night you can walk, and this time Bakur is on the end of it, with his shoes round his neck. He has seen a person get hurt for him. He would rather be shot than see it twice.

  You get him out by the river bed. Behind you she is still sitting, guarding an empty tower.
  @join Bakur
  @goal Bakur: Keep Bakur under the open sky
  @pause
  -> The crossroads


# Chazha swears
@image bowl
They have to scythe the bridge before they can use it. The Gelani come from the left and the Oni from the right, carrying their bowls, walking like people on ice. Men who have known each other all their lives along a crossbow find out what colour each other's eyes are.

There is a bad moment over who shall turn first. Then Darejan says, "How many has *he* had? Has anyone kept that count?"

They have not. It was never a matter of honour, it was only weather. They work it out there and then, on their fingers, both banks together, calling out the names. It comes to three hundred and six.

"To none," says Darejan.

You should have heard it, my heart. You did hear it. Two hundred and thirty people who have been bred for nothing else, drawing in one breath. The bowls go over like a volley.
@set chazha_oath = yes

**Chazha has its hand on the iron: 4 inches.**

Bakur is standing a little apart with his head tipped back and his mouth open. He has the bar of his door over his shoulder. He asks if you still need things carried.

* "Come with me."
  Darejan fills his pockets with walnuts. She tells you that if he comes to any harm it will be one to nothing, between her and you.
  @join Bakur
  @goal Bakur: Keep Bakur under the open sky
* "Stay here, and be alive."
  He is a little hurt. Then a swallow goes over and he forgets you altogether.

@pause
-> At Chazha


# The brushwood
@music dread
@person Bakur, face bakur: He killed Darejan's son by accident, and has not been outdoors for eleven years
You get the story from a child. A wedding, a sword dance, two boys who were friends. One turned the wrong way. The other was Darejan's only son.

There is a face at the slit, very large and white. "Please don't trouble," it calls down. "It's quite fair. Only could you ask them to take the brush away from the east side? There's a wren nesting."

The Oni are on their roofs with their bows strung. The moment that torch goes in, they will shoot, and by morning there will be no Chazha for any dragon. The sun is a hand above the ridge.

* Climb the brushwood and sit on top of it
  @check will or leadership or intimidation vs 6, +1 if dinners >= 3: the whole country knows you
  @success
    You make yourself comfortable. You lay the iron across your knees. You mention that the Guest has been at some pains over you, that he is looking forward to you more than he has to anything in three hundred years. You wonder what he will say to the people who overcooked you.

    The sun goes down. The torch burns to the ground and goes out.

    "So it is *he* who says who dies in Chazha," says Darejan. She is trembling all over. "Even that. He has taken even that." She has hated an ox of a boy for eleven years. You watch it swing round, all that weight, like a bell.
    -> The door opens
  @failure
    @hurt 3
    "Then he may have you toasted," she says, and throws it. -> The fire at the tower
* Go to the Oni and ask them for one old man who is tired of living
  @check persuasion or commerce or tactics vs 7
  @success
    @set dead += 1
    It is the count that matters. It need not be *that* Oni. You find him in a back room, ninety years old, with a growth in his belly. He is delighted. He has not been of use since the last bishop.

    They carry him over the bridge in his chair and set it down facing hers. "Hello, Darejan," he says. "I danced with you once. Go on, girl, it's getting cold."

    She looks at the torch, at the tower, at him. In the end he has to help her with the crossbow. Afterward she sits holding his hand. "That was nothing like it," she says. "I thought that it would be like something."
    -> The door opens
  @failure
    They throw you down the ladder. The Oni do not pay before they are asked. As you land, you see the light change. -> The fire at the tower
* Put a shot through the torch, from the Oni side, and own to it
  @only skilled shooting or tactics
  The head of it jumps off and goes bounding down the ravine. Every bow on both banks comes up. Then they see who it was.

  "I am neither of you," you shout. "So that is one to me. Who wants it? I am booked for the first snow, you will have to take it up with him."

  Darejan opens her mouth to claim you. She shuts it. She dare not. In four hundred years it is the first debt that Chazha has been afraid to collect. You watch her find out who is master here and has been all along.
  -> The door opens
* Let her light it. Ask only that Chazha swear afterward
  @set bakur_sold = yes
  @set bakur_dead = yes
  @set chazha_oath = yes
  @set dead += 1
  You go across to the Oni and tell them, as one who knows the dragon, that he will come for whichever side shoots first. It is a lie. It holds them.

  It takes most of the night. He does not cry out until near the end. Then he gets the roof off, with his back. You see him stand up in the sparks with his face turned to the stars. The wren gets away.

  Sixty-one all. They swear in the morning, in the warm ashes, and rub the iron with them.
  @remember bakur_sold: You let Bakur burn, to make the count even

  **Chazha has its hand on the iron: 4 inches. Bakur's price: 2 more.**
  @person Bakur: You let him burn, to make the count even
  @pause
  -> At Chazha


# The fire at the tower
@music fight
It goes up with a thump. The door is ten feet off the ground and already smoking. If he is to come down alive, the foot of that ladder has to be held.
@fight Darejan's nephew, 3 x Gelani cousin on the-bridge.tmx
@win by holding 4 rounds at Ladder
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    More of them come running with the bellows.
    @enter 2 x Gelani cousin
@when round 3
  The wind gets under the brush and lifts it, burning, over the heads of the Gelani. It comes down on their own hay.
  @hurt foes 2
@won
  He comes down with his beard alight and does not run. The Gelani hay is going, and the Gelani byres, with the calves in them. He walks straight through his enemies and puts his back under the byre roof and holds it up while they get the calves out.

  Then the Oni come over the bridge with buckets. They say afterward that it was only to stop it spreading.

  At dawn they are all lying in the street together, too black to tell apart. "Fire," says Darejan hoarsely. "I used *fire*. Like him." She is looking at her hands.
  -> The door opens
@lost
  @set days -= 1
  @set dead += 19
  @set bakur_dead = yes
  They drag you off by the heels. You see the tower go. You see the first Oni arrow come over, quite slowly, then all the rest.

  By morning it is seventy to seventy. It is even, at least. But there is no room in the world that would hold them now. They tell you so.
  @pause
  -> The crossroads


# The door opens
He stands in the street with his arms over his head, like a man in a hailstorm. It is the sky. He had forgotten that it was so high. After a while he looks out from under one elbow.

Darejan goes up to him. She comes about to his belt. "I do not forgive you," she says. "I am busy with something else, that is all."

"Yes, Aunt Darejan," he says.
@pause
-> Chazha swears


# The bridge-keeper
He is paid by both banks to keep a bridge that no one used for three hundred years. He is so glad of company that he gives you his own stool.

"April," he says. "A woman with a bread cart. Drove straight across! I ran out, I said, madam, you can't, you'll be shot. She said, which side by? I said both. She said, then they'll have agreed on something."

She stopped in the middle, he says, and stood up on the seat and told them about bowls. She had a voice like a gate. They put an arrow through her hat from the left and one through her loaves from the right. She went on to the end.

"And then her knees went. She couldn't get down. I had to lift her, she was wet through, she was shaking like a dog. I said, why do you do it, if it takes you so? She said there was a person at home who slept with their mouth open. She said she'd been lying there one night looking at this person and she thought, *that's* in his larder. That's just sitting on his shelf till he fancies it."

He looks at you. "Do you?" he says. "With your mouth open?"
@call What she did
@pause
-> At Chazha


# Go-between
A stranger may cross the bridge, so a stranger is useful. You would be surprised what goes over, between people who have not spoken for three hundred years. A cutting from a pear tree. The loan of a bull. A remedy for croup, with a message that it is hoped the child dies.

Toward evening a Gelani girl gives you a sock, with nothing in it, for an Oni boy. He gives you the other sock to take back. They have been doing this for two years and have never been closer than a bowshot.

* Carry it and take your wages
  @set silver += 4
  Four pieces, by nightfall. She holds the sock against her face.
* Charge what the traffic will bear
  @check commerce or streetwise or deception vs 6
  @success
    @set silver += 8
    You let each bank know that the other tips better. By dark they are pressing silver on you out of pure spite. Eight pieces!
  @failure
    @set silver += 2
    They compare notes. It is the first time they ever have. You are paid two pieces and told that you have brought the ravine into disrepute.
* Show the two of them the place under the bridge where the river is low
  @set silver += 2
  It loses you half a day's custom. You sit on the parapet with your back turned, kicking your heels, keeping watch. There may be only a few weeks left in the world. You would have liked to be told that, last spring.

@pause
-> At Chazha


# One cave
There is one cave. It is a fine dry one, big enough for all. That is the difficulty.

@if chazha_oath
  They have sworn together, but sleeping is another matter.
You go back and forth for two days. Who goes in first? Who has the side near the spring? In the end you take a bucket of whitewash and paint a line down the middle of the floor, up the wall and across the roof. They come and inspect it with a measuring rod.

They will go, on the night. All but seven on each side, who {if chazha_oath: are too old to learn, and will not lie down near each other | have looked across at the other seven and will not be the first to leave}.
@set chazha_hid = yes
@note If Chazha burns, most of its people will live.
@pause
-> At Chazha


# Chazha in ashes
@heading Chazha in ashes
@image chazha-burnt
@music sorrow
@if visits > 1
  Thirty chimneys, with jackdaws nesting in them already. You do not stop.
  @pause
  -> The crossroads
The towers are all standing. They are just as they were, only that each has a black tongue up the wall from every slit. {if dinners = 2: They are still ticking as they cool. | The frost has got into the cracks already.}

@if chazha_hid
  The people are camped in the river bed, on either side of a line of stones. They have run out of whitewash.
@else
  A dozen herdboys were out on the hill. They are sitting on the bridge, Gelani and Oni anyhow, sharing a turnip.

There is a chair in the street. An old woman is sitting in it with no hair and no eyelashes. He left her on purpose. He said that he had never seen anything so well hung and it would be a shame to hurry it.

@if sold_second
  "He told me what you said," she remarks. "That we were killing each other anyway. It was a hundred and twenty-one, in four hundred years. He did better than that before I could stand up."

"I cannot find out who is ahead," she says. "I keep counting. But some of them are in the same heap."

* Go through the towers with her and get the count
  @costs 2 days
  -> The last count
* Something is knocking in the tower that stands apart
  @only not bakur_dead and not visited The tower and not visited Chazha swears
  @costs 1 day
  -> The cistern
* Leave her counting -> The crossroads


# The cistern
It is coming from under the floor. You dig for a day through hot slates. There is a stone lid, and under the lid there is a huge white man up to his chin in warm water. He has been there since the fire, with a sack of dried pears. He could have lifted the lid at any time. He was only knocking to ask if it was all right to come out.

He is Bakur, who owes the old woman a life. He climbs up into what used to be his room and there is no roof on it. He looks and looks.

Then he sees the rest. He walks across the street, dripping, and kneels down by the chair and bares his neck.

She has the crossbow. The string is burnt through. She puts the end of it against his head anyway and pulls the lever, click. Click. Click.

"There," she says. "That is done. Now get up, you are the only one left who remembers him."
@person Bakur, face bakur: He killed Darejan's son by accident, and was under the floor when the dragon came

* Ask him to come with you
  "Go," says Darejan. "Hit it once for each." He picks up the bar of his door.
  @join Bakur
  @goal Bakur: Keep Bakur under the open sky
* Leave him to look after her
  He has already started building her a shelter, out of the tower.

She has picked up her two tally sticks again.

* Stay and help her get the count
  @costs 2 days
  -> The last count
* Go -> The crossroads


# The last count
You carry her up thirty ladders on your back. She knows them all, both banks. She knows them by a buckle, by a crooked finger, by which corner they would have run to. She has been studying the Oni through a sight for so long that she knows them better than her own.

"That is Tamar, who was going to be married. That is the one who sang." At first she keeps two tallies, on two sticks. Somewhere about the twentieth tower you notice that she has dropped one.

@if chazha_oath
  In every tower the bowl is lying on its face. She touches each one as you go by. "We were a village," she says. "It lasted some days. I did not dislike it."
@elif sold_second
  At the end she has you put her back in the chair. "Now you," she says. "You are in the count. You owe me all these."

  * "When he is dead, I will come back and stand in your line."
    @set chazha_oath = yes
    @note You have promised Darejan your life, once the dragon is dead.
    She searches your face. She is an expert. "Yes," she says. "You will." She has the herdboys bring her a bowl. She turns it with her foot. "So you had better live. I will not be cheated twice."

    **Chazha has its hand on the iron: 4 inches.**
  * "I owe you nothing. He did it."
    "That is what the ox said. *The sword did it.*" She closes her lashless eyes. "At least he had the grace to go and live in a tower."
@else
  @set chazha_oath = yes
  At the end she holds the one stick across her knees. It is notched from end to end, on all four sides.

  "To none," she says. "Bring me a bowl."

  **Chazha has its hand on the iron: 4 inches.**

@if not has Feud sword and chazha_oath
  @give Feud sword
  She tells you where her son's sword is buried. It has kept its temper.

@pause
-> The crossroads


# The Oni curse
@music dread
The Gelani are better shots, so the Oni have had to study. They have a man who can turn milk at half a mile. He lives at the bottom of the oldest tower, in the dark. He has been saving himself for something worthy.

He feels your face. He feels the iron. He smacks his gums.

"I can put a rot in him," he says. "A small one, just over the heart. But it must be made of something, I cannot curse with air. It must be made of something that you would have had.

"I can use your old age. You would have had a good one, I feel it here, ninety and all your teeth. Or I can use your sleep, all of it, from now on. Or," and the fingers stop on your eyelids, "there is a day coming when you would have got over her. It is about seven years off. You would have been shelling beans. It is a very strong day, that. I could do a great deal with it."

Do not do it! I know that you cannot hear me, it was weeks ago. But I always shout at this part.

* Give him your old age
  @set cursed = yes
  @note You gave the Oni your old age, to make a curse of.
  @hurt 3
  He draws it out through your navel, hand over hand. It is grey and soft, and there is a great deal of it. You see bits go by: a bench, a child on your knee, a pear tree that you had not planted yet.

  He rolls it into a pellet and spits on it and flicks it out of the slit.

  Far off, the smoke on the Table gives a hitch.

  **The Oni curse: 2 inches.**
* Give him the day when you would have got over her
  @set cursed = yes
  @note You gave the Oni the day when you would have got over her.
  You are glad to. You think that it is no price at all, you think that it would have been a kind of treachery. That is how young you are in this.

  It comes out like a thorn. It is quite small, and it smells of beans and sun. You have just a glimpse of yourself, looking up from the bowl with a puzzled face, because you have been happy for a whole hour and have only now noticed.

  Then he has it. It goes black.

  **The Oni curse: 2 inches.**
* Tell him to make it of the feud. They will not be needing that
  @check magic or lore or commerce vs 7, +2 if chazha_oath: the feud is over
  @success
    @set cursed = yes
    @point
    His jaw drops. Four hundred years of it, lying about in every tower, going to waste! He sends boys round with baskets. They bring it in from under the beds and behind the icons, black and greasy, like soot. He is two days boiling it down.

    That night in Chazha a Gelani borrows a ladder from an Oni, and neither can think why it should feel so strange.

    **The Oni curse: 2 inches.**
  @failure
    "That is not yours to give," he says. "And we are still using it." He is offended. For a week afterward all your bread falls butter side down. Your boots let in water.
* Keep what you would have had
  "Ah," he says. "So you mean to live. That will make it harder." But he pats your cheek.

@pause
-> At Chazha


# Irakli's grave
@music sorrow
He could not go to the burying. He has seen the corner of the churchyard wall from his slit, and for eleven years he has been saying good night to it. It turns out that he had the wrong corner.

It is a slab with a sword cut on it. He stands there, with his hands hanging.

"Hello," he says. "It's me. I've got fat."

He tells it the news. There is not much, he has been indoors. He tells about a wren that built in his wall. Then he stops, and you see the back of his neck go dark, and he says in quite another voice, "Why did you *smile*? You knew that I always looked when you smiled. You knew it! We had been through it and through it! You stupid, stupid, I have been in that tower for *eleven years*, I was going to be a *carter*, I was going to see the *sea*."

He has picked up the next tombstone. He has it over his head. He does not know that he has.

* Let him throw it
  It goes clean across the ravine. It is still there, stuck in the bank, a Gelani among the Oni.

  He stands heaving. "I never knew I was angry," he says. "I thought that I was only sorry. Can you be both?"

  You say that you do not know of any other way to be.

  He lies down on the slab at full length, with his arms round it. You go and sit on the wall until it is dark.
* "Save it. I know someone who deserves it more."
  He looks up at the stone. He puts it back in its hole and firms the earth round it with his foot.

  "Yes," he says. "He's had three hundred years of everybody being sorry." On the way back he shows you the stroke from the dance, the one that did it. He has never been able to bear to, before. It starts in the heels.
  @learn Hammer stroke

@pause
-> At Chazha
