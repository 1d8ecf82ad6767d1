format: 1
elements:
  - {type: icon, sprite: heart, x: 6, y: 6, count: {type: variable, variable: hearts}}
  - {type: icon, sprite: coin, x: 280, y: 4}
  - {type: text, text: "× {coins}", x: 294, y: 5, shadow: true, shadow_color: 162}
