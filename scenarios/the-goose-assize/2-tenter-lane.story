// Chapter 2. The boy, the goose, and what she is sitting on.

// How far Wick trusts the hero. It is added to the roll that matters most to him, in court.
@var wick_warmth = 0
@var heard_of_annis = no
@var maud_calm = no
@var fetched_shawl = no
// What Maud has been taught to answer to: "name" or "worship".
@var answers_to = ""

@item Slate tally
  ANNIS GARTH, scratched with a nail. The N's are backwards.

// Maud is rolled against here, and takes her own side against the poulterer.
@ally Maud
  says at start: Hsssss.
  says on a hit: Honk.
  says when out: Hnk.
  action: d8
  wits: d6
  ego: d8
  hits: 4
  icon: goose
  face: maud


# Tenter Lane
@emblem damaged-house
@image tenter-lane
@music wind
@reach Tenter Lane
@set minutes = 45

There is frost on the shady side of the lane, and smoke from every chimney but the last. A boy of about
nine opens that door to the width of one eye. His feet are tied up in sacking.

"Mistress Garth's not at home to callers," he says. "I'm Wick. I'm her man of business."
@person Wick, face wick: Maud's man of business. He is about nine, and has no boots

The eye goes down you and up again. "*{looks}*," he reports, over his shoulder. {if tup = "lost": "And
no boots. I think it's one of us."}
@if tup = "lost"
  @set wick_warmth = 1

Behind him, something hisses.

* Hand him the pie
  @costs 1 Mutton pie
  @set wick_warmth = 2
  He needs both hands for it, so the door swings open. He saves the crust for his employer.
* Go through the summons with him, as one professional to another
  @check commerce or tactics vs medium
  @success
    He follows your finger, nodding gravely, a line or two behind. "We'd best appear, then."
    @set wick_warmth += 1
  @failure
    You say "forfeit", and then have to tell him what it means. He lets go of the door.
* Beg the honour of an audience
  @check charm or persuasion or animals vs medium
  @success
    He goes to ask. There is some murmuring. "She can give you five minutes."
    @set wick_warmth += 1
  @failure
    "You needn't do a voice," says Wick. "I know she's a goose." He leaves you to shut the door.
* Put your shoulder to the door
  There was only the boy holding it. He gets up by himself, and stays out of your reach.
  @set wick_warmth = -1

-> The Householder


# The Householder
@emblem goose
@image householder
@set minutes = 40

A row of pale marks climbs the wall where the stairs used to be. In the only chair, on the only blanket,
sits twenty pounds of grey goose.

"Boys can't hold houses," says Wick. "They go on the parish. So it's lucky about her." He edges between you
and the chair. "She's been sitting since spring. She only gets off to bite the rector. You needn't look
underneath."

Maud examines you with one eye, and then gets a second opinion from the other.
@person Maud: Spinster, householder and goose. She owes nine shillings

*This is a contest: Maud rolls too, and you must do better.*

* Lay a trail of cabbage to the door
  @costs 1 Cabbage
  She knows perfectly well what you are doing. She holds out for nearly four seconds.
  @set maud_calm = yes
* Pick her up
  @check strength or dodging vs Maud
  @success
    You get both wings under one arm. Nobody has ever managed it before, and she goes quiet to think.
    @set maud_calm = yes
  @failure
    She leaves the chair by way of your face.
    @call Bitten
* Try to teach her, in five minutes, to answer to her name in court
  @check action or wits or animals vs hard, -1: she is a goose
  @success
    @set answers_to = "name"
    @set maud_calm = yes
    @set gallery += 2
    At the eleventh "Call Maud Garth!" she gets down, walks to the middle of the floor and says
    something very like "Present."
  @failure
    @set answers_to = "worship"
    @set gallery -= 1
    She learns to come at the words "your worship", and what she does when she gets there you are the
    first to find out.
    @call Bitten
* Knock on the wall and announce the rector
  @check tactics vs Maud
  @success
    She is across the room at once, neck out, looking years younger.
    @set maud_calm = yes
  @failure
    She gets down, finds no rector, and comes back to take it up with your knee.
    @call Bitten
* Look her in the eye until one of you gives way
  @check animals or intimidation vs Maud, +2 if knows_sitting: you know it is no egg
  @success
    A long minute passes. She steps down, as one who was leaving anyway.
    @set maud_calm = yes
  @failure
    You blink. It brings her out of the chair, at least, and she hangs from your ear for some time.
    @call Bitten

-> The Nest


# Bitten
@hurt 2

*Your sheet keeps count of this sort of thing. Food helps: you can eat what you carry.*
@return


# The Nest
@emblem wooden-chair
@image nest
@music sorrow
@set minutes = 35

There is no egg. In the hollow of the blanket lies a slate tally, and when you pick it up it is as warm
as a hand. ANNIS GARTH.

"I know you're meant to hand it in," says Wick. "I know that's what the nine shillings is. But while Mam's
owing, Mr Gannet has to come Fridays and call her. Out loud, in the lane. *Annis Garth, are you within?*"
He picks at the door frame. "Everyone else says *your poor mother*."
@person Wick, face wick: An orphan. He hides his mother's slate, so that somebody will go on saying her name
@goal House: Keep Wick in his own house

* Ask him what she was like
  @once
  He has to hunt for it. "She could whistle through a grass so it hurt. She cut my hair crooked and said
  it was my head."

  Maud has found a loose thread in his sleeve, and he lets her have it.

  "She never saw the sea. She said it sounded like a lot of fuss."
  @set heard_of_annis = yes
  @again
* Look at what is under that sacking
  @only skilled medicine or empathy
  @once
  @set knows_february = yes
  Two of the toes have been frozen, and somebody has brought them back very slowly, who knew how.

  "That was February," says Wick. "Mr Gannet did it. He sat on our floor all night. It's why he wants me
  on the parish, where there's a stove. He's only got lodgings, himself."
  @person Bailiff Gannet, face gannet: He thawed Wick out in February, and wants him somewhere with a stove. He lives in lodgings
  @again
* Climb the wall where the stairs were, and see what he has had to leave up there
  @only skilled athletics or craft
  @once
  @set fetched_shawl = yes
  @set wick_warmth += 1
  There is a bed, made, and a brown shawl on a nail. You bring down the shawl. He puts his whole face in
  it, and says from inside that it will be useful for the draught.
  @again
* Pocket the slate, since the court will want it
  He does not argue. He folds the blanket, and then folds it again.
  @give Slate tally
* Give it back to him
  It goes down the front of his shirt, and he crosses his arms over the place.

Down in the town, a clock strikes the half hour.
@set minutes = 30
@music the-goose-assize

"There's the bridge," says Wick, "only Mr Gannet'll be on it. Or there's through Mr Warden's, only that's
next door to the poulterer."

* Take the bridge, and face the bailiff -> Ouzel Bridge
* Take the back way, and risk the poulterer -> Mr Warden's
