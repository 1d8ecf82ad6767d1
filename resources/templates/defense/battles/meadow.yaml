format: 1
title: The Meadow
map: meadow
combat: rules
gold: 220
slot_sprite: slot
base_sprite: castle
music: march
attacks:
  - army: goblins
    waves:
      - groups:
          - {enemy: goblin, count: 6, over: 10000}
      - groups:
          - {enemy: goblin, count: 8, over: 10000}
          - {enemy: wolf, count: 3, at: 10000, over: 3000}
      - groups:
          - {enemy: ogre, count: 2}
          - {enemy: goblin, count: 10, at: 3000, over: 10000}
      - groups:
          - {enemy: bat, count: 8, over: 9000}
          - {enemy: wolf, count: 6, at: 6000, over: 6000}
      - health: 120
        groups:
          - {enemy: ogre, over: 12000}
          - {enemy: goblin, count: 14, at: 2000, over: 12000}
          - {enemy: bat, count: 6, at: 10000, over: 6000}
      - health: 130
        groups:
          - {enemy: goblin, count: 16, over: 12000}
          - {enemy: slime king, count: 1, at: 6000, over: 0}
          - {enemy: ogre, count: 4, at: 10000, over: 10000}
