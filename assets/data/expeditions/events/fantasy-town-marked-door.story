Title: The marked door
Genre: fantasy
Setting: town
About: a house has a red cross on it

@var door_opened = no
@var door_fed = no

# Event
The door has been nailed up for eight days. A basket hangs from the upper window; the neighbours have stopped filling it. A man leans out and says quite calmly that there are three of them left, and that it is only measles.

The house backs on a yard that {faction} use. From that window you could see everything.

* Climb up and look at the sick
  @only skilled medicine
  It is measles. You say so from the window until the neighbours fetch a claw hammer. Meanwhile you have had a good long look at the yard.
  @set edge = min(edge + 1, 2)
  @point
  @set door_opened = yes
* Fill the basket and ask what he has seen
  @costs 2 silver
  He has had nothing to do but watch. He talks with his mouth full.
  @set edge = min(edge + 1, 2)
  @set door_fed = yes
* Climb in and nurse them for a night, whatever it is
  It is not measles. You carry slops and watch the yard until dawn. By then there is a swelling under your arm.
  @hurt 4
  @set edge = 2
  @set door_fed = yes
* Borrow the red paint
  With a cross on your own pack and a rag over your mouth, you find that sentries have no wish to search you, or to look at you at all.
  @set alarm = max(alarm - 1, 0)
  @point

# Later
@if door_fed
  You count on your fingers. Today is the day that the nails come out of the door with the red cross, if anyone is there to knock.

# Ending
{if door_opened: A family of three have painted their door blue.} {if door_fed: Two people walked out of the marked house, which is two more than the street expected.}
