// Issue three: three of six errands, with what Gladhand does between them.

@var night = 1
@var nick_alive = yes
// The hero told Gladhand that he would remember Nick's name.
@var vowed = no
// The hero has the list of his dead from the ward.
@var list = no
// Cleo has written something for the broadcast.
@var tune = no
@var promised_cleo = no
@var promised_roz = no
@var promised_inez = no
// Inez has warned the hero about the excursion train.
@var tipped_off = no
// His wife is off his line, so he has his own age to carry.
@var wife = no
// The hero broke Nick's arm to save him.
@var nick_arm = no
// Which of the two alarms the hero answered: "airship", "tunnel" or "both".
@var alarm = "both"
// The hero took Gladhand's offer, if only for a night.
@var sold = no

# Three Nights to Midnight!
@image the-roundhouse
@music take-hold
@show 4 - night: Nights left
@if night = 1
  **WEDNESDAY NIGHT!** By day there's a cop on every corner with your picture, so you sleep in the ash
  pit. Now the lamps are coming on! Stosh has chalked six stops on the side of a tender. You have time
  for three.

  "Pick your route," he says. "And don't fret about us two. I had grease on my hand the day he came by,
  so he only got my name. She never puts down the microphone."
@elif night = 2
  **THURSDAY NIGHT!** {if nick_alive: Nick is asleep in the caboose, with a bucket{if punched: , and the
  door bolted}. | Stosh has hung a strip of black rag on your headlamp.} Across the river the Blazer is
  spelling FAIRBROTHER, FAIRBROTHER, FAIRBROTHER. You can feel each letter in your back teeth. Two
  nights, kid! Where to?
@else
  **FRIDAY NIGHT!** They're hoisting champagne up the side of the Zenith by the ton! Stosh has his watch
  out. He isn't putting it back. {if alarm = "airship": He's been to see four widows, in his good coat.
  He doesn't bring it up, so hard that you can hear it.} "One more stop," he says. "The other three we
  run past with the lights off. That's railroading."

* Cinder Flats, where the thousand live
  @once
  -> Cinder Flats
* The Fairbrother Free Ward, where he keeps the ones he has used
  @once
  -> The Free Ward
* The high steel, where a woman has been seen falling sideways
  @once
  -> The High Steel
* Station WKLM, and a live microphone
  @once
  -> On the Air
* His house on Prospect Hill, while he's out making speeches
  @once
  -> Prospect Hill
* Mercy Hospital. You won't uncouple a soul, but Cleo is there
  @once
  -> Mercy Hospital

// Every errand ends here, on its own last page.
# Quitting time
@set night += 1

{sequence: Back at the roundhouse, Stosh chalks the score on the tender. | Stosh has left the chalk out
for you. | Last stop! Stosh chalks it up and draws a line under it.} **{hands * 100} TO GO.**
@pause
@if night = 2
  -> The Bathtub
@elif night = 3
  -> The Offer
-> Runaway!


# Cinder Flats
@image the-flats
Wash lines! Cabbage! Nine thousand people to the block! And in every window, the same poster, with the
same smile. He bought these people shoes. He sent a turkey at Christmas. You knocked down Number 9.

By the time you reach the pump on Slag Street there are two hundred of them around you, with their hands
in their armpits. A block captain named Mrs. Dunphy has brought a flatiron.

"That's the one!" It's Lefkowitz, the tailor, hopping up and down at the back. "Six years I woke up
with a champagne head, me, that never touched a drop! One handshake! Gone!"

"You'd a cold," says Mrs. Dunphy. "My Dennis fell down with a broken back, sitting at the supper table.
Act of God. And who paid for the wheelchair? Mr. Fairbrother, that's who! He came *personally*. Now what
have you got to say about him?"

@person Mrs. Dunphy, face dunphy: Block captain of Slag Street. She has a flatiron
* Ask her what day it was
  @only skilled investigation or medicine or lore or empathy
  "The ninth of June, two years gone. I'll not forget it. We were listening to the radio, he was going
  over the falls in his shirtsleeves..."

  She stops.

  "He came personally," she says. "He asked could he *see*."

  The flatiron hits the cobbles. Out comes her hand.
  -> The Line
* Tell them the whole thing, from the sink on
  @check persuasion or leadership or streetwise vs 7, +1: the tailor, +fame / 2: Fame, -1 if punched: they saw you swing
  @success
    {if skilled persuasion or leadership or charm: You know how to hold a house. You also know when to
    quit talking and bring out the florist's card. | You're no speaker, but you've got the florist's
    card.} You pass it around. *Won't be missed.* It goes from hand to hand in dead silence, because
    there isn't one of them who hasn't been told the same by a foreman.

    "Eight strokes on this street," says a man slowly. "All of them Saturday nights. All when he has
    company."

    Mrs. Dunphy wipes her hand on her apron.
    -> The Line
  -> The Back Doors
* Don't talk. Put Number 9 back up
  @only iron > 0
  @costs 1 coal
  You walk through them to the rubble and pick up a wall. **THUD!** And another. **THUD!** You screw the
  staircase back in. By one in the morning it's six floors high, straighter than it ever was, with every
  bed in the right room.

  "Turkey's only the once a year," a voice admits.
  -> The Line
* Don't talk. Heat the whole street
  @only steam > 0
  @costs 1 coal
  The landlord shut off the boilers in March. The landlord is Fairbrother Realty. You go down a cellar,
  put your lips to the main and *blow*. **BONK! BONK-BONK! HISSSSS!** Up and down Slag Street, radiators
  that have been used as bookshelves burst into song!

  Hands start coming out of armpits.
  -> The Line
* Don't ask. Shake every hand before they can stop you
  @only speed > 0
  @costs 1 coal
  @set fame = max(fame - 1, 0)
  **CLANKLANKLANKLANK!** Two hundred handshakes in four seconds! They holler that they've been robbed.
  Mrs. Dunphy grabs hold of her sister to keep from falling. You've just got the sister's other hand, so
  you feel it happen: the **CLANK** goes right through the one and out the other!

  It runs down a line! Like cars! They won't stand still to try it again tonight, but you'll remember
  that.
  @set hands -= 2
  @call Quitting time

# The Line
@image the-line
**CLANK!** Mrs. Dunphy rubs her wrist. "It's like taking off a tight shoe," she says. But there are
hundreds waiting, with police whistles two streets off. One at a time will take till dawn!

She has hold of her sister. Her sister has hold of the butcher's boy. And you feel it go,
**CLANK-CLANK-CLANK**, right through them, away down the block, the way the slack runs out of a freight!

"Take hands!" you roar. "Everybody! Make a train!"

Up the stoops it goes! In at the windows! Along the fire escapes, through a card game, into a bathroom,
under protest! Uptown, in a little red book, two hundred lines go white.

@set hands -= 2
@set fame = min(fame + 1, 5)
They take up a collection after. It's a souvenir off a mantelpiece, one lump, with the ribbon still on.
@set coal = min(coal + 1, 5)
@call Quitting time

# The Back Doors
@hurt 2
**BONG!** That's the flatiron. Then come the cabbages, the cobbles and half a stove. You retire up Slag
Street at a trot, wearing a line of wash.

But in the alley a door opens one inch. "Psst." It's a big man in a wheelchair. "Dennis Dunphy. I was
*sitting down*. I felt the rocks go by. I felt the water. She won't hear it." He sticks out his hand,
with his boy hanging on to the other. **CLANK-CLANK!** Both at once! It runs down a line!

Another door opens. Another. All night you go along the backs, where the posters can't see. It comes to
a hundred. Every one asks you not to tell the neighbors.

@set hands -= 1
@call Quitting time


# The Free Ward
@image the-ward
Marble steps! Brass doors! THE FAIRBROTHER FREE WARD, NONE TURNED AWAY. None let out, either. There are
bars on the windows and six bruisers in the lobby, playing pinochle. What you want is on the fifth
floor.

* Walk in as a specialist from Vienna
  @only skilled deception or medicine or charm
  Cape under a white coat, goggles up on the forehead, where they look medical. "I am SENT for!" you
  scream. "Where is the SPLEEN?" The biggest one runs the elevator for you himself.
* Melt the bars off a fifth-floor window
  @needs steam >= 2: It takes Steam 2, the Firebox
  Up the drainpipe! One hot breath! The bars lie down on the sill.
* Go through the lobby between two cards
  @needs speed >= 2: It takes Speed 2, the Pistons
  The jack of diamonds leaves the dealer's hand. You cross the lobby, climb five flights, go back to
  look at everyone's cards and climb them again. The jack of diamonds lands.
* Walk through the lobby and let them shoot
  @needs iron >= 2: It takes Iron 2, the Boilerplate
  **PANG! PANG! PTWEEE!** You wipe your feet. **PANG!** You consult the directory. By the time the
  elevator comes they're out of bullets, and one of them is asking if you ever need a man for odd jobs.
* Go straight up the stairs and take what comes
  @hurt 4
  What comes is six bruisers, two fire axes and a radiator. **BIFF! WHANG! OOF!** You arrive on the
  fifth floor wearing most of the banister.
* Climb the laundry chute
  @check stealth or athletics vs 5
  @success
    Five floors, elbows and knees, holding in your steam till your eyes bulge. You come out in a hamper.
  @failure
    @hurt 3
    Four floors up you meet the laundry coming down. **FLOOMP!** You land in the lobby, on the pinochle
    game. It takes three minutes, all the furniture and a full head of steam to get to the stairs.
    @set coal = max(coal - 1, 0)

@pause
@music sorrow
A hundred beds. You turn down your headlamp.

Here's the man who got the acid. Here's the girl who got the lions. She has the bed by the wall, and
keeps that side of her face to it. Each bed has a card, in beautiful handwriting, with the date of the
show.

"He comes Sundays," says the night nurse. "He brings grapes, and he sits." Her badge says OYELARAN.
"These are the ones with some use left. He's saving them for Saturday. The others I wrote down, because
he told me he doesn't keep them."

It's a school composition book. It is nearly full.

@person Nurse Oyelaran, face nurse: Nights, at the Free Ward. She wrote down the dead
You go down the beds. Some have no hand to take, so you take what there is. It works the same.
@set hands -= 1

* Take the book and swear that the city will hear every name
  @set list = yes
  @goal List: Read out the names of his dead
  "Every one," says Nurse Oyelaran. She hasn't let go of it. "Don't you get tired and say 'and many
  others.' It takes fifty minutes. I do it when I get home."

  You swear. She lets go. The last entry is Monday's. It says *A dishwasher*. She has left a space.
* Leave the book with her, and carry the whole ward out to the roundhouse
  @set fame = min(fame + 2, 5)
  Beds and all! Down the fire stairs, four at a trip, then straight up the middle of Grand Avenue,
  coupled head to foot, a hundred beds long, with the theater crowd standing on the curb. No speeches.
  You just let them look.

  The girl who got the lions waves to the people. It's the first time she has been out in five years.

@music take-hold
@call Quitting time


# The High Steel
@image ninety-stories
The new Municipal Tower! Sixty floors of bare girder with the wind playing through it! Nothing under you
but a few cargo nets! A hundred riveters on the night shift, every one in the book. You've just stepped
off the hoist when something goes by. Sideways. Screaming.

"LOOK OUT BELOOOOOW!"

It hits a column, flips over and falls back the other way. It's a woman in a window washer's harness,
with her hair standing straight out behind. **NINETY STORIES!** She kept his dive off the Zenith. Seven
years, and she hasn't landed yet!

"Sorry about this I'm supposed to knock you off" (zoom) "he's got my papa in the book" (zoom) "he does
Papa's knees when I'm late!"

@person Ninety Stories, face inez: Inez Cardoza, window washer. She kept his fall, and she has never landed
* Catch her. Nothing ever has
  @check strength or athletics or will vs 9, +iron: Iron, +speed: Speed
  @success
    @set fame = min(fame + 1, 5)
    You plant your feet on eight inches of steel and open your arms. **WHAMMO!** Your heels plow sparks
    the whole length of the girder, out, out, out to the last rivet... and stop.

    Her hair comes down. It's longer than she thought.

    "Oh," says Inez Cardoza. "Is this still? I forgot still." It lasts five seconds before she starts to
    slip. She spends them holding on.
    -> Papa
  @failure
    @hurt 3
    **WHAMMO!** She goes through your arms. You go through a tool shed. "Nice of
    you though!" she calls, coming around for another pass. Hats are climbing out of the hoist.
    -> Sixty Floors Up!
* Shout your offer in installments, as she goes by
  @only skilled persuasion or commerce or leadership
  @check persuasion or commerce or leadership vs 6
  @success
    "I CAN GET!" Zoom. "YOUR FATHER!" Zoom. "OUT OF THE BOOK!"

    The next pass is slower. She takes it in a spiral. "Prove it prove it he's the watchman he's in the
    shack!"
    -> Papa
  @failure
    "I CAN GET YOUR FATHER!" is all she hears. It doesn't sound the way you meant it.
    -> Sixty Floors Up!
* Meet her head on
  -> Sixty Floors Up!

# Sixty Floors Up!
@music fight
@fight Ninety Stories, 2 x Greeter, Flash man on high-steel.tmx
@win by felling Ninety Stories
@when round 2
  The riveters have picked a side! A bucket of red-hot rivets comes down from the floor above. **TSSS!
  YOWCH!**
  @hurt foes 1
@when round 3
  Gust off the harbor! The whole tower leans a yard and a half!
  @inflict everyone: exposed
  The hoist comes up with the second team!
  @enter 2 x Bodyguard
@when Ninety Stories is at half
  "Hit harder," she hisses, going by. "He's got a man watching. It has to look *real*."
@won
  @music take-hold
  She goes into a cargo net and hangs there, straining gently to the west. The
  last hats take the hoist down.

  "That's done it," she says. "That's both knees. He's the watchman here, he's in the shack, he's
  seventy, please."
  -> Papa
@lost
  @music take-hold
  **WHAMMO!** Off the edge! Sixty! Fifty! She's falling beside you, with her arms folded, crying upward.

  "Tuck your chin," she says. "It's all I can tell you. I never did the last part."

  You do the last part. **BOOOM!** You're till dawn climbing out of the subway. The night shift has gone
  home, unshaken. But there's a note tucked in your gauntlet. *Saturday he sends them off by train.
  Stops for water at Elmhurst. Sorry.* It's wrapped around a two-dollar souvenir.
  @set tipped_off = yes
  @set coal = min(coal + 1, 5)
  @call Quitting time

# Papa
Old Mr. Cardoza is sitting in the shack with two canes and a sandwich. He wants to know if you're a
friend of Inez's. **CLANK!** Then the riveters come swinging down, a hundred of them, spitting on their
palms. **CLANK! CLANK! CLANK!**

@set hands -= 1
@person Mr. Cardoza, face cardoza: Inez's father. His knees are his own again
Inez is going around and around the shack, by a rope on her harness.

"He's off? He's really off? Then I quit. I QUIT! Seven years I slept in an elevator shaft!" Zoom. "When
you go up there Saturday I'm coming." Zoom. "What happens to me after? If he's done for? Do I just keep
going or do I, you know. Arrive?"

@join Ninety Stories
* "If you arrive, I'll be underneath."
  @set promised_inez = yes
  @goal Inez: Be underneath when Inez lands
  "It's ninety stories," she says. "It's all still in there."

  You tell her what you've got in *here*. She laughs so hard she misses the corner.
* "I don't know."
  "No," she says. "Well. You're the first one that didn't tell me it'd be fine." Zoom. "I'm still
  coming."
@call Quitting time


# On the Air
@image on-the-air
**ON AIR!** Red light! Fifty thousand watts! Roz has locked the station manager in the record library.

"Folks, I have here in the studio, scorching the chair, the one and only {alias}! Say hello to the
people!"

{if skilled charm or persuasion or leadership: A live microphone! You were born for it. | You say hello
to the water pitcher. Roz turns you around.} The switchboard lights up! They want to know what you eat!
They want to know if you're married!

Roz covers the microphone. Behind her, a whole wall of phonograph records: every stunt he ever pulled,
with her voice on it. She has turned them all to face the plaster.

"I called the lions," she says. "I got a raise for the lions. I said, *Folks, it's as if it were
happening to someone else.*" She blows her nose on the sports results. "All right! You've got ten
minutes before the cops come. Also I want something. When this is over, the whole story, sink and all,
{if not named: with your right name on it,} on my show, before anybody. Yes or no?"

* "It's yours."
  @set promised_roz = yes
  @set fame = min(fame + 1, 5)
  @goal Roz: Give Roz the whole story first, when it's over
  She throws a switch. "Folks, we're now joined by the whole Eastern network!"
* "No deals."
  "Your funeral," says Roz, "and I'll cover that too."

Then the engineer holds up a telephone. He's gone the color of lard.

"Good evening, Miss Kaplan," says the loudspeaker. "I'm a great admirer. I only wanted to ask our young
friend one thing. When that building was falling down, and you ran to help. Were you thinking about the
people? Or did you look around first, to see who was watching?"

Dead air. {if showed_off: The worst of it is, you did look. You even picked your spot. | You didn't
look. There wasn't time. But you did buy six copies of the paper.}
@if alarm = "airship"

  "I only ask," he says, "because of the tunnel."

* "I like being looked at. I still got them out. Who did you ever get out?"
  @check will or persuasion or charm vs 5
  @success
    @set fame = min(fame + 2, 5)
    @set hands -= 1
    He starts to chuckle. You go right over him. "I want to be famous so bad my teeth hurt! But I pay
    for mine. Who paid for yours, Fairbrother? Who got the acid? Who got the *lions?*"

    *Click.* He hung up! Mr. Gladhand hung up on the air!

    When you come down to the street there's a line around the block, in overcoats and pajamas. A
    hundred of them are from the Flats. They've got their hands out.
  @failure
    @set fame = min(fame + 1, 5)
    "Out of debt, sport? Out of the cold? Shall I have them telephone?" And they do! Widow after widow,
    blessing his name! You get so mad that you forget what you're holding. **KRUNCH!** That was the
    microphone. It blows every set in the county. Still, they'll all be talking about it.
* Get him to say it himself
  @check deception or tactics or streetwise vs 8
  @success
    @set fame = min(fame + 2, 5)
    @set hands -= 2
    You kick Roz under the table and unscrew the red bulb. "We're off," you groan. "You win. They've cut
    the line. Just tell me, why the Flats?"

    "Oh, sport. Because they're so *grateful*," says Mr. Gladhand, to fifty thousand watts. "You can
    take a man's spine, down there, and he'll thank you for the chair."

    By morning his papers are calling it an impersonator. But two hundred people didn't wait for
    morning. They ran here in their socks!
  @failure
    You unscrew the red bulb and tell him you're off the air.

    "I have a set right here, sport," he says. "Folks, you've just heard our friend tell a fib." Ouch!
    The switchboard goes dark, one little light at a time.
* Hang up on him, and give the folks some laughs
  @only skilled charm or commerce or leadership
  @set fame = min(fame + 2, 5)
  **CLICK!** No one has ever hung up on Hollis Fairbrother! Then you give them eight solid minutes: the
  hat factory, the Bijou, the taste of anthracite. You do Stosh. You do all five Mulvaneys. You don't
  free a single soul, but by the time the cops get the door down, this town would follow you off a pier.

@call Quitting time


# Prospect Hill
@image mansion
Sixty rooms! Thirty chimneys! Six acres of lawn, patrolled by four of the biggest dogs ever
assembled! One window is lit, way up under the roof. If he keeps anything he's afraid of, that's where.

@if skilled animals or survival
  But you know dogs. You get down on the grass and tick over, low and slow. Warmest
  thing they ever met! You leave them in a heap, asleep, on the scorched spot.
@elif speed > 0
  Four mouths open. You cross the lawn, try all the doors, find the key under a geranium and wipe your
  feet. Far behind you: "...OOF."
@elif iron > 0
  You let them bite. **CLINK. CLINK. CLINK. CLINK.** You go up the drive with one on each limb. At the
  porch they drop off and go away to think about their careers.
@else
  **Ssssssss.** A fog rolls up the hill, over the wall and across the lawn, in a neat block, eight feet
  on a side. It rings the tradesmen's bell.

@pause
@image the-wife
@music dread
The room at the top is a young woman's. Tennis racket. Dance cards. In the chair by the window is a
great-grandmother, in a bride's nightgown.

"You're the dishwasher," she says. "He does you at dinner. I'm Mrs. Fairbrother. The fifth." She has to
rest. "I'll be twenty-six in March."

There are four portraits over the bed, in four styles of hair.

"He has to put his own birthdays somewhere. He gives me a little every morning, with the tray. He says,
*Who's my good girl?* I have about a year in me, he thinks. He's been seeing a Miss Alcott."

You put out your hand. She keeps hers under the rug.

"If I go off his line he'll know by breakfast. I can't run. I can't do the *stairs*."

@person Mrs. Fairbrother, face wife: Constance, his fifth wife. She is twenty-five
* Carry her out, chair and all, through the wall if need be
  @costs 1 coal
  She weighs about what the rug does. You take the wall out with your back, so that no plaster gets on
  her.
  -> Constance
* Take her down the back stairs, one at a time, past the guards
  @check stealth or medicine or perception vs 6
  @success
    Sixty-four steps. You stop on each landing while she gets her breath. A guard goes by with a
    sandwich, near enough to smell the mustard.
    -> Constance
  @failure
    @hurt 4
    On the second landing she coughs. You turn your back and curl around her. They empty three shotguns
    into it. You keep walking.
    -> Constance
* Leave her on his line until Saturday, and ask her to spy for you
  @set hands -= 2
  @set fame = max(fame - 1, 0)
  "Yes," she says. "That's the sensible thing. He'd have said the same."

  The book is in his pocket, but she has heard him say it over every night, like prayers. She gives you
  two hundred names and addresses without a stumble. You spend till dawn going from bed to bed, shaking
  hands with sleepers.

  At seven-thirty, as you're banking your fire, he'll be going up with the tray.
  @music take-hold
  @call Quitting time

# Constance
@set wife = yes
@music take-hold
On the lawn she brings her hand out from under the rug. **CLANK!**

It doesn't give her back a day. But from now on he can do his own aging. He'll feel it in the knees!

"Is it true that you go fast?" says Constance Fairbrother. "I used to have a roadster."

So you take her down Prospect Hill in the wheelchair, down the middle of the road, {if speed > 0: at
seventy-five miles an hour | coasting, with six hundred tons riding on the back axle}. **WHEEEEEE!**
That isn't you. The rug blows off at the corner of Grand. She won't let you stop for it.

At the roundhouse she asks Roz for a pencil. She's been listening at dinner for three years. She knows
which judges, which doctors and what each one paid.
@set fame = min(fame + 1, 5)
@call Quitting time


# Mercy Hospital
@image cleo-in-bed
@music sorrow
Third floor, by the window. {pick cleo + 1: Two fingers in a splint. | Her right hand
is a plaster club, hung from a pulley. | Two plaster clubs, hung from two pulleys.} The Coast-to-Coast
Hour has sent a card. They've got a fellow with a xylophone.

@if sold
  You put the red thread on the blanket. Cleo looks at it. "I could see the sign from here," she says.
  "I had them turn the bed around." She lets you stand there a while. "All right. Turn it back."

@if visited The Name
  "I told you don't," says Cleo. "I had it all worked out, I was going to be magnificent, and you went
  and *folded*." She glares at the splint. "I'll play again by summer. I can't even be mad right. What's
  he doing to you?"

  Something new every morning. You tell her it tickles.
@elif cleo = 0
  "I keep playing it over," says Cleo. "That noise he made. B-flat, a little sharp. It's the only thing
  that gets me to sleep." She tries to grin. "Two fingers. I'll play by summer. So why can't I stop
  shaking?"
@elif cleo = 1
  "Doctor says I'll be able to hold a cup," says Cleo. "He was so pleased. He thought I'd been worrying
  about cups."

  Her left hand is going on the blanket. It gets to the end of four bars and waits for the right to come
  in.
@else
  "I said don't," says Cleo. "I said it's my hand. I'd have spent one, I'd *picked* it. You went and bet
  the other." Her voice is quite level. "I need you to scratch my nose, and then I need you to not talk
  for a while."

  You scratch her nose. The clock does twenty minutes.

* "I'm going to kill him for this."
  "Not for *this*, you're not. You want to kill him, get your own reason. I won't be the girl in the bed
  that it was all for, I've seen that picture, she gets one scene." She kicks you, hard, through the
  blanket. "I want him in a courtroom. I want to walk in wearing a hat. Promise."
  * Promise
    @set promised_cleo = yes
    @goal Alive: Leave him alive for Cleo's day in court
    "Good. It's going to be a hell of a hat."
  * Say that you can't
    "Well, that's honest," says Cleo. "I hate it. Sit down."
* "Why did you ever learn my name?"
  "You were singing in the sink, my first night. Flat. The whole of *Harbor Moon*, with gestures, taking
  bows to the pots." She shrugs and winces. "I thought, there's one more in this town who thinks they're
  going to be something. I figured we'd better know each other."
  @point
* Look at what the doctors have done
  @only skilled medicine or craft
  @set cleo = max(cleo - 1, 0)
  Butchers! They've set it to look nice! You send for the night intern, lock the door and go over it
  with him bone by bone, for three hours, by the light of your own headlamp. She calls you things you'll
  have to look up. At the end, way down in the plaster, something that wasn't ever going to move again
  moves.

"Now get a pencil," says Cleo. "You're going to have to ask this whole town for a favor. Talk won't do
it. You need a tune. Something a dope can sing. Something you can't sing without grabbing whoever's next
to you."

She hums. You draw the lines with a tongue depressor. It takes until the milk wagons. It's eight bars
long, it's called *Take Hold*. On the way home you catch a cop whistling it, because he heard it from
you.

@set tune = yes
@rest
@music take-hold
@call Quitting time


# The Bathtub
@image the-bathtub
@music dread
**THURSDAY, SIX A.M.** The roundhouse telephone was cut off in 1929. It's ringing.

"I had them reconnect it," says Mr. Gladhand. There's an echo. There's a slosh. "You'll forgive me, I'm
in the tub. You've been making friends, sport, so I thought I'd show you what I can spare. {if punched:
They've wired up your Mr. Pappas. He can't do much but sit, only he frets so about the lunchroom. So
I've had him driven over, to look at it. | I rang your Mr. Pappas just now, to ask how he was healing.
He cried, he was so pleased.} He'll be just putting on the coffee."

Slosh.

"I find I can stay under for as long as I like. People generally last about three minutes."

There is a sound of bubbles. Nick's Lunch is a mile away, across the river.

* Run
  @only speed > 0
  One mile. Thirty seconds. The windows of Canal Street go out behind you.
  -> Nick's Lunch
* Go in a straight line, through whatever is between
  @costs 2 coal
  You don't use the streets. You count thirty walls and the side of a ferry.
  -> Nick's Lunch
* Have Inez fall there, with you hanging on
  @only with Ninety Stories
  She doesn't ask. She takes you by the collar and makes Nick's Lunch the bottom of the world.
  -> Nick's Lunch
* Go by the rooftops, and pray
  @check athletics or piloting or streetwise or survival vs 6
  @success
    You know a way. Brewery roof, cable car, the long jump at the gasworks. Two minutes and ten seconds.
    -> Nick's Lunch
  The drawbridge is up. You swim it. You sink. You walk across the bottom. It takes five minutes.
  -> Too Late

# Nick's Lunch
He's on his back behind the counter, on the dry linoleum, with his heels drumming. Water is coming out
of him{if punched: , through the wires that hold his jaw shut}. It's warm. It smells of lavender.

@if punched
  You reach for his hand. He sees the gauntlet that broke his face. He gets both hands under his apron
  and rolls on them. He has perhaps twenty seconds.

  * Pull off the goggles. "Nick, it's Suds. It's only Suds."
    @check empathy or persuasion or charm vs 6, +2 if carried: you carried him
    @success
      His eyes go over your face. He has never really looked at it. One hand creeps out.
      -> Nick Breathes
    He has never really looked at your face. He doesn't know it.
    -> Too Late
  * Drag his arm out by force. It will break
    @set nick_arm = yes
    You feel the elbow go. You get the hand.
    -> Nick Breathes
You slide the last ten feet on your knees and grab his hand, spatula and all.
-> Nick Breathes

# Nick Breathes
**CLANK.**

Nick brings up a gallon of bathwater. He breathes. It sounds like a saw going through a pipe.

Uptown, in a marble tub, a man with his head underwater has just had to come up with another name in a
hurry. You hope he was slow.

@if nick_arm
  You let go. Nick pushes himself away along the floor with his heels, until the icebox stops him. His
  arm stays where it falls. You make a sling from a dish towel, and have to slide it over to him.

  It's a long time before he feels around for the order pad. He does it left-handed. He holds it up
  toward the picture over the pie case, but he keeps his eyes on you. ONE RAT. BURN IT.
  @person Nick Pappas, face nick: Your boss. You broke his jaw, and then his arm. He is alive
@elif punched
  He lies there, whistling through the wires. When you move to help him up he flinches, and is ashamed
  of it. He points to the order pad. He points to the picture over the pie case. ONE RAT, he writes.
  BURN IT.

  You put it on the grill for him. Underneath he has added, SUDS? THAT WAS YOU? Then: SOME RIGHT.
  @person Nick Pappas, face nick: Your boss. His jaw is wired shut, and he knows whose fault it is
@else
  "I put his picture," Nick wheezes, when he can, "over the *pie*." It takes him two tries to get up. He
  takes down the picture, lays it on the grill and leans on it with the spatula. "One rat," he says,
  "burn it."
  @person Nick Pappas, face nick: Your boss. You got there in time

@music take-hold
@set fame = min(fame + 1, 5)
* Get him to the roundhouse, out of sight
  {if nick_arm: He won't be carried, so you send for Stosh and a cab. | He goes in a cab, wrapped in
  tablecloths.} At the door he points back at the cash register. There's a lump of coal on top, with a
  ribbon around it. He stood in line two hours for that, Monday night.
  @set coal = min(coal + 1, 5)
* Let the breakfast trade see what was done to him
  @set fame = min(fame + 1, 5)
  Two hundred cabbies eat at Nick's. {if punched: He sits in the puddle and holds up the pad. | He tells
  it from a stool, in a whisper.} By noon there isn't a back seat in Port Clamor that hasn't heard it.
  Then they drive him to the roundhouse, at five miles an hour.
@call Morning
-> Three Nights to Midnight!

# Too Late
@set nick_alive = no
The coffee is on. Nick Pappas is lying behind the counter in a wide, clean puddle. His hair is dry.
There's a picture of Mr. Gladhand over the pie case, with a sprig of something tucked in the frame.

You hold his hand anyway. Nothing clanks.

By the sink there's a new pair of rubber gloves, with the price still on. He'd pinned a note to them, in
case you turned up. *SUDS. Hope you are OK. Cups.*

The pay phone rings.

"Four minutes ten," says Mr. Gladhand. "He was stronger than he looked. Now, what was his name?"

@person Nick Pappas, face nick: Your boss. Gladhand drowned him on a dry floor
* "Nick Pappas. You're going to remember it."
  @set vowed = yes
  "I doubt it," he says. You can hear him toweling his hair.
* Hang up and wash the cups
  @heal 3
  You do them all. You do the saucers. You turn off the coffee. Then turn the sign on the door around.
@call Morning
-> Three Nights to Midnight!

// Whoever has given him their name gets no sleep.
# Morning
@if not named
  @heal 4
@elif night = 2

  You get no sleep that day. Mr. Gladhand is having a manicure. He has told the girl to go as deep as
  she likes.
@else

  You have just shut your eyes when a back tooth begins to sing. He has gone to the dentist. There is
  nothing wrong with his teeth. He has booked the whole morning.
@pause
@return


# The Offer
@image the-offer
@music mystery
**FRIDAY, THREE A.M.!** You're crossing the roof of the Corn Exchange, dog tired, when the whole sky
blinks. The Blazer has gone out! Then it comes on again, one letter at a time, two floors tall.

{if named: It says {hero}. Spelled right. | It says YOUR NAME HERE.}

Oh, kid. It's on the clouds. It's on the river. It's on your *hands*.

"I own it, you know." He's sitting on the parapet, with a picnic basket {if splint: and one finger in a
splint | and two glasses}. "{if wish = "look": One person to look up, you said. There's three million. |
I asked what you wanted. I do listen.} Every night, sport, for good. A champion needs a challenger. We'd
wreck a bridge every month or so and split the gate. All you do is stay home Saturday."

For once he isn't smiling. It's like seeing a house with the front off. "I was a bootblack, sport. Eight
years on that corner, there. I knew every man in this town by his feet, and not one ever looked down. I
used to think, if I could just get *one* of them to feel it." He rubs his knee. "You know what I mean.
You're the only one I ever met who does. Be honest. What do you owe those people?"

And you do know what he means. That's what's so rotten. He holds out his hand.

* Look at the sign for ten more seconds. Then say no
  You take the whole ten. You're never going to be sorry about that.

  "No."

  "It'll never be offered again."

  "I know."

  "I'd have thought you of all people," he says. He snaps his fingers. The sky goes dark, with a green
  blot on it, the shape of the letters. You carry that home.
  @point
* Pretend to think it over and pick his pocket
  @check sleight or deception or stealth vs 8, +speed: Speed
  @success
    @set coal = min(coal + 2, 5)
    You sigh. You pace. You stumble against him, overcome. The book's on a chain. But he keeps a little
    something from every stunt, and you come away with a lion's tooth and the two best lumps off the
    4400!

    He pats his pocket. "I told you about that *corner*," he says. "I never told anyone that." The sky
    goes dark.
  @failure
    @hurt 3
    @set fame = max(fame - 1, 0)
    Your fingers are in his coat when the flashbulbs go. **POP! POP!** He had six men behind the
    chimney! One has a camera and five have ax handles. MASKED THUG ROBS CANDIDATE AT PICNIC, says the
    morning paper. It's a good likeness.

    "I did mean it, you know," he says, stepping over you.
* Throw the picnic basket at the sign
  @set fame = min(fame + 1, 5)
  You want it so much that you don't trust your mouth. So you use your arm. Half a mile, on a rising
  line! **SPLOOSH-KZZZT!** Cold chicken and champagne, right in the transformer! For the rest of the
  night the pride of Port Clamor says {if named: nothing but a sort of hiccup | OUR HERE}. The whole
  town is out on the fire escapes, cheering the arm.

  He folds his napkin. "I made those sandwiches myself," says Mr. Gladhand. He takes the stairs.
* Take his hand{if not named: , and tell him what to put on the sign}
  -> The Penthouse

@pause
@image the-roundhouse
@music take-hold
You come into the roundhouse so hot that the puddles boil. Stosh takes one look.

"Good," he says. "Don't waste it. Get on the turntable, we'll see what else she's got."

@call More power
@call Morning
-> Two Alarms!

# The Penthouse
@music sorrow
@set sold = yes
@set named = yes
*Click.* "There," he says. "That didn't hurt, did it? It never does."

Eighty-ninth floor! A bed you could turn a locomotive on! You lie in it with the curtains open, and
every few seconds the ceiling lights up with **{hero}**. You'd hoped it would be no good. It's as good
as you thought. You watch it till the sun puts it out.

@rest
With breakfast there's a contract. There's a parcel, too, addressed in {if cleo = 2: a nurse's writing |
wobbling, left-handed capitals}. It's the rest of the red thread. The label says OCCUPANT.

From this high up you can see Cinder Flats. They've got the wash out.

* Sign
  -> Top Billing
* Leave by the window. He'll keep your name, and the town won't forget whose guest you were
  @set fame = max(fame - 2, 0)
  @image the-roundhouse
  @music take-hold
  **KSSSH!** Eighty-nine floors, with the thread in your fist! It's a long walk from the hole to the
  roundhouse. People who waved yesterday are looking in shop windows.

  Stosh is oiling something that doesn't need it. "Saw your name," he says.

  You say that you took a wrong switch.

  "Anybody can take a wrong switch. It's backing up that's hard on the machinery." He still hasn't
  turned around. "Get on the turntable."

  @call More power
  @pause
  -> Two Alarms!


# Two Alarms!
@image two-alarms
**FRIDAY, HIGH NOON! CLANG-CLANG-CLANG!** You {if sold: walked out on | said no to} him, and here's the
bill!

ALARM ONE! The airship *Columbine* has been cut loose from her mast! She's drifting over Grand Avenue,
nose up, with a movie star in the window and every newsreel camera in the country grinding away! Two of
the ground crew forgot to let go of the rope. They're three hundred feet up!

ALARM TWO! At the very same minute, the pumps have quit in the new harbor tunnel! A hundred sandhogs
from Cinder Flats, ninety feet down, in the dark, with the river coming in. There's one ladder. They may
all make it. There isn't a camera within a mile.

"Navy can get the balloon in an hour," says Stosh. "Those two won't last ten minutes. The hundred
might." He wipes his mouth. "He wants to see which way you jump. I can't call it, kid."

* The airship!
  -> The Airship
* The tunnel!
  -> The Tunnel
* Both!
  @needs speed >= 2: It takes Speed 2, the Pistons
  @costs 1 coal
  @set fame = min(fame + 1, 5)
  @set hands -= 1
  Down the shaft! Ten sandhogs out! Up Grand Avenue, grab the mooring line, once around a church! Down
  the shaft! Ten more! Up the avenue, pick two men off the rope, set them on a hydrant! Down the shaft!
  For six minutes there's a red streak across the map of Port Clamor. People are hanging wash on it!

  The newsreels get a blur. The sandhogs get a hundred handshakes. You get the hiccups and sleep till
  dark.
  -> Three Nights to Midnight!

# The Airship
@set alarm = "airship"
You go up the Post Office flagpole, snag the rope and peel two men off it, one finger at a time. Safe!
Then you take a turn around your waist. Eight hundred feet of silver gasbag says *up!* You say *down!*

* Reel her in, hand over hand
  @check strength or piloting or athletics vs 6, +iron: Iron, +steam: Steam
  @success
    @set fame = min(fame + 2, 5)
    **HUP! HUP! HUP!** Down she comes! Gloria Del Mar drops the last
    six feet into your arms and kisses you on the goggles, with her good side to the cameras. By
    suppertime it's on every screen in America! It's the best hour of your life.
  @failure
    @set fame = min(fame + 1, 5)
    @hurt 3
    *Up* wins! You're dragged through a row of awnings, a billboard and the top floor of a department
    store, Ladies' Hats. You do finally snag her on the gasworks. It'll play in every theater in
    America, just before the cartoon. You can hear them laughing already.
* Burn coal and tow her home
  @costs 1 coal
  @set fame = min(fame + 2, 5)
  You lean into the rope and walk her up Grand Avenue, with the movie star blowing
  kisses off the back end. It's a parade! It's YOUR parade!
* Ride the line up and bring her down from inside
  @only skilled craft or piloting or lore
  @set fame = min(fame + 2, 5)
  Up the rope! Through the gondola! You find the valve cord on the first try and set her down in the
  ball park, on second base, in the middle of an inning. They give you the game ball!

@pause
@music sorrow
The two men were safe in the first minute. You stayed for the other fifty-nine.

On the way home you pass the tunnel shaft. They got ninety-six out. Four pairs of boots are standing by
the hoist, with the wives not looking at them. You ask the foreman. Joe Tierney, Luis Amaro and both the
Novaks. He says they were holding the ladder for the rest.
@note Dead in the tunnel: Joe Tierney, Luis Amaro and both the Novaks

@pause
-> Three Nights to Midnight!

# The Tunnel
@set alarm = "tunnel"
Down the shaft! Black water, chest high, cold enough to crack your teeth! Your headlamp picks out a
hundred faces, pressed against the roof. The bulkhead door has jumped its track. The whole Clamor River
is leaning on it.

* Boil the tunnel dry
  @needs steam >= 2: It takes Steam 2, the Firebox
  You tell them to get up on the scaffold. Then you lie down in the breach and open the firebox.
  **HRRRSSSSHHH!** The river comes in and goes straight up the shaft as a cloud! It rains warm on the
  waterfront for an hour.
* Be the door
  @needs iron >= 2: It takes Iron 2, the Boilerplate
  You back into the hole and spread out. **GLUNK.** A perfect fit! The foreman goes around your edges
  with oakum.
* Put the door back and burn what it takes
  @costs 1 coal
  You get your shoulder under a wall of steel and walk it uphill, into the river, an inch to a
  breath. **KA-CHUNG!**
* Hold your breath and go under for the pump
  @check endurance or craft or will vs 6
  @success
    Four minutes, by feel. There's a straw hat jammed in the intake. You yank it out.
    **THUPPA-THUPPA-THUPPA!**
  @failure
    @hurt 4
    There's a straw hat jammed in the intake. You yank it out. The pump takes your arm instead, up to
    the shoulder. It's a long time before it gets tired of chewing. But the water's going down!

@set hands -= 1
All hundred! Every one shakes your hand at the foot of the ladder, because that's what sandhogs do.
**CLANK. CLANK. CLANK.**

You come up last, green with mud, into an empty street. A newsboy goes by. NAVY SAVES SCREEN GODDESS, it
says. WHERE WAS {alias}?

You buy one. Of the two on the rope, one held on. The other was Eddie Roush, who lasted eighteen
minutes. He kept looking down Grand Avenue, the paper says. He'd told the other fellow you would come.
@note Dead on Grand Avenue: Eddie Roush

@pause
-> Three Nights to Midnight!
