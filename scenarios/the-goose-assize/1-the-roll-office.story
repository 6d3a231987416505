Title: The Goose Assize
Id: the-goose-assize
Series: The Roll of the Dead
Part: 1
Next: the-upland-names
Author: Long Odds
About: A goose has been summonsed for unpaid tax, and you have until noon to get her to court. Start here: it takes about fifteen minutes, and teaches the rules as you play.
Content: A bereaved child, a scuffle, and a goose who may not survive.
Emblem: goose
Cover: cover
Points: 2
Journey: journey.tmx

// Chapter 1. The errand, and a penny to spend on the way.
// Each chapter declares the variables and items that first appear in it.

@var minutes = 60
@var impressed = no
@var knows_slip = no
@var knows_pear_tree = no
@var knows_sitting = no
@var haggled = no
// How the bet on the tup went: "won" or "lost".
@var tup = ""
// What the court has heard for and against the goose. It counts for 2 at most.
@var gallery = 0

@item Penny
  For expenses. She will want a receipt.
@item Mutton pie: consumable, heals 4
  Hot at the edges.
@item Cabbage
  Tight, green, and of interest to geese.


# The Roll Office
@emblem scroll-quill
@image roll-office
@music the-goose-assize
@music town
@reach Cold Harrow

You reach Cold Harrow on market day, two towns after your money ran out. One window has a card in it:
NAME-CARRIER WANTED. MUST HAVE OWN LEGS.

Inside, small slates are crated to the rafters.

"The dead," says the clerk. "Their families pay tax on them until somebody carries their names down to
the sea, and my last carrier has married a lock-keeper. I am Mistress Pettifer. What are you good for?"
@person Mistress Pettifer, face pettifer: Clerk of the Roll at Cold Harrow. She wants a name-carrier, with legs

*A choice that rolls tests one of your three attributes, and shows your exact chance. A specialism or
trait that fits makes it better.*

@call Particulars
* Fetch down the highest crate
  @check athletics or strength vs easy
  @success
    You land forty of the departed on her desk without a clink.
    @set impressed = yes
  @failure
    She watches you pick up the slates. "Mr Ibbotson never could abide being dropped."
* Add up her ledger, upside down
  @check commerce or lore vs easy
  @success
    You get the same total as she did. She checks hers.
    @set impressed = yes
  @failure
    "You have added in the date," she says.
* Give yourself a glowing reference
  @check persuasion or charm vs easy
  @success
    "I should like to meet that person," she says, but she writes some of it down.
    @set impressed = yes
  @failure
    She lets you finish. It takes some time, in that silence.
* Ask for your wages in advance
  @once
  // Only a good talker has any chance, so most heroes meet their first 0% here, where it costs nothing.
  @check persuasion vs severe
  @success
    She is so astonished that she gives you her lunch.
    @give Mutton pie
  @failure
    "A bishop asked me that once," says Mistress Pettifer. "He had been shipwrecked. I lent him a towel."

    *The odds are never shaded, for you or against you. A long shot is as long as it looks.*
  @again

-> The Summons


# The Summons
@emblem wax-seal
@image summons

She enters you in pencil. "*{trade}*. Well, that need not come up."

"A trial errand." She turns the Roll to face you. *Maud Garth, spinster, Tenter Lane. Householder.*
"Nine shillings in arrears, and summonsed for noon. If she fails to appear, the bailiff seals the house."

You ask whether the lady is infirm.

"She is a goose." Mistress Pettifer moves the inkwell a quarter of an inch. "It is spoken of as a slip
of the pen. But the Roll is law until somebody calls it wrong, and nobody has been so ill-bred. Here is
a penny for expenses."
@give Penny
@goal Court: Get Maud Garth, householder and goose, to court by noon

*A handsome success may bring a benefit, and a bad failure a complication. If you have a narrator point, it can
change a roll that you do not like.*

* Look closely at this slip of the pen
  @check investigation or perception vs medium, +1 if impressed: good impression
  @success
    Under the ink, not quite rubbed out, is a pencil line. She ruled it first.
    @set knows_slip = yes
    @benefit
      @call The pear tree
  @failure
    You lean in, and your cuff finds the inkwell. She gets the book shut just in time.
    @complication
      She takes back the penny, for blotting paper.
      @take Penny
* Ask, kindly, whether she makes many slips
  @check empathy or charm vs medium, +1 if impressed: good impression
  @success
    "In thirty-one years? Not *one*." She hears it, and turns slowly pink.
    @set knows_slip = yes
    @benefit
      @call The pear tree
  @failure
    "I may be making one now," she says, looking you up and down.
    @complication
      On reflection, she takes back the penny.
      @take Penny
* Ask, as one who knows birds, whether the lady is laying
  @only skilled animals or survival
  @once
  @set knows_sitting = yes
  "Sitting, I am told. Since April."

  No egg takes that long. You ask what she is sitting on, and Mistress Pettifer moves the inkwell back.
  @again
* Observe that expenses are generally twopence
  @only skilled commerce or persuasion
  @once
  @set haggled = yes
  She cannot go to twopence. She can go to a cabbage, which was left in lieu of a fine.
  @give Cabbage
  @again
* Go, before she thinks better of the penny

@if knows_slip
  @person Mistress Pettifer, face pettifer: Clerk of the Roll. She put a goose in it on purpose
@show minutes: Minutes to noon
-> Market Day


# The pear tree
Her thumb has crept over another entry. You wait. "Mr Warden is a pear tree," she says. "He has twins
to support. Good morning."
@set knows_pear_tree = yes
@person Mr Warden, face mr-warden: A householder with twins to support. He is a pear tree
@return


# Market Day
@emblem boots
@image market-day
@set minutes = 55

Outside, they are selling sheep, and things that used to be. At the cobbler's stall a long grey man with
a bailiff's staff is pinching the toe of a very small boot.

"Gannet," he says. "You'll be Pettifer's new legs. It's a steep pull to Tenter Lane. Nobody would blame
you if it took till ten past twelve." He thinks, and asks the cobbler for a size up.
@person Bailiff Gannet, face gannet: He will seal the house if Maud is late, and would like her to be

You have not eaten since yesterday, and the pie stall is upwind.

* Buy a mutton pie
  @costs 1 Penny
  @about Mutton pie
  @give Mutton pie
  It is too hot to bite. You carry it up the hill from hand to hand.
* Think of the goose, and buy a cabbage
  @costs 1 Penny
  @give Cabbage
  Your stomach remarks on this all the way up the hill.
* Bet a shepherd your boots, against his dinner, that you can turn that runaway tup
  @once
  @check action or wits or animals vs hard, -1: he has a run-up
  @success
    @set tup = "won"
    @set gallery += 1
    You never afterwards know what you did. The tup stops, thinks, and goes and stands in his own pen,
    and the whole market asks who you are.
    @give Mutton pie
  @failure
    @set tup = "lost"
    You turn him about an inch. The shepherd helps you up, and then helps you off with them.
    @hurt 2
  @again
* Climb the hill, breathing through your mouth
  @only not has Penny

-> Tenter Lane
