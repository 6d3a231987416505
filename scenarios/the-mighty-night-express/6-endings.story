// The endings. "What became of them" is shared by the victories.

@hint End of the Line: Empty his book, and then give back what he gave you.
@hint Your Name in Lights: Beat him, spare him, and take the credit.
@hint Who Was That?: Beat him and spare him without ever letting him have your name.
@hint Fifty Minutes: Bring the nurse's book to the roof, and find a better use for the sign.
@hint Paid in Full: Keep hitting him while there are still names in his book.
@hint All Aboard: Lose on the roof, and reach for the wrong hand.
@hint Top Billing: He will make you an offer.
@hint Landslide: Lose on the roof, and stay down.

# End of the Line
@image end-of-the-line
@music triumph
*Click.*

"Now arriving," you say.

It goes out of you engine first. Tender. Mail car. Diner. You feel every one of the five sleepers go
over the joint in your wrist. {if named: He has just time to think of the one name that he has left.
Sorry, mister! That line is busy! | He has time to look for a name. You watch him look.}

**KA-WHAAAAAAAAAAM!**

Through the F! Through the water tank! Out over the harbor, flat and rising, with a long, long whistle
coming after! They find the carnation in the morning, on a buoy, nine miles out.

Your heart goes *lub*. It goes *dub*. The cape weighs a ton.

Stosh has his cap over his heart. He listens till the whistle's gone. "On time," he says. {if loves_it:
Then: "I owe you a million dollars."}

@pause
@if promised_cleo
  @failed Alive: You gave him the train
  "I had the hat picked out," says Cleo. It's a month before she says anything else to you.

@call What became of them
@if promised_roz
  @done Roz: She had it first
  Roz gets your name first, as promised. It runs on Monday, after the farm prices.

@failed Lights: You never got on the Blazer
And you? The Blazer's down for repairs. By spring there's a new champ. {if nick_alive: You're back at
Nick's, on the day shift. | You reopen the lunchroom. You leave his name on the window.} You can't lift
anything heavier than a roasting pan. But the street door opens all day long. Every one who comes in,
cabbies, riveters, ladies from Slag Street, leans over the counter to see into the back.

"Morning, {hero}," they say.

You look up.

@remember gave_it_back: You gave Mr. Gladhand back his train
@end victory: End of the Line

# Your Name in Lights
@image the-blazer
@music triumph
You say it. You spell it.

**CHUNK. CHUNK. CHUNK.** Up it goes, letter by letter, two floors tall!

**{hero}**

And they read it out! Half a million of them! It comes up the side of the building like surf! You'd
wondered if it would turn out hollow, the way it does in sermons. It doesn't. It's *wonderful*. It beats
everything you thought.

@done Lights: Two floors tall
@if promised_roz
  @done Roz: She had it first
@pause
@call The trial
@call What became of them
He lasts eleven more years, in a cell on Gull Island, with one name in his book. He has a toothache, and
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
It's right there on your tongue. It's been there three years. It tastes like a penny.

"Folks," you say, "I've got a train to catch."

And over the side you go, with nine feet of red bunting cracking behind you! The man at the Blazer
scratches his head. Then he puts up a question mark, two floors tall. It stays there all winter.

@failed Lights: You kept it to yourself
@if promised_roz
  @failed Roz: You stepped off the roof instead
  "You WELSHER!" Roz screams after you, coast to coast. She'll be on your trail for the next twenty
  years, and you'll both enjoy it.

@pause
@call The trial
@call What became of them
On Gull Island an old man lies awake with a toothache of his very own. He's going through the telephone
directory, aloud, one name at a time. You aren't in it. You never could afford a phone.

Days, you wash dishes. Nights, the windows rattle along Cinder Street. People turn over in bed and say,
*there goes {alias}, right on time.* And around three a.m. the alley door opens and a hand steals a
pickle.

"Evening, {hero}," says Cleo.

One's plenty.

@remember kept_the_mask: You beat Mr. Gladhand, and never told the city who you were
@end victory: Who Was That?

# Fifty Minutes
@image the-blazer
@music triumph
He turns the pages. He looks at his tray. "All of them? I'll have to send out for E's."

"All of them."

**CHUNK. CHUNK. CHUNK.** MARY ABBOTT, two floors tall. Then FRANK AIELLO. The night watchman. The first
girl with the lions. {if not nick_alive: NICK PAPPAS, whom you wrote in yourself.} Out loud it takes
fifty minutes, but in lights it takes till dawn, and in all that time not one horn blows in Port Clamor.
They stand in the square with their necks bent back. They've forgotten to let go of each other.

@done List: Every one, two floors tall
@if promised_roz
  @failed Roz: You gave her a book of other names
  Roz reads each one into the microphone. She never mentions what you owe her.

@pause
@call The trial
@call What became of them
But that's all later. Stay on the roof a minute. The sun's coming up, the bulbs are going pale. The man
has got to the last line in the book. He's been putting up whatever it says, so he puts that up too.

A DISHWASHER.

The roar knocks pigeons off ledges in the next state.

Well, kid? You said you'd get on it.

@done Lights: In a manner of speaking
@remember lit_the_dead: You put the names of his dead on the Blazer
@end victory: Fifty Minutes

# The trial
The trial runs nine weeks! They sell peanuts! It takes the jury as long as it takes to stand up and sit
down again.
@if promised_cleo
  @done Alive: She wore the hat
  Cleo is the first witness. The hat is yellow, a yard across, with a whole pheasant on it. The judge
  asks her to remove it. She shows him why she can't manage the pin.

@return

# What became of them
{if stosh_hurt: Stosh's arm knits crooked, so they make him roundhouse foreman. | Stosh goes back on the
main line, with a new engine that he says has no conversation.}
@if january = "warm"
  Lars gets a job in a Turkish bath.
@if wife
  Constance Fairbrother gets the house, sells it and buys a roadster. She has fourteen months, and
  collects thirty-one tickets.
@elif visited Prospect Hill
  Mrs. Fairbrother died on the Saturday morning, just after the tray. You were going to go back for her.
@if nick_alive
  Nick names a sandwich after you. It's burnt.
@else
  Two hundred cabs follow Nick Pappas to the cemetery, with their flags up.
@if maimed
  A streetcar conductor named Emil Sabo, who was standing in the square, will never walk again. That one
  was your fist. You go on Sundays. You don't bring grapes.

@if promised_inez
  @done Inez: You were underneath
  Inez lands on the Tuesday. She feels it coming and gives you ten minutes' notice. You're underneath,
  in Zenith Square, with every mattress in Cinder Flats. **WHUMPH!** Two of your ribs go. She lies there
  in the feathers, not moving, not moving at all, grinning like a fool.

@elif visited Papa
  Inez lands on the Tuesday, alone, in the bay. It breaks both her legs. She says that she's never had
  such a rest.

@if list and not visited Fifty Minutes
  @done List: You read every one
  You finish reading the composition book on WKLM, from the C's on. Nurse Oyelaran follows along at home
  and telephones to correct one.

@if cleo = 0
  Cleo gets her four minutes in June. The xylophone is never heard of again.
@elif cleo = 1
  Cleo's right hand can hold a cup. So she puts a cup in it, sits down at the Low Ceiling and works out
  a way of playing with the left that makes other pianists go and lie down. Some nights she can't, and
  throws the cup.
@else
  Cleo never plays again. She leads a band, sixteen men, with her elbows and her language. It's the best
  in the East. She doesn't go near the piano. When it's being tuned she waits in the street.
@if kept_seat
  There's always one chair down front with a card on it.
@if tune
  *Take Hold* sells two million copies. She makes you buy yours.

@pause
@return

# Paid in Full
@image the-roof
@music sorrow
You hit him, and he smiles. You hit him again. You've got the rhythm now, you've got the whole train
behind it. Somewhere Roz is screaming at you, and he's saying names. One to a punch. He says them faster
and faster. Then he opens his mouth and there aren't any more.

The next one is his.

It's very quiet on the roof. The years have gone back to their owners. You go to the parapet, to hear
the cheering.

The square is full of little clearings. There's a shape in the middle of each.

@pause
@failed Gladhand: You went through them to get to him
Mr. Gladhand will never hurt anyone again. That's true. Some of the papers say so. It was fewer than
he'd have taken. That's true too.

Stosh leaves the oil can on the roundhouse step and doesn't come back. Cleo has asked them not to let
you up.

They do put you on the Blazer. It's there every night, with the amount of the reward.

@done Lights: With the reward under it
@remember went_through_them: You beat Mr. Gladhand through the people in his book
@end other: Paid in Full

# All Aboard
@image all-aboard
@music sorrow
It's like grabbing a sack of eels. "Let go," he says. "That's not *for* you. Let go, you stupid
little..."

"All aboard," you say.

Twenty-four thousand years. The train takes it first. You feel her paint go, then her brass. She rusts
through, car by car, down to a red streak on the ground. The ground wears away, and she's taken all but
the last fifty. Those are yours.

You've pulled so hard that you got the coupling, too. It comes out of his arm by the root. He's just a
man in a white suit, ninety-four years old, on a high roof in a wind, with the stairs full of people
who'd like a word.

@pause
@done Gladhand: He has no hold on anyone
There's a bench outside the roundhouse that gets the sun. You and Stosh have it most days. He calls you
*old-timer*, and he's not kidding.

{if cleo = 0: Cleo comes by after rehearsal. | Cleo comes by, and you do up each other's buttons.} The
young mothers of Cinder Flats bring soup, with the babies on their hips, and stay young at the regular
rate.

They put you on the Blazer for a whole week. You're told it looked fine. At that distance, these days,
it's just a nice warm blur.

@done Lights: For a whole week
@remember took_the_years: You took the years that were meant for Cinder Flats
@end other: All Aboard

# Top Billing
@image the-offer
@music sorrow
*Click.*

"There," he says. "That didn't hurt, did it? It never does."

You stay home Saturday. You have the radio on loud.

And he keeps his word! That's the thing about him! Every night, two floors tall! There's a breakfast
cereal! There's a wristwatch! Once a month you knock each other through a bridge for the newsreels.
You've learned not to read page nineteen.

You have the driver go around Cinder Flats. It's so depressing, all those old people, with all those
little children.

A parcel comes, addressed in {if cleo = 2: a nurse's writing | wobbling, left-handed capitals}. It's the
rest of the red thread. The label says OCCUPANT.

@done Lights: Every night
@failed Gladhand: You split the gate
@remember took_top_billing: You sold Cinder Flats for a place on the Blazer
@end defeat: Top Billing

# Landslide
@image the-rally
@music dread
It makes a sound like a long breath going out. Down in the square, the hair turns white in patches, like
a field with the wind on it. You can hear the children start to cry. They've been holding hands with
their mothers. Now they're holding hands with someone else.

An epidemic, say the papers. Mr. Fairbrother opens a Home. On Tuesday he carries every ward in the city.

You're in the cellar of the Zenith, in a chain that was made for a battleship. They've run a pipe from
you to the dynamo. He comes down on Sundays, with grapes.

"Thirty thousand bulbs, sport," he says, "and it's all you. I always knew you'd light up that sign."

@pause
But a chain is only iron. And last night, very faint, along the pipe, there came a tapping. It had a
left hand like no other in town.

**IS THIS THE END of {alias}?** It is for now.

@failed Gladhand: He is the mayor
@failed Lights: You run the dynamo
@end defeat: Landslide
