// The climb, the first snow, and every way that it can end.

# The snow
@heading The snow
@hide max(0, days - 46 + 12 * dinners)
@set fetched = yes
@image first-snow
@music the-guest
@music wind
Something touches your lip, and is wet.

You look up. They are coming down out of a yellow sky, very few, very large, taking their time. {if chose "Give him eight days": You sold him eight days, and here is the bill. | Sixty days.} You had thought that there was another, you had been counting on it. You and your tomorrow.

He is sitting on the hill above you with the flakes hissing on his back.

"I'm on my way to Ipari," he says. "I thought that I'd stop and ask. I can take you up to the Table, and we'll have it out properly, three strokes, with whatever you've got. You'll be a couple of inches the worse for the cold. Or I can drop you at home, and you can all be together. I shan't think any the worse of you. Some of the best things I've ever eaten had given up."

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
  Mzia has kept one arrow wrapped in red wool all these years. She unwinds it and ties the wool round your wrist.
@if with Bakur
  Bakur says that he has never been so near the sky, and would you mind if he had a moment.
@if with Eka
  You turn so that the lantern is on your mouth and ask Eka whether she will go in. "YES," she says. "THANK YOU."
@if with Zaza
  Zaza knows the way, of course. He shows you which step is loose.
@if with Tamaz
  Tamaz is sick over the handrail. He wipes his mouth, and picks up his spear, and comes on.

The top of the mountain is hollow, and open to the sky. There is a stone table down the middle, as long as a street. He is lying at the head of it. He has polished his horns.
@pause
"Here you are," he says. "Let me look at you. {if dinners >= 3: Oh, my dear. Oh, what I have made! | A little early. But there is something to be said for the young shoots.}"

@if names
  @done Names: You said the names of Shovi to him
  @if sold_fourth and shovi_ash
    You have no right to them now. They come up like fish bones. But you promised, and those who taught you are in there too, listening, by your doing.
  You do not greet him. You say the names. You say all hundred and ten, as they taught you, Nino, Little Gigi, Baby. And his skin *moves*. It runs and twitches all down his length, like a horse's under flies, each one starting up at being called.

  "Stop that," he says. "They had settled."
@if with Mzia

  Something goes by your ear. He jerks, and sneezes, and paws at his nose. There is a little tuft of feathers in the left nostril. He looks all round the hall to see who did it. He looks at Mzia. "Who are *you*?" he says.

  "Gio's mother," says Mzia. She sighs, right down to her boots, and takes out a common arrow.
  @done Mzia: Mzia had her shot
@if not visited The door and dinners > 0

  "Before we begin," he says. "Did you never mend that door? There was something behind the hinge, you know. It was why it stuck. She put it there herself, a little picture, to ask if you would help her against me. She thought you'd be sure to find it in a day or two." He watches it go in. "There. That is just the squeeze of lemon."
-> His offer


# His offer
@if bond = 1
  "Now, I always make an offer. I want you to listen, because it's a real one.

  "{if chose "Sit down in the road": You had an hour of her, so you know what I have to sell. | She's here. She is not an imitation.} She wakes when I let her. She knows you. If you kill me, that stops. You'll have done what I never did, you will have made her *not be*.

  "So put down the hook, and stay. I'll let Ipari alone. You shall have her every evening, from lamp-lighting until you fall asleep, for as long as you live."

  His throat works. It is her cough.

  "Is that you?" says Keto. "You look terrible. Have you had anything to eat?"
@elif bond = 2
  "One thing before we begin. I always ask, and I always mean it.

  "You had one friend. I have her, every scrap, in perfect order. She is the only creature who ever knew the worst of you and went on setting a place. Put that hook through me and it all goes out like a lamp. No one will ever know you again.

  "Or hang it on the wall. Ipari shall die in its beds. And you and she can sit on my step every evening and abuse the neighbours, until you are quite old."

  He turns his head a little aside, the way she did to spit.

  "Shove up," says Keto. "You've got thin. Who's been feeding you?"
@else
  "You never told her, did you? I've been all through, and it isn't there. She waited and waited. She had an answer ready, you know. She used to go over it while she kneaded.

  "If you kill me, you'll have a moment with her at the most, in all that crowd. If you miss, you'll have none. But put down the hook and there is all the time in the world. I'll spare Ipari. You can tell her every night, at lamp-lighting, and every night it will be the first time."

  Something crosses his face. It has no eyebrows.

  "Was there something?" says Keto. "You've been standing there for six years with your mouth open."

@if with Tamaz and loved
  Tamaz has let go of your sleeve. "If you want to," he says. "I mean it. I'd come up on Sundays and do your back." He is grey. He has stepped away, so as not to be in the scales.
@elif with Tamaz
  "He offered me my brother," Tamaz says. "It's the only thing I ever refused him. It's the only thing I've got to be proud of."

@if with Zaza
  "Don't," says Zaza. "Look at me. That's all, just look at me. It's lovely for about a year."

@if with Eka
  "WHAT'S HE DOING?" says Eka. "HE'S JUST MOVING HIS THROAT. WHY HAVE YOU GONE LIKE THAT?"

@if with Bakur
  "It's a tower," Bakur says. "It's only another tower. It's got a nicer slit."

@if with Mzia
  "If he does Gio," says Mzia, "I'll want to. So be quick."

* Take up the iron -> The last fight
* Whistle the first half of her tune
  @once
  @only heard_tune and not tune and not forgot
  @call The tune
  @again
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
@image the-stroke
@music none
Sixty inches.

You feel it touch. It comes up the iron into your arms, one great slow knock. Then you lean, and it opens. The fire comes out along the iron, over your hands, to the elbows. You do not let go.

"Oh," says Veshap. "Oh, it's *cold*."

He lies down. He does it by lengths, from the tail. His head comes to rest by your feet. The fire is going out of his throat from the top. You can see that he is quite a plain grey creature, really, with a sore foot.

"You won't send me out?" he says. {if fetched: "It's snowing." | "It's coming on to snow."}
@done Veshap: You put Keto's iron through his heart
@done Dinner: There will be no more dinners

* "Go home, Veshap."
  "Yes," he says. "I left my sister under the stone. She'll be wondering where I've got to." {if has The sister's tooth: His eye has found the tooth, standing in his own breast. He knows it. "Oh, there you are," he says.}
* "No guest of mine."
  You say it in his ear, so that it shall be the last thing. He shuts his eyes like a child that has been slapped. I do not blame you. I would have said it twice.
* Put your cloak over him
  It covers one eye. You do not forgive him, not one hair of one head. But it is what is done in this country, when someone is cold.

@pause
@music sorrow
Then they begin to come out.

His jaw drops. It is like a church letting out. Nineteen thousand, all talking. They go up through the open roof with the last of the smoke, the newest last, calling to each other, asking what time it is. A baby says *Mama*. {if visited Black rain: A woman is asking if there are any mice.} {if chose "I am not him. But I will tell him that you waited.": You call out to Dato that his mother is not cross.} {if visited The boy with the scythe: A girl who was taken at Easter wants to know who is minding her brother.} {if sold > 0: Some go by you without a word. You know which.}
@if with Zaza
  A little girl says, "Papa, can I go to sleep now?" And Zaza says, "Yes, my bird. Yes. Off you go."
  @done Zaza: Zaza said good night to his daughter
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

  "You great fool," she says. "You great, slow, oh, I could have had you the whole *summer*." She is laughing, or the other thing. "Does it shut nicely?"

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

We found you sitting against his jaw with your hands burnt to the iron. We carried you down on her door. Gocha had taken it off its pins and brought it up four thousand steps, he could not tell you why.

Now I call the roll, as is proper.

@if tsana_ash or rkina_ash or chazha_ash or barbal_ash or lentekh_ash or orbel_ash or shovi_ash or dadesh_ash
  These burned while you made ready. {if tsana_ash: Tsana{if sold_first: , which you sold}.} {if rkina_ash: Rkina{if sold_first: , which you sold}.} {if chazha_ash: Chazha{if sold_second: , which you sold}.} {if barbal_ash: Saint Barbal's{if sold_second: , which you sold}.} {if gambled: You played at bones for those two, and lost.} {if lentekh_ash: Lentekh{if sold_third: , which you sold}.} {if orbel_ash: Orbel{if sold_third: , which you sold}.} {if shovi_ash: Shovi{if sold_fourth: , which you sold}.} {if dadesh_ash: Dadesh{if sold_fourth: , which you sold}.}

  I have cut a notch for each, from Keto to the last. Count them: {dead}. If you had gone up sooner, some of them would be at this table. Or else none of us would. You will be doing that sum for the rest of your life. It does not come out.
@else
  Tsana stands. Rkina stands. Chazha, Lentekh, Shovi, Dadesh, Orbel, the nuns on their rock. Say them with me! It is the shortest roll that I ever called.

{if tsana_oath and not tsana_ash: Old Jaba has sent a ram. He says it is not a present, he has given up presents.} {if chazha_oath and not chazha_ash: Darejan has cut one notch on a new stick, and is going to be buried with it.} {if rkina_oath and not rkina_ash: Tsiala stopped the great hammer for a whole minute, and then made a hinge.} {if lentekh_oath and not lentekh_ash: The bookmaker of Lentekh is ruined, and has never been so happy.} {if shovi_oath and not shovi_ash: Lali has had her bandages off in the sun.} {if dadesh_oath and not dadesh_ash and not prince_gone: The window at Dadesh is dark. The prince has been asleep since Tuesday week.} {if orbel_oath and not orbel_ash: Vakho cooked what you are going to eat. He has been to every house to ask what it was called.} {if barbal_oath and not barbal_ash: The nuns have said a mass for a small cold thing, and dare anyone to object.}

@if with Mzia
  Mzia is alive. She has made a cheese. It is that one, there. You will all have some and say that it is good.
@elif mzia_dead
  Mzia is dead. They have put her bow on the roof with the horns. No child in these hills goes for water now without saying her name, for luck.

@if with Bakur
  Bakur is alive. He would not come in tonight. He is on the roof, if anyone would take him up a plate.
  @done Bakur: Bakur sleeps out of doors
@elif bakur_sold
  Bakur is dead, and you know how. I said that I would tell it all. Two inches, my heart. I hope that they were the two you needed.
@elif bakur_dead
  Bakur is dead. When there is a very fine sky, people call each other out to look. They say, *that's one of Bakur's.*

@if with Eka
  Eka is alive. A miller has asked her to marry him. Three parishes have asked her to ring. She is keeping them all waiting. She likes to go round and be asked again.
  @done Eka: Eka goes where she likes
@elif eka_dead
  Eka is dead. She was eighteen. They are casting a new bell. It is to have her name. I am told that it will be much too loud.

@if with Zaza
  Zaza is alive. He is outside with the mules. He will never be asked in, and he knows it, but I notice that a dish goes out to the yard every night and comes back clean.
@elif zaza_dead
  Zaza is dead. I did not keen for him. I did go and stand there.
@elif zaza_known
  The man who sold her is alive somewhere, with his mules. He will have heard the voices go over. He will have been listening for one.

@if with Tamaz
  Tamaz is alive. He went up twice, which no one else has ever done, and the second time he came down last.
  @done Tamaz: Tamaz went up, and came down
@elif tamaz_dead
  Tamaz is dead. He did not run. The burnt people say it every evening, after the names, all together: *he did not run.*

@if lowland
  And there are ninety thousand horse in the passes, with your map. The first of them are at the ford now. They have asked for bread and salt. You have pulled one thing off our backs and sold us to the next, my heart, and our grandchildren will spit when they say your name.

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
  A boy has been sent to call down the hole at the Tombs. He says that something said *thank you*.
  @done King: You called down the hole to the king
@if chose "Promise him what is on the Table" and not lentekh_ash
  Melik came with his paper and six carts. You had to buy back her bangle from him. He let you have it at cost.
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

@if sold > 0
  And there is a thing that you are hiding from besides. She is sitting on the stairs. She walked here from the place you sold, with her hands in rags, and she will not come in and she will not eat. She does not want your life. She wants you to wake up and know her name, and go on knowing it. You owe her that every morning until you die. It is why I am not going to let you.

We have put a roof on the bakehouse. We have hung her door again{if visited The door: , and it clicks | , and found what was behind the hinge. It is under your pillow}. Gocha's girl has kept the leaven going. This morning she made three loaves, and there was the third on the sill with no Guest to claim it. And now listen. It is sleeting. There is someone in the street, a stranger, the first for six years, wet to the skin, with a story that none of us will believe. They do not know which door to try.

We have all been sitting on our hands. We thought that you should be the one.

It is a feast, my heart. {if sold > 0: It is not a merry one, but it is yours. | It is your feast, and it is getting cold.}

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
@if sold > 0
  You sold a village, and he knows it. He has washed some of them. I do not say that he has forgiven you. I say that he has stayed.

There is a man who has not left the side of this table for nine days. He has changed your dressings every four hours. He has warmed the spoon. He has told us all, many times, that he is only here as a bath-man and that he will be going back directly.

He has put a roof on the bakehouse, in between. He has been down the oven, too. It has taken off the one eyebrow that he had.

This morning he made the three loaves. I saw him standing there afterward with the scrapings in his hand. He did not know if he might. He has been carrying it about in his pocket all day.

It will not be the same, my heart. It is not meant to be. She would not have it the same. But that little loaf was never anything but what is left when the batch is done, and you lived on it for six years. There is some of you left. Let him have the scrapings.

It is a feast. It may be a wedding, if you do not look sharp. Open your eyes, {hero}. He is just here, with the burnt side to the candle.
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
  @if hands > 0
    You can feel them all still pushing. They do not know. Down in the valleys they are standing in the cold with their fists out, and they will go on till they see the fire.
  @else
    You feel behind you for another shoulder. There is only the draught from the door. Down in the valleys they are asleep, and they will sleep till they see the fire.

  "No," he says gently. "Not nearly. It wasn't anything you did, you know. It was always going to be so many times in the hundred, and this is one of the others."

  {if forgot: He hums four notes. "That would have been worth a little," he says. "I did think it odd of you."}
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

His head comes down out of the smoke, upside down, with the sky round it.

"Don't feel badly," he says. "You were quite delicious to watch."
@pause
-> Well seasoned


# To the shoulder
@set dead += 1
@image wake
@music sorrow
@remember killed: You killed Veshap, the Guest, and it killed you
You have seen it done two thousand times. You take a breath, and shut your eyes, and go in head first with your feet off the floor.

It is not so very much hotter than her oven.

You find the grip, with the worn place. There is a hand on it already. It is broad and floury. It moves over to make room. "Together," she says, "and don't dawdle."
@done Veshap: You put Keto's iron through his heart, and your arm after it

* * *

So now you know, all of you. You knew when you saw the candles.

We found him dead at sunrise. We cut our way in, and this is what there was. I have washed it. I have told it its own story, as the custom is, so that it shall know who it was and not go wandering.

He is dead, my heart. The children are playing in the street. It snowed on Tuesday, and nothing came of it but snow.

You can stop lying still now. You can go. She will have put something by for you, a little burnt one.

Open the window, one of you. Now stand back, for I am going to keen. I mean them to hear it on the plains.
@award 4
@end other: To the Shoulder


# In your place
@set dead += 1
@image wake
@music sorrow
@remember tamaz_finished: Tamaz killed the dragon, in your place
You could have been quicker. It was a matter of half a step. You will never know whether you stumbled.

He has rolled up his sleeve, as he does to try the water. He looks back at you, with the whole of his face, both sides.

"Oh, it's *easy*," he says, in great surprise. "When there's someone behind you."

He goes in to the shoulder. He does not make a sound. The Guest makes enough for both.
@done Veshap: Tamaz put Keto's iron through his heart
@failed Tamaz: Tamaz finished it, in your place
@leave Tamaz

* * *

I said that we do this at a feast or at a wake. I have been sixty years at the trade and I never before had both in one room. There are two tables. You have been lying on this one for nine days, with your face to the wall. He is on the other.

The dragon is dead. The country is free. You have lost two people to him. The second was a gift. You cannot give it back.

He did not do it so that you could lie there. Turn over, {hero}. Turn over and look at him, he has been made very nice. Then we will carry him to the hot springs. Then you will come home and light the oven.
@award 4
@end other: In Your Place


# Well seasoned
@image inside
@music the-guest
He takes his time. He says grace.
@failed Veshap: The iron fell short

@if hands >= 16
  He says afterward that you were the finest thing he ever had, that he does not expect to see your like. He wept. {if fetched: Then he looked at the weather, and remembered that he was expected in Ipari. | He lay with his eyes shut, just remembering, until the snow came. Then he felt that he could manage a little something.}
@else
  He says afterward that you had great promise, and that it was a pity to have had you so young. {if fetched: Then he went down through the snow to Ipari. | Then he had a nap, and then the snow came.}

* * *

So which is it, my heart? A feast or a wake?

It is both, of course. It was his feast.

Did you not wonder why it is so dark in this room? Did you not wonder why it is so warm? I said *shut the door*, from habit. I said *fill the horns*. We do that, we keep up the old ways, it passes the time. Gocha is here, and his five girls. We all came in together, with the snow on our shoulders.

I will call the roll, as is proper. {if tsana_oath: Tsana is here.} {if chazha_oath: Chazha is here, both banks.} {if rkina_oath: The smiths are here.} {if lentekh_oath: Lentekh is here, that is the noise.} {if shovi_oath: Shovi is here, and out of pain, at least.} {if dadesh_oath: Dadesh is here.} {if orbel_oath: His cooks are here.} {if barbal_oath: That singing is the nuns.} {if hands >= 5: He had everyone who swore, before Christmas. They ask me to tell you that they would do it again. | It is a short one. You had not got many into trouble.}

{if with Mzia or (mzia_dead and not visited Mzia stays): Mzia has found her boy. She has not let go of him to be told her story.} {if with Bakur: Bakur says that it is no worse than the tower.} {if with Zaza: Zaza is with Tekle. It is not what he thought.} {if with Eka: Eka can hear, in here. She says that we all talk rubbish.} {if with Tamaz: Tamaz could have run. The door was held for him. He came in after you on his own two feet, and he would like that mentioned.}

The new ones take a while to settle. They do not know who they are. So I tell them. I have told you eight times now.

There is someone here who has been waiting to see you. She is a little to the left, past the bishop. She has not given up, you know. She has got hold of one of his eyelids. She thinks that with help she could make it twitch.

Someone else will come up that stair, one day. Go on. Go and make yourself useful.
@end defeat: Well Seasoned


# The first snow
@hide chance The last fight
@image first-snow
@music sorrow
He puts you down at the end of the street and gives you a quarter of an hour.

We have all come out. We see that you have the iron, and that it is clean. Not one of us says anything about it. I am proud of that. Gocha moves up, to make room for you on the wall.

The children are trying to catch the flakes on their tongues.

You had a number. It was not nothing. You carried it about for sixty days, and fed it, and people died to make it bigger, and when it came to the point you could not bear to find out. I do not say it to hurt you. There are more of that kind than of any other.

You go and stand in the bakehouse. {if visited The door: You push the door with one finger, and it clicks. | You try to shut the door behind you. It sticks.}
@failed Veshap: The snow came

* * *

@image inside
It is a wake, my heart. It is everybody's. I am telling it to you in the dark, in the warm, with nineteen thousand listening, because there is nothing else to do here and we have heard all the others.

She is over there. No, I should leave it a day or two.

Tomorrow, perhaps.
@end defeat: The First Snow


# Her voice
@hide chance The last fight
@image the-table
@music the-guest
@remember stayed: You stayed with the dragon, for the sake of her voice
It makes a very small noise on the stone.
@failed Veshap: You put down the iron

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
@hide chance The last fight
@image road
@music sorrow
@remember low_road: You led Ipari down to the plains, and left the dragon alive
You go by night, behind the waterfall, with rags on the cart wheels. You carry me. You carry the leaven, in a crock, inside your coat. You leave the iron standing in the oven.

Nine days. We lose no one, not so much as a hen.

On the ninth evening the hills let go of us. There it is, flat as a plate, with a sun going down on the edge of it. And the little coal goes out behind your forehead. You had not known how used to it you were.

We heard later that he came down at the first snow and found the stones. He went on to the next place, and the next. He was a good deal put out. I have the names, if anyone wants them. No one ever has.
@failed Veshap: You left him alive, and took Ipari away

* * *

That was thirty years ago. I am a hundred and sixteen, and this is a wake. You died on Thursday, in your bed, of a chill. You were the best baker on the plains. There are three hundred in this room who would not have been born but for you. They have never seen a mountain. They think that I make it all up.

Was it right? I have never been able to tell. You never whistled. And you kept your bed facing north, so that the first thing you saw every morning was a little smudge of smoke, very far off, where she still is.
@end other: The Low Road
