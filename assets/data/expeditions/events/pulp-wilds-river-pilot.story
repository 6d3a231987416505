Title: The river pilot
Genre: pulp
Setting: wilds
About: a man is tied to a post at low water

@var tiago_left = no
@ally Tiago: soldier
  hits: 7
  face: sailor
  look: A boatman with a machete, and rope burns on both wrists

# Event
@image swamp
The water is up to his belt and rising. His name is Tiago; he ran a boat for {faction} until he looked under the tarpaulin. He tells you this in a level voice, without moving, because of what is lying on the mudbank.

It's about sixteen feet long. It has been waiting for the water to do the work.

* Wade out and cut him loose
  @check animals or melee vs hard
  @success
    It comes in like a torpedo, and you give it the boat pole, crosswise.
  @failure
    It gets you by the thigh. Tiago, with one hand free, puts a thumb in its eye.
    @hurt 5
  @if party < 2
    On the bank he wrings out his cap. "I was going their way anyhow," he says.
    @join Tiago
    @set party += 1
  @else
    He digs up his savings from under a tree and makes you take them.
    @set dollars += 7
* Scare it off with gunfire
  It slides away. So does any hope that {faction} don't know where you are. Tiago tells you what he can and heads for home.
  @set alarm = min(alarm + 1, 2)
  @set edge = 2
* Call out your questions from the bank
  He answers them all. He seems to think that you're going to do something afterwards.
  @set edge = min(edge + 1, 2)
  @set tiago_left = yes

# Later
@if with Tiago
  Tiago cuts a piece of something that you would have walked past and makes you chew it. It's foul. Your fever is gone in an hour.
  @heal 4

# Ending
{if with Tiago: Tiago has his own boat and looks under every tarpaulin.} {if tiago_left: You think of Tiago at his post whenever you see a tide come in.}
