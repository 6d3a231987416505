Title: The memory booth
Genre: science fiction
Setting: town
About: a sign offers cash for childhoods

@var booth_sold = no
@var booth_bought = no

# Event
The buyer is a polite machine in a kiosk. Its clients were grown in tanks, at twenty-five, and will pay for anything with a garden in it. The original is not retained by the seller.

It has scanned you while you read the sign. It is interested in one afternoon, when you were seven. It also has some second-hand stock, including a night's guard duty with {faction}.

* Sell the afternoon
  There was a dog, you think. Or a boat. You come out feeling perfectly well.
  @set credits += 7
  @set booth_sold = yes
* Sell it something that you have made up
  @only skilled deception or will
  You give it a treehouse and a grandfather. It pays extra for the smell of his coat.
  @set credits += 8
  @point
* Buy the guard's night
  @costs 3 credits
  Your feet hurt, you miss a man called Piet and you know exactly where the commander stands.
  @set edge = 2
  @set booth_bought = yes
* Have it take the worst thing instead
  It does that free, for the horror trade. You sleep for an hour on the bench outside.
  @heal 3

# Later
@if booth_sold
  You find a smooth grey pebble in the lining of your pack. You have evidently carried it since you were seven. The booth has the reason.

# Ending
{if booth_sold: A stranger once stops you in the street, in tears, and calls you by a name that only your mother used.} {if booth_bought: You still miss Piet, whom you never met.}
