// Chapter six: the reeve's case, and the choice that the ending follows from.

// What the hero leaves Winterings with:
//   "prentice"  Enoch's slate, and the girl, who is coming to find a name
//   "tamar"     Enoch's slate, cold, for the girl has the nineteenth name
//   "nineteen"  every slate, to be declared
//   "taken"     Enoch's slate, against the village's will
//   "nothing"   the slate has stayed behind
@var plan = "nothing"
// The reeve will hear two proposals.
@var refusals = 0
@var came_clean = no
@var fought_amos = no
@var herd_spoke = no
@var told_of_drift = no
@var did_the_sum = no
@var outfaced = no
@var asked_him_in = no

@foe Amos Calvert: brute
  hits: 11
  icon: miner
  face: amos
  says at start: You could still put it down. I'd not tell anybody.
  says on a hit: Sorry.
  says at half: Judith, do I have to?
  says when out: That'll do. Thank you.
  quirk: He says "sorry" each time he swings.


# The barn
@emblem barn
@image barn
@music mystery
@music night
Judith Calvert has the whole village sitting on hay{if beat_dog: , and her dog's head in her lap}.
{if dog_friend: Parson crosses the floor in front of them all, and lies down on your feet.}
Her brother Amos leans on the door.

"Twelve years I've sworn to sixty living. That slate has a date on it, and Sleath reads dates. He'll
come up and count, and it's a pound a head a year. That's every sheep we have. I've seen a village
sold up, carrier. The children go to the city, to turn the lock wheels."

She has had your warrant read to her. "*{born}*," she says. "So you know folk don't get to pick how they
start."

She holds out her hand.

"I know what we do to the dead. I hear it same as Dorcas. But I've not lost one child since, and
I'll have that slate."
@person Judith Calvert, face judith: Reeve of Winterings. She gave the dead's names to the babies, and has not lost a child since
@goal Slate: Settle with Winterings what is to be done about the slate

* Fetch the herd in by the sleeve
  @once
  @only herd_came
  @set herd_spoke = yes
  They have all known him for forty years. You watch it go along the rows, mouth after mouth coming
  a little open.

  "It's all right," he says. "I only came to say, get her another first. Get them all another.
  Somebody'll come for those slates one day, if it's not this one, and they'll not ask." He turns his
  hat round. "I'd have liked to be shouted at, this morning. That's all."

  Sal Harker has put her apron over her face. Judith's hand has sunk a little, but it is still out.
  @again
* Tell them what is standing in Tiplady's drift
  @once
  @only saw_stopped
  @set told_of_drift = yes
  @if has Three worn slates
    You pass the three slates along the rows, and tell it while they go.
  @else
    You tell it badly, and put in the hams.
  @if reminded
    You tell them about the scissors, and the inch.
  Somebody asks where it happens, when they stop. You say wherever they have got to.

  "So he'd be on the hill," says the hayloft. "Where I could see him."

  "That's Tiplady's way of going on," says Judith. "Ours are called with love." But she has looked at
  Dorcas, and Dorcas has looked back.
  @again
* Ask how old Old Mother Alderson will be when she is fifty
  @only skilled commerce or tactics or lore
  @once
  @set did_the_sum = yes
  It goes along the rows on people's fingers. "A hundred and thirty-four," says the teacher.

  "They're a long-lived family," says Judith. But it is plain that she has done that sum herself, at
  night, and hoped that nobody else could.
  @again
* Let her hand stay out until she has to put it down
  @only skilled intimidation or will
  @once
  @set outfaced = yes
  It takes four minutes. Nobody in that barn has ever seen it done, and Amos, by the door, has gone
  rather pale. She rubs the shoulder, and puts out the other.
  @again
* Tell her that he has to stop twice on the way down
  "Three times, in snow," says Judith.
  -> The reeve listens
* Ask how she sleeps
  "Sitting up," says Judith.
  -> The reeve listens
* Put Sleath's crown in her hand instead, and say where you got it
  @only retained
  @set retained = no
  @set came_clean = yes
  "We'd heard," says Judith. "I wondered if you'd say." She sends it back by the carter.
  @take Sleath's crown
  -> The reeve listens


# The reeve listens
@image barn
@show 2 - refusals of 2: Her patience
@if refusals >= 2
  "I've done listening," says Judith. "There's milking in five hours."
@elif visits = 1
  You ask what would happen if Sleath never read it.

  "Nothing, to the sheep. The sea-clerk only sends back a list. But I'd have a lass here with no
  name, and no way to get her one."

  "Nobody's going anywhere till that wall's topped," says the hayloft.

  "Go to sleep, Enoch. Well, carrier? If you know better, say. I'll listen twice."
@else
  Judith's hand is still out.

* "There is a nineteenth name. Nobody has called her in twelve years."
  @once
  @only knows_tamar and refusals < 2
  @check empathy or persuasion or charm or will vs hard, +2 if ailsie = "given": Ailsie's slate, +1 if called_own: your own dead, +1 if herd_spoke: the herd, +1 if came_clean: coming clean, -1 if beat_dog: the dog, +1 if dog_friend: the dog, -1: twelve years of it, no points
  @success
    -> The nineteenth name
  @failure
    @set refusals += 1
    Nobody breathes. "I gave out eighteen that weren't mine," Judith says, "and I kept one back, and
    there's not a soul here doesn't know it. You'll not be the one to say it to me."
    @complication
      Her hand has begun to shake, and she will not forgive you for seeing it.
      @set refusals = 2
    -> The reeve listens
* {if clause_nine: Read them clause nine, and propose declaring all nineteen | Urge them to own up, and send all nineteen}
  @once
  @only refusals < 2
  @check lore or tactics or leadership vs 8, -1: a pound a head, +4 if clause_nine: clause nine, +1 if spoke_up: your word to Silas, +1 if herd_spoke: the herd, +1 if told_of_drift and not reminded: the drift, +2 if told_of_drift and reminded: the scissors, +1 if did_the_sum: the sum, +1 if came_clean: coming clean, -2 if retained: Sleath's crown, no points
  @success
    @benefit
      The teacher says that once the school is allowed to exist, Crake could send to it. That will be
      down the dale before you are.
      @set well_wishers += 1
    -> All nineteen
  @failure
    @set refusals += 1
    @if retained
      "Carter says you've a crown of Sleath's in your pocket," says Judith. "And you'd like us to
      own up."
    @else
      Some of the younger ones are nodding. Judith lets them. "And if you're wrong," she says,
      "you'll be very sorry, and somewhere else."
    -> The reeve listens
* Ask for one night, and spend it finishing the wall with Enoch
  @once
  @only refusals < 2
  @check strength or endurance or craft or perception vs hard, +2 if heard_him: hearing him, +1 if told_of_drift and not reminded: the drift, +2 if told_of_drift and reminded: the scissors, +2 if liking >= 2: her liking, +1 if liking = 1: her liking, -1 if liking < 0: her grudge, -1: twelve years of it, no points
  @success
    @benefit
      Dorcas comes up with a can of broth, and holds the lantern.
      @heal 6
    -> Topping out
  @failure
    @set refusals += 1
    You hurry her. Some time after midnight a yard of it bellies out and comes down on your foot.
    "He'd never have done that," Enoch says, and she is crying with rage. "I'm not ready. Tell them
    he can't go."

    You limp back to the barn. Nobody has gone to bed.
    @hurt 2
    -> The reeve listens
* Put the slate in her hand, on condition that she calls him in and asks him herself
  @only refusals >= 2
  @check action or wits or will vs hard, -1: she has done listening
  @success
    @set asked_him_in = yes
    She has never been afraid of anything that she could see. The frost comes across the threshing
    floor, stops twice, and stands before her with its cap off. Nobody else hears what it says.

    "He wants to finish his wall first," says Judith, and gives you back the slate. "Take a lantern up.
    And do as she tells you."
    -> Topping out
  @failure
    "No," says Judith, and her fingers close.
    -> Handed back
* Buckle the satchel and walk to the door -> Amos
* Give her the slate -> Handed back


# The nineteenth name
@emblem barn
@image barn
@music sorrow
@hide 2 - refusals
@set plan = "tamar"
@remember tamar_called: You got Judith Calvert to call her daughter in
"I couldn't have her come to the gate and not be let in," Judith says. "I thought it was kinder."

"She watches the others go down," says Enoch, from the loft. "I've seen, from the top wall. I
wouldn't mind it, Mrs Calvert. I'd not get it dirty."

Judith gets up, a joint at a time. She goes to the barn door, and Amos moves, and she stands there
so long that you think she has lost the way of it. Then she calls, in a high, ordinary, suppertime
voice that nobody under twelve has ever heard.

@pause
@image nineteenth-name
The small prints come down the hill at a flat run.

"What?" says the girl in the loft, and claps a hand over her mouth. In the satchel, Enoch
Raistrick goes as cold as a key.

@person Enoch: The waller of Winterings. She answers to Tamar, and has left the old man his name
@person Tamar, face the-dead: The reeve's daughter, who was six. She has been called in
Judith leaves the door open. In the morning it is open still, and she is asleep against the post
with one arm out, and the frost has not melted from her sleeve.

@pause
-> The way down


# All nineteen
@emblem barn
@image barn
@music calm
@hide 2 - refusals
@set plan = "nineteen"
@if clause_nine
  Judith has you read it three times. "*Before it is found*," she says. "So if you get to Pettifer's
  desk we're clear, and if Sleath gets to you we're finished."
@else
  It is Sal Harker who stands up. "I'd like to have picked it," she says. "I had one ready." Then
  the others. Judith counts the hands twice. "Get them to Pettifer before Sleath gets to you," she
  says, "and beg."

They fetch the slates from under hearthstones and out of the backs of clocks. Then they sit up all
night, naming the children. You take it all down{if has Goose quill: , with the goose's quill}. Old
Mother Alderson wishes to be called Ferret, and is overruled.

@pause
You ask the waller what she has chosen.

"Thruff," she says. It is the long stone that goes right through a wall and holds both faces
together. Her mother, who had Rosamund ready, shuts her eyes.

By dawn eighteen slates have cooled to about the warmth of a chair just left; it will take the
children a while to stop turning round. Judith brings the nineteenth, which was always cold. She
has knitted it a cover.
@person Enoch: The waller of Winterings. She has chosen to be Thruff
@call Count the slates

@pause
-> The way down


# Topping out
@emblem stone-wall
@image topping-out
@music wonder
@hide 2 - refusals
@set plan = "prentice"
You carry and she sets. Around midnight you notice that the far face of the wall is keeping pace
with the near one, and that the stones on that side are furred with frost.

@if found_it
  She lets you set one yourself, near the top, and only turns it round a little.
@elif lifted_thruff
  She hangs the lantern on the thruff that you lifted, and calls it yours.

At dawn she beds the last topstone, and goes along both sides looking for the one he has left in
wrong. She goes along twice.

"There isn't one," she says.

She stands with her hands in the waistcoat. Then she walks down to the barn ahead of you and tells
them, in the voice of a man of eighty-three, how it is going to be.

@pause
"He's done, so he's going. I'll go with him and keep it warm as far as the city, and get one of my
own there. They must have loads. Then you're one head short and one name short, Mrs Calvert, and
it adds up."

Judith tries it both ways, and it does. Sal Harker says that she won't have it, and goes on saying
so while she cuts the bread and finds the spare stockings.
@person Enoch: The waller of Winterings. She is coming as far as the city, to find a name of her own

@pause
-> The way down


# Amos
@emblem barn
@image amos
@music dread
@hide 2 - refusals
When Amos Calvert stands up straight, there is no door. He has picked up his riving mallet, and
looks as if he wishes somebody would take it off him.

{if amos_owes: "I said I hoped I wouldn't," he says. | He clears his throat.} "I cut that slate. I
cut all nineteen. I stood godfather to that lass and all. Don't, carrier."
@person Amos Calvert, face amos: The reeve's brother. He cut all nineteen slates, and stood godfather to the girl

* Go up the hay and out by the owl hole
  @check athletics or dodging vs hard, +2 if amos_owes: Amos's debt
  @success
    You drop twelve feet into the midden, and are over the wall before they have the bar off the
    door.
    -> By force
  @failure
    A hand closes round your ankle and returns you to the floor.
    -> The mallet
* Kick the lantern over, and be elsewhere when it is lit
  @check tactics or magic vs hard, +2 if amos_owes: Amos's debt
  @success
    Forty people rush to guard the door, and somebody opens it to let in some light.
    -> By force
  @failure
    Amos has worked thirty years in a slate mine. He does not notice that it is dark.
    -> The mallet
* Tell him what is done to those who stop a carrier
  @check intimidation or deception vs Amos Calvert with will, +2 if amos_owes: Amos's debt, +2 if outfaced: he saw you outface her
  @success
    You make most of it up. He looks at his sister, and for as long as that takes there is a gap.
    -> By force
  @failure
    "Aye," says Amos sadly. "I expect so."
    -> The mallet
* Fight him -> The mallet
* Give up the slate -> Handed back


# The mallet
@image amos
@set fought_amos = yes
The village picks up its feet. Amos sees to the bar on the door, and lets you have the length of the
floor.

@fight Amos Calvert on the-barn.tmx
@when Amos Calvert is at half
  "Mind his hand," says the hayloft. It is not clear whose side it is on.
@won
  Amos sits down in the chaff, and seems glad to. Nobody else gets up.
  -> By force
@fled
  You get as far as the other end of the barn, which has no door. Judith walks over and waits.
  -> Handed back
@lost
  You wake on a settle with a cabbage leaf on your head. Amos has sat up with you. The satchel is by
  your hand, neatly buckled, and one slate lighter.
  @heal 8
  -> Handed back


# By force
@emblem stone-wall
@image your-own
@music sorrow
@set plan = "taken"
Nobody follows you on to the fell{if sal_assured: , though you can hear Sal Harker shouting that you
said she'd be asked}. At the gate there is someone sitting on the wall, in a waistcoat.

"How long's it take?" she says. "To the sea?"

You tell her five or six weeks.

"Will I feel it?"

@if asked_if_it_hurts
  You tell her that it is like a clock stopping, and that it will be worse for her mother.
@else
  You do not know.
She thinks about that, and gets down, and opens the gate for you, because it has to be lifted a
certain way.
@failed Slate: You took the slate out of Winterings against its will
@failed Mark
@failed Sal
@person Enoch: The waller of Winterings. She has five or six weeks left of her name

@pause
-> The way down


# Handed back
@emblem teapot
@image the-gap
@music sorrow
@hide 2 - refusals
@take Raistrick's slate
@call Count the slates
By morning the slate is on Judith's top shelf, wrapped in a cloth like a loaf. She puts her mark on
your paper under the words *Nothing to carry*, and has the decency not to thank you.

Dorcas is at her gate when you leave.
@if promised
  "I'll have those mittens back," she says.
  @take Waller's mittens
@else
  "You never said you would," she says. "I'll give you that."

@failed Dorcas
Up in the top pasture, somebody is already at work. You can hear the stones going in for a long way.

@pause
-> The way down
