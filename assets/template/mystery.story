Title: Untitled
About: The prize marrow has gone from the show tent, and the judging is at three.
Id: untitled

// This is yours to change. A line that starts with two slashes is a note, and no player sees it.
// Leave the Id as it is: saves and heroes know the adventure by it, whatever its title becomes.
// docs/authors/story-format.md in Long Odds explains each mark.

@var minutes = 30
@var accused = ""

@item Blue thread
  It was caught on the tent peg. It is the blue of a choir robe.

# The Tent
@image market
@first
  There is a dent in the straw, four feet long, and a card that says *Mrs Oake*.
  // These stay in view: a meter, an aim and two entries in the journal.
  @show minutes of 30: Minutes to the judging
  @goal Marrow: Find out who took the marrow
  @person Mr Pell: The verger. He came second last year, and the eleven years before
  @person Dot: Mrs Oake's niece. She is in charge of the barrow

// The reader comes back here after each clue, and has time for only three.
* Search the ground
  @once
  @costs 10 minutes
  @check perception vs easy
  @success
    Something is caught on a peg, at the back, where the canvas lifts.
    @give Blue thread
  @failure
    You find forty pence, and a great deal of straw.
  @again
* Question Dot
  @once
  @costs 10 minutes
  "Somebody had my barrow," says Dot, "and brought it back *cleaned*."
  @note Whoever borrowed the barrow cleaned it.
  @again
* Question Mr Pell
  @once
  @costs 10 minutes
  He is polishing a spade that is already clean. He has been in the vestry all day, he says.
  @again
* Hold the thread against his sleeve
  // A clue opens a choice. "chose" asks about an earlier one.
  @only has Blue thread and chose "Question Mr Pell"
  @once
  @costs 10 minutes
  It matches. He asks whether you have thought of joining the choir.
  @note The thread is from Mr Pell's robe.
  @again
* Go to the judges -> The Judges

# The Judges
The chairman takes the cap off her pen.

// The reader types the answer. "is" ignores letter case, accents and a full stop.
@ask accused: Who took the marrow?
@if accused is "Pell" or "Mr Pell" or "the verger"
  @done Marrow
  It is in the font, under a damp cloth. He only wanted to know what it was like to have one.
  @end victory: Second Again
@failed Marrow
"{accused}," she says, writing it down. The cup goes to Mr Pell, for a marrow of ordinary size.
@end defeat: Highly Commended
