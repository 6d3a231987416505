Title: Untitled
About: Your sister marries at noon, and the only fiddle in the parish is in pawn.
Emblem: two-coins
Id: untitled

// This is yours to change. A line that starts with two slashes is a note, and no player sees it.
// Leave the Id as it is: saves and heroes know the adventure by it, whatever its title becomes.
// The tutorial explains each mark: docs/authors/tutorial.md in Long Odds.

@var knows_the_dog = no

@item Fiddle
  Three strings are gut. The fourth is fishing line.

@foe Mrs Garrity: soldier
  hits: 12
  weapon: medium (yard broom)
  armour: none
  face: innkeeper
@foe The nephew: minion
  face: urchin

# The Pawnshop
// A picture that comes with the game. docs/authors/stock.md shows them all, with the faces and the music.
@image market
@first
  Your sister marries at noon. At ten the fiddler mentions that his fiddle has been at Mrs Garrity's since
  Easter, and here you are, in your good shoes, with no money.

  "Nine shillings," says Mrs Garrity. "It was nine shillings when I wasn't invited, too."

* Ask the nephew what is barking
  @once
  He goes on blacking a boot. "That's Bishop. He has the yard, and the shed where the music's kept.
  Say *dinner* and he'll go and look."
  @set knows_the_dog = yes
  @again
* Tell her that the invitation went astray
  // A roll. The player sees their exact chance on the button.
  @check deception or charm vs medium
  @success
    "Astray," she says. She reaches under the counter, and comes up with a hat already trimmed.
    @give Fiddle
    -> The Extra Guest
  @failure
    "I sort the post," she says, and shows you out by the back way, past an unlocked shed.
    You have the fiddle half off its nail when she clears her throat.
    -> The Yard
* Leave, and come back over the yard wall
  @check stealth or athletics vs medium, +2 if knows_the_dog: dinner
  @success
    {if knows_the_dog: "Dinner," you whisper, and the dog goes to look. | The dog is busy with a boot.}
    The fiddle hangs in the shed, between a tuba and somebody's leg.
    @give Fiddle
    -> The Dance
  @failure
    The top of the wall comes down with you, on to a cucumber frame.
    @hurt 1
    -> The Yard

# The Yard
@image farm
Mrs Garrity has the broom. The nephew has been told to stand somewhere. The gate behind you is still open.

// A fight on a map. Open yard.tmx in Tiled to change the ground.
@fight Mrs Garrity, The nephew on yard.tmx
@won
  She sits down on a barrel. "Take it, then. It's flat, and so is he."
  @give Fiddle
  -> The Dance
@fled
  Your sister walks up the aisle to eleven uncles, humming.
  @end other: Hummed
@lost
  You hear the bells from inside the shed. There is a ticket on your collar: fourpence.
  @end defeat: In Pawn

# The Extra Guest
@image inn
She carries the fiddle there herself, and holds it by the neck until she has been given a chair at the top
table. By dusk she is calling the figures. "Nine shillings, {hero}," she says, going past in the reel.
@end victory: One More for Dinner

# The Dance
@image village
The fiddler tunes up as the bride comes through the door, and most people take it for the march. In the
morning a bill arrives, for nine shillings{if visited The Yard: , and a broom}.
@end victory: On Credit
