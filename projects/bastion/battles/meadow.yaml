format: 1
title: "{text:map.meadow}"
about: "{text:map.meadow.about}"
map: meadow
land: meadow
combat: bastion
gold: 300
music: hold the line
attacks:
  - army: horde
    waves:
      - groups:
          - {enemy: goblin, count: 8, over: 12000}
      - health: 105
        groups:
          - {enemy: goblin, count: 10, over: 11000}
          - {enemy: wolf rider, count: 3, at: 12000, over: 3000}
      - health: 110
        groups:
          - {enemy: orc, count: 4, over: 9000}
          - {enemy: goblin, count: 10, at: 4000, over: 11000}
      - health: 110
        groups:
          - {enemy: bat, count: 8, over: 10000}
          - {enemy: goblin, count: 10, at: 5000, over: 9000}
          - {enemy: creeper, count: 4, at: 13000, over: 4000}
      - health: 115
        groups:
          - {enemy: orc, count: 6, over: 10000}
          - {enemy: shaman, count: 2, at: 4000, over: 6000}
          - {enemy: wolf rider, count: 7, at: 13000, over: 6000}
      - health: 115
        groups:
          - {enemy: shade, count: 7, over: 11000}
          - {enemy: goblin, count: 16, at: 3000, over: 12000}
          - {enemy: troll, count: 1, at: 12000, over: 0}
      - health: 120
        groups:
          - {enemy: delver, count: 7, over: 12000}
          - {enemy: bat, count: 11, at: 5000, over: 11000}
          - {enemy: creeper, count: 10, at: 12000, over: 8000}
      - health: 120
        groups:
          - {enemy: troll, count: 3, over: 12000}
          - {enemy: shaman, count: 3, at: 3000, over: 10000}
          - {enemy: orc, count: 9, at: 6000, over: 14000}
      - health: 120
        groups:
          - {enemy: wolf rider, count: 14, over: 12000}
          - {enemy: shade, count: 9, at: 6000, over: 11000}
          - {enemy: bat, count: 12, at: 12000, over: 10000}
          - {enemy: orc, count: 8, at: 16000, over: 9000}
      - health: 120
        groups:
          - {enemy: goblin, count: 22, over: 14000}
          - {enemy: troll, count: 3, at: 4000, over: 14000}
          - {enemy: mire king, count: 1, at: 12000, over: 0}
          - {enemy: shaman, count: 4, at: 13000, over: 9000}
          - {enemy: delver, count: 7, at: 20000, over: 9000}
  - army: host
    waves:
      - groups:
          - {enemy: levy, count: 8, over: 12000}
      - health: 105
        groups:
          - {enemy: levy, count: 10, over: 11000}
          - {enemy: lancer, count: 2, at: 13000, over: 3000}
      - health: 110
        groups:
          - {enemy: man-at-arms, count: 4, over: 9000}
          - {enemy: levy, count: 10, at: 4000, over: 11000}
      - health: 110
        groups:
          - {enemy: griffin, over: 10000}
          - {enemy: levy, count: 14, at: 5000, over: 11000}
      - health: 115
        groups:
          - {enemy: man-at-arms, count: 6, over: 10000}
          - {enemy: cleric, count: 2, at: 4000, over: 6000}
          - {enemy: lancer, at: 13000, over: 6000}
      - health: 115
        groups:
          - {enemy: scout, count: 7, over: 11000}
          - {enemy: levy, count: 16, at: 3000, over: 12000}
          - {enemy: war wagon, count: 1, at: 12000, over: 0}
      - health: 120
        groups:
          - {enemy: sapper, count: 7, over: 12000}
          - {enemy: griffin, count: 8, at: 5000, over: 11000}
          - {enemy: lancer, count: 6, at: 12000, over: 8000}
      - health: 120
        groups:
          - {enemy: war wagon, count: 3, over: 12000}
          - {enemy: cleric, count: 3, at: 3000, over: 10000}
          - {enemy: man-at-arms, count: 9, at: 6000, over: 14000}
      - health: 120
        groups:
          - {enemy: lancer, count: 11, over: 12000}
          - {enemy: scout, count: 9, at: 6000, over: 11000}
          - {enemy: griffin, count: 9, at: 12000, over: 10000}
          - {enemy: man-at-arms, count: 8, at: 16000, over: 9000}
      - health: 120
        groups:
          - {enemy: levy, count: 22, over: 14000}
          - {enemy: war wagon, count: 3, at: 4000, over: 14000}
          - {enemy: marshal, count: 1, at: 12000, over: 0}
          - {enemy: cleric, count: 4, at: 13000, over: 9000}
          - {enemy: sapper, count: 7, at: 20000, over: 9000}
