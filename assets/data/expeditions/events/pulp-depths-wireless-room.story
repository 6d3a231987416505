Title: The wireless room
Genre: pulp
Setting: depths
About: Morse, from behind a blanket

@var wireless_relayed = no

# Event
The operator has gone to the latrine, leaving his set warm and his code book open. The aerial runs up a shaft to the sky. You have perhaps five minutes as the voice of {faction}.

On the pad is a half-copied distress call from a steamer, which he had been ignoring.

* Order their reserves somewhere else
  @check tactics or deception vs medium
  @success
    You send them to guard a sandbar and tell the boss that the attack will come from the other side, tomorrow.
    @set alarm = max(alarm - 1, 0)
    @set edge = min(edge + 1, 2)
  @failure
    The other end asks why your fist has changed.
    @set alarm = min(alarm + 1, 2)
* Wire their bank to pay the bearer
  @check commerce or craft vs hard
  @success
    The bank confirms. You take the confirmation to the cash box under the table, where it turns out that the key is kept in the code book.
    @set dollars += 10
  @failure
    You're still spelling "remittance" when the blanket is pulled back.

    @call Ambush
* Relay the steamer's position to the coast
  It takes all five minutes, in clear. The operator sees your heels going round the corner.
  @set alarm = min(alarm + 1, 2)
  @point
  @set wireless_relayed = yes
* Pocket the valves
  They're worth a dollar apiece, and he has no spares.
  @set dollars += 3
  @set alarm = max(alarm - 1, 0)

# Later
@if wireless_relayed
  You find a radiogram, dropped by a runner. ALL 88 SAVED STOP WHO ARE YOU STOP. You read it several times and walk on like a person who has had a week's sleep.
  @heal 6

# Ending
{if wireless_relayed: Eighty-eight people drink every year to an unknown operator.}
