Title: The getaway
Genre: pulp
Setting: town
About: a car pulls up with its door open

@var getaway_helped = no
@var getaway_sold = no

# Event
@image city-street
"Drive," says the woman in the back. The man at the wheel can't; he has been shot through the neck and has only just noticed. There's a bank bag on the seat. It's the bank that {faction} use.

Sirens are coming up the avenue. She has a gun, but she is using both hands to hold him shut.

* Drive
  @check piloting vs medium
  @set getaway_helped = yes
  @success
    You go through a car barn, a funeral and a wet cement job, and pull up at a horse doctor's. She peels your cut off the roll.
    @set dollars += 7
  @failure
    You lose the cops, then the road. She gets him out of the wreck and into a cab. The bag burns.
    @hurt 3
* Get in the back and see to the neck while she drives
  @check medicine vs hard
  @success
    You do it with a hatpin, at sixty. He's her husband. She gives you what they took from the safe deposit boxes.
    @set getaway_helped = yes

    @call Find an item
  @failure
    He goes somewhere around Tenth Street. She puts you out without slowing down.
    @hurt 3
* Take the keys and wait for the law
  She could shoot you, but she would have to let go. There's a reward.
  @set dollars += 4
  @set getaway_sold = yes

# Later
@if getaway_helped
  It was their payroll in the getaway car. You come across a notice from {enemy}, asking the men to be patient, on which the men have written their replies.
  @set edge = min(edge + 1, 2)

# Ending
{if getaway_helped: A couple who run a filling station in Mexico have named a pump after you.} {if getaway_sold: The woman in the getaway car got twenty years and has your name written on the wall.}
