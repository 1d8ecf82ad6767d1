format: 1
silences: true
elements:
  - type: box
    color: 17
    anchor: center
    x: -68
    y: -50
    width: 136
    height: 100
    rounded: true
    border: true
    border_color: 3
  - type: text
    text: Paused
    anchor: center
    y: -44
    align: center
    scale: 2
    color: 8
    shadow: true
    shadow_color: 5
  - type: button
    text: Resume
    anchor: center
    x: -56
    y: -18
    width: 112
    do:
      - {type: close}
  - type: button
    text: Restart the map
    anchor: center
    x: -56
    y: 2
    width: 112
    do:
      - {type: restart_map}
  - type: button
    text: New game
    anchor: center
    x: -56
    y: 22
    width: 112
    do:
      - {type: restart_game}
