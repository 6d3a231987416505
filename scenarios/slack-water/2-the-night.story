// Chapter two: time for two preparations, and then the cage.

@var calls = 2
// What the dead are waiting to hear.
@var knows_words = no
// That somebody must stop at home and call the mourner back.
@var knows_home = no
// That the Surveyor was the child on the bell.
@var knows_bell = no
@var knows_way = no
@var knows_hetty = no
@var holed_gig = no
// Delays. Two or more, and the tide has turned before the hero is done.
@var late = 0
@var sleath_counting = no
// How the cage was opened, if not in one of the usual ways: "pillow" or "clearance".
@var opened_by = ""
@var practised = no

@item Eel pie: consumable, heals 5
  It has been searched.
@item Tarred line
  Ten fathoms, with a bowline in one end.
@item Blank slate
  Tidewaiter's issue, with a nail to scratch it. For emergencies.


# The night
@emblem old-lantern
@image ouzel-foot-by-night
@music mystery
@music night
@if calls > 0
  @show calls of 2: Errands left tonight
@else
  @hide calls
@if visits = 1
  It is one in the morning, and the Surveyor's boots have stopped overhead. There is a light in the
  kitchen and another on the jetty. The Long Room is unlocked, and so is the shed where she keeps
  her gig. You have time for two things before the tide serves.
  @explore ouzel-foot.tmx at Your bed, behind the counter
@elif calls > 0
  The clock over the counter strikes two. Outside, the creeks have begun to tick and drain.
@else
  Three o'clock. A shape by the cage is whispering its own name, to keep its spirits up.

@explore ouzel-foot.tmx


# The carriers' bed
@emblem old-lantern
@image carriers-bed
@music calm
@set calls -= 1
It is a shelf with a lip, like something for keeping apples on. Every carrier who ever came down the
Ouzel has lain here on the last night, and most of them had a knife.

*Did not sleep*, says the beam above you. *Nor me.* *Nor me.* *31 from Swale Head, and Father.*
*Tomorrow I will do it.* That one has been cut six times, in the same small straight hand.

You had not meant to shut your eyes. You have got used to lying down with the cold of them along your
side, and you miss it, and then Lemuel Fewson is tapping on the shutter.
@rest

@pause
-> The night


# The Long Room
@emblem open-book
@image long-room
@set calls -= 1
The books go back four hundred years, and the damp has been reading them. You start with the newest
and work down.

Thirty years back you meet your own clerk. *Pettifer, carrier. One of own: Hetty, sister, 17.
Brought back.* It is there again the next spring, and the next, six times. The seventh says *Chute*,
and the signature has gone through the paper.
@set knows_hetty = yes
@person Mistress Pettifer, face pettifer: Your clerk, and once a carrier. She brought her sister Hetty here six times, and took her home again

Below that are the books from before the chute, stuck together like a wet loaf.

* Find the old order of service
  @check lore or investigation vs 5, +2 if remembers pettifer_trusts: Pettifer's postscript, +1 if has Goose quill: a quill to part the leaves
  @success
    -> The rubric
  @failure
    -> The list
* Lift the whole press out from the wall, and see what has fallen behind
  @check strength or sleight vs 5
  @success
    Four centuries of pens, a mummified sandwich, and one loose leaf.
    -> The rubric
  @failure
    It comes out a foot and goes back two, with your hand behind it. One book drops off the top.
    @hurt 2
    -> The list


# The rubric
@set knows_home = yes
@set knows_words = yes
*The Mourner shall say, Mind how you go. And of every household One shall stop at home, at the head
of the Steps, with his back to the water; and shall not mourn, but get the breakfast; and when it is
ready, shall call.*

A later hand has bracketed the second sentence, and written: *Unkind. All should have the chance to
say goodbye. Discontinued.* The note is forty-two years old.
@note One must stop at home, and call the mourner in to breakfast. The custom was dropped the year before the drowning.

@pause
-> The night


# The list
@set knows_bell = yes
The only page that will open is the one that has been opened most. It is two hundred and twelve
names, and then, *Saved: the parish girl, 9, who was on the bell.*

The margins are full of arithmetic, in a hand that starts round and grows up into the one on the tide
table. It is always the same sum: how far a bell of that weight can be heard, against a light easterly
wind.
@note The Surveyor was the child on the bell. She thinks that they did not hear it.
@person The Surveyor: She was the child on the bell, and has never been sure that she rang it loud enough

@pause
-> The night


# The Jerquer
@emblem cooking-pot
@image the-pinafore
@music fire
@set calls -= 1
A jerquer searches ships. There has not been a ship since the channel moved, so she does the
cooking, and has been through your coat.

"You want to sew that lining," she says. She is small and quick and seventy, and is searching a pie.
"And you want to not go where you're going. I don't know where that is. I'm just saying it'll be
wet."

Over the range hangs a child's pinafore, ironed. The front of it is stained brown in two patches,
where somebody once wiped her hands.
@person The Jerquer, face jerquer: She searches ships, and for want of ships does the cooking

* Dry the pots, and let her get round to it
  @check empathy or charm or streetwise vs medium
  @success
    -> The pinafore
  @failure
    -> Searched
* Say what made those stains
  @check medicine or perception vs medium
  @success
    Rope, you say. A wet one, pulled for a long time, by somebody with soft hands.
    -> The pinafore
  @failure
    You suggest beetroot.
    -> Searched


# The pinafore
@set knows_bell = yes
"She was on the bell. You rang it when the tide turned, to fetch them up. Parish child, nobody
belonging her, so there was nobody to call her, and she stood there and rang it while they all went
by. Two hours. We had to cut the rope out of her hands."

She puts the lid back on the pie.

"She's never asked for a thing since, only once, when she had the measles. She asked did I think
she'd rung it loud enough. And I was busy, and I said, *I expect so*."

She gives you the pie.
@give Eel pie
@note The Surveyor was the child on the bell. She thinks that they did not hear it.
@person The Surveyor: She was the child on the bell, and has never been sure that she rang it loud enough

@pause
-> The night


# Searched
"That's Office business," says the Jerquer, and shuts like a mussel. She has you turn out your
pockets, for form's sake. When you put your coat on again it is heavier on both sides.

"One's a pie. The other's a blank. If you hear your name, and your feet start, scratch it on that
and throw it as far as you can. It's how I did mine. I'd a lovely one, it had a *ph* in it."
@give Eel pie
@give Blank slate

@pause
-> The night


# The Taster
@emblem high-tide
@image the-taster
@music river
@set calls -= 1
Somebody has to say where the river stops and the sea begins. He is lying on the jetty with a silver
cup on a chain.

"River," he says, and spits. "Peat, sheep. A little tannery on the finish." He dips again, a yard
farther along. "Ah. Now there she is, just going. Fifty years, and I've never had her twice in the
same place. I'd like to taste her at the Steps once more. At slack there's nothing in it at all,
you know. It's like drinking a pause."

He looks you over, and holds out the cup. "I can't tell you the way. I could teach you to tell."
@person The Taster, face taster: He says where the river stops and the sea begins

* Learn the channel by its taste
  @check survival or perception or piloting vs medium
  @success
    @set knows_way = yes
    Deep water is salt and cold. Hard sand is sweetish. The mud that swallows people tastes of egg.
    By the ninth cup you can tell them apart, and he kisses you on the forehead.
    @benefit
      He makes you a present of his own line.
      @give Tarred line
  @failure
    -> Swallowed
* Match him cup for cup, and let him talk
  @check endurance or will vs medium
  @success
    @set knows_way = yes
    It is a filthy half hour. But he cannot drink a water without saying where it is from and what
    lies next to it, and you end with the whole estuary by heart, and partly inside you.
  @failure
    -> Swallowed

"Come back and tell me how she was," he says, and lies down again.

@pause
-> The night


# Swallowed
"One *spits*," says the Taster, holding your head over the edge.

When it is finished he unties the line from his own waist and puts it in your lap. "You'll get lost,
so you had better be tied to something. There's a ring on the seventh step. I got a hand to it, that
morning, from the boat. I'd hold of a man's sleeve with the other." He rinses the cup. "I've still
got the sleeve."
@hurt 1
@give Tarred line

@pause
-> The night


# The gig
@emblem small-fishing-sailboat
@image the-gig
@set calls -= 1
When the Surveyor finds the cage empty she will come after you, and this is what she will come in:
eighteen feet of varnish, with the oars laid ready. She could be at the Steps in half an hour and
not out of breath. On foot it is three miles of mud, in a cork jacket.

There are twelve more cork jackets on pegs, in sizes, down to one for a baby. She has oiled the
buckles.

* Draw the bung, and put back a plug of soap
  @check craft or sleight or tactics vs medium
  @success
    @set holed_gig = yes
    It should last about as far as the end of the jetty, where the water is three feet deep.
  @failure
    -> The bung
* Walk the whole boat off its chocks, and lose it in the creek
  @check strength or piloting vs 5, +2 if with Keziah: Keziah's shoulder
  @success
    @set holed_gig = yes
    It goes away on the ebb by itself, looking as if it had always wanted to.
  @failure
    -> The bung
* Tell Lemuel Fewson to give it the tarring that it is due on Monday
  @check leadership or deception or persuasion vs 5
  @success
    @set holed_gig = yes
    He has the bottom boards out in ten minutes. "Nobody could say it didn't need doing," he says.
  @failure
    "Lemuel Fewson couldn't," he says wretchedly. "She taught him to swim." You try it yourself.
    -> The bung

On your way out you knock the baby's jacket off its peg, and hang it up again.

@pause
-> The night


# The bung
Something slips, and the gig comes down on its side with a noise like a dropped wardrobe. It is not
even scratched. A window goes up.

"There is a line on the third peg," says the Surveyor's voice, to the night in general. "If anyone
were going to be a fool, I should prefer them to be a fool with a line."

The window comes down. She will be sleeping in her boots now.
@give Tarred line

@pause
-> The night


# The cage
@emblem padlock
@image the-cage
The frost has furred the bars as thick as a wrist.
@if remembers sleath_pursues
  -> Sleath's warrant
-> The padlock


# Sleath's warrant
@emblem top-hat
@image sleaths-warrant
Sleath, the assessor, is sitting on top of it in both his mufflers.

"Carrier! Fifty miles, in a skiff. I have a warrant for your person, and a chill on the chest." He
unfolds the one and demonstrates the other. {if remembers beat_sleath: "I did say that you could look
forward to it." | "I can't tell you how I've missed having someone to follow."}

He has arrived in the dark. He has not seen the Sands.
@person Sleath: The assessor. He has followed you fifty miles with a warrant and a chill

* Walk him up the bank, and hold the lantern out
  @check commerce or persuasion or deception vs medium, +2 if remembers sleath_admires: his admiration, +1 if remembers took_sleaths_crown: old business, -1 if remembers beat_sleath: the gutter
  @success
    @set sleath_counting = yes
    You mention that not one of them is on the Roll.

    "A *third*," Sleath whispers. "Of all *that*." He goes down the bank with his notebook, and you
    hear him begin. Somewhere in the two hundreds he comes to a very small pair, and the counting
    stops, and after a time goes on more quietly.
  @failure
    @set late += 1
    "Ruled off," he says. "No value. Nice try." He reads you the warrant, with the schedules, and it
    is a quarter of an hour before Lemuel Fewson thinks of pointing out that it runs only to the
    high-water mark, and that you are standing on weed.
* Tip him off the cage, and shut him in the net store
  @check strength or intimidation vs medium
  @success
    He weighs no more than a wet umbrella. "This is going in," he says, through the door.
  @failure
    @set late += 1
    He has frozen to the bars, and it takes two kettles to get him off. By then he has lost his
    voice, and can only point at the warrant as he is helped indoors.

-> The padlock


# The padlock
@image the-cage
Lemuel Fewson has a lantern, a frying pan and some bacon, because he has never run away before and
did not know what to bring. He does not have the key. It is under the Surveyor's pillow.

He has entered you in the log, in case you should have to be identified. He shows you. *{hero}. {looks}.*
@if asked_key = "warned"
  It has taken him until now to find your boots.
@if mended_board
  He has been ready since two, on account of what you said about the board.

@if girl = "here"
  Enoch is there too, with her boots on. "I've been asked," she says. "I asked myself. I'm coming."

@if with Keziah or with Sleath
  You had not meant to wake anybody, but {if with Keziah: Keziah is sitting on a bollard with her boat
  shaft across her knees | Sleath is there before you, holding his mother up to see the moon}.

It is not too late to go back to bed. The chute would have them off the Roll by dinner time, and you
would be alive.

* Put the lock key through the hasp, and lean
  @only has Lock key
  It has opened bigger things than this.
* Wrench the door off its pins
  @check strength or athletics vs 5
  @success
    It comes away with a noise like a cough.
  @failure
    @set late += 1
    It comes away at the eleventh try, with some of your palm on it.
    @hurt 2
* Ask the dead to breathe on the padlock
  @check magic or craft vs 5
  @success
    They are glad of something to do. The iron goes white, then grey, and you break it with a spoon.
  @failure
    @set late += 1
    They overdo it. The lock bursts, but the door has frozen to the frame, and you have to thaw it
    inch by inch with the lantern.
* Knock up the Jerquer, and declare that there is brandy in it
  @check deception or persuasion or will vs 5
  @success
    She has her own key. She searches the cage, finds no brandy, and goes in again without locking
    up, very slowly, so that you will be sure to notice.
  @failure
    @set late += 1
    She knows that there is not. She keeps you twenty minutes on the subject of wet feet before she
    drops the key, by accident, into your hand.
* Go up and get the key from under her pillow
  @only skilled stealth or sleight
  @set opened_by = "pillow"
  She sleeps facing the window, with the blind up, and her right arm going a little, up and down. You
  take it between strokes.
* Make out a clearance for them, outward bound, in the proper form
  @only skilled lore or commerce
  @set opened_by = "clearance"
  *Sundry persons, in ballast.* Lemuel Fewson reads it through, and says that in that case he is allowed
  to know about the other key, which is under the mat.
* Have him practise shouting your name, without waking the house
  @once
  @check action or wits or ego vs hard, -1: his voice is breaking
  @success
    @set practised = yes
    @set hold += 2
    He does it into a bucket. The first nine are no good to anybody. The tenth has a crack down the
    middle that goes through you like a wire, and you find that you have stood up and wiped your hands.
    You cannot say what made you ask.
  @failure
    @set late += 1
    He takes his head out of the bucket too soon. Every bird on the estuary goes up, and you both lie
    under the cage for twenty minutes, until the candle overhead has gone out again.
  @again
* Leave them to the chute, and go back to bed -> The chute

You take up your dead again.
@show min(max(late, 0), 2) of 2: Time lost
@if remembers pound_by_instalments
  The thousand from Staithe go on a mud sledge, which will ride in a punt if it has to.

"There's two ways," says Lemuel Fewson. "The Wade's the old causeway. That's walking, and mud, and
Mrs Dannatt. Or there's the punt, down the Deeps. That's steering, and the Rural Dean."

You ask which he would choose.

"He'd choose Sunday to be further off," says Lemuel Fewson.

@explore ouzel-foot.tmx at The cage
