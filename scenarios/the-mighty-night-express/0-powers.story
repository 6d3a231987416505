Title: The Mighty Night Express
Id: the-mighty-night-express
Author: Long Odds
About: A superhero story! Six hundred tons of express train just hit you, and it never came out the other side. Now go get the best-loved man in town. One catch: every punch you throw at him lands on someone else.
Content: Comic-book fights. A villain who tortures and kills, on the page: broken fingers, and a drowning.
Emblem: strong-man
Cover: cover
Start: Hit by a Train!
Points: 2
Barred abilities: Whistle

// HOW TO BRING YOUR OWN GENRE TO USR
//
// USR has no rules for superpowers, and this story adds none to the game. All of them are declared
// in this file, in five steps that would serve as well for kung fu, psychics or giant robots.
// docs/authors/fight-tables.md lists every field.


// STEP 1. Keep a number for each kind of power.
//
// An ability exists only in a fight, so the rest of the story asks about these ranks, from 0 to 3:
//
//   @only iron > 0                                   a choice that only this power opens
//   @needs speed >= 2: It takes Pistons              one that shows what growing would buy
//   @check strength vs hard, +2 * iron: Iron         a roll that gets easier with each rank
//
// Coal keeps the powers from solving everything. A feat that cannot fail says `@costs 1 coal`.

@var iron = 0
@var speed = 0
@var steam = 0
@var coal = 0


// STEP 2. Declare the statuses: whatever stays on a fighter after the blow.
//
// `lasts` counts its owner's turns. `spent` ends it with the first roll that it helps. `bad` lets
// `clear` remove it. Write bonuses in USR's numbers, and SIMU makes a die of each 2.

// With no `lasts` a status stays to the end. `@learn Under steam` gives it to the hero in every fight,
// which is how to make a power that is always on.
@status Under steam
  icon: valve
  bonus: +2 against attack
@status Ironclad
  icon: anvil
  lasts: 2
  bonus: +4 against all
  flags: steady
@status Rolling
  icon: sprint
  lasts: 1
  bonus: +2
  pace: 2
  flags: slips
@status Scorched
  icon: flame
  lasts: 2
  each turn: harm 2
  bad
@status Weighed down
  icon: anchor
  flags: steady

// `like` copies a stock entry, which is the quick way to give an old rule your genre's name.
@status Iced: like pinned
  icon: frozen-block
@status Dazzled: like blinded
  icon: light-bulb


// STEP 3. Declare the powers.
//
// None of these has a `roll`, so none can miss. That is what makes them feel super, and it makes a
// hero with a d6 in Action as mighty as one with a d10. `recharge` and `uses` hold the big ones
// back. A minion has 4 Hits, and SIMU counts harm in 3s. The game prints `text` at every use, so keep
// it for the powers that are used once or twice in a fight.

// Everyone gets these two. The first is ready every turn, and `@disarm` has put the hero's own weapon
// away, so that a train never has to fall back on a bow.
@ability Drive rod
  icon: biceps
  effects: harm 5
// A `quick` ability leaves the turn's action free.
@ability Stoke
  icon: fire-bowl
  text: You throw the damper wide, and the fire jumps.
  target: self
  quick
  uses: 1
  effects: heal 6, clear

// IRON moves people. A push into a wall, a crate or another foe hurts them again, so the
// fun is in lining it up.
@ability Cowcatcher
  icon: push
  recharge: 2
  effects: harm 6, push 3
@ability Boilerplate
  icon: anvil
  text: Rivets pop up along your arms.
  target: self
  quick
  uses: 2
  effects: status Ironclad, heal 3
@ability Train wreck
  icon: falling-rocks
  text: You hit the floor, and the floor hits everyone else.
  area: around 2
  uses: 1
  effects: harm 6, push 2, status stunned

// SPEED moves you. `leap` carries the user to the target, and `on self` turns an effect round.
@ability Highball
  icon: sprint
  reach: 7
  quick
  recharge: 2
  effects: leap, harm 3, status Rolling on self
@ability Pistons
  icon: cog
  area: around 1
  recharge: 3
  effects: harm 6, lose track on self
@ability Ahead of schedule
  icon: hourglass
  text: You arrive so early that the rest of the fight has to wait.
  area: around 5
  quick
  uses: 1
  effects: interrupt, status hesitating

// STEAM works on crowds. Each rank has another shape of `area`.
@ability Steam whistle
  icon: shouting
  area: around 2
  recharge: 2
  effects: harm 5, push 1
@ability Firebox
  icon: flame
  reach: 6
  area: burst 1
  recharge: 3
  effects: harm 3, status Scorched
@ability Blowdown
  icon: valve
  text: The whole boiler, all at once, in one direction.
  reach: 8
  area: line 8
  uses: 1
  effects: harm 9, status blinded


// STEP 4. Give the villains powers from the same parts.
//
// Theirs do roll, and a foe shows its intent a turn ahead, so the player can step off the marked
// squares. `broken by` gives each power an answer. A foe uses the first that is ready.

@ability Flashbulb
  icon: light-bulb
  text: "Hold it!"
  roll: shoot
  reach: 6
  recharge: 3
  effects: status Dazzled
  broken by: crowding
@ability Deep freeze
  icon: frozen-block
  text: He breathes out.
  roll: attack
  bonus: +2
  reach: 6
  area: burst 1
  recharge: 3
  effects: status Iced
@ability Fall sideways
  icon: falling-rocks
  text: Down is wherever you are standing.
  roll: attack
  bonus: +2
  force: 1
  reach: 8
  area: lane 8
  recharge: 2
  effects: push 2
  broken by: daunt
@ability Left hand
  icon: hourglass
  text: He has more years than he can hold, and throws them anywhere.
  roll: daunt
  defence: wits
  bonus: +2
  force: 2
  reach: 5
  area: burst 1
  hits friends
  recharge: 2
  effects: status weakened
  broken by: outwit

// An archetype supplies the dice and the tactics. The block changes only what differs.
@foe Greeter: minion
  weapon: light (crowbar)
  icon: skimmer-hat
  face: greeter
@foe Bodyguard: soldier
  hits: 8
  weapon: medium (sledgehammer)
  icon: fedora
  face: bodyguard
@foe The headwaiter: soldier
  hits: 22
  weapon: medium (carving knife)
  icon: tie
  face: bodyguard
  says at start: Have you a reservation?
@foe Flash man: minion
  wits: d8
  weapon: light (pan of burning magnesium)
  abilities: Flashbulb
  icon: light-bulb
  face: flash-man
// A soldier's shield turns blows from the front, which here is a foot of ice. He can be met three times,
// so his lines are in each fight's `@when` blocks. A `says` line would be the same in all three.
@foe Old January: soldier
  hits: 18
  wits: d8
  specialism: melee
  weapon: medium (ice tongs)
  abilities: Deep freeze
  icon: frozen-block
  face: january
@foe Hollis Fairbrother: nemesis
  hits: 29
  action: d10
  specialism: none
  weapon: medium (left arm)
  armour: none
  abilities: Left hand
  always: Weighed down
  icon: top-hat
  face: fairbrother
  says when ready: Take it! One of you take it!
  says on a hit: I fed you people!
  says at half: Stop. Stop. It's still hurting. When does it stop?

// One declaration serves for a rival who may be fought in one scene and join in the next.
@ally Ninety Stories
  hits: 20
  specialism: melee
  action: d10
  wits: d8
  ego: d8
  weapon: light (steel squeegee)
  armour: none
  abilities: Fall sideways
  icon: falling-rocks
  face: inez
  says when ready: Look out below!
@ally Stosh: soldier
  hits: 14
  weapon: light (oil can)
  icon: billed-cap
  face: stosh

// Some powers belong in the plot. Anyone on a fight's map can lose Hits, so Gladhand stays off it for as
// long as he can send his wounds to other people. Until then, hitting him is a choice in the story.


// STEP 5. Let the player choose, and choose again.
//
// The story says `@call More power` four times. There are nine powers, so no game has them all.
// `@about` puts what a power does under its label.
// `@learn` lasts for this game only: the hero goes on to other stories with their own sheet.

# More power
* IRON 1: Cowcatcher. Knock a man through a wall. Lift what can't be lifted
  @only iron = 0
  @about Cowcatcher
  @set iron = 1
  @learn Cowcatcher
  @show iron of 3: Iron
  You reach for the weight. **KLUNK!** It drops into your bones, every ton, axle by axle. The ground
  takes a print of your shoes four inches deep. You lean on a steel post to think this over. The post
  lies down.
* IRON 2: Boilerplate. Shrug off blows. Walk through what is shot at you
  @only iron = 1
  @about Boilerplate
  @set iron = 2
  @learn Boilerplate
  **TINK! TINK! TINK-TINK-TINK!** Rivets! They come up in rows from wrist to shoulder, under skin gone
  the blue-black of a stove. Stosh tries you with a spike maul. He is left holding a stick.
* IRON 3: Train wreck. Flatten everyone around you
  @only iron = 2
  @about Train wreck
  @set iron = 3
  @learn Train wreck
  So far you have only used the engine. Now you feel back along the couplings for the rest: tender, mail
  car, diner, five sleepers. You stamp one foot. **BA-DOOOM!** Across the river, a professor rushes to
  his seismograph.
* SPEED 1: Highball. Cross a fight in a blink. Get there in time
  @only speed = 0
  @about Highball
  @set speed = 1
  @learn Highball
  @show speed of 3: Speed
  You reach for the wheels. **CHUFF.** One step. **CHUFF-CHUFF.** Two more. **CHUFFACHUFFACHUFFA** and
  that was Tenth Street, that was the gasworks, that was a very surprised horse! You get back in time to
  see your own dust leave.
* SPEED 2: Pistons. Hit everyone in reach. Do a day's work in a minute
  @only speed = 1
  @about Pistons
  @set speed = 2
  @learn Pistons
  Why should legs have all the fun? Your elbows find the stroke. **BRRRRAP!** Stosh tosses a bucket of
  bolts in the air. You hand it back with a nut threaded on every one.
* SPEED 3: Ahead of schedule. Leave a whole fight standing still
  @only speed = 2
  @about Ahead of schedule
  @set speed = 3
  @learn Ahead of schedule
  You open the throttle to the last notch. There's a notch past that! The noise of the city sinks to a
  growl. A pigeon hangs overhead, nailed to the air. You stroll around it twice before Stosh's watch
  gets out the next **TICK.**
* STEAM 1: Steam whistle. Blow down a crowd. Raise a fog, or the whole town
  @only steam = 0
  @about Steam whistle
  @set steam = 1
  @learn Steam whistle
  @show steam of 3: Steam
  You reach for the boiler. White jets blast from your cuffs! Something enormous climbs your throat, so
  you let it out. **WHOOOO-WHOOOOOOO!** Two miles off, the crossing gates come down.
* STEAM 2: Firebox. Throw fire. Melt locks, bars and ice
  @only steam = 1
  @about Firebox
  @set steam = 2
  @learn Firebox
  Under the boiler there's a door. You kick it open. **FWOOMP!** Your ribs show orange through your
  shirt! You cough, politely, toward a pile of old rail. It runs away across the ground.
* STEAM 3: Blowdown. Blast everything in a line
  @only steam = 2
  @about Blowdown
  @set steam = 3
  @learn Blowdown
  "Never sit on the safety valve," says Stosh. You sit on it. Two hundred pounds! Three hundred! You
  point at the river. **KSSSHHHAAAAA!** For a moment there's a dry road to the other side, with a
  bedstead on it.

@return
