// Chapter 4. Two questions for the court: is she a householder, and who pays?

@var promised = no
// Wick will hear one offer for the slate. If he takes one that is not the promise: "board" or "receipt".
@var asked_wick = no
@var bargain = ""


# The Assize
@emblem gavel
@image cover
@music the-goose-assize
@music town
@reach Cold Harrow

{if dry: You are in your place before the clock strikes, which is noted. | You arrive on the eleventh stroke, and drip.}
@done Court
@if injured
  Mistress Pettifer looks at the state of you, and passes along a clean handkerchief and a peppermint.
  @heal 6

@pause
@image assize
Justice Umpleby regards the dock over his spectacles, and then through them.

"That is a goose."

"That is Maud Garth, your worship," says Mistress Pettifer, "as entered."

"Then somebody will satisfy me that it is a householder. Or somebody will tell me that the Roll is wrong,
and I shall send for the auditors. Failing that, it is poultry."
@person Justice Umpleby, face umpleby: He is willing to be satisfied that a goose is a householder, but not very
@if has Bailiff's staff
  He has seen the staff, and had its story, and is cross on your behalf.

// Three ways to make one case. What the hero did earlier counts alike in each.
* Hold Maud steady while she takes the oath
  @check strength or dodging vs hard, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff
  @success
    You plant her foot on the book. Asked whether she will tell the truth, she says something short and
    plainly sincere.
    -> Nine Shillings
  @failure
    She gets a wing free. It takes the usher some time to recover the Justice's wig, and it is not all there.
* Ask where the Act says that a householder must be a person
  @check lore or investigation vs hard, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff
  @success
    He looks. It says *any body residing, and defending the threshold*. The rector, from the gallery,
    confirms the second part.
    -> Nine Shillings
  @failure
    It says so on the first page. He has the usher carry it over to you.
* Call the neighbours to speak to her character
  @check persuasion or leadership vs hard, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff
  @success
    One by one they stand. She is sober, keeps early hours, and has never borrowed anything. It is more
    than can be said for the rest of the lane.
    -> Nine Shillings
  @failure
    The neighbours come forward eagerly, rolling up their sleeves to show the scars.
* Give Gannet his way, and the boy a stove: say that the Roll is wrong
  @only knows_february
  -> The Correction

-> Poultry


# Nine Shillings
@emblem scales
@image nine-shillings
@music rain

"Householder," says the Justice, and writes it down with dislike. "Then she can pay. Nine shillings, on
account of one A. Garth, deceased. I may stay the debt once the name is with a carrier. Have we a carrier?"

"On trial," says Mistress Pettifer.

"Have we a slate?"

{if has Slate tally: It has gone cold in your pocket. Wick is looking at the floor. | Wick's arms tighten across his shirt.}
At the back, Gannet is watching the first sleet tick against the window.

* Lay the slate on the bench
  @only has Slate tally
  It makes a very small noise.
  -> Of This Parish
* Give it back to Wick, and let it be his to give
  @only has Slate tally
  @take Slate tally
  You pass it along behind the rail. It is down his shirt before the usher can turn his head.
  @again
* Promise Wick that you will say her name aloud, every day, as far as the sea
  @only not has Slate tally and not asked_wick
  @once
  @set asked_wick = yes
  @check empathy or persuasion or will vs hard, +2 if heard_of_annis: you asked about her, +1 if wick_warmth >= 1: he likes you, +2 if wick_warmth >= 2: you fed him, -1 if wick_warmth < 0: the door
  @success
    "Properly?" he says. "Not mumbling?" He makes you do it once, there, in front of everybody. Then he
    undoes a button.
    @give Slate tally
    @set promised = yes
    @goal Annis: Say Annis Garth's name aloud on the road, as you promised Wick
    -> Of This Parish
  @failure
    "But I wouldn't *hear* it," Wick whispers, and you have no answer to that.

    The Justice takes out his watch.
    @again
* Offer Wick a trade: climb up and add her to the town's benefactors, who are read out daily
  @only not has Slate tally and not asked_wick
  @set asked_wick = yes
  @check athletics or strength vs hard, +2 if heard_of_annis: you asked about her, +1 if wick_warmth >= 1: he likes you, +2 if wick_warmth >= 2: you fed him, -1 if wick_warmth < 0: the door
  @success
    The board is twelve feet up. You do it hanging from the royal arms, with the clerk's pen. The usher, who
    has never been told what to leave out, reads from the top: two earls, a brewer, Annis Garth.

    Wick has him do it again, and then brings up the slate himself.
    @give Slate tally
    @set bargain = "board"
    -> Of This Parish
  @failure
    You get as far as the A, and come down with part of a unicorn. Wick does up another button.
    @again
* Offer Wick a proper receipt for her, as between men of business
  @only not has Slate tally and not asked_wick
  @set asked_wick = yes
  @check commerce or lore or craft vs hard, +2 if heard_of_annis: you asked about her, +1 if wick_warmth >= 1: he likes you, +2 if wick_warmth >= 2: you fed him, -1 if wick_warmth < 0: the door
  @success
    *Received of W. Garth, one mother, to be delivered.* He asks what goes under *Description*, and you say
    whatever he likes. The court waits through four sheets. Then he blots it, and hands over the goods.
    @give Slate tally
    @set bargain = "receipt"
    -> Of This Parish
  @failure
    He gets as far as *not returnable*, and gives you back the pen.
    @again
* Point out that a householder may take a lodger, and look at Gannet
  @only knows_february
  @needs not shamed_gannet: He will take nothing from you now
  @once
  @check persuasion or commerce vs medium
  @success
    Gannet opens his mouth to object, and you watch him get as far as the fireplace.

    "What's she asking?" he says.

    "Nine shillings down," says Wick. "And bring your own stairs."
    -> Room to Let
  @failure
    "Me?" Gannet has backed into the hat pegs. "I'd not know what to do indoors. I only know how to knock."
    @again
* Tell the court what Wick has in his shirt
  @only not has Slate tally
  The usher is gentle about it, but he has to undo the fingers one at a time.
  @give Slate tally
  -> Of This Parish
* Say that there is no slate
  @only asked_wick
  Wick lets out a hiccup. Mistress Pettifer, who issued it, says nothing whatever.
  -> Poultry


# Poultry
@emblem meat-cleaver
@image assize
@music dread

"The bird to be sold towards the debt," says the Justice, "and the boy to the parish. Unless this is
all a clerk's error? A mere goose owes nothing, and could go with him."

Mistress Pettifer has stopped writing.
@if knows_pear_tree
  You think of auditors, turning pages, and of a pear tree with twins to support.
@elif knows_slip
  You wonder what else auditors would find, in thirty-one years without a slip.
@else
  She has laid both hands flat on the Roll, the way one holds a door shut. It is a thick book. You wonder
  who else is in there.

* Save the goose: say that the Roll is wrong
  -> The Correction
* Keep the auditors out of it: say nothing
  -> Goods and Chattels
