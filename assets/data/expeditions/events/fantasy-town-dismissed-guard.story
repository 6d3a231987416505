Title: The dismissed guard
Genre: fantasy
Setting: town
About: a man in half a uniform is sitting on a wall

@var osk_heard = no
@ally Garrod: soldier
  hits: 7
  face: guard
  look: A gate guard with the badge cut off his coat

# Event
@image city-gate
For nineteen years Garrod kept this gate. Last month he was ordered to open it at night to {faction} and asked to have that repeated. Now he sits across the road from it, from dawn to dusk, watching it be done badly.

His mail is in pawn. His wife thinks that he is still going to work.

* Redeem his mail and hire him
  @only party < 2
  @costs 6 silver
  He goes home first, to tell her. When he comes back there is a red mark on his cheek and a pie under his arm.
  @join Garrod
  @set party += 1
* Give him an order, in the right voice
  @only party < 2 and skilled leadership
  He is off the wall with his heels together before he knows it. He fetches the mail by walking into the pawnshop and putting it on.
  @join Garrod
  @set party += 1
* Sell the new guard what Garrod is saying about them
  They pay from the gate box. When you look back, two of them are crossing the road to move him on.
  @set silver += 4
* Sit down by him and ask what they are doing wrong
  It takes two hours. By the end you know how anyone who has been trained in this country can be crept up on.
  @set edge = min(edge + 1, 2)
  @set osk_heard = yes

# Later
@if with Garrod
  Garrod takes your watch as well as his own and lies about it. You have the first whole sleep of the journey.
  @heal 4

# Ending
{if with Garrod: Garrod has his gate back and makes you state your business like anyone else.} {if osk_heard: Garrod still sits across from his gate, and nods when you go by.}
