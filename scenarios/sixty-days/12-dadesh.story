// The prince's castle: the lot, the engine, and the captain.

@var prince_gone = no

@foe Captain Shalva: soldier
  hits: 13
  weapon: medium (sabre)
  icon: black-knight-helm
  face: duellist
  says at start: I have carried sixteen of them up that stair. Sixteen!
  says at half: Do you think I want his chair?
  says when out: Then you carry the next one.
@foe Castle guard: minion
  armour: light
  icon: pikeman
  face: guard
@ally Prince Levan
  hits: 10
  icon: crown
  face: prince

# Dadesh
@set here = 12
@heading The road to Dadesh
{if dadesh_ash: You can see the castle a whole day before you reach it. You can see through it. | You can see the castle a whole day before you reach it. One window is lit, even at noon.}
@call The road
-> At Dadesh


# At Dadesh
@heading Dadesh
@call The days
@if dadesh_ash
  -> Dadesh in ashes
@image dadesh
@music sixty-days
@first
  @set stranger = yes
  @person Prince Levan, face prince: Heir of the king who let the dragon in. He draws the lots
@else
  @set stranger = no
@if dinners >= 2 and not dadesh_oath
  @first
    The flag is down. The gate is shut, and the men on it have torn the badges off their coats.

    They let you in because they hope that you have come to help. The yard is full of soldiers who have not slept. A scaffold is going up, out of new yellow planks. They are building it too well, they are planing it, anything so as not to be finished.

    It is for the prince. Every year of his reign he has put his arm into a jar of beans, with a name on every bean, and sent five of his people up the mountain, to keep the Guest from browsing. Now the Guest is eating whole villages, so what was it all for? What were those children *for*? That is what they want to ask him. He is locked in the top of the keep.

    One window is lit up there. Hear me, you who have never had to rule anything bigger than a goat: I would not have been behind that window for all the wine in the east.
  @else
    {if prince_gone: The yard is empty. The scaffold has been left where it was. | {cycle: The scaffold is finished. They have begun to sand it. | They are trying the trap with a sack. | Up in the keep the one window burns on.}}
@elif stranger
  Now you come among the great. Wipe your feet, my heart.

  Dadesh has seven towers and a moat. It has two hundred spears that have never been pointed upward. On the roof of the keep, under rotting hides, crouches something with arms thirty feet across. A prince built it once. He looked at it and had it covered.

  This is the house that let him in. They have been paying for it ever since, father to son, in the only coin he takes. Each autumn the prince puts his arm into a jar and draws five names. Those five go up the stair. In return the Guest does not browse, much.

  The yard is full of people in their best clothes, standing in families, very close together. You have come on the week of the jar.
@elif dadesh_oath
  {cycle: Children are hunting the cracks of the yard for one last bean. | The sentries have turned round. They are facing the mountain. | Families keep stopping on the steps to count each other.}
@else
  {cycle: The sentries look at their boots as you pass. | That one window is still lit. | The hides flap on the roof of the keep.}

* Stay for the drawing
  @only dinners < 2 and not visited The jar
  @costs 2 days
  -> The jar
* Ask who is in command
  @only dinners >= 2 and not dadesh_oath and not visited The captain
  @costs 2 days
  -> The captain
* Climb to the roof and look under the hides
  @only not engine
  -> The engine
* Find the porter who keeps the book of petitioners
  @once
  -> The porter
* Drill with the garrison
  @once
  @only dinners < 2 or dadesh_oath
  @costs 2 days
  -> The drill
* Get the servants out before his last dinner
  @only dinners < 4 and not dadesh_hid and (dinners < 2 or dadesh_oath or visited The captain)
  @costs 2 days
  -> The river caves
* A gentleman from the plains would like a word
  @once
  @only dinners >= 1
  -> The envoy
* Zaza will not come in at the gate. Ask him why
  @once
  @only with Zaza
  -> The third step
* Take the road -> The crossroads


# The jar
@music dread
He comes out on the steps at noon. Prince Levan, thirty years old, with the most beautiful face in the three valleys and eyes like two burns in a sheet. They say that he has not slept since he was crowned.

The jar is as high as his chest. It holds a bean for every living soul in his land, each with a name on it. He rolls up his sleeve.

Do you know the sound of two thousand people not breathing? I do. I stood in that yard for fifty years, till I got too stringy to be entered.

He draws. A herald reads. A cooper, a widower. There is a grunt, like a man lifting a sack. He draws. A simple girl from the hill farms. He draws. A thief, who is in the cells already. An old nurse with a cancer. A beggar.

All round you people are sobbing with joy and trying to make it sound like the other kind.

You have watched Keto cheat for six years. You saw his little finger. He had those five beans in his cuff.
@pause
He sends for you that night. The room is all candles and lists. He knows that you saw.

"My father drew fair," he says. "He drew my sister. So I choose. I spend the whole year at it. I go about in disguise and find out who is dying, who is alone, who will be least missed. I know my people better than any prince who ever lived." He laughs, and it is dreadful. "They go up on Sunday. What do you want?"

* "Turn your bowl, and keep those five at home."
  @check leadership or persuasion or will vs 7
  @success
    "And when he comes for two hundred instead?"

    You say that then the Guest will have done it. You say that is the difference. For three hundred years the dragon has not had to choose one victim in this valley, he has had it done for him, by a good man, with love. You say: you are the best servant he has.

    He strikes you across the mouth. Then he looks at his hand. Then he goes down on the floor among his lists, with his arms over his head. You stand there and hear his whole reign come out of him.
    -> Dadesh swears
  @failure
    "Five, or two hundred," he says. "I have done that sum every night since I was crowned. Do you think I am waiting for a baker's lodger to explain it?" -> Sunday
* "Do it, or I tell them about your cuff."
  @check intimidation or deception or streetwise vs 5
  @success
    @set prince_gone = yes
    He goes white. It is the one thing that he has, that they think it is God who does it.

    "They would tear me to pieces," he says. "No. It is worse. They would start coming to me with *suggestions*."

    He will do it. He hates you as I hope never to be hated. He gives the order that night, and in the morning they find him in the moat, with his sleeves full of beans. But the order has been given.
    @set dead += 1
    @person Prince Levan: You threatened him, and he gave the order, and drowned himself
    -> Dadesh swears
  @failure
    "Tell them," he says. "Oh, please. Would you? I have never had the courage." He means it. You have nothing to hold over a man like that. -> Sunday
* "Which bean is yours?"
  @only skilled empathy or investigation or perception or lore
  He does not answer. You go to the jar and put in your arm. You do not need to. It is on a string round his neck. It is worn as smooth as a tooth.

  "Every year I put it in my cuff," he whispers. "Every year it is one of the five. And every year, on the steps, my finger goes past it." The tears are running into his collar. "I am the least missed. I have been into it thoroughly. I just can't, I can't make my finger."

  You tell him that there is a way to put his name in without going up the stair. He can put it on the bottom of a bowl, where the Guest will see it.
  -> Dadesh swears


# Sunday
@image road
They go at dawn, in a cart hung with ribbons. The cooper is drunk. The old nurse has the simple girl on her lap and is telling her that they are going to see a big cat.

Oh, my heart. You had meant to be on the road by now. You have your number to think of.

Three guards and a captain ride with them as far as the foot of the stair.

* Stand in the road
  @fight Captain Shalva, 3 x Castle guard on the-yard.tmx
  @win by felling Captain Shalva
  @when round 3
    The thief has got his hands free. He could run. He looks at the hills, and swears, and hits a guard with the tailboard.
    @hurt foes 2
  @won
    The captain lies in the road and will not get up. He is not much hurt. "Thank you," he keeps saying. "Thank you. Sixteen times I've done this."

    You lead the cart back through the gate with all five in it. Nothing like it has ever been seen. The whole castle comes out. The prince stands on the steps and watches the simple girl climb down, waving to everyone, and run to him, to *him*, to show him her ribbons.
    -> Dadesh swears
  @lost
    @set dead += 5
    They roll you into the ditch, without malice. You hear the cart go on. You hear the girl asking if it is much farther.
* Let the cart go by
  @set dead += 5
  You step up on the bank. The old nurse nods to you, as one traveller to another. You nod back. I have to tell it, I tell it all. You nodded back.

@pause
-> At Dadesh


# Dadesh swears
@image bowl
The jar is carried out to the top of the steps. It takes six men. It is the Guest's bowl, of course, it always was. It is the biggest in the country.

@if prince_gone
  The captain of the guard puts his boot against it.
@else
  The prince puts his shoulder to it, in his shirt, before them all. "I, Levan, of the blood of Mirian," he says, "who asked him in. I ask him to *go*."

It leans. It goes. It bursts on the third step, and all those thousands of beans come leaping down into the yard like hail. And the people! They go down on all fours. They are hunting for their own, for their children's, they are cramming them into their mouths and chewing them up, laughing, howling, with the flour running down their chins. Not one is left. Not one!
@set dadesh_oath = yes

**Dadesh has its hand on the iron: 3 inches.**
@pause
-> At Dadesh


# The captain
@music dread
He is a grizzled man named Shalva. He is sitting on the prince's steps because he will not sit in his chair.

"Sixteen times I took the cart up," he says. "For him and his father. I told myself it kept the roofs on. Now I find that he *picked* them. It was in his desk, lists and lists. He had them in his cuff. My own mother went up, the year she got her cough. I thanked God it was a fair draw." He spits. "He dies tomorrow. Then I'll turn your bowl for you and you may have the engine, and all the silver in the house. You've only to stand by me on the scaffold, so they see it has your blessing. They think a lot of you."

That night a laundress slips you a key.
@pause
The prince is at his desk, among guttering candles. He is making a list of what should be done after his death, about the drains, about the seed corn.

"He is quite right," he says. "She had about four months. She would have died in great pain. He had only just married. I thought about it for a long time." He blots the page. "Five a year, or the Guest browses and takes two hundred. I chose the ones who would be least missed. I have never been able to think what else to do. Can you?"

* Stand by the captain
  -> The scaffold
* Make the captain read the lists. All of them
  @check investigation or persuasion or empathy vs 6
  @success
    You carry them down by the armful and drop them in his lap. Eight years of them. Every soul in the valley, and beside each name, in tiny writing, why not. *Sings to her brother. Owes money to a man who needs it. Has just learned to whistle.* Six thousand reasons, renewed every year. He has loved them all, one at a time, like a miser.

    The captain reads till dawn. He finds himself. He finds his mother. There is a whole page on her. It has been wet and dried so often that it is like cloth.

    He goes up the stairs. You hear the door. You hear nothing for a long time, then two men crying.
    -> Dadesh swears
  @failure
    He reads one page and puts it in the brazier. "So he was *sorry*," he says. "Bring him down." -> The foot of the scaffold
* Get the prince out by the laundry stair -> The foot of the scaffold


# The scaffold
@set prince_gone = yes
@set dead += 1
@set silver += 8
@set engine = yes
You stand where you are put, with the iron grounded, so that all can see it.

He comes up the steps by himself. He thanks the carpenters. He gives the captain his list about the drains. Then he sees you. He looks, I will not say reproachful. He looks interested. He is thinking who would miss you.

It takes two strokes.

There is no cheer. They had thought that it would feel like killing the dragon. They stand about in the yard with the thing they have done. The mountain goes on smoking. When the captain calls for the jar they run to get it, they trample each other, anything to be angry again.

You are paid that afternoon. Fifty men are put to work on the engine, and have it strung by night.
@remember prince_sold: You stood by while they killed Prince Levan

**The engine: 1 inch, and a bolt in his wing.**
@person Prince Levan: You stood on his scaffold, and were paid
@pause
-> Dadesh swears


# The foot of the scaffold
@music fight
You get him as far as the yard. Then torches come out of every door.

He will not run and he will not take a sword. He stands there in his shirt like a man waiting for a ferry. If you can keep them off him until the servants wake, there are more scullions in this castle than soldiers, and he knows every one by name.
@fight Captain Shalva, 2 x Castle guard on the-yard.tmx
@win by protecting Prince Levan for 4 rounds
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    The guardroom empties.
    @enter 3 x Castle guard
@when round 3
  Shutters are banging open. A woman screams, "It's the *prince*!" A flatiron comes down out of the dark.
  @hurt foes 2
@won
  They come with ladles and spits. They make a ring round him, three deep, in their nightshirts. "He came every day when my Soso was sick," a scullion is shouting. "Every day!"

  "He was seeing if he'd *do*," roars the captain.

  "I know he was! But he *came*!"

  The captain has no more to say. There is nothing to be done with such people. The prince looks round at them all, bewildered. It has never entered his head that he might be missed.
  -> Dadesh swears
@lost
  @set prince_gone = yes
  @set dead += 1
  @set days -= 1
  They do not use the scaffold after all.

  You wake in the guardroom. The captain is sitting by you with blood to his elbows. "It didn't help," he says. "You might have told me that it wouldn't help." He cannot give you an oath. The men have gone off in twos and threes, in the night. There is no Dadesh left to swear it.
  @person Prince Levan: You tried to save him, and could not
  @pause
  -> At Dadesh


# The engine
@first
  It is a crossbow, my heart. A crossbow with a bow of seven ash trees and a bolt like a roof beam. It is aimed at the Table. It has been aimed at the Table for a hundred and ten years.

  An old woman lives under it, in a nest of sacking. Her grandfather built it. Her father greased it, and now she does. No one pays her, no one knows that she is here.

  "It won't kill him," she says. "It's only wood and iron. But it would pin him, for a moment, if he was in the open at the head of his table. It's laid to the inch. All it wants is a string." She strokes it. "Hair is best. Women's hair, sixty pounds of it. Or silk. I've been saving my own, but it comes so slow now."

  She shows you a little grey ball.
@else
  The old woman looks at your hands, to see if you have brought it.

* Buy silk
  @costs 6 silver
  It was meant for a wedding. You unpick it by the yard and she lays it up on a wheel, crooning.
* Go down into the yard and ask the women
  @once
  @costs 1 day
  @check charm or leadership or empathy vs 6, +2 if dadesh_oath: they have sworn
  @success
    You have hardly got it out when a laundress takes the shears from her belt. Her plait hits the cobbles like a dead snake. "That's for my sister," she says. Then the next. Then the ladies come down, with their pearls still in it. By night there is a heap as high as your waist, black and red and grey. Every woman in Dadesh is going about with a cold neck and a look that would split stone.
  @failure
    They put their hands up to their heads and back away. It is all that some of them have. You get one mouse-coloured pigtail, from a child, who has been told not to.
    @pause
    -> At Dadesh
* Work out how to do it with the bell ropes and the well chain
  @only skilled craft or tactics or piloting
  @costs 2 days
  She says that it cannot be done. She says so for two days, passing you things. When it takes the strain, she puts her ear to it and listens, and then she kisses you on the mouth.
* Not now -> At Dadesh

@set engine = yes
She will watch the Table every night from now on. When she sees the fire go up, she will count three and cut the rope. She has had the hatchet ready since she was a girl.

**The engine: 1 inch, and a bolt in his wing.**
@pause
-> At Dadesh


# The porter
He remembers her. She sat in his lodge for six days in May, waiting for an audience.

"Six days, on that bench. She'd brought the prince a loaf. It got harder and harder. Every morning I'd say, *not today, mother*, and she'd say, *you and your not today.* She mended my stove."

On the sixth day, he says, she saw the prince crossing the yard. She went through two sentries like a cow through a hedge. She got him by the sleeve. She said it all in one breath, the bowls, the nine villages, everything. And the prince stood there and heard her out. That was all he did, he only listened. That is why Dadesh is on the list.

"And then he asked her name, and if she'd any family. He asks everyone that. We all know why. And she knew why too. She went red as fire. She said, *Yes, I have. I've got one. And I'd be missed, my lord, so you can put that in your book. I'd be missed like a leg.*"

He blows his nose.

"Were you it?" he says. "And is she?"
@call What she did

* "Like a leg."
  You get it out. He goes to his cupboard and brings you the loaf. He never liked to throw it away. It is as hard as a cobble, with the print of her four fingers baked into the top. You put your own there.
* You cannot speak
  "No," he says. "No. That's how I was." He turns his back and rattles the stove for as long as you need.

@pause
-> At Dadesh


# The drill
The armourer looks at what you have been carrying. He takes your {hero.weapon} away from you and shakes his head. He has been waiting all his life for a pupil who meant it.

He has built a dragon in the tilt yard, out of barrels. It has a swinging beam for a tail, and a boy inside with a bellows full of burning pitch. For two days it knocks you down. The whole garrison comes to watch. At first they laugh. Then they begin calling out advice. By the second evening two hundred men are leaning all together when you lean, and grunting when you strike, with their fists clenched on nothing. They have been soldiers all their lives, with the enemy in plain view, and never once been let off the chain.

* Ask him what you should wear
  @give Quilted silk
  @give Shovi salve
  "Not plate. You'd cook like a crab." He brings out a coat of thirty layers of silk that was made for the prince's grandfather, who never went up.
* Ask him what you are doing wrong
  @learn Under the fire
  "You back away. They all back away, it's why they're all found in the same place. The fire's a cone. Where's a cone smallest?" He makes you dive at the bellows until your hair is gone.
* Pass your helmet round
  @set silver += 7
  They give you their beer money. One gives you his dice. Several ask you, privately, to hit him once for a name that they whisper.

@pause
-> At Dadesh


# The river caves
A castle is the worst place in the world to be when he comes. It is an oven with a lock on it. But they cannot believe that, they have been brought up to think that walls are safety. The steward's whole plan is to bar the doors.

You take him down to the kitchen. You put a live crayfish in an iron pot, and put on the lid, and weight it. You set it on the fire. You make him stand there and listen.

After that he gives you the keys. There are caves along the river, where the wine is kept. You spend two days marching laundresses down to them in the dark, holding on to each other's apron strings.

{if prince_gone: Ten of the old soldiers | The prince} will stay behind, to keep a light in the window.
@set dadesh_hid = yes
@note If Dadesh burns, most of its people will live.
@pause
-> At Dadesh


# Dadesh in ashes
@heading Dadesh in ashes
@image ashes
@music sorrow
@if visits > 1
  Seven towers, and the sky in every window.
  @pause
  -> The crossroads
The lead has run down the walls and hangs there in grey icicles. The moat has boiled dry. Every window is dark. You had not known how much you steered by that one.

The jar has come through it. It stands on the steps without a crack, {if dadesh_oath: or the bottom half does, where they left it | full to the neck}. The beans in it are roasted. The children from the hill farms are eating them by the handful, because it is nearly winter and there is nothing else.

@if dadesh_hid
  The laundresses have come up from the caves. They have no one to wash for. They have started on the walls.
@else
  You ask the children if anyone got out. They point with their chins at the great door. It is barred, on the inside, and the bottom of it is all scratched.

  You have seen a door like that before.

@if sold_fourth
  You did this for three inches, with ten days to go. You stand there and make yourself feel them, those three inches, like a tongue going to a tooth. They are quite real. They will go into him just like the honest ones.
@elif not dadesh_oath
  @set dadesh_oath = yes
  A girl of ten asks you what the jar was for. You tell her. She stops chewing. She gets the others round it, all those scabby little backs. They rock it until it goes.

  They are all the Dadesh there is. It seems to be enough.

  **Dadesh has its hand on the iron: 3 inches.**
@else
  You sit down and eat a few beans with them. One has a name on it that you can still read.

@pause
-> The crossroads


# The envoy
He has been staying at Dadesh since the summer, for the air. He has small feet and a quiet voice. He serves the Shah of the plains, who has ninety thousand horse, and who has never been able to bring them over the passes because of a certain circumstance.

"My master admires you so much," he says. "He would like to help."

He opens a case. It is a spearhead, of a steel like watered silk. There is writing on it that crawls. It was made for killing a god, by people who had some experience. It is no guest of *theirs*. There is a purse, too.

"All we ask is a little map. The smugglers' tracks, the fords. You have been over so many of them lately. It would only be of use in the event of your success."

So that is how it is. The Guest is a wall. You are going to pull it down, and here is what is waiting on the other side, with its hands folded.

But that is next year's grief, and there may be no next year.

* Draw him his map
  @set lowland = yes
  @set silver += 6
  @remember lowland: You sold the passes to the Shah of the plains
  It takes an hour. You know it all so well by now, every place where you were given a bed. He blots it. He says that his master is very good to mountain people and lets them keep their dances.

  The blade goes on over the butt of the iron, so that you can drive it from behind like a nail. It hums when it is pointed at the mountain.

  **The passes sold: 3 inches.**
* Draw him a map that will put ninety thousand horse into a glacier
  @check deception or survival or tactics vs 8, no points
  @success
    @set silver += 6
    @give Quilted silk
    @point
    You put in little trees. You mark a good place for the Shah's own tent.

    He is no fool. He keeps back the spearhead until the map has been tried. But he gives you the purse, and the silk coat off his own back. I am told that they set out in the spring, with drums. I am told that the Ice will be giving them up, a few at a time, for the next eight hundred years.
  @failure
    @hurt 4
    He looks at it, and takes another from his sleeve, and compares them. "We had most of it already," he says. "I only wished to know what you were." His servant is standing behind you. You do not see him, then or afterward.
* "I have had enough of guests."
  He bows. He says that he quite understands, and that he will try the next person.

@pause
-> At Dadesh


# The third step
@music sorrow
He has stopped the mules on the drawbridge. He says that the grey has a stone in her foot. He has had the foot up for a quarter of an hour.

"It was there," he says at last, not looking. "Third step. I had her on my shoulders, so that she could see. She liked the herald's hat. And he read it out, and she said, *That's me, Papa!* She was so pleased. She thought that she had won something.

"I could have run. It was a fair draw, in those days, but people did run. I had good mules. And I thought, it'll be all right, there'll be some mistake, I'll speak to someone. I thought, I mustn't make a fuss.

"I *handed her down*. I put her doll's bonnet straight."

He lets the hoof go.

"So you see, it's no use talking to me about what's right. I did what was right once."

* "You were not the one who ate her."
  "No. I'm only the one who passed the plate." He wipes his hands on his scarf. "That's what he does, you know, that's his real dinner. He gets us to pass the plate."

  He comes in with you, though. He crosses that yard with his eyes shut, holding on to your sleeve.
* Go and break the third step
  @hurt 1
  @point
  You borrow a sledge from the farrier. The sentries start forward, and see your face, and remember something that they have to do. It is good granite. It takes you the best part of an hour.

  When you look round he is standing in the gateway. There are a dozen others behind him, old men and women, who have come out of the kitchens and the stables. Each of them picks up a chip, and puts it in a pocket.

@pause
-> At Dadesh
