Title: The deserter
Genre: science fiction
Setting: depths
About: breathing, from inside a locker

@var locker_saved = no
@var locker_spy = no

# Event
He is nineteen and took a job with {faction} because it came with boots. Yesterday he saw what the job was. He has been in the locker since, with a pistol that he is holding by the wrong part.

His tag is still live. They will find him within the hour, and whoever is with him.

* Cut the tag out of his arm
  @check medicine or craft vs medium
  @set locker_saved = yes
  @success
    You drop it down a shaft and hear the search go after it. He tells you everything he knows, twice.
    @set edge = min(edge + 1, 2)
    @set alarm = max(alarm - 1, 0)
  @failure
    It screams when it meets the air. He runs one way; they come from the other.

    @call Ambush
* Send him back, to leave a door unlocked
  @check intimidation or persuasion vs hard
  @success
    He is more afraid of you, or else he would like to have done one thing. He wipes his nose and goes.
    @set edge = 2
    @set locker_spy = yes
  @failure
    He goes back and lasts about a minute under questioning.
    @set alarm = min(alarm + 1, 2)
* Give him the fare home and point to the way up
  @costs 3 credits
  He leaves you the pistol's holster, the ration pack and his medical kit. He tries to leave the boots.
  @give Medpatch
  @point
  @set locker_saved = yes
* Take his pay and shut the locker
  He thanks you for not shooting.
  @set credits += 4

# Ending
{if locker_saved: A young man on a farm moon is thought to be dull and loves it.} {if locker_spy: You looked afterwards for the boy from the locker and found the boots.}
