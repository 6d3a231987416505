Title: The last of the survey
Genre: pulp
Setting: wilds
About: smoke from a camp that should be empty

@var survey_stolen = no
@ally Mrs Thackeray: skirmisher
  hits: 6
  face: explorer
  look: Seventy years old, with an elephant gun and a darned sun helmet

# Event
The Thackeray expedition was given up for lost in 1919. Mrs Thackeray is surprised to hear it. She has buried a husband, two botanists and a cook, in that order; she has gone on with the map.

It is nearly finished. There's one blank left, where {faction} keep shooting at her. She is shaking with fever and pretends that it's the camp stool.

* Dose her fever and offer to go there together
  @only party < 2
  @costs 1 Iodine
  By morning she has struck the tent and criticised your boots.
  @join Mrs Thackeray
  @set party += 1
* Talk her into coming as she is
  @only party < 2 and skilled charm
  You say that you'd be lost without her. "Obviously," she says, and reaches for the gun.
  @join Mrs Thackeray
  @set party += 1
* Stay the night and copy the map
  She has marked their sentries with the symbol for swamp.
  @set edge = min(edge + 1, 2)
  @heal 2
* Take the map while she sleeps
  It is sixteen years' work, on the backs of labels. Any mining scout will pay cash for it; you meet one the next day.
  @set dollars += 7
  @set survey_stolen = yes

# Later
@if with Mrs Thackeray
  Mrs Thackeray asks who won the war. You tell her. She thinks it over, then makes you take off your shirt and does something to your back with a hot spoon.
  @heal 4

# Ending
{if with Mrs Thackeray: The Thackeray map is published with no blanks, and one small swamp named for you.} {if survey_stolen: Mrs Thackeray has started her map again, from the coast.}
