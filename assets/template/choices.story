Title: Untitled
About: The last bus has gone, and your father has offered to walk you home.
Hero: none
Id: untitled

// This is yours to change. A line that starts with two slashes is a note, and no player sees it.
// Leave the Id as it is: saves and heroes know the adventure by it, whatever its title becomes.
// docs/authors/story-format.md in Long Odds explains each mark.
// With "Hero: none" there is no hero to pick, and there are no rolls and no fights.

// A variable remembers something. It holds a number, yes or no, or "text".
@var warmth = 0
@var has_the_coat = no

# The Stop
@image village
The timetable says ten past. It is a quarter past. Your father reads it again, in case it gives in.

"Three miles," he says, and starts to take off his coat.

// A choice starts with a star. What is indented below it happens only if it is taken.
* Take the coat
  It smells of creosote and mints. The sleeves come down past your hands, as they always did.
  @set has_the_coat = yes
  @set warmth += 1
* Say that you are thirty-four
  "So you are," he says, and puts it back on, one arm at a time.

// Neither choice went anywhere, so both carry on here. An arrow goes to another scene.
-> The Lane

# The Lane
He walks on the side nearest the traffic. There is no traffic.
{if has_the_coat: He is pretending not to be cold. | You are pretending not to be cold.}

* Ask about the allotment
  // This choice can be taken once, and then the others are offered again.
  @once
  It takes a mile. The leeks have had a difficult year, and he blames himself.
  @set warmth += 1
  @again
* Tell him about the job in Canada
  -> The News
* Walk the rest in silence
  At your gate he checks the latch, and says that it wants oil.
  @end other: Wants Oil

# The News
He goes on for the length of a field.

@if warmth >= 2
  "They have a short season there," he says. "You'll want to start things indoors." At your gate he
  won't take the coat back.
  @end victory: A Short Season
@else
  "Your mother will have to be told," he says, as if by somebody else. He is home by midnight.
  @end other: Three Miles Back
