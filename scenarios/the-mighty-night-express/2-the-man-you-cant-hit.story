// Issue two: the rally, the piano and the way out of the club.

@var punched = no
// Whether the hero heard Cleo's number twice, and so has it by heart.
@var encore = no
// Whether Gladhand has the hero's real name.
@var named = no
// What he did to Cleo: 0 is two fingers, 1 is her right hand, and 2 is both hands.
@var cleo = 0
// Whether one of his own fingers is broken.
@var splint = no
// The hundreds of people who are still in his book.
@var hands = 10
// Whether the hero carried Nick to the hospital, and so came late to the club.
@var carried = no
// How the hero left Old January in the club: "passed", "cracked" or "asleep".
@var cellar = "passed"

# The Man You Can't Hit!
@image the-suit
@rest
**TUESDAY!** EXTRA! EXTRA! {alias} SEEN ON CINDER STREET! Page one! You buy six copies. On page nineteen
there's an inch about a gas explosion at Nick's Lunch. One dishwasher missing, name unknown.

Headquarters is the old Number 2 roundhouse. Cleo got there at dawn, hit you, hugged you and sent out
for thread. Now behold! Engineer's goggles! A fireman's gauntlets! A brass headlamp, square on the
chest! And from the shoulders, nine feet of red signal bunting, because Cleo says that if you're going
to do a thing, do it.

She walks around you twice with her mouth full of pins. "Your own landlady would ask for an autograph,"
she says.

There's a wrecked parlor car on Track 3, with a piano in it. Naturally she has found it. She plays you
Saturday's number while the paint dries on your boots, and holy smoke! The left hand goes down the
cellar stairs with a trunk. The right hand goes out the window with the silver. They meet in the street
and get married! Pigeons fall out of the rafters!

"Twenty years," says Cleo, not even breathing hard. "Since I was five. On a keyboard my mother drew on
the ironing board. Four minutes, Saturday, and she never irons another shirt."

* Ask her to play it again
  @set encore = yes
  She plays it again, faster. You lie on the turntable with your eyes shut and let it go around. There's
  a place in the last chorus where both hands stop dead for two beats, then come down together. You'll
  know it anywhere.
  @note You have Cleo's number by heart
* Take the top part
  @only skilled charm or sleight or lore
  @set encore = yes
  You shove in beside her and pick out the tune with one gauntlet. "Flat!" she yells. "Late! Keep
  going!" You break only two keys. She finishes with her elbow, laughing so hard she gets the hiccups.
  @note You have Cleo's number by heart
* Read her your notices instead
  @set fame = min(fame + 1, 5)
  "*Mystery Marvel*," you read. "*Human Thunderbolt.*" You do all six copies. Then you ring up the
  *Bulletin* in a false voice, to give them a few more adjectives. When you look around, she has shut
  the lid.

  "It's all right," she says. "You'll hear it Saturday."

@if stosh_hurt
  Stosh has his arm in a sling, so he points with the oil can.
"Gladhand's speaking at the Armory, noon," says Stosh. "I'd go slow. We don't know what he's hauling."

* Slow? In this cape? Go by Market Street, where the crowds are
  @costs 1 coal
  @set fame = min(fame + 1, 5)
  You burn a whole lump, just for the sparks.
* Stop at the newspaper morgue and look up his old stunts
  @only skilled investigation or lore or commerce or medicine
  @point
  Page one: GLADHAND DIVES OFF ZENITH. Same day, page nineteen: window washer vanishes from her own
  kitchen, through the floor. Page one: GLADHAND DRINKS ACID. Page nineteen: a night watchman, in his
  sleep. You go back thirty years. There's always a page nineteen.
* Go slow, and stop at the crossing for a souvenir
  @set coal += 1
  GENUINE COAL FROM THE TRAIN HE STOPPED! Two dollars a lump! Stosh pays it. "My own
  coal," he says. You go on by the alleys, with the cape tucked in.

-> Stop, Thief!

# Stop, Thief!
**BRRRRRING!** A burglar alarm! At the Drovers' Trust! On your very first morning!

Here they come, the Mulvaney brothers, all five, in an armor-plated bakery van with the whole vault door
dragging behind it on a chain. They're doing fifty, straight down Market Street. They've made fifteen
banks without a scratch. They have never heard of you.

Aren't they in for a treat?

* Stand in the road and look at your nails
  @only iron > 0
  **SKA-RUNNNCH!** The van folds around you. Five Mulvaneys come out through
  the windshield in order of age. You catch them, stack them and sit on top.
* Run alongside and take the van apart
  @only speed > 0
  Hubcaps! Fenders! Doors! Roof! Wheels, one, two, three, four! By Ninth Street there are five men in a
  sitting position going down the road at fifty miles an hour, one of them steering. **YIPE-YIPE-YIPE!**
* Give them the crossing signal
  @only steam > 0
  **WHOOO-WHOOO-WHOO-WHOOOOO!** Every driver alive knows that one! Mulvaney stands on the brake, looks
  left, looks right, looks left. He's still waiting for the train when the cops open his door.
* Wait till they're right outside the newspaper office
  @check strength or endurance or charm vs 7
  You hang on to the vault door for six blocks, eating cobblestones, until you see the *Bulletin* go by.
  Then you grab a hydrant.
  @success
    @set fame = min(fame + 1, 5)
    **TWANGGG!** The van stops. The Mulvaneys don't. Every camera in the building gets all five in the
    air!
  @failure
    @hurt 3
    **SPLOOSH!** The hydrant comes too! You stop them in the end, in the fish market, by getting wedged
    under the axle. The *Bulletin* gives the credit to a halibut.
* Bounce a manhole cover off two walls and into the radiator
  @only skilled shooting or sleight or tactics
  @check shooting or sleight or tactics vs 6
  @success
    @set fame = min(fame + 1, 5)
    Hotel, lamppost, side pocket! **WHANG! WHING! KA-PLOOF!** It's the sweetest shot ever seen on Market
    Street. The pool hall comes out and takes off its hats.
  @failure
    @hurt 2
    Hotel, lamppost, back of your own head! **WHANG! WHING! BONG!** You fall in front of the van, which
    does the job just as well.

It's snowing money! People are *cheering*. A little old tailor runs out, holding his head, and shakes
your hand. **Clank.** There's a knock in his wrist. He stops holding his head. He looks around as if a
drill had quit in the street.

"Lefkowitz," he says. "Slag Street. What did you *do?*"

Search you! You're too busy being happy. Is it always going to be this easy? You see something bad, you
hit it, they clap?

The clock on the Drovers' Trust says five to noon. Let's go hit the big one!

@pause
-> The Armory

# The Armory
@image the-rally
Ten thousand voters! Bunting to the rafters! There's Nick in the third row, in his funeral suit, waving
a little flag. You come in through the skylight. **KSSSH!**

"Well, if it isn't the headline!" Mr. Gladhand throws his arms wide. Then, under the cheering, with the
smile never moving: "The dishwasher. You *kept* it. One in a hundred does. Now what was that name? I
only had it on my cuff. One doesn't put the dead ones in the book, and the shirt's gone to the laundry."

"You hit me with a train!"

"I did, and look what it's done for you." He turns to the crowd. "Folks, our friend here is sore at me!
What do you say? One free swing?" He takes off his hat. He sticks out his chin. He taps the spot.

@if wish = "book"
  His other hand is on that breast pocket again. His eyes are going along the third row.
* Swing! Just hard enough to take off that smile
  @set punched = yes
  -> The Punch
* Give him one finger, just a flick
  You curl one finger behind your thumb and let him have it on the ear. *Tik.*

  In the third row Nick Pappas goes over backward with his chair, bleeding from the ear. The little flag
  rolls away under the seats.

  Mr. Gladhand hasn't blinked. "Oh, you're a careful one," he murmurs. "That's no fun."
* Put your hands behind your back
  @set fame = max(fame - 1, 0)
  Any man who wants to be hit that badly has a reason. You stand there. The crowd begins to boo.

  "Shy? Then I'll show you myself." He draws the pin out of his carnation. With his back to the crowd,
  he pushes it slowly through the middle of his palm. There's no blood.

  In the third row Nick Pappas cries out and drops his flag. He is staring at his hand.

-> How It Works

# The Punch
You leave the train out of it. This is your own right arm, with three years of roasting pans in it,
square on the button. Maybe one wheel's worth gets in. He isn't even looking at you. He's looking past
your ear.

There is no noise. His hair doesn't stir.

The noise comes from the third row. Nick Pappas has gone through four rows of folding chairs. His jaw is
over by his ear. He's trying to say something to the woman next to him, to apologize for the mess. Teeth
keep falling out on his good suit.

He saw you swing. He felt it land. He's looking right at you.

@pause
-> How It Works

# How It Works
@if punched
  "A doctor for that man!" calls Mr. Gladhand. "A private room! Send me the bill!" They cheer him for
  it.
@else
  "A man's cut himself," calls Mr. Gladhand. "Is that Nick Pappas? Pass him my handkerchief!" Nick holds
  it as if it were the flag. He doesn't like to get blood on it.

He puts an arm around your shoulders for the cameras.

"A handshake and a name, that's all I need. Then whatever happens to me happens to them. I haven't felt
a thing since 1888. I like to pick one I can see." He gives you a squeeze. "I've got your handshake,
sport. I've only mislaid the other half. I asked your boss, I asked your landlady. Do you know, neither
of them has any idea? I've never met anyone so thoroughly unknown."

He waves to the balcony.

"Still. There was a girl with a pickle."

@person Mr. Gladhand, face gladhand: What is done to him happens to someone else. He needs a handshake and a name
* Get to Cleo. Now!
  She'll be at the Low Ceiling, practicing! Ten blocks! You go out through the wall, and there's a
  Greeter at the top of Armory Hill, waving a brake handle. Here comes the streetcar he took it from!
  Sixty people aboard! **SKRREEEE-UNK!** You set it down. Here comes the next one!

  He's had three sent. It costs you a quarter of an hour. A white limousine needs five minutes.
* Get Nick to a hospital first. It gives Gladhand a long start
  @set carried = yes
  @set fame = min(fame + 1, 5)
  You carry him there, chair and all, with Greeters beating on your back the whole way. {if punched: He
  shrinks from your hands. But you hold his head still for sixteen blocks, and he has time to notice. |
  "It's a scratch," he keeps saying. "Mr. Fairbrother gave me his own handkerchief."} Then you run for
  the Low Ceiling. The white limousine has been parked outside so long that the hood is cold.

@pause
-> The Low Ceiling

# The Low Ceiling
@image the-piano
@music dread
Fourteen steps down. The chairs are up on the tables. There's frost on the bottles, {if carried: and
glare ice all over the floor,} because of the huge old man in the iceman's apron who is standing by the
bar. Straw hats line the walls.

Cleo is on the piano bench. Mr. Gladhand sits beside her, like a teacher. Her hands are in her lap. His
right hand is lying on the keys.

"Come in, sport. Stop there. I've asked Miss Baptiste a question."

"And I told him where to put it," says Cleo.

He takes hold of his own little finger and bends it back until it lies along his wrist. He watches her
face while he does it. When he lets go, his finger is fine.

Cleo makes a small sound through her nose.

@pause
"That's the top of the chord gone," he says. "I understand one can fake it." He takes the ring finger.
He does that one more slowly.

You've started forward. He lifts his eyebrows, so you stop. Where would you hit him?

"Two will mend. Six weeks, a good doctor. It's the next three that I'd worry about, since I mean to
twist." He selects the middle finger. "Either of you may answer."

Cleo's face is gray and running wet. She finds you through the goggles.

"Don't you dare," she says. "He gets that, he's got you. Then who's going to get *him?* It's my hand. I
say what it's for. Don't you *dare*."

* Tell him your name. He'll be able to hurt you from anywhere
  -> The Name
* Do as she says. It will cost her the hand
  -> The Hand
* Go for Cleo, and try to tear her out of his reach. If you're slow, he'll make her pay double
  @check dodging or perception or will vs 9, +speed: Speed, -1 if carried: ice on the floor, no points
  @success
    -> The Grab
  -> Both Hands

# The Name
@set named = yes
"{hero}," you say.

"*That's* it." He slaps his knee. "It was on the tip of my tongue." He takes out a little red book and
writes it down, asking whether he has it spelled right. Then he picks up the ice pick from the bar and
leans on it, with the point against his chest.

It goes in under your ribs. It grates on boiler plate and sticks.

@hurt 2
He frowns. He tries the seltzer, up his nose, and your boiler drinks it. "I see. Anything big, the train
takes. And I daren't send you anything really fine, you might *keep* it." He wipes the pick. "Small and
sharp, then, between the plates. We have all week."

Cleo won't look at you. You cross the floor on your knees and take her good hand, because there is
nothing else to do. Deep in her wrist, something lets go. **CLANK.**

He looks up sharply from the book. One line in it has just faded out.

@pause
-> Out of the Cellar

# The Hand
@set cleo = 1
You stand there. You have six hundred tons, and you stand there.

He does the middle finger. He asks her again. He does the first finger, turning it like a key. He asks
again. She has started to hum, some left-hand figure, the same four bars. He has to use the piano lid
for the thumb. It takes him three tries.

She never says it.

"Remarkable," says Mr. Gladhand, shooting his cuff. "We'll rest, and then do the left."

She slides off the bench toward you. You catch her by the good hand. Deep in her wrist, something lets
go. **CLANK.**

He frowns. He pinches his own arm, watching her. "Ow," he says. He stares at the place.

@pause
-> Out of the Cellar

# The Grab
@set splint = yes
@remember made_him_scream: You made Mr. Gladhand feel it
You don't have a plan. You have eight feet of floor. You go across it flat out and get her good hand in
yours just as he begins to twist.

**CLANK!** Deep in her wrist, something lets go.

**SNAP!**

Mr. Gladhand looks at his middle finger. It's pointing at the ceiling. It *stays* pointing at the
ceiling! He had her name all ready. There was no one on the line!

Half a century since he felt a thing. He has forgotten how it's done. His mouth goes square, like a
baby's, and for a long moment nothing comes out. Then it does. Oh, kid, they hear it in the *suburbs!*

@pause
-> Out of the Cellar

# Both Hands
@set cleo = 2
You're halfway there when your feet freeze to the floor. The old iceman has breathed on them.

"I did say stop," says Mr. Gladhand.

He lays both his hands flat on the keys. He nods to a Greeter, who takes hold of the piano lid. It is
solid mahogany. Mr. Gladhand has him keep on until the hinge breaks. He looks at you the entire time.

Cleo doesn't say your name. Near the end she can't say anything.

You tear loose, leaving the soles of your boots. You gather her up by the wrists, as lightly as you can.
Deep inside them, something lets go. **CLANK.** It would have worked. It would have worked a minute ago.

@pause
-> Out of the Cellar

# Out of the Cellar
@image old-january
@music fight
@person Old January, face january: An iceman. He kept Gladhand's nine days in the ice
@person Cleo Baptiste, face cleo: {pick cleo + 1: Gladhand broke two of her fingers | Gladhand ruined her right hand | Gladhand ruined both her hands}. She never told him your name
@if splint
  Two Greeters rush him out the back way, still howling. "January!" he screams. "JANUARY!"
@else
  "Now that," says Mr. Gladhand, "I can't have." He collects his hat and leaves by the back way.
  "January, see that they keep."

The iceman turns around. Icicles in his eyebrows! Tongs a yard long! This is **OLD JANUARY**,
who was asleep in bed when Gladhand spent nine days in that block. He hasn't been warm since!

You sling Cleo in the cape. The street stairs are at the far end of the room, behind every hat in the
world. Ice is already creeping across the door! All right! Here at last is something you're allowed to
hit!

* Go through them to the stairs, before the door freezes shut
  -> Last Call!
* Make your own stairs
  @only iron > 0
  @costs 2 coal
  It's called the Low Ceiling, isn't it? You curl around Cleo and jump. **KA-BLOOEY!** Joists, sidewalk,
  mailbox, stars! An arm of frost comes groping up out of the hole after you, but you're already gone.
  -> Couplings
* Fill the room with fog and walk out through it
  @only steam > 0
  @costs 2 coal
  **PSSSSHHH!** Hot steam meets cold iceman. Instant blizzard! You tiptoe up the stairs while behind you
  eight Greeters, by the sound of it, beat the daylights out of the hat rack.
  -> Couplings
* Go around by way of the walls
  @only speed > 0
  @costs 2 coal
  Bank the turn! Up the paneling, along the mirror, over the top shelf, **TINKLE-INKLE-INKLE**,
  with Cleo held level the whole way. The tongs close on a yard of red bunting.
  -> Couplings

# Last Call!
*(You have five rounds to reach the stairs.)*

@fight Old January, 2 x Greeter, Flash man on low-ceiling.tmx
@win by reaching Street stairs
@when round 1
  "Stand still," says Old January. "It only hurts at first." 
@when round 2
  Feet on the stairs! The lookout has come down to see the fun!
  @enter Greeter at Street stairs
@when round 3
  **PING! PANG! POW!** The cold has got into the pipes! Ice flies everywhere!
  @hurt everyone 1
@when round 4
  "Left," says Cleo, from inside the cape. "Big one. Drops his shoulder on the off beat."
  @inflict hero: forewarned
@when round 5
  The doorway's down to a porthole! Now or never!
@when round 6
  @if cellar = "cracked"
    The iceman is running like a gutter, and so is his ice! **SPLOOSH!** The whole doorway lets go! You
    put your head down and go up the waterfall.
    @stop won
  @else
    @stop lost
@when Old January is at half
  @set cellar = "cracked"
  "I am dripping," says Old January. "Look. I am dripping."
@won
  @set fame = min(fame + 1, 5)
  Fourteen steps in one! You burst onto the sidewalk with a straw hat on each fist, right in front of
  the matinee letting out. "It's {alias}!" They make a lane for you, all the way to Mercy Hospital.
@lost
  @set coal = max(coal - 1, 0)
   The tongs get you by the
  neck. Cold pours down your flues. Your fire shrinks to a match head.

  Old January holds you against his chest, shuddering, soaking it up. "Oh," he says. "Oh, that is nice."
  His eyes close. His arms go slack. For the first time in six years, he's dozed off!

  You crawl up the stairs with Cleo on your back and butt your way through the ice. It takes an hour to
  get lit again.
  @set cellar = "asleep"
-> Couplings

# Couplings
@image the-roundhouse
@music take-hold
@rest
**WEDNESDAY, FOUR A.M.!** Cleo's in Mercy Hospital under her aunt's name. You're in the roundhouse,
bending rails into knots.

"Quit that. Look here." Stosh holds up two air hoses, with an iron fitting on the end of each. He claps
them together. *Click.* "Know what we call these? Gladhands. Honest to God. Now, a car can't be on two
trains. Bigger engine backs up and takes hold..." **CLANK.** "She's yours. Anyone who shakes with you is
off his line."

Cleo's wrist! And the tailor, with his headache!

"Then I'd better tell you how long his line is." It's Roz Kaplan, coming in by the window. "I followed
the footprints."

@pause
She spreads an engraved invitation on the anvil. *Saturday midnight. The Zenith roof. Come as you were.*

"He takes with the left hand, see? Gout, bad livers, that's how he pays for the bands. I never knew
where he put it. His own birthdays, too. The man's ninety-four! Now he's sold four hundred tickets at a
million a head. What he's taking off them is *years*. Sixty apiece. He's got a thousand names in that
book, picked out of Cinder Flats."

Stosh does it on his fingers. Twenty-four years each. Young mothers. Men of fifty-five.

@if named
  "And he's given you to the morning papers," says Roz. "{hero}, dishwasher, dangerous. They spelled it
  wrong."

  A thin line opens along your jaw. Uptown, a man who can't sleep is shaving.
  @set fame = min(fame + 1, 5)

@show hands * 100 of 1000: In his book
@show chance The Broadcast: The city listens
@goal Gladhand: Uncouple the thousand before Saturday midnight. Then hit him
Three nights. A thousand hands. Whatever you leave, you'll have to get on Saturday, with the clock
running. You're going to need more train!

@call More power
Roz has a souvenir in her purse. She'd been using it for a paperweight.
@set coal = min(coal + 1, 5)

**CAN one dishwasher shake a whole neighborhood? WHAT is Gladhand doing right now? You won't like it!
Read on!**
@pause
-> Three Nights to Midnight!
