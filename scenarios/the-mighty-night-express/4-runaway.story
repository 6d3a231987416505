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
**SATURDAY!** You wake up in the ash pit with Stosh sitting over you. {if named: Your left eye won't
open. Around dawn, Mr. Gladhand tried something with a hatpin.} Stosh has a stub of pencil. He's doing a
sum on the back of a timetable, for what looks like the hundredth time.

"Eighty miles an hour," he says. "They told me sixty would do. It was me wanted eighty. I thought, I'll
show that stuffed shirt what she's got." He won't look up. "I keep figuring what sixty would have done
to you."

* "Sixty might not have stuck. I'd be dead, Stosh."
  He chews on that. He does the sum again, with that in it. "Huh," he says. He blows his nose. Then he
  opens his lunch pail and takes out a lump of coal, wrapped in a clean sock. It's the last he shoveled.
  He'd meant to be buried with it.
  @set coal = min(coal + 1, 5)
* "I wouldn't give her back for a million dollars."
  @set loves_it = yes
  "No," says Stosh. "No, I never would either." He looks at you the way you'd look at the fellow who
  married your girl, and treats her right. Under your ribs, six hundred tons turn over and purr. She
  heard that. She'll pull for you tonight.

Six p.m.! Up and at 'em! One last sweep of the Flats! But at every door you try, the one you want has
just gone out. {if visited The Line: Mrs. Dunphy comes down Slag Street at a run, in her slippers. "They
came with a list," she says. "Every soul you hadn't shook. I told them! I hit one! But it was *free*." |
Lefkowitz the tailor is sitting on the curb. "They came with a list," he says. "I told them, don't go.
Who listens to a tailor?"} {if alarm = "airship": There's crepe on three doors. The Novaks shared one.}
On every wall is a fresh bill, still wet:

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
  Ninety! The telegraph poles run together into a wall. You catch the rear
  platform at Mile 14 and step aboard with your cape smoking.
* Put a handcar on the rails and pump
  @only iron > 0
  @costs 1 coal
  **WEEKA-WEEKA-WEEKAWEEKAWEEKA!** The handle's a blur! The wheels are cherry red! At Mile 14 the
  handcar comes apart into its original ingredients. You go on alone, in an arc, onto the last coach.
* Sit on a flatcar, face backward and blow
  @only steam > 0
  @costs 1 coal
  Rocket men, take notes! **FFWOOOOSH!** You scorch the depot at Elmhurst, take the leaves off
  every tree in Maple Park and arrive on the last coach from above.
* Work out where the line doubles back and cut across
  @only skilled tactics or survival or piloting or investigation
  Twenty miles by rail, but it's a horseshoe! Three by the quarry road! You borrow a motorcycle out from
  under a policeman. You're sitting on the signal bridge with a minute to spare when she comes
  underneath.
* Jump for it from the Pier Street viaduct
  @check athletics vs 6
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
Sixty miles an hour, on a tin roof, with only a grab iron between you and the ballast! {if skilled
athletics or piloting: You've had worse footing, though not with cinders in it. | You start out on your
hands and knees.}

Under your boots, an accordion! They're dancing down there! The doors are padlocked and they haven't
even noticed!

The brake wheel is at the front of the head coach. Between you and it the roofs are white with frost.
He's sitting on a ventilator, with his tongs across his knees.

@if cellar = "cracked"
  There's a crack across him from ear to hip, stuck together with frost. "You broke me," he says. "In
  the cellar. For a moment the air got in. It was mild."
@elif cellar = "asleep"
  "It is you," he says. "I slept. I had a dream with a stove in it. Then I woke and you were gone, and
  it was worse, because I had been reminded."
@else
  "You ran past me in the cellar," he says. "I felt it on my face. I have thought of little else."

"January! The bridge is out!"

"Yes," says Old January. The word takes a while. "I read the bulletin. I did not mention it." The wind
snaps an icicle off his ear. "The river is fifty-one degrees. I think it will feel like a bath."

Hats are coming up the ladders. They haven't heard a word.

@if with Ninety Stories
  "Coming through coming through!" Inez drops in from dead astern, falling level with the train.
* Fight your way to the brake wheel and hold it
  -> Brakes!
* Give him your fire. All he wants is to be warm
  @needs steam >= 2: It takes Steam 2, the Firebox
  @costs 1 coal
  -> The Thaw
* Tell the Greeters what's at the end of the line
  @only skilled intimidation or leadership or persuasion
  @once
  @set warned = yes
  "THE BRIDGE IS OUT, YOU SAPS!" It goes back along the ladders. Seven hats look at
  the river, look at their wages and step off into a haystack. That leaves the ones too dumb to scare.
  @again
* Walk up and put your arms around him
  @check endurance or empathy or will vs 8, +steam: Steam, +2 if cellar = "asleep": he remembers you
  @success
    -> The Thaw
  @failure
    @hurt 3
    Your boiler skins over. Your lips stick to his apron. "Thank you,"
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
  "Leave the wheel alone," says Old January. "They will only be cold for a minute."
  @if loves_it
    This is her own line, and she hasn't forgotten what you said. Every plate on you draws up tight!
    @inflict hero: Ironclad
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
@when round 7
  The last signal goes by, red. One more minute, kid! The WHEEL!
@when round 8
  No more track!
  @stop lost
@when Old January is out
  @set january = "gone"
  He sits down, slides, and goes over the side into a field of pumpkins. It turns white for an acre
  around.
@won
  @music take-hold
  Round! Round! The wheel's glowing! The shoes bite. Every coach screams!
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
have to make any speech at all. The accordion player takes your hand, the rest take his. Down the
embankment it goes. **CLANKLANKLANKLANK!** Two hundred!

@set hands -= 2
@set fame = min(fame + 1, 5)
That leaves {hands * 100}, on the northbound. She's due back at Union Station at a quarter to midnight,
across the square from the Zenith. He likes them where he can see them.
-> Eight O'Clock

# Hangman's Trestle
@image the-trestle
No brake! No time! You roll off the front of the head coach, down between the cars. You kick out the
pin. The engine goes on alone, shedding its crew. That leaves a string of coaches, and one thing to put
in front of them.

You.

* Dig in your heels, and burn whatever it takes
  @costs 2 coal
  **BRRRAKAKAKAKAK!** Three hundred ties go to toothpicks! You stop with your heels over the edge and
  the lamp of the head coach printed on your forehead. They saw it through the end window. They come out
  with their hands already joined.
  @set hands -= 2
* Dig in your heels with what you've got
  @check strength or endurance or will vs 7, +iron: Iron, +2 if loves_it: she pulls for you
  @success
    **BRRRAKAKAKAKAK!** You don't know where it comes from. Three years of Saturday-night roasting pans,
    maybe. She stops with a foot to spare! Half of them run for the woods, but the other half stay to
    shake.
    @set hands -= 1
  @failure
    @set coal = 0
    **BRRRAKAKAKAKAK!** She slows. She slows. She stops. With the last inch she nudges you off the end.

    It's two hundred feet. The river puts you out. By the time you've walked ashore and
    found a dry match, the Greeters have loaded every passenger onto buses. They've been told that you
    wrecked the train.

That leaves {hands * 100}. He'll have them all on the northbound, which is due at Union Station at a
quarter to midnight, across the square from the Zenith. He likes them where he can see them.
-> Eight O'Clock

# Eight O'Clock
@image the-roundhouse
@rest
**SEVEN THIRTY-FIVE!** Stosh meets you at the yard limit with a sack. He's found the 4400's tender! It's
at the breaker's, way out on the marsh, with a lump or two still jammed behind the slope sheet. The
watchman goes to supper from eight to a quarter past. After that it goes in the furnace.

@if promised_seat
  But it's Saturday. It's nearly eight. There's no audition any more, of course. There's just a woman in
  a hospital bed, about to listen to a xylophone.
@else
  Over the fence, a radio is warming up for the Coast-to-Coast Hour. Across town there's a woman in a
  hospital bed, about to listen to a xylophone.

* Go for the coal{if promised_seat: , and break your promise}
  @set coal = min(coal + 2, 5)
  @if promised_seat
    @failed Seat: At eight on Saturday you were stealing coal
  Two lumps! Beauties! The watchman has left his radio on, so you get the xylophone while you dig. He's
  pretty good, the louse. You stop by the hospital after, but the nurse says Miss Baptiste is asleep.
  You can see from the door that she isn't.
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
