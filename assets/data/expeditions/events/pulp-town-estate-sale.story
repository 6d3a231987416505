Title: The estate sale
Genre: pulp
Setting: town
About: an explorer's effects are under the hammer

@var sale_paid = no

# Event
@image mansion
Colonel Bray went up a river and came back in a cigar box. His widow is selling the lot. It's mostly antlers, but Lot 61 is the trunk that he meant to take and left on the dock by mistake.

A thin man is bidding on it for {faction}. He has a limit, which he keeps looking at, written on his cuff.

* Outbid him
  @costs 6 dollars
  He shuts his eyes. The widow, who had expected two dollars, has to be given water.
  @set sale_paid = yes

  @call Find an item
* Run him up past his limit and drop out
  @check commerce vs medium
  @success
    You let him have it for the whole month's ammunition money. The widow slips you a commission.
    @set edge = min(edge + 1, 2)
    @set dollars += 3
    @set sale_paid = yes
  @failure
    You drop out one bid late, on the wrong lot. You own some antlers.
    @set dollars = max(dollars - 3, 0)
* Swap the tickets on 61 and 16
  @check sleight vs hard
  @success
    He pays a fortune for a box of lantern slides. You get the trunk for a dime.

    @call Find an item
  @failure
    The porters used to be the Colonel's gun bearers. You leave by the conservatory, without opening it.
    @hurt 3
* Stay by the buffet
  There's a whole salmon, and you are the only one who isn't bidding.
  @heal 3

# Ending
{if sale_paid: The Colonel's widow has gone on a cruise, up no rivers.}
