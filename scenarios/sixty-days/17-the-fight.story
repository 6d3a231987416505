// The last fight. `The last fight` is the scene whose chance stays on screen, so nothing in it may ask the player anything before the @fight.

@var hands = 0
@var depth = 0
@var strokes = 0
@var company = 0

@ability Dragon fire
  icon: flame
  roll: attack
  power: 6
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
@ability Snap
  icon: bear-head
  roll: attack
  power: 8
  recharge: 2
  text: As you would take a cherry off its stalk.
@ability Tail
  icon: sword-spin
  roll: attack
  power: 3
  area: around 2
  recharge: 3
  effects: push 2
@ability Her voice
  icon: conversation
  roll: daunt
  power: 5
  reach: 8
  recharge: 2
  text: He says what she would say.
// How seriously he takes the party, by its size.
@status Careless
  icon: knockout
  bonus: -1
  bonus: +7 to its enemies' attack and shoot and outwit and daunt and cast
@status Amused
  icon: conversation
  bonus: +2 to its enemies' attack and shoot and outwit and daunt and cast
@status Roused
  icon: enrage
  grants: Furnace
@status Terrible
  icon: enrage
  each turn: heal 2
  grants: Furnace
@status In line
  icon: round-shield
  bonus: +1 against all
@status Borne up
  icon: three-friends
  each turn: heal 1
@status Wrapped in felt
  icon: sheep
  bonus: +1 against attack
@status Deaf to him
  icon: ringing-bell
  bonus: +4 against daunt
@status Drunk
  icon: knockout
  bonus: -1

@foe The Guest: brute
  hits: 22
  action: d8
  wits: d8
  ego: d8
  armour: light (scales)
  weapon: heavy (teeth)
  abilities: Dragon fire, Snap
  icon: flame
  face: veshap
  look: He has tucked a sail under his chin.
  says at start: Do begin. I like to see a thing brought in hot.
  says when ready: Now, a little colour.
  says on a hit: Oh, that is good. That is very good.
  says at half: You have been practising!
@foe Veshap: brute
  hits: 22
  action: d8
  wits: d8
  ego: d8
  armour: light (scales)
  weapon: heavy (claws)
  abilities: Tail, Dragon fire, Snap
  icon: fire-ring
  face: veshap
  says at start: That hurt. How interesting. I had forgotten.
  says on a hit: Lie down, my dear. You are done on this side.
  says at half: I was asked here. I was ASKED.
@foe The Mouth: brute
  hits: 26
  action: d8
  wits: d8
  ego: d8
  armour: light (scales)
  weapon: heavy (teeth)
  abilities: Her voice, Dragon fire, Snap
  icon: screaming
  face: keto
  says at start: Stop. Oh, stop. It's me you're hurting.
  says on a hit: Now look what you made me do.
  says at half: I'm all there is of her. Think. Think!
@foe Carver: minion
  weapon: light (carving knife)
  icon: meat-cleaver
  face: carver


# The last fight
@heading The Table
@image the-table
@music sixty-days
@rest
@heal 99
Now count it with me, all of you. Here is what goes up against him.

@call The hands
@if hands = 0
  That is all. That is the whole list.

@show depth of 60: Inches
@fight The Guest on the-table.tmx
@when round 1
  Nothing that you have can wound him. But he feels it, he is not used to it. Every blow makes him angrier. Beat on him till he forgets himself and rears!

  @if company = 0
    He does not trouble to guard himself. He has never needed to, with one.
    @inflict The Guest: Careless
  @elif company = 1
    "Two," he says. "How cosy." He shifts one elbow.
    @inflict The Guest: Amused
  @else
    He counts you. Then he does what he has not done for any caller in a hundred years. He gets to his feet. You close up, shoulder to shoulder.
    @inflict friends: In line
    @if company = 2
      @inflict The Guest: Roused
    @else
      @inflict The Guest: Terrible

  @if hands >= 12
    You are not tired. It is coming up the mountain, through the soles of your feet, from everyone who is standing in the cold.
    @inflict hero: Borne up

  @if has Tsana felt
    @inflict hero: Wrapped in felt
  @if wine
    He has had Orbel's wine. His second eyelid is slow in coming up.
    @inflict The Guest: Drunk

  @if ate_with_him
    His bread turns over in your belly. Your arm does not want to rise against its host.
    @inflict hero: weakened

  @if zaza_lied
    He is watching the wrong door. Zaza told him you would come by the wrong door!
    @inflict The Guest: stunned
  @elif zaza_told
    His carvers are already behind you. He knew which side you favour. He has been told everything.
    @enter 2 x Carver at Kitchen
@when round 2
  @if engine
    Far off, on the keep of Dadesh, an old woman cuts a rope. You count seven. Then a bolt the length of a roof beam comes down out of the night and nails his wing to the floor.
    @hurt foes 6
@when The Guest is out
  He rears back from you. There, where the neck goes into the breast, a place glows like the mouth of an oven. Now! Both hands!

  *One for the house.*
  @set strokes = 1
  @set depth += d8

  {if depth <= 3: It skids. It goes in {pick depth: one miserable inch | two inches | three inches}, and sticks. | {if depth <= 6: It goes in the length of a finger, and stays. | It goes in a whole hand deep! Oh, well struck!}} He looks down at it. Then he beats his wings once, so that three hundred years of soot come off the walls. That is the end of his manners.
  @change The Guest into Veshap

  @if company = 0
    @inflict Veshap: Careless
  @elif company = 1
    @inflict Veshap: Amused
  @elif company = 2
    @inflict Veshap: Roused
  @else
    @inflict Veshap: Terrible
  @if wine
    @inflict Veshap: Drunk
  @if chain
    He leaps for the open sky. Every pot and hinge and anvil of Rkina comes taut across it, with a note like the end of the world. He comes down on his back.
    @hurt Veshap 5
  @elif company > 0
    He goes straight up through the open roof. You see him turn over, high up. Get under the table! It comes down like a river. You are the last one under.
    @if has Tsana felt
      You pull Keto's cloak over your head. You say *Mother of God*. It lasts exactly so long.
    @else
      @hurt hero 4

  @if has The first salt
    You throw the salt in his eyes. It is the same salt. He screams so that stones slide in all three valleys.
    @hurt Veshap 5

  @if not orbel_oath and company > 0
    A white mask comes through the smoke with a knife.
    @enter Carver at Kitchen
@when Veshap is out
  He stumbles. The butt of the iron swings past your face. You jump for it and throw all your weight.

  *One for the road.*
  @set strokes = 2
  @set depth += d8

  {if depth <= 6: So little! You have hardly got through the fat. | {if depth <= 11: You feel it grate on the breastbone and slide by. | It sinks past the bone with a groan like a gate.}} He coughs. He has no eyes left for you, no claws, no cleverness. He is all mouth. When it opens, it is Keto who cries out.
  @change Veshap into The Mouth

  @if company = 0
    @inflict The Mouth: Careless
  @elif company = 1
    @inflict The Mouth: Amused
  @elif company = 2
    @inflict The Mouth: Roused
  @else
    @inflict The Mouth: Terrible
  @if sold > 0
    There are others behind her. You know them. You named them yourself. They do not curse you, they only ask what they had done.
    @hurt hero sold

  @if with Eka or has Barbal's tongue
    {if with Eka and not eka_dead: Eka cannot hear it. She sees your face, though. She sets her feet and roars the bell's note, flat and enormous, until you cannot hear it either. | You fill your head with the bell of Saint Barbal's, till your ears sing and there are no words in the world.}
    @inflict hero: Deaf to him

  @if has The king's bowl
    You slam the king's bowl down on his own table, bottom up. Something goes out of his hide like starch out of linen.
    @hurt The Mouth 5

  @if loved and with Tamaz and not tamaz_dead
    "That isn't her," Tamaz says at your shoulder. "I'm here. I haven't run. Look at me, I haven't run."
    @heal 6
@when The Mouth is out
  @image the-stroke
  His head goes down. You get your shoulder under the end of the iron.
  @if hands > 0
    It is warm already. There are other hands on it.

    {if ipari_oath: Here is Gocha, with his eyes screwed shut. Here am I.} {if tsana_oath: Here is Tsana, greasy with wool.} {if chazha_oath: Here is Chazha, left bank and right, knuckle over knuckle.} {if rkina_oath: Here are the smiths, from the heels.} {if lentekh_oath: Here is all Lentekh, shoving.} {if shovi_oath: Here are the stumps of Shovi, that never let go of anything.} {if dadesh_oath: Here is Dadesh, that will draw no more beans.} {if orbel_oath: Here are his own cooks, who know just where it should go.} {if barbal_oath: Here are the nuns, showing him out.}

    {if steel: The steel holds.} {if has The sister's tooth: His sister goes in ahead of it, glad to see him.} {if has The first salt: The night shift leans on its picks.} {if has The king's bowl: The king takes back his word.} {if cursed: It finds the rot that the Oni put there.} {if spied or loosened: You know the very scale.} {if blooded: It remembers the way.} {if lowland: The Shah's blade drives it from behind, and will send in its account.} {if names: Every name that you called is pulling from within.} {if loved and with Tamaz and not tamaz_dead: Tamaz has his arms round you and it together.}

    {if sold > 0: And here are the ones you sold. They have no choice. They push with what is left of their hands, and they do not look at you.} {if bakur_sold: Here is Bakur, who thought that there was a truce.} {if zaza_killed: Here is Zaza, holding his scarf out of the way.}
    @set depth += min(hands, 99): The hands on the iron
  @elif hands < 0
    It drags. He was ready for this.
    @set depth += max(hands, -99): What he knew
  @else
    There is no hand on it but yours.

  @if tune and not forgot
    He has tucked in his chin to cover the place. Your lips are split. You wet them with what is running down your face. You whistle the first half of her tune. You stop.

    He fights it. Saint Barbal, how he fights! But a hoarse voice inside him is calling, *Now, all of you. Together. PULL.* Nineteen thousand dead take hold of his neck. Up goes the great head, up, up, with the breast wide open. Out come the last four notes.
  @elif forgot
    He has tucked in his chin to cover the place. There was a way to make him lift it. She spent her death on it, she is in there now with the string in her hands, waiting for the first half. You purse your lips. There is nothing there.

    He hums it for you, softly, all the way through.

  It stands at {depth} inches, my heart. {if depth >= 59: You have only to fall on it. | You need {60 - depth} more. Hold your breath, all of you.}

  *One for whoever comes.*
  @set strokes = 3
  @set depth += d50

  @if depth < 60 and tune and not forgot
    It is not enough. He knows it. He begins to smile. But she has still got hold of his neck, and she throws the whole weight of him forward, onto the iron.

    *And the scrapings for you.*
    @set depth += d6
  @if depth >= 60
    @stop won
  @else
    @stop lost
@when each round from 20
  {sequence: The floor is getting too hot to stand on. Finish it! | Your boots are alight. | The stone is running.}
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
@set company = 0
@if with Mzia
  @set company += 1
@if with Bakur
  @set company += 1
@if with Zaza
  @set company += 1
@if with Tamaz
  @set company += 1
@if with Eka
  @set company += 1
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
@if zaza_told
  @set hands -= 5: Sold by Zaza
@if zaza_killed
  @set hands += 2: Zaza's blood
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
@if fetched
  @set hands -= 2: Fetched, and cold
@return
