// Chapter five, one of three ways up: the bath, by the blowhole.

// What is stopping the plughole: "cork", "eel", "thumb", "potato" or "nothing".
@var plug = "nothing"
@var squared_gulls = no
@var she_drove = no

@foe Gull: minion
  action: d8
  icon: seagull
  look: It has been eating behind the restaurants at Santa Lucia, and fears nothing.
  face: gull
  says at start: Eee-eel! Eee-eel!
  says when out: Awk.
@foe The gulls' mother-in-law: skirmisher
  hits: 12
  weapon: light ranged (you would rather not know)
  icon: seagull
  face: mother-in-law
  says at start: Kyaa! Kya-kya-kya-kya!
  says on a hit: Ha! Ha-ha-ha!
  says at half: Ai, ai, ai, ai!


# The gullery
@emblem seagull
@image the-gullery
@music sea
To reach the blowhole you must go along a ledge, and on the ledge live four thousand gulls, in
conditions that remind everybody of home. They are hanging out of every crack. They are screaming
across the street about whose egg that is.

You come round the corner carrying, in an open dish, the largest eel they have ever seen.

It goes quiet from the front row to the back.

Next Christmas sinks until only his eyes are showing. Donna Assunta rolls up her sleeves. "Thirteen
years," she says, "I have kept that animal from my own sister-in-law."

* Put up a barrage with the trombone
  @needs has Trombone and has Sugared almonds
  @check shooting vs medium, +2 if awake: coffee
  @success
    Four thousand gulls go up, and each of them catches what it believes to be a small egg, and has
    to go somewhere and sit on it. You stroll through.
    @call Bang
    -> After the gulls
  @failure
    The recoil sits you in the bath. It looks, from the air, like a garnish.
    @call Bang
    -> Beaks
* Throw the anchovies one way and run the other
  @needs has Anchovies
  @check animals or athletics vs medium, +2 if awake: coffee
  @call An anchovy
  @success
    One anchovy, between four thousand! It will be in the courts for years. You tiptoe by under the
    riot with the bath between you.
    -> After the gulls
  @failure
    They take it as the first course.
    -> Beaks
* Cover the bath, and go through as a funeral
  @check deception or survival or lore vs 6, +2 if has Umbrella, +2 if awake: coffee
  @success
    Black shawl over the top, slow march, Nunzia howling in front like a professional. No scavenger
    born in this bay would interrupt before the refreshments. Several fall in behind.
    -> After the gulls
  @failure
    It goes beautifully until the deceased puts his head out to see who has come.
    -> Beaks
* Find out who runs this street, and go and pay your respects
  @only skilled streetwise or intimidation or leadership
  @check streetwise or intimidation or leadership vs 5, +2 if awake: coffee
  @success
    @set squared_gulls = yes
    It is the old one with the foot. You take off your hat, you admire her grandchildren, you let it be
    understood that the eel has friends. She says one word, and four thousand gulls remember something
    that they left on the stove.
    -> After the gulls
  @failure
    You pay them to her daughter-in-law.
    -> Beaks
* Put the bath down and defend it -> Beaks


# Beaks
@emblem seagull
@music fight
There is only room for a few at a time. They have a system.

@fight The gulls' mother-in-law, 4 x Gull on the-gullery.tmx
@when Totonno is out
  @set floored = yes
@when Nunzia is out
  @set floored = yes
@when Donna Assunta is out
  @set floored = yes
@when round 3
  Somebody calls the next two numbers.
  @enter 2 x Gull
@won
  @call Roll call
  The old lady retires to a high crack and tells everybody that she never wanted eel, that it repeats
  on her. You are white from head to foot, like a statue of yourself.
  @call Picking up
  -> After the gulls
@lost
  @call Roll call
  They cannot lift the eel, because Donna Assunta is lying on top of him. So they take what they can
  lift, fly it out a little way, find that it is not food, and let go.
  @call Overboard
  -> After the gulls


# After the gulls
@emblem bathtub
@music essential-baggage
The ledge ends at a hole in the cliff, and the hole is breathing.

@call A halt
-> The plug


# The plug
@emblem bathtub
@image the-sneeze
@music cave
The fishermen call it the Sneeze. It is a shaft, as round as a well and about as wide as a bath,
running from the sea to very near the top of the island. Six waves go in at the bottom and nothing
happens. The seventh comes out at the top, with whatever it has met.

You wedge the bath across the shaft. You bail it, you stow the luggage, you hand the ladies in. It
really might work! It only needs to be watertight, and the potato that has stopped it since Naples
was last seen leaving with a gull.

"Plug," you say, holding out your hand.

"Item 209," says Donna Assunta. "I packed it separately, so that it should not get lost."

You all look down at the beach. From below comes the boom of the first wave.

* Whittle a stopper out of the best candlestick
  @check craft or survival or medicine vs medium, +2 if has Floor wax, +2 if awake: coffee
  @success
    @set plug = "cork"
    Two. Three. You wrap it in a stocking and drive it home with the colander. Four.
  @failure
    Two. Too big. Three. Still too big. Four. It drops straight through, and you bail out some weight
    instead.
    @call Overboard
* Explain to the eel that the time has come to earn his keep
  @check animals or empathy or leadership vs 5, +2 if awake: coffee
  @success
    @set plug = "eel"
    Two. You put it to him squarely: thirteen Christmases. Three. He looks at Donna Assunta. Then he
    turns round, and backs into the plughole up to the waist, with the expression of a man going to
    the wall for his country. Four.
    @person Next Christmas, face next-christmas: An eel. He has earned his keep
    @remember stopper: You talked an eel into a plughole
  @failure
    Two. He hears you out. Three. He takes hold of your nose, and in the discussion that follows a
    good deal goes over the side. Four.
    @hurt 2
    @call Overboard
* There goes the gull now! Get the potato back
  @only skilled shooting or sleight or dodging
  @check shooting or sleight or dodging vs 5, +2 if awake: coffee
  @success
    @set plug = "potato"
    Two. You let fly with the soap. Three. The gull opens its beak to say what it thinks of you, and the
    potato drops forty feet into its own old place, and Nunzia stamps on it. Four.
  @failure
    Two. You throw the soap. Three. You throw the soap dish, and after that you rather lose your head.
    Four.
    @call Overboard
* Ask Totonno for a thumb
  @check endurance vs 5 by Totonno, +2 if hand_dressed: the splint
  @success
    @set plug = "thumb"
    Two. The left is too small. Three. But the right, thanks to the crab, is a perfect fit! He is so
    happy to have it come in useful. Four.
  @failure
    Two. He puts in the wrong one, the crab's one, and stands straight up, wearing the bath. Three.
    You get most of the things back in. Four.
    @hurt Totonno 2
    @call Roll call
    @call Overboard

It is too late now to think of anything else.

@pause
-> The Sneeze


# The Sneeze
@emblem bathtub
Five.

You sit in a row with your knees up, like a family at the seaside. The air has begun to go down the
shaft, with a long, tickling, indrawn sound.

Six.

"I have not been in a bath with another person since 1907," remarks Donna Assunta, "and I had hoped
that it would not be you. *{manner}*: I saw it on the quay. Kindly do not do it in here."

High overhead is a coin of evening sky, and just short of it, on one side, the opening where you must
get off. If you miss that, the next stop is the air.

"*Ah*," says the island. "*Ah... ah...*"

* Steer, with the back brush
  @check piloting or athletics or strength vs hard, +2 if plug != "nothing": watertight, +2 if awake: coffee
  @success
    -> Bless you
  @failure
    -> Over the top
* Count the strata going by, and throw out the towel rail as an anchor
  @check survival or perception or tactics or lore vs hard, +2 if plug != "nothing": watertight, +2 if awake: coffee
  @success
    -> Bless you
  @failure
    -> Over the top
* Hand Donna Assunta the back brush, and tell her that she is driving
  @check action or wits or ego vs hard, -1: she has never driven anything
  @success
    @set she_drove = yes
    @set trust += 3
    @remember drove: You let Donna Assunta drive the bath
    "I? I could not possibly," she says, and has already moved Totonno to trim it.
    -> Bless you
  @failure
    She takes it, sees that it needs rinsing, and leans over the side.
    -> Over the top
* Get three Neapolitans and an eel to lean the same way at once
  @check leadership or intimidation vs hard, +2 if plug != "nothing": watertight, +2 if awake: coffee
  @success
    -> Bless you
  @failure
    -> Over the top


# Bless you
@emblem bathtub
@image bless-you
@music merry
@music wind
@set height = 260
You leave your stomach at sea level, where it is later found by a fisherman. Rock goes by like a
shuffled pack. The taps are screaming, Nunzia is screaming, and somebody is laughing, a big, rusty,
delighted whoop like a girl on a swing, and you have eliminated everybody else before you will believe
who it is.

*Now!* The bath heels over, shoots out of the side of the mountain, skates along a ledge on its four
lion's feet and stops.

{if plug = "eel": Next Christmas comes out of the plughole with a pop. He is a good deal longer.
| {if plug = "thumb": It takes three of you to get the bath off Totonno. | One tap drips.}}

"That was the pipes," says Donna Assunta, straightening her hat.

@pause
-> The last ledge


# Over the top
@emblem bathtub
@image bless-you
@music merry
@music wind
@set height = 260
The opening goes by. You have time to see that it had ferns.

Then you are out, in the sunset, on top of a column of water, in a bath. You can see Gaeta. You can
see the lighthouse, from above; and beside it a thin man in a flag, lying on his face and holding on
to the grass with both hands. The others have their eyes shut. The eel has seen him too, and you
exchange a look.

The water goes away. {if has Umbrella: You put up the umbrella, and it does make a difference: you hit
the ledge like a bath dropped from a much lower height. | You think of the umbrella, lying on the
beach, and then you hit the ledge.}
@if not has Umbrella
  @hurt 4
@call Overboard

@pause
-> The last ledge
