format: 1
title: "{text:map.dunes}"
about: "{text:map.dunes.about}"
map: dunes
land: desert
road: "#b98552"
verge: "#8a633d"
combat: bastion
gold: 400
music: far roads
attacks:
  - army: horde
    like: meadow
    health: 105
    count: 120
    waves:
      - {}
      - {}
      - groups:
          - {enemy: delver, count: 3, at: 6000, path: east}
      - {}
      - {}
      - groups:
          - {enemy: delver, at: 10000, over: 8000, path: west}
      - {}
      - {}
      - groups:
          - {enemy: delver, count: 6, over: 8000, path: east}
  - army: host
    like: meadow
    health: 105
    count: 120
    waves:
      - {}
      - {}
      - groups:
          - {enemy: sapper, count: 3, at: 6000, path: east}
      - {}
      - {}
      - groups:
          - {enemy: sapper, at: 10000, over: 8000, path: west}
      - {}
      - {}
      - groups:
          - {enemy: sapper, count: 6, over: 8000, path: east}
