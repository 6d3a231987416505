Title: The Upland Names
Id: the-upland-names
Series: The Roll of the Dead
Part: 2
Next: the-long-pound
Author: Long Odds
About: The dead pay tax until somebody carries their names to the sea. You have signed for forty, and there is one more in the satchel, and it is warm.
Content: Bereavement, including the death of a child long ago. Quiet ghosts. Fights, one with a dog, in which nobody is killed.
Emblem: stone-tablet
Cover: cover
Points: 2
Journey: journey.tmx

// Chapter one: the job, the man on the bridge, and two villages that show how the dead behave.
// Each chapter declares the variables, items and foes that it is the first to use.

// The hero's own dead: "nurse", "friend" or "nobody". The sea is a long way off, and will ask.
@var own_dead = "nobody"
@var retained = no
@var well_wishers = 0
@var saw_widow = no
// What became of Ailsie Sunter's slate: "given", "stolen", "left", or given up "late".
@var ailsie = "left"
// How many slates are in the satchel. After this chapter, "Count the slates" works it out.
@var slates = 0
// How the hero came by Annis Garth's slate, if they did. It is recalled from The Goose Assize.
@var annis = ""
// What Sleath makes of the hero. It is added to the rolls on his bridge.
@var standing = 0
// How the bet with Sleath went: "won" or "lost".
@var wager = ""
@var read_blotter = no
@var went_round = no

@item Carrier's warrant
  One sheet. The front says who you are. The back is grey with small print.
@item Goose quill: keepsake
  From Maud Garth, householder, of Cold Harrow. It pulls slightly to the left.
@item Sleath's crown
  Five shillings, on account. It smells of aniseed.
@item Clog irons
  They would hold on a wet slate roof, and have.
@item Sack of small clogs
  Eighteen pairs, for a village with no children.
@item Crake honey: consumable, heals 5
  Heather honey, too stiff to pour. Good in a cut or on bread.


# The Roll Office
@emblem scroll-quill
@image roll-office
@music the-upland-names
@reach Cold Harrow
@if finished the-goose-assize
  You are two miles down the river road when Mistress Pettifer has you fetched back. She does not
  mention the goose, and you understand that she is never going to.
@else
  You are the only applicant for the post of name-carrier at Cold Harrow. Mistress Pettifer, the
  clerk, interviews you for an hour.

@call Particulars
She has your particulars in front of her. "*{born}*," she reads. "Then you will not expect much."

"You will begin by going uphill," she says. "There are forty dead in the top of the dale, all still
paying. A shilling a head, at the hill rate; the Roll does not ask what the head is doing. No
carrier has been up for twelve years. You will collect a slate for each, take the slates down the
Ouzel, and put them in the sea. Then I may rule a line through them. I have had the ruler ready for
some time."
@person Mistress Pettifer, face pettifer: Clerk of the Roll at Cold Harrow. She has had the ruler ready for some time

* Ask what the sea does to a name
  @once
  "Finishes it. The dead stop answering to it, and the living find that they cannot call it. You
  keep the person. You may think of them all day, if you have nothing else to do. But you go to the
  foot of the stairs and open your mouth, and there is nothing in it."

  She straightens a pen that was straight.

  "So I am told."
  @again
* Ask why nobody has been up for twelve years
  @once
  "The city discontinued the round. Somebody there had noticed that the dead never move house or
  dispute an assessment. I wrote forty-seven times to have it restored."

  "And they agreed?"

  "My forty-eighth letter said that I would take silence for consent."
  @again
* Sign for the satchel
  @give Carrier's warrant
  You write *{hero}* in three places{if has Goose quill: , with your own quill, which she affects
  not to recognise}.

  "Hagg, then Crake, then Winterings. Winterings will have nothing for you. Nobody has died there
  since the last carrier called; they put it down to the air. Get the reeve's mark even so."

  She hands you the warrant face down.
  @if remembers pettifer_trusts
    "I would not say this to everyone. Read the back, and begin at nine."
  @else
    "There is a back," she says. "People forget."
  @show slates of 40: Slates

  @pause
  -> The perquisite


# The perquisite
@image roll-office
@goal Forty: Collect forty slates from Hagg and Crake
@goal Mark: Get the reeve's mark at Winterings
You ask about the pay.
@recall annis

"Fourpence a name, on delivery. There is also a perquisite. A carrier may take one of their own,
free of charge."

She has turned away to do something to a shelf.

"It is not compulsory. I have known a carrier take the same one to the sea six times, and bring her
home again. But I have to ask, for the form, whether there is anything in your coat."

* The woman who brought you up
  @set own_dead = "nurse"
  It has worn a hole in two linings. She used to lick her thumb to clean your face, and you have
  never since been sure that it is clean.

  "Keep her on your person," says Pettifer, "or the count will be out."
* A friend, who was late for everything but that
  @set own_dead = "friend"
  Nobody else came forward for the slate. You have been paying his shilling ever since, which is
  just how things stood when he was alive.

  "Keep him on your person," says Pettifer, "or the count will be out."
* Nobody
  "How restful," says Pettifer. She leaves the space blank, all the same, where she might have ruled
  it.

@remember own_dead: {if own_dead = "nobody": You had no dead of your own to take to the sea | You set out for the sea with the slate of {if own_dead = "nurse": the woman who brought you up | your friend}}

@if remembers annis
  "And Mrs Garth stays in your shirt. She is on last week's list, and I will not have her counted twice."
  @if annis = "promised"
    @goal Annis: Say Annis Garth's name aloud every day, as you promised Wick

She holds the door, and tells you that it will rain on Thursday.

@pause
-> Top Bridge


# Top Bridge
@emblem stone-bridge
@image top-bridge
@music river
@reach Top Bridge
The dale has one road in or out, and a man has put a desk on it. He has two mufflers and a streaming
cold.

"Sleath. Assessor. I find what has been left off the Roll, and I keep a third." He moves a lozenge
to the other cheek. "Winterings, now. Sixty heads, year upon year. No funerals, no christenings. And
all that while it has been buying very small clogs. I may not go up and count without cause,
carrier. But you'll be there anyway, with your eyes open."

@person Sleath, face sleath: The assessor, who keeps a third of what he finds. He wants cause to count Winterings
He slides a silver crown across the desk.

@if remembers gannet_grudge
  Behind him, on loan from the court, Bailiff Gannet looks at you and gets out a small book.
  @person Bailiff Gannet, face gannet: On loan to Sleath. He has not forgotten market day

* Pocket the crown
  @set retained = yes
  @remember took_sleaths_crown: You pocketed Sleath's crown
  "I never search a friend very hard," says Sleath.
  @give Sleath's crown
  -> Hagg
* Read his blotter, backward, while he blows his nose
  @only skilled perception or investigation or streetwise
  @once
  @set read_blotter = yes
  @set standing += 1
  It is a letter to the city, asking to be moved somewhere dry. He has blotted *my chest* four times. A
  man like that will not want to stand long in the rain.
  @again
* Bet him the crown that he cannot find everything dutiable on your person
  @check sleight or wits or ego vs hard, -1: it is all that he does
  @success
    @set wager = "won"
    @set well_wishers += 2
    @set standing += 1
    @remember won_sleaths_crown: You won a crown from Sleath, and the dale drank it
    He finds eleven things. You let him finish, and show him his own lozenge tin. The crown goes on beer
    for every carter in the queue, and by noon the dale has it by heart.
  @failure
    @set wager = "lost"
    @set standing -= 1
    He finds fourteen, two of which are news to you. "Now I know all your little places," he says, and
    draws a plan of them.
  -> Hagg
* Leave it where it lies
  He writes something short. The carter behind you has seen, and by noon so has everyone the carter
  knows.
  @set well_wishers += 1
  -> Hagg


# Hagg
@emblem wooden-clogs
@image hagg
@music wind
@reach Hagg
@show max(0, min(well_wishers, 3)) of 3: Goodwill
Hagg has its slates ready in a washtub. Each is the length of your hand, was cut at the deathbed
with a name and a date, and has been getting colder ever since. The tub smokes.

Nobody can hand one over without instructions. Martha Coates is not to go next to her sister. Will
Spensley gets sick in boats. A big man gives you a slate no longer than your thumb, and says that it
won't know what the sea is, so would you explain first.

* Write it all down
  @set well_wishers += 1
  It takes until dark, and both sides of your cuff. They put you in the best bed. In the morning you
  count sixteen, and the list says seventeen.
* Shoulder the tub, and take it round to those too old to come out
  @only skilled strength or endurance
  @set went_round = yes
  @set well_wishers += 2
  There are five of them, all up ladders. Each has her own instructions, and wants to hold somebody
  else's for a minute as well. Your shoulder is numb until Crake. In the morning you count sixteen, and
  the list says seventeen.
  @hurt 1
* Tell them that the sea is not particular
  @remember deaf_to_hagg: You told Hagg that the sea is not particular
  "No," they say. "No, of course," and put their hands in their aprons. You sleep in the cart shed.
  In the morning you count sixteen, and the list says seventeen.

-> The clogger's


# The clogger's
@emblem wooden-clogs
@image cloggers-roof
@set slates = 16
The seventeenth is the clogger's father.

"He's not lost," says Jabez Pratt. "He's in the roof. It was a wet back-end, and he was the right
size." You both look up. The workshop has some nine hundred slates, laid writing side down. "He was
never so useful living. But I'd like the shilling."
@person Jabez Pratt, face pratt: The clogger at Hagg. He has mended the roof with his father

* Go up and feel for the cold one
  @check athletics vs medium
  @success
    You go along the ridge on your knees, patting, until one takes the skin off your palm.
    -> Pratt's thanks
  @failure
    -> Through the roof
* Watch where the frost lies longest
  @check perception or craft or magic vs medium
  @success
    By ten the sun has cleared the whole roof but for one white patch, fourth row, by the chimney.
    You send Pratt up for it.
    -> Pratt's thanks
  @failure
    You settle on a patch by the chimney, and climb up to it with confidence. It is pigeon.
    -> Through the roof
* Tell Pratt that he knows perfectly well which
  @check empathy or intimidation vs medium
  @success
    He holds out for a bit. "Over the bench," he says. "Where he can see I'm doing it wrong." He
    fetches the ladder himself.
    -> Pratt's thanks
  @failure
    "I do not," says Pratt, and hands you the ladder.
    -> Through the roof


# Pratt's thanks
@image cloggers-roof
@set slates = 17
@set well_wishers += 1
He wipes his father on his apron for longer than it needs. Then he has your boots off you and nails
irons to them, and will not hear of payment.

"It'll drip there now," he says, with some satisfaction.
@give Clog irons

@pause
-> Crake


# Through the roof
@image cloggers-roof
@set slates = 17
The roof lets you in. You land on a sack, and old Pratt lands on your chest, smoking gently.

The sack has burst. It is full of clogs, eighteen pairs, and the least of them would fit in an egg
cup. The label says *Winterings*.

"Ornaments," says Pratt. He looks at the hole, and at you. "You could take them up for me, seeing as
you've been in my roof. Carry them in front. The dog knows the sack."
@hurt 2
@give Sack of small clogs
@person Jabez Pratt: The clogger at Hagg. He makes very small clogs for Winterings, and calls them ornaments

@pause
-> Crake


# Crake
@emblem beehive
@image crake
@reach Crake
@set slates = 39
Crake brings you twenty-two slates and a jug of beer. For the last you must go to Ned Sunter's, and
hang the satchel on his gatepost. One slate in a house is only a cold corner, but thirty-nine would
freeze the milk.

His wife is on the mantelpiece. "Watch," he says, and calls, "Ailsie?"

The latch lifts. It stays up about as long as it takes to wipe two feet, and drops.

"Seven years of that," says Bet, his son's wife, who is scouring a pan. "Seven shillings. Our Tom
could have been bound to the saddler."

"She's no trouble," says Ned.
@person Ned Sunter, face ned: A widower of Crake. He calls Ailsie, and the latch lifts
@person Bet Sunter, face bet: Ned's son's wife. Ailsie's shillings would have bought her Tom a trade

* Palm the slate while he sees to the kettle
  @check sleight or stealth vs medium
  @success
    @set ailsie = "stolen"
    @set slates = 40
    Bet watches you do it, and scours louder. By the time he turns round there is a bit of Hagg
    roofing behind the candlestick, and he gives you the cup without the chip.

    From the lane you hear him call her. Behind you, on the satchel, a buckle lifts and drops.
    @done Forty
    @person Ned Sunter: A widower of Crake. He is calling a bit of Hagg roofing

    @pause
    -> One too many
  @failure
    It is so cold that you yelp.
    -> Sunter's back door
* Go through the household accounts with him
  @check commerce or investigation vs 5
  @success
    You lay it out in dried peas: the saddler's fee, the shillings, the boy's age. He moves one pea
    back and forth. "She'd have skinned me," he says. "She was set on Tom having a trade."
    -> Ailsie goes
  @failure
    You lay it out in dried peas. He hears you to the end, and asks which pea is his wife.
    -> Sunter's back door
* Ask him what happens after the latch drops
  @check empathy or persuasion or charm vs 5
  @success
    "Well, she goes back," says Ned. "Up the fell, or wherever it is." He listens to that. "It's a
    fair step. She'd a bad hip." After a time he says, "I do it five or six times a day."
    -> Ailsie goes
  @failure
    "I have my tea," says Ned. "What would you do?"
    -> Sunter's back door
* Let him keep her
  You write *not ready* against the name. Ned presses a pot of honey on you. Bet puts the pan down
  very gently and goes to stand in the yard.
  @give Crake honey

  @pause
  -> One too many


# Ailsie goes
@image hives
@set ailsie = "given"
@set slates = 40
@set well_wishers += 1
He carries her out to the gatepost himself, and tells her to mind the step. Bet runs after you with
a pot of honey, and is gone again before you can thank her.
@give Crake honey
@done Forty
@person Ned Sunter: A widower of Crake. He carried Ailsie out to the gatepost himself

@pause
-> One too many


# Sunter's back door
@image hives
@set saw_widow = yes
He puts the slate inside his shirt and you out of the back door. So you come round by the hives, the
way nobody expects, and there is an old woman at the gatepost, doing up the buckle of your satchel.

She is not from Crake. She has fell mud to the knee, and she walks off uphill like someone who has
put down two full buckets.

@pause
-> One too many
