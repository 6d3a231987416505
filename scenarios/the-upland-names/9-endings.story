// Chapter nine: the endings. Each sets the marks that the later parts will read.

@var copied_out = no
@var sold_up = no

@hint Keeping It Warm: An old waller will not leave a gap. Lend a hand, and then get past Sleath.
@hint Three Places Laid: Nineteen died, and eighteen come down the fell. Find the other, and speak of her.
@hint Eighteen Births: There is a back to the warrant, and a village might be got to own up.
@hint Five or Six Weeks: You need not have the reeve's leave, if you can get by her brother.
@hint A Mile a Year: If Sleath has it in the tongs, remember what runs under the bridge.
@hint Something in the Air: Give the reeve what she asks for, and give Sleath nothing.
@hint Entirely Correct: Come down without the slate, and hear what Sleath will pay for your word.
@hint Counted Twice: Be caught at the bridge, and let the stamp come down.


# The desk
@heading The Roll Office
@emblem quill-ink
@image the-desk
@music the-upland-names
@reach Cold Harrow
@done Bridge
@if plan = "nineteen"
  -> Declared

Mistress Pettifer checks the slates against her list{if has Three worn slates: , enters Tiplady's
three as *found on the road*}, and comes to the one that is not on it. She picks it up with her
thumb across the date.

"Raistrick. At eighty-three. How sudden."
@if plan != "tamar"
  The slate must be warm in her hand. She looks at you for some time over the top of it.

@if crossing = "weir"
  "You are dripping on the Roll," she adds, and stamps your warrant for the sea.
@elif crossing = "fight"
  "I am told that Mr Sleath has had a fall," she adds, and stamps your warrant for the sea.
@elif crossing = "dead"
  "Somebody has frozen the bridge," she adds, and stamps your warrant for the sea.
@elif crossing = "crowd"
  "Mr Sleath's desk has just gone past the window," she adds, and stamps your warrant for the sea.
@elif crossing = "stones"
  "Mr Sleath is still expecting you. It seems a pity to tell him," she adds, and stamps your warrant
  for the sea.
@elif crossing = "ice"
  "You have sawdust in your ear," she adds, and stamps your warrant for the sea.
@else
  "Mr Sleath has gone to lie down," she adds, and stamps your warrant for the sea.

@if felled_blenkiron
  "And Officer Blenkiron has been in, very wet, to report an assault. He could not get past *one*."
@elif counted_him_out
  "Officer Blenkiron has been past twice, backward."

@call Ruled through

@if own_dead != "nobody"
  Her eye rests on your coat. "It is a long way," she says. "You need not decide until your feet are
  wet."

@pause
@remember enoch_carried: You carried Enoch Raistrick's slate out of the dale
@if plan = "prentice"
  -> Two on the towpath
@elif plan = "tamar"
  -> A door left open
@else
  -> The letter of the warrant


// Called at the desk, where the herd parts from the hero.
# Ruled through
@if with The herd
  @set copied_out = yes
  Then she sees who is standing by the door. She gets down a volume thirteen years old, and finds
  the page without the index.

  "I ruled you through," she says. "I had heard that you were seen at the tup sales, and I ruled you
  through. I cannot say it, any more than anyone. But it is a thin line, and I believe I could copy
  what is under it."

  It takes her four tries. He cannot read, and holds it by the corners until it is dry.
  @leave The herd
  @person The herd: His name is in the sea, and on a slip of paper in Pettifer's hand
@return


# Two on the towpath
@emblem sunrise
@image towpath
@music river
@reach Ouzel Bridge
@remember girl_came_along: You finished the top wall, and the girl came with you to find a name
You topped a wall by lantern light so that an old man could leave off work, and now you have his
apprentice to feed as far as the city.
@if promised
  Dorcas has her promise. She gave the girl a kiss for him, to be handed over at the sea.
@if asked_him_in
  Judith has not told anybody what else he said to her, but she has been seen carrying stone.

@call What Crake remembers

Enoch is waiting on the towpath, reading the barges.

"*Perseverance*," she says. "*Two Brothers*. *No Mooring*." She tries that one again, under her
breath, as if calling it in to supper.

You tell her there is no hurry. It is ninety miles to the city, and the first lock is round the next
bend, with a man beside it holding out his hand.
@end victory: Keeping It Warm


# A door left open
@emblem sunrise
@image nineteenth-name
@music river
@reach Ouzel Bridge, First Lock
You said the thing that nobody in Winterings would say to Judith Calvert, and Enoch Raistrick is
going to the sea with his name to himself.
@if promised
  You are wearing his mittens, as promised.

@call What Crake remembers

A carter catches you up at the first lock, with a message that he has been made to repeat. Dorcas
has slept till eight. The top wall is finished. Tamar Harker takes her supper at the reeve's on
Tuesdays and Fridays, and they lay three places, and the door is not shut until the butter has gone
hard.

Seventeen still come down the hill for nothing. The reeve says you may call again next year{if
told_of_drift: , and that she has started keeping count}.
@end victory: Three Places Laid


# Declared
@image the-desk
@remember enoch_carried: You carried Enoch Raistrick's slate out of the dale
@remember winterings_declared: You talked Winterings into declaring all nineteen of its dead
You put nineteen slates on the desk and say the word *declare*. Boots are coming along the street.

@if clause_nine
  "Clause nine," says Mistress Pettifer. "Somebody has read the back." She has to take off her
  spectacles and do something to them.
@else
  "You will be relying on clause nine," says Mistress Pettifer. "No penalty for any year in which we
  sent no carrier. Nod, please."

She has entered the time before Sleath gets the door open. Then, while he watches, she enters
eighteen births, in a round hand, blotting each. "*Thruff*," she says. "Well, it is spelt as it
sounds."

@call Ruled through

@pause
@emblem sunrise
@image towpath
@music river
@reach Ouzel Bridge
You talked a whole village into telling the truth, and got it past the bridge. Until you reach the
sea, Winterings will be paying for its living and its dead together, and it has sold the bull to
do it. You had better not dawdle{if spoke_up: , having spat on it}.

@call What Crake remembers

At dusk you are on the towpath, and you stop, though it is much too far to hear. Up there the
doors are opening. Eighteen names are being shouted that have never been shouted before, and on
the fell the sheep go on grazing where they stand.
@end victory: Eighteen Births


# The letter of the warrant
@emblem river
@image towpath
@music sorrow
@music river
@reach Ouzel Bridge
@remember girl_left_nameless: You took the girl's name, and left her nothing to be called
You took a name out of Winterings against the will of nearly everyone in it{if fought_amos: , and
knocked down a gentle man to do it}. The village keeps its sheep. An old man is going to get his
rest{if promised: , and you have kept your word to his widow}.

@call What Crake remembers

The slate stays warm. On the towpath you learn its habits: up at five, hiccups after meals. Every
evening, at about dusk, it gives a small jump, as someone does who has been called.

It is five or six weeks to the sea. You find that you are not walking very fast.
@end other: Five or Six Weeks


# By water
@emblem waterfall
@image by-water
@music sorrow
@music river
@failed Bridge
@take Raistrick's slate
@remember enoch_in_the_river: You knocked Enoch Raistrick into the river, to save Winterings
@failed Dorcas: Take Enoch Raistrick to the sea: he is making his own way
It skips once, being a good flat slate, and goes under the weir.

Sleath looks at the empty tongs. "I read it," he says, but he knows what that is worth.

You saved Winterings with the back of your hand, and Enoch Raistrick will have to make his own way.
Pettifer, asked in general terms, says that a stone of that size travels about a mile a year,
and that it is a hundred and forty miles.
@if plan = "prentice"
  "I'll be done with it by then," says Enoch. She watches the water a while, and turns for home, to
  tell Dorcas.
@elif plan = "tamar"
  At least nobody will be calling him back up the hill.
@else
  The girl will have had the wear of it by then. Dorcas will not live to hear it stop.

@call What Crake remembers

You take the rest down the towpath. At every shallow, you look.
@end other: A Mile a Year


# The air
@emblem sheep
@image towpath
@music sorrow
@remember winterings_hidden: You left the slate in Winterings, and kept the secret
"Do they," says Sleath, and lifts the bar.

You {if fought_amos: lost the slate to Amos Calvert's mallet | gave Judith Calvert her slate}, and
you kept her secret. Winterings has sixty heads and all its sheep. Eighteen children will grow up
there, fed and shod, and some of them will be over a hundred before they marry.
@if promised
  You made Dorcas Raistrick a promise as well, and she will not be mentioning it to anyone.
@if spoke_up
  Silas Peacock tells people that it is all arranged, because you spat.
@if saw_stopped
  Some time this winter, there will be a patch halfway down the fell where the frost does not lift.

@call What Crake remembers

The towpath is level and the load is light. It is only around dusk that you notice yourself
stopping, twice, on no hill at all, to rest.
@end other: Something in the Air


# Halves
@emblem two-coins
@image sold-up
@music sorrow
@set sold_up = yes
@failed Sal
@remember winterings_sold_up: You saw Winterings sold up, and its children sent to the lock wheels
@remember informed_on_winterings: You told Sleath about the children, for thirty-eight pounds
@remember enoch_carried: You carried Enoch Raistrick's slate out of the dale
It takes a quarter of an hour, and he spells everything correctly.

Your half of his third comes to thirty-eight pounds. Crake's assessment falls by fourpence a head.
Before you leave, the sheep of Winterings come down through Cold Harrow, and take all morning to
pass; and after them a cart, for the lock wheels, with a girl at the tailboard in a man's waistcoat.

@call What Crake remembers

Mistress Pettifer hands you nineteen more slates, which will all be going to the sea now, as Dorcas
wanted. She finds your paperwork entirely correct. She has put the ruler away in a drawer.
@end other: Entirely Correct


# The count
@emblem sheep
@image sold-up
@music sorrow
@set sold_up = yes
@failed Bridge
@remember winterings_sold_up: You saw Winterings sold up, and its children sent to the lock wheels
@remember enoch_carried: You carried Enoch Raistrick's slate out of the dale
The stamp comes down.

Sleath goes up the dale with six men, and is very gentle with the children, and counts them twice.
You carried the proof to him yourself{if plan = "nineteen": , all nineteen pieces of it}, and Judith
Calvert had told you just what it would cost. She is right to the shilling. The sheep are sold at
Cold Harrow, and the eldest children go down to the city to turn the lock wheels.
@if plan = "prentice"
  Enoch is put on the first cart. "You carried all right," she tells you. "It was just the setting."

@call What Crake remembers

Mistress Pettifer gives you back the satchel, with every slate from Winterings in it.

"The carts go by the road," she says. "The towpath is nine miles shorter. I merely state the
distance."
@end defeat: Counted Twice


// Called by every ending, so that those met on the way up are not forgotten.
# What Crake remembers
@hide max(0, min(well_wishers, 3))
@call Count the slates
@if ailsie = "left"
  @remember ailsie: You let Ned Sunter keep his wife
@elif ailsie = "stolen"
  @remember ailsie: You stole Ailsie Sunter from her husband's mantelpiece
@else
  @remember ailsie: You had Ailsie Sunter from her husband's own hand
@if ailsie = "given" or ailsie = "late"
  In Crake, young Tom Sunter has been to see the saddler. Ned has taken to leaving the door ajar.
@elif ailsie = "stolen"
  Five or six times a day a buckle lifts on the satchel. Ned Sunter thinks that he has offended her.
@else
  In Crake, Ned Sunter's latch still lifts, and Bet has started saving the eighth shilling.

@if went_round
  In Hagg, five old women are telling each other that they had the carrier upstairs.
@if knows_cough
  You have not told the lass about Dorcas's side. You count the weeks to the sea, and think of it.

@if herd_called = "turned"
  At Moss End, Phoebe has hung up the pan. She has two notes, the second lower, and he comes to them
  about one time in three.
@elif copied_out
  At Moss End there is a slip of paper under the salt. When dinner is ready Phoebe takes it to the
  door and holds it up, and he has been seen to come in from as far as the second stake.
@elif lamed
  At Moss End the herd is learning to walk on eight toes, and Phoebe has tied the wether's bell on him.
@elif steered_by_pan
  At Moss End it is one stroke for *here* and two for *still here*, and he has begun to think that the
  second may be for him.
@elif met_herd
  At Moss End they have broken into the jug, and bought two hundred yards of clothes line.
@elif passed_by
  You ask a carter about Moss End. He says that the woman got her man out herself, toward dark, and
  that he has not left his bed since. She did mention that somebody had come by.
@elif ice_works = "freed"
  Under the hill, Lizzie Hird has put the table back. Tiplady walks round it.
@elif ice_works = "lent"
  The big man from Hagg has heard about the pond. He sends to ask only whether it cried.
@elif saw_stopped
  Under the hill, the frost in Tiplady's drift has gained a quarter of an inch.
@if herd_called = "nothing"
  Phoebe cannot hear a curlew now without going to the door.
@if lizzie_rise
  On Sundays the level is quiet, and six of the dead have a lie-in.
@if rigged_rope
  The sawdust boy has been up your rope, and has not come down again.
@if annis = "promised"
  You have said Annis Garth on the fell, in a barn and in the rain, and have not missed a day.
  @done Annis: Say Annis Garth's name every day as far as the towpath, as you promised Wick
@if has Raistrick's slate or sold_up
  @done Dorcas: Start Enoch Raistrick for the sea, as you promised his widow
@if plan = "nineteen" and not sold_up
  @done Silas
@else
  @failed Silas
@return
