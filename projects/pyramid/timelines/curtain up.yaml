format: 1
length: 700
tracks:
  - type: sprite
    sprite: dusk
    keys:
      - {}
  - type: sprite
    sprite: logo
    keys:
      - {x: 48, y: -62, ease: out}
      - {at: 700, x: 48, y: 4}
  - type: music
    keys:
      - {music: title, fade: 300}
