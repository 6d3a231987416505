// Chapter seven: the endings, which close the whole series. The scenes that they share come last.

@hint Mind How You Go: When the tide turns, there are others waiting. Have somebody ready to call you back.
@hint Fourpence a Name: See off all that you carried, and go up while you can.
@hint The Same One Six Times: Bring one of your own, and do not be ready.
@hint Hardly Worn: If the girl cannot hear her new name, you have one that is warm.
@hint What They Shout: If the girl cannot hear her new name, you could go ahead without it.
@hint Oi: Nobody can be called who has no name. A blank slate would do it.
@hint Called In: There are thirteen steps.
@hint Received with Thanks: It is never too late to go back to bed.
@hint Goods Seized: The Surveyor would gladly take them off your hands.


# Mind how you go
@emblem sunrise
@image brown-sands
@music slack-water
When the water goes off the Sands they are brown. There are some birds on them. The Taster walks out
a long way, and comes back, and says that he had forgotten it was such a dull place, and weeps.

You stayed on a rising tide for people you had never met, and saw off forty-one years of them. {if
kept_own: All but one, who is in no hurry.}

@if surveyor = "persuaded"
  The Surveyor has the chute taken down, and made into a breakfast table.
@else
  The Surveyor does not speak to you for two days. On the third she asks you to repeat exactly what
  the woman said, and the tone.
The Steps are open at every spring tide now, one to stop at home from each household. She has had her
bed moved to the other wall. Sunday came and went, and Lemuel Fewson has begun, now and then, to say
"I".
@if wade
  {if teas: Mrs Dannatt does teas and dry stockings, and calls everybody Mr Brown. | Mrs Dannatt has
  turned the card in her window to VACANCIES, and has her own dinner, sitting down.}
@if visited The pinafore
  The Jerquer has taken down the pinafore, and is using it for jelly.

@call Those left living

@pause
-> The ruler


# The ruler
@heading The Roll Office
@emblem quill-ink
@reach Cold Harrow
@image the-ruler
@music rain
You walk back up the river.
It is a Thursday, and raining. Mistress Pettifer takes the receipt and opens the Roll{if has Goose
quill: , and after a moment asks if she may borrow your quill}.
@if remembers informed_on_winterings
  She reads the receipt twice before she will get the ruler out of the drawer.
@if satchel
  She rules the lines one at a time, blotting each. It takes the afternoon.
@else
  There is very little to rule, and she makes it last.

You wait until she has finished. Then you tell her that you met a girl from Cold Harrow, who always
heard her, on the stairs, and was only finishing her chapter.

Mistress Pettifer lays the ruler exactly parallel to the edge of the desk.

"My sister read at meals, too," she says. "It was a very bad habit." And then she puts her head down on
four hundred years of the public revenue, and you go and see to the kettle, and take a long time
about it.

When you come back she has the satchel on the counter{if not satchel: , a new one}. There are nine
already, at Hagg and round about. She holds the door.

"{hero}," she says. "Mind how you go."
@award 5
@end victory: Mind How You Go


# Fourpence a name
@emblem two-coins
@image the-sands
@music slack-water
You took your dead to the Steps, and said what there was to say, and came back when you were called.
Nobody had done that for forty-one years. The Surveyor enters it in the book, and sits looking at
it.

"One is not a sample," she says. But she puts off the boy's swearing until the spring, and she has
been seen pricing frying pans.

The Sands are still white. You did not stay for them, and at low water you keep your eyes on the
path. But there is a small brown patch by the chapel now, where a few of the nearest overheard you and
took it as meant for them.

@call Those left living

@pause
@image the-ruler
@music rain
@reach Cold Harrow
At Cold Harrow, Mistress Pettifer rules her lines, and counts your fourpences on to the desk. She asks
whether it was the chute. You tell her what it was, and who is standing there{if knows_hetty: , and
that you have seen the old books}.

She is quiet for some time.

"I have eleven years' leave owing," she says. "When is the next spring tide? I shall want somebody
to get the breakfast."
@end victory: Fourpence a Name


# Six times
@emblem knapsack
@image seventh-step
@music slack-water
You saw off the dead that you were paid for, and came back up the Steps alive, which the Surveyor
has had to rule a new column for. You left the Sands as they were. And you have not parted with your
own.

"*Brought back*," she says, writing. "It is quite usual. We had one who did it six times."

@call Those left living

@pause
@image the-ruler
@reach Cold Harrow
Mistress Pettifer rules her lines. Then her eye goes to your coat{if remembers own_dead_pawned: ,
where you have a slate again, and no watch}, and stays there.

"I shall need a carrier next year," she says. "And I should think the year after. It is not a thing
that I would hurry, {hero}. I hurried it, in the end, because I was ashamed of taking so long."

So you have the round. You get to know the stiles, and which farms have a dog. Every spring you kneel
on the seventh step, with a boy frying bacon behind you, and see off the dale and as many of the
others as there is time for; and then you have five minutes with {if own_dead = "nurse": her | him},
and say, "Next year."

One year it will be true.
@end victory: The Same One Six Times


# Hardly worn
@emblem stone-wall
@hide slates
@image breakfast
@music slack-water
@music sea
You walk up the steps, with nobody calling.

The bacon is ready. Lemuel Fewson turns round to call you, and stands there with his mouth open, and
then he brings it over.

You gave your name to a girl of eleven so that an old man could stop. The dead take no notice of you
now, so the Sands must wait for somebody else; but the Surveyor has seen a carrier go down the Steps
and come up again, and she has not locked the gate. She offers you a post. You say that you have a
delivery to finish.

@call Those left living

@pause
@image fell-gate
@music wind
@reach Winterings
It is less trouble than you expected. Mistress Pettifer enters you as *The Carrier*, and pays you as
usual. People say "Now then," and you know who they mean.

Most years your round brings you to Winterings about dusk. You stop at the fell gate, where there is
some very good new work. Down in the village a door opens, and a woman comes out on the step and
shouts, "*{hero}!*"

It is nothing to do with you. You always wait until she has gone in.
@award 4
@end victory: Hardly Worn


# What they shout
@emblem huts-village
@image fell-gate
@music sorrow
@music wind
You saw off the dead{if stayed: , all of them, to the edge of the sky,} and came back alive, and Enoch
Raistrick has his rest. You put him in with the girl still answering to him.

She did feel it. She says that it was like a stone coming out from low down, and the wall staying up.

@call Those left living

They have tried her with Rosamund, and with a good many others, but nothing will stay on her now.
She is the best waller in the dale, and is known as that. She bears no grudge that
you can find, and you have looked.

@reach Winterings
You are in Winterings one evening when the doors open, and the children are called in, one after
another, until there is only one left, up in the top pasture with her back turned. Sal Harker stands
on the step a moment. Then she takes off her apron and walks all the way up the hill, as she does
every night, and touches her on the arm.
@end other: What They Shout


# Oi
@emblem high-tide
@remember drowned_name: You drowned your name, so that it could not be called
@image ouzel-foot-by-night
@music calm
The nail squeaks. You let go, and it all goes quiet.

You are standing up to your neck in very cold water, for no reason that you can think of. Somebody
out there is calling somebody. After a while they give up, and you are sorry for them, and wade
ashore.

You did what you came to do{if stayed: , and emptied the Sands besides}, and it cost you your name to
get back. The Surveyor wraps you in her own blanket. "It stops feeling like a missing stair," she
says, "after about a year."

@if her_name = "nothing"
  You think of a girl of eleven, who has nobody to tell her that, and ask for a pen.

@call Those left living

There was a vacancy for Sunday, and you have taken it, so Lemuel Fewson can stay as he is. You are
the Landwaiter. When carriers come, you tell them about the ring, and the seventh step, and how many
there should be at the top to shout. You are thought to be rather a bore about it. None of them has
drowned.

In the evening the Jerquer puts her head out of the kitchen. "*Oi*," she says; and it is quite true,
it is all in how you say it.
@end other: Oi


# Called in
@emblem low-tide
@image cover
@music sorrow
It is not cold at all. Somebody takes your coat.

* * *

They find you on the next ebb, by the Middle, with your hat on. It is supposed to need a
deathbed, but the Surveyor cuts a slate anyway, and holds your hand against it all one night, and
toward morning the frost takes.

You saw off your dead {if stayed: and everybody else's}, and then you were called, and went. She writes
*213* in the book. Then she sits down with Lemuel Fewson, going over what he shouted, and how you
turned your head; for you did turn it. She thinks that with three or four voices it might be done.

@pause
@image the-ruler
@music rain
The slate goes up the river by post. Mistress Pettifer enters you on the Roll, at the hill rate, and
pays the shilling herself. She keeps you on the desk, on top of the blotter, and in all the years
before she finds another carrier she never once calls you. It is a hundred and forty miles, and she
knows that you would come.
@end defeat: Called In


# The chute
@emblem wooden-door
@image the-chute
@music sorrow
@music sea
You sleep badly, and at eight minutes past noon you pull the handle. It takes four seconds.
@set slates = 0
@if satchel or remembers thumb_saved
  There was one no longer than your thumb, who was to have the sea explained. You say something down
  the chute, but it has gone.

@if girl = "here"
  The girl is standing beside you. She says "Oh," and looks at her hands. At dinner somebody asks her
  to pass the salt, and has to tap the table.
@elif girl = "none"
  Dorcas Raistrick goes down still in her brown paper.
@elif warm
  The warm one goes last. A long way off, somebody who was being called in to her dinner goes on with
  what she is doing.

@if remembers annis
  Annis Garth goes down with the rest{if annis = "promised": , before you have quite finished saying her}.

@if own_dead != "nobody" and not remembers own_dead_pawned
  The flap is held open a moment longer, in case there is anything in your coat. You do up the button.

The Surveyor gives you a receipt, and then, awkwardly, a cork jacket. "You have been sensible," she
says. "People will not thank you, so I do."

It is true that you are alive, and that {if satchel: the dale is | a shilling or two has come} off the
Roll.
@if with Sleath
  Sleath has watched his mother in, and has his receipt, and keeps reading it.
Mistress Pettifer will rule her lines, and ask you nothing{if knows_hetty: , having pulled that handle
herself}.

@call Down the chute
@pause
@image the-sands
You mean to leave before low water, but the carrier's cart is late. So you see your own, at the near
edge of the white, keeping a little apart, as hill people do in a strange place. The toes are turned
to the sea. It will surely be any minute now.
@end other: Received with Thanks


# Seized
@emblem padlock
@hide min(max(late, 0), 2)
@image the-chute
@music sorrow
She sits with you through slack water, with her back against the gate. You can hear them on the other
side, quite clearly, asking each other whether this is the place. Somebody asks if the carrier is
coming. The Surveyor hums, on one note, until it is over.

{if visited The string: You fought her, and lost. | You came within ten feet of the Steps, and gave
way.} At noon all that you carried goes down the chute, as goods seized, and you are not offered the
handle.
@if warm
  Enoch Raistrick is still warm. {if girl = "here": The girl sits on the sea bank afterward, and will
  not come in, and there is no way to call her. | Somewhere up the river a girl looks round, and
  cannot think what for.}

@set slates = 0
@call Down the chute
On Sunday you are well enough to stand at the back while the Boy is sworn. He says it one last time,
quite quietly, and throws well.

You go home. You live a long while, and things happen to you that you would have been sorry to miss.
At the new year you find yourself writing to the Surveyor, to tell her about them; and she writes
back, by return, with the times of the tides, and says that they are all still there.
@end defeat: Goods Seized


// The chute keeps the letter of each promise to the dead, since a name in the sea cannot be called.
# Down the chute
@failed Sea: Your dead went down the chute, and nobody saw them off
@done Dorcas: Enoch Raistrick reached the sea, by the chute
@done Annis: You said Annis Garth's name as far as the chute
@if satchel
  @done Silas: Silas Peacock reached the sea, by the chute
@else
  @failed Silas: Silas Peacock is under the ice at Staithe
@failed Name
@return


// What became of everyone else, for the endings in which the hero has been down the Steps and lived.
# Those left living
@if her_name = "Rosamund"
  Sal Harker has stopped saying it to the hens. The girl has got it down to Roz, and is cutting it on
  a gatepost.
@elif her_name = "Thruff"
  The girl is Thruff Harker, and signs her walls. Her mother says that it will be a nice surprise for
  some young man.
@elif her_name = "Enoch"
  The girl is Enoch Raistrick, sole proprietor, and has gone back to being eleven. When she is called
  in to supper, the sheep on the fell do not look up.
@elif her_name = "kept"
  Enoch Raistrick goes back up the river with you, warm as ever. You tell Dorcas yourself. She says
  that next year will do, and gives you the cup with the chip.
@if her_name = "Enoch"
  Dorcas Raistrick tried it once, from the foot of her stairs, and all that came was a child, wanting
  to know if there was cake. There was.
@elif girl != "none" and her_name != "kept"
  Dorcas Raistrick went to the foot of her stairs and opened her mouth, and there was nothing in it.
  "Thank God," she said, and then sat down on the bottom step for most of a day.
@elif girl = "none"
  Dorcas Raistrick is on her ledge, where she can see who comes. The gulls keep off it.
@if chose "Tell her that you will go back for him"
  You have bought a better buckle.
@if chose "Ask if there is any message for Dorcas"
  You tell her that he is getting the ground cleared, and that she is not to hurry. She says that she
  will come when she is ready, as usual.
@elif chose "Ask if there is any message for the girl"
  The girl has been over the third course by the fell gate eleven times, and thinks that she is getting
  warm.
@if remembers winterings_sold_up and not remembers wheel_children_freed
  It is thirty shillings to get one waller off the wheel at Staithe. You sell your boots to make it up.

@if not remembers winterings_declared and not remembers winterings_sold_up
  The other children of Winterings are still wearing the dead. You write to the reeve that at slack
  water they can be asked what they would like, and she writes back to ask what the fare is.
  @if remembers promised_silas
    Silas Peacock has put his name down to go first, since you spat on it.
@elif remembers promised_silas and remembers winterings_sold_up
  Silas Peacock will only have to come down once. It is not how you meant it, when you spat.

@if ailsie = "stolen"
  You tell Ned Sunter what you did, in his kitchen. He hits you, not very well, and then asks to hear
  her part again.
@elif ailsie = "left"
  You tell Ned Sunter that you think she would like it. He is going to take her himself, after the
  honey, and Bet is going too, to shout.
@else
  Ned Sunter, you hear, is wearing the other vest.

@if remembers annis_seen_off
  You find Wick, and tell him that it was not his head. He opens his mouth, and there is nothing in it,
  and he stands feeling round the place. Then he goes and picks a grass.
@if explained != ""
  A big man in Hagg asks whether you explained. {if explained = "fish": You do him the crab. | You give
  him the whole thing, with the moon, and he nods at each part.}
@if remembers own_dead_pawned and chose "Promise" and stayed
  At Staithe you put a shilling on Miss Uttley's counter, with a week of the year to spare.
@if visited The blank space
  You have had the warrant corrected. Under *One of own* it says *Yes*.

@if not satchel
  The rest of the dale is still under the ice at Staithe{if remembers winterings_declared: , and
  Winterings has no bull}. You have written about it, and mean to write forty-seven times more.
@elif remembers pound_opened
  Staithe is poor now, and is learning to tax the living, who argue.
@elif remembers pound_by_instalments
  The *Perseverance* has gone back for the second thousand.
@elif remembers slipped_through
  There are still sixty thousand in the Long Pound. You look at them as you go by, and now you know
  what they would say.

@if remembers fold_drowned
  You write to Serjeant Hepworth that her father was seen off. The letter comes back, opened, with a
  piece of string in it.
@if remembers took_thackrays_slate
  Honor Thackray hears your message standing up, says that she does not know what you can be
  referring to, and holds on to your hand.

@if with Sleath
  Sleath has been seen to walk past a flock of sheep without moving his lips.
@elif sleath_counting
  Sleath never served his warrant. He handed in a total, with *no value* crossed out, and retired.
@elif remembers sleath_pursues
  Sleath serves his warrant at last, and you are fined a crown. He seems at a loss afterward, and
  asks which way you are walking.

@if moved_by = "table"
  The tide table has a new footnote, about easterlies.
@elif moved_by = "pole"
  The Surveyor has asked to be shown that thing with the wrist.
@elif moved_by = "font"
  There is a lid on the font.
@if lit_range
  There is smoke over the waiting room most days, and you can smell it is cockles.
@if mended_rake
  Josh Medforth has been seen on the cockle beds, in daylight.
@if found_cup
  The Taster has both cups again, and keeps one for river.
@if visited The Taster
  The Taster asks how she was, at slack. You say that it was like drinking a pause, and he has you say
  it again.
@return
