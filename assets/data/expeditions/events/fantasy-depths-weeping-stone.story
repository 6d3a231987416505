Title: The weeping stone
Genre: fantasy
Setting: depths
About: water drips on a row of statues

@var stone_freed = no

# Event
The statues are very lifelike. One is tying his shoe. The spring that falls on them leaves a skin of stone, a hair's thickness in an hour; these are people who sat down under it to ease their wounds and found it so pleasant that they stayed.

The newest is grey only to the chest. Her eyes follow you. She has a fine pack on her back.

* Sit under it, just for a little
  @check will vs medium
  @success
    Every cut closes under a cool white seal. You get up, though it is the hardest thing that you have done this year.
    @heal 8
  @failure
    You are roused by a rat, two days later, and have to break your own knees loose. By then {faction} have had time to send for help.
    @heal 8
    @set alarm = 2
* Chip her out
  @check strength or craft vs hard
  @success
    She curses you at every blow and begs to be left. Once in the dry she begins to shake. She will not keep anything that has been in that room.
    @set stone_freed = yes

    @call Find an item
  @failure
    The chisel skids into your wrist. She smiles and shuts her eyes.
    @hurt 2
* Fill a bottle at arm's length
  A little of it, dabbed on, should do no harm.
  @give Salve

# Ending
{if stone_freed: A woman with one grey hand writes each year to say that she has nearly forgiven you.}
