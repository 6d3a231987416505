Title: Knucklebones
Genre: fantasy
Setting: town
About: a game is going on behind the tannery

@var bones_boots = no
@var bones_won = 0

# Event
@image inn
The woman running the game has a wooden hand, with which she throws. Across from her a boy in the pay of {faction} has lost his wages, his belt and his boots. He is looking round for something else to stake.

"Room for one," she says. "Two silver to sit down."

* Sit down and play
  @costs 2 silver
  @check streetwise or perception vs medium
  @success
    There is a lodestone in the wooden thumb. You bet with it, modestly, and she lets you, as one artist to another.
    @set silver += 6
    @set bones_won = 1
    "Again?" she says. "Four silver against what's in this bag?"
    * Throw for the bag
      @costs 4 silver
      @check sleight vs hard
      @success
        You have moved an iron nail under the cloth. She stares at the bones, then laughs, and pushes the bag across.
        @set bones_won = 2

        @call Find an item
      @failure
        The wooden hand comes down on yours like a mallet. She keeps the stake.
    * Get up while you are ahead
      She touches her cap.
  @failure
    It is over before the stool is warm.
* Buy back the boy's boots for him
  @costs 2 silver
  He would have been flogged for them. While he does up the laces he tells you more than he should.
  @set edge = min(edge + 1, 2)
  @set bones_boots = yes
* Keep the end of the lane for her
  You stand in the rain for two hours and whistle once. She pays in hot pie and brandy.
  @heal 4
* Tell the watch where the game is
  They give you the informer's third. You hear the table go over from the end of the lane.
  @set silver += 3

# Later
@if bones_boots
  A sentry looks straight at your hiding place. He is very young, and you know his boots; you bought them back for him. He turns round and studies the other direction.
  @set alarm = max(alarm - 1, 0)

# Ending
{if bones_won = 2: A woman with a wooden hand tells people that she taught you.}
