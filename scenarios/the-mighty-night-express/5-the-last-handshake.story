// Issue five: the way up, the broadcast, the stair door and the roof.

// Whether the city answered the broadcast.
@var heard = no
// Whether the hero hit him while he still had names.
@var maimed = no
@var stoked = no
// Where the first blow that he felt landed: "chin" or "shoe".
@var first_blow = "chin"

// The minutes that have gone by on the roof, one to a round. Midnight strikes after seven.
@var bell = 0

# The Zenith!
@image the-blazer
@music take-hold
**ELEVEN-THIRTY!** Searchlights! Limousines, nose to tail for a mile! Four hundred of the oldest,
richest people in the country are being carried into the Zenith Building. Half the town has turned out
to watch. Across the square, Track 1 at Union Station is empty.

"He won't call that train in while you're on the ground," says Stosh. "So you go up where he can see
you. I've got every railroad man off shift, and every hand you ever shook. We'll string them down the
fire stairs. That gets us to the front door." He looks at the square, half a million hats wide. "From
there to the train, you'll have to ask."

"Get me on that roof," says Roz, "and I'll give you something to ask with." She has a microphone down
her coat and a spool of wire on her back.

* Take the stairs, and clear them for Stosh
  @check endurance or athletics vs 6, +speed: Speed
  @success
    Eighteen hundred steps with a reporter under your arm! She does the weather on the way. You kick
    each fire door off its hinges as you pass and come out on top barely puffing.
  @failure
    @hurt 3
    Eighteen hundred steps, with a sledgehammer on every hundredth! You do the last ten floors on your
    hands and knees, while Roz hits people with the spool.
* Go up the outside, where the whole square can see
  @costs 1 coal
  @set fame = min(fame + 1, 5)
  @if iron >= speed and iron >= steam
    **CHUNK! CHUNK! CHUNK!** You make your own ladder, a fistful of granite at a time!
  @elif speed >= steam
    You back up three blocks, hit the front of the building at a hundred and ten and simply *keep
    going!*
  @else
    You point both cuffs at the sidewalk and go up on two white pillars, screaming in three-part
    harmony!
  One searchlight finds the red cape. Then they all do. The sound that comes up from the square nearly
  blows you off.
* Ride up with Inez
  @only with Ninety Stories
  "Never tried *up*," says Inez. She thinks about it. Your stomach stays on the sidewalk, and will have
  to be sent for.
* Go up with the caterers
  @only skilled stealth or deception or streetwise or commerce
  @set fame = min(fame + 1, 5)
  Cape in a soup tureen. On with an apron. You pick up a rack of dirty glasses, and thirty guards look
  straight through you! It's the best disguise in town. You spent three years on it. Roz rides under the
  dessert cart.

  At the top you lift the lid and shake out nine feet of red bunting. **TA-DAAA!** That's the band, who
  can't help themselves. A senator's wife has just handed you her plate.

@pause
@image the-roof
The roof! The Blazer goes up over you, thirty thousand bulbs, so loud with light that it hums in your
fillings. Far below, a whistle. The northbound slides into Track 1, with a padlock on every door.

He's finished the receiving line. Four hundred guests are skipping around the dance floor with their
diamonds falling off, twenty years old. And he has it all, twenty-four thousand years, in his left arm.
It has gone black. It hangs to his knee. It moves by itself.

"On the stroke of midnight, sport," calls Mr. Gladhand. "You've left me {hands * 100}, so they'll have
to take more apiece. That's your doing. I hope you'll think about it."

@if wife
  There's a streak of white in that patent-leather hair. "Where is she?" he says. It's the first thing
  he ever asked you that he didn't know.

  "Out for a drive."

@pause
He strolls a little nearer, dragging the arm.

@if alarm = "airship"
  "I bought the boots, you know. Four pair. I have them in my dressing room. I never laid a finger on
  those men, I only set out two dishes to see which you'd eat. Fifty-nine minutes, sport! I never stayed
  that long for a camera in my life."
@elif alarm = "tunnel"
  "I had a man with a stopwatch under young Roush. He called for you, did they print that? By the trade
  name. I thought, now there's a person who knows what a hundred to one is worth. I'd have picked the
  same."
@else
  "And how is Miss Baptiste? {if splint: I think of her whenever I try to button a shirt. | I sent her a
  pair of gloves. I do hope they came.}"

You don't answer.

"And now you're going to ask *them* for help? I've given that crowd thirty years of miracles. They've
never once asked where it went. They don't want to know. It's the only thing I ever really sold them."

Behind your back, Roz has spliced her wire into the sign's own loudspeakers. Half a million strangers
have to join hands, from the front door to that train. This town has to shut up and listen, for the
first time in its life! It'll take a big heart, a cool head or a great pair of lungs!

* Heart. Take the microphone and tell them the truth
  -> The Broadcast
* Head. Hide the microphone and let him talk. If he spots it, you lose a minute
  -> The Open Microphone
* Lungs. Climb the sign and roar it. Every gun on the roof will have a shot at you
  -> The Big F

# The Broadcast
@check leadership or persuasion or empathy or will vs 13, +fame: Fame, +2 if list: the names of his dead, +2 if tune: Cleo's tune, no points
@hide chance The Broadcast
"{if named: You've seen my name. You don't know me | You don't know me}," you say. It rolls out over the
rooftops. "I washed your cups. I don't know you either. There's a train over there with people locked in
it. There's a person next to you that you wouldn't miss. Take their hand."

@success
  -> Take Hold!
You said it too fast, with the echo stepping on it. Half a million faces look up, waiting for the stunt.
-> A Thin Line

# The Open Microphone
@check tactics or deception or investigation vs 12, +fame / 2: Fame, +2 if wife: he is rattled, +2 if list: the names of his dead, no points
@hide chance The Broadcast
You let your shoulders droop, with the microphone in the small of your back. You ask if he ever felt
sorry for them. Even once.

@success
  "For *cattle?*" says Mr. Gladhand. "I have {hands * 100} head at the station this minute."

  It goes out over the square, ninety feet tall. He looks around for the echo. You bring the microphone
  out front. "You heard him," you say. "Take hands, from here to that train."
  -> Take Hold!
@set bell = 1
"Every hour of the day," says Mr. Gladhand, leaning around you, right into it. "Good evening, folks!
Isn't it a grand night?" He does a full minute on the orphans' picnic. By the time you get a word in,
they're singing his campaign song.
-> A Thin Line

# The Big F
@check endurance or strength or intimidation vs 12, +fame: Fame, +1 if steam > 0: the whistle, +2 if tune: Cleo's tune, no points
@hide chance The Broadcast
Up the big F, with the bulbs bursting under your hands! You stand on top, where the whole town can see,
with one arm held out. **PANG! PANG!** Bullets are nothing, but one of them hits the main cable, and you
take the whole Blazer through your boots.
@hurt 4

"**TAAAKE HAAANDS!** FROM HERE TO THE TRAAAIN!"

@success
  -> Take Hold!
They hear it in Canada. In the square it's just a noise. They think it's the start of the fireworks.
-> A Thin Line

# Take Hold!
@set heard = yes
@image the-line
@call The first names
Nothing. Nothing. Then a ripple, by the fountain.

@if tune
  A cop starts whistling eight bars. A cabbie has the words. *Take hold, take hold!* Half a million
  people, flat!
It's spreading! Cops and pickpockets! Furs and overalls! The whole square is knitting itself together!
It hits Union Station in two places at once, with crowbars. They'll have those coaches open two at a
time. **Two hundred a minute!**
@pause
-> The Head of the Line

# A Thin Line
@call The first names
But down by the front door, a brakeman has grabbed a sailor. The sailor has grabbed a nun. It's a thin,
ragged, miserable little line. It wanders off through all those people, saying *excuse me*. It has one
hacksaw. It'll open one coach at a time. **A hundred a minute**, kid, and that's all you get.
@pause
-> The Head of the Line

# The first names
@if list
  You open the composition book. "Abbott, Mary," you read. "Aiello, Frank." You get as far as the C's.
  Down in the dark, one at a time, people are screaming *that's my brother*.

@return

# The Head of the Line
@image the-roof
**BANG!** The stair door! It's Stosh, purple, with ninety floors of people strung out behind him{if
nick_alive: , Nick among them}. He has someone by the elbow. She's wearing an overcoat over a hospital
nightgown.

"They wanted a strong man in front," says Cleo. "I said I'd earned it." She holds out {pick cleo + 1:
her right hand, splint and all | the plaster club | both plaster clubs}. She holds it where Mr. Gladhand
can see.

@if kept_seat
  "Front row," she says. "My turn."
@elif promised_seat
  "I had the nurse put out a chair," she says. "Not now. Take it."
@else
  "Well, go on. It's going to hurt whether you do or not."

You take hold. **CLANNNNG!** It goes down ninety floors and away across the square. The line is live! As
long as it stays in one piece, every soul they pull off that train is yours!

@show 7 - bell: Minutes to midnight
@pause
"Boys," says Mr. Gladhand, "shut that door."

Stosh plants himself in it, with the oil can. Hats are coming from all over the roof. It's {if bell = 0:
seven | six} minutes to midnight, with **{hands * 100} to go**. Whatever time is left over, that's how
long you get with *him*.

And here he is, right in front of you, with his chin out. "Or you could save all that trouble, sport. I
have to think of a name for each one. A quick worker might get in ahead of me."

* Turn your back on him and keep the hats off Stosh
  -> Hold That Door!
* Put on every pound of steam first
  @costs 2 coal
  @heal 10
  @set stoked = yes
  You gobble it down, dust and all. The needle goes around and bends on the pin.
  -> Hold That Door!
* Hit him. If he's quicker than you are, it lands on one of them
  -> Canal Street

# Canal Street
@set maimed = yes
@music dread
It's the fastest thing you ever did. He has said it before your arm is straight.

"Ida Sabo."

His hair doesn't stir. Roz has one earphone on, with the station at the other end. She listens. "Third
coach," she says. "An old lady from Canal Street. She was holding her grandson's ice cream. They say
it's her back."

"So close," says Mr. Gladhand. "Try the left."

* Put your hands down and go to the door
  @set bell += 1
  Cleo doesn't say anything. It has cost a minute.
  -> Hold That Door!
* Keep hitting him until he runs out of names
  -> Paid in Full

# Hold That Door!
@music fight
He goes up on the bandstand, out of the way, and opens the little red book.

*(Each round is a minute, and takes {if heard: 200 | 100} out of his book. You need only keep Stosh up
until it is blank.)*

@fight The headwaiter, 3 x Greeter, Bodyguard on zenith-roof.tmx
@win by protecting Stosh for 7 rounds at Stair door
@when each round from 2
  @set bell = min(bell + 1, 7)
  @if heard
    @set hands = max(hands - 2, 0)
  @else
    @set hands = max(hands - 1, 0)
  @if hands = 0
    @stop won
  @elif bell = 7
    @stop lost
  @else
    **CLANK!** {sequence: Up the stairs it comes, wrist to wrist! | A page goes white under his thumb! |
    Paper hats are pouring out of the station! | He's leafing faster and faster! | The nun has taken
    over the hacksaw! | Cleo's knees buckle, but she hangs on!} **{hands *
    100} to go!**
@when round 1
  @if stoked
    @inflict hero: Ironclad
@when round 2
  @if january = "cold"
    Frost runs across the dance floor. The freight elevator opens. "You would not let me have the
    river," says Old January. "I will have the old man."
    @enter Old January at Elevators
  @elif january = "warm"
    *Ding!* The elevator opens on six bruisers, out cold, and a pink old man with a pair of tongs.
    "Going down," says Lars.
  @else
    *Ding!* Another carload of hats!
    @enter 2 x Greeter, Bodyguard at Elevators
@when round 3
  He nods to the man in the booth. Every bulb in the bottom row of the Blazer bursts at once!
  **SPAK-SPAK-SPAK!** It's raining hot glass!
  @hurt 2
  The waiters are taking off their jackets. They've got straw hats under the trays!
  @enter 2 x Greeter, Flash man at Elevators
@when round 4
  @if named
    Mr. Gladhand says your name, tenderly, and runs the edge of a page across his eye.
    @hurt 3
@when round 5
  The trombone section! Is there *anyone* up here who isn't on the payroll?
  @enter 2 x Greeter, Bodyguard at Elevators
@won
  @if hands > 0
    // The hats ran out first, but the coaches still take their time.
    @if heard
      @set bell = min(bell + (hands + 1) / 2, 7)
    @else
      @set bell = min(bell + hands, 7)
    That's the last hat! There's nothing left to hit. You stand with your fists shut, listening to the
    coaches come off, one **CLANK** after another, while the big hand of the clock goes up.
    @if bell = 7
      @set hands = 1
      -> On Your Back
    @set hands = 0
  @if bell = 7
    -> On Your Back
  -> The First One
@lost
  -> On Your Back

# The First One
@image on-his-knees
@music take-hold
@hide hands * 100
**CLANK.** That's the last coach! Whoever on his payroll can still walk takes one look at his face and
makes for the elevators.

Mr. Gladhand turns a page. White. He turns it back. He holds the book up to the light. "Abernathy," he
says. "Abruzzo. Ackerman." He sounds like a man jiggling the hook of a telephone. {if named: Then he
gets to yours, the one hand you can't shake. Let him try it! Whatever you hit him with is train, and he
can't send that where it already is!}

@if with Ninety Stories
  Inez scoops up Stosh and Cleo and falls away with them, back through the door. "All yours all yours
  give him one for Papa!"
  @leave Ninety Stories
@else
  Stosh pulls Cleo back through the door. She makes him leave it open.

You walk across the dance floor. The guests get out of the way. You've been carrying this since Monday,
kid. Where do you want it?

* On the chin, where he asked for it
  **KA-POWWW!**

  His head goes back! It *goes back!* His hair stands up! He takes the ice swan with him, and eight feet
  of buffet!
* On his beautiful shoe, with all your weight
  @set first_blow = "shoe"
  **KRRUNNCH!**

  Six hundred tons, on one white kid oxford! He looks down. It's the first time in years! He goes over
  backward, and takes the ice swan with him, and eight feet of buffet!

He sits up in the salad. He has bitten his lip. He touches it and looks at his finger. {if splint: "Not
again," he says. "Oh, not *again*." | He doesn't know what it is. He waits for it to go to whoever it's
for. It stays.}

Then the left arm stands up, and pulls him up after it. It weighs twenty-four thousand years, and
nothing's going to budge him now. If he's on his feet at midnight, it'll go down that line of people
like fire down a fuse. **{pick 7 - bell: One minute | Two minutes | Three minutes | Four minutes | Five
minutes | Six minutes}**, kid!

@pause
-> The Last Handshake

# The Last Handshake
@image the-roof
@music fight
@fight Hollis Fairbrother on zenith-roof.tmx
@when each round from 2
  @set bell = min(bell + 1, 7)
  @if bell = 7
    @stop lost
  @elif bell = 6
    The big clock across the square clears its throat! One minute!
@when round 1
  @if first_blow = "chin"
    He's still seeing two of you!
    @hurt Hollis Fairbrother 3
  @else
    He comes at you hopping!
    @inflict foes: lamed
  @if wife
    And he's had no good girl to take his mornings. They all arrive together!
    @hurt Hollis Fairbrother 3
  @if kept_seat
    From the doorway, a slipper starts beating time. You've got a front row!
    @inflict hero: Ironclad
@when round 2
  The arm is splitting its seams! A stray year whips across your face!
  @hurt 2
@when round 3
  @if encore
    Cleo's singing it! Saturday's number! He's swinging in time, he can't help it, and here comes the
    place where both hands stop dead. You know that. He doesn't!
    @inflict foes: stunned
  @else
    A whole decade gets loose and goes through you!
    @hurt 2
@when round 4
  Rust! It's breaking out all over you!
  @hurt 3
@when round 5
  Rivets are dropping out of your sleeves! Finish it, kid!
  @hurt 3
@won
  @hide 7 - bell
  -> Twelve Strokes!
@lost
  -> On Your Back

// Every hero is as good as any other at their best attribute, so these rolls and the one in "On Your Back"
// keep the story fair between heroes and rulesets. The fight sets the odds, and what a failure costs.
# Twelve Strokes!
@image on-his-knees
The arm makes one last grab. You step inside it. **WHAM!** He goes through the bandstand and into the
bottom of the Blazer, and slides down. He's through! Count him out!

But who's going to tell the arm? You park the grand piano on it. It waits till the clock stands straight
up. **BONG!** The piano falls to sawdust! The arm digs its nails into the dance floor and comes for the
stair door, towing him behind it. For Cleo, and the whole city joined on in back of her!

You step onto the track. On Monday he stood in front of an express, and sent you the bill. You've got
no one to send it to. The first breath of all those years rusts your wheels solid, so forget the train.
Eleven more strokes, kid, on whatever you had when you were Suds. And don't touch that hand!

* Grab it by the wrist. You've held on to greasier things
  @check action vs 6, +3: you have beaten him, no points
  @success
    Three years of wet platters, and you never dropped one! **BONG!** It bucks you through the bass drum.
    **BONG!** It mops the floor with you. Nine! Ten! Your gloves rot off. Your sleeves go. Under them
    are two red, cracked, dishwater hands, and they *do not let go*. The fingers stop an inch from
    Cleo's slipper.
    -> On His Knees
  You have it for six strokes. Seven! Then the cuff turns to dust in your fist.
* Throw a switch. It's blind, and it'll shake anything that's held out to it
  @check wits vs 6, +3: you have beaten him, no points
  @success
    You snatch a waiter's glove and jam it on a mop. How do you do! The arm swerves, and pumps it, and
    finds nobody home. **BONG!** You hold it out again. **BONG!** Around the buffet! Around the bandstand!
    Nine! Ten! You run that thing onto every siding on the roof, until you're down to four inches of
    mop.
    -> On His Knees
  A waiter's glove, on a mop! It falls for that twice. The third time, it goes between your legs.
* Talk to the bootblack. He only ever wanted one of them to look down
  @check ego vs 6, +3: you have beaten him, no points
  @success
    You stand where he can see your shoes. You look down. "Hollis," you say. "I felt it. All six hundred
    tons. You can stop now."

    He looks up. He's nine years old, with a box. **BONG!** His right hand creeps out and takes hold of
    the bandstand rail, only for a moment, only to hear you say it again. Nine! Ten! The arm claws
    splinters out of the floor, at the end of its tether.
    -> On His Knees
  "Hollis," you say, looking down. For three whole strokes he looks back. Then he smiles for the cameras.

@music dread
It's by you! Ten! Cleo sees it coming and doesn't budge, because there are people on the stairs. You
dive. From the floor, there's just one part of it that you can still reach.

* Grab the left hand and take all the years yourself. You'll save them, and you won't be young again
  -> All Aboard
* Stay down
  -> Landslide

# On His Knees
@image the-blazer
@music take-hold
**BONG!** Twelve! And twenty-four thousand years, with no place to go, go home! Four hundred
debutantes and polo players sit down, all at once, and start asking for their pills. The rust drops
off you in sheets.

That leaves his own ninety-four. He holds up one spotted, shaking hand.

"No hard feelings," he whispers. "Friend. Sport. {if named: {hero}. | I'm so sorry, what *was* it?}"

@if vowed
  "The cook," you say. "What was his name?"

  His lips work. He's going through sixty years of hatcheck girls and aldermen. "Pappas," he says. "Nick
  Pappas. He had a new icebox." It's the first dead one he ever kept.

@done Gladhand: The book is blank, and he felt it
The train is pounding in your chest. It knows the way back. {if promised_cleo: Cleo is watching from the
door. You promised her a courtroom.}

* Shake his hand, and give him back his train. It will kill him, and your powers will go with it
  -> End of the Line
* Put your hands in your pockets and leave him for the law
  You let it hang there. It's the first time in his life. He keeps on holding it out, while the cops
  come up, while they put on the cuffs, wearing oven mitts.

  @pause
  -> The Microphone

# The Microphone
@image the-offer
The man who runs the Blazer has come out of his booth, with his cap off. He's got a tray of big brass
letters.

"Anything you like," he says. "On the house."

Roz holds out the microphone. {if promised_roz: "The whole story," she says. "You promised."} Then she
covers it with her hand.
@if named
  "He's got your name already, so it's no extra charge. But you know he'll be thinking of you. Every
  stubbed toe, as long as he lasts."
@else
  "He's still got your handshake, and they have radios in jail. You say your name, he's got one in his
  book. Every stubbed toe, as long as he lasts."

Half a million people are looking up.

* Say your name
  -> Your Name in Lights
* Pull down your goggles and step off the roof
  @needs not named: The whole town has your name already
  -> Who Was That?
* Hand the man the composition book
  @only list
  -> Fifty Minutes

# On Your Back
@hide 7 - bell
@image the-roof
@music dread
@if bell = 7
  **BONG.** Out of time. The arm swells, lashes out and lays you flat among the broken glasses. Your
  fire is one red speck.
@elif hands > 0
  They get the door shut, with Stosh's cap caught in it. You feel the line part. Then they all come and
  stand on you, among the broken glasses, until your fire is one red speck and the clock begins to
  strike.
@else
  You're on your back among the broken glasses. Your fire is one red speck. He leans on the buffet,
  getting his breath, until the clock begins to strike.

@if hands > 0
  He runs a finger down the little red book, to the first name that's left. "Zielinski," he says. "Just
  had twins." He raises the arm.
@else
  His book is blank. But Cleo is in the doorway, with the whole city joined on behind her and no engine
  on the front. "Miss Baptiste," he says, limping toward her. "How *thoughtful*. All in a row."

He has to step over you to do it. His left hand swings by, a foot from your face. You can't turn a wheel,
kid. All you've got is what you had when you were Suds.

* Grab the left hand and take all the years yourself. You'll save them, and you won't be young again
  -> All Aboard
* Grab the right hand and ram the train back down it. If you slip, he gets them all
  @only hands = 0
  @check action or wits or ego vs 4, -1: flat on your back, no points
  @success
    @done Gladhand: The book is blank, and he felt it
    He can't help it. Sixty years of habit! A hand comes up at him, and he *shakes* it. The long arm
    bursts. The years go howling home across the dance floor to the people who earned them.
    -> End of the Line
  Your glove is wet. It slides off his fingers like a plate.
  -> Landslide
* Stay down
  -> Landslide
