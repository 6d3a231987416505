// The companions, on the road and by the fire.

# Mzia on the road
Mzia does not walk with you. She walks above you, along the skyline, and comes down at dusk with something over her shoulder.

Tonight she has not come down. You climb up and find her lying on her belly at the edge of a crag. Below, not thirty paces off, a boy is filling two buckets at a spring. He is about eight. He is taking a long time over it, he has found a frog.

She has an arrow on the string. She is not aiming at him, God forbid. She is aiming at the sky above his head. Her arm has been at full draw so long that it is jumping like a hare in a net.

"I do this," she says through her teeth. "Whenever I see one. Until they're indoors."

* Lie down beside her and watch the other half of the sky
  You take the north. Neither of you says a word. The boy lets the frog go, and catches it again, and lets it go. It is the longest half hour that you have ever spent.

  A door shuts, down in the trees. She lets down the string an inch at a time.

  "I sent him," she says. "There was water in the house. I only wanted five minutes' peace." It is the first time that she has said it in nineteen years. It comes out quite small and whole, like a pellet out of an owl.
* Shout down to the boy to hurry up
  He jumps, and spills half, and runs. She rounds on you with her lips drawn back.

  "He was *playing*. Who are you to stop him? What do you think it's all for?" She will not eat with you that night. But in the morning there is a grouse by your head, plucked.
* "You cannot guard them all, Mzia."
  "No," she says. "I worked it out once. It's about one in six hundred, that I'd be there." The arrow does not waver. "What's yours up to now? And are *you* going home?"

@pause
@call Onward
-> The crossroads


# Bakur under the sky
You are making no speed at all. He keeps stopping. He stops for a puddle, for a thistle, for the way a hill goes behind another hill. He has burnt as red as a ham and he is peeling in sheets. He is proud of it.

But at night he cannot sleep. You wake and find him sitting bolt upright with his hands on top of his head.

"There's nothing holding it up," he whispers. "I'd forgotten that. And it doesn't stop, does it? It isn't a lid. It just goes on being further." His teeth are chattering, this man who could throw a horse. "I wanted it so much. What if I'm only fit for the tower?"

* Rig your cloak over him on four sticks, with a slit in it
  He lies with his cheek just so and looks at one star. His breath slows.

  Every night after that, he makes the slit a little wider. He does not mention it and neither do you. By the week's end it is mostly hole.
* Lie down by him and tell him their names
  @check lore or survival or charm vs 5
  @success
    The Ox. The Ox's Wife. The Straw Thief's Road. Where you do not know, you make it up. He says each one after you, and as he gets them by name they come down nearer, until it is only a big village with its lamps lit.

    "Which is Irakli?" he says. You pick a good one.
  @failure
    You only know two. After that you both lie there looking at all the rest. Now you cannot sleep either.
* "Everyone is afraid of it. We just get used to not looking."
  He is shocked. "All this time you've had it," he says, "and you don't *look*?"

  So you look. You lie on your back on the cold hill, as you have not since you were small, until the whole earth tips and you are hanging off it by your shoulder blades. You both scream a little. It does you good.
  @heal 4

@pause
@call Onward
-> The crossroads


# Eka on the road
She has never been on the ground. She did not know that it was so bumpy, or that cows were that size. She eats a sloe. She eats another, to see if it was a mistake.

At the first fork you turn left without thinking, and go on some way before you miss her. She is standing at the signpost with her arms folded.

You go back. You ask her whether she would care to go left.

"I DON'T KNOW," she says. "WHAT'S RIGHT?"

You say that it does not go anywhere. It is only a waterfall.

"WHAT'S A WATERFALL?"

* Take her to see it
  @costs 1 day
  @point
  @rest
  She feels it a mile off and takes off her shoes. By the end she is running. She goes straight in under it, habit and all, and stands with her arms out and her mouth open and the whole river landing on her head.

  "IT'S A BELL THAT DOESN'T STOP," she bawls. "IT'S A BELL THAT DOESN'T *STOP*!"

  It cost a day. There are people in this room whose lives hung on that day. I have asked them. Not one grudges it, however it came out.
* Tell her how many days are left and ask her to choose
  She counts it on her fingers. She looks down the right-hand road for a good while.

  "LEFT," she says. And some way on, fiercely, with the tears running down: "I *CHOSE* THAT." She keeps the waterfall for afterward. She asks you about it most evenings, how high, what colour. It gets to be a very fine one.

@pause
@call Onward
-> The crossroads


# Zaza on the road
You have never travelled so well. He knows a widow in every hamlet. He can get a fire going in a river. He tells you stories about Keto all day long, things you never knew, how she fought a goose at Chazha, how she tried to pay a toll in buns. You laugh till it hurts. You had thought that was over.

And he is such a listener! He wants to hear all your plans. Which side do you favour? Will you go in low, or wait for him to rear?

On the second night you wake and his blanket is empty. He is sitting a little way off, with his back to you, facing the mountain. He has a rag doll on his knee. He is doing up its buttons.

* Go and sit by him
  "Tekle," he says. "Six. She was drawn in the lot, at Dadesh, in the old prince's time." He gets the last button done and begins undoing them. "You know how you'd give anything? People say that. *I'd give anything to hear her once more.* It's only a way of talking, for most people. There is no one offering."

  He turns and smiles at you. It is like seeing a house with the front off.

  "Go to sleep, my dear. Don't tell me so much. I'm a terrible gossip."
* Watch him and think
  @check perception or empathy or investigation vs 6
  @success
    @set zaza_known = yes
    He is talking to it, very low. Then he stops, and leaves a gap, and nods. He is not making up the answers. He is *remembering* them. He has heard them lately.

    And where in the world would a man go, to hear a dead child talk?
    @pause
    -> Zaza confesses
  @failure
    Poor soul, you think. Everyone has someone. You turn over and resolve to confide in him more.

@pause
@call Onward
-> The crossroads


# The number falls
@set zaza_told = yes
@set zaza_known = yes
@image campfire
@music dread
You wake at dawn with the feeling of a missed stair. You shut your eyes and look at the number.

It has gone *down*.

You have done nothing. No oath has been broken. But he made it exact, he gave you his word. It knows something that you do not. The Guest has learned which side you favour. He has learned about the way you drop your shoulder. He knows every plan that you have talked over in the evenings, by the fire, with your boots off.

He was a long time going home last night. And the grey mule is lathered to the belly.

Zaza is making breakfast. He has been crying. He looks ten years younger. He looks like a man who has been to see his family.

**Sold by Zaza: 5 inches lost.**
@pause
-> Zaza confesses


# Zaza confesses
@music sorrow
@set zaza_known = yes
He does not deny it. I will say that for him. He goes down on his knees, with his hands hanging. A rag doll falls out of his shirt. {if visited The number falls: "It wasn't only last night," he says. "You had better have it all."}

"He does her so well," he says. "It isn't *doing*, it's her, she's in there. She's six. She doesn't know. She thinks that she's in bed, and I've come in late. She tells me about her doll.

"It was little things at first. Who'd been short with the bowl. I'd get a minute, two minutes. Then your Keto hired me, and I thought, I won't. I liked her so much! I held out for the whole nine weeks. And then it was Tekle's birthday."

He looks up.

"I got a whole night. I sang her to sleep. And I came down the mountain in the sunrise, so happy. I saw him go over toward Ipari."
@person Zaza: He sold Keto, for one night of his dead daughter's voice
@call What she did

The iron is in your hand. You do not remember picking it up.

* Kill him
  @set zaza_dead = yes
  @set zaza_killed = yes
  @set dead += 1
  @remember zaza_killed: You killed Zaza, who sold Keto
  He helps. He holds his scarf out of the way.

  It goes in so easily. You had been thinking of it all this time as a thing that would be hard to push. He says, "Oh," and then, anxiously, "But now I won't be *with* her," and he tries to get up, to get to the mountain, to be eaten while there is time. He gets about a yard.

  You wait to feel better. I am told that you are still waiting.
  @set silver += 5

  The mules fetch five pieces. The iron has had one of his servants now, and it knows the taste.

  **Zaza's blood: 2 inches.**
  @leave Zaza
  @person Zaza: He sold Keto. You killed him with her iron
* "You will go up once more. You will tell him what I give you to tell."
  @costs 1 day
  @check deception or intimidation or empathy vs 6, +1 if tune: Keto's example
  @success
    @set zaza_lied = yes
    "He'll know. He'll never let me hear her again."

    You say that she is six, and she has been six for fourteen years, in the dark, in that. You ask him whether it is not time that she was allowed to go to sleep.

    It goes through him like a saw. You watch it go all the way through.

    "She does say she's tired," he says. "She's been saying so for a good while. I tell her, just a bit longer, stay and talk to Papa." He puts the doll inside his shirt. "What shall I tell him? That you're left-handed? That you'll come by the kitchen?"

    The Guest never lies. So he has no nose for it. Zaza is back by the next night, grey as ash. He did not stay for his minutes.

    **Zaza's lie: 3 inches{if zaza_told: , against the five that he lost you}.**
    @join Zaza
    @goal Zaza: Let Zaza hear his daughter once more, at the end
  @failure
    @set zaza_told = yes
    He swears it. He swears on the doll. He means it, too, all the way up the stair.

    He does not come back. You know what he has done by the number, which {if visited The number falls: stays where it fell | drops in the night like a stone down a well}. I suppose that she said *Papa*.

    **Sold by Zaza: 5 inches lost.**
    @leave Zaza
    @person Zaza: He sold Keto, and then he sold you
* "Get out of my sight."
  He stays there a moment, with his neck out, hoping. Then he gets up like a very old man and goes off between the mules.

  He has left the doll behind. You see him stop, a long way off, and feel in his shirt, and stand. He does not dare come back for it.
  @leave Zaza
  @person Zaza: He sold Keto. You sent him away

@pause
@call Onward
-> The crossroads


# Tamaz on the road
He walks on your left, so that you get the good side. You notice after a day that he is doing it on purpose. When the path turns, he goes round behind you like a dog.

He is the easiest soul that you ever travelled with. He sees when you have a blister before you do. He does not ask about Keto. So you find that you are telling him, miles of it, all the stupid little things that no one else would sit still for.

Then a cloud goes over the sun, quickly. He is in the ditch. He is under a bramble with his arms round his head. A grown man, with a spear. You can hear his teeth.

It is only a cloud.

* Get into the ditch with him
  It is full of water. You lie there side by side and watch the cloud go off toward the east.

  "It's a very big one," you say.

  "It's *enormous*," says Tamaz. Then he starts to laugh. It hurts his face. He holds it together with his hand and goes on. When you climb out, he forgets which side he is walking on. You do not remind him.
* Stand over him with the iron until he comes out
  You face the sky and keep your back to him. It takes a quarter of an hour.

  "No one has done that before," he says behind you. "They generally tell me that it's only a cloud." He picks the thorns out of his sleeve, carefully, one by one. "I do know that it's a cloud."
* "Get up. I cannot use you like this."
  He gets up. He says that you are quite right. For the rest of the day he keeps exactly six paces behind, and that night he has scoured the pot and greased your boots before you can stop him. You feel as if you had kicked a well.

@pause
@call Onward
-> The crossroads


# Tamaz wakes
@image campfire
This time it is you. You are in the street again, running. The street is made of dough. You wake with your throat raw. He has you by the wrists.

"It's Tamaz," he is saying. "It's a hill. It's about three in the morning. You've hurt your hand." He says it over and over, in the voice he uses for the pools.

Three in the morning was her time. You have woken at it every night, for the cold feet {if bond = 1: that do not come | on the ladder}.

He does your hand. You had beaten it on a stone. He warms the salve first, in his armpit, without thinking, and works it in between the fingers with his thumb. It takes longer than it needs to. You both notice at the same moment.

"I've washed half the country," he says, not looking up. "I don't know why this should be any different."

* Leave your hand where it is
  It lies there in his like something that has been brought in from the cold.

  You feel sick. She has not been dead two months! What kind of creature are you? And all the while your hand is getting warmer and warmer, the traitor. It will not be called back.

  Neither of you moves until the birds start.
* Take it back, gently
  "No," he says. "Of course not. It's the salve, it gets into the head." He ties off the bandage with a neat flat knot.

  He is just the same in the morning. He is a good friend to you all the rest of the way. That is not a small thing, my heart. I have had three husbands and only the one of those.

@pause
@call Onward
-> The crossroads


# Tamaz asks
@image campfire
@music calm
He has been working up to it since breakfast. He waits until he is doing something with the fire, so as to have a reason for being red.

"I'm not asking for anything," he says. "I want that understood. I know what I look like. I know who you're going up there for. I wouldn't want you to have one grain less of her.

"Only I've been trying to think why I ran. I always thought that it was the pain. But they have worse than that at Shovi, every day. They hold on. I think it was that everyone I loved was already inside him. There was nothing behind me. It's very hard to stand in front of nothing."

He puts on another stick.

"And now there is. So I thought I'd tell you, since it bears on the odds."

* Turn his face to you, the burnt side, and kiss it
  @set loved = yes
  @remember loved: You loved Tamaz, on the way
  He cannot feel it, there. He tells you so. You say that you will keep on until you get to a part that can.

  Send the children out. No, let them stay, it is the only thing in this whole story that I would have them copy.

  You cry afterward, terribly, for her. He holds you and says her name with you. He is not jealous, he says that he feels he knows her. Toward three you wake, as always. You think: she would have *liked* him. She would have taken every button he had.

  Far off on the Table, something lifts its head and sniffs the wind. You have never smelled so good.

  **Tamaz's love: 3 inches.**
  @person Tamaz: He loves you. He has something to stand in front of
* "I have nothing left to give anyone, Tamaz."
  "I know. I said that I wasn't asking." He smiles, on the side that does. "It works just as well if you don't. That's the beauty of it."

  He sleeps across the way in, that night, as he always has. You lie and look at his back. It is a good back. In some other life, you think.
* Tell him what he wants to hear. It is worth inches
  @set loved = yes
  @note You told Tamaz that you loved him, because it was worth three inches.
  You have seen the number twitch, just while he was speaking. So you say it. You do it well, you use some of the things that you should have said to her.

  His whole face lights, even the dead part. It is like seeing the sun on a ruin.

  And the number goes up. It does not care whether you mean it. It is his love that counts, and that is real.

  I do not know to this day whether it stayed a lie. I do not think that you do.

  **Tamaz's love: 3 inches.**

@pause
@call Onward
-> The crossroads


# Mzia smells it
@music sorrow
She has not said a word about Tsana. She saw it from a crag. She has gone on bringing down your supper every night and skinning it.

@if not sold_first
  Today the wind is from that side. She stops in the path with her nostrils wide. Wool.

  "I never liked them," she says. "They brought me soup. Nineteen years they climbed up there with their damned soup, in all weathers. I used to pour it out where they could see." Her knees let go. She sits down in the road like a calf. "Who's going to bring it now? Who's going to *bring* it?"

  * Make her some
    It is hot water with a bone in it. You carry it to her in both hands. She looks at it. She looks at the ditch, where she would have poured it.

    She drinks it to the bottom, scalding, with the tears running in. "That's filthy," she says. "Theirs was filthy too."
  * "That is two shots you owe him."
    She gets up. It takes her three tries. That night you hear her at the whetstone till the moon is down. She is making a second arrow.
  @pause
  @call Onward
  -> The crossroads
Tonight she is going through your pack for the salt. She finds the scale. It is still warm, it has a rag of him on the root.

She is a tracker, my heart. She looks at it, she looks at you. She has the whole story in the time it takes to blink.

The bow is up before you see her move.

"What did you get?" she says. "For my sister's children. I want the figure."

* "Three inches."
  @check will or empathy or leadership vs 7
  @success
    You do not add one word. You stand there with the point trembling at your left nostril.

    "Three," she says. "I'd have done it for one. That's what I can't stand. I'd have given him the whole pasture, any day these nineteen years, for *one*." She lets down the string and vomits on the grass. "We're filth, you and I. Get some sleep. We'd better be worth it."
  @failure
    @hurt 4
    It goes through your ear and pins you to a birch.

    "That's so you'll be known," she says. She picks up her bag. You are still working the arrow loose when you hear her begin to run, uphill, toward what is left.
    @leave Mzia
    @failed Mzia: Mzia found out who sold Tsana
    @person Mzia: She found the scale that you were paid for Tsana
* "He tossed for it. I picked that up after."
  @check deception or charm vs 7
  @success
    She wants to believe it. You watch her go back over the tracks and rub them out, one by one, a thing she has never done in her life. She puts the scale back in your pack. She washes her hands for a long time.

    She guards you like a bitch with one pup after that. I wish that you had been shot.
  @failure
    "You blink when you lie," she says. "So does a hare." She does not waste an arrow. In the morning there is only the flat place where she slept.
    @leave Mzia
    @failed Mzia: You sold Tsana, and lied to Mzia about it
    @person Mzia: You sold her people, and lied to her
* Tell her to go
  She goes. She takes the salt.
  @leave Mzia
  @failed Mzia: You sold Tsana, and sent Mzia away
  @person Mzia: She found the scale that you were paid for Tsana

@pause
@call Onward
-> The crossroads


# Bakur counts
@music sorrow
He has stopped looking at the sky. He walks with his head down, counting on his fingers. He knew them all by their footsteps, you see. Eleven years at a slit! He knew who was courting and who had a bad hip. He is going through Chazha, tower by tower, wondering which.

"I keep thinking it's because I came out," he says. "It was all right while I was in."

@if sold_second
  He means it. He will carry that to his grave, on top of the other. You could take it off him with four words.

* "It was not you. I named it."
  @only sold_second
  He does not understand. You have to say it twice.

  He picks you up by the front of your coat. He carries you to the edge of the road, where it drops to the river. You hang there. You can feel his heart through his fist.

  "I could say I turned the wrong way," he says.

  He sets you down. He straightens your collar. "Thank you for telling me. It's better than its being me. But I can't carry your things any more." He lays them in a neat pile. He goes back up the road toward Chazha, to see if there is anything to lift.
  @point
  @leave Bakur
  @failed Bakur: You told Bakur who sold Chazha, and he went home
  @person Bakur: You told him that you sold Chazha. He has gone to dig
* Let him think so
  @only sold_second
  You pat his arm. You say that these things cannot be known.

  He is so grateful. He takes the heavy bag off you and carries it with his own. He sleeps under a rock that night, and every night after, with his face to the stone. Look at what you did, my heart. I will wait.
* "It was the dragon. Say it."
  @only not sold_second
  He mumbles it. You make him say it louder. You make him say it to the mountain. You kick him in the shin until he does. The fifth time it comes up from his boots, and a slab of snow drops off a peak three miles away.

  "It was," he says, astonished. "It *was* him. I only ever did the one."
* Ask him to tell you their footsteps
  @only not sold_second
  He does them for you, on the road, with his great feet. The priest. The girl with the sock. Darejan going in to supper, before the chair. It takes all afternoon. By the end you would know any of them in the dark, so there are two of you who have them.
  @heal 3

@pause
@call Onward
-> The crossroads


# Eka listens
@music sorrow
Every evening at six she takes off her shoes and stands on a rock. She could always get it, from anywhere in the three valleys. It came up through the ground. It was some other girl on the rope, ringing it badly.

She has been standing there an hour.

"THEY'RE LATE," she says. She tries another rock.

She was asleep when it happened, with her back to the glow. No one has told her. It would have to be done to her face, in a good light, with big clear shapes.

* Tell her that it has burned
  She makes you say it again. She wipes your mouth with her thumb, in case there was something on it.

  Then she opens her own. She has never heard anyone grieve, so she does not know how it goes. She does the bell. She stands on that rock with her fists at her sides and tolls, thirty-one times, till the blood comes. I would give ten years to have made that sound.
* Tell her that it has burned, and that you chose it
  @only sold_second
  @hurt 4
  She reads it to the end. She has a ringer's arms. You do not put up yours.

  When she has finished she sits on your chest, getting her breath.

  "ASK ME," she says. You do not understand. "ASK ME IF I'LL STILL COME."

  You ask, through what is left of your lips.

  "NO," says Eka. She puts on her shoes.
  @point
  @leave Eka
  @failed Eka: You told Eka who sold the nuns. She said no
  @person Eka: You sold her convent, and told her so. She said no
* Say that the rope must have broken
  "THAT'LL BE IT," she says. "I TOOK TOO MUCH OFF." She is cheerful all evening.

  She reads it off a pedlar two days later. She never mentions it. But she has stopped looking at your mouth when you speak, so that you have to touch her sleeve and ask leave.

@pause
@call Onward
-> The crossroads


# Go or wait
@image campfire
@music sorrow
It breaks out over nothing, over who has had the ladle. Then it is all there on the ground between you. You are walking *away* from the mountain. He dines again in a few days. What is the number for, if it is never to be spent?

@if with Mzia
  "Wait," says Mzia. "I've seen what comes of a snatched shot. You get one. If it costs a town to be sure, it costs a town. There'll be other towns, there'll be no other you." She is scraping a hide so hard that she has gone through it.

@if with Tamaz
  "I went at thirty-one," says Tamaz, "because I couldn't bear the waiting. I called it pity. I thought, not one more village! So he burned four." He holds his bad cheek. "And if I'd waited he would have burned two, and I might have missed anyway. I've had nine years to get the answer. There *isn't* one."

@if with Bakur
  "Go," says Bakur. It is so unlike him that you all turn round. "I waited. I thought, one more year and it'll be easier to come down. It's never easier. You just get good at waiting. You get so you can't think what else you'd do."

@if with Eka
  Eka has been snatching it off your lips by firelight. "HAVE YOU ASKED THEM?" she says. "THE ONES HE'LL EAT. YOU'RE *PUTTING* THEM. YOU'RE PUTTING THEM IN HIS MOUTH SO YOU CAN BE SURE."

@if with Zaza
  Zaza says that he has no right to an opinion. Then he says that the Guest has not slept for a week.

It is you that must say. It is always you, my heart, that is what he has done to you. The stair is one night off.

* "No more dinners. I am coming up tonight."
  You shout it at the mountain. Far off, something that was moving about on the Table stops dead.
  -> The last climb
* "We wait. Put it on me."
  You say that whoever burns next, it is your doing and none of theirs. You make them say it back. It is the only thing that you have to give them, and it is like swallowing a coal. They sleep. You sit up with it.
* "I do not know. I am so frightened of missing."
  You had not meant to say it. You are the one with the hook! But the ladle is put down. An arm comes round you, smelling of smoke. Nothing is settled, and in the morning you go on the way you were going, so that is settled too.
  @heal 4

@pause
@call Onward
-> The crossroads


# By the fire
{sequence: You find a hollow out of the wind and do nothing for a whole day. It is harder than walking. | Another day gone, for the sake of your legs. You can hear it going. | You sleep till noon, like a dead thing.}

* Sit with Mzia
  @once
  @only with Mzia
  She is making the arrow. She has been making it for nineteen years, she takes it to pieces every week. Tonight she lets you hold it. The point is not iron. It is tiny and white.

  "It came out the day before," she says. "He put it under his pillow. I hadn't got round to leaving the walnut."

  You ask her what she will do afterward, when she has had her shot. She looks at you as if you had asked what she would do after the end of the world.

  "I used to make cheese," she says at last, doubtfully. "I was said to be good at it."
* Sit with Bakur
  @once
  @only with Bakur
  He shows you the dance. He has never told anyone that he still does it. He did it every day in the tower, for eleven years, with a spoon for a sword, to find where he went wrong.

  He is as light as thistledown. Step, step, turn. The door bar goes round his head like a swallow. Then he comes to the place and stops on one foot.

  "It's here. I should go left. I always go left, I've gone left ten thousand times since. {if visited Irakli's grave: Well, you heard. He smiled. | But he smiled at me, and I turned to see what at.}"

  You ask what Irakli was smiling at.

  "I think he was just happy," says Bakur.
* Sit with Eka
  @once
  @only with Eka
  She wants to know what he sounds like. You try to tell her. You say that it is like warm oil, like being stroked. She is not getting it. In the end she puts her bare foot flat on your chest and tells you to do him.

  You do him. You are shocked at how well you can. *There you are, my dear.*

  She frowns. "AGAIN." Then: "HE'S FRIGHTENED. IT'S GOT A WOBBLE IN IT, UNDERNEATH. LIKE THE BELL HAD, THE WINTER IT WAS GOING TO CRACK. CAN'T ANY OF YOU TELL?"

  Three hundred years, and all of us with ears.
* Sit with Zaza
  @once
  @only with Zaza and zaza_lied
  You have not spoken to him since, except about mules. He eats apart. Tonight you take your bowl and go and sit down at the other end of his log.

  "I don't want forgiving," he says quickly. "I couldn't stand it."

  You say that he need not worry. You say that he is the only other person living who knew her that spring, and you want it, all of it, every day of the nine weeks in order. It is all that he is good for.

  He starts with the first morning. She was sick over the side of the cart, from fright, at the end of your own street. She had just waved to you.
* Sit with Tamaz
  @once
  @only with Tamaz
  He tells you the four villages. He says them every night, it seems, under his breath, like a man checking that he has shut the gates. He tells you what each one gave him when he set out. One was a pair of mittens.

  "They knew what would happen if I failed. They weren't fools. The headwoman at Kala said to me, *we'd rather be burnt for trying than be kept for later.* I used to think that made it worse."

  And now?

  "Now I think that I should stop going about as if they'd been *my* villages. It was their own bet. I've been stealing it from them for nine years."
* Think about Keto
  {sequence: The winter you had the fever, she moved the whole bakehouse round so that she could see your bed from the trough. She said that it was for the light. You would open your eyes and there would be her great back, going like a bellows, and she would say without turning round, "Still alive? Then you can eat something." She never once said a tender thing to you in six years. She said *eat something*. You work out that she must have said it some ten thousand times. | There was the night that she lost at bones, fairly, to the tinker's child. She could not believe it. She made the child play again, and lost again, and gave up her bangle like a queen. That was the child he took. She came home from the place where it happened and made bread, in the afternoon, when there was no call for any. She made it until the flour ran out. You thought that she was getting over it. | She could not swim, and she loved the river. She would go in up to her neck, holding on to a root, with her eyes shut and her big arms floating. You sat on the bank with her clothes. Once she said, "If I let go, would you come in after me?" You said that you could not swim either. "I know," she said. "That's not what I asked." | You try, and nothing comes but the door. Some nights are like that.}
* Look at the number
  {sequence: You lie with your eyes shut and walk all round it. It is a horrible little thing. It knows nothing about who deserves what. You try telling it how much you loved her, and it does not stir. You think of a way to hold your elbow, and it shivers. | You have begun to say good night to it. You catch yourself feeling that it is *yours*, that you have made it, that it would be a pity to spend it. So does a miser feel. So does he. | It is what it was this morning.}

@return
