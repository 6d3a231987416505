// Chapter 3, one of two ways to court. The bailiff's case, and the fight. Losing costs only dignity.

@var knows_february = no
@var shamed_gannet = no
@var dry = yes
@var has_order = no
@var held_dinner = no
@var gannet_thinking = no

@item Bailiff's staff
  Black, with a brass knob. Evidence of obstruction.

@foe Old Tupp: soldier
  abilities: Barge
  hits: 14
  ego: d6
  armour: none
  icon: brute
  face: old-tupp
  says at start: Nothing personal. It's by the hour.
  says on a hit: There. Did that go in anywhere?
  says at half: I'm getting too old for bridges.
  says when out: That'll do. That's a fair morning's work.
  look: He has a cask lid for a shield.
@foe Young Tupp: minion
  icon: bandit
  face: young-tupp
  says at start: Which end do I hold, Dad?
  says on a hit: Dad! Dad, I did one!
  says when out: Can I go and mind the cart?


# Ouzel Bridge
@emblem stone-bridge
@image ouzel-bridge
@music river
@reach Cold Harrow, Ouzel Bridge
@set minutes = 10

The courthouse clock says ten to twelve, and it says so from the far side of the river. You come down
through the market with Maud under your arm, dangerous end forward, and Wick trotting behind.

Gannet is on the bridge, the small boots hung round his neck by their laces. He has brought Old Tupp and
Young Tupp, who do his lifting.

"Closed for inspection," he says. "I expect to be satisfied with it shortly after noon."

He consults a small book. "*{manner}*," he reads. "I make enquiries, you see. It said nothing about
swimming."

* Ask him who the boots are for
  @once
  He draws you along the parapet, away from Wick.

  "February, I found him asleep in the grate with the ashes pulled over him. He'd burnt the stairs. It
  took me an hour to get his hands open." He watches the water. "Seal that house and he goes on the parish.
  They shave your head and you split slate, but there's a stove. I was a parish boy. I've lived in lodgings
  forty years, and I've never once been cold.

  "There's another winter coming. Can your goose light a fire?"
  @set knows_february = yes
  @person Bailiff Gannet, face gannet: He thawed Wick out in February, and wants him somewhere with a stove. He lives in lodgings
  @again
* Ask to have that in writing
  @only skilled lore or commerce or tactics
  @once
  @set has_order = yes
  @set gallery += 1
  He cannot refuse anybody a document. He does it on Young Tupp's back, with the time, and has signed it
  before he thinks who else might be shown it.
  @again
* Remind Old Tupp, as a foreman would, that it is nearly his dinner hour
  @only skilled leadership or streetwise
  @once
  @set held_dinner = yes
  "I know," says Old Tupp. "I've got it here. I can't hit you with it in my hand." He looks about for
  somewhere clean, and gives it to you to hold.
  @give Mutton pie
  @again
* Ask Gannet, in front of his men, who he goes home to
  @once
  @check action or wits or will vs hard, -1: the whole market is listening
  @success
    @set gannet_thinking = yes
    @set knows_february = yes
    @set gallery += 1
    "It's a very dry room," says Gannet. He seems to be going on, and does not. "I thawed that boy out
    in February, and I've not been warm since, for wondering if he is. He needs a stove."

    The bridge stays closed, but he will not be giving evidence.
  @failure
    @set shamed_gannet = yes
    @remember gannet_grudge: You asked Bailiff Gannet who he went home to, and the market laughed
    Somebody by the sheep pens supplies an answer. It goes all round the market, and comes back
    improved. Gannet stands in it with his ears burning.
  @again
* Hand Maud to Wick, and inspect the bridge yourself
  Old Tupp sighs and gets out his cudgel. Young Tupp looks to see how it is done.

  @set teacher = "Old Tupp"
  @call How to fight
  @fight Old Tupp, Young Tupp on ouzel-bridge.tmx
  @when each round
    @if tactical and lesson < 5
      @set lesson += 1
      *{pick lesson: {intents} | {shields} | {shoves} | {techniques} | {stacks}}*
  @won
    -> The Bailiff
  @lost
    -> Thrown in
  @fled
    -> The Sheep-wash
* Set Maud on Gannet, with the whole market watching
  Young Tupp leaves for the hills. Gannet, who stands his ground, is taken by the seat of the breeches
  and turned twice round. They will be dancing it at weddings for years.

  Wick collects her. That leaves Old Tupp.

  @set shamed_gannet = yes
  @remember gannet_grudge: You set a goose on Bailiff Gannet, with the whole market watching
  @set teacher = "Old Tupp"
  @call How to fight
  @fight Old Tupp on ouzel-bridge.tmx
  @when each round
    @if tactical and lesson < 5
      @set lesson += 1
      *{pick lesson: {intents} | {shields} | {shoves} | {techniques} | {stacks}}*
  @won
    -> The Bailiff
  @lost
    -> Thrown in
  @fled
    -> The Sheep-wash


# The Bailiff
@emblem boots
@image lost-boot
@music the-goose-assize

@call For next time
Old Tupp says that he is comfortable where he is, and that you should go round him.

Gannet has dropped his staff in the scrimmage, and the laces have snapped. He is on his knees in the sheep
muck, with one small boot, looking for the other. The staff has rolled against your foot. A judge would
think well of anyone who had been obstructed with it.

* Find him the other boot
  It is under a hurdle. He wipes it on his own coat. {if shamed_gannet: "This mends nothing," he says. | "You're wrong, you know," he says, and follows you over.}
* Take the staff, to show the court
  @set shamed_gannet = yes
  @remember gannet_grudge: You took Bailiff Gannet's staff while he was on his knees
  "Twenty-six years I've carried that," he says to your back.
  @give Bailiff's staff

-> The Assize


# Thrown in
@heading Over the Parapet
@emblem river
@image ducking
@music merry
Old Tupp tips you in, minding your head. The Ouzel carries you through the sheep-wash and puts you out on
the courthouse side, where Wick and Maud are waiting. They walked across while everyone was watching you.
@set dry = no

@call For next time
@pause
-> The Assize


# The Sheep-wash
@emblem river
@image sheep-wash
@music merry
You cross by the sheep-wash, chest deep, with Wick on your shoulders. Maud swims alongside, visibly
wondering what the bridge was for.
@set dry = no

@call For next time
@pause
-> The Assize
