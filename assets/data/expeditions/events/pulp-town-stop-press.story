Title: Stop press
Genre: pulp
Setting: town
About: a reporter wants your story

@var press_dead = no
@ally Dot Malone: skirmisher
  hits: 6
  face: reporter
  look: A reporter in a red hat, with a pistol under her notebook

# Event
@image detectives-office
Dot Malone has written three pieces about {faction}, and her editor has spiked all three. Now she has been moved to the gardening page. She sits on the desk, swinging one foot.

"I can slip something into the late edition while he's at supper," she says. "Or I can quit and come get the ending myself. But a girl would need to believe there was going to be one."

* Convince her that you'll get there
  @only party < 2 and (skilled charm or persuasion)
  She types two words to her editor and gets her hat.
  @join Dot Malone
  @set party += 1
* Cover her rent while she's away
  @only party < 2
  @costs 6 dollars
  "That's the nicest thing anyone ever said to me." She takes a pistol out of the file marked Begonias.
  @join Dot Malone
  @set party += 1
* Sell her the true story
  It runs on page one, with your picture. Everybody reads it, including them.
  @set dollars += 7
  @set alarm = min(alarm + 1, 2)
* Have her print your obituary
  She gives you six inches and a war record. They'll be off their guard.
  @set alarm = max(alarm - 1, 0)
  @set edge = min(edge + 1, 2)
  @set press_dead = yes

# Later
@if with Dot Malone
  Dot has been interviewing a sentry, who thought it was for a feature on men in uniform.
  @set edge = min(edge + 1, 2)

# Ending
{if with Dot Malone: Dot Malone's book is in its ninth printing, and you come out of it taller.} {if press_dead: Thanks to Dot Malone's obituary, your bank still believes that you are dead.}
