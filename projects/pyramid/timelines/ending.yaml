format: 1
length: 9000
tracks:
  - type: sprite
    sprite: dawn
    keys:
      - {}
  - type: sprite
    sprite: explorer
    keys:
      - {at: 800, x: 152, y: 158}
      - {at: 1400, x: 152, y: 174}
      - {at: 2000, x: 136, y: 174}
    animation:
      - {animation: walk_down}
      - {at: 1400, animation: walk_right, flip: true}
      - {at: 2000, animation: cheer}
    visibility:
      - {at: 800}
  - type: sprite
    sprite: guide
    keys:
      - {at: 1600, x: 152, y: 158}
      - {at: 2200, x: 152, y: 174}
      - {at: 2800, x: 168, y: 174}
    animation:
      - {animation: walk_down}
      - {at: 2200, animation: walk_right}
      - {at: 2800, animation: cheer}
    visibility:
      - {at: 1600}
  - type: sprite
    sprite: gold
    keys:
      - {at: 3000, x: 152, y: 150, ease: out}
      - {at: 3300, x: 132, y: 130, ease: bounce}
      - {at: 4000, x: 112, y: 178}
    visibility:
      - {at: 3000}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 3200, x: 152, y: 150, ease: out}
      - {at: 3500, x: 172, y: 130, ease: bounce}
      - {at: 4200, x: 192, y: 178}
    visibility:
      - {at: 3200}
  - type: sprite
    sprite: diamond
    keys:
      - {at: 3400, x: 152, y: 150, ease: out}
      - {at: 3700, x: 124, y: 130, ease: bounce}
      - {at: 4400, x: 96, y: 182}
    visibility:
      - {at: 3400}
  - type: sprite
    sprite: gold
    keys:
      - {at: 3600, x: 152, y: 150, ease: out}
      - {at: 3900, x: 180, y: 130, ease: bounce}
      - {at: 4600, x: 208, y: 182}
    visibility:
      - {at: 3600}
  - type: text
    align: center
    scale: 3
    color: 7
    shadow: true
    shadow_color: 2
    keys:
      - at: 1200
        text: "{text:ending.head}"
        reveal: letters
        every: 70
        flight: 500
        from_y: -48
        ease: bounce
    position:
      - {x: 160, y: 10}
  - type: text
    align: center
    shadow: true
    shadow_color: 2
    keys:
      - {at: 3000, text: "{text:ending.money}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 44}
  - type: text
    align: center
    shadow: true
    shadow_color: 2
    keys:
      - {at: 4000, text: "{text:ending.diamonds}", reveal: typewriter, every: 25}
    position:
      - {x: 160, y: 56}
  - type: sprite
    sprite: more
    keys:
      - {x: 300, y: 189}
    visibility:
      - {at: 6500}
  - type: hold
    keys:
      - {at: 8900}
  - type: music
    keys:
      - {music: daylight}
  - type: sound
    keys:
      - {at: 800, sound: door}
      - {at: 3400, sound: gold}
      - {at: 3800, sound: diamond}
  - type: effects
    keys:
      - do:
          - {type: erase_save}
