format: 1
width: 160
height: 15
floor: open
music: dusk
camera: {dead_width: 24, dead_height: 48}
tiled: {framed: true}
layers:
  - {type: image, name: Sky, sprite: sky, repeat: x, parallax: 0}
  - {type: image, name: Far pines, sprite: far pines, repeat: x, parallax: 20}
  - {type: image, name: Near pines, sprite: near pines, repeat: x, parallax: 50}
  - type: tiles
    name: Plants and water
    tileset: forest
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. H3 .. H3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. H3 .. H3 B4 B4 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A4 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A4 .. B4 .. H3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. H3 H3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      C4 B4 .. .. H3 .. .. .. .. H3 H3 .. C4 .. H3 C4 .. .. .. .. .. .. .. .. .. H3 .. H3 .. .. B4 .. .. .. H3 H3 B4 .. .. A4 A4 .. .. .. .. H3 .. .. .. .. H3 .. C4 H3 H3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. H3 .. .. .. .. .. .. .. .. .. H3 H3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. H3 .. C4 H3 .. .. .. .. .. .. .. C4 .. .. .. .. .. .. B4 B4 .. A4 .. .. .. .. .. .. H3 .. .. .. .. H3 .. C4 H3 C4 .. .. .. C4
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E4 E4 E4 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E4 E4 E4 E4 E4 E4 E4 E4 E4 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E4 E4 E4 E4 E4 E4 E4 E4 .. .. .. .. .. .. .. .. .. .. .. E4 E4 E4 E4 E4 E4 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
  - type: tiles
    name: Ground
    tileset: forest
    tiles: |
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 F3 F3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 F3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 F3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 F3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. D1 B2 B1 B1 B1 B2 F1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1 A1 A1 A1 A1 A1 E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C2 A2 A1 A2 A1 A1 E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. E3 F3 F3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1 A1 A1 A1 A1 A1 E1 .. E3 F3 G3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. D1 B1 B1 B1 B1 F1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B1 B1 B1 B1 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1 A2 A2 A1 A2 A1 E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 B1 B2 B1 B1 B1 B1 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1 A1 A2 A1 A1 E1 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 C3 A2 A2 A2 A2 D3 B3 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. C1 A1 A1 A2 A1 A2 E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. A3 C3 A1 A1 A2 A1 A2 A1 D3 B3 .. .. .. .. .. .. D2 B1 B1 B2 F2 .. .. .. .. .. .. .. .. C1 A2 A1 A2 A2 E2 .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..
      B1 B2 B1 B2 B2 B1 B1 B2 B1 B2 B1 B1 B1 B1 B1 B2 C3 A2 A2 A1 A1 A1 A1 D3 B2 B1 B1 B1 B1 B1 F1 .. .. .. D1 B2 B1 B1 B1 B1 B1 B1 B2 B2 B1 B2 B1 B1 B1 B1 B1 B2 B1 B1 B2 A1 A2 A2 A1 A1 A1 A2 B2 B2 B1 B1 B1 B1 B2 F1 .. .. .. .. .. .. .. .. .. D1 B1 B2 B1 C3 A1 A2 A1 A1 A1 A1 A1 A1 D3 B1 B2 B1 B2 B1 B1 A2 A1 A1 A1 E1 .. .. .. .. .. .. .. .. C1 A1 A1 A1 A2 A1 B1 B1 B1 B2 F1 .. .. .. .. .. .. D1 B1 B1 B1 B2 B1 B1 B1 B1 B1 B2 B1 B1 B1 B1 B1 B2 B1 B1 B2 B1 B1 B2 B1 B2 B1 B1 B2 B1 B1 B2
      A1 A2 A2 A1 A1 A1 A1 A1 A1 A2 A2 A1 A2 A2 A1 A2 A1 A1 A1 A1 A1 A1 A2 A2 A1 A1 A2 A2 A1 A1 E1 .. .. .. C1 A1 A1 A1 A2 A1 A1 A1 A1 A2 A1 A2 A1 A1 A1 A1 A1 A2 A1 A1 A1 A1 A1 A1 A2 A2 A1 A2 A2 A1 A2 A1 A1 A1 A2 E2 .. .. .. .. .. .. .. .. .. C1 A2 A1 A2 A1 A1 A1 A1 A1 A2 A2 A2 A2 A1 A1 A1 A1 A2 A1 A1 A1 A1 A2 A1 E1 .. .. .. .. .. .. .. .. C1 A1 A1 A1 A1 A1 A1 A1 A1 A2 E1 .. .. .. .. .. .. C1 A1 A1 A2 A1 A1 A1 A1 A2 A1 A2 A2 A1 A1 A1 A1 A1 A1 A1 A2 A1 A1 A2 A1 A2 A2 A1 A2 A2 A2 A2
      A1 A2 A2 A2 A2 A1 A2 A1 A1 A2 A2 A1 A1 A1 A2 A1 A1 A2 A1 A1 A1 A1 A1 A1 A1 A2 A1 A1 A1 A1 E1 .. .. .. C1 A1 A1 A1 A1 A2 A2 A1 A2 A1 A1 A1 A2 A2 A1 A2 A2 A1 A2 A2 A1 A2 A1 A1 A2 A1 A2 A1 A1 A2 A1 A2 A2 A1 A1 E1 .. .. .. .. .. .. .. .. .. C1 A1 A2 A1 A2 A2 A2 A2 A2 A2 A1 A1 A1 A1 A1 A1 A1 A2 A2 A1 A1 A2 A1 A2 E1 .. .. .. .. .. .. .. .. C1 A1 A1 A1 A1 A1 A2 A1 A1 A2 E1 .. .. .. .. .. .. C1 A1 A2 A1 A2 A2 A1 A1 A1 A1 A1 A1 A2 A1 A1 A1 A1 A2 A2 A2 A1 A1 A2 A1 A1 A1 A1 A2 A2 A1 A1
      A2 A1 A1 A1 A1 A1 A1 A1 A2 A1 A2 A1 A2 A2 A1 A1 A1 A1 A2 A1 A1 A1 A1 A1 A2 A1 A2 A2 A1 A2 E1 .. .. .. C1 A2 A2 A1 A1 A2 A1 A1 A1 A1 A2 A2 A1 A2 A2 A1 A2 A2 A2 A2 A1 A2 A1 A1 A1 A2 A1 A2 A2 A1 A1 A2 A1 A1 A1 E1 .. .. .. .. .. .. .. .. .. C1 A1 A2 A2 A1 A1 A2 A1 A1 A1 A1 A1 A2 A2 A2 A1 A2 A1 A1 A1 A1 A1 A1 A1 E2 .. .. .. .. .. .. .. .. C2 A1 A1 A2 A1 A1 A2 A1 A1 A1 E2 .. .. .. .. .. .. C1 A1 A1 A1 A1 A1 A2 A2 A1 A2 A2 A2 A1 A1 A1 A1 A2 A1 A2 A1 A1 A2 A2 A1 A1 A1 A1 A2 A1 A1 A2
  - type: objects
    name: Actors
    objects:
      - type: actor
        id: 10000
        actor: lantern
        x: 1096
        y: 176
        properties:
          - {name: class, value: lantern}
      - type: actor
        id: 20000
        actor: lantern
        x: 1912
        y: 176
        properties:
          - {name: class, value: lantern}
      - type: actor
        id: 30000
        actor: hollow tree
        x: 2504
        y: 176
        properties:
          - {name: class, value: hollow tree}
      - type: actor
        id: 40000
        actor: fox
        x: 56
        y: 176
        properties:
          - {name: class, value: fox}
      - type: actor
        id: 50000
        actor: firefly
        x: 136
        y: 176
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 60000
        actor: firefly
        x: 168
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 70000
        actor: firefly
        x: 184
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 80000
        actor: firefly
        x: 200
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 90000
        actor: firefly
        x: 296
        y: 144
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 100000
        actor: firefly
        x: 328
        y: 144
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 110000
        actor: bat
        x: 408
        y: 128
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 120000
        actor: toadstool
        x: 456
        y: 176
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 130000
        actor: firefly
        x: 504
        y: 80
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 140000
        actor: firefly
        x: 520
        y: 80
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 150000
        actor: firefly
        x: 536
        y: 80
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 160000
        actor: firefly
        x: 568
        y: 160
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 170000
        actor: firefly
        x: 616
        y: 144
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 180000
        actor: thorns
        x: 664
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 190000
        actor: firefly
        x: 680
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 200000
        actor: thorns
        x: 680
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 210000
        actor: toadstool
        x: 744
        y: 176
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 220000
        actor: spring
        x: 824
        y: 176
        properties:
          - {name: class, value: spring}
      - type: actor
        id: 230000
        actor: firefly
        x: 840
        y: 32
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 240000
        actor: firefly
        x: 856
        y: 32
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 250000
        actor: firefly
        x: 872
        y: 32
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 260000
        actor: heart
        x: 888
        y: 32
        properties:
          - {name: class, value: heart}
      - type: actor
        id: 270000
        actor: firefly
        x: 920
        y: 80
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 280000
        actor: firefly
        x: 952
        y: 80
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 290000
        actor: toadstool
        x: 1048
        y: 176
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 300000
        actor: bat
        x: 1064
        y: 112
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 310000
        actor: log
        x: 1144
        y: 176
        properties:
          - {name: class, value: log}
      - type: actor
        id: 320000
        actor: firefly
        x: 1160
        y: 96
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 330000
        actor: firefly
        x: 1192
        y: 96
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 340000
        actor: firefly
        x: 1224
        y: 96
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 350000
        actor: firefly
        x: 1384
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 360000
        actor: firefly
        x: 1432
        y: 128
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 370000
        actor: toadstool
        x: 1432
        y: 144
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 380000
        actor: firefly
        x: 1512
        y: 96
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 390000
        actor: thorns
        x: 1512
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 400000
        actor: thorns
        x: 1528
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 410000
        actor: thorns
        x: 1544
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 420000
        actor: bat
        x: 1608
        y: 128
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 430000
        actor: toadstool
        x: 1624
        y: 160
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 440000
        actor: firefly
        x: 1640
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 450000
        actor: firefly
        x: 1656
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 460000
        actor: firefly
        x: 1672
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 470000
        actor: firefly
        x: 1720
        y: 112
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 480000
        actor: bat
        x: 1800
        y: 80
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 490000
        actor: firefly
        x: 1832
        y: 96
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 500000
        actor: toadstool
        x: 1832
        y: 128
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 510000
        actor: bat
        x: 1992
        y: 160
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 520000
        actor: firefly
        x: 2040
        y: 112
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 530000
        actor: spring
        x: 2104
        y: 176
        properties:
          - {name: class, value: spring}
      - type: actor
        id: 540000
        actor: firefly
        x: 2136
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 550000
        actor: firefly
        x: 2152
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 560000
        actor: thorns
        x: 2152
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 570000
        actor: firefly
        x: 2168
        y: 64
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 580000
        actor: thorns
        x: 2168
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 590000
        actor: bat
        x: 2216
        y: 112
        properties:
          - {name: class, value: bat}
      - type: actor
        id: 600000
        actor: toadstool
        x: 2216
        y: 176
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 610000
        actor: thorns
        x: 2280
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 620000
        actor: firefly
        x: 2296
        y: 112
        properties:
          - {name: class, value: firefly}
      - type: actor
        id: 630000
        actor: thorns
        x: 2296
        y: 176
        properties:
          - {name: class, value: thorns}
      - type: actor
        id: 640000
        actor: toadstool
        x: 2376
        y: 176
        properties:
          - {name: class, value: toadstool}
      - type: actor
        id: 650000
        actor: heart
        x: 2440
        y: 176
        properties:
          - {name: class, value: heart}
