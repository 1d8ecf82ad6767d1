format: 1
title: "{text:map.cinder}"
about: "{text:map.cinder.about}"
map: cinder
land: volcanic
road: "#bf9f84"
verge: "#8f7763"
combat: bastion
gold: 480
music: last gate
attacks:
  - army: horde
    like: meadow
    health: 125
    count: 135
    waves:
      - {}
      - {}
      - {}
      - groups:
          - {enemy: wolf rider, count: 4, at: 4000, over: 4000, path: upper}
      - {}
      - {}
      - groups:
          - {enemy: troll, count: 2, over: 9000, path: middle}
      - {}
      - groups:
          - {enemy: bat, count: 8, over: 8000, path: lower}
      - groups:
          - {enemy: troll, count: 2, at: 24000, over: 6000, path: upper}
  - army: host
    like: meadow
    health: 135
    count: 135
    waves:
      - {}
      - {}
      - {}
      - groups:
          - {enemy: lancer, count: 4, at: 4000, over: 4000, path: upper}
      - {}
      - {}
      - groups:
          - {enemy: war wagon, count: 2, over: 9000, path: middle}
      - {}
      - groups:
          - {enemy: griffin, count: 8, over: 8000, path: lower}
      - groups:
          - {enemy: war wagon, count: 2, at: 24000, over: 6000, path: upper}
