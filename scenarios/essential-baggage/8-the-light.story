// Chapter eight: what was left on the beach comes up by itself. Then the lamp, or else the bonfire.

// Whether time was lost on the crab before the bonfire was begun.
@var late = no
// Totonno was knocked out on the lawn, and is still lying there.
@var porter_down = no
@var led_him = no
@var flashed = no

@foe The householder: beast
  hits: 30
  action: d12
  weapon: heavy (the big claw)
  armour: heavy (furniture)
  quirk: single-minded
  icon: crab
  look: He has something to lose now.
  face: householder
  says at start: Clack.
  says on a hit: Clack, clack!
  says at half: Blub-blub-blub-blub!


# The crab in the pianola
@emblem crab
@image crab-in-the-pianola
@music merry
*Da da-da DA. Da da-da DA.*

Two eyes come over the edge, and they are the eyes of a creature in hell. He has moved into the
pianola. It fits him like a glove, it is walnut, it is all he ever wanted; and at his first step in
it, something started up behind him. So he ran. So it played faster. He has come up three hundred
metres of sheer rock to get away from it, and four thousand times it has got as far as the chorus.
@person The Commendatore: He has moved into the pianola, and it will not stop

Clunk, goes the pianola. The Commendatore shudders to the tips of his legs.

Under his small claw he still has the drum of oil.
{if crab = "won": He sees you, remembers the beach, and takes a firmer hold of it.}

* Get in among the legs, and unstick the roll
  @check craft or investigation or medicine vs 8, +2 if has Floor wax, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    There is a hairpin through it. You pull.
    -> The end of the tune
  @failure
    You find a lever, and push it. It is marked *Presto*.
    @complication
      Your sleeve is in the works, and for sixteen bars so are you.
      @hurt 2
    -> The drum goes over
* Line everybody up, and sing him the chorus
  @check leadership or charm or intimidation vs 8, +2 if knows_housing: you understand him, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    You bring them in on the clunk, porter, maid and keeper, with such a blast that a hairpin shoots
    out of the works and the pianola comes in too.
    -> The end of the tune
  @failure
    Totonno, it turns out, knows a different song.
    @complication
      @set pieces -= 4
      It has actions, and he is still holding four of the boxes.
    -> The drum goes over
* Jump on the lid and stamp until something gives
  @check athletics or strength vs 8, +2 if has Clothesline, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    Three times round the lighthouse, like a Cossack! On the fourth a hairpin flies out.
    -> The end of the tune
  @failure
    What gives is your footing. You go down the whole keyboard on your chin.
    @hurt 3
    -> The drum goes over
* Shoot the catch off the roll
  @needs has Trombone and has Sugared almonds
  @check shooting vs hard, -1: twenty minutes, no points
  @success
    One almond goes in at the little window, and one hairpin comes out at the back.
    @call Bang
    -> The end of the tune
  @failure
    You hit the loud pedal.
    @call Bang
    -> The drum goes over
* Fight him for the drum -> The lawn
* Let him keep it, and burn the luggage instead -> The bonfire


# The end of the tune
@emblem piano-keys
And over it goes, after twenty years, like a river over a weir: *funiculì, funiculà, funiculì,
funiculààà!* Then three chords. Then the roll flaps round once or twice, and there is silence.

The Commendatore takes a step. Silence. He takes another. He lowers himself onto the grass, and all
his legs go out sideways, and the drum rolls from his claw and comes to rest against your foot.
@remember drum: You let the pianola finish, and the crab let go of the oil

@pause
-> The lamp


# The crab in the bath
@emblem crab
@image crab-in-the-bath
@music merry
*Slosh*, it goes. *Slosh, clang.*

Over the edge comes a pair of taps, and under the taps, with a hunted look, the Commendatore. He has
moved into the bath. He was told nothing about a sitting tenant. Next Christmas is coiled round the
soap rack with his chin up, like a general on a horse, and whenever the crab tries to go any way but
upward he leans over and bites him in the part that crabs keep in shells.
@person The Commendatore: He has moved into the bath, which has a sitting tenant

He is fed at eight. He has come to find his mother{if on_ledge: , and has overshot}.

The crab still has the drum of oil. {if crab = "won": He knows you at once, and puts it behind him.}

* Call the eel off with an anchovy
  @needs has Anchovies
  @check animals or survival or commerce vs hard, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @call An anchovy
  @success
    -> The eel dismounts
  @failure
    They both go for it.
    -> The drum goes over
* Do Donna Assunta's voice, and tell that eel to come here this minute
  @check deception or intimidation or animals vs 8, +2 if not on_ledge: she prompts you, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    It comes up from your boots, with a clank in it. Totonno stands to attention.
    -> The eel dismounts
  @failure
    You get the sister-in-law. The eel, in terror, bites everything that he can reach.
    @complication
      He can reach you.
      @hurt 2
    -> The drum goes over
* Go in over the taps, and lift him out bodily
  @check strength or athletics vs 8, +2 if has Umbrella, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    It is like wrestling a wet staircase, but at last you have an armful with a face at one
    end, and you point it at the lighthouse.
    -> The eel dismounts
  @failure
    You get a splendid grip, and squeeze, and he goes out of the top of it like soap and comes down
    on the crab's eyes.
    -> The drum goes over
* Reach underneath, and turn the waste trap
  @check craft or tactics or lore vs 8, +2 if measured: you know his good side, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    There is a long gargle. The general finds that the tide has gone out from under him.
    -> The eel dismounts
  @failure
    That is not the waste trap. It belongs to the Commendatore.
    -> The drum goes over
* Fight him for the drum -> The lawn
* Let him keep it, and burn the luggage instead -> The bonfire


# The eel dismounts
@emblem bathtub
Next Christmas pours himself over the side, crosses the lawn, and gets into the cistern, where he
turns round twice and waits to be served.

Vacant possession! The Commendatore feels all round the inside of the bath, and nothing bites him. He
looks at you. It is not a face made for gratitude, being mostly cutlery, but he holds out the drum;
and when you have taken it he draws the curtain.
@remember drum: You evicted the eel, and the crab gave you the oil

@pause
-> The lamp


# The crab in the wardrobe
@emblem crab
@image crab-in-the-wardrobe
@music merry
"Left," it says. "Left. Your *other* left, sir, you have five of them."

The wardrobe rises over the edge of the cliff, with the first stars in its mirror and legs coming out
at the bottom. It crosses the lawn and stops in front of you.

"It is eight o'clock," says the Professor, "and dinner is included. I have sublet the lower portion to
this gentleman. He is quiet, he has no visitors, and he goes wherever I poke him with a coat hanger.
In fifteen years as a tenant I never suspected how pleasant it is to be a landlord."
@person The Commendatore: He has moved into the wardrobe, as the Professor's subtenant

You say that you need that drum of oil, or four hundred people will be on the rocks.

"That drum," says the Professor, "is his deposit."
{if crab = "won": Underneath, somebody who remembers you from the beach is grinding his mouthparts.}

* Prove that the lease forbids keeping inflammables on the premises
  @check lore or commerce or investigation vs 8, +2 if counted: you have read her papers, -1: twenty minutes, no points
  @success
    Clause fourteen! He drafted it himself, against a previous lodger's cheese. There is a long pause,
    and the sound of a man being hoist with his own drafting.
    -> The deposit is returned
  @failure
    He is delighted. He has been longing for somebody to raise that. He takes his first point, and his
    second, and thumps his subtenant on the head for emphasis.
    -> The drum goes over
* Go over his head, and organise the crab
  @check leadership or animals or persuasion vs 8, +2 if knows_housing: the housing list, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    Who does the walking, you ask? Who carries whom? And who gets poked? The eyes rise slowly on their
    stalks. The great claw reaches up, opens the door, takes away the coat hanger, and ties it in a
    knot.
    -> The deposit is returned
  @failure
    You go too far. He flings up both claws in solidarity.
    @complication
      @set pieces -= 4
      Then he redistributes four of the trunks, to the sea.
    -> The drum goes over
* Dive underneath and distrain on it
  @check athletics or strength or stealth vs 8, +2 if has Floor wax, -2 if crab = "won": he remembers you, -1: twenty minutes, no points
  @success
    In at the front on your stomach, through a forest of knees, and a tug at the drum that brings the
    whole establishment down on its doorstep.
    -> The deposit is returned
  @failure
    You get it loose, and are trodden on six times by the same person.
    @hurt 3
    -> The drum goes over
* Serve dinner, such as it is
  @needs has Anchovies
  @check charm or craft or survival vs hard, -1: twenty minutes, no points
  @call An anchovy
  @success
    One anchovy, on a saucer, with a daisy. It is eight o'clock, and it is included, and there is
    nothing that he can do but take it in. He needs both hands for the knife and fork.
    -> The deposit is returned
  @failure
    It is intercepted on the ground floor, and civil war breaks out in the wardrobe.
    -> The drum goes over
* Fight him for the drum -> The lawn
* Let him keep it, and burn the luggage instead -> The bonfire


# The deposit is returned
@emblem wooden-door
The drum rolls out onto the grass.
@remember drum: You got the deposit back from the Professor

"I shall want a receipt," says the Professor; and then, in a lower voice, through the keyhole, "Four
hundred, did you say? Are there children? Well, do not stand there, run. I shall not charge interest."

@pause
-> The lamp


# The lawn
@emblem crab
@music fight
"Not near the edge," begs Aniello, of everybody, including the crab.

@fight The householder on the-lawn.tmx
@when Totonno is out
  @set porter_down = yes
@when Nunzia is out
  @set floored = yes
@when Donna Assunta is out
  @set floored = yes
@when round 3
  *Hoooom*, says the Palermo mail, a good deal nearer.
@when The householder is at half
  @if left = "pianola"
    The pianola has been jogged, and starts again from the beginning.
  @elif left = "bath"
    Next Christmas, who has had no dinner, bites the nearest thing.
    @hurt The householder 2
  @else
    "You will pay for any scratches," says the wardrobe, "jointly and severally."
@won
  @call Roll call
  He has to choose between the drum and the {left}, and he is a family man at heart. He pulls in all
  his legs and pretends to be furniture.
  @call Picking up
  @remember drum: You fought the crab for the oil, and won

  @pause
  -> The lamp
@lost
  @call Roll call
  He raises both claws above his head in triumph, forgetting that there was something in one of them. Those
  of you who have been lying on the lawn sit up to look.
  -> The drum goes over


# The drum goes over
@emblem sea-cliff
@image drum-goes-over
@music dread
@set late = yes
@remember drum: The oil went over the cliff
The Commendatore spins round twice, and the drum flies out of his claw, bounces once on the lawn, and
rolls. It does not roll fast. Any one of you could catch it, if the rest were not also trying.

At the edge it hesitates, like a bather.

* Go over after it, and trust somebody to catch your foot
  @check action or wits or ego vs hard, -1: three hundred metres
  @success
    @set porter_down = no
    @remember drum: You went over the cliff after the oil, and were caught by the foot
    You have the drum. You have a view of the beach, between your arms, with the carpet on it like a
    stamp. And something has you by the ankle, with its left hand.

    "Sixty kilos," says Totonno, "and you."

    @pause
    -> The lamp
  @failure
    You get a finger to it, which is all that it was waiting for. The fig tree gets you, by the braces,
    and shakes out everything that you were carrying.
    @hurt 3
    @set pieces -= 4
* Let it go

"Sixty kilos," says Totonno, and some time later, "There."

*Hoooom*, says the Palermo mail. You can make out the tune that the band is playing.

@pause
-> The bonfire


# The lamp
@emblem lighthouse
@image the-lamp
@music triumph
You run for the lighthouse. The stairs have been burned,
@if porter_down
  and Totonno is still lying where the crab put him, so you go up the lightning conductor with a rope in
  your teeth, and haul up the drum, and then Aniello,
@else
  so Totonno posts you up the inside of the tower, and then the drum, and then Aniello,
who fills the lamp, trims it and lights it with his eyes tight shut, as he has every night for nineteen
years. "Friday," he says. "Lamp lit. Assisted by stranger. *{looks}*."

And out it goes, a great white plank of light, twenty miles long!

On the bridge of the Palermo mail somebody drops a plate of spaghetti. She leans over. She leans
until the band slides off the platform; she goes by so close that a lady in a top berth is handed a
sprig of samphire; and she is past, and hooting, with her lights all going away toward Naples.
@done Mail

@if porter_down
  The third time that the beam passes over him, Totonno sits up, and asks anxiously whether he was holding
  anything.

@if not on_ledge
  @pause
  -> Delivery
@else
  @pause
  -> From the top


# From the top
@emblem scroll-quill
@image item-one
@music calm
She said not until she had gone, and you can hear her going: a small, slow clank, forty metres down,
getting its things together. She has seen the light. She knows that he is alive.

Aniello draws out the hatpin, and unfolds the top of the list. The beam comes round. It is a girl's
writing.

*1. Me.*

The beam comes round again.

"But that's all I meant," he says. "That's what I *said*. What is all the rest of this?" And then,
"Where is she?" and Nunzia points, and he sees what she is pointing over, and his knees go.
@take The list
@done List
@done One: You found that item one is Donna Assunta

* Take him on your back, and tell him to shut his eyes
  @check endurance or strength or athletics vs 8, +2 if has Clothesline, +1 if hand_dressed: Totonno has the rope, +1 if taught_him: he looks at his hands, no points
  @success
    You carry him as far as the edge. There he taps you on the shoulder. "Better do the last bit
    myself," he says. "She'll ask."
    -> Forty metres
  @failure
    At the edge he takes hold of the fig tree, and it would be easier to take the island.
    -> One piece short
* Rig him a pair of blinkers, so that he can see one step and no more
  @check craft or medicine or tactics vs 8, +2 if has Umbrella, +1 if hand_dressed: Totonno has the rope, +1 if taught_him: he looks at his hands, no points
  @success
    {if has Umbrella: You open the umbrella and point it at the view | Two saucepan lids and a
    garter}. "One step," he reports. "Daisy. Can do that."
    -> Forty metres
  @failure
    It works perfectly until he asks what it is that he is not seeing, and Totonno tells him, in
    metres.
    -> One piece short
* Put a pillowcase over his head, and lead him as you would a horse from a fire
  @only skilled animals or will
  @check animals or will vs 8, +1 if hand_dressed: Totonno has the rope, +1 if taught_him: he looks at his hands, no points
  @success
    @set led_him = yes
    You walk him twice round the lawn, clicking your tongue, until he has lost track of where the edge
    is. He asks when you are going to start. He has started.
    -> Forty metres
  @failure
    It is one of hers. He can smell the lavender, and has to lie down.
    -> One piece short
* Tell him how far she has come, and what she has carried
  @check leadership or persuasion or empathy vs 8, +2 if trust >= 2: you know her, +1 if hand_dressed: Totonno has the rope, +1 if taught_him: he looks at his hands, no points
  @success
    You give him the crab, the cliff and the {up}. You give him the clean dishes. Two hundred and
    sixty metres, you say, she has done; and he says, "Leaving forty," and begins to pick at the knot.
    -> Forty metres
  @failure
    You tell it too well. When you get to the cliff, he faints.
    -> One piece short


# The bonfire
@emblem campfire
@image the-heap
@music dread
Nobody wants to be the one to look at the luggage. There it stands: {pieces} pieces and the {up},
seasoned for nineteen years in a dry flat.

@if on_ledge
  "She'll kill us," says Nunzia, and hands you the matches.
@else
  "Well, what are you waiting for?" says Donna Assunta. "Linen at the bottom, then the drawers, then
  the picture frames. Not like *that*. Must I do everything?" She has struck the match herself.

"For the log," says Aniello. "Officer in charge of fire?" You give your qualifications: *{trade}*. He
says that he will leave it blank.

@if up = "wardrobe"
  The Professor steps out, with his napkin, and is understood to say that he had been thinking of
  moving.
@elif up = "bath"
  The eel is decanted into the cistern, and the bath stood on end behind the heap, to throw the
  light.
@else
  Totonno lays the pianola on top, and pats it.

@if pieces >= 32
  It is a noble heap. It might just be enough.
@else
  It is not much of a heap. You think of everything that you dropped on the way up.

* Lay it properly, with a chimney up the middle
  @check survival or craft or tactics or magic vs severe, +3 if pieces >= 32: plenty to burn, +3 if has Paraffin, +1 if has Floor wax, +2 if has Cup of lamp oil, -1 if late: time lost, no points
  @success
    -> Only what is essential
  @failure
    -> Aground
* Get it all up onto the gallery, where it will be seen
  @check strength or athletics or endurance vs severe, +3 if pieces >= 32: plenty to burn, +3 if has Paraffin, +1 if has Clothesline, +2 if has Cup of lamp oil, -1 if late: time lost, no points
  @success
    -> Only what is essential
  @failure
    -> Aground
* Keep it small, and flash it with the tablecloth, so that he will take it for the lighthouse
  @only skilled piloting or lore or deception
  @check piloting or lore or deception vs severe, +2 if pieces >= 32: plenty to burn, +3 if has Paraffin, +2: it need not be big, +2 if has Cup of lamp oil, -1 if late: time lost, no points
  @success
    @set flashed = yes
    One long, two short. It works beautifully, until the tablecloth catches, and then it is not small at
    all.
    -> Only what is essential
  @failure
    -> Aground
* Set everybody fanning it, in time, with whatever they have on
  @check leadership or intimidation vs severe, +3 if pieces >= 32: plenty to burn, +3 if has Paraffin, +1 if has Umbrella, +2 if has Cup of lamp oil, -1 if late: time lost, no points
  @success
    -> Only what is essential
  @failure
    -> Aground
