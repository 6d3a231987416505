Title: The man on the ledge
Genre: pulp
Setting: town
About: a crowd is looking up

@var ledge_saved = no
@var ledge_fell = no

# Event
@image city-street
He's seven floors up, in sleeve garters. The cop on the door says it's a bookkeeper named Pruitt, who has found out who he was keeping books for. He has a satchel with him. A man in the crowd is taking bets.

Across the street, a window has opened a few inches. It seems {faction} would like to make sure.

* Go out on the ledge and talk
  @check empathy or persuasion vs medium
  @success
    You ask what he had for breakfast. It goes on from there. When he climbs in he leaves you the satchel, and everything that he knows about his boss.
    @set edge = min(edge + 1, 2)
    @set dollars += 3
    @set ledge_saved = yes
  @failure
    He's listening, but so is the window. You get him inside with a hole in your shoulder.
    @hurt 3
    @set ledge_saved = yes
* Go up the other building and see about that window
  @check stealth or melee vs hard
  @success
    The rifleman has his eye to the sight and his back to the door. He won't be needing his kit. Pruitt gets cold, in the end, and goes in.
    @set ledge_saved = yes

    @call Find an item
  @failure
    He has brought friends. At least they have stopped watching Pruitt.
    @set ledge_saved = yes

    @call Ambush
* Stand where the satchel will land
  It bursts. You get your share before the cops link arms.
  @set dollars += 6
  @set ledge_fell = yes

# Later
@if ledge_saved
  Pruitt has done one last piece of bookkeeping. You hear that {faction} weren't paid on Friday, and that several have gone home.
  @set alarm = max(alarm - 1, 0)

# Ending
{if ledge_saved: Pruitt keeps bees now, at ground level.} {if ledge_fell: One of Pruitt's bills had a stain on it, and you have never managed to spend it.}
