// Chapter five: the secret, told by the three people who have to live with it.

// Enoch's opinion of the hero. It is added to the rolls that need her.
@var liking = 0
@var promised = no
@var heard_him = no
@var knows_tamar = no
@var sal_assured = no
@var amos_owes = no
@var spoke_up = no
@var lifted_thruff = no
@var found_it = no
@var knows_cough = no

@item Waller's mittens
  Worn through at the fingertips, and darned in five different greys.
@item Oatcake: consumable, heals 4
  It could be taken for a tally, but for the taste of bacon.


# Unannounced
@heading Winterings
@emblem huts-village
@image winterings
@music merry
@reach Winterings
You come over the rise too soon. Winterings is fourteen houses and a barn, and it is full of
children being put away. They are going up ladders and down coal holes.

"Old Mother Alderson, get in that loft!" a woman shouts, and a person of about four goes by with no
drawers on. A man stands in the street holding a baby. He sees you, and puts it behind his back.
@if has Sack of small clogs
  You hang the clogs on his other arm.
  @take Sack of small clogs

@call The herd hangs back

The slate has grown hot. It gets hotter toward the top pasture, where somebody has ignored the bell
and is mending a wall.
@set liking += 1

@pause
-> The gap


# Swept clean
@heading Winterings
@emblem huts-village
@image swept-clean
@music merry
@reach Winterings
Winterings is fourteen houses and a barn, and everyone in it is out of doors being middle-aged. They
wish you good afternoon. The washing lines have gaps in them. A swing hangs from the ash tree, still
moving, and a man of fifty walks over and sits on it.

"Reeve's on the fell till dusk," he says. "Nobody's dead."

The hayloft sneezes.
@if has Sack of small clogs
  You leave the clogs at the foot of its ladder.
  @take Sack of small clogs

@call The herd hangs back

The slate has grown hot. It gets hotter toward the top pasture, where somebody has ignored the bell
and is mending a wall.

@pause
-> The gap


# The gap
@emblem stone-wall
@image the-gap
@music the-upland-names
The waller is a girl of eleven in a man's waistcoat. She has two yards of gap left, and she picks up
each stone only once.

"Enoch Raistrick," she says. "I'm eighty-three. You're stood on my hearting."

You get off the small stones. {if liking > 0: "Nobody gets {if visited The quarry: up the level | past
Parson}," she adds, with approval.}
@if borrowed_warmth
  @set liking -= 1
  She has a sack round her shoulders, and her nose is running. "I came over perished this morning,"
  she says. "Like somebody'd put a wet old man down my front." She gives you a long look.

@if night_call = "woke"
  "Was it you shouting in the night? I hit my head on the rafter."
@elif night_call = "came"
  "He was late on last night," she says. "He'd been fetched to a sheepfold."

She asks what you do when you are not doing this. "*{trade}*," she repeats. "Is there owt to show for it
after?"

"I'm meant to be in the loft, but there's frost coming and he wants it topped. He does a bit at
night and I do a bit in the day." She hiccups, and so does your satchel. She looks at it. "What've
you got in there?"
@done Warm
@person Enoch, face enoch: A waller of eleven, who says that she is eighty-three. The warm slate has her name on it
@call Count the slates

* Show her the slate
  @set liking += 2
  She holds it by the edges and reads it, moving her lips. "That's his," she says. Then, "That's
  mine." She gives it back and wipes her hands down the waistcoat.

  "What would they shout, then? At supper?"

  You have no answer. She nods, as at a fair price. "It'll be Dorcas put it in. End house. Don't be
  sharp with her, she's my widow."
* Pass her a stone, and ask who "he" is
  @check craft or strength or perception vs medium
  @success
    @set liking += 1
    It is the right stone. She looks at you with new attention.

    "Old Enoch. Who had it before me. He leaves one in wrong every night, for me to find." She
    frowns along the wall. "Only lately there's been three or four, and I don't think he's meant
    them. You'd best see Dorcas, end house. She's my widow."
  @failure
    She looks at the stone, and at you, and puts it somewhere it can do no harm.

    "Old Enoch. Who had it before me. We've all got somebody. There's only the reeve's Tamar not
    been given out, and you're not to ask about that." She turns her back. "Try Dorcas, end house.
    She's my widow."
    @set wondered = yes
* Take the other end of the long stone that she has been walking round
  @only skilled strength or athletics or craft
  @set lifted_thruff = yes
  @set liking += 1
  It goes right through the wall, and shows on both sides. She has been wanting it up since Monday, and
  would have died sooner than ask.

  "That's a thruff," she says. "Old Enoch picked it, who had the name before me. He can't lift now. You
  want Dorcas, end house. She's my widow."
* Bet her that if there is one stone in wrong, you will find it before she does
  @check action or wits or ego vs hard, -1: it is her wall
  @success
    @set found_it = yes
    @set liking += 3
    You put your finger on one, chiefly because it is near. She looks at it from above, and from
    underneath.

    "That's last night's," she says. "Old Enoch leaves me one. I've been by it *twice*." She takes off
    her cap to scratch her head, and it is a moment before you see that she has taken it off to you.
    "End house, you want. Dorcas. She's my widow."
  @failure
    @set liking -= 1
    You pull out the one that you mean, and a yard of wall comes with it.

    "That was right," says Enoch. "Old Enoch put that in, who had the name before me. Go and bother
    Dorcas, end house. She's my widow."
* Say that it is your dinner
  @set liking -= 1
  "Your dinner's got hiccups," says Enoch. She goes back to her wall. "End house, you want. She came
  home last night muddy to the knee, and she's not looked at me since. Dorcas. She's my widow."

When you look back from the stile, she has laid three more.

@pause
-> The end house


# The end house
@emblem teapot
@image end-house
@music sorrow
@music fire
@if saw_widow
  It is the woman from Sunter's gatepost. She has two cups out already.
@else
  Dorcas Raistrick has two cups out already. "I put it in at Crake," she says. "You want a better
  buckle."

@if knows_wool
  Her shawl is darned in five different greys. You say that she must have been cold, these last two
  nights, and she says that she has been warmer, that's what's the matter.

"Nineteen we lost, the fever winter, and no carrier came. Nineteen shillings a year for ever. Then
Sal Harker's baby was born, and that's another shilling. And the reeve, Judith Calvert, she said,
we're paying for those names, somebody may as well be wearing them."

She pours.

"So nobody died and nobody's been born. I thought it was clever. I gave her his waistcoat."

* "What changed?"
* "It's the only name that child has."
  "I know what it is. I've knitted for her every winter." The spout rattles on the cup.

@person Dorcas Raistrick, face dorcas: Old Enoch's widow. She put his slate in your satchel, so that he can rest
"You've been at Sunter's. You know they come when they're called. Well, she's a child that needs
calling. Every night for eleven years Sal has stood on that step and shouted my husband in to his
supper, and he's come all the way down off the fell, and it's not been for him."

She turns her cup round.

"He was seventy-one, and tired then. Take him to the sea. I want to hear you say it."
@if knows_number
  Every night for eleven years. You do the sum under the table, on your fingers, and it comes to a
  little over four thousand.

* Ask how long she has been holding her side like that
  @only skilled medicine or empathy or perception
  @once
  @set knows_cough = yes
  "Since hay time. You've sharp eyes." She takes the hand away. "I'll not see another carrier, and I'll
  not lie quiet up there while he's traipsing. You're not to tell the lass."
  @again
* Promise her
  @set promised = yes
  @remember promised_dorcas: You promised Dorcas Raistrick to take her husband to the sea
  @goal Dorcas: Take Enoch Raistrick to the sea, as you promised his widow
  "Right," says Dorcas. She gets down a pair of grey mittens, much darned, and looks at them, and
  gives them to you. "Be at Harkers' gate at dusk, and see what you've promised. You'll want these."
  @give Waller's mittens
* Say that you cannot promise yet
  "No. Well, you've not seen it." She takes your cup away, though you had not finished. "Be at
  Harkers' gate at dusk."

The sun is still two fingers above the fell.

@pause
-> The street


# The street
@emblem huts-village
@image winterings
@music the-upland-names
@music wind
@if visits = 1
  Word has got round that you know, and children are being let out of things. There is time for two
  calls before dusk.

  A woman is wringing a sheet at Harkers' pump as though it had said something. From the slate shed
  comes a slow clink. Somebody in the barn is chanting, and a lot of small voices are chanting it
  back.
@elif visits = 2
  The shadow of the fell has reached the pump.
@else
  All along the street, pans are being lifted off fires. It is time you were at Harkers' gate.

// The map's places count this scene's visits: two calls, each made once, and then only Harkers' gate.
@explore winterings.tmx


# Sal Harker
@emblem huts-village
@image sal-harker
You take the other end of the sheet.

"I'd two before her," says Sal, twisting. "Before the names. We paid for them living and then we
paid for them dead, and it came out of the meal chest, and I've always thought that's partly why. So
when Judith said *Enoch*, I'd have said yes to *Dog*."

Water runs down to your elbows.

"And now it's her. I can't hear it and think of an old man. It's what I said when she had the croup,
all night, over and over. And I suppose he was stood outside all that night too, in the sleet." She
takes the sheet off you. "Well? What are you going to do to us?"
@person Sal Harker, face sal: The girl's mother. She lost two before the names, and would have said yes to Dog

* "Nothing that she hasn't been asked about."
  @set liking += 1
  @set sal_assured = yes
  @goal Sal: Do nothing that Enoch has not been asked about, as you told her mother
  "Asked," says Sal. "She'll like that. She'll be unbearable." Behind the pump, a waistcoat
  withdraws.
  -> The street
* "I don't know."
  "No," says Sal. "Well, that's one more than Judith's ever said it." She gives you a heel of
  oatcake, angrily.
  @give Oatcake
  -> The street


# The slate shed
@emblem huts-village
@image slate-shed
Amos Calvert, the reeve's brother, fills most of the shed. He stands a block between his knees, asks
it something with the mallet, and it falls open like a book.

"I could cut you another," he says. "With this year on it. I tried, once, for Dorcas. But it's only
roofing unless they've had their hand on it."

He is working left-handed, and badly. The right is wrapped in a stocking, and you can smell it from
the door.
@person Amos Calvert, face amos: The reeve's brother, who cuts the slates. He has a bad hand

* Have a look at that hand
  @check medicine or survival or animals vs medium
  @success
    @set amos_owes = yes
    @person Amos Calvert: The reeve's brother, who cuts the slates. He owes you a good turn
    There is an inch of slate in it. You draw it, and pack the place with bog moss, and he weeps
    quietly throughout. "I hope I don't have to hit you later," he says.
    -> The street
  @failure
    @set wondered = yes
    You press the wrong place, and he goes over backward into a shelf. A doll falls off it, cut from
    slate, with a polished face. "Our Judith's lass's," he says. "I was making it when. She won't
    have it in the house."
    -> The street
* Split a few for him, so that he can rest it
  @check strength or craft or melee vs medium
  @success
    @set amos_owes = yes
    @person Amos Calvert: The reeve's brother, who cuts the slates. He owes you a good turn
    You spoil four and get the fifth. He sets it aside from the others, to keep. "I hope I don't
    have to hit you later," he says.
    -> The street
  @failure
    @set wondered = yes
    You make a quantity of gravel. "Our Judith's lass could do it at six," he says, smiling, and
    then looks round quickly to see if anyone has heard.
    -> The street


# The school
@emblem barn
@image school
Winterings has a school, the only one in the dale, and you can work out whose shillings built it.
Ten children sit along a feed trough. They are fat in the cheek, and every one has stockings.

It is the lesson for if the assessor comes.

"Who are you?" says the teacher.

"*Nobody, sir. We're from Crake, sir, visiting.*"

"And where is Silas Peacock?"

"*Up the fell, sir, with his leg,*" says Silas Peacock, who has lost his front teeth. Then he puts
up his hand and asks whether, when he's dead, he'll have to come down twice.
@person Silas Peacock, face silas: A schoolboy with a dead man's name, and no front teeth

* Tell him that you will see he doesn't
  @set spoke_up = yes
  @remember promised_silas: You told Silas Peacock that he would not have to come down twice, and spat on it
  @goal Silas: See that Silas Peacock does not have to come down the fell twice
  He has you spit on it. Several of the parents have come to the door, and they do not laugh.
  -> The street
* Let the teacher answer
  "We'll do that next year, Silas," she says. She turns to the wall, where the alphabet is, and
  stays there through several letters.
  -> The street


# Calling-in
@emblem footprint
@image calling-in
@music wonder
One after another the doors open, and the mothers call. "Silas! Widow Kearton! Old Mother Alderson!
*E-noch!*"

The children come at a run. Behind them, high on the fell, the sheep begin stepping aside.

There is nothing to see but the grass. It goes white, a footprint at a time, in eighteen lines, all
the way down the hill. Each line comes to its gate just as the door is shut.

The one making for Harkers' stops twice to rest.

@if saw_tracks
  You have walked those trods by candle, and you know where the nineteenth leaves off.

* Stand in the gateway and take his weight
  @check endurance or strength vs 5, +2 if has Waller's mittens
  @success
    Something leans on your shoulder, and the cold goes down to the heel. You stay under it. You
    walk him to the trough and he sits, and you feel him get his breath.
    @benefit
      From an upstairs window, Enoch has seen you do it.
      @set liking += 1
    -> What he wants
  @failure
    -> Frostbitten
* Speak to him as the dead are spoken to
  @check magic or lore vs 5, +2 if two_in_it: the second pulse
  @success
    You turn your coat, face the other way, and remark to nobody that it looks like frost. After a
    while nobody agrees with you.
    @benefit
      Nobody adds that it is a shame about the little lass, up there on her own.
      @set wondered = yes
    -> What he wants
  @failure
    -> Frostbitten
* Watch the living instead
  @check empathy or streetwise or will vs medium
  @success
    It is hard to look away from the grass, but you do. Every door in the street has a woman at it,
    calling, except one.
    -> The thorn tree
  @failure
    You cannot take your eyes off the grass, and you are still in the gateway when he gets there.
    -> Frostbitten


# What he wants
@image calling-in
@set heard_him = yes
It comes as a thing that you seem always to have known. He would like to stop. He would have liked
to for some years. But the lass still runs her joints, and there's two yards of top pasture open,
and he has never in his life left a gap.

The footprints turn round and start back up the hill.

A neighbour tells you that the reeve wants you in the barn.
@person Old Enoch, face the-dead: A waller, twelve years dead. He would like to stop, once the top wall is finished

* Eighteen came down, and nineteen died. Look for the other one
  @only wondered
  -> The thorn tree
* Go to the barn -> The barn


# Frostbitten
@image calling-in
He walks through you, having no reason to expect you there. When you can see again you are on your
back in the road, at somebody else's gate.
@hurt 3
-> The thorn tree


# The thorn tree
@image thorn-tree
@music sorrow
A big, grey, weathered woman stands on her step with her jaw shut. She is looking at a thorn tree
near the top of the fell. There is a nineteenth set of prints up there, very small. They have come a
few yards down after the others, and stopped.

@set knows_tamar = yes

"Tamar," says a neighbour, low, going by with a bucket. "Reeve's own. Six, she was. Don't."
@person Tamar, face the-dead: The reeve's daughter, who was six. Eighteen of the dead are called in each night, and she is not

The reeve has seen you looking. "Carrier," she says. "Barn."

@pause
-> The barn
