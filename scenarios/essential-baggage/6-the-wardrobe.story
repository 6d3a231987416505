// Chapter six, one of three ways up: the wardrobe, by the goat path.

@var goat_tamed = no
@var played_goat = no
@var crossed_unheard = no
@var got_rent = no

@ally Professor Cacace: minion
  wits: d10
  specialism: lore
  icon: top-hat
  face: cacace

@foe Ferdinando: brute
  hits: 22
  weapon: heavy (horns)
  quirk: reckless
  icon: goat
  look: He has been king of this rock for nine years, and has never before met anyone so ugly.
  face: ferdinando
  says at start: Bah.
  says when ready: Baaaaah!
  says at half: Bah?
@foe Nanny goat: minion
  icon: goat
  face: nanny-goat
  says at start: Meh.
  says when out: Meh!


# The goat path
@emblem goat
@image goat-path
@set height = 90
The goats who made this path were thin, and had nothing to live for. You edge along it with your nose
to the rock and the wardrobe on your backs, mirror outward, while the Professor, who can see through
the keyhole, tells you about easements. He has been taking up your references. "*{trade}*," he says.
"I should not let to you."

Round a bend stands the king of the island. The fishermen call him Ferdinando, after the Bourbon, for
the smell. He has two wives with him and horns like a bandstand.
@person Ferdinando: A goat, and king of the island

He is prepared to let you pass. He has actually stepped aside! And then he looks in the wardrobe, and
there, on his own path, in front of his own wives, is the most insolent, moth-eaten, yellow-eyed old
swine of a goat that he ever saw in his life.

Both goats lower their heads.

"Why have we stopped?" says the Professor.

* Back the wardrobe away, so that the other goat seems to lose his nerve
  @check animals or tactics or deception vs 6, +2 if awake: coffee
  @success
    @set goat_tamed = yes
    @remember goat: You made a friend of Ferdinando
    A step back. Another. You make the wardrobe tremble a little; you let it glance at its watch.
    The stranger dwindles, turns sideways and is gone, and Ferdinando, who has never won anything so
    easily, decides that you are the person who brings him cowards. He follows you like a dog.
    -> The gap
  @failure
    You tilt it the wrong way, and the other goat appears to be looking at the wives.
    -> Ferdinando
* Smear the mirror, quickly, before he charges
  @check craft or sleight or survival vs 6, +2 if has Floor wax, +2 if awake: coffee
  @success
    Three swipes, and his enemy is lost in fog. Ferdinando waits a while, shouts something into the
    fog, and goes off to tell it his own way.
    -> The gap
  @failure
    You were well brought up, and without thinking you buff it. He can now see every whisker.
    -> Ferdinando
* Distract him with an anchovy
  @needs has Anchovies
  @call An anchovy
  @set goat_tamed = yes
  @remember goat: You made a friend of Ferdinando
  He has eaten rope, tar and a Ministry circular, but he has never had anything like this. He stands
  with his eyes crossed. When you move on he comes too, with his nose in your pocket.
  -> The gap
* Take the red tablecloth, and play him
  @only skilled dodging or melee or athletics
  @check dodging or melee or athletics vs 6, +2 if awake: coffee
  @success
    @set played_goat = yes
    On a path the width of a tray! He goes under your arm, and under your other arm, and the third time
    he goes on, round the bend and down the hill, wearing it. The wives throw you a thistle.
    -> The gap
  @failure
    It is the good tablecloth. Donna Assunta takes it away from you at the critical moment.
    -> Ferdinando
* Stand in front of the mirror and take him on -> Ferdinando


# Ferdinando
@emblem goat
@music fight
"If that is someone at the door," says the Professor, "I am not at home."

@fight Ferdinando, 2 x Nanny goat on the-goat-path.tmx
@win by felling Ferdinando
@when Totonno is out
  @set floored = yes
@when Nunzia is out
  @set floored = yes
@when Donna Assunta is out
  @set floored = yes
@when Ferdinando is at half
  He catches sight of the mirror, where the other goat is looking shaky, and stops to jeer.
  @inflict Ferdinando: stunned
@won
  @call Roll call
  He sits down. He takes a last look in the mirror, and is consoled to see that the other fellow has
  had a terrible beating.
  @call Picking up
  -> The gap
@lost
  @call Roll call
  He goes through you, through the luggage, and into the mirror, which bursts into a hundred pieces
  with a goat in each. Even Ferdinando knows when he is outnumbered. He leaves.
  @call Overboard
  -> The gap


# The gap
@emblem sea-cliff
@music essential-baggage
@set height = 170
A little higher up, the path stops, and two metres farther on it starts again. The goats jump it. In
between there is a lovely view of the place where you would land.

@call A halt

@image the-gap
The wardrobe is two metres ten. You tip it over the gap, face up, and it just catches.

"I am lying down," says the Professor. "Why am I lying down? Is somebody proposing to *walk* on me? I
warn you that if the public crosses these premises unopposed it will create a right of way." And he
starts to throw himself from side to side, to oppose it. The far corner skips a centimetre toward the
edge.

* Hold the thing still by main force while the others cross
  @check strength or endurance vs 6, +2 if has Clothesline, +2 if awake: coffee
  @success
    It is like holding down a coffin at the Last Judgement, but you do it. Donna Assunta stops in
    the middle to tell him that he owes for a cup.
  @failure
    He gets in a kick just as Totonno is halfway. Totonno keeps hold of everything. It is your own
    load that goes, and he is very nice about it, which is worse.
    @call Overboard
* Apply to him, in proper form, for a licence to cross
  @check lore or commerce or persuasion vs 6, +2 if awake: coffee
  @success
    Silence. Then, huskily: "Revocable?" At will, you say. "Without prejudice?" Entirely. A form comes
    out through the keyhole, rolled very small. Nobody has consulted him professionally since 1911,
    and you can hear him blowing his nose on somebody's winter coat.
    @set trust += 1
  @failure
    You say "tenant" where you should have said "occupier". The wardrobe bucks like a mule, and you
    all cross at a run, shedding things.
    @call Overboard
* Tell him that you have all gone round another way, and cross in your stockings
  @only skilled stealth or deception or sleight
  @check stealth or deception or sleight vs 5, +2 if awake: coffee
  @success
    @set crossed_unheard = yes
    Even Totonno. Even Donna Assunta, holding her skirts so that they do not ring. "A wise decision,"
    the Professor is saying, as you lift him off on the far side.
  @failure
    Nunzia has a hole in hers, and he knows that toe.
    @call Overboard
* Now that he is over a drop, ask him for fifteen years' rent
  @check action or wits or ego vs hard, -1: he has never paid it
  @success
    @set got_rent = yes
    @set trust += 3
    @remember rent: You got four lire out of Professor Cacace
    You only rock it a little. There is a long rummaging, and through the keyhole, one at a time, on
    account and without admitting liability, come four lire. Donna Assunta bites each of them. She
    crosses like a queen, and cannot take her eyes off you.
  @failure
    He counterclaims. He does it with such force that the wardrobe stands on end, and you all go over in
    a lump, and not everything comes with you.
    @hurt 2
    @call Overboard
* Have Donna Assunta mention the rent
  @check intimidation vs 6 by Donna Assunta, +2 if awake: coffee
  @success
    She does not raise her voice. She just says a number. The wardrobe lies as still as a hare in a
    furrow, and you could drive a bus over it.
  @failure
    She says the number. He says another number, for damp. In the course of the negotiations she
    throws several things at the door, forgetting where she is.
    @call Overboard

There are footprints all down his front door, and you will be hearing about those.

@pause
-> Vacant possession


# Vacant possession
@emblem wooden-door
@image vacant-possession
@set height = 250
The last of the path is an overhang. You get everybody up onto the ledge above it, and then you haul,
and the wardrobe comes up turning in the sunset, and sticks under the lip.
{if goat_tamed: Ferdinando has taken the end of the rope in his mouth. He is eating it, but he is
eating it in the right direction.}

Nunzia climbs down onto the top of it to kick it free. It comes free. It swings out, she does not, and
now there she is, with three fingers in a crack and the dream book in her teeth, and two hundred and
fifty metres of evening under her shoes. Nobody can reach. The wardrobe swings back, and hangs a long
step away from her.

The door opens.

He is about the size of a folded umbrella, and the colour of a mushroom. He has a napkin tucked in
his collar. He looks at the sill of the wardrobe, which he has not crossed in fifteen years.

"This is without prejudice," he says, and puts a slipper on the rock.
@join Professor Cacace

* Take the whole weight on the rope, so that he has something steady to step from
  @check strength or endurance or athletics vs 6, +2 if goat_tamed: a goat on the rope, +2 if awake: coffee
  @success
    -> The Professor goes out
  @failure
    -> The Professor goes down
* Talk him across, one slipper at a time
  @check leadership or empathy vs 6, +2 if awake: coffee
  @success
    -> The Professor goes out
  @failure
    -> The Professor goes down
* Keep quiet, and trust him to find a loophole
  @check lore vs hard by Professor Cacace
  @success
    -> The Professor goes out
  @failure
    -> The Professor goes down


# The Professor goes out
@emblem top-hat
One slipper. The other slipper. He finds a loophole, puts his arm through it, and offers Nunzia the
end of a dressing-gown cord as if he were taking her in to dinner.

When you have landed them both he stands on the ledge, blinking at the size of the room. Then he
turns to Donna Assunta and holds out the key.

"I have quitted the premises, signora. Before witnesses."

"I was looking at the sea," she says. "Was anybody not looking at the sea?"

Everybody was looking at the sea. He gets back in, and shuts the door, and for once has nothing to
add.
@leave Professor Cacace
@person Professor Cacace: The lodger. He has never left the premises, and everybody will swear to it

@pause
-> The last ledge


# The Professor goes down
@emblem top-hat
He gets her by the apron. Then his slipper comes off, and they both drop, and are brought up by the
dressing-gown cord, and go to and fro under the overhang like the works of a clock. You have to cut
loose a whole bale to get them in.
@hurt Nunzia 2
@call Roll call
@call Overboard

"She brings me my coffee," he says, flat on the ledge. "She tells me what the weather is. She is the
only person I know."

Nunzia picks him up and puts him back in the wardrobe before Donna Assunta can turn round. Donna
Assunta is taking a remarkably long time to turn round.
@leave Professor Cacace
@person Professor Cacace: The lodger. Nunzia is the only person he knows

@pause
-> The last ledge
