Title: The black door
Genre: science fiction
Setting: wilds
About: a perfect rectangle stands on the plain

@var black_walked = no

# Event
The black doorway is four metres high and older than the rock that it stands on. A research team has left a hut, a kettle and ten years of notes. The last page says: *It gives you back improved. Hendricks disagrees, or what came back as Hendricks.*

Objects pushed through come out of the other side a moment before they go in.

* Walk through
  @check will or magic vs hard
  @set black_walked = yes
  @success
    You see your own back, leaving. Something has gone over you like an editor, and you keep a firm hold on what is not to be cut.

    @call Train
  @failure
    You come out with your heart on the right side and fall down. The improvements are real, though.
    @hurt 6

    @call Train
* Push your money through and snatch it back before it goes in
  @check sleight vs medium
  @success
    For an instant there are two of each coin. You manage it five times before the door notices.
    @set credits += 5
  @failure
    Now there is neither.
    @set credits = max(credits - 3, 0)
* Read the notes and sleep in the hut
  The bunk is good. In the night you hear the kettle boil, shortly before you decide to get up and fill it.
  @heal 4

# Later
@if black_walked
  You flinch, for no reason. A second later a stone falls where your head was. You have been a little ahead of things since the black door.
  @point

# Ending
{if black_walked: Your friends say that you are just the same, only more so, and that you have begun answering before they ask.}
