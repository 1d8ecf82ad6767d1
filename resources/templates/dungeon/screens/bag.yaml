format: 1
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
  - type: text
    text: Your bag
    x: 160
    y: 57
    align: center
    color: 8
    shadow: true
    shadow_color: 5
  - type: grid
    table: items
    x: 72
    y: 78
    owned: true
    note: "{item:count}"
    columns: 2
    rows: 2
    width: 87
    height: 22
    do:
      - {type: use}
  - {type: text, text: "{item:about}", x: 160, y: 134, align: center, shadow: true, shadow_color: 5}
  - type: text
    text: "{key:confirm} uses    {key:back} closes"
    x: 160
    y: 156
    align: center
    color: 3
    shadow: true
    shadow_color: 5
