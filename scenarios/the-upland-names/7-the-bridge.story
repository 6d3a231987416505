// Chapter seven: Sleath again. Whatever was settled in the barn still has to cross his bridge.

// How the hero got over: "weir", "law", "dead", "talk", "crowd" or "fight"; or, in the next
// chapter, "stones" or "ice".
@var crossing = ""
@var rumour = ""

@foe Mr Sleath: schemer
  hits: 15
  wits: d8
  ego: d8
  icon: top-hat
  face: sleath
  says at start: Obstructing an assessor is two pounds. I only mention it.
  says on a hit: And costs.
  says at half: This is all going down, you know. Oh, my chest.
  says when out: I should like it noted that I was unwell already.
  quirk: He fights by telling you what it will cost.
@foe Sleath's porter: minion
  icon: bully-minion
  face: sleaths-porter
  says at start: I was only took on to carry the desk.
  says when out: He can carry it himself.
@foe Bailiff Gannet: minion
  hits: 6
  icon: pikeman
  face: gannet
  says at start: Stand still. It's regulations.
  says on a hit: That's for the goose.
  says when out: We'll call that square.


# The way down
@emblem river
@image way-down
@music the-upland-names
@music river
@reach Crake
@heal 4
@if plan != "taken"
  {if plan != "nothing": Judith puts her mark on your paper at the gate.}
  @done Mark
  @done Slate
  @done Sal
The Ouzel starts under a stone behind Winterings, and by noon it is too wide to step across.
@if plan = "prentice"
  Enoch has never been below the fell gate, and thinks poorly of the walls.
@elif plan = "nineteen"
  You change shoulders at every stile.
@elif plan = "tamar"
  You keep feeling in the satchel for the warm one, and remembering.
@elif plan = "taken"
  The slate has not slept, and neither have you.
@else
  The satchel is cold right through.

@if herd_came and plan = "taken"
  The herd catches you up, and walks on the other side of the beck. "I'll see you down," he says,
  "because it's her in that bag. It's not for you."
@elif herd_came and plan = "nothing"
  The herd turns off at the stakes. "Well, she's still got it," he says. "I can't be sorry."
@elif herd_came
  The herd comes too. He says that he has told Phoebe he might be some time, by leaving the bucket
  upside down.

At Crake, Bet Sunter is waiting in the lane with her arms folded.

"We're not daft," she says. "We've all seen the clogs go up. And the city wants the same sum off
this dale whoever finds it, so every bairn they hide is on my bill. They've a school, I hear. Our
Tom signs with a cross." She looks at the satchel. "I've never told. I just want somebody to know
I've never told."
@person Bet Sunter: Ned's son's wife. Crake pays for every child that Winterings hides, and she has never told

* Tell her that you know it now
  @set well_wishers += 1
  "Well," says Bet. She unfolds her arms, and has nothing to do with them, and folds them again.
* Tell her that it deserves saying in front of people, and ask her to walk down with you
  @only skilled persuasion or charm or leadership
  @set well_wishers += 2
  @remember bet_walked: You had Bet Sunter walk down the dale in her good hat
  "I've the pans to do," says Bet. She comes out again in a hat, and knocks at every door that you pass.
* Tell her that Winterings has paid in other ways
  "I'd have liked the choice," says Bet.

You go on past the hives.
@if ailsie = "left"
  Ned is at his gate, pretending to count bees.

  * Tell him about the footprints, and how far it is
    @set ailsie = "late"
    He hears you out. "Uphill, going back?" he says. He goes indoors, and there is a long quiet with
    no latch in it, and he comes out carrying her in a clean handkerchief.
    @done Forty
    @person Ned Sunter: A widower of Crake. He gave Ailsie up, once he knew how far she had to walk

    @pause
    -> The last bend
  * Wish him good day, and go on down -> The last bend
@else
  @if ailsie = "stolen"
    Through the window you can hear Ned, calling, and then trying it a bit louder.
  @else
    Ned lifts his cap to the satchel as it goes by.

  @pause
  -> The last bend


# The last bend
@image way-down
@music rain
@reach Hagg
@if ailsie = "left"
  @failed Forty: Collect forty slates: Ailsie Sunter is still on Ned's mantelpiece
@call Count the slates
It is Thursday, and raining.
@if plan = "nothing"
  Below you are the roofs of Cold Harrow, and the bridge, and an umbrella with a desk under it. There
  is not a slate in the satchel that he may not read. You keep shifting the strap, to find where the
  weight is.
  -> Nothing to declare
@if well_wishers >= 3
  Half of Hagg and Crake have fallen in behind you in their blacks, to see their dead out of the
  dale.

From the last bend you can see the Roll Office chimney, forty yards beyond Top Bridge. Sleath's
powers end at the far bank. Between you and it are two carts, a bar, and a man who reads dates.
@goal Bridge: Get the satchel past Sleath, to Pettifer's desk

@if herd_came
  "There's stones, higher up," says the herd. "They'll be watched, but not by anybody clever. I'll
  not do the bridge. There's a queue, and people turn round."
@elif ice_works = "lent" or ice_works = "freed"
  Tiplady's wagon is drawn up at the trough, smoking with cold, and a boy is watering the mare.

* Join the line -> The assessor
* Send word down the line that the Revenue's own inspector is about, got up as a carrier
  @check action or wits or ego vs hard, -1: he has met you
  @success
    @set rumour = "believed"
    @set standing += 2
    It reaches the desk four carts ahead of you. You see the umbrella tilt, and a hand come out and
    straighten the blotter.
  @failure
    @set rumour = "traced"
    @set standing -= 1
    It reaches the desk with your name on it. He sends back, by the same carts, to say that he is
    looking forward to being inspected.
  -> The assessor
* Go with the herd, and try the stepping stones
  @only herd_came
  -> The Hippings
* Ask for a place in the ice wagon
  @only ice_works = "lent" or ice_works = "freed"
  -> The ice wagon


# The assessor
@emblem top-hat
@image assessor
@music mystery
@reach Top Bridge
He has set out a reading glass and a pair of tongs.

"Carrier! You look as if you'd had an interesting time."
{if rumour = "believed": He has stood up to say it, and does not know what to do with his hands.}

He pats a folder. "I've been reading up on you. *{trade}*, and never a penny of it declared."
{if wager = "won": He has put his lozenges in an inside pocket.}
{if wager = "lost": He has the plan of your little places under a paperweight.}
{if read_blotter: The rain is running down his neck, and you think of the blotter.}
@if plan = "prentice"
  He peers at Enoch. "And who is this?"

  "Luggage," says Enoch.
@elif plan = "nineteen"
  He studies the hang of the satchel. "What a lot forty is."

He clears a space on the desk{if retained: , and winks}. "Face up, please. I only look at the dates.
It's a sort of hobby."

@if remembers gannet_grudge
  Gannet has come round to stand behind you.
@if remembers goose_spared
  On the parapet, Maud the goose is taking an interest in Sleath's outer muffler.

* Drop over the parapet, and cross by the lip of the weir
  @check athletics or piloting or stealth vs hard, -1: the queue behind, +1 if has Clog irons, +1 if remembers goose_spared: the goose, -1 if plan = "nineteen": a heavy satchel, +min(standing, 2): what he makes of you, no points
  @success
    @set crossing = "weir"
    The sill is a foot wide and green as a frog. You go over sideways, with the river dragging at
    your shins{if plan = "prentice": , and Enoch strolling behind}. Sleath runs to head you off, and
    {if remembers goose_spared: gets as far as Maud's end of the muffler allows | loses by the
    length of a sneeze}.
    -> The desk
  @failure
    Halfway over, the Ouzel takes your feet. Sleath gets you out with a boathook, by the satchel.
    @hurt 2
    @complication
      You have been round the weir pool twice by then, and met most of the rocks.
      @hurt 2
    -> Cause
* Dispute his right to open a carrier's satchel
  @check lore or commerce or tactics vs hard, -1: the queue behind, +2 if clause_nine: clause nine, -1 if remembers gannet_grudge: Gannet's grudge, +min(standing, 2): what he makes of you, no points
  @success
    @set crossing = "law"
    He may inspect goods, you agree. But the dead pay head tax, so they are persons, and if he wants
    to search persons he must ask each one's leave. You offer to wait. Sleath thinks it through, and
    something like love crosses his face.
    @benefit
      He asks if he may use that.
      @remember sleath_admires: You won Sleath's professional admiration
    -> The desk
  @failure
    "Repealed," says Sleath, "but beautifully put," and he upends the satchel.
    -> Cause
* Call every name in the satchel at once
  @only skilled magic
  @check magic vs hard, -1: the queue behind, +1 if heard_him: hearing him, no points
  @success
    @set crossing = "dead"
    They come. The bridge goes white from end to end, the ink splits its bottle, and the reading
    glass ferns over in Sleath's hand. He stands very still, in a crowd, while you walk through.
    -> The desk
  @failure
    They start at once, but they are two days' walk away. Sleath waits politely, and upends the
    satchel.
    @hurt 2
    -> Cause
* Hand them over one by one, each with its whole life story
  @check deception or charm or persuasion vs hard, -1: the queue behind, +2 if retained: Sleath's crown, -1 if remembers gannet_grudge: Gannet's grudge, +min(standing, 2): what he makes of you, no points
  @success
    @set crossing = "talk"
    You begin with old Pratt's apprenticeship. By the sixth slate there are carts back to the bend,
    and rain has got into the inner muffler. "Are they all like this?" he says. You tell him that
    the next one kept a diary. He waves you over.
    @benefit
      "You'd have made a fine assessor," he calls after you, hoarsely.
      @remember sleath_admires: You won Sleath's professional admiration
    -> The desk
  @failure
    He is fascinated. He asks questions. He reaches in for the next one himself.
    -> Cause
* Ask the mourners whether they care to see their dead handled with tongs
  @only well_wishers >= 3
  @check leadership or intimidation or streetwise or will vs 6, no points
  @success
    @set crossing = "crowd"
    They do not say anything. They just keep walking, at a funeral pace, the full width of the
    bridge, and the desk goes along in front of them as far as the fish market.
    -> The desk
  @failure
    They look at their boots. They all have something that they would rather he did not count.
    Sleath upends the satchel.
    -> Cause


# Cause
@emblem top-hat
@image cause
@music dread
He has Raistrick in the tongs.
@if plan = "tamar"
  He tilts the slate to the light.
@else
  He lays the slate against his cheek, and his eyebrows go up.

"Twelve years dead, and sworn alive last quarter day. Oh, that's *cause*." He blows
his nose. "You think me hard. But I see the Crake books, carrier. I know who has been going without
candles for that village's good idea."

He is feeling about for his stamp. Until it comes down he has only his own word, and he is an
assessor.
@person Sleath: The assessor. He has read the date on Raistrick's slate, and needs only his stamp

* Take it back from him
  He backs away along the bridge with the tongs held high, and stops where his powers do. He has
  three pockets left to try, and will get through one a round.

  @if remembers gannet_grudge
    Gannet goes too, putting away his book. "This isn't for him," he says. "This is for market day."
    @fight Mr Sleath, Bailiff Gannet on top-bridge.tmx
    @win by felling Mr Sleath
    @when round 4
      "*There* it is," says Sleath, and while you are looking at it somebody drops the desk on you.
      @stop lost
    @when Bailiff Gannet is out
      @remember gannet_square: You and Bailiff Gannet called it square
    @won
      -> Sleath sits down
    @lost
      -> On the cobbles
  @else
    His porter is asked to stand in front.
    @fight Mr Sleath, Sleath's porter on top-bridge.tmx
    @win by felling Mr Sleath
    @when round 4
      "*There* it is," says Sleath, and while you are looking at it somebody drops the desk on you.
      @stop lost
    @won
      -> Sleath sits down
    @lost
      -> On the cobbles
* Knock it out of the tongs, into the river
  @only plan != "nineteen"
  -> By water
* Let him stamp it -> The count


# On the cobbles
@image assessor
When the bridge stops going round, you are lying under the desk with a knee in your back. Sleath has
found his stamp. You listen to him breathe on it.

@pause
-> The count


# Sleath sits down
@set crossing = "fight"
@remember beat_sleath: You knocked Sleath down on his own bridge
Sleath ends up sitting in the gutter among his lozenges. "I am transferring to the city in the
spring," he says. "I mention it so that you can look forward to it."
@person Sleath: The assessor. You knocked him down, and he is transferring to the city

You pick the dead up off the bridge, and count them, and cross.

@pause
-> The desk


# Nothing to declare
@emblem top-hat
@image assessor
@music mystery
@reach Top Bridge
At Top Bridge, Sleath goes through the satchel with a pair of tongs, reading every date, and then
goes through it again.

"Nothing from Winterings. And yet you have the look of someone who has been told a long story in a
barn." He unwraps a lozenge. "A carrier's sworn word would be cause. I'd go halves{if retained: ,
less the crown}. And it would come off Crake's bill, you know. I expect you met Mrs Sunter. I often
think that nobody considers her but me."

* "They put it down to the air." -> The air
* Tell him about the children -> Halves
