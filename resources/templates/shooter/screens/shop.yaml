format: 1
style: {face: 162}
elements:
  - type: box
    color: 160
    x: 90
    y: 30
    width: 220
    height: 200
    rounded: true
    border: true
    border_color: 11
  - {type: text, text: Workshop, x: 102, y: 36, scale: 2, color: 11, shadow: true, shadow_color: 5}
  - type: text
    text: "{scrap} scrap"
    x: 298
    y: 44
    align: right
    color: 9
    shadow: true
    shadow_color: 5
  - type: grid
    table: upgrades
    x: 102
    y: 64
    note: "{item:price} scrap"
    rows: 5
    width: 196
    height: 22
    do:
      - {type: subtract, variable: scrap, amount: {type: field, field: price}}
      - {type: give, item: this}
      - {type: use}
      - {type: sound, sound: buy}
    enabled:
      - {type: compare, variable: scrap, value: {type: field, field: price}}
      - {type: test, a: {type: owned, item: this}, op: "<", b: {type: field, field: limit}}
  - type: text
    text: "{item:about}"
    x: 200
    y: 188
    align: center
    color: 2
    shadow: true
    shadow_color: 5
  - type: button
    text: Next wave
    x: 156
    y: 206
    width: 88
    do:
      - {type: close}
