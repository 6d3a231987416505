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

@ability Wring
  icon: grab
  roll: attack
  power: 2
  text: It goes round once, then round again.

@foe The cooper: brute
  hits: 14
  action: d8
  weapon: none
  abilities: Wring
  quirk: lumbering
  icon: grab
  face: cooper
  look: Nine feet of forearm, with an anchor tattooed on it, drawn out to a blue thread.
  says at start: Is there any more of that, Marie? Is there the rind?
  says on a hit: I've got hold of something. Marie, wake up. It's warm.
  says at half: Oh Christ. Oh Christ, it's not Thursday yet.
@foe The singer
  hits: 10
  action: d6
  abilities: Wring
  icon: screaming
  face: singer
  look: It was grown from an ear. It is mostly neck.
  says at start: Hail Mary, full of grace. Hail Mary, full of. Hail Mary.
  says on a hit: I'm sorry, whoever you are. I can't make it stop.
  says at half: Please don't. I can feel that. Please.
@foe A side shoot
  fights like: minion
  mindless
  hits: 3
  icon: grab
  face: shoot
  look: Wrist after wrist after wrist.


// Said once, on the first page after the candle has run out.
# The last inch
@if light = 0
  @first
    That was the last of the candle. You put your finger in the socket of the spike to be sure. There is a crumb of wick, and a frill
    of tallow, still soft. You eat it before you have thought.

    For a while the shape of the flame stays on your eye, green, wherever you look. You find that you are turning your head to follow
    it. You find that you are leaning.

    Then that goes too. From here on, there is nothing to draw them but your breath.

@return


// Each failure in the dark comes here.
# Held
@set held += 1
@if held >= 3
  -> The third time
@if held = 1
  Then, a finger at a time, you are let go. That is once.

@else
  They are much slower to let go than before. One finger stays behind, on the pulse under your jaw, until it
  is sure. That is twice. **The next time, it will kill you.**

@return


# Number One
@emblem wooden-door
@image number-one
@music the-sheds
@hide 3 - calls
Wannes shuts the door, then a second door, then a curtain of sacks. The dark is complete. It is as warm as
blood. All round you there is a small continual noise: creaks, ticks, now and then a soft wet pop.

"That's it growing," he says. "Light up. You need to see this once."

@set light -= 1
Rhubarb. Only that. It stands in thousands, waist high, scarlet, each stick holding up a crumpled yellow
leaf. Every leaf is turning toward your candle.

"This is what we show the inspector. Two years in the field, getting fat. Then a frost. Then in here. It
thinks it's buried, so it goes looking for the day. It takes nothing from the soil. It all comes out of
the root, till there's no more root." He looks at you both. "You're the root."

* Ask why they work by candle
  @once
  "Day spoils it." He takes you to a place where a nail has dropped out of the roof. The stick beneath is
  squat and dark green. "One pinhole. Once it's green it feeds itself, see. Takes nothing more off the
  root. No use to anyone." He snaps it off and plugs the hole with tallow.
  @again
* Ask what the string is for
  @once
  "Side shoots, you can pull all winter. But there's one in the middle, the leader. That's the one with the
  good in it. That's ten years, to a customer. You only get it once." He wipes his palm down his apron.
  "I've a light hand. They've told me that. I don't believe they feel much."

  "Verbist did," says Griet.
  @again
* Listen to the far wall
  @once
  @only skilled perception or animals or magic
  @set forewarned = yes
  Under the ticking there is another sound, two sheds off. It is a murmur, like a ward at night. Many
  voices, none of them answering another.

  "That's the buds," says Wannes. "When they open, they say what the root's saying. Wherever the root is.
  You get used to it. Madame likes to sit and listen."
  @again
* Ask how to get through the next shed alive
  @show held of 3: Times held
  He holds up a thumb. "It goes to the flame. It doesn't want you, it wants the light. So hold it well out
  and keep walking. If you're in trouble, cut off an inch or two, light that, and leave it behind."

  A finger. "No flame, it goes to the breath. So if you're in the dark, don't."

  Another. "If it gets you, stand still. It's only feeling what you are. It'll let go. It'll let go twice.
  They're all joined up, underneath. The third time, they know you."

  Griet asks how many times he has been held.

  "Twice," he says. "Eleven years ago."
  -> Number Two

@var forewarned = no


# Number Two
@emblem grab
@image number-two
Behind the inspector's wall there is another curtain. Wannes goes through it with his own candle. You
see the place for a moment past his shoulder.

These are the young ones. They come up to your chest. They stand in beds on either side of a path one plank
wide, very straight, very clean, pink at the base and white above. Most have a hand at the top. The hands are
closed. As his light goes by, they open.

He does not wait. The light dwindles, with a rustle following it like wind over barley. Then it turns a corner.

Sixty paces. Griet takes hold of the back of your {if coat: shirt | coat}.

* Light the candle, hold it well out, and walk
  @costs 1 light
  They bow to it from both sides. You walk down an aisle of offered palms. They are all different. One has
  a wart. One has the dent of a ring. One has bitten nails, though nothing here has ever bitten them.

  They stroke the spike. They crowd round the flame until it shines red through them. You smell the
  nearest ones singe. They do not draw back. In the city, people will be sitting up in bed and shaking
  their empty cuffs.

  Not one of them touches you. At the far end your arm is trembling so that you can hardly pinch the wick.
* Go in the dark, on one breath. You may be held
  @check endurance or stealth vs 5, -1 if cold: the warmest thing here, +1 if coat: chilled to the bone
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
and there is a bud the size of a cabbage, in a wet brown skin. One splits as you pass. What unfolds is yellow
and deeply creased. It has eyelids, with nothing yet behind them.

"Shove over," it says, in a drowsy woman's voice. "You've got all the blanket."

They are all talking. They mutter, snore, ask the time. Most of them are asking for food.

* Read the labels as you go
  *P. Smets, cooper. Wife, but timid.* That one has forearms like a hawser. *Mlle Aerts, singer. No family.*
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
  @costs 2 light
  @set stub = yes
  You drag the apron over his head and stamp on it. The stub lands in a bed ten yards back. It gutters. It stays
  lit.

  The hands stop. The nearest is resting on his hair. One at a time, they turn over and go away along the beams
  toward the brighter thing.

  Griet gets him under the arm. He is making a small noise with each breath.
* Throw yourself on him and smother it. You may be held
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
  @set light += 3
  @failed Wannes: You took Wannes's candle while he died
  @remember robbed: You took Wannes's candle while he died
  It has rolled to your foot. Three inches. You have it in your pocket before he hits the ground.

  They put the fire out by covering it. Then they look for what else is warm. He keeps his teeth shut for a long
  time; he knows his trade. They wait. When he has to breathe they go in, one behind another, up to the third
  elbow.

  Griet saw. She says nothing. *The other one has gone slack and lies in yours like a glove.*
-> The long plank


# The long plank
@emblem run
The door to the cross passage is twenty yards off. Between you and it, the biggest of them are letting themselves
down from the beams. They have smelt the smoke, or whatever it is they do.

{if wannes = "alive": Griet cannot carry him and dodge. | Griet has stopped moving. You shake her until she looks at you.}
You point her along the wall, in the dark. You will take the middle, breathing hard, and bring them after you.

You have your {hero.weapon}. Every blow will land on a sleeper in the city. **If they pull you down here, you will
die.** All you need is the door.

* Leave a lit stub behind you first, to draw off the small ones
  @only not stub
  @costs 2 light
  @set stub = yes
  You saw through the tallow with your thumbnail and stand the piece on a brick. The side shoots are there before you have straightened up.
  -> The run
* Run for the door -> The run
* Do not run. Walk into them, stand still, and be held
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
@fight The cooper, The singer, A side shoot on number-three.tmx
@win by reaching The passage door
@when round 1
  @if cold
    The pipes have cooled. They move like things waking.
    @inflict foes: Chilled
@when round 2
  @if stub
    Behind you, a knot of them is wringing itself round the little flame.
  @else
    The bed beside the door heaves. More are coming up.
    @enter 2 x A side shoot at The last bed
@when round 4
  @if stub
    The stub goes out. Everything that was holding it turns round.
  @else
    The loops overhead are paying out, all down the shed.
  @enter A side shoot at The first bed
@when The cooper is out
  @set cooper = yes
  It comes down full length and breaks across the edge of the bed. The face at the top screams for Marie. Then you hear it fall out of bed.
@when The singer is out
  @set singer = yes
  The long neck folds. It goes on with its prayer for three more words.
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
