format: 1
title: "{text:map.frostpass}"
about: "{text:map.frostpass.about}"
map: frostpass
land: snow
road: "#b5a99f"
verge: "#877e77"
combat: bastion
gold: 440
music: hold the line
attacks:
  - army: horde
    like: meadow
    health: 80
    count: 120
    waves:
      - {}
      - {}
      - {}
      - {}
      - groups:
          - {enemy: troll, count: 1, at: 8000, over: 0, path: high}
      - {}
      - groups:
          - {enemy: bat, count: 6, at: 2000, over: 8000, path: low}
      - {}
      - groups:
          - {enemy: troll, count: 2, at: 2000, over: 8000, path: low}
  - army: host
    like: meadow
    health: 120
    count: 120
    waves:
      - {}
      - {}
      - {}
      - {}
      - groups:
          - {enemy: war wagon, count: 1, at: 8000, over: 0, path: high}
      - {}
      - groups:
          - {enemy: griffin, count: 6, at: 2000, over: 8000, path: low}
      - {}
      - groups:
          - {enemy: war wagon, count: 2, at: 2000, over: 8000, path: low}
