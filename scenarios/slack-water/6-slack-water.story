// Chapter six: twenty minutes in which the dead can talk, and everything promised comes due.

// What the girl is called afterward: "Rosamund", "Thruff", "Enoch" or "yours".
// It is "nothing" if she lost her name, and "kept" if the slate went back in the hero's coat.
@var her_name = ""
// She chose it herself.
@var asked = no
@var kept_own = no
@var stayed = no
@var minutes = 20
// How the sea was explained to the smallest, if not in one of the usual ways: "truly" or "fish".
@var explained = ""
// What came of asking the dead not to call: "hushed" or "reminded".
@var warning = ""


# Slack water
@emblem low-tide
@hide min(max(late, 0), 2)
@image seventh-step
@music none
@music slack-water
The river stops. You had not known that you were leaning against the sound of it.

Behind you{if knows_home: , as instructed, | ,} Lemuel Fewson has turned his back and is lighting a
fire of pew. You go down to the seventh step{if has Tarred line: , tie yourself to the ring,} and
kneel. The water lies against the stone without a mark on it.

Somebody coughs. Somebody says, "Is this it?" and somebody else says, "Don't push{if satchel: ,
Martha}."

"Who's that with the bag?" says a voice at the back, and another tells it. "*{looks}*? Is that all they
could send?"

@if not knows_words
  You realise that nobody has told you the words. But you have been seen off from a few doors
  yourself, and there is only one thing that people say.

@if satchel
  @show minutes of 20: Minutes of slack water
  @pause
  -> Hagg and Crake
@else
  @show minutes of 20: Minutes of slack water
  -> Out of the coat


# Hagg and Crake
@emblem stone-tablet
@image mind-how-you-go
You put them in one at a time. The letters lift off each slate like tea leaves, and you say, "Mind
how you go," and a set of footprints goes out across the water, and does not come back.

Martha Coates goes in at one end of the step, and her sister at the other; you hear them meet,
farther out, and start. Old Pratt the clogger says to tell Jabez that there was nothing wrong with
his clogs, it was only something to talk about.

@if remembers took_the_three
  Tiplady's three have to be told twice. "Oh, *that's* what I came in for," says Grace Nattrass.

Then there is one no longer than your thumb. Its father said that it would not know what the sea
was, and asked you to explain first{if remembers deaf_to_hagg: ; and you told him that the sea is not
particular, and he put his hands in his apron}.

* Say that it is like the bath, but nobody is in a hurry
  There is a doubtful silence. Then something pats the water, twice, and laughs.
* Say that it is where the rain goes when it has finished
  It thinks about that. It had liked the rain; it heard some once.
* Say that you don't know, but that everyone from home is going
  "Give it here," says Martha Coates, coming back. "Come on, my lamb. Up."
* Tell it truly: how deep, and how far, and what the moon has to do with it
  @only skilled piloting or lore or survival
  @set explained = "truly"
  It takes two of your twenty minutes. It cannot have understood a word; but nobody has ever talked to
  it as if it were going to need to know things, and it goes in like somebody with an appointment.
* Do the fishes for it, with the voices
  @only skilled charm or animals or deception
  @set explained = "fish"
  You do a herring, and a crab going the wrong way. It has you do the crab again. It is still trying to
  do the crab itself when the letters lift.

You say the words. It takes you two tries.
@set slates = 1
@if ailsie != "left"
  @set slates += 1
@if remembers winterings_declared or remembers winterings_sold_up
  @set slates += 18

-> The seventh step


# Out of the coat
@emblem stone-tablet
The people of Hagg and Crake are under the ice at Staithe.
@if remembers deaf_to_hagg
  There was a message for nearly every one, and you would not take them down. It turns out that they went
  in anyway:
@else
  You had a message for nearly every one, and you find that you still have them by heart:
who is not to go next to whom, who gets sick in boats. There was one no longer than your thumb, who was
to have the sea explained.

@if remembers thumb_saved
  You shake it out of your sleeve, and explain. It is the only one from Hagg, and it does not like to go
  by itself; but by the time that you have done the part about the fish, there is a row of very small
  footprints along the eighth step, and one of them has made room.
  @set slates -= 1
@else
  You explain it anyway, for practice. When you have done, there is a row of very small footprints
  along the eighth step, and somebody asks you to do the part about the fish again.
@failed Silas: Silas Peacock is under the ice at Staithe

Then you turn out your coat.

-> The seventh step


// Whoever else the earlier parts have left in the hero's care.
# The seventh step
@emblem stone-tablet
@set minutes = 15
@if ailsie != "left"
  @call Ailsie

@if remembers annis
  @call Annis

A straw is lying on the water by your knee, and has not moved. There is time yet.
@if satchel and (remembers winterings_declared or remembers winterings_sold_up)
  @call The fever dead
@call Staithe's dead

* {if warm: Take out the warm one | {if girl = "named": Take out Enoch Raistrick | Unwrap the parcel}}
* First stand up, and ask them all, while they can answer, not to call you
  @check action or wits or will vs hard, -1: it had not occurred to them
  @success
    @set warning = "hushed"
    @set hold += 2
    @remember hushed_the_sands: You asked the dead not to call you, and they tried
    You tell them about the two hundred and twelve. They had not known that it was their doing. It goes
    back across the Sands, mile behind mile, like wind over barley: *sh, sh, sh*.
  @failure
    @set warning = "reminded"
    @set hold -= 1
    "Call you what?" says somebody; and somebody who knows tells them, and you hear it being passed along.

@if warm
  -> Old Enoch
@elif girl = "named"
  -> A cold slate
@else
  -> Dorcas


# Annis
@pause
You take out Annis Garth. The N's are backwards.

"Is this it?" she says. "Well. It's a lot of fuss." She is younger than you had thought, and sounds as if
she has a pin in her mouth. "Who's got our Wick?"

You tell her how you left him. She asks what he has for his feet, and you say that boots have been bought, a
size too big.

@if annis = "promised"
  "I heard you, you know. Every day, flat as a plate, so I'd not get up."
  @if remembers annis_missed
    She lets a moment go by. "Bar one. I thought you'd been run over. You needn't tell him."
  @else
    She laughs. "You told a *cow*."

  There is one left to say. You say it properly, not mumbling, and it is the last time that anybody does.
  @done Annis: You said Annis Garth's name as far as the sea
@elif annis = "board"
  You tell her that she is read out daily, after two earls and a brewer. "They'll have to leave a gap
  now," she says. "He'll like that. He'll be the only one who knows what goes in it."
@elif annis = "receipt"
  You read her the receipt, all four sheets. "I was *not* frightened of moths," she says; and then, "He
  noticed all that?"
@else
  "He didn't give me up, did he? He'd not. Somebody had to take me off him." You say that it was so.
  "Well, he'll hate you, and it'll be company for him."

"Tell him it wasn't his head," she says. "It was me. I never could cut straight."

You say the words. A long way out over the water, somebody whistles through a grass, so that it hurts.
@remember annis_seen_off: You saw off Wick's mother
@return


# Ailsie
You take out Ailsie Sunter, and her husband's letter.
@pause

"Is that the carrier?" says a comfortable voice, short of breath. "Has he written?"

You read her Ned's letter.
@if ailsie = "stolen"
  You had not known that the dead could be silent in that way.

  "He thinks he's *done* something. You took me off that mantelpiece like a spoon, and let him think
  it."

  * Say that you will go to Crake and tell him what you did
    "You will. On your feet, in the kitchen, with Bet there." She gets her breath. "And then tell him
    I was ready, and I'd never have said so. Somebody had to be a thief. I don't have to like you."
  * Say that it was for her hip, and the boy's trade
    "I know what it was for. It's him you'll explain it to." She gets her breath. "Tell him he never
    offended me but the once, and he knows when, and I'd forgotten it by the Tuesday."
@else

  "As far as the A," she says. "I felt it. I'd one foot on the floor." She laughs, and has to stop.
  "Tell him I never minded the hill. I minded only getting as far as the mat. And tell him to wear
  the other vest."

@image cover
She goes out over the water, dot and carry, and after a few yards the limp leaves off.
@set slates -= 1
@return


# The fever dead
@pause
You unpack Winterings.
@image seventh-step
@set slates -= 18

@if remembers winterings_sold_up
  Their slates have cooled, since the Revenue issued the children with names from a list. They go in
  a body, not speaking to you.
  @if remembers informed_on_winterings
    Old Mother Alderson stops long enough to ask what thirty-eight pounds comes to, each, and waits
    while you work it out.
  @if remembers tamar_called
    Tamar Calvert's is in use, and you button it up again.
    @set slates += 1
  @else
    The smallest asks whether her mother has still got the sheep, and you say the words instead.
  @return

Old Mother Alderson wishes it known that she would have been proud to be followed by a Ferret. Silas
Peacock, with his leg, asks if it is true that the little lad will only have to come down the once{if
remembers promised_silas: ; you say that you spat on it, and he says that in that case he can go}.

You unbutton a knitted cover.

"Mam kept mine," says Tamar Calvert, who is six. "She didn't let anybody else have a go. Is that
because she was cross?"

You say that it was because it was her favourite.

"I *thought* it was," says Tamar, and runs.
@done Silas
@return


# Staithe's dead
@if remembers fold_drowned
  @call Dyers' Fold
@if remembers pound_by_instalments
  The thousand from the Long Pound go in by the basketful, and you say the words until they are only
  a noise. Nobody has paid for them in years, and they had not expected to be asked. One Abel
  Thwaite, carter, wants to know who the lady was that used to read to them, and whether her throat
  is better.
@if remembers took_thackrays_slate
  @call Wilfred
@if with Sleath
  @call Lavinia
@return


# Dyers' Fold
@pause
You turn over your warrant, and read out the four names.

They come dripping. Finch, the lodger, only wants it known that he was paid up to Saturday. The
Serjeant's father asks you to speak up, and then asks why nobody pulled his string.

"Was it you?" says Alice Ogden. "That opened them?"

* Say that it was, and that you knew there were people below
  "I'd just got her off," says Alice Ogden. "I heard the shouting, and I thought, I'll not wake her
  for that." The water ticks on the stone. "I'm not going to tell you it's all right. You've put her
  down as *Baby*. It's Nancy. Put it in properly."

  You put it in properly.
* Tell her about the sixty thousand, and the children on the wheel
  "Yes," she says. "I've been stood with them since Monday. They're very grateful." She waits, in case
  you have anything else. "Hold your light up, then, if you're sending us. She doesn't like the dark."

You say the words. They do not say anything back.
@return


# Wilfred
@pause
You take out Wilfred Thackray.

"Did Mother send me? Herself? But that's against the by-law."

You say that she knew that.

"Good Lord," says Wilfred, and you can hear him grinning. "Good *Lord*. Who's going to walk on the
outside of her, though? She never looks where she's putting her feet."

You tell him that he can sit down now. The step beside you goes white, all at once, with a grunt. He
stays there for as long as it takes you to find the place on his slate where the W was.

"That was lovely," he says. "Tell her I never minded stopping up. Tell her to eat something that
isn't a bun." You say the words, and he goes off whistling.
@return


# Lavinia
@pause
You hold out your hand for Sleath's mother.

Sleath has come as far as the gate with a finger in each ear, and has to take one out to pass her
down.

"Is that Cornelius? Has he got both his mufflers on?"

You say that she is wearing one of them.

"Well, give it him back, he's chesty. He was such a frightened little boy," says Lavinia Sleath. "I
used to give him the buttons to count. I never meant him to take it up." She is careful not to say it
loudly. "Tell him they were all there. Tell him he can stop."

She is off before you have finished the words. She never could bear to be kept waiting.
@return


# A cold slate
@emblem stone-wall
@set minutes = 10
@image one-of-own
"Who built these?" says a slow voice. "They've run their joints."
@take Raistrick's slate

@if remembers tamar_called
  You tell Enoch Raistrick that the girl is Tamar now, and that Judith Calvert called her so herself.
@else
  You tell Enoch Raistrick that the girl has picked her own name, and that it is Thruff. He has to
  have a moment. It is the first stone that he ever showed her.

"I knew she'd gone out of it. It's been that quiet. I'd got used to the hiccups." He seems to be
lowering himself on to the step beside you. "Eleven years I came down that fell, and folk think it was
a hardship. Well, it was. But I'd none of my own, and every night I got to see her go in to her
supper. I'd not have said so to Dorcas."

@if remembers promised_dorcas
  You say that you promised Dorcas.

  "Aye, she'd see to that. She'll have given you the mittens."

* Ask if there is any message for the girl
  "Tell her there's one in wrong, by the fell gate, third course. I put it in fifty years since and
  nobody's ever found it." He chuckles. "There isn't. But it'll keep her looking at good work."
* Ask if there is any message for Dorcas
  He is so long about it that you look at the water. "Tell her I'll get the ground cleared," he says.
  "She's not to hurry."

@image cover
You say the words. He goes at a steady pace, without stopping once.
@set slates -= 1
@done Dorcas
@pause

-> One of own


# Dorcas
@emblem teapot
@set minutes = 10
@image dorcas
"So this is it," says Dorcas Raistrick. "It wants a wall round it."

You start to say that you are sorry about Enoch.

@if remembers enoch_in_the_river
  "You knocked him in the river. I heard. A mile a year, is it?" She sniffs. "It saved the sheep. And
  he's lying down, at any rate."
@else
  "He's on Judith's top shelf, and he came down that fell the night I died, same as ever, and I met
  him on my way up. We'd a word. It's the most we've had in twelve years."

@if remembers promised_dorcas
  You say that you promised.

  "You did. I'm glad it's been on your mind."

You lower her toward the water.

"Now then. You'll not put me in. If you put me in I'll have no name, and he's never been any good at
finding things. You'll stand me on that ledge, above the weed, where I can see who comes."

* Tell her that it may be a hundred years
  "He was later than that for our wedding, to my way of thinking."
* Tell her that you will go back for him
  "You might," says Dorcas. "You've a look of somebody who's going to be doing this a while. Get a
  better buckle."

You stand her on the ledge. She has you turn her a little to the left.
@take Dorcas's slate
@set slates -= 1
@person Dorcas Raistrick, face dorcas: She is on a ledge above the weed, waiting for Enoch
@pause

-> One of own


# Old Enoch
@emblem stone-wall
@set minutes = 10
@image the-warm-slate
You hold it just above the water. It is as warm as a hand.

"Steady," says a slow voice. "The lass is still in it."

@if girl = "here"
  She has come down to the step above you. She has worked beside him all her life, and never heard
  him. "You left one in wrong by the sheep hole," she says. "Last April. I never said."

  "I wondered if you'd spare me," says Enoch Raistrick.

  @if remembers promised_dorcas
    She leans out and kisses the air, crossly, at about the right height. "That's from Dorcas."
@elif girl = "staithe"
  @if remembers promised_dorcas
    You have something for him from Dorcas, by way of the girl. You put your hand in the water, and it
    is shaken. "That was a kiss when it set off," he says.

  "Is it a good wall, where she is?" You say that it has mortar in it. "Well, she's young."
@elif girl = "wheels"
  "She's going round and round," he says. "I can feel it in my knees. Was that you?"

  {if remembers informed_on_winterings: You say that it was, and what you were paid. | You say that
  you were caught at the bridge.} He lets it lie, as he would a stone that he had no place for yet.
@elif remembers girl_left_nameless
  "She's been counting the weeks," he says. "She's not told her mother. She's been going round
  answering to things, to see if they'll take."

You tell him how things stand{if remembers promised_dorcas: , and what you promised Dorcas}.

"Aye. Well, I can call, this quarter hour, and she'll hear it, wherever she is. If I call her
something else and she answers, she's out, and I can go. But it must be a right one, and it must
get there. Or I can leave her mine and go without; only then Dorcas will have nobody to ask for." He
considers. "It's your wall. I'm only hearting."

* Say that she is the one who should be asked
  @only girl = "here"
  @set her_name = "Thruff"
  @set asked = yes
  "A hundred and forty miles," she says, "I've been waiting for that." She wipes her nose on the
  waistcoat. "I want what *he* calls me. He's never called me Enoch, he'd have felt daft."

  "Thruff," says the old man, after a struggle. "It's the long stone, that goes through."

  "I know what it *is*," she says, and has gone red to the hair.
  -> The calling
* Have him call her Rosamund, as her mother meant to
  @set her_name = "Rosamund"
  "Rosamund," he says, trying the weight. "It's a lot of name. She'll knock the corners off."
  -> The calling
* Ask what he has always called her, to himself
  @set her_name = "Thruff"
  He is embarrassed. "Thruff," he says. "It's the long stone, that goes through and holds both faces
  together. There was me on one side and all them on the other, and her through the middle."
  -> The calling
* Ask him to leave her his own
  @set her_name = "Enoch"
  "She's had more wear out of it than I did," he says. "Tell Dorcas to ask for the waller. But the
  lass must take it off me, mind. She's only ever had the lend."
  -> The calling


# The calling
@emblem sunrise
@if girl = "here"
  "And hold on to her," he says. "If I call, she'll come."

  She has gone very white. She takes off the waistcoat, folds it, and then puts it on again.
@else
  "It's a long way," he says, "and I was never a shouter. You'll have to give me a leg up."

  The slate is breathing slowly. She is asleep{if girl = "wheels": , on the boards beside the
  wheel}{if girl = "staithe": , in a mason's loft}.

* Open the name, as you would a gate, and hold it for him
  @check magic or lore vs 6, +1 if girl = "here": she is beside you, +2 if asked: she chose it, no points
  @success
    You breathe on the letters until they stand a little apart, and there is the way, as plain as a
    sheep trod.
    -> She answers
  @failure
    -> No answer
* Think of her, exactly as she is, and do not let anything else in
  @check empathy or will vs 6, +1 if girl = "here": she is beside you, +2 if asked: she chose it, no points
  @success
    Eleven years old. Chapped knuckles. Never picks up a stone twice. You hold that still, until it is
    like having her by the sleeve.
    -> She answers
  @failure
    -> No answer
* Hold the slate half in the water and half out, for as long as it takes
  @check strength or endurance vs 6, +1 if girl = "here": she is beside you, +2 if asked: she chose it, no points
  @success
    One half scalds and the other burns with cold, and it weighs as much as an old man and a child.
    You keep it level.
    -> She answers
  @failure
    -> No answer


# She answers
@remember girl_named: You helped Old Enoch to {if her_name = "Enoch": leave the girl his name | call the girl {her_name}}
@image cover
He calls. It is not loud. It is the voice of a man who has straightened his back and seen that it is
getting dark.

"*{her_name}!*"{if her_name = "Enoch": he calls. "It's yours! Come and get it!"}
@take Raistrick's slate

@if girl = "here"
  "*What?*" she says, and walks straight off the step, and you get her round the middle. She fights
  you like a cat. Then she goes slack, and hiccups, and the slate does not.

  "That's me," she says. "That's only me. It's *roomy*."
@else
  The slate gives a jump. A long way off, somebody has sat up in the dark and said "*What?*", and got
  as far as the door with one boot on. She hiccups. You feel it start, and then you do not feel it
  finish, for the slate has gone as cold as any other.

"There," says the old man. "That's topped."

You put him in, and say the words. The footprints go out a good way over the water, and you wait for
them to stop and rest, and they don't.
@set slates -= 1
@done Dorcas
@done Name
@person Enoch, face enoch: {if her_name = "Enoch": The name is hers alone | She is {her_name}, and has the whole of it to herself}
@person Old Enoch, face the-dead: He has gone out over the water, without a rest
@pause

-> One of own


# No answer
He calls, and calls again.
@hurt 2

@if girl = "here"
  She stands with her fists shut and the tears running off her chin. "I'm *trying*," she says. "It
  just sounds like him. I can't hear it's me."
@else
  Far away, somebody turns over and pulls up the blanket.

"It's no good," he says. "It's my voice, it's too near her own. It wants a name that's warm already,
from somebody that's been using it. That'd go on like a coat off the fire." He coughs. "I'm not
asking. Whoever did that would have none."

* Give her yours -> Your name
* Put him back in your coat, and try again another year
  @set her_name = "kept"
  "Aye," he says. "Well. I know the road." He does not sigh, and you would rather he had.
  @failed Dorcas: Enoch Raistrick must wait another year for the sea, though you promised his widow
  @failed Name
  -> One of own
* Put him in the sea, as she is
  @set her_name = "nothing"
  @remember girl_unnamed: You put Enoch Raistrick in the sea while the girl still answered to him
  "You're sure?" he says, and you put him in before you can answer. The slate cools in your fingers
  like a dropped egg. You say the words, and he goes, looking back.
  @take Raistrick's slate
  @set slates -= 1
  @done Dorcas
  @failed Name
  @person Enoch, face enoch: Her name has gone into the sea, and she has no other
  -> One of own


# Your name
@emblem quill-ink
@remember gave_name: You gave the girl your own name
@set her_name = "yours"
You say it over once, to see that it is all there. It has been shouted across yards, and misspelt on
warrants, and said once or twice in the dark in a way that you have not forgotten. Then you breathe
it on to the slate, and the old man picks it up, and calls.

"*{hero}!*"

It is a pleasant sound. You wonder who it is.
@take Raistrick's slate

@if girl = "here"
  "*What?*" says the girl, and you catch her by the waistcoat as she steps off. She looks round at you
  with her mouth open.
@else
  A long way off, somebody sits up and says "*What?*"

The slate goes cold. You are just in time to say the words, with the last of whatever the dead take
notice of, and Enoch Raistrick goes out over the water without a rest.
@set slates -= 1
@done Dorcas
@done Name: You gave the girl your own name
@person Enoch, face enoch: She is {hero}, which used to be you
@person Old Enoch, face the-dead: He has gone out over the water, without a rest
@if satchel
  @done Sea
@else
  @failed Sea: You saw off what was in your coat, but the dale is under the ice at Staithe
@hide minutes

@if own_dead = "nurse"
  Somebody else is on the step, looking for a child she brought up. She goes right past you, twice.
  Then a cold thumb finds your cheek, and rubs. She never did go by the name.
@elif own_dead = "friend"
  Somebody comes hurrying down the steps, late, and asks if you have seen a friend of his. You say
  that you think he has just missed them. "Story of my life," he says, and sits down by you anyway.

@pause
-> Hardly worn


# One of own
@emblem heart-plus
@set minutes = 5
@image seventh-step
@music sorrow
Overhead, the bell stirs on its pin. You have perhaps five minutes.

* Take out the pawn ticket
  @only remembers own_dead_pawned
  -> The ticket
* Take her out of your coat
  @only own_dead = "nurse" and not remembers own_dead_pawned
  -> Your nurse
* Take him out of your coat
  @only own_dead = "friend" and not remembers own_dead_pawned
  -> Your friend
* Make sure that there is nothing left in your coat
  @otherwise
  -> The blank space


# The blank space
@image one-of-own
There is some fluff, and the warrant, with the space that nobody ruled through.

"You've got tall," says somebody.

It is a woman's voice, quite young, from among those who have been standing a long time. You have
never heard it before. Your whole skin knows it.

"You'll not remember. I only had you a week. I've no name now, so it's no use asking, and I wasn't
going to say anything. I just thought, that's never. And then you did that with your ear."

* Ask her what you were like
  "Cross," she says. "Ever so cross, and all that hair. I thought you were the best thing I'd ever
  seen. I thought, I'll just shut my eyes a minute and then I'll have another look."

  She has another look.
* Tell her that you have been all right
  "Have you? Have you really?" You tell her some of it, the better parts, and she says "*Never*," and
  "Well I never," and is so proud of your having a warrant that you leave out the rest.

You had said *Nobody*, for the form. You tell her that you will have it corrected.

-> The turn


# The ticket
@image one-of-own
@set kept_own = yes
It says *Ninepence lent*. The slate is on a shelf at Staithe. But the dead come when
they are called, and you have been calling, without noticing, for about fifty miles.

@if own_dead = "nurse"
  "I'm between a flat-iron and a set of teeth," she says. "It's quite dry. Did you get a good price?"

  You tell her what it paid for.

  "Well, that's what I was for," she says. "I pawned my own mother's clock for your boots. Don't
  snivel. I'm not going anywhere with ninepence owing on me, so you'll have to come and get me, and
  you can wash your face first."
@else
  "You *pawned* me," he says, arriving. He is delighted. "You! After everything you said about my
  watch! How much?"

  You tell him.

  "I'd have got double. No, leave me there a bit, I've never been security for anything. But come
  before the year's out, or they'll put me in the window."

* Promise -> The turn
* Say that you will have to see about the shilling
  You are told that you always did say that.
  -> The turn


# Your nurse
@emblem heart-plus
@image one-of-own
"Look at the state of you," she says.

You had forgotten that she had an accent. You had been remembering her in your own voice.

@if remembers called_own_dead
  "Fetching me all the way to a sheepfold, and then not a word. I thought you were sickening for
  something."
@else
  "You never called. Not once. I thought, either that child's very happy or it's being brave."

You tell her that you were not there at the end; that you had meant to come on the Saturday.

"I know you had. I'd made a cake. Is *that* what you've been carrying me about for?" A cold thumb
finds your cheek. "There was never anything on your face, you know. I just liked to get hold of it."

* Put her in the water
  "That's right," she says. "Both hands." The letters lift. You try to say her name, to see, and
  there is a smooth place where it was, like the place where a tooth has been. Everything else is
  still there: the apron, the cough, the song about the pig.

  She has not gone yet. She is waiting for the words, and looking at you.
* Tell her that you are not ready
  @set kept_own = yes
  "No, well, you never were. I used to have to start your coat ten minutes early." She settles back
  against your rib. "Another year, then. But I'm not stopping for ever, so you'd best get some
  friends."

-> The turn


# Your friend
@emblem heart-plus
@image one-of-own
Nothing happens for most of a minute.

"Sorry, sorry," he says. "Have I missed it? There was a man with a dog."
@if remembers called_own_dead
  He gets his breath. "I did come, you know, that time on the fell. You just stood there. I thought,
  it's about the money."

You tell him that he owes you eleven shillings in tax. You tell him that you waited at the Three Tuns
until they put the chairs up, that night, getting angrier and angrier, and had a speech ready, and
that all the time he was lying in the road.

"I know. I was on time, that's what's so galling. I was running. I thought, just once I'll be sat
there when the door opens, and see your face." He pauses. "Was it a good speech?"

You give him the speech. He says that it is all perfectly fair.

* Put him in the water
  The letters lift. You go to say his name, and it is like reaching for a glass that has been
  cleared away. You still have the rest: the walk, the terrible hat, the way he came into a room
  already explaining.

  He has not gone yet. He was always bad at leaving.
* Tell him that he can be late for this too
  @set kept_own = yes
  "Oh, thank God," he says. "I haven't packed." He goes back against your rib. "Next year, though.
  Tell me it's the year after, and I'll be there."

-> The turn


# The turn
@emblem ringing-bell
@hide minutes
@hide slates
@image the-turn
@music wonder
@music sea
@if kept_own
  @remember kept_own_dead: You were not ready to part with your own dead
The straw by your knee begins, very slowly, to go upstream.

@if surveyor = "persuaded"
  The bell starts, in great even strokes.
@else
  The bell starts. She has climbed up to it after all.

You have done what you came for. You get up, and see the Sands.
@if satchel
  @done Sea
@else
  @failed Sea: You saw off what was in your coat, but the dale is under the ice at Staithe

They have all turned round. Out to the edge of the light, mile on mile, every pair of feet is
pointing at you, and not one of them says a word. They have seen what it costs, and they are not
going to ask.

It would take five minutes more, on a rising tide, with all of them fond of you. You might well not
get back up the steps.

* Stay, and see them all off -> Everybody
* Go up now, while you can
  You say that you are sorry. "That's all right," says somebody. "You've your breakfast to get."
  -> The call


# Everybody
@emblem sunrise
@remember saw_off_the_sands: You stayed on a rising tide, and saw off everyone on the Sands
@image everybody
@music triumph
@set stayed = yes
You fill your lungs, and thank them for coming. You say that it has been very nice, and that you
mustn't keep them. You say, "Mind how you go."

It begins at the front, like a tablecloth being drawn off. They come by on both sides of you, and
through the chapel, and over the walls, talking: about bunions, and who has the good jug, and what a
long time it has been. You keep saying it. The water is over your knees.
@if remembers pound_opened
  The sixty thousand go by in their streets, with the neighbours they had.
@if with Mrs Dannatt
  Somebody passes, singing, shockingly, and Mrs Dannatt throws a pair of slippers as far as she can.

A girl stops. "Are you from Cold Harrow? Is my sister still at the Office? Tell her I always heard
her, on the stairs. I was only finishing my chapter."

Last come two hundred or so in old-fashioned hats. They halt under the tower.

"Is that the little lass?" a woman calls. "We heard you, pet! We all said, isn't she doing it
nicely!"

The bell misses a stroke. Then it goes on.
@person The Surveyor: They heard the bell. They all said that she did it nicely

You say it once more.

@pause
-> The call


# The call
@emblem high-tide
@image the-call
@music dread
You have one foot on the sixth step when it comes.
@if own_dead = "nurse"
  She does not mean to. It is only that you are going away from her near water, and it is out before
  she can stop it.
@elif own_dead = "friend"
  He does not mean to. He has just thought of something funny, and turned round to tell you.
@else
  She does not mean to. She has only just heard what you were called, and she is trying it over.

"*{hero}!*"

@if warning = "hushed"
  "*Sh!*" say a hundred and forty-five thousand people, but it has been said.
@elif warning = "reminded"
  Now that one has started, they all know it.

Nobody told you that it would be like being let off. All your life you have been out somewhere,
getting cold, and there is the door, with the light in it. You notice that you are on the ninth step.

Then, from behind, cracked down the middle, comes another voice. {if knows_home: He has been told what
to do, and he does it like a gull. | Nobody has told him to. It is just that the bacon is ready.}
"*{hero}!* It's on the *plate!*"

@if practised
  It is the tenth one, out of the bucket.
@elif cut_his_name
  You had thought that he might burst, and it sounds as if he has.
@if found_cup
  Something is digging into your ribs, which belongs to an old man on a jetty.
@if girl = "here" and her_name != "nothing"
  "*{hero}!* I'm not telling you again!" She has her mother's very note.
@if with Keziah
  Keziah joins in, in the voice that she keeps for lock-keepers.
@if josh_comes
  "This is going in the *dog!*" cries Josh Medforth. "Sorry!"
@if with Sleath
  Sleath is calling it too, with your initials and last known address.

@if remembers wheel_children_freed
  And it is just gone six. In a yard somewhere above Staithe, a lot of children have woken for the
  shift. It is sixty miles, and you cannot possibly hear them, and Mercy Holroyd is flat.

* Want the bacon
  @check will or empathy or charm vs hard, +1: Lemuel Fewson, +2 if knows_home: one at home, +1 if surveyor = "persuaded": the cork jacket, +1 if girl = "here" or with Keziah or with Sleath or remembers wheel_children_freed: more voices, +min(hold, 2): what you have to come back for, -2 if stayed: all of them, -1 if late >= 2: the flood, -1: the light in the door, -1: a long way walked, no points
  @success
    It is a small, low, greasy want, and beside the other it is nothing at all. You get behind it and
    push. It will be burnt at one end. He will be watching to see if you like it.
    -> Up the steps
  @failure
    -> The twelfth step
* Get hold of the ring, and hang on until your legs give up
  @check strength or endurance or athletics vs hard, +1: Lemuel Fewson, +2 if knows_home: one at home, +1 if has Tarred line, +1 if girl = "here" or with Keziah or with Sleath or remembers wheel_children_freed: more voices, +min(hold, 2): what you have to come back for, -2 if stayed: all of them, -1 if late >= 2: the flood, -1: the light in the door, -1: a long way walked, no points
  @success
    Your legs go on walking for some time. Your arm, which has carried the dead a hundred and forty
    miles and has its own opinion of them, stays where it is.
    -> Up the steps
  @failure
    -> The twelfth step
* Turn your coat, and answer as the dead do: by going to the gate and no farther
  @check magic or lore or tactics vs hard, +1: Lemuel Fewson, +2 if knows_home: one at home, +1 if knows_words: their manners, +1 if girl = "here" or with Keziah or with Sleath or remembers wheel_children_freed: more voices, +min(hold, 2): what you have to come back for, -2 if stayed: all of them, -1 if late >= 2: the flood, -1: the light in the door, -1: a long way walked, no points
  @success
    You have seen it done. You go as far as the mat. You stand there about as long as it takes to wipe
    two feet, and look in at everything; and then, as they did every night, you start back up the
    hill.
    -> Up the steps
  @failure
    -> The twelfth step


# The twelfth step
@emblem high-tide
The tenth step is easy, and the eleventh is easier. The water is at your collarbone and does not feel
like anything. {if has Tarred line: Somebody has untied the line, with your fingers.}

There are thirteen. If you take the last you will drown, and you will not mind.

* Scratch your name on the blank slate, and throw it
  @only has Blank slate
  -> Oi
* Ask to be let go
  @check action or wits or ego vs hard, +2 if with The Rural Dean: something underfoot, +1 if surveyor = "persuaded": the cork jacket, +1 if has Tarred line, -1: up to your chin, no points
  @success
    You say, with the sea in your mouth, that you would love to, but that you have somebody waiting.

    There is a dreadful pause. "Oh, what am I *doing*," says the voice. "Go on. Go on, get in, it'll
    be cold."

    @if with The Rural Dean
      Forty stone of seal comes up between your legs, and removes the matter from your hands.
    -> Up the steps
  @failure
    -> The thirteenth step
* Take the last step -> Called in


# The thirteenth step
Your foot is already feeling for it. Something smacks into the water by your ear: a slate, on a
string, with a nail through the knot. He has scraped off LEMUEL FEWSON to make room. It would be the
end of your name, and there would be nothing left for anyone to call.

* Write, and let it sink -> Oi
* Let it go by -> Called in


# Up the steps
@emblem stairs
@image breakfast
@music calm
It is a long way back, and uphill. You have to stop twice.

At the top you turn round.

@if kept_own
  "I'm sorry," says the voice, very small{if not remembers own_dead_pawned: , from your coat}. "It
  slipped out." You say that it was nice to hear.
@else
  There is one set of prints left on the water, close in, shifting from foot to foot.

  "Mind how you go," you say.

  "And you," {if own_dead = "friend": he | she} says; and goes.

The tide comes over the Sands like a blind being drawn. You sit it out on the tower, all of you,
with your feet hanging down, and eat the bacon.
@person Lemuel Fewson, face lemuel: He stopped at home, and got the breakfast, and called you in

@pause
@if her_name = "nothing"
  -> What they shout
@elif stayed
  -> Mind how you go
@elif kept_own
  -> Six times
@else
  -> Fourpence a name
