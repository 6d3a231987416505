Title: The night operator
Genre: pulp
Setting: town
About: a switchboard girl has heard too much

@var opal_safe = no
@var opal_left = no

# Event
@image city-street
She picks you out at the lunch counter and talks to the pie case. Her name is Opal; she works nights at the exchange. For a month she has been putting through calls for {faction}. Last night one of them said, "Operator, are you still on?" She said no.

There's a man outside who has been lighting the same cigar for ten minutes. The night train leaves at 11.05.

* Buy her ticket and walk her to the train
  @costs 4 dollars
  She talks all the way, in their voices, with the numbers. She is still talking as the car pulls out.
  @set edge = 2
  @set opal_safe = yes
* Go out and explain things to the man
  @only skilled intimidation
  You light the cigar for him and keep hold of his tie while you talk. He decides that he lost her in the rain. Opal tells you the best of what she heard.
  @set edge = min(edge + 1, 2)
  @set opal_safe = yes
* Trade coats with her and lead him off
  He follows you for thirty blocks. When he sees your face he is upset and has a blackjack. In her coat pocket is a page of shorthand, and her lunch money.
  @hurt 2
  @set edge = min(edge + 1, 2)
  @set opal_safe = yes
* Tell her you can't help and leave while he's watching her
  He never gives you a glance.
  @set alarm = max(alarm - 1, 0)
  @set opal_left = yes

# Later
@if opal_safe
  You hear that {faction} have been sending men to wrong addresses all week. Every operator on the coast is a friend of Opal's.
  @set alarm = max(alarm - 1, 0)

# Ending
{if opal_safe: Your long-distance calls go through at once, and never show up on the bill.} {if opal_left: There is a new voice on the night exchange, where Opal was.}
