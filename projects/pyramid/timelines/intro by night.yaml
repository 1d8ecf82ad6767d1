format: 1
length: 7000
tracks:
  - type: sprite
    sprite: night
    keys:
      - {}
  - type: sprite
    sprite: explorer
    keys:
      - {x: -12, y: 176}
      - {at: 3000, x: 152, y: 176}
      - {at: 3700, x: 152, y: 160}
    animation:
      - {animation: walk_right}
      - {at: 3000, animation: walk_up}
      - {at: 3700, animation: leave}
  - type: sprite
    sprite: guide
    keys:
      - {x: -44, y: 176}
      - {at: 3700, x: 152, y: 176}
      - {at: 4400, x: 152, y: 160}
    animation:
      - {animation: walk_right}
      - {at: 3700, animation: walk_up}
      - {at: 4400, animation: leave}
  - type: sprite
    sprite: mummy
    keys:
      - {at: 5500, x: 100, y: 178}
      - {at: 7000, x: 113, y: 178}
    animation:
      - {at: 3400, animation: rise}
      - {at: 5500, animation: walk_right}
    visibility:
      - {at: 3400}
  - type: sprite
    sprite: jackal
    keys:
      - {at: 5800, x: 204, y: 178}
      - {at: 7000, x: 191, y: 178}
    animation:
      - {at: 3700, animation: rise}
      - {at: 5800, animation: walk_right, flip: true}
    visibility:
      - {at: 3700}
  - type: text
    align: center
    wrap: 280
    color: 8
    shadow: true
    shadow_color: 2
    keys:
      - {at: 400, text: "{text:intro.night}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 14}
  - type: sound
    keys:
      - {at: 4300, sound: door}
      - {at: 5000, sound: groan}
