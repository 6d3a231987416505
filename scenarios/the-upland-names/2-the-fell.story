// Chapter two: the warm slate, one candle's worth of learning, and the reeve's dog.

@var clause_nine = no
@var two_in_it = no
@var called_own = no
@var wondered = no
@var beat_dog = no

@item Raistrick's slate
  ENOCH RAISTRICK, WALLER, and a date twelve years gone.

@foe Parson: beast
  hits: 9
  icon: hound
  quirk: He has been taught to hold a stranger, and would prefer that you sat.


# The fold
@emblem stone-tablet
Dark catches you on the open fell. You get into a sheepfold, light your inch of candle and count the
slates, and there is one more than there should be.

You lay them out on the turf to count again. Frost creeps over all of them but one.

ENOCH RAISTRICK, WALLER, OF WINTERINGS. The date is twelve years old. It is as warm as a new egg,
and when you hold it to your cheek, it has hiccups.

Somebody alive is answering to this name. Once it is in the sea, nobody will ever be able to call
them by it again.
@give Raistrick's slate
@note One slate too many: Enoch Raistrick of Winterings, dead twelve years, and warm.

There is candle enough for one thing.

* Read the back of the warrant
  @check lore or commerce or investigation vs medium, +3 if remembers pettifer_trusts: Pettifer's trust
  @success
    @set clause_nine = yes
    Most of it concerns the satchel. But beside clause nine somebody has made a very small, very
    straight pencil mark. *For any year in which the Office sends no carrier, no penalty shall run,
    provided that the matter be declared at the desk before it is found.*
    @note Clause nine: no penalty for years with no carrier, if the matter is declared before it is found.
  @failure
    You wake with clause four printed on your cheek, and the candle gone. It is not yet light. Far
    up the fell, a long way from any house, a line of very small footprints goes round and round one
    thorn tree, white with frost.
    @set wondered = yes
* Listen to the slate
  @check magic or medicine or empathy vs medium
  @success
    @set two_in_it = yes
    There is a pulse in it, much too quick for a man. You are about to put it down when you notice
    something underneath, slow and cold, keeping out of the way. There are two people in this name,
    and one of them is being very polite about it.
  @failure
    @hurt 2
    You listen too far in. Cold goes through your jaw like a bad tooth, and for a moment you are
    very old, and somebody is calling you, and it is such a long way down.
* Blow it out and sleep
  @rest
  You put the warm slate inside your shirt. It seems a liberty, but you have the best night's sleep
  that you have had all year.

Toward morning a curlew starts up, and you pack the dead in order of size.

@if own_dead = "nobody"
  * Go on up -> The fell gate
@else
  * Take out your own slate, while nobody is looking -> Your own


# Your own
You have never tried calling. In towns people don't; it is thought common, and the walls are thin.
But you keep seeing Ned Sunter's face while the latch was up, and there is nobody within four miles
to hear.

It would only be a matter of saying it in a certain tone, as if there were something on the table
getting cold.

* Call {if own_dead = "nurse": her | him}
  @set called_own = yes
  @remember called_own_dead
  @if own_dead = "nurse"
    She comes at once, as she always did, from however far it is. The grass whitens in the mouth of
    the fold. A cold spot the size of a thumb touches your cheek, and rubs.
  @else
    Nothing happens. You have your boots laced and the satchel on when the grass whitens in the
    mouth of the fold, in a hurry, with every sign of having a good excuse.

  You find that you had nothing to say. After a while the footprints start back, and you can see
  them for a long time.

  * Go on up -> The fell gate
* Put it away
  It goes back in its place, against the rib that is used to it.

  * Go on up -> The fell gate


# The fell gate
@emblem hound
Well after noon the track ends at a gate, in the best wall you have ever seen. Before the gate sits
a grey dog as high as your hip, with a white band at his throat.

He barks once, over his shoulder. Somewhere beyond the rise a handbell starts ringing, and doors
begin to bang. He has evidently been told to keep you here until they stop.

@if remembers wick_helped
  Wick warned you about him. "He's called Parson. Say *amen* and he thinks it's dinner."

* Hold out Pratt's sack
  @only has Sack of small clogs
  He smells it from end to end, sighs, and shifts his rump six inches. You are the clogger.
  -> Unannounced
* Crawl in by the sheep hole, downwind
  @check stealth or survival vs 5
  @success
    It is a tight fit, and the sheep have not been dainty. When you look back he is still glaring at
    the rock where you left a sock.
    -> Unannounced
  @failure
    You get your head and one arm through. He has walked round, and is waiting.
    -> Parson
* {if remembers wick_helped: Say "Amen" | Tell him that he has done very well and may stop now}
  @check animals or leadership vs 5, +3 if remembers wick_helped: what Wick told you
  @success
    He fights it. The tail goes first, and the rest of him follows it off toward the village.
    -> Unannounced
  @failure
    He has heard that from better than you. He comes forward with his head low.
    -> Parson
* Sit down and wait
  @only not has Sack of small clogs
  It takes an hour. At a whistle he gets up and shows you in.
  -> Swept clean
* Go through him
  -> Parson


# Parson
You back off as far as the rocks. He looks round once, to be sure of the gate.

@fight Parson on the-fell-gate.tmx
@won
  @set beat_dog = yes
  He gives it up and goes off on three legs. When he thinks you have stopped looking, he changes to
  a different three. The bell is still ringing.
  -> Unannounced
@fled
  You spend an hour on top of the wall, with the dog underneath, until somebody whistles him in.
  -> Swept clean
@lost
  He puts you on your back and lies down on you. An hour later there is a whistle, and a woman comes
  out, dresses your bites with tar as she would a ewe's, and goes in again without a word.
  @heal 8
  -> Swept clean
