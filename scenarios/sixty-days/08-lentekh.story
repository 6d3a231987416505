// The market town: Melik, the book, the granary, and Zaza.

@foe Melik's porter: brute
  hits: 11
  weapon: medium (sack hook)
  icon: strong-man
  says at start: I've got children too, you know.
@foe Watchman: minion
  icon: pikeman
  face: guard

# Lentekh
@set here = 8
@heading The road to Lentekh
{if lentekh_ash: It is the best road in the country. You have it to yourself. | The track becomes a road. The road gets dung on it, then cobbles, then a man selling fried things.}
@call The road
-> At Lentekh


# At Lentekh
@heading Lentekh
@call The days
@if lentekh_ash
  -> Lentekh in ashes
@image lentekh
@music merry
@music town
@first
  @set stranger = yes
  @person Melik, face melik: The richest man in Lentekh. He has never lost by a fire
@else
  @set stranger = no
@if dinners >= 2 and not lentekh_oath
  @music dread
  @first
    You cannot get in at the gate for people. They have come from every farm and hamlet in the valley, because a town feels safer, as the middle of a flock does. They are sleeping on the bridge in rows. They are sleeping in the horse troughs.

    A loaf costs what a sheep did. You see a man in a good coat picking barley out of mule dung and putting it in his hat.

    Over it all stands Melik's granary, five floors, with iron shutters. It is full to the slates. He bought the whole harvest in August, standing in the field, the week before anyone knew there would be need. He is not selling yet. He thinks that it will go higher.
  @else
    The crowd stands in front of the granary, not doing anything, just smelling it.
@elif stranger
  Oh, Lentekh! I went once, as a bride. Balconies on balconies, all carved, all hung with carpets, leaning out over the gorge at both ends of the great bridge. Six hundred people and every one of them shouting a price.

  They know you at once. They have been expecting you. There is a board up outside the wine shop with your name on it in chalk, and a number, and a boy on a ladder to change it. It is the same number that you have in your head. They get it fresh every morning from Orbel.

  Under that they have put your points, as for a horse. *{if hero.look: {hero.look} | All bones, and a borrowed coat}. {if hero.career: {hero.career} | This and that}.*

  A woman feels your arm. A man asks whether you have a cough, and if you could get one by Friday.

  Above the board is a window. In the window a man in a fur hat is eating an apricot and looking at you as if you were a field.
@elif lentekh_oath
  {cycle: They are hissing the bookmaker in the street. | Every balcony has a bucket of water on it. It will do no good, but it is not a bowl. | A fishwife kisses the iron as you pass, and overcharges you.}
@else
  {cycle: The river roars under the bridge and the town roars on top. | The boy on the ladder rubs out your number and writes it in again. | Mules, lamp oil, frying.}

* Go up to the man in the window, who owns the council
  @only dinners < 2 and not visited Melik's offer
  @costs 2 days
  -> Melik's offer
* Do something about the granary
  @only dinners >= 2 and not lentekh_oath and not visited The granary
  @costs 2 days
  -> The granary
* Ask at the mule yard who drove for Keto
  @only not visited The mule yard
  -> The mule yard
* Go round the stalls -> The stalls
* Wrestle the Bull of Lentekh, for a purse
  @once
  @only dinners < 2
  @costs 1 day
  -> The Bull
* Show them where to go when he comes
  @only dinners < 3 and not lentekh_hid
  -> Under the arch
* Follow the people in white, who are all going one way
  @once
  @only dinners >= 1
  @costs 1 day
  -> The white walkers
* Knock at the door with three brass balls
  @once
  -> The pawnbroker
* Take the road -> The crossroads


# Melik's offer
He keeps you waiting a day, so that you shall know what you are worth. Then he gives you a cushion and a dish of apricots and is charming.

"I have nothing against the Guest," he says. "He is a condition of trade. He takes about one in a hundred, yearly. The river takes more. And he keeps out the lowland kings and their armies. Have you thought what comes over those passes, the day after you kill him?"

You had not.

"No. Well, I am not a monster, I can be bought. The council does as I say and the town does as the council says. Six hundred bowls." He licks his thumb. "Ten pieces of silver, to show that you are serious. Or else a paper, a small one, giving me whatever is found on the Table afterward. Three hundred years of rings and buckles. It is of no use to the owners."

* Pay him
  @costs 10 silver
  He counts it, and bites one, and looks a little disappointed in you.
  -> Lentekh swears
* Promise him what is on the Table
  @note You have promised Melik every ring and buckle in the dragon's hall.
  @set silver += 3
  Every wedding ring. Every christening cross, that some mother has been hoping to have back. Keto had a copper bangle.

  You make your mark. He is so pleased that he gives you three pieces for the road.
  -> Lentekh swears
* Ask how it is that he has never lost by a fire
  @check investigation or commerce or streetwise vs 6
  @success
    -> Melik's luck
  @failure
    "Prudence," he says, and rings a bell. The apricots are taken away. On the stairs two porters explain to you what prudence is.
    @hurt 3
    -> The board
* Reckon him up what three hundred years of bowls have cost the town
  @only skilled commerce or tactics or lore
  You do it with his apricot stones. Six hundred dinners a night. You carry it to the year, then to the century. You put in the caravans that go round by the plains. You put in what a dead man does not buy.

  He moves one stone, to correct you upward. He has stopped eating. He had borne the deaths like a Christian, but he had never seen the *total*.

  "The thief," he says. His eyes are full of blood. "The fat, idle, thieving *lodger*."
  -> Lentekh swears
* Leave him and go down to the people at the board -> The board


# Melik's luck
You have been looking at the map on his wall. It has pins in it. He sold his share in the Tsana wool clip in May. He called in his loans at Rkina in May. In May he got out of Chazha, out of Shovi, out of the nuns' walnuts.

The Guest did not name those places until August.

"Who told you?" you say.

He stops chewing. You go to the window and open it. You remark how well sound carries over that square, and how many of those people have cousins in Rkina.

"A carter," he says, very fast. "A nothing, a mule man. Red scarf. He drove some madwoman round the valleys in the spring and he kept a list of who listened. He took it up the mountain. Then he came and sold it again to me, he drinks, you know. Shut the window. What do you want? The bowls? Take the bowls!"
@set zaza_known = yes
@call What she did
@note Keto's carter, a man with a red scarf, sold her to the dragon.
@pause
-> Lentekh swears


# The board
There are two or three hundred under the board, any time of day. Every one of them has money on your death. They have bet on the week, on the manner, on whether you will scream.

You climb the boy's ladder.

* Bet everything you have on yourself and dare them to
  @only silver >= 1
  @check commerce or charm or leadership vs 6, +1 if silver >= 6: a heavy purse
  @success
    You empty your purse on the bookmaker's head. Then you point out something that they have all missed. This is the only wager in the history of Lentekh where the punter can move the odds. Back me at what is on that board, you say. Then go home and turn your bowl over. Then come back and look at the board.

    There is a hush like the Elevation of the Host.

    Then they charge the bookmaker. He is hedging before he hits the ground, he is screaming at his own wife to turn theirs. They give you your stake back as a commission.
    -> Lentekh swears
  @failure
    @set silver = 0
    The bookmaker gathers it up and writes you a ticket. It makes no impression. People bet on themselves every day, it is how he got his house.
* Rub out the number and write up the names of their own dead
  @check will or empathy or lore vs 7
  @success
    You have to ask for the first. A fishwife gives it you, sullenly, her brother. You chalk it up. Another comes from the back. Then they are coming faster than you can write. The boy has run for more chalk. You have gone off the board onto the wall. One in a hundred, yearly. It goes along the front of the wine shop and round the corner.

    They had each thought that it was only their own bad luck.
    -> Lentekh swears
  @failure
    They think it is a new kind of bet. By the time you have explained, it has come on to rain.

So that is Lentekh, for now. They wish you well, those who have the later dates.
@pause
-> At Lentekh


# Lentekh swears
@image bowl
They do it as they do everything, all at once and at the tops of their voices. A crier goes out. Shutters bang. On every balcony, tier above tier, on both sides of the gorge, a woman comes out with a bowl. They are silver, some of them, they are painted, they have been keeping up with each other for generations.

*No guest of ours!*

They do not just turn them. They empty them. Six hundred dinners go down into the gorge together, pilaf and walnuts and plum sauce. It patters on the rocks for a full minute. The swifts go mad.

Down at the wine shop the boy climbs his ladder, with a rag.
@set lentekh_oath = yes

**Lentekh has its hand on the iron: 3 inches.**
@pause
-> At Lentekh


# The granary
The council will not see you. The council is indoors with the shutters closed. It is a washerwoman named Dodo who is running Lentekh now, from an upturned tub, because she has the loudest voice.

"Bowls?" she says. "They've *eaten* what was in his bowls. They'd eat the bowls. Don't talk to me about dragons. You get that door open and they'll swear to anything you like, they'll swear they're geese."

There is a child lying across her feet. It is not hers, it just came and lay there. Its knees are the widest part of its legs.

Melik has twenty men inside with hooks. There is one door, and a hoist on the fifth floor.

* Lead the rush on the door -> The granary door
* Go up the hoist rope by night and open the chutes
  @check athletics or stealth or craft vs 6
  @success
    Five floors, with the gorge under you. The watchman at the top is asleep on a sack with his mouth full. You find the pins of the three great chutes and knock them out, one, two, three.

    It begins as a whisper. By the time you have slid down, it is coming out of the wall in three golden ropes as thick as oxen, and people are walking into it with their arms out. They stand in it to the waist. They hold their babies under it.
    -> Bread for Lentekh
  @failure
    @hurt 3
    They have greased the last ten feet. You come down through two awnings and a hen coop. The noise brings the crowd to its feet. They think it is the signal. -> The granary door
* Tell Melik, in confidence, that you are going up tomorrow and cannot lose
  @check deception or commerce or persuasion vs 6, +1 if dinners >= 3: he has seen your number
  @success
    You let it slip. You ask him, as a man of the world, what you should put your reward into, seeing that the roads will all be open by Sunday and the lowland wheat coming in.

    He goes grey. He shows you out himself. Within the hour the shutters are up and his men are bawling barley at half price, at a quarter, at anything, take it, take two. By night he is paying people to carry it away.
    -> Bread for Lentekh
  @failure
    "Then I shall sell on Monday," he says, "if you are back." He has you put out by the coal hole. Dodo looks at your face and spits on her hands. -> The granary door
* Carry the child to the grating and tell the porters exactly what is happening inside it
  @only skilled medicine or empathy
  You hold it up where they can see. You go through it from the top. This is why the hair is red. This is why the belly is big. It is living on its own heart now, there is about a day of that left. It will not cry, so they need not be afraid of the noise.

  You ask which of them has one the same age. You stay there. You have nowhere else to be.

  It is a long quarter of an hour. Then you hear a hook being laid down on a stone floor and another.
  -> Bread for Lentekh
* Buy what you can and give it out
  @costs 8 silver
  It is four sacks, at that price. You borrow a griddle. You make flat bread in the street, as thin as a leaf, so that it will go round. It does not go round.

  But one of the porters is watching through the grating. He sees you give the last to the child on Dodo's feet and lick the griddle. That night he forgets to drop the bar.
  -> Bread for Lentekh


# The granary door
@music fight
They have a wagon pole for a ram. You must get to the bar and stay there till it is out of its sockets, with twenty hooks in the way and a thousand starving people pushing behind.
@fight Melik's porter, 3 x Watchman on the-granary.tmx
@win by holding 4 rounds at Bar
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    The second floor comes down to help.
    @enter 3 x Watchman
@when round 3
  The crowd heaves. A shutter goes. It rains barley on friend and foe.
  @inflict foes: blinded
@won
  You get your shoulder under it. Then you have just the wit to step aside.
  -> Bread for Lentekh
@lost
  @set dead += 13
  @set days -= 1
  You go down. The crowd goes over you, and breaks on that door like water. It holds. When they draw back there are thirteen left lying on the step, flat, like washing.

  Melik puts up the price.

  Dodo drags you to her cellar. "You tried," she says. "Now go away. They'll remember who started it."
  @pause
  -> The crossroads


# Bread for Lentekh
@image bowl
@music sixty-days
There are not ovens enough. You show them how to do it on shovels, on roof slates, on the lids of things. You hear yourself saying *not like that, wet your hand, don't be afraid of it.* You know whose words those are.

All night the town smells like the first morning of the world.

Toward dawn Dodo gets up on her tub. "Who had the first of everything?" she bawls. "Every night of your lives? When yours went short? Who's the *other* Melik?" She has a bowl in her fist. "I've done with feeding fat men. Who's with me?"

They have their mouths full, so it is not very distinct. But it counts.
@set lentekh_oath = yes
@set silver += 3

**Lentekh has its hand on the iron: 3 inches.**

Melik is found in his counting room, in a cupboard. You go through his desk. Along with three pieces of silver there is a list of nine places, in a carter's spelling, dated last May. It is signed with a Z. At the bottom it says: *Same as I gave Himself.*
@set zaza_known = yes
@call What she did
@note Keto's carter, whose name begins with Z, sold her to the dragon.
@pause
-> At Lentekh


# The mule yard
@person Zaza, face zaza: A muleteer. He drove Keto's cart last spring
He is sitting on a bucket, doing a mule's feet and singing to her. Red scarf, grey moustache, a face like a kind old boot. When he sees the iron he stops in the middle of a word.

@if zaza_known
  Red scarf. You have been seeing it all the way here. You had thought that he would have a different face.

  He gets up with his arms out. "Nine weeks I drove her," he says. The tears are real. That is what you cannot get over, they are pouring down him. "Nine weeks! She won my boots off me."

  * "You sold her." -> Zaza confesses
  * Let him go on. See how far he will go
    @set heard_tune = yes
    He goes a long way. He tells you how he used to whistle half her tune and stop, and how she would hold out for a hundred yards, going purple. He does her voice. He says that he would have died for her. You stand there like a post and let him hang it all on you, until he runs down, and looks in your face.
    -> Zaza confesses
  * Walk away, before you kill him
    He sees that you know. His arms come down slowly. You get out of that yard by looking at one stone after another.
    @pause
    -> At Lentekh

Then he gets up and puts his arms round you and sobs. He smells of plum brandy.

"Nine weeks I drove her," he says. "Nine weeks! She won my boots off me. She talked about you till I could have picked you out in a cellar. *{if hero.demeanour: {hero.demeanour} | Never says what the matter is}*, she used to say, *but you get used to it.* Did she ever tell you what we were at? No. She wouldn't."

{if knows: You say that you have found out. | He tells you.}
@call What she did
@set heard_tune = yes
"I used to tease her. I'd whistle half that tune of hers and stop, and she'd hold out, oh, a hundred yards, going purple." He wipes his eyes on the mule. "Let me drive you. I know every short cut. I'll have you over any pass in a day, riding like a bishop. I don't want a penny. Let me do that much."

* "I would be glad of you."
  He has the mules loaded before you have finished speaking. He sings as he does it. He has a lovely voice, a light tenor. It is only when he thinks you are not looking that his face falls off, like a plate off a shelf.
  @join Zaza
* Look at him closely. Why is he so eager?
  @check empathy or perception or streetwise vs 7
  @success
    @set zaza_known = yes
    There is soot in the seams of his boots. It is a greasy, glittering soot. You have seen it in only one other place, and that was your own street.

    "How often do you go up there, Zaza?" you say.
    -> Zaza confesses
  @failure
    He is a man who has lost a friend and drinks. You are ashamed of yourself.

    * Take him on
      He kisses your hand. He introduces you to the mules.
      @join Zaza
    * Go on foot, all the same
      "Of course," he says. "Of course." He looks, for a moment, enormously relieved.
* "I travel better alone."
  He nods several times. "That's wise," he says. "That's very wise. Don't you trust anybody." He goes back to the mule's foot and holds it, doing nothing.

@pause
-> At Lentekh


# The stalls
{sequence: Everything in the world is for sale on that bridge, and all of it has just gone up. | The stallholders see you coming and rub their hands. | You go round once more.}

* A pot of Shovi salve
  @costs 2 silver
  @give Shovi salve
  "For burns," says the woman, and then, "Well. Small ones."
  @again
* A clay pot of naphtha, with a wick
  @costs 3 silver
  @give Fire pot
  He handles it like an egg. He says that it will not hurt the Guest much but it is very good on people.
  @again
* A hunter's bow of horn
  @once
  @only not has Ibex bow
  @costs 5 silver
  @give Ibex bow
  It was pawned by a man who needed the money for a funeral with nothing to put in it.
  @again
* A shirt of Rkina mail
  @once
  @only not has Rkina mail
  @costs 8 silver
  @give Rkina mail
  It pours into your hands like cold water. There is a mended place over the heart, which the dealer says is lucky.
  @again
* A bed, a bath and a dinner
  @once
  @costs 2 silver
  @rest
  @heal 6
  Sheets! You lie like a corpse on a tomb, afraid to crease them. You dream that you are late for something, and wake, and you are.
  @again
* Sell your story to the ballad man
  @once
  @set silver += 4
  He wants to know what her last words were. You tell him. He says that he will think of something.
  @again
* That is all -> At Lentekh


# The Bull
He wrestles all comers in the sheep market, for a purse of eight. He is shaped like a bell. He takes one look at your eyes and asks, quite gently, whether you are sure that it is him you want to hit.

You say that he will do.
@check strength or melee or dodging vs 8
@success
  @set silver += 8
  You do not remember much about it. They have to pull you off. He sits up, feeling his jaw, and hands you the purse himself.

  "Who was she?" he says. You tell him. He nods. "Mine was a brother. I've been at this since I was sixteen. It does help, but only till about supper time."
@failure
  @set silver += 2
  He folds you up and sits on you until you have finished. It takes some time. The crowd gets embarrassed and drifts off. He stays where he is, looking at the sky, patting you now and then with a hand like a ham.

  "That's it," he says. "That's the way." Afterward he gives you two pieces out of his own pocket.
@pause
-> At Lentekh


# Under the arch
@first
  When he comes, they will all run onto the bridge. You can see it as plain as a picture. It is the only stone thing in the town.

  But lean over the parapet. Under the arch, on both sides, the cliff goes back in deep ledges where the builders had their lodging. It is all pigeons now. Six hundred people could lie there and never be seen from the air. It wants rope ladders, thirty of them. It wants practice, in the dark, with the grandmothers.
@else
  The pigeons go in and out under the arch.

* Buy the rope and leave them to it
  @costs 6 silver
  The ropemaker says that he will see to it. He has a mother himself. As you leave he is already bullying his street down over the edge, with a lantern in his teeth.
* Beg the rope and drill them yourself
  @costs 3 days
  Washing lines, well ropes, the cord from the church lamp. Three nights running you beat a pan through the streets and three nights they curse you by name. The first time takes two hours. The last takes as long as boiling an egg.
* Not now -> At Lentekh

@set lentekh_hid = yes
@note If Lentekh burns, most of its people will live.
@pause
-> At Lentekh


# Lentekh in ashes
@heading Lentekh in ashes
@image lentekh-burnt
@music sorrow
@if visits > 1
  The bridge stands by itself, joining nothing to nothing.
  @pause
  -> The crossroads
It was all wood. There is simply no town. There is a bridge, very clean and white, going from one black slope to another.

@if lentekh_hid
  Under it, on the ledges, six hundred people are living like swallows. They have already begun selling each other things.
@else
  You do not cross it. You start to, and your boot sticks. You see what it is paved with. You go round by the ford.

The wine shop wall is standing, with the board on it. Some wag has been keeping up the number.

In what was the square a man in half a fur hat is sifting ashes through a kitchen sieve. His gold has all run together and gone down between the cobbles. He is getting it out with a spoon. He had been told that he would have a day's warning. He had it in writing, nearly.

"I kept my side," he says, without looking up. "I always kept my side. Do you know what he said? He said that he had never had anything so rich, and then he *didn't*. He had my wife and the girls. He said he was full."

* Ask who promised him a warning
  @once
  @set zaza_known = yes
  "The carter. Zaza, with the scarf. He carries tales up and promises down. He sold the baker woman, with a list of everyone who'd listened to her. I bought a copy." He taps the sieve. "We were on it. I saw that we were on it. I thought, well, he won't mean *me*."
  @call What she did
  @if with Zaza
    Behind you, one of the mules shifts her feet. Zaza has not run. He is just standing there holding the halter.
    -> Zaza confesses
  @again
* Call together whoever is left
  @costs 1 day
  -> What is left of Lentekh
* Take his spoonings while his back is turned and go
  @set silver += 7
  It is in a chamber pot, in little grey lumps. He sees you, as a matter of fact. He watches you all the way up the road with no expression, then he goes back to the same crack and begins again.
  @pause
  -> The crossroads


# What is left of Lentekh
@if lentekh_hid
  They come up the ladders and stand blinking on the bridge. They have lost everything but their lives and they are in a filthy temper.
@else
  There are thirty-three. They were down cellars, or out of town. One was in the lock-up, which had the only stone roof. He has been made mayor.

@if lentekh_oath
  They have nothing more to swear. But they have been saving something for you. It is the bookmaker's satchel, all the stakes, from all the people who bet that you would die. There is no one to pay it out to.
  @set silver += 8
@elif sold_third
  "We hear that we were sold," says a washerwoman with her arm in a rag. "Well, we're traders. We'd like to know if it was a good price."

  * "It was three inches. I would give them back if I could."
    @check persuasion or empathy or commerce vs 7
    @success
      @set lentekh_oath = yes
      "You can't, though," she says. "Goods have been consumed." She thinks. "Three, for all that. And we're worth three more, sworn? Then you'd have six out of us altogether." Her mouth works. "I'll not have it said that Lentekh went for three."

      **Lentekh has its hand on the iron: 3 inches.**
    @failure
      @hurt 3
      They rush you. They would have had you over the parapet if they had eaten that week.
  * Go away without answering
    They let you. One of them calls a figure after you, and another a lower one. They keep it up until you are out of hearing.
@else
  @set lentekh_oath = yes
  There is not a bowl left in Lentekh. They look about for something that will do. In the end a washerwoman cups her two hands, and holds them out toward the mountain, full of nothing. She turns them over.

  All along the bridge, the others do the same.

  **Lentekh has its hand on the iron: 3 inches.**

@pause
-> The crossroads


# The white walkers
@music dread
They have a preacher. He was a saddler until last month, when the Guest took his wife. He has thought about it. He has seen the light.

"Where is she?" he cries. He is standing on the parapet of the bridge. "Is she dead? I have *heard* her! Who else can say that of their dead? The priests promise you a heaven that no one has seen. Mine is there, on that hill, with smoke coming out of it! No hunger. No winter. All together, for ever, and remembered to the last hair. Brothers, what are we *running* from?"

There are two hundred of them, in their shrouds, with their children in little shrouds. They start for the stair at dawn. They are singing already. They look so rested.

He sees you. He holds out his arms.

"You of all people," he says. "You could be with her tomorrow night."

And you had not thought of that. My heart, in all this time, you had really never thought of it. It goes into you like hot wine.

* Get up on the parapet and tell them what it is like in there
  @check persuasion or leadership or will vs 6, +2 if spied or visited The woman who came out: you know what it is like
  @success
    You ask him what his wife said. He says that she said she was happy. You ask whether she ever, in her life, said that she was happy.

    He opens his mouth.

    "What did she use to say?" you ask. "Go on. When you came in."

    "*Wipe your feet*," he whispers.

    You tell them that he keeps them like bees. He takes what is sweet and he holds down the rest. It is not heaven, it is a *cupboard*, and everyone in it is screaming to be let out. You are going to go and break down the door. You did not know that you believed it until you heard it ring off the gorge.

    They stand there in their shrouds. A child asks if it can take this off now.
  @failure
    @set dead += 60
    You are too near to wanting it. They can hear that. Most of them go home, for it has come on to rain, but sixty set off at dawn, and the saddler kisses you as he passes.

    The Guest sends down a message that he was not really hungry, but he did not like to be rude.
* Never mind the grown ones. Get the children away from them
  @check stealth or deception or charm vs 5
  @success
    @set dead += 30
    You go among them in the night with a tray of honey cakes and a story about a puppy. By dawn you have seventy children locked in a wool loft.

    It breaks the thing in half. Most of the mothers will not go to paradise without them. They come and beat on the loft door and call you a devil. You sit against it and bless every blow. Thirty go up, who had no one.
  @failure
    @set dead += 60
    @hurt 3
    You are caught with the fourth. They do not hurt you much, they forgive you, with sticks. From the gutter you watch sixty of them go, and some are very short.
* Walk with them a little way
  @set dead += 60
  @set days -= 1
  @rest
  You only mean to go as far as the gate. But it is so sweet to be carried along. Someone puts a sheet round you. You sing. For one whole day you do not have to hate anything.

  It is the iron that stops you. It catches in the handrail, at the bottom of the stair, and jerks you off your feet, exactly as she used to by the apron strings.

  You sit in the road and watch them climb. Most turn back before the top. Sixty do not.

@pause
-> At Lentekh


# The pawnbroker
She is a little dry woman like a cricket. She does not want your boots. She has heard that you are short. She deals in expectations.

"If you lose, there will be nothing left, so that is no good. But if you win, you will be a saint. Have you thought of that? Your finger bones will be worth a farm apiece." She has the paper ready. "Eight pieces now, for the whole skeleton, on your natural death. I do not hurry my clients."

Or there is another thing. She is almost ashamed to mention it. There is a collector, who has the apron already. He would give ten for a lock of the hair.

You did not know that anyone knew about that. It was in her comb. It is in your shirt now, in a twist of rag. You have not dared to open it, for fear that the smell will get out.

* Sell your bones
  @set silver += 8
  @note Your bones belong to a pawnbroker in Lentekh.
  You make your mark. So you will not lie at Ipari, next to her apron. You will be in thirty churches, in little boxes. It is a lonely feeling. You had not expected to mind.
* Sell the hair
  @set silver += 10
  @note You sold the hair from Keto's comb.
  You open it, at last, on the counter. It is brown and grey, and there is flour in it. It does still smell. You have one breath of that. Then she has it in the scales.

  Ten pieces is a shirt of mail. It is a rope for a town. Keto would have sold it herself, and held out for more. You tell yourself so all the way down the street, aloud, so that people get out of your way.
* Ask her who the collector is
  @check streetwise or intimidation or investigation vs 6
  @success
    @set silver += 6
    She does not know. The money comes down from Orbel. It is always warm.

    So he wants the outside of her too. He has every thought she ever had. It is not enough, he lies up there wanting her *comb*. For the first time it strikes you that he is a poor thing.

    You sell her some hairs from the tail of a donkey, for six pieces.
  @failure
    She says that she has her reputation to think of and pulls down the shutter on your fingers.
* Keep everything and be poor
  You put your hand inside your shirt as you go out and keep it there.

@pause
-> At Lentekh
