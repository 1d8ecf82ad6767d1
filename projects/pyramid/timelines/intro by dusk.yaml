format: 1
length: 7000
tracks:
  - type: sprite
    sprite: dusk
    keys:
      - {}
  - type: sprite
    sprite: pharaoh
    keys:
      - {at: 4300, x: 196, y: 176}
      - {at: 7000, x: 10, y: 176}
    animation:
      - {at: 2000, animation: rise}
      - {at: 4300, animation: walk_right, flip: true}
    visibility:
      - {at: 2000}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 2200, x: 176, y: 178, ease: out}
      - {at: 2600, x: 160, y: 152}
      - {at: 4400, x: 160, y: 152}
      - {at: 6200, x: -20, y: 152}
  - type: sprite
    sprite: guide
    keys:
      - {x: -12, y: 176}
      - {at: 2100, x: 160, y: 176}
      - {at: 4400, x: 160, y: 176}
      - {at: 6200, x: -20, y: 176}
    animation:
      - {animation: walk_right}
      - {at: 2100, animation: cheer}
      - {at: 3900, frame: 6}
      - {at: 4400, animation: walk_right, flip: true}
  - type: text
    align: center
    wrap: 280
    color: 8
    shadow: true
    shadow_color: 2
    keys:
      - {at: 400, text: "{text:intro.dusk}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 14}
  - type: sound
    keys:
      - {at: 2200, sound: diamond}
      - {at: 3700, sound: groan}
