Title: The autodoc
Genre: science fiction
Setting: depths
About: a surgical bay still has power

@var autodoc_extra = no
@var autodoc_dead = no

# Event
@image laboratory
"Please lie down," says the ceiling. "You are next." Six arms unfold, five of them clean. The screen shows a patient number in the low thousands and a last service date before you were born.

Its diagnosis of you is quick and correct in every detail but the species. The drug cabinet behind it is locked until the end of a procedure.

* Lie down and talk it through the anatomy
  @check medicine or persuasion vs medium
  @success
    It accepts your corrections with interest. The stitching is the finest that you have ever seen.
    @heal 7
    @give Medpatch
  @failure
    It mends what was wrong, then goes looking for your second stomach.
    @heal 2
    @give Medpatch
    @set autodoc_extra = yes
* Snatch from the cabinet, between the arms
  @check sleight or dodging vs hard
  @success
    The glass breaks. You are out again with both hands full while it is still asking you to keep calm.
    @give Medpatch
    @give Medpatch
    @set credits += 3
  @failure
    The sixth arm is the quick one.
    @hurt 3
* Pull its processor, to sell
  "There are patients waiting," it says, more and more slowly.
  @set credits += 4
  @set autodoc_dead = yes

# Later
@if autodoc_extra
  Something that the autodoc left under your ribs gives a click. Warmth spreads from it. You watch a cut on your wrist close.
  @heal 5

# Ending
{if autodoc_extra: Something under your ribs still clicks in cold weather.} {if autodoc_dead: The surgeon's processor runs a drinks machine, which tells customers to lie down.}
