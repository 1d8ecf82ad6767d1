format: 1
elements:
  - {type: box, color: 5, x: -1, y: -1, width: 322, height: 25, border: true, border_color: 4}
  - {type: icon, sprite: lost heart, x: 4, y: 4, count: 5, gap: -4}
  - {type: icon, sprite: heart, x: 4, y: 4, count: {type: variable, variable: hearts}, gap: -4}
  - {type: icon, sprite: coin, x: 80, y: 4}
  - {type: text, text: "{coins}", x: 96, y: 7, color: 8, shadow: true, shadow_color: 5}
  - type: bar
    value: {type: variable, variable: boss health}
    x: 124
    y: 9
    full: 20
    width: 100
    color: 6
    back: 34
    if:
      - {type: count, who: actor:slime king}
  - type: icon
    sprite: key
    x: 236
    y: 4
    if:
      - {type: has, item: item:key}
  - {type: icon, x: 278, y: 4, item: slot:finger}
  - {type: icon, x: 298, y: 4, item: slot:hand}
