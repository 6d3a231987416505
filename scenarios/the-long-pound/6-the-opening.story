// Chapter six: the first plan. Two tries at emptying the Bottoms, then the Serjeant.

@var cleared = no
@var late = no
// How the hero came to lose: "doors", "ran", "held", "vote" or "boat".
@var undone = "doors"
// How the hero got by Hepworth: "word", "feet" or "fight".
@var passed = "fight"
// How the Bottoms was emptied, if not in one of the usual ways: "beasts", "string" or "last".
@var emptied_by = ""

@foe Lock-hand: minion
  weapon: light (boathook)
  icon: pikeman
  face: lock-hand
  says at start: Ninepence a day, this is.
  says when out: That's my ninepence worth.
@ally Sugden: brute
  hits: 8
  icon: strong-man
  face: sugden


# Knocking up
@emblem ringing-bell
@image knocking-up
@music dread
@music night
@goal Bottoms: Get everybody out of the Bottoms before seven
"That's the ice trade gone, then," says Keziah, and starts casting off, to get the boat out of the
way. {if girl: She takes Enoch with her, under protest.}

The Bottoms is fast asleep, nine hundred of it, in a trench. The Watch changes at seven, and after that
there will be forty men on the Doors.

@if tordoff
  Mrs Tordoff is already out, with her pole. You tell her. She looks up at the Doors for some time.

  "I always thought it was my heart, that thudding," she says. "You take the odd numbers."
@elif visited The Bottoms
  Mrs Tordoff goes by with her pole. She remembers you as the one who came out of the arch backwards,
  and does not stop to hear what you are running from now.
@else
  You do not know a soul here. An old woman going by with a long pole tells you that if you are thinking
  of waking anybody, it is her pitch.

* Go down the middle of the street, giving orders
  @check leadership or intimidation vs 8, +2 if tordoff: Mrs Tordoff, +1 if arch_clear: the dry arch, +1 if has Sheared bolt: the bolt
  @success
    You do not explain. You tell the first man out to take the second man's mother, and the second to
    bring the pig. People who would have argued with a reason are halfway up the bank before they think
    of asking for one.
    -> The bank
  @failure
    -> The Fold
* Put it about that there is a goose for every household, at the top of the Stair
  @check deception or streetwise vs 8, +2 if tordoff: Mrs Tordoff, +1 if arch_clear: the dry arch
  @success
    You tell one woman, in confidence, and add that it is by the head and they must be present. The
    bedridden go by at a trot, on doors.
    -> The bank
  @failure
    -> The Fold
* Plan it by streets, lowest first, with a chalk mark on each empty house
  @check tactics or survival or lore vs 8, +2 if tordoff: Mrs Tordoff, +1 if arch_clear: the dry arch, +1 if has Red page: the red page
  @success
    Each house wakes two more and then leaves, by the steps that you have given it. It goes through the
    Bottoms like a dropped stitch. By six you are walking down an empty street, counting crosses.
    -> The bank
  @failure
    -> The Fold
* Start with the pigs and the hens, and let the owners follow
  @only skilled animals or survival
  @check animals or survival vs hard, +2 if tordoff: Mrs Tordoff
  @success
    @set emptied_by = "beasts"
    You lift two hundred latches, and walk up the bank rattling a bucket. Nobody in the Bottoms would
    get out of bed for a flood, but there is not one who can lie and listen to his own pig going away.
    -> The bank
  @failure
    -> The Fold
* Run, and beat on every shutter with the lock key
  @check athletics or endurance vs 8, +2 if tordoff: Mrs Tordoff, +1 if arch_clear: the dry arch
  @success
    There are three hundred shutters. A good many people come out only in order to kill you, and you
    lead them up the bank.
    -> The bank
  @failure
    -> The Fold


# The Fold
@emblem damaged-house
@image knocking-up
@set hours = 6
@set late = yes
Most of them go. But it takes too long, and makes too much noise, and a lantern has started moving
about on the Doors.

And Dyers' Fold will not budge. It is six houses at the very bottom, round a yard. They were moved
once before, for their own good, and came back to find the lead gone off the roofs. They have put a
mangle across the entry. Behind it an old man in a nightshirt, with a string tied to his toe, is asking
everybody what you said.

* Shift the mangle, and carry the old man out
  @check strength or melee or athletics vs 6, +2 if knows_roofs: the way over the roofs
  @success
    He hits you with a chamber candlestick all the way up the steps. The rest of the Fold comes after,
    to get him back.
    -> The bank
  @failure
    The mangle shifts, on to your foot. They add a wardrobe.
    @hurt 3
* Show them the frost coming through their own back wall
  @check perception or craft or magic or investigation vs 6
  @success
    You have them move a dresser. Behind it, standing out of the plaster like a tongue, is the corner of
    a slate. The woman of the house reads what she can see of it, and goes to get the children's coats.
    -> The bank
  @failure
    It has always been like that, they say. It keeps the milk.
* Get hold of the other end of that string
  @only skilled shooting or sleight or stealth
  @check shooting or sleight or stealth vs 5, +2 if knows_roofs: the way over the roofs
  @success
    @set emptied_by = "string"
    Two tugs mean *time for work*. He has obeyed them for fifty years. He moves the mangle himself, and
    sets off up the steps with his dinner tin, and the Fold goes after him with his trousers.
    -> The bank
  @failure
    You get the wrong string. It is the washing.
* Tell them the truth, and that you are the one who is going to do it
  @check persuasion or will or charm vs 6
  @success
    Nobody has ever come and told them beforehand. They ask if there will be any compensation, and you
    say no. That convinces them.
    -> The bank
  @failure
    "Then you'll not do it while we're here, will you?" says a woman, reasonably, and shuts the window.

The clock at the Exchange strikes the half. There are nineteen people in Dyers' Fold.
@failed Bottoms

@pause
-> The Serjeant


# The bank
@emblem three-friends
@image the-bank
@set hours = 6
@set cleared = yes
They stand along the top of the old river bank in blankets, with their clocks and their hens. You have
them count one another, and then do it again.

It is getting light. {if late: The old man from the Fold | An old man with a string tied to his toe} wants
to know whether anybody has told his daughter, because she is the Serjeant, and will have something to say.
@done Bottoms

@pause
-> The Serjeant


# The Serjeant
@emblem police-officer-head
@image serjeant
@music wind
@reach The Long Pound
@set hours = 5
@if not freed
  You stop at the wheel-house, and shout through the chain hole that when they hear the paddle go they
  are to jump off and run. {if saw_doors: Mercy | A girl's voice} says that they have been ready for
  two years.
@else
  You stop at the wheel-house, and shout through the chain hole that when they hear the paddle go they
  had better jump. Twelve men tell you what they will do to you when they have their breath.

The paddle gear is in the middle of the plank walk. Serjeant Hepworth is standing at the near end of it,
with {if watch_on_wheel: the two lock-hands who are not on the wheel | three lock-hands}.

"*{hero.Weapon}*," she notes. "By-law six: to be kept where I can see. And by-law one. I've never had to
use it. It just says *No*."
@if has_chain
  She has seen the chain, and has had to stop herself from saluting.
@if has_seal
  You have filled in the sealed sheet, and hold it up. It is too dark to read, but it is a very large
  seal.
@if walked_chain
  You show her the nick on the lock key, and say what it is the width of.

{if cleared: She has seen the crowd on the bank, and her eyes keep going along it, looking for
somebody. | Her eyes keep going down to Dyers' Fold, where there is a light. "That's my father's,"
she says. "He'll not have heard a word."}
@if sleath = "turned"

  Sleath has come up behind you, at the distance of a man who happens to be going the same way.
@person Serjeant Hepworth: Of the Lock Watch. Her father is deaf, and lives in Dyers' Fold, under the Doors

* Tell her where her father is, and what she is standing on
  @only cleared
  @check persuasion or leadership or empathy vs hard, -1: by-law one, +2 if hepworth_respects: her respect, +1 if has Sheared bolt: the bolt, -1 if late: the alarm, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set passed = "word"
    You point him out, in a blanket, being given the wrong end of a story. Then the Doors thud, and she
    looks down between her boots, at the gap, and goes on looking.

    "I've stood on this every night for three years," she says, "with him under it." She takes out her
    watch. "I make it seven. We're off duty."
    -> The paddle
  @failure
    "That's his house you're talking about," says Hepworth. "He papered it himself."
    -> By-law one
* Go out along the face of the Doors, by the bolt heads
  @check dodging or athletics or stealth vs hard, -1: by-law one, -1 if late: the alarm, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set passed = "feet"
    They are an inch proud and glazed with ice. A boathook goes past your ear, and another through your
    coat. You come up over the rail beside the gear, and kick the plank out behind you.
    -> The paddle
  @failure
    The third bolt comes out in your hand. You get back to the quay on your chin.
    @hurt 2
    -> By-law one
* Wait for the thud, and cross while they are holding on
  @check tactics or perception or magic vs hard, -1: by-law one, -1 if late: the alarm, +max(-1, min(edge, 2)): the night's work, no points
  @success
    @set passed = "feet"
    It comes every ninety breaths, with a creak before. At the creak you start walking. The Watch all
    grab the rail with both hands, as they have learned to, and you go through them, and kick the plank
    out behind you.
    -> The paddle
  @failure
    It is late, for once. You arrive in front of the Serjeant at a confident stroll.
    -> By-law one
* Have Sleath serve her with something
  @only sleath = "turned"
  @check deception or lore or commerce vs hard, no points
  @success
    @set passed = "word"
    He has resigned, but she does not know that, and he still has the hat. Between you, you make out
    that the repair is finished and the lock is to be tested. She reads it for longer than it takes,
    and stands aside.
    -> The paddle
  @failure
    "This is a lozenge wrapper," says Hepworth.
    -> By-law one
* Fight your way to the gear -> By-law one


# By-law one
@emblem crossed-swords
@image serjeant
@if sugden_friend
  A steady tramp is coming up the wheel-house steps. "Heard you," says Job Sugden. "Want it. Over."
  @join Sugden

Hepworth turns back her cuffs. Behind her the plank runs out, one person wide, between the drop and
the heaved-up ice. The Watch is paid ninepence a day, and will stand for as long as she does. You have
four rounds before the day Watch comes.

@if watch_on_wheel
  @fight Serjeant Hepworth, 2 x Lock-hand on the-doors.tmx
  @win by felling Serjeant Hepworth
  @when round 3
    The Doors thud, and the plank moves an inch toward the roofs. It is two minutes to seven.
  @when round 5
    The Exchange clock begins to strike, and there are boots on the Stair. It is now or never, and it is
    not now.
    @stop fled
  @won
    -> Hepworth yields
  @fled
    -> Seven o'clock
  @lost
    -> Bound over
@else
  @fight Serjeant Hepworth, 3 x Lock-hand on the-doors.tmx
  @win by felling Serjeant Hepworth
  @when round 3
    The Doors thud, and the plank moves an inch toward the roofs. It is two minutes to seven.
  @when round 5
    The Exchange clock begins to strike, and there are boots on the Stair. It is now or never, and it is
    not now.
    @stop fled
  @won
    -> Hepworth yields
  @fled
    -> Seven o'clock
  @lost
    -> Bound over


# Seven o'clock
@image serjeant
@set undone = "ran"
You get away along the quay, and round a corner, and into the day Watch, who are forty in number and
have just had breakfast.

@pause
-> Bound over


# Hepworth yields
@image serjeant
She sits down against a bollard, and takes off her helmet. "Put that I was overpowered," she tells
anyone who can hear. "Put that it took a while."
@if with Sugden
  Sugden, who marks time even when he is lying down, stays by her.
  @leave Sugden

@pause
-> The paddle


# The paddle
@emblem cog
@image paddle
The key goes on the spindle as if it had been there yesterday. Under your feet the pushing has stopped.
They know.

Up the hill, the infirmary has lit its lamps. {if saw_ward: You can pick out the window by number nine.}
On the quay, a small figure in waders has put down her ledger and is standing with her hands at her
sides.

@if not cleared
  There is smoke coming from a chimney in Dyers' Fold. If you wind this, they will have about a minute,
  and some of them are old.

* {if cleared: Wind up the paddle | Wind up the paddle, with the Fold still there}
  @was {if cleared: Wind | Wind, with the Fold still there}
  -> The river
* Leave the key on the spindle, and run down to the Fold one last time
  @only not cleared
  @check action or wits or ego vs hard, -1: it is nearly seven, no points
  @success
    @set cleared = yes
    @set emptied_by = "last"
    You do not argue. You sit down on their mangle, and say that a boy with a fishing line has been told
    to wind at seven, and that you will wait with them. At two minutes to, the woman at the window says,
    "Oh, for pity's *sake*," and gets her hat.

    There is no boy. You get back up the steps with a minute in hand, and wind.
    @done Bottoms
    -> The river
  @failure
    @set undone = "held"
    You are still talking to a shut window when the day Watch comes, and takes the key for evidence.
    -> Bound over
* Take the key off the spindle
  @only not cleared
  @set undone = "held"
  You stand there until the day Watch comes. They have to fetch a ladder to arrest you.
  -> Bound over


# The river
@emblem waterfall
@image the-river
@music triumph
@music river
@hide hours
@if not cleared
  @music dread
@set freed = yes
@done Children
@set eli_out = yes
@done Eli
It takes three turns. The rest is done for you.

You get to the far quay as the chain comes out of the wheel-house with the axle on the end of it. The
Doors open quite slowly, like those of a good hotel. Half a mile of ice stands up in plates, and every
plate is black with slates, and they go down through the Bottoms with a noise like all the crockery in
the world.

The cage goes with them. You see it bowl along the bank and burst, and there is your satchel, hanging
from a lamp bracket by its strap, and a boy with a fishing line already trying for it.

Behind the water the banks turn white. It is footprints, thousands deep, on both sides, all going one
way.

@if cleared
  @pause
  -> Low water
@else
  @pause
  -> What was in the Fold
