// Chapter 4. Two questions for the court: is she a householder, and who pays?

@var promised = no
// Wick will hear one offer for the slate. If he takes one that is not the promise: "board" or "receipt".
@var asked_wick = no
@var bargain = ""
// Who won the case, if it was not done in one of the usual ways: "maud", "hint" or "appeal".
@var won_by = ""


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

@if tup = "won"
  The gallery is full of shepherds, who have come to see what you will turn next.
@elif tup = "lost"
  Your boots are waiting in the witness box. They pinched him.
@if haggled
  You are asked, in an undertone, for the receipt for the cabbage.
@if fetched_shawl
  Wick has the brown shawl on, and will not leave it with the usher.
@if held_dinner
  Old Tupp comes in at the back, with the look of a man who has had nothing since six.
@if pruned_uncle
  The twins have brought Uncle's hat, and put it on a seat.

@pause
@image assize
Justice Umpleby regards the dock over his spectacles, and then through them.

He has the advocate's particulars handed up. "*{trade}*," he says. "And this is the best that could be
got." He returns to the dock.

"That is a goose."

"That is Maud Garth, your worship," says Mistress Pettifer, "as entered."

"Then somebody will satisfy me that it is a householder. Or somebody will tell me that the Roll is wrong,
and I shall send for the auditors. Failing that, it is poultry."
@person Justice Umpleby, face umpleby: He is willing to be satisfied that a goose is a householder, but not very
@if has Bailiff's staff
  He has seen the staff, and had its story, and is cross on your behalf.

@if answers_to = "name"
  Her name is called, and she answers to it, which is more than the last three defendants did.
@elif answers_to = "worship"
  It is a pity that Mistress Pettifer said "your worship". The usher is still being bandaged.
@if has_order
  He has read Gannet's order closing the bridge, and looked at the time on it.
@if knows_price
  You have let him see a certain order for a goose, four shillings, and he is anxious to be fair.
@if surety
  There is a surety, from a Mr Warden, which is attracting wasps.

*No narrator point can change a verdict. What you did on the way here can.*

// Several ways to make one case. What the hero did earlier counts alike in each.
* Hold Maud steady while she takes the oath
  @check strength or dodging vs severe, -1: she is plainly a goose, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff, +min(gallery, 2): what the court has heard, no points
  @success
    You plant her foot on the book. Asked whether she will tell the truth, she says something short and
    plainly sincere.
    -> Nine Shillings
  @failure
    She gets a wing free. It takes the usher some time to recover the Justice's wig, and it is not all there.
* Ask where the Act says that a householder must be a person
  @check lore or investigation vs severe, -1: she is plainly a goose, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff, +min(gallery, 2): what the court has heard, no points
  @success
    He looks. It says *any body residing, and defending the threshold*. The rector, from the gallery,
    confirms the second part.
    -> Nine Shillings
  @failure
    It says so on the first page. He has the usher carry it over to you.
* Call the neighbours to speak to her character
  @check persuasion or leadership vs severe, -1: she is plainly a goose, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff, +min(gallery, 2): what the court has heard, no points
  @success
    One by one they stand. She is sober, keeps early hours, and has never borrowed anything. It is more
    than can be said for the rest of the lane.
    -> Nine Shillings
  @failure
    The neighbours come forward eagerly, rolling up their sleeves to show the scars.
* Open the dock, and let her conduct her own defence
  @only skilled animals
  @check animals vs severe, -1: she is plainly a goose, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff, +min(gallery, 2): what the court has heard, no points
  @success
    @set won_by = "maud"
    You give her the smallest nod. She walks the length of the bench, looks into the inkwell, and sits
    down on the Act. Only people of property behave like that.
    -> Nine Shillings
  @failure
    She opens by calling the rector, and the court has to be cleared.
* Wonder aloud who else in this town would bear being looked at so closely
  @only skilled intimidation or streetwise
  @check intimidation or streetwise vs severe, -1: she is plainly a goose, +1 if dry: dry clothes, +1 if maud_calm: calm goose, +2 if has Bailiff's staff, +min(gallery, 2): what the court has heard, no points
  @success
    @set won_by = "hint"
    You name no names. You do not know any. But the Justice has been drawing an allowance for a horse
    since before you were born, and he finds the likeness to a householder suddenly very strong.
    -> Nine Shillings
  @failure
    He asks whom you have in mind, and waits, with his pen up.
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
  You pass it along behind the rail. It is down his shirt before the usher can turn his head.
  @take Slate tally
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
  @check persuasion or commerce vs medium, +2 if gannet_thinking: he has been thinking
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
* Stake her neck on it: demand that Maud be tried by a jury of her neighbours
  @only not visited Nine Shillings
  @check action or wits or ego vs hard, -1: they have all been bitten, no points
  @success
    @set won_by = "appeal"
    They are out for a minute. The foreman says that they hate her, that they have hated her for years,
    and that you cannot feel like that about poultry.
    -> Nine Shillings
  @failure
    They do not leave the box. A verdict is final, says the Justice, even against a clerk's error; and
    it is too late to say anything.
    -> Goods and Chattels
* Keep the auditors out of it: say nothing
  -> Goods and Chattels
