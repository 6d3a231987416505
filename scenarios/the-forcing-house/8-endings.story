// The endings.

@hint Green: Open the roof, and do not let them have Griet.
@hint The Other Hand: Open the roof, whatever it costs her.
@hint Lifted: Two crowns can go in one sack.
@hint The Last Heave: The roof can be opened by someone who does not live to see it.
@hint A Clean Cut: There is a spade in Number Four.
@hint Rested: Madame Raes needs only one leader.
@hint Paraffin: The stoker keeps a can.
@hint Thursday: You do not have to go down the track.
@hint The Third Time: It lets go twice.
@hint Spent: They have only to pull you down.


// The aims are closed after an ending's last line, so that no notice breaks into it.
# Aims, with the roof open
@done Achiel: The roof was opened
@if pot = "lost" and wannes = "alive"
  @failed Wannes: You never found his pot
@if doctor = "cut"
  @failed Doctor: You did not plant the doctor's finger
@return

# Aims, with the roof shut
@if odile = "walked"
  @done Achiel: You did not open the roof, but his wife turned off the tap
@else
  @failed Achiel: You did not open the roof
@if pot = "lost" and wannes = "alive"
  @failed Wannes: You never found his pot
@if doctor = "cut"
  @failed Doctor: You did not plant the doctor's finger
@return


// What became of the surgeon, once the roofs are open.
# The doctor
@if doctor = "planted"
  Dr Coppens is seen in restaurants, two or three in an evening, with his collar standing away from his neck. He
  has been out to the farm and turned over every pot on the shelves. He has not thought of the cupboard.
@elif named
  Dr Coppens moves to another hospital, with a few cuttings in his bag. You mean to warn the person whose name you gave him. When
  you do write, the answer is in a stranger's hand, because of the bandage.
@else
  No boxes go out that week. An old gentleman dies on the Saturday, asking if the post has come. By Easter all of Dr Coppens's years have
  come back at once. He lies in one of his own wards, and is asked whether he is managing to eat.

@return


# Green
@emblem sunrise
Griet is sitting on the bricks, with her stump in her lap. She is pressing it. You can see the tendons go: twice, and wait. Twice, and wait.

"You've gone," she says.

@if hand_given
  You give her your right hand. She knows what to do with it this time.
@else
  You tell her that you are here. She nods politely.

You walk out together through the open sheds.
@if wannes != "alive"
  In Number Three you stop by Wannes. They have drawn out of him, to get at the sun. Griet lays her coat over what is left.
@elif pot = "given"
  Wannes has dragged himself to a patch of sun, with the pot in his lap and the lid off. You take an arm each. He lives to be tried, and does not dispute anything.
@else
  Wannes is in the pot room, on his burnt knees, carrying out pot after pot. He lives. He never learns which it was.

@if achiel = "tap"
  The kitchen door stands open. Achiel Raes has died in his chair, with the sun on him and his mouth shut.
@else
  In the kitchen, Achiel Raes has worked the tube out with his tongue. "I'm not hungry," he says, all in one piece.
@if odile = "ran" or "walked"
  His wife has her head on his knee. She does not lift it when the police come.
@elif odile = "held"
  His wife is still tied to her stool, among the green. She will ask the police who is going to do the watering.
@elif odile = "taken"
  What is found of his wife will need a very wide coffin.
@else
  His wife's clogs are gone from the step. So is a tray of cuttings.

@pause
@image the-sheds
In the city, some sixty people wake up and do not want breakfast. {if lids: So do ninety more, who had only just begun to wonder.}
{if cooper: A cooper wakes with no use of his side, from what happened to him while you were getting to a door.} {if singer: A singer cannot lift her head, and never will.}
{if blanket: In a ditch, under your blanket, a schoolmaster sits up. | The schoolmaster in the ditch has missed it by two hours.}

@call The doctor
You put on flesh. Griet takes in ironing, one-handed, two streets away. {if vow: You said both or neither. She has never referred to it, except that
she lays two places.} {if wavered: She will not have a spade in the house.}

@pause
@image walking
The police sealed the farm, meaning to burn it when the ground was drier. In May they went back. The beds were empty. Furrows went away from them across the sand, in
all directions, one of them wider than a road.

They feed themselves now. There is no reason why they should want anything from anyone.

One night in autumn you wake. The window is darker than it should be. Something is standing outside, three storeys tall, with its leaves against the
glass. It is two things, grown together. It has come to see where the voice used to come from.

@if bud = "told"
  "All the way across," it says, through the glass.
@elif bud = "tied"
  One of the heads still has a bit of string round it. It has grown in.

@if torn
  It leans to one side, from an old injury. It says a woman's name, several times, in your voice. You suppose that she must have been your mother.

@if fed
  It was inside a person once, and it was warm there. You watch it find the catch. It rests a fingertip on that for a long time.

After a while it presses on the pane, twice.
@done Fingers: The roof is open, and you cannot feel your fingers
@done Griet: It was both
@call Aims, with the roof open
@award 4
@end victory: Green


# The Other Hand
@emblem grab
@if lure = "Griet"
  She did not let go. You felt the fire reach her, and the arms. She held on through all of it until the last heave. You had thought that you would
  have to tell her when.

  They have to cut for two days to get to her. You stay for that.
@else
  Griet is lying by the wall. They drew themselves out of her when the sun came, and turned away. She has the iron still. You try to shut her mouth,
  but it has been opened too far.

@if wannes = "alive"
  Wannes is carried past you on a door, {if pot = "given": with a green toe in a pot on his chest | asking each of the bearers whether he can read}. He will live. He asks where the young woman is. Then he takes off his cap, with his wrists.

@if achiel = "tap"
  They tell you that the man in the kitchen is dead{if odile = "ran" or "walked": , and that his wife will not be parted from the chair}. You cannot think for a moment who they mean.
@else
  They tell you that the man in the kitchen has stopped eating and is asking to thank someone. You do not go in.

@pause
In the city, some sixty people wake up and do not want breakfast. {if lids: So do ninety more.} None of them has heard of her. At the hotel they have stopped her wages for Thursday.

@call The doctor
It is no help.

@pause
@image the-heap
On Sunday you go back into Number Four. Yours is standing in the sun, thick and dark, a stranger. {if torn: It leans, where it was torn. It has your mother's name, and does not tell you.}
{if bud = "told": It is looking at the sky, from one side to the other.} {if bud = "tied": You reach up and undo the string. It has nothing to say to you.} {if fed: It turns toward your mouth when you breathe.}

Hers died when she did. It has gone black and slid down. But they were one root, underneath. Low on your own stem, on the right, a small bud has
broken. It is green already. It has a scald on it.

You put your finger in it. {if hand_given: It knows your right hand; it met it once. | It takes a moment.} It presses twice.

You come every Sunday, until the Sunday in May when there is only a hole, and a furrow going away across the sand.
@done Fingers: The roof is open, and you cannot feel your fingers
@failed Griet: You said both or neither
@call Aims, with the roof open
@end victory: The Other Hand


# The Last Heave
@emblem sunrise
@image daylight
@music two-presses
Your arm is through the spokes. They drag at you, so they drag at the drum. It goes over. You hear the weights take it, and five roofs running back.

They are in as far as the second elbow when the sun reaches them. They stop. They begin to draw out again, quite gently, having somewhere better to go. It is a little
late for that.

You are lying on your back. You had not known that the sky would be so clear.

*Oh. Oh, there it is.*

@pause
In the city, some sixty people are waking up and not wanting breakfast. {if wannes = "alive": In the passage an old man has turned his burnt face up to it. He will live.} No box will go to
Dr Coppens today, or to any gentleman.

There is less and less of you here on the bricks. You go down your left arm, out at the end, to where it is warm. The green has started at the top. It may get down to you in time; you
do not know what that would mean.

@if alone
  Her hand is there. It is open. You put your fingers in it.
@else
  Her hand is there. *Two presses. Two presses.* Somewhere a woman is shouting your name into your face.

  You press once.
@done Fingers: The roof is open
@if alone
  @failed Griet: It was neither
@else
  @failed Griet: You said both or neither, and saw to it that she lived
@call Aims, with the roof open
@remember heave: You died opening the roofs of the Raes farm
@end other: The Last Heave


# Lifted
@music two-presses
The sun comes over the edge of the field. The two leaders lift themselves off the frost.

*Oh. Oh, there it is.*

The green starts at the top and comes down. Behind it you feel nothing. {if torn: It is a long time crossing the tear. Your mother's name stays on the other side.} It reaches the place where the two of you are joined. There is just time:
*two presses.* You press once. You do not know whether it arrived.

@if bud = "told"
  "All the way across," says the bud. Neither of you has spoken.
@elif bud = "tied"
  The bud swells until the string breaks. It looks at the sky, and keeps what it thinks to itself.

Then you are two thin people in a field, beside a plant. {if fed: It leans toward Griet's mouth. You both move back.}

@if wannes = "alive" and pot = "given"
  You stand Wannes's pot on a clod and take off the lid. Across the field, from under the slates, you hear an old man shout. He crawls out by the coke hole at noon. He lives
  for six more years in the almshouse, and learns his letters as far as W.
@elif wannes = "alive"
  Wannes dropped the bar after you, as he said he would. He is nursed until he is well enough. He goes to the kitchen in March.

Behind you, five black roofs are steaming. Sixty-one are still under them{if lids: , and ninety pots, on which someone will be putting back the lids}.
@if achiel = "tap" or odile = "walked"
  The blind has been drawn in the farmhouse kitchen. Achiel Raes, at least, has finished.
@elif visited The kitchen
  In the kitchen, Achiel Raes will have watched the window go grey, then white. He will have gone on swallowing.

@pause
@image the-sheds
{if blanket: You get the schoolmaster out of his ditch alive. He asks whether you saw his. You cannot look at him. | The schoolmaster is white all over, and still pointing.}
You tell the police. An inspector goes out and is shown Number One.

The sheds are kept on. {if odile = "taken": There is always a nephew. | Madame Raes has an order to fill.} The gentleman sees Sunday after all; on the Friday, a cooper named Smets is carried downstairs by one man.

@if doctor = "planted"
  Dr Coppens still chooses the patients, but he has grown very thin. They have not thought of the cupboard.
@else
  Dr Coppens is made a governor of St Roch's. {if named: He writes to thank you for the name.}
{if warned_her: You stand in one woman's doorway until she promises not to keep her appointment. Someone else is given it.}

You put on flesh. Griet takes a room two streets away. {if vow: You said both or neither, and
you kept to it; you had not thought, then, of anyone else.} {if wavered: A line has come across her good palm. She says that it is from the iron.}

@pause
You notice them now, on trams. A pinned sleeve, a big coat, a paper of cold potatoes. They sit with the stump held a little out from the side, pointing east.
Sometimes one of them is smiling. You know that something has been planted next to him.

You wake before dawn every Thursday. You lie and listen to nothing happening to you.
@done Fingers: The crown is green, and you cannot feel it
@done Griet: It was both
@call Aims, with the roof shut
@remember lifted: You carried two crowns out of the Raes farm, and left sixty-one
@end victory: Lifted


# A Clean Cut
@image the-sheds
@music wind
The hatch is as easy as she said. You are in the field in five minutes. You turn out the sack among the black roots and lie down round it for two hours.

The sun comes up. The leader lifts itself off the frost and greens from the top down{if torn: , slowly, because of the tear}. Behind the green you feel nothing. It is just as you were told.

@if bud = "told"
  "All the way across," says the bud. Then it feels about on its right side, and says, "Where's the other one?"
@elif bud = "tied"
  The bud is working at its string. It is trying to ask you something. You leave it tied.
@else
  One low shoot on the right keeps closing, on nothing.

@if wannes = "alive"
  You did not go back by the passage, where Wannes would have counted your footsteps. He waits there for two days before he is found. He goes to the kitchen in March.

@if achiel = "tap"
  The blind is down in the farmhouse. You have ended two lives tonight, and one of them asked you.

@if blanket
  On the track, the schoolmaster is alive under your blanket. He asks after the young lady. You keep walking.

@pause
@image the-hand
{if odile = "taken": A nephew takes over the farm.} Sixty-one go on being pulled{if lids: , and the lids go back on the pots}. You tell no one, since they would ask how you got out. {if warned_her: You do not even warn the woman who sat up with you. She would want to be kind to you again.}

Griet's leader was found while it was still fresh, so the gentleman sees Sunday.
@if doctor = "planted"
  Once you pass Dr Coppens in the street, with his collar standing away from his neck. He looks at how well you are, and raises his hat.
@else
  Once you pass Dr Coppens in the street. He looks at how well you are, and raises his hat, as to a colleague.

It was a clean cut, but you made it in the dark. A little of the old crown stayed in the bed, on her side of the spade: a shaving, with part of one nail.
It has no bud. It will never be worth pulling. It takes no more out of you than a slice of bread a day.

It is still warm there. It is still wet. It is lying in the palm of her hand.

{if vow: *Both or neither*, you said. | You told her that you had come for yours. She never said that you had lied.} You have felt that hand go cold, then soft. You have felt it come
apart, over the summer. The small bones settle round you.

Some nights, half asleep, you press once.
@done Fingers: The crown is green
@failed Griet: You said both or neither
@call Aims, with the roof shut
@remember cut: You cut through Griet Callens to free your fingers
@end other: A Clean Cut


# Rested
@emblem cooking-pot
You do not have to say much. The bud says it after you, so that it is said twice.

"There," says Madame Raes. Her hand leaves you. It goes a few inches to the right.

Griet says, "But you—" and it takes about as long as drawing a cork. You feel it through the soil. You feel her hand grip. You feel it
go on gripping, some time after the sound of her has stopped.

@pause
@image achiel
The room over the dairy faces south. It has a chair. Madame Raes is as good as her word. Nothing is ever pulled from you again. The gentleman sends a card at Christmas. Dr Coppens
looks in on Wednesdays. {if wannes = "alive": Wannes carries up your churn, until the week that he is wanted for the kitchen.}

So it keeps on. By summer you can feel the roof of Number Four. By the next you have been to the end wall and back. You are on four gallons a day. She has
had to enlarge the business. She tells you about the new people while she powders you.

@if achiel = "tap"
  In the third winter you get through the pipe duct into Number Five. It has been cleared and limed for you. She has started to call you Achiel.
@else
  In the third winter you meet something coming the other way, through the pipe duct. It is very long and tired. It feels you over. It would like to say that
  it is sorry.

There is a brass tap, about eight inches from your hand.
@failed Griet: You let her be pulled
@failed Fingers: Your fingers are being kept for seed
@call Aims, with the roof shut
@remember rested: You were kept for seed at the Raes farm
@end other: Rested


# Paraffin
@emblem flame
@image wannes-alight
@music fire
Griet listens to it glugging out along the plank.

"Sixty-one others," she says. Then, when you do not stop: "There'd be no more, though. After." She holds the box for you, since it
takes two hands to strike a match.

They all turn to it. They have been looking for this all their lives. They come down from the beams and in from the other sheds, and lie in it, and heap
themselves on. Every bud opens.

*Oh, there it is. Oh, bright. Oh—*

@pause
Then it arrives.

You have seven feet of skin that you never had before. You are not on fire; you look, and there is not a mark on you. It makes no difference. Across the city,
in sixty-one beds, it makes no difference. {if wannes = "alive": In the passage, Wannes is burning for the second time tonight.} {if doctor = "planted": Toward the end it reaches the cupboard, and Dr Coppens.}

You can hear them all, because the buds go on repeating it until they are cooked.

Her hand holds on for as long as there is anything to hold with.
@failed Fingers: You burned them
@failed Griet: It was neither
@call Aims, with the roof shut
@end defeat: Paraffin


# Thursday
@emblem hourglass
@image the-hand
No tram runs until morning, so you walk. You leave her standing in the track. You are in your own room by six.

You lie down. You put the strap between your teeth.

About four o'clock, her hand had begun to press, quickly, over and over, as it never had before. You did not answer. At ten past five it clenched, and
then something was drawn up out of the soil beside you, a long way, and shaken.

It cannot have been quite what was wanted. Now there is a draught.

*A skirt, brushing past. A stool set down. A thumb and finger, untying the bow.*

*The hand slides down to the base. It is dry and wears a ring. It takes its time getting the grip just right.*
@failed Fingers: You went home
@end defeat: Thursday


# The third time
@emblem grab
@image held
@music none
You stand still. You wait for the fingers to open.

They do not feel you over, this time. They go straight to the places. One hand takes your chin, quite kindly, and another your forehead. They tip your head
back. You have seen it done to the postman.

You keep your teeth shut. They have nothing else to do. They wait, with the fingertips resting in a row along your lips, until you have to breathe.

It does not hurt as much as you expected. They are very soft. They go in one behind another, toward the warm.

Somewhere near or far, a yellow bud is making the same noise that you are.

*Under the soil, two presses. Two presses. Two presses. Two presses.*
@failed Fingers: You were held three times
@failed Griet: You left her alone with it
@call Aims, with the roof shut
@end defeat: The Third Time


// A lost fight, or a hurt too many.
# Pulled down
@emblem grab
@image held
@music none
@if lit
  Your legs go. You have just the sense to fall forward.
  -> The Last Heave
@if visited The roof
  Your hand comes off the drum. You hear the ratchet run back, all that you had gained, and far down the farm a roof rolling shut.

  It does not go for your mouth. It only lies down. The weight comes on by degrees, a forearm at a time, until you cannot tell your ribs from its.

  "I'm sorry," it says, against your whole body. "I've got. Someone. Odile. I've got. Someone again."

  {if alone: Deep inside it, a red glow is going out. She is still gripping. She thinks that you are still heaving. | You can hear the iron for a little longer.} By spring it will have grown over the place. Anyone who comes this way with a candle will pass your boots.
@elif visited The hinges
  They draw you back from the door by the ankles. Your nails go through the rhubarb, row after row. The line of light gets shorter, until you could cover it with a thumb.

  Griet has not left the sack. She has got one corner of it to the crack and is holding it there, with her back to you, so that an inch of one leaf is in the day. You cannot tell whose.

  It is yours. You feel that inch go green and leave you. Then the curtain drops, and they turn you over.
@elif visited The run and not visited The cross passage
  The plank comes up and hits you in the face. You can see the sill of the door, and Griet's boots on the other side of it.

  They do not crowd. The cooper lies down along your back. The singer's neck goes twice round yours, and settles its face by your ear. It has got to *now and at the hour*. The small ones fill in the gaps.

  Griet waits longer than she should. Then you hear the bar drop. *Under the soil, two presses.* You are too tightly wrapped to answer, until you remember that you do not need to move.
@else
  It is not much of a hurt. In October you would have sworn and gone on. You sit down to let it pass, and feel the last of what you had go out by the left arm.

  Griet tries to lift you. She is surprised to find that she can.

  Where your fingers are, something tall is leaning over. *Soft at the base. Going black.* Her hand holds it up for as long as it can.

  On Friday it is forked onto the heap, with its label on.
@failed Fingers: You did not live until morning
@failed Griet: You left her alone with it
@call Aims, with the roof shut
@end defeat: Spent
