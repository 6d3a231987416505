Title: The wrestling green
Genre: fantasy
Setting: town
About: a purse is offered for one fall

@var annis_lesson = no
@var annis_lamed = no

# Event
@image village
Big Annis has held the green for eight summers. She is fifty now, with a knee bound in eelskin; when she thinks that the crowd is looking elsewhere she stands on the other leg. The purse hangs from the maypole.

She takes your wrist to feel the bones. "My daughter's wedding is in that bag," she says, low. "Lose prettily, and I'll show you what I did to you."

* Wrestle her honestly for the purse
  @check strength vs hard
  @success
    It takes until the shadows have crossed the pond. When her shoulders touch she lies there laughing, then has you carried round the green.
    @set silver += 8
    @point
  @failure
    You see the church upside down. She sends a pie to where you are lying.
    @hurt 2
* Take the fall, and the lesson
  You had meant to pretend. There is no need. Behind the tithe barn she does it to you sixteen more times, slowly, until you have it.
  @hurt 4
  @set annis_lesson = yes

  @call Train
* Kick the knee
  The joint goes sideways. She does not cry out. The purse is handed to you in silence.
  @set silver += 7
  @set annis_lamed = yes

# Later
@if annis_lamed
  You learn from a dropped letter that Big Annis has five nephews. They have given {faction} your height, your gait and the road that you took.
  @set alarm = min(alarm + 1, 2)

# Ending
{if annis_lesson: You dance at the wedding of Big Annis's daughter, stiffly.} {if annis_lamed: Big Annis watches the wrestling from a stool.}
