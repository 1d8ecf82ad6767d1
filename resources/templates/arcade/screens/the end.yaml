format: 1
elements:
  - {type: box, x: 54, y: 38, width: 212, height: 96, color: 1}
  - {type: box, x: 56, y: 40, width: 208, height: 92, color: 164}
  - type: text
    text: "You made it!"
    x: 160
    y: 48
    align: center
    scale: 3
    color: 8
    shadow: true
    shadow_color: 162
  - type: text
    text: "{coins} coins"
    x: 160
    y: 86
    align: center
    scale: 2
    shadow: true
    shadow_color: 162
  - type: text
    text: "Press {key:start} to play again"
    x: 160
    y: 114
    align: center
    shadow: true
    shadow_color: 162
