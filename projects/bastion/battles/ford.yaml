format: 1
title: "{text:map.ford}"
about: "{text:map.ford.about}"
map: ford
land: swamp
road: "#c8b080"
verge: "#867554"
combat: bastion
gold: 340
music: far roads
attacks:
  - army: horde
    like: meadow
    health: 95
    count: 110
    waves:
      - {}
      - {}
      - {}
      - groups:
          - {enemy: wolf rider, count: 4, at: 2000, over: 4000, path: south}
      - {}
      - {}
      - {}
      - groups:
          - {enemy: bat, count: 6, at: 8000, over: 8000, path: north}
  - army: host
    like: meadow
    health: 95
    count: 110
    waves:
      - {}
      - {}
      - {}
      - groups:
          - {enemy: lancer, count: 4, at: 2000, over: 4000, path: south}
      - {}
      - {}
      - {}
      - groups:
          - {enemy: griffin, count: 6, at: 8000, over: 8000, path: north}
