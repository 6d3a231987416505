// The first day: who Keto was, what he did, and the number.

# Lie still
@image oven
@music sixty-days
Lie still, my heart. Shut the door, one of you. Fill the horns.

In these valleys we lay a person on the table and tell them their own story. We do it twice. Once at their feast, if they earn one. Once at their wake. I am Babale, I have keened for Ipari these sixty years, so I know my trade. I will not say yet which this is.

It begins with Keto. It had better.

@person Keto, face keto: The baker of Ipari
Keto the baker, who had no eyebrows from going head first into the oven. Keto who cheated children at knucklebones. Keto who whistled through a chipped tooth. Every dawn she slapped three loaves on the hot clay and counted them aloud. *One for the house. One for the road. One for whoever comes.*

Six years ago, in the sleet, whoever came was you. I saw you from my step. {if hero.look: {hero.look} | All bones, and a borrowed coat}: that is how I described you to the priest. You ate that loaf standing up. Next morning there was a fourth, a little burnt knuckle of a thing made from the scrapings. There was one every morning after.

What was she to you? Say it, so they all hear.

* "She was my wife."
  @set bond = 1
  Your wife. She asked you herself, with her head down the oven, so she would not have to see your face. You had to make her say it again. Five years in that bed over the bakehouse! She slept like a thrown sack. She put her cold feet on you at three every morning, on purpose, before she went down to light the fire.
* "She was my friend. The only one I ever had."
  @set bond = 2
  Your friend. She cut her thumb and yours with the dough knife and called it done. She gave you the loft and never named a rent. Six years you two sat on that step of an evening, abusing the neighbours. She knew the worst thing you ever did. She used to bring it up when she was losing at bones.
* "I never told her."
  @set bond = 3
  No. You never did. You carried her flour. You split her wood till she had enough for the Last Judgment. All Ipari knew, my heart, the dogs knew! You were going to say it at the harvest. Then you thought the new year would be better.

That last morning she asked you again to mend the bakehouse door. It sticks. You said, *Tomorrow.* She said, *You and your tomorrow.* You went up to the hay.

So you were a mile off when the shadow went over. You ran. You know how you ran.
@pause
-> The Guest


# The Guest
@image the-guest
@music the-guest
He is lying down the whole length of the street with his chin on his paws. Veshap. The Guest. Three hundred years ago he came to a king's door in the snow, a little thing with a sore foot, crying *Cold. Let in.* The king gave him bread and salt. Iron will not bite a guest. Every house in three valleys has laid a bowl for him every night since.

@person Veshap, face veshap: The Guest. He keeps the voice of all he eats. He has never told a lie
The bakehouse door is shut. There are marks on the inside where she pulled at it. The roof is gone.

"There you are," he says. "You'll be {hero}. Now, what did you tell her, that first night? *{if hero.background: {hero.background} | From over the pass}.* That was it. And then, *{if hero.career: {hero.career} | This and that}.* She thought it a likely story. Forgive me, I feel that I've known you for years. One keeps it all, you see. The memories, the little ways."

Then he says, in her voice, hers, with the whistle in it: "You and your tomorrow."

Her oven hook is lying in the road. Five feet of black iron.
@give The iron

* Pick it up and run at him
  @hurt 2
  You hit him in the eye. In the open eye, with all your strength! It is like hitting the mountain. The shock splits both your palms.

  He does not blink. He breathes in the smell of your hands. "Oh, yes," he says. "Oh, I was right about you."
* "Why her?"
  "There were two reasons. I shall give you the one that flatters you." He turns a roof beam over with one claw. "I have been eating frightened people for three centuries. You can't imagine the sameness. But once in a while one comes up my mountain who really thinks it might be done. Hope goes all through the meat, like fat. It can't be bought. One has to raise it oneself, from a good stock, with a good grief."
* "Did it hurt her?"
  "Yes," he says. "I never lie, my dear, you'll come to rely on it. It took about as long as a paternoster. She was thinking that the second batch would burn. Then she thought of you, with some irritation. Then there was a part with no words in it."

  He watches your face the way a cook watches milk.
* Stand between him and the children at the well
  @only skilled will or leadership or intimidation
  @point
  There are four of them in the trough, under the water to their noses. You walk over and stand in front of them. Your knees are going like a loom, but you stand.

  "Now that is quality," he says softly. "No, keep them. I never spoil my appetite."

"Here is what I propose. My heart is sixty inches in, which you will notice is just the length of that hook. My door is open, tonight or any night. If I'm still alive at the first snow, I shall come down and have Ipari, all of it, to the last hen. That is sixty days. I dine four times between now and then. I'll always tell you where."

He leans close and breathes on your forehead. Something goes in, small and hot, like a spark into a sleeve.

"Those are your chances in a hundred. I've made them exact. I do like to see how a dish is coming on."
@show max(days, 0) of 60: Days to the snow
@show chance The last fight: If you go up tonight
@goal Veshap: Put Keto's iron through his heart before the first snow
@pause
-> The bowl


# The bowl
@image bowl
@music sorrow
Two. Shut your eyes, there it is. Two in a hundred, or thereabouts. You could spit and hit it.

There is nothing to wash and nothing to bury. I keen over her apron. Afterward I find you in the bakehouse, staring at the shelf where the Guest's bowl stands. It is upside down. There is dust on its bottom, a year's dust.

@person Babale, face babale: The keener of Ipari, who is telling you this
I tell you what my grandmother told me. His hide is made of welcome. When a whole village turns his bowl over and says *no guest of ours*, that village has its hand on the iron. It goes in by so many inches more. There are older things that will do it too, under the ice, under the salt, among the dead.

No other blow will kill him. But you can madden him, you can wear him down till he rears and shows his breast. He will do that three times, like her three loaves. The first two strokes only open the way. The third is in the hand of God, it may go one inch or fifty. That is the one that they all push on.

"Then why has it never been done?" you say.

Because he burns the ones who do it, my heart. Why do you think?

I give you six pieces of silver that I had put by for my own burial. I tell you the last thing he called down as he rose. He dines in fourteen days, on the shepherds of Tsana or the smiths of Rkina. He has not decided.
@show silver: Silver
@show dead: Dead
@show max(0, days - 46 + 12 * dinners): Days to his dinner
@reach Ipari
@set here = 4

The drovers are leaving at dawn, by all three roads. They will take you over a pass for nothing, this once.
@goal Dinner: His first dinner is Tsana or Rkina

* Stay in the Wool valley, with its shepherds, its feuds and its ice
  You know these hills, at least. You tie the iron across your back. You go round by the back lane, so as not to pass that door.
* Go to the Iron valley, with its market, its forges and its mine
  @set valley = 2
  You go south among two hundred bullocks. The drovers give you the place by the fire and do not sing. On the pass one of them asks if he may touch the iron. Then he thinks better of it.
* Go to the Wine valley, with its prince, its nuns and its tombs
  @set valley = 3
  You go east behind a string of cheese mules. It is warmer on that side. There are walnuts dropping in the road, there are girls laughing up ladders. You could kill them for it.
* Go up the mountain, now, with her flour still on the iron -> The foot of the stair
-> The crossroads
