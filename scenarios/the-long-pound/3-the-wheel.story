// Chapter three: one of the two ways to spend the night. It shows what is happening to the Doors.

@var saw_doors = no
@var crew_trusts = no
@var freed = no
@var eli_out = no
// The Lock Watch has had to take the children's place, and is short-handed everywhere else.
@var watch_on_wheel = no
@var sugden_friend = no
// Where Sleath stands: "duty", "turned", or "cornered" and sure to resent it.
@var sleath = "duty"
@var saw_to_feet = no
@var gave_a_minute = no
@var walked_chain = no
@var felled_sugden = no

@item Sheared bolt
  From the Doors. It is as thick as a wrist, and has been pulled apart like toffee.
@item Lavinia's slate
  LAVINIA SLEATH, WIDOW. One corner is worn round with pushing.

@foe Job Sugden: brute
  hits: 10
  icon: strong-man
  face: sugden
  says at start: Don't make. Me do. This.
  says on a hit: Sorry. That's. The good leg.
  says at half: Keep on. Children. Don't look.
  says when out: Somebody. Mind. The wheel.
  quirk: short-winded
  look: He has never hit anyone, but he has been kicking the same plank for thirty years.


# The wheel-house
@emblem cog
@image wheel-house
@music dread
@music engine
@set hours = 12
The shed is built against the end of the Doors, and you can feel it through your feet from across the
yard. You show the lock key to the man at the gate, and he goes back to sleep.

The wheel is sixteen feet high. Twelve children are walking up the inside of it in their shirts, and
thirteen more are asleep in a heap along the wall, with their legs going. A chain as thick as your
thigh comes in through a hole, goes round the axle, and does not get any shorter.

There is a thud. The whole wheel jerks back a yard, and twelve children, without a word, start
getting the yard back.

"Visitor," says the biggest girl. "Master's at his supper. I'm Mercy Holroyd, I'm Top Tread. If
you're a lady or gentleman, we're very happy and we get an egg on Sundays. If you're not, get on."
@person Mercy Holroyd, face mercy: Top Tread on the wheel. They are very happy, and get an egg on Sundays
@goal Children: Get all the children off the wheel

She asks what you did before you got old. "*{trade}*," she says, and passes it up the wheel. They all
want to know if it was sitting down.

* Get on the wheel
  @check endurance or athletics or dodging vs 5
  @success
    @set crew_trusts = yes
    The treads are worn into cups, too small for you. You learn to go on your toes, and to hop when
    the others hop, just before the thud. With your weight on, Mercy can stand down three of the
    little ones. They are asleep before they reach the floor.
  @failure
    Nobody has told you to hop. At the next thud you go all the way round the bottom, like a pea in
    a whistle, and the children step over you in turn, with the ease of long practice.
    @hurt 2
* Work out a better order for the shifts
  @check tactics or medicine or craft vs 5
  @success
    @set crew_trusts = yes
    They have the heaviest in the middle, where weight does least. You chalk it on the wall. Mercy
    studies it for three turns of the wheel, and sees that it comes to an hour's more sleep each. "We
    could have had that for two years," she says, and has to look at the rafters.
  @failure
    Your scheme needs twenty-seven children. "We'd that many in spring," says Mercy.
* Send the gateman for a shilling's worth of pies
  @costs 1 shilling
  @set crew_trusts = yes
  They eat walking. One small boy puts half of his down his shirt, for when it is a memory.
* See to the feet of the ones who are asleep
  @only skilled medicine or craft or survival
  @set crew_trusts = yes
  @set saw_to_feet = yes
  There is axle grease, and there is the tail of your shirt. Not one of them wakes. Mercy watches you do
  all twenty-six feet, and then mentions that she has two herself.
* Put your back under a spoke, and give them all one minute standing still
  @only skilled strength or endurance
  @set crew_trusts = yes
  @set gave_a_minute = yes
  It is like holding up the corner of a church. They stand there, swaying, and the smallest asks what
  the noise is. It is quiet.
  @hurt 2
* Give them a song to walk to
  @check leadership or charm vs 5
  @success
    @set crew_trusts = yes
    You give them the one about the miller's trousers. They have had nothing but hymns. By the third
    verse the wheel is going like a clock, and Mercy has asked you to go back over the part with the
    goat.
  @failure
    It is in the wrong time. They lose two yards, and it takes ten minutes to get them back, during
    which nobody looks at you.

-> The night shift


# The night shift
@emblem cog
@image wheel-house
Eli Lumb is the one with the ears. He is nine. He asks if the horse's leg got better, and when you
say yes, he says, "Well, that's all right, then," as though he had been shown the bill and found it
fair.
@person Eli Lumb, face eli: Keziah's nephew, who is nine. He went on the wheel for the horse's leg

@if remembers winterings_sold_up
  Next to him is a man's waistcoat, taken in with string, and in it the waller of Winterings.
  @person Enoch, face enoch: The waller of Winterings, on the wheel. Her hands have gone soft

  @if remembers informed_on_winterings
    "Carrier," she says. "We heard what you got for us. Was it
    by the head, or for the lot?"

    * Tell her the figure
      "Thirty-eight pound." She climbs a while. "I'd have thought the sheep alone," she says. "Have
      you spent it?" You say that you have not been able to. "No," she says.
    * Say that you are sorry
      "Widow Kearton has a cough," she says. "You can be sorry at him, if you want. I've not the wind."
  @else
    "You took your time," she says. Her hands have gone soft,
    and she holds them out to show you, disgusted. "There's four of us. I've told the others you'd be
    coming by the towpath. I'd nothing to go on, so I'm glad you did."

You ask what the chain is fastened to.

"The Doors," says Mercy. "They try to open, and we don't let them. We've told people. They say,
haven't they got imaginations." She points with her chin at a trap in the floor. "You can see from the
sump. Only it's cold enough to stop your heart, so don't be long."

* Go down by the ladder, and be quick
  @check athletics or endurance or stealth vs 5, +2 if warm: the warm slate
  @success
    -> The sump
  @failure
    -> Frozen on
* Rig a lantern and a shaving glass, and go only halfway
  @check craft or perception or investigation vs 5
  @success
    The glass shows you a dry ledge, out of the worst of the cold, and a way to step across to it.
    -> The sump
  @failure
    You lean out for a better angle.
    -> Frozen on
* Go out along the chain itself, through the wall, and measure the gap in the Doors
  @check action or wits or ego vs hard, -1: it jumps at every thud
  @success
    @set walked_chain = yes
    @set edge += 2
    @remember walked_the_chain: You went out along the chain, and measured the gap in the Doors
    You go hand under hand, with the roofs of the Bottoms between your boots. The gap takes the lock key
    and three fingers, and you nick the place on the iron. Nobody will be able to call that imagination.
    You come back in by a drain.
    -> The sump
  @failure
    The thud comes early, and the chain shakes you off like a drip.
    -> Frozen on
* Have the children lower you, and trust them
  @check will or leadership or empathy vs 5, +2 if crew_trusts: the crew
  @success
    -> The sump
  @failure
    They have the rope, and then there is a thud, and they all run to the wheel.
    -> Frozen on


# Frozen on
@image wheel-house
@set heard_of_wilfred = yes
You go down the last ten feet all at once, and your sleeve freezes to the wall. While you are working
it loose you hear somebody overhead, out on top of the Doors, pacing and whispering.

"Wilfred," says the whisper, like someone trying a note on a fiddle. Then it clears its throat and
starts on a list.
@hurt 3

@pause
-> The sump


# The sump
@emblem stone-tablet
@image sump
@music cave
@set saw_doors = yes
From here you can see the inside of the Doors, through a grating, by a green light that comes down
through the ice.

The slates are heaped against them to the top. There are thousands upon thousands, packed on edge like
herring, and more are arriving across the mud. Nothing is carrying them. As you watch, one climbs the
heap, finds a place and settles its shoulder; the oak groans; and overhead you hear the children lose
a yard.

The Doors are bowed like the side of a barrel. Through the crack between them you can see a lit
window in the Bottoms, and somebody in it winding a clock.
@note Thousands of slates are pushing on the Doors. Only the wheel holds them shut, and nine hundred people live below.

Half a bolt is lying on the ledge, and you pocket it. One slate has been squeezed almost through the
grating. It comes away in your hand, still pushing, like a tortoise.

LAVINIA SLEATH, WIDOW.
@give Sheared bolt
@give Lavinia's slate
@done Wheel

@pause
-> The wheel-master


# The wheel-master
@emblem strong-man
@image wheel-master
@music engine
A man is standing at the top of the ladder, if it is standing. His feet go up and down the whole
time. From the belt up he might be a tailor, and below it he is built like a bridge.

"Sugden," he says. "Master. You've seen. So you know. It can't stop." The words come one pair to a
step. "I went on. At nine. I've never. Lost one. Off the wheel. Only coughs."

You ask why it has to be children.

"Men talk. In pubs."

Beside the door hangs a bell, marked FOR THE WATCH. Mercy has seen you look at it. "If that rang,"
she says, to nobody, "and they came running, and there was no one on the wheel, they'd have to get on
it. And then they couldn't get off to chase anybody. I've often thought. And there's a wool boat goes
up at two."

"And between?" says Sugden. "Five minutes. Nobody on. Nine hundred. In bed." He has moved in front of
the bell.
@person Job Sugden: The wheel-master. He went on at nine, and his feet have not stopped since

* Put Sleath's draft in his hand: twenty-five children, at thirty shillings
  @only has Sleath's draft
  -> Paid in full
* Tell him that he could hold it alone for five minutes, and has always wanted to know
  @check leadership or persuasion or empathy vs 6, +1 if crew_trusts: the crew
  @success
    He looks at the wheel. His feet slow down, and for the first time you hear him say a whole
    sentence.

    "I was going to be a drover," he says, and takes off his coat.
    @set sugden_friend = yes
    -> The bell
  @failure
    "Four, maybe," says Sugden. "Not five." He has thought about it every night for years, and you
    have made him say so in front of them.
    -> Sugden's floor
* Show him how to scotch the wheel with the bolt
  @check craft or tactics or investigation vs 6, +1 if crew_trusts: the crew
  @success
    Between the third spoke and the frame, just after a thud. It will bear for six minutes; you do the
    sum twice on the wall. He follows it with his finger, and then drives the bolt in himself.
    @set sugden_friend = yes
    @take Sheared bolt
    -> The bell
  @failure
    The bolt shoots across the shed and goes through the door. Eli fetches it back. Sugden has turned
    white, and is coming toward you.
    -> Sugden's floor
* Get past him to the bell, and leave him no choice
  @check dodging or melee or athletics vs 6, +1 if crew_trusts: the crew
  @success
    He can only move on the beat. You go on the half. At the first clang the children pour off the
    wheel, and he gives one cry and throws himself into it.
    -> The bell
  @failure
    It is like being kicked by a mill.
    @hurt 2
    -> Sugden's floor
* Let the wheel be, and take only Eli -> One short


# Sugden's floor
@image wheel-master
"Go home," says Sugden. "Please." He has planted himself in the middle of the floor, marking time. The
children go on climbing, with their heads turned.

* Fight him for the bell
  @fight Job Sugden on the-wheel-house.tmx
  @when round 2
    There is a thud. The children hop, and so does Sugden, and they start getting the yard back.
  @won
    He goes down on one knee, and the other keeps going. You tell him that you are about to ring, and
    that he had better get on the wheel. He crawls to it.
    @set felled_sugden = yes
    -> The bell
  @fled
    -> Put out
  @lost
    @heal 6
    -> Put out
* Go, as he asks -> Put out


# The bell
@emblem ringing-bell
@image wool-boat
@music triumph
@set freed = yes
@set eli_out = yes
@set watch_on_wheel = yes
The Watch takes four minutes and a half. A dozen men burst in with boathooks, and find no children,
and a chain beginning to run out through the wall. You have to admire how quickly they understand.

By then you are behind the coal staithes with twenty-five people who cannot walk on the flat. They
keep lifting their knees. Mercy counts them into the wool boat, under the sheets, and has a word with
the steerer, who is Keziah's cousin and has been expecting something of the kind.
@if remembers winterings_sold_up

  The waistcoat goes in last. "There's nowt to go back to but the walls," she says. "Still. They'll
  want seeing to." {if warm: She lays her palm on your shirt for a moment, where the slate is. "Go
  steady with that."}

@if saw_to_feet
  Thirteen of them are wearing your shirt, a strip each.
@elif gave_a_minute
  The smallest asks if it is going to be that noise all the time now.

Eli does not get in. He has heard a horse cough, three wharves away, and is already running.
@done Children
@done Eli

@pause
-> Sleath by lamplight


# Paid in full
@emblem two-coins
@image wheel-master
@music calm
@set freed = yes
@set eli_out = yes
@set watch_on_wheel = yes
@set sugden_friend = yes
It is thirty-seven pounds ten. It is lawful, and he cannot refuse it, and when he has understood that
he cannot, his feet do a sort of skip. He rings for the Watch himself, and has them on the treads
before one child gets off.

He counts ten shillings into your hand. You look about for somewhere to put it down.

"I'll have that," says the waller. "It's a ewe." She knots it into
the waistcoat. "This doesn't make us square. I'm just telling you, so you don't go about thinking it."

They go up on the wool boat at two, all but Eli, who has heard a horse cough.
@take Sleath's draft
@done Children
@done Eli

@pause
-> Sleath by lamplight


# One short
@emblem footsteps
@image wheel-house
@music sorrow
@set eli_out = yes
Sugden looks at the roof for as long as it takes. "Miscounted," he says. "Twenty-four."

Eli does not want to come. He says that it is his turn at four, and that somebody else will have to
do it. You carry him out under your arm, with his legs going.

"That's right," Mercy calls after you. "He's got somebody." She means it. She is already waking the
next one.
@if remembers winterings_sold_up
  The next one is from Winterings.
@done Eli

@pause
-> Sleath by lamplight


# Put out
@emblem wooden-door
@image wheel-master
Sugden sets you down in the yard, quite gently, and bolts the door. Through it you hear Mercy telling
the little ones that it was only somebody about the drains.

Then the thud, and the feet.

@pause
-> Sleath by lamplight


# Sleath by lamplight
@emblem top-hat
@image lamplight
@music mystery
@music night
@set hours = 10
He is under the lamp at the corner, with his notebook open.

"Entering a municipal wheel," he says. "And I rather think, from the way you're standing, removing a
security. Do you know, I followed you on my own time? I don't sleep, in a new place." He gets out the
tongs. "Left-hand pocket, I believe. I only look at the dates."

The slate is nudging at your hip, toward the sea.

* Tell him to put down the tongs, and take his glove off
  @check empathy or persuasion or will vs 6, +2 if remembers sleath_admires: his admiration, -1 if remembers beat_sleath: his fall
  @success
    Something in your voice makes him do it.
    -> Lavinia
  @failure
    -> A common name
* Let him read the date, and work it out for himself
  @check investigation or commerce or tactics vs 6, +2 if remembers sleath_admires: his admiration, +1 if remembers took_sleaths_crown: old business
  @success
    You hold it out with your thumb over the name. "Twelve years last March," he says at once. "That
    would be the first boat they stopped. Or, no, it would be the last that..." You move your thumb.
    -> Lavinia
  @failure
    -> A common name
* Show him the name, and ask what an assessor gets for twelve years' arrears
  @set sleath = "cornered"
  @person Sleath: Of the Revenue. You have his mother's arrears over him until noon, and he will not forgive it
  @take Lavinia's slate
  He reads it. You watch him start to feel something, and then hear what you have said, and stop.

  "Dismissal," he says. "I see. Yes. I shall be no trouble to you until noon tomorrow; that's usual, I
  think." He posts his mother back into the Pound through a drain, with the tongs, so that she cannot
  be produced. "After that I shall be a great deal."

  @pause
  -> The Doors at three


# Lavinia
@emblem stone-tablet
@image lavinia
@music sorrow
@set sleath = "turned"
He holds her in his bare hand until it must be agony.

"I have a receipt," he says. "It says *Forwarded*." And then, "She's worn the corner off."

You tell him where she was, and what she was doing.

"She never could bear to be kept waiting. She used to go and stand in the road." His nose is running
and he lets it. "I find what has been left off, carrier. It's all I'm good at. And I never once
looked, because I was so pleased to have it done."

He unwinds the inner muffler, and wraps her in it. After that he tears the page out of his notebook,
and asks what you will be needing in the morning.
@take Lavinia's slate
@person Lavinia Sleath, face the-dead: His mother. She has been twelve years in the Pound, and has worn a corner off with pushing
@person Sleath: Late of the Revenue. He has found his mother, and is on your side

@pause
-> The Doors at three


# A common name
@image lamplight
He takes it in the tongs, and reads it, and reads it again.

"It's a common name," he says. "There were Sleaths at Skelder. Mother is in the sea, carrier; I have
a receipt." He carries it to the edge of the Pound at arm's length, and finds a sawn place, and lets
go. He stays looking at the hole.

"That was in poor taste," he says. "I had thought better of you. I shall be taking an interest."
@take Lavinia's slate
@person Sleath: Of the Revenue. He will not have it that the slate was his mother's, and is taking an interest

@pause
-> The Doors at three
