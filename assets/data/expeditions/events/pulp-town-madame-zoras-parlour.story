Title: Madame Zora's parlour
Genre: pulp
Setting: town
About: a medium runs out into the street after you

@var zora_hosted = no

# Event
@image mansion
She has come out without her turban. "I'm a fake," she says. "Twenty years, cheesecloth and a trumpet. And since noon there's been a dead man in my parlour asking for you by name, and he's putting off the clients."

He was killed by {faction}, it appears, and has things to say. The room is so cold that the goldfish has stopped.

* Sit down and let him use your mouth
  @check will or magic vs hard
  @success
    He was a professional, and he's sore about it. He leaves you everything that he knew how to do.
    @set zora_hosted = yes

    @call Train
  @failure
    He wants you to know just how it felt. You come round under the table with no wound to show for it.
    @hurt 4
    @set edge = min(edge + 1, 2)
* Have him rap it out, one letter at a time
  It takes five hours, and he can't spell. But you get where their boss sits, and which side the gun is on.
  @set edge = min(edge + 1, 2)
* Look under the table
  @only skilled investigation or streetwise
  There's a block of ice, a fan and a wire to the next room, where a man is waiting with a sandbag. You use it on him. Zora refunds what he paid her.
  @set dollars += 5
  @set alarm = max(alarm - 1, 0)
* Charge her to get rid of him
  You tell him that you're on the job, and he can go. The goldfish starts again.
  @set dollars += 3

# Later
@if zora_hosted
  You find that you are carrying the brand that Madame Zora's dead man smoked. You light one and leave it on a ledge. It burns down in long, grateful pulls.
  @point

# Ending
{if zora_hosted: Madame Zora has gone into millinery, where it's quieter.}
