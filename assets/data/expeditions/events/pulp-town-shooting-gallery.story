Title: The shooting gallery
Genre: pulp
Setting: town
About: an old trick shot is losing her pitch

@var nell_helped = no

# Event
The banner says PRAIRIE NELL, AS SEEN BY ROYALTY. She's seventy, and her eyes have gone; she has been doing the act by ear. Tonight her assistant found that out and quit. Without the cigarette trick there's no crowd, and without a crowd there's no rent.

"I only need a body to hold it," she says. "Hum something, so I know where your head is."

* Hold the cigarette and hum
  @check will vs medium
  @set nell_helped = yes
  @success
    You get through a verse of "Shenandoah". The ash drops off. After closing she shows you how it's done, and it isn't with the eyes.

    @call Train
  @failure
    Your voice wobbles, so she corrects for it. It's only the top of the ear.
    @hurt 4
* Put on the buckskins and do the shooting yourself
  @check shooting vs hard
  @success
    She holds the cigarette, steady as a post. The hat comes back so full that she makes you take her spare gear as well.
    @set nell_helped = yes

    @call Find an item
  @failure
    You hit the fuse box for the whole midway. Your name gets around.
    @set alarm = min(alarm + 1, 2)
* Bark for her and pass the hat for the stories
  It makes about half the rent. She insists on splitting it.
  @set dollars += 3

# Ending
{if nell_helped: Prairie Nell died in her sleep, with the rent paid.}
