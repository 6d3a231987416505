Title: The sin-eater's supper
Genre: fantasy
Setting: town
About: a funeral is short of one guest

@var loaf_eaten = no
@var loaf_refused = no

# Event
@image graveyard
The miller is laid out in the church porch with a loaf on his chest and six silver on his eyes and mouth. Whoever eats the loaf takes his sins, and the money. The parish sin-eater has come, looked at who it was and gone home.

"He wasn't so bad," says the widow. Her wrist has been broken at some time and badly set.

* Eat the loaf
  @check will vs medium
  @set loaf_eaten = yes
  @success
    It tastes of false weights, then of worse. You keep it down.
    @set silver += 6
  @failure
    For a moment you know just how her wrist felt in his hand, and that he liked it. You are ill behind the yew until dark.
    @set silver += 6
    @hurt 3
* Ask her whether she wants it eaten
  @check empathy vs medium
  @success
    She is silent for a long while. "No," she says. She throws the loaf to the pigs herself, then takes you home and gives you the pick of his things.
    @set loaf_refused = yes

    @call Find an item
  @failure
    You have asked it in front of his brothers. They see you off the premises with the bier poles.
    @hurt 2
* Sit with the mourners and have some ham
  They eat without speaking. The loaf is still there when you leave.
  @heal 3

# Later
@if loaf_eaten
  You dream the miller's dreams. In one he is selling flour to {faction}, by a back way that he was sworn never to show.
  * Stay in the dream and follow him
    You see the whole way in. You also see what he did when he got home.
    @set edge = min(edge + 1, 2)
    @hurt 2
  * Wake yourself
    You sit up until it is time to go on.

# Ending
{if loaf_eaten: Since the miller's funeral you have had no taste for bread.} {if loaf_refused: The miller's widow has been heard singing.}
