// What is met on the way. `On the way` picks one.

@foe Gambler: minion
  weapon: light (cudgel)
  icon: bandit
@foe The earless wolf: beast
  icon: wolf-head
@foe Singed wolf: minion
  weapon: light (teeth)
  icon: wolf-head

# The widow's bowl
You sleep one night at a farm with one woman in it. She has a handful of barley in the house. She boils it, she divides it. Half goes in front of you. Half goes in the Guest's bowl, on the sill, where it will sit till morning and be thrown to the crows.

She has nothing herself. She says she ate earlier.

* Give her your half
  @hurt 1
  She will not, she will not, then she does, with her back to you. You lie awake listening to your belly. In the morning there is a pair of her husband's socks on top of your boots.
  @point
* Reach over and eat his
  She screams as if you had put your hand in the cradle. You eat it to the bottom. You wipe the bowl with your finger.

  Both of you sit and listen to the roof. An hour. Two. Nothing comes.

  "Thirty-one years," she says. "Every night." She is working out how much barley that is. When you leave she is still sitting there, with her lips moving and her face getting darker.
* Leave silver under the dish
  @costs 1 silver
  @rest
  She runs after you half a mile to give it back. You say it is not yours. She says it is not hers. You both stand there in the road till she bursts into tears and calls you a wicked liar and kisses your sleeve.

@pause
@call Onward
-> The crossroads


# The boy with the scythe
A boy has been following you since noon. Thirteen, maybe. He has tied a scythe blade to a pole, badly. He has heard all about you. He wants to come up the mountain.

"He had my sister," he says. "At Easter. I'm not scared."

* "Go home."
  @check intimidation or persuasion or empathy vs 5
  @success
    You tell him what it sounded like when she spoke out of that mouth. You ask if he wants his mother to hear two voices come out of it. He calls you a filthy name. But he turns round, thank God, he turns round.
  @failure
    @set dead += 1
    He goes. You think that you have done well. Two nights later there is a very small flash on top of the Table, like a man lighting a pipe.

    His name was Luka. I have found that out since. Drink to him.
* Take the scythe off him and break it
  He fights you for it, he bites. You put your foot on the pole. Then he sits in the road and howls, all the howling he has been saving since Easter. You get down there with him. I think some of it was yours.
* Give him a job: run ahead, tell every farm what you are doing
  @costs 1 silver
  He goes off like a hare. For a week after, there are women waiting at gates with cheese for you. They do not say anything. They look at the sky and push it into your hands.
  @rest

@pause
@call Onward
-> The crossroads


# The present
There is a cloth spread in the middle of the road, with a stone on each corner. On it is a roast lamb, still hot. There is a jug. There are two claw marks in the turf, each the length of a grave.

Beside the lamb lies a little burnt knuckle of bread. He has had it made specially. He has got it exactly right.

* Eat. You need the strength
  @rest
  You eat the lamb. It is the best you ever tasted, God forgive you. You do not touch the bread. You carry it three miles in your hand and then you put it down on a wall and walk on quickly.
* Kick it all into the ditch
  The lamb, the jug, the cloth. You jump on the jug. You shout things at the mountain that I will not repeat in front of the priest.

  A long way up, something laughs till the scree runs.
* Sell the cloth and the jug to the next carter
  @only skilled commerce or streetwise or deception
  @set silver += 4
  The jug is silver under the soot. You beat the man up to four pieces. It comes to you that the dragon has just paid for part of his own killing. It is the first time your face has moved that way since she died.

@pause
@call Onward
-> The crossroads


# The men who bet
Three men step out at a narrow place. They have no wish to hurt you. They have money on you, that is all. They have bet that you will not last till the vintage, at very good odds. Now you have come so far that they are worried.

"Just a leg," says the eldest. "You'd be alive. You'd thank us."

* Let them try
  @fight 3 x Gambler on the-narrows.tmx
  @won
    @set silver += 3
    You take their stake off them. "What are the odds on my killing him?" you ask. The one who can still talk says there aren't any. It never occurred to the bookmaker.
  @lost
    @set days -= 2
    They do not know how to break a leg. They make a long bad job of bruising one. You lie two days in a hay barn, hearing the days go.
* Show them how much more they would win the other way
  @check commerce or persuasion or deception vs 6
  @success
    @set silver += 2
    Long odds! You watch it go into them. They brush you down. They give you two pieces toward expenses. The youngest wants to know if you are eating properly.
  @failure
    @hurt 3
    They are not good at sums. You get away down a bank of thorns with a cudgel mark across your back.
* Buy their bet off them
  @costs 2 silver
  They count it twice and wish you luck. They mean it, too. That is the sort of country he has made of us.

@pause
@call Onward
-> The crossroads


# The ford
The river is up. The bridge is a day's walk round. On the near bank sits an old man with a coffin, looking at the water.

It is his wife. Her people lie on the other side. He says she died in her bed, of nothing, of being eighty. He keeps saying it. He is so proud.

* Take one end and wade
  @check strength or endurance or piloting vs 5
  @success
    The cold takes you by the ribs. The box tries to swim. You get her over dry, though. On the far side he pats the lid and says, "There, you see?"

    You had forgotten that people could end like that, all in one piece, with a person to carry them. You want it for everyone. It is the first thing you have wanted besides his death.
  @failure
    @hurt 2
    @set days -= 1
    You lose your feet. You and she go a quarter mile downstream together and fetch up in some willows. It takes till next noon to get her out. The old man says she always did like a trip, then he puts his hat over his face.
* Go round by the bridge with him
  @costs 1 day
  @rest
  You push the handcart. He talks about her the whole way, fifty-eight years of her. At the bridge he asks if you have anyone. You find that you can say three or four things about Keto before your throat shuts.
* Cross alone. You have not the time
  He quite understands. When you look back from the top of the next rise, he has taken off his boots and is trying the water with one foot.

@pause
@call Onward
-> The crossroads


# The people on the road
You meet them at a bend, sixty or seventy, with bedding on their heads. They are not from any place that has burned. They are from places that might. They have been walking up and down the valley for a week, because no village will let them stop.

A woman is carrying a door. Only the door. She says it is a good one.

* Give them what silver you can
  @costs 3 silver
  @point
  It will buy them four days' meal. The man who takes it asks your name. When you tell him, he looks at the coins as if they were hot. But he keeps them. "Be quick, then," he says. "Can't you be quick?"
* Lead them to a dry cave you passed
  @costs 1 day
  @point
  It has a spring and a low mouth. The woman stands her door in the entrance. It does not fit by a yard on either side. She shuts it anyway. You hear the whole cave sigh.
* Pull your hood down and go through them
  It takes a long time. They smell of smoke and wet babies. One old man knows the iron, though. He says nothing. He just turns as you pass, so as to go on looking at you.

@pause
@call Onward
-> The crossroads


# The stoning
The first stone takes you behind the ear. It is a hamlet of six houses. You do not even know its name.

"Go up!" they are shouting. "Go up, go up! What are you waiting for? How many more?" They know about the number. The whole country knows. A grandmother is bringing stones in her apron for the others. "Is it not high enough for you yet, your worship? Is it not *safe*?"

* Stand there and take it
  @hurt 3
  @point
  You put your arms down. It is hard to go on stoning a person who does that. They throw a few more, shorter and shorter. At last the grandmother comes and looks at your head and says it needs cobweb. She has a daughter in the next place on his list.
* Tell them the truth: if you fail, it was all for nothing
  @check leadership or persuasion or will vs 6
  @success
    You get up on their dung heap and say it. One try, there is one try, there will not be another in their lifetime. Do they want it spent on a coin toss?

    "Then what number will do?" a man asks. He really wants to know. You open your mouth. My heart, you have no idea.
  @failure
    @hurt 2
    "It's not your children you're saving up with!" That is a young woman. She has a good arm. You run, with the iron banging on your back.
* Run
  @hurt 1
  They chase you to the boundary stone. For a mile after that you can still hear it. *Go up. Go up.* Your feet keep time to it all day.

@pause
@call Onward
-> The crossroads


# The wolves
The fires have driven the game off the hills. At dusk you notice that the rocks on either side of the track are keeping pace with you.

They are singed, these wolves. One has no ears. They have been eating what is left in burnt villages and they have lost their respect.

* Get your back to the rock and fight
  @fight The earless wolf, Singed wolf on the-narrows.tmx
  @won
    @set silver += 2
    The earless one dies last. You turn her over. She has been suckling. The skins will fetch two pieces, so you take them, swearing the whole time at him, at him, at him.
  @lost
    @set days -= 2
    You get up a pine with your calf laid open. They sit under it for two days. Then there is a glow in the south and they all get up together and trot towards it.
* Face the leader down
  @check animals or intimidation or survival vs 6
  @success
    You walk straight at her with the iron over your head. She smells it. She smells what it has been near. Her tail goes under her. They pour away downhill like dirty water.
  @failure
    @hurt 4
    She is past being impressed. You lose a piece of your forearm and all your supper. The supper is what saves you.
* Throw them your food and go hungry
  @costs 2 silver
  A week's cheese and a whole ham. You walk on backward, listening to it go.

@pause
@call Onward
-> The crossroads


# The other one
There is a crowd at a wayside spring. In the middle of it stands a big handsome fellow with an oven hook, telling how the dragon ate his Keto. He has got her as a golden-haired girl of eighteen. He is passing a hat.

He is doing it well. Women are sobbing.

* Tell them what she was really like
  @set heard_tune = yes
  You had not meant to speak. "She was past thirty-nine and lied about it," you say. "She had a moustache. She snored. If you sang half a song she had to finish it, she could not help it, she did it once at a funeral."

  They stare. They liked his better. But one woman follows you down the road and asks, "What song?" You whistle it for her. You get as far as the middle.
* Face him down before the crowd and take the hat
  @check intimidation or sleight or melee vs 5
  @success
    @set silver += 5
    You lay the real iron beside his. His is painted wood. He looks at the grip of yours, where her hand wore it. He gives you the hat, and his own purse too. "I didn't think there really was one," he whispers.
  @failure
    @hurt 2
    The crowd will not have it. To rob that poor man, after all he has suffered! They duck you in the spring.
* Listen to the end
  In his version you win. He does the death throes. He does the bells ringing in all three valleys. You look round at the faces and see that they are trying it on, just for a moment, like a rich woman's coat.

@pause
@call Onward
-> The crossroads


# Her voice at night
You wake in the black of the night. Keto is calling you from the other side of a wall.

"Are you there? It's cold. I can't find my shoes."

You know what it is. You can see the stars blotted out, a great long piece of them. He is lying in the next field with his chin on the coping, not even hiding.

* Answer her
  @hurt 1
  You talk till dawn. God help you, it is lovely. She remembers everything. She laughs in the right places. Only she never once tells you that you are a fool. About cockcrow you notice that.

  "No," he agrees, in his own voice. "I leave those parts out. There are a good many. She is really being extraordinarily rude."
* Put your fingers in your ears and lie there
  @check will or endurance vs 6
  @success
    She calls for three hours. She coaxes, she cries. You bite through your cuff. At last the stars come back, with a thump of air that flattens the grass. He is annoyed. You have annoyed him!
  @failure
    @set days -= 1
    You hold out until she says she is frightened. Then you are over the wall. There is nothing there but a long warm dent in the stubble. You lie in it all the next day. You cannot be got up.

@pause
@call Onward
-> The crossroads


# The wedding
Drums, in a hamlet of four towers! You think that you have gone mad. But it is a wedding. They drag you in by both arms.

The bride is fifteen and the groom is not much more. It was to have been in two years' time. All over the Wool valley they are doing it, marrying, christening, forgiving debts, eating the winter's bacon. They dance as if the floor were hot. The grandmothers dance. A man with one leg is being swung round by his friends, bawling.

The bride's father pushes a horn into your hand that holds a quart. There is a hush. You are the one with the hook. You must give the toast. What do you wish them? Go on. They are all looking at you with their wet, shining, terrified faces.

* "To your grandchildren."
  @check leadership or charm or deception vs 6
  @success
    @set silver += 3
    You describe them. You give them names and bad habits. You say that the third will be a disappointment, and the bride's mother cries out, "He will *not*!" and then claps her hand to her mouth.

    For as long as you are speaking, there is going to be a future. They fill your cap with coins, the way they do for the priest.
  @failure
    Your voice goes on the last word. They drink it like poison, kindly, to the bottom. The drums take a long time to start again.
* "To tonight."
  @rest
  They roar. It is all that they wanted to be told. You drink the quart, and another, and a stout woman with no breath left gets you up to dance. She has big arms. She smells of yeast. You hold on to her long after the music has stopped. She lets you and looks over your shoulder at the wall.
* Give the bride your silver and slip away
  @costs 2 silver
  @point
  You cannot be in that room. You had not known that other people's happiness could take the skin off. You walk all night, and the drums follow you for miles, like a heart.

@pause
@call Onward
-> The crossroads


# The charcoal burners
They live in the deep woods, black from head to foot. They have never laid a bowl in their lives. They have no houses to lay one in. He does not count them and neither does anyone else.

They let you sleep against the side of the stack, where it is warm. In the night the oldest one wakes you.

"You want to kill a fire," he says. "I'll tell you about fire. Fools throw water. You can't fight it, it likes that. You've to cover it up and let it eat itself." He slaps the turf. "There's a whole oak wood in here, raging. Been at it five days. It thinks it's winning."

Then his son goes through the top of the stack.

It happens, they walk on it to tread the holes. One moment he is against the stars. Then there is a puff of sparks and only his arms.

* Go up the stack and pull him out
  @check athletics or strength or dodging vs 6, +2 if has Tsana felt: the felt
  @success
    You go up on your belly, with the crust sagging under you and red light coming through the cracks. You get the hook in his belt. It is what it was made for, to lift things out of ovens before they spoil.

    He has lost his feet, but not his legs. The old man says nothing at all. In the morning there is a clay pot beside your head, with a wick in it, full of something that they keep for bailiffs.
    @give Fire pot
  @failure
    @hurt 4
    @set dead += 1
    You get the hook in his belt. The belt burns through. You go in to the shoulder after him. They drag you off by the heels.

    They cover the hole with turf and tread it. They have to, or they would lose the whole burn.
* Tear open the side and let it all go
  @costs 3 silver
  @point
  You rip into it with the iron. The air gets in, and a month's work goes up in one yell, as high as the trees. He rolls out at the bottom in a heap of coals, alive.

  It was their whole winter. They stand and watch it burn. You give them what you can, and the old man takes it, and says that he does not know whether to thank you.
* Hold the old man back
  @set dead += 1
  It takes all your strength. He is trying to climb up there himself, at eighty. You hold him until the arms have gone down, and for a good while after. He bites you to the bone.

  "It wasn't even the dragon," he keeps saying. "It wasn't even the dragon." You had forgotten that there would still be all the other ways.

@pause
@call Onward
-> The crossroads


# The vintage
They are treading the grapes by the roadside, in a hollow tree, six men with their arms round each other's necks. They are purple to the thighs. They have no song this year, they do it in silence, like men trampling out a fire.

This wine will not be fit to drink for three years.

You ask the owner why he troubles. He is a big grey man with a pruning knife. He looks at you as if you had asked why he breathes.

"My father planted these the year that Kala burned," he says. "You could read by it. My mother held the string." He picks a wasp out of the must. "It's not hope. I've no opinion of your chances. It's just that they're *ripe*."

He is short of hands. His sons have run away to the plains.

* Take off your boots
  @costs 1 day
  @set silver += 4
  @rest
  It is cold, and it bursts between your toes. The man on your left is crying steadily and the man on your right is asleep. About noon you find that you are humming. They take it up, very low.

  When the jar is sealed he writes on the lid, as they do, the chief event of the year. He asks how you spell your name. "If you lose I'll scratch it out," he says. "But it's a good year. It would be a pity."
* Ask him what he would do in your place: go up now, or wait?
  He takes it seriously. He goes along the row and picks you two grapes.

  "That one's ready. That one will be better on Friday. On Saturday there may be hail." He watches you eat them. "Every year of my life I've had to say *now*. I've never once been sure. My father used to say that you pick on the day when you can't stand it any longer, and then you never, never taste the ones you left."

@pause
@call Onward
-> The crossroads


# The hundred and fifth
A knight is sitting by the road with his helmet off. A real one, from over the mountains, with a horse like a church. He is about twenty-two. He has come eight hundred miles because he heard that there was a dragon.

He has never heard of bowls. He has a sword that was blessed by a patriarch, and a girl's sleeve. He is going up this afternoon.

He is so clean, my heart! He shares his dinner with you and asks you respectfully about your hook. He has a little spark behind his forehead, he says, since yesterday, when a most courteous voice spoke to him out of a cloud. It says *nought*. He supposes that it is some kind of countersign.

* Tell him what it means and make him believe it
  @check persuasion or lore or intimidation vs 6
  @success
    You make him hit a rock with his sword and tell him that it will be like that. You tell him about the door. You do not spare him anything. You watch eight hundred miles of songs go out of his face.

    "Then what am I for?" he says.

    You say that he could go home and marry the sleeve.

    He gives you his mail, since he will not be needing it. He hates you. He will hate you all his life, at the head of a long table, with his grandchildren round him.
    @give Rkina mail
  @failure
    @set dead += 1
    He listens with his head bent and thanks you. He says that he quite sees it is hopeless, and that he had been afraid it might not be, since then there would be no merit.

    You see the sun on his helmet, going up the stair, for two hours. That night the Guest is heard trying over a new language.
* Lame his horse while he is praying
  @check animals or sleight or stealth vs 5
  @success
    A thorn under the shoe, it will be well in two months. He cannot go up on foot, it is not in the rules. He takes lodgings at a farm. The last that you hear, he is helping with the threshing. There is a daughter.
  @failure
    @hurt 3
    @set dead += 1
    The horse was brought up to deal with people like you. When you come round they have both gone, and he has put his cloak over you.
* Let him go and ask if you may have his purse
  @set silver += 6
  @set dead += 1
  He presses it on you. He says that he will get another out of the hoard.

  It is six pieces, and you need them. You do need them. You tell yourself so until the flash.

@pause
@call Onward
-> The crossroads


# The lying-in
A man runs out of a hut and falls on his knees in the road. He thinks that you are the midwife. When he sees that you are not, he does not let go.

It has been two days. She is on the floor, grey as tallow, with her heels dug in. It is not lying wrong. There is nothing the matter at all. She is *holding* it.

"I won't," she says through her teeth. "Not into this. Not to be put in a jar with a bean. It's safe where it is." Another one takes her. She rides it with her eyes starting and does not push. "You're the one with the hook. You tell me it'll be all right. You swear it, and I'll let it come."

She will be dead by morning, and it with her.

* Swear
  @note You swore to a woman in labour that her child would never see the dragon.
  You put your hand on her belly and swear by Keto. You say that this child will have to be told what a dragon was and will not believe it.

  She looks right through your eyes to the number. She must see it. Then she takes a breath like a diver.

  It is a girl, with a great deal of black hair. They want to name it after you. You say no, you have a better one.

  So now you have sworn. You had thought that you could not want it any more than you did.
* "I cannot swear. Push anyway."
  @check medicine or will or leadership vs 6
  @success
    You say that no one was ever born when it was all right. You say that her own mother did it, under the same mountain, and was she wrong? You say that the child has not been asked, and that it is knocking, and what is the rule in this country when someone knocks?

    "Oh, *damn* you," she says, "oh, damn, damn, *whoever comes*," and it comes.

    You catch it. It is as hot as a loaf.
  @failure
    @set dead += 1
    She turns her face away. She holds out until nearly dawn, and then her body does it without her, too late for one of the two.

    She lives. She thanks you, afterward. She says that at least it will never be frightened.

@pause
@call Onward
-> The crossroads


# The toast
You are benighted at a great house. They will not hear of your going on. There are thirty at table. The toastmaster is a magnificent old ruin with a moustache like a pair of scythes. He has been going since noon.

He has done the dead, the living, the vine and the absent. Now he has the big horn filled. They all rise and turn toward the window.

"To the Guest," he says. "Who has spared this house for seven generations. May he never want."

It is always drunk. It is only manners. Thirty horns go up, and thirty pairs of eyes slide round to you. Your hostess is making a tiny pleading face. She has given you her own bed.

* Pour it on the floor
  @check intimidation or leadership or will vs 6
  @success
    @set silver += 4
    It takes a long time, a horn that size. It spreads over the flags and round the legs of the table. You look at each of them while it does.

    There is a splash from the far end. It is the youngest daughter. Then her aunt. The old man stands with his arm out, shaking, and the wine slopping over his cuff.

    "Sixty years I have given that toast," he says, "and every time I have had my other hand behind my back, like *this*." He shows you what it is doing. They send you off in the morning with four pieces and a ham.
  @failure
    @hurt 2
    It is an insult to the house. There are six sons. You sleep in a ditch after all. In the night the hostess creeps out with a blanket, and whispers that she is sorry, and that you had no right.
* Drink it and ask leave to add a word
  @check charm or lore or deception vs 6
  @success
    @rest
    "May he never want," you say. "May he never want for anything again. May he have such a rest as he has given to so many. May he get all that is coming to him, and may I be spared to bring it."

    There is nothing in it that could not be said in church. The old man's eyes fill with tears of pure professional joy. He has it written down.
  @failure
    You lose your way in the middle. It comes out as a compliment. They are all much relieved. You lie awake in the best bed with the taste in your mouth.
    @rest
* Drink and say nothing. You need the bed
  @rest
  @heal 4
  It is very good wine. You have drunk his health, my heart, with her iron leaning against your chair. It is the kind of thing that all of us did every day. Now you know how.

@pause
@call Onward
-> The crossroads


# Mzia and Bakur
She cannot abide him. He treads on sticks. He says good morning to the game. She has not addressed a word to him in four days except *Down*.

He is thirty. Her boy would have been twenty-seven. You have seen her work that out, and you have seen her decide not to have.

Tonight he has a fever, from sleeping wet, because he will not come in under anything. He is tossing about and calling for walnuts. She sits on the far side of the fire with her back to him, scraping a hide, harder and harder.

"He's kicked his blanket off," she says to the hide. And in a while: "Some fool ought to see to that."

* See to it yourself
  You get up. She watches you tuck it in.

  "Not like that. He'll have it off again. You have to get it *under* the, oh, give it here."

  She is up with him all night. She makes him something out of willow bark, and holds his great head, and when he says "Mother?" she says, "Yes, yes," quite crossly, like a woman with a lot to do. In the morning she is on the skyline as usual. But she has started leaving him the liver.
* Pretend to be asleep
  It takes an hour. You hear the scraping stop. You hear her come round the fire, one step at a time, as she would come up on a stag.

  Then nothing, for so long that you open one eye. She is kneeling there with the blanket in her two hands, held out over him. She cannot bring it down. She has not covered anyone since that June.

  He reaches up in his sleep and pulls it down himself, with her hands in it.

@pause
@call Onward
-> The crossroads


# Eka and Tamaz
She has been staring at him since they met. Everyone else looks at the good half, or at the ground. Eka looks at the burn, with her head on one side, because she is trying to read it.

"I ONLY GET HALF OF WHAT YOU SAY," she tells him at last. "THE OTHER SIDE DOESN'T MOVE. IT'S ALL *I'M SORRY* AND THEN NOTHING."

He says that he is sorry.

"THERE. LIKE THAT." She moves round the fire and takes his jaw in her hand, the bad side, and lays her fingers along the scar. "NOW TALK. I'LL GET IT THROUGH THE BONE."

No one has touched it but himself. He has gone as stiff as a hare. He looks at you for help.

* Go and see to the fire
  You take a long time over it. When you come back he is telling her the whole thing, the stair, the breath, what he offered. He has told it before, but never with that side.

  "IS THAT ALL?" says Eka. "I THOUGHT YOU'D *DONE* SOMETHING. YOU WERE ON FIRE. PEOPLE SAY ANYTHING WHEN THEY'RE ON FIRE." She gives his jaw a shake. "SISTER THEKLA SAID SHE'D MARRY THE DEVIL, AND THAT WAS ONLY A TOOTH."

  Nine years, and it has taken a deaf girl to tell him so. He goes off among the rocks. You hear him. She feels it in the ground. You both go on with your supper.
* Tell her to leave him be
  She lets go. He thanks you, and rubs the place, and looks at his fingers.

  Later on you see him sitting by himself, with his own hand laid along it in the same way, moving his lips.

@pause
@call Onward
-> The crossroads


# The mules
Zaza has been giving his things away. You notice it by degrees. A boy at a ford has his knife. A widow has his good blanket. He has been teaching you the mules, too, without seeming to: that the grey will not cross water unless you go first, that the brown one bites only from love.

You ask him if he is thinking of going anywhere.

"Well, you'll kill him," he says, "and then she'll stop. Or you won't, and he'll find out what I did. I don't see much call for a blanket, either way." He is doing the grey's feet. "I'm not complaining. It's the first time in fourteen years that I haven't been listening for something. It's very restful."

* "You do not get to die. You get to live with it, like the rest of us."
  He puts down the hoof. "That's hard," he says.

  You say that you meant it to be. You say that there will be a great many people wanting things carried, afterward, with all the roofs that are off, and that he is going to carry them for nothing until he drops.

  He thinks about it for a mile or two. At the next hamlet he goes and asks for his blanket back.
* "Show me again how you do the girth."
  He shows you. He is very patient. When you have got it right he pats the mule, and then, by mistake, you.

  You have not forgiven him. You want that understood. But you find that you have stopped planning what you will do to him. It leaves a gap in the evenings.
  @heal 4

@pause
@call Onward
-> The crossroads


# Alone
You have not spoken for three days. You find that out when you try to say good morning to a goat.

Other people would have got up a company by now. But you would have had to learn their names. Then you would have had to watch the sky on their account too. You have been through that. It is lighter this way.

Only you have begun to lay two places. You notice it tonight. You have cut the bread in half and put one half on a stone across the fire. You have been sitting here waiting for it to be picked up.

* Talk to her
  You tell her about your day. You tell her what the ferryman said. You leave gaps. You know so exactly what would go in them that once you say, "I did *not*," quite hotly.

  It is not like his imitation. It is much worse done, and it is much more like.
* Eat both halves
  @heal 4
  It goes down like gravel. But she could never stand waste. You have a long way to go.

  You lie down with the iron along your back, where she used to be. By morning it has taken the warmth of your body, and for a moment, waking, you are fooled.

@pause
@call Onward
-> The crossroads


# An hour of her
@image dinner
@music the-guest
He is lying across the road, round a bend, like a fallen tree. He looks ill.

"I wonder if you would have a word with her," he says. "She's giving me no peace. I've never had one go on so long. I'll let her right up, all of her, I won't touch a thing. One hour. It would only cost you a couple of days, you would need them to get over it."

He does not lie. All of her, he said.

* Sit down in the road
  @costs 2 days
  @set heard_tune = yes
  @point
  His eyes roll up. His jaw goes slack. Then it sets, in a way that you know.

  "What are you *sitting* there for?" says Keto. "Have you any idea what day it is? Two days, he's charging you, and you *paid* it? For a *chat*?"

  It is the whole hour. She goes through your route, your boots, the company you keep. She says that you were robbed at the last inn. She cannot tell you anything useful, for he is listening. So she tells you that you have always been slow, that you never finish anything, that you leave things *half done*, do you hear, *half*, and wait for other people to *finish* them.

  You have never been so happy in your life.

  At the very end she says, "Oh, your poor face," and he is back, gasping.

  "Well, that hasn't helped at all," he says.
* "Tell her I am busy."
  He stares. Then something happens to his face from the inside. One corner of it is dragged up, against all that he can do. There is a gap in the teeth.

  "She's *pleased*," he says. "She says that it's the first sense you've shown. Oh, this is intolerable." He goes off up the hill on foot, scratching his neck.

@pause
@call Onward
-> The crossroads
