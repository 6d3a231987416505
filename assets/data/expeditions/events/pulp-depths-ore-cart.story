Title: The ore cart
Genre: pulp
Setting: depths
About: rails run downhill into the dark

@var cart_ridden = no

# Event
The cart has a brake, or at any rate a lever. The track drops away at one in five, towards the part of the workings where {faction} have their barricade. On foot it's two hours of ladders.

A chalked sign says JUMP THE GAP AT 30 MPH OR BETTER.

* Get in and let go the lever
  @check piloting vs hard
  @success
    You make it thirty-five. You go through the barricade lying flat and fetch up in their storeroom with a door round your neck.
    @set cart_ridden = yes
    @set edge = min(edge + 1, 2)

    @call Find an item
  @failure
    Twenty-eight.
    @hurt 5
* Fill it with rocks and send it down alone
  You count seventeen seconds. The crash is followed by a good deal of running about. They will have a sore boss and a lot more sentries.
  @set edge = 2
  @set alarm = min(alarm + 1, 2)
* Ride it with the brake on, as far as the gap
  @check strength vs medium
  @success
    You stop with the front wheels over the edge. The last rider's pack is hanging on the end of the rail.
    @give Iodine
    @set dollars += 3
  @failure
    The lever comes off. You leave by the back.
    @hurt 2
* Take the ladders
  They're long, but there is a spring half way.
  @heal 2

# Ending
{if cart_ridden: Since the ore cart, you can't hear a streetcar take a bend without gripping something.}
