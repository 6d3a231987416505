// The climb, the first snow, and every way that it can end.

# The snow
@heading The snow
@hide max(0, days - 46 + 12 * dinners)
@image first-snow
@music the-guest
@music wind
Something touches your lip, and is wet.

You look up. They are coming down out of a yellow sky, very few, very large, taking their time. Sixty days. You had thought that there was another, you had been counting on it. You and your tomorrow.

He is sitting on the hill above you with the flakes hissing on his back.

"I'm on my way to Ipari," he says. "I thought that I'd stop and ask. I can take you up to the Table, and we'll have it out properly, with whatever you've got. Or I can drop you at home, and you can all be together. I shan't think any the worse of you. Some of the best things I've ever eaten had given up."

* "The Table." -> The last climb
* "Take me home." -> The first snow


# The last climb
@reach The Table
@hide max(days, 0)
@hide max(0, days - 46 + 12 * dinners)
@hide silver
@image the-table
@music the-guest
@music cave
@if dinners = 0 and days = 60
  Four thousand steps. You take them two at a time, with the tears not yet dry on you. I stand in the street and watch your lantern go up. I call you every name that I know.
@elif days <= 0
  He sets you down on the top step and goes in ahead, to give you a moment. Below you the snow is filling the three valleys like three bowls.
@else
  Four thousand steps, in the dark. About halfway you turn round to get your breath. {if ipari_oath or tsana_oath or chazha_oath or lentekh_oath or rkina_oath or shovi_oath or dadesh_oath or orbel_oath or barbal_oath: There are lights down there, where there should be none at this hour. They have seen your lantern. In every place that swore to you they have come out of doors. They are standing in the cold with one hand held out in front of them, closed, as if round a pole. | It is all black down there. Not a soul knows where you are.}

@if with Mzia
  Mzia unwinds the red wool from her arrow, and ties it round your wrist.
@if with Bakur
  Bakur says that he has never been so near the sky, and would you mind if he had a moment.
@if with Eka
  You turn so that the lantern is on your mouth and ask Eka whether she will go in. "YES," she says. "THANK YOU."
@if with Zaza
  Zaza knows the way, of course. He shows you which step is loose.
@if with Tamaz
  Tamaz is sick over the handrail. He wipes his mouth, and picks up his spear, and comes on.

The top of the mountain is hollow, and open to the stars. There is a stone table down the middle, as long as a street. He is lying at the head of it. He has polished his horns.
@pause
"Here you are," he says. "Let me look at you. {if dinners >= 3: Oh, my dear. Oh, what I have made! | A little early. But there is something to be said for the young shoots.}"

@if names
  @done Names: You said the names of Shovi to him
  You do not greet him. You say the names. You say all hundred and ten, as they taught you, Ni*no*, Little Gigi, Baby. And his skin *moves*. It runs and twitches all down his length, like a horse's under flies, each one starting up at being called.

  "Stop that," he says. "They had settled."
@if with Mzia
  @done Mzia: Mzia had her shot

  Something goes by your ear. He jerks, and sneezes, and paws at his nose. There is a little tuft of feathers in the left nostril. He looks all round the hall to see who did it. He looks at Mzia. "Who are *you*?" he says.

  "Gio's mother," says Mzia. She sighs, right down to her boots, and takes out a common arrow.
@if not visited The door and dinners > 0

  "Before we begin," he says. "Did you never mend that door? There was something behind the hinge, you know. It was why it stuck. She put it there herself, a little picture, to ask if you would help her against me. She thought you'd be sure to find it in a day or two." He watches it go in. "There. That is just the squeeze of lemon."
-> His offer


# His offer
"Now, I always make an offer. I want you to listen, because it's a real one.

"She's here. She is not an imitation. She wakes when I let her. She knows you. If you kill me, that stops. You'll have done what I never did, you will have made her *not be*.

"So put down the hook, and stay. I'll let Ipari alone. You shall have her every evening, from lamp-lighting until you fall asleep, for as long as you live."

His throat works. It is her cough.

"Is that you?" says Keto. "You look terrible. Have you had anything to eat?"

* Take up the iron -> The last fight
* Ask her what she wants
  @once
  "Oh, I want you to stay," she says at once. "Of course I do. It's so dark, and I'm so frightened, and I've missed you so. Stay with me, my darling, my own dear love."

  In six years she never called you anything but *you there*.

  He does not lie. She does want it. But he has picked out that one string of her. He is holding down all the rest. You can see it costing him. There is a vein going in his neck like a woman beating on a door.
  @again
* Put down the iron -> Her voice


// What follows the fight.

# The fallen
@hide chance The last fight
@hide depth
@if with Mzia and mzia_dead
  @leave Mzia
  @set dead += 1
@if with Bakur and bakur_dead
  @leave Bakur
  @set dead += 1
  @failed Bakur: Bakur died at the Table, under the stars
@if with Zaza and zaza_dead
  @leave Zaza
  @set dead += 1
@if with Tamaz and tamaz_dead
  @leave Tamaz
  @set dead += 1
  @failed Tamaz: Tamaz died at the Table. He did not run
@if with Eka and eka_dead
  @leave Eka
  @set dead += 1
@return


# The heart
@call The fallen
@done Veshap: You put Keto's iron through his heart
@done Dinner: There will be no more dinners
@image the-stroke
@music none
Sixty inches.

You feel it touch. It comes up the iron into your arms, one great slow knock, like a fist on a door. Then you lean. It opens.

"Oh," says Veshap. "Oh, it's *cold*."

He lies down. He does it by lengths, from the tail, like a rope being coiled. His head comes to rest by your feet. The fire is going out of his throat from the top. You can see that he is quite a plain grey creature, really, with a sore foot.

"You won't send me out?" he says. "It's snowing."

* "Go home, Veshap."
  "Yes," he says. "She'll be wondering where I've got to." {if has The sister's tooth: His eye has found the tooth, standing in his own breast. He knows it. "Oh, there you are," he says.}
* "No guest of mine."
  You say it in his ear, so that it shall be the last thing. He shuts his eyes like a child that has been slapped. I do not blame you. I would have said it twice.
* Put your cloak over him
  It covers one eye. You do not forgive him, not one hair of one head. But it is what is done in this country, when someone is cold.

@pause
@music sorrow
Then they begin to come out.

His jaw drops. It is like a church letting out. Nineteen thousand, all talking. They go up through the open roof with the last of the smoke, the newest last, calling to each other, asking what time it is. A baby says *Mama*.
@if with Zaza
  @done Zaza: Zaza said good night to his daughter
  A little girl says, "Papa, can I go to sleep now?" And Zaza says, "Yes, my bird. Yes. Off you go."
@if with Mzia
  A boy says that he has spilt the water, and Mzia says that it does not matter, it does not matter, there is some in the house.
@if tamaz_dead and chose "Let Tamaz go"
  A quiet voice says, "Eleven steps. Did you see?"

There is one breath left in him. You know who has been hanging back, to see everyone else out.

"Well," says Keto. "You took your time."

* "I mended the door."
  @only visited The door
  There is a silence.

  "Oh," she says. "And what did you think?"

  You tell her that you finished the picture.

  "You great fool," she says. "You great, slow, oh, I could have had a whole *year*." She is laughing, or the other thing. "Does it shut nicely?"

  You say that it shuts like butter.
* "I love you."
  @if bond = 3
    There. Six years, and a dragon. It takes about as long as a sneeze.

    "I *know*," says Keto. "I've had to build another woodshed." And then, in a voice that you never heard, very quick and low: "Say it again, though."

    You say it again.
  @elif bond = 2
    "Don't be disgusting," says Keto. Then: "Me too. You were the best thing that ever came to that door. I used to make the little one first, you know. It was never the scrapings. I just burnt it so you wouldn't get ideas."
  @else
    "I should hope so," says Keto. "I'm your wife." And then: "My feet are warm. Isn't that funny? It's the first time. I'd have liked you to feel."
* "Don't go."
  "I've got to, I've left something in." You can hear her looking round for her apron. "Now listen. Feed the leaven. Don't live in my room like a ghost, I can't stand that kind of thing. And when someone comes, you're to let them in. D'you hear? I didn't go through all that so you could shut the door."
* Whistle the first half
  @only not forgot
  You can hardly get it out. You come to the middle and stop.

  She makes you wait. She holds out longer than she ever did in her life, a whole long breath, just to show that she can. Then she gives you the four notes, softly, through the chipped tooth.

"Eat something," she says.

And that is all of her.
@pause
-> The morning after


# The morning after
@image dead-dragon
@music triumph
We saw the smoke stop. Three hundred years it had stood on that mountain. It came away at the root and drifted off eastward like any other cloud. No one cheered. We did not know what we were looking at. Then a cock crowed, and then we all began to climb.

We found you sitting against his jaw with your hands burnt to the iron. We carried you down on a door.

Now I call the roll, as is proper.

@if tsana_ash or rkina_ash or chazha_ash or barbal_ash or lentekh_ash or orbel_ash or shovi_ash or dadesh_ash
  These burned while you made ready. {if tsana_ash: Tsana.} {if rkina_ash: Rkina.} {if chazha_ash: Chazha.} {if barbal_ash: Saint Barbal's.} {if lentekh_ash: Lentekh.} {if orbel_ash: Orbel.} {if shovi_ash: Shovi.} {if dadesh_ash: Dadesh.} From Keto to the last, the dead are {dead}. If you had gone up sooner, some of them would be at this table. Or else none of us would. You will be doing that sum for the rest of your life. It does not come out.
@else
  Tsana stands. Rkina stands. Chazha, Lentekh, Shovi, Dadesh, Orbel, the nuns on their rock. Say them with me! It is the shortest roll that I ever called.

@if with Mzia
  Mzia is alive. She has made a cheese. It is that one, there. You will all have some and say that it is good.
@elif mzia_dead
  Mzia is dead. They have put her bow on the roof with the horns. No child in these hills goes for water now without saying her name, for luck.

@if with Bakur
  @done Bakur: Bakur sleeps out of doors
  Bakur is alive. He would not come in tonight. He is on the roof, if anyone would take him up a plate.
@elif bakur_sold
  Bakur is dead, and you know how. I said that I would tell it all. Two inches, my heart. I hope that they were the two you needed.
@elif bakur_dead
  Bakur is dead. When there is a very fine sky, the people at Chazha call each other out to look, both banks. They say, *that's one of Bakur's.*

@if with Eka
  @done Eka: Eka goes where she likes
  Eka is alive. The nuns have asked her back, and a miller has asked her to marry him, and Rkina has asked her to try the hammer. She is keeping them all waiting. She likes to go round and be asked again.
@elif eka_dead
  Eka is dead. She was nineteen. They are casting a new bell. It is to have her name. I am told that it will be much too loud.

@if with Zaza
  Zaza is alive. He is outside with the mules. He will never be asked in, and he knows it, but I notice that a dish goes out to the yard every night and comes back clean.
@elif zaza_dead
  Zaza is dead. I did not keen for him. I did go and stand there.

@if with Tamaz
  @done Tamaz: Tamaz went up, and came down
  Tamaz is alive. He went up twice, which no one else has ever done, and the second time he came down last.
@elif tamaz_dead
  Tamaz is dead. He did not run. They say it every evening at Shovi, after the names, all together: *he did not run.*

@if lowland
  There are lowland soldiers at the ford, and a lowland flag on Dadesh. They say that they are only here as guests.

@if chose "Swear"
  There is a baby in the Iron valley who will have to be told what a dragon was. You swore it. She has no eyebrows yet, so they say that she takes after her name.
@if tsana_ash and chose "I swear it. You cannot know that"
  You swore to Old Jaba that Tsana would not burn. I have to put that in.
@if chose "Sell your bones"
  A pawnbroker has sent from Lentekh to ask after your health.
@if chose "Sell the hair"
  We found a twist of brown and grey hair up there, under his chin. It is in your shirt again. Feel.
@if chose "Give him your old age"
  You will not make old bones, the Oni saw to that. So do not put things off.
@elif chose "Give him the day when you would have got over her"
  You will never get over her. You sold that. We will have to love you as you are.
@if forgot
  Some of us have been trying to whistle for you, the way she did. You are very polite about it.

@if chose "Promise"
  @done King: You called down the hole to the king
  A boy has been sent to call down the hole at the Tombs. He says that something said *thank you*.
@if chose "Promise him what is on the Table" and not lentekh_ash
  Melik came with his paper and nine carts. You had to buy back her bangle from him. He let you have it at cost.
@if visited The last count and sold_second and chazha_oath
  And there is an old woman in a chair at Chazha, who is owed a life. She has sent word that she is in no hurry, and that you are to dress warmly.
@pause
@if sold >= 2
  -> The butcher's share
@elif loved and with Tamaz
  -> The second loaf
@elif hands = 0
  -> Two in a hundred
@elif tsana_ash or rkina_ash or chazha_ash or barbal_ash or lentekh_ash or orbel_ash or shovi_ash or dadesh_ash
  -> Whoever comes
-> Not one roof


# Whoever comes
@image feast
@remember killed: You killed Veshap, the Guest
So that is your story. Now I will tell you which this is.

You have been lying there nine days with your hands in goose grease and your eyes shut. The priest thinks that you cannot hear. I think that you can. I think you are lying low, because as long as you do not wake up it is not yet the time after Keto.

Well, it is. It has been for some while. It is not so bad as you fear, it is only long.

Look, we have put on a roof for you. Gocha's girl has kept the leaven going. The passes are open, and yesterday there came over a man with a bear, a total stranger, wet to the skin. He is standing in the street this minute. He does not know which door to try. We have all been waiting, because we thought that you should be the one.

It is a feast, my heart. It is your feast. It is getting cold.

There. I saw that eyelid. Lift the horns, all of you! Get up, {hero}. Get up and eat something.
@award 5
@end victory: Whoever Comes


# Not one roof
@image feast
@remember killed: You killed Veshap, the Guest, before he had burned one roof
You might have waited. Anyone would have. You might have let him have one village, just a small one, and gone up with a fatter number. You looked at what it would be made of, and you paid some other way, or you took what you had and ran at him.

It was madness. If you had missed, I would have cursed you with my last breath.

But look at them! Look down the stairs, look out of the window. They are in the street, they are on the roofs, they are all the way down the road to the ford. Shepherds and smiths and nuns. Every one of them was going to be a dinner. They do not even know how to be grateful, for nothing has happened to them. They are complaining about the seating.

That is what you won. Nothing happened to them.

So it is a feast. Did you ever doubt it? Open your eyes, {hero}, and see all the people who are not dead.
@award 6
@end victory: Not One Roof


# The second loaf
@image feast
@remember killed: You killed Veshap, the Guest, and came home with Tamaz
There is a man who has not left the side of this table for nine days. He has changed your dressings every four hours. He has warmed the spoon. He has told us all, many times, that he is only here as a bath-man and that he will be going back directly.

He has put a roof on the bakehouse, in between. He has been down the oven, too. It has taken off the one eyebrow that he had.

This morning he made the three loaves. I saw him standing there afterward with the scrapings in his hand. He did not know if he might. He has been carrying it about in his pocket all day.

It will not be the same, my heart. It is not meant to be. *One for the house,* that was her. This is the one for the road. There is a good deal of road left.

It is a feast. It may be a wedding, if you do not look sharp. Open your eyes, {hero}. He is on your left, from habit. Turn him round.
@award 5
@end victory: The Second Loaf


# The butcher's share
@image feast
@remember killed: You killed Veshap, the Guest, with the price of the villages that you sold him
It is a feast. You may as well know, you are going to live.

You will have noticed that it is a quiet one. They have all come, they would not dare do otherwise. They have brought the best that they have. You saved this country. There is not a soul here who does not know it, or who would leave a child alone with you.

You chose who should burn. You were paid, and you spent the pay well. It may be that nothing else would have done. I have turned it every way and I cannot swear that it would.

But I went round the village last night. There is a bowl on every sill again. They have not talked it over, each has just thought it might be wise. They are putting in the cream.

They are for you, my heart.

So open your eyes. You have one more thing to kill. It will take the rest of your life. I cannot tell you the odds. Begin by getting off that table and turning them over.
@award 3
@end victory: The Butcher's Share


# Two in a hundred
@image feast
@remember killed: You killed Veshap, the Guest, at two chances in a hundred
Two in a hundred! With no oath and no charm and no friend! With a *bread hook*!

I have been trying all night to find a lesson in it, for the children. There is none. Do not do what this person did. Ninety-eight times it ends with me washing what is left. I want you all to go home and be prudent.

He had it worked out so exactly. He had done it a hundred and four times. He knew that it was safe. It never entered his great clever head that two is not the same as none.

She would have known. She would bet on anything. She used to say that a long shot has to land somewhere, and it may as well find you in.

It is a feast, you lunatic. It is the greatest feast that there ever was. Get up, {hero}, and let me hit you.
@award 6
@end victory: Two in a Hundred


# Short
@call The fallen
@music dread
The iron stops. You throw yourself on it, you scream at it. It has gone {max(depth, 1)} inches and it will not go one more.

@if depth < 54
  "No," he says gently. "Not nearly. But what a try!"
  @pause
  -> Well seasoned
You can feel his heart. It is just beyond the point, you can feel the wind of it. He has gone perfectly still, with his eyes wide.

There is no more iron to push on, the grip is inside him. The wound stands open round it, white hot, about as wide as a shoulder.

It is only a few inches. An arm would do it. Whoever puts an arm in there will not be taking it out.

* Put in your arm -> To the shoulder
* Tamaz has seen it too and he is nearer. Do not stop him
  @only with Tamaz and loved
  -> In your place
* You cannot. God forgive you, you cannot -> Well seasoned


# Down
@call The fallen
@music dread
You are on your back among the bowls. You tell your legs to get up. They say that they would rather not. The iron is somewhere. You can hear it rolling.

His head comes down out of the smoke, upside down, with the stars round it.

"Don't feel badly," he says. "You were quite delicious to watch."
@pause
-> Well seasoned


# To the shoulder
@done Veshap: You put Keto's iron through his heart, and your arm after it
@set dead += 1
@image wake
@music sorrow
@remember killed: You killed Veshap, the Guest, and it killed you
You have seen it done two thousand times. You take a breath, and shut your eyes, and go in head first with your feet off the floor.

It is not so very much hotter than her oven.

You find the grip, with the worn place. There is a hand on it already. It is broad and floury. It moves over to make room. "Together," she says, "and don't dawdle."

* * *

So now you know, all of you. You knew when you saw the candles.

We found him dead at sunrise. We cut our way in, and this is what there was. I have washed it. I have told it its own story, as the custom is, so that it shall know who it was and not go wandering.

He is dead, my heart. The children are playing in the street. It snowed on Tuesday, and nothing came of it but snow.

You can stop lying still now. You can go. She will have put something by for you, a little burnt one.

Open the window, one of you. Now stand back, for I am going to keen. I mean them to hear it on the plains.
@award 4
@end other: To the Shoulder


# In your place
@done Veshap: Tamaz put Keto's iron through his heart
@failed Tamaz: Tamaz finished it, in your place
@set dead += 1
@leave Tamaz
@image wake
@music sorrow
@remember tamaz_finished: Tamaz killed the dragon, in your place
You could have been quicker. It was a matter of half a step. You will never know whether you stumbled.

He has rolled up his sleeve, as he does to try the water. He looks back at you, with the whole of his face, both sides.

"Oh, it's *easy*," he says, in great surprise. "When there's someone behind you."

He goes in to the shoulder. He does not make a sound. The Guest makes enough for both.

* * *

I said that we do this at a feast or at a wake. I have been sixty years at the trade and I never before had both in one room. There are two tables. You have been lying on this one for nine days, with your face to the wall. He is on the other.

The dragon is dead. The country is free. You have lost two people to him. The second was a gift. You cannot give it back.

He did not do it so that you could lie there. Turn over, {hero}. Turn over and look at him, he has been made very nice. Then we will carry him to Shovi. Then you will come home and light the oven.
@award 4
@end other: In Your Place


# Well seasoned
@failed Veshap: The iron fell short
@image inside
@music the-guest
He takes his time. He says grace.

@if hands >= 16
  He says afterward that you were the finest thing he ever had, that he does not expect to see your like. He wept. He lay for a month with his eyes shut, just remembering. Then the snow came. He felt that he could manage a little something.
@else
  He says afterward that you had great promise, and that it was a pity to have had you so young. Then he had a nap, and then the snow came.

* * *

So which is it, my heart? A feast or a wake?

It is both, of course. It was his feast.

Did you not wonder why it is so dark in this room? Did you not wonder why it is so warm? I said *shut the door*, from habit. I said *fill the horns*. We do that, we keep up the old ways, it passes the time. Gocha is here, and his five girls. We all came in together, on the sixtieth day.

The new ones take a while to settle. They do not know who they are. So I tell them. I have told you eight times now.

There is someone here who has been waiting to see you. She is a little to the left, past the bishop. She has not given up, you know. She has got hold of one of his eyelids. She thinks that with help she could make it twitch.

Someone else will come up that stair, one day. Go on. Go and make yourself useful.
@end defeat: Well Seasoned


# The first snow
@failed Veshap: The snow came
@hide chance The last fight
@image first-snow
@music sorrow
He puts you down at the end of the street and gives you a quarter of an hour.

We have all come out. We see that you have the iron, and that it is clean. Not one of us says anything about it. I am proud of that. Gocha moves up, to make room for you on the wall.

The children are trying to catch the flakes on their tongues.

You had a number. It was not nothing. You carried it about for sixty days, and fed it, and people died to make it bigger, and when it came to the point you could not bear to find out. I do not say it to hurt you. There are more of that kind than of any other.

You go and stand in the bakehouse. {if visited The door: You push the door with one finger, and it clicks. | You try to shut the door behind you. It sticks.}

* * *

@image inside
It is a wake, my heart. It is everybody's. I am telling it to you in the dark, in the warm, with nineteen thousand listening, because there is nothing else to do here and we have heard all the others.

She is over there. No, I should leave it a day or two.

Tomorrow, perhaps.
@end defeat: The First Snow


# Her voice
@failed Veshap: You put down the iron
@hide chance The last fight
@image the-table
@music the-guest
@remember stayed: You stayed with the dragon, for the sake of her voice
It makes a very small noise on the stone.

@if with Mzia or Bakur or Eka or Tamaz or Zaza
  He lets your friends go. They call to you from the stair for a while.

He keeps his word, he always does. Ipari is the safest place in the world. And every evening, at lamp-lighting, he lays his head down by your chair and clears his throat, and she says, "Is that you?"

She is very sweet to you. She is sweeter every year. He has got the knack of holding down the other parts, and in time you cannot quite remember what they were.

In the daytime there is not much to do, so you help about the place. You have a gift for knowing which villages are getting ideas.

* * *

I said a feast or a wake. There is no one on this table, my heart. It is only your coat. We do it this way for those who are lost on the mountain, when there is no body. We have decided that you come under that head.

They say that you can be seen, some evenings, at the top of the stair, in a white mask.

Put out the candles. I am not going to keen.
@end other: Her Voice


# The low road
@failed Veshap: You left him alive, and took Ipari away
@hide chance The last fight
@image road
@music sorrow
@remember low_road: You led Ipari down to the plains, and left the dragon alive
You go by night, behind the waterfall, with rags on the cart wheels. You carry me. You carry the leaven, in a crock, inside your coat. You leave the iron standing in the oven.

Nine days. We lose no one, not so much as a hen.

On the ninth evening the hills let go of us. There it is, flat as a plate, with a sun going down on the edge of it. And the little coal goes out behind your forehead. You had not known how used to it you were.

We heard later that he came down at the first snow and found the stones. He went on to the next place, and the next. He was a good deal put out. I have the names, if anyone wants them. No one ever has.

* * *

That was thirty years ago. I am a hundred and sixteen, and this is a wake. You died on Thursday, in your bed, of a chill. You were the best baker on the plains. There are three hundred in this room who would not have been born but for you. They have never seen a mountain. They think that I make it all up.

Was it right? I have never been able to tell. You never whistled. And you kept your bed facing north, so that the first thing you saw every morning was a little smudge of smoke, very far off, where she still is.
@end other: The Low Road
