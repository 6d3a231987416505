// Issue four: the excursion train.

@var kept_seat = no
// The hero told Stosh that they would never give the train back.
@var loves_it = no
// Whether the Greeters in the club car have jumped.
@var warned = no
// What became of Old January: "cold" if he is still Gladhand's, "warm" if the hero thawed him, or "gone".
@var january = "cold"

# Runaway!
@image the-flats
@music take-hold
@hide 4 - night
@rest
**SATURDAY!** You wake up in the ash pit with Stosh sitting over you. He's got a stub of pencil. He's
doing a sum on the back of a timetable, for what looks like the hundredth time.

"Eighty miles an hour," he says. "They told me sixty would do. It was me wanted eighty. I thought, I'll
show that stuffed shirt what she's got." He won't look up. "I keep figuring what sixty would have done
to you."

* "Sixty might not have stuck. I'd be dead, Stosh."
  He chews on that. He does the sum again, with that in it. "Huh," he says. Then blows his nose like a
  tugboat.
* "I wouldn't give her back for a million dollars."
  @set loves_it = yes
  "No," says Stosh. "No, I never would either." He looks at you the way you'd look at the fellow who
  married your girl, and treats her right.

Six p.m.! Up and at 'em! You've planned one last sweep of the Flats, but the Flats are empty! Doors
open! Soup on the stove! And on every wall a fresh bill, still wet:

*FREE MOONLIGHT EXCURSION! Ice cream! Dancing! Compliments of H. Fairbrother!*

"He's moving the stock," says Roz. "Everyone he's got left. Two trains, one north, one south, and
they'll just ride around till midnight, where you can't lay a hand on them."

"North one's gone," says Stosh. "South one's the 4400's old run, I know every tie. She crosses Hangman's
Trestle at six thirty-one." He checks his watch. He checks the track bulletin. He takes off his cap.
"They took the rails up on Hangman's last month. For painting."

"He wouldn't! He needs them!"

"He doesn't know. When did a man like that ever read a track bulletin?"

@pause
Twenty miles! Half an hour! A train with a head start, and at the throttle some Greeter who thinks the
red lights are decorations!

* Head for the water stop that Inez wrote down
  @only tipped_off
  Elmhurst! Bless that woman! You cut across three golf courses and you're lying on top of the water
  tank when she pulls in for a drink. You go down the spout.
* Run it down on foot
  @only speed > 0
  You step onto the main line and your feet find the gauge. Oh, *this* is what they're for! Sixty!
  Ninety! The telegraph poles go by like a picket fence, then like a gray wall. You catch the rear
  platform at Mile 14 and step aboard with your cape smoking.
* Put a handcar on the rails and pump
  @only iron > 0
  @costs 1 coal
  **WEEKA-WEEKA-WEEKAWEEKAWEEKA!** The handle's a blur! The wheels are cherry red! At Mile 14 the
  handcar comes apart into its original ingredients. You go on alone, in an arc, onto the last coach.
* Sit on a flatcar, face backward and blow
  @only steam > 0
  @costs 1 coal
  Rocket men, take notes! **FFWOOOOSH!** You go through Elmhurst like a lit fuse, take the leaves off
  every tree in Maple Park and arrive on the last coach from above.
* Work out where the line doubles back and cut across
  @only skilled tactics or survival or piloting or investigation
  Twenty miles by rail, but it's a horseshoe! Three by the quarry road! You borrow a motorcycle out from
  under a policeman. You're sitting on the signal bridge with a minute to spare when she comes
  underneath.
* Jump for it from the Pier Street viaduct
  @check athletics or dodging vs 6
  @success
    A milk truck to the viaduct, a fast freight to the junction, then one long step into nothing.
    **WHUMP!** Last coach! Dead center!
  @failure
    @hurt 4
    A milk truck, a fast freight, one long step, and you miss. You get the rear coupling with one hand.
    **BUMPITA-BUMPITA-BUMPITA!** You count two miles of ties with your chin before you can climb up.

-> The Roofs

# The Roofs
@image on-the-roofs
Previous experience: {hero.career}. Previous experience of the roof of a moving train: none!

Under your boots, an accordion! They're dancing down there! The doors are padlocked and they haven't
even noticed!

The brake wheel is at the front of the head coach. Between you and it the roofs are white with frost.
He's sitting on a ventilator, with his tongs across his knees.

"January! The bridge is out!"

"Yes," says Old January. The word takes a while. "I read the bulletin. I did not mention it." The wind
snaps an icicle off his ear. "The river is fifty-one degrees. I think it will feel like a bath."

Hats are coming up the ladders. They haven't heard a word.

@if with Ninety Stories
  "Coming through coming through!" Inez drops in from dead astern, falling level with the train.
* Fight your way to the brake wheel and hold it
  -> Brakes!
* Give him your fire. All he wants is to be warm
  @needs steam >= 2: You need Steam 2
  @costs 1 coal
  -> The Thaw
* Tell the Greeters what's at the end of the line
  @only skilled intimidation or leadership or persuasion
  @once
  @set warned = yes
  "THE BRIDGE IS OUT, YOU SAPS!" It goes back along the ladders like a dose of salts. Nine hats look at
  the river, look at their wages and step off into a haystack. That leaves the ones too dumb to scare.
  @again
* Walk up and put your arms around him
  @check endurance or empathy or will vs 8, +steam: Steam
  @success
    -> The Thaw
  @failure
    @hurt 3
    It's like hugging the North Pole! Your boiler skins over. Your lips stick to his apron. "Thank you,"
    he says, "but it is not enough," and he peels you off and throws you the length of the car.
    -> Brakes!

# The Thaw
@set january = "warm"
You open the firebox and hold on.

**Drip.**

**Drip. Drip.** A sheet of ice slides off his back and explodes on the ballast. Then the eyebrows go.
Then six years of it lets go at once. There's a skinny old man standing in a waterfall, pink all over,
with his mouth open.

"My name is Lars," he says. "I have *toes*."

@person Old January, face lars: His name is Lars, and he is warm

The Greeters charge. Lars picks up his tongs, looks at them, looks at the Greeters. **CLONK!
CLONK-CLONK!** "Go," he says, quite quickly. "Go, go, the wheel!"

You spin it till it screams.
-> Stopped

# Brakes!
@music fight
@fight Old January, 2 x Greeter, Bodyguard on excursion.tmx
@win by holding 3 rounds at Brake wheel
@when round 1
  @inflict hero: Under steam
@when round 2
  @if not warned
    More hats, up from the club car, with ice cream on their chins!
    @enter 2 x Greeter at Ladder
@when round 3
  **TUNNEL!** You know enough to duck! **BONK-BONK-BONK!**
  @hurt foes 2
@when round 5
  Out into the sunset, and there's the trestle! You can see right through it!
  @enter Greeter at Ladder
@when round 9
  The last signal goes by, red. One more minute, kid! The WHEEL!
@when round 11
  No more track!
  @stop lost
@when Old January is out
  @set january = "gone"
  He sits down, slides, and goes over the side into a field of pumpkins. It turns white for an acre
  around.
@won
  @music take-hold
  Round! Round! The wheel's glowing! The shoes bite. Eight coaches scream like eight hundred cats!
  -> Stopped
@lost
  @music take-hold
  -> Hangman's Trestle

# Stopped
@image the-trestle
**SKREEEEEEEEEEEEEEEEE...**

**...eeee.** *Tink.*

The pilot wheels are hanging over nothing. A paint can rolls off the end of the trestle. It's a good
while before the splash.

You go down the train, popping padlocks. They climb out with their paper hats on. They look at the gap.
They look at the padlocks, each of which has a little tag, *Compliments of H. Fairbrother*. You don't
have to make any speech at all. The accordion player takes your hand, the rest take his. It goes down
the embankment like a string of firecrackers. **CLANKLANKLANKLANK!**

@set hands = max(hands - 2, 1)
@set fame = min(fame + 1, 5)
That leaves the northbound. It's due back at Union Station at a quarter to midnight, right at the foot
of the Zenith. He wants them where he can see them.
-> Eight O'Clock

# Hangman's Trestle
@image the-trestle
No brake! No time! You roll off the front of the head coach, down between the cars. Then kick out the
pin. The engine goes on alone, with its crew jumping like fleas. That leaves eight coaches, and one
thing to put in front of them.

You.

* Dig in your heels, and burn whatever it takes
  @costs 2 coal
  **BRRRAKAKAKAKAK!** Three hundred ties go to toothpicks! You stop with your heels over the edge and
  the lamp of the head coach printed on your forehead. They saw it through the end window. They come out
  with their hands already joined.
  @set hands = max(hands - 2, 1)
* Dig in your heels with what you've got
  @check strength or endurance or will vs 7, +iron: Iron
  @success
    **BRRRAKAKAKAKAK!** You don't know where it comes from. Three years of Saturday-night roasting pans,
    maybe. She stops with a foot to spare! Half of them run for the woods, but the other half stay to
    shake.
    @set hands = max(hands - 1, 1)
  @failure
    @set coal = 0
    **BRRRAKAKAKAKAK!** She slows. She slows. She stops. With the last inch she nudges you off the end.

    It's two hundred feet. The river puts you out like a cigar. By the time you've walked ashore and
    found a dry match, the Greeters have loaded every passenger onto buses. They've been told that you
    wrecked the train.

The rest are due back at Union Station at a quarter to midnight, right at the foot of the Zenith. He
wants them where he can see them.
-> Eight O'Clock

# Eight O'Clock
@image the-roundhouse
@rest
**SEVEN THIRTY-FIVE!** Stosh meets you at the yard limit with a shovel. There's a carload of best
anthracite on the siding. He's lost the key to it accidentally. One solid hour of stoking would do you a
world of good.

@if promised_seat
  But it's Saturday. It's nearly eight. There's no audition any more, of course. There's just a woman in
  a hospital bed, about to listen to a xylophone.
@else
  Over the fence, a radio is warming up for the Coast-to-Coast Hour. Across town there's a woman in a
  hospital bed, about to listen to a xylophone.

* Stay and stoke
  @set coal = min(coal + 2, 5)
  @if promised_seat
    @failed Seat: At eight on Saturday you were eating coal
  Shovel after shovel! You can hear the xylophone from here. He's pretty good, the louse.
* Find a clean shirt and go to Cleo
  @set kept_seat = yes
  @point
  @if promised_seat
    @done Seat: You were in the front row, in a clean shirt
  @image cleo-in-bed
  You put one chair at the foot of the bed and sit in it.

  "What's that supposed to be?"

  "Front row."

  Cleo looks at you for some time. Then she has you turn off the radio. She shuts her eyes. She does her
  four minutes, all of it, both hands, with her mouth. *Dum*-ba-da-*dum*. She takes the repeat. The
  whole third floor has stopped coughing. {if encore: When her breath gives out in the last chorus,
  you've got it by heart, so you carry the left hand till she's back.}

  You applaud till the plaster comes down.

  "Rushed the bridge," says Cleo, wiping her nose on her shoulder. "Go get him."

@pause
@image the-roundhouse
Eleven o'clock. Stosh goes around you with the long oil can, every joint, the way he did for twenty-six
years.

"Two things," he says. "A pull goes down a whole train, however long. You get them holding hands, you
only have to shake the one. And a coupling's got two ends. He gave her to you through that hand, so I
figure you could give her back. If he had no place else to send her." He wipes the spout. "You'd be a
dishwasher again. And he'd be what a man is, after a train. {if loves_it: I know what you said, about
the million dollars.} I'm not telling you to. I'm telling you what's in the rule book."

He slaps you on the boiler. "Now. Last notch. What'll it be?"

@call More power

**THIS IS IT! Ninety floors! Sixty minutes! One hand! Whatever you do, don't miss the next thrilling
page!**
@pause
-> The Zenith!
