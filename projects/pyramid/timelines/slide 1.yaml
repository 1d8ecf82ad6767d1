format: 1
length: 4500
tracks:
  - type: sprite
    sprite: dawn
    keys:
      - {y: -38}
  - type: sprite
    sprite: guide
    keys:
      - {x: -48, y: 138}
      - {at: 3000, x: 92, y: 138}
    animation:
      - {animation: walk_right}
      - {at: 3000, animation: cheer}
  - type: sprite
    sprite: explorer
    keys:
      - {x: -24, y: 138}
      - {at: 3000, x: 116, y: 138}
    animation:
      - {animation: walk_right}
      - {at: 3000, animation: cheer}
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
      - {at: 300, text: "{text:story.1}", reveal: typewriter, every: 25}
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
