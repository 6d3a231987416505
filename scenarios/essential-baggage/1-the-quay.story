Title: Essential Baggage
Id: essential-baggage
Author: Long Odds
About: Nineteen years ago her husband wrote, "Bring only what is essential." She has finished packing. Between you and his signature are 212 pieces of luggage, a crab the size of a tram stop, and a cliff.
Content: Slapstick, heights, and a long-parted marriage. Fights with a crab, gulls and a goat, who all get over it.
Emblem: suitcase
Cover: cover
Points: 2

// Chapter one: the job, the party and the stores.
// Each chapter declares the variables, items and foes that it is the first to use.

// Donna Assunta's opinion of the hero. At 2 it helps on the last ledge.
@var trust = 0
@var counted = no
@var took_a_corner = no
@var raised_fee = no
// How the bet on the list went: "won" or "lost".
@var quay_bet = ""

@ally Donna Assunta: schemer
  hits: 10
  weapon: light (colander)
  armour: light (the family silver)
  icon: nun-face
  face: assunta
@ally Totonno: brute
  hits: 18
  weapon: light (whatever he is carrying)
  specialism: strength
  icon: strong-man
  face: totonno
@ally Nunzia: skirmisher
  hits: 9
  weapon: light ranged (the second-best plates)
  specialism: athletics
  icon: sling
  face: nunzia

@item Coffee: consumable
  Item 3. Nobody in this party has ever done anything without it, and nobody knows what would happen.
@item Anchovies: consumable
  Item 57. A jar from Cetara. Any animal within a mile will want to discuss terms.
@item Walnut liqueur: consumable, heals 4
  Item 90. Made by nuns, for external or internal use, whichever is nearer.
@item Trombone: heavy ranged weapon
  Item 144. Her grandfather's blunderbuss. Anyone can fire it from a rest; in a fight it takes shoulders.
@item Sugared almonds: ammunition
  Item 145. Left over from the wedding, in 1906. They will go through a door.


# The quay at Mergellina
@emblem suitcase
@image the-quay
@music essential-baggage
@music town
The advertisement said *Person wanted to carry a few things for a lady*, and you, who have been nine
days in Naples and eaten on six of them, thought: a hatbox.

Look at it. Go on, look! It begins at the fish market and it ends at the water. It has a north face.
There are trunks, there are hampers, there are eleven chairs and a twelfth for the priest, there is a
stuffed owl consulting a barometer, and a family from the country has been kneeling in front of it
since dawn under the impression that it is the cathedral.

A very small woman in black comes round the corner of it, clanking. She has a colander under one arm
and four metres of list over the other, with the top folded down and fastened with a hatpin.

"Assunta Scognamiglio, of Vico Lammatari. Two hundred and twelve pieces, to my husband, at the
lighthouse on Santa Pazienza. Five hundred lire when he signs. You are late, and you are standing on
item 61."
@person Donna Assunta: Your employer. She clanks
@goal Signature: Deliver 212 pieces to the lighthouse, and get her husband's signature

@call Particulars
She asks what you were before. "*{trade}*," she repeats, to the fish market, so that it may see what she
has come to.

By way of authority she shows you a postcard, worn as soft as a dishcloth. *Have got the post. Come.
Bring only what is essential. Aniello.*
@join Donna Assunta

* Look at the postmark
  @once
  It says 1907. This is 1926.

  "I began packing that same evening," says Donna Assunta. "One does not like to forget anything."
  @again
* Count the pieces before you sign
  @once
  @set counted = yes
  Two hundred and eleven. You go round the other way: two hundred and eleven. You ask to see the list.
  Below the hatpin, it begins at *2, colander*.

  "Item one is accounted for," she says, and a fishmonger who was about to say something goes home.
  @goal One: Find out what item one is
  @remember count: You counted the pieces, and made it 211
  @again
* Bet her the fee, double or half, that you can lay hands on any item she names
  @once
  @check action or wits or ego vs hard, -1: it has a north face
  @success
    @set quay_bet = "won"
    @set trust += 2
    @remember bet: You found item 163 in under a minute
    "A hundred and sixty-three." You shut your eyes, put your arm into the heap as far as the shoulder,
    and something takes your hand. It is a glove stretcher. It is item 163! The family from the country
    begin kneeling to you instead.
  @failure
    @set quay_bet = "lost"
    @set trust -= 1
    "A hundred and sixty-three." You bring out, one after another, a bedpan, a bishop in wax and
    somebody's little boy, who has been missed. She writes something on her cuff, and divides it by two.
  @again
* Sign, and ask who is to lift it -> The staff


# The staff
@emblem three-friends
@image cover
Part of the luggage stands up. This is Totonno, who has carried for the whole Sanità quarter since he
was nine and has never dropped anything. By way of greeting he lifts you off the ground by the
elbows, tells you your weight, and puts you back.
@join Totonno
@person Totonno: The porter. He has never dropped anything

"And the signora?" you ask, for the boat's sake.

"Ninety kilos."

She comes up to your breast pocket. She clanks.

"And that's Nunzia, the maid, who is leaving."

"The minute I win the lottery," says Nunzia. She has the dream book open on her arm, in which
everything that can happen to a person has a number. "I need three by noon tomorrow, and they have to
be from life. So if you're going to fall off anything, do it where I can see."
@join Nunzia
@person Nunzia: The maid, who is leaving
@goal Lottery: Help Nunzia to win the lottery, with three numbers by noon tomorrow

@pause
-> The heavy goods


# The heavy goods
@emblem piano-keys
@image heavy-goods
@show max(0, min(trust, 2)) of 2: Her good opinion
There are three. Item 210 is a pianola. Jog it, breathe on it, think about it, and it plays
*Funiculì, Funiculà*, faster and faster, up and up, to the very lip of the chorus, where the roll has
been stuck since 1905. All over the harbour men stand with their mouths open, waiting.

Item 211 is a cast-iron bath, and in the bath is an eel as thick as your leg. He was bought for
Christmas dinner in 1913, but he looked at her. His name is Next Christmas.
@person Next Christmas, face next-christmas: An eel. He lives in item 211

Item 212 is a mirrored wardrobe. It coughs.

"Cacace, Professor of Law, lodger," says the wardrobe. "I cannot be evicted so long as I do not leave
the premises. The premises have been shrinking for some time. Dinner is included, and is at eight."
@person Professor Cacace: The lodger. He lives in item 212, and dines at eight

* Tell her that you have never seen better packing
  @set trust += 1
  "Every cup is in a stocking," she says, "and every stocking is in a cup." She looks at you for the
  first time as though you might have had a mother.
* Take a corner of the bath, to show Totonno that he has a colleague
  @only skilled strength or athletics or endurance
  @set took_a_corner = yes
  @set pieces += 2
  It comes up! He looks at you across the eel with brimming eyes. Thirty years, and nobody has ever
  taken the other end of anything. He shows you a place behind the ear where one can carry two more
  hatboxes.
* Point out that the eel and the Professor are passengers, and go at a different rate
  @only skilled commerce or persuasion or deception
  @set raised_fee = yes
  @set trust += 1
  She calls you an assassin. You call her a mother to you. It lasts twenty minutes, windows open all
  along the quay, and at the end you have eleven lire more and she has some colour in her cheeks. She
  has not been so well haggled with since the war.
* Ask whether the owl is strictly essential
  "And if he says, *Assunta, where is the owl?*"

  "Does he like the owl?"

  "He hates it. He will want to know where it is."

  But she is so upset that Nunzia has to give her the walnut liqueur, and you are handed the bottle
  to carry as a punishment.
  @give Walnut liqueur

@pause
-> The crossing


# The crossing
@emblem lighthouse
@image the-crossing
@music sea
Ciro the boatman has a tuna barge, six daughters, and, once the bath is aboard, two fingers of
freeboard. He forbids anybody to sneeze. In this way you cross the most beautiful bay in the world,
looking at the back of a mattress.
@person Ciro, face ciro: The boatman. He has six daughters

"Why today?" you ask Nunzia.

"Nineteen years she's been getting ready. You can see his light from our kitchen. She does the dishes
at it. She does clean ones, some nights. And on Tuesday it didn't come on." Nunzia licks her pencil.
"She'd finished packing by Wednesday lunch."
@goal Dark: Find out why the light has gone out

Donna Assunta issues the stores: the coffee (not the soldered tin, that is *his*), the anchovies, and
item 144, trombone. You had expected something musical. It is a brigand's blunderbuss with a mouth like
a font, and since the shot has been packed under everything else, it is loaded with the sugared
almonds from her wedding.
@give Coffee
@give Anchovies
@give Trombone
@give Sugared almonds

@pause
-> Santa Pazienza


# Santa Pazienza
@emblem sea-cliff
@image santa-pazienza
You look up. You go on looking up. Your hat falls off, and there is still some left.

Three hundred metres, steep as a lawyer's bill, with a strip of beach at the bottom and a lighthouse
on top like the last tooth in a head. Nothing moves up there.

"Fire the trombone," says Donna Assunta, "so that he can put the water on."

The recoil beaches the boat. You all listen. The gulls come down again, one by one. Nobody waves.

"He will be looking for a clean shirt," she says.
@call Bang

@pause
-> Coffee on the sand
