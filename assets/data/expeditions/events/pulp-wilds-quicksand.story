Title: Quicksand
Genre: pulp
Setting: wilds
About: a hat is lying on a smooth patch

@var sand_saved = no

# Event
There's a face under the hat, tilted back. It belongs to a paymaster for {faction}, who is holding his satchel over his head with both hands. It's the weight of the satchel that is sinking him.

"Take my hand," he says. He has no hand to offer, and you can see him working on the problem.

* Tell him to throw you the bag first
  @check persuasion or intimidation vs medium
  @success
    He throws it and bobs up three inches.
    @set dollars += 6
    * Now pull him out
      He thanks you and sets off to report the robbery.
      @set alarm = min(alarm + 1, 2)
      @point
      @set sand_saved = yes
    * Leave him a vine, just out of reach, to work towards
      It should take him until about Thursday.
  @failure
    He thinks it over for too long. The sand closes over the satchel last.
* Crawl out on a mat of branches
  @check survival vs medium
  @success
    He comes out with a noise like a kiss, minus his pants and the satchel. He can never go back without it, so he may as well tell you everything.
    @set edge = 2
    @set sand_saved = yes
  @failure
    He climbs you like a ladder and runs. It's a long afternoon.
    @hurt 3
* Throw him a rope and ask for nothing
  He's so astonished that he gives you his flask and his first-aid tin and promises to have seen nothing.
  @give Iodine
  @set sand_saved = yes

# Ending
{if sand_saved: A former paymaster lives in Arizona, on solid rock.}
