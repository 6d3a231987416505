// Chapter five: both nights end here. Thackray supplies the half of the secret that the hero lacks,
// and the hero picks one of the three plans, or sells.

@var read_for_her = no
// She has shown the hero Wilfred's slate, and will hand it over in any victory.
@var confided = no
@var checked_sum = no
@var fed_her = no
@var has_chain = no


# The Doors at three
@emblem lantern
@image doors-at-three
@music wonder
@music wind
@reach The Long Pound
@hide shillings
@set hours = 9
There is a plank walk along the top of the Doors. On one side is the ice, and on the other, a long way
down, the roofs of the Bottoms. The Comptroller is walking up and down it with a lantern and a ledger.

"Abel Thwaite," she whispers. "Abel Thwaite's wife, Jane. Peter Oddy. Baby Oddy."

At each name a line of white footprints starts across the ice, comes up to her, and waits, and turns
back. The whole Pound is scribbled with them.

She has seen you. She keeps her finger on the place.
{if knows_throat: "My bath," she whispers, with a small movement of the lantern.}

@if saw_doors
  "You've been down my sump. Did you wonder which ones they are? They're the ones with nobody left. A
  name that's called, or even paid for, stays where it's put. Otherwise it starts for the sea. I have
  twenty-two thousand that nobody pays for. I write their shillings in myself, in red, out of
  the next loan, but they can tell."
@else
  "You've been in my books; there's red on your cuff. Do you know what they do, the red ones? A name
  that's called, or even paid for, stays where it's put. Otherwise it starts for the sea." Under your
  feet something thuds, and the plank moves an inch toward the roofs. "That's them. They can tell my
  shillings aren't real. The wheel is to hold the Doors shut."

You look at the ledger. "Calling quiets them for about a month," she says. "I can do seven hundred a
night."
@if freed

  She turns a page. "And I hear that I now have twelve watchmen on the wheel. It will be in every
  public house by Sunday. I ought to be angry, and I find I slept for twenty minutes."
@if felled_sugden

  "Sugden has sent to ask if he may keep his place, having been knocked down in it."
@done Wheel
@person Honor Thackray: The Comptroller. She calls seven hundred of the forgotten dead every night, to keep them off the Doors

* Hold out your hand for the ledger -> Seven hundred
* Tell her that she has kept children in a wheel
  "Yes. Two have died of their chests; Sam Priestley and Polly Dyson. In the same time the ward has saved
  about four hundred. I do that sum a good deal. Does it come out, do you think?"

  You say that it does not.

  "No," she whispers. "It only comes out bigger." She tries the next name, and nothing comes but air.

  * Take the ledger from her -> Seven hundred
  * Let her find her voice by herself
    It takes three spoonfuls of something brown. You stand with your hands in your pockets until she has
    got to the bottom of the page, and the next, and has shut the book.
    -> What she would do


# Seven hundred
@emblem open-book
@image doors-at-three
@set read_for_her = yes
"It's no use just reading," she says. "They have to think there's something on the table."

There are a hundred and ninety to go. The cold comes up through the plank, and each one who arrives
brings a little more.

* Call each as though you had been looking out for them
  @check empathy or charm or leadership vs 6, +2 if remembers called_own_dead: you have done it before
  @success
    You think of doorsteps. After the first dozen you stop having to think, and they come quickly, some
    of them running. One goes round you twice.
    -> The last page
  @failure
    -> Lost voice
* Get every name exactly right, as it was said at home
  @check lore or magic or perception vs 6, +2 if remembers called_own_dead: you have done it before, +2 if by_heart: you know the page
  @success
    The book says Margaret, but she was from Skelder, so you try Peg. The prints fairly leap. Thackray
    has been getting some of them wrong for years, and makes you stop so that she can mark it.
    -> The last page
  @failure
    -> Lost voice
* Stand there and bellow until it is done
  @check endurance or strength or athletics vs 6, +2 if warm: the warm slate
  @success
    You call them as you would cattle, and a lot of them, being country people, prefer it. Your feet go
    dead at eighty and your face at a hundred and fifty. You finish.
    -> The last page
  @failure
    -> Lost voice


# Lost voice
@image doors-at-three
@set regard += 1
At sixty-one your throat closes. They have all come, and you have not been letting them go before you
call the next, and you are standing in a crowd so cold that your eyelashes click.

Thackray pulls you out by the belt, and gives you a spoonful of something brown. "I did that the first
week," she whispers. She reads the rest herself, and you hold the lantern.
@hurt 2

@pause
-> The one in her pocket


# The last page
@image doors-at-three
@set regard += 2
When you look round she is sitting on the balance beam with her eyes shut and her mouth a little open.
She is not asleep. She is listening to somebody else do it.

The Doors have been quiet for a quarter of an hour.

@pause
-> The one in her pocket


# The one in her pocket
@emblem stone-tablet
@image long-prints
@music sorrow
One set of prints has not gone back. They are long and rather splay, and they have been beside her the
whole time, on the side toward the drop. There is a patch of frost on the bib of her waders.

* {if knows_roofing: Tell her that you have seen the slater's bill | {if heard_of_wilfred: Ask whether that is Wilfred | Ask who that is}}
  @if regard >= 2 or (heard_of_wilfred and regard >= 1) or knows_roofing
    @set confided = yes
    She takes out a slate, and holds it on her knee.

    "My son. The flood. I put him in first, in front of everybody, so that nobody could complain about
    theirs. Only what I put in was a bit of roofing." She rubs the W with her thumb. "I call him before
    I start, to get the note. And then I don't like to send him back, so he stays to the end. Five
    hours. He was on his feet all that night in the water, and I have not let him sit down since."

    @if ailsie = "given" or ailsie = "late"
      You tell her about Ned Sunter, and the latch. She asks how he is managing, and you say that he
      leaves the door ajar.
    @elif ailsie = "stolen"
      Your top button undoes itself. She looks at it, and you have to explain about Ned Sunter, who was
      not asked. "Don't do that to me," she says. "Let me hand him over."
    @elif pledge = "slate"
      She asks if you have anyone. You show her the pawn ticket, and she says that she is sorry; the
      turnstile was her idea.

    "I did it all so that there'd be a wall," she says. "I have gone over and over it, and I am nearly
    sure that's why."
    @person Wilfred Thackray, face the-dead: The Comptroller's son. She has kept his slate, and has not let him sit down for twelve years
  @else
    "That is a private matter," she whispers, and does up a button. You have not earned it, and she is
    too tired to pretend that you have.
* Look at the view
  Smoke is beginning to rise from one or two chimneys. After a time she says something very low, and the
  long prints go away across the ice.

She finds half a bun in her pocket, and looks at it.

@pause
-> What she would do


# What she would do
@emblem scales
@image doors-at-three
You ask what she means to do.

"I need two years for the wall. The Doors will give me one, or possibly until Thursday. So I ask
everybody. I had a bishop last week, and now it is *{trade}*. What would you do?"

She counts off the ways on her mitten.

"You could open them. That key fits. They'd all be at sea in a week, and nobody in the country would
pay for them again, and I should have no ward and no bread. You would want to get the Bottoms out of
bed first. The Serjeant would stop you.

"Or the red ones could go by boat, a few at a time, since they bring in nothing. Then the rest, over
five years. But the Proprietors would have to be told, and vote themselves two per cent instead of
three. I have written the speech four times. I can't be heard past the second row.

"Or you could steal your own {load} and leave me to it. I should think that's the easiest. I would have
to try to catch you."

She picks up the lantern.

"Don't tell me which."

* Offer her Sleath's draft, for the children
  @only has Sleath's draft and not freed
  @take Sleath's draft
  @set freed = yes
  @done Children
  @set eli_out = yes
  @done Eli
  @set watch_on_wheel = yes
  She reads who it is from, and what for. "That's a horrible piece of money," she whispers. "Yes. It's
  the lawful price. I shall have to put the Watch on, and they will talk." She goes to see to it, and she
  is walking faster than she was.
  -> Before light
* Ask to see the sum that gives her until Thursday
  @only skilled commerce or tactics or investigation
  @set checked_sum = yes
  @set edge += 1
  It is on the bun bag. You go through it by the lantern, and she has been too hopeful about the oak.
  She takes it quite well. "Nobody has ever checked it," she whispers. "Keep the bag. Show it to
  people."
  -> Before light
* Make her sit down, and eat something that is not a bun
  @only skilled medicine or charm or animals
  @set fed_her = yes
  @set edge += 1
  There is a baked-potato man for the night shifts. She eats it like somebody remembering a language,
  and tells you, between mouthfuls, several things about the Watch and the front bench that she had not
  meant to.
  -> Before light
* Ask her for the loan of her chain of office, until noon
  @check action or wits or will vs hard, -1: she said not to tell her
  @success
    @set has_chain = yes
    @set edge += 2
    @remember wore_the_chain: You borrowed the Comptroller's chain of office
    "Certainly not," she whispers. She takes it off to scratch her neck, hangs it on the rail, and walks
    away along the Doors, calling. It is still warm, and has crumbs in the links.
  @failure
    @set edge -= 1
    "Oh dear. Now I know that you are going to do something, and I shall have to mention it." She goes
    off to find the Serjeant, as slowly as she can.
  -> Before light
* Go down and think -> Before light


# Before light
@emblem sunrise
@image before-light
@music the-long-pound
@music river
@reach Staithe
@set hours = 7
@call Count the coat
@if visits = 1
  @heal 6
  @if eli_out
    At the ice wharf, Keziah is sitting on the cabin step with a pair of feet in her lap. The rest of Eli
    is inside, asleep. She is trying the small boots on him, and they do not go anywhere near.
    @person Eli Lumb, face eli: Keziah's nephew, who is nine. He is off the wheel, and has outgrown his boots

    "There's tea," she says. It takes you a moment to realise what is odd. She is looking straight at
    you.
    @person Keziah: Keziah Lumb, master of the Perseverance. She has Eli back, and speaks to your face
  @else
    At the ice wharf, Keziah looks behind you, at about the height of a boy of nine. Then she tells the
    horse that there is tea.

  You drink it, and tell her everything. The Perseverance is loaded, and sails when you say.

  At the end of the wharf a carriage has drawn up, with its lamps lit and a plum-coloured elbow at the
  window. {if visited The Exchange steps: Mr Crowther did say that he was up very early. | Keziah says
  that it is Lister Crowther, who chairs the Proprietors. He buys carriers' receipts, to save the
  bother of an appeal.}
@else
  The tea has gone cold. It is nearly five.

* Empty the Bottoms, and open the Doors -> Knocking up
* Make Thackray's speech to the Proprietors -> The Proprietors
* Steal the satchel, and go down with the ice -> The cage
* Hear what Crowther will give for the receipt
  @once
  -> The carriage


# The carriage
@emblem wax-seal
@image before-light
@music mystery
It has a foot-warmer. Crowther tucks the rug round your knees himself.

"Forty pounds, in gold. They go under at noon whatever you do, dear soul. The only question is whether
you're in prison at the time."
@if not freed
  He breathes on the window and does a little sum in it. "And I can't help noticing that it's just
  over a wheelful of children, at thirty shillings. I don't suggest anything. One's dead, and one's nine
  years old; I know which I'd be sentimental about."

He has the pen ready dipped. If you sign, the dale's dead stay in Staithe for good.
@if not knows_crowther
  @person Lister Crowther, face crowther: He chairs the Proprietors, and will give forty pounds for your receipt

* Sign -> Signed over
* Ask why a bag that is sure to go under is worth forty pounds
  "Sentiment," says Crowther. He has stopped tucking. "One likes to be *sure* of a thing that's sure. Is
  that your side of the door, dear soul, or mine?"

  You are on the wharf again, and the carriage is going up the hill a good deal faster than it came down.
  So he thinks that it can be done.
  -> Before light
* Give him back his rug -> Before light


# Signed over
@emblem two-coins
@image before-light
@music sorrow
It makes a surprisingly small bag.
@take Receipt
@failed Satchel: Get the satchel back: you sold it for forty pounds

* Take it to the wheel-house
  @only not freed
  -> The price of legs
* Put it in your coat -> A person of means
