Title: Secondhand reflexes
Genre: science fiction
Setting: town
About: a clinic with no sign is open late

@var reflex_in = no
@var reflex_sold = no

# Event
@image laboratory
Doctor Anand keeps them in a drinks cooler: spinal recordings, taken from soldiers in their last hour. She holds one to the light. "Marine sergeant. Twenty-two years in. You'd get the hands, mainly. Some people get a bit of the rest."

It is six credits with anaesthetic. She also needs a subject for a paper on doing it without.

* Pay for the anaesthetic
  @costs 6 credits
  You count back from ten. At seven it is morning; your hands have already made the bed.
  @set reflex_in = yes

  @call Train
* Have it done awake, for nothing
  @only skilled will
  @set reflex_in = yes
  You describe each sensation, as asked. She fills ten pages.

  @call Train
* Sell her an hour of your own
  She takes it from the neck, with a long needle. For the rest of the day you drop things.
  @hurt 2
  @set credits += 6
  @set reflex_sold = yes
* Just have her look at your cuts
  She glues them, visibly bored.
  @heal 3

# Later
@if reflex_in
  You wake to find that your left hand has been writing. It is an address, then *tell Mira the money is in the piano*.
  * Pay to send the message
    @costs 2 credits
    The reply is one word long. Your hand lies quiet afterwards, then grips yours.
    @point
  * Rub it out
    The hand lets you.
  It never writes again.

# Ending
{if reflex_in: You still fold your shirts like a marine.} {if reflex_sold: Years later you see a stranger catch a falling glass exactly as you would.}
