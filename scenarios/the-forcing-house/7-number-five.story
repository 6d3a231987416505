// Chapter seven: the first crown, and the windlass.

// What will draw the first crown away from the windlass: "nothing", a "stub", or "Griet".
@var lure = "nothing"

// The light has reached Number Four.
@var lit = no
// Griet did not live to see the roof open.
@var alone = no

@status Hauling
  icon: cog
  bonus: -2 to attack and shoot
@status Starved
  icon: hourglass
  bonus: -2
@status Turned to the light
  icon: flame
  bonus: -4
  lasts: 2
  bad

@ability Gather
  icon: grab
  roll: attack
  reach: 3
  recharge: 3
  effects: pull 2
  text: It comes round behind you and draws in.

@ability Dead weight
  icon: falling-rocks
  roll: attack
  reach: 5
  area: burst 1
  power: 4
  recharge: 2
  text: A ton of it rears up to the rafters, and picks its place.

@foe The first crown
  hits: 24
  action: d8
  abilities: Dead weight, Gather, Grip
  never yields
  moves: pours
  falls: sinks down
  icon: tree-roots
  face: first-crown
  look: The face is a yard across. It has been opening for nineteen years.
  says at start: Is that you? I can't stop it.
  says on a hit: I've got you. I'm sorry. I'm sorry.
  says at half: Go on. Never mind me.


# Number Five
@emblem tree-roots
@image number-five
@music the-sheds
The door has been bricked up. A hole has been left for the hose, at knee height. You go through it on your side.

You had expected a shed with something in it. You put up your hand to find the roof. It is a foot above you. It has a pulse. The floor
is the same. It was one arm, once. It reached the end wall in its first winter, and turned, and came back. It has been doing that ever since.

One way through is left, where the water runs. It is about the size of a coffin.

Far ahead, in the middle of all this, something enormous swallows. {if achiel = "tap": Then it does not, for a long time. | Two seconds later it swallows again.}

* Burn an inch, push it ahead of you, and crawl after it
  @costs 1 inch
  The walls are made of forearms, laid one on another. The same mole goes by, again and again. Wherever the light comes, hands work themselves out from
  between the layers, flat and white from the pressure. They pass the candle along. They are careful with it. You have only to keep up.

  You pass a boot, grown into the wall. A yard farther on is the other. They are a long way apart, for one man.

  At the far end you pinch the wick. They go on handing nothing to each other.

  @call The candle
* Crawl it in the dark. Fail, and you are held
  @check will or endurance or stealth vs 6, -1 if cold or odile = "ran": it is looking for you, +1 if blanket: chilled to the bone, +2 if achiel = "tap": it is weakening
  @success
    You go on your elbows, with your mouth in the runnel, and let out each breath under water, a bubble at a time. The tunnel narrows with every
    pulse. You learn to move between them. Griet's forehead bumps against your heels.

    It is ninety feet. You are born out of the other end, onto bricks.
  @failure
    Half way, your clothes ruck up and you stick. You cannot get your arms back. You hear yourself begin to pant.

    The tunnel closes. No part of you is not touching it. It squeezes from the feet upward, thoughtfully. You feel
    each rib being told over.

    "There's," says a huge soft voice, all round you. "Someone."
    @call Held
* Write on its skin, and ask the man at the other end to make room
  @only skilled persuasion or charm or empathy
  @if health > 40
    @hurt 1
  It is someone's arm. You find a soft place, inside an elbow, and print on it with your nail. PLEASE. Then, since he may have been asked that before: HERE. OPEN HERE.

  For a long time nothing happens. Then a yard of the tunnel goes wide, shuddering. You get into it and write again.

  He can hold each yard for about four breaths. Once you are slow, and it closes on your foot. You feel him trying to be gentle with it.
* Find the place where the roof gear runs and go along the top
  @only skilled craft or investigation or athletics
  @if health > 40
    @hurt 2
  It will not grow against the shaft; it dislikes the grease. That leaves a slot under the ridge, nine inches high, full of cog wheels. You go
  through on your back, leaving skin on each of them. Your breath goes out between the slates.

  All the way, it lies under your shoulders. Once it turns over in its sleep.
-> The windlass


# The windlass
@emblem cog
@image number-five
At the end of the shed is a clear space, where the frost comes through the wall. Here is the windlass: a drum, a ratchet, a square iron stub.

Through a crack in the gable you can see one star. Open the roof now, and you will only have woken it. You must wait here for the sun,
two hours, within reach of it, breathing.

* Burn two inches, out on the floor, to keep it looking the other way
  @costs 2 inches
  @rest
  It comes out of the mass by degrees and hangs over the flame. You had not understood that there would be only one face. It fills the shed from
  side to side. It has never had to hold itself up. The features have run downward.

  It gazes with its shut lids. It looks so happy.

  You sit against the wall with Griet. In the end, within a yard of it, you sleep.

  @call The candle
* Go down into yourself, as near to dead as you can, and take Griet with you
  @only skilled medicine or magic or will
  @if health > 40
    @hurt 2
  You lie on the frosted bricks, where the cold comes in. You put her fingers on your pulse and yours on hers. You slow it. Eight breaths to the
  minute, then five. Neither of you has far to go.

  It comes out and finds you. It turns you over. It lifts your arm and lets it drop. Then it does what it must have done with others: it tucks
  you in, along the bottom of the wall, and begins to grow across you.

  By the time you dare to shiver, there are two new wrists lying over your throat. You slide out from under them.
* Take turns to breathe through the crack. Fail, and you are held
  @check endurance or will or leadership vs 6, +1 if vow: you trust each other
  @success
    @heal 3
    Ten breaths each. You signal the change as you always have, sixty yards away, under the soil: two presses, one press. The cold makes your teeth
    ring. Behind you something very large comes out and goes over the floor, and over the wall, and over your backs.

    It finds nothing warm enough. Four hundred turns, about. You do not miss one.
  @failure
    Ten breaths each. It goes well for an hour. Then you doze, on your feet, with your face turned to the room.

    You wake because the wall in front of you is soft. It has eyelashes. It has come up so close that your nose is in the corner of its eye. Two
    of its hands are cupped round the back of your head.
    @call Held
-> The other half


# The other half
@image the-first-crown
Toward seven, the crack gives enough grey to see by. It begins to talk. The voice comes up through the bricks. It is {if visited The kitchen: the man in the kitchen | some old man, in a room somewhere, speaking between swallows}, made very large. You can hear only his side.

@if odile = "ran"
  "Leave it. Odile. Leave it off." A wait. "You're all torn. Come here. Let me see." A wait. "No. I asked them to. I've asked you, with my eyes, for
  eleven years. You knew. You used to move the flowers."

  A long wait.

  "That's it. Put your head there. I can't feel it, but put it there."
@elif odile = "walked"
  @set achiel = "tap"
  "You're. Early." A wait. "Yes. I did. Say that." A wait. "Since about. The second. Year."

  The whole mass draws tight. The tie beams groan.

  "No. Not angry. You did it. Beautifully." A wait. "To the left. It's only. A quarter."

  The swallowing stops. You had ceased to hear it, as one does a clock.

  "Thank you," it says. "Stay a bit."
@elif achiel = "tap"
  "Odile?" it says. "It's all right. I only want to tell you I'm not in pain." A wait. "Odile, it's getting light. You've never been late."

  After a time it starts on a song, one for getting horses to stand still. It has forgotten the middle.
@else
  "Odile." A swallow. "Churn's. Getting low." A swallow. "Odile."

  It goes on calling, at the same interval, without impatience. Then it stops. "There's people. By my face," it says. "I can feel. Two. If you can
  hear. I'm not. Doing it. When it starts. I want you. To know that."

One of its hands has come to rest by your foot, palm up.

* Press it twice
  @set pressed = yes
  It has no lines on it. Nothing happens for so long that you think the message has been lost, in all those yards.

  "Who's that?" says the voice. "Is that for me?"

  It closes, once, very lightly. Then he gets it to open again. You can see what that costs; the whole wall shakes.
* Draw your foot away
  It lies there a little longer. Then it turns over and goes back to feeling along the cracks.
-> Sunrise

@var pressed = no


# Sunrise
The star has gone. The crack is grey, then the colour of a peach.

@if has Windlass handle
  You fit the handle on the stub.
@else
  You have no handle. You will have to drag the drum round by its spokes, which will leave you little to fight with.

It will take six good heaves. The first will wake it. You must stay at the windlass, whatever comes. **If it drags you down, you will die here.**

@if inches >= 2
  Griet has the iron out. She is looking at what is left of the candle.
@else
  Griet has the iron out. She is looking at the matches.

* Stand two inches of candle in the far corner and begin
  @costs 2 inches
  @set lure = "stub"
  It will not count for much, once there is daylight to compete with. It may give you the first two heaves.

  @call The candle
* Put your backs together and begin
  "I'll keep them off your legs," she says, into the crack. *Two presses.* You press once.
* Let Griet take the matches in among it and draw it off. She will not come back
  @set lure = "Griet"
  @set alone = yes
  She has thought of it already. She has been soaking her pinned sleeve in the grease from the drum.

  "I've not been held," she says. "So I've two goes in hand." You both know that it will not let go of a thing that is burning.

  She looks for somewhere to put the iron and stands it on its heel, as one does.

  "Don't let go till I do, {hero}," she says. She crawls back into the hole. After a while, deep inside, it begins to glow red.
-> The roof


# The roof
@image the-first-crown
@music dread
@fight The first crown, The burnt arm on number-five.tmx
@win by holding 5 rounds at The windlass
@when round 1
  You throw your weight on it. The ratchet clanks, once. Everything in the shed draws tight.
  @if not has Windlass handle
    @inflict hero: Hauling
  @if torn
    Your left side will not answer.
    @inflict hero: weakened
  @if achiel = "tap"
    It has had nothing since the tap was turned. It comes on trembling.
    @inflict The first crown: Starved
  @if pressed
    "I'll hold it," says the voice. "Be quick."
    @inflict The first crown: stunned
  @if cold or heard = "lie"
    The cold has got into it.
    @inflict foes: Chilled
  @if lure != "nothing"
    Most of it is facing the other way.
    @inflict foes: Turned to the light
@when round 2
  The second heave. The skin goes from your palm. Overhead, nineteen years of tar begin to tear.
  @enter The flat arm at The mass
  @if lure != "Griet"
    @if heard = "all" or odile = "ran"
      {if heard = "all": It has been well watered. | She has woken all of it.} It has arms to spare.
      @enter The wet arm at The mass
@when round 3
  The third. You get your shoulder under it. Far down the farm, the roof of Number One begins to rumble.
  @if lure = "Griet"
    *Under the soil, her hand is gripping so hard. Hot. Hot. Still gripping.*
  @else
    Griet is on her knees behind you. You hear the iron come down, and come down.
    @hurt The burnt arm 3
  @enter The split arm at The mass
@when round 4
  @set lit = yes
  The fourth. The light has reached Number Four. The drag on your left arm slackens. Strength that was on its way out of you turns round.
  @heal hero 3
@when round 5
  The fifth. A slate drops out above you, and one blade of sun comes in. The whole mass is coming over the top of itself to get there.
  @if lure = "Griet"
    *Two presses.*
@when The first crown is out
  The face splits down the middle. Another is folded inside it.
  @change The first crown into The first crown
@when hero is at half
  You have very little left. If you go down now, you will not get up.
@won
  @if not lit
    For a few breaths, all of it lies slack. You heave, and heave again. You have made five before you hear it begin to gather itself.

  @if lure = "Griet"
    You give the last heave.
    -> Her hand opens
  -> One more


# One more
@emblem cog
@image held
The pawl has sheared. Only your weight keeps the drum from running back and shutting every roof. One more heave would do it.

You cannot hear the iron.

Griet is against the wall, where the blade of sun comes down. It is on her face. So they are not feeling what she is; they want the light, and they think
that it is inside her. They have tipped back her head. She has her teeth shut. She is looking at you along her cheeks.

*Two presses.*

* Heave. Only the open roof will take them off her. Fail, and it comes too late for Griet
  @check strength or endurance or will vs 6, +2 if has Windlass handle: the handle, -1 if torn: the torn leader, +1 if vow: both or neither, +1 if skilled leadership: you count her through it
  @success
    You press once. You put your feet against the wall and straighten your whole body. Something gives way in your back, then something in the roof.

    She has begun to breathe in. The first finger is on her tongue.
    -> Daylight
  @failure
    @set alone = yes
    You press once, and heave. The drum does not move. You get a better hold. You hear her hold out, and hold out, and then you hear her breathe in.

    It moves at the third try.
    -> Her hand opens
* Lock your arm in the spokes, lean into the sun, and open your mouth. They will leave her, and hold you for the second time
  @only held < 2
  Your head takes the light off her. You breathe out, as warmly as you can. They come across to you hand over hand.

  They lift you by the jaw. They lift you with your arm still through the spokes, so that it is they who turn the drum.
  -> Daylight
* Lock your arm in the spokes and call them to you. It will be the third time. Griet will live, and you will not
  @only held >= 2
  Your head takes the light off her. You breathe out, as warmly as you can. They come across to you hand over hand.

  They know you. They go straight to the places.
  -> The Last Heave


# Her hand opens
@emblem grab
@image none
@music none
Under the soil, sixty yards away, her hand has been round your fingers since the new year. You had stopped noticing, as one does a ring.

It opens.

You press once. You wait for as long as she has ever taken. {if answered: You answered her the first night. You think that she might do as much. | She waited four nights for you. You could wait four nights.}

You press again.
@pause
-> Daylight


# Daylight
@emblem sunrise
@image daylight
@music two-presses
The weights take over. The drum spins free. Five roofs run all the way back on their rails. A column of
steam goes up into a clear sky.

Everything stops. The hands that were on you lift off. All over the farm, in their thousands, they go up, and open, and are still.

*Oh. Oh, there it is.*

@if alone
  You have never wanted anything as that wants this. It does not know about Griet. It pours its joy down your arm, and you stand with your face turned up and your mouth
  ajar, and cannot make it stop.
@else
  You have never wanted anything as that wants this. You stand with your face turned up and your mouth ajar.
@pause
It starts at the fingertips: yellow, then lime, then a deep coarse green. It takes most of an hour. You feel it come down the leader, joint by joint. Behind it you feel nothing.

@if torn
  At the tear it stops for a long time. It gets across by the half that is left. What drained out of you there stays on the other side.

The last thing you feel is the two nails.

Then your hand ends where it ends. You swallow, and for the first time since November it stays where you put it.
@remember roof: You opened the roofs of the Raes farm
@pause
@if alone
  -> The Other Hand
-> Green
