// The convent on the rock: Mother Sidonia, the law of the guest, the bell, and Eka.

# Saint Barbal's
@set here = 14
@heading The road to Saint Barbal's
{if barbal_ash: All the way you are listening for the bell. | You hear it long before you see it. One bell, very deep, coming down out of an empty sky.}
@call The road
-> At Saint Barbal's


# At Saint Barbal's
@heading Saint Barbal's
@call The days
@if barbal_ash
  -> Saint Barbal's in ashes
@image barbal
@music wonder
@music wind
@first
  @set stranger = yes
  @person Mother Sidonia, face abbess: Abbess of Saint Barbal's. She has never turned anyone away
@else
  @set stranger = no
@if dinners >= 2 and not barbal_oath
  @first
    {if stranger: It is a finger of rock three hundred feet high, with a chapel on the nail. Over the door is cut their one rule: WHOEVER COMES.} The basket comes down crooked. It is a long time getting you up. There are only two on the windlass. The rest are not speaking to each other.

    @if chazha_ash
      They were spared, and Chazha was not. They watched it from the wall. Thirty towers, like an altar lit for a feast. Every one of those women knew that it might have been her, and had prayed that it would not be. Their prayer was answered. How do you go on, after that?
    @else
      They knelt all that night in their shrouds, waiting to be martyrs. He did not come. They have had to get up again and wash the porridge pot and something in the house has gone sour.

    Half of them want to turn the bowl. Half say that it would damn them. They have drawn up on two sides of the chapel and they sing *at* each other.

    And the abbess is dying. She has taken no food since that night. She has been putting hers in his bowl.
  @else
    Two choirs are singing two different psalms.
@elif stranger
  It is a finger of rock three hundred feet high, with a chapel on the nail. There is no path. You stand at the bottom and shout and after a time a basket comes down.

  Up you go, turning. The country opens under you, all three valleys, and the Table in the middle like a boil.

  Thirty-one women live up there on rain and walnuts. They have one rule. It is cut over the door, so that you read it as you are hauled in by the belt: WHOEVER COMES. That is where Keto had it from, she was schooled here for a winter. They have never turned anyone away. Lepers, murderers, a wolf once.

  A tiny old woman is kneeling in front of you, pulling off your boots. She washes your feet and dries them on her sleeve. It is the abbess.

  "You are very welcome," she says. "I know what you have come to ask. No."
@elif barbal_oath
  {cycle: The new bowl stands on the altar step. A sparrow has come. | They are singing with the door open, toward him. | The basket is kept down all night now, in case of people running.}
@else
  {cycle: Wind, and swifts going by below you. | The bell speaks, and your ribs answer. | A nun goes past with a bucket, on the very edge, not looking.}

* Dispute it with her, before the whole house
  @only dinners < 2 and not visited The disputation
  @costs 2 days
  -> The disputation
* Sit up with the abbess
  @only dinners >= 2 and not barbal_oath and not visited The vigil
  @costs 2 days
  -> The vigil
* Climb to the bell and see who rings it
  @only not visited The ringer
  @costs 1 day
  -> The ringer
* Ask to see what the house has written of him
  @once
  @costs 1 day
  -> The chronicle
* Make your confession
  @once
  -> Confession
* Get them down off the rock before his dinner
  @only dinners < 2 and not barbal_hid
  @costs 2 days
  -> The basket
* Ask to be hung out for a night, as the saint was
  @once
  @costs 1 day
  -> The saint's night
* There is a second basket coming up and the nuns are running
  @once
  @only dinners >= 1
  -> Whoever came
* Take the basket down -> The crossroads


# The disputation
They sit round the walls of the chapter house with their hands in their sleeves. She stands, though she is ninety, because you are a guest.

"The king did right," she says. "Begin there. A cold thing came to his door and he took it in. If it came tonight I would do the same. So would you, or I have washed the wrong feet.

"You say, but see what it grew into. Yes. Any of them may. Every child that is born is a stranger let in at the door, and some of them are Herod. Shall we ask first? Shall we say, *come in, if you will be no trouble*? That is an inn.

"In all this cruel country there is one thing that we do well. A man may knock at any tower, at midnight, with his enemy's blood on him, and be fed. It is the only thing that God has ever been able to get into our heads. And you want to teach them to say *no guest of ours*. They will like it, my dear. They will like it so much. Who will they say it to next?"

She folds her hands. I have gone over it for many nights. I tell you frankly that I could not have answered her.

* "He is not the one at the door any more. He is the one who keeps it shut."
  @check lore or persuasion or tactics vs 7
  @success
    You ask who came to the widow's door last winter, and went away empty, because the barley was in his bowl. You ask how many tinkers have come over the pass since he took the tinker's child. No one comes to this country! There has not been a stranger in Ipari for six years, and that was you. He has eaten the place at the table. He has eaten *whoever comes*.

    She is silent so long that a nun gets up to see if she has died.

    "I have been keeping the door open," she says, "with a thing that blocks it."
    -> Saint Barbal's swears
  @failure
    "That is clever," she says. "It is what they will say about the lepers." -> The night in the chapel
* "Keto kept your rule. She baked the third loaf every day. And she turned her bowl."
  @check empathy or will or charm vs 6, +2 if knows: you know what she did
  @success
    You tell them about the sleet. You tell them what you looked like, and smelled like, and what you had done. She never asked. She gave you the loaf, and the loft, and six years. There was never such a keeper of the rule, not on this rock or anywhere.

    And that woman, who could not turn away a wasp, looked at him and said no.

    "So either she forgot what you taught her," you say, "or she understood it."

    The abbess has begun to shake. "She was the stupidest child I ever had," she says. "She could not learn her letters. She used to ask me, *but Mother, what if he eats the other guests?* I stood her in the corner."
    -> Saint Barbal's swears
  @failure
    You begin, and you cannot go on. You stand there with your mouth square, like a baby. They are very kind. It is not an argument. -> The night in the chapel
* Ask her to read out the rest of what is cut over the door
  @only skilled investigation or perception or craft
  You saw it as you were hauled in. There is plaster after the second word, old plaster, of a different white.

  She says that there is no rest. You borrow a spoon. The whole house stands in the wind while you scrape, and the saint's own letters come out one by one, as sharp as the day she made them.

  WHOEVER COMES, FEED. WHOEVER BITES, PUT OUT.

  "Some abbess did that," she whispers. "Some poor, frightened woman, with him looking in at the window. And I have been calling it holiness for seventy years."
  -> Saint Barbal's swears
* Walk to the edge of the rock. "I am your guest too. Choose."
  @check intimidation or deception or will vs 6
  @success
    You stand with your heels over three hundred feet of air. You say that one guest of this house is going to kill another, and that she may not be host to both. If the bowl is not turned by the time the bell stops, you will step back.

    It is a wicked thing to do. She tells you so. The bell goes on, and on, and slows.

    "*Turn it*," she screams. You had not thought there was so much voice in her.

    Afterward she slaps your face, and then holds it. "So that is what it is," she says. "I have been choosing all along. I have only been choosing the ones I could not see."
    -> Saint Barbal's swears
  @failure
    She comes and stands beside you, with her heels over too. "Say when," she says. You have to help her back in. -> The night in the chapel


# The night in the chapel
So you have lost. They give you the best bed. You cannot lie in it. You go and sit in the chapel, where his bowl stands on the altar step with a clean napkin over it.

You are alone. It is a small wooden bowl. It would be no good, of course, if you did it. It has to be them.

Toward morning a young nun comes in to trim the lamp. She does not see you. She lifts the napkin and spits, with great accuracy, and puts it back. A little later there comes another. By dawn you have counted twenty-two.

* Tell the abbess what you saw
  @costs 1 day
  It is tale-bearing. They will be punished. She hears you with her eyes shut.

  "Twenty-two," she says. "For how long?" She has them in, one by one. It has been going on for sixty years. It is handed down among the novices, with the recipe for the walnut jam.

  "Then it has not been hospitality at all," she says at last. "It has been only cowardice, with a napkin on it. I can forbid you to be brave, my daughters, but I will not have you *rude*. If we cannot feed him with love we had better tell him so."
  -> Saint Barbal's swears
* Keep their secret
  At the basket, one of them presses something into your hand. It is a walnut, with a tiny dragon scratched on it, and a pin stuck through the dragon.
  @pause
  -> At Saint Barbal's


# The vigil
@music sorrow
She weighs no more than a bird's nest. They have put her where she can see the Table.

"I prayed that it would be us," she says. "I want you to know that. I said the words. But underneath the words there was a little voice like a mouse, going *not me, not me, not me.* Ninety years old! I did not know that I had it in me. And that was the one that He heard."

You wet her lips.

"So now I am paying. If I give the Guest my dinner until I die, then I shall have been eaten after all. It is quite simple. Only my daughters are being so tiresome."

Through the wall you can hear them, hammering away at each other in plainsong. Whichever way she points with her last breath, they will all go. She knows it. She is keeping her hands under the blanket.

* "It was not God who heard. I was there. I will tell you how it was decided."
  @check will or persuasion or empathy vs 6
  @success
    @if sold_second
      You tell her that it was you. You tell her that you did it for three inches of dragon, and that you did not think of her mouse at all.
    @elif ate_with_him
      You tell her that it was you. You sat down and ate his bread. It is in you now. That is what her life cost.
    @else
      You tell her about the knucklebones. A sheep's ankle, my heart, rolling on a rock.

    "Then I have been vain," she says. "I thought that I had murdered a town, and I was only overlooked." She begins to laugh. It nearly finishes her. "And he sat there. He sat there and *played*, with all those souls, and I have been sending him my *soup*."

    One hand comes out from under the blanket. It turns over, on the sheet.

    "Fetch them," she says. "And an egg."
    -> Saint Barbal's swears
  @failure
    "God can use a knucklebone," she says. "He can use you." She turns her face to the wall. -> The last breath
* Make her broth and stand there with the spoon
  @check medicine or charm or intimidation vs 6
  @success
    You say that you have come a long way and you cannot eat alone. You say that it is the custom, where you come from, for the host to take the first mouthful. You are a guest. Is she going to shame you?

    She glares like a hawk. But it is the rule. She opens her mouth.

    You are a very demanding guest. It takes all night and you get a whole cup into her. By morning there is a spot of colour in each cheek. It is rage.

    "That was an abuse of hospitality," she says. Then, slowly: "It can be abused. It can be used as a *handle*. Oh, the brute. Oh, the great, smooth brute, he has been doing that for three hundred years."
    -> Saint Barbal's swears
  @failure
    She holds it in her cheek until you look away and lets it run out on the pillow. -> The last breath


# The last breath
@set dead += 1
It comes on the second night, when you are alone with her. Her eyes open. She says, quite crossly, "Well, come in, then, don't stand there," to someone behind you. That is all.

Her hands are still under the blanket.

The door opens. They are all there, both sides, with their candles. "Did she say?" they whisper. "Which way did she say?"
@person Mother Sidonia: She starved herself to pay for being spared

* "She said to turn it."
  @check deception or will vs 5
  @success
    @note You lied to the nuns about their abbess's last words.
    You lie to thirty nuns across a warm corpse. It goes down like milk. They are so thankful to be told.

    I have asked the priest about this. He says that he would rather not know.
    -> Saint Barbal's swears
  @failure
    The prioress looks at you, and then at the face on the pillow. "No, she didn't," she says gently. "But thank you." They will hold an election in the spring, if there is one.
* Tell them what she really said
  @check lore or leadership or empathy vs 7
  @success
    *Come in, then.* They start to wail, the turners, for they think they have lost. But you ask them whom she said it to. It was Death that she let in. She had been keeping him on the step for a fortnight. He is a guest too, he comes to everyone, and there is just one in this country who has never been made to open the door to him.

    Is it not time, you say, that one of us took him up the mountain and introduced him?
    -> Saint Barbal's swears
  @failure
    Each side takes it as a clear sign for themselves. You leave them fighting over who shall wash her.

@pause
-> At Saint Barbal's


# Saint Barbal's swears
@image bowl
They do it as a service. They have to make it up, for there is no such thing in the book. They go three times round the top of the rock, with the wind cracking their veils, and stop on the side that faces him.

They do not say it as the others do. They say, "Veshap, you were cold and we took you in. We are not sorry. It is time to go home now."

Then the youngest holds the bowl out over the edge, and turns her wrist, and opens her hand. It takes a long time to fall.

They set another on the altar step at once, right way up, with bread in it. That one is for whoever comes.
@set barbal_oath = yes

**Saint Barbal's has its hand on the iron: 3 inches.**
@pause
-> At Saint Barbal's


# The ringer
@person Eka, face eka: The bell-ringer of Saint Barbal's. She is deaf, and no one has ever asked her anything
You go up the ladder with your fingers in your ears. There is a girl hanging from the rope, eighteen, freckled, with shoulders like a ferryman's. She goes up six feet at every stroke. She has her bare soles against the bell frame and her eyes shut. She is grinning like a dog.

She is stone deaf. She was left in the basket as a baby. She gets the bell through her feet. It is the only voice she has ever heard.

When it is still, she looks at your mouth.

"I KNOW WHO YOU ARE," she says. She has no notion how loud she is. "I READ IT OFF THE CELLARESS. HE TALKS TO PEOPLE IN DEAD PEOPLE'S VOICES AND THEY GO SOFT." She thumps her own ear. "WELL?"

You see it at once. She is the only soul in the three valleys that he cannot get at.

"THEY PUT ME ON THE BELL," she says. "THEY PUT ME IN THE HABIT. THEY'RE VERY KIND. THEY POINT, AND I GO THERE. I'M NOT GOING TO BE TAKEN, D'YOU SEE? I'M NOT GOING TO BE *PUT*."

She waits, with her jaw out.

* Face her, and ask: "Eka, will you come? You may say no."
  She makes you say it again. She watches the last part very closely.

  "NO," she says. She tries it over. "NO. NO!" A slow, astonished, beautiful smile. She walks round the bell, enjoying it. Then she comes back and says, "ASK AGAIN."

  You ask again.

  "YES."

  She cuts twenty feet off the bell rope, with the knot on the end, and winds it round her waist.
  @join Eka
  @goal Eka: Never put Eka anywhere. Ask her
* Tell her that it is too dangerous and ask for the bell's clapper instead
  Her face shuts like a door. She unhooks it, a stone weight of bronze, and drops it on the boards an inch from your foot.

  "IT'LL DROWN HIM OUT," she says. "IF YOU HIT SOMETHING." She sits down with her back to you and puts her soles against the frame. There is nothing there now.
  @give Barbal's tongue

  **The bell's tongue: 1 inch.**

@pause
-> At Saint Barbal's


# The chronicle
The librarian has been waiting all her life for someone to ask. She has everything that was ever noticed about him, on slips, in a flour bin.

A hundred and four have gone up to fight. She has them in order. Most did not get in one stroke. Two got in three, and it was not enough, because they were alone. She has the notes that the carvers made. You read until you can feel it in your own arms.

At the bottom of the bin is a bundle marked *Habits*. In the year of the comet he took to scratching behind his left horn, after eating a man with ringworm. For most of one reign he stammered. It wears off in a few months, as a rule. But while they are fresh, the strong ones come through.

"He does not know that he is doing it," she says. "That is what I find so suggestive. Had your friend any little ways? Anything that she could not help?"

She never could leave a tune unfinished.

"Ah," says the librarian. "There was a stout person here in April who had that. She read this very bundle. Or I read it to her. She asked me twice how long it lasts. And then she went round and round the cloister all night, whistling the same thing over and over, like someone rubbing in a stain."
@set heard_tune = yes
@call What she did

She knew that he would come for her. She was making herself into a trap.

* Go through the hundred and four again and find what each did wrong
  @costs 1 day
  @learn Cold reckoning
  It is always the same thing. They look at his face.
* Go out into the cloister and walk where she walked
  Eighteen steps to a side. You go round until the stars come out.

@pause
-> At Saint Barbal's


# Confession
The chaplain is let up once a month. He is not here. But there is a very old sister behind a curtain, who is thought to be asleep, and people tell her things.

You kneel down. You tell her who you are, to put it off. {if hero.background: {hero.background} | From over the pass}. {if hero.career: {hero.career} | This and that}. The curtain waits. What is it to be, my heart? I have this from you. You said that I might use it.

* "I was at the hay because I did not want to mend the door."
  The hay did not need you. You went to get out of the house. You were lying on your back in the sun, with a straw in your mouth, feeling that you had got away with something.

  "Yes," says the curtain. "It is always a nice day."
* "I like it. Hating him. I have never felt so alive."
  You wake up every morning and there it is, hot and ready. You used to be a person who could not see the point of things. Now you are the most important creature in the country, and you are afraid, sometimes, of what you will do when he is dead.

  "That is what he tastes," says the curtain. "Mind you keep a little back that is not that."
* "I cannot remember her face."
  You had it until the second week. You took it out too often. Now you have the eyebrows, the tooth, the chin, like things laid out on a stall. They will not go together. He has it perfectly. He has the only copy.

  "It comes back when you stop looking," says the curtain. "Mine took till I was sixty. He was just standing there one day, by the beans."
* "I sold him a village."
  @only sold > 0
  There is such a long silence that you think she really is asleep.

  "I cannot do anything about that," says the curtain. "It is too big for me. You will have to carry it. It will not get lighter. But I will tell you what not to do. Do not go up there hoping to be killed. They paid for a victory. See that they get it."

A hand like a root comes round the curtain and feels about until it finds your head.
@rest
@pause
-> At Saint Barbal's


# The basket
They have vowed never to leave the rock. You have to find the very words of the vow and show that it says *never to set foot on the earth*.

Then you hang twenty-eight hammocks in the walnut wood.

It takes two days to lower them, one at a time, with their eyes screwed shut, and carry each to her tree on your back. They lie up there among the leaves like a crop of enormous black fruit. Some have not seen a beetle for fifty years.

Three are too old to be moved. They say that it is just as well, for if he heard no singing he would come looking. They think that they can sound like thirty, if they take it in turns and keep moving about.
@set barbal_hid = yes
@note If Saint Barbal's burns, most of its nuns will live.
@pause
-> At Saint Barbal's


# Saint Barbal's in ashes
@heading Saint Barbal's in ashes
@if barbal_hid
  @image barbal-burnt
@else
  @image ashes
@music sorrow
@if visits > 1
  A black finger, pointing at nothing.
  @pause
  -> The crossroads
The rock has run like a candle. There is nothing on top at all.

The bell came down in one piece. It is lying in the walnut wood, mouth downward, sunk a foot in the ground.

@if barbal_hid
  The nuns are standing round it. They have set foot on the earth. They have been trying to lift it for days, with branches, with their nails.
@else
  There is no one to tell you anything. There are some veils in the trees.

@if with Eka
  Eka walks up to it and puts her bare foot against its side. She stands so for a long time. Then she hits it with her fist, and listens with her foot, and hits it again. It is cracked. "IT'S GOT THE WRONG VOICE," she says. "IT'S GOT THE WRONG VOICE." You hold her. She roars into your shoulder until you are as deaf as she is.
  -> The bell's tongue
@elif eka_dead or visited The ringer
  You put your hand on it. It is still a little warm.
  -> The bell's tongue

It is ringing. Very faintly, from inside. Three strokes and a rest.

* Dig
  @costs 1 day
  -> Under the bell
* Put your back under the rim
  @only skilled strength or endurance
  It weighs as much as a yoke of oxen. But there is a live thing under it, one live thing, out of all that rock. You feel something tear in your thigh and you are glad of it. Up!
  -> Under the bell
* Lever it up with the iron
  @check strength or craft or tactics vs 6
  @success
    A log, a stone, and all your weight. The rim comes up out of the mould with a gasp.
  @failure
    @hurt 3
    @set days -= 1
    It comes up a foot and slips, and takes the nails off your left hand. You dig, after all, with the other.
  -> Under the bell


# Under the bell
A girl comes out on her elbows. She is eighteen, with shoulders like a ferryman's. She is nothing but bone and eyes. She was ringing the alarm when the tower went. She climbed up inside and held on to the clapper and rode it down three hundred feet through the branches. She has been in there ever since, in the dark, living on the walnuts that were under it and the rain that ran down the crack.

"I'M DEAF," she says. "LOOK AT ME WHEN YOU TALK. IS IT OVER? WHERE IS EVERYBODY?"

You have to tell her with your lips. You have to do it slowly and clearly, with good big shapes.

She watches to the end. She asks you to repeat one or two of the names.

"HE TALKED TO THEM FIRST," she says. "I SAW THEIR FACES. HE DID THE OLD ABBESS THAT DIED, AND THEY ALL CAME OUT. I COULDN'T HEAR IT, SO I RANG." She wipes her nose on her arm. "HE CAN'T DO THAT TO ME."
@person Eka, face eka: The deaf bell-ringer of Saint Barbal's. She came down inside the bell

* Ask her: "Will you come with me? You may say no."
  @if sold_second
    She looks at your mouth for a while after it has stopped. "HE SAID YOU SENT HIM. I READ IT OFF HIM. HE HAS VERY CLEAR LIPS." You say that it is true. "THEN I'M NOT COMING FOR YOU," she says. "I'M COMING FOR HIM. AND AFTER, I'M GOING TO HIT YOU."
  @else
    No one has ever asked her anything. They always pointed. She makes you say it twice, and even now, even here, something lights in her.

    "YES," she says.
  @join Eka
  @goal Eka: Never put Eka anywhere. Ask her
* Point her to the nearest farm
  She looks along your finger. She has been pointed at things all her life. She goes.

-> The bell's tongue


# The bell's tongue
@if not has Barbal's tongue
  @give Barbal's tongue
  The clapper has broken off at the neck. It has called these valleys to prayer for five hundred years. It has one thing left to say. You tie it to your belt.

  **The bell's tongue: 1 inch.**
@if barbal_hid and not barbal_oath and not sold_second
  @set barbal_oath = yes

  The prioress has been looking at the bell. "It is a bowl, you know," she says. "It is a bowl, upside down. He has done it for us." She lays her hand on it, and one by one the others come and lay theirs.

  **Saint Barbal's has its hand on the iron: 3 inches.**
@pause
-> The crossroads


# The saint's night
@music night
Barbal's father hung her off this rock in a net, to make her change her mind. She was there for a week and came up with her hair on fire and not a bit hurt. They will do it for anyone who asks. Most ask to be pulled up after an hour.

They let you down fifty feet and make the rope fast. The sun goes. The net turns, a little one way, a little the other.

There is nothing to do. That is the whole ordeal. Since she died you have never once been without something to do, you have taken good care of that. Now it all comes and stands round you in the air.

She is dead.

You had not noticed, had you? You had thought that she was *taken*, that it was a wrong, a thing to be put right. But you will kill him, and she will be dead. You will be fifty, sixty, you will be buying onions, and she will be dead the whole time.

It is about midnight. There are six hours to go.

* Pull the rope and be drawn up
  No one says a word. They have a bed warmed, they always do. But you saw it. You know that it is down there waiting, at the end of the sixty days.
  @rest
* Stay
  @check will or endurance or magic vs 7
  @success
    @point
    @learn The keen
    You go through it. There is no other side, it is not that kind of thing. But toward dawn you find that you are still there, in the middle of it, the way a stone is still there in a river.

    Then the sun hits the rock, and the nuns looking over the edge cry out. It is only the light in your hair. They know that. They go down on their knees all the same.

    And a sound comes out of you that you did not know you had. It goes across the valley and comes back off the Table, and a slide of stones runs down his stair.
  @failure
    @hurt 3
    You do not pull the rope. You try to untie it.

    Your fingers are too cold, thank God, thank God. The portress sees the net jerking and has you up in a twinkling. She sits on your chest until morning, telling you about her bees.

@pause
-> At Saint Barbal's


# Whoever came
It is a carver. He still has the mask on. He has crawled from Orbel on his hands and knees. He has thrown his knives in the river. He wants to be let in.

They have hauled him up as far as the lip of the rock. There the windlass has stopped. It is Sister Nino on the handle. She has seen the ring that he wears on his little finger. It was her brother's.

"I can't," she says. She is a big mild woman who does the hens. "Mother, I can't. My arms won't." The basket swings over three hundred feet. She has only to open her hands. "He *jointed* him."

The others have all stood back. It is the rule that whoever is on the windlass brings the guest in. She turns her face to you, streaming.

"You'd let go," she says. "Wouldn't you? You of all people. Tell me that I can."

* "Let go."
  @set dead += 1
  @set silver += 3
  The handle goes round so fast that it hums. He does not cry out. You think that he may have been hoping for it.

  She stands looking at her palms. "It hasn't helped," she says. "Oh, why did you tell me? It hasn't helped at *all*, and now I'm a person who did that."

  You go down by the same basket, next day. He is at the bottom. You take the ring off him and send it up to her. You keep his purse. You think a good deal, on the road, about what she said.
* Put your hands over hers and wind
  @check empathy or strength or will vs 6
  @success
    She fights you for the first turn. Then she is only hanging on the handle. You are winding her round with it. Then she is winding.

    He falls out on the stones at her feet. She gets the basin. It is the rule. She washes his feet as if she were skinning them. Her tears drop in the water. He says through the cloth, "He asked for you. At the end. I've been wanting to tell you for six years."

    Afterward he draws you the hall, on the floor, with a wet finger. He shows you where the floor is hottest, and how the Guest always draws breath before he turns.
    @learn Under the fire
  @failure
    @hurt 2
    She wrenches away from you. The handle catches you under the jaw. By the time you have got hold of it he has dropped a hundred feet. You bring him up alone, with a broken tooth. Sister Nino has gone to her hens. She does not come to chapel again.
* "I am not the one to ask. I am going to kill mine."
  "Yes," she says. "But yours isn't *sorry*." She stands there, holding him, with her arms cracking, for the whole of vespers. Then she says a word that nuns do not know and begins to wind.

@pause
-> At Saint Barbal's
