Title: The checked bag
Genre: pulp
Setting: town
About: a dying man hands you a ticket

@var bag_given = no

# Event
@image railway-station
He bumps into you under the station clock, says "Pardon me," and sits down on the floor. There's an ice pick in his back. He has left a baggage check in your hand, number 508.

You can see 508 from here: a pigskin case on the second shelf. You can also see two men watching it, and a woman in a green hat who has just put her glove to her mouth.

* Walk up and claim it like you own it
  @check deception or streetwise vs hard
  @success
    You complain about a scuff, loudly, until the watchers look elsewhere from embarrassment. You open it in the washroom.

    @call Find an item
  @failure
    They let you carry it as far as the street. You hang on to it.

    @call Ambush

    @call Find an item
* Tip a redcap to bring it round the back
  @costs 4 dollars
  It comes out under a crate of day-old chicks.

  @call Find an item
* Give the ticket to the woman in the green hat
  "He was bringing it to me," she says. "We were going to Lisbon." She looks at you long enough to remember your face.
  @point
  @set bag_given = yes
* Sell the ticket to the two men
  They pay without a word. One of them retrieves his ice pick.
  @set dollars += 5

# Later
@if bag_given
  A messenger who has been a long time finding you hands over a parcel, tied with a green hatband. *Half was his,* says the note.
  @set dollars += 5

# Ending
{if bag_given: A postcard comes from Lisbon, signed with a drawing of a green hat.}
