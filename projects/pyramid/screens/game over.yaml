format: 1
elements:
  - type: text
    text: GAME OVER
    x: 160
    y: 12
    align: center
    scale: 3
    color: 24
    shadow: true
    shadow_color: 2
  - type: text
    text: "The mummies keep you on level {level}"
    x: 160
    y: 44
    align: center
    color: 13
    shadow: true
    shadow_color: 2
  - type: text
    text: "Diamonds {diamonds}    Money ${money}"
    x: 160
    y: 56
    align: center
    color: 7
    shadow: true
    shadow_color: 2
  - type: text
    text: Press Enter or Space
    x: 160
    y: 186
    align: center
    color: 13
    shadow: true
    shadow_color: 2
