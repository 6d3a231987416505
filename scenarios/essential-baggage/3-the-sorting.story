// Chapter three: what goes up, what stays, and the first pitch.

// Each of these is "pianola", "bath" or "wardrobe". The third piece goes home with Ciro.
@var up = ""
@var left = ""
// The small luggage still on the party's backs. Falls cost it, and the bonfire needs it.
@var pieces = 40
// How far up the cliff the party is, in metres. It is only shown.
@var height = 0
@var repacked = no
@var two_fingers = no

@item Clothesline: common
  Item 72. It has held eleven households' sheets across Vico Lammatari in a gale.
@item Umbrella: common
  Item 108. A canon's, black, with room under it for a small procession.
@item Floor wax: common
  Item 26. It has broken the hips of two rent collectors.


# The sorting
@emblem suitcase
@image heavy-goods
@show pieces: Pieces on your backs
You work out what a one-handed man can carry, and put it to her as gently as you can. {if took_a_corner:
Forty-two | Forty} small pieces, and one big one. Ciro can take a second big one home. The third stays on
the beach with all the rest.

She takes it well. She calls on the Madonna of the Arch, the Madonna of the Carmine and the Madonna
of Pompeii, separately, so that they cannot pass it to one another. She asks the sea to cover her.
She lies down on the carpet and gives instructions about the flowers. Then she gets up and says,
"Which?"

There are three ways up, and each will only suit one load: a hermit's staircase, a blowhole, and a
path made by goats.

* Take the pianola up the staircase
  @set up = "pianola"
  "He proposed to that tune," she says. "He was waiting for the chorus to do it. In the end I had to
  ask him what he wanted."
* Take the bath up the blowhole
  @set up = "bath"
  "Aniello has never met the eel," she says. "I have often thought that they would get on."
* Take the wardrobe up the goat path
  @set up = "wardrobe"
  "I shall regard it as the same address on a higher floor," says the wardrobe, "and I shall not be
  paying any more for the view."

And which is to stay here? Think, now. The Commendatore has found a piece of string, and appears to
be measuring something.

* Leave the pianola on the beach
  @only up != "pianola"
  @set left = "pianola"
  You lay a tablecloth over it, as one does with a parrot. It gets through eight bars, muffled.
* Leave the bath on the beach
  @only up != "bath"
  @set left = "bath"
  She explains to Next Christmas that it is only for one night, and that Mamma will be just up there.
  He follows her finger. He keeps looking for some time after she has put it down.
* Leave the wardrobe on the beach
  @only up != "wardrobe"
  @set left = "wardrobe"
  "A marine villa," says the Professor. "Very well. But dinner is included, signora, wherever it is
  served, and I shall hold you to eight o'clock."

@note The {up} goes up. The {left} stays on the beach, with the crab.
@remember sorted: You took the {up} up the cliff, and left the {left} with the crab

She makes a new list, of what is going up, and puts you on the back of it in pencil. *One carrier.
{looks}. Slightly damaged.*

When everything has been roped onto everybody, you find that you have one finger free. Three things
are lying within reach of it.

* Hook up the clothesline
  @give Clothesline
* Hook up the umbrella
  @give Umbrella
* Repack first, with the small things inside the large
  @only skilled tactics or craft or commerce
  @once
  @set repacked = yes
  @set pieces += 4
  The soup plates go in the hats, and the hats in the drum of the mangle. It makes room for four more
  pieces. Donna Assunta watches with her lips pressed together, like one surgeon watching another.
  @again
* Take the clothesline on the finger, and the umbrella in your teeth
  @only skilled strength or endurance or will
  @set two_fingers = yes
  You will not be able to say anything until the first ledge, and several people remark that it suits you.
  @give Clothesline
  @give Umbrella
* Hook up the floor wax
  @give Floor wax

-> The first pitch


# The first pitch
@emblem sea-cliff
@image first-pitch
@music wind
All three ways begin from the same shelf, and the shelf is thirty metres up a wall as smooth as a
bishop. Somebody has to get there with the rope.

And now the crab sends in his bill. Down on the sand it was all very well, everybody was excited,
nobody felt a thing. But put one foot on the rock! Totonno's hand has swollen up like a buffalo
cheese{if crab != "talk": , Nunzia has a limp in both legs, and there is a place in your own back that
clicks}. You are all on one rope, and whatever hurts one of you is going to be felt by the rest.

* Climb it yourself
  @check athletics vs 6, +2 if has Clothesline
  @success
    Fingers, toes, at one point teeth. You roll onto the shelf and make fast, and up they come: the
    maid, the {up}, the porter, and Donna Assunta, revolving slowly, with her ankles crossed.
    @benefit
      @set pieces += 2
      Last come two hampers that nobody remembers tying on. She looks at the sky.
  @failure
    You are a metre from the top when Totonno, paying out, forgets and uses his right hand. He makes
    no sound. He merely lets you have nine metres of rope all at once. You do get there, on the
    second try, but you have been through the luggage on the way.
    @hurt 2
    @call Overboard
* Build a ladder out of the twelve chairs
  @check craft or survival or tactics vs 6, +2 if has Clothesline
  @success
    Leg into back, back into leg, and the priest's on top. It sways like a drunk at a christening, and
    it holds. Donna Assunta goes up last, dusting.
    @benefit
      @set trust += 1
      "You have not put a foot on the upholstery," she says. "Somebody took trouble with you."
  @failure
    It needs only somebody to steady the bottom with both hands. You remember about that when you are
    all on it. You gain the shelf as the chairs leave, in a long, graceful curve, taking friends.
    @call Overboard
* Call the time, and have them go up like a team of acrobats
  @check leadership or intimidation vs 6
  @success
    "*Oh, issa! Oh, issa!*" You have no idea where it comes from. Nunzia stands on Totonno, you stand
    on the {up}, everybody stands on everybody, and in some order that will never be explained you
    all arrive.
  @failure
    "Give me your hand!" you cry, ringingly, and Totonno, who always does as he is told, gives Nunzia
    that one. She takes a good grip. The scream gets you all up the last ten metres, but it shakes a
    strap loose.
    @complication
      It is the strap that Nunzia was standing in.
      @hurt Nunzia 2
      @call Roll call
    @call Overboard
* Go up with eight more pieces on your head, since she is looking at them so
  @check action or wits or ego vs hard, -1: eight more pieces
  @success
    @set pieces += 8
    @set trust += 1
    @remember head: You climbed the first pitch with eight extra pieces on your head
    It is a question of never thinking about it. You arrive on the shelf like a woman coming from the
    well, and let down the rope; and Donna Assunta, when she has been hauled up and has counted,
    straightens your collar.
  @failure
    You get to the shelf. So does the rope. The eight pieces stay where they were for a moment, in the
    air, and then go back, calling for others on the way.
    @hurt 2
    @call Overboard
* Let Totonno throw Nunzia at it, bad hand and all
  @check strength vs hard by Totonno
  @success
    "Forty-eight kilos," he says, and allows for the wind. She lands on the shelf sitting down, with
    the rope in her teeth and her place kept in the book.
  @failure
    The hand opens early. Nunzia goes up the cliff sideways, through a caper bush, and reaches the
    shelf without the hamper that she set out with.
    @hurt Nunzia 3
    @call Roll call
    @call Overboard

@set height = 30
@show height of 300: Metres climbed

@if has Trombone and has Sugared almonds
  "Fire again," says Donna Assunta. "He may have put the water on and taken it off." You fire straight
  up, and some seconds later, very faintly, something goes *tink*.
  @call Bang

@call A halt

@if up = "pianola"
  -> The hermit's stairs
@elif up = "bath"
  -> The gullery
@else
  -> The goat path
