// Issue five: the way up, the broadcast and the roof.

// Whether the city answered the broadcast.
@var heard = no
// Whether a blow of the hero's side landed on someone in the book.
@var maimed = no
@var stoked = no

// The rounds that have gone by on the roof. Midnight strikes after nine.
@var bell = 0
// How the fight ended, if by a block: "spent" or "midnight".
@var finish = ""

# The Zenith!
@image the-blazer
@music take-hold
**ELEVEN-THIRTY!** Searchlights! Limousines, nose to tail for a mile! Four hundred of the oldest,
richest people in the country are being carried into the Zenith Building like so much rare cheese. Half
the town has turned out to watch. Union Station is letting out the excursion crowd, sticky and yawning,
right into the square.

The elevators are full of Bodyguards. The roof is a thousand feet up. Roz is beside you, with a
microphone down her coat and a spool of wire on her back.

"Get me up there," she says, "and I can put you on every loudspeaker in the city."

* Take the stairs, and leave every door open behind you
  @check endurance or athletics vs 6, +speed: Speed
  @success
    Eighteen hundred steps with a reporter under your arm! She does the weather on the way. You kick
    each fire door off its hinges as you pass and come out on top barely puffing.
  @failure
    @hurt 3
    Eighteen hundred steps, with a Bodyguard on every hundredth! You do the last ten floors on your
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
    You point both cuffs at the sidewalk and go up on two white pillars, screaming like a calliope!
  One searchlight finds the red cape. Then they all do. The sound that comes up from the square nearly
  blows you off.
* Ride up with Inez
  @only with Ninety Stories
  "Never tried *up*," says Inez. She thinks about it. Your stomach stays on the sidewalk, and will have
  to be sent for.
* Go up with the caterers
  @only skilled stealth or deception or streetwise or commerce
  Off with the cape. On with an apron. You pick up a rack of dirty glasses. It's the old magic: thirty
  Bodyguards look straight through you! Roz rides under the dessert cart. It's the best disguise in
  town. You spent three years on it.

@pause
@image the-roof
The roof! The Blazer goes up over you like the wall of a furnace, thirty thousand bulbs, so loud with
light that it hums in your fillings.

He's finished the receiving line. Four hundred guests are skipping around the dance floor with their
diamonds falling off, twenty years old. And he has it all, twenty-four thousand years, in his left arm.
It hangs to his knee. It's gray. It moves by itself.

"On the stroke of midnight, sport," calls Mr. Gladhand. "You've cost me some names, so the rest will
have to take more apiece. That's your doing. I hope you'll think about it."

He strolls a little nearer, dragging it. "And how is Miss Baptiste? {if splint: I think of her whenever
I try to button a shirt. I'm going to find her again, you know. | I sent her a pair of gloves. I do hope
they came.}"

You don't answer.

"I had you looked into. It came to one line. *{hero.background}.* Then a sink. And you're going to ask
*them* for help? I've given that crowd thirty years of miracles. They've never once asked where it went.
They don't want to know, sport. It's the only thing I ever really sold them."

Behind your back, Roz is splicing her wire into the sign's own loudspeakers. She needs ten more seconds.

* "Then I'll be the first to tell them."
  "Do," he says. "I love an amateur."
* "They asked. You had them in a ward."
  "Only a hundred," he says, hurt. "Out of three million. I'd call that a mandate."
* Keep him talking until the wire is live
  @only skilled deception or tactics or empathy
  @set fame = min(fame + 1, 5)
  You let your shoulders droop. You ask if he ever felt sorry, even once.

  "For *cattle?*" says Mr. Gladhand. The last word goes out over the square, ninety feet tall. He looks
  around for the echo.
* Ask how he's feeling his age
  @only wife
  @set fame = min(fame + 1, 5)
  There's a streak of white in that patent-leather hair. He has been leaning on the furniture. "Where is
  she?" he says. It's the first thing he ever asked you that he didn't know.

  "Out for a drive," you tell him.

"You're on," says Roz.
-> The Broadcast

# The Broadcast
You can't reach them. They're a thousand feet down, lost in a crowd of half a million. But a handshake
runs down a line. If that whole square took hands, every stranger, in at the doors, up the stairs...
You'd need all of them. You'd need this town to shut up and listen, for the first time in its life.
It'll take a big heart, a cool head or a great pair of lungs!

@check leadership or tactics or endurance vs 12, +fame: Fame, +2 if list: the names of his dead, +2 if tune: Cleo's tune, no points
@hide chance The Broadcast
@if list
  You open the composition book. "Abbott, Mary," you say. "Aiello, Frank." You get as far as the C's.
  Down in the dark, one at a time, people are screaming *that's my brother*.

@success
  @set heard = yes
  @image the-line
  "You don't know me," you say. It rolls out over the rooftops like freight. "I washed your cups. I
  don't know you either. There's a person next to you that you wouldn't miss. Take their hand."

  Nothing. Nothing. Then a ripple, by the fountain.

  @if tune
    A cop starts whistling eight bars. A cabbie has the words. *Take hold, take hold!* Half a million
    people, flat!
  It's spreading! Cops and pickpockets! Furs and overalls! The whole square is knitting itself together.
  One end is pouring in at the doors of the Zenith with Stosh in front{if nick_alive: , and Nick right
  behind him}!
  @set hands = max(hands - 2, 1)
@failure
  You tell them. You tell it too fast, with the echo stepping on it. Half a million faces look up,
  waiting for the stunt.

  But one striped cap is moving. Stosh has grabbed a sailor. The sailor has grabbed a nun. It's a thin,
  ragged, miserable little line. It's starting up the stairs one body at a time. It'll get here. It
  won't be quick.

* Hold the roof until they come
  -> The Last Handshake
* Climb the sign, where they can see you, and ask them again. You'll be a sitting duck
  @only hands > 1
  @set hands -= 1
  @hurt 4
  You go up the big F with the bulbs bursting under your hands and stand on top, holding out one arm.
  **PANG! PANG!** Every gun on the roof has a turn. But down there they can finally see what you mean. A
  hundred more start for the doors!
  -> The Last Handshake
* Put on every pound of steam first
  @costs 2 coal
  @heal 10
  @set stoked = yes
  You gobble it down, dust and all. The needle goes around and bends on the pin.
  -> The Last Handshake

# The Last Handshake
@image the-roof
@music fight
Mr. Gladhand sighs and hands his hat to a waiter.

Now listen, kid. While there's one name left in that book, **every blow you land on him lands on one of
them**. The iron stair rail runs from the lobby to your feet. The line will take a hundred off him each
round{if not heard: , once it gets going}. Keep away from him! Hit the hats! When the book is blank,
he's all yours. You have nine rounds till midnight!
@show 9 - bell: Rounds to midnight

@if with Ninety Stories
  "I'll take the stairwell," says Inez, "I'll pull them up I'll keep it clear, if I stay here I'll hit
  him I know I will," and she's gone down the middle of it like a dropped wrench.
  @leave Ninety Stories
  @set hands = max(hands - 1, 1)

// Gladhand's power is these blocks. Until `hands` is 0, harm to him is harm to the city. Then
// `@change` puts a foe who can be hurt in his place.
@fight Mr. Gladhand, 2 x Greeter, Bodyguard on zenith-roof.tmx
@when each round from 2
  @set bell = min(bell + 1, 9)
  @if hands = 0
    {cycle: The gray arm is splitting its seams! A stray year whips across your face. | Another year
    gets loose and goes through you like a cold wire! | Rust! It's breaking out all over you!}
    @hurt 1
    {once: He's patching himself as he goes, with whatever he can snatch out of the air. Hit faster!}
    @heal Hollis Fairbrother 1
  @elif not heard and bell < 4
    {sequence: Nothing yet. They're only at the tenth floor! | Still nothing! Thirtieth floor, and the
    nun has a stitch! | Was that a tremble in the rail? Hang on, kid!}
  @else
    @set hands -= 1
    @if hands = 0
      The stair door bangs open! It's Stosh, purple, with the whole city strung out behind him. He slaps
      his hand in yours. **CLANNNNNG!** It goes down ninety floors like the crack of doom! Every page in
      the little red book turns white! NOW, kid!
      @change Mr. Gladhand into Hollis Fairbrother
      @if wife
        And he's had no good girl to take his mornings. They all arrive together!
        @hurt Hollis Fairbrother 5
    @else
      {cycle: **CLANK!** It comes up the stair rail and through your boots! A hundred more! | **CLANK!**
      Another hundred! You can hear them on the stairs! | **CLANK!** He's leafing through the book with
      his thumb, faster and faster!}
@when round 1
  @inflict hero: Under steam
  @if heard
    Half a million people are hollering for you. It's like being plugged in!
    @inflict hero: heartened
  @if stoked
    @inflict hero: Ironclad
@when round 2
  @if january = "cold"
    Frost runs across the dance floor. The freight elevator opens. You should have finished him on the
    train!
    @enter Old January at Elevators
  @elif january = "warm"
    *Ding!* The elevator opens on six Bodyguards, out cold, and a pink old man with a pair of tongs.
    "Going down," says Lars.
  @else
    *Ding!* Another carload of hats!
    @enter 2 x Greeter at Elevators
@when round 3
  He nods to the man in the booth. Every bulb in the bottom row of the Blazer bursts at once!
  **SPAK-SPAK-SPAK!** It's raining hot glass!
  @hurt 1
@when round 4
  @if named and hands > 0
    Mr. Gladhand says your name, tenderly, and puts his thumb in a light socket.
    @hurt 3
  @elif splint
    He bangs his splinted finger on a table. Then goes white to the lips.
    @inflict foes: exposed
@when round 8
  The big clock across the square clears its throat! Two rounds to midnight!
@when round 10
  **BONG.**
  @set finish = "midnight"
  @stop lost
@when Mr. Gladhand is at half
  @if hands > 0
    @set maimed = yes
    He isn't marked. Far down in the square, a hole opens in the crowd, with someone lying in it. Stop,
    kid. Stop hitting him.
@when Hollis Fairbrother is out
  @stop won
@when Mr. Gladhand is out
  @if hands > 0
    @set finish = "spent"
    @stop won
@won
  @hide 9 - bell
  @if finish = "spent"
    -> Paid in Full
  -> On His Knees
@lost
  @hide 9 - bell
  -> On Your Back

# On His Knees
@image on-his-knees
@music take-hold
@set hands = 0
**KA-POWWW!**

He goes through the bandstand, through the ice swan and into the bottom row of the Blazer.
**POP-POP-POP-POP!** He slides down. There's something on his lip. He touches it and looks at his
finger, and doesn't know what it is.

**BONG!** Midnight! And twenty-four thousand years, with no place to go, go home! It sweeps the dance
floor like a wind through dead leaves. Four hundred debutantes and polo players sit down, all at once,
and start asking for their pills.

That leaves his own. He's ninety-four. He holds up one spotted, shaking hand.

"No hard feelings," he whispers. "Friend. Sport. {if named: {hero}. | I'm so sorry, what *was* it?}"

@if vowed
  "The cook," you say. "What was his name?"

  His lips work. He's going through sixty years of hatcheck girls and aldermen. "Pappas," he says. "Nick
  Pappas. He had a new icebox." It's the first dead one he ever kept.

@done Gladhand: The book is blank, and he felt it
The train is pounding in your chest. It knows the way back. {if promised_cleo: You can hear Cleo: *I
want to walk in wearing a hat.*}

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

Roz holds out the microphone. {if promised_roz: "You promised," she says. Then she covers it with her
hand. | Then she covers it with her hand.}
@if named
  "He's got it already, so it's no extra charge. But you know he'll be thinking of you. Every stubbed
  toe, as long as he lasts."
@else
  "But he's still got your handshake, and they have radios in jail. You say it, he's got one name in his
  book. Every stubbed toe, as long as he lasts."

Half a million people are looking up.

* Say your name
  -> Your Name in Lights
* Pull down your goggles and step off the roof
  @only not named
  -> Who Was That?
* Hand the man the composition book
  @only list
  -> Fifty Minutes

# On Your Back
@image the-roof
@music dread
@if finish = "midnight"
  Out of time! The gray arm swells, lashes out and lays you flat among the broken glasses.
@else
  You're on your back among the broken glasses. Your fire is one red speck. Across the square, the clock
  begins to strike.

@if hands > 0
  He opens the little red book. Then runs a finger down to the first name. "Abernathy," he says. "Just
  had twins." He raises the gray arm.
@else
  His book is blank. But the stair door is open. Stosh is standing in it with his hand still out, and
  the whole city joined on behind. "Wozniak, isn't it?" says Mr. Gladhand, limping toward him. "How
  *thoughtful*. All in a row."

He has to step over you to do it. His left hand swings by, a foot from your face.

* Grab the gray hand and take all the years yourself. You'll save them, and you won't be young again
  -> All Aboard
* Grab the right hand and ram the train back down it. If you slip, he gets them all
  @only hands = 0
  @check will or strength or sleight vs 8, no points
  @success
    @done Gladhand: The book is blank, and he felt it
    He can't help it. Sixty years of habit! A hand comes up at him, and he *shakes* it. The gray arm
    bursts like a feather pillow. The years go howling home across the dance floor to the people who
    earned them.
    -> End of the Line
  Your glove is wet. It slides off his fingers like a plate.
  -> Landslide
* Stay down
  -> Landslide
