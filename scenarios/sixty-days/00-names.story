Title: Sixty Days to Kill a Dragon
Id: sixty-days
Author: Long Odds
About: He has eaten the one you loved, and he has named your village for the first snow. You may go up and fight him tonight, at two chances in a hundred. Or you may take sixty days to raise that number, while he burns the highland one village at a time.
Content: Grief. Villages burn, with their people. Burn wounds, betrayal, and a dragon who eats people and speaks in their voices. Companions and the hero may die.
Emblem: flame
Cover: cover
Journey: journey.tmx
Points: 2

// Everything that more than one file asks about.

@var days = 60
@var silver = 6
@var dead = 1
// 1 is the Wool valley, 2 the Iron and 3 the Wine.
@var valley = 1
// The days that a pass takes.
@var crossing = 2
// The latest place, by the number in its file's name.
@var here = 0
// Whether the hero is in that place, or on the way to it.
@var inside = no
// Whether this is the hero's first sight of the place. A dinner can break into an arrival, so `visits` will not do.
@var stranger = no
@var dinners = 0
// What Keto was to the hero: 1 wife, 2 friend, 3 never told.
@var bond = 1
// Whether the hero has learned what Keto did last spring.
@var knows = no
// The hero has heard how she finished tunes; has seen that he does it too; has sold him the memory.
@var heard_tune = no
@var tune = no
@var forgot = no
// How many places the hero has sold him.
@var sold = 0

@var ipari_oath = no
@var tsana_oath = no
@var chazha_oath = no
@var lentekh_oath = no
@var rkina_oath = no
@var shovi_oath = no
@var dadesh_oath = no
@var orbel_oath = no
@var barbal_oath = no

@var tsana_ash = no
@var chazha_ash = no
@var lentekh_ash = no
@var rkina_ash = no
@var shovi_ash = no
@var dadesh_ash = no
@var orbel_ash = no
@var barbal_ash = no

// The people have been got away, so that few die if the place burns.
@var tsana_hid = no
@var chazha_hid = no
@var lentekh_hid = no
@var rkina_hid = no
@var shovi_hid = no
@var dadesh_hid = no
@var orbel_hid = no
@var barbal_hid = no

// At each dinner, whether the hero sold him the place that burned.
@var sold_first = no
@var sold_second = no
@var sold_third = no
@var sold_fourth = no

@var mzia_dead = no
@var bakur_dead = no
@var zaza_dead = no
@var tamaz_dead = no
@var eka_dead = no
@var bakur_sold = no
@var zaza_known = no
@var zaza_told = no
@var zaza_lied = no
@var loved = no

@var spied = no
@var cursed = no
@var chain = no
@var lowland = no
@var loosened = no
@var blooded = no
// He has promised to go without his next dinner.
@var fasting = no
@var steel = no
@var engine = no
@var wine = no
@var names = no
@var ate_with_him = no
// The hero staked two places at knucklebones, and lost.
@var gambled = no
@var zaza_killed = no
// The snow came before the hero climbed.
@var fetched = no
// How many of the sights at the dungeons' doors the hero has seen. Two in a game are enough.
@var sights = 0

@item The iron
  Keto's oven hook, five feet long. The grip is worn to her hand.
@item Tsana felt
  A cloak so thick that it stands by itself. Fire takes a long while to get through it.
@item The sister's tooth
  A foot of white dragon. It is always cold.
@item The first salt
  A grey lump, cut from the seam that King Mirian served him.
@item The king's bowl
  The first bowl that was ever laid for him. You carry it upside down.
@item Barbal's tongue
  The clapper of the convent bell.
@item Shovi salve: consumable, heals 6
  Sulphur, honey and mutton fat.
@item Rkina mail: medium armour
  Every ring is riveted.
@item Quilted silk: light armour
  Thirty layers of it, from a prince's wardrobe.
@item Feud sword: medium weapon
  It has killed fourteen people, all of them neighbours.
@item Ibex bow: medium ranged weapon
  Horn, sinew and birch bark.
@item Fire pot: consumable, gives Thrown fire
  Naphtha from the Salt, in clay.

@ability Thrown fire
  icon: fire-bowl
  reach: 5
  area: burst 1
  uses: 1
  effects: harm 3
@ability Ibex leap: like vault
  uses: 2
@ability Hammer stroke
  icon: anvil
  roll: attack
  force: 2
  bonus: +2
  recharge: 3
  text: From the heels, as Tsiala taught you.
@ability Under the fire
  icon: dodge
  quick
  uses: 2
  effects: status Low on self
  text: Down, and towards him.
@ability The keen
  icon: screaming
  roll: daunt
  force: 2
  bonus: +2
  recharge: 3
  text: The cry that is made over the dead.
@ability Cold reckoning
  icon: magnifying-glass
  roll: outwit
  force: 2
  bonus: +2
  recharge: 3
  text: You have seen how such a body is put together.
@status Low
  icon: dodge
  spent
  bonus: +4 against all

@ally Mzia: skirmisher
  hits: 10
  weapon: medium ranged (ibex bow)
  icon: bowman
  face: mzia
@ally Bakur: brute
  hits: 14
  weapon: heavy (door bar)
  icon: strong-man
  face: bakur
@ally Zaza: soldier
  hits: 9
  specialism: deception, commerce, streetwise
  weapon: light (mule whip)
  icon: mustache
  face: zaza
@ally Tamaz: soldier
  hits: 12
  specialism: melee, medicine
  weapon: medium (boar spear)
  icon: pikeman
  face: tamaz
@ally Eka: soldier
  hits: 10
  specialism: strength, perception, will
  weapon: medium (bell rope)
  icon: ringing-bell
  face: eka

@hint Whoever Comes: Gather hands, and go up before the snow.
@hint Not One Roof: Kill him before he has burned a single place.
@hint The Second Loaf: There is a man at Shovi who went up once. Bring him back down.
@hint The Butcher's Share: He pays well for a village. Sell him two, and kill him with the wages.
@hint Two in a Hundred: Go up with nothing at all, and be lucky.
@hint To the Shoulder: If the iron falls a few inches short, you still have an arm.
@hint In Your Place: Fall a few inches short, beside one who loves you.
@hint Her Voice: Listen to his last offer.
@hint The Low Road: Ipari has feet.
@hint Well Seasoned: Go up, and fail.
@hint The First Snow: Let the sixty days run out, and stay at home.
