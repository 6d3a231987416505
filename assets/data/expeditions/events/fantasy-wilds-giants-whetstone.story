Title: The giant's whetstone
Genre: fantasy
Setting: wilds
About: sparks, from behind a hill

@var giant_taught = no
@var giant_eased = no

# Event
He is the last of the giants and sits in a quarry because it fits. He is sharpening a scythe with a blade like a boat's keel. He is blind. He has not mown anything since the villages grew too close together.

"Little one," he says. "I hear iron on you. I was taught by Weland and have no one to tell. Or there is a thing in my ear that has been there since Easter. Or go by. Most go by."

* Take a lesson, from a teacher who cannot see you
  @check dodging vs hard
  @set giant_taught = yes
  @success
    He shows you the stroke at a tenth of its speed. It takes the top off a hawthorn. By evening you can do it small.

    @call Train
  @failure
    "Were you there?" he says. "I thought you were there." You have the stroke by heart when you come round.
    @hurt 5

    @call Train
* Climb up and see to the ear
  It is a jackdaw's nest, with three years' thieving in it. He sighs so that the quarry smokes.
  @set silver += 4
  @set giant_eased = yes
* Ask what he has heard through the ground
  He lays a palm flat. He tells you how many {faction} are, where they are standing and which of them limps.
  @set edge = min(edge + 1, 2)

# Later
@if giant_eased
  The ground jumps, once. A long way off, something very heavy has been thrown at {faction} by a blind giant, who can hear them perfectly now.
  @set edge = min(edge + 1, 2)

# Ending
{if giant_taught: You are the last pupil of the last pupil of Weland.} {if giant_eased: A giant has been listening to larks.}
