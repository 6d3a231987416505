// Chapter 2. The five suspects, and the hub of the survey.
// Every player sees this chapter, and it holds enough to solve the case.

@var hours = 0
@var smelt_stain = no
@var counted_beats = no
@var poured = no


# All Well
@emblem teapot
@image all-well
@music nothing-to-report
@show max(0, min(trust, 3)) of 3: The crew's trust

They are drawn up in the mess, five of them, grey with tiredness and smiling like a photograph. The table is
bolted to what used to be the forward wall. On it stands a china tea service for twelve, with violets, and
not a chip out of it.

"Ondina Fortes, master." She is seventy or so, and has been lowered into her chair by two people. Her lips
are blue. "You will forgive me if I do not stay long; I live upstairs. Mr Lima, mate. Monteiro, engineer.
Djosa does the rigging, and Nhô Tói is to blame for the food."
@person Captain Fortes, face fortes: Master of the Boa Hora, and your hostess

"It has been an uneventful voyage," says Mr Lima, "marked by routine."
@person Mr Lima, face lima: The mate. He has prepared some remarks

The four who are standing all sway a little, from foot to foot, in time. Each has a whitish stain on the
left shoulder.
@person Djosa, face djosa: The rigger, who minds the cage at the hub
@note The mess table is bolted to the forward wall, and none of the china is broken.
@note The crew are worn out. They sway from foot to foot as they stand, and each has a whitish stain on one shoulder.
@note The captain has blue lips, and lives at the top of the ladders.

The captain asks who your people are. "*{born}*," she says. "Well, we have all had to manage with what
there was."

* Mention that the ship is in two pieces
  @once
  "She has always been in a great many pieces," says the captain. "It is how they are made."

  You say that the engines are a hundred and fifty metres away.

  "And the quiet is a blessing. We shall not want them before Callisto. Sugar?"
  @again
* Lay the telegram on the table
  @once
  It goes from hand to hand. Nobody looks at anybody.

  "There is another *Boa Hora*, I think," says the captain at last, "out of Vesta. Poor souls." She folds it
  very small. "No one of mine would send for a stranger without telling me. We have eaten at one table for
  nine years."

  "A soup has many spoons," says the cook unhappily.
  @again
* Drink your tea, and praise the china
  "My mother's. Until this voyage it was only for looking at. You cannot pour, you see, in the ordinary way of
  things." She pours you another, from rather higher than she needs to, and they all watch it fall.
  @set trust += 1
* Warn them that the Notary hears everything
  "That is so," says the Notary. "I am not able to help it."

  The engineer looks at you properly for the first time. The captain inclines her head, as one card player
  to another.
  @set trust += 1
* Offer to pour, from as high as she does
  @check action or wits or ego vs hard, -1: nothing falls straight here
  @success
    @set poured = yes
    @set trust += 2
    @remember poured: You poured tea round a corner
    You aim a hand's breadth to the left of the cup. The tea leans over in the air, thinks, and goes in.
    It took Mr Lima until August, and there is a little involuntary applause.
  @failure
    @set trust -= 1
    You aim at the cup. Mr Lima, who is a foot to the right of it, says that it is of no consequence,
    and that he had been feeling chilly.
* Remind them of the penalty for obstructing a survey
  "Two years," says Mr Lima at once. "Or three, if in concert." He has looked it up. He has, you would
  guess, looked up a good many penalties lately.

-> Nine O'Clock


# Nine O'Clock
@emblem ringing-bell
@image the-hatch

A kitchen timer rings in somebody's pocket, and all five of them turn toward a hatch in the floor.

"Number Four pump," says the captain. "It wants seeing to every three hours. Whose turn?"

"Mine," says the engineer. "Twenty minutes, give or take five." She goes down, and you hear the
bolt shot behind her. A warm, sweetish smell has come up in her place.
@person Zuleika Monteiro, face zuleika: The engineer
@note "Number Four pump" is seen to every three hours, day and night, behind a bolted hatch in the bow.
@goal Bolt: Find out why Number Four pump is kept behind a bolt
@pause

The builder's plan is screwed to the wall by the hatch, and you study it over your cup.

@image builders-plan.png: The builder's plan. From the bow: drying room, mess and galley, sick bay, pumps 1, 2 and 3, chart loft. Then frame 61, the after hold, the tanks and the engines.
@note The builder's plan shows pumps 1, 2 and 3. The room in the very bow is the drying room.

* Ask what Number Four pumps
  "Fluids," says Mr Lima.

  You ask if it is an old unit. He says no, quite new. You ask who the makers are, and he goes a deep, slow red.
* Offer to have a look at it, since you are here
  "It doesn't like strangers," says Djosa.

  "He means that it is finely adjusted," says the captain. "Djosa, go and grease something."
* Brush something off Mr Lima's shoulder, and smell your fingers
  @only skilled medicine or animals or empathy
  @set smelt_stain = yes
  It is sour, and has been inside somebody, though not for long.

  "Sealant," says Mr Lima. "It comes back up. Out. It comes back out."
  @note The stain on their shoulders is sour, and "comes back up".
* Put your palm flat on the table, and count what is running
  @only skilled craft or piloting or perception
  @set counted_beats = yes
  Every pump in a ship has its own beat, and they all come up through the furniture. You make it three.
  Then, from under the hatch, there is a slow creak, to and fro, at about the pace of somebody sitting
  down with a foot on something.
  @note You can feel only three pumps. What is under the hatch rocks, and keeps time with the engineer.
* Finish your tea, and watch where they are not looking
  They are not looking at the hatch. They are not looking at it so hard that the cook pours tea into the sugar.

-> The Chalk


// A page shows one picture, so the second has a scene of its own.
# The Chalk
@emblem quill-ink

The cook has been edging along the wall, and you lean to see what he means to stand in front of. Somebody has been
keeping a score.
@person Nhô Tói, face toi: The cook

@image number-four.png: A chalk graph headed No. 4, with no units. It begins on day 283 at 3.1, dips to 2.9 a week later, and then climbs every week to 4.4, where there is a star.
@note Chalked under "No. 4", weekly from day 283, with no units: 3.1, 2.9, 3.2, 3.4, 3.7, 3.9, 4.2, 4.4, and a star.

"Performance figures," says the captain. "Go where you like, except down there, where it is oily. We dine at one."

"Seven places of interest, at an hour each," the Notary says in your ear. "You have time for four."

* Remark that the figures seem very satisfactory
  "They're *above average*," says Mr Lima, before he can be stopped.
  @set trust += 1
* Ask what went wrong in the second week
  "Nothing," says Mr Lima. "They all do that at first. It says so in the book." He has, all the same, the look
  of a man who did not go to bed that week.
  @note Of the dip in the second week, Mr Lima says: "They all do that at first."

-> Rounds


# Rounds
@heading The Survey
@emblem footsteps
@show hours of 4: Hour of the survey

@if hours = 4
  Somebody beats a saucepan at the foot of the ladders. "That is time," says the Notary. "I hope that you have
  understood it all. I have only seen it."
  -> Dinner
@elif hours = 3
  @call Noon
@elif hours = 2
  @call The pipes
@elif hours = 1
  Nhô Tói{if visited The Galley: , awake again,} passes you on the ladders, going down, with something under his apron that clinks. He has let a drop
  of it fall on his wrist, and is tasting it with the frown of a connoisseur. "Lubricant," he says.
  @note The cook carries something that clinks down to Number Four. He tries a drop on his wrist first, and tastes it.

@image the-ladders
// Only "none" stops the bed of sound that the pump room starts.
@music none
@music mystery
@set hours += 1
@explore boa-hora.tmx


# Noon
@image the-hatch
The timer rings for noon as you are crossing above the mess, and you look down the ladder well. They are lowering
the captain through the hatch in a sling. She is the colour of slate, and has to stop twice on the way.

You wait. In a quarter of an hour they haul her up again, with her eyes shut and her collar undone, looking like
someone who has been let off a debt.

"Better?" says the engineer.

"It is all that keeps me going," says the captain.

"One hour left," says the Notary.
@note At noon the captain was lowered to Number Four. She says that it is all that keeps her going.
@return


# The pipes
@image the-ladders
@music none
On your way back to the ladders you stop to rest, with your head against a water pipe, and the pipe is singing.

@sound five-notes.wav
It is five notes, plucked on something small and metal, coming up from the bow. They go round and round,
slower each time. They stop. There is a thin creak, like a hinge or a gull, and the five notes begin again in
a hurry.

Mr Lima is on the ladder above you, with an armful of wet grey squares of cloth.

"Air in the system," he says. "It is a known phenomenon." His eyes have filled with tears, apparently of pride.
@note Five notes, over and over, in a pipe from the bow. When they stop, something creaks until they start again.

* Ask what the cloths are for
  "Gaskets."

  There are about thirty. You ask how many the pump gets through.

  "Ten a day," says Mr Lima. "We had a day of sixteen."
  @note Number Four gets through ten cloth "gaskets" a day, and they are washed and used again.
* Agree that it is air, and hold the hatch for him
  He edges by. "You are very," he says, and finds that he has prepared no end for it.
  @set trust += 1
* Ask the Notary what it heard
  "Five notes and a noise. I record; I am not asked to recognise." It lets Mr Lima get out of earshot.
  "I have a good deal of latitude in what I call things. People seldom enquire about that."
  @set courteous = yes
  @remember latitude: You asked the Notary what it had heard
  @note The Notary has "a good deal of latitude" in what it calls things.

@return
