Title: The wolf pit
Genre: fantasy
Setting: wilds
About: a woman is cursing, underground

@ally Sunniva: skirmisher
  hits: 6
  face: poacher
  look: A thin woman in a deerskin hood, who counts her arrows aloud

# Event
The woman in the wolf pit dug it herself, she says, last autumn. She would be obliged if you did not mention it. A stake has gone through her calf; her bow lies on the brink, beside a fat purse of wolf bounties.

Her name is Sunniva. She was running at the time, from {faction}, who have burnt her hut with the dogs inside.

* Dress the leg and ask her along
  @only party < 2
  @costs 1 Salve
  She stands on it, goes white and picks up the bow. "Which way are they?"
  @join Sunniva
  @set party += 1
* Haul her out and draw the stake bare-handed
  @check medicine vs medium
  @success
    It comes out clean. She can walk by evening.
    @if party < 2
      When you set off she is ten paces behind, stringing the bow.
      @join Sunniva
      @set party += 1
    @else
      She splits the purse with you and limps off to find more dogs.
      @set silver += 5
  @failure
    She bites through your sleeve and a good way into the arm. That leg will take her as far as her sister's, on a crutch.
    @hurt 2
* Sell her the use of your rope
  "How much?" she asks. You weigh the purse. She says nothing more, then or afterwards.
  @set silver += 5

# Later
@if with Sunniva
  Sunniva wakes you, whistling in her sleep for the dogs. Since you are both up, she shows you how to pack a cut with moss.
  @heal 4

# Ending
{if with Sunniva: Sunniva has a new hut, and a litter of pups who are all named after you.}
