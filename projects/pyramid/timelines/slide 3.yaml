format: 1
length: 4500
tracks:
  - type: map
    keys:
      - {map: crypt}
  - type: sprite
    sprite: torch
    keys:
      - {x: 24, y: 40}
  - type: sprite
    sprite: torch
    keys:
      - {x: 104, y: 40}
  - type: sprite
    sprite: torch
    keys:
      - {x: 216, y: 40}
  - type: sprite
    sprite: torch
    keys:
      - {x: 296, y: 40}
  - type: sprite
    sprite: tomb
    keys:
      - {x: 160, y: 88}
  - type: sprite
    sprite: brazier
    keys:
      - {x: 120, y: 96}
  - type: sprite
    sprite: brazier
    keys:
      - {x: 200, y: 96}
  - type: sprite
    sprite: mummy
    keys:
      - {x: 64, y: 104}
    animation:
      - {at: 200, animation: rise}
      - {at: 2500, animation: walk_down}
    visibility:
      - {at: 200}
  - type: sprite
    sprite: jackal
    keys:
      - {x: 256, y: 104}
    animation:
      - {at: 500, animation: rise}
      - {at: 2800, animation: walk_down}
    visibility:
      - {at: 500}
  - type: sprite
    sprite: pharaoh
    keys:
      - {x: 160, y: 128}
    animation:
      - {at: 900, animation: rise}
      - {at: 3200, animation: walk_down}
    visibility:
      - {at: 900}
  - type: sound
    keys:
      - {at: 1900, sound: groan}
  - type: sprite
    sprite: caption
    keys:
      - {y: 152}
  - type: text
    wrap: 286
    color: 13
    shadow: true
    shadow_color: 2
    keys:
      - {at: 300, text: "{text:story.3}", reveal: typewriter, every: 25}
    position:
      - {x: 12, y: 161}
  - type: sprite
    sprite: more
    keys:
      - {x: 300, y: 189}
    visibility:
      - {at: 4100}
  - type: hold
    keys:
      - {at: 4150}
  - type: fade
    keys:
      - {step: 32}
      - {at: 300}
      - {at: 4200}
      - {at: 4500, step: 32}
