format: 1
music: duel
music_fade: 600
tiled: {framed: true}
layers:
  - {type: image, name: Sky, sprite: sky, repeat: x, parallax: 0}
  - {type: image, name: Far pines, sprite: far pines, repeat: x, parallax: 20}
  - {type: image, name: Near pines, sprite: near pines, repeat: x, parallax: 50}
  - type: tiles
    name: Plants and water
    tileset: forest
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. A4 .. .. .. B4 H3 H3 H3 B4 B4 .. A4 .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Ground
    tileset: forest
    tiles: |
      F1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. D1
      E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1
      E1 E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 G3 C1
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1
      E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2
      E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1
      A1 B1 B2 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 B1 A2
      A2 A1 A2 A1 A2 A1 A2 A1 A1 A1 A1 A1 A1 A2 A2 A1 A1 A1 A2 A1
  - type: objects
    name: Actors
    objects:
      - type: actor
        id: 10000
        actor: fox
        x: 56
        y: 176
        properties:
          - {name: class, value: fox}
      - type: actor
        id: 20000
        actor: toad
        x: 248
        y: 176
        properties:
          - {name: class, value: toad}
rules:
  - when: {type: start}
    do:
      - {type: checkpoint}
      - {type: sound, sound: croak}
