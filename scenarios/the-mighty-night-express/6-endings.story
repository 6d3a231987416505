// The endings. Every one in which the Flats are saved calls "Promises" and "What became of them".
// The others call "Loose ends".

// What the hero is left with: "train", "nothing", "age" or "blood".
@var left_with = "train"
// Whether the names of his dead went up on the sign.
@var lit = no

@hint End of the Line: Empty his book, and then give back what he gave you.
@hint Your Name in Lights: Beat him, spare him, and take the credit.
@hint Who Was That?: Beat him and spare him without ever letting him have your name.
@hint Fifty Minutes: Bring the nurse's book to the roof, and find a better use for the sign.
@hint Paid in Full: Keep hitting him while there are still names in his book.
@hint All Aboard: Lose on the roof, and reach for the wrong hand.
@hint Top Billing: He will make you an offer.
@hint Landslide: Lose on the roof, and stay down.

# End of the Line
@set left_with = "nothing"
@image end-of-the-line
@music triumph
*Click.*

"Now arriving," you say.

It goes out of you engine first. Tender. Mail car. Diner. You feel every one of the five sleepers go
over the joint in your wrist. {if named: He has one name left, and he screams it: yours. But he can't
send a train to the station she's pulling out of. | He has time to look for a name. You watch him look.}

**KA-WHAAAAAAAAAAM!**

Through the F! Through the water tank! Out over the harbor, flat and rising, with a long, long whistle
coming after! They find the carnation in the morning, on a buoy, five miles out.

Your heart goes *lub*. It goes *dub*. You can hardly lift the cape.

Stosh has his cap over his heart. He listens till the whistle's gone. "On time," he says. {if loves_it:
Then: "I owe you a million dollars."}

@if visited On His Knees
  Roz has switched off her microphone. "He was ninety-four, and he was on his knees," she says. "He had
  his hand out. I'm glad he's dead. I'm going to have to say all four of those things."

  She does. There are people in Port Clamor who never eat off a plate you washed again.
@else
  "He was going for Cleo," says Roz. "I saw it, and I'll swear to it." She has to swear to it three
  times before the district attorney lets you go home.

@failed Alive: You gave him the train
@done Roz: She had it first, and left nothing out
@pause
@call Promises
@call What became of them
@image the-blazer
And you? The Blazer's down for repairs. By spring there's a new champ. {if not nick_alive: You reopen
the lunchroom, and leave his name on the window. | You're back at Nick's, on the day shift.} You can't
lift anything heavier than a roasting pan.

@if wish = "look"
  You come in at six, by the street door, shaking the rain off. The counter's full: cabbies, riveters,
  ladies from Slag Street, all with their noses in their coffee. The bell over the door goes *ting*.

  Every one of them looks up.
@elif wish = "lights"
  One morning there's a gang of riveters on a ladder outside, acting innocent. They've swiped a bucket
  of bulbs off the Blazer and wired them to a bread board, over the alley door. It says **{hero}**. It's
  eight inches tall. It blows the fuse whenever the toaster's on.

  You go out and look at it about once an hour.
@else
  You still have the florist's card. It's tacked over the sink. One morning in February you stay home
  with a cold, and by noon there are sixty people on your landlady's stairs, wanting to know
  where you've got to.

  That afternoon you get up, go in to work and cross out *Won't*.

@done Lights: {if sold: You had it for one night, and walked out | He offered it, and you turned it down}
@remember gave_it_back: You gave Mr. Gladhand back his train
@end victory: End of the Line

# Your Name in Lights
@image the-blazer
@music triumph
You say it. You spell it.

**CHUNK. CHUNK. CHUNK.** Up it goes, letter by letter, two floors tall!

**{hero}**

And they read it out! Half a million of them!  You'd
wondered if it would turn out hollow, the way it does in sermons. It doesn't. It's *wonderful*. It beats
everything you thought.

@done Lights: Two floors tall
@done Roz: She had it first
@pause
@call Promises
@call The trial
@call What became of them
@image cover
He lasts seven more years, in a cell on Gull Island, with one name in his book. He has a toothache, and
won't have it seen to. He has a spoon that he's sharpened. Every night around nine you put down whatever
you're holding and take hold of the edge of the table.

Then it passes, and there's a ferry on fire or a bank going down the street on legs, and a whole city
hollering for you by name. You pull on the goggles.

Worth it? Ask a silly question! **WHOOO-WHOOOO!**

@remember name_in_lights: Your own name went up on the Blazer
@end victory: Your Name in Lights

# Who Was That?
@image cover
@music triumph
It's right there on your tongue. It's been there three years. 

"Folks," you say, "I've got a train to catch."

And over the side you go, with nine feet of red bunting cracking behind you! The man at the Blazer
scratches his head. Then he puts up a question mark, two floors tall. It stays there all winter.

@if promised_roz
  @failed Roz: You stepped off the roof instead
  "You WELSHER!" Roz screams after you, coast to coast. She'll be on your trail for the next twenty
  years, and you'll both enjoy it.

@pause
@call Promises
@call The trial
@call What became of them
@image cover
On Gull Island an old man lies awake with a toothache of his very own. He's going through the telephone
directory, aloud, one name at a time. You aren't in it. You never could afford a phone.

Days, you wash dishes. Nights, the windows rattle along Cinder Street. People turn over in bed and say,
*there goes {alias}, right on time.* And around three a.m. the alley door opens and a hand steals a
pickle.

"Evening, {hero}," says Cleo.

One's plenty.

@done Lights: It was yours for the asking, and you let it go

@remember kept_the_mask: You beat Mr. Gladhand, and never told the city who you were
@end victory: Who Was That?

# Fifty Minutes
@set lit = yes
@image the-blazer
@music triumph
He turns the pages. He looks at his tray. "All of them? I'll have to send out for E's."

"All of them."

**CHUNK. CHUNK. CHUNK.** MARY ABBOTT, two floors tall. Then FRANK AIELLO. The night watchman. The first
girl with the lions. {if not nick_alive: NICK PAPPAS, whom you wrote in yourself.} {if alarm =
"airship": JOE TIERNEY, LUIS AMARO and both the NOVAKS, in your writing. Those you owe.} {if alarm =
"tunnel": EDDIE ROUSH, in your writing. That one you owe.} Out loud it takes fifty minutes, but in
lights it takes till dawn, and in all that time not one horn blows in Port Clamor. They stand in the
square with their necks bent back. They've forgotten to let go of each other.

@done List: Every one, two floors tall
@if promised_roz
  @done Roz: You gave her a bigger story than yours
  Roz reads each one into the microphone. At the lions she has to start over. She says afterward that
  you're square.

@pause
@call Promises
@call The trial
@call What became of them
@image the-blazer
But that's all later. Stay on the roof a minute. The sun's coming up, the bulbs are going pale. The man
has got to the last line in the book. He's been putting up whatever it says, so he puts that up too.

A DISHWASHER.

The roar knocks pigeons off ledges in the next state.

Well, kid? You said you'd get on it.

@done Lights: In a manner of speaking
@remember lit_the_dead: You put the names of his dead on the Blazer
@end victory: Fifty Minutes

# The trial
The trial runs all summer! They sell peanuts! It takes the jury as long as it takes to stand up and sit
down again.
@if promised_cleo
  @done Alive: She wore the hat
  Cleo is the first witness. The hat is yellow, a yard across, with a whole pheasant on it. The judge
  asks her to remove it. She shows him why she can't manage the pin.

@return

# What became of them
{if stosh_hurt: Stosh's arm knits crooked, so they make him roundhouse foreman. | Stosh goes back on the
main line, with a new engine that he says has no conversation.}
@if not nick_alive
  Two hundred cabs follow Nick Pappas to the cemetery, with their flags up.
@elif nick_arm
  Nick flips eggs left-handed. He tells everyone that you saved his life. He still can't be in the
  kitchen with you unless he's nearer the door.
@elif punched
  Nick gets the wires out in six weeks, and new teeth. His first word is "Cups."
@else
  Nick names a sandwich after you. It's burnt.

@if january = "warm"
  Lars tells the police about the track bulletin, without being asked. He does a year, in the prison
  laundry, and asks to stay on.
@else
  They find Old January {if january = "gone": still in the pumpkins | in the freight elevator},
  dripping. It takes him till April to thaw. He's sentenced to ten years for the excursion train, and
  asks only if the cell faces south.

@if wife
  Constance Fairbrother gets the house, sells it and buys a roadster. She has fourteen months, and
  collects thirty-one tickets.
@elif visited Prospect Hill
  Mrs. Fairbrother died on the Saturday morning, just after the tray. You were going to go back for her.

@if maimed
  Ida Sabo of Canal Street never walks again. That one was your fist. You go on Sundays. You don't bring
  grapes.

@if alarm = "airship"
  You call on the tunnel widows, with no cameras. Mrs. Amaro gives you coffee. Mrs. Tierney leaves the
  chain on the door. "I saw the newsreel," she says. "You looked so happy."
@elif alarm = "tunnel"
  A hundred sandhogs buy Eddie Roush a stone. His mother asks if you'd choose the same again. You tell
  her yes. She nods, and asks you to go.

@if list and not lit
  You finish the composition book on WKLM, from the C's on{if alarm != "both" or not nick_alive: , with
  this week's dead written in at the end}. {if left_with = "age": With the breath you have left, it
  takes three evenings. Roz offers to spell you. You say that you swore.} Nurse Oyelaran follows along
  at home and telephones to correct one.
  @done List: You read every one

@pause
@return

# Promises
@if visited Papa
  @call Inez lands
@call The chair
@heading Last Stop!
@image the-roundhouse
@return

# Inez lands
@heading Look Out Below!
@image ninety-stories
**TUESDAY!** Inez feels it coming. She's been slowing down in the corners. At ten past two she turns,
for the first time in seven years, *down*.

@if not promised_inez
  You never said you'd be there, so she doesn't send word. She picks the bay. It breaks both her legs.
  When you get to the hospital she's in plaster to the hips, staring at the ceiling, which stays where
  it is. She says that she's never had such a rest.
@else
  @if left_with = "train"
    You're in Zenith Square, with your feet apart. A speck! A dot! A window washer! **KA-WHUMMMP!** You
    go into the pavement up to the belt. Two of your ribs go. She isn't even mussed.
  @else
    You said you'd be underneath. You said it when you had a train. {if left_with = "age": Now it takes
    you a quarter of an hour to cross Zenith Square, on two canes. | Now you're a dishwasher with a bad
    back.} You go and stand on the spot anyway. You put out your arms.

    "GET OUT OF THERE," she's screaming, from a long way up, "YOU DOPE YOU'LL BE KILLED!"

    A hand takes hold of your left one. It's old Mr. Cardoza. A riveter has your right. They've brought
    the cargo net! They've brought every mattress in Cinder Flats! Four hundred people lean back on the
    ropes, with you in the ring, holding about an ounce of it.

    **KA-WHUMMMP!** It snows feathers for ten blocks.

  She lies there, not moving. Not moving at all. Her hair comes down.

  "You were underneath," says Inez. Then she takes a breath, in the middle of a sentence, just because
  there's time.
  @done Inez: You were underneath
@pause
@return

# The chair
@heading The Low Ceiling
@image none
It's {if promised_cleo and left_with != "train": two months | three weeks} before Cleo sends for you.
Fourteen steps down{if left_with = "age": , one at a time, holding the rail}. The chairs are up on the
tables, all but one. That one's in front of the piano.

@if kept_seat
  There's a card on it, with your name. "That's permanent," she says. "I've told the management."
@elif promised_seat
  "Don't sit," she says. "That's the one from the hospital. I had them put it at the foot of the bed. I
  told the whole ward who it was for. Then I looked at it for an hour, with a xylophone going."

  * "I needed the coal, Cleo."
    "I know you did. I did the arithmetic, I had the time. You were right." She runs her elbow along the
    keys. "I'm just telling you what it cost, so you don't go thinking it was free."
  * "I said I'd be there, and I wasn't."
    She waits for the rest. There isn't any.

    "Huh," she says. "I had a whole second verse ready, for when you explained."

  She hooks the chair with her foot and shoves it out an inch. "Second row," she says. "You can work
  your way up."
@else
  "You never said you'd come, Saturday," she says. "I noticed that. I thought, well, at least that one
  doesn't lie. Sit."

@if promised_cleo and left_with = "nothing"
  "And I had the hat picked out. I was going to look at him, and he was going to have to sit there. {if
  visited On His Knees: You took that for yourself." That one she never does forgive. She just puts it
  somewhere. | I know, he was coming for me. I'm allowed to be sore about a hat."}
@elif promised_cleo and left_with = "age"
  She's had her day in court, in a yellow hat a yard across. He slept through it. She says it was still
  worth the money.
  @done Alive: She wore the hat
@if sold
  "You owe me a spool of thread," she says. "And four hours' sleep. I thought you'd sign. I want you to
  know I really thought so."
@elif visited The Name
  "And next time I say *don't you dare*, it's my hand. I'm glad I've got it. You still had no right. I
  can be both."
@elif visited Both Hands
  She holds up what's left. "You bet these," she says. "I'm going to need you to look at them, every so
  often. Not all the time."

@pause
@if cleo = 0
  Then she plays. It's slow yet, with a hole in the top of every chord. She'll get her four minutes in
  June, and the xylophone will never be heard of again.
@elif cleo = 1
  Her right hand can hold a cup. So she puts a cup in it and shows you what she's been working out with
  the left. It's going to make other pianists go and lie down. Some nights she won't be able to, and
  she'll throw the cup.
@else
  She'll never play again. She's going to lead a band, sixteen men, with her elbows and her language,
  and it'll be the best in the East. Today she has only come to have the piano taken out.

@if encore
  @if cleo = 0
    At the two dead beats, you come in right.
  @else
    "I'm losing it," she says. "Saturday's number. The right hand. It was all in the fingers, I never
    wrote it down."

    But you've got it. Every note. You sing it to her, flat, four bars at a time, until she has it on
    paper.

@if tune
  As for *Take Hold*, it sells two million copies. She makes you buy yours.

@pause
@return

# Loose ends
@if promised_inez
  Inez {if left_with = "blood": lands on the Tuesday, in the bay. She had asked you not to be
  underneath | is still falling. She goes by sometimes, and doesn't call out}.
  @failed Inez: You were not underneath
@if list
  Nurse Oyelaran has started a second book.
  @failed List: The city never heard them all
@failed Roz: She tells it without you
@failed Alive: There is no day in court

@return

# Paid in Full
@set left_with = "blood"
@image the-roof
@music sorrow
You try the left. He smiles. You hit him again. You've got the rhythm now, you've got the whole train
behind it. Somewhere Roz is screaming at you, and he's saying names. One to a punch. He says them faster
and faster. Then he opens his mouth and there aren't any more.

The next one is his.

It's very quiet on the roof. The years have gone back to their owners. You go to the parapet, to hear
the cheering.

They have got the doors of the northbound open. They are laying them out along the platform, in their
paper hats.

@pause
@failed Gladhand: You went through them to get to him
Mr. Gladhand will never hurt anyone again. That's true. Some of the papers say so. It was fewer than
he'd have taken. That's true too.

Stosh leaves the oil can on the roundhouse step and doesn't come back. Cleo had hold of the line the
whole time. She felt each one go. She has asked them not to let you up.
@call Loose ends

They do put you on the Blazer. It's there every night, with the amount of the reward.

@done Lights: With the reward under it
@remember went_through_them: You beat Mr. Gladhand through the people in his book
@end other: Paid in Full

# All Aboard
@set left_with = "age"
@image all-aboard
@music sorrow
It's cold, and it squirms. "Let go," he says. "That's not *for* you. Let go, you stupid
little..."

"All aboard," you say.

Twenty-four thousand years. The train takes it first. You feel her paint go, then her brass. She rusts
through, car by car, down to a red streak on the ground. The ground wears away, and she's taken all but
the last fifty. Those are yours.

You've pulled so hard that you got the coupling, too. It comes out of his arm by the root. He's just a
man in a white suit, ninety-four years old, on a high roof in a wind, with the stairs full of people
who'd like a word.

@done Gladhand: He has no hold on anyone
@pause
The four hundred get to keep it. That's the part that sticks in your throat, along with most solid food.
They're twenty, they're rich and they've all gone to the Riviera. Roz reads their names on the air every
Saturday midnight, with what each one paid. {if promised_roz: She had the whole story from you first, at
the top of her voice, into your good ear.} He gets life, which comes to five months.
@done Roz: She had it first
@pause
@call Promises
@call What became of them
@image all-aboard
There's a bench outside the roundhouse that gets the sun. Stosh joins you on his days off. He calls you
*old-timer*, and he's not kidding. The young mothers of Cinder Flats bring soup, with the babies on
their hips, and get older at the regular rate.

They put you on the Blazer for a whole week. You're told it looked fine. At that distance, these days,
it's just a nice warm blur.

@done Lights: For a whole week
@remember took_the_years: You took the years that were meant for Cinder Flats
@end other: All Aboard

# Top Billing
@image the-offer
@music sorrow
It's a lovely pen. He lets you keep it.

You stay home Saturday. You have the radio on loud.

And he keeps his word! That's the thing about him! Every night, two floors tall! There's a breakfast
cereal! There's a wristwatch! Once a month you knock each other through a bridge for the newsreels.
You've learned not to read page nineteen.

You have the driver go around Cinder Flats. It's so depressing, all those old people, with all those
little children.

@call Loose ends
You've still got the thread somewhere. Everyone in the world knows your name, and there isn't one of
them who'd say it in your ear.

@failed Seat: You sent flowers

@done Lights: Every night
@failed Gladhand: You split the gate
@remember took_top_billing: You sold Cinder Flats for a place on the Blazer
@end defeat: Top Billing

# Landslide
@image the-rally
@music dread
It makes a sound like a long breath going out. Down at the station, the hair turns white, coach by
coach. You can hear the children start to cry. They've been holding hands with their mothers. Now
they're holding hands with someone else.

An epidemic, say the papers. Mr. Fairbrother opens a Home. On Tuesday he carries every ward in the city.

You're in the cellar of the Zenith, in a chain that was made for a battleship. They've run a pipe from
you to the dynamo. He comes down on Sundays, with grapes.

"Thirty thousand bulbs, sport," he says, "and it's all you. I always knew you'd light up that sign."

@call Loose ends
@pause
But a chain is only iron. And last night, very faint, along the pipe, there came a tapping. It was in
swing time.

**IS THIS THE END of {alias}?** It is for now.

@failed Gladhand: He is the mayor
@failed Lights: You run the dynamo
@end defeat: Landslide
