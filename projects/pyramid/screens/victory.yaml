format: 1
elements:
  - type: text
    text: "DAYLIGHT!"
    x: 160
    y: 10
    align: center
    scale: 3
    color: 7
    shadow: true
    shadow_color: 2
  - type: text
    text: "You escape with ${money}"
    x: 160
    y: 42
    align: center
    shadow: true
    shadow_color: 2
  - type: text
    text: "and {diamonds} of the 19 diamonds"
    x: 160
    y: 54
    align: center
    shadow: true
    shadow_color: 2
  - {type: icon, sprite: gold, x: 122, y: 162}
  - {type: icon, sprite: gold, x: 112, y: 166}
  - {type: icon, sprite: diamond, x: 166, y: 162}
  - {type: icon, sprite: gold, x: 178, y: 166}
  - type: text
    text: Press Enter or Space
    x: 160
    y: 187
    align: center
    color: 13
    shadow: true
    shadow_color: 2
