// His cooks: Master Vakho, the tasting, the great banquet, and the wine.

@foe The under-cook: brute
  hits: 11
  weapon: medium (cleaver)
  icon: meat-cleaver
  face: carver
  says at start: Not the loin! Go for the legs!
  says when out: Who will do the sauce?

# Orbel
@set here = 13
@heading The road to Orbel
{if orbel_ash: Fat dogs pass you, going the other way, with their coats singed off. | The walls along this road are all in repair. The dogs are fat. You begin to feel that you have come to the wrong country.}
@call The road
-> At Orbel


# At Orbel
@heading Orbel
@call The days
@if orbel_ash
  -> Orbel in ashes
@image orbel
@music the-guest
@first
  @set stranger = yes
  @person Master Vakho, face cook: Chief cook to the Guest, like his father before him
@else
  @set stranger = no
@if dinners >= 2 and not orbel_oath
  @first
    {if stranger: These are his cooks. For three hundred years they have dressed what he brought them and never lost a tile. Then they heard that they were on the list. | They heard that they were on the list.}

    {if dinners >= 3: And then he did not come! They stood in their aprons till dawn. He has not sent for so much as a pickle since. He did not *want* them. What have they done? | They do not believe it, naturally. It is a test. It is a joke, he is so fond of a joke.} It is because of that sauce in July, they always knew there was too much fenugreek. They are going to make it up to him with the greatest dinner that was ever cooked, and then everything will be as it was.

    So every fire in Orbel is lit. They have killed all the cattle. They have killed the plough oxen and the laying hens, they have cut down the pear trees for the smoke. Women are running through the streets with their sleeves alight and not stopping to put them out. And they are all smiling, my heart. They have been smiling for days. Their lips have split with it.

    {if stranger: A vast man in a white cap | Master Vakho} is weeping into a cauldron and tasting it. "More," he says. "It needs something more. What have we got that we love?"
  @else
    The cauldrons roar. They have started on the seed corn.
@elif stranger
  I have cursed Orbel every night of my life, so I must try to be fair. It is the prettiest place in the world. The vines go up the hill in stripes. There are roses on the pigsties. The children have all their teeth.

  They are his cooks. They dress what he brings them. They do not ask what it was called. In three hundred years they have not lost a roof tile. His carvers come from here, and go home at night, and hang up their masks, and bounce their babies.

  They come out to meet you with a band.

  "It's the *autumn dish*!" They throw petals. They hold up their little ones to see. A vast rosy man in a white cap takes both your hands, with tears of real joy. You feel his thumbs go up your wrists, judging the fat.

  "At last," he says. "I have thought of nothing but you since August. You must stay with me. You must have everything you like."
@elif orbel_oath
  {cycle: The fires are out. They are living on raw turnips, and will not be comforted. | A woman is going through the mud of the street with a sieve, for the buttons. | They have begun asking each other what it was called. You hear it through every shutter.}
@else
  {cycle: Roses, woodsmoke, garlic. | A little girl curtsies to you, and licks her lips without knowing it. | The great jars gurgle underground.}

* Dine with Master Vakho
  @only dinners < 2 and not visited The tasting
  @costs 2 days
  -> The tasting
* Find out what they mean to put in the pot
  @only dinners >= 2 and not orbel_oath and not visited What they love
  @costs 2 days
  -> What they love
* Get at the Guest's own wine
  @only not wine and not visited The great jar
  @costs 1 day
  -> The great jar
* Talk to the old carver who sits by himself
  @once
  -> The old carver
* Let them fatten you
  @once
  @only not orbel_oath
  @costs 1 day
  -> Fattening
* Show them where to hide from him
  @only dinners < 3 and not orbel_hid
  @costs 2 days
  -> The empty jars
* Put on a carver's mask and go up with his supper
  @once
  @only not orbel_oath
  @costs 2 days
  -> Behind the mask
* Eka has wandered into the school
  @once
  @only with Eka and not orbel_oath
  -> The school
* Take the road -> The crossroads


# The tasting
He cooks for you himself, for two days. I have had it described to me and I wish that I had not, I have never enjoyed a meal since. Trout in pomegranate. A walnut paste that made you think of your mother. He stands behind your chair, breathing, and watches each mouthful all the way down.

No one has ever done that for you but one.

On the second night he sends out the servants and shows you his book. It is ten generations of his family. He turns to a page with your name at the top. He has made a beginning. *{if hero.background: {hero.background} | From over the pass}. Free range.*

"I had thought of quince," he says shyly. "But now that I know you. You have a bitterness, a lovely long bitterness, it would be a crime to mask it." His chins tremble. "You think that we are wicked. But they would be eaten anyway. Is it better that they should be bolted raw, in a field, like *turnips*? We see that each one is the best that they can be. We take trouble. It is a kind of love, I have always thought. And he appreciates it so."

* "What did he say about the last one? His very words."
  @check investigation or empathy or persuasion vs 6
  @success
    "He said," says Vakho, and stops. "Well, he doesn't gush. He said that she was very brave and had been thinking of her boys."

    And about the sauce?

    "He didn't mention the sauce."

    And the one before? You make him go back through the book. It takes until the candles are out. The Guest has talked for hours, always, about every dish: what it hoped, whom it loved, what it did when it was six. Never one word about the quince. Ten generations!

    "He can't taste it," says Vakho. "Can he? It's only the, it's only *them* he tastes. He lets us do it because," and his great face slides down off its bones. "Because it amuses him that we will."
    -> Orbel swears
  @failure
    "Oh, that is between an artist and his patron," he says, and shuts the book. But you have put a hair in his soup. He sends for the under-cook, to see you safely to your room, and to see that you stay there till the snow. -> The larder
* Ask to cook for him in return. Make Keto's little burnt loaf
  @check craft or charm or will vs 6
  @success
    You scrape the trough. You roll it in your palm and stick it on the hottest part of the wall, and forget it, as she did. It comes out like a knuckle. You put it on his gold plate.

    He is polite. He bites. He chews more and more slowly.

    "This is very bad," he says. "It's burnt, there's no salt, it's, why is it so *good*?"

    You say that it was made for a person who was going to be alive afterward.

    He has never cooked for one. Not really, not with his whole heart. He sits there with the crumb on his lip, the greatest cook in the world, and sees what his gift was for. I am told that he made a sound like a cow in a slaughterhouse.
    -> Orbel swears
  @failure
    It is just a burnt lump. He is so sorry for you. He thinks that grief has turned your wits, that you may do yourself an injury and spoil. He has you put somewhere cool. -> The larder
* Tell him what is in the walnut paste and what was in the pot before it
  @only skilled perception or medicine or survival
  You name it all. Marigold, fenugreek, a little sour plum. He clasps his hands. Then you say that there is something underneath, that no scouring has got out. You say that it was a woman, not young, who worked with bees.

  He had thought that it did not come through. He has eaten from those pots all his life. He has fed his *children* from them.

  He tastes the paste. He tastes the trout, the bread, the water. He goes round the table faster and faster with his finger in his mouth. The greatest palate in the world, my heart! He knows every one of them.
  -> Orbel swears
* Ask him to turn to the page for Keto
  @check will or intimidation or endurance vs 7
  @success
    There is no page. She was taken raw, in a temper. But he has the order that came down afterward, for the little loaf, to tease you with. He made it himself.

    You take him through it. You do not raise your voice. You tell him what she weighed, since he likes to know. You tell him about her feet in the morning, her cough, her moustache. You go on until he knows her as he knows you. Then you ask him, as one who understands these things, how he would have done her. You hand him the pen.

    He gets as far as *Take*.

    Then he begins turning back the pages, slowly, all those pages. You see him start to hear them.
    -> Orbel swears
  @failure
    You get three words in. Then you are over the table with your thumbs in his neck. It takes five of them to lift you off. -> The larder


# The larder
@music fight
It has a marble floor and a drain. There are hooks. They have put in a feather bed for you and a dish of chestnuts.

At midnight you take the door off with the iron, which they left you, since it was listed as a utensil. The way out is through the great kitchen. The night staff are waiting.
@fight The under-cook, 4 x Carver on the-kitchen.tmx
@win by reaching Yard door
@when round 3
  A stockpot the size of a font goes over. The whole floor is grease and bones.
  @hurt everyone 1
@won
  @set silver += 4
  You go out through the yard with a silver ladle in your belt. Behind you they are calling, heartbroken, "Come back! You'll get *thin*!"
@lost
  @set days -= 3
  @rest
  They put you back and feed you through a funnel. Cream, honey, cream. Three days of it! On the fourth a scullery maid leaves the door ajar. She does not look at you. She is about as old as the last one that she had to wash.
@pause
-> The crossroads


# What they love
@music dread
You find out by following the mothers.

They have been told to bring them to the press house at dusk, washed. Only one from each street, it is only a garnish. They are going along in the lovely evening light, each with a child by the hand, in a clean smock, with a sprig of tarragon behind its ear. The children are skipping. They have been told that they are going to help.

And the mothers are smiling. Saint Barbal, take that smile out of my head! I only had it from you, at second hand. I see it every night.

Vakho is on the steps with his sleeves rolled. His own granddaughter is first in the line.

"He'll *see*, then," he says to you. "He'll see that we keep nothing back. He couldn't hurt us after that. Could he? You know him. Could he?"

* "He would love it. And then he would burn you, because you'd never taste better."
  @check intimidation or lore or empathy vs 6, +1 if ate_with_him or sold > 0: you know how he thinks
  @success
    You tell him how the Guest raises a dish. A good stock and a good grief. You tell him what was done to you and why. You ask him, as a cook, what he would do if he wanted three hundred and eighty people at the very peak of their despair. Would he not drop a hint that they were out of favour? Would he not leave them to stew?

    "It's a *marinade*," says Vakho.

    He looks at the line of children. He looks at his own bare arms.
    -> The line breaks
  @failure
    "No," he says. "No, you're only the meat, what do you know?" He takes the little girl under the arms. -> The press house
* Go down the line and ask each mother her child's name. Loudly
  @check leadership or will or charm vs 6
  @success
    It is the one rule of Orbel. One never asks what it was called.

    "Eteri," says the first, through her smile. You ask what Eteri likes. "Frogs." You ask the next. You ask what he is afraid of, what he said this morning. You go on down the line and behind you the smiles are coming off like scabs. The seventh mother does not answer. She has picked hers up and she is walking away, stiff-legged, faster and faster. Then she is running.
    -> The line breaks
  @failure
    They look through you. They have had three hundred years of practice. The door of the press house opens. -> The press house
* Get between them and the door -> The press house


# The press house
@music fight
There is one door and you are in it. Oh, the joy of it! All these weeks of asking and arguing, and here at last is a plain thing to do!
@fight The under-cook, 2 x Carver on the-kitchen.tmx
@win by holding 4 rounds at Threshold
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    The carvers come out of the press house behind you, wiping their hands.
    @enter 3 x Carver
@when round 3
  A child has begun to cry. It is the ordinary cry, for when a thing has gone on too long. You see it go into the mothers like a hook.
  @inflict foes: weakened
@won
  It is a mother who ends it. She has come all the way up to you, still smiling, with her child held out. She looks at the blood on the step. Then the smile falls off and she begins to scream her daughter's name.
  -> The line breaks
@lost
  @set days -= 1
  @set dead += 1
  They get one past you. One, before the mothers break. It is not Vakho's.

  I know the name and I will not say it here. I said it at the proper time.
  -> The line breaks


# The line breaks
In a moment there is not a child in the square. You can hear bolts going home all over Orbel.

Vakho has sat down on the steps. His granddaughter has come back for her tarragon, which she dropped. She asks if they are not going to help after all. He cannot answer. He is holding his hands away from his body, as far as they will go.

"I had the water on," he says. "I had the water *on*."
@pause
-> Orbel swears


# Orbel swears
@image bowl
They have no bowls here. They have the Cauldron, that came from the king's own kitchen. It has never been off the boil.

Vakho puts out the fire himself. He does it with the best wine. Then he sets a beam under the rim and all Orbel hangs on the other end, cooks and carvers and dairymaids, with the masks trodden in the mud. Three hundred years of stock goes down the street in a brown wave. There are things in it. There are rings, there are little buttons. They stand in it to the ankles and make themselves look.

"No guest of ours," says Vakho. "No master of ours. Oh, God, no friend of ours. I thought he was my *friend*."

It is the heaviest oath in the country, for no one ever made him so welcome. And there will be no carvers at his back when you come.
@set orbel_oath = yes

**Orbel has its hand on the iron: 4 inches.**
@pause
-> At Orbel


# The great jar
It is sunk in the floor of its own house, with a mouth like a well. He has it sent up on the night of any special dinner. It is being kept for you.

There is poppy in the hedges, and there is a yellow honey from the azaleas that will lay out a bear. It would not kill him. But he might be a little slow.

@if orbel_oath
  @set wine = yes
  Vakho does it himself. He will not have it botched. He is up all night with five kinds of poison, tasting and spitting, adding a little quince. "He will never notice," he says bitterly. "That is the one thing I can promise you."

  **The wine: 1 inch, and a drunken dragon.**
  @pause
  -> At Orbel
A cellarer sleeps across the lid.

* Roll him off it, very gently, and pour
  @check stealth or sleight or medicine vs 6
  @success
    @set wine = yes
    Two skins of the mad honey and a bucket of poppy. You stir it with the iron. He mumbles, and you roll him back. He puts his arm round your neck and calls you Manana.
  @failure
    @hurt 3
    He wakes with your hand over his face and bites it to the bone. You get out through the roof. After that there are six cellarers.
* Tell him that you have a right to taste what you will be served with
  @check deception or commerce or charm vs 6
  @success
    @set wine = yes
    He is touched. So few of them take an interest. He goes to find a clean cup. You have all the time in the world.
  @failure
    @set days -= 1
    He is touched. He insists on your trying all the others first, for comparison. You wake next evening under a trough and someone has drunk the honey.
* Drink him under the table
  @only skilled endurance or streetwise
  @hurt 2
  @set wine = yes
  You wake him and propose the Guest. He cannot refuse. You propose the Guest's horns, his teeth, each of his claws. He goes down at the left hind foot. You do the poisoning on your hands and knees, with one eye shut, weeping with hate.
* Buy him
  @costs 4 silver
  @set wine = yes
  He does not even bargain. He had a sweetheart from outside, once. He was made to carry the dish.

@if wine

  **The wine: 1 inch, and a drunken dragon.**
@pause
-> At Orbel


# The old carver
He sits on a wall at the end of the village with his mask still on. They say that he will not take it off any more, even to eat.

"I was on the door in May," he says, "when the mule man came up. Red scarf. He comes every month or so. He had a little girl, you know, Tekle, she went in the lot. He brings up whatever he's heard, who's grumbling, who's sharpening what. And Himself pays him. So many minutes."

You ask, minutes of what?

"Of her. He does her voice. The man sits on the floor with his eyes shut. She tells him about her doll." The cloth sucks in and out. "That time he'd brought something big. A baker, that he'd been driving round for nine weeks, stirring up the villages. She'd been here too, she threw a loaf at Vakho. He got a whole night for that. I heard him laughing. I've seen a good deal, in my trade, but I went outside."
@set zaza_known = yes
@call What she did
@note Keto's carter, a man with a red scarf, sold her to the dragon for a night of his dead daughter's voice.
@if with Zaza

  You turn round. Zaza is at the trough, a little way off, with the mules. He has seen who you are talking to. He is taking off his scarf, and folding it, and unfolding it.
  @pause
  -> Zaza confesses
@pause
-> At Orbel


# Fattening
@rest
@heal 9
Why not? You are skin and bone. It is their butter.

They bathe you in whey. They rub you with walnut oil, two girls to a leg, and find every knot that the road has tied. They put you to bed on goose down, with a boy outside the window playing softly on a pipe, since worry toughens.

It is weeks since you were warm all over. Your body does not know what it is for, the poor fool. It thinks it is loved. It opens like a flower. You lie there in the dark with the tears running into your ears.

In the morning a deputation brings you a purse, so that you need not fret about money on the road.

* Take it
  @set silver += 6
  Six pieces. You mean to spend every one on his death.
* Throw it in the well
  They are not offended. They write it down. *Spirited.*

@pause
-> At Orbel


# The empty jars
Half the wine jars of Orbel stand empty at this season, sunk to the neck, each big enough for a family. With the lids on and earth raked over, he could walk on them and never know.

@if orbel_oath
  They have sworn, but their legs have not. Three hundred years of running *toward* him! You have to make a noise like wings and hit everyone who reaches for an apron.
@else
  You cannot tell them that it is for hiding from him. They would be shocked. So you tell the children that it is a game, and teach it to them for two days, with prizes. On the night, you think, the children will bolt for the jars, and the mothers will go in after them.

Twenty of the oldest will have nothing to do with it. They have served him all their lives. They would like to see him try.
@set orbel_hid = yes
@note If Orbel burns, most of its people will live.
@pause
-> At Orbel


# Orbel in ashes
@heading Orbel in ashes
@image orbel-burnt
@music sorrow
@if visits > 1
  Black stripes going up a hill. Wasps.
  @pause
  -> The crossroads
I had prayed for it, you know. Every night for seventy years. I thought that I would dance.

The vines are rows of little black hands. The wine has come up out of the ground and dried in the streets. It pulls at your boots. The wasps are drunk on it. The roses have been cooked on their stems and kept their shape.

@if orbel_hid
  The people are sitting on the rims of their jars with their legs inside, ready. They do not talk. They heard what he called them while he was looking.
@else
  He left one. He left the chief cook and made him stand by and advise.

Vakho is in the square. He has lost his cap, and all his flesh hangs on him in aprons. He has laid a table, out of a door. He is setting places on it with bits of slate. He is up to about two hundred.

"He had them *raw*," he says. "After all I have tried to teach him."

Then he hears what he has said. You watch him hear it. It happens about once a minute, you find, all day long.

* Sit down at his table
  @costs 1 day
  -> The last service
* Spit and go
  It is what I would have done. I am not proud of that.
  @pause
  -> The crossroads


# The last service
He finds an onion, in the ashes, baked. He peels it and brings it to you on a slate, with a cloth over his arm. He stands behind your chair.

You eat it. You tell him that it is good. It is, it is the best onion in the world.

"No one ever said," he whispers.

@if sold_third
  "It was you who sent him, I know. I don't complain. I would have done you with quince." He brushes away the crumbs. "There were ninety children. They hadn't cooked anyone. I only mention it."

  * Ask him for their names
    @check empathy or will or lore vs 6
    @success
      He has never asked what anything was called. But he finds that he knows. They come up out of him one by one, like stones out of a field. You say each one after him. It takes till morning.
    @failure
      He opens his mouth. It is a list of herbs. He tries again. He beats his head with his fists. You leave him at it.
      @pause
      -> The crossroads
  * Get up from the table -> The crossroads

@if not orbel_oath
  @set orbel_oath = yes
  He takes your slate, and wipes it, and lays it face down. He goes all along the table, turning over every place that he has laid.

  "The kitchen is closed," he says.

  **Orbel has its hand on the iron: 4 inches.**
@if not wine
  @set wine = yes

  Then he tells you that the Guest's own jar went up the mountain the week before. It is being kept for you. "I put something in it," he says. "Afterward. I walked up, and said that I had come to see to the wine, and he let me in. He thanked me. It is five kinds of poison and a little quince."

  **The wine: 1 inch, and a drunken dragon.**
@pause
-> The crossroads


# Behind the mask
@image the-table
@music dread
Between dinners he takes a little something every night, an ox or two. Twenty carvers carry it up. They rub themselves with garlic and vinegar first, so as not to tempt him. It is the only way that you could ever come within reach of him and not be smelled.

The mask is wet from the last man's breath.

Four thousand steps, with a corner of an ox on your shoulder. Then the hall. Oh, my heart, the size of him, indoors! He does not look at you, one does not look at servants. He is lying on his back with his eyes shut, and while he eats, four of the masks climb up on him with brushes, to do his scales.

A brush is put in your hand.

You walk up his wrist. You walk along his ribs. They lift you and let you down. You kneel on the very place. It is as hot as a griddle. You can feel the thing itself, under your knees, sixty inches down, going like a slow mill.

You have no iron. You have an oyster knife. You could get it under one scale, and cut the root, and press it back so that it did not show. If your hand shook, he would feel it.

* Cut the root
  @check sleight or medicine or will vs 8, +2 if spied: you have seen where, no points
  @success
    @set loosened = yes
    You wait for him to swallow. You go in with the swallow and across. It is like cutting a wet rope.

    "A little lower," he murmurs. "Ah. That's it. You have good hands, whoever you are. You must come again."

    You press it down. You polish it. You finish the whole row, and climb off, and bow, and walk down four thousand steps. At the bottom your legs go. The other carvers step over you, supposing that it is your first time.

    **The loose scale: 3 inches.**
  @failure
    @hurt 5
    @set days -= 2
    A drop of sweat runs out from under your mask and falls on him.

    The mill stops.

    "Why, it's *you*," he says, with real delight. "You've come to see the kitchen! But you mustn't, you know. It spoils the surprise." He picks you off between two claws. He looks at the little knife. Then he breaks your collarbone, thoughtfully, as you might crack a biscuit to see if it is done, and has you carried home.
* Only brush and listen
  @set heard_tune = yes
  You brush. It is the hardest thing that you have ever done.

  He hums as he eats. One of the carvers drops a lid. The tune is broken off in the middle. You feel it go through him like a cramp. His chin jerks up. He gets out the last four notes through a mouthful of ox. Then he lies still, and says in a low voice, not to any of you, "I wish you would stop that."

@pause
-> At Orbel


# The school
It is a sunny room with a vine over the door. There are thirty little ones, with clean hands. On the wall there is a big coloured picture of a man, divided up with dotted lines.

Eka has been standing at the back for some time. She cannot hear the mistress's sweet voice, or the song that they sing to remember the cuts. She has only been watching their mouths.

"THEY'RE SAYING *SHIN, FLANK, BRISKET*," she tells you. Every head turns. "THAT ONE'S CRYING. THE ONE BY THE WINDOW. SHE'S DOING IT WITHOUT HER FACE. I USED TO DO THAT."

The mistress says that there is no one crying, that they are all very happy.

"I'M DEAF," says Eka. "I'M NOT STUPID." She goes down between the benches and squats in front of the child, with her big red hands on her knees. "DO YOU WANT TO BE A CARVER? I'M ASKING. YOU CAN SAY NO."

The child's eyes go to the mistress, to the picture, to you.

* Stand in front of the mistress
  It is so small that you do not hear it. Eka does not need to.

  "SHE SAYS NO," she announces. "WHO ELSE?"

  It takes a long time. It is like watching the first drops of a thaw. Seven of them, in the end, out of thirty. They do not know what else there is to be, and Eka tells them: a bell-ringer, a waterfall, a person who goes left.

  Nothing comes of it that you can put on the iron. But one of those seven is here tonight. She is apprenticed to a midwife.
* Get Eka out before there is trouble
  You take her by the sleeve and pull. She comes as far as the street. Then she looks at your hand until you take it away.

  "YOU *PUT* ME," she says.

  She walks behind you for two days. It is surprising how loudly she can do that.

@pause
-> At Orbel
