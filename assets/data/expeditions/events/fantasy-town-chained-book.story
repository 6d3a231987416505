Title: The chained book
Genre: fantasy
Setting: town
About: a scholar is being evicted

@var book_read = no
@var book_kept = no

# Event
@image library
The bailiffs have taken Doctor Ferrant's bed and are coming back for the shelves. He is sitting on the one book that matters. It is a fencing master's treatise, in cipher, which he has been on the point of cracking for fifteen years.

"An hour," he says. "A fresh eye. Or five silver, which would hold them off until spring. Or, if you are a brute, the clasps are gold."

* Try the cipher
  @only skilled lore or investigation
  It is written backwards, for a left-handed reader with a mirror. He looks at you with hatred and joy. You read it together until the bailiffs lift the table away.
  @set book_read = yes

  @call Train
* Pay the bailiffs
  @costs 5 silver
  He weeps. Then he digs in the coal scuttle for a thing that he took in place of a fee and has never understood.
  @set book_kept = yes

  @call Find an item
* Work from the pictures alone, with him holding the poker
  Half of them are printed upside down. You find out which by trying them, until the bailiffs come for the poker.
  @hurt 4

  @call Train
* Be a brute
  He holds the book steady for you, so that the binding shall not be hurt.
  @set silver += 4

# Later
@if book_kept
  A letter from Doctor Ferrant has followed you, much redirected. *Page one solved!!* it says. *It reads: Strike first.* Somehow it puts heart into you.
  @point

# Ending
{if book_read: Doctor Ferrant's edition has come out and thanks you in a footnote.} {if book_kept: Doctor Ferrant is now on page two.}
