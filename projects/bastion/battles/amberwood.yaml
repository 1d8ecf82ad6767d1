format: 1
title: "{text:map.amberwood}"
about: "{text:map.amberwood.about}"
map: amberwood
land: autumn
road: "#d9b27e"
verge: "#a2855e"
combat: bastion
gold: 340
music: hold the line
attacks:
  - army: horde
    like: meadow
    health: 130
    count: 120
    waves:
      - {}
      - {}
      - groups:
          - {enemy: shade, count: 3, at: 10000}
      - {}
      - {}
      - groups:
          - {enemy: shade, count: 6, at: 8000, over: 8000}
      - {}
      - {}
      - groups:
          - {enemy: troll, count: 1, at: 4000, over: 0}
  - army: host
    like: meadow
    health: 130
    count: 120
    waves:
      - {}
      - {}
      - groups:
          - {enemy: scout, count: 3, at: 10000}
      - {}
      - {}
      - groups:
          - {enemy: scout, count: 6, at: 8000, over: 8000}
      - {}
      - {}
      - groups:
          - {enemy: war wagon, count: 1, at: 4000, over: 0}
