// Chapter three: the way out on foot. A playthrough has this chapter or the next, never both.

@var wade = no
// Mrs Dannatt has been shown that living mourners would need her more.
@var teas = no
@var rigged_ferry = no
@var lit_range = no
@var cut_his_name = no

// She may be fought or may come along, so she is declared as an ally.
@ally Mrs Dannatt: mystic
  hits: 9
  wits: d8
  icon: witch-face
  look: She does not raise her hands. She mentions you to the lodgers, and they look at you.
  face: dannatt
  says at start: Mind the cloth. It was clean on.
  says when ready: Mr Brown, would you see to that draught?
  says at half: You'll have the cruets over!
  says when out: Oh, I must sit down.


# The Wade
@emblem fog
@reach The Wade
@image the-wade
@music slack-water
@music wind
@set wade = yes
The Wade was paved once, for hearses. Now it is a slightly harder kind of mud, marked every forty
yards by a withy with a bit of broom tied on top. The dead stand close along both sides, and have
left it clear all these years, in case anybody should be coming.

At the first mile there is a stone trough, where the mourners used to wash their faces. At the
second withy after that, the fog comes in. The lantern shows you a room about six feet square, with
Lemuel Fewson in it.

"It bends here," he says. "Or it did last year. There's a place called the Widow's Porridge that you
want to not go in."

* Find the road by the ripples and the worm casts
  @check survival or perception vs 6, +2 if knows_way: the Taster's lesson
  @success
    Lugworms will not live over paving. You follow the place where they aren't, bent
    double{if knows_way: , tasting a finger now and then}, and the withies come up out of the fog one
    after another like people who had been there all along.
    -> Swallow Gut
  @failure
    -> The Widow's Porridge
* Ask the dead to make a lane
  @check magic or empathy vs 6, +1 if knows_words: knowing what they want
  @success
    You explain that you are on your way to see about it. Nothing happens. Then there is a long,
    crisp shuffle, going away ahead of you into the dark, and a black path lies open with a curve in
    it.
    @benefit
      As you pass, some of them pat you.
      @point
    -> Swallow Gut
  @failure
    They are anxious to help, and all make a lane at once, in different directions.
    -> The Widow's Porridge
* Go from withy to withy at a run, too fast to sink
  @check athletics or dodging vs 6
  @success
    It quakes behind you like a shaken quilt. You stand at each withy and shout until the lantern
    has come round by the firm.
    -> Swallow Gut
  @failure
    The fifth withy is a heron.
    -> The Widow's Porridge


# The Widow's Porridge
@emblem boots
@image widows-porridge
@set late += 1
It takes you to the knee, and pauses, and takes you to the waist. It is quite warm, and smells of
egg.

"Lie back!" says Lemuel Fewson. "Pretend you're not interested!"

You lie back, holding the dead on your chest. So it is from underneath that you see the hearse. It
has been going down for forty-one years and has only the roof to go, with a plume socket at each
corner. Somebody's hamper is still strapped to the rail. They had brought a picnic, for afterward:
you can see the necks of the bottles, and a child's hoop.

There is a rope on the hamper, and it has been kept in tar. You come out along it a few inches at a
time, with a sound that makes Lemuel Fewson say "Pardon."
@if not has Tarred line
  @give Tarred line
@hurt 1
@if girl = "here"
  "No footings," says Enoch, looking round at the entire coast.

@pause
-> Swallow Gut


# Swallow Gut
@emblem stone-bridge
@image swallow-gut
@music river
At the second mile the causeway is broken. The whole marsh is emptying through the gap, twelve feet
wide and as smooth as a muscle. There was a bridge. One of its slabs is lying on this side, and the
two piers stick up in the middle with weed streaming from them.

@if with Sleath
  "Mother never cared for paddling," says Sleath. He puts her under his hat.

Lemuel Fewson looks at it and says nothing at all, not even who he is.

* Stand the slab on end, and let it fall across
  @check strength or craft vs 6, +2 if girl = "here": a waller's advice, +1 if with Keziah: Keziah's shoulder
  @success
    @if girl = "here"
      "Not like that. Walk it. Let it think it's its own idea."
    It goes up, considers, and comes down on the far pier with a clap that puts up every bird for a
    mile. You have mended the Wade. People will be using that slab when you are a slate yourself.
    -> The waiting room
  @failure
    It goes up, considers, and comes back.
    -> Down the Gut
* Jump from pier to pier, and rig a handline
  @check athletics vs 6, +2 if has Tarred line
  @success
    The first is slimy and the second is loose, and you are on neither long enough for it to matter.
    The bacon comes over last, by itself, in the pan.
    -> The waiting room
  @failure
    The second pier is weed all the way through.
    -> Down the Gut
* Drop a loop over the far pier, and let the stream swing you across on a hurdle
  @only skilled piloting or shooting or sleight
  @check piloting or shooting or sleight vs 5
  @success
    @set rigged_ferry = yes
    Set at the right slant, it goes over by itself, and set at the other it comes back. Lemuel Fewson
    has three turns.
    -> The waiting room
  @failure
    It is the wrong slant.
    -> Down the Gut
* Wade it, with the boy on your back, and do not think about it
  @check will or endurance vs 6
  @success
    It comes up to your breastbone and leans. You think about a particular doorknob that you once
    knew. When you have finished thinking about it you are on the other side, and go back for the
    rest.
    -> The waiting room
  @failure
    Halfway over, you think about it.
    -> Down the Gut


# Down the Gut
@emblem waterfall
@set late += 1
You go down Swallow Gut on your back, in the dark, toward the sea, with no messages delivered.

What stops you is ice. It forms round your shoulders, and then in a bar from bank to bank, and you
fetch up against it like a branch at a weir. On both sides the footprints have come down to the very
edge and into the water. There must be three hundred of them, standing in the stream.

They have no names, and nobody has done anything for them in forty years. They wait until you are
out, and the others have crossed on their ice, and then they go back to their places.
@hurt 3

@pause
-> The waiting room


# The waiting room
@emblem teapot
@image waiting-room
@music mystery
@music wind
The last half mile has a building across it. It was the mourners' waiting room, and the road goes in
at one door and out at the other. A card in the window says DANNATT, APARTMENTS, and under that,
FULL.

Inside, two long tables are laid for forty. Icicles hang from the cruets. A stout woman in three
cardigans is going round with an empty tureen, and under every place there is a pair of footprints.

"Wipe your feet. Move up, Mr Brown, let the carrier by. I call them all Mr Brown, it's that or
nothing. I have them in by turns, for a sit down." She has you sign the book, and reads it. "*{born}*.
That's not an address, dear." Then she sees what you are carrying, and which way you
are facing, and puts down the tureen.

"No," she says. "I'm sorry. You'll start with yours, and then they'll all want to. And go where? Has
anybody been? Has anybody seen the beds? Their own folk never let them past the mat. This is the first
table that was ever laid for them."
@person Mrs Dannatt: She has the dead in by turns, for a sit down, and does not want them to go

* Ask the lodgers what they would like
  @check magic or lore vs 6, +2 if knows_words: knowing what they want
  @success
    You ask that anybody who would sooner stop should keep their seat. There is a long whispering of
    frost. When it is over, every print in the room is at the seaward door, and all the chairs have
    been pushed in.

    "They've folded their napkins," says Mrs Dannatt, and her chin goes.
    -> Mrs Dannatt's coat
  @failure
    You put it badly, and they think that they are being given notice. The cold makes your teeth ring.
    -> Upset
* Ask which of them she came out here for
  @check empathy or persuasion or charm vs 6
  @success
    "I don't know," says Mrs Dannatt. "That's the thing. He went down the chute, and I came out next
    day with his slippers, and I couldn't tell which. So I thought, I'll be nice to all of them."

    You say that at slack water they have their voices.

    She stands a good while.
    -> Mrs Dannatt's coat
  @failure
    "I don't have favourites," says Mrs Dannatt, and pushes a pair of slippers under the bench with
    her foot.
    -> Upset
* Go through her visitors' book with her
  @check commerce or investigation or streetwise vs 6
  @success
    @set teas = yes
    At forty a night, it comes to one sit down every ten years. She had been careful never to work it
    out. Then you turn back to the old pages, from when the Steps were open: *Teas, 90. Teas, 114.
    Dry stockings, 60 pr.*

    "They'd come back wet," she says slowly. "They'd be upset. They'd want something *in* the tureen."
    -> Mrs Dannatt's coat
  @failure
    Every line says *Mr Brown*. You suggest that some of them may have been counted twice.
    -> Upset
* Get her range to draw, and put something in that tureen
  @only skilled craft or survival or medicine
  @check craft or survival or medicine vs 5
  @success
    @set lit_range = yes
    @set teas = yes
    There is a cormorant's nest in the flue. Samphire, cockles and a rasher make a sort of soup, and she
    carries it all round both tables before she understands that there are only three people here who
    can have any.

    "I'd forgotten it goes *down*," she says, watching the boy.
    -> Mrs Dannatt's coat
  @failure
    It draws. The lodgers nearest to it begin to run across the floor.
    -> Upset
* Go over the roof
  @check athletics or stealth vs 6
  @success
    You apologise, back out, and go up the water butt. It is like climbing a cake. Through the
    skylight you can see her going round with the tureen, telling them that it was nobody.
    -> The end of the Wade
  @failure
    You go up the water butt, along the ridge, and in again by the skylight.
    @hurt 1
    -> Upset


# Upset
@emblem witch-face
"Now you've upset them," says Mrs Dannatt. She goes and stands before the far door, and does up her
top cardigan. All round the walls the frost is beginning to grow points.

You could go back out and round by the creek. It is neck deep, and would cost you a quarter of an
hour.

* Send the boy outside, and make for the far door
  @music fight
  The bolt has frozen, and will take some working.
  @fight Mrs Dannatt on waiting-room.tmx
  @win by holding 3 rounds at The far door
  @when round 3
    Somebody passes you the salt. Their heart is not in it.
  @won
    She sits down in somebody's place. Nothing that you did has got past the second cardigan.

    "They weren't trying," she says. "Did you notice? I asked them to stop you, and they weren't
    really trying."
    -> What the lodgers say
  @fled
    -> Round by the creek
  @lost
    @set late += 1
    You come to in the best bed, under a quilt as stiff as a door. She is rubbing your
    hands with goose grease, and crying. "I never meant them to go so far. Oh, go on, if you're so
    set. I can't have you here, you're not dead."
    @heal 8
    -> What the lodgers say
* Go round by the creek -> Round by the creek


# Round by the creek
@music mystery
@set late += 1
You go round with the dead on your head. The creek takes the drip from her eaves, and it is some time
before you can feel where you stop. She watches from a window, holding a pair of slippers.
@hurt 1

@pause
-> The end of the Wade


# Mrs Dannatt's coat
She turns down the lamp, gets her coat, and puts a man's slipper in each pocket.

"I'm coming to see it's done nicely," she says. "And if Dannatt's there I shall know him. He sang.
He'd a shocking voice." She gives you something out of a flask, which goes down like a lit fuse.
@join Mrs Dannatt
@heal 5
@person Mrs Dannatt: Her husband is somewhere on the Sands. She has brought his slippers
-> What the lodgers say


# What the lodgers say
@music mystery
At the seaward door she catches your sleeve.

"You'll have Her Majesty to get past. Well, there's a party out by the chapel, two hundred or so,
that won't come in for me or anybody. They're the drowned. Every time she rows by they all turn
round and follow her along the edge. They've something to tell her, and she thinks it's blame."

@if knows_bell
  You say that she was on the bell.

  "Then it's about the bell," says Mrs Dannatt.
@else
  You ask what she could be blamed for.

  "She was the little girl that rang the bell to fetch them back. Did nobody say? No, they wouldn't."
  @set knows_bell = yes
  @note The Surveyor was the child on the bell. The drowned have something to tell her.
  @person The Surveyor: She was the child on the bell. The drowned have something to tell her

@pause
-> The end of the Wade


# The end of the Wade
@emblem footsteps
@image the-chapel
@music slack-water
@music sea
The paving comes up out of the mud, as if it had only been holding its breath. The fog has turned
from black to the colour of a mussel's inside.

"Lemuel Fewson's never been this far," says Lemuel Fewson. "He'd like it put down somewhere."

The last beacon stands beside the road: thirty feet of rotten pole, with a barrel on top.

* Go up with a nail, and put it down where ships can read it
  @check action or wits or ego vs hard, -1: the pole is rotten
  @success
    @set cut_his_name = yes
    @set hold += 2
    @remember cut_lemuels_name: You cut Lemuel Fewson's name on the last beacon
    LEMUEL FEWSON GOT THIS FAR. It goes all round the barrel. When you come down he is not able to say
    who he is for a minute, and you know that if that boy ever has to shout for you, he will burst
    sooner than stop.
  @failure
    @set late += 1
    You get as far as LEM, and then you and the beacon go and lie in the mud. "That's most of the
    front," he says loyally.
    @hurt 2
* Tell him that you will remember it
  "That'll do," he says. "Only it'll want to be somebody who's coming back."

@pause
-> The Steps
