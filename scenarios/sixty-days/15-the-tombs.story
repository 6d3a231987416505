// A dungeon: the town of the dead, and the king who let him in.

@var tomb_bread = no
@var tomb_open = no
@var tomb_queen = no

@foe Dead courtier: minion
  icon: mummy-head
  face: king
  mindless
  look: It has been waiting three hundred years to leave the table.
@foe The cupbearer: soldier
  hits: 12
  weapon: medium (drinking horn)
  icon: mummy-head
  face: king
  says at start: No one rises before the Guest.
  says at half: Sit. Sit. You will shame the house.
  says when out: May I go now?

# The Tombs
@set here = 15
@heading The road to the Tombs
The last farm has its back to this road. After that there are no more birds.
@call The road
-> At the Tombs


# At the Tombs
@heading The Tombs
@call The days
@image the-tombs
@music dread
@music wind
@if dinners >= 2 and sights < 2 and visited King Mirian and not visited The early comers
  -> The early comers
@if visited King Mirian
  The little houses are only stone now. There is no one home.
  @pause
  -> The crossroads
@first
  From below it looks like a village, and a prosperous one. A hundred little houses go up the hill, with stepped roofs. Each has one window. There is a face in every window.

  We do not bury, in the east. The wind is so dry that there is no need.

  Cross yourselves, all of you. I do not like this part and I am going to tell it fast.

  At the top is a door in the hill. King Mirian is in there, with his whole court. They were not carried in. They walked, on the night he understood what he had done. They took the first bowl with them. They shut the door. It is the bowl that all the others are copied from. As long as it stands right way up, the king's word stands.

  And it is the law of the table that no one may rise before the Guest has finished.
@else
  The faces are all at their windows. They have turned a little since last time. {if visited The king's house: The bowl is still in there, right way up, at the bottom of the stair.}
@if dinners >= 2 and sights < 2 and not visited The early comers
  @pause
  -> The early comers

* Go back in, by the way you know
  @only visited The king's house
  -> The king's house
* Go in at the door in the hill
  @only not visited The king's house
  @costs 2 days
  -> The king's house
* Go back among the living -> The crossroads


# The king's house
@music cave
{sequence: They have made it just like the palace, only with no way for light to get in. Your lamp shows you carpets. Your feet go through them. Far off, a great many people are being quiet. | Something has been along this passage since you were last in it. It has straightened the carpet. | You can hear a spoon, going round and round an empty dish. | Do not look behind you, my heart. It does no good. | The lamp is burning low and blue.}
@explore the-tombs.tmx


# The royal bakehouse
You know it by the shape in the floor. It is the same oven. It is the very same, they have not changed in three hundred years, and for a moment you cannot see.

The baker is sitting against it with her arms on her knees. She has dried as brown as a crust. She has no eyebrows.

"I made the loaf," she says. It is like a leaf being dragged over stone. "They all blame him. But I made it. It was a good one, too. I put in a bit extra, because it was so small, the poor mite."

There is a crock by her, with a handful of dust in it that was flour.

"They won't let you in to the table without bread. Everyone must bring something. I'd do it, but my hands came off."

* Bake it for her, from the dust and your own water
  @set tomb_bread = yes
  @hurt 1
  You burn a stool. You wet the dust with the last of your flask, and when that is not enough you bite your thumb. She tells you when to turn it. "You've been taught," she says. "Who by?" You tell her. "That'll be my sister's line. Does she still do the rhyme?"

  You say it together, you and the dead woman. It comes out grey, and the size of an egg.

  "Is it my fault?" she says.

  You say that it was a good loaf.
* Give her the bread from your own bag to bless
  @costs 1 silver
  @set tomb_bread = yes
  It is shop bread, four days old. She smells it for a long time. "Too much yeast," she says, with deep content. You put a coin in her lap for the use of her name.
* Ask her how a loaf was laid before a king and learn it by heart
  @only skilled lore or magic or charm
  @set tomb_bread = yes
  She has been longing to be asked. It need not be bread at all, she says, by now. It is the way you carry it. She has you go up and down with your two hands held just so, round nothing, till you can feel the heat of it. By the tenth time you can smell it. So can she. She begs you to go by once more.
* Back out of the room
  "No," she says. "No one stays." The head sinks down again.

-> The king's house


# The queen's room
She did not go in to the feast. She is the only one who would not. She is standing with her face in the corner. She has been standing so all this time, with her fists shut.

There is a cradle. It is a big one, carved with vines. Beside it on the floor is a little basket, with a scrap of flannel.

"I said to put it in the stable," she says to the wall. "I said, it looks at the baby. He said, *it is a guest, my dear, it shall sleep in the warm.*"

You do not look in the cradle. There is nothing there, that is the whole point.

"It was the first one it ever had. It was sitting in the basket in the morning, so round and pleased. It said *Mama*. It was his first word. He had not said it yet himself."

She grinds her forehead on the stone.

"And my husband would not break his word. It had eaten his salt. He had it to breakfast."

* "I am going to kill it."
  @check will or intimidation or leadership vs 6
  @success
    @set tomb_queen = yes
    She turns round. I will not tell you about her face.

    She looks you over as you would a knife that you were offered. Then she opens one fist, with the other, finger by finger, breaking them. There is a tiny shoe in it.

    "Show him that," she says. "He has never once let me speak of it."
  @failure
    @hurt 3
    "They all say so." She does not even turn. She only screams, on one note. The lamp goes flat. You find yourself in the passage with blood coming from your nose.
* Ask what the baby was called
  @check empathy or charm or medicine vs 5
  @success
    @set tomb_queen = yes
    "Rev," she says. "Little Rev. No one has asked. It was not thought polite, with the Guest there."

    You say that you will call him, when you go up. You say that he has a great many people with him now, and that one of them is very good with children, though she will cheat him at bones.

    The fist comes open. There is a tiny shoe in it. "For my husband," she says.
  @failure
    She has forgotten. You hear her find that out. You would give a year of your life not to have asked.
    @hurt 2
* Shut the door softly
  There are griefs that you have no business with. You had thought that yours was the biggest in the world.

-> The king's house


# The treasury
It is heaped to the roof, and none of it is gold. It is bowls. They had every bowl in the palace brought here, so that there should be only the one.

No, there is gold too, at the back. There is a sword and a mail shirt, on a stand, that the king had made when he thought he might do it himself. There is a chest.

Between you and them, on the floor, the bowls are laid edge to edge like cobbles, thousands of them, thin as eggshell. One crack, and they will hear it at the table.

* Cross on the rims
  @check stealth or athletics or sleight vs 6
  @success
    @set silver += 7
    @give Rkina mail
    You go like a fly on a pudding. You come back wearing the king's mail, with seven old coins in your mouth.
  @failure
    It is the very last one. It goes off like a shot. Far away, the spoon stops.
    @fight 3 x Dead courtier on the-feast.tmx
    @won
      @set silver += 7
      They come apart in your hands like wasps' nests. You have the chest open before the dust has settled.
    @lost
      @set days -= 1
      They take you by the elbows and put you in a chair, in a room with no door, and tuck a napkin in your collar. It is a day before you find that it has a chimney.
* Turn them over, one at a time, and make a path
  @set days -= 1
  @set silver += 7
  @give Rkina mail
  It takes a day. *No guest of ours, no guest of ours,* under your breath, two thousand times. By the end it has worn a groove in you and you are saying it in your sleep. You walk to the chest on dry land.
* You did not come for this
  You shut the door on it all.

-> The king's house


# The whispering stair
It is the only way down to the hall. It has ninety steps, and the dead of the whole hillside have their heads to it, through little holes in the wall.

They have nothing to do but listen. They have heard everything. *{if hero.demeanour: {hero.demeanour} | Never says what the matter is},* one breathes. It goes tittering down the wall. They begin as you put your foot on the first step. They do it in your own voice.

*Tomorrow,* they say. *Tomorrow, tomorrow. I'll do it tomorrow.* {if sold > 0: And then, lower down, they start on the name of the place you sold.} {if dinners >= 2: *A few more points. Just a few more points.*}

People have been found on this stair with their heads beaten in against the wall. They did it themselves.

* Ask Eka if she will lead you down, with your ears stopped
  @only with Eka
  "WHY?" she says. "WHAT'S THE MATTER WITH IT?" She takes you by the wrist and tows you down like a calf. Halfway, she stops to look into one of the holes. "THIS ONE'S MOUTH IS GOING," she says. "HE LOOKS SILLY." And do you know, he does.
* Beat the bell's tongue on the wall as you go
  @only has Barbal's tongue
  It is like being inside a thunderclap. Dust spurts from every hole. When you get to the bottom they are all just saying *ow*.
* Go down and agree with them
  @check will or empathy or endurance vs 6
  @success
    *Yes,* you say, at each step. *Yes, I did. Yes, I said that.* It is like walking down into a river. It closes over your head at about the fiftieth stair. You find that you can breathe it.

    They fall silent behind you. They have never been agreed with. They have nothing else.
  @failure
    @hurt 4
    @set days -= 1
    You get as far as the sixtieth, where they do her. They do her pulling at the door.

    You come to yourself at the bottom, a long time after, with your forehead in ribbons.
* Go down so softly that they never know you came
  @only skilled stealth or dodging
  You take off your boots. You breathe when they breathe. All down the wall the dry mouths hang open an inch from your ear, with your own voice lying ready in them. On the last step one says, "Is someone there?" It is so lonely that you very nearly answer.
* Drown them with the keen, or a song, or a lie
  @check deception or magic or leadership vs 6
  @success
    You bawl out the whole story of how you are going to kill him, with the bells ringing after. They cannot resist a new thing. By the bottom they have all taken it up. It goes away up the hill from house to house.
  @failure
    @hurt 3
    They get the words off you and give them back with a little laugh in them. You take the last thirty steps on your back.

@set tomb_open = yes
-> The king's house


# The jester's cell
They walled him up before the feast, for what he said. There is a gap where one brick has fallen out, and an eye behind it like a raisin.

"I only asked when it was leaving," he says. "That's all. In the third year. I said, *will the gentleman be wanting his boots?*" A dry click, that may be a laugh. "Are you going in? Then listen, for I've had time to think. You can't take the bowl. He's holding it, and he's a king. He gave his word. You can't tell him that he was wrong, either. He knows. He's been sitting there knowing it for three hundred years, it's all that holds him up.

"But there's one thing that ends a feast, lawfully, with the guest still eating. Any child knows it. Think! What does your host do, when he wants you gone?"

You think. He gives the last toast.

"*To the road.* And it must be proposed by a guest, and the host can't refuse. That's why the lizard never lets anyone else be asked. Get yourself a seat, my dear. Get yourself *welcomed*."
@note A guest at the dead king's table may give the last toast, "To the road", and he cannot refuse it.
-> The king's house


# King Mirian
@image the-king
@music dread
Two hundred of them, down both sides of a stone table, in rags of cloth of gold. Every head is turned toward the place of honour. There is a little cushion on it, with nothing on the cushion.

At the top sits the king. He is holding out a golden bowl in both hands. He has been holding it out for so long that his arms have turned to wood.

His eyes are wet. That is the awful thing. All the rest of him is dust, but he has kept those.

"Who comes?" he says.

A thing with a drinking horn has risen behind his chair.

* "Whoever." Lay your bread on the table
  @only tomb_bread
  A sigh goes down both sides, and some jaws fall off. "Then you are welcome," says the king. He cannot help it. He never could. They make room for you, with a noise like a basket being sat on.
  -> At the king's table
* Say that you have nothing and you are cold
  @check charm or deception or persuasion vs 6
  @success
    It is what the other one said. You see it go into him like a nail. He knows what came of it, he knows that you have an iron on your back, he knows that you are doing it on purpose.

    "Come in to the warm," he whispers.
    -> At the king's table
  @failure
    "You are not cold," says the cupbearer. "You are burning. We have had one like you." -> The court rises
* Walk up the table and take it -> The court rises


# At the king's table
They pass you a dish with nothing in it. You take some.

"Is he well?" the king asks. "Has he enough? I hear so little." And then, when you do not answer: "How many?"

You tell him. The nuns have it at nineteen thousand.

The wet eyes close. "It was snowing," he says. "It had a sore foot. I have thought and thought. I have tried to be a man who would have shut the door. I cannot find him. If I turn this bowl, I say that I should have let it die on the step. I cannot say that. Ask me anything else."

* Rise, lift the horn, and give the last toast: "To the road."
  @only visited The jester's cell or skilled lore
  You do it in full form. You praise the house, you praise the bread. You say that there never was such a host, and you find that you mean it. You say that he was right to open the door. You say that it is late, and all good things end, and the guests have a long way to go.

  "To the road," you say.

  He stares at you. It had not occurred to him. Three hundred years, and he had thought that the only way out was to have been wrong!

  "Must you really?" he says, as the host must. And you say, as the guest must, "We really must."
  -> The bowl is turned
* Put the little shoe in the bowl
  @only tomb_queen
  It makes no sound at all.

  He looks down. You see him try not to know what it is. He has been so busy with his great sin, with the nineteen thousand. It has been a kind of shelter.

  "He had just begun to stand," says the king. "He used to hold my finger." His arms creak. "He was a guest too. He had only just come. He had come such a long way, and I put him in the room with *that*."
  -> The bowl is turned
* "You were right to let him in. You were wrong at breakfast."
  @check persuasion or will or lore vs 7
  @success
    You say that no one blames him for the door. It is the morning after that they cannot forgive, and every morning since. He did not keep his word out of goodness. He kept it so as not to have made a mistake. And nineteen thousand people have died of his good manners.

    The court has stopped pretending to eat.

    "Yes," says the king. "Thank you. I have been hoping that someone would be rude enough."
    -> The bowl is turned
  @failure
    "You are no guest," he says, "to speak so at my table." -> The court rises


# The court rises
@music fight
All down the hall the chairs scrape back. It is three hundred years since they were allowed to stand. They are grateful to you. They are going to tear you to pieces.
@fight The cupbearer, 3 x Dead courtier on the-feast.tmx
@win by reaching Throne
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    They rise for your friends as well. It is only manners.
    @enter 2 x Dead courtier
@when round 3
  More of them have got their knees unlocked.
  @enter 2 x Dead courtier
@won
  You take hold of the bowl. He does not let go. So you take it hands and all. They snap at the wrist like bread sticks. He looks at the stumps.

  "Oh, what a relief," he says.
  -> The bowl is turned
@lost
  @if with Eka
    -> Eka takes the chair
  @set days -= 3
  They put you in the place of honour, on the little cushion. They watch you. They pass you things. Whenever you try to rise, two hundred faces fall, and you are so ashamed that you sit down again.

  It is three days before thirst makes you mannerless. You get up on the table and crawl along it, through the dishes, and put your mouth to the king's bowl to see if there is anything in it. Your weight tips it.
  -> The bowl is turned


# Eka takes the chair
@set eka_dead = yes
@set dead += 1
They have you by the hair. They are dragging you to the place of honour, for there must be a guest, there must always be a guest. Once you are in that chair you will never get up.

Eka gets there first.

She sits down on the little cushion with a bump and bangs on the table. "WELL?" she shouts. "WHAT'S FOR DINNER?" Every head turns. Every hand lets go of you. They have someone to wait on! They crowd round her with their empty dishes and already the colour is going out of her freckles.

You are screaming at her. She takes care not to look at your mouth.

"NOBODY PUT ME," she says. "TELL THEM THAT. I *SAT*."

The king has forgotten all about the bowl. It has rolled out of his lap.
@leave Eka
@failed Eka: Eka stayed at the dead king's table
@person Eka: She took your chair at the dead king's table. You did not ask her to
@pause
-> The bowl is turned


# The bowl is turned
@give The king's bowl
@music sorrow
It goes over. It rings on the stone, round and round, lower and lower, and stops.

Far away through the rock, through ten miles of mountain, you hear something miss a breath.

The court is going. They go like dandelions, from the far end up, each with a little bow. The king is last. There is only his face left, hanging in the air above the robe.

"Will you come and tell me?" he says. "When it is over? I should like to know that he did not suffer." Then: "No. That is a habit. I should just like to know."

* Promise
  "Thank you. Just call down the hole."
  @goal King: Tell the dead king when it is over
* "You have had enough from the living."
  "Yes," he says. "That is fair."

You climb up into the daylight with the thing under your arm, bottom upward. It is very small. It was meant for a kitten.

**The king's bowl: 5 inches.**
@pause
-> The crossroads


# The early comers
@heading The early comers
@set sights += 1
As you go up between the little houses, one of the faces sneezes.

They did this in the plague, our grandmothers say. When a family knew that it was taken, it put on its best and walked up here and got in with the ancestors, to save the neighbours the trouble. Now they are doing it for him. He does not eat carrion. If they can only be dead before he gets to them, they will stay themselves. They will not have to be *kept*.

There are about fifty. They have brought no food. They lie along the shelves among the brown bones with their hands crossed, waiting, very quiet and well behaved.

In the lowest house a young wife has her face at the hole. "Is it long?" she asks you. "You've seen a lot of it. Only I'm so hungry. I keep thinking about beans."

* Build a fire upwind of them and bake
  @costs 2 silver
  @point
  You buy meal at the last farm. You do it on a flat tombstone, with a great deal of flapping. You say nothing at all. You let one burn a little, on purpose.

  It takes until the third batch. Then there is a scraping. The young wife comes out backward, in her shroud, scarlet with shame. Then her husband. All up the hill the dead are rising, my heart, with their mouths watering! I do not expect to see it better done on the day itself.
* "Give me till the snow. You can always die then."
  @check persuasion or commerce or leadership vs 6
  @success
    You put it to them as a matter of thrift. You tell them the number. It is not much, but what are they getting in there? You go from window to window like a pedlar. You swear that if you fail they will see the flash, and there will still be time to use a rope.

    "That's sense," an old man says at last. It is a dreadful thing to have been sensible about. They climb out, stiffly, and tell their grandfathers that they will not be long.
  @failure
    @set dead += 20
    "That's what the doctor said about Mother," says the husband. He draws his wife back from the window. About half come out in the end, when the thirst gets bad. The rest had more character.
* Tell her the truth: a week or more, and the last are easy
  @set dead += 20
  She thanks you. She asks if you would put a stone in the window, as the light is keeping the baby awake.

  You had not known there was a baby. You have the wall down before you know what you are doing. You get that one out, her and hers, with the husband hanging on your arm. You cannot pull down a hundred houses.

@pause
-> At the Tombs
