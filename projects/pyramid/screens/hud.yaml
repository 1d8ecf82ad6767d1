format: 1
elements:
  - {type: box, width: 320, color: 2}
  - {type: box, y: 16, width: 320, height: 1, color: 4}
  - {type: icon, sprite: life, x: 4, y: 4, count: {type: variable, variable: lives}, gap: 0}
  - {type: icon, sprite: spare flare, x: 52, y: 2, count: {type: variable, variable: flares}, gap: -1}
  - {type: icon, sprite: charm, x: 76, count: {type: variable, variable: charms}, gap: -9}
  - type: text
    text: "Level {level} of 6"
    x: 160
    y: 3
    align: center
    color: 7
    shadow: true
    shadow_color: 2
  - type: icon
    sprite: no key
    x: 204
    if:
      - {type: compare, variable: key, op: "==", value: false}
  - type: icon
    sprite: key
    x: 204
    if:
      - {type: compare, variable: key, op: "==", value: true}
  - {type: icon, sprite: diamond, x: 226}
  - {type: text, text: "{diamonds}", x: 245, y: 3, color: 13, shadow: true, shadow_color: 2}
  - {type: icon, sprite: gold, x: 262}
  - {type: text, text: "${money}", x: 280, y: 3, color: 13, shadow: true, shadow_color: 2}
  - type: box
    y: 186
    width: 320
    height: 14
    color: 2
    if:
      - {type: compare, variable: news time, op: ">", value: 0}
  - type: box
    y: 186
    width: 320
    height: 1
    color: 4
    if:
      - {type: compare, variable: news time, op: ">", value: 0}
  - type: text
    text: "{news}"
    x: 160
    y: 189
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: news time, op: ">", value: 0}
