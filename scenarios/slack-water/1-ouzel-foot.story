Title: Slack Water
Id: slack-water
Series: The Roll of the Dead
Part: 4
Author: Long Odds
About: You have carried the dead a hundred and forty miles, and all that remains is to put them in the sea. The sea is out. The people who say where it is would rather you used the chute.
Content: Bereavement, including the deaths of children long ago. A past drowning, and the hero may drown. Fights, one with a seal.
Emblem: low-tide
Cover: cover
Points: 2
Journey: journey.tmx

// Chapter one: the end of the river, the post, and what is standing on the Sands.

@var own_dead = "nobody"
@var ailsie = "given"
// Where the girl who answers to Enoch is: "home", "here", "staithe" or "wheels".
// It is "named" if she has a name of her own, and "none" if his slate never left the dale.
@var girl = "home"
@var warm = yes
@var satchel = yes
// How many slates the hero carries for the dale. Their own dead and Staithe's are not counted.
@var slates = 41
// How the hero came by Annis Garth's slate, if they did. It is recalled from The Goose Assize.
@var annis = ""
// What the hero has to come back for. It is added to the roll against the call, and counts for 2 at most.
@var hold = 0
@var mended_board = no
// What came of asking the Surveyor for her key at supper: "shaken" or "warned".
@var asked_key = ""

@item Raistrick's slate
  ENOCH RAISTRICK, WALLER, and a date twelve years gone.
@item Dorcas's slate
  DORCAS RAISTRICK, WIDOW. She had it cut small, to save postage.
@item Goose quill: keepsake
  From Maud Garth, householder, of Cold Harrow. It pulls slightly to the left.
@item Lock key: keepsake, light weapon
  An iron windlass from the Perseverance. It fits every paddle on the Ouzel.

@ally Keziah: soldier
  action: d10
  specialism: piloting, streetwise
  weapon: medium (boat shaft)
  icon: captain-hat-profile
  face: keziah
@ally Sleath: schemer
  hits: 7
  wits: d8
  ego: d8
  icon: top-hat
  face: sleath


# The sea bank
@emblem seagull
@image mudflats
@music slack-water
@music wind
@reach Winterings, Crake, Hagg, Top Bridge, Cold Harrow, Ouzel Bridge, First Lock, The towpath, Top Lock, Staithe, The Long Pound, Ninth Lock, The tideway, Ouzel Foot
@call Particulars
@call What you bring
@show slates: Slates
Below the city of Staithe the Ouzel loses its grip. It spreads out, and turns brown, and twice a day
it goes backward. For fifty miles there has been nothing taller than a cow.

You are a name-carrier. The dead pay tax, and come when they are called, until their slates are put
in the sea; after that nobody can call them again.

@if not satchel
  The dale's slates are under the ice of the Long Pound. You have a coat, a warrant, and a shoulder
  that still rides high.
@elif remembers pound_opened
  You have the dale's slates on your shoulder. The sixty thousand that you let out of the Long Pound
  have gone on ahead, and all the way down the reeds have been white with their passing.
@elif remembers pound_by_instalments
  You have the dale's slates on your shoulder, and the first thousand from the Long Pound behind
  you, in baskets, aboard the *Perseverance*.
@elif remembers slipped_through
  You have the dale's slates on your shoulder. Sixty thousand others are still in the Long Pound,
  and you have been trying since Tuesday to stop doing the sum.
@else
  You have the whole top of the dale on your shoulder, each with a message. You got them through the
  city, which lets no slate by, by looking like somebody with sandwiches.

@pause
@image sea-bank
@if girl = "here"
  One slate is warm. The reason is walking in front of you in a man's waistcoat, aged eleven. She
  answers to Enoch Raistrick, the same as the slate, and she has now turned down four hundred other
  names.

  "There's no stone," she says. "What do they *do* all day?"
@elif girl = "staithe"
  One slate is warm. The girl who answers to it stayed behind to work on the river wall, and has not
  got round to another name. Judging by Enoch Raistrick's slate, she has just had her dinner. She
  expects to be *Hey* by the end of the week.
@elif girl = "wheels"
  One slate is warm. The girl who answers to Enoch Raistrick is treading the wheel in Staithe, and
  will not look up for anything else. All day it goes round and round against your ribs.
@elif girl = "home" and remembers winterings_sold_up
  One slate is warm. The girl who answers to Enoch Raistrick is off the wheel, and has gone home to
  what is left of Winterings. She is up at five again, walling fields with nothing in them.
@elif girl = "home" and remembers girl_left_nameless
  One slate is warm. You took Enoch Raistrick out of Winterings with a girl of eleven still answering
  to him, and she opened the gate for you, and asked if she would feel it. You told her five or six
  weeks. It has been seven.
@elif girl = "home"
  One slate is warm, and has hiccups. In Winterings they gave the dead's names to the babies, to
  save tax, and old Enoch Raistrick's went to a girl who is now eleven. Every night that she is
  called in to supper, he has to walk down the fell. His widow wants him let rest. Nobody has told
  you what the girl is to be called afterward.

@if girl != "none"
  @give Raistrick's slate

@if remembers annis
  Annis Garth, of Tenter Lane, has come the whole way inside your shirt.
  @if annis = "promised"
    You told her son that you would say her name aloud every day, and you say it now, to a cow.
    {if remembers annis_missed: There was that one Friday.}

@if remembers keziah_friend
  Keziah Lumb has left young Eli in charge of the barge, and come along the bank with you. She says
  that any water was what she said, and she supposes this is some.
  @join Keziah
@if remembers sleath_turned
  Sleath, late of the Revenue, has caught you up on foot, with his mother wrapped in a muffler.
  @join Sleath

The bank ends at a brick house with a flagstaff. Beyond it, where the sea should be, is more mud.
@call What you owe

@pause
-> Lemuel Fewson


// Reads the earlier parts' marks into this one's variables.
# What you bring
@recall own_dead
@recall ailsie
@if finished the-long-pound and not remembers ailsie
  @set ailsie = "left"
@if remembers enoch_in_the_river or remembers winterings_hidden
  @set girl = "none"
@elif remembers tamar_called or remembers winterings_declared
  @set girl = "named"
@elif remembers girl_stayed_in_staithe
  @set girl = "staithe"
@elif remembers girl_came_along
  @set girl = "here"
@elif remembers winterings_sold_up and not remembers wheel_children_freed
  @set girl = "wheels"
@set warm = girl != "none" and girl != "named"
@set satchel = not remembers satchel_impounded
@recall annis
@call The count
@return


// A hero who comes from an earlier part brings its count. For any other it is worked out.
# The count
@set slates = 0
@if satchel
  @set slates = 39
  @if remembers winterings_declared or remembers winterings_sold_up
    @set slates += 18
  @if remembers took_the_three
    @set slates += 3
@if ailsie != "left"
  @set slates += 1
@if girl != "none"
  @set slates += 1
@recall slates
@return


// Opens the journal at what the earlier parts left undone.
# What you owe
@goal Sea: Carry the dale's dead to the sea
@if annis = "promised"
  @goal Annis: Say Annis Garth's name as far as the sea, as you promised Wick
@if girl != "none" and remembers promised_dorcas
  @goal Dorcas: Take Enoch Raistrick to the sea, as you promised his widow
@if remembers promised_silas and remembers winterings_declared
  @goal Silas: See that Silas Peacock does not have to come down the fell twice
@if warm
  @goal Name: Find the girl a name of her own before the sea
  @person Enoch, face enoch: A waller of eleven. She answers to a dead man's name, and has no other
  @person Old Enoch, face the-dead: A waller, twelve years dead. His slate is warm, because the girl is using it
@if with Keziah
  @person Keziah: Master of the barge Perseverance. She said any water, and this is some
@if with Sleath
  @person Sleath: Late of the Revenue. He has brought his mother, in a muffler
@return


# Lemuel Fewson
@emblem wooden-sign
@image lemuel-fewson
You ask the boy on the gate where the sea is.

"Lemuel Fewson can tell you that," says the boy. He consults a board. "Two miles and a quarter, and
going away. It was here at dinner time. You've just missed it."

You ask where you might find Lemuel Fewson.

"You're talking to Lemuel Fewson. He's being sworn a Tidewaiter on Sunday, and Tidewaiters have
their names put in the sea, so he's getting the wear out of it." He shows you a slate on a string
round his neck, ready cut, with no date. "There's the Surveyor, the Taster and the Jerquer. He'll be
the Boy."
@person Lemuel Fewson, face lemuel: Thirteen. He gives up his name on Sunday, and is getting the wear out of it

* Say, "Thank you, Lemuel Fewson."
  He goes red to the ears. "You can say it again later, if you want," he says.
* Look at the creek, and tell him that his board is a quarter of a mile out
  @only skilled piloting or survival or perception
  @set mended_board = yes
  @set late -= 1
  He goes and looks, and comes back, and rubs it out with his cuff. "It's making earlier, this week," he
  says. "Lemuel Fewson hadn't noticed. He'll remember that, if anybody should want to be anywhere in
  good time."
* Ask what they shout when they want each other
  "*Oi*, mainly. It's all in how you say it."

  @if girl = "here"
    Enoch has stopped dead. "Does it hurt?" she says.

    "They say not," says Lemuel Fewson. "They say it quite often."

A family can keep one slate on the mantelpiece and only wear a shawl. The Office gets them by the
cartload, and has not let them past the door since the winter that the ink froze.
@if satchel or girl != "none" or ailsie != "left" or remembers annis or remembers thumb_saved
  He locks {if satchel: the satchel | what you have} in an iron cage on the quay, and takes you in.
@else
  He opens an iron cage on the quay, sees that you have nothing to put in it, and shuts it tactfully.

@pause
-> The counter


# The counter
@emblem scales
@image the-counter
The Tide Surveyor is fifty, six feet tall, and wears a cork jacket indoors. She reads your warrant,
both sides, and remarks that you are the first from above Staithe in twelve years. "*{trade}*. Well, we
once had a dentist."

"High water tomorrow is eight minutes past noon. The sea will then be at our back wall, where there
is a chute. It takes about four seconds. You may pull the handle yourself; some like to."
@if remembers own_dead
  @if own_dead = "nobody"
    Her finger stops. "Somebody has left *One of own* blank. It should have been ruled."
  @elif remembers own_dead_pawned
    Her finger stops. "It says *One of own*."

    You show her the pawn ticket. She does not comment.
  @else
    Her finger stops at *One of own*, and she looks at your coat. "That stays on your person until you
    say otherwise."
@else
  She dips a pen. "A carrier may bring one of their own. Anything in the coat?"

  * The woman who brought you up
    @set own_dead = "nurse"
    She used to lick her thumb to clean your face. You have not decided about her.
  * A friend, who was late for everything but that
    @set own_dead = "friend"
    You have been paying his shilling for years. You have not decided about him.
  * Nobody
    "Nor I," says the Surveyor. "It is a great convenience."

You mention that some of the dead came with messages{if remembers deaf_to_hagg: , and that you have
been sorry since that you did not listen to them}.

"There is no provision for messages."

@if warm
  You mention that one of them is warm.

  "It will cool," she says, but she has to look at the tide table to say it.

She hands you your post.
@person The Surveyor: Head of the Tidewaiters. She recommends the chute

@pause
-> The post


# The post
@emblem wax-seal
@image the-post
You read it outside, on the bank.

@if remembers informed_on_winterings
  Mistress Pettifer, your clerk at Cold Harrow, encloses a form, and no letter.
@else
  Mistress Pettifer, your clerk at Cold Harrow, writes that she cannot rule anybody off the Roll
  without a receipt, and that the ruler is ready.
@if remembers goose_spared
  The goose has been put on the Lighting Committee.
@if remembers gannet_square
  Bailiff Gannet is off his stick, and says that it is still square.
@elif remembers gannet_grudge
  Bailiff Gannet has asked for your forwarding address, and been given *The Sea*.
@if remembers wick_helped
  Wick asks to be remembered, and has grown into one of the boots.
  {if annis = "promised": He asks if you are mumbling.}
@if remembers pettifer_trusts
  Underneath, in pencil: *They keep the old books in the Long Room. I never had the courage to ask
  for the one before mine.*

@if ailsie = "stolen"
  Ned Sunter of Crake has had his written for him. *She has not come since you were here. I do not
  say anything by that. If you should run across her, tell her I am sorry, whatever it was.*
@elif ailsie = "left"
  Ned Sunter of Crake, who would not part with his wife, has had his written for him. *Would you
  have a look at the sea and tell me if it is the sort of thing she would like.*
@else
  Ned Sunter of Crake, who gave up his wife's slate so that their grandson could learn a trade, has
  had his written for him. *Tell Ailsie the lad has made a strap. I have not called her. I got as
  far as the A on Sunday.*

@if remembers wheel_children_freed
  One smells of sheep. *This is from Mercy Holroyd, that was Top Tread on the wheel, and all of us.
  We are stopping on a farm. We still wake at six for the shift and do not know what to do,
  so we go out in the yard and shout your name. The neighbours have been round.*

@if girl = "none"
  The last is a parcel, so cold that the string has snapped. The note is from the reeve of
  Winterings. *Dorcas Raistrick died on the ninth. She said you were to have the carrying of her, as
  you were in practice at not carrying him. J. Calvert.*

  Lemuel Fewson takes it off to the cage, in his cap.
  @give Dorcas's slate
  @set slates += 1
  @person Dorcas Raistrick, face dorcas: Old Enoch's widow. She has died, and come by post
@elif remembers winterings_declared
  The last is from the school at Winterings, and is signed by eighteen people, all of them showing
  off. *We have sold the bull. Are you there yet.*
@elif remembers winterings_sold_up
  The last is from Sal Harker, the girl's mother, on the back of a sale bill. *I do not write to be
  friendly. I had a name ready for her once, it was Rosamund, and I thought somebody should have it
  that was going where they keep them.*
@elif girl = "named"
  The last is a flat stone, with a stamp on it. *This is what I mean by a good one. Tell him I've
  stopped running my joints. Tamar Harker.*
@else
  The last is from Sal Harker, the girl's mother. *I had one ready, you know, before they told me it
  was to be Enoch. It was Rosamund. I have never said it to her. I say it to the hens sometimes. I
  don't know what use that is to you.*

@person Mistress Pettifer, face pettifer: Your clerk at Cold Harrow. She cannot rule anybody off without a receipt
@person Ned Sunter, face ned: {if ailsie = "left": He would not part with his wife, and wants to know if she would like the sea | {if ailsie = "stolen": He does not know that you took his wife's slate | He gave you his wife Ailsie to carry, and is trying not to call her}}
When you look up, the sun is going down, and something has happened to the mud.

@pause
-> The Sands


# The Sands
@emblem footprint
@image the-sands
@music wonder
It is white. It is white from the foot of the bank to the edge of the sky, on a mild evening, with
gnats about.

You know that frost. It is all that ever shows of the dead, and you have seen it come down a hillside
a footprint at a time. But these prints are not going anywhere. They are in pairs, side by side, with
the toes toward the sea, and there is just room between each pair and the next for somebody's elbows.

"Lemuel Fewson's not supposed to bring people up here at low water," says Lemuel Fewson.

@if remembers pound_opened
  He points to a great wing of it, fresher than the rest. "That lot came Monday. Sixty thousand, the
  Taster makes it. Somebody let them out of somewhere."

@if with Sleath
  Sleath has begun counting, from habit. He gets to about ninety, and puts a hand over the muffler.

* Go down and speak to the nearest, as the dead are spoken to
  @check magic or lore vs medium
  @success
    @set knows_words = yes
    You turn your coat, and remark to nobody that it has been a long day. What comes back is the
    feeling of standing in somebody's hall with your hat on, when you have thanked them for having
    you, and they have wandered off without saying *mind how you go*.
  @failure
    You begin politely, by asking its name. Every one of them within fifty yards tries to remember.
    Lemuel Fewson drags you up the bank by the collar, with ice in your eyebrows.
    @hurt 2
* Look at how they are standing
  @check empathy or perception or survival vs medium
  @success
    @set knows_words = yes
    The weight is on one foot. You have stood like that yourself, at a gate, all ready to leave,
    until somebody should say *mind how you go* and let you.
  @failure
    They look like people waiting for a ferry. You walk among them until the light fails, and find
    one pair that could stand on your hand, with no big pair anywhere near it.

Behind you, someone beats a pan for supper.

@pause
-> Supper


# Supper
@emblem cooking-pot
@image supper
@music mystery
@music fire
You go in, and ask how many there are.

"A hundred and forty-five thousand," says the Surveyor{if remembers pound_opened: , "before Monday." |
.} She is boning an eel. "The sea takes the name. It does not take the person. They have to be seen
off, from the chapel steps, three miles out, at slack water. For twenty minutes it is neither river
nor sea there, and they have their voices."

You ask why, in that case, there is a chute.

"Because they have their voices. You call them, and they come. What did you suppose would happen
when they called you?"

She lays the backbone on the side of her plate.

"They mean no harm. They are pleased to see you. Forty-one years ago, on a fine morning, two hundred
and twelve people went out to see off their dead, and walked down those steps with their hats on."

* Ask why the Tidewaiters cannot see them off
  @once
  "We gave up our names so that we could not be called. It turned out that they take no notice of us
  at all."
  @again
* Ask whether anybody came back
  @once
  "One child," says the Surveyor. The old man beside her passes you the salt, hard.
  @again
* Show her the four names on the back of your warrant, and ask if anything can be done
  @once
  @only remembers fold_drowned
  "I saw them when I read it. Dyers' Fold; it was in the paper." She does not say anything else
  about that. "The drowned come down with the water, and stand with the rest. It is only the Revenue
  that needs a slate."
  @again
* Ask what she did to her hands
  @only skilled medicine or investigation or empathy
  @once
  @set knows_bell = yes
  The scar goes straight across both palms, and has grown with her. It was a wet rope, you say, when she
  was eight or nine.

  "It was a bell," says the Surveyor. "It was to fetch them back. Evidently it could not be heard." She
  puts them under the table.
  @note The Surveyor was the child on the bell. She thinks that they did not hear it.
  @again
* Ask her for the key to the Steps, now, in front of her whole staff
  @check action or wits or will vs hard, -1: nobody asks twice
  @success
    @set asked_key = "shaken"
    "No," she says. But her hand has gone to her collar, and got the string half over her head, before
    she finds out what it is doing. Everybody has seen. The old man stops chewing.
  @failure
    @set asked_key = "warned"
    @set late += 1
    "No. Thank you for telling me that you want it." She has the boy take your boots away, to be dried,
    somewhere.
* Say that they have been standing there for forty-one years
  "I can see them from my bed. I had it moved so that I could."

She wipes her knife. "They are cold, and they are tired, and they are dead already. Nobody has
drowned since. Slack water is at six minutes to six, and you will be asleep."

Lemuel Fewson brings your candle.
@if warm
  "It's in the old book that they can do things, at slack," he says, not moving his lips. "Leave
  things to people. Names and that. If a person had a warm one, he could ask."
@else
  "The way's open from three," he says, not moving his lips. "Lemuel Fewson would like to have done
  something, while there's still somebody to say it was."
@note Slack water is just before six, at the chapel steps. The dead can be seen off then. They can also call you.
@goal Sea: See your dead off from the chapel steps, at slack water
@person The Surveyor: She has let nobody down the Steps, and nobody has drowned

@pause
-> The night
