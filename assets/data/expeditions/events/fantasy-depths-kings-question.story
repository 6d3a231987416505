Title: The king's question
Genre: fantasy
Setting: depths
About: a crowned skeleton bars a door

@var king_lied = no
@var king_told = no
@var king_sung = no

# Event
@image crypt
He has been sitting against the door so long that it has taken his shape. The jaw works a few times before anything comes.

"I was Aldhelm the Great," he says. "I united the seven valleys. I made the long road, and the just law. Tell me, traveller: how do they speak of me?"

You have never heard of him. Behind the door is his treasury, and a way round the next guard post.

* Tell him that every child knows his name
  @check deception or charm vs medium
  @success
    You give him a feast day and a sort of bun. He moves aside, glowing faintly, and tells you to fill your purse.
    @set silver += 6
    @set king_lied = yes
  @failure
    "Which of my laws do they like best?" he asks. You hesitate. He still has a very strong arm.
    @hurt 3
* Tell him the truth
  He is quiet. "The road?" he asks. You say that there is a road; people use it every day, without thinking. "Without thinking," he says. "Well. That is what it was for." He falls in, gently. The treasury proves to be bare, but the way round is good.
  @set alarm = max(alarm - 1, 0)
  @point
  @set king_told = yes
* Work out who he must be
  @check lore vs hard
  @success
    He is Old Helm, in the skipping rhyme. You sing it. He has you sing it four times, then gives you the thing that he was buried holding.
    @set king_sung = yes

    @call Find an item
  @failure
    You have confused him with his brother, who poisoned him. His bellow brings down dust for half a mile.
    @set alarm = min(alarm + 1, 2)

# Ending
{if king_lied: Once a year you bake a bun for King Aldhelm, to make it true.} {if king_told: You have had King Aldhelm's name cut on a milestone of his road.} {if king_sung: You stop to listen when children are skipping, in case it is Old Helm.}
