Title: The oubliette
Genre: fantasy
Setting: depths
About: a voice is singing under a grating

@var brannock_promised = no
@ally Brannock: brute
  hits: 7
  face: drover
  look: A huge, pale drover, who hums when he is about to hit something

# Event
@image dungeon
He was put down there by {faction}, for something that he said. He has forgotten how long ago. He has kept his wits by singing every song he knows in order, and his strength by climbing the wall and falling off.

"Brannock," he says. "I'd shake hands." The grating is held by a lock the size of a loaf. A tin cup on a string shows that a gaoler comes by.

* Pick the lock
  @check sleight or craft vs medium
  @success
    He comes out a shoulder at a time.
    @if party < 2
      "Whoever you're going to see," he says, "I'll come."
      @join Brannock
      @set party += 1
    @else
      He goes off to find the gaoler. You hear him do it.
      @set edge = min(edge + 1, 2)
  @failure
    The lock has a needle in it. He tells you not to take it to heart and starts the next song.
    @hurt 3
* Smash it, and never mind the noise
  @only party < 2
  It takes thirty blows, with him pushing from below. They must have heard it in the next county.
  @set alarm = 2
  @join Brannock
  @set party += 1
* Ask him what he has overheard and promise to come back
  Sound carries well to the bottom of a hole. He gives you all of it, without bargaining.
  @set edge = min(edge + 1, 2)
  @set brannock_promised = yes

# Ending
{if with Brannock: Brannock sleeps out of doors in all weathers and has learned a new song.} {if brannock_promised: You go back with a smith, as you said; Brannock has got as far as the carols.}
