format: 1
length: 4600
tracks:
  - type: sprite
    name: P
    sprite: logo letters
    keys:
      - {at: 200, x: 48, y: -64, ease: bounce}
      - {at: 900, x: 48, y: 58}
    animation:
      - {frame: 0}
  - type: sprite
    name: Y
    sprite: logo letters
    keys:
      - {at: 460, x: 48, y: -64, ease: bounce}
      - {at: 1160, x: 48, y: 58}
    animation:
      - {frame: 1}
  - type: sprite
    name: R
    sprite: logo letters
    keys:
      - {at: 720, x: 48, y: -64, ease: bounce}
      - {at: 1420, x: 48, y: 58}
    animation:
      - {frame: 2}
  - type: sprite
    name: A
    sprite: logo letters
    keys:
      - {at: 980, x: 48, y: -64, ease: bounce}
      - {at: 1680, x: 48, y: 58}
    animation:
      - {frame: 3}
  - type: sprite
    name: M
    sprite: logo letters
    keys:
      - {at: 1240, x: 48, y: -64, ease: bounce}
      - {at: 1940, x: 48, y: 58}
    animation:
      - {frame: 4}
  - type: sprite
    name: I
    sprite: logo letters
    keys:
      - {at: 1500, x: 48, y: -64, ease: bounce}
      - {at: 2200, x: 48, y: 58}
    animation:
      - {frame: 5}
  - type: sprite
    name: D
    sprite: logo letters
    keys:
      - {at: 1760, x: 48, y: -64, ease: bounce}
      - {at: 2460, x: 48, y: 58}
    animation:
      - {frame: 6}
  - type: sprite
    name: Winged sun
    sprite: logo letters
    keys:
      - {at: 2300, x: 48, y: -24, ease: out}
      - {at: 2900, x: 48, y: 58}
    animation:
      - {frame: 7}
  - type: sprite
    sprite: sparkle
    keys:
      - {x: 161, y: 97}
    visibility:
      - {at: 2900}
      - {at: 3300, visible: false}
  - type: text
    align: center
    color: 34
    shadow: true
    shadow_color: 2
    keys:
      - {at: 3000, text: "{text:logo.motto}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 128}
  - type: sound
    keys:
      - {at: 460, sound: thud}
      - {at: 720, sound: thud}
      - {at: 980, sound: thud}
      - {at: 1240, sound: thud}
      - {at: 1500, sound: thud}
      - {at: 1760, sound: thud}
      - {at: 2020, sound: thud}
      - {at: 2900, sound: diamond}
  - type: music
    keys:
      - {fade: 300}
