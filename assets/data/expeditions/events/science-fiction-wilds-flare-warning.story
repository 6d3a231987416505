Title: Flare warning
Genre: science fiction
Setting: wilds
About: fourteen minutes to find cover

@var flare_shut = no
@var flare_gave = no

# Event
Your dosimeter chirps, then holds the note. The sun has a white spot on it. There is a survey shelter two hundred metres off, rated for one; a prospector is running for it from the other side, on a bad leg. You will get there first.

Further away stands a rock with a shadow that might be deep enough.

* Take the shelter and shut the door
  It has a cot and a medical cabinet. She knocks for a while, then you hear her start for the rock.
  @heal 5
  @set flare_shut = yes
* Wave her in and run for the rock
  @check athletics vs medium
  @set flare_gave = yes
  @success
    You slide into the shadow as the ground turns white. Afterwards she comes out and halves her day's find with you.
    @set credits += 4
  @failure
    You are thirty metres short. The skin comes off the back of your neck in one piece.
    @hurt 3
* Dig in where you stand, under a metre of wet soil
  @only skilled survival
  It takes six minutes. You lie in the dark while every sensor that {faction} own burns out. The prospector marks the spot and digs you up.
  @set alarm = max(alarm - 1, 0)
  @set flare_gave = yes

# Later
@if flare_gave
  The prospector calls on a tight beam. She has sold {faction} a case of water filters, she says, that she had been using for something else. Their commander drinks a lot of water.
  @set edge = min(edge + 1, 2)
@elif flare_shut
  The prospector whom you shut out is on the open channel, her voice thick with burns. She is reading out your description, again and again, for anyone who wants it.
  @set alarm = min(alarm + 1, 2)

# Ending
{if flare_gave: A minor seam of iridium has been named after you.}
