// Chapter four: the other way to spend the night. It shows what is happening to the money.

@var saw_ledger = no
// The hero was seen getting in, and has less time.
@var noticed = no
@var knows_roofing = no
@var audited = no
@var by_heart = no
@var has_seal = no

@item Red page
  Folio 380 of the Pound Book. Forty names, and every shilling in red ink.


# The Counting House
@emblem open-book
@image counting-house
@music mystery
@music night
@set hours = 12
It stands over Third Lock, with a foot on each side. Tomorrow is dividend day and the ground floor is
blazing: thirty clerks are putting coins into little envelopes. The books are kept above, where there
is no light at all.

A porter sits in the hall with a blanket over his knees. A coal hoist hangs above the water. At the
side door, a line of people are handing in their Martinmas shillings, to be sure of not being late.

* Ride up in the coal hoist
  @check stealth or athletics vs 5, -1 if ailsie = "stolen": Ailsie's button
  @success
    You haul yourself up hand over hand, sitting in a bucket. It lets you out in a fireplace.
    -> The Pound Book
  @failure
    The counterweight passes you halfway, and then you pass it. You are fished out of Third Lock and
    taken indoors to be shouted at.
    @hurt 2
    -> The porter's lodge
* Show the lock key, and say that you have come about the damp
  @check deception or streetwise or intimidation vs 5
  @success
    "At *last*," says the porter, and takes you up himself, pointing out the worst places.
    -> The Pound Book
  @failure
    "We've no damp," says the porter. "It's been remarked on. Step in here a minute."
    -> The porter's lodge
* Pick up a pile of envelopes, and be a clerk
  @check commerce or lore or investigation vs 5
  @success
    You do forty, find an error in somebody else's, and say that you had better check it upstairs.
    Nobody has ever volunteered to go upstairs. They give you the good candle.
    -> The Pound Book
  @failure
    You carry a one that should have been left where it was. All thirty look up.
    -> The porter's lodge
* Walk in at the front, and ask who is in charge here
  @only skilled intimidation or leadership
  @set audited = yes
  @set noticed = yes
  Thirty clerks stand up. You run a finger along a ledge, look at it, and say that you will begin
  upstairs. It will be ten minutes before any of them dares to ask another who you were.
  -> The Pound Book
* Pay a stranger's shilling at the side door, and ask to see it entered
  @costs 1 shilling
  It is every payer's right, and nobody has asked in years. The woman whose shilling it would have been
  follows you with her eyes all the way up the stairs.
  -> The Pound Book


# The porter's lodge
@emblem wooden-chair
@image counting-house
@music fire
@set noticed = yes
@set heard_of_wilfred = yes
The porter sends a boy for the Watch, and sits you by his fire to wait. He has been alone with that
fire for a long time.

"I was here when she was only the Alderman's wife," he says. "Sang in the choir. You could hear her at
Ninth Lock. Then young Wilfred died of the flood, and she came in the Monday after and asked to be
shown how borrowing worked. Now she goes out every night at one with a ledger under her arm, and comes
back at six with ice in her hair. I don't ask. I've a theory it's a man."

He develops the theory, with his eyes shut, more and more slowly. The Watch will be a quarter of an
hour.
@person Wilfred Thackray, face the-dead: The Comptroller's son, who died of the flood. She began borrowing the Monday after

@pause
-> The Pound Book


# The Pound Book
@emblem open-book
@image pound-book
@music night
@set saw_ledger = yes
It is in seventy-five volumes. Every name has a line, and every line has a little box for each year,
and in every box is written *1s*. There is not a gap anywhere. It is the most perfect set of accounts
that you have ever seen.

Some of the shillings are in black ink and some in red.

You follow one line across. *Abel Thwaite, carter:* five black, paid by the widow; then the widow has
a line of her own; then red. The next is red from the start. You take down another volume, and
another. The red is all in one small, untidy hand, with crumbs in the gutter.

* Add it up
  @check commerce or investigation vs 5
  @success
    Twenty-two thousand, and rising by forty a week. You can even see where the money comes from, for
    each batch of red is dated the day after a new loan. You ease out the worst page, and fold it
    into your boot.
    @give Red page
  @failure
    You get three different answers, and the smallest is twenty thousand. It would never stand up in
    front of a meeting.
* Cut out a page, so that it will not be missed
  @check sleight or craft or melee vs 5
  @success
    One stroke, close to the stitching. On the back, somebody has kept a running total in pencil, and
    it stands at twenty-two thousand.
    @give Red page
  @failure
    @set noticed = yes
    The volume slides off the desk and goes down two flights of stairs, a step at a time. You are left
    with the flyleaf, on which somebody has pencilled *22,000* and then, underneath, *Oh God*.
* Get a page of the red ones by heart
  @only skilled lore or magic or perception
  @set by_heart = yes
  They are in families, and the families are in streets, and it goes in like a skipping rhyme. By the
  foot of the page you would know them anywhere. A pencilled total says that there are twenty-two
  thousand more.
* Think what it would take to write all that
  @check empathy or will or streetwise vs 5
  @success
    @set regard += 1
    She has done every one herself, some twenty-two thousand, so that no clerk need be a party to it.
    Here and there she has put a note. *Kept bees. Was at school with Mother.* You will know how to
    talk to her now.
  @failure
    It would take a swindler, you decide, and a busy one. A third of the book is red.

So that is the great security of Staithe. The dead never move house, but the people who pay for them
die; and when there is nobody left, the Comptroller borrows the shilling, and pays it to herself.
@note Some twenty-two thousand of the dead have nobody paying for them. Thackray makes it up out of new loans.

You are putting back the first volume when it falls open at the first page. The ninth line is red all
the way across. *Lavinia Sleath, widow. Next of kin not found.*

Behind you, somebody unwraps a lozenge.

@pause
-> Sleath among the books


# Sleath among the books
@emblem top-hat
@image among-the-books
He is in carpet slippers. They have given him a room in the attic until he finds lodgings.

"I knew it was you from the landing. *{manner}*: I have it on the card." {if annis_heard: He sniffs. "And
how is Mrs Garth?"}

"I'm not allowed in here myself," he says. "It's been a torment. And now I can say that I came in
after a burglar! Don't tell me, let me look. Oh, *two* inks. Oh, the naughty woman." He is coming
along the shelf toward you, reading spines. "Is that volume one? What have you got your hand on?"

* Ask him to call his mother, just once, to prove that he cannot
  @check persuasion or empathy or charm vs 6, +2 if remembers sleath_admires: his admiration, -1 if remembers beat_sleath: his fall
  @success
    -> Next of kin
  @failure
    -> A clerical error
* Consult him, as an expert, on a case where the kin was not found
  @check tactics or lore or commerce vs 6, +2 if remembers sleath_admires: his admiration, +1 if remembers took_sleaths_crown: old business
  @success
    You give him the particulars without the name. He is scathing. A son in the public service, with a
    fixed address? The fellow can't have wanted to be found. He would like to meet that son.

    You take your hand away. He reads the line, and says that it cannot be so, because if it were he
    would be able to call her.
    -> Next of kin
  @failure
    -> A clerical error
* Show him the line, and ask what happens to an assessor in arrears
  @set sleath = "cornered"
  @person Sleath: Of the Revenue. You have his mother's arrears over him until noon, and he will not forgive it
  He reads it with his finger.

  "Twelve shillings," he says. "It would be dismissal." He is quite grey. "You might have just told
  me, you know. I'd have liked a moment. Well: you have me until noon tomorrow, when the books close
  and I can pay it quietly. I should use the time."

  @pause
  -> Three drawers
* Shut the book, and be behind the shelves before he gets there
  @check stealth or dodging vs 5
  @success
    He goes by within a foot of you, takes down volume forty, and is lost to the world.
  @failure
    @set noticed = yes
    You are behind the shelves, but your candle is not. "I shall just pop down and mention you," says
    Sleath.

  He has not seen the line, and you do not suppose that he ever will.

  @pause
  -> Three drawers


# Next of kin
@emblem footprint
@image next-of-kin
@music sorrow
@set sleath = "turned"
"It's quite impossible," he says. "One opens one's mouth and there's nothing there. I've always
understood it's rather a peaceful sensation. Look." He folds his hands. "*Lavinia Sl*—"

It rings round the room.

For a long time nothing happens. She has some way to come. Then the window ferns over, and the boards
go white by the door, in short, quick, pigeon-toed steps, and stop in front of him. The end of his
outer muffler lifts, and is tucked in.

"Twelve years," says Sleath. "In *water*. Mother, I had a receipt."

When the prints have gone back he sits down on the library steps. Presently he asks whether you know
where a person could borrow a rake.
@person Lavinia Sleath, face the-dead: His mother. She has been twelve years in the Pound, and came when he called
@person Sleath: Of the Revenue, for the present. He has found his mother, and is on your side

@pause
-> Three drawers


# A clerical error
@image among-the-books
He does not wait for you to finish. He moves your hand aside and reads the line, and you see it go in.

"Clerical error," he says. "I have a receipt. It says *Forwarded*." He shuts the book, and squares it
with its neighbours. "I don't know what you hoped to gain, carrier. I've always spoken well of you. I
am going to go and put my boots on, and then I shall be taking an interest."
@set noticed = yes
@person Sleath: Of the Revenue. He calls his mother's line a clerical error, and is taking an interest

@pause
-> Three drawers


# Three drawers
@emblem padlock
@image three-drawers
@music mystery
@set hours = 10
@if visits = 1
  At the end of the room is the Comptroller's own desk. There is a deep drawer marked INDENTURES, a flat
  one marked TRANSFERS, and a small one with no label, which has frost round the keyhole.

  {if noticed: There are boots in the street. You have time for one drawer. | The clerks are singing
  downstairs. You have time for two drawers.}
@elif noticed or visits > 2
  A light is coming up the stairs.
  -> The window
@else
  The singing has got to the last verse.

* The indentures
  @once
  -> Indentures
* The transfers
  @once
  @set knows_crowther = yes
  @set regard += 1
  Every sale of perpetuals has to be registered. Since August, Lister Crowther, who takes the chair at
  tomorrow's meeting, has sold eleven thousand pounds' worth through five other people. The buyers
  are cooks and curates.

  Pinned to the last is a scrap in the untidy hand. *He has guessed. Cannot expose him without exposing
  it. Could somebody else?* You take the pin out and put it in your lapel, where she will see it.
  @person Lister Crowther, face crowther: He chairs the Proprietors, and is secretly selling all his perpetuals

  @pause
  -> Three drawers
* The small drawer
  @once
  @set knows_roofing = yes
  @set heard_of_wilfred = yes
  It is not locked. It is lined with a boy's jersey, and there is a dent in the wool the length of your
  hand, white with rime. Whatever lives here has been taken out for the night.

  Under the jersey is a slater's bill, twelve years old. *To one roofing slate, lettered WILFRED
  THACKRAY to match pattern, and saying nothing: 5s.*

  @pause
  -> Three drawers
* Try for the city seal, in the strongbox under the desk
  @once
  @check sleight or wits or ego vs hard, -1: it has three locks
  @success
    @set has_seal = yes
    @set edge += 2
    @remember borrowed_the_seal: You put the seal of Staithe on a blank sheet of paper
    She has kept the three keys on the lid, so as not to lose them, but it takes a kind of genius to
    look there. You put the seal on a clean sheet, and leave the top half to be filled in as needed.
  @failure
    @set noticed = yes
    @set edge -= 1
    The third lock is a bell. By morning every officer in Staithe will have been told to look out for you.

  @pause
  -> Three drawers
* Leave the desk, and go
  @was Leave the desk alone, and go
  You let yourself out by the coal hoist. At the far end of the Pound, on top of the Doors, one lantern
  is going to and fro.

  @pause
  -> The Doors at three


# The window
@emblem lantern
@image counting-house
You go out along the arch, with Third Lock roaring underneath. From up here you can see the whole white
length of the Pound, and at the far end, on top of the Doors, one lantern going to and fro.

@pause
-> The Doors at three


# Indentures
@emblem scroll-quill
@image three-drawers
There are twenty-five, each with an inky footprint at the bottom.
@if remembers winterings_sold_up
  Four are from Winterings, and give the children's ages as eighty-three, seventy, sixty-six and
  ninety.

Eli Lumb's is near the top. A child without an indenture has to be turned out at the next change of
shift; it says so on the back. One might be thought lost. If they all went, the office would simply
write out new ones.
@goal Children: Get all the children off the wheel

* Ask Sleath whether these are quite in order
  @only sleath = "turned"
  He looks, from habit, and then he takes them to the window.

  "They're not *stamped*," he says. "Sixpence each. She's been saving the sixpences." He finds a
  pen. "Void from the beginning, all of them. I'll serve it on the wheel-master myself, and the Watch
  can take a turn. It will be my last official act, and I should like it to be a nuisance."
  -> All void
* Pin Sleath's draft to the bundle, and mark them paid
  @only has Sleath's draft
  Twenty-five at thirty shillings is thirty-seven pounds ten. It is what you got for Winterings, less
  the price of a ewe. You drop the bundle down the chute marked URGENT, and hear a clerk below say
  "*What?*" and then run for the Watch, to take over the wheel.
  @take Sleath's draft
  -> All void
* Forge an order discharging them all, and send it down the chute
  @check sleight or deception or lore vs hard, +2 if has Goose quill: the goose's quill
  @success
    You have had seventy-five volumes of her handwriting to study. *Children to go home tonight. Watch
    to take the wheel. Do not ask me about this.* You add a crumb.
    -> All void
  @failure
    @set noticed = yes
    @set eli_out = yes
    @done Eli
    @set regard -= 1
    It comes back up the chute in under a minute, with *Who is this?* written on it. You have just time
    to eat Eli's.
    -> Three drawers
* Take Eli's, and shut the drawer
  @set eli_out = yes
  @done Eli
  The footprint is about as long as your hand. You put it in the stove. The one that is now on top says
  *Mercy Holroyd, thirteen, no kin*, and you would have preferred not to read it.
  -> Three drawers


# All void
@image wool-boat
@set freed = yes
@set eli_out = yes
@set watch_on_wheel = yes
You will not see it happen. You hear afterwards that they came out in a line, lifting their knees, and
that the biggest girl counted them on to a wool boat and would not go aboard until she had it in
writing.
@if remembers winterings_sold_up
  One in a waistcoat asked who had done it, and on being told, said, "Did they," and left no message.
@done Children
@done Eli

@pause
-> Three drawers
