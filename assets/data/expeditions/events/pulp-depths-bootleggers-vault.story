Title: The bootlegger's vault
Genre: pulp
Setting: depths
About: a brick wall, where there should be rock

@var vault_arrows = no

# Event
A brick wall has been built across a side passage, and has partly fallen. Behind it are four hundred cases of Scotch, and the man who hid them, dead of natural causes in a deck chair. A note on his chest says HELP YOURSELF TO ONE.

A wire runs from the stack up into the roof. You can't see how many cases it takes to pull it.

* Help yourself to one
  It's thirty years old. You put some on your wounds and the rest where it will do most good.
  @heal 5
* Take as many as you can sell
  @only skilled perception or craft
  You trace the wire and take only from the cases that aren't holding anything up. The first sentry you meet buys the lot, no questions asked.
  @set dollars += 10
* Chalk arrows from here to the guardroom
  You don't need to do anything else. Within the hour there's singing; a little later there's a rumble.
  @set edge = min(edge + 1, 2)
  @set alarm = max(alarm - 1, 0)
  @set vault_arrows = yes

# Later
@if vault_arrows
  You step over one of the men who work for {faction}. He is unhurt, covered in plaster and sound asleep, with his wallet sticking out.
  @set dollars += 2

# Ending
{if vault_arrows: The bootlegger has his tomb, under four hundred cases and the roof.}
