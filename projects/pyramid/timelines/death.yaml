format: 1
length: 6500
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
    sprite: brazier
    keys:
      - {x: 120, y: 96}
  - type: sprite
    sprite: brazier
    keys:
      - {x: 200, y: 96}
  - type: sprite
    sprite: tomb
    keys:
      - {at: 1300, x: 160, y: -30, ease: bounce}
      - {at: 2300, x: 160, y: 88}
  - type: sprite
    sprite: smoke
    keys:
      - {x: 146, y: 110}
    visibility:
      - {at: 1660}
      - {at: 2040, visible: false}
  - type: sprite
    sprite: smoke
    keys:
      - {x: 174, y: 110}
    visibility:
      - {at: 1660}
      - {at: 2040, visible: false}
  - type: sprite
    sprite: mummy
    keys:
      - {x: -40, y: 120}
      - {at: 3400, x: 100, y: 120}
    animation:
      - {animation: walk_right}
      - {at: 3400, frame: 3}
  - type: sprite
    sprite: pharaoh
    keys:
      - {x: -10, y: 128}
      - {at: 3400, x: 132, y: 128}
    animation:
      - {animation: walk_right}
      - {at: 3400, frame: 3}
  - type: sprite
    sprite: jackal
    keys:
      - {x: 330, y: 128}
      - {at: 3400, x: 188, y: 128}
    animation:
      - {animation: walk_right, flip: true}
      - {at: 3400, frame: 3}
  - type: sprite
    sprite: mummy
    keys:
      - {x: 360, y: 120}
      - {at: 3400, x: 220, y: 120}
    animation:
      - {animation: walk_right, flip: true}
      - {at: 3400, frame: 3}
  - type: sprite
    sprite: caption
    keys:
      - {y: 152}
  - type: text
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    keys:
      - {at: 2400, text: "{text:death.words}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 172}
  - type: wipe
    keys:
      - {at: 5200, style: iris}
      - {at: 6400, cover: 100}
  - type: music
    keys:
      - {music: lament}
  - type: sound
    keys:
      - {at: 1660, sound: thud}
      - {at: 3400, sound: groan}
  - type: effects
    keys:
      - at: 1660
        do:
          - {type: shake, ms: 350}
