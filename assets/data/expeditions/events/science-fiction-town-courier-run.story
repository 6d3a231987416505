Title: The courier run
Genre: science fiction
Setting: town
About: a pilot is too drunk to fly

@var courier_flown = no
@var courier_sold = no

# Event
@image spaceport
She has a skiff, a sealed box and nineteen minutes to get it across the traffic lanes. She also has both arms round a bollard. "You fly," she says. "Half the fee. Or there's the short way, through the exhaust tunnel, between launches. That's a bonus."

The box is warm. It is addressed to a hospital.

* Fly the lanes
  @check piloting vs medium
  @success
    You put down with a minute in hand. An orderly runs off with the box.
    @set credits += 5
    @set courier_flown = yes
  @failure
    You clip a billboard and arrive on the skiff's roof. The box is fine; the fee goes on the billboard.
    @hurt 3
    @set courier_flown = yes
* Fly the tunnel
  @check piloting vs hard
  @set courier_flown = yes
  @success
    The far end lights up orange just as you leave it. She is sober by the time you land and gives you the whole fee.
    @set credits += 10
  @failure
    You are a second late. The skiff arrives without paint, and you without eyebrows.
    @hurt 5
    @set credits += 3
* Run it across on foot
  It is four kilometres, with stairs. You are too late for any fee, but in time for the patient.
  @hurt 1
  @point
  @set courier_flown = yes
* Sell the box to the man who has been following her
  He doesn't haggle.
  @set credits += 6
  @set courier_sold = yes

# Later
@if courier_flown
  A medical drone has been trying to catch up with you for some time. It is from a surgeon, who says that the graft took.
  @give Medpatch

# Ending
{if courier_flown: A welder is walking about with a pancreas that you delivered.} {if courier_sold: You never asked who was waiting at the hospital for that warm box.}
