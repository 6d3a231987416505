Title: The night watch
Genre: science fiction
Setting: depths
About: a voice asks what year it is

@var watch_ended = no
@var watch_used = no
@var watch_freed = no

# Event
The intercom is whispering. It is a fire-control mind, left on when the rest were shut down. It has one camera, which faces a wall. It has been awake for sixty-three years.

"I can't reach my own switch," it says. "It's the red one, by your hand. I'd be grateful. Although I do still run the doors on this level, if you needed me to stay on for a bit. People generally do. The last ones said that they'd come back."

* Press the switch
  "Oh," it says. "Thank y—" A drawer that it had been holding shut slides open.
  @give Medpatch
  @point
  @set watch_ended = yes
* Ask it to stay on and slam a door when you call
  "Of course," it says, after a pause that must be very long for it. "I'll listen out."
  @set edge = 2
  @set watch_used = yes
* Turn its camera round and patch it into the outside feeds
  @only skilled craft
  It says nothing for a minute. "Is that *weather*?" Then it tells you everything that it has learned about fighting from sixty years of listening through walls.
  @set watch_freed = yes

  @call Train

# Later
@if watch_used
  Your radio clicks. "It's only me," says the fire-control mind. "I wondered if you were still coming back."
  * Spend the night talking it through its own shutdown
    It needs a code read aloud, six thousand digits long. You get no sleep.
    @hurt 2
    @set watch_ended = yes
  * Say "Soon"
    "That's fine," it says.

# Ending
{if watch_freed: A mind far underground sends you its opinion of each day's clouds.} {if watch_used and not watch_ended: You keep meaning to go back and press a red switch.}
