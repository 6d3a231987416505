// The loop: the crossroads, the days that pass, and what is met on the way.

# The crossroads
@heading {pick valley: The Wool valley | The Iron valley | The Wine valley}
@set inside = no
@call The days
@image road
@music sixty-days
@music wind
@if days <= 4
  {sequence: The sky has gone the colour of a knife. You can smell the snow, my heart. Whatever you mean to do, there is no more tomorrow to do it in. If he has to come and fetch you, you will go up stiff and stupid with cold. | The first flakes are making up their minds.}
@elif days <= 22
  {shuffle: Ice in the ruts now. The birches are bare. | The geese have all gone over. | You wake with your hair frozen to the ground. | The sun hardly clears the ridge. | Frost till noon. Your boots have split again. | There is a ring round the moon. You will not look at it. | The streams have gone quiet, one after another. | A woman at a gate holds up her fingers to you. It is the days that are left. | The iron sticks to your hand in the mornings. | They are killing the pigs early this year, all down the valley. | Every cloud that comes over, the whole country stops and smells it. | You have worn her grip a little deeper.}
@elif days <= 40
  {shuffle: The birches have turned. The whole valley looks on fire, so that you keep starting. | Rain, and leaves in it. | They are bringing the cattle down. | The nights are drawing in. | Mist to the knees. | Someone has chalked an oven hook on the shrine. Someone else has tried to rub it off. | The rowans are so red this year that the old people will not go near them. | You catch yourself saving up a thing to tell her. | Stags are roaring in the woods, the fools. | A child runs beside you for a while, then is snatched indoors. | The smoke on the Table leans toward you, whichever way you go.}
@else
  {sequence: Wherever you stand in this country you can see his mountain. We call it the Table. It smokes. | {shuffle: The road forks at a shrine with a bowl in it. | Hay weather, still. It has no shame. | Your boots are learning the road. | Hot noon, cold stars. | The reapers stop to watch you by. | There is still flour in the seams of your coat. | Blackberries. She would have had you there all day. | You wake at three, every night, for the oven.}}

@if valley = 1
  {once: {if tsana_ash: That black patch on the grass was Tsana. | Tsana is up on the grass, where they make felt and breed hunters.} {if chazha_ash: The smoke in the ravine is Chazha. | Chazha has thirty towers and one quarrel.} Above them both hangs the Ice, where he is said to have left something. And there is always home.}
@elif valley = 2
  {once: {if lentekh_ash: Lentekh was the market, till he came. | Lentekh has the bridge, the market and the mules.} {if rkina_ash: You should be able to hear the hammer of Rkina from here. | Rkina has the hammers.} {if shovi_ash: The steam has stopped going up from Shovi. | At Shovi the water comes up hot, so that is where the burnt people go.} The Salt is a hole that the miners walked out of.}
@else
  {once: {if dadesh_ash: Dadesh is a shell. | The prince sits at Dadesh, with his soldiers.} {if orbel_ash: Orbel cooked for him, and has been cooked. | Orbel cooks for the Guest and has never lost a roof.} {if barbal_ash: That black stump was Saint Barbal's. | The nuns of Saint Barbal's live on top of a rock.} In the Tombs lies the king who began it all.}

{once: Any place in a valley is two days from any other. It takes a piece of silver to eat on the way.}
@if with Zaza
  @set crossing = 1
@else
  @set crossing = 2
@travel
* Cross to the Wool valley
  @only valley != 1
  @costs crossing days
  @set pass = valley + 1
  @set valley = 1
  -> Over the pass
* Cross to the Iron valley
  @only valley != 2
  @costs crossing days
  @set pass = valley + 2
  @set valley = 2
  -> Over the pass
* Cross to the Wine valley
  @only valley != 3
  @costs crossing days
  @set pass = valley + 3
  @set valley = 3
  -> Over the pass
* Make camp and rest
  @costs 1 day
  @image campfire
  @rest
  @call By the fire
  @pause
  -> The crossroads
* Turn towards the Table
  @only days > 4
  -> The foot of the stair
* Climb. Tonight.
  @only days <= 4
  -> The last climb


# The foot of the stair
@image road
{sequence: He has had a stair cut from each valley, with a handrail. It is one night's climb. You stand with your foot on the bottom step and shut your eyes to look at the number. | Here you are again. The step is worn hollow by people making up their minds.}

{once: You will not get two tries, my heart. Three times you must wear him down. Three strokes, sixty inches. The first two are good for eight apiece at the best. Every inch that you bring up this stair is two more chances in the hundred. No luck that you have saved will move the iron by a hair.}

* Climb. Tonight. -> The last climb
* Not yet -> The crossroads


// Called on the way to every place. The scenes that it leads to are gone to, and not called, so that the proof meets each only once.
# The road
@set inside = yes
@set days -= 2
@if silver > 0
  @set silver -= 1
@else
  @hurt 2

  {sequence: Your purse is empty. You eat sloes, and the bark off a birch. | You beg at a farm. They have only what is in his bowl. | Another road on an empty belly. You have made a new hole in your belt. | You go hungry.}

@if with Zaza
  @heal 3
@if days > 0
  @call On the way
@return


// Called after a dinner or a meeting on the road. It returns only if the hero was at the crossroads.
# Onward
@if not inside
  @return
@elif here = 4
  -> At Ipari
@elif here = 5
  -> At Tsana
@elif here = 6
  -> At Chazha
@elif here = 7
  -> At the Ice
@elif here = 8
  -> At Lentekh
@elif here = 9
  -> At Rkina
@elif here = 10
  -> At Shovi
@elif here = 11
  -> At the Salt
@elif here = 12
  -> At Dadesh
@elif here = 13
  -> At Orbel
@elif here = 14
  -> At Saint Barbal's
-> At the Tombs


// Called wherever days may have passed.
# The days
@if days <= 0
  -> The snow
@elif fasting and ((dinners = 0 and days <= 46) or (dinners = 1 and days <= 34) or (dinners = 2 and days <= 22) or (dinners = 3 and days <= 10))
  -> He goes hungry
@elif dinners = 0 and days <= 46
  -> The first dinner
@elif dinners = 1 and days <= 34
  -> The second dinner
@elif dinners = 2 and days <= 22
  -> The third dinner
@elif dinners = 3 and days <= 10
  -> The fourth dinner
@return


// Called by each of Keto's traces. The first of them is the one that tells the secret.
# What she did
@if not knows
  @set knows = yes
  @person Keto: All last spring she went round the valleys, asking them to turn his bowl. She never told you

  So that is where she went. Nine weeks last spring, with the cart and a hired driver. To look at flour, she said. She came home thin and hoarse and you asked her how the flour was.

  She was doing what you are doing. She was doing it first, alone, with no iron and no number. {if chose "Why her?": That is the reason he did not give you. | That is why he came for her.} And every place he has named for a dinner is a place that heard her out.

  She never said one word to you. {if not visited The door: Why not? You will be chewing that for a long way, my heart.}

@return


# On the way
@if with Zaza and zaza_known and not visited Zaza confesses
  -> Zaza confesses
@elif with Mzia and tsana_ash and not visited Tsana in ashes and not visited Mzia smells it
  -> Mzia smells it
@elif with Bakur and chazha_ash and not visited Chazha in ashes and not visited Bakur counts
  -> Bakur counts
@elif with Eka and barbal_ash and not visited Saint Barbal's in ashes and not visited Eka listens
  -> Eka listens
@elif has The sister's tooth and dinners < 4 and not visited He wants the tooth
  -> He wants the tooth
@elif has The first salt and not visited He is thirsty
  -> He is thirsty
@elif has The king's bowl and not visited He asks after the king
  -> He asks after the king
@elif dinners >= 2 and dinners < 4 and (with Mzia or Bakur or Tamaz or Eka) and not visited Go or wait
  -> Go or wait
@elif with Tamaz and not visited Tamaz on the road
  -> Tamaz on the road
@elif with Bakur and not visited Bakur under the sky
  -> Bakur under the sky
@elif with Eka and not visited Eka on the road
  -> Eka on the road
@elif with Mzia and not visited Mzia on the road
  -> Mzia on the road
@elif with Zaza and not zaza_known and not visited Zaza on the road
  -> Zaza on the road
@elif with Tamaz and chose "Leave your hand where it is" and not visited Tamaz asks
  -> Tamaz asks
@elif with Tamaz and not visited Tamaz wakes
  -> Tamaz wakes
@call By lot
@call By lot
@return


// It returns only if the lot falls on something that has been met already.
# By lot
@random
  * the valley
    @if valley = 1 and not visited The wedding
      -> The wedding
    @elif valley = 2 and not visited The charcoal burners
      -> The charcoal burners
    @elif valley = 3 and not visited The vintage
      -> The vintage
  * the valley again
    @if valley = 1 and not visited The hundred and fifth
      -> The hundred and fifth
    @elif valley = 2 and not visited The lying-in
      -> The lying-in
    @elif valley = 3 and not visited The toast
      -> The toast
  * company
    @if with Mzia and with Bakur and not visited Mzia and Bakur
      -> Mzia and Bakur
    @elif with Eka and with Tamaz and not visited Eka and Tamaz
      -> Eka and Tamaz
    @elif with Zaza and zaza_lied and not visited The mules
      -> The mules
    @elif days <= 48 and not (with Mzia or Bakur or Zaza or Tamaz or Eka) and not visited Alone
      -> Alone
    @elif dinners >= 1 and not visited An hour of her
      -> An hour of her
  * first
    @if dinners = 0 and not visited The widow's bowl
      -> The widow's bowl
    @elif dinners >= 2 and not visited The people on the road
      -> The people on the road
  * second
    @if dinners <= 1 and not visited The boy with the scythe
      -> The boy with the scythe
    @elif dinners >= 2 and not visited The stoning
      -> The stoning
  * third
    @if dinners <= 1 and not visited The present
      -> The present
    @elif dinners >= 2 and not visited The wolves
      -> The wolves
  * fourth
    @if dinners <= 1 and not visited The men who bet
      -> The men who bet
    @elif dinners >= 2 and not visited The other one
      -> The other one
  * fifth
    @if dinners <= 1 and not visited The ford
      -> The ford
    @elif dinners >= 2 and not visited Her voice at night
      -> Her voice at night
@return
