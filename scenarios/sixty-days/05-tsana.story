// The high pasture: felt, the carvers, the thank-offering, and Mzia.

@ally Natia
  hits: 9
  icon: sheep
  face: novice
@foe The head carver: soldier
  weapon: medium (boning knife)
  armour: light (leather apron)
  icon: meat-cleaver
  face: carver
  says at start: Mind the face. He likes the face left on.
  says at half: You are bruising yourself!
  says when out: I only ever cut them up.
@foe Shepherd: minion
  weapon: light (crook)
  icon: farmer

# Tsana
@set here = 5
@heading The road to Tsana
Up through the last trees, up through the rhododendrons, out onto the grass.
@call The road
-> At Tsana


# At Tsana
@heading Tsana
@call The days
@if tsana_ash
  -> Tsana in ashes
@image tsana
@music calm
@first
  @set stranger = yes
  @person Old Jaba, face old-jaba: Chief of the shepherds of Tsana
@else
  @set stranger = no
@if dinners > 0 and not tsana_oath
  @first
    There are flowers on the dogs. That is the first thing you see. There are flowers on the folds, on the huts, on the horns of the rams. The whole of Tsana has been drunk since the night of the first dinner.

    @if rkina_ash
      They saw Rkina go, you understand. They sat up here in the dark with their children in their laps and watched it be the others.
    @else
      They sat up all that night with their children in their laps. Dawn came. They have no notion why.

    "He spared us!" {if stranger: An old man in a hat like a haystack | Old Jaba} kisses you on both ears. "Because we always gave good measure. Never a dry ewe, never a short bowl. It's been noticed! You've come just in time, we're sending him a thank-you."
  @else
    The flowers are wilting on the dogs.
@elif stranger
  You hear Tsana an hour before you see it. Four thousand sheep! There are no houses, only folds, and round felt huts like more sheep. The dogs come out to kill you and are called off.

  Something is wrong. The people are all standing in a row, with their sleeves rolled. Four men in white masks are going down the row with a pot of ruddle. They pinch an arm. They look in a mouth. They put a red dab on this forehead and two dabs on that.

  "His carvers," says an old man in a hat like a haystack. "Up from Orbel. They're only grading us. In case it's us he picks." He has three dabs. "That's *stewing*," he says.
@elif tsana_oath
  {cycle: The trough lies on its face. They have taken to sitting on it. | Jaba goes by with his hat on the back of his head, shouting at a ram. | They sleep in their boots now, with the children between them. But they sing.}
@else
  {cycle: Wind, grass, bells. | The women are rolling felt with their forearms, all in a line, grunting. | A cloud walks through the camp and out the other side.}

* Put a stop to the grading
  @only dinners = 0 and not visited The grading
  @costs 1 day
  -> The grading
* Ask what they are sending him
  @only dinners > 0 and not tsana_oath and not visited The thank-you
  @costs 1 day
  -> The thank-you
* Climb to the hut that stands by itself, with horns on the roof
  @only not visited The hut with horns
  @costs 1 day
  -> The hut with horns
* Ask the felt-makers for a cloak that will stand fire
  @only not has Tsana felt
  -> The felt
* Get them off this hill before his dinner
  @only dinners = 0 and not tsana_hid
  @costs 2 days
  -> The shepherds move
* Let the egg-gatherers lower you down the north face, to see him sleep
  @once
  @costs 2 days
  -> The north face
* Go with Mzia to the spring
  @once
  @only with Mzia
  -> The spring
* Take the road -> The crossroads


# The grading
The head carver has got as far as the children. He has a pair of wooden calipers. He is gentle, he has a sweet for each one afterward. The mothers stand behind, holding their shoulders, keeping them straight.

That is what you cannot stand. They are keeping them *straight*.

He sees the iron and bows. "The main dish," he says through the cloth. "An honour. We'll get to you in the autumn." He turns back and closes the calipers on the thigh of a girl of five.

Old Jaba has hold of your sleeve. "Don't," he says. "It's only paint. It may be Rkina. Don't make us stand out."

* Knock the pot out of his hand and take on all of them
  -> The ruddle pot
* Take the pot and grade the carvers
  @check intimidation or charm or deception vs 6
  @success
    You do it very seriously. You pinch the head carver's arm. You have him open his mouth. He is so surprised that he lifts his mask and does. "Tripe," you say. You give him four dabs.

    The girl of five laughs.

    It is like the first stone of a slide. It goes down the row. Big men are holding each other up. You have started on the second carver when they break and run, with their aprons flapping, and ninety people who have not laughed since the thaw are bawling *Tripe! Tripe!* down the mountain after them.
    -> Tsana swears
  @failure
    He lets you take it. He lets you dab him. "Quite right," he says. "We all go in the end. I'm hoping to be a pie." He means it. It sends such a chill through the row that a woman faints. Then he nods to the others, and the knives come out. -> The ruddle pot
* Whistle up the dogs
  @only skilled animals or survival
  @check animals or survival vs 5
  @success
    Those dogs have been lying with their chins on their paws, watching strangers handle the lambs. They have been told to stay. All they want is for one person on this whole mountain to say otherwise.

    You say otherwise.

    It is over very fast. The carvers get away, most of each of them. The shepherds stand looking at their dogs, who come back grinning with bits of apron. "They knew," says Jaba. "Look at them. They knew what to do all along."
    -> Tsana swears
  @failure
    The dogs look at Jaba. Jaba looks at the ground. The carvers look at you, and put down the calipers. -> The ruddle pot


# The ruddle pot
@music fight
The pot goes end over end and bursts on a fold wall like a slaughtering.
@fight The head carver, 2 x Carver on the-folds.tmx
@win by felling The head carver
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    They see that you have friends. The mule-holders come up from below, pulling on their masks.
    @enter 3 x Carver
@when round 3
  A crook comes sailing out of the crowd and cracks on a white mask. They all look at each other. Then a woman climbs over the wall to get it back.
  @enter Natia
@won
  @set silver += 3
  He sits against the wall with his mask off. It is an ordinary face, with a cold sore. His men are already far down the hill. You take his purse and his calipers and you break the calipers over your knee.
  -> Tsana swears
@lost
  -> Graded


# Graded
@set days -= 1
They are careful not to spoil you. They hold you down on the shearing stool and go over you with the calipers, calling out the figures. Then they paint your whole face red and leave.

It takes a day to get your legs back. The shepherds bring you whey. They cannot look at you. But that night Jaba comes and squats by your head.

"You went for them," he says. "For our Nino. You don't even know her." He picks at his hat. "It isn't that we wouldn't like to. But if we turn the bowl he'll pick us for sure, won't he? Can you swear he won't?"

* "I swear it." You cannot know that
  @set tsana_oath = yes
  @note You swore to Old Jaba that Tsana would not burn.
  He lets out a long breath. He believes you, he has never been lied to by anyone with a red face. They turn their bowls in the morning, cheerfully, like people who have been shown a way round a bog.

  **Tsana has its hand on the iron: 3 inches.**
* "No. I can't."
  @check persuasion or empathy or will vs 7
  @success
    @set tsana_oath = yes
    He nods for a long time. "If you'd sworn I'd have known you for a fool," he says. He goes out. You hear him going from hut to hut in the dark, and a small wooden knock from each.

    **Tsana has its hand on the iron: 3 inches.**
  @failure
    "No," he says. "Well. Come again after the dinner, if there's an us." He leaves you the rest of the whey.

@pause
-> At Tsana


# Tsana swears
@image bowl
They go down to the stream, all ninety, and scrub. The water runs red for a mile. The mothers scrub hardest, they take the skin off.

Up here the Guest has one bowl for the whole camp, a stone trough that takes a bucket of ewe's milk every night. It has not been moved since it was cut. They get ropes on it. They get the rams on the ropes. It comes up out of the turf with a kiss, stands on its edge, and goes over.

White roots underneath, and beetles running.

"No guest of ours," says Jaba. He says it quite low. Then he turns to the mountain and takes off his hat and screams it, with the cords standing in his neck, an old bald man with a clean forehead.
@set tsana_oath = yes

**Tsana has its hand on the iron: 3 inches.**
@pause
-> At Tsana


# The thank-you
It is a girl. What did you think, a cheese?

Her name is Natia. She is seventeen. She put herself forward, they are all very clear about that. She has been fed on cream for a week and she is sitting in the best hut in a white felt gown, having her hair done. At moonrise they will take her up to the flat rock and ring a bell.

He has not asked for her. That is the beauty of it, Jaba says. It is a *present*.

You get a moment alone with her by saying that you have a message for the Guest.

"I was glad," she says. "That night. When it wasn't us. I've a cousin married in Rkina and I was so glad I wet myself." She holds her head still for the pins. "So it's only fair."

* Tell her why Tsana was really spared
  @check empathy or persuasion or will vs 6, +2 if sold_first or forgot: it was your doing
  @success
    @if sold_first
      "It was me," you say. "He asked me which. I said Rkina. I got three inches for it."
    @elif forgot
      "I bought you," you say. "I gave him the best thing I had left. I didn't give it so that you could go and sit on a rock."
    @else
      "He threw a millstone in the air," you say. "I was there. It came down flat side up. That is all you were ever spared for."

    She stares at you. "Then it wasn't the good measure," she says. "It wasn't anything we *did*." You watch the fear come into her, real fear, seventeen years old and wanting its supper. She starts pulling out the pins.

    She tells them herself, from the top of a wall, in her shift.
    -> The bell is not rung
  @failure
    She listens kindly. She says that you have had a great loss and it has made you bitter. Then it is moonrise. -> The flat rock
* Offer to take her place and see who lets you
  @check deception or leadership or tactics vs 7
  @success
    You come out of the hut in the white gown. You say that a present should be the best one has, and you are what he really likes. Only, of course, a stranger cannot be Tsana's gift. It would have to be one of their own. The most valued. You look at Jaba. You look at Jaba's wife, at the cheese-maker, at each in turn. You wait for them to put themselves forward.

    It is wonderful how many have a cough.

    "So it's only me that's sorry," says Natia, in the doorway. "It's only me that was glad, is it?" Her voice climbs. Her mother has begun to make a noise like a saw.
    -> The bell is not rung
  @failure
    They think it a beautiful offer, but she has had the cream now. -> The flat rock
* Get at the bell before moonrise
  @only skilled stealth or sleight or craft
  It hangs in Jaba's own hut. You pack it with wet wool and pitch.

  So they bring her up to the rock, singing. She lies down. Jaba lifts the bell and swings it with all his might. It says *tup*. He tries again. Far off on the Table something turns over in its sleep.

  She lies there for an hour, looking at the place in the sky where it would come from. That is a long time, at seventeen. When Jaba says that he will send down for another bell, she sits up and screams, "*No!*" They hear it in Chazha.
  -> The bell is not rung
* Say nothing and be at the rock before them -> The flat rock


# The flat rock
@music dread
They bring her up with torches, singing the lambing song. She climbs onto the rock by herself and arranges her gown. Jaba lifts the bell.

Far off on the Table, something shifts against the stars.

She sees it. All the cream goes out of her. "Wait," she says. "Wait, I've changed my, Uncle Jaba, wait," and she tries to get down. And they push her back. They do not mean to, it is only that it has all been arranged.

You get up on the rock.
@fight 4 x Shepherd on the-folds.tmx
@win by protecting Natia for 4 rounds at Rock
@when round 1
  @if with Mzia or Bakur or Zaza or Tamaz or Eka
    You have friends, so the big men come up from the back.
    @enter 3 x Shepherd
@when round 3
  "Let her *down*!" That is her mother, at last, at last, laying about her with a torch.
  @hurt foes 2
@won
  The bell has rolled away into the dark. They stand round you, panting, with their torches drooping. The girl is hanging on to your belt with both hands and hiccuping. One of the men has a scrap of white felt in his fist. He looks at it. He wipes his hand on his coat, over and over.
  -> The bell is not rung
@lost
  @set dead += 1
  @set days -= 1
  A crook takes you under the jaw. As you go down you hear the bell.

  He comes, of course. He says that they really shouldn't have. It is quick. He leaves the gown.

  When you can stand, next day, the flowers are off the dogs. Not one of them will speak to you or to each other. Her mother walks up to the trough where they pour his milk and squats and makes water in it. Then she comes and spits on the iron and rubs it in with her thumb.

  "That's from me," she says. "The rest can do as they like."

  By night the rest have done it too. It is an oath, my heart. It counts the same. But I would not have had it at that price.
  @set tsana_oath = yes

  **Tsana has its hand on the iron: 3 inches.**
  @pause
  -> At Tsana


# The bell is not rung
@image bowl
Jaba sits down in the wet grass.

"Sixty years I've told them," he says. "Give good measure and he'll pass you by. My father told me. When he took my brother we went over everything, to find what we'd done. We decided it was a cheese." He has taken off his hat and he is wringing it like a neck. "It has to be something we do. Don't you see? If it isn't something we do, then there's nothing we can do."

You say that there is one thing.

He gets up by stages. He walks to the stone trough where they pour the Guest's milk. He puts his shoulder under the lip, a man of seventy-five, a thing that weighs as much as an ox. He heaves until his nose bleeds. He goes on heaving. It is Natia who goes to help him first.
@set tsana_oath = yes

**Tsana has its hand on the iron: 3 inches.**
@pause
-> At Tsana


# The felt
@first
  The felt-mother has forearms like a wrestler's. She takes a coal from the fire with her fingers, lays it on a scrap of black felt on your open palm, and talks about the weather. You feel nothing at all.

  "That's for sparks," she says. "For him you'd want it three fingers thick, and sour milk beaten in. It'd give you the time it takes to say *Mother of God.* There was a woman asked me the same in April. Stout. No eyebrows. She wanted to know what it would cost to do a hundred."

  You ask her to say that again.

  "Stood on that wall and lectured us about bowls. We let her finish, it was a slack day. She wanted one cloak made specially, she had the measure on a string." The felt-mother looks you up and down. She goes and gets a knotted string and holds it across your shoulders. It fits.

  "She never paid the second half," she says.
  @call What she did
@else
  It is still standing in the corner of the hut by itself, like a black bell.

* Pay the second half
  @costs 3 silver
  @give Tsana felt
  It comes down over you like a house. It stinks of sheep. Inside the collar, where it will not show, there is a little loaf worked in red wool.
* Work it off at the rolling
  @costs 2 days
  @give Tsana felt
  @set heard_tune = yes
  Two days on your knees in a row of women, rolling a wet log of wool with your forearms till they bleed. They sing to keep time. They tell you how they teased her, in April. They found that if they stopped in the middle of a verse she had to finish it, even with her mouth full, even in her sleep.

  The cloak has a little loaf worked inside the collar, in red.
* Leave it for now

@pause
-> At Tsana


# The shepherds move
There is a cleft behind the north shoulder where a whole people could lie hid. They know it perfectly well. But it will not hold the sheep.

You had not understood. You thought that you were asking them to walk three miles. You are asking them to leave four thousand creatures that they pulled into the world by the feet, standing in the open, trusting.

You argue for a day. The second day you simply pick up a child and start walking. Its mother has to follow. Then her sister does.

Six old men will not come. They say that the flock would be uneasy with no one there, it might smell something. They will sit on the walls and play their pipes as usual. They say it as if they were offering to stay behind and wash the dishes.
@set tsana_hid = yes
@note If Tsana burns, most of its people will live.
@pause
-> At Tsana


# The hut with horns
@image road
It is a day's climb there and back. Ibex horns, hundreds of them, are piled on the roof like thorns. An arrow goes into the turf between your feet.

"Stand there. I want to see how you stand."

She is fifty-five and made of rawhide. She walks round you once. "One {hero.weapon}," she says, "and a bread hook. God help us." Behind her, on the cliff, there is a shape drawn in soot, life size, so big that at first you took it for a stain. It is his head. It is stuck all over with arrows. They are all in the left nostril.

@person Mzia, face mzia: A huntress. He took her son nineteen years ago
"Gio," she says. "Eight years old. He'd gone to fetch water. Nineteen years ago in June." She pulls her arrow out of the ground and looks along it. "I don't want to kill him. I don't think it can be done. I want to make him *notice*. One shot, before you start. You'll not take it from me and you'll not tell me it's the wrong time."

* "The first shot is yours. I swear it."
  She spits in her palm. It is like shaking hands with a root. She fetches you a pot of something for burns.
  @give Shovi salve
  -> Mzia comes
* "I need a hunter, not a mourner. You will shoot when I say."
  @check leadership or intimidation or shooting vs 6
  @success
    She looks at you for as long as it takes a cloud to cross the valley. "That's the first sensible thing anyone has said to me since it happened," she says. "They bring me *soup*." She goes in and comes out with two bows and throws you one.
    @give Ibex bow
    -> Mzia comes
  @failure
    "Then you need another hunter." She goes in. You are halfway down the hill when an arrow passes your ear with a strip of hide tied on it. It is a map of the goat paths. She wishes you well, in her way. She will do it by herself.
    @learn Ibex leap
    @pause
    -> At Tsana


# Mzia comes
She has been packed for nineteen years. The bag is hanging behind the door, she changes the cheese in it every month.

On the way down she goes over the rocks like water, and stops, and watches you come. "Who taught you to walk?" she says. "Don't look where your foot is. Look where it's going to be glad it went." She makes you do one place fifteen times.
@join Mzia
@goal Mzia: Give Mzia her shot at him
@learn Ibex leap
@pause
-> At Tsana


# Tsana in ashes
@heading Tsana in ashes
@image tsana-burnt
@music sorrow
@if visits > 1
  The grass is coming back already, very green. It has been well fed. There is nothing for you here.
  @pause
  -> The crossroads
You smell it from the tree line. Then for two miles you are walking among sheep. They lie where they stopped running, black, with their legs in the air. The crows are so fat that they only walk out of your way.

The huts are rings on the ground. In the middle of it all a dog is going round and round, low, with her ears back, gathering. She has got seven carcasses into a bunch by dragging them. She looks up at you for the next order.

@if tsana_hid
  The people are there, at least. They have come down from the cleft and are standing about with their hands hanging. Shepherds with no sheep! They do not know how to stand. They found the six old men on the walls, each at his post.
@else
  There are five alive. They were under the felt that was laid out for rolling, thirty feet of it, wet. They lay there and listened to the rest. They have not come out from under it yet, except at night.

@if sold_first
  They know. He told them, of course, as he worked. He said that he was there on your recommendation.

* Help them bury what there is
  @costs 2 days
  -> The burying at Tsana
* Call the dog off
  @check animals or empathy or will vs 5
  @success
    You do not know the word, so you try them all. *That'll do,* is the one. She drops as if her string were cut. She crawls to you on her belly with her burnt pads and puts her whole head inside your coat.

    A boy has come out to see who said it. It was his father's dog. He has not spoken since that night, but he says, "She likes her ears done."
  @failure
    @hurt 2
    She goes for you. You are a stranger, you are near the flock. You get away with a torn hand. When you look back she has started on another carcass.

  * Stay and help them bury
    @costs 2 days
    -> The burying at Tsana
  * Go -> The crossroads
* There is nothing for you here. Go -> The crossroads


# The burying at Tsana
The ground is thin up there. You use the iron for a pick.

There is a woman digging next to you who does not stop to eat. She is about fifty-five, all sinew, with a bow on her back. She digs as if the earth had done it. {if with Mzia: It is Mzia. She has not said a word since the tree line. She taught half of these to shoot. | She came down from her hut on the crag that night and was in time to see his tail.}

On the second evening they are all under. What is left of Tsana stands round the stone trough where they used to pour his milk.

@if tsana_oath
  It is still upside down. The fire has glazed it. "We'd do it again," one of them says. "Tell him that. Tell him we said."
@elif sold_first
  "Three inches," says a woman. "That's what he said you got. I had four children, so I make that," and she holds up her finger and thumb, with a little gap.

  * Kneel down and say what you did
    @check will or empathy or persuasion vs 7
    @success
      @set tsana_oath = yes
      You do not say that you are sorry. You say each thing in order, what he offered, what you felt when the number went up. She hears you out.

      "Then you'd better not miss," she says. "You'd better not have wasted them." She puts her foot against the trough. It takes all of them. She does not look at you again.

      **Tsana has its hand on the iron: 3 inches.**
    @failure
      @hurt 3
      You get as far as *I had to*. She has a spade. The others let her have three blows before they take it away. You go down the hill on your hands and knees.
  * Say that you would do it again
    "Yes," she says. "He said you were getting on nicely." They turn their backs, one after another, and stand so until you have gone.
@else
  @set tsana_oath = yes
  You had meant to make a speech. There is no need. They put their shoulders to it without a word, as they would turn a cast ewe.

  "No guest of ours," says the boy with the dog. It is a little late. They know that.

  **Tsana has its hand on the iron: 3 inches.**

@if not has Tsana felt and not sold_first
  @give Tsana felt
  They cut you a cloak from the felt that saved them. It is scorched on the outside to the depth of a finger.
@if not visited The hut with horns and not sold_first
  @person Mzia, face mzia: A huntress. He took her son nineteen years ago, and now the rest
  The woman with the bow is waiting on the path. "Mzia," she says. "He had my boy nineteen years ago. I've been practising ever since, up there, and when he came I was asleep. I want one shot. The first. Say yes."

  * "Yes."
    She falls in behind you. She does not look back, then or ever.
    @join Mzia
    @goal Mzia: Give Mzia her shot at him
  * "I have enough dead on my hands."
    She nods, and goes back up toward the crag. She will be awake next time.

@pause
-> The crossroads


# The north face
@image the-table
@music dread
There is one place in the world from which you can look down into the Table. It is a horn of rock behind Tsana. The ledge is ninety feet below the top. The boys go there for falcons' eggs. They have never stayed past sunset.

You stay. They let you down on a rope of goat hair, and tie it off, and go away.

The moon comes up. There he is, my heart, a mile off and as clear as a thing on a plate. He has taken off his manners. He is lying on his side with his tongue out, like a dog.

And he is talking. They all get loose when he sleeps. It comes across the gulf like the noise of a fair, nineteen thousand of them, calling their cows, quarrelling, saying their prayers. His legs twitch. He is being dreamed by them.

If he would only roll over, you could see the place. You could see just how the scales lie over the heart. But the ledge ends too soon. You would have to untie, and go along a crack as wide as a finger, with nothing under you but the night.

* Untie
  @check athletics or stealth or will vs 8, +2 if with Mzia: Mzia calling the holds
  @success
    @set spied = yes
    Do not ask me how. You do it with your nails and your chin. You get to where the crack gives out, and hang there, and turn your head.

    He rolls.

    There! Under the left foreleg, the scales go round in a whorl, like the crown of a baby's head. At the middle of the whorl there is one that lifts, every time he breathes. You watch it for two hundred breaths. You could find it now in the dark, you could find it dead.

    And in all that babble you hear one voice that is not wandering. It is going on and on, low and hoarse, like a woman getting a household up in the morning. *Come on. Come on, all of you. Together. When I say.*

    **Seen asleep: 2 inches.**
  @failure
    @hurt 5
    The crack has ice in it. You have time to be surprised.

    It is a juniper that catches you, thirty feet down, the only one on the whole face. You hang in it till morning with a branch through your side, listening to the fair. When the boys haul you up, they have brought a sack, for the pieces.
* Stay tied and only listen
  @set heard_tune = yes
  You lie with your ear toward him and go through the voices like a woman going through lentils. It takes until the moon is down.

  Then you have her. She is not talking. She is whistling, the first half, over and over. She stops, and she waits. And the whole huge carcass heaves in its sleep, and lifts its chin, and gives back the last four notes.

  She does it again. She is *training* him.

@pause
-> At Tsana


# The spring
@music sorrow
She has not been there since. It is two hundred steps from the folds, and for nineteen years she has fetched her water from the other side of the mountain.

It is a pipe in a bank, with cress. There is a flat stone for the bucket.

"It was on the stone," she says. "It was full. He'd filled it, he'd done what I said. It wasn't even spilt." She is standing a long way back, as you would from a bull. "I carried it home. I didn't know what else to do. We used it. I made the *soup* with it."

Her face has begun to work, all that leather, it is frightful to see.

"I can't go up there with this in me. It'll spoil my aim. I thought that it was what I aimed *with*, but I've been listening to you grind your teeth, and it isn't, is it? It's only a thing I've got stuck."

* Hand her your flask and wait
  It takes her from noon until the shadows are long. She goes a step at a time. You do not help.

  She kneels on the stone. She holds the flask under the pipe. You hear the note go up as it fills, the way it does, the way he must have heard it. It runs over. It runs over her wrists. She stays there. Then she puts her whole head under and screams into the water.

  When she comes back she gives you the flask. "Drink that," she says. It is only water. It is very good.
  @heal 6
* "Keep it stuck. I need you angry."
  She looks at you sidelong. "Yes," she says. "I suppose you do." She turns her back on the spring. It is like seeing a door barred.

  She shoots all that evening, at a leaf, until there is no leaf. She makes you a bow like her own. She does not speak again for two days.
  @give Ibex bow

@pause
-> At Tsana
