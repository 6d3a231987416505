Title: The chain gang
Genre: pulp
Setting: depths
About: picks, keeping time

@var chain_freed = no
@var chain_left = no

# Event
Twenty men from the nearest village are digging for {faction}, on one chain. The guard has the key on his belt and his chair tipped back. He's reading a Western, with his lips.

The man at the end of the chain has seen you. Without missing a stroke, he looks at the key, at the guard, and at you.

* Lift the key
  @check stealth or sleight vs medium
  @set chain_freed = yes
  @success
    You wait for a gunfight. The key goes down the line from hand to hand, and the picks never falter. They'll stay until they hear you start something.
    @set edge = 2
  @failure
    He gets to the end of the chapter. The diggers wrap the chain round him, but he has already yelled.

    @call Ambush
* Walk up and tell him that he's surrounded
  @check intimidation vs hard
  @success
    Twenty picks stop. He looks round and hands you the key, his gear and the book.
    @set chain_freed = yes

    @call Find an item
  @failure
    He shoots from the hip, like the fellow on the cover. You crawl off into the dark.
    @hurt 4
* Buy them from him
  @costs 5 dollars
  He'll say that there was a cave-in. The diggers go up the ladder one by one, and each touches your sleeve.
  @point
  @set alarm = max(alarm - 1, 0)
  @set chain_freed = yes
* Get by while the picks cover your steps
  The man at the end watches you all the way. He keeps time a little louder, to help.
  @set alarm = max(alarm - 1, 0)
  @set chain_left = yes

# Later
@if chain_freed
  One of the diggers has come after you. They had been keeping back the best thing they found, in a loaf.
  @set dollars += 4

# Ending
{if chain_freed: A village has hung sixty feet of chain in its church.} {if chain_left: You went back for the diggers afterwards, and there were seventeen.}
