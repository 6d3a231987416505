// Chapter three: the first three sheds. The rules are shown, and then tested.

// Wannes is "alive", "dead", or dead and "robbed" of his candle.
@var wannes = "alive"
// A lit stub has been left in Number Three.
@var stub = no
// The hero broke these, and their owners felt it.
@var cooper = no
@var singer = no

@status Chilled
  icon: frozen-block
  bonus: -2
  lasts: 3
  bad

@ability Grip
  icon: grab
  roll: attack
  power: 2
  text: It goes round once, then round again.

@foe The cooper
  fights like: minion
  hits: 14
  action: d8
  abilities: Grip
  never yields
  moves: pays out
  falls: goes slack
  icon: grab
  face: cooper
  look: Nine feet of forearm, with an anchor tattooed on it, drawn out to a blue thread. The bud at the wrist has opened.
  says at start: Is there any more of that, Marie? Is there the rind?
  says on a hit: I've got hold of something. Marie, wake up. It's warm.
  says at half: Christ. Christ, Marie, it's not my week.
@foe The singer
  fights like: minion
  hits: 10
  action: d6
  abilities: Grip
  never yields
  moves: lets itself down
  falls: goes slack
  icon: screaming
  face: singer
  look: It was grown from a tonsil. It is mostly neck.
  says at start: Hail Mary, full of grace. Hail Mary, full of. Hail Mary.
  says on a hit: I'm sorry, whoever you are. I can't make it stop.
  says at half: Please don't. I can feel that. Please.
@foe The thin arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
@foe The wet arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
@foe The split arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
@foe The flat arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
@foe The newest arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
@foe The burnt arm
  fights like: minion
  hits: 3
  abilities: Grip
  mindless
  never yields
  moves: reaches
  falls: goes slack
  icon: grab
  face: shoot
  look: It ends in a black point.


// Follows every burning of the candle.
# The candle
@if inches > 0
  {cycle: You run a nail down the candle, counting rings. | You feel what is left. | You measure the candle against your thumb.}
  {pick min(inches, 9): One inch. | Two inches. | Three inches. | Four inches. | Five inches. | Six inches. | Seven inches. | Eight inches. | More than you began with.}
@elif visited The windlass or visited The yard door
  That was the last of the candle. The next light that you see will be the sun, if you see one.
@else
  @first
    That was the last of the candle. You put your finger in the socket of the spike to be sure. You find a crumb of wick and a frill
    of tallow, still soft. You eat it before you have thought.

    For a while the shape of the flame stays on your eye, green, wherever you look. You find that you are turning your head to follow
    it. You find that you are leaning.

    Then that goes too. From here on, there is nothing to draw them but your breath.
  @else
    The socket is empty again.

@return


// Each failure in the dark comes here. The first hold was in the yard.
# Held
@set held += 1
@if held >= 3
  -> The third time

They are much slower to let go than they were in the yard. One finger stays behind, on the pulse under your jaw, until it
is sure. That is twice. **The next time, it will kill you.**

@return


# Number One
@emblem wooden-door
@image number-one
@music the-sheds
@hide 3 - calls
@if calls < 3
  @heal 3
  @point
  You have had twenty minutes with your back to the warm wall, and your legs have stopped shaking, when the latch lifts.

Wannes shuts the door, then a second door, then a curtain of sacks. The dark is complete, and
blood warm. All round you goes a small continual noise: creaks, ticks, now and then a soft wet pop.

"That's it growing," he says. "Light up. You need to see this once."

@set inches -= 1
Rhubarb. Only that. It stands in thousands, waist high, scarlet, each stick holding up a crumpled yellow
leaf. Every leaf is turning toward your candle.

"This is what we show the inspector. It thinks it's buried, so it goes looking for the day. It takes nothing from the
soil. It all comes out of the root, till there's no more root." He looks at you both. "You're the root. Sixty-three
of you, counting the master. His arm was the first. That's had Number Five to itself for nineteen years."

@if not green
  He shows you a stick that has stood under a nail hole. It is squat and dark. "Day spoils it. Once it's green it feeds
  itself, see. Lets the root alone."

Then the light falls on your leg, and he stops.

* Show him the marks
  He does not touch them. He counts them with his eyes, up to the hip, and moves a little way off along the plank.
* Ask what the string is for
  "That's your leader. That's ten years, to a customer. You only get it once." He wipes his palm down his apron. He has not
  taken his eyes from your leg. "I've a light hand. I don't believe they feel much."

  "Verbist did," says Griet.
* Listen to the far wall
  @only skilled perception or animals or magic
  @set forewarned = yes
  Under the ticking is another sound, two sheds off: the murmur of a ward at night. Many voices, none of them answering another.

  "That's the buds," says Wannes, still looking down. "They say what the root's saying, wherever the root is. Madame likes to sit
  and listen."

"I told you. The cobbles." He pinches out your wick. "Now hear me. It goes to a flame. No flame, it goes to the breath. If it gets
you, stand still; it's only feeling what you are. It'll let go twice. They're all joined up, underneath. The third time, they know you."

You have had one. Griet asks how many he has had.

"Two," he says. "Eleven years ago."

@call The candle
@pause
-> Number Two

@var forewarned = no


# Number Two
@emblem grab
@image number-two
Behind the inspector's wall hangs another curtain. Wannes goes through it with his own candle. You
see the place for a moment past his shoulder.

These are the young ones. They come up to your chest. They stand in beds on either side of a path one plank
wide, very straight, very clean, pink at the base and white above. Most have a hand at the top. The hands are
closed. As his light goes by, they open.

A man in a postman's cape is standing on the plank. He has come by himself, on some earlier tram. He is keeping perfectly still,
with hands all over him.

"That's his third," Wannes says. "I heard the other two."

They are not feeling him over. They have tipped his head back. A row of fingertips lies along his lips, waiting. He sees the candle, and
people, and he opens his mouth to call to you.

It takes about a minute. The cape fills out. Then they lift him off the plank, to leave it clear.

@pause
Wannes goes on. His light dwindles, with a rustle following it, then turns a corner.

Sixty paces. Griet takes hold of you from behind.

* Burn an inch, hold it well out, and walk
  @costs 1 inch
  They bow to it from both sides. You walk down an aisle of offered palms. They are all different. One has
  a wart. One has the dent of a ring. One has bitten nails, though nothing here has ever bitten them.

  They stroke the spike. They crowd round the flame until it shines red through them. You smell the
  nearest ones singe. They do not draw back. In the city, people will be sitting up in bed and shaking
  their empty cuffs.

  Not one of them touches you. At the far end your arm is trembling so that you can hardly pinch the wick.

  @call The candle
* Go in the dark, on one breath. Fail, and you are held
  @check endurance or stealth or will vs 5, -1 if cold: the warmest thing here, +1 if blanket: chilled to the bone
  @success
    You fill your chest and go. The plank is slick. On both sides the creaking keeps its own slow time. At
    thirty paces something trails across your ear, by accident. At fifty there are lights in your eyes.

    You get your face into the sacking at the far end and breathe through that. Behind you, sixty paces of
    hands lean in together over the place where you might have been.
  @failure
    At thirty-five paces you let out a thread of air through your nose.

    The creaking stops. A fingertip arrives on your upper lip. Another settles beside it. They have never touched anything before. They are very soft. They go into your nostrils to the first joint. They
    lift your lip and count along your teeth. A whole hand closes over the top of your head.

    You stand still. You stand still.
    @call Held
* Go on your belly, in the drain beside the plank
  @only skilled survival or tactics or athletics
  @hurt 1
  Warm air rises. If you breathe into the drain, they will look for you a yard too high. You explain it to
  Griet with your mouth against her ear.

  It works. It is four inches deep in what runs off the beds. All the way, you can hear them patting the air
  above your back. Your opened knees leave a taste in the water that makes the roots stir against your ribs.
-> Number Three


# Number Three
@emblem screaming
@image number-three
Wannes is waiting at the corner. "These are last autumn's," he says. "These are drawn. Keep your head down."

They have reached the roof and gone along it. They hang in loops from the tie beams, elbow after elbow. Here
and there is a bud the size of a head, in a wet brown skin. One splits as you pass. What unfolds is yellow
and deeply creased. It has eyelids, with nothing yet behind them.

"Shove over," it says, in a drowsy woman's voice. "You've got all the blanket."

They are all talking. They mutter, snore, ask the time. Most of them are asking for food.

* Read the labels as you go
  *P. Smets, cooper. Wife, but timid.* That one is the thickest in the shed. *Mlle Aerts, singer. No family.*
  It is the doctor's writing. He has put a small tick by those who are good feeders.

  "Don't hit them, whatever happens," Wannes says, turning to you. "They feel it just the—"
* Keep your eyes on his light
  You watch the flame and the old white hand that carries it. He holds it at the full stretch of his arm. The
  loops slide along the beams above it, keeping up.

  "Nearly through," he says, turning to you. "You've done well. There's many a—"

He has put his weight on the bad foot. It is only a stumble. The candle tips against his apron, where thirty-one
years of tallow have soaked in.

@image wannes-alight
He lights from hem to shoulder. The whole roof comes down to him, quite slowly, with its hands open.

He has been held twice.

* Cut two inches, light them, and throw them down the shed
  @costs 2 inches
  @set stub = yes
  You bite through the tallow at the second ring. You light the piece at his sleeve and throw. It lands in a bed ten yards back. It gutters. It
  stays lit.

  He is still the brighter. You get the apron by its strings, drag it over his head, and fling that after the stub.

  The nearest hand has already tipped his chin. It stops. One at a time they turn over and go away along the beams, toward the fire.

  Griet gets him under the arm. He is making a small noise with each breath.

  @call The candle
* Throw yourself on him and smother it. Fail, and you are held
  @check athletics or strength or medicine vs 6
  @success
    @hurt 1
    You take him down into the wet bed and lie on him. You feel the flames go out against your stomach, one
    patch at a time. You put your hand over his mouth, and your own mouth into the soil.

    They pat the ground all round you. They find his candle, still burning, and close on it in a ball.

    Griet gets him under the arm. He is making a small noise with each breath.
  @failure
    @set wannes = "dead"
    @failed Wannes: Wannes died in Number Three
    You are a second late. You land on a mat of wrists. They have put the fire out themselves, by covering it.
    Through them you can feel him trying to kick.

    They want the warm place that his breath comes from. They go in after it, one behind another. His neck
    thickens. He is looking at you.

    Something has taken you by the face.
    @call Held
* Snatch up the candle that he has dropped
  @set wannes = "robbed"
  @set inches += 3
  @failed Wannes: You took Wannes's candle while he died
  @remember robbed: You took Wannes's candle while he died
  It has rolled to your foot. Three inches. You have it in your pocket before he hits the ground.

  They put the fire out by covering it. Then they look for what else is warm. He keeps his teeth shut for a long
  time; he knows his trade. They wait. When he has to breathe they go in, one behind another, up to the third
  elbow.

  Griet saw. She says nothing. *Under the soil, her hand has gone slack.*
-> The long plank


# The long plank
@emblem run
The door to the cross passage is twenty yards off. Between you and it, the biggest of them are letting themselves
down from the beams. They hang across the plank, turning.

{if wannes = "alive": Griet cannot carry him and dodge. | Griet has stopped moving. You shake her until she looks at you.}
You point her along the wall, in the dark. You will take the middle, breathing hard, and bring them after you.

You have your {hero.weapon}. But whatever hurts them will hurt a sleeper in the city, and all you need is the door. **If they pull you
down here, you will die.**

* Leave two lit inches behind you first, to draw off the small ones
  @only not stub
  @costs 2 inches
  @set stub = yes
  You saw through the tallow with your thumbnail and stand the piece on a brick. The side shoots are there before you have straightened up.

  @call The candle
  -> The run
* Run for the door. You need not harm any of them -> The run
* Do not run. Walk into them, stand still, and be held for the second time
  @only held < 2
  It is the hardest thing that you have ever done with your legs. You go up the middle of the plank with your mouth open,
  until the cooper's hands meet behind your back.

  Then the rest come. They lift you off your feet. They pass you along under the roof, face up, with the slates going by an
  inch from your nose, each one taking its turn to learn you. It is a long shed. They are thorough. One of them has a
  thimble callus and does your eyelids.

  @call Held
  You drop beside the door. Griet is through it already.
  -> The cross passage


# The run
@music dread
@fight The cooper, The singer, The thin arm on number-three.tmx
@win by reaching The passage door
@when round 1
  @if skilled lore
    The long neck has stuck at the same place in its prayer. You give it the next four words, without meaning to. It turns toward you.

  @if cold
    The pipes have cooled. They are stiff with it.
    @inflict foes: Chilled
@when round 2
  @if stub
    Behind you, a knot of them is wringing itself round the little flame.
  @else
    The bed beside the door heaves. More are coming up.
    @enter The wet arm, The split arm at The last bed
@when round 4
  @if stub
    The stub goes out. Everything that was holding it turns round.
  @else
    The loops overhead are paying out, all down the shed.
  @enter The flat arm at The first bed
@when The cooper is out
  @set cooper = yes
  It has broken across the edge of the bed. The face says that it cannot move its side. It says so to Marie, several times.
@when The singer is out
  @set singer = yes
  The long neck has folded. It goes on with its prayer for three more words.
@when hero is at half
  Your knees are going. If you fall, they will cover you.
@won
  -> The cross passage
@fled
  You throw yourself flat and go under the beds, where the pipes run. You get almost to the end. Then your ankle is
  taken. You are drawn back a yard, without haste, and turned over.
  @call Held
  Griet's arm comes through the door and finds your collar.
  -> The cross passage
