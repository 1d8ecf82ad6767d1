format: 1
title: The Lettuces
about: Keep the slugs from Gerald.
map: lettuces
combat: rules
gold: 190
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
          - {enemy: slug, count: 7, over: 9000}
      - groups:
          - {enemy: slug, count: 8, over: 8000}
          - {enemy: caterpillar, at: 6000}
      - groups:
          - {enemy: slug, count: 12, over: 9000}
          - {enemy: caterpillar, count: 9, at: 5000, over: 7000}
