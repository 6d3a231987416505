Title: Nothing to Report
Id: nothing-to-report
Author: Long Odds
About: A freighter is in two pieces, and her crew would like to know what you mean by "wreck". You are the insurance assessor, with four hours to work out what happened. You can be wrong, and you need never fight.
Content: Danger in space, serious illness, lasting disability, and prison.
Emblem: spaceship
Cover: cover
Points: 2

// Chapter 1. The case, the rules of the case, and a way aboard.
// Each chapter declares the variables and items that first appear in it. Every clue is also a @note.
// Until chapter 6, an aim, a person or a deed says only what the player has been told.

@var courteous = no
@var knows_marten = no
@var knows_policy = no
// What the crew think of you. At 2 they will save you from one mistake.
@var trust = 0
@var worked_spin = no
@var knows_sjoerd = no
@var brought_oranges = no

@item Suit patch: consumable, heals 4
  Sticks to the suit on one side and to you on the other.


# The Notice
@emblem envelope
@image two-halves
@music nothing-to-report
@music engine

The Provident & Outer Mutual will take on anyone as an assessor who does not mind the travelling. You have
been travelling for thirty-seven days, in the spare locker of the salvage tug *Goede Raad*, on the strength
of one unsigned telegram.

**BOA HORA PARTED AT FRAME 61. ALL WELL. WILL HOLD FORTY DAYS, FOUR EITHER WAY. SEND A TUG.**
@note The notice, unsigned, sent on day 298: "Boa Hora parted at frame 61. All well. Will hold forty days, four either way. Send a tug." Today is day 335.
@goal Telegram: Find out who sent the telegram

"There's your wreck," says Wiebke Tuinstra, the tug's master, and moves her head so that you can share the
window.
@person Wiebke Tuinstra, face tuinstra: Master of the salvage tug. She brought you here

Half a freighter goes by. After fifteen seconds, the other half goes by. They are tied together with four
threads, and are swinging each other round like children in a yard. There are lights on in the front one.

The radio clears its throat. "*Goede Raad*, this is *Boa Hora*, three hundred and thirty-five days out of
Mindelo Dock with general cargo. Good morning. Are you in some kind of trouble?"

@call Particulars
* Ask whether they have noticed anything about their ship
  There is a pause, with whispering in it.

  "She is due for paint," says the radio.
* Say that you are from the insurers, about the accident
  "How sad," says the radio. "Whose?"
* Say that you were passing, and would be glad of a cup of tea
  "Passing," says the radio. The nearest other object is nine million kilometres away. "Well, that is
  manners, at least. Somebody put the kettle on."
  @set trust += 1

-> The Notary


# The Notary
@emblem stamper
@image the-notary

You unpack your colleague. The Notary is the size of a lunch tin, with one lens, a slot for forms and a
brass stamp. It rides on your chest, it records all that it sees, and no court has ever reversed it.
@person The Notary, face notary: Your colleague. What it stamps is final

"Good morning, {hero}. Your file says *{trade}*, and that this is no bar. I am required to remind you how
this is done. You have four hours to survey the vessel. You then fill in the boxes of Form Nine, before
the crew. If a witness confirms what you have written, and you cannot shake the witness, I stamp it."

You ask what happens if it is wrong.

"After I have stamped it, it is not wrong. I also release the tug's stores, for a repair or for upkeep. Nothing
is issued to a total loss, or to the scene of a crime."
@goal Form: Find out what happened to the Boa Hora, and put it on Form Nine

* Have it read you the policy
  @once
  "There are sixty clauses, of which three ever happen. Clause Four, Perils. If she is broken by accident,
  we pay her value, and she is scrapped. Clause Twelve, Barratry. If her crew break her on purpose, we pay
  nothing, and those concerned get eight years."

  And the third?

  "Clause Thirty, Sacrifice. If they break her on purpose to save a soul who is on the ship's books, we mend
  her at our own cost and send a letter of thanks. I was exaggerating when I said that it happens. I have
  the letter, though. It is rather fine."
  @set knows_policy = yes
  @note The policy. Accident: she is paid for and scrapped. Wilful damage: eight years. Wilful damage to save a soul on the ship's books: the Mutual mends her.
  @again
* Ask Tuinstra what she makes of it
  @once
  She has a stopwatch in her fist. "I've seen thirty ships tumble. They wobble, they hunt, they go end over
  corner. That one's done two turns a minute since I got her on radar, and I could boil an egg by it."

  She clicks the watch. "I was mate on the tug that stood by the *Marten Hoek*. Her master said all well, so
  we waited, politely, for two days. Fourteen people. I found one of them myself, the next year." She winds
  it. "I have six hundred metres of new wire and four braking rockets. If one of those threads goes, I stop
  that spin, and I won't ask first."
  @set knows_marten = yes
  @person Wiebke Tuinstra, face tuinstra: Master of the tug. She waited politely once, and fourteen died
  @note Tuinstra says that wrecks wobble, and this one does not. She waited once, by the Marten Hoek, and fourteen died.
  @again
* Borrow the stopwatch, and work out what those threads are carrying
  @only skilled tactics or piloting or craft
  @once
  @set worked_spin = yes
  It comes to about twice what you would hang on cargo wire, and it has been coming to that for months.
  Whoever did this could do sums, and had nothing better to do them with.
  @note The four threads carry twice what cargo wire should. Somebody worked it out, and had nothing stronger.
  @again
* Go and pass the time of day with the deckhand
  @only skilled streetwise or charm or animals
  @once
  @set knows_sjoerd = yes
  His name is Sjoerd, and he keeps a cricket in a matchbox. In thirty-seven days nobody else has asked
  what it eats. He says that he hopes he will not have to do anything to you.
  @again
* Clean the Notary's lens, and ask if it is comfortable
  "That is not a question that arises." The iris opens and shuts. "The strap has been over my left
  microphone since Ceres. Thank you. I had thought that everyone was standing on my right."
  @set courteous = yes
  @remember lens: You cleaned the Notary's lens
  -> The Crossing
* Clip it on, and go and draw a suit patch from stores
  @about Suit patch
  Tuinstra's deckhand finds you one that is nearly in date. The Notary, hanging upside down, observes that
  it can record just as well like this.
  @give Suit patch
  -> The Crossing


# The Crossing
@emblem astronaut-helmet
@image the-crossing
@music none
@music wonder

The only part of the *Boa Hora* that stays in one place is the gap in the middle. Someone has hung a cage
there, at the hub, where the threads cross. From the tug's skiff they have become hawsers, as
thick as your wrist, and they sweep past like the sails of a mill.

* Fly the skiff in yourself, rolling to match
  @check piloting vs medium
  @success
    You roll until the ship stands still and the stars go round, and slide into the cage without touching
    the sides. It has fenders, made of mattress. Somebody has taken trouble over this disaster.
  @failure
    You match the roll beautifully, in the wrong direction.
    -> Fished in
* Time the turn, and step across on the count
  @check tactics or perception vs medium
  @success
    You count three turns to be safe, and each is thirty seconds to the tick. You have known railways that
    were run worse. You step off on the fourth, and the cage arrives round you.
  @failure
    You have it to the second, until the Notary asks if you would like it to count too.
    -> Fished in
* Take the tug's last net of oranges in both arms, and jump
  @check action or wits or ego vs hard, -1: no hands
  @success
    @set brought_oranges = yes
    @set trust += 2
    @remember oranges: You jumped the gap with both arms full of oranges
    A hawser goes by in front of you, and another behind. You arrive in the cage like a visitor at a
    hospital. They have not seen an orange for eleven months, and the news goes down the wire ahead of
    you.
  @failure
    The oranges get there. They go on getting there, one at a time, for the rest of the morning.
    -> Fished in
* Hail the figure in the cage, and get a line thrown
  @check leadership or streetwise vs medium
  @success
    You use the voice that dockers use. The figure wakes with a jerk and has thrown you a line before it
    remembers that you are not wanted.
  @failure
    The figure waves, or at any rate its arm floats up. You jump, and learn on the way that it is asleep.
    -> Fished in

-> Going down


# Fished in
@emblem rope-coil

A hawser takes you across the ribs and starts to carry you outward. You have slid ten metres when a boathook
goes through your harness.
@hurt 2

"Sorry, sorry, I'd only shut my eyes, I had the three o'clock and then the six o'clock as well because Tói
didn't hear, and she wouldn't go down for..." The boy sees the Notary. "The pressure wouldn't. Go down. I'm
Djosa. Nothing's happened."
@note Djosa, half asleep: "I had the three o'clock and then the six o'clock, and she wouldn't go down."

-> Going down


# Going down
@emblem ladder
@image going-down

A basket runs down one hawser to the forward half. {if visited Fished in: Djosa | The boy who minds the cage} slides
ahead of it, to give warning. At the top you weigh nothing. Then your boots find the
wicker, and your stomach finds your belt. You pass in through the open end of the ship, by decks laid bare
like a doll's house, and go on down ladders toward the bow, heavier at every rung.

"Six tenths of standard at the bottom," says the Notary. "Freighters have no weight at all, as a rule. I
believe I can feel my stamp."
@note She turns twice a minute, exactly. That makes six tenths of standard weight at the bow, and less the higher you climb. A whole freighter has none.

@pause
-> All Well
