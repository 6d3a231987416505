Title: The Arena
Id: long-odds-arena
Emblem: crossed-swords

// The game fills in `seed`. Every fight draws the same number of lots whatever the player chooses,
// so one seed gives everyone the same grounds and the same spoils.
@var seed = ""
@var chance = 90
@var run = no
@var wins = 0
@var score = 0
@var best = 0
@var record = no
@var prize = 0
@var staked = 0
@var hire = 0
@var gift = 0

@item Salve: consumable, heals 5
  Goose grease, mostly.
@ally The old hand: soldier
  hits: 7
  face: soldier
@ally The slinger: skirmisher
  hits: 5
  face: archer
@ally The stray: beast
  hits: 7
  action: d8
  icon: hound
  face: dog

# The gate
@image city-gate
@music merry
@music town
@award 0
@recall best
@remember best
The clerk has a ledger, a bucket of sand and no opinion of you.
{if best > 0: She finds your page. "Best so far, {best}." | She starts you a page.}
Your ticket is number **{seed}**. Whoever asks for that number gets the same ground.

* Fight once -> The card
* Go on a run
  @set run = yes
  "Twelve fights, each worse than the last. Your wounds go with you, and you take one thing from my table between.
  A win scores the odds against it, and you keep your score when you fall."
  -> The card

# The card
{if run: "Where do you want to start?" | "Against what?"}

* Easy: you should win 9 in 10
  @set chance = 90
* Even: 7 in 10
  @set chance = 70
* Hard: 5 in 10
  @set chance = 50
* Deadly: 3 in 10
  @set chance = 30
-> The sand

# The sand
@image soldier
@heading {if run: Fight {wins + 1} of 12 | The sand}
@fight random chance% on random ground, as set out
@won
  @if not run
    @music triumph
    The clerk blots the line, and you are a person who has won once.
    @end victory: One Fight, Won
  -> The table
@lost
  -> Carried off
@fled
  -> Walked off

# The table
@image market
@music calm
@set score += 100 - chance + staked
@set staked = 0
@set wins += 1
@if score > best
  @set best = score
  @set record = yes
  @remember best
@if wins = 12
  @music triumph
  There is no thirteenth line on the page. The clerk looks at you, for the first time.
  @call The reckoning
  @end victory: All Twelve
// Even steps from wherever the run began, down to 8 in the twelfth fight.
@set chance -= (chance - 8) / (12 - wins)
@set prize = (100 - chance) / 2
@call Paying off
@call Laying the table
@scout random chance% on random ground, as set out
Your score is **{score}**. Fresh and alone, you would win the next one about {chance} times in 100.

* Let the surgeon at you (heals everything), and take a narrator point
  @was Let the surgeon at you (heals 8)
  @heal 99
  @point
* Take two pots of salve (each heals 5, and may last)
  @only gift = 1
  @give Salve
  @give Salve
* Take two narrator points
  @only gift = 2
  @point
  @point
* Take a narrator point and a pot of salve
  @only gift = 3
  @point
  @give Salve
* Hire the old hand and her pike, for one fight, and catch your breath (heals 3)
  @was Hire the old hand and her pike, for one fight
  @only hire = 1
  @join The old hand
  @heal 3
* Hire the slinger, for one fight, and catch your breath (heals 3)
  @was Hire the slinger, for one fight
  @only hire = 2
  @join The slinger
  @heal 3
* Borrow the stray, which is fast and bites, for one fight, and catch your breath (heals 3)
  @was Borrow the stray, which is fast and bites, for one fight
  @only hire = 3
  @join The stray
  @heal 3
* Take nothing, and {prize} more on your score if you win
  @set staked = prize
* Stop here
  -> Walked off
-> The sand

# Laying the table
@random
  * salve
    @set gift = 1
  * points
    @set gift = 2
  * one of each
    @set gift = 3
@random
  * old hand
    @set hire = 1
  * slinger
    @set hire = 2
  * stray
    @set hire = 3
@return

# Paying off
@heal The old hand 99
@heal The slinger 99
@heal The stray 99
@leave The old hand
@leave The slinger
@leave The stray
@return

# Carried off
@image dungeon
@music sorrow
They have a door for this, with handles.
@call The reckoning
@end defeat: Carried Off

# Walked off
@image crossroads
@music calm
Nobody boos. They are saving it.
@call The reckoning
@end other: Walked Off

# The reckoning
@if run

  You scored **{score}**, with {wins} {if wins = 1: fight | fights} won.
  {if record: She underlines it: your best. | Your best is {best}.}
@return
