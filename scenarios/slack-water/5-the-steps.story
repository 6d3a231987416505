// Chapter five: the Surveyor, who has never lost anybody and does not mean to begin.

// How the hero got by her: "persuaded", "dodged" or "beaten".
@var surveyor = ""
@var appeals = 0
// What moved her, if it was not one of the usual ways: "table", "pole" or "font".
@var moved_by = ""

@foe The Surveyor: nemesis
  hits: 16
  weapon: medium (sounding pole)
  armour: medium (cork jacket)
  icon: captain-hat-profile
  look: She means to break your leg, and has brought splints.
  face: tide-surveyor
  says at start: The left, I think. You will need the right for stairs.
  says on a hit: That will mend. Drowning does not.
  says at half: Six hundred, carrier. And every one alive.
  says when out: Oh, not again. Not again.
// The same woman, if she has had to come on foot.
@foe The winded Surveyor: nemesis
  hits: 10
  weapon: medium (sounding pole)
  armour: light (wet cork jacket)
  icon: captain-hat-profile
  quirk: short-winded
  look: She means to break your leg, as soon as she has her breath.
  face: tide-surveyor
  says at start: Three miles. Give me. A moment.
  says on a hit: That is. For the gig.
  says at half: Six hundred. And every one. Alive.
  says when out: Oh, not again.


# The Steps
@emblem stairs
@reach The Steps
@image the-gate
@music dread
@music sea
The chapel has no roof, and mussels in the font. There is a stump of tower with a bell in it. Where
the east window should be is an iron gate, and beyond that a broad, shallow, easy flight of steps
goes down into the water.

The Surveyor is standing in front of the gate with a ten-foot sounding pole.
@if holed_gig
  She is mud to the armpits, and breathing like a pump. "Somebody," she says, "has been at. My gig."
@else
  She has been here long enough to sweep.

"It is {if late >= 2: nine minutes to six | twenty to six}. Boy, come away from that person."

"Lemuel Fewson's stopping where he is," says Lemuel Fewson, from behind you.

She looks you over, as she would a cargo. "*{hero.Weapon}*. I have been threatened with better by a
curate."
@if opened_by = "pillow"
  "And you have been in my bedroom."
@elif opened_by = "clearance"
  "I found your clearance. It was perfectly in order, and I have never been so angry."
@if rigged_ferry
  "Somebody has put a ferry on Swallow Gut. It is rather good. It will have to come down."
@if outpreached
  "And what have you done to that seal? He was asleep with his flippers folded."
@if asked_key = "shaken"
  She has tied the key on with a second string, since supper.

"Carrier, I have kept this gate for thirty years, and turned back six hundred people. They all had
someone very particular. They write to me at the new year, about their grandchildren." She grounds
the pole. "I will hurt you if I must, and you will write to me too."

-> The gate


# The gate
@if appeals >= 2
  "That is enough talk," says the Surveyor. "You are trying to run me out of tide."
@elif appeals = 1
  Behind her, the water has almost stopped moving.

* "They heard the bell."
  @once
  @only knows_bell and appeals < 2
  @check empathy or persuasion or will vs hard, +2 if with Mrs Dannatt: Mrs Dannatt's word, +1 if knows_home: knowing why they went, +2 if asked_key = "shaken": she nearly did at supper
  @success
    -> The bell
  @failure
    @set appeals += 1
    "You were not there," she says. "It was a light easterly, and I was small for my age, and about
    the fortieth minute I changed hands." Her knuckles are white on the pole. "I have never told
    anyone that I changed hands."
    -> The gate
* Tell her who was missing that morning
  @once
  @only knows_home and appeals < 2
  @check lore or tactics or leadership vs hard, +3 if josh_comes: Josh Medforth, +2 if visited The rubric: the old leaf, +2 if asked_key = "shaken": she nearly did at supper
  @success
    -> One to stop at home
  @failure
    @set appeals += 1
    She listens closely. "It is a theory," she says. "If it is wrong, I shall have watched it be
    wrong, and you will not even be sorry."
    -> The gate
* Ask whether she means to stand out there herself, when her time comes
  @once
  @only appeals < 2
  @check will or intimidation or lore vs hard, +2 if asked_key = "shaken": she nearly did at supper
  @success
    "I have picked a place," she says. "By the outfall. I shall not be in anybody's way."

    You ask where she has picked for the boy.

    She opens her mouth to give the bearing. You watch her find that she has one: that she chose it
    years ago, a dry spot, near her own. He is thirteen. The pole sinks until its end is on the
    flags.
    -> The key
  @failure
    @set appeals += 1
    "Certainly," she says. "I should not ask it of them otherwise."
    -> The gate
* Go out through the broken wall, and round by the ledge
  @once
  @check athletics or stealth or survival vs hard, +1 if holed_gig: she is winded, +2 if with The Rural Dean: a diversion, +1 if knows_way: the Taster's lesson
  @success
    -> Round the outside
  @failure
    @set appeals += 1
    The ledge is all bladderwrack. She gaffs you out by the belt, carries you round to the door, and
    goes back to her place.
    @hurt 2
    -> The gate
* Show her, by the weed on that pillar, that the flood was early that morning
  @only (skilled piloting or survival or investigation) and appeals < 2
  @once
  @check piloting or survival or investigation vs hard
  @success
    @set moved_by = "table"
    A light easterly, on top of a spring tide: you scratch it on the flags. They had twelve minutes, and
    the old table gave them twenty. She goes down on her knees to check it.

    "Then it was a *misprint*," she says. "Some of it. One can do something about a misprint."
    -> The key
  @failure
    @set appeals += 1
    She corrects your arithmetic with the end of the pole, without looking down.
    -> The gate
* Take the pole out of her hands, without a blow, and give it back
  @only (skilled melee or dodging) and appeals < 2
  @once
  @check melee or dodging vs 8
  @success
    @set moved_by = "pole"
    You do it twice, so that she will know it was not luck. Then you say that you could have had the
    key, and would rather be given it.

    "Six hundred people," she says, "and not one of them gave it back."
    -> The key
  @failure
    @set appeals += 1
    You get hold of the end, and she stirs the aisle with you.
    @hurt 2
    -> The gate
* Sit down in the font, and tell her that you will stay there until the tide covers it
  @only appeals >= 2
  @once
  @check action or wits or will vs hard, -1: she has heard threats before
  @success
    @set moved_by = "font"
    She waits for you to get out. You fold your arms. She works out the depth at noon, and what it would
    take to carry you three miles against your will; and she has never lost anybody.

    "You are safer on the seventh step," she says, with loathing.
    -> The key
  @failure
    She tips you out with the pole, like a winkle.
    @hurt 3
    -> The gate
* Fight her for the key -> The sounding pole
* Give her what you are carrying -> Seized


# The bell
@emblem ringing-bell
@image the-chapel
@music sorrow
You say that it is a big bell, and that they were thirty feet away. You say that they heard it
perfectly well. It was only that a bell is not anybody's name.

"You cannot know that."

You say no; but that there are two hundred people outside who do, and in a few minutes they will
have their voices.

She turns her head. Beyond the broken wall, close in, stands a patch of frost that is all facing the
wrong way. It has its back to the sea. It is facing her.

"I have always rowed past rather quickly," says the Surveyor.

@pause
-> The key


# One to stop at home
@emblem ringing-bell
@if josh_comes
  Josh Medforth comes out from behind a pillar, with his hat in his hands, and tells her about the
  kidneys.

  "I have put flowers under you," says the Surveyor, "for forty-one years."

  "They were very nice," says Josh. "Sorry."
@else
  You tell her that the living come when they are called, too, and not only by the dead. It is how
  anybody ever gets in to a meal. But that morning every household had come out together, to the last
  child, and there was nobody left to shout.

She works it through like a tide, forward and back, looking for the error.

"Somebody to get the breakfast," she says. "That is all? That is *all* it was?" For a moment you
think that she will hit you after all.

@pause
-> The key


# The key
@remember gate_opened: You talked the Surveyor into opening the gate
@music slack-water
@set surveyor = "persuaded"
She takes it from round her neck. It has been oiled every week, and turns like a spoon in cream.

"Twenty minutes. You will go no lower than the seventh step. I cannot call you, for a voice with no
name behind it does not carry. But I can ring." She takes off the cork jacket, and looks oddly narrow,
and buckles it on you herself, too tight.

@if not knows_home
  "Boy, do something useful. Get the breakfast."
@heal 4
@person The Surveyor: She has opened the gate, and lent you her cork jacket. She will ring

@pause
-> Slack water


# Round the outside
@emblem stairs
@image seventh-step
@set surveyor = "dodged"
You go along the outside of the chancel with your cheek against the limpets, and drop on to the
third step. The gate is now between you, and she has the key in the lock when she sees the water.

It has stopped. She could still come through and drag you; but she has not stood on that side of the
gate at slack since she was nine, and her legs will not do it.

"Seventh step," she says through the bars, hoarsely. "There is a ring. *Please.*"

@if girl = "here"
  Enoch drops down beside you, having come the same way with her hands in her pockets.

@pause
-> Slack water


# The sounding pole
@emblem crossed-swords
@music fight
She sends the boy up the tower, out of harm's way{if girl = "here": , and Enoch after him}, and waits
until the door has shut.

@if with Keziah
  Keziah spits on her hands. "Any time of night, I said," she says. "I'd hoped it'd be a tow."

@if with Sleath
  "Madam," says Sleath, "I believe that pole is dutiable."

@if with Mrs Dannatt
  "I've been wanting a word with you for years," says Mrs Dannatt.

@if with The Rural Dean
  Something enormous is coming up the aisle, a yard at a time.

@if holed_gig
  @fight The winded Surveyor on the-steps.tmx
  @when The winded Surveyor is at half
    She takes the pole by its very end, and looks round to see that she has room.
  @when round 5
    "Lemuel Fewson can see the water from here," says the tower. "It's nearly stopped."
  @won
    -> The Surveyor sits
  @fled
    -> Seized
  @lost
    -> Splints
@else
  @fight The Surveyor on the-steps.tmx
  @when The Surveyor is at half
    She takes the pole by its very end, and looks round to see that she has room.
  @when round 5
    "Lemuel Fewson can see the water from here," says the tower. "It's nearly stopped."
  @won
    -> The Surveyor sits
  @fled
    -> Seized
  @lost
    -> Splints


# The Surveyor sits
@remember beat_surveyor: You fought the Surveyor for her key, and won
@music sorrow
@set surveyor = "beaten"
She goes down on one knee, and then sits, against the font. You have to lift the key over her head,
and she bends her neck to let you.

"Two hundred and thirteen," she says.

You say that it may not come to that.

"They all said it would be just a minute." She has shut her eyes. "There is a ring on the seventh step. I
shall not look."
@if with Keziah or with Sleath or with Mrs Dannatt or with The Rural Dean

  She does open them once, to count your friends, and tells any who are lying down that it is not broken
  and they may get up.
@person The Surveyor: You beat her, and took her key. She expects you to drown

@pause
-> Slack water


# Splints
@emblem bleeding-wound
@music dread
You are lying in the aisle with the pole across your throat. She has not broken the leg yet. She is
feeling for the best place.

A slate on a string comes down from the tower, and stops, turning, just above the font, which the
last tide has left full.

"That's sea, that is," says a voice overhead, wobbling. "The Taster said. And if Lemuel Fewson lets
go he'll not have been sworn, he'll just be nobody, and it'll be you that did it. Let the carrier
up."

The pole does not move. But she is looking at the slate, and not at you.

* Tell her to look at how much he wants to keep it
  @check will or empathy or persuasion vs 6
  @success
    "Sunday," she says. "I was going to do that to him on Sunday." She lifts the pole off you as if
    it had become very heavy. "Wind it up, Lemuel."
    -> The key
  @failure
    -> The string
* Get the key off her neck, and roll
  @check sleight or strength or tactics vs 6
  @success
    @set surveyor = "dodged"
    The cord snaps. You are through the gate, and have it locked behind you {if girl = "here": and
    Enoch, who got down the tower somehow}, before she has finished catching the boy's slate. She
    stands with it in both hands. "Seventh step," she says. "There is a ring. *Please.*"
    -> Slack water
  @failure
    -> The string


# The string
She puts up one long arm and takes the slate out of the air, like someone picking a pear. With the
other hand she keeps you where you are.

"That was brave," she says to the tower, "and I shall not mention it again."

@pause
-> Seized
