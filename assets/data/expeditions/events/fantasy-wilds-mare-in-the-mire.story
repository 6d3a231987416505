Title: The mare in the mire
Genre: fantasy
Setting: wilds
About: a horse is screaming, off the path

@var mare_saved = no
@var mare_left = no

# Event
@image swamp
A grey mare with a good saddle is in the bog to her withers. Of the rider there is a hat. Each time that she fights, the mire takes another inch; the saddlebags are about to go under.

A fallen birch would bear your weight as far as the bags. To reach her head you would have to get in.

* Go in, quiet her and bring her out
  @check animals or strength vs medium
  @success
    You breathe into her nostrils until she lies still, then work her legs free one by one. She comes out on her side, bags and all.
    @set silver += 4
    @set mare_saved = yes
  @failure
    She comes out by climbing you. The girth has burst, leaving the bags below.
    @hurt 3
    @set mare_saved = yes
* Lay a bed of brushwood, as the marsh folk do
  @only skilled survival or craft
  It is an hour's cutting. She walks up it on her knees, bringing the bags with her.
  @set silver += 4
  @set mare_saved = yes
* Crawl out along the birch for the bags
  You have to lean on her to cut the strap. It pushes her down. She watches you all the way back to the bank.
  @hurt 2
  @set mare_left = yes

  @call Find an item

# Later
@if mare_saved
  You overhear that {faction} have sent riders twenty miles the wrong way, after a grey mare with an empty saddle. Their captain has been up two nights waiting for news.
  @set edge = min(edge + 1, 2)

# Ending
{if mare_saved: A grey mare winters in your field and leaves each spring.} {if mare_left: You still dream of the grey mare in the mire, watching you.}
