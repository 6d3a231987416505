Title: The thorn with rags
Genre: fantasy
Setting: wilds
About: a lone tree, hung with offerings

@var thorn_tied = no

# Event
Every twig of the thorn has a rag tied to it. Coins have been hammered into the trunk until it is scaled to the height of a man. A shepherd, passing well clear, calls out the rule: you leave your hurt on the tree, but the next to touch the rag will have it.

One strip of blue silk is very new. It is knotted round something heavy.

* Tie on a rag from your own wounds
  The ache goes out through your fingers. You tie it high, where a passer-by would be unlikely to brush against it.
  @heal 6
  @set thorn_tied = yes
* Untie the blue silk and bear what comes
  @check endurance vs hard
  @success
    It is a rich man's gout. You sit and sweat until it finds nothing in you to live on. Then you look at what he paid.

    @call Find an item
  @failure
    It is a childbed that went badly. You lie under the tree until morning with the gift in your fist.
    @hurt 4

    @call Find an item
* Say the words that ground it and prise out some coins
  @only skilled magic or lore
  The tree shudders from root to tip. The coins come out like loose teeth.
  @set silver += 5
* Keep your hands at your sides
  You go round by the shepherd's path. He shares his cheese with you, as a person of sense.
  @heal 2

# Later
@if thorn_tied
  You dream of the thorn where you tied your rag, and a tall carter reaching up to pick a sloe. You wake before his fingers close, with every one of your old cuts itching.

# Ending
{if thorn_tied: In the spring you go back and burn a certain rag, though the knot is not the one that you tied.}
