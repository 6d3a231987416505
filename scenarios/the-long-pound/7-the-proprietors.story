// Chapter seven: the second plan. The meeting has three parts, and each may win a part of the room.
// Two carry the vote. With one it is close enough for Crowther to run off with the box.

@var votes = 0
@var lied = no
@var rider = no
@var exposed = no
@var fought_crowther = no
// What won the merchants, if it was not one of the usual ways: "voice" or "abel".
@var proof = ""
@var passed_hat = no

@foe Mr Crowther: schemer
  hits: 15
  wits: d10
  icon: top-hat
  face: crowther
  says at start: Dear soul, you're overtired. Do let somebody take you home.
  says on a hit: That hurt me far more than it did you.
  says at half: Fifty pounds! Sixty! In perpetuals!
  says when out: I was only taking it somewhere safe.
  quirk: vain
  look: He is so sorry that it has come to this, and wonders if you have thought of your family.
@foe Crowther's footman: minion
  icon: bully-minion
  face: footman
  says at start: Mr Crowther is not at home.
  says when out: I am owed since August, as it happens.


# The Proprietors
@emblem gavel
@image proprietors
@music the-long-pound
@music town
@set hours = 2
@show max(votes, 0) of 3: Votes (2 carry it)
You sleep for three hours on a coil of rope, and Keziah sponges your coat. {if girl: Enoch is left in
charge of the horse.}

By ten there are four hundred people in the Exchange. You had pictured them fatter. There are a dozen
merchants on the front bench, and behind them, row on row, the cooks and curates and retired
lock-keepers of Staithe, each holding a little envelope. Your satchel is on the clerk's table, as item
six.

Crowther, in the chair, asks if there is any other business. Thackray stands up, and her lips move.

"Nothing?" says Crowther. "Then..."

She has turned round and is holding out four sheets of paper. You go up the aisle and take them. The
first begins, *I have been lying to you for twelve years*, and when you have read that out there is no
need to ask for quiet. The merchants will want it proved.
@rest

@if flutter = "won"
  The corn factor has recognised you, and is telling the front bench that you called the eighth.
@elif flutter = "lost"
  Somebody has fetched your description in from the porch.
@if audited
  Thirty clerks have stood up, from habit.
@if has_chain
  It is noticed what you have round your neck.
@if has_seal
  The sheet on top has the city seal on it, which makes it look like something already decided.
@if walked_chain
  You lay the lock key on the table, with the nick upward.
@if checked_sum
  You have the bun bag ready.

* Put down the sheets, and give it to them as she would, if she had a voice
  @only skilled persuasion or deception or charm
  @check persuasion or deception or charm vs 8, +2 if read_for_her: your night's work, -1: it is their money, no points
  @success
    @set votes += 1
    @set proof = "voice"
    You do the pauses, and the crumbs. By the second sheet the front bench has forgotten you, and is
    looking at her; and she is nodding, and moving her lips, a little behind.
  @failure
    It is very like. Somebody laughs, and then they are all waiting for you to do Crowther.
* Call Abel Thwaite, carter, to give evidence
  @only skilled magic or lore
  @check magic or lore vs 8, +2 if read_for_her or by_heart: you know how he is called, -1: it is their money, no points
  @success
    @set votes += 1
    @set proof = "abel"
    It is thought common, and several people say so. Then the aisle goes white, a boot at a time, and he
    stands at the clerk's table, dripping. You ask if anybody present is paying for this man. The front
    bench has had a dividend off him for seven years.
  @failure
    He comes, but he is a carter, and goes round to the back.
* Take them through the figures
  @check commerce or investigation or lore vs 8, +max(-1, min(edge, 2)): the night's work, +2 if has Red page: the red page, +1 if saw_ledger: the Pound Book, +1 if sleath = "turned": Sleath, -1: it is their money, no points
  @success
    @set votes += 1
    You show them that a third of their income has been their own money, going out at the back door and
    coming round to the front in a different hat. Two per cent is what they have really been getting all
    along. A corn factor works it on his cuff, and says a short word, and nods.
  @failure
    You lose a nought. A corn factor finds it for you, and after that they are listening for the next
    one.
* Heave the clerk's table against the street doors, and show them what bowed oak looks like
  @check strength or athletics or craft vs 8, +max(-1, min(edge, 2)): the night's work, +2 if has Sheared bolt: the bolt, +1 if saw_doors: the sump, +1 if sugden_friend: Sugden's word, -1: it is their money, no points
  @success
    @set votes += 1
    You put your back into it until the bar creaks and daylight shows down the middle. That, you say, is
    one person. You invite them to think of twenty-two thousand. Several of the front bench own
    warehouses downstream of the Bottoms, and you see them remember it.
  @failure
    The doors open outward. By the time you have climbed back up the steps, the point has been lost.
    @hurt 2
* Tell them to be silent, and listen to the water jug
  @check leadership or intimidation or will vs 8, +max(-1, min(edge, 2)): the night's work, +2 if saw_doors: the sump, +1 if saw_wall: the river wall, +1 if read_for_her: your night's work, -1: it is their money, no points
  @success
    @set votes += 1
    You keep four hundred people quiet for ninety breaths. Then it comes, up through the floor, and the
    stopper chinks in the jug. They have all been not hearing it for years. You tell them what it is.
  @failure
    Somebody coughs, and it spreads. When the thud comes, it is lost in a discussion of whose cough it
    was.

A hand has gone up at the back, in a mended glove.

@pause
-> Miss Pickersgill


# Miss Pickersgill
@emblem conversation
@image miss-pickersgill
@music sorrow
"I am sorry to be a trouble. Pickersgill. I was a governess." She has to hold on to the bench in front.
"I have four hundred pounds in the perpetuals, which is twelve pounds a year, and my room is five. I
quite see about the poor dead people. My own sister Edith is there. I only wanted to ask, if it is to
be eight pounds, what the carrier would advise me to leave off. I have already left off sugar."

@if visited Crowther's shilling
  You know the gloves. The last twenty pounds went in yesterday, on the strength of your example.
@elif saved_gloves
  You know the gloves. She has ordered the stone, she says, and would like to thank you.

All the back benches have turned to hear. It is not on any of the four sheets.
@person Miss Pickersgill, face pickersgill: A retired governess, with twelve pounds a year from the perpetuals. She has already left off sugar

* Tell her that you do not know, and what it is like on the Doors at night
  @check empathy or persuasion or will vs hard, +2 if saved_gloves: she trusts you, +2 if read_for_her: your night's work, +1 if saw_ward: the fever ward, -1: she has left off sugar, no points
  @success
    @set votes += 1
    You say that it will be hard, and that it is not fair. Then you tell her who goes into the red ink:
    people with nobody after them. She has got there before you.

    "That will be Edith, when I go," she says. "And then me." She thinks. "I should not like to push."
    She sits down, and the woman next to her takes her arm.
  @failure
    It is all true, and she thanks you for it. "But I still don't know what to leave off," she says, and
    neither does anyone near her.
* Go through her twelve pounds with her, here and now
  @check commerce or medicine or tactics vs hard, +2 if saved_gloves: she trusts you, +2 if saw_ward: the fever ward, +1 if knows_ice: the ice trade, +1 if saw_ledger: the Pound Book, -1: she has left off sugar, no points
  @success
    @set votes += 1
    She is paying for Edith, and that will stop. She is putting by against illness, with a free ward up
    the road that she thought was for other people. She has never liked to take the loaf. You get it down
    to a loss of nine shillings, and all over the room pencils are going.
  @failure
    You get as far as suggesting that she could share the room. She says, "Yes, of course," very quietly,
    and there is a growl from the benches.
* Promise her that the Crown will make up the difference
  @check deception or charm vs 5, -1: she has left off sugar, no points
  @success
    @set votes += 1
    @set lied = yes
    @remember lied_to_miss_pickersgill: You told Miss Pickersgill that the Crown would make up the difference
    You have it on the best authority. Her whole face comes undone with relief. Thackray looks at you, and
    opens her mouth, and shuts it.
  @failure
    "Oh, no," says Miss Pickersgill. "I taught little boys for thirty years, you see."
* Go down the hall, and give her your arm up to the front bench
  @check endurance or dodging or stealth vs hard, +1 if hepworth_respects: the Serjeant, -1: she has left off sugar, no points
  @success
    @set votes += 1
    The stewards try to head you off, and you get her through. You stand her in front of a man with nine
    thousand pounds and have her ask it again. He goes slowly crimson, and is heard to propose that
    holdings under five hundred be let off lightly.
  @failure
    The stewards close the aisle. You are left stranded with her halfway, being looked at, which is the
    thing that she has dreaded all her life.

Crowther has risen, with tears in his eyes.

@pause
-> The chair


# The chair
@emblem top-hat
@image proprietors
@music mystery
@set hours = 1
He blames nobody. The Comptroller has been overdoing it, and this poor carrier would say anything to get
a bag back. (He has made enquiries. *{born}*: one must make allowances.) But a promise is a promise, and
he for one will never take a farthing less than three per cent, or part with a single perpetual, while
there is a widow in Staithe who trusts him.

It is beautifully done. He lays his hand on his heart, just over a green pocket-book.
@if sleath = "cornered"

  Sleath, who could tell them what you were doing last night, is studying the ceiling.

* {if knows_crowther: Ask him how many he holds this morning | Ask him something, and watch where he flinches}
  @check streetwise or intimidation or empathy vs severe, +3 if knows_crowther: what he has sold, no points
  @success
    {if not knows_crowther: It is the pocket-book that he covers, so you ask how many he holds this morning.}
    You ask it three times, a step nearer each time. The third time he says, "In what sense?" and a cook
    stands up and says that she would like to know too.
    -> Found out
  @failure
    "All my heart can hold," says Crowther, and they applaud.
* Shake his hand, and come away with the pocket-book
  @check sleight or melee or stealth vs severe, +3 if knows_crowther: what he has sold, no points
  @success
    He can never refuse a handshake. You pass the book to the nearest curate, who has a fine carrying
    voice, and has read out *Sold* fourteen times before he takes in what it means.
    -> Found out
  @failure
    You come away with his handkerchief. He begs you to keep it.
* Move that only present holders may speak, and that the register be read
  @check tactics or lore or investigation vs severe, +3 if knows_crowther: what he has sold, no points
  @success
    It sounds like a motion against yourself, and he has seconded it before he sees. The clerk reads down
    as far as C. Mr Crowther holds one perpetual, of five pounds.
    -> Found out
  @failure
    The chair rules you out of order, with a wink.

The clerk is getting out the ballot box.

@pause
-> The last sheet


# Found out
@image proprietors
@set votes += 1
@set exposed = yes
The noise starts at the back. It is not loud, being made by people who have been brought up not to, but
Crowther steps away from it and treads on his own hat.

The clerk is getting out the ballot box.
@person Lister Crowther, face crowther: He chairs the Proprietors, who have found out that he has been selling

@pause
-> The last sheet


# The last sheet
@emblem scroll-quill
@image proprietors
The motion is for a thousand names a month, the red ones first, and no more satchels stopped.

@if votes <= 1
  It is not enough, and you can feel it. They all have their little envelopes in their laps.

  * Take a hat round the front bench, and ask for the envelopes, now, for the wall
    @check action or wits or ego vs hard, -1: nobody has ever asked, no points
    @success
      @set votes += 1
      @set passed_hat = yes
      @remember took_the_hat_round: You took a hat round the front bench of the Proprietors
      The first man is too surprised to refuse, and the second has been seen by the first. You come back
      with the hat in both arms. People will vote for almost anything that they have already paid for.
    @failure
      The first man puts in a button. The stewards bring you back to your place, by way of the edges of
      several benches.
      @hurt 3
  * Leave well alone

You look over the room, and Thackray looks with you.
@if votes >= 3
  "We have them," she whispers. "With some to spare."
@elif votes = 2
  "Just," she whispers. "I think just."
@elif votes = 1
  "Too near to say," she whispers. "And he'll do something, if it's near."
@else
  "No," she whispers. "But thank you. It was nice to hear it out loud."

@if freed
  @pause
  -> The ballot
@else
  There is one more line, which she has crossed out and written in again several times. *The children to
  be sent home, and men hired, at a further eighth per cent.* It would cost you a good part of the room.

  * Read it out
    @set rider = yes
    @set votes -= 1
    There is a groan. You read it again, and add their ages.
    -> The ballot
  * Leave it out, and put the motion -> The ballot


# The ballot
@emblem gavel
@image ballot
@hide hours
They file up and drop in their beans, white for aye. It takes until ten to twelve.

@if votes >= 2
  The clerk pours them out on the table, and {if votes = 2: has to count | hardly needs to count}. There
  is more white than black.

  @pause
  -> Carried
@elif votes <= 0
  @set undone = "vote"
  The clerk pours them out on the table, and it looks like a coal heap after a light snow.

  @pause
  -> Bound over
@else
  Crowther has been listening to them drop, and he does not care for it. He declares the meeting adjourned
  for lunch, and the box in the custody of the chair. If it is not counted by noon, the motion falls.

  He has it under his arm, and his footmen are clearing a way to the side door. He will be through it in
  three rounds.

  * Go through the benches after him
    @set undone = "vote"
    @fight Mr Crowther, 2 x Crowther's footman on the-exchange.tmx
    @win by felling Mr Crowther
    @when round 2
      The clerk has taken out his watch, and laid it where everybody can see it. It is two minutes to.
    @when round 4
      The side door bangs.
      @stop lost
    @won
      @set fought_crowther = yes
      @set outlaw = yes
      @remember felled_crowther: You brought down the chairman of the Proprietors, in front of four hundred of them
      Crowther lies between two benches, with his eyes shut, asking for a solicitor. Nobody moves. They
      have never seen such a thing done to a man in that coat, and the people nearest you are edging
      away.

      Serjeant Hepworth has him carried to the infirmary on a door. "By-law three," she tells you.
      "Laying out a chairman. There'll be a warrant, and it takes me until about four to write one."

      A corn factor is voted into the chair, and is asked whether a ballot can stand after that. He rules
      that every bean was in the box before anybody was on the floor. It is counted twice, with a minute
      to spare, and the ayes have it by a governess.
      @person Lister Crowther, face crowther: He ran off with the ballot box, and is in the infirmary

      @pause
      -> Carried
    @lost
      By the time that you have been got out from among the benches, the box has been found in the lock,
      with the lid off, and the clock has struck.
      -> Bound over
  * Let him go, and keep your head whole
    @set undone = "vote"
    The clock strikes while the clerk is still looking up whether he can do that.
    -> Bound over
