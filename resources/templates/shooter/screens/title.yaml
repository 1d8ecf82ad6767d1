format: 1
elements:
  - {type: icon, sprite: cover}
  - type: text
    text: Salvage
    anchor: center
    y: -90
    align: center
    scale: 5
    color: 11
    shadow: true
    shadow_color: 5
  - type: button
    text: Play
    anchor: center
    x: -44
    y: 4
    width: 88
    do:
      - {type: finish, outcome: play}
  - type: button
    text: Options
    anchor: center
    x: -44
    y: 24
    width: 88
    do:
      - {type: options}
  - type: button
    text: Quit
    anchor: center
    x: -44
    y: 44
    width: 88
    do:
      - {type: quit}
  - type: text
    text: Hold the deck for five waves. Spend their scrap between.
    anchor: top
    x: 0
    y: 100
    shadow: true
    shadow_color: 5
    align: center
  - type: text
    text: Arrows or WASD fly. The mouse aims and fires.
    anchor: top
    y: 232
    align: center
    shadow: true
    shadow_color: 5
closable: false
music: pulse
style: {face: 162}
