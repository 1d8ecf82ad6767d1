format: 1
closes: action
style: {face: 146}
elements:
  - type: box
    color: 144
    x: 64
    y: 44
    width: 192
    height: 128
    rounded: true
    border: true
    border_color: 72
  - {type: icon, sprite: merchant, x: 72, y: 48}
  - {type: text, text: "What will it be?", x: 100, y: 57, color: 8, shadow: true, shadow_color: 5}
  - type: grid
    table: items
    x: 72
    y: 78
    note: "{item:price} coins"
    rows: 2
    width: 176
    height: 22
    do:
      - {type: subtract, variable: coins, amount: {type: field, field: price}}
      - {type: give, item: this}
      - {type: equip, item: this}
      - {type: sound, sound: coin}
    enabled:
      - {type: compare, variable: coins, value: {type: field, field: price}}
      - {type: test, a: {type: owned, item: this}, op: "<", b: {type: field, field: limit}}
    only:
      - {type: test, a: {type: field, field: price}, op: ">", b: 0}
  - {type: text, text: "{item:about}", x: 160, y: 134, align: center, shadow: true, shadow_color: 5}
  - type: text
    text: "{key:confirm} buys    {key:back} leaves"
    x: 160
    y: 156
    align: center
    color: 3
    shadow: true
    shadow_color: 5
