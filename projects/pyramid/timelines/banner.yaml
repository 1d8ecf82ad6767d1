format: 1
length: 3200
background: 2
tracks:
  - type: sprite
    sprite: caption
    keys:
      - {y: 152}
  - type: sprite
    sprite: caption
    keys:
      - {y: 22}
  - type: sprite
    sprite: winged sun
    keys:
      - {x: 160, y: -10, ease: out}
      - {at: 500, x: 160, y: 52}
  - type: text
    align: center
    scale: 3
    color: 7
    shadow: true
    shadow_color: 2
    keys:
      - at: 200
        text: "{text:banner.level}"
        reveal: letters
        every: 70
        flight: 500
        from_y: -48
        ease: bounce
    position:
      - {x: 160, y: 68}
  - type: text
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    keys:
      - {at: 1000, text: "{place}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 106}
  - type: sprite
    sprite: brazier
    keys:
      - {x: 48, y: 86}
  - type: sprite
    sprite: brazier
    keys:
      - {x: 272, y: 86}
  - type: sprite
    sprite: mummy
    keys:
      - {x: -12, y: 143}
      - {at: 3200, x: 384, y: 143}
    animation:
      - {animation: walk_right}
  - type: sprite
    sprite: jackal
    keys:
      - {x: -36, y: 143}
      - {at: 3200, x: 360, y: 143}
    animation:
      - {animation: walk_right}
  - type: sprite
    sprite: pharaoh
    keys:
      - {x: -60, y: 143}
      - {at: 3200, x: 336, y: 143}
    animation:
      - {animation: walk_right}
  - type: music
    keys:
      - {music: descent}
