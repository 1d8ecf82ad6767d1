format: 1
closable: false
style: {face: 146}
elements:
  - type: box
    color: 144
    x: 64
    y: 52
    width: 192
    height: 112
    rounded: true
    border: true
    border_color: 72
  - {type: icon, sprite: crown, x: 152, y: 60}
  - type: text
    text: The End
    x: 160
    y: 80
    align: center
    scale: 2
    color: 8
    shadow: true
    shadow_color: 5
  - type: text
    text: "The crown is yours,\nand {coins} coins besides."
    x: 160
    y: 108
    align: center
    shadow: true
    shadow_color: 5
  - type: button
    text: Play again
    x: 120
    y: 138
    width: 80
    do:
      - {type: restart_game}
