Title: The passenger
Genre: science fiction
Setting: wilds
About: something has got into your suit

@var ferrier_in = no
@var ferrier_stayed = no

# Event
The thing in your suit is about the size of a thumb and has settled between your shoulder blades. Your medical tag identifies it as a ferrier, harmless at this stage. It wants to be carried to high ground and will pay in hormones.

The tag adds that removal is easy for the first ten minutes, and that live specimens are sought after. It is already feeling for your spine.

* Let it ride
  There is a small, cold click. All your pain goes out like a light.
  @heal 8
  @set ferrier_in = yes
* Get it out alive, with a mirror and a spoon
  @check medicine or sleight vs medium
  @success
    It sulks in a sample jar. The next prospector you meet gives you a good price.
    @set credits += 5
  @failure
    It has more legs than the diagram shows. You get most of them.
    @hurt 3
* Back hard into a rock
  It takes three tries. Your tag logs a small loss to science and recommends that you keep the ichor, which closes wounds.
  @hurt 1
  @give Medpatch

# Later
@if ferrier_in
  The ferrier is ready to leave. You can feel it packing.
  * Let it go, the way it wants to
    It comes out under the shoulder blade, spreads four wet wings and is gone.
    @hurt 3
  * Persuade it to stay on
    @check animals or will vs hard
    @success
      It thinks it over and sends down roots into your reflexes.
      @set ferrier_stayed = yes

      @call Train
    @failure
      It leaves in a temper, by a longer route.
      @hurt 5

# Ending
{if ferrier_stayed: You and the ferrier have taken a flat on a top floor.}
