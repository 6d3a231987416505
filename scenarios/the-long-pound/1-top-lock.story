Title: The Long Pound
Id: the-long-pound
Series: The Roll of the Dead
Part: 3
Next: slack-water
Author: Long Odds
About: The city of Staithe has borrowed against its dead, and cannot afford to let one of them reach the sea. You arrive with a satchelful.
Content: Bereavement, child labour, and a flood in which people may drown. Quiet ghosts. Some fights.
Emblem: padlock
Cover: cover
Points: 2
Journey: journey.tmx

// Chapter one: what the hero brings to Staithe, and how Staithe takes it off them.
// Each chapter declares the variables, items and foes that it is the first to use.

// These two are recalled from The Upland Names.
@var own_dead = "nobody"
@var ailsie = "left"
// Whether the hero has Enoch Raistrick's slate, whether it is warm, and whether the girl is here.
@var has_enoch = yes
@var warm = yes
@var girl = no
// How many are in the satchel, as people would say it.
@var load = "forty"
// How many slates the hero has in hand, and how long it is until the rest are sunk.
@var slates = 0
@var hours = 22
// What was left at the pawnshop for the toll: "nothing", "slate" or "gear".
@var pledge = "nothing"
// Thackray's opinion of the hero.
@var regard = 0
@var hepworth_respects = no
@var knows_cage = no
// How the hero came by Annis Garth's slate, if they did. It is recalled from The Goose Assize.
@var annis = ""
// Whether the hero said her name at Top Lock, where Sleath could hear.
@var annis_heard = no
@var steered = no
@var knows_throat = no
// The smallest slate is in the hero's coat, and not in the satchel.
@var thumb_saved = no
// What the night has gained or lost. It is added to the rolls that decide each plan, and counts from -1 to 2.
@var edge = 0

@item Goose quill: keepsake
  From Maud Garth, householder, of Cold Harrow. It pulls slightly to the left.
@item Raistrick's slate
  ENOCH RAISTRICK, WALLER, and a date twelve years gone.
@item Sleath's draft
  Thirty-eight pounds, payable by the Revenue, for information received.
@item Receipt
  One satchel, with contents. Awaiting the lock.
@item Pawn ticket
  Ninepence lent. A shilling to redeem.

@ally Keziah: soldier
  action: d10
  specialism: piloting, streetwise
  weapon: medium (boat shaft)
  icon: captain-hat-profile
  face: keziah
// She leads the lock-hands, who are minions, and run if she falls.
@foe Serjeant Hepworth: soldier
  hits: 24
  action: d10
  wits: d8
  armour: medium (Watch greatcoat)
  specialism: leadership, will
  icon: police-officer-head
  face: hepworth
  says at start: By-law two. Persons to come quietly.
  says on a hit: By-law nineteen. Reasonable force.
  says at half: There's no by-law for that. There will be.
  says when out: By-law forty-four. Officers may sit.
  look: She gives you the number of the by-law before each blow.


# The Perseverance
@emblem river
@image perseverance
@music the-long-pound
@music river
@reach Winterings, Crake, Hagg, Top Bridge, Cold Harrow, Ouzel Bridge, First Lock, The towpath
@recall own_dead
@recall ailsie
@recall annis
@if finished the-upland-names
  @set has_enoch = remembers enoch_carried
  @set warm = has_enoch and not remembers tamar_called and not remembers winterings_declared
  @set girl = remembers girl_came_along
  @if remembers winterings_declared or remembers winterings_sold_up
    @set load = "fifty-odd"
Ninety miles of towpath have had the soles off your boots and the last penny out of your pocket. For
the final twelve you have been riding on a barge, whose master has not yet addressed a word to you.
She speaks only to the horse.

"That's a name-carrier, Admiral," says Keziah Lumb. "That's a bag of dead folk's slates, going to be
put in the sea, so their families can leave off paying tax on them. It thinks it's going to carry
them through Staithe." The horse blows down his nose. "No, well, I didn't like to."
@person Keziah: Keziah Lumb, master of the Perseverance. She speaks only to the horse

@if not finished the-upland-names
  You have forty, from Hagg and Crake at the top of the dale, all cold enough to burn. Until they
  reach the sea they will come when they are called, on foot, as prints in the frost.

  You have one more, which is warm. Enoch Raistrick died twelve years ago, and his village, to save a
  shilling, gave his name to a baby. She is at home in Winterings, mending walls, and when it goes in
  the sea she will have nothing to be called.
@elif girl
  Enoch sits on the cabin roof in her dead man's waistcoat. She is eleven, and has until the sea to
  find a name that is not on a slate. Since breakfast she has tried *Towpath* and *Best Coals*.
@elif remembers winterings_sold_up
  You took the towpath because it was shorter, and the carts from Winterings beat you all the same.
  At every lock they remember the children going by. One of them criticised the masonry.
@elif remembers winterings_declared
  Nineteen of the slates are from Winterings, which has sold its bull to pay for the time that you take.
  You have been counting the days in bull.
@elif remembers enoch_in_the_river
  You are one short. Enoch Raistrick is under the weir at Cold Harrow, making his own way, and by
  your reckoning has done about eighty yards.
@elif remembers winterings_hidden
  There is nobody in the bag from Winterings. You left that slate on the reeve's shelf, and at about
  this time of day you try not to think of the fell.
@elif warm
  One slate is warm. It was up at five as usual, ninety miles away, with a girl who asked you
  whether she would feel it.
@else
  Enoch Raistrick has been cold and quiet the whole way. The girl who had his name is Tamar now, and
  it is Tuesday, so she will be having supper at the reeve's.

Ahead, the river appears to stop in mid-air. Smoke is coming up from below the edge.
@join Keziah
@if has_enoch
  @give Raistrick's slate
@if remembers informed_on_winterings
  @give Sleath's draft
@if annis = "promised"
  @goal Annis: Say Annis Garth's name aloud every day, as you promised Wick
@if girl
  @person Enoch, face enoch: A waller of eleven, with a dead man's name. She has until the sea to find another
@if has_enoch and remembers promised_dorcas
  @goal Dorcas: Take Enoch Raistrick to the sea, as you promised his widow
@if remembers promised_silas and remembers winterings_declared
  @goal Silas: See that Silas Peacock does not have to come down the fell twice
@call Particulars
@call Count the satchel

* Ask what is the matter with Staithe
  @once
  "It's asking what's the matter with Staithe, Admiral. Tell it there's nothing the matter. Tell it
  there's free bread, and a doctor, and I've brought seven carriers down in twelve years and never
  took one on."
  @again
* Ask about the small boots hanging in the cabin
  @once
  The horse is told nothing for a quarter of a mile.

  "They take them barefoot," says Keziah. "For the grip."
  @again
* Take the tiller while she fills her pipe
  @only skilled piloting or animals
  @once
  @set steered = yes
  You keep the line just taut, so that it never snatches at his collar. She watches it for half a mile.

  "It's done that before, Admiral," she says. "Don't get fond."
  @again
* Sit back, and see what there is to see
  The smoke has a smell of new bread. Keziah mentions to the horse that at Staithe they take the bag,
  and it is a funny thing, but they never search the coat.
* Ask the horse if he has any advice
  She looks at the horse with something like pride.

  "He says they take the bag and they don't search the coat."

-> The coat


# The coat
@emblem stone-tablet
@image open-satchel
You unbuckle the satchel, and it breathes on you.
@if remembers deaf_to_hagg
  The dead are packed in order of size, since you told Hagg that the sea is not particular. Martha Coates
  has been grinding against her sister for ninety miles, and Will Spensley is damp. The one that is no
  longer than your thumb has worked its way to the bottom, and you find it a sock.
@else
  The dead are packed as their families asked: Martha Coates well away from her sister, Will Spensley
  where he cannot see the water, and in the middle, in a sock, the one that is no longer than your thumb.

A coat will hide two or three before it starts to clank.
@if has_enoch
  Raistrick goes inside your shirt{if warm: , where he is a comfort}.
@if remembers annis
  Annis Garth has never been anywhere else.
@if ailsie = "stolen"
  You move Ailsie Sunter too. Ned is still calling her, five or six times a day, and a buckle that
  lifts by itself would be noticed. Now it will be your top button.
@elif ailsie != "left"
  You move Ailsie Sunter too, having had her from her husband's own hand.

@if finished the-upland-names
  @if own_dead = "nurse"
    The woman who brought you up is there already, in the lining.
  @elif own_dead = "friend"
    Your friend is there already, in the lining, taking up more than his share of room.
  @else
    You have no dead of your own to make room for.

  @pause
  -> Top Lock
@else
  There is also the inside pocket. A carrier may take one of their own to the sea, free of charge.

  * Feel for the woman who brought you up
    @set own_dead = "nurse"
    She is there. She always checked your buttons before you went anywhere, and you do it now.
  * Feel for your friend, who was late for everything but that
    @set own_dead = "friend"
    He has slipped down into the lining again. It takes some time to get him up.
  * Leave the pocket as it is, with nobody in it
    @was There is nobody in it
    @set own_dead = "nobody"
    You keep string there.

  @remember own_dead: {if own_dead = "nobody": You had no dead of your own to take to the sea | You set out for the sea with the slate of {if own_dead = "nurse": the woman who brought you up | your friend}}
  -> Top Lock


# Top Lock
@emblem top-hat
@image top-lock
@music town
@reach Top Lock
Staithe goes down the hill in nine locks, like a staircase with the tap left on. Halfway down, off
to one side, lies half a mile of flat white. It is a mild, dripping day, the eve of Martinmas, and
people down there are skating.

"The Long Pound," says somebody, thickly. "Sixty thousand slates. It hasn't thawed in nine years."

It is Sleath, of the Revenue, with his two mufflers and his cold. You know him from the bridge at
Cold Harrow, where he went through people's luggage for a third of what he found.
@if remembers beat_sleath
  "They brought my transfer forward, on account of my fall. I did say to look forward to it."
@elif remembers informed_on_winterings
  "Partner! They've promoted me, on the strength of our village. You haven't cashed yours, I see."
@elif remembers sleath_admires
  "I've been promoted. I told them all about you, carrier. I did the voice."
@else
  "I've been promoted. Arrivals."

He checks you against a card ("*{looks}*. No change."), and counts your dead with tongs.

"I sent Mother down myself, you know, on the last boat before they shut it. It's a great comfort to
have had it done properly. One never needs to think of her at all." He nods to a long, stooping woman
in the blue of the Lock Watch. "All correct, Serjeant. You may delay it."
@person Sleath, face sleath: Of the Revenue, promoted to Arrivals. He sent his mother to the sea, and never needs to think of her

@pause
-> The Comptroller


# The Comptroller
@emblem scales
@image comptroller
You ask what he means by *delay*.

"Nothing is ever seized here," somebody whispers. "It waits for the lock. The lock is under repair."

She is a small, untidy woman in a chain of office and fishing waders, eating a bun. Everyone on the
quay has gone quiet so as to hear her.

"Honor Thackray. Comptroller. I meet all the carriers; it seems only decent. Call it forty shillings a
year, there, for ever? On that I can borrow forty pounds. We call the paper perpetuals. It buys me two
beds in the fever ward, or five yards of river wall. But if one name gets to the sea I have defaulted,
and nobody will lend me a penny for the rest." She swallows, and it seems to hurt. "So which would you
leave out? I do ask. Somebody may know."

Serjeant Hepworth has taken hold of the strap.
@person Honor Thackray, face thackray: The Comptroller. She has borrowed against the dead, and cannot let one reach the sea
@person Serjeant Hepworth: Of the Lock Watch. She knows the by-laws by number

* Say that you do not know, and that these people were promised the sea
  @set regard += 1
  "Yes," Thackray whispers. "They all were." She writes your name on her cuff, below several others,
  and waits until you have let go.
* Keep hold of the strap
  @check melee or strength vs Serjeant Hepworth
  @success
    @set hepworth_respects = yes
    @person Serjeant Hepworth: Of the Lock Watch. She knows the by-laws by number, and thinks the better of you
    She tries the wrist, and then the elbow. You are both still there a minute later, breathing hard,
    when you notice the six men with boathooks, and open your hand.

    "By-law thirty, obstruction," says Hepworth, working her fingers. "I didn't see any."
  @failure
    @set knows_cage = yes
    She does something brief to your thumb. You are marched behind the satchel all the way to a wire
    cage beside the ice, and stood facing the back of it until you are calm. So you have a good long
    look at the hinges, which are on the outside.
    @hurt 2
* Tell her that nobody gets a throat like that from whispering
  @only skilled medicine or perception or empathy
  @once
  @set knows_throat = yes
  @set regard += 1
  It is a costermonger's throat, you say: five or six hours a day, out of doors. She stops chewing.

  "I sing in my bath," whispers Thackray. She looks at you as one looks at a step that was not there.
  @again
* While they are all straining to hear her, get the smallest slate out of its sock
  @once
  @check sleight or wits or ego vs hard, -1: Sleath is counting
  @success
    @set thumb_saved = yes
    @set edge += 1
    @remember thumb_saved: You got the smallest slate out of the satchel, under Sleath's nose
    It goes up your sleeve like a cold minnow, and a bit of the quay goes into the sock. Whatever
    happens, one of them is going to the sea; and Sleath's list is wrong, which may be worth something.
  @failure
    @set regard -= 1
    The tongs close on your finger. "That's the one they always try for," Thackray whispers. "I do wish
    they wouldn't. It makes it so much worse."
    @hurt 1
  @again
* Insist on seeing where it will be kept, as the warrant requires
  @check lore or commerce or deception vs 5
  @success
    @set knows_cage = yes
    The warrant may well require it. You are taken down to a wire cage beside the ice, and shown the
    padlock, which is the size of a ham. Nobody shows you the hinges, but there they are, on the
    outside. Then you are taken back up.
  @failure
    @set regard -= 1
    "Which clause?" whispers Thackray, with real interest. You pick one. It concerns the strap. She
    looks disappointed in you, and you are annoyed to find that you mind.
* Tell the Serjeant who is in it, and which of them gets sick in boats
  @check empathy or leadership or will vs 5
  @success
    @set hepworth_respects = yes
    @person Serjeant Hepworth: Of the Lock Watch. She knows the by-laws by number, and thinks the better of you
    You get as far as {if thumb_saved: old Pratt | the one that is no longer than a thumb}. Hepworth shifts her grip from the strap
    to underneath, and carries it off level, in both arms.
  @failure
    "By-law twelve," says Hepworth, looking over your head. "Officers not to be told who they are."
    She has a muscle going in her cheek.

@give Receipt
Sleath blots a receipt. The Proprietors, who hold the perpetuals, meet tomorrow, he says. New arrivals
are entered then, and go under the ice at noon.
@call Count the coat
@show hours: Hours to noon

@if annis = "promised"
  It comes to you that you have not said her today, and that from here on there will always be somebody
  listening. Sleath is still within a yard. Hers is not a name on his list.

  * Say "Annis Garth", properly, not mumbling
    @set annis_heard = yes
    @set regard += 1
    It rings across the lock. Sleath's pen stops, and he looks thoughtfully at your coat.

    "Every day?" whispers Thackray, when you have explained. "Yes. It has to be, doesn't it?"
  * Let it go, for one day
    @remember annis_missed: You let a day go by without saying Annis Garth's name
    Nobody will ever know. It is a Friday.
    @failed Annis: You missed a day of Annis Garth, at Staithe
  -> The turnstile

@pause
-> The turnstile


# The turnstile
@emblem two-coins
@image turnstile
@goal Satchel: Get the satchel back, before it is sunk in the Long Pound at noon
There is a turnstile. It is a penny a lock for foot passengers, all nine payable in advance, and a
carrier is paid on delivery.
@if has Sleath's draft
  The tollman holds Sleath's draft up to the light and asks if you have anything smaller.
@if girl
  Enoch walks under the bar without stooping, and waits.

Next to the toll window, in the same wall, is another window with three brass balls over it. A boy
sits there to take things down to Miss Uttley's shop. He has already written the date on a ticket.

* Pledge the slate of your own dead
  @was Pledge your own slate
  @only own_dead != "nobody"
  -> Ninepence
* Pledge your weapon and armour
  -> Shirtsleeves
* Point out that a thing awaiting the lock has not arrived, and nor has its carrier
  @check commerce or investigation vs 6
  @success
    The tollman sees the abyss open. If you have not arrived he cannot charge you, and if you have,
    then so has the satchel, and he will have to tell the Comptroller. He becomes absorbed in his
    sandwich.
    -> The Stair
  @failure
    "Then you'll not be wanting to come in," says the tollman.
* Help yourself to a ticket from the spike
  @check sleight or stealth vs 6
  @success
    It has a hole in it, and is made out for a heifer. You keep your thumb over both.
    -> The Stair
  @failure
    The spike is there for two reasons. The tollman lends you a rag.
    @hurt 1
* Find out how the locals get in
  @check streetwise or charm vs 6
  @success
    A woman with a basket of eels says *Funeral* to the tollman, and he takes his hat off and lets
    her by. So does a sweep. You say it with more right than most.
    -> The Stair
  @failure
    The locals are happy to tell you, for ninepence.

The boy dips his pen.

* Pledge the slate of your own dead
  @was Pledge your own slate
  @only own_dead != "nobody"
  -> Ninepence
* Pledge your weapon and armour
  -> Shirtsleeves


# Ninepence
@emblem two-coins
@image turnstile
@set pledge = "slate"
"Pledges don't go in the Pound," the boy says. "They go on a shelf. It's quite dry." He ties a label
round {if own_dead = "nurse": her | him} and puts {if own_dead = "nurse": her | him} in a basket,
between a flat-iron and a set of teeth.

You had got used to the cold place against your ribs. As it warms up, it aches.
@give Pawn ticket
@goal Pledge: Redeem your own dead from Miss Uttley's, for a shilling

@pause
-> The Stair


# Shirtsleeves
@emblem two-coins
@image turnstile
@set pledge = "gear"
The boy looks over everything that has ever stood between you and harm, and says ninepence. You have
the impression that he would have said it to the crown jewels.

He lets you keep the coat.
@disarm
@give Pawn ticket
@goal Pledge: Redeem your weapon and armour from Miss Uttley's, for a shilling

@pause
-> The Stair


// One of these two is called whenever the satchel changes hands.
# Count the satchel
@call Count the coat
@set slates += 39
@if thumb_saved
  @set slates -= 1
@if not finished the-upland-names
  @set slates += 1
@if load = "fifty-odd"
  @set slates += 18
@if remembers took_the_three
  @set slates += 3
@return


# Count the coat
@set slates = count Raistrick's slate
@if ailsie != "left"
  @set slates += 1
@if thumb_saved
  @set slates += 1
@show slates: Slates
@return
