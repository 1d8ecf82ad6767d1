format: 1
closes: action
style: {face: 146}
elements:
  - type: box
    color: 144
    x: 36
    y: 148
    width: 248
    height: 44
    rounded: true
    border: true
    border_color: 72
  - {type: text, text: "{message}", x: 160, y: 153, align: center, shadow: true, shadow_color: 5}
  - type: button
    x: 144
    y: 176
    width: 32
    height: 13
    do:
      - {type: close}
