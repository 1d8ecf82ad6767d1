format: 1
elements:
  - {type: box, color: 2, width: 320}
  - {type: box, color: 4, y: 16, width: 320, height: 1}
  - {type: icon, sprite: life, x: 4, y: 4, count: {type: variable, variable: lives}, gap: 0}
  - type: icon
    sprite: spare flare
    x: 52
    y: 2
    count: {type: variable, variable: flares}
    gap: -1
  - {type: icon, sprite: charm, x: 76, count: {type: variable, variable: charms}, gap: -9}
  - type: text
    text: "{text:hud.level}"
    x: 160
    y: 3
    align: center
    color: 7
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: secret, op: "==", value: false}
  - type: text
    text: "{text:hud.secret}"
    x: 160
    y: 3
    align: center
    color: 7
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: secret, op: "==", value: true}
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
  - {type: icon, sprite: diamond, x: 224}
  - {type: text, text: "{diamonds}", x: 243, y: 3, color: 13, shadow: true, shadow_color: 2}
  - {type: icon, sprite: gold, x: 260}
  - {type: text, text: "{text:hud.money}", x: 278, y: 3, color: 13, shadow: true, shadow_color: 2}
  - type: box
    color: 2
    y: 186
    width: 320
    height: 14
    if:
      - {type: compare, variable: news, op: "!=", value: ""}
  - type: box
    color: 4
    y: 186
    width: 320
    height: 1
    if:
      - {type: compare, variable: news, op: "!=", value: ""}
  - type: text
    text: "{news}"
    x: 160
    y: 189
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: news, op: "!=", value: ""}
