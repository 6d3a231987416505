// The endings.

@hint Green: Open the roof, and keep Griet on her feet while you do it.
@hint The Other Hand: Open the roof, whatever it costs her.
@hint Lifted: Two crowns can go in one sack.
@hint A Clean Cut: There is a spade in Number Four.
@hint Rested: Madame Raes needs only one leader.
@hint Paraffin: The stoker keeps a can.
@hint Thursday: You do not have to go down the track.
@hint The Third Time: It lets go twice.


# What became of them
@if visited The kitchen and visited Daylight
  @if achiel = "tap"
    Achiel Raes is in his chair. He died as the sun came in at the window, with his mouth shut.
  @else
    In the kitchen, Achiel Raes has worked the tube out with his tongue. Gruel is running across the floor. "I'm not hungry," he says, all in
    one piece. He lives until April and is carried out every day to sit in the yard.

@if odile = "ran" or "walked"
  @if visited Daylight
    His wife is on the floor beside the chair, with her head on his knee. She does not lift it when the police come.
  @else
    There is a lamp in the farmhouse kitchen. No one comes out.
@elif odile = "held"
  @if visited Daylight
    Odile Raes is found on her stool in Number Four, among the green. She asks the police who is going to do the watering.
  @else
    Madame Raes will have been found on her stool by now and untied. A wrist takes six weeks.
@elif odile = "taken"
  What is found of Odile Raes is buried in a very wide coffin.
@elif visited Daylight
  Odile Raes is never found. A woman like her is said to have taken a mushroom cellar, near the French border.
@else
  Madame Raes does not come after you. She has the order to think of.

@if wannes = "alive"
  @if pot = "given" and visited Daylight
    Wannes has dragged himself to a patch of sun, with the pot in his lap and the lid off. He will be tried, in the end, and will not dispute anything.
  @elif pot = "found"
    You stand Wannes's pot in the sun and take off the lid. It greens in a minute or two.
  @elif visited Daylight and owed
    You never brought Wannes his pot. He is in the pot room when they come for him, on his burnt knees, taking off lid after lid.
  @elif visited Daylight
    Wannes is carried out on a door. He asks each of the bearers whether he can read.
  @else
    Wannes does not come out.
  @if pot = "found"
    @done Wannes: You brought his pot into the sun
  @elif pot = "lost"
    @failed Wannes: You never found his pot
@elif wannes = "robbed"
  There is tallow in the seam of your pocket, from Wannes's candle. It never washes out.

@if doctor = "planted"
  Dr Coppens gives up his practice. He is seen in restaurants, two or three in an evening, with his collar standing away from his neck. He
  has been out to the farm many times and turned over every pot on the shelves. He has not thought of the cupboard.
@elif doctor = "cut"
  Dr Coppens is found tied to his bench. You drop his finger in the stove at the terminus and stay to be sure that it has caught.
@elif named
  Dr Coppens moves to another hospital. The person whose name you gave him is offered a free consultation. You mean to write and warn them. When
  you do, the answer is in a stranger's writing, because of the bandage.
@elif doctor = "whole" and visited Daylight
  Dr Coppens gets no more boxes. By Easter all his years have come back, at once. He is lying in one of his own wards.

@if coat and visited Daylight
  The schoolmaster is alive in his ditch, under your coat. He felt it go at eight minutes past eight. He has written that on his cuff.
@elif coat
  The schoolmaster is alive in his ditch, under your coat. He asks whether you happened to see his. You say that it looked well.
@elif picked
  The schoolmaster has got out of the ditch and some way along the track on his elbows. He is frozen to it, half a mile short.
@else
  You do send help to the schoolmaster, as you said you would. They find him white all over, still pointing.

@if cooper and singer
  A cooper named Smets has lost the use of his side. A Mademoiselle Aerts does not sing now, or speak. You did that, getting to a door.
@elif cooper
  A cooper named Smets has lost the use of his side. His wife wheels him out on Sundays. You did that, getting to a door.
@elif singer
  A Mademoiselle Aerts, who sang, has a neck that will not hold her head. You did that, getting to a door.

@if warned_her
  The woman on your staircase has a whitlow and an appointment for Monday. You stand in her doorway until she promises not to go.

@return


# Green
@emblem sunrise
@done Griet: It was both
Griet is sitting on the bricks, with her stump in her lap. She is pressing it. You can see the tendons go: twice, and wait. Twice, and wait.

"You've gone," she says.

@if hand_given
  You give her your right hand. She knows what to do with it this time.
@else
  You tell her that you are here. She nods politely.

In the city, some sixty people wake up and do not want breakfast. {if lids: So do ninety more, who had only just begun to wonder.}

@pause
@call What became of them
@pause
@image walking
You put on flesh. Griet takes in ironing, one-handed, two streets away. {if vow: You said both or neither. She has never referred to it, except that
she lays two places.} You do not talk about the farm. {if wavered: She will not have a spade in the house.}

The police sealed it, meaning to burn it when the ground was drier. In May they went back. The beds were empty. There were sixty-three holes, and
sixty-three furrows going away across the sand, the large one wider than a road.

They feed themselves now. There is no reason why they should want anything from anyone.

One night in autumn you wake. The window is darker than it should be. Something is standing in the yard, three storeys tall, with its leaves against the
glass. It is two things, grown together. It does not try the catch. It has only come to see where the voice used to come from.

@if bud = "told"
  "All the way across," it says, through the glass.
@elif bud = "tied"
  There is still a bit of string round one of the heads. It has grown in.

After a while it presses on the pane, twice.
@award 4
@end victory: Green


# The Other Hand
@emblem grab
@failed Griet: It was you, and not her
@if lure = "Griet"
  She did not let go. You felt the fire reach her, and the arms. She held on through all of it until the fifth heave. You had thought that you would
  have to tell her when.

  They have to cut for two days to get to her.
@else
  Griet is lying by the wall. They let go of her when the sun came and drew themselves out and turned away. She has the iron still. It was a matter of a
  minute or so.

In the city, some sixty people wake up and do not want breakfast. {if lids: So do ninety more, who had only just begun to wonder.} None of them has heard of her.

@pause
@call What became of them
@pause
@image the-heap
Before you leave you go back into Number Four. Yours is standing in the sun, thick and dark, a stranger. It does not turn its head. {if bud = "told": It is looking at the sky, from one side to the other.}

Hers died when she did. It has gone black and slid down. But they were one root, underneath. Low on your own stem, on the right, a small bud has
broken since dawn. It is green already. It has a scald on it.

You put your finger in it. {if hand_given: It knows your right hand; it met it once. | It takes a moment.} It presses twice.

You come every Sunday, until the Sunday in May when there is only a hole, and a furrow going away across the sand.
@end victory: The Other Hand


# Lifted
@music two-presses
@done Fingers: The crown is green, and you cannot feel it
@done Griet: It was both
@failed Achiel: You did not open the roof
The sun comes over the edge of the field. The two leaders lift themselves off the frost.

*Oh. Oh, there it is.*

The green starts at the top and comes down. Behind it you feel nothing. It reaches the place where the two of you are joined. There is just time:
*two presses.* You press once. You do not know whether it arrived.

@if bud = "told"
  "All the way across," says the bud. Neither of you has spoken.

Then you are two thin people in a field, beside a plant. Griet is sick, from the strangeness of having something stay in her stomach.

Behind you, five black roofs are steaming.

@pause
@call What became of them
@pause
@image the-sheds
You tell the police. An inspector goes out and is shown Number One. You write letters. One of them is to the bishop.

The sheds are kept on. There is always a nephew, or a company. You put on flesh. Griet takes a room two streets away. {if vow: You said both or neither, and
you kept to it; you had not thought, then, of anyone else.} {if wavered: There is a line across her good palm that she says is from the iron. It is just where you set the spade.}

You notice them now, on trams. A pinned sleeve, a big coat, a paper of cold potatoes. They sit with the stump held a little out from the side, pointing east.
Sometimes one of them is smiling. You know that something has been planted next to him.

You wake before dawn every Thursday. You lie and listen to nothing happening to you.
@remember lifted: You carried two crowns out of the Raes farm, and left sixty-one
@end victory: Lifted


# A Clean Cut
@done Fingers: The crown is green
@failed Achiel: You did not open the roof
The sun comes up. The leader lifts itself off the frost and greens from the top down. Behind the green you feel nothing. It is just as you were told.
You lie there and feel your supper stay where it is.

It does not quite all go.

@pause
@call What became of them
@pause
@image the-hand
You get your weight back. You are told how well you look.

It was a clean cut, but you made it in the dark. A little of the old crown stayed in the bed, on her side of the spade: a shaving, with part of one nail.
It has no bud. It will never be worth pulling. It takes no more out of you than a slice of bread a day.

It is still warm there. It is still wet. It is lying in the palm of her hand.

{if vow: *Both or neither*, you said. | You told her that you had come for yours. She never said that you had lied.} You have felt that hand go cold, then soft. You have felt it come
apart, over the summer. The small bones settle round you.

Some nights, half asleep, you press once.
@remember cut: You cut through Griet Callens to free your fingers
@end other: A Clean Cut


# Rested
@emblem cooking-pot
@image achiel
@failed Griet: You let her be pulled
@failed Fingers: Your fingers are being kept for seed
@failed Achiel: You did not open the roof
You do not have to say much. The bud says it after you, so that it is said twice.

"There," says Madame Raes. Her hand leaves you. It goes a few inches to the right.

Griet says, "But you—" and it takes about as long as drawing a cork. You feel it through the soil. You feel the other one grip. You feel it
go on gripping, some time after the sound of her has stopped.

@pause
The room over the dairy faces south. There is a chair. Madame Raes is as good as her word. Nothing is ever pulled from you again.

So it keeps on. By summer you can feel the roof of Number Four. By the next you have been to the end wall and back. You are on four gallons a day. She has
had to enlarge the business. She tells you about the new people while she powders you.

In the third winter you meet something coming the other way, through the pipe duct. It is very long and tired. It feels you over. It would like to say that
it is sorry.

There is a brass tap, about eight inches from your hand.
@remember rested: You were kept for seed at the Raes farm
@end other: Rested


# Paraffin
@emblem flame
@image wannes-alight
@music fire
@failed Fingers: You burned them
Griet listens to it glugging out along the plank.

"Sixty-one others," she says. Then, when you do not stop: "There'd be no more, though. After." She holds the box for you, since it
takes two hands to strike a match.

They all turn to it. They have been looking for this all their lives. They come down from the beams and in from the other sheds, and lie in it, and heap
themselves on. Every bud opens.

*Oh, there it is. Oh, bright. Oh—*

@pause
Then it arrives.

You have seven feet of skin that you never had before. You are not on fire; you look, and there is not a mark on you. It makes no difference. Across the city,
in sixty-one beds, it makes no difference. 

You can hear them all, because the buds go on repeating it until they are cooked.

The other one holds on for as long as there is anything to hold with.
@end defeat: Paraffin


# Thursday
@emblem hourglass
@image the-hand
@failed Fingers: You went home
There is no tram until morning, so you walk. You leave her standing in the track. You are in your own room by five.

You lie on the floor where the bed was. You put the strap between your teeth.

About three o'clock, the other one had begun to press, quickly, over and over, as it never had before. You did not answer. At ten past four it clenched, and
then something was drawn up out of the soil beside you, a long way, and shaken.

It cannot have been quite what she wanted. Now there is a draught.

*A skirt, brushing past. A stool set down. A thumb and finger, untying the bow.*

*The hand slides down to the base. It is dry and wears a ring. It takes its time getting the grip just right.*
@end defeat: Thursday


# The third time
@emblem grab
@image held
@music none
@failed Fingers: You were held three times
You stand still. You wait for the fingers to open.

They do not feel you over, this time. They go straight to the places. One hand takes your chin, quite kindly, and another your forehead. They tip your head
back as a barber would.

You keep your teeth shut. They have nothing else to do. They wait, with the fingertips resting in a row along your lips, until you have to breathe.

It does not hurt as much as you expected. They are very soft. They go in one behind another, toward the warm.

Somewhere near or far, a yellow bud is making the same noise that you are.

*Two presses,* says the other one. *Two presses. Two presses. Two presses.*
@end defeat: The Third Time
