// Issue one: the handshake, the train, the tenement and the coal yard.

// What the papers call the hero.
@var alias = "Night Express"
// Whether the hero played to the crowd at the tenement.
@var showed_off = no
// How well the city knows and likes the mask, from 0 to 5.
@var fame = 0
@var promised_seat = no
@var stosh_hurt = no
// Whether the men who were still in the truck thought better of it.
@var scared = no
// What the hero told Gladhand that they wanted.
@var wish = "lights"

# Hit by a Train!
@image the-blazer
@music take-hold
**PORT CLAMOR!** Three million people, all talking at once! City of steel, city of soot, city of the
five-cent shave!

Look up! Higher! That's the Zenith Building, ninety stories. That bonfire on top is the Blazer, thirty
thousand bulbs, where every night one name goes up in letters two floors tall. Champs get on it. Ocean
fliers get on it.

Now look down. Lower. Down the alley, behind the ash cans, through the steam. See the one with both arms
in the sink at Nick's Lunch?

That's you, kid.

Origin: {if hero.background: {hero.background} | out of town}.
Previous experience: {if hero.career: {hero.career} | none to speak of}. Luggage: in hock. Three years ago
you stepped off the boat with a plan to get on that sign by Christmas.

@disarm
@goal Lights: Get your own name on the Blazer
@pause
"Suds!" bawls Nick. "Cups! I'm dying out here!"

Suds. The landlady calls you Second Floor Back. In this whole roaring town exactly one person has
bothered to learn your name. Here she comes now, through the alley door, stealing a pickle.

"{hero}," she says, in your ear, under the roar of the taps. She never shortens it. "Drop that cup and
look at me. Do I look different? I look different." Cleo Baptiste plays piano at the Low Ceiling, nine
to three, for tips. Her fingers are going on the drainboard right now. They go in her sleep. "Saturday,
eight o'clock. The Coast-to-Coast Hour! They're giving me four minutes. If they like it I get the chair
for keeps!"

@person Cleo Baptiste, face cleo: The best piano in Port Clamor. The only one here who knows your name
@person Nick Pappas, face nick: Your boss. He calls you Suds
* "I'll be in the front row. That's a promise."
  @set promised_seat = yes
  @goal Seat: Be in the front row for Cleo on Saturday at eight
  "You'll be in the front row in a *clean shirt*," says Cleo. She drums a roll on your skull and
  finishes on the saucepans. **BADDA-BING-BONG!**
* "So you'll be on that sign before I am."
  It comes out greener than you meant. Her fingers stop.

  "Sure I will. I practice." She points the pickle at you. "What is it you *do*, again? You can't get
  famous for wanting to."

Then the street door bangs open. Flashbulbs! Straw hats! A brass band, trying to fit into a lunchroom!

@pause
-> The Handshake

# The Handshake
@image the-handshake
White suit. Red carnation. A smile you could read by. It's Hollis Fairbrother, **MR. GLADHAND** himself,
the Man Who Can't Be Hurt! He dove off the Zenith and bounced! He spent nine days in a block of ice!
Next week he'll be mayor. Tonight at ten he's going to stop the Night Express with one bare hand.

"Nick Pappas! How's that new icebox? Miss Baptiste, I hear wonderful things." Shake. Shake. He never
forgets a voter. He works down the counter, through the swinging door, right up to the sink.

"Why, who's this they've got hidden away? Family in town, friend? No? Not a soul?" His eyes are very
kind. "Tell me what you want out of life."

@person Mr. Gladhand, face gladhand: Hollis Fairbrother, the Man Who Can't Be Hurt. Running for mayor
* "My name on the Blazer."
  "That's the stuff!" He isn't laughing at you. He's the first who hasn't.
* "For one person to look up when I walk in."
  @set wish = "look"
  "Oh, now," he says softly. "That's not much to ask, is it?"
* Watch what his other hand is doing
  @only skilled perception or investigation or streetwise or empathy
  @set wish = "book"
  @point
  It's patting his breast pocket, where there's a little red book. And he isn't listening for your
  answer. He got what he came for at *not a soul*.

He takes your wet hand in his dry one. He asks your name, low, just between the two of you. You tell
him. He jots it on his cuff. Deep in your wrist something goes *click*.

"I'll be thinking of you tonight," says Mr. Gladhand.

@pause
@image the-stunt
**TEN O'CLOCK!** Nick has the radio up full. "Roz Kaplan, WKLM, at the Canal Street crossing, where
fifty thousand people have stopped breathing! He's on the track! He's taking off his glove! Here she
comes, folks, six hundred tons, eighty miles an hour, she's not slowing, oh, I can't look, I'm
looking..."

Half a mile away, you are rinsing a gravy boat.

"SHE'S STOPPED! Stopped dead against his palm! Not a spoon spilled in the dining car! Folks, where did
it all *go?*"

@pause
@image through-the-wall
**KA-WHAAAAAM!**

Out through the back of Nick's Lunch! **BLAM!** Through a hat factory! **BLAM!** Through the Bijou, from
the screen side! **BLAM!** In one end of a six-floor tenement and out the other, across the tracks, into
the biggest heap in the Consolidated coal yard!

Quiet. A little slack trickles down.

You ought to be a stain. Instead you're lying in the dark, listening to your heart. It never used to go
*chuff*. There's something in here with you, kid, a quarter mile long and mad to get moving. That train
hit you. It never came out the other side!

Grab hold of it! Which part?

@call More power
@learn Drive rod
@learn Stoke
@learn Under steam
@set coal = 3
@show coal: Coal
-> The Tenement

# The Tenement
@image the-tenement
You're starving! You bite the nearest lump. *Ptui!* Yard coal! But there's something knobby in your
apron: three lumps of blue anthracite, still warm from her own tender. One sniff and your ears smoke.
That's the only stuff she'll burn, kid. Three lumps, and a long week coming.

**KRRRRRK.**

Uh-oh. Remember that tenement? You took out its main post on the way through. Now Number 9 Cinder Street
is leaning over the tracks with a light in every window. Bricks are squirting out of the corner. Thirty
families! One minute, tops!

*(A feat that costs coal cannot fail.)*

* Be the post
  @only iron > 0
  @costs 1 coal
  @set fame += 1
  You step into the hole, put up both hands and take delivery of six floors. **WHUMP!** Your heels sink
  to the cellar. Thirty families file out between your elbows. One old gent goes back to wind the clock.
* Empty it, room by room
  @only speed > 0
  @costs 1 coal
  @set fame += 1
  **ZIP!** Two sisters and a sewing machine! **ZIP!** A plumber, bath and all! Fifty-eight round trips!
  The last is a poker game, which you set down in the street so gently that the dealer goes on dealing.
* Blow the whistle till the deaf wake up
  @only steam > 0
  @costs 1 coal
  @set fame += 1
  **WHOOOOOOOO!** These people live by the tracks. They know what that sound means when it's in the
  kitchen! Out they pour, by door and drainpipe. You lay a cushion of steam under the ones who jump.
* Shore it up with a length of rail
  @only skilled craft or tactics or strength
  @check craft or tactics or strength vs 5
  @success
    @set fame += 1
    You've got an eye for where a load wants to go. You rip up a rail, jam it under the third-floor beam
    and kick it tight. **SPANG!** It holds for ninety seconds. They need eighty-five.
  @failure
    @hurt 3
    **SPANG!** Wrong beam! The rail folds, so you finish the job with your spine. They all get out, but
    what they mostly see of you is two feet sticking out from under a staircase.
* Catch the whole top floor as it comes off, in front of everybody
  @set showed_off = yes
  @check athletics or strength or will vs 8, +1: a running start
  @success
    @set fame += 2
    You holler the low floors out. Then you stand in the street with your arms wide, making a *headline*
    of yourself, while the sixth floor slides off in one piece. **KA-RUNCH!** Got it! Not a plate
    cracked! A woman opens her door, looks down at you and faints with pleasure.
  @failure
    @hurt 4
    You holler the low floors out, spread your arms and catch the sixth floor with your face.
    **KA-RUNCH!** It makes a pretty fair mattress, your face. They all live. From underneath you hear a
    man ask who's going to pay for this. You also hear a truck pull in at the coal yard, very softly,
    lights off.
* Bang on every door and yell
  Nothing fancy! You go up the stairs roaring and come down with a grandmother under each arm. It's
  close. The last flight is falling while you're still on it. In all that dust, hardly a one of them
  sees who you were.

@show fame of 5: Fame
Down comes Number 9. **BRRRROOOOM!** Empty! {if fame > 0: And they're pointing at you! That's Fame, kid,
your first nickel's worth. | And not a head turns your way. Fame will have to wait.} Save it up! Some
night you may need this town to listen.

@pause
A microphone pokes out of the dust. There's a small woman on the end of it, trailing a block of cable.

"Roz Kaplan, WKLM, I followed the holes! Folks, I'm looking at a figure caked in brick dust and cinders,
no face at all, *smoke* coming out of the ears. Three million people are listening, stranger. Who are
you?"

Here it is! Three years you've waited! You open your mouth to say it, but a big hand that smells of
valve oil clamps on your shoulder.

"Not your right name," says a voice in your ear. "Not if you want to see Tuesday."

@person Roz Kaplan, face roz: Station WKLM. She wants it first
* "I'm the Night Express!"
  @set alias = "Night Express"
* "Call me Big Smoke!"
  @set alias = "Big Smoke"
* Make up a name of your own
  @ask alias: What will the city call you?

"You heard it here, folks! **{alias}!**" And oh, it's sweet. Even secondhand, even with the wrong name
on it, you could eat it with a spoon.

The big hand hauls you off through the fence.

@pause
-> The Coal Yard

# The Coal Yard
@image the-coal-yard
Striped cap. Gray mustache. He lays an ear against your chest and shuts his eyes.

"That's her," he says. "That's my 4400. Got a knock in the left cylinder." He's crying. "Stosh Wozniak.
Twenty-six years I drove her. Tonight I hit that smiling so-and-so square. I felt her go right out from
under me, sideways. What's left at the crossing is just iron, and they're selling her coal for
souvenirs. So I walked the way she went. And I passed a truck going the same way, with a shovel in it
and a sack. A sack *your size*, loaded before I ever left the depot. You follow?"

Headlights! Straw hats, climbing down, with GREETER on their hatbands.

"Say, this one's still moving," says the first. "And the old man's seen it. Get another sack."

@person Stosh, face stosh: Stosh Wozniak, engineer. You have his train
*(In a fight your powers are listed with your other moves. They never miss.)*

* Get in front of Stosh
* Pick up the truck's front end, to show them how things stand
  @costs 1 coal
  @set scared = yes
  **GRRRONK!** You hold it over your head until the driver falls out. There's a stampede inside, toward
  the tailgate and away down Cinder Street. That leaves just the ones who were already out!
* Tell them they have five seconds
  @only skilled intimidation or leadership or deception
  @set scared = yes
  You say it with sparks coming out between your teeth. The boys in the back of the truck believe you!
  They leave at *three*. The rest spit on their crowbars.

@music fight
@fight 3 x Greeter, Bodyguard on coal-yard.tmx
@win by protecting Stosh for 4 rounds at Scale house
@when round 2
  @if not scared
    The tailgate drops. **BANG!** How many hats does that truck hold?
    @enter 2 x Greeter, Bodyguard at Gate
@when round 3
  The hill you landed in has been thinking it over. Here it comes! **SHHHROOOM!** Ten tons of nut coal,
  right across their ankles!
  @hurt foes 1
@when Bodyguard is at half
  The big one looks at his sledgehammer. He looks at you. They told him a *dishwasher!*
@won
  **TOOT!** That was you. It slipped out.

  The Greeters who can walk load up the ones who can't. The truck leaves by the gate, most of it. Stosh
  climbs off the scale house step and wipes a smear from your shoulder with his rag.

  "Little rough on the start," he says. "We'll work on it."
@lost
  @set stosh_hurt = yes
  Too many hats! You hear a crowbar land behind you, twice, on something that isn't you. Then the
  sirens turn into Cinder Street and the truck lights out.

  Stosh is sitting in the coal with his throttle arm bent the wrong way. "Twenty-six years without a
  scratch," he says through his teeth. "Pick me up. Mind the curves."

@music take-hold
A Greeter has dropped a card. It's the kind a florist uses. One side has the address of Nick's Lunch.
The other says, in beautiful handwriting: *Dishwasher. Collect after ten. Won't be missed.*

Won't be *missed?*

@goal Gladhand: Make Mr. Gladhand sorry
**WHO is this man? HOW did he do it? And just how hard can you hit? Don't touch that dial!**
@pause
-> The Man You Can't Hit!
