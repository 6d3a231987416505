// The hot springs, where the burnt people go: Lali, the names, and Tamaz.

# Shovi
@set here = 10
@heading The road to Shovi
There are crutches stuck in the bank all along this road. They were not left by people who got better.
@call The road
-> At Shovi


# At Shovi
@heading Shovi
@call The days
@if shovi_ash
  -> Shovi in ashes
@image shovi
@music calm
@music river
@first
  @set stranger = yes
  @person Lali, face lali: She speaks for the burnt people of Shovi
@else
  @set stranger = no
@if dinners >= 2 and not shovi_oath
  @first
    @if tsana_ash or rkina_ash or chazha_ash or barbal_ash
      The pools are full. They are laid in like herring, head to foot. There are more on the steps, on the paths, on doors. These are new. They are the edges of his dinners, the ones who were only near. They make a sound all together like a hive.
    @else
      There has been no burning yet, so Shovi is full of people who have done it to themselves. A story has gone round that he will not eat spoiled meat. Mothers have been holding their children's arms to the stove.

    The old inhabitants are doing the nursing, with what fingers they have. {if stranger: Their chief is a woman whose head is one ball of bandage with an eye in it. | Lali is out of the water, on two sticks.}

    The eye looks at the iron, then at you.

    "{if stranger: I don't care who you are | Not a word about bowls}," says the bandage. "Have you got two hands? Wash them."
  @else
    The hive sound goes on, day and night.
@elif stranger
  The hill is all terraces, white and orange, with hot water sliding down from one to the next. In every pool there are heads. They turn slowly as you pass. Some have faces.

  He is a messy eater, you see. For each one he takes there is generally one who was standing near, who caught hold of an ankle. They come here because it is the only place where it does not hurt and because their families cannot get on with their meals. A hundred and ten of them. Some have been in the water for thirty years.

  At the top is a shrine, with the biggest Guest's bowl that you have ever seen. It is heaped with flowers.

  "We're very devout," says a voice at your feet. It comes from a ball of bandage with one eye. "We've met him."
@elif shovi_oath
  {cycle: The great bowl floats in the bottom pool. They take turns to spit at it. | The shrine is being used for wet towels. | They groan aloud now, when it hurts. They used to think it was ungrateful.}
@else
  {cycle: Steam, sulphur, low voices. | They are changing the dressings. It takes from dawn until it is time to begin again. | In the lowest pool two old men with no hands are playing chess by calling out the moves.}

* Ask Lali why they, of all people, fill his bowl
  @only dinners < 2 and not visited Why they fill it
  @costs 2 days
  -> Why they fill it
* Wash your hands
  @only dinners >= 2 and not shovi_oath and not visited The night shift
  @costs 2 days
  -> The night shift
* Find the bath-man who went up the mountain and came back
  @only not visited The bath-man
  @costs 1 day
  -> The bath-man
* Learn the names of those they were holding on to
  @only not names
  @costs 1 day
  -> The names
* Lie a day in the water
  @once
  @costs 1 day
  -> A day in the water
* Have them carried to the woods before his last dinner
  @only dinners < 4 and not shovi_hid
  -> Doors
* Visit the woman in the covered pool, who is never mentioned
  @once
  @only dinners >= 1
  @costs 1 day
  -> The woman who came out
* An old woman at the gate is asking for Tamaz
  @once
  @only with Tamaz
  -> Tamaz's mother
* Take the road -> The crossroads


# Why they fill it
"Get in," says Lali. "I don't talk up to people."

So you sit in the hot water with her, in your shirt, for most of two days. She was a bride. It was on the way back from the church. She had him by the hand. She did not let go, that is all she did. She has been told since that it was very fine.

"You think we ought to hate him. We did try. But you can't keep it up, not with this, it takes all your strength just to be in your skin. And then one day you think: he *saw* me. The greatest thing in the world came down out of the sky and for one moment I had its whole attention. If he's a god, then I've been touched by a god. If he's only a big greedy animal," the eye closes, "then I'm just something that got spilled."

The other heads have drifted near. They are going over you hungrily, all that skin. {if hero.look: {hero.look} | Two ears, a chin and a neck}. You never knew that you were a beauty.

"So that's what you're asking. You want us to have been spilled. What will you give us for it?"

* "Nothing. It is just true."
  @check will or intimidation or lore vs 7
  @success
    You tell her that you have had his whole attention too. You tell her what it is like. He asked if you were eating properly. He does not remember her, you would bet your life on it. He remembers what the bridegroom tasted of.

    It is like hitting a child. There is a long silence, with dripping.

    "Of cloves," she says. "He'd been chewing one, for the kiss." Then the bandage begins to suck in and out over her mouth. "Twenty-six years I've been putting *flowers*," she says.
    -> Shovi swears
  @failure
    "You're very young," she says, "in this." The heads drift off again. -> The old man's turn
* "You were not spilled. You held on. He had to burn you to get them."
  @check empathy or persuasion or leadership vs 6
  @success
    You say that you have been all over this country looking for anyone who ever fought him, and you were told that there were none. And here are a hundred and ten. Every one of them had hold of something and would not let go. It is the only army that has ever been in the field.

    "We lost," says a man with no ears.

    You say that you were a mile off, at the hay. You say that you would give both hands to have what he has.

    They look at you, all those ruined faces. It dawns on them that they are being *envied*. It has never happened before.
    -> Shovi swears
  @failure
    "Yes, the priest says that," says Lali. "It's nice." -> The old man's turn
* Say nothing. Ask to do her bandages
  @only skilled medicine or craft or sleight
  @check medicine or craft or sleight vs 5
  @success
    It is seven yards. You take it off a turn at a time, soaking as you go. You see what is under it. You go on just the same. You find the place behind the ear that has been done too tight for twenty-six years.

    "Oh," she says.

    You tell her that it is a burn. A bad one, a third-day pot-scald such as you might get from any big stupid kettle. There is nothing holy in it anywhere. You have looked.

    She sits with the air on her face. "A kettle," she says. The hole that is her mouth goes up at one side.
    -> Shovi swears
  @failure
    Your hands are all right. It is your face that slips, only for an instant. She takes the end of the bandage from you and winds it on again herself. -> The old man's turn


# The old man's turn
That would be the end of it. But that night old Beso begins to die, in the bottom pool, and there is no one free to hold his chin above the water.

* Hold it
  @costs 1 day
  He takes all night and most of the next day. He was a boy of ten when it happened. It was his mother's ankle. He has been devout for sixty-one years.

  Near the end he gets restless. He wants something. You bend down.

  "Is he here?" he says. "I thought he'd come. I thought, at the end, he'd come and say what it was for."

  You could lie. You look up. There is Lali's eye on you, over the edge of the next pool. You say, "No, Beso. He isn't coming."

  "Oh, the *shit*," says Beso, quite strongly, and dies.

  It goes up the terraces from pool to pool. Those were his last words? Beso's? You hear it being repeated in the steam, with awe, then with relish.
  -> Shovi swears
* You have no more time to give them
  A woman with one arm does it. You hear him calling out, as you go up the steps, asking if anyone has come.
  @pause
  -> At Shovi


# Shovi swears
@image bowl
They get out of the water. You did not know that they could. Some have not stood for years. They go up those steps on their knees and elbows, on each other, leaving wet pink prints. It takes two hours. They will not be helped.

The bowl is six feet across. They pack themselves under one side of it like bees.

It goes down the whole hill, terrace after terrace, bong, bong, bong, flinging flowers. It lands in the bottom pool upside down, and floats.

"No guest of ours," says Lali. "Now get me back in, quick, before I scream."
@set shovi_oath = yes

**Shovi has its hand on the iron: 3 inches.**
@pause
-> At Shovi


# The night shift
@music sorrow
You are given a bucket, a knife and a feather. The feather is for the salve. I will not say what the knife is for.

You work a day and a night and a day. You learn that the ones who scream will mostly live. You learn to tell a child that this will hurt, since they trust you afterward. Lali goes ahead of you along the rows with a lump of chalk, and makes a mark on some of the doors they are lying on, and those you pass by.

@if sold > 0
  One of them knows you. He has no eyes, but he heard the iron clink. "That's the one who chose," he says. "Isn't it? Is that you?" You say that it is. "Your hands are nice and cool," he says. "Don't stop."

On the second night the salve gives out. There is one pot. There is a boy of six with a chalk mark, whom it might just save, and there are eleven grown people whom it would certainly ease. Lali holds it out to you.

"You're the one who likes odds," she says.

* The boy. Try, with everything you know
  @check medicine or magic or will vs 7
  @success
    @point
    You use it all. You sit with him in the warmest pool, holding him up by the ears, breathing for him when he forgets. The eleven lie and listen to you, without their salve. Not one of them makes a sound all night. They are doing it on purpose, so that you can hear him breathe.

    At dawn he asks for a pickle.
    -> What Lali says
  @failure
    @set dead += 1
    You use it all. He dies at the turn of the night. Then you have to go along the row with the empty pot and tell the eleven.

    "Did it help him at all?" one of them asks. You say that you think it did, a little. "Well, then," she says, through her teeth.
    -> What Lali says
* The eleven
  @set dead += 1
  It is the right answer. You go down the row with the feather and hear them let go, one after another, like knots. Then you go and sit by the boy, since you have nothing else to do. He thinks that you are his aunt. He tells you where he has hidden a knife with two blades, and that you can have it.
  -> What Lali says
* Neither. Send to Lentekh for more, at any price
  @costs 5 silver
  @point
  A lad rides all night and kills the horse. It comes in a barrel. There is enough for everyone, for once, for one day. You had forgotten that some things can simply be bought.
  -> What Lali says
* Make more. There is sulphur in the spring and you saw hives
  @only skilled survival or craft or magic
  @hurt 2
  You rob the hives in the dark with your bare hands. You render the candles from his shrine, all of them, the big ones too. By the time it has cooled your face is shut with stings, so you have to be led along the row. You do the boy by feel. He lives. He thinks to this day that he was saved by a monster.
  -> What Lali says
* Give her your own
  @costs 1 Shovi salve
  @point
  You had been keeping it for the Table. She weighs the two pots, one in each stump, and says nothing, and goes one way while you go the other. The boy lives.
  -> What Lali says


# What Lali says
She finds you afterward, behind the boiler, with your head on your knees.

"We used to think he was a god," she says. "We old ones. It helped. We had a shrine." She lowers herself down by you, hissing. "But I've been twenty-six years in this place and I've only ever seen them come in by ones. I never saw it all laid out. It's so *slovenly*. It's like following a pig through a garden."

The eye comes round.

"Every day you wait, I get more of these. I want you to know that I know that. And if you go too soon and miss, I'll get them for ever. So I can't even tell you to hurry." She breathes for a while. "I can give you the bowl. It's all I've got."
@pause
-> Shovi swears


# The bath-man
@person Tamaz, face tamaz: He went up at thirty-one in the hundred, and begged
He is carrying an old woman from one pool to another and telling her some gossip. From the left he is a handsome man of thirty-eight. Then he turns round.

He puts her down gently. He has seen the iron. "What are you at?" he asks, and when you tell him the number he nods, as if you had named a village that he used to live in.

"I got to thirty-one," he says. "Nine years ago. It was my brother. I had four villages and a holy lance, there was a song about me." He wrings out a cloth. "I got in the first stroke, too. Then he breathed. It took this side. I found out something. I'd thought that pain would be like being very tired. I'd thought I could just decide.

"I begged. I offered him my mother. I said that I'd bring her up myself. He sniffed me all over and said I'd gone off. He held the door for me. Then he burned the four villages."

He hangs up the cloth and straightens its corners.

"So I'm no use to you. But I can show you how to get under the fire."
@pause
He takes you behind the boiler house and throws buckets of scalding water at your head for the rest of the day. There is a moment when the Guest breathes in. Everything in you wants to go back. You have to go down, and *toward* him, where it has not spread yet.

By evening you can do it. He is soaked and laughing, with half his mouth. Then he remembers and stops.
@learn Under the fire

* "Come with me. I need one person who has seen it."
  @check persuasion or leadership or tactics vs 6
  @success
    "As a map," he says slowly. "I could be a map." He looks at his hands. "I'll run, you know. When it comes to it. You should plan for that."
    -> Tamaz comes
  @failure
    He shakes his head and goes on shaking it. But in the morning he is at the gate, grey as a dishcloth. He has been sick twice. "I can't," he says. "I just came to say that I can't." He says it for the first six miles. You have to stop a day while he shakes.
    @set days -= 1
    -> Tamaz comes
* "I would have begged too."
  "You don't know that."

  You say that you have been begging every night. You have offered him everyone you know. It is only that he has not been there to hear.

  Tamaz looks at you for a long time with both eyes, the brown one and the boiled one. "It never goes off, you know," he says. "It's there every morning, like a cat." Then he says, "I've still got the spear. I use it for the washing line."
  -> Tamaz comes
* Thank him and leave him to his work
  @give Shovi salve
  He gives you a pot of salve. "Put it on *before*," he says. He watches you down the path with the bucket hanging from his hand.
  @pause
  -> At Shovi


# Tamaz comes
He goes round every pool to say goodbye and tells the new bath-man who likes it hotter and who must be turned at night. They hold on to his trouser legs. They have always known what he did, it is why they could bear to have him touch them.

"Bring him back," says Lali. "He's the only one who warms the spoon."
@join Tamaz
@goal Tamaz: Bring Tamaz up the mountain, and down again
@pause
-> At Shovi


# The names
Each of them was holding on to someone. They do not talk about it. But every evening at lamp-lighting they go round the pools, and each says one name, just the name. The next says theirs.

You ask if you may learn it. You say that you would like to take it up with you and say it to him. They are all in there, after all. They might like to be called.

It takes a whole day. They are particular. It is never Ninuca, it is Nino, she hated the other. You must say *Little* Gigi, or the wrong one will answer. A man who has not spoken to you at all swims across at dusk and whispers, "Mine's only *Baby*. We hadn't decided."

You go through it without a slip, a hundred and ten. There is a gap at the end. They are all waiting.

"Go on," says Lali.

"Keto," you say.

"Keto," says the whole hill.
@set names = yes
**The names: 1 inch.**
@goal Names: Say the names of Shovi to him
@pause
-> At Shovi


# A day in the water
@rest
@heal 9
@give Shovi salve
They put you in the third pool, with the gossips. It is like being forgiven from the feet up.

"We had your {pick bond: wife | friend | baker} here," says one. "In the spring. She got right in with us in her petticoat. Most people crouch on the edge and shout."

"She went on about bowls."

"She did go on. We were very short with her. And then she said, well, never mind that, who wants a game? And she took five buttons off Beso, and he's got no *hands*."

"She cried after. Behind the boiler, she thought we couldn't hear. She said to the carter, I can't do it, I'm no good at it, I only make them cross. She said, I know who'd be good at it. But I'm not going to ask, I'm not, I'm not."
@call What she did
@set heard_tune = yes

"And then he whistled a bit of something and left off. She had to stop crying to finish it. She was wild with him."

They all sigh. The water rocks. One of them gives you a pot of salve, pushing it across the surface with her chin.
@pause
-> At Shovi


# Doors
@first
  They cannot run. They cannot even be out of the water for more than an hour or two. But there is a warm seep in the beech wood, half a mile off, under the leaves. It could be dug out and lined with hides. Then each of them would have to be carried there on a door.
@else
  The seep is still there, in the beech wood, steaming a little.

* Dig it yourself
  @costs 3 days
  Three days in hot mud to the thighs. Then the rehearsal, which is the worst. You carry fifty of them yourself, as smoothly as you can. Every root in that path goes through them like a saw. They thank you. You wish that they would not.
* Hire diggers
  @costs 5 silver
  They come from the nearest farm, with rags over their noses, and keep their eyes on their spades. By the end of the first morning one of them has recognised his aunt.
* Not now -> At Shovi

@set shovi_hid = yes
@note If Shovi burns, most of its people will live.
@pause
-> At Shovi


# Shovi in ashes
@heading Shovi in ashes
@image shovi-burnt
@music sorrow
@if visits > 1
  Dry white steps, going up a hill.
  @pause
  -> The crossroads
He has cracked the spring. The terraces are dry, and white as a skull. It looks like a great staircase that was never meant for people.

@if shovi_hid
  You find them in the beech wood, in the ditch that was dug for them, packed like figs. It is barely warm. They are being very good.
@else
  There is one alive. She was in the shrine, under the big bowl, where she had crawled to be by herself. Her bandage has been steamed off. She does not seem to mind any more who sees.

"Twice," says Lali. "I didn't think it could happen twice. I thought that it was like measles."

@if sold_fourth
  She knows. She does not ask you about it. She only says, "Was it enough? Will it do, now, your number?" You say that you do not know. "No," she says. "You'd better go and find out. I can't think of anyone else you could sell."
@elif not shovi_oath
  @set shovi_oath = yes
  She has no bowl. She has a tin spoon, that they used to warm for her. She lays it on the ground between you and turns it over with her wrist.

  **Shovi has its hand on the iron: 3 inches.**
@else
  "We didn't take it back," she says. "He asked. He said he'd stop if we turned it right way up again. It was quite easy, really, none of us could lift it."

@if not names and not sold_fourth
  @set names = yes

  She makes you learn the names before you go, all those that the burnt people were holding on to when it happened. She is the only one who has them all. She beats time with her foot.

  **The names: 1 inch.**
  @goal Names: Say the names of Shovi to him

@pause
-> The crossroads


# The woman who came out
@music dread
They keep her in the dark, under a dome. She has no skin to speak of. She was swallowed in September, with a hay rake in her hands. It stuck crosswise. She was in there for as long as it takes to milk a cow. Then he coughed.

She is the only one who has ever been both.

"It isn't the belly," she says. "That's just where the meat goes. You go somewhere else, at once, it's like being poured. And it's all people. There's no room and there's no edges. You keep thinking other folks' thoughts.

"The old ones have gone soft. They just lie there and get tasted. He comes round, like a tongue round teeth. You can't imagine, when he gets to you. He's so *interested*."

The water laps.

"But there was one going about. She'd no business to be able to. She was going from one to another, shaking them. She got hold of me, she said, *Who are you? Where from? Can you pull?* I said, pull what? She said, *I've got a bit of his neck.*"

You cannot breathe.

"Then she felt me going back. She said, *Oh, you lucky cow. Listen. Find {hero}. {pick bond: I'm married to it | It's my friend | It follows me about}, you can't miss it.*"

* "What did she say to tell me?"
  @set heard_tune = yes
  "She said, *Say, you there, whistle. Half, and then stop.*" The woman rests. "And then as I was going up his throat she shouted something else. I'm not sure I got it. It sounded like, *and wear a vest.*"

  You lay your head on the wet stone. It is her. It is not the sweet thing that he does in the evenings. It is herself, whole, in a temper, at work. She has been at work all this time, while you thought that you were alone.
  @if forgot

    Whistle. You purse your lips. Oh, my heart. You purse your lips, there in the dark, and there is nothing there. He told you that she was anxious you should keep it! It was the one thing she had made for you to fight with, and you spent it on the first night.
* "Is she in pain?"
  @set heard_tune = yes
  "Yes," says the woman. "It hurts to keep your edges. It'd stop if she let go, like the rest. It's like holding a pan that's too hot, because there's a child underfoot." She turns her face toward you in the dark. "She said you're to whistle. But if you want my opinion, I shouldn't take the whole sixty days."

  You walk out of there like a person carrying a full basin. Every day that you spend on your number, she spends holding that pan. {if forgot: And you cannot whistle it. You have sold him the tune.}

@pause
-> At Shovi


# Tamaz's mother
She has walked from the far end of the Wool valley, because she heard that he was going up again. She is very small. She has not seen him for nine years.

He has got behind you. He has hold of your belt.

The Guest told her, you see. He made a special journey. He lay down in her bean rows and gave her the whole speech, in the right voice, how her son had offered to carry her up the stair on his own back, and how she was plumper than she looked.

She stands in the gate with her bundle.

"Come out from there," she says.

* Step aside
  He stands with his head down and his good side turned away, for once, so that she shall have the worst.

  She looks. She puts down the bundle and reaches up, and goes over it with her fingers, the whole ruin, as she once went over him for ticks.

  "I'd have come," she says. "You great fool. If it would have stopped that, I'd have *run* up. Did you think I was angry that you offered? I was angry that you didn't come home."

  I cannot do this part. Give me a moment. I had a son.

  She has brought him a cheese and a pair of drawers. She does not ask him not to go. She asks you, aside, whether you are the kind that leaves people behind. You say that you are not.
  @rest
* Stay where you are and speak for him
  You tell her what he has been for nine years. You tell her about all those that he has washed, and the spoon. You say that whatever he said in the fire, it was the fire talking.

  "I know what he is," she says. "I made him. Who are you?"

  You say that you are the one who is taking him back there.

  She flies at you with her little fists. He has to come out from behind you to hold her arms. That is how they come to be embracing.
  @hurt 1
  @point

@pause
-> At Shovi
