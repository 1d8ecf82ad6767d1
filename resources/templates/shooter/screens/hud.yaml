format: 1
elements:
  - {type: box, color: 5, x: -1, y: -1, width: 402, height: 17, border: true, border_color: 4}
  - {type: text, text: Hull, x: 5, y: 2, color: 2, shadow: true, shadow_color: 5}
  - type: bar
    value: {type: variable, variable: hull}
    x: 30
    y: 4
    full: 6
    width: 72
    height: 7
    color: 11
    back: 4
  - type: text
    text: "Wave {wave} of 5"
    x: 200
    y: 2
    align: center
    shadow: true
    shadow_color: 5
  - {type: icon, sprite: scrap, x: 358, y: 2}
  - {type: text, text: "{scrap}", x: 373, y: 2, color: 9, shadow: true, shadow_color: 5}
  - type: text
    text: "{news}"
    x: 200
    y: 56
    align: center
    scale: 2
    color: 8
    shadow: true
    shadow_color: 5
  - type: bar
    value: {type: variable, variable: boss}
    x: 100
    y: 236
    full: 300
    width: 200
    color: 6
    back: 5
    if:
      - {type: count, who: actor:overseer}
