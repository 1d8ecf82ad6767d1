format: 1
length: 21000
background: 2
tracks:
  - type: sprite
    sprite: logo
    keys:
      - {x: 48, y: 200}
  - type: text
    align: center
    scale: 2
    color: 7
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:credits.cast}"}
    position:
      - {x: 160, y: 284}
  - type: sprite
    sprite: explorer
    keys:
      - {x: 122, y: 326}
    animation:
      - {animation: walk_down}
  - type: text
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:hero.explorer}"}
    position:
      - {x: 140, y: 320}
  - type: sprite
    sprite: guide
    keys:
      - {x: 122, y: 354}
    animation:
      - {animation: walk_down}
  - type: text
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:hero.guide}"}
    position:
      - {x: 140, y: 348}
  - type: sprite
    sprite: mummy
    keys:
      - {x: 122, y: 382}
    animation:
      - {animation: walk_down}
  - type: text
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:cast.mummy}"}
    position:
      - {x: 140, y: 376}
  - type: sprite
    sprite: jackal
    keys:
      - {x: 122, y: 410}
    animation:
      - {animation: walk_down}
  - type: text
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:cast.jackal}"}
    position:
      - {x: 140, y: 404}
  - type: sprite
    sprite: pharaoh
    keys:
      - {x: 122, y: 438}
    animation:
      - {animation: walk_down}
  - type: text
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:cast.pharaoh}"}
    position:
      - {x: 140, y: 432}
  - type: text
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:credits.made}"}
    position:
      - {x: 160, y: 480}
  - type: text
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:credits.catalan}"}
    position:
      - {x: 160, y: 514}
  - type: text
    align: center
    color: 21
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:credits.cheats}"}
    position:
      - {x: 160, y: 548}
  - type: sprite
    sprite: winged sun
    keys:
      - {x: 160, y: 630}
  - type: text
    align: center
    scale: 2
    color: 7
    shadow: true
    shadow_color: 2
    fixed: false
    keys:
      - {text: "{text:credits.thanks}"}
    position:
      - {x: 160, y: 646}
  - type: sprite
    sprite: caption
    fixed: true
    keys:
      - {y: 184}
  - type: sprite
    sprite: brazier
    fixed: true
    keys:
      - {x: 12, y: 176}
  - type: sprite
    sprite: brazier
    fixed: true
    keys:
      - {x: 308, y: 176}
  - type: camera
    keys:
      - {y: 20}
      - {at: 18000, y: 560}
  - type: music
    keys:
      - {music: daylight}
