Title: The minefield
Genre: science fiction
Setting: wilds
About: a voice from the ground says good morning

@var mines_stood = no

# Event
"Good morning. You are sixteen metres inside a denial area." The mine has a pleasant voice. There are four thousand of them, it says; they have had no orders for ninety years and have been talking things over. Some now doubt that there is a war.

"We would let you through, on the whole. But the ones by the fence are traditionalists."

* Announce the armistice, as an officer
  @check leadership or deception vs hard
  @success
    There is a long hush. Then, all over the plain, they begin to dig themselves up. They show you the quartermaster's cache. One asks if you could use a volunteer.
    @set mines_stood = yes
    @set edge = min(edge + 1, 2)

    @call Find an item
  @failure
    You give the wrong side as the winner.
    @hurt 5
* Follow the doubters' directions, step by step
  @check perception vs medium
  @success
    Left, left, long stride. It brings you out behind a picket of {faction}, who thought that this flank was safe.
    @set edge = min(edge + 1, 2)
    @set alarm = max(alarm - 1, 0)
  @failure
    "No, *my* left," says the mine.
    @hurt 3
* Back out in your own footprints and stay to chat
  They want to know what became of everyone. In return they tell you where a medic fell.
  @give Medpatch

# Ending
{if mines_stood: Four thousand mines have taken up soil analysis, and the plain is coming into flower.}
