// Chapter 5. Four endings, each of which leaves the hero holding the satchel.
// The sequels read goose_spared, pettifer_trusts, wick_helped, annis, gannet_grudge (on the bridge) and the quill.

// How the hero came by Annis Garth's slate: "promised", "board", "receipt" or "taken".
@var annis = "taken"

@hint Of This Parish: Win the case, and see that the slate reaches the bench.
@hint Room to Let: Find out about February, and leave Gannet his dignity.
@hint A True Record: Four words in court would save the goose.
@hint Goods and Chattels: Lose the case, and hold your tongue.

@item Goose quill: keepsake
  From Maud Garth, householder, of Cold Harrow. It pulls slightly to the left.


# Of This Parish
@emblem knapsack
@image boots-on-the-step
@music the-goose-assize
@music wind
@remember goose_spared: You had a goose declared a householder

The debt is stayed. Maud leaves the court a ratepayer, and bites the usher as of right.
{if won_by = "maud": She has been asked to look over a lease.}
{if won_by = "hint": The Justice goes home by the back lane, and is seen next day pricing a horse.}
{if won_by = "appeal": The jury, lining the steps, get one each.}
@done House
@person Maud: A ratepayer, by order of the court

Mistress Pettifer has the satchel already packed. "I find that the premises will need inspecting," she
says. "Daily, until spring. I may happen to have soup with me."
@if knows_slip
  She does up a buckle. "You noticed something this morning, {hero}, and you have gone on not mentioning it.
  That is most of the job."
  @remember pettifer_trusts: You knew Mistress Pettifer's secret, and did not mention it

On the step in Tenter Lane somebody has left a pair of boots, a size too big.
@if shamed_gannet
  The same somebody watches you out of town, and writes in a small book.
@if shook_tree
  All Sheep Street smells of stewing pears. It will be a long way from Christmas to spring at Mr Warden's.

@if promised
  @set annis = "promised"
@elif bargain != ""
  @set annis = bargain
@call Annis goes too
@pause
@if promised
  @image milestone
  @remember wick_helped: You promised Wick that you would say his mother's name every day
  Wick clumps beside you in the boots as far as the milestone.
  @if not has Goose quill
    There he pays your fee, which is one feather.
    @give Goose quill
  "It's Friday," he says.

  So you walk on until he is quite small, and then you turn round and fill your lungs, and every sheep on
  the hill lifts its head to hear who Annis Garth might be.
  @done Annis: Say Annis Garth's name aloud every day, as you promised Wick. That is one
  @person Wick, face wick: He gave you his mother to carry, and has boots
@elif bargain != ""
  @image milestone
  @remember wick_helped: You gave Wick {if bargain = "board": a place among the benefactors | a proper receipt} for his mother
  @if not has Goose quill
    Wick wears the boots to the town end, to settle the carriage. It comes to one feather.
    @give Goose quill
  @else
    Wick wears the boots to the town end, and shakes hands.

  @if bargain = "board"
    He cannot stop. The court sits again at two, and he wants a place near the usher.
  @else
    He has thought of some more for the receipt. You take it down on the milestone: she was frightened of
    moths, and let on that she wasn't.
@else
  @image moor
  @music sorrow
  Wick does not come to see you off. He has his house and his goose, and on Friday nobody will knock.

  At the first milestone you move his mother's slate from the satchel to your shirt, where it will keep warm.
  @person Wick, face wick: He has his house and his goose. His mother was taken from him

@call Points
@end victory: Of This Parish


# Room to Let
@emblem fireplace
@image assize
@music the-goose-assize
@remember goose_spared: You had a goose declared a householder
@remember wick_helped: You found Wick a lodger, and let him keep his mother

Gannet counts the money out of his own purse, and then, as bailiff, collects it.
@if has Slate tally
  Nobody needs the slate now. You slip it to Wick on the courthouse steps, and he looks it over for damage.
  @take Slate tally
Annis Garth will stay on the Roll, at three shillings a quarter, until her son is ready.

"He has called that name every Friday," says Mistress Pettifer, hanging the carrier's satchel on you.
"The statute says once a year. I have never liked to bring it up."
@if knows_slip
  She straightens the strap. "You can leave a thing unsaid yourself, {hero}. I shall make a note of it. In pencil."
  @remember pettifer_trusts: You knew Mistress Pettifer's secret, and did not mention it

@pause
@image room-to-let
@music fire
Your road out goes by Tenter Lane, where the last chimney is smoking.
@if not has Goose quill
  A boy in enormous boots runs out, pushes a grey feather into your hand, and runs back before the heat escapes.
  @give Goose quill

Through the window you can see the lodger, on the floor, {if heard_of_annis: being no good at whistling through a grass | measuring for stairs}.
The householder has the chair.
@done House
@person Bailiff Gannet, face gannet: Maud's lodger. He brought his own stairs

@call Points
@end victory: Room to Let


# The Correction
@emblem quill-ink
@image quarry-road
@music sorrow
@music wind
@remember goose_spared: You saved the goose by calling the Roll wrong

It takes four words. The Justice has Mistress Pettifer strike out the line herself, and she uses a ruler.

Maud, being nobody, owes nothing. She goes up the quarry road to the parish house under Wick's arm, and
Gannet walks behind with the boots. There will be a stove.
{if has Slate tally: The boy does not ask for the slate. | They find the slate at bath time, and it is sent down to the office.}
@call Annis goes too
@failed House
@person Wick, face wick: He is on the parish, with a goose and a stove
@pause

@image summons
By evening the clerk is wrapping the Roll for the auditors.
{if knows_pear_tree: "They will find Mr Warden," she says. "Also | "They will find a pear tree in Sheep Street," she says. "Also}
two donkeys and a pump. Eleven children, in all. I had hoped to get the eldest to fourteen."

She pushes a satchel across the desk.

"What you told the court was perfectly accurate, {hero}. The post is yours. It is a long way to the sea,
and I should like you to start now."
@pause
@image moor

You start.

@call Points
@end other: A True Record


# Goods and Chattels
@emblem feather
@image sealed-house
@music sorrow
@music wind
@remember pettifer_trusts: You let the goose be sold, to keep the auditors from Mistress Pettifer's orphans

Maud fetches two shillings. It takes three men to get her into the poulterer's basket, and one of them
will always have a stiff thumb. The other seven shillings are charged to the party who brought her,
to be worked off in the public service.

Gannet seals the house. He has what he wanted, and he stands holding the boots as though he has forgotten
what they are for. Wick tells him they will do very nicely, thank you, and is taken to have his head shaved.
@failed House
@person Wick, face wick: He is on the parish, without his goose
@person Maud: Sold, for two shillings

"There are ten other children in that book," says Mistress Pettifer, "living with a pear tree and so
forth. They will sleep at home tonight because you held your tongue. I do not expect it to help."

@pause
@image moor
She gives you the satchel. {if has Slate tally: You put Annis Garth in on top. | There is room in it for one more slate, and neither of you mentions that.}
@if has Slate tally
  @call Annis goes too
All down Tenter Lane, as you leave, people are finding that they can walk past the last house without hurrying.

@call Points
@end defeat: Goods and Chattels


# Points
*Any ending earns advancement points, and a victory earns most. They buy new talents, and your hero
takes those on down the river.*
@return


# Annis goes too
@remember annis: You set out for the sea with Annis Garth's slate
@return
