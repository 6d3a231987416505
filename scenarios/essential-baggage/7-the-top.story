// Chapter seven: item one, the keeper, and the mail boat.

@var on_ledge = no
@var tin_opened = no
@var made_grater = no
@var taught_him = no

@item The list
  Four metres long. The top is folded over, and fastened with a hatpin.


# The last ledge
@emblem sea-cliff
@image the-hatbox
@music calm
@music wind
@set height = 260
@set awake = no
Forty metres to go, and they are nothing: a ramp, with daisies. You could do it in slippers. You can
see the lighthouse rail, and a peg on it. Totonno takes up the {up}, Nunzia takes up the rest, and
Donna Assunta sits down on a hatbox.

"I have forgotten the nutmeg grater," she says.

You say that he will manage.

"No. It was stupid of me. We shall have to go back, and come another day when I am properly ready."
She has folded her hands. She has faced a crab as big as a tram stop, and they did not shake then.

Nunzia looks at you, and mimes, very small, a cup.

* Make her a cup of coffee
  @needs has Coffee: the tin is empty
  @use Coffee
  @set awake = yes
  You have carried it up two hundred and sixty metres, and this is what it was for. She takes the cup
  without looking, and holds it under her chin.
* Ask her to open the soldered tin marked *Aniello's*
  @only not has Coffee
  @if trust >= 1
    @set awake = yes
    @set tin_opened = yes
    She looks at you for a long time, and then she hands you the tin opener. The coffee is nineteen
    years old and tastes like a burnt violin. She drinks it to the bottom. "He always did like it
    filthy," she says.
  @else
    "For *you*?" says Donna Assunta, and puts it behind her.
* Turn your back, punch some holes in the lid of a tin, and find the nutmeg grater
  @only skilled craft or sleight or deception
  @set made_grater = yes
  @set trust += 2
  She knows perfectly well. It still says ANCHOVIES. She turns it over and over, and it is borne in on
  her that somebody has gone to the trouble of leaving her with no excuse.
* Send the others a little way off
  @set trust += 1
  There is no way off. They go and stand with their faces to the rock.

-> The hatbox


# The hatbox
@emblem suitcase
The sun goes into the sea. Overhead, where the light should be coming on, nothing comes on.

"And you?" she says. "Who packed for you?" You tell her. "*{born}*," says Donna Assunta. "And you just
went out, like that, with what you had on."

// In SIMU this means that there are dice in the pool, and the next roll will draw them.
@if injured
  You have stopped moving, which is a mistake: every knock that the party has had on the cliff takes
  the chance to catch up. This wants a light touch, and you are ringing like a dropped pan.

* Sit down beside her, and ask what she is afraid he will say
  @check empathy or persuasion or charm vs 9, +2 if awake: coffee, +2 if trust >= 2: she trusts you, no points
  @success
    "Afraid! I!" says Donna Assunta. You wait. It is the one thing that nobody in Naples has ever
    tried on her. She reaches for the list, and draws out the hatpin.
    -> Item one
  @failure
    "That there is no nutmeg," she says, and shuts like an oyster.
    @complication
      @set trust -= 2
      You add that nobody expects to look the same after nineteen years. Over by the rock, Nunzia
      crosses herself.
    -> She stays
* Go through the list with her, and make it come to 212
  @check commerce or investigation or lore vs 9, +2 if awake: coffee, +2 if trust >= 2 or counted: you know the list, no points
  @success
    The nutmeg grater is item 86, and she is sitting on it. Everything is here, or has been seen to
    fall; and it comes to two hundred and eleven. As her carrier, you say, you cannot go on with a
    discrepancy. She has always respected an audit. She draws out the hatpin.
    -> Item one
  @failure
    You lose your place at the pillowcases. "You see?" she says. "It all needs going through."
    @complication
      @set pieces -= 4
      She has four boxes taken off Nunzia's back, to be getting on with.
    -> She stays
* Pick her up, hatbox and all, and start walking
  @check strength or endurance vs 9, +2 if awake: coffee, +2 if trust >= 2: she trusts you, no points
  @success
    Ninety kilos! Your knees go off like pistols. You do one step, five, ten, while she beats you
    on the head with the list; and then the blows get slower, and stop, and she says into your
    collar, "Put me down, you fool, and I will show you something."
    -> Item one
  @failure
    You take a good grip and heave, and something in your back goes *ping*. She has not noticed.
    @hurt 2
    @complication
      @set trust -= 2
      Then she does notice, and where your hands are.
    -> She stays
* Lean over, and pull out the hatpin yourself
  @check sleight or wits or ego vs hard, -1: she is holding the other end
  @success
    @set trust += 2
    @remember hatpin: You pulled out the hatpin
    Totonno covers his eyes. But she only looks at the place where it was, like somebody who has had a
    tooth out that has been aching since 1907.
    -> Item one
  @failure
    @set trust -= 2
    You do get it. You get it in the back of the hand, to a depth of two centimetres, and then she puts
    it back in the list.
    @hurt 2
    -> She stays
* Let her be, and go on up without her -> She stays


# Item one
@emblem scroll-quill
@image item-one
The top of the list has been folded so long that it is white inside. The writing is a girl's.

*1. Me.*

"That took no time at all," she says. "I had my hat on. And then I looked at it, there on the paper,
and I thought, he has gone all that way, he has a uniform now. It doesn't look like much. So I put
the colander."

The sea comes in and goes out.

"And then it looked like a woman with a colander."
@person Donna Assunta: Item one. She thought that it did not look like much
@done One: You found that item one is Donna Assunta
@remember ledge: You got her off the hatbox

* "Signora, I am only paid if I deliver everything on the list."
  "That is true," she says slowly. "It would be robbing you."
* "It is the only thing he asked for."
  She opens her mouth to deal with you, and stays like that, and Nunzia passes her a pillowcase.

She stands, and pulls a thread in her hem. Out come twelve forks. Out come the spoons, the ladle, the
fish slice, two candelabra and a flat-iron, on and on, ringing on the rock, like a jackpot. She steps
out of the heap, picks up the colander, and walks up the ramp without a sound.

@pause
-> The keeper


# She stays
@emblem suitcase
@music sorrow
@set on_ledge = yes
"Take him his things," she says. "See if he is alive. If he is, you need not shout; he will light the
lamp, and I shall see it, and then I can go home and get on with the dishes."

She rolls up the list and holds it out, with the hatpin toward you.

"He is to check it himself. From the top. Not until I have gone."
@give The list
@leave Donna Assunta
@person Donna Assunta: Your employer. She is forty metres short, on a hatbox
@goal List: Have Aniello check the list himself, from the top
@remember ledge: You left her on the last ledge

When you look back from the ramp she has taken out a duster, and is doing the cliff.

@pause
-> The keeper


# The keeper
@emblem lighthouse
@image the-keeper
@music essential-baggage
@music night
@set height = 300
The top of Santa Pazienza is a lawn the size of a piazza, with a fig tree at the brink. In the exact
centre, as far as it is possible to get from every edge, a thin man is lying on his face. He is roped
to the lighthouse. He is wearing the signal flag that means *I am dragging my anchor*.

"Friday," he says, into the grass. "Wind south-west. Under fire since noon." He opens his fist, and
there is a sugared almond in it{if shots > 2: , and he has a lump on his head for each of the others}.
"Recognised the ammunition."
@person Aniello, face aniello: Her husband, the keeper. He speaks in log entries

@if on_ledge
  He raises his head, and goes along you all: the porter, the maid, the {up}, the {pieces} pieces. He
  goes along you again.

  "Is that everything?" he says.
@else
  "Aniello, you are lying on the wet grass."

  He raises his head. It takes him some time.

  "Visibility," he says, "good. Visibility very good."

* Ask why he never once came down to fetch her
  "Arrived 9 April 1907, by bucket, with eyes shut. Opened them." He takes a fresh grip on the lawn.
  "No head for heights. Had not known. Have been meaning to come down since."

  Nineteen years! And he never wrote and said?

  "She thought she had married a lighthouse keeper."
* Lie down beside him, and show him how people who go up things manage not to look
  @only skilled athletics or medicine or empathy
  @set taught_him = yes
  Breathe out, you say; look at your hands; never at the view. He asks how you knew.

  "No head for heights. Found out on arrival, 1907. Never liked to mention it." He tries it, and gets as
  far as his elbows. "Hands," he reports. "Two."
* Ask what happened to the light
  "{if read_notes: Refer you to my reports | Crab took oil. Burned table, bed, door, stairs, trousers}.
  Could have gone down for more. Went to edge, 1907, and looked. Have not been since." He shuts his
  eyes. "Not good with heights. Never liked to mention it. Kept lamp on, so she would know where I
  was. Understand it is also used by ships."

-> The mail boat


# The mail boat
@emblem cargo-ship
@image palermo-mail
@music dread
@hide height
@person Aniello, face aniello: Her husband, the keeper. He has no head for heights
@if on_ledge
  Nunzia has just drawn breath to tell him where his wife is sitting, and what she thinks of the pair
  of them, when something out in the dark goes *hoooom*.
@else
  "*Heights*," says Donna Assunta. "I thought it was my nose. I thought that you had got up here and
  had time to think about my nose." She draws breath for nineteen years' worth, and something out in
  the dark goes *hoooom*.

"Friday," says Aniello. "Oh, Madonna. Friday. The Palermo mail."

There she is, lit up like a cake, with four hundred people aboard and the band playing. She steers for
Naples by keeping the light on her left. Having no light, she is keeping the island straight in front.

"Twenty minutes. No oil. Nothing left to burn."
@done Dark: You found that the light went out for want of oil
@goal Mail: Show a light before the Palermo mail hits the island

Somewhere in the luggage, both clocks strike eight. And from over the edge of the cliff, quite close,
comes a sound that you thought you had left on the beach.

@pause
@if left = "pianola"
  -> The crab in the pianola
@elif left = "bath"
  -> The crab in the bath
@else
  -> The crab in the wardrobe
