Title: The talking drums
Genre: pulp
Setting: wilds
About: a village is passing the word

@var drum_dead = no
@var drum_famous = no

# Event
The drummer is a stout young man with a mission education and a wristwatch. He handles all the traffic for fifty miles. At present it's mostly about you: your route, your boots and the odds. Whoever does the listening for {faction} gets it along with everyone else.

"I can't suppress news," he says. "But I take paid announcements. And I'm always in the market for a good story."

* Pay to announce that you have died of fever
  @costs 3 dollars
  He gives it a lovely slow roll. Condolences come in from three villages.
  @set alarm = max(alarm - 1, 0)
  @set edge = min(edge + 1, 2)
  @set drum_dead = yes
* Tell him your story and make it good
  @check charm or leadership vs medium
  @success
    It goes out in six parts. By the fourth, people are sending in tips.
    @set edge = min(edge + 1, 2)
    @point
    @set drum_famous = yes
  @failure
    He cuts it down to your position and heading.
    @set alarm = min(alarm + 1, 2)
* Pick up the code and send your own message after dark
  @check lore or perception vs hard
  @success
    You order their supply porters to leave everything at a certain tree.

    @call Find an item
  @failure
    You have told the entire district something about the chief's mother. The fine is payable at once.
    @set dollars = max(dollars - 4, 0)
* Trade him the news from outside
  He hadn't heard who won the Series. His aunt feeds you.
  @heal 3

# Later
@if drum_famous
  A parcel has been left in your way, tied with grass. It is from some listeners, who hope that you'll last until the end.
  @give Iodine

# Ending
{if drum_famous: Your story is still drummed on wet evenings, with a new part about a crocodile.} {if drum_dead: Three villages keep the day of your death as a holiday.}
