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
        text: "{text:banner.secret}"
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
    sprite: gold
    keys:
      - {x: 16, y: -10, ease: bounce}
      - {at: 1000, x: 16, y: 144}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 750, x: 36, y: -10, ease: bounce}
      - {at: 1750, x: 36, y: 144}
  - type: sprite
    sprite: gold
    keys:
      - {at: 150, x: 56, y: -10, ease: bounce}
      - {at: 1150, x: 56, y: 144}
  - type: sprite
    sprite: gold
    keys:
      - {at: 900, x: 76, y: -10, ease: bounce}
      - {at: 1900, x: 76, y: 144}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 300, x: 244, y: -10, ease: bounce}
      - {at: 1300, x: 244, y: 144}
  - type: sprite
    sprite: gold
    keys:
      - {at: 1050, x: 264, y: -10, ease: bounce}
      - {at: 2050, x: 264, y: 144}
  - type: sprite
    sprite: gold
    keys:
      - {at: 450, x: 284, y: -10, ease: bounce}
      - {at: 1450, x: 284, y: 144}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 1200, x: 304, y: -10, ease: bounce}
      - {at: 2200, x: 304, y: 144}
  - type: sound
    keys:
      - {at: 600, sound: gold}
      - {at: 1000, sound: gold}
      - {at: 1400, sound: diamond}
  - type: music
    keys:
      - {music: descent}
