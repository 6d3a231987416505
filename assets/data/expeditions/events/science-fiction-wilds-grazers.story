Title: The grazers
Genre: science fiction
Setting: wilds
About: hills are moving across the trail

@var grazer_freed = no

# Event
Each animal is the size of a hangar, on a thousand legs. The herd will take two days to pass. They are heading, at a walking pace, for the country where {faction} are dug in.

Their backs are thick with things that they have walked under: aerials, tents, part of a crane. A calf, no bigger than a bus, has a cable cutting into its mantle.

* Ride one and steer
  @check animals or piloting vs hard
  @success
    It turns towards whichever side you scratch. You take it through their outer fence and their mess hall and slide off behind.
    @set edge = 2
    @point
  @failure
    It takes you for a parasite. A limb that you had not noticed flicks you thirty metres.
    @hurt 4
* Climb up and pick through the wreckage
  @check athletics vs medium
  @success
    You find a surveyor's tent, with the pay tin still in it.
    @set credits += 6
  @failure
    The mantle ripples, and you go down between the legs. It is a full minute before the last of them has gone over you.
    @hurt 3
* Cut the calf free
  The cable parts like a whip and lays your arm open. The calf leans on you, very carefully, and leaves you covered in slime.
  @hurt 2
  @set grazer_freed = yes

# Later
@if grazer_freed
  The calf's slime has dried to a film. When you peel it off, every wound has come away with it. There is enough left on your pack to keep.
  @heal 6
  @give Medpatch

# Ending
{if grazer_freed: One grazer, with a scar round its middle, turns aside for people.}
