// Chapter two: the warm slate, one candle's worth of learning, and a choice of ways.

@var clause_nine = no
@var two_in_it = no
@var called_own = no
@var wondered = no
@var knows_wool = no
@var saw_tracks = no
// What came of calling Enoch Raistrick: "came" or "woke".
@var night_call = ""

@item Raistrick's slate
  ENOCH RAISTRICK, WALLER, and a date twelve years gone.


# One too many
// A renamed scene keeps its old name here, so that games saved in it still open.
@was The fold
@emblem stone-tablet
@image one-too-many
@music mystery
@music night
@reach The sheepfold
Dark catches you on the open fell. You get into a sheepfold, light your inch of candle and count the
slates, and there is one more than there should be.

You lay them out on the turf to count again. Frost creeps over all of them but one.

ENOCH RAISTRICK, WALLER, OF WINTERINGS. The date is twelve years old. It is as warm as a new egg,
and when you hold it to your cheek, it has hiccups.

Somebody alive is answering to this name. Once it is in the sea, nobody will ever be able to call
them by it again.
@give Raistrick's slate
@goal Warm: Find who answers to Enoch Raistrick of Winterings, twelve years dead
@call Count the slates

@if annis = "promised"
  You have not said her today. You take care to say it flat, so that she will not think she is wanted.
  "Annis Garth," you tell the wall. Properly, not mumbling.

You have been various things, most lately *{trade}*, and none of it seems to bear on this.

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
    You listen too far in. Cold goes through your jaw like a bad tooth, and for a moment you are
    very old, and somebody is calling you, and it is such a long way down.
    @hurt 2
* Take the candle outside, and look at the ground
  @only skilled survival or perception
  @set saw_tracks = yes
  @set wondered = yes
  The fell is crossed with narrow trods, too straight for sheep, and the grass in them has been killed
  by frost. You count eighteen, all going to Winterings. A nineteenth starts out with them, in very
  short steps, and gives up.
* Go over the slate as you would anything that had been left for valuing
  @only skilled commerce or craft or empathy
  @set knows_wool = yes
  There is grey wool in the letters, five different greys, and the E is worn hollow by a thumb. Whoever
  put this in your satchel has had it in bed with her for twelve years, and did not do it to be rid of
  him.
* Stand up and call Enoch Raistrick, and see which of them comes
  @check action or wits or will vs hard, -1: it is the middle of the night
  @success
    @set night_call = "came"
    @set heard_him = yes
    @set two_in_it = yes
    You pitch it low, for an old man, and the hiccups do not even falter. In an hour the grass whitens
    at the mouth of the fold. He does not come in. He goes along the wall, and you hear him put back a
    stone that you knocked off; and you know, as you know your own mind, that he cannot abide a gap.
  @failure
    @set night_call = "woke"
    @set liking -= 1
    The slate leaps, and bangs its head on something. Then the other one arrives, in a hurry, thinking
    that there must be a fire, and goes through you twice looking for it.
    @hurt 2
* Blow it out and sleep
  You put the warm slate inside your shirt. It seems a liberty, but you have the best night's sleep
  that you have had all year.
  @rest

Toward morning a curlew starts up, and you pack the dead in order of size.

@if own_dead = "nobody"
  @pause
  -> Over or under
@else
  * Take out your own slate, while nobody is looking -> Your own
  * Leave your own where it is, and get on -> Over or under


# Your own
@image your-own
@music sorrow
You have never tried calling. In towns people don't; it is thought common, and the walls are thin.
But you keep seeing Ned Sunter's face while the latch was up, and there is nobody within a mile
to hear.

It would only be a matter of saying it in a certain tone, as if there were something on the table
getting cold.

* Call {if own_dead = "nurse": her | him}
  @set called_own = yes
  @remember called_own_dead: You called your own dead, in a sheepfold, and had nothing to say
  @if own_dead = "nurse"
    She comes at once, as she always did, from however far it is. The grass whitens in the mouth of
    the fold. A cold spot the size of a thumb touches your cheek, and rubs.
  @else
    Nothing happens. You have your boots laced and the satchel on when the grass whitens in the
    mouth of the fold, in a hurry, with every sign of having a good excuse.

  You find that you had nothing to say. After a while the footprints start back, and you can see
  them for a long time.

  @pause
  -> Over or under
* Put it away
  It goes back in its place, against the rib that is used to it.

  @pause
  -> Over or under


# Over or under
@emblem wooden-sign
@image over-or-under
@music the-upland-names
@music wind
The track comes to a gill, and to the two stone ends of a footbridge. The planks have been unpegged
and stacked neatly on the Winterings side.

A line of stakes goes round by Whaw Moss, where the cloud is sitting. That is the way the clogs go,
and it comes down at the village gate, and the village dog. Somewhere up there a pan is being
beaten, and has been for a long time.

Below you a cart road, much better than a dead lead mine has any need of, runs into the hill. The
old level is said to come out in the Winterings quarry, behind everybody's back. There is sawdust in
the ruts, and the nettles round the entrance are white.

* Go over, by the Moss, and see about the pan -> Moss End
* Go under, by the level, and see about the frost -> Surrender Level


// Called whenever the number changes. Hagg and Crake are thirty-nine without Ailsie.
# Count the slates
@set slates = 39 + 3 * count Three worn slates
@if ailsie != "left"
  @set slates += 1
@if plan = "nineteen" or sold_up
  @set slates += 19
@else
  @set slates += count Raistrick's slate
@show slates: Slates
@return
