// The last fight. `Veshap` is the scene whose chance stays on screen, so nothing in it may ask the player anything before the @fight.

@var hands = 0
@var depth = 0
@var strokes = 0
@var roused = no

@ability Dragon fire
  icon: flame
  roll: attack
  force: 2
  bonus: +2
  reach: 8
  nearest: 2
  area: burst 1
  hits friends
  recharge: 2
  effects: place fire
  text: He breathes in first. That is all the warning there is.
@ability Furnace
  icon: fire-ring
  roll: attack
  power: 7
  reach: 10
  area: line 10
  recharge: 2
  text: White fire, from wall to wall.
@ability Tail
  icon: sword-spin
  roll: attack
  force: 1
  area: around 2
  recharge: 3
  effects: push 2
@ability Her voice
  icon: conversation
  roll: daunt
  force: 1
  reach: 8
  recharge: 2
  text: He says what she would say.
@status Many hands
  icon: three-friends
  bonus: +1
  bonus: +1 against all
@status No guest of ours
  icon: round-shield
  bonus: +1
  bonus: +1 against all
@status Not alone
  icon: flying-flag
  bonus: +1
  bonus: +1 against all
@status Borne up
  icon: heart-plus
  each turn: heal 1
@status Roused
  icon: enrage
  bonus: +4
  bonus: +4 against all
  grants: Furnace
@status Wrapped in felt
  icon: sheep
  bonus: +1 against attack
@status Deaf to him
  icon: ringing-bell
  bonus: +4 against daunt
@status Drunk
  icon: knockout
  bonus: -2

@foe Veshap at table: brute
  hits: 12
  action: d8
  armour: light (scales)
  wits: d8
  ego: d8
  weapon: heavy (teeth)
  abilities: Dragon fire
  icon: flame
  face: veshap
  look: He has not troubled to get up.
  says at start: Do begin. I like to see a thing brought in hot.
  says on a hit: Oh, that is good. That is very good.
  says at half: You have been practising!
@foe Veshap in the smoke: brute
  hits: 12
  action: d8
  armour: light (scales)
  wits: d8
  ego: d8
  weapon: heavy (claws)
  abilities: Tail, Dragon fire
  icon: fire-ring
  face: veshap
  says at start: That hurt. How interesting. I had forgotten.
  says on a hit: Lie down, my dear. You are done on this side.
  says at half: I was asked here. I was ASKED.
@foe Veshap in her voice: brute
  hits: 16
  action: d8
  armour: light (scales)
  wits: d8
  ego: d8
  weapon: heavy (teeth)
  abilities: Her voice, Dragon fire
  icon: screaming
  face: keto
  says at start: Stop. Oh, stop. It's me you're hurting.
  says on a hit: Now look what you made me do.
  says at half: I'm all there is of her. Think. Think!
@foe Carver: minion
  weapon: light (carving knife)
  icon: meat-cleaver
  face: carver


# Veshap
@heading The Table
@image the-table
@music sixty-days
@rest
@heal 99
@call The hands
@set roused = hands >= 16 or (hands >= 8 and (with Mzia or Bakur or Zaza or Tamaz or Eka))
@show depth of 60: Inches
@fight Veshap at table on the-table.tmx
@when round 1
  @if roused
    He sees what you have brought. Then he does what he has not done for any caller in a hundred years. He gets to his feet.
    @inflict foes: Roused
    @inflict friends: Not alone
  @if hands >= 8
    @inflict friends: Borne up
    @inflict friends: Many hands
  @if hands >= 16
    @inflict friends: No guest of ours
  @if has Tsana felt
    @inflict hero: Wrapped in felt
  @if wine
    He has had Orbel's wine. His second eyelid is slow in coming up.
    @inflict foes: Drunk
  @if engine
    Far off, on the keep of Dadesh, a rope is cut. You count nine. Then a bolt the length of a roof beam comes down through the open sky and nails his wing to the floor.
    @hurt Veshap at table 6
  @if chain
    He tries to rise, and Rkina's chain comes taut across the open roof with a note like the end of the world.
  @if zaza_lied
    He is watching the wrong door. Zaza told him you would come by the wrong door!
    @inflict foes: stunned
  @elif zaza_told
    His carvers are already behind you. He knew which side you favour. He has been told everything.
    @enter 2 x Carver at Kitchen
@when Veshap at table is out
  He rears back from you. There, where the neck goes into the breast, a place glows like the mouth of an oven. Now! Both hands!

  *One for the house.*
  @set strokes = 1
  @set depth += d8
  The iron goes in and stays in. He looks down at it. Then he beats his wings once, so that three hundred years of soot come off the walls.
  @change Veshap at table into Veshap in the smoke
  @if roused
    @inflict Veshap in the smoke: Roused
    @heal 7
  @if wine
    @inflict Veshap in the smoke: Drunk
  @if has The first salt
    You throw the salt in his eyes. It is the same salt. He screams so that snow slides in all three valleys.
    @hurt Veshap in the smoke 4
  @if not orbel_oath
    A white mask comes through the smoke with a knife.
    @enter Carver at Kitchen
@when Veshap in the smoke is out
  He stumbles. The butt of the iron swings past your face. You jump for it and throw all your weight.

  *One for the road.*
  @set strokes = 2
  @set depth += d8
  He coughs. When he opens his mouth again, it is Keto who cries out.
  @change Veshap in the smoke into Veshap in her voice
  @if roused
    @inflict Veshap in her voice: Roused
    @heal 7
  @if with Eka or has Barbal's tongue
    {if with Eka: Eka cannot hear it. She sees your face, though. She sets her feet and roars the bell's note, flat and enormous, until you cannot hear it either. | You beat Barbal's tongue on the stone table until your ears sing and there are no words in the world.}
    @inflict friends: Deaf to him
  @if has The king's bowl
    You slam the king's bowl down on his own table, bottom up. Something goes out of his hide like starch out of linen.
    @hurt Veshap in her voice 4
  @if loved and with Tamaz
    "That isn't her," Tamaz says at your shoulder. "I'm here. I haven't run. Look at me, I haven't run."
    @heal 6
@when Veshap in her voice is out
  @image the-stroke
  His head goes down. You get your shoulder under the end of the iron.
  @if hands > 0
    It is warm already. There are other hands on it, all down its length, hands you know.
    @set depth += min(hands, 99): The hands on the iron
  @elif hands < 0
    It drags. He was ready for this.
    @set depth += max(hands, -99): What he knew
  @else
    There is no hand on it but yours.

  *One for whoever comes.*
  @set strokes = 3
  @set depth += d50
  @if depth < 60 and tune and not forgot
    It is not enough. He knows it. He begins to smile.

    Your lips are split. You wet them with what is running down your face and you whistle the first half of her tune. You stop.

    He fights it. Saint Barbal, how he fights! But she never could leave it there. Up goes the great head, up, up, with the breast wide open. Out come the last four notes.

    *And the scrapings for you.*
    @set depth += d6
  @if depth >= 60
    @stop won
  @else
    @stop lost
@when each round from 12
  The floor is too hot to stand on.
  @hurt hero 2
@when Mzia is out
  @set mzia_dead = yes
  Mzia is down. Her bow is burning.
@when Bakur is out
  @set bakur_dead = yes
  Bakur goes over on his back, with his eyes on the sky.
@when Zaza is out
  @set zaza_dead = yes
  Zaza sits down among the bowls, holding himself together.
@when Tamaz is out
  @set tamaz_dead = yes
  Tamaz falls forward. Forward, mark that.
@when Eka is out
  @set eka_dead = yes
  Eka did not hear it coming.
@won
  -> The heart
@lost
  @if strokes = 3
    -> Short
  -> Down


// Every oath, relic and betrayal, by name.
# The hands
@set hands = 0
@if ipari_oath
  @set hands += 2: Ipari
@if tsana_oath
  @set hands += 3: Tsana
@if chazha_oath
  @set hands += 4: Chazha
@if lentekh_oath
  @set hands += 3: Lentekh
@if rkina_oath
  @set hands += 3: Rkina
@if shovi_oath
  @set hands += 3: Shovi
@if dadesh_oath
  @set hands += 3: Dadesh
@if orbel_oath
  @set hands += 4: Orbel
@if barbal_oath
  @set hands += 3: Saint Barbal's
@if has The sister's tooth
  @set hands += 5: The tooth
@if has The first salt
  @set hands += 4: The salt
@if has The king's bowl
  @set hands += 5: The king's bowl
@if has Barbal's tongue
  @set hands += 1: The bell's tongue
@if steel
  @set hands += 2: Steel
@if engine
  @set hands += 1: The engine
@if wine
  @set hands += 1: The wine
@if spied
  @set hands += 2: Seen asleep
@if cursed
  @set hands += 2: The Oni curse
@if chain
  @set hands += 2: The chain
@if loosened
  @set hands += 3: The loose scale
@if blooded
  @set hands += 3: First blood
@if lowland
  @set hands += 3: The passes sold
@if names
  @set hands += 1: The names
@if tune and not forgot
  @set hands += 1: Keto's tune
@if with Mzia
  @set hands += 1: Mzia
@if with Bakur
  @set hands += 1: Bakur
@if with Eka
  @set hands += 1: Eka
@if with Tamaz and loved
  @set hands += 3: Tamaz's love
@elif with Tamaz
  @set hands += 1: Tamaz
@if zaza_lied
  @set hands += 3: Zaza's lie
@elif zaza_told
  @set hands -= 5: Sold by Zaza
@if bakur_sold
  @set hands += 2: Bakur's price
@if sold_first and tsana_ash
  @set hands += 3: Tsana sold
@elif sold_first
  @set hands += 3: Rkina sold
@if sold_second and chazha_ash
  @set hands += 3: Chazha sold
@elif sold_second
  @set hands += 3: The nuns sold
@if sold_third and lentekh_ash
  @set hands += 3: Lentekh sold
@elif sold_third
  @set hands += 3: Orbel sold
@if sold_fourth and shovi_ash
  @set hands += 3: Shovi sold
@elif sold_fourth
  @set hands += 3: Dadesh sold
@if ate_with_him
  @set hands -= 3: His bread
@return
