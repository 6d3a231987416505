// He dines four times. Each dinner comes from `The days`, wherever the hero is, and puts them back there.

# The first dinner
@heading The first dinner
@set dinners = 1
@image dinner
@music the-guest
@if valley = 1
  On the fourteenth night a hand closes round you, blanket and all. It is very gentle. When it opens you are on a ledge above the clouds with your ears bleeding.

  "I thought you'd like the view," says Veshap. "That spark to the right is Tsana, ninety shepherds. The red smear is Rkina, a hundred and seventy, counting apprentices. Mutton or smoke. I've been going back and forth all day. It occurred to me that you might choose."

  He lifts one scale of his breast with a claw, like a man showing a card.

  "I would pay, of course. One of these, pulled out by the root. Three inches, my dear. Otherwise I'll toss for it and you'll have nothing but clean hands."
@elif valley = 2
  On the fourteenth night you dream that the bed is rocking. It is. He has lifted you out through the thatch, straw and all. He puts you down on a shelf of ice so high that the stars have stopped twinkling.

  "Forgive the hour," says Veshap. "I can never make up my mind when I'm hungry. Down there, where it glows, a hundred and seventy smiths. That's Rkina. And far off on the grass, the one little fire, ninety shepherds. That's Tsana. You've been among these people, you have opinions. Which would you recommend?"

  You cannot get your jaw to work. He waits politely. Then he works a claw under one of the scales of his breast and prises it up till the root shows.

  "I don't ask for advice without paying. This comes out, and you are three inches nearer. If you won't, I shall leave it to chance, and one of them will burn just the same, and you'll have had nothing for it."
@else
  He sends for you, the first time. Four carvers come with a carrying chair, on the fourteenth evening, and they have brought a rope in case you are shy. They run you up a goat path to a ledge where he is lying with his paws hanging over.

  "Sit where you can see," says Veshap. "It's a long way from here, but you'll get the colour. Tsana on the right, the shepherds, ninety head. Rkina on the left, a hundred and seventy, rather smoky. You've never met them, perhaps? That should make it easier.

  "I want you to name one. It adds so much, when a thing has been chosen by a person who minds. And I'll pull out a scale for you, just here, over the heart. That's three inches. Or you can keep your mouth shut and I'll toss. They'll be exactly as dead. It's only a question of whether you get paid."
@if tsana_oath or rkina_oath

  He sniffs. "You've had a bowl turned already. Don't fret, an oath keeps. I can't burn it out of them, I have tried."
@call The first answer
"Next time, the towers of Chazha or the nuns of Saint Barbal's," he says, as he sets you down where he found you. "Do try to eat more. You're all eyes."
@goal Dinner: His second dinner is Chazha or Saint Barbal's
@pause
@call Onward
-> The crossroads


# The first answer
* Whistle the first half of her tune, under your breath
  @once
  @only heard_tune and not tune
  @call The tune
  @again
* "What would you take to leave them both alone?"
  @once
  "Both! And go to bed hungry?" He considers. "I have all of her from the inside. What I haven't got is how she seemed. There was a thing she used to whistle. Give me that, the sound of it across a yard in the morning. You wouldn't have it any more. I can't think what use it is to you, but I notice that she's suddenly very anxious you should keep it."
  @again
* Give him the sound of her whistling
  @only chose "What would you take to leave them both alone?"
  @set forgot = yes
  @remember forgot: You gave the dragon the sound of Keto whistling, to save two villages
  He puts the tip of his tongue to your forehead. It is like having a long hair drawn out of your throat.

  You know that she whistled. You have been told so, I told you myself just now. You see her cross the yard with her lips pushed out. It is perfectly quiet.

  "Oh, that's charming," he says, with his eyes shut. "Flat, but charming."

  Down in the dark two hundred and sixty people turn over in their sleep. They will never know.
* "Tsana."
  @set sold += 1
  @set sold_first = yes
  It is such a short word. He pulls the scale with a grunt and lays it in your lap, warm, with a rag of meat on the root. The number jumps. You feel it jump. You are glad. There, I have said it.
  @call Tsana burns
* "Rkina."
  @set sold += 1
  @set sold_first = yes
  "The larger! I do admire that." He wrenches out the scale and shows you the wet place where it was. The number goes up like a lark. You are sick over the edge of the ledge. It stays up.
  @call Rkina burns
* Say nothing. Let him toss for it
  "As you like." He has brought a millstone for the purpose. It goes up, turning, across the moon.
  @random
    * Tsana
      @call Tsana burns
    * Rkina
      @call Rkina burns
* "No more dinners. I am coming up tonight."
  "Already? You're barely warm through." He sighs. "Well, I never refuse a caller. I'll drop you at the stair."
  -> The last climb
@return


# The tune
@set tune = yes
You hardly know you are doing it. It is the little up-and-down thing she had for kneading. You get to the middle and your breath gives out.

His head goes up. Right up, like a cock crowing, with the whole throat bare. Four notes come out of him, through a chipped tooth that he has not got.

Then he goes on with what he was saying. He has not noticed! He does not know he did it!

She never could leave a tune unfinished. She is in there, my heart. She has got hold of one string of him and she has just shown you which.
@note If you whistle half of Keto's tune, he has to lift his head and finish it. At the Table that gives you one stroke more, if the third falls short.

@return


# The second dinner
@heading The second dinner
@set dinners = 2
@image dinner
@music the-guest
@if valley = 3
  This time he has laid a place. He sets you down on a shelf of rock with a carpet on it, a cushion, a candle in a glass. There is a loaf. There is a dish of salt.
@else
  He comes for you in the rain. He holds one wing over you the whole way, so that you arrive dry, on a crag where a cloth has been laid. One loaf. One dish of salt.

@call The reckoning
@if valley = 1
  "Now. Chazha, two hundred and thirty, tough, all gristle and honour. Or thirty-one nuns. It's a small plate but they've been kept so long in the one place, like a cheese." He settles his coils. "A scale if you choose, as before. Or I'll spare both if you will only eat with me. My bread, my salt. It would make you my guest, a little. It would cost you three inches. I get so tired of dining alone."

  Something rattles in his paw. Five sheep's knuckles, yellow with handling. You know them. One is drilled and filled with lead.

  "Or we could play. I find I've taken it up. Win, and I fast. Lose, and I have both. And none of your little strokes of luck, my dear. I should smell it."
@elif valley = 2
  "Well. Tonight it's Chazha, which is two hundred and thirty and will need a great deal of chewing. Or it's the nuns, thirty-one, a mere savoury. Name one and there's a scale in it for you."

  He pushes the loaf an inch toward you with his knuckle.

  "Or break bread with me, and I'll go without. I have sat at every table in this country and not one soul has ever sat at mine. You'd be beholden, it would take three inches off you. But I should so like to be the host."

  He opens his other paw. Her knucklebones! He has had them out of the ashes, all five, the leaded one too.

  "Or there's this. She has given me a taste for it. Both places or neither, one throw, and no luck but what's in the bones."
@else
  "I have three games tonight," he says, "so you can't say that you weren't given a choice. The first you know. Say *Chazha*, that's two hundred and thirty. Say *the nuns*, that's thirty-one. You get your scale.

  "The second is supper. You eat my bread, you dip it in my salt, and no one dies at all. It will make you a very little bit mine. Three inches' worth."

  He coughs. It is her cough, the one she had when she was up to something. He spits five knucklebones onto the cloth. They were in her apron pocket.

  "And the third is for gamblers. If you win, I fast. If I win, I have the two. You may not bring any luck to the table, I shall have you searched."
@call The second answer
He takes you back before dawn. "Lentekh or Orbel next," he says. "Large dishes, both. I should think hard, if I were you, about how high that number really needs to be."
@goal Dinner: His third dinner is Lentekh or Orbel
@pause
@if with Zaza and not zaza_known
  -> The number falls
@call Onward
-> The crossroads


# The second answer
* Whistle the first half of her tune
  @once
  @only heard_tune and not tune and not forgot
  @call The tune
  @again
* Ask him what it was like, before the king let him in
  @once
  "Cold," he says. For a while you think that is all. "I was about the size of a cat. There were two of us, under a stone. I could see the light of the door and smell the dinner. I remember thinking that if I could once get in there, I would never, ever be made to leave."

  He turns the candle glass a little. "People say I've abused their hospitality. But I was so grateful. I still am. I think of you all as mine."
  @again
* Eat his bread and salt
  @set ate_with_him = yes
  @remember ate: You ate the dragon's bread, so that nothing should burn that night
  It is good bread. You chew, he watches. He asks if you have enough salt. He tells you a long story about a bishop, with all the voices. He has the voices. At one point, Saint Barbal forgive you, you nearly laugh.

  You feel the number sink. It goes down into you with the bread and lies there. But no fire is lit in the world that night, except the candle.
* Play him at knucklebones, for both or neither
  @check sleight or perception or deception vs 8, +1 if knows: her secret, +1 if tune: her help, no points
  @success
    @point
    @remember bones: You beat the dragon at Keto's own knucklebones
    He cheats as she did. He coughs before the switch. She always coughed! Six years you pretended not to notice. You wait for the cough. You put your hand flat on the leaded bone and throw it yourself.

    He looks at it for a long time. Smoke leaks from the corners of his mouth.

    "She let me think you'd never spotted that," he says. "She *kept* it from me. How did she do that?" You can hear his stomach, like carts on a bridge. He keeps his word.
  @failure
    @set gambled = yes
    You watch for the switch. You know it is coming. But it is her way of sitting, her way of blowing on her fist. Your eyes fill up at just the wrong moment.

    "Both," he says. "Oh, dear. I shall be ill."
    @call Chazha burns
    @call Barbal burns
* "Chazha."
  @set sold += 1
  @set sold_second = yes
  They are killing each other anyway. You actually say that. He agrees with you warmly, as he works the scale loose.
  @call Chazha burns
* "The nuns."
  @set sold += 1
  @set sold_second = yes
  Thirty-one is less than two hundred and thirty. Any child could do it. "And they're ready to go, one assumes," he says. He drops the scale in the salt dish, where it hisses.
  @call Barbal burns
* Fold your arms. Let him toss
  He throws one knucklebone, high, and bends to see how it lies.
  @random
    * Chazha
      @call Chazha burns
    * Barbal
      @call Barbal burns
* "No more dinners. I am coming up tonight."
  He looks you over from head to foot. "A little underdone," he says. "But some prefer it."
  -> The last climb
@return


# The third dinner
@heading The third dinner
@set dinners = 3
@image dinner
@music the-guest
@if valley = 1
  When a dinner is due you sleep out on the hill now, so as not to bring him to any door. He does not carry you anywhere, the third time. You look up from the fire and he is there, all round you, nose to tail, like the wall of a fold. He has been there some time.
@elif valley = 2
  You have camped in a quarry, for the third dinner, a long way from any roof. About midnight you notice that the cliff is warm. Then it opens an eye. He has been lying along the top of the wall since before you came, listening to you get the supper.
@else
  The third time he walks. You hear him coming for an hour, through the vineyards, putting his feet down carefully between the rows. You build up the fire. What else is there to do? He comes into the light with tendrils round his horns and lies down across the way out.

@if with Mzia or Bakur or Eka or Zaza or Tamaz
  "Don't get up. So these are the friends."
@else
  "Still so few of you. I had hoped for a garnish."

@call The reckoning
@if valley = 1
  He is thinner. There is a shake in his voice that was not there before. "You smell wonderful. I can't sleep for it. I have been telling myself all week that I ought to take you off the fire now, that it's getting really dangerous. And then I think, one more day." He swallows. "Lentekh, six hundred and some. Orbel, three hundred and eighty, my own cooks. Choose, and have your scale. Or give me something else to be going on with. One of your people. Or eight days off your sixty, I can hurry the snow."
@elif valley = 2
  His ribs are showing. "I can't settle to anything," he says. "I go to the rim twenty times a night to smell if you're done. A sensible creature would eat you now, this minute, before it's too late. I do know that. But you are going to be so much *better* next week.

  "So I must have something. Lentekh is six hundred and more. Orbel is three hundred and eighty, and they'd be so hurt. There's a scale for either. If you can't face that, I would take one of yours, something with a bit of character. Or I'd take time. Give me eight days, and I'll whistle up the snow."
@else
  He is dribbling. He wipes it away, and it comes again. "Forgive me. It's being so near. Do you know what I ought to do? I ought to bite off your right arm, now, and have the rest at leisure. I've thought it all out. And I *can't*, it would spoil the shape.

  "Now, these are big dishes, so attend. Lentekh, with all those poor people who've crowded in, six hundred and some. My own Orbel, three hundred and eighty. The usual scale. I'm open to offers. A friend of yours would do, if it were a real one. So would eight of your days."
@call The third answer
@pause
@if mzia_dead and not visited Mzia stays
  You sit by the cap till it is light. There is a grouse on the spit that she was doing for your supper. She had put the best side toward you. {if with Bakur: Bakur has gone a little way off and is pulling up a tree, very slowly, by the roots.} {if with Tamaz: Tamaz washes the place, because he must wash something.}

  In her bag there is a cheese. She changed it every month for nineteen years, in case today was the day. You eat it, all of you, rind and all. It is the only burial that she gets.

  A carver brings word at noon, since his master cannot speak. It will be the baths or the castle, next.
@elif eka_dead and not visited Eka takes the chair
  Her shoes are by the fire. She had taken them off to feel him come. You keep hearing how quiet it is. You had got into the way of turning your face to the light before you spoke, and you go on doing it, all that week, to the air.

  He calls down from a long way off that it will be the baths or the castle, next. He says it much too loudly.
@else
  "The baths or the castle, next," he says from the dark overhead. "After that there is only Ipari."
  @if sold_third and (with Bakur or Eka or Tamaz or Mzia)

    Your friends heard you say it. They were sitting right there. Not one of them speaks. In the morning you find that they have made their own fire, a little way off. They will come with you, they have nowhere else to take it. But you do not get your blanket warmed again.
@goal Dinner: His last dinner is Shovi or Dadesh
@pause
@if with Zaza and not zaza_known
  -> The number falls
@call Onward
-> The crossroads


# The third answer
* Whistle the first half of her tune
  @once
  @only heard_tune and not tune and not forgot
  @call The tune
  @again
* Mzia has an arrow on the string. He is ten feet off, and she will not live to draw another. Nod to her
  @only with Mzia
  @set mzia_dead = yes
  @set dead += 1
  She has been waiting nineteen years. She takes her time. She lets out half a breath.

  It goes up his left nostril to the feathers. No iron in it, she has tipped it with her son's own milk tooth. He shrieks! The Guest, shrieking, clawing at his face! He snaps once, blindly, the way you would slap a wasp. Then there is only her cap.

  He can smell nothing for a week. He cannot taste. He lies on his mountain with no appetite at all. A thousand people owe that woman their skins, so get on your feet when I say her name. Mzia!
  @leave Mzia
  @done Mzia: Mzia had her shot
  @person Mzia: She had her shot. It saved two towns
* Give him Zaza
  @only with Zaza and zaza_known
  @set zaza_dead = yes
  @set zaza_lied = no
  @set dead += 1
  You only look at him. He nods. He takes off his red scarf and folds it and asks you to see that the grey mule gets her foot looked at.

  "Will I be with her?" he asks. "In there?"

  "You'll be adjacent," says Veshap.

  Zaza walks up the tongue like a man going up to bed. The dragon chews slowly. "Guilt," he says. "It's very filling. Yes, that will hold me."
  @leave Zaza
  @failed Zaza: Zaza went to his daughter
  @person Zaza: You gave him to the dragon. He did not struggle
* Eka has read his lips. She is getting up to be eaten. Let her
  @only with Eka
  @set eka_dead = yes
  @set dead += 1
  You could catch her sleeve. It goes right past your hand.

  "A THOUSAND," she says, in that big flat voice. "AND ME. THAT'S EASY." She looks round at you, to be asked. You have to do it. You have to shape it with your mouth so that she can see. *Will you?*

  She is so pleased.

  Afterward he sits quite still with a puzzled look. "It's so quiet in this one," he says. He goes away without his dinner, shaking his head as if he had water in his ear.
  @leave Eka
  @person Eka: She gave herself for two towns. You could have caught her sleeve
* Give him eight days
  @costs 8 days
  @remember days_given: You gave the dragon eight of your sixty days, to save two towns
  He lifts his head and calls something northward, in no language. The wind goes round. You feel it on your teeth. In the morning the puddles ring like plates. The last leaves have all come down in one night.

  A thousand people will see the winter. It will be here that much sooner.
* "Lentekh."
  @set sold += 1
  @set sold_third = yes
  Six hundred. You try to see them and you cannot, it is too many, it is just a noise. That is what makes it possible. He tears out the scale so eagerly that he takes two tries to find it.
  @call Lentekh burns
* "Orbel. Eat your own cooks."
  @set sold += 1
  @set sold_third = yes
  "There's justice in it," he says. "I expect that will be a comfort. There are ninety children." The scale comes out with a sound like a boot from mud.
  @call Orbel burns
* Look into the fire and say nothing
  "Still keeping them clean," he says. He plucks a burning stick from your fire and spins it on the ground.
  @random
    * Lentekh
      @call Lentekh burns
    * Orbel
      @call Orbel burns
* "No more dinners. I am coming up tonight."
  A long string of spittle comes down and puts out half your fire. "Oh, thank you," he whispers. "I couldn't have asked."
  -> The last climb
@return


# The fourth dinner
@heading The last dinner
@set dinners = 4
@hide max(0, days - 46 + 12 * dinners)
@image dinner
@music the-guest
@if valley = 1
  You wait for him on a bare hillside, well away from people. He lands badly. He takes the top off a wood. When he puts his head down by you, you see that he has been gnawing his own wrist.
@elif valley = 2
  He is late for the last one. You stand on a slag heap in the frost till past midnight. When he comes he is flying crooked. His scales have gone dull, and there is a raw place on his breast, just over the heart, where he has been licking it.
@else
  You find him, the last time. You are going through a bare orchard, and there he is behind a wall, crouched down, with his wings over his head. He has been following you for two days. He had thought that he was hidden.
@done Dinner: He has had his dinners. Only Ipari is left

@call The reckoning
He draws back. "I look at it all the time. Do you know, I believe I'm frightened? It's exquisite. I can't think why you people complain of it.

"The bathers at Shovi, or the castle at Dadesh. I hardly care. But I want you to notice something, my dear, because you've come on so.
@if sold >= 2
  You haven't asked me how many there are. You used to. You are only wondering whether I shall pay the same as before. I shall. It's been such a pleasure to deal with you, I feel that we have run this autumn together.
@elif sold = 1
  You sold me one, and you've told yourself ever since that it was a madness, that it wasn't you. But you never threw away the scale. You have it on you now. You're thinking that a second could hardly make you worse.
@elif forgot or ate_with_him or shovi_hid or dadesh_hid
  You have been so good. You've run about digging holes for people, you have paid and paid. And you could have stopped it all, any night, by walking up my stair. You didn't, because it wasn't *ready*. You have been very kind to the people you were spending.
@else
  The first time, you thought of the people. Just now you thought, *what could I get in ten more days?* I saw it go across.

"You are keeping a thing on the fire a little too long, because you can't bear it to be less than perfect. I've never had anyone who understood."
@call The fourth answer
@pause
@call Onward
-> The crossroads


# The fourth answer
* Whistle the first half of her tune
  @once
  @only heard_tune and not tune and not forgot
  @call The tune
  @again
* "No more dinners. I am coming up tonight."
  He flinches. You saw it. He had thought he would have ten more days.
  -> The last climb
* Tamaz has stepped in front of you. Hear him out
  @only with Tamaz
  @once
  "You sent me back once," Tamaz says. "You said I'd gone off. Smell me now."

  The nostrils open. "Good heavens," says Veshap. "It's the runner. Why, you're full of it, you're dripping. Yes. Yes, I'd take that instead."

  Tamaz does not turn round. "I've washed every one of them at Shovi," he says to you. "Every day for nine years. {if loved: Don't say anything. If you say anything I'll stay. | Let me do it while my legs are holding.}"
  @again
* "No, Tamaz." Pull him back
  @once
  @only with Tamaz and chose "Tamaz has stepped in front of you. Hear him out"
  You get him by the belt. He fights you, he is crying with rage. He had got it all the way up, his whole courage, he may never get it up again!

  "I need you behind me," you say. "It is harder. I am sorry."

  His legs go. You hold him. So now it must be one place or the other, and he will have to watch you settle it.
  @again
* Let Tamaz go
  @only with Tamaz and chose "Tamaz has stepped in front of you. Hear him out" and not chose "No, Tamaz. Pull him back"
  @set tamaz_dead = yes
  @set dead += 1
  It is eleven steps. He walks all of them.
  @leave Tamaz
  @done Tamaz: Tamaz did not run
  @person Tamaz: He walked to the dragon, and both places were spared

  @if loved
    That is two, now. Two that you have loved, in the one belly. The dragon opens his mouth to say something in the new voice. He looks at your face. For the only time in his life he thinks better of it.
  @else
    "Nine years in the cellar," says the dragon, when he can speak. "I had no idea they could come back." He flies home low and slow, past Shovi, past Dadesh, without a glance.
* "Shovi."
  @set sold += 1
  @set sold_fourth = yes
  {if shovi_hid: You dug them a ditch. There are only the eight who could not be moved. Eight, for three inches! You know all their names, and it is still a bargain. | They have been burnt once already. You hear yourself think that they have less to lose.} He does not even gloat. He hands you the scale like one tradesman paying another.
  @if with Tamaz
    @set loved = no

    Tamaz looks at you with the good side of his face. Then he picks up his spear and starts running, towards Shovi, in the dark, as if he could get there.
    @leave Tamaz
    @failed Tamaz: You sold Shovi, and Tamaz left you
    @person Tamaz: He heard you sell Shovi. He has gone to dig
  @call Shovi burns
* "Dadesh."
  @set sold += 1
  @set sold_fourth = yes
  {if dadesh_hid: It is nearly empty, you saw to that. Was this why? You will never be sure that it was not. | A castle, you think. Soldiers. You do not think of laundresses, you take care not to.} The scale is in your hand before you have shut your mouth.
  @call Dadesh burns
* "I am nothing like you." Let him toss
  "No, no," he says soothingly. "You only stand by." He does not trouble with a coin. He shuts his eyes, turns round three times and goes the way he is facing.
  @random
    * Shovi
      @call Shovi burns
    * Dadesh
      @call Dadesh burns
@return


# Tsana burns
@set tsana_ash = yes
@pause
@image burning
@music fire
He falls off the ledge like a cloak off a peg. For a long time nothing. Then a thread of gold is drawn across the high pasture, quite slowly, there and back.

Wool burns badly. It is the fat that catches. Four thousand sheep break out of the folds alight and run up the mountain in every direction, so that the whole slope is covered in little moving stars. It is the most beautiful thing you ever saw. The sound gets to you later.

@if tsana_hid
  @set dead += 6
  "Six," he says, when he comes back. "Six old men who wouldn't leave the flock. You *moved* them. That was my dinner!" He is picking wool from his teeth. He is not smiling.
@else
  @set dead += 90
  He comes back greasy to the eyes. "Is that you, Mother?" he says, in the voice of a little boy. "Sorry. They take a while to settle."

@return


# Rkina burns
@set rkina_ash = yes
@pause
@image burning
@music fire
He goes down into the gorge and stops up the end of it with his body. Then he breathes, on and on, the way you blow up a forge. The gorge draws like a chimney. The red smear turns yellow, then white. You can see your own shadow on the rock behind you, from ten miles off.

All your life, on a still night, you have heard the great hammer of Rkina. You never noticed until now. It goes faster and faster as the river boils. Then it stops.

@if rkina_hid
  @set dead += 9
  "Nine," he says on his return. "The rest were up some wretched hole. I could hear them being quiet. I suppose that was you."
@else
  @set dead += 170
  "I overdid them," he says on his return. He flexes a paw and looks at it. "But how interesting. I know how to make a hinge."

@return


# Chazha burns
@set chazha_ash = yes
@pause
@image burning
@music fire
When there is trouble in Chazha, they run into their towers and pull up the ladders. They have always done it. He goes from one to the next and puts his lips to the door. Thirty towers. Each one stands a moment with a flame coming out of the top, like candles at Easter.

@if chazha_hid
  @set dead += 14
  But the towers are nearly empty. He goes faster, he begins knocking them over. Fourteen, he gets, old men, each alone at his slit with his bow wound.
@else
  @set dead += 230
  From one of the last, you see a tiny spark fly sideways. An arrow. It is not aimed at him. It is aimed at the tower across the ravine.

@return


# Barbal burns
@set barbal_ash = yes
@pause
@image burning
@music fire
He winds himself round the pillar from the bottom up, like a vine. He takes off the chapel roof and lays it aside.

@if barbal_hid
  @set dead += 3
  There are three inside, too old for the basket. They have been singing in relays to sound like thirty. You hear him find that out. He burns the rock until it runs.
@else
  @set dead += 31
  They are singing. It carries wonderfully. It is in three parts, then it is in two. Then for a good while there is just one old cracked alto, keeping time, leaving the rests where the others should come in.

  When he comes back he is humming the soprano.

@return


# Lentekh burns
@set lentekh_ash = yes
@pause
@image burning
@music fire
You climb the nearest hill, because you think you ought to see. He lights the two ends of the town first. All those wooden balconies, all that lamp oil and brandy! Then he waits, hanging on the hot air, while everyone does what he knew they would.

@if lentekh_hid
  @set dead += 25
  Only they do not. The bridge stays empty. They have gone down the ropes to the ledges under the arch, as they practised. He gets twenty-five who went back for their strongboxes.
@else
  @set dead += 640
  They run onto the bridge. It is stone, it is over water, it is the only thing to do. When it is quite full he comes down and goes along it from one end to the other.

@return


# Orbel burns
@set orbel_ash = yes
@pause
@image burning
@music fire
You see it from a sheep track, very small and clear. They have heard his wings and lit the lamps for him. They always do.

@if orbel_hid
  @set dead += 20
  The lamps are all there is, and twenty old servants who would not believe it. The rest are underground, crouched in the empty wine jars with the lids on. He stamps up and down over their heads, calling them by their pet names.
@else
  @set dead += 380
  They come out in their clean aprons and line up. They think he has come to compliment them. Even when it starts they do not run. The ones at the far end of the line keep standing there, straightening their caps, sure that there has been some mistake about the others.

The wine boils in the ground. For days the whole east smells like a feast.

@return


# Shovi burns
@set shovi_ash = yes
@pause
@image burning
@music fire
There is hardly any flame. He lies down along the top terrace and puts his mouth in the spring. A white cloud goes up, taller than the mountains, with the moon on it.

@if shovi_hid
  @set dead += 8
  The pools are empty. They were carried out on doors, days ago, all but eight who could not bear to be touched. He gets those. They had asked to be put together in one pool, so as to have a hand to hold.
@else
  @set dead += 110
  They sleep in the pools, you know. It is the only place where they do not hurt.

  I will not tell that. I have told everything else. Fill my cup.

@return


# Dadesh burns
@set dadesh_ash = yes
@pause
@image burning
@music fire
He goes in at the great gate, like a caller. You see him pass behind the windows, floor by floor, each row lighting up in turn. The lead comes off the roofs in a bright fringe. On top of the keep the old engine burns like a cross.
@if engine
  @set engine = no
  Its new string goes last, all at once. You feel the inch go out of your number. She had the hatchet in her hand, that old woman. She had been ready for seventy years.

@if dadesh_hid
  @set dead += 11
  The rest were sent down to the river caves. He finds {if prince_gone: a few old soldiers | the prince and ten old soldiers}, who stayed so that there would be a light in the window.
@else
  @set dead += 260
  They had the doors barred against him, so the people could not get out. Grooms, laundresses, a man who had come about the drains. Two hundred and sixty. {if not prince_gone: The prince is found at his desk.}
@if dadesh_oath and not prince_gone

  So that is Levan, whom you gave back his life. He had it for a few weeks. They tell me that he had begun to sleep.

@return


// Between dinners, he calls on a hero who has found a relic.

# He wants the tooth
@image dinner
@music the-guest
He does not land. He falls, across the road, and breaks a field. He has smelled it from the Table.

"Where did you get that?" It is not his voice. It is not anyone's, it is a thin, scraping, little voice, that has not been used for three hundred years. "You've been *in* there. You've been looking at her. How did she look? No. Don't."

He gets hold of himself. You watch him do it, it is like seeing a man climb back into his clothes.

"That is not a thing that you can have, my dear. It's not a question of inches. I could not bear to be touched with it." His claws are going in and out of the road. "I'll go without. There. My next dinner, the whole thing, both places. I have never offered that to anyone. Only give it to me, and let me put it back."

Five inches. Or a village, for certain, with all its people, and no coin tossed.

* Unbind it and lay it in the road
  @take The sister's tooth
  @set fasting = yes
  @remember tooth_given: You gave the dragon back his sister's tooth, to save a village
  He cannot pick it up. He tries three times. In the end you have to put it in the crook of his wing for him, as you would give a baby to an old man.

  "She used to keep my feet warm," he says.

  The number drops like a bucket down a well. He goes off low over the hills, toward the Ice. You stand there with a plain oven hook. Somewhere a great many people are getting their supper, and will never hear of this.
* "What did she taste of?"
  It is the cruellest thing that you ever said. I am proud of you.

  He answers. He has to, he never could resist the subject. "Of being glad to see me," he whispers. "All the way through. Right to the end, she thought that it must be some kind of game.

  "I have been trying to get it again ever since."

  So that is what it has all been for. Nineteen thousand people! You put the iron on your shoulder with the tooth toward him. He gets out of the road to let you by.
* Say nothing and walk on
  He follows you for a mile, on his belly, like a beaten dog, offering things. Gold, Keto, Orbel. You do not turn round. At last the footsteps stop.

  "I shall make it last, you know," he calls. "When you come. I was going to be quick."

@pause
@call Onward
-> The crossroads


# He is thirsty
@image dinner
@music the-guest
You come down to a lake that was there yesterday. He is lying in the mud with the last of it running out of the corners of his mouth and fish flapping all round him.

"It began when you broke the seam," he says hoarsely. "I can taste it. That first pinch, on the king's finger. It has been on my tongue all this time, I suppose, only it was *welcome*. Now it's just salt." He licks a stone. "I've had two rivers.

"Drop it in a stream, there's a good soul. I'll pay in your own coin. I'll go north and sit on the weather. I can hold back the snow nine days, dinners and all."

Nine days! You could get to two more places. You could sleep. And the lump in your bag is four inches, sure and certain, that no one has to be persuaded of.

* Drop it in the stream
  @take The first salt
  @set days = min(days + 9, 60)
  It takes all afternoon to melt. Three hundred years those men stood guard on it. It goes away among the pebbles like any other salt.

  He sighs from end to end. That night the wind drops, and the next day is as warm as June, and a pear tree by the road puts out one idiot blossom.
* Take it out and lick it, in front of him
  You take your time. You have a long pull at your flask afterward and let some run down your chin.

  His eyes follow the drop all the way to the ground.

  "I made you," he says. "I must try to remember that. I have only myself to thank." It is meant to be graceful, but his tongue is sticking to his teeth.

@pause
@call Onward
-> The crossroads


# He asks after the king
@image dinner
@music the-guest
He is waiting at a ford, with his paws crossed. He looks smaller. It takes you a moment to see why: he is sitting like a visitor, on the edge of things.

"So the old man has gone," he says. "I felt it. It was like a chair being taken away." He looks at the bundle under your arm. "Did he speak of me? He used to let me have the skin off his milk.

"I never went to see him, you know, after they moved underground. I meant to. It was so awkward about the baby."

He has put his head right down, to see the bowl. His throat is a yard from you. The scales have all come up a little, like the fur of a sick cat. He is not thinking about you at all.

It is not the place or the time, and you would never reach the heart. But no one has ever drawn his blood. If it could once be done, he would know it ever after, and so would the iron.

* Strike
  @check melee or strength or tactics vs 9, +1 if steel: the steel, no points
  @success
    @set blooded = yes
    It goes in a hand's breadth.

    You both look at it. A drop gathers, as big as a plum, and falls in the ford. The river boils from bank to bank.

    "But I'm a *guest*," he says. He says it like a child who has been hit by its mother. Then he goes straight up. You are knocked flat by the wind, and all that night he can be heard going round and round his mountain, howling.

    **First blood: 3 inches.**
  @failure
    @hurt 5
    @set days -= 2
    It skids. He does not even mean to hit you, he only starts, as anyone would. You come down in a walnut tree on the other side of the river.

    "That was ill-bred," he says. "I was *talking*."

    It is two days before you can stand.
* "He asked whether you had enough."
  He shuts his eyes.

  "Yes," he says. "He would. He always asked that." And then, after a long time, with a kind of wonder: "I never have, you know. Not once. I don't know what it would be like."

  You leave him there, looking at the water.

@pause
@call Onward
-> The crossroads


# He goes hungry
@heading He goes hungry
@set fasting = no
@set dinners += 1
@image dinner
@music the-guest
The night comes when he should dine. In two places they sit up in their good clothes, with the children on their knees.

You sit up too. You can see him on the rim of the Table, against the moon, with something very small held in his two hands. His belly can be heard in all three valleys. He rocks to and fro.

The sun rises. He has kept his word.
@if dinners = 1
  @goal Dinner: His second dinner is Chazha or Saint Barbal's
@elif dinners = 2
  @goal Dinner: His third dinner is Lentekh or Orbel
@elif dinners = 3
  @goal Dinner: His last dinner is Shovi or Dadesh
@else
  @hide max(0, days - 46 + 12 * dinners)
  @done Dinner: He has had his dinners. Only Ipari is left
@pause
@call Onward
-> The crossroads


// He goes over what the hero has gathered, and says what it comes to.
# The reckoning
He puts his nose to your forehead and reads you, with his eyes half shut.

@call The hands
@if hands < 4
  "Hardly better than when we met," he says. "What have you been doing?
@elif hands < 10
  "One chance in seven, or thereabouts," he says. "A nice start.
@elif hands < 15
  "About one in four," he says. "People marry on less.
@elif hands < 21
  "One in three, near enough," he says. "No one has ever brought me better.
@elif hands < 28
  "Why, it's close on evens," he says. "You could spin a coin for me.
@elif hands < 36
  "Better than evens," he says. "I have never had to say that.
@else
  "Three in four," he says, "or worse. Oh, my word.
@if dinners < 4
  Come up tonight on that, and nothing need burn. Or stay for my next dinner. With luck you might add twenty in the hundred. It's only a matter of who pays."
@else
  Ten more days might make it a little more. Is it enough? It never feels like enough, does it?"

@return
