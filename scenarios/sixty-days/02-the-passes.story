// The three passes. Each has two tales for early in the autumn, drawn by lot, and one for late.

// The sum of the numbers of the two valleys that the hero is crossing between.
@var pass = 0

@foe The toll-man: brute
  hits: 13
  weapon: medium (gate pole)
  icon: bandit
  says at start: I was a cheese-maker. I was a good one!
@foe Farmhand: minion
  weapon: light (hay fork)
  icon: farmer

# Over the pass
@image road
@music wind
@if dinners < 2
  @random
    * one tale
      @if pass = 3 and not visited Kala
        -> Kala
      @elif pass = 4 and not visited The cairn of the hundred and four
        -> The cairn of the hundred and four
      @elif pass = 5 and not visited The sky-watcher
        -> The sky-watcher
    * the other
      @if pass = 3 and not visited The mother of the ninety-ninth
        -> The mother of the ninety-ninth
      @elif pass = 4 and not visited The race
        -> The race
      @elif pass = 5 and not visited The wheel
        -> The wheel
@elif pass = 3 and not visited The toll
  -> The toll
@elif pass = 4 and not visited The whiteout
  -> The whiteout
@elif pass = 5 and not visited Black rain
  -> Black rain
{cycle: Up through the pines, over the stones, down through the pines. You put a pebble on the cairn for her. | The pass again. You know it now like the back of a bad dream. | Wind all the way up. Wind all the way down. You shout her name into it, since no one can hear.}
-> The crossroads


# Kala
@heading Kala
Between the Wool and the Iron the road goes through Kala. There is no way round. Drovers blindfold their beasts for it.

Kala turned its bowl. So did three more, for a young man with a holy lance. This is what it looks like nine years after, my heart. Look well! Birches are growing out of the hearths. The church has run down its own steps. Every gatepost has a bowl on it, bottom up, burnt on so hard that a chisel would not shift it.

There is one smoke. An old woman has roofed a corner of her tower with turf. She has no nose. She sees the iron from a long way off and comes down the street at a run with a stone in each hand.

"Another!" she screams. "Another with a lovely idea! I had thirteen at my table. Who are you going to ask? Tell me their names, I'll go and warn them!"

* "Would you turn it again?"
  She hits you with the first stone. It is a feeble blow. She stands with the other one lifted.

  "We had sixteen days," she says. "Between the turning and the fire. We ate the cream ourselves. My husband stood up straight, I never knew he was a tall man. The children went about *shouting*." The stone is shaking. "God damn you. God damn you for asking me. Yes."

  She goes back up the street. You hear her in there among the turf, howling like a bitch in a well.
* Ask her what they should have done
  @costs 1 day
  @point
  She has had nine years to think. She takes you through it, house by house, by the sleeve. Here is where they ran. Here is the cellar that would have held them all. It was thirty paces off! Not one of them thought of it. They had sworn so hard that they believed he could not come.

  "Get them *out* first," she says. "Make them practise. They won't want to, it feels like bad faith. Kick them. An oath is no roof."
  @note An oath is no roof. A place whose people have been got away loses only a few when it burns.
* Roof the rest of her tower before the winter
  @only skilled craft or strength or survival
  @heal 6
  @set silver += 2
  You do it in an afternoon, while she curses you from below and hands up the turves. At dusk she lays two places. Then she goes on laying them. She cannot stop, her hands know the number. You eat barley at a table set for thirteen.

  In the morning there are two coins in your boot, run together by the heat.
* Walk on through, with your eyes on the road
  The second stone takes you between the shoulders. "They'll *love* you," she calls after you. "That's what's so wicked! They'll be so glad you came!"

@pause
-> The crossroads


# The toll
@heading The toll
There is a pole across the top of the pass. There never was before. Six men sit by it in the wind, with farm tools. Behind them a hundred people are huddled against the rocks, who could not pay.

"Three pieces," says the biggest. "Each way." Half the country is running south because the north will burn. The other half is running north. He takes from both.

He has a child's mitten pinned to his coat. He sees you look.

"Yes," he says. "In September. And I've found that if I keep counting money I don't hear it. So it's three pieces."

A woman by the rocks has stopped shivering. You know what that means, up here. She has an hour, it may be.

* Pay for yourself and go by
  @costs 3 silver
  He lifts the pole. You go under it with a hundred pairs of eyes on your purse. It is the right thing! You have a dragon to kill, you cannot be broken on every stone in the road. I have told you so myself. Her name was Maro, she had been a bee-keeper.
  @set dead += 1
* Pay for them all
  @costs 7 silver
  @point
  It is a tenth of his price. You pour it over his hands so that he has to go down on his knees after it. While he is counting, you lift the pole yourself. They go through like sheep through a gap, carrying the woman. He is still down there when the last has gone, going over the same seven coins.
* Ask him whose mitten it is
  @check empathy or will or medicine vs 7
  @success
    He tells you to shut your mouth. You ask where the other one is.

    "She had it *on*," he says.

    Then it all comes up. It is like watching a horse vomit. His men look away. One of them gets up quietly, lifts the pole off its forks and throws it down the mountain. They break up their own hut to make a fire for the woman.
  @failure
    @hurt 3
    He hits you with the money bag. -> The pole
* Throw his pole down the mountain -> The pole
* Go round, over the crags
  @set days -= 1
  It takes a day. From above you can see them all, quite small, waiting. You can see the one who is lying down.
  @set dead += 1

@pause
-> The crossroads


# The pole
@music fight
They get up stiffly. Two of them find that they have something in their boots.
@fight The toll-man, 3 x Farmhand on the-narrows.tmx
@win by felling The toll-man
@won
  @set silver += 3
  He sits down in the road. His bag has burst. The hundred go over the pass, stooping for their own money as they go. They leave you three pieces. The last one through is an old man, who stops and pins the mitten straight.
@lost
  @set silver = 0
  @set dead += 1
  They turn out your purse and roll you down the far side. So you have crossed. When you can see again, the people are still up there against the rocks. They are one fewer.
@pause
-> The crossroads


# The cairn of the hundred and four
@heading The cairn of the hundred and four
The high road from the Wool to the Wine goes right under his wall. At the top is a heap of stones. Each one who went up to fight him stopped here first and left a thing to be sent home, in case.

Nothing was ever sent. Who would carry it? It is all still there, pushed in among the stones. Spurs. A flute. A letter, gone to porridge. A pair of wedding shoes, a woman's, for they were not all men. A hundred and four, my heart. Every one of them stood where you are standing and felt just as you do, that it had never been so true of anyone before.

There is a gap near the top, about the size of a fist. It has been left for you.

Thirty feet above it, on the bare wall, something shines. The ninetieth was a rich man. He threw his purse up there, out of the reach of thieves, and called to it that he would be back on Monday.

* Leave something, in case
  You go through your pockets. {if hero.career: {hero.career} | This and that}: you had thought that you would have more to show for it. In the end it is your key to the bakehouse. That door was never locked in its life. She had it made for you all the same, the first winter, and left it on your plate without a word.

  You push it in. It is like putting your own foot in the grave to try the size.
  @heal 4
* Leave nothing. You are coming back
  You say so, out loud. The wind takes it. About sixty of them said that too. But you pick up a common stone and stop the gap with it, so that there is no place for a hundred and fifth. You hammer it home with the iron.
* Climb for the rich man's purse
  @check athletics or dodging vs 9
  @success
    @set silver += 10
    It is like climbing a slate. You go up on your nails and your hatred. Ten pieces! There is a paper in with them. *If you are reading this I was not good enough. Spend it on being better.* You say his name for him, all the way down.
  @failure
    @hurt 4
    You have a finger on the string when your foot goes. You come down on the cairn. It takes you an hour, with a split head, to put them all back. You are sure that you have given the flute to the wrong one.

@pause
-> The crossroads


# The whiteout
@heading The whiteout
It is not the snow. He was exact about that, it does not count until it lies in Ipari. But up here the cloud comes down and freezes on you. In ten steps there is no road, no sky, no down.

You walk. After an hour you come on some footprints and are very glad. They are your own.

You are getting warm. That is the bad sign. You are thinking that you might sit for a moment behind that rock, that it has been a long autumn, that no one could say you had not tried.

A red glow swells in the white. The ice runs off your eyelashes.

"This won't do," says Veshap. "I haven't gone to all this trouble to have you *frozen*. It ruins the texture. Take hold of my tail, my dear, and I'll walk you down. I shan't charge. I should only like you to remember that I saved your life."

* Take hold
  It is as warm as a loaf. You go down the mountain behind him like a blind beggar behind a dog. He goes slowly. He tells you when there is a step. Your whole body loves him, it cannot help it, it weeps with love.

  At the tree line you let go and scrub your hand with gravel till it bleeds.
  @heal 6
* "I would rather die." Walk away from the glow
  @check survival or endurance or piloting vs 8
  @success
    @point
    You put the heat at your back and walk into the coldest part. He calls after you. He reasons, he pleads! You can hear him blundering about up there, melting great holes in the cloud, crying your name like a mother at a fair.

    You find a stream under the ice and follow it down on your knees. You have frightened him out of his wits. It keeps you warm for a week.
  @failure
    @hurt 4
    @set days -= 1
    You get two hundred steps. You wake next day in a shepherd's hut, by a good fire, with your boots off. They have been stood neatly side by side. There is a claw hole through each.

@pause
-> The crossroads


# The sky-watcher
@heading The sky-watcher
On the pass between the Iron and the Wine there is a stone hut with no roof. A man lives in it on his back. Both valleys pay him. When he sees the Guest leave the Table he blows a horn, so that people may have time to kiss each other.

He has been at it for thirty-four years. His eyes are burnt nearly white.

"Ipari," he says, when he hears your voice. "In August, a little before noon. I blew. It doesn't carry so far." He has not turned his head. "I see them all, you know. I see him choose. With her it was different. He went round three times first. He went off toward the Ice and came back. I've never known him do that.

"She'd come out in the yard. I could just make her out. She was shaking something at him, I think it was a cloth. Then she ran for the house."

You had thought that she was indoors the whole time. You had thought that she never knew.

* "Why did she run for the house?"
  "To draw him off the well," he says. "There were children at the well. She ran *past* the cellar. She got in and shut the door so he'd have to take the roof off, that's a slow job. Then I suppose she tried to get out again at the last. Anyone would."

  He wipes his white eyes without blinking.

  "Four children. I counted them into the trough. I've been wanting to tell it to one who belonged to her."

  You get outside before it takes you. You lie on that pass with your mouth full of grass. Oh, she was brave! Oh, the fat, cross, cheating, glorious woman! Drink to her, all of you. Those four are sitting on the stairs.
* "Why did he go round three times?"
  "He was afraid of her," says the watcher. "I know how he flies. He knew that she'd disagree with him. He knew it. He couldn't leave her on the plate. He never can. You remember that. If ever it comes to a thing he ought to spit out, he won't."

  You turn it over for many miles. It is the first thing you have heard about him that sounds like a handle.
* Take his watch for a night, so that he can shut his eyes
  @costs 1 day
  @point
  @rest
  He does not know how, at first. You have to hold the lids down with your thumbs. Then he drops like a stone down a shaft.

  You lie in his place with the horn on your chest. All that sky! Every star that goes out is a wing. By dawn you have aged a year. He has done it for thirty-four, for people who do not know his name. It is Onise. Say it.

@pause
-> The crossroads


# Black rain
@heading Black rain
You are nearly at the top when it comes on to rain. It is warm. You put up your face to it, then you see your hands.

@if tsana_ash or rkina_ash or chazha_ash or barbal_ash
  It is black. It is greasy. What goes up in those great smokes has to come down somewhere, my heart. It has been hanging over the mountains ever since his dinner, looking for a way home.
@else
  It is black. It is greasy. He has been going hungry, so he has been raking out his old ashes for the smell. Three hundred years of them have gone up into the clouds.

It runs down your neck. It is in your mouth. There are flakes in it that have a weave.

A family is coming the other way, with a cow. They have stopped dead in the road. The mother has put out every pot that they own. She is running from one to another, holding out her apron too.

"My sister's in it," she says. "Help me. Oh, help me, it's all going into the *ground*."

* Hold out your cloak
  You stand with her in the downpour till it stops. You wring it into the pots. It comes to about two gallons, with a sludge at the bottom. It may be anyone. It may be sheep.

  They dig a grave for it by the road. She asks if you know any words. You have only the one piece by heart, so you say that. *One for the house. One for the road.* She says that it is very suitable.
* Give her what you can for a proper burial
  @costs 3 silver
  @point
  There is a priest at the bottom who will do a bucket for three pieces, with the bell. He has been doing a good many. She ties a cloth over the pot and carries it down before her in both hands, walking so smoothly, talking to it about the steep parts.
* "That is not your sister. He has your sister. I am going to get her out."
  @check leadership or intimidation or lore vs 6
  @success
    She stops with her apron sagging. You tell her that this is only what he did not want. The rest is awake, in the dark, waiting for one fool with a hook.

    She lets the apron go. She comes up close, black as a devil, and takes you by both ears.

    "Her name's Nutsa," she says. "She's afraid of mice. *Run.*"

    You do run. You run down the whole of that pass, God knows what for. It saves you a day.
    @set days += 1
  @failure
    @hurt 2
    She goes for your eyes. It is all that she has of her. You have called it dirt. The husband pulls her off. In the struggle the cow puts its foot through the biggest pot.

@pause
-> The crossroads


# The mother of the ninety-ninth
@heading The mother of the ninety-ninth
There is a hut at the top of the pass with its door toward the Table. An old woman has hold of your bundle before you can speak. You are to come in. You are to have the egg.

Her son went up thirty-five years ago. She had walked with him this far. He said, *Wait here, Mother,* so she has.

She is not mad, do not think it. She knows. She has had him described to her by the Guest himself. But he said to wait, and it was the last thing that he asked.

"I've gone over what he did wrong," she says. "I've had leisure. He was cold. He went up in his shirt, to look well. You can't hit hard when you're cold." She is on her knees at a chest. She has been knitting for thirty-five years, my heart. She has been quilting and felting and stitching in layers of silk from her own wedding gown. It is the coat that he should have had.

She holds it against you. Her face is terrible with hope.

"You've his shoulders," she says. "Would you say it? Only once. It needn't be like."

* "I'm back, Mother."
  @give Quilted silk
  She shuts her eyes. She feels your face all over, hard, like a woman buying a hen.

  "You're *late*," she says. She boxes your ear. Then she does up every button, to the chin, and turns you round and pushes you out at the door.

  When you look back from the first bend she is coming down the other side of the pass with her cat under her arm. She has left the door wide open.
* "I am not him. But I will tell him that you waited."
  @point
  It is like seeing a candle pinched. She folds up the coat. She says that you are quite right, and that it was a liberty.

  But at the door she catches your sleeve. "His name's Dato. He'll be at the back, he never pushes. Tell him I'm not cross." You have the feeling, going down, that you have been trusted with more than a coat.
* Stay a day and hear all about him
  @costs 1 day
  @rest
  @give Shovi salve
  She has never had anyone who could spare the time. You get him from the first tooth. By evening you know him better than you know some of the living, a slow, sweet, vain boy who was afraid of geese. He is one of nineteen thousand. Every one of them would take a day.

  That is the first time that you feel the size of it. You go outside and hold on to the woodpile.

@pause
-> The crossroads


# The race
@heading The race
You are on the top of the high pass, with a mile of bare scree before you and behind. There is not a bush. That is when the sun goes out.

He is not coming for you. He is only taking the air. But there is a pedlar on the path ahead with a pack of pans, and the pans flash, and you see the great head turn, idly, as you might notice a nut.

The pedlar has seen it too. He begins to run. Oh, the poor fool, the noise he makes!

It is not a dinner, you understand. It does not count. It is only something between meals.

There is a crack in the rocks, two hundred paces on. He will not reach it. He would, if the Guest were to look away for as long as it takes to sneeze.

* Run the other way, screaming his name
  @check athletics or intimidation or charm vs 6
  @success
    "*Veshap!* Veshap, you glutton, you *worm*!" You caper. You show him your backside. You beat the iron on the stones.

    He looks. He cannot help it, it is like a mother hearing her own in a crowd. He hangs there with his head over his shoulder, smiling foolishly. When he looks back there is only a frying pan, going round and round on the path.

    "Oh, that was naughty," he calls. "That was *very* good for you."

    The pedlar comes out at dusk. He has no speech left. He keeps on giving you spoons.
    @set silver += 3
  @failure
    @set dead += 1
    The wind takes it out of your mouth.

    It is done in passing, he does not even land. A little later the pans come down, one at a time, all over the mountain. You had not known that anything could go on so long.
* Throw yourself on top of the pedlar. He will not spoil his own dish
  @check will or dodging or strength vs 8
  @success
    @point
    You bring him down like a ram and spread yourself over him. The shadow shuts on you both. A claw comes in under your belly, feeling about, as delicate as a woman picking a bone out of a fish. You grip with your knees and your teeth.

    "I could get him out, you know," says the voice. "But I might tear you." A long, hot sigh. "Have him, then. He was only a whim."

    It is the first time in three hundred years that anything has been taken off his plate.
  @failure
    @hurt 4
    @set dead += 1
    You get him by the ankle. So now you know what they know at Shovi. You are lifted ten feet before the boot comes off.
* Lie flat. You are needed for something bigger
  @set dead += 1
  It is true. I have never said that it was not true. You lie with your cheek on the stones and hear how long two hundred paces is. He gets to about a hundred and sixty.

@pause
-> The crossroads


# The wheel
@heading The wheel
Near the top of the pass there is a cart wheel lying in the ditch, with nettles through it. You have gone by before your legs stop.

You know that wheel. You put that spoke in yourself, out of a pear bough, and it never matched.

She told you that it had broken at the mill.

You go back. There is the place where the cart went over, the bank is still scarred. There is a ring of stones where she made a fire. She must have been here two or three days, in April, in the wind, while the driver went down for a wheelwright. And here on the flat of the rock, where she would have sat with her back to the weather, there is something scratched.

It is a game of bones. She has kept the score. There are two columns, so she was playing against someone. At the head of one is a face with no eyebrows. At the head of the other is a face with your ears.

She has let you win.
@call What she did

* Get out five pebbles and play her back
  You take both sides, as she did. You cheat for her. You cough before the switch, and look away, and are astonished. It gets dark and you go on by feel.

  She beats you by a hundred and six. You scratch it up. It is the best evening that you have had since August, and you cry so that a shepherd comes over from the next hill to see if it is a calf.
  @heal 6
* Knock out the pear spoke and take it with you
  It goes in your belt. It is no use for anything. But it is a thing that you did for her, once, the same day that she asked. There was one, then. There was at least one.
  @point
* Search the nettles. She never broke down without losing something
  @check perception or investigation or survival vs 6
  @success
    @set silver += 5
    Her stocking, with the takings in it! Five pieces and a button. She must have hunted for it till she was purple. You can hear her. You stand there stung to the elbows, holding it up to the mountain, shouting, "It was *here*, you silly woman, it was here all the *time*!"
  @failure
    @hurt 1
    You find a crust. It is green, and the mice have had the middle. You know the thumb mark. You put it back exactly as it was.

@pause
-> The crossroads
