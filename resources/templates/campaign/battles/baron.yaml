format: 1
title: The Baron Dines
about: The night before the fair.
map: baron
combat: rules
gold: 280
lives: 10
countdown: 20000
pause: 8000
slot_sprite: plot
base_sprite: pumpkin
music: squelch
attacks:
  - army: pests
    waves:
      - groups:
          - {enemy: slug, count: 12, over: 9000}
      - groups:
          - {enemy: moth, count: 8, over: 8000}
          - {enemy: caterpillar, count: 10, at: 3000, over: 7000}
      - groups:
          - {enemy: slug, count: 20, over: 10000}
          - {enemy: moth, count: 10, at: 4000, over: 7000}
      - groups:
          - {enemy: baron, count: 1, over: 0}
          - {enemy: slug, count: 14, at: 2000, over: 12000}
          - {enemy: caterpillar, count: 10, at: 8000, over: 6000}
