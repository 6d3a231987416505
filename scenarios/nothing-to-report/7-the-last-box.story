// Chapter 7. What to do with the truth, and every ending.
// The endings for wrong answers hint at the right one and do not tell it, so that the case can be tried again.
// A player reads these hints after a wrong answer too, so none of them names an answer.

// How the Notary was brought round, if not in one of the usual ways: "kick", "papers" or "luz".
@var finding_by = ""

@hint General Average: Solve the case, and then argue from the policy. A ship's books repay reading.
@hint Nothing to Report: Solve the case, and be civil to the Notary. It has some latitude.
@hint The Survey Continues: Earn the crew's trust. If your last argument fails, be in no hurry to sign.
@hint A Correct Finding: Solve the case, and write down only what happened.
@hint Two Tenths: Solve the case, and then let Tuinstra do her job.
@hint Perils of the Void: Believe the most eager witness.
@hint The Captain's Word: Think the worst of them, and be agreed with.
@hint Duty Unpaid: Follow your nose, and no further.
@hint Compassionate Grounds: Have a kind thought, and stop there.
@hint A Person Unknown: Get two boxes right, and sign for the third too soon.


# The Last Box
@emblem stamper
@image last-box
@music calm
@hide hawsers

It is evening, by the kitchen timer. Somebody has glued the cup. Luz is asleep on Tuinstra, who is holding her
like an unexploded shell and will not give her back.
{if beat_salvors: She has to do it with the arm that still works, and has told you twice what she will
be charging for the other.}
{if sat_on_rocket: She has offered you a berth, as ballast.}
{if sjoerd_out: Sjoerd is still on his break.}
{if threw_it: Djosa is showing everybody the dent in his helmet.}
{if brought_oranges: There is one orange left, and it has been put by until she has teeth.}
{if poured: You have been asked to pour.}

The Notary has been filling in the part about the assessor. Under *Fitness for the post* it has put
*{trade}*, and then, after some thought, *nevertheless*.

@if not knows_policy
  The Notary has been reading the policy aloud, as a lullaby. It slowed down for Clause Thirty, under which a
  ship that is broken to save a soul on her books is mended at the Mutual's cost, with a letter of thanks.

"The wire is on loan until I stamp," says the Notary. "Box four is the finding. As it stands, the crew wilfully
broke the vessel, for a person who did not at that time exist. That is Clause Twelve. The wire goes back on the
tug, and so do they." Its iris narrows. "I should be interested to hear that I am wrong. I can hear it once."
@goal Crew: Keep five people out of prison

* Argue that Luz was a soul on the ship's books, and this was a sacrifice
  @was Argue that she was a soul on the ship's books, and this was a sacrifice
  @check lore or commerce vs 6, +3 if knows_sixth: the entry for day 90, no points
  @success
    @if knows_sixth
      You ask for the entry of day 90: a sixth hand, written down and initialled by the master, six days before
      the torch was lit. Clause Thirty asks for a soul on the books. It does not say that the soul must have arrived.
    @else
      You send for every book in the ship, and find it at midnight, in gravy. Since day 90 the cook has drawn a
      sixth crew dinner, and the master has signed for it. Whoever is fed by the ship is on her books.
    -> General Average
  @failure
    "It is a good argument," says the Notary. "It was made in *Mutual against the Halcyon*, in those very
    words, and it lost. If you had only put it some other way."
* Put it to the Notary that Number Four is, in fact, a pump
  @check persuasion or deception vs 6, +3 if courteous: it likes you, no points
  @success
    You ask how the policy defines a pump. You ask it to take its time.
    -> Nothing to Report
  @failure
    "I have some latitude," says the Notary. "But you winked. I am afraid that I recorded it."
* Take the Notary over the new rigging, and show it one ship, somewhat longer
  @check piloting or athletics vs 6, +3 if courteous: it likes you, no points
  @success
    You carry it from stem to stern without once letting go of her. She is continuous; she is on course; she
    answers the helm. "A vessel may be lengthened without notice to us," it concedes, "to accommodate
    machinery. It would all depend upon what Number Four is."
    -> Nothing to Report
  @failure
    It goes well as far as the hub, where you miss your hold, and the Notary has a long, clear, revolving
    view of the gap.
* Have Zuleika say when she first felt a kick, and look it up in the log
  @only skilled medicine or empathy
  @check medicine or empathy vs hard, +3 if knows_sixth: the entry for day 90, no points
  @success
    @set finding_by = "kick"
    It was a flutter, on day 90, far too early by the book, and the captain logged it: *Some movement in
    the cargo. Entered one hand.* A person who can be logged, you say, existed.
    -> General Average
  @failure
    "Day 160," says the engineer, "plus or minus wind." It is two months too late, and she will not
    shade it.
* Ask how it will look in the newspapers, with a photograph
  @only skilled streetwise or intimidation or tactics
  @check streetwise or intimidation or tactics vs hard, +3 if courteous: it likes you, no points
  @success
    @set finding_by = "papers"
    You give it the headline, and hold Luz up next to it. "I am required to protect the Mutual from
    loss," the Notary says slowly. "It had not occurred to me that I might do so by being mistaken about
    a pump."
    -> Nothing to Report
  @failure
    "Head Office does not read," says the Notary.
* Write down what happened, and nothing else
  -> A Correct Finding

The stamp rises, and stays there.

"I cannot stamp until the assessor has signed," it remarks, to the teapot. "An assessor who has not signed is still
surveying, and may not leave the vessel, and is not paid. Loans run on. After a year the file lapses. I mention it
as a curiosity. Nobody has ever been wanted aboard for that long."

* Put the cap back on your pen
  @needs trust >= 3: they would have to want you aboard
  -> The Survey Continues
* Lay the form on the table, unsigned, and put Luz down next to the stamp
  @check action or wits or ego vs hard, -1: she is seven weeks old
  @success
    @set finding_by = "luz"
    She flings out an arm. The stamp comes down, by no act of the Notary's, on the box marked *No
    casualty*.

    "That cannot be reversed," it says. "It can only be made to have been correct. Give me a moment."
    -> Nothing to Report
  @failure
    She is sick on it. A spoiled form must be replaced at once, and signed in the Notary's presence, and
    it is very sorry.
    -> A Correct Finding
* Sign
  -> A Correct Finding


# General Average
@emblem laurels
@image letter-of-thanks
@music triumph

The Notary is silent for four seconds, which for it is a long walk in the country.

"Clause Thirty," it says. "A real sacrifice. Oh, my word."

The stamp comes down. The Provident & Outer Mutual is liable for six hundred metres of wire, the rejoining of one
freighter, the care of her master's heart, and a teacup. Then a slot that you have never seen open opens, and
out comes the letter. It has a gilt edge. It speaks of the best traditions of the service, and Mr Lima has to
be taken outside.
@done Form
@done Crew
@remember finding: You showed that Luz was on the ship's books

The captain inks a sixth name into the muster. Under *Rating* she puts *Ordinary*, and is shouted down.
{if finding_by = "kick": Her sea time is counted from the flutter.}

{if pledged: Tuinstra tears up your pledge, and uses the back to work out her bill.} Head Office moves you to Livestock.
{if erasures = 0: But your Form Nine, without one erasure, is shown to the new assessors, as a warning of what can happen. | Your Form Nine is returned to you with the crossings-out ringed in red.}
Every year you get a photograph of a doorpost, with a new pencil mark on it, a little higher up.

@if erasures = 0
  @award 4
@end victory: General Average


# Nothing to Report
@emblem teapot
@image luz
@music nothing-to-report

The Notary asks to be held nearer. It looks at Luz for a long time. She gets hold of its stamp.

"Schedule C," it says. "*Pump: any unit that takes in fluid at one end and discharges it at the other, and requires
regular attention.*" There is a small, rich noise from the blanket. "I have now observed the full cycle. The
vessel has been lengthened to suit a new pump, which is an improvement, and no business of ours. The wire is
upkeep. I do not find that anything has happened."

"I did say," says the captain.
@done Form: Form Nine says that nothing has happened
@done Crew
@remember finding: You let the Notary find that Luz is a pump

{if finding_by = "papers": Nothing appears in the newspapers, and the Notary cuts it out and keeps it.}
{if finding_by = "luz": It is the only Form Nine ever to have been stamped by the machinery.}
The Notary has to wait for its stamp back. {if courteous: On the way home it asks whether you would mind leaving it by the window, facing aft. | On the way home it says nothing for nine days, and then asks if pumps remember people.}
{if pledged: Tuinstra keeps your pledge pinned over her bunk, and reads it out when she wants the washing-up done.}

@pause
@image in-one-piece
The *Boa Hora* docks at Callisto on the day, in one piece, with a stripe of fresh paint round her middle. The
captain lives to make the last payment, and a fortnight over. Each year the Mutual receives a machinery return, which
nobody reads but you. *No. 4 now self-propelled. No. 4 has lost a tooth.*

@if erasures = 0
  @award 4
@end victory: Nothing to Report


# The Survey Continues
@emblem ringing-bell
@image in-one-piece
@music nothing-to-report

You say that you are not quite satisfied about the pumps, and may need to look into them further.

"How long for?" asks Tuinstra.

"A year," says the engineer, slowly, "give or take nothing."

The tug leaves without you. Head Office sends seven telegrams, of which the last is your dismissal, but it cannot
take effect until you hand in the form. {if pledged: You had already pledged the pension, so that is a saving.} You are given the
bunk over the galley, and the three o'clock feed.
@failed Form: Form Nine was never handed in
@done Crew
@remember finding: You put the cap back on your pen, and stayed

On the hundredth day they winch the ship together, and the captain comes downstairs like a girl, without touching
the rungs. Luz, let go in the middle of the mess, revolves with an expression of outrage. She kicks. It is a good,
hard, solid kick, and it gets you in the eye.

"Recorded," says the Notary. You have a whitish stain on your left shoulder, and have stopped noticing.

@end victory: The Survey Continues


# A Correct Finding
@emblem handcuffs
@image stamped
@music sorrow

It is all true, and it takes four lines. The stamp comes down.
@done Form
@failed Crew
@remember finding: You signed the whole truth

Tuinstra discovers a fault in her engine that takes exactly forty-eight days to find, and cannot spare anybody to
take the wire back until it is mended. The Notary records the fault without comment. So Luz gets her hundred days; and
on the next one, five people put on their shore clothes.

The captain does not live to be tried. The others get eight years, and the Mutual's Home for Dependants gets a
girl with perfectly straight legs, who is said to be good at sums and to sway when she stands.

{if erasures = 0: You solved it without one erasure, and | You got there in the end, and} you are made a Senior Assessor. The
china is sold as a set of eleven.

@end other: A Correct Finding


# Two Tenths
@emblem hazard-sign
@image weightless
@music sorrow
@hide hawsers

The rocket burns for ninety seconds. Below, the tea climbs out of the pot.

Everybody lives. Tuinstra takes them off, and then, without being asked, puts the *Goede Raad* into a tumble that
makes her own crew sick for seven weeks. With the drawer wedged in the very nose of the tug, it comes to two
tenths. The Notary, having no wreck left to look at, finds that the evidence was disturbed by salvors, and
closes the file. The bank has what is left.
@failed Wire
@failed Form: The file was closed with no finding
@done Pledge: Nobody died, and Tuinstra did not call in your pledge
@remember finding: The rocket was lit, and the spin was lost

You see them once more, on Callisto, six years later. They keep a chandler's shop. A girl comes out from the back
on two aluminium sticks, very fast, and asks if you are the one who guessed.

You say that you are, and that you are sorry about the wire.

"I can do stairs," she says. "Do you want to see?"

@end other: Two Tenths


# Perils of the Void
@emblem asteroid
@image stamped
@music sorrow

The stamp comes down. Mr Lima looks round in triumph, and the engineer gets up and leaves the table.

A total loss belongs to the Mutual, and Tuinstra has the spin off it by suppertime. The crew come across to the
tug with their bags, and a drawer, which they carry between them and will not have stowed. They keep to the aft
locker for the whole voyage. You hear a musical box. None of them speaks to you again, and the bank is paid in full.

In the spring the breakers send in their inventory. It lists three pumps. Under *Remarks*, the foreman has put that
it is the first time he has known a meteor to follow a chalk line.

@remember finding: You signed for a stone
@call Unsolved
@end defeat: Perils of the Void


# The Captain's Word
@emblem handcuffs
@image stamped
@music sorrow

The stamp comes down. The scene of a crime may not be altered, so the tug takes away its wire, and the captain, who
sits very straight in the skiff and does not look back until she thinks that you are busy.

She is better at once, without the weight. She beats you at draughts for three days. On the fourth, Tuinstra calls
her to the radar, where the two dots have begun to slow: a hawser has gone, and they are taking off the spin to save
the rest.

"Forty-four days short," the captain says. You ask her, of what?

At the trial it comes out that she could not have gained a penny. The judge asks why, in that case, she did it, and she
says that he had better ask the assessor, who is so clever.

@remember finding: You took the captain's word that it was fraud
@call Unsolved
@end defeat: The Captain's Word


# Duty Unpaid
@emblem handcuffs
@image stamped
@music sorrow

The stamp comes down. Nhô Tói leaves five pages of instructions about the stew, and goes down the hatch for a
minute to say goodbye to the apparatus. No wire can be issued to the scene of a crime. You hear later that they had
to take off the spin within the week.

The Excise meet the ship at Callisto with a lorry, and come away with a kettle.

You visit him once. He is running the prison kitchen and bears no grudge. He has a photograph over the stove, which
he turns to the wall as you come in, and he asks whether you know of anyone who makes leg irons. You say that you
should have thought he had seen enough of those.

"Small ones," he says.

@remember finding: You signed for a distillery
@call Unsolved
@end defeat: Duty Unpaid


# Compassionate Grounds
@emblem medicine-pills
@image stamped
@music sorrow

The stamp comes down. Nobody is to be punished and nothing is to be mended, and you go back to the tug feeling that
you have been humane. The engineer follows you as far as the basket. She seems about to say something, but she only
looks at the drum of wire on the tug's back, all the way up.

Five days later a hawser parts, and they stop the spin. You wait for news of the captain's death.

She calls on you two years afterwards, in excellent health, having floated the whole way. She will not sit down.

"You had a kind thought," she says, "and you stopped there. I have often wished that you had been a little nastier,
and asked who else it might be for." Somebody is waiting for her in the corridor, in a pushchair, too old for it.

@remember finding: You signed that it was all for the captain
@call Unsolved
@end defeat: Compassionate Grounds


# A Person Unknown
@emblem spy
@image stamped
@music sorrow

The stamp comes down. The captain goes with you, and the wire goes too. Before you are out of radar range the *Boa
Hora* has lost a hawser and begun to slow.

At Callisto, twelve constables go aboard in masks to arrest the gentleman. They search for two days. They report that
there is no man in the ship who is not on the muster, and no berth that one could have slept in, nor any
clothes of his. The sergeant adds that the family were most obliging, considering that they had the doctor in.

You read that twice. Then you get out your notes, and look for a long time at a row of figures that begins at 3.1.

"It has been stamped," says the Notary. "I am so sorry."

@remember finding: You signed for a gentleman whom you never saw
@call Unsolved
@end defeat: A Person Unknown


// Every wrong answer leaves the same things undone.
# Unsolved
@failed Form: Form Nine is stamped, and it is not what happened
@failed Telegram
@failed Bolt
@if not visited The Stone
  @done Hole
@return
