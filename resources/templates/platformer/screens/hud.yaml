format: 1
elements:
  - {type: icon, sprite: lost heart, x: 4, y: 4, count: 4, gap: 0}
  - {type: icon, sprite: heart, x: 4, y: 4, count: {type: variable, variable: hearts}, gap: 0}
  - {type: icon, sprite: fox face, x: 4, y: 17, count: {type: variable, variable: lives}, gap: -1}
  - {type: icon, sprite: firefly, x: 282, y: 1}
  - {type: text, text: "{fireflies}", x: 299, y: 4, color: 8, shadow: true, shadow_color: 5}
  - type: text
    text: The Toad King
    x: 160
    y: 4
    align: center
    shadow: true
    shadow_color: 5
    if:
      - {type: count, who: actor:toad}
  - type: bar
    value: {type: variable, variable: toad}
    x: 100
    y: 16
    full: 16
    width: 120
    height: 5
    color: 9
    back: 5
    if:
      - {type: count, who: actor:toad}
