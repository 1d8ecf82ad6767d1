format: 1
title: The Crossing
map: crossing
combat: rules
gold: 300
slot_sprite: slot
base_sprite: castle
music: march
attacks:
  - army: goblins
    like: meadow
    health: 115
    count: 120
    waves:
      - {}
      - {}
      - groups:
          - {enemy: wolf, at: 8000, over: 4000, path: south}
      - {}
      - groups:
          - {enemy: bat, count: 6, path: north}
