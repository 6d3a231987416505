Title: The man with the canary
Genre: pulp
Setting: depths
About: a light is coming, very slowly

@var canary_saved = no
@var canary_left = no

# Event
He is one of the diggers that {faction} hired, walking with a birdcage held out in front of him. The bird is lying on the floor of it. He hasn't noticed; he is blue round the lips and smiling.

"Short cut," he tells you, pointing back. "Comes out right behind the boss. Lovely down there. You can have a lie down." He sits, to show you. Your own head has begun to ache.

* Drag him up to good air
  It is two hundred yards, uphill. He is sick on your shoes, then weeps. After a while the bird stands up.
  @hurt 2
  @point
  @set canary_saved = yes
* Hold your breath and scout the short cut
  @only skilled endurance
  It's ninety paces. At the end is a grating with a perfect view. When you get back he has crawled off somewhere.
  @set edge = 2
* Take his pay packet, since he's offering
  He wants you to have the bird, too. When you look back he has made a pillow of his hat.
  @set dollars += 5
  @set canary_left = yes

# Later
@if canary_saved
  You hear a canary. The digger has come after you with it, a long way, to bring you something he lifted from the stores on the day he quit.
  @give Iodine

# Ending
{if canary_saved: The digger got home and has never gone below ground since.} {if canary_left: You never learned whether the man with the canary woke up.}
