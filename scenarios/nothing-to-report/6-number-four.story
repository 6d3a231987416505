// Chapter 6. The answer, one more question, and a hawser parting. The salvors can be talked round,
// bought off or fought.

@var zuleika_helps = no
@var pledged = no
@var late = no
// It is shown only once the first of the four has parted.
@var hawsers = 3
@var sat_on_rocket = no
@var threw_it = no
@var sjoerd_out = no
@var beat_salvors = no

@foe Sjoerd: skirmisher
  weapon: light ranged (line gun)
  look: Tuinstra's deckhand, who can put a weighted line through a porthole at eighty metres.
  icon: astronaut-helmet
  face: sjoerd
  says at start: I am sorry about this, assessor.
  says when ready: Hold still, and it will only be the ankles.
  says on a hit: Sorry.
  says when out: Skipper, I am going to sit down.
@foe Tuinstra: soldier
  hits: 8
  armour: none
  weapon: medium (rocket spanner)
  look: She is trying to save your life, and will hit you as hard as that takes.
  icon: diving-helmet
  face: tuinstra
  says at start: I said that I wouldn't ask first.
  says on a hit: You can thank me on the tug.
  says at half: Fourteen, assessor. I know all their names.


# Number Four
@emblem baby-bottle
@image luz
@music calm

The timer rings. Nobody moves; and from under the floor comes a creak, and another, and then a full-sized roar.

The engineer draws the bolt. She is gone for a moment, and comes up one-handed.

"Four point four kilos," she says, "plus or minus a feed. Her name's Luz."

Luz has been sleeping in a drawer. She has a great deal of forehead, which is Mr Lima's. She stops roaring in
order to stare at the Notary, and the Notary's iris opens as wide as it will go.
@person Mr Lima, face lima: The mate, and Luz's father
@person Luz, face luz: Number Four. She was born on day 283, and sleeps in a drawer
@done Bolt: You got the bolt drawn, and met Luz
@remember found: You worked out who Number Four was{if erasures = 0: , without one erasure}

"They don't make bone without weight," the captain says. "Six tenths, from the twelfth week until a hundred days
old. The nearest weight was a year away. So we had a vote, and then we looked for the chalk." She shuts her eyes.
"Forty-eight more days, and we would have winched her together and painted over the join. Now it is eight years
each, and the child to an institution. I should like to know which of mine sent for you."
@note Number Four is Luz, born on day 283. She needs weight for forty-eight more days.
@person Captain Fortes, face fortes: She cut her ship in two for Luz, and the weight is killing her

* "You did, Captain. You wanted it taken out of your hands."
  "I would have signed it," she says, and you see that she would.
  -> Owning Up
* "Mr Lima. He is the father, and he was frightened."
  "I am frightened all the time," says Mr Lima, with dignity. "I have never let it lead to anything."
  -> Owning Up
* "Djosa. He is up there all day with the wires."
  "I never! I thought they'd hold!" He looks round at them all. "Won't they?"
  -> Owning Up
* "Zuleika. She is the mother, and she did the sums."
  @was "Zuleika. It could not have been anyone else."
  You quote it: *forty days, four either way*. Only one person aboard cannot give a figure without its margin of error.

  "I know," says the engineer. "I looked at that for an hour. I couldn't make myself leave it off."

  She has been waiting thirty-seven days for somebody to say it for her, and her shoulders come down an inch.
  She takes a notebook out of the baby's blanket and gives it to you. It has every load on every wire, and how
  to pass a new one without stopping the ship.
  @set zuleika_helps = yes
  @done Telegram: You found that Zuleika sent the telegram, and said it for her
  @remember margin: You knew Zuleika by her margin of error
  @set trust += 1
  -> The Reason
* "That is not one of the boxes."
  The captain opens her eyes and looks at you for some time. "No," she says. "It is not. Thank you."
  @set trust += 1
  -> Owning Up


# Owning Up
"It was me," says the engineer, over the top of the baby's head. "I'd hoped that someone would work it out, so
that I shouldn't have to say."
@failed Telegram: Zuleika sent the telegram, and had to say so herself
-> The Reason


# The Reason
@heading Four Either Way
"The hawsers won't do it," she tells the captain. "You cut up your ship for her. You're dying of it, don't think
I can't count pills. And I'd got the sum wrong. I couldn't come to this table and say that it wasn't enough. Tugs
carry wire, that's all I thought. I'd sooner she had legs and I had eight years."
@person Zuleika Monteiro, face zuleika: The engineer, and Luz's mother. She sent for the tug, because tugs carry wire

"You stupid girl," says the captain, and holds out her arms for both of them.

@pause
@image one-gone
@music dread
@show hawsers of 4: Hawsers holding
@sound strand.wav
The teacups ring, all together. Then the floor drops an inch, and slews, and for the first time in this whole
affair a cup falls off the table.

"That's one gone," says Tuinstra, out of your helmet on the sideboard. "I'm coming over with the rockets. Tell them
to hold on to something. In ten minutes nobody there will weigh a thing."

@goal Wire: Keep the ship spinning, and get a new wire across
@pause
-> The Winch Deck


# The Winch Deck
@emblem hazard-sign
@image winch-deck

You go up the ladders faster than you came down them. On the open end of the ship the dead hawser lies about in
loops, and the other three are howling through the soles of your boots.

Tuinstra has landed already. Her deckhand, Sjoerd, is covering the hatch with a line gun while she bolts a braking
rocket to the rim. Once that is lit, there is not enough fuel in the *Boa Hora* to wind her up again.
@person Sjoerd: Tuinstra's deckhand, and a very good shot

You tell her about Luz.

@if knows_sjoerd
  Sjoerd has moved the matchbox to an inside pocket, and cannot meet your eye.

"Then that's six I'm saving," she says, and does not stop turning the spanner. "Three wires, carrying the load
of four. Bad legs are better than none. I've seen your ticket, it says *{trade}*. Give me one reason."

* Tell her that somebody here has called for help, and it is wire they asked for
  @check persuasion or leadership vs 6, +2 if knows_marten: the Marten Hoek
  @success
    The spanner slows. {if knows_marten: You say that nobody is asking her to stand by politely. "Two days," she says. "I had the wire on the drum then, too." | "They never ask," she says. "You sit there with everything they need, and they never ask."}

    She takes out her stopwatch. "Twenty minutes. Then I light it."
    @benefit
      She unhooks the patch from her own belt, too, and slaps it into your hand.
      @give Suit patch
    -> The New Wire
  @failure
    "That's a feeling," she says. "I asked for a reason."
    @complication
      You try again, louder, and she switches you off. It is a long minute before she switches you back on.
      @set late = yes
* Show her, in figures, that the jolt of braking will part the rest
  @check tactics or craft vs 6, +2 if knows_wire or zuleika_helps or worked_spin or checked_figure: you know the wires
  @success
    You scratch it on the deck with a shackle pin. One rocket, on one half: the wires go slack, and then
    they come taut. She reads it upside down, corrects a seven, and finds that it comes out worse.

    "Twenty minutes," she says. "Then I take my chance."
    @benefit
      The engineer has been listening on the radio, and she reads you the rest of the working: how to pass a
      new wire without stopping the ship.
      @set zuleika_helps = yes
    -> The New Wire
  @failure
    She reads it upside down. "You've got the ship weighing nine kilos," she says.
    @complication
      You insist on going through it again. This time it weighs eight.
      @set late = yes
* Speak past her to Sjoerd, as one hand to another, about who will be blamed
  @only skilled streetwise or intimidation
  @check streetwise or intimidation vs 6, +2 if knows_sjoerd: you asked about the cricket
  @success
    @set sjoerd_out = yes
    He thinks it over, lays down the line gun, and says that he is on his break. It takes two to arm a
    rocket.

    "Twenty minutes," says Tuinstra, who drew up the agreement herself. "You may as well have the wire."
    -> The New Wire
  @failure
    "I am always blamed," says Sjoerd. "It is restful."
* Get across the deck and pull the igniter out of the rocket
  @check dodging or athletics vs 6, +2 if knows_sjoerd: his heart is not in it
  @success
    Sjoerd's line goes by your ear, bending in the spin. You slide the last three metres on your back, and
    come up holding the igniter over the edge of the ship.

    "It'll take me twenty minutes to fetch another," says Tuinstra, after a while. "I suppose that you may as
    well have the wire to play with."
    -> The New Wire
  @failure
    Sjoerd puts a weighted line round your ankles at fifteen metres, and looks sorry about it.
    @hurt 2

Tuinstra moves on to the last bolt. "If I hold off and they die, it's my ticket and my tug. Will you stand for that?
Out of your own pocket, in front of that tin? Otherwise you'll have to stop me."

* Pledge your bond, your pay and your pension
  "Recorded," says the Notary. "It comes to rather less than she thinks."

  But it is all that you have, and Tuinstra knows the sound of that. The haggling over the wording has cost
  minutes that you will want back.
  @set pledged = yes
  @goal Pledge: Stand for Tuinstra with all that you have, if anyone dies of waiting
  @remember pledge: You pledged your bond, your pay and your pension
  @set late = yes
  -> The New Wire
* Sit down on the nozzle of the rocket, and fold your arms
  @once
  @check action or wits or will vs hard, -1: she has moved bigger people
  @success
    @set sat_on_rocket = yes
    @remember rocket: You sat on Tuinstra's rocket
    She puts her thumb on the igniter. You look at the stars. The Notary asks to be unclipped, and then
    says no, on reflection, it will stay.

    "Oh, *get* the drum, Sjoerd," says Tuinstra.
    -> The New Wire
  @failure
    She picks you off it with the spanner, like a limpet, and does not even do it angrily.
    @hurt 3
    @again
* Stop her
  @music fight
  @fight Tuinstra, Sjoerd on winch-deck.tmx
  @when round 3
    @sound strand.wav
    Another strand lets go overhead, and the deck kicks under all three of you. "Hear that?" says Tuinstra.
    @hurt everyone 1
  @won
    Tuinstra sits against the winch, getting her breath. "Nobody ever fought me to *stay* on a wreck," she
    says. "Sjoerd, stop bleeding and fetch the drum. If we're going to die of this, it'll be done properly."

    It is a while before he can. Nhô Tói goes round them both with the tape, and neither will be hauling
    on anything today.
    @set beat_salvors = yes
    @remember fought: You fought Tuinstra, to stay on a wreck
    -> The New Wire
  @lost
    They tie you to a bollard, with a good knot, and you watch her light it.
    -> Two Tenths
  @fled
    You get the hatch shut over your head. A moment later the ladder begins to shake.
    -> Two Tenths


# The New Wire
@emblem rope-coil
@image new-wire
@music dread

The drum comes over from the tug, as an emergency loan, with a receipt. Somebody has to get the end of it to the
after half, a hundred and fifty metres straight up, across a gap in which nothing that is thrown goes straight.
Djosa is up there already, very small, with his arms held out.

{if seized_wire: Your seizing held for a count of nine, and the other three had time to take the strain.}
{if trimmed_jet: Thanks to a washer, she is at least turning true.}
{if erasures > 1: You think of the time that you spent on wrong answers. The wires are thinking of it too.}

* Take the line gun, and aim a long way to the left of him
  @check shooting vs 5, +2 if zuleika_helps: her notebook, +2 if seized_wire: your seizing, -1 if erasures > 1 or late: time lost
  @success
    You aim at empty stars. The line goes out in a long, lazy hook, and the after half swings round and
    walks into it. Djosa hardly has to move his hands.
    -> Made Fast
  @failure
    The line curls away, goes once round the hub and ties itself in a bow.
    @complication
      The other end was round your wrist.
      @hurt 2
* Fly it across in the skiff, between the turning wires
  @check piloting vs 5, +2 if zuleika_helps: her notebook, +2 if seized_wire: your seizing, -1 if erasures > 1 or late: time lost
  @success
    It is like carrying a thread through a spinning wheel, and the trick is to forget that it spins. You
    leave some paint on the second hawser, and put the end into Djosa's arms.
    -> Made Fast
  @failure
    The wire drags at the skiff's tail, and you come down hard on the deck that you started from.
    @complication
      The skiff has no mattresses.
      @hurt 2
* Tie on a shackle, turn round three times, and throw it
  @only skilled strength or melee
  @check strength or melee vs 5, +2 if zuleika_helps: her notebook, +2 if seized_wire: your seizing, -1 if erasures > 1 or late: time lost
  @success
    @set threw_it = yes
    It gets lighter all the way up, which no hammer ever did for you at a fair. It hangs at the hub,
    makes up its mind, and falls on Djosa.
    -> Made Fast
  @failure
    You let go on the fourth turn, and it goes away to look at Jupiter.
* Work out the moment to let it fall there by itself
  @check lore or tactics or craft vs 5, +2 if zuleika_helps: her notebook, +2 if seized_wire: your seizing, -1 if erasures > 1 or late: time lost
  @success
    Anything let go at the hub must fall to one end or the other. You send the drum up in the basket, count
    under your breath, and say "Now." It pays out both ways at once, like a spider.
    -> Made Fast
  @failure
    It falls, exactly as you said, to the wrong end, and misses you by a yard.
* Make a chain of everyone who can stand, and call the time
  @check leadership or will vs 5, +2 if zuleika_helps: her notebook, +2 if seized_wire: your seizing, -1 if erasures > 1 or late: time lost
  @success
    {if beat_salvors: The crew go up the hawsers, with the salvors calling advice from where they lie, |
    Two crews go up the hawsers, a cook between two salvors,} and the wire goes from hand to hand. They need
    something to haul to. You give them five notes, over and over.
    -> Made Fast
  @failure
    Half of them heave on *three* and half on the word after it. The end gets away and comes lashing back.

@image one-gone
@sound strand.wav
A second hawser has begun to unlay, strand by strand. Tuinstra has her thumb on her watch. There is time for
one person to climb it with the new wire tied to their belt, and it may not last as long as the climb.

* Climb
  @check endurance or athletics vs 6, +2 if knows_wire: you know the bad places
  @success
    You get lighter for seventy-five metres, turn over, and get heavier for seventy-five more. The strands
    go off under your hands like fat in a pan. You do not remember arriving; Djosa says that he had to
    unbend your fingers one at a time.
    @hurt 3
    @remember climbed: You climbed a parting hawser with the new wire
    -> Made Fast
  @failure
    It parts when you are thirty metres up. You come down with it, and are lying on the deck looking at the
    two that are left when Tuinstra says, quite gently, "That's all."
    @set hawsers = 2
    -> Two Tenths
* Let Mr Lima go, and talk him up it
  @check empathy or perception vs 6, +2 if trust >= 2: he trusts you
  @success
    He has tied it on already. He is terrified of heights, and this one has two bottoms. You tell him where
    each hand goes, and when he sticks, half way, you ask him what she weighed last Tuesday. He goes up the
    rest reciting the whole chart.
    @remember father: You talked Mr Lima up the hawser
    @person Mr Lima, face lima: Luz's father. He carried the wire across, and was some use
    -> Made Fast
  @failure
    He gets to the hub, and there he looks at the stars. Nothing that you can say will open his hands. The
    hawser parts below him, and Tuinstra says, quite gently, "That's all."
    @set hawsers = 2
    -> Two Tenths
* Tell Tuinstra to light the rocket
  She nods. She does not say that it is the right thing, for which you are grateful.
  -> Two Tenths


# Made Fast
@image cover
@music triumph
@set hawsers = 4
Djosa makes the best splice of his life in six minutes. The winch takes up, the howling drops to a hum, and the
stars go round as steadily as a clock. Three more wires follow, with less drama.
@person Djosa, face djosa: The rigger. His splices are good

Tuinstra looks at her stopwatch, and puts it away without saying what it said.

@done Wire
@done Pledge: Nobody died, and Tuinstra did not call in your pledge
@pause
-> The Last Box
