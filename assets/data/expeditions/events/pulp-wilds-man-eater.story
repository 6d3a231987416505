Title: The man-eater
Genre: pulp
Setting: wilds
About: a village has barred its doors at noon

@var cat_killed = no
@var cat_sent = no

# Event
The cat has taken ten people since the rains. It began when {faction} shot out all the game and left it a bullet in the jaw. The headman has a goat, a platform in a tree and no volunteers.

He can offer the village's savings, which are in a cocoa tin. He also has what the last hunter left, on the platform and around it.

* Sit up over the goat
  @check shooting or survival vs hard
  @success
    It ignores the goat. At three in the morning you think to look behind you, along the branch. You won't take the tin, so they bring you the hunter's things.
    @set cat_killed = yes

    @call Find an item
  @failure
    You hit it on the way in, and it dies on top of you, taking its time.
    @hurt 5
    @set dollars += 4
    @set cat_killed = yes
* Lay a trail of meat to the enemy's camp
  @check stealth vs medium
  @success
    It seems only fair. There'll be no sleep over there from now on.
    @set edge = 2
    @set cat_sent = yes
  @failure
    It picks up the trail at your end.
    @hurt 3
* Help them build a thorn fence
  It takes the day, and it may do. They share what food there is.
  @heal 3

# Later
@if cat_killed
  Two of the village's young men have been following you, brushing out your tracks. They go home when you notice.
  @set alarm = max(alarm - 1, 0)

# Ending
{if cat_killed: There's a village where the doors stand open at night.} {if cat_sent: The cat was never seen near the village again.}
