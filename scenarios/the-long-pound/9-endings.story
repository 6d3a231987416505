// Chapter nine: the endings. Each sets one of the four marks that say what became of the satchel,
// and calls "Who goes on" for the rest.

@var girl_stays = no
// Sleath has a crime to follow up, unless he has left the Revenue.
@var outlaw = no

@hint Sixty Thousand, and Forty: The lock key fits the Doors. Make a friend of the knocker-up first.
@hint Dyers' Fold: Six houses may refuse to move, and the paddle can be wound all the same.
@hint A Thousand a Month: Thackray has written a speech. Learn what Crowther is selling, and lend her your voice.
@hint Perishable Goods: Look at the hinges of the cage, and ask which cargo is never unloaded.
@hint Thirty Shillings a Head: Crowther's price for the receipt is just over a wheelful of children.
@hint Three Per Cent: Take what Crowther offers, and keep it.
@hint Awaiting the Lock: Any of the three plans may fail, and noon will come.

@item Wilfred's slate
  WILFRED THACKRAY, and a date. The W is worn nearly smooth.


# Low water
@emblem sunrise
@image low-water
@music the-long-pound
@reach Ninth Lock
@call Count the satchel
@set outlaw = yes
By noon the Long Pound is half a mile of mud, with a skate in it. The Bottoms is a river again, and all
nine hundred of its people are alive to tell you what they think of you. Perpetuals opened at a hundred
and four, and are being used to light pipes.

@if emptied_by = "beasts"
  Not a hen was lost, and it is the only thing that anybody will say for you.
@elif emptied_by = "string"
  The Serjeant's father has done a full day at a dye-works that is no longer there, and wants paying.
@elif emptied_by = "last"
  Dyers' Fold is looking for a boy with a fishing line.

The bread cart has not come out. {if sat_with_him: The old man from the ice is standing on the bank with
his cushion, and nowhere to put it. "She'll have been at the front," he tells you.}

Thackray finds you below Ninth Lock. She has taken off the chain, and keeps feeling for it.

"I have coal for the ward until February," she whispers. "I am going to go and ask the living for money.
I don't suppose it has ever been tried." She watches a plate of ice go by. "I wouldn't have done it. I
want you to know that I think you were wrong. I slept for four hours."
@person Honor Thackray: She was the Comptroller. She thinks that you were wrong, and is going to ask the living for money
@if confided

  She does not go. "They've all gone but him," she says. "He wasn't in it, you see. He's had to stand
  and watch." She gets the slate out of her waders, and holds it toward you, and nothing happens.

  "You will have to do the fingers," she says. You open them one at a time.
  @call Wilfred
@done Satchel
@done Silas: Bring Silas Peacock's slate through Staithe, so that he need not come down twice

@call The girl decides

@pause
@remember pound_opened: You opened the Doors, and let sixty thousand go to the sea
@image tideway
You got nine hundred people out of bed, {if passed = "word": talked your way past the Serjeant | {if
passed = "feet": got by the Watch on a frozen plank | fought the Watch on top of the Doors}}, and let
the river have its own. Twenty-five children are off the wheel, and there is no wheel. All over the
country, next quarter day, people will stand with a shilling in their hand.

In Staithe the wall stops where it stopped{if saw_wall: , just short of the school}, and it is coming
on to rain in the hills.

@call Who goes on

The Perseverance goes down the tideway among sixty thousand slates, with the ice nudging her on both
sides. You have kept the dale's in the satchel. You signed for them, and mean to see them in.
@award 4
@end victory: Sixty Thousand, and Forty


# What was in the Fold
@emblem damaged-house
@image dyers-fold
@music sorrow
@call Count the satchel
@set outlaw = yes
Fifteen of them got on to the dye-house roof.

The others were Alice Ogden and her baby, a lodger called Finch, and Serjeant Hepworth's father, who did
not hear. They are found during the afternoon. There was nobody by to cut their slates, so they cannot
be taxed, and they cannot be carried.

Nobody arrests you. The Watch has not been paid, and the Serjeant is sitting on the bank with a piece of
string. Thackray, going by with an armful of blankets, stops, and you wait for her to ask you something.
She has no questions.
@done Satchel
@done Silas: Bring Silas Peacock's slate through Staithe, so that he need not come down twice

@call The girl decides

@pause
@remember pound_opened: You opened the Doors, and let sixty thousand go to the sea
@remember fold_drowned: You drowned four people in Dyers' Fold
You opened the Doors knowing who was under them. Sixty thousand are going to the sea, their families
are free of the shilling, and the children are off the wheel. The Doors might have gone by themselves
on Thursday, with nine hundred in bed. All that is true, and you go through it most nights.

@call Who goes on

You have the satchel. On the back of your warrant you have written four names, one of them just
*Baby*, and you mean to ask at the sea if anything can be done.
@end other: Dyers' Fold


# Carried
@emblem laurels
@image a-thousand
@music the-long-pound
@music river
@reach The Long Pound
@hide max(votes, 0)
@call Count the satchel
Nobody cheers. They have voted themselves poorer, and they put on their gloves and go home to see what
it is like. Thackray resigns, and is told that she may when she has cleared it up.

By three the ice gang has sawn a hole behind the Doors, and the first thousand are coming up in baskets.
The Perseverance has been hired to take them. Thackray stands at the plank and ticks off each one, and
when a basket goes by too quickly she makes them bring it back.
@if rider

  The wheel-house door is open. The children have come out as far as the step, and are standing there,
  lifting their knees. {if not eli_out: {if saw_doors: Eli | One with large ears} has seen the horse.}
  @set freed = yes
  @done Children
  @set eli_out = yes
  @done Eli
@elif not freed

  The wheel is still going. It will be needed for a year or so yet, and the motion said nothing about
  who is to be in it.
@if confided

  "A thousand," she whispers. "The paid-up ones don't start for two years, and it would be a serious
  offence to put one in ahead of his turn." She shakes hands with you. It is a long handshake, and so
  cold that it burns, and when it is over she puts her empty hand under her arm and walks quickly away.
  @call Wilfred
@done Satchel
@done Silas: Bring Silas Peacock's slate through Staithe, so that he need not come down twice

@call The girl decides

@pause
@remember pound_by_instalments: You carried the vote to send Staithe's dead to the sea, a thousand a month
You lent your voice to a woman who had used hers up, and {if fought_crowther: when that was not enough
you put the chairman in the infirmary | four hundred people listened to it}. The ward stays
open. The wall will take three years instead of two, and everyone will watch the weather.
@if proof = "voice"
  People stop her in the street, to say how well she spoke.
@elif proof = "abel"
  Abel Thwaite is in the minutes, as *also present*.
@if passed_hat
  The hat has built eleven yards.
@if fought_crowther
  Mr Crowther is in number nine bed, paid for by twenty dead of Skelder, and means to prosecute. Many who
  voted with you cross the road.
@elif exposed
  Mr Crowther has gone to his house on the hill, and cannot get a cook.
@if sat_with_him
  The old man with the cushion has been told what happens when he dies, and has asked for the same
  basket.
@if lied
  Miss Pickersgill has bought a quarter of sugar, on the strength of what you told her about the Crown.

@call Who goes on

Item six is on your knee. Under the sheets behind you lie a thousand people whom nobody remembers, and
as the barge drops out of Ninth Lock she begins, very slightly, to outrun the stream.
@award 4
@end victory: A Thousand a Month


# The tideway
@emblem river
@music the-long-pound
@reach Ninth Lock, The tideway
@hide alarm
@call Count the satchel
@set outlaw = yes
The towpath ends at a white post, where the horses are turned out and the boats put up a sail. Keziah is
some time saying what she has to say to Admiral.

@if confided
  There is somebody sitting against the post, in waders.

  "I said I should have to try to catch you," Thackray whispers. "I have come to the wrong place, like a
  fool. And I've gone and brought this out with me, and I am always dropping things." She stands up, and
  holds it over the deck. It is a good while before she drops it.

  "Tell him he can sit down," she says.
  @call Wilfred
@else
  Up the hill a clock strikes, and then the Exchange bell. Perpetuals are steady. You realise that the
  Comptroller will enter the dale's {load} as sunk, and pay their shillings herself, in red.
@done Satchel
@done Silas: Bring Silas Peacock's slate through Staithe, so that he need not come down twice

@call The girl decides

@pause
@remember slipped_through: You stole the satchel back, and got it out of Staithe in a cargo of ice
@image tideway
You took back what you had signed for, and got it out of Staithe
@if way_out = "weir"
  over a weir, in a barge,
@elif way_out = "boom"
  with one blow of a lock key,
@elif way_out = "fight"
  through the middle of the Lock Watch,
@elif way_out = "ice"
  behind twenty tons of somebody else's cargo,
@elif way_out = "word"
  under the Serjeant's own by-laws,
@else
  on a note from the Revenue,
which no carrier has done in twelve years. The ward has its ice and the town its bread. The sixty
thousand are where you found them, and so are the Bottoms.
@if broke_padlock
  The watchman has reported that it was not the hinges after all.
@if spoiled_list
  The searcher at Seventh is learning his lists by heart.
@if remembers promised_silas and remembers winterings_declared
  Silas Peacock will not have to come down twice.

@call Who goes on

You knock the ice off the satchel and count them, and move Martha Coates away from her sister. For
some miles, whenever the hull bumps, you look back.
@end victory: Perishable Goods


# The price of legs
@emblem cog
@image wheel-master
@music rain
@hide hours
@set freed = yes
@set eli_out = yes
{if saw_doors: Sugden | The wheel-master} counts it twice, marking time, and sends for the Watch to take
over the treads. The children come out into the yard and stand in the rain with their faces up.
{if saw_doors: Mercy | The biggest} asks what they have to do for it.

"Nothing," you say.

"No, but really," she says.
@if remembers winterings_sold_up

  One has a waistcoat on. She asks where the satchel is, and you tell her. "That's Old Mother Alderson
  you've sold," she says, "and all them." She thinks it through. "They'd have said to."

@image square-hole
At noon you make yourself go and watch the slates go under. It is done decently, through a square hole,
one at a time.
@done Children
@done Eli

@call The girl decides

@pause
@remember satchel_impounded: You sold the satchel, and bought the children off the wheel
@image wool-boat
You sold the dead of the dale, who were not yours, and bought {if visited One short or visited
Indentures: two dozen | twenty-five} children with the money. Hagg and Crake will be paying for it
every year for ever. You have written to tell them what they got, with the names and ages, and spent
the change on boots.

@call What the coat holds
@call Who goes on

As the barge drops down to the tideway, the wool boat is going up, and somebody on it is learning to
sit still.
@award 3
@end other: Thirty Shillings a Head


# A person of means
@emblem two-coins
@image square-hole
@hide hours
Crowther will not hear of your carrying gold about, in a town like this. Before you are out of the
carriage he has let you have some of his own perpetuals, as a favour.

So you are a Proprietor, and have a seat when item six is taken. It is carried without discussion.
Afterwards there is seed cake, and those who care to can walk down and see it put through the ice.

@if chose "Say that you do not know, and that these people were promised the sea"
  Thackray looks for your name on her cuff, and licks her thumb, and rubs it out.
@else
  Thackray, who asks everybody what they would do, has seen what you would.

@call The girl decides

@pause
@remember satchel_impounded: You sold the satchel, and kept the money
You signed the dale's dead over to Lister Crowther, and will draw twenty-four shillings a year for as
long as the Doors hold. Some of it will be {if finished the-upland-names: Bet Sunter's | somebody's}
egg money, from Crake.

@call What the coat holds
@call Who goes on

You still have a warrant for the sea, and it seems simpler to go than to go home. Your shoulder keeps
rising, on the side where the strap was.
@award 1
@end other: Three Per Cent


# Bound over
@emblem padlock
@image square-hole
@music sorrow
@music wind
@reach The Long Pound
@hide hours
@hide alarm
@hide max(votes, 0)
@call Count the coat
@leave Sugden
@if undone = "vote"
  The motion is lost. The Proprietors resolve that the Comptroller has been unwell, that nothing was
  said, and that the thudding is drains. Then they take item six.
@elif undone = "held"
  The magistrate cannot find that it is an offence to put a key on a spindle and take it off again. By
  the time he has finished looking, the Bottoms has gone home to bed, and will not be got out so easily
  another time.
@elif undone = "boat"
  The satchel goes back up the Stair on a hurdle, between two men. You tell the magistrate that you
  stowed away, and that the master never spoke a word to you, and he finds plenty of witnesses to that.
@elif undone = "ran"
  The magistrate hears you between a drunk and a short loaf. Through the window behind him you can see
  the people of the Bottoms carrying their clocks back down.
@else
  You wake in the lock-up, with a lump on your head and the Serjeant's coat over you. Through the bars
  you can see the people of the Bottoms carrying their clocks back down.

{if undone = "vote": You follow it down to the Pound. | You are let out at noon, in time to see the satchel
emptied.} The ice gang has cut a neat square hole. Thackray reads each name
before it goes in, and nobody but you is near enough to hear.
@if thumb_saved
  The last, out of a sock, is a bit of the quay. She looks at it, and reads it out with the rest.
@else
  The last is no longer than a thumb, and goes from side to side on the way down, like a leaf.

"I'll call them," she whispers. "When it comes to it. I'll put them on the list."
@failed Satchel

@call The girl decides

@pause
@remember satchel_impounded: You saw the satchel emptied into the Long Pound
@if undone = "held"
  You had the key on the spindle, and there were nineteen people in the way. You would do the same
  again, and it is no comfort at all.
@elif undone = "vote"
  You told Staithe the truth, and it voted.
@elif undone = "boat"
  You got them to within a boat's length of the tide.
@else
  You came within a plank's length of emptying the Long Pound, and have added {load} to it.
You are bound over{if undone = "vote": , for disturbing a meeting,} to leave the city by the lower end.

@call What the coat holds
@call Who goes on

The receipt says that the lock is under repair, and that you will be notified.
@end defeat: Awaiting the Lock


// The scenes below are called by the endings.
# Wilfred
@give Wilfred's slate
@remember took_thackrays_slate: You were trusted with Wilfred Thackray's slate
@return


# The girl decides
@if not girl
  @return

Enoch has her bundle done up, and is standing exactly halfway between the boat and the bank. The mason's
offer holds{if visited The river: , though there will be no wages now, only wall}.

"I've not found one," she says. "I thought they'd have loads, but they're all being used. If I stop here
I'll be Enoch till you get there, and then I'll be *Hey*. If I come on, there might be one at the sea.
But there's three hundred yards of gap." She scowls at it. "What do you think?"

* Tell her to stay and build it
  @set girl_stays = yes
  "Aye," she says, and you see that she was afraid you would say the other. {if remembers
  promised_dorcas: She gives you Dorcas's kiss, to pass on, in the form of a handshake. | She tells you
  to put him in flat side down.}
* Tell her that you would like her to come
  "Would you?" she says. She has gone red. "Well, somebody's got to see him in." She steps aboard, and
  sits with her back to the wall until it is out of sight.
* Say that she is the one who should be asked
  @if girl_shone
    @set girl_stays = yes
    She shuts her eyes. "I keep thinking about that foreman," she says. "Let loose." She shakes your
    hand, and goes up the bank, and is shouting at somebody before she gets to the top.
  @else
    She shuts her eyes. "It'll still be here," she says. "It's not that bad a wall. And he's never seen
    the sea." She throws her bundle on to the cabin roof.

@if girl_stays
  @remember girl_stayed_in_staithe: You left the girl in Staithe, to build the river wall
  @person Enoch, face enoch: Prentice on the river wall at Staithe. She will be Enoch until you reach the sea
@return


# What the coat holds
@if has_enoch
  Nobody searched the coat. Enoch Raistrick is still inside your shirt{if remembers promised_dorcas: ,
  and one promise, at least, can be kept}.
@if ailsie != "left"
  You have Ailsie Sunter.
@if thumb_saved
  There is a very small cold place up your sleeve.
@if not has_enoch and not thumb_saved and not remembers annis and ailsie = "left" and (own_dead = "nobody" or pledge = "slate")
  You are a carrier with nothing to carry.
@if remembers winterings_declared
  Winterings sold its bull so that the other eighteen could go{if remembers promised_silas: , and you
  spat on it}.
@failed Silas
@return


# Who goes on
@if not visited The tideway
  @reach Ninth Lock, The tideway
@remember slates
@if freed
  @remember wheel_children_freed: You got the children off the wheel
@else
  @failed Children
@if eli_out
  @remember keziah_friend: You gave Keziah Lumb her nephew back

  Eli Lumb is asleep on the cabin roof, with his legs going. "If you ever want me," says Keziah, to your
  face, "any water, any time of night. I'll not say it twice."
@else

  The small boots are still on their nail. The horse goes no further than the towpath does, so Keziah
  has nobody to talk to, and steers.
  @failed Eli

@if fed_her
  A message is shouted from the bank, from the Comptroller. It is that she has had another potato.
@if has_chain
  You leave the chain of office on a bollard, where she will trip over it.
@if annis = "promised" and annis_heard
  It is a new day, and you say Annis Garth to the gulls.
  @done Annis: Say Annis Garth's name every day through Staithe, as you promised Wick

@if sleath = "turned"
  @remember sleath_turned: You showed Sleath where his mother was, and he left the Revenue
  On the bank a man in one muffler is setting out for the coast on foot, with his mother wrapped in the
  other. He has been offered a passage, but says that Mother was never good in boats.
@elif sleath = "cornered" or outlaw
  @remember sleath_pursues: You left Staithe with Sleath behind you, and a warrant out
  Back at Ninth Lock, somebody in two mufflers is hiring a skiff. He has a paper with a large seal on
  it, and he has asked for a receipt.

@if pledge = "slate"
  @remember own_dead_pawned: You left your own dead on a pawnbroker's shelf
  It is not until the town is out of sight that you put your hand inside your coat, from habit, and find
  the ticket. {if own_dead = "nurse": She never once left you anywhere. | He will not mind waiting, you
  tell yourself. It makes a change.}
  @failed Pledge
@elif pledge = "gear"
  Your things from Miss Uttley's have turned up under a bunk. The shilling has been added to your fare.
  @take Pawn ticket
  @rearm
  @done Pledge
@done Dorcas: Bring Enoch Raistrick through Staithe, as you promised his widow
@return
