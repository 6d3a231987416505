// Chapter four: the way out by water. A playthrough has this chapter or the last, never both.

@var josh_comes = no
@var outpreached = no
@var mended_rake = no
@var found_cup = no

@ally The Rural Dean: beast
  hits: 10
  icon: juggling-seal
  quirk: short-winded
  look: He comes up the sand in a series of collapses, much faster than you would think.
  face: rural-dean
  says at start: Hoooooom.
  says when ready: Harrumph.
  says at half: Oom. Oom.
  says when out: Ahhhmen.


# The Deeps
@emblem small-fishing-sailboat
@image the-deeps
@music slack-water
@music river
The punt was built for one man and a duck. With everybody in it, and the dead, it has about two
fingers of side.
@if satchel
  Will Spensley of Hagg gets sick in boats; {if remembers deaf_to_hagg: they did try to tell you | you were
  told so particularly}. You move him to the middle.
@if with Sleath
  Sleath, whose mother was never good in boats, holds her up where she can see the horizon.

The ebb takes hold at the end of the slip, and after that there is no need to row. The banks rise on
either hand as the water drops, shining, with the dead along the top of them like a crowd at a
regatta. It is very quiet and extremely fast.

"That noise is the Churn," says Lemuel Fewson. "It's where the Ouzel meets the Old Ouzel. You go
left of the post, unless it's been moved, and then you die."

* Take the steering oar
  @check piloting or athletics vs 6, +2 if knows_way: the Taster's lesson
  @success
    You feel the two rivers through the oar, like two dogs on one lead, and go down the crack between
    them. The post goes by near enough to read. It says *Keep Right*.
    @benefit
      You have gained ten minutes, and Lemuel Fewson is looking at you as he looks at bacon.
      @set late -= 1
    -> The Middle
  @failure
    -> The Churn
* Give Keziah the oar
  @only with Keziah
  @check piloting vs medium by Keziah
  @success
    She takes it standing, with one hand, filling her pipe. "Call that a weir?" she says.
    -> The Middle
  @failure
    "Where's the *towpath*?" says Keziah.
    -> The Churn
* Read the water, and call the turns
  @check survival or tactics or leadership vs 6, +2 if knows_way: the Taster's lesson
  @success
    Smooth water is deep and wrinkled water is about to be sand. You say "Left," and "Left," and
    "Other left," and the boy digs away with the frying pan, and the noise goes by on one side like
    a cart.
    -> The Middle
  @failure
    -> The Churn
* Trail a slate over the side, and freeze yourself a keel
  @check magic vs 5
  @success
    The ice grows down from your hand like a root. The punt stops skidding, lifts its nose, and goes
    through the Churn as if it had an appointment.
    -> The Middle
  @failure
    It grows on one side only.
    -> The Churn


# The Churn
@emblem waterfall
@image the-backwater
@set late += 1
You go left of the post, and then right of it, and then left of it again. The punt goes round nine
times, filling, with everybody pointing the same way, and is spat sideways into a backwater that is
not on the board.

It has a floor of slates. This is where the chute comes out, in the end: the tide has been sorting
them here for forty-one years, by size, and the lantern shows them going down and down, overlapped
like a roof. They are all perfectly blank.

Lemuel Fewson puts his hand round the one on his string. He bails with the other.
@hurt 2

@pause
-> The Middle


# The Middle
@emblem juggling-seal
@image rural-dean
@music merry
@music sea
The channel ends. There is a sandbank across it that was not there at Easter, and the punt will have
to be dragged over, by the one low place. In the one low place lies something like a wet sofa.

It raises a Roman nose and looks at you down it.

"That's him," whispers Lemuel Fewson. "Forty stone. He had the Taster's other cup. He's been worse
since the herring boats were here, he doesn't even go fishing."

The Rural Dean opens his mouth, and delivers a long, hollow, falling note, with a smell. There is a
crease round his neck, rather deep, like a collar.
@person The Rural Dean: Forty stone of seal, in a bad temper and something like a collar

* Get near enough to see what that collar is
  @check animals or empathy or medicine vs 6
  @success
    It is herring net, and it has been there so long that he has grown round it. You talk to him
    about nothing, in a level voice, and saw. When the last strand parts he takes a breath that goes
    on for some time.

    Then he lays his head on your foot. It is like being thanked by a cart.
    -> The Dean's thanks
  @failure
    It is herring net, and very sore, and you have put your thumb in it.
    -> The Dean rises
* Offer him the eel pie
  @only has Eel pie
  He cannot swallow it. He tries, and tries again, and while he is looking at it in despair you see
  the loop of herring net sunk in his neck, and get a blade under it. The pie goes down like a
  letter.
  @take Eel pie
  -> The Dean's thanks
* Carry the punt over the high part, well away from him
  @check strength or endurance vs 6, +1 if with Keziah: Keziah's shoulder
  @success
    You go over the top of the Middle with a boat on your head. He watches the whole way, as one who
    has seen a good deal of this sort of enthusiasm.
    -> The lightship
  @failure
    You drop it. It slides all the way down the bank, gathering speed, and hits him in the small of
    the back.
    @hurt 1
    -> The Dean rises
* Get up on the punt, and give him a longer and hollower note than his own
  @only skilled intimidation or leadership or will
  @check intimidation or leadership or will vs 5
  @success
    @set outpreached = yes
    You give it three heads and an application. Somewhere in *secondly* his eyelids begin to go, and you
    drag the punt by him on tiptoe.
    -> The lightship
  @failure
    He has been longing for a controversy.
    -> The Dean rises
* Lie down, and go by as another seal
  @check survival or stealth or deception vs 6
  @success
    You go past on your stomach with the painter in your teeth, groaning now and then. He groans
    back. Lemuel Fewson, following, is thought to be your pup.
    -> The lightship
  @failure
    You are too convincing. He takes you for a rival.
    -> The Dean rises


# The Dean rises
@emblem juggling-seal
He gets up, from the front. There is wreckage on the bank that you could keep between you, and he
does not look as if he could keep anything up for long. Or you can get back in the punt, and pole
half a mile round.

* Put the boy in the punt, and stand your ground
  @music fight
  @fight The Rural Dean on middle-bank.tmx
  @when The Rural Dean is at half
    He is wheezing. Whatever that collar is, it has pulled tight.
  @won
    He stops, sighs, and pours himself into the channel. Something has parted in the struggle: there
    is a loop of old herring net on the sand. Far out, you hear him discover that he can swallow.
    -> The lightship
  @fled
    -> The long way round
  @lost
    @set late += 1
    He lies on you until he feels that the point has been made, and then goes to sleep. You are got
    out from under with the oar, and given brandy from a keg that has been in the sand since some
    other reign.
    @heal 8
    -> The lightship
* Pole round -> The long way round


# The long way round
@music merry
@set late += 1
It is half a mile, in four inches of water, and he keeps pace along the bank the whole way,
preaching.

@pause
-> The lightship


# The Dean's thanks
You drag the punt through the place where he was. When you are afloat again there is a nose in the
water astern, and it stays there.

"He's not allowed in the Office," says Lemuel Fewson.
@join The Rural Dean
@person The Rural Dean: You cut the net from his neck, and he is following the punt

@pause
-> The lightship


# The lightship
@emblem lighthouse
@reach The lightship
@image the-lightship
@music calm
The Ouzel lightship has been aground so long that it has a garden. An old man is leaning over the
rail with a boathook, and has your punt before you can decline.

"Sorry," he says. "You'll be going to the Steps. Sorry. You'll want something hot first. I'm not
here, by the way. I'm drowned."

"That's Josh Medforth," says Lemuel Fewson slowly. "He's on the memorial. He's the *last* one, he's
got the scroll under him."

The cabin is as neat as an egg. There is a woman's cockle rake over the stove, and two plates in the
rack, one dusty. He gives you tea, and stands there with the pot. "*{manner}*," he says. "That's what
our Madge would have said of you. Sorry. She summed people up."

He went down the Steps with the rest, that morning. He was in up to his chin.
@heal 4
@person Josh Medforth, face josh: The last name on the memorial to the drowned. He is sorry to be alive

* Ask him, gently, what turned him round
  @check empathy or persuasion or charm vs 5
  @success
    -> What Josh did
  @failure
    -> Josh is sorry
* Work it out from the cabin
  @check investigation or lore or perception vs 5
  @success
    You say that his wife was not among the mourners. You say that a cockler would have been out on
    the Sands at that state of the tide, within earshot, and in no mood.

    The pot begins to chatter against its lid.
    -> What Josh did
  @failure
    You suggest that he was a strong swimmer. He says that he wishes he had thought of that.
    -> Josh is sorry
* Take down the cockle rake, which has a tooth loose, and see to it
  @only skilled craft or melee or strength
  @set mended_rake = yes
  It has been loose for forty-one years, he says. She did it that morning, throwing it down to have both
  hands for shouting. Then he hears himself.
  -> What Josh did
* Drink the tea, and outlast him
  @check will or endurance vs 5
  @success
    It is the worst tea you have ever had. You hold out the cup for more, and say nothing, and
    halfway down the third he cracks.
    -> What Josh did
  @failure
    It has been made with what there is. You have to go on deck.
    -> Josh is sorry


# What Josh did
@set knows_home = yes
"It was Mother calling me. I'd not heard her for nine years, and she'd her young voice. And I was
going, I was that happy. And then our Madge shouts across from the cockle beds. She'd not come,
she never got on with Mother. She shouts, *Joshua Medforth, this is going in the dog.*"

He sits down.

"And I thought, *it's kidneys*. And I turned round. Two hundred and eleven people went on for love,
and I came back for kidneys. I couldn't face anybody. We came and lived here."

You ask whether anybody shouted for the others.

"Well, no. They'd all come. There was nobody left at..." He stops.
@note Josh Medforth came back because somebody living called him in to a meal. Nobody had stayed behind to call the rest.
@person Josh Medforth, face josh: He came back up the Steps because his wife called him in to kidneys

* Tell him that it was not the kidneys
  @set josh_comes = yes
  He looks at the dusty plate for a long time.

  "No," he says. "She couldn't cook." He blows his nose, and gets down his hat. "I'd better come and
  tell that lass, hadn't I? She'll be cross."
* Thank him, and leave him his secret
  He presses a jar of something on you, and casts you off. As the fog closes he is still at the
  rail, saying "Nobody left at home," in different ways.
  @point

-> The last reach


# Josh is sorry
"I'd rather not," he says. "Sorry. It doesn't reflect well."

But he follows you to the rail, and lowers something into the punt on a string. It is a slate with
nothing on it, and a nail.

"I've had it by me in case she starts again. Put your name on and throw it, and it all goes quiet.
I've never had the nerve. Madge used to say it so nicely, you see, when she was vexed."
@if not has Blank slate
  @give Blank slate

@pause
-> The last reach


# The last reach
@emblem small-fishing-sailboat
@image the-chapel
@music slack-water
The ebb is tiring. Weed that has streamed one way all night begins to lift its head. The punt slides
in among gravestones, with barnacles on them, and touches on the end of an old paved road.

Two fathoms down, among the graves, something winks. "That's the Taster's other cup," says Lemuel Fewson.
"That's where the Dean keeps things. It was his father's."

* Go over the side for it
  @check action or survival or ego vs hard, -1: the ebb is still running
  @success
    @set found_cup = yes
    @set hold += 2
    @remember found_the_cup: You brought up the Taster's other cup
    You go down a headstone hand over hand, and come up with it in your teeth. It goes inside your coat,
    where it digs in at every breath, and reminds you that you have an errand on dry land.
  @failure
    @set late += 1
    It is the lid of a sardine tin, and by the time that you know it you are a hundred yards down the
    channel.
    @hurt 2
* Leave it to the Dean
  It winks again, and the punt's shadow goes over it.

@pause
-> The Steps
