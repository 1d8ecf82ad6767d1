format: 1
length: 7000
tracks:
  - type: sprite
    sprite: dawn
    keys:
      - {}
  - type: sprite
    sprite: explorer
    keys:
      - {x: -12, y: 176}
      - {at: 2600, x: 340, y: 176}
      - {at: 4200, x: 380, y: 176}
      - {at: 7000, x: -14, y: 176}
    animation:
      - {animation: walk_right}
      - {at: 3600, animation: walk_right, flip: true}
  - type: sprite
    sprite: mummy
    keys:
      - {x: -52, y: 176}
      - {at: 3400, x: 394, y: 176}
      - {at: 3700, x: 334, y: 176}
      - {at: 6500, x: -70, y: 176}
    animation:
      - {animation: walk_right}
      - {at: 3600, animation: walk_right, flip: true}
  - type: sprite
    sprite: jackal
    keys:
      - {x: -74, y: 176}
      - {at: 3400, x: 372, y: 176}
      - {at: 3700, x: 354, y: 176}
      - {at: 6500, x: -50, y: 176}
    animation:
      - {animation: walk_right}
      - {at: 3600, animation: walk_right, flip: true}
  - type: sprite
    sprite: mummy
    keys:
      - {x: -96, y: 176}
      - {at: 3400, x: 350, y: 176}
      - {at: 3700, x: 374, y: 176}
      - {at: 6500, x: -30, y: 176}
    animation:
      - {animation: walk_right}
      - {at: 3600, animation: walk_right, flip: true}
  - type: sprite
    sprite: charm
    keys:
      - {at: 4200, x: 367, y: 170}
      - {at: 7000, x: -27, y: 170}
    visibility:
      - {at: 4200}
  - type: text
    align: center
    wrap: 280
    color: 8
    shadow: true
    shadow_color: 2
    keys:
      - {at: 400, text: "{text:intro.day}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 14}
  - type: sound
    keys:
      - {at: 900, sound: groan}
      - {at: 3700, sound: charm}
