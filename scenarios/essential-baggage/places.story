// The journal's map: across the bay, and up the cliff by one of three ways.

@place Mergellina: 1, 9
  scene: The quay at Mergellina
  icon: suitcase
  roads: The beach
@place The beach: 6, 9
  scene: Coffee on the sand
  icon: crab
  roads: The shelf
@place The shelf: 10, 8
  scene: The first pitch
  icon: sea-cliff
  roads: The hermit's stairs, The gullery, The goat path

@place The hermit's stairs: 5, 6
  scene: The hermit's stairs
  icon: piano-keys
  roads: The funicular
@place The funicular: 5, 4
  scene: The funicular
  icon: cog
  roads: The last ledge

@place The gullery: 10, 6
  scene: The gullery
  icon: seagull
  roads: The Sneeze
@place The Sneeze: 10, 4
  scene: The Sneeze
  icon: waterfall
  roads: The last ledge

@place The goat path: 15, 6
  scene: The goat path
  icon: goat
  roads: The gap
@place The gap: 15, 4
  scene: The gap
  icon: stone-bridge
  roads: The last ledge

@place The last ledge: 10, 2
  scene: The last ledge
  icon: coffee-pot
  roads: The lighthouse
@place The lighthouse: 14, 1
  scene: The keeper
  icon: lighthouse
