// Chapter 3, the other way to court: a neighbour in Maud's own line of work, and the same lesson in fighting.

@var shook_tree = no
@var pruned_uncle = no
@var knows_price = no
@var surety = no

@foe Scaife: soldier
  abilities: Barge
  hits: 14
  ego: d6
  weapon: medium (goose crook)
  armour: none
  icon: meat-cleaver
  face: scaife
  says at start: Twenty pound, and that's with the feathers.
  says on a hit: Hold still. They never feel it.
  says at half: I've taken a deposit!
  says when out: Keep her. She'd have been stringy.
  look: He has a basket lid for a shield.
@foe The plucker: minion
  icon: feather
  face: plucker
  says at start: That would all come out in one handful.
  says on a hit: You go against the way it lies.
  says when out: I'm only here Fridays.


# Mr Warden's
@emblem fruit-tree
@image mr-warden
@reach Cold Harrow
@set minutes = 15
@set knows_slip = yes
@set knows_pear_tree = yes

Wick knocks at a door in a wall. Behind it is a yard with a pear tree, and the pear tree has a hat on.

"Uncle's in the garden," say two small girls. "He's not speaking today." A rate demand has been tucked into
the bark, addressed in Mistress Pettifer's writing. Her pen seems to have slipped here too.

They ask who your people are. "*{born}*," they tell the tree, and listen. "Uncle says you can't help it."
@person Mr Warden, face mr-warden: A pear tree in a hat. Two small girls call him Uncle, and so keep their home
@person Mistress Pettifer, face pettifer: Clerk of the Roll. Her pen slips wherever there is an orphan
@pause

@image poulterer
@music river
Across the yard, a plank bridge leads to the courthouse. Scaife the poulterer has got there first, with a
crook and a lad.

"I've sold that bird to the Justice's cook," he says. "On expectations. I've a family myself."
@person Scaife: The poulterer. He has sold Maud already, on expectations

* Ask the twins how they all manage in winter
  @once
  "We've each other. We take turns being on the outside." They wait until Wick is out of hearing.

  "He's only got her. He went blue in February, and Mr Gannet had to thaw him. That's why Mr Gannet wants
  him on the parish, where there's a stove. He stands in Tenter Lane at night, looking at the chimney."

  "Then he goes back to his lodgings," says the other. "He's got nobody either. Not even a shrub."
  @set knows_february = yes
  @person Bailiff Gannet, face gannet: He thawed Wick out in February, and wants him somewhere with a stove. He lives in lodgings
  @again
* Cut the canker out of Uncle's lowest bough
  @only skilled survival or medicine or craft
  @once
  @set pruned_uncle = yes
  @set gallery += 1
  One twin holds his hand, and the other his hat. You tell them that he should be good for another sixty
  years, and they ask if there is anything they can do for you, such as swear to things.
  @again
* Ask Scaife, as between dealers, what the cook gave
  @only skilled commerce or streetwise or deception
  @once
  @set knows_price = yes
  @set gallery += 1
  "Four shillings. His worship picked her out himself, from the carriage." He shows you the order, and
  you forget to give it back.
  @again
* Stand under Mr Warden with the summons, and ask him to go surety for a neighbour
  @once
  @check action or survival or ego vs hard, -1: he is a tree
  @success
    @set surety = yes
    @set gallery += 2
    Nothing happens, in a considering way. Then one pear comes down, exactly on the dotted line, and
    bursts. The twins write HIS MARK.
  @failure
    He gives his answer from a height of twenty feet. "He doesn't sign things," says a twin, when you
    can hear again.
    @hurt 3
  @again
* Put Maud behind you, and disappoint the cook
  Scaife turns back his cuffs. The plucker is looking at your hair in a professional way.

  @set teacher = "Scaife"
  @call How to fight
  @fight Scaife, The plucker on wardens-yard.tmx
  @when round 1
    Maud does not care to be put behind people.
    @enter Maud
  @when each round
    @if tactical and lesson < 5
      @set lesson += 1
      *{pick lesson: {intents} | {shields} | {shoves} | {techniques} | {stacks}}*
  @won
    -> Windfall
  @lost
    -> The Basket
  @fled
    -> The Sheep-wash
* Have the twins shake their winter's pears down on the lad
  They look at each other, and then go up their uncle like squirrels. A warden is a cooking pear, and about
  as soft as a doorknob. The plucker stands eleven of them and goes home.

  "They don't keep, once they're bruised," says one twin. That leaves Scaife.

  @set shook_tree = yes
  @set teacher = "Scaife"
  @call How to fight
  @fight Scaife on wardens-yard.tmx
  @when round 1
    Maud has heard the word "sold", and gets down from your arm.
    @enter Maud
  @when each round
    @if tactical and lesson < 5
      @set lesson += 1
      *{pick lesson: {intents} | {shields} | {shoves} | {techniques} | {stacks}}*
  @won
    -> Windfall
  @lost
    -> The Basket
  @fled
    -> The Sheep-wash


# Windfall
@emblem fruit-tree
@image mr-warden
@music the-goose-assize

@call For next time
Scaife sits on the edge of the well, working out whether a Justice can tell goose from two ducks. Maud
puts her feathers back in order, and takes the credit.

The twins have been indoors, and come back carrying a baked pear between them on a roof slate. It is from
Uncle, they say, with his compliments. Everybody watches it, including the householder.

* Give it to Wick
  He says that he has had a large breakfast, and then there is only the stalk.
  @set wick_warmth += 1
* Give it to Maud
  It has been baked in cider. By the far end of the plank she has laid her head on your shoulder.
  @set maud_calm = yes
* Eat it
  It is red right through, and you feel it go all the way down.
  @heal 6

-> The Assize


# The Basket
@emblem river
@image ducking
@music merry
Scaife hooks your ankle and you go off the plank backward. From the river you hear a basket being opened, and
then a poulterer finding out why nobody has done this before.

When you have climbed the courthouse steps, Maud is at the top, with a piece of apron.
@set dry = no

@call For next time
@pause
-> The Assize
