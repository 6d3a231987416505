// What the other chapters quote of the hero. It is called as the story opens.

// A hero may have left any of these blank, so each has something to fall back on.
@var born = "From somewhere else"
@var trade = "Between situations"
@var looks = "No distinguishing marks"
@var manner = "Gives nothing away"

# Particulars
@set born = "{hero.Background}"
@if born = ""
  @set born = "From somewhere else"
@set trade = "{hero.Career}"
@if trade = ""
  @set trade = "Between situations"
@set looks = "{hero.Look}"
@if looks = ""
  @set looks = "No distinguishing marks"
@set manner = "{hero.Demeanour}"
@if manner = ""
  @set manner = "Gives nothing away"
@return
