// Chapter 5. The deduction. A right answer needs no roll.
// A wrong one draws a false confession, which the player may believe or try to shake, helped by the clue
// that contradicts it. If that fails, a crew that trusts you will step in, but only once.

@var erasures = 0
@var rescued = no
// The Notary has let the hero begin in pencil, which undoes one finding that could not be shaken.
@var pencil = no
@var cautioned = no
@var watched_plates = no


# Dinner
@emblem stamper
@image form-nine
@music mystery
@hide hours
@show erasures: Erasures on Form Nine
@rest

Nobody eats much. When the plates have been cleared you stand the Notary against the teapot, and it puts out
Form Nine like a tongue.

"The survey is closed," it says. "I remind the assessor that a witness who confirms a finding makes it final,
unless shaken. I remind the witnesses that they need not be so eager as they look."

The captain has been carried down again. The engineer has taken the seat that is on top of the hatch.

"Assessor, {hero}," it continues. "*{manner}*. I am sorry; there is a box for it."
@if turned_turtle
  A message has come from the after hold, to say that the total is correct if read upside down.

*Your notes are on your sheet. A right answer needs no luck, and a wrong one may end the case.*

* Begin
* First watch the plates go out, and see who has eaten what
  @only skilled perception or empathy or medicine
  @set watched_plates = yes
  Four of them have each left the best of their meat, and it has all travelled, by way of the salt and
  the mustard, to the engineer. She has eaten it without noticing. Nobody does that for a pump, or for a
  still; and the captain gave the most.
  @note The whole crew, even the captain, are feeding the engineer off their own plates.
* First have the witnesses cautioned, with the penalties in full
  @only skilled lore or intimidation or commerce
  @set cautioned = yes
  It takes the Notary six minutes. They had each been ready to go to prison, but they had not known
  about the oakum, and whoever lies to you now will do it with a dry mouth.
* Ask the Notary whether you might begin in pencil
  @check action or wits or ego vs hard, -1: it has never been allowed
  @success
    @set pencil = yes
    @remember pencil: You were allowed to begin Form Nine in pencil
    The iris closes for some time. "The rule says *in a fair hand*," it says. "It does not say what is
    to be in the hand. Once, assessor. I shall be looking at the teapot."
  @failure
    @set erasures += 1
    "The request must be entered," says the Notary, "and then struck out." It is your first erasure, and
    you have not yet written anything.

-> Box One


# Box One
@emblem quill-ink
@image form-nine
@if visits > 1
  @set erasures += 1
{cycle: "Box one. How did the vessel come to be in two parts?" | The Notary rules a line through it, and you initial the line. "Box one, again. How did she come to be in two parts?" | "The paper is getting thin," says the Notary. "Box one."}

* "She was struck by a stone, and the crew are afraid of losing her."
  @once
  -> The Stone
* "The crew cut her in two, to set her spinning."
  -> Weight
* "The crew wrecked her for the insurance, and then lost their nerve."
  @once
  -> The Fraud


# The Stone
@emblem asteroid
@image all-well
@failed Hole: You brought up the hole at dinner

Mr Lima is on his feet before you have finished. "Yes! At 0400. A sudden impact was felt. The cargo wires
happened to catch, and we have been too shocked to mention it. I confirm it. Where do I confirm it?"
{if not visited Frame 61: He has brought the stone to dinner, in a net.}

{if knows_hole: He knows what you saw out there, and he is begging you with his eyebrows.} "Baltasar," says the captain.

"Nobody goes to prison for a stone," he says, not looking at her.

"Clause Four," says the Notary. "A total loss, by accident. Is the assessor content?"

* Have him show you, with the cruet, how a blow could start so true a spin
  @check piloting or shooting vs 6, +1 if cautioned: the caution, +2 if knows_hole: the faked hole
  @success
    You knot the salt to the pepper with thread, and invite him to hit them with a bean. On the ninth try
    he gets them to lurch into the butter. "It was a more careful stone than that," he says, and hears
    himself, and sits down.
    -> Box One
  @failure
    He flicks the bean. By the worst luck in the world, the salt and pepper go waltzing down the table like
    a pair of professionals.
* Ask how the china came through it
  @check investigation or lore vs 6, +1 if cautioned: the caution, +2 if knows_hole: the faked hole
  @success
    "It had been packed. The day before." And the table, which somebody had drilled new bolt holes for? "We
    had a feeling," says Mr Lima, but his voice is going. "No. It was a pumice. I withdraw the stone."
    -> Box One
  @failure
    "Good china is surprisingly resilient," says Mr Lima. It is the one question that he has prepared for,
    and he has figures.
* Look at him, and go on looking
  @check will or intimidation vs 6, +1 if cautioned: the caution, +2 if knows_hole: the faked hole
  @success
    He lasts about as long as a match. "There was no stone," he says. "I am sorry, everyone. I thought that I had it in me."
    -> Box One
  @failure
    He looks back. He is trembling all over, but he has found something to stand on, and you cannot think
    what it is that could make such a man so brave.
* Sign it
  -> Perils of the Void

@if trust >= 2 and not rescued
  @set rescued = yes
  @remember saved: Zuleika trusted you enough to stop the stamp
  The stamp is rising when the engineer speaks. "A total loss gets no wire. Sit down, Baltasar, love. It's
  the pumice out of the washroom, and the assessor's been decent to us, and can have another go."
  -> Box One
@if pencil
  @call Rubbed out
  -> Box One
-> Perils of the Void


# The Fraud
@emblem two-coins
@image the-confession

There is a silence, in which you can see the captain turn the idea over and try its seams.

"Yes," she says. "How clever. I did it for the money. I did it alone, at night, with a small saw, and the others
knew nothing. They will stay aboard and bring her in just as she is, and I shall go with you in the tug." She
holds out her wrists across the violets. "Shall we? There is no need for any more boxes."

"Clause Twelve," says the Notary. "One prisoner. Is the assessor content?"

* Hand her the bread saw, and ask her to show you on the loaf
  @check strength or melee vs 6, +1 if cautioned: the caution, +2 if knows_bank: the bank gets it all
  @success
    You hold the loaf, and you know how to hold a thing so that it fights back. She gets an inch into it.
    "It was a softer ship," she says, when she can speak; and then, "Oh, very well. Strike it out."
    -> Box One
  @failure
    It is Nhô Tói's bread, and as light as a cloud. She goes through it in three strokes and offers you the crust.
* Ask her how much she stood to get
  @check commerce or tactics vs 6, +1 if cautioned: the caution, +2 if knows_bank: the bank gets it all
  @success
    She names a sum. You take off the mortgage, aloud, and the lost freight, and are left with a debt of
    ninety escudos. You ask why, having gone to such lengths for it, she has spent all day refusing to claim.

    "I am not a very good criminal," she says crossly. "No. I withdraw it."
    -> Box One
  @failure
    She has been doing a ship's accounts for fifty years, and she builds you a swindle out of the air, with
    a cousin on Vesta and a second set of books. It is so good that you wonder why she never tried it.
* Ask the others if they will let her go to prison alone
  @check leadership or empathy vs 6, +1 if cautioned: the caution, +2 if knows_bank: the bank gets it all
  @success
    "I held the torch," says Djosa. "We all did, we voted, and it wasn't for *money*, who'd do that for money?"

    "The witness is contradicted," says the Notary. The captain takes back her wrists.
    -> Box One
  @failure
    She looks round the table, once, and four people study their plates. They have had their orders about
    this, and some time ago.
* Sign it
  -> The Captain's Word

@if trust >= 2 and not rescued
  @set rescued = yes
  @remember saved: Nhô Tói trusted you enough to stop the stamp
  "No," says Nhô Tói. "A hen doesn't sell the henhouse. She can't lift a saw, and she never wanted money
  in her life. You've been civil in this ship, assessor. Think again, and think what we've *got* by it."
  -> Box One
@if pencil
  @call Rubbed out
  -> Box One
-> The Captain's Word


# Weight
@emblem rope-coil
@image cover

You take them through it. Wrecks wobble, and this one keeps time. {if visited The Chart Loft: The china was
packed the day before | Not a cup was chipped}, and the table has been moved to suit. Somebody worked out where
to cut, and how long a wire, and how fast a turn, to get six tenths of a gravity at the bow of a ship that was
never meant to have any.

"Point six oh since day 96," says the engineer, "to within a hundredth."

"*Zuleika*," says the captain.

"Well, it is."

"Confirmed," says the Notary. "It is wilful damage, and I must ask what it was for."

@remember spin: You found that the crew had cut their own ship in two
@if not visited The Stone
  @done Hole
@pause
-> Box Two


# Box Two
@emblem quill-ink
@image form-nine
@if visits > 1
  @set erasures += 1
{cycle: "Box two. Why did they want weight?" | Another line, and another initial. Overhead, something goes *tink*. "Box two, again. Why did they want weight?" | "That is another confession withdrawn," says the Notary. "I have never known a crew so hard to convict. Box two."}

* "To keep the captain alive. She is ill, and Number Four is her treatment."
  @once
  -> The Invalid
* "To run a still. Number Four makes liquor, and the chalk is its yield."
  @once
  -> The Distillery
* "For someone I have not met. Number Four is a person."
  -> Six


# The Distillery
@emblem cooking-pot
@image the-galley

"The net has found the fish," says Nhô Tói, and unties his apron. "The bottles, the boiling, up every three hours
to change the jar. Four point four litres a day! I bullied them all into it. I'm a terror when I'm crossed."

"He is," says Mr Lima. "We go in fear."

"And you can't go down and look, because of the fumes. Take me away. The guilty goat needs no rope."

"Clause Twelve, with an offence against the Excise," says the Notary. "Is the assessor content?"

* Call for a day's yield, and offer to drink it
  @check endurance vs 6, +1 if cautioned: the caution, +2 if knows_still: you have seen the still
  @success
    He brings a cupful. You drink it, and ask for the rest. He brings a thimble, and then the cooking sherry,
    and then he stands there. Eight months of a great distillery, and you have drunk it dry and can still
    say "Excise".
    -> Box Two
  @failure
    He brings a cupful. You had meant to ask for the rest, but it is some minutes before you have the use of
    your tongue, and by then the moment has gone.
* Ask why they cut the ship on day 96 for a yield that starts on day 283
  @check investigation or craft vs 6, +1 if cautioned: the caution, +2 if knows_still: you have seen the still
  @success
    "It was maturing."

    You ask what he makes it from. At that rate he would have been through the ship's sugar in nine days,
    and there is a full bowl on the table. He looks at the bowl as at a friend who has informed on him.
    -> Box Two
  @failure
    "Teething troubles," he says, and for some reason Djosa has to be thumped on the back. You can get no
    further. He knows a great deal more about stills than you do.
* Ask him who his buyer is on Callisto
  @check streetwise or deception vs 6, +1 if cautioned: the caution, +2 if knows_still: you have seen the still
  @success
    You suggest Fat Anselmo. He says yes, Fat Anselmo, for years. You made up Fat Anselmo just now, and when
    you tell him so he seems really sorry to lose him.
    -> Box Two
  @failure
    He gives you three names, a password and the address of a chiropodist. It has been a long life, and not
    all of it was spent cooking.
* Sign it
  -> Duty Unpaid

@if trust >= 2 and not rescued
  @set rescued = yes
  @remember saved: Djosa trusted you enough to stop the stamp
  "It's a *kettle*," Djosa bursts out. "It makes about an eggcup. He's sixty-six, he can't do eight years,
  and you've been all right, you have, so just, please, look at the chalk again. It isn't litres."
  -> Box Two
@if pencil
  @call Rubbed out
  -> Box Two
-> Duty Unpaid


# The Invalid
@emblem medicine-pills
@image the-confession

The captain lays a hand on her chest, and coughs. It is a real cough, and she is pleased with it.

"Pulmonary dropsy," she says. "Without weight the lungs do not drain. Number Four is a machine that I am put
into. I ordered them to cut her, because I was afraid to die, and they obeyed. I am ashamed, and I confirm it."

"She is on the ship's books," says the Notary slowly. "But a master may not sacrifice the ship to herself. No
repair, then; and in view of her health, no prosecution. It is a tidy finding. Is the assessor content?"

* Offer to carry her down to her machine, now
  @check strength or athletics vs 6, +1 if cautioned: the caution, +2 if knows_heart: weight harms her
  @success
    You have her out of the chair before anyone can stop you, and you take one step toward the hatch and
    then turn and climb instead. Three decks up, her lips are pink. You stand on the ladder and let the
    Notary look at them.

    "Put me down," she says. "It was a good lie, and you have spoiled it with exercise."
    -> Box Two
  @failure
    You get her half out of the chair, and your back goes. She pats your hand. She looks so ill by now that
    it would be indecent to argue.
* Ask why a woman who needs weight sleeps where there is least
  @check medicine or perception vs 6, +1 if cautioned: the caution, +2 if knows_heart: weight harms her
  @success
    You add that the pump was seen to at nine, when she was sitting here pouring tea. And you take her wrist,
    and feel it stumbling along under the load. This spin is killing her, and she has known it from the start.

    "At my age something is bound to," she says. "Strike it out."
    -> Box Two
  @failure
    "It is taken in doses," she says, "like sea bathing." She has had the Medical Guide by her for eight
    months, and you are out of your depth in three sentences.
* Say that you do not believe she was ever afraid of anything
  @check charm or empathy vs 6, +1 if cautioned: the caution, +2 if knows_heart: weight harms her
  @success
    You say that it will be in the record for good: that Ondina Fortes broke her ship to save her own skin.
    You ask the Notary to read it back. She bears it as far as *afraid*.

    "I would not cut a *sandwich* in half for myself," she says; and then, "Damn."
    -> Box Two
  @failure
    "Then you have not known me long. I have been terrified since day 90." It is so plainly true that the
    Notary's stamp twitches.
* Sign it
  -> Compassionate Grounds

@if trust >= 2 and not rescued
  @set rescued = yes
  @remember saved: Mr Lima trusted you enough to stop the stamp
  "I cannot allow it," says Mr Lima, and for once he has not rehearsed. "The weight is killing her. She knew
  that it would, and she voted first. You have been kind, so I am telling you: it was not for any of us five."
  -> Box Two
@if pencil
  @call Rubbed out
  -> Box Two
-> Compassionate Grounds


# Six
@emblem three-friends
@image the-hatch

There are three pumps on the plan, you say, and no pump was ever played a tune. There is somebody in the drying
room, at the very bottom, where the weight is best. Five people have cut their home in half for that somebody,
and have not had a night's sleep in weeks.

@if smelt_stain
  No pump, you add, was ever sick on a mate.
@if counted_beats
  Nor does a pump need rocking.
@if did_bottles
  You have boiled that somebody's bottles.
@if watched_plates
  You have seen where the meat goes.

No one denies it. Mr Lima has moved so that he is between you and the hatch, and has picked up a teaspoon.

"Then the muster must be corrected," says the Notary.

@pause
-> Box Three


# Box Three
@emblem quill-ink
@image form-nine
@if visits > 1
  @set erasures += 1
{cycle: "Box three. On what day was this person first seen aboard?" | "We are running out of margin," says the Notary. "Box three. On what day?" | The Notary turns the form sideways, to find you somewhere to write.}

* "Day 1, at Mindelo Dock. They were smuggled on with the cargo."
  @once
  "A stowaway," says the captain quickly. "Yes. A political gentleman, from Earth. He bore it for
  three months, and then he said that he must have something to sit down with."
  -> The Gentleman
* "Day 96. They were picked up, hurt, and the ship was cut that day to nurse them."
  @once
  "A castaway," says the captain quickly. "Yes. We found him in a lifeboat, with both legs broken, and bones
  will not knit without weight. He would rather not give his name."
  -> The Gentleman
* "Day 283, with nothing else in sight for nine million kilometres."
  -> Number Four


# The Gentleman
@emblem spy
@image the-confession

@first
  "He is shy," says Mr Lima. "And bald. He does not speak the language."

  "He drinks," says the cook, "and then he shouts."

  "I harboured him, and I gave the order," says the captain. "You may have me for it. But he has something
  catching, and must stay where he is until Callisto. I confirm it."

  "A person unknown, and not on the books," says the Notary. "Clause Twelve. Is the assessor content?"
@else
  "This is a different gentleman," Mr Lima explains. "He is also bald."

  "I am obliged to take each confession on its merits," says the Notary. "Is the assessor content with this one?"

* Ask to see the gentleman's laundry
  @once
  @check sleight or dodging vs 6, +1 if cautioned: the caution, +2 if knows_air: the air record
  @success
    Mr Lima says that there is none, and steps across you, and you come away with what was hanging out of
    his back pocket. It is the gentleman's nightshirt. You put it on your hand, and it fits.
    -> Box Three
  @failure
    Mr Lima gets to the basket first and sits in it. Nothing short of a winch is going to move him.
* Ask what he has been breathing all this time
  @once
  @check lore or investigation vs 6, +1 if cautioned: the caution, +2 if knows_air: the air record
  @success
    A grown man is a fifth more air, and the tanks would have been dry a month ago. You work it out on the
    tablecloth. The most that this ship can be hiding is about a tenth of a gentleman, and she has not been
    hiding him for long.
    -> Box Three
  @failure
    "Shallowly," says the captain. You try it on the tablecloth, and get an answer in which everyone died
    in the spring.
* Remark that he sounds a thoroughly unpleasant man
  @once
  @check deception or empathy vs 6, +1 if cautioned: the caution, +2 if knows_air: the air record
  @success
    Idle, you say; a sponger; and probably ugly.

    "She is *not*," say four people.
    -> Box Three
  @failure
    They agree, with shining eyes. He is selfish, they say, and has no conversation, and was sick down the
    captain's neck. You have never heard anyone so happily abused, and you can make nothing of it.
* Take off your coat, and offer to carry him up to dinner
  @once
  @check strength or perception vs 6, +1 if cautioned: the caution, +2 if knows_air: the air record
  @success
    You spit on your hands, and ask whether it will need two of you.

    "Oh, one hand's plenty," says Djosa, "so long as you mind the head." He is kicked from three sides.
    -> Box Three
  @failure
    Mr Lima says that he is nineteen stone, and bites. He shows you the place. You put your coat on again.
* Sign it
  -> A Person Unknown

@if trust >= 2 and not rescued
  @set rescued = yes
  @remember saved: Zuleika trusted you enough to stop the stamp
  "There's no gentleman," says the engineer. "You're so close, and I gave my word. The chalk's in kilos.
  Look at where it *starts*."
  -> Box Three
@if pencil
  @call Rubbed out
  -> Box Three
-> A Person Unknown


# Rubbed out
@set pencil = no
The stamp rises. "I cannot stamp pencil," says the Notary. "I should ink it in, if I were sure. If I were
not, there is a crumb of bread by your plate."

You look round at five people who are all trying not to look relieved, and use the bread.

@return
