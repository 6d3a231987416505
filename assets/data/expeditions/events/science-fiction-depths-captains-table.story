Title: The captain's table
Genre: science fiction
Setting: depths
About: music, from behind a sealed door

@var dinner_stopped = no

# Event
The wardroom projector has been running the same dinner since the night of the accident. Eight officers of light pass real plates, long empty. They have left a chair. In about ten minutes the alarm will go, they will all look up, and it will start again.

The purser's safe is in the corner. The purser, who is telling a story, fiddles with a ring of numbers as he talks.

* Watch his fingers through a few dinners
  @check perception vs medium
  @success
    You have it by the third soup.
    @set credits += 6
  @failure
    Wrong number. The safe has a real alarm, and so for once everyone looks up early.
    @set alarm = min(alarm + 1, 2)
* Sit by the master-at-arms and follow her argument
  @check tactics or lore vs hard
  @success
    She is refighting a boarding action with the cruets. On the fifth hearing you see what she means.

    @call Train
  @failure
    You lose half a day, and {faction} make use of it.
    @set alarm = min(alarm + 1, 2)
* Take the chair, eat your own food and be among friends
  The surgeon laughs at something and happens to look right at you.
  @heal 4
* Stop the recording just before the alarm
  You leave them with their glasses raised.
  @point
  @set dinner_stopped = yes

# Ending
{if dinner_stopped: Far underground, eight people are about to drink to a safe arrival.}
