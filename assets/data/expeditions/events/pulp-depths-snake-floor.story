Title: The snake floor
Genre: pulp
Setting: depths
About: the floor ahead is moving

@var snake_burnt = no

# Event
The snakes come in here for the warmth. There are several hundred, in a room thirty feet across. In the middle, on a block, sits a strongbox that a previous visitor got that far with.

A ledge leads round the side to the way on. You have a can of lamp oil and an empty sack.

* Walk through them, very slowly
  @check animals or will vs hard
  @success
    You slide your feet. One goes up your trouser leg as far as the knee, thinks, and comes down again.

    @call Find an item
  @failure
    You're doing fine until the box turns out to have one under it.
    @hurt 5

    @call Find an item
* Burn a path
  The smoke goes all through the workings and brings shouts. The paper money in the box is scorched, but it will pass.
  @set dollars += 7
  @set alarm = min(alarm + 1, 2)
  @set snake_burnt = yes
* Bag a few from the edge, for later
  @check sleight or survival vs medium
  @success
    You knot the sack. It will make a fine thing to throw at the start of a conversation.
    @set edge = 2
  @failure
    You had thought that one was the stick.
    @hurt 3
* Take the ledge
  Half way round you find the last visitor's snakebite kit, which he dropped on the way in.
  @give Iodine

# Later
@if snake_burnt
  A small snake has been travelling in your pack since you burned its nest. It has been waiting for your hand.
  @hurt 2
