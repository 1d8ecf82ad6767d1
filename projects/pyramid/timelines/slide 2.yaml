format: 1
length: 4500
tracks:
  - type: map
    keys:
      - {map: gallery}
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
      - {x: 64, y: 88}
  - type: sprite
    sprite: tomb
    keys:
      - {x: 256, y: 88}
  - type: sprite
    sprite: key
    keys:
      - {x: 160, y: 88}
    visibility:
      - {at: 3200}
  - type: sprite
    sprite: tomb
    keys:
      - {x: 160, y: 88}
    animation:
      - {animation: idle}
      - {at: 3200, animation: open}
    visibility:
      - {at: 3620, visible: false}
  - type: sprite
    sprite: explorer
    keys:
      - {at: 400, x: 136, y: 120}
      - {at: 1000, x: 184, y: 120}
      - {at: 1800, x: 184, y: 56}
      - {at: 2400, x: 136, y: 56}
      - {at: 3200, x: 136, y: 120}
    animation:
      - {animation: walk_right}
      - {at: 1000, animation: walk_up}
      - {at: 1800, animation: walk_right, flip: true}
      - {at: 2400, animation: walk_down}
      - {at: 3200, animation: cheer}
  - type: sound
    keys:
      - {at: 3200, sound: tomb}
      - {at: 3500, sound: key}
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
      - {at: 300, text: "{text:story.2}", reveal: typewriter, every: 25}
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
