Title: The fourth round
Genre: pulp
Setting: town
About: a fighter needs a stand-in, tonight

@var fourth_dived = no
@var fourth_won = no

# Event
Kid Lazarus is sitting on the rubbing table with his right hand in a bucket. It's broken in two places. He was paid to go down in the fourth; if the bout is off, the men who paid will want his other hand.

"You're about my size," he says. "With the robe on. All you gotta do is get hit for ten minutes." His old trainer looks you over and mentions that the other fellow drops his left, and the odds are ten to one.

* Go down in the fourth, as arranged
  It is a long ten minutes. Between rounds the trainer talks steadily in your ear; some of it is worth the beating.
  @hurt 4
  @set fourth_dived = yes

  @call Train
* Get in there and win
  @check melee vs hard
  @success
    He drops his left. The hall goes so quiet that you hear a bookmaker's pencil snap.
    @set dollars += 10
    @set fourth_won = yes
  @failure
    You go down in the second. The Kid's backers decide that it's close enough.
    @hurt 4
* Strap the hand so he can go on himself
  @only skilled medicine
  It will hold for four rounds if he doesn't hit anything. He gives you a cut and the rest of the bottle.
  @set dollars += 3
  @give Iodine
* Put a quiet dollar on the fourth and take a seat
  He goes on with the hand as it is. You can hear it from row M.
  @set dollars += 3

# Later
@if fourth_won
  You learn whose money was on Kid Lazarus to go down. Your picture from the sports page has been passed out among {faction}.
  @set alarm = min(alarm + 1, 2)

# Ending
{if fourth_dived: Kid Lazarus has a lunch counter now, and two hands to run it with.} {if fourth_won: Kid Lazarus left town in a hurry, with the only knockout on his record.}
