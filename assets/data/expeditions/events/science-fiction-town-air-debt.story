Title: The air debt
Genre: science fiction
Setting: town
About: a man's meter has turned red

@var meter_saved = no
@var meter_waited = no

# Event
He is sitting against a wall, breathing in sips. The meter on his collar shows four minutes. At zero the collar closes; the crowd has already left a space.

"Don't," he says, when you stop. "Talking costs." He holds up a maintenance pass, good for every service door that {faction} use. He would like to sell it. He would have liked to an hour ago, when he could still haggle.

* Top up his meter
  @costs 4 credits
  The light goes green. He takes one enormous breath and holds it, for pleasure. Then he gives you the pass, with directions.
  @set edge = min(edge + 1, 2)
  @set meter_saved = yes
* Open the collar with a hairpin of wire
  @only skilled craft or sleight
  @set meter_saved = yes
  The meter now believes that he is a pot plant. He presses the pass into your hand.
  @set edge = min(edge + 1, 2)
* Get your fingers inside the collar and hold it open
  It closes on them for ninety seconds, then burns out its motor. He puts the pass in your pocket, since you cannot.
  @hurt 3
  @set edge = min(edge + 1, 2)
  @set meter_saved = yes
* Wait four minutes
  It takes nearer six. There is a deposit on the collar.
  @set edge = min(edge + 1, 2)
  @set credits += 3
  @set meter_waited = yes

# Later
@if meter_saved
  A transfer reaches your account from the man with the air meter. The message field says: *Still breathing. First instalment.*
  @set credits += 4

# Ending
{if meter_saved: A man you met once sends you a recording each year, of himself singing.} {if meter_waited: You still have the collar that you waited six minutes for.}
