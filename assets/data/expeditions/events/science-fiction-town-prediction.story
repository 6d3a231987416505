Title: The prediction
Genre: science fiction
Setting: town
About: a street oracle prints your name

@var slip_read = no
@var slip_dodged = no

# Event
The oracle is an old traffic computer, on a handcart, telling fortunes. As you pass it prints a slip without being paid. The slip has your name, a time six minutes from now and the words NORTH STAIR, FROM ABOVE.

"It does that sometimes," says the man who pushes the cart. "It's never wrong. Well, it's never been wrong yet." The north stair is the way that you were going.

* Get there first and be further above
  @only skilled tactics or stealth
  A gunman arrives with a minute to spare and settles in right under your boots. He has his orders on him, and his fee.
  @set edge = min(edge + 1, 2)
  @set credits += 4
* Pay for the rest of the slip
  @costs 4 credits
  It prints for a quarter of an hour: every blow that will be aimed at you this week. You can only memorise so much, but it changes how you stand.
  @set slip_read = yes

  @call Train
* Keep the appointment, looking up
  Knowing is worth about half a step. The shot goes through your arm; the gunman, leaning out for another, comes down with his orders and his fee.
  @hurt 3
  @set edge = min(edge + 1, 2)
  @set credits += 3
* Take the south stair
  It is a long way round. Behind you the machine makes a noise like a cough and prints a correction.
  @point
  @set slip_dodged = yes

# Later
@if slip_dodged
  You find another of the oracle's slips stuck to your boot. It says HERE, THEN. You throw yourself flat, and a shot that was fired a very long way off takes only some skin.
  @hurt 1

# Ending
{if slip_read: You kept the last line of the oracle's slip folded over and have not looked.}
