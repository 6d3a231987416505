Title: Untitled
About: Something has moved in under the toll bridge, and it is keeping the tolls.
Id: untitled

// This is yours to change. A line that starts with two slashes is a note, and no player sees it.
// Leave the Id as it is: saves and heroes know the adventure by it, whatever its title becomes.
// docs/authors/story-format.md in Long Odds explains each mark.

@var coins = 5

@item Mustard plaster: consumable, heals 4
@item Boathook: medium weapon

// A companion fights beside the hero. docs/players/rules.md lists the archetypes, such as skirmisher and brute.
@ally Nan Tolley: skirmisher
@foe The collector: soldier
  hits: 8
  says at start: Exact money only.
@foe The troll: brute
  hits: 8
  armour: none
  says at half: I have a receipt for this bridge.

# The Toll House
@image village
@first
  Nan Tolley has kept this bridge for forty years. Since Tuesday, somebody in a very large hat has been
  keeping it instead.
  @show coins: Coins
  // This keeps the chance of winning in view, so the reader sees what each preparation is worth.
  @show chance The Bridge: Against the hat

* Buy a mustard plaster
  @costs 2 coins
  @give Mustard plaster
  @again
* Hire the boathook
  @once
  @costs 3 coins
  @give Boathook
  @again
* Ask Nan to come
  @once
  "I thought you'd never," she says. She has her boots on already.
  @join Nan Tolley
  @again
* Go on to the bridge -> The Bridge

# The Bridge
@hide chance The Bridge
The hat holds out a hand. The hand has moss on it.

@fight The collector, minion
// The fight has a goal, and a block that runs in the middle of it.
@win by holding 6 rounds
@when The collector is at half
  The hat comes off, and what was folded up under it stands to its full height.
  @change The collector into The troll
@won
  It goes off downstream, complaining. The tolls are in the hat, sorted by year.
  @end victory: Exact Money
@fled
  There is a ford, six miles up. It is a nice day for it.
  @end other: The Long Way Round
@lost
  You are charged for the use of the river.
  @end defeat: Excess Fare
