// Chapter 3. Four of the seven places. Each gives a clue for nothing, and a better one for a roll.
// Each `knows_` is a bonus on a roll in a later chapter.

@var knows_still = no
@var knows_heart = no
@var knows_air = no
@var knows_bank = no
@var knows_sixth = no
@var did_bottles = no
@var checked_figure = no

@item Flask of grogue: consumable, heals 3
  Three weeks old, and in a hurry.


# The Galley
@emblem cooking-pot
@image the-galley

Nhô Tói is standing at the stove with a bag of maize against his shoulder, absently patting the dust
out of it. The sugar bin behind him has a new padlock.

He looks you up and down. "*{looks}*," he says. "It comes of not eating. An empty pot hears everything.
Sit."
@person Nhô Tói, face toi: The cook. He makes his own proverbs

A stew is going on one ring. On the other, a pan of water is boiling a length of rubber tube, two small
bottles and the cut-off fingers of a glove. There is a smell of burnt sugar, which seems to come from behind
a curtain, and he has placed himself in front of the curtain with his arms out, casually.
@note In the galley, two small bottles, a tube and some bits of rubber are being boiled. Something behind a curtain smells of burnt sugar.

* Ask, as one who knows, what a glass would cost
  @check streetwise or charm vs 5
  @success
    He is so relieved to meet a person of culture that he draws the curtain himself.
    -> The Still
  @failure
    -> A Glass of Something
* Drop a spoon, and get a hand to the curtain
  @check sleight or stealth vs 5
  @success
    He cannot see a spoon on a floor and leave it there. By the time he has straightened up, you have had a
    good long look, and he sighs and hooks the curtain back.
    -> The Still
  @failure
    -> A Glass of Something
* Leave the curtain alone, and audit the ration book
  @check commerce or investigation vs 5
  @success
    It is beautifully kept. Five dinners a day are ruled off until day 90. From then on there are six, and the
    sixth is signed for by the master, in the column for crew.

    "Who eats it?" you ask.

    "It gets eaten," says Nhô Tói. "It goes on the same plate as one of the others. It saves washing up."
    @set knows_sixth = yes
    @remember rations: You audited the ration book
    @note Since day 90 the ration book has shown six crew dinners. The sixth "goes on the same plate as one of the others".
    -> Stew
  @failure
    He keeps it in Kriolu, in gravy. While you are holding a page up to the light, he gets out a bottle.
    -> A Glass of Something


# The Still
@image the-still
It is a still, made of a kettle and a yard of brake pipe. It would go in a hatbox. As you watch, a drop gathers
on the end of the pipe, thinks it over, and falls.

"You can't do it without weight," he says. "The steam doesn't know which way is up. Forty years I've been in
ships, and I only thought of it three weeks ago. There was a thing to drink to, and we'd had to do it in tea."

The solder is still bright. You ask what the thing was.

"Tuesday," says Nhô Tói, and gives you the whole of that week's production.
@give Flask of grogue
@set knows_still = yes
@person Nhô Tói, face toi: The cook. He has a still that would go in a hatbox
@note The cook has a still, which needs weight to work. It is three weeks old and makes a flask a week.
-> Stew


# A Glass of Something
"You'll take a little cough mixture," he says, "and then you won't be so curious."

It goes down like a lit string. When you can see again you are on the floor, and from there you can see under
the curtain: a flame, the bottom of a copper vessel, and a pipe that drips. How big the thing is you cannot tell.
@hurt 1
@note The cook has a still of some kind. A still needs weight to work.
-> Stew


# Stew
He puts a bowl in front of you, and leans on the wall to watch you eat it. In a moment he is asleep, upright,
with the ladle in his hand. The pan of bottles is about to boil dry.

* Top up the pan, and let him sleep
  You stir the stew as well. When you look round from the door, one of his eyes is open.
  @set trust += 1
  @remember pan: You minded the pan, and let the cook sleep
* Finish the bottles for him, properly, and stand them on a clean cloth
  @only skilled medicine or survival or animals
  @set did_bottles = yes
  @set trust += 1
  Ten minutes at the boil, tongs, and upside down to drain. Your hands have done it before, at lambing
  time, and they have pricked a better hole in one of the glove fingers before you have asked them what
  it is for.
  @note The glove fingers each have a small hole in the tip, and fit the bottles.
* Wake him, and ask who is in the bow
  "*Coming*, my heart, my little..." He looks at you. "Pump," he says.
  @note Woken suddenly, the cook calls Number Four "my heart".

-> Rounds


# The Sick Bay
@emblem medicine-pills
@image sick-bay

The cot has been scrubbed until the paint has come off. The spring balance for weighing out drugs is missing
from its hook, and so is the bottom drawer of the linen chest: the whole drawer, leaving a hole.

On a chain hangs *The Shipmaster's Medical Guide*, which has an entry for everything from Abscess to Zinc.
It falls open at a place where twenty pages have been taken out with a razor. The page before is the end of
**Poisons**. The page after is the start of **Radiation**.
@note Gone from the sick bay: a spring balance, one drawer, and the pages of the Medical Guide between Poisons and Radiation.

"Pulmonary dropsy," says Mr Lima, who has followed you in. "Would be one example of something that comes
there. Purely alphabetically. The captain has not got it, and I did not tell you."

* Check the drug cupboard against its list
  @check medicine or investigation vs 5
  @success
    The captain is on foxglove, and since day 96 she has tripled the dose. You know that much doctoring: a
    heart like hers could go on for twenty years with nothing to lift. Every hour at six tenths is taking
    something off the end.

    Also, somebody has finished the iron tablets.
    @set knows_heart = yes
    @note Weight is bad for the captain's heart: she has tripled her dose since day 96. Somebody has finished the iron tablets.
    @benefit
      They are signed for, one a day, in small square figures like an engineer's.
      @note It was the engineer who took the iron tablets.
  @failure
    The captain is taking a great deal of something with a Latin name, and began taking more on day 96. You
    are sniffing the next bottle along when your face goes numb, and Mr Lima has to sit you on the cot.
    @hurt 1
    @note The captain is seriously ill, and her treatment changed on day 96.
* Tilt the next page to the lamp, to see what was underlined
  @check perception or sleight vs 5
  @success
    Whoever read the lost pages pressed hard. The dents are all over Radiation, and you can make out one
    passage, scored twice: *not less than six tenths, from the twelfth week until the hundredth day after,
    or the long bones will not...*

    Lower down is a smaller dent. *N.B. Weight is dangerous to elderly hearts.* Beside it, in a captain's
    handwriting: *Tough.*
    @set knows_heart = yes
    @note Underlined in the lost pages: "not less than six tenths, from the twelfth week until the hundredth day after". The book says that weight is bad for old hearts, and the captain wrote "Tough".
  @failure
    You get *six tenths* and *the long bones*, and then you have the page too near the lamp. Mr Lima puts
    it out with a speed that suggests he has been practising for emergencies of every kind.
    @note Underlined in the lost pages: "six tenths" and "the long bones".
    @complication
      By dinner it will be all over the ship that you burn books.
      @set trust -= 1
* Tell Mr Lima that he looks like a man who has had a fright
  @check empathy or persuasion vs 5
  @success
    "Nineteen hours," he says, looking at the cot. "I was no use. I held the book. The captain did it all,
    on her knees, at this weight, when the book says that weight will kill her, and I held the book and read
    out the wrong page."

    You ask what took nineteen hours.

    "Stocktaking," says Mr Lima, and blows his nose.
    @set knows_heart = yes
    @set trust += 1
    @note Something took nineteen hours on the sick bay cot. The captain did the work, although weight may kill her.
    @person Mr Lima, face lima: The mate. He held the book, and thinks that he was no use
  @failure
    "I have had no fright. I am a naturally damp man." He backs into the linen chest, and out of his breast
    pocket falls a knitted object, about as long as your thumb, with a heel.

    "For a valve," he says.
    @note Mr Lima carries a knitted cover "for a valve". It has a heel.

The Notary has been looking at the hole where the drawer was. "Sixty centimetres by thirty-five," it says.
"I merely note it."

-> Rounds


# The Pump Room
@emblem valve
@image pump-room
@music engine

The pumps stand in a row, thudding. You count them from the left, and then, to be fair, from the right.

"It's a separate installation," says Zuleika Monteiro. She is sitting on Number Two, on a cushion, in a boiler
suit that has been let out with panels of a different blue and then pinned in again. She is eating stew out
of a mixing bowl as though it were a job.

You ask how long she has been awake.

"Thirty hours, plus or minus two. How much wire has that tug got?" She says it to the bowl. "Just as a
matter of interest. One likes to hear about wire."
@person Zuleika Monteiro, face zuleika: The engineer. She likes to hear about wire
@note The engineer's boiler suit has been let out and taken in again. She eats for an army, and asks how much wire the tug has.

The air plant's recorder ticks on the wall behind her, with the whole voyage wound up on its drum.

* Read the drum
  @check craft or lore vs 5
  @success
    -> The Drum
  @failure
    -> The Drum Runs Away
* Take over the hand crank, so that she can eat in peace
  @check endurance or strength vs 5
  @success
    The scrubber wants four hundred turns. Somewhere in the third hundred she reaches up, without looking,
    and unlatches the cover of the recorder. "That's always coming open," she says.
    @set trust += 1
    -> The Drum
  @failure
    You have been weightless for five weeks. At ninety turns the handle gets away from you, and comes round
    and knocks the cover off the recorder.
    -> The Drum Runs Away
* Say that you can only help with what you are shown
  @check persuasion or will vs 5
  @success
    "I gave my word that I wouldn't tell you anything." She scrapes the bowl. "I'm going to look at that
    rivet now, for three minutes. Might be four."
    -> The Drum
  @failure
    "Help," she says. "I've read your policy. I've read it more than you have." She gets up too fast, goes
    white, and catches at the recorder to keep from falling.
    -> The Drum Runs Away


# The Drum
The pen draws how much air is breathed, and it is marked off in persons. It leaves Mindelo at five, and it is
still at five when it passes day 96, where the line jumps as if the ship had been picked up and shaken.
For months it creeps up by a hair, and a hair more.

On day 283 there is a night when everybody seems to have been running. After that it settles at five and a
tenth.

"Instrument error," says the engineer. "It's going up seven per cent a week, one either way." She cannot keep her
face straight, and puts it in the bowl.
@set knows_air = yes
@note The ship breathed air for five on day 1, and on day 96. Since a hard night on day 283 she has breathed for five and a tenth.
-> Wire


# The Drum Runs Away
The drum jumps its pin, and eleven months of paper go across the floor and into Number Three. You save the last
yard. It shows how much air is being breathed, and the answer is a little too much for five people. When that
began is now coming out of the pump as a kind of porridge.
@note The ship is breathing slightly more air than five people need.
-> Wire


# Wire
At the door she stops you. "You didn't say. About the tug."

* Tell her that it carries six hundred metres of new wire
  @was Tell her that there are six hundred metres, new, on the drum
  She shuts her eyes. Her lips move; she is dividing by four. "And it can't be issued without a stamp."

  "Not an inch," says the Notary. "And never to a total loss, or the scene of a crime."

  "No," she says. "Well. Look carefully, won't you?"
  @set trust += 1
  @note The tug's wire can be issued for repair or upkeep, and never to a total loss or the scene of a crime.
* Ask what load she has in mind, and check her figure
  @only skilled tactics or commerce or piloting
  @set checked_figure = yes
  @set trust += 1
  She gives it to three places. You do it again on the lid of Number Two, and get the same, and she
  looks at it as if you had put a blanket round her. "Nobody's checked me since Mindelo," she says. "Six
  hundred metres would do it. If there were an it."
  @note The engineer needs six hundred metres of wire, and has had nobody to check her sums.
* Ask why a ship with nothing wrong should want wire
  "Hobby," she says, and goes back to her stew. But she has looked straight up as she said it, through
  the deck, the way you look at a ceiling that has begun to drip.

-> Rounds


# The Chart Loft
@emblem captain-hat-profile
@image chart-loft

You climb until the ladder runs out. Up here, just under the break, you weigh half what you did at tea. The
captain has slung a hammock among the chart drawers, and some of the colour has come back into her mouth.

"I like the view," she says. There is no window. "You will want the log. I have never put a false word in
it, and I would ask you to remember that."
@person Captain Fortes, face fortes: Master of the Boa Hora. She says that she has never put a false word in the log

*Day 95. Stowed the china. Day 96. All hands employed about the ship. Day 97. Unpacked the china.*

You turn on. *Day 283. Wind light.*

"That is a private joke," says the captain.
@note The log: the china was stowed on day 95, and unpacked on day 97. On day 96, "all hands employed about the ship".

The ship's papers are in a biscuit tin, and she is using it as a footstool.

* Ask, with all due form, to see who would be paid
  @check commerce or lore vs 5
  @success
    She lifts her feet. It takes you ten minutes to follow the mortgage to the end, and the end is that the
    Banco do Sal gets everything. If the *Boa Hora* were lost tomorrow, her crew would have the clothes that
    they floated in. They were four payments from owning her.

    "Three," says the captain. "I sold a clock."
    @set knows_bank = yes
    @note Any claim would go to the bank. The crew would get nothing, and they were three payments from owning her.
  @failure
    -> The Biscuit Tin
* Offer to fetch her pills, and palm the top paper as you pass
  @check sleight or stealth vs 5
  @success
    It is the muster, and you read it behind the pill box.
    -> The Muster
  @failure
    -> The Biscuit Tin
* Offer to cut cards with her: the whole tin, against an hour of your survey
  @only hours < 4
  @check sleight or wits or ego vs hard, -1: they are her cards
  @success
    @set knows_bank = yes
    @set trust += 1
    @remember cards: You cut cards with the captain, and won
    She cuts the queen of cups, as she was always going to. You cut the king. She had believed him to be
    in her sleeve, and is so pleased with you that she takes her feet off the tin.

    The mortgage is on top, and leaves the crew nothing if the ship is lost. Under it is the muster.
    @note Any claim would go to the bank. The crew would get nothing.
    -> The Muster
  @failure
    @set hours = min(hours + 1, 4)
    She cuts the king, and the Notary notes the hour. You ask to see the pack, and reach for the tin while
    she is hunting for it.
    -> The Biscuit Tin
* Ask her to call the muster, as she would on a Sunday
  @check leadership or empathy vs 5
  @success
    She has it by heart, but she gets out the paper because it is proper. She reads five names. Then she
    draws breath for another, and lets it go, and hands you the sheet instead.
    -> The Muster
  @failure
    -> The Biscuit Tin

-> The Captain's Question


# The Muster
There are five names in ink. Under them a sixth line has been ruled, dated day 90, and initialled. The space
for the name has been filled in with pencil and rubbed out so many times that the paper has gone like cloth.
Under *Rating* it says *Expected*.

"We are hoping to take on another hand," the captain says. "There was some disagreement about which."
@set knows_sixth = yes
@remember muster: You read the muster
@note The muster has a sixth line, dated day 90. The name has been rubbed out many times. The rating is "Expected".
-> The Captain's Question


# The Biscuit Tin
She sees what you are after, and starts to get out of the hammock to stop you, and cannot. For a bad minute
you hold her by the shoulders while she hunts for her breath. The tin has gone over, and papers are settling all
round you. The one on your sleeve is from a bank. It is red, and it says FINAL DEMAND.

"They all say that," she whispers. "It is their way of saying hello."
@note The ship is mortgaged, and the bank is pressing.
-> The Captain's Question


# The Captain's Question
"Now I shall ask you one," she says. "When you have found out whatever it is that you think there is, what
are you for?"

* "To see that the Mutual pays what it owes."
  "And does it ever owe anything?" But she looks at the Notary, thoughtfully, as you might look at a strange
  dog that has brought back a stick.
* "I don't know yet. It depends what I find."
  "That is the first thing that anyone has said today that was not prepared," she says. "Mind the ninth
  rung. It is only painted on."
  @set trust += 1
* "Ask my colleague. It has the last word."
  "Nobody has asked me before," says the Notary. "I think that I am for making things have happened."

  "Then we are in opposite trades," says the captain.
  @set courteous = yes
  @remember asked: You let the Notary say what it is for

-> Rounds
