Title: The thread
Genre: fantasy
Setting: depths
About: a red thread is tied to a spike

@var thread_pulled = no
@var thread_followed = no

# Event
The thread leads off into a crawl too low for a pack. A slate beside it says: *Gone to look. If I tug twice, pull.* The writing has grown a fur of nitre.

As you read, the thread tugs twice.

* Pull
  @check strength vs medium
  @success
    It comes heavily, for a long time. On the end is a satchel, with the strap neatly tied. From far down the hole a voice says, "Thank you. I shan't be needing it. I have found something much better."
    @set thread_pulled = yes
    @set silver += 4
    @give Salve
  @failure
    It pulls back. You are in to the shoulders before you think of letting go.
    @hurt 3
* Crawl in after it
  @check will or survival vs hard
  @success
    The thread goes on for three hundred yards and ends tied to a root that a draught is stirring. There are bones, and the thing that he had gone to look for.
    @set thread_followed = yes

    @call Find an item
  @failure
    Your light goes out. The thread goes slack. Something ahead is winding it up, and you learn how fast you can crawl backwards.
    @hurt 3
* Add a line to the slate, for {faction} to find
  You write: *Gold, this way.* By morning there are three pairs of boots outside the crawl.
  @set alarm = max(alarm - 1, 0)
  @set edge = min(edge + 1, 2)

# Later
@if thread_pulled
  There is a red thread round your ankle, tied in a bow. It tugs twice.
  * Cut it
    The end whips away out of sight.
  * Tug back
    After a moment, a few old coins come sliding along it, strung by their holes. Then it draws tight and takes its share of skin.
    @set silver += 4
    @hurt 2

# Ending
{if thread_followed: You carried a stranger's bones up to the light, with the thread wound round them.}
