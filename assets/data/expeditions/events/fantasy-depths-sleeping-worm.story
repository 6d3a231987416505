Title: The sleeping worm
Genre: fantasy
Setting: depths
About: the passage is warm and breathes

@var worm_robbed = no
@var worm_paid = no

# Event
@image dragons-lair
The dragon is old and no longer very large. It lies on a hoard that has been picked at for centuries, like a dog on a worn mat. One eye has skinned over. The other is shut.

Loose coins have slid to within a yard of your foot. The one fine thing left is under its chin.

* Gather the loose coins
  @check stealth vs medium
  @success
    You lift them one at a time, as it breathes out.
    @set silver += 6
    @set worm_robbed = yes
  @failure
    One rolls. It does not even wake; it only sneezes.
    @hurt 3
* Draw the fine thing from under its chin
  @check stealth or sleight vs hard
  @success
    You slide your folded cloak in as you slide the prize out. It nestles into the warmth.
    @set worm_robbed = yes

    @call Find an item
  @failure
    The eye opens. You leave by the way you came, with your pack alight.
    @hurt 5
* Add to the heap
  @costs 3 silver
  The eye was never quite shut. "In seven hundred years," it whispers, "that is the first time." It asks if there is anyone whom you would like breathed on.
  @set edge = 2
  @set worm_paid = yes
* Warm your bones and go
  You sit against its flank for a quarter of an hour. It is like leaning on a bread oven.
  @heal 3

# Later
@if worm_robbed
  From far behind you comes a thin, cracked howl. The dragon has been counting. Everyone within a league is now awake.
  @set alarm = min(alarm + 1, 2)

# Ending
{if worm_paid: An old dragon keeps three coins apart from the rest.}
