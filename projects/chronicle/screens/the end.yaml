format: 1
closable: false
themed: true
elements:
  - type: icon
    sprite: autumn
    if:
      - type: any
        of:
          - {type: compare, variable: ending, op: "==", value: october}
          - {type: compare, variable: ending, op: "==", value: thirty-second}
  - type: icon
    sprite: winter
    if:
      - type: any
        of:
          - {type: compare, variable: ending, op: "==", value: november}
          - {type: compare, variable: ending, op: "==", value: filed}
      - {type: compare, variable: snow_ordered, op: "==", value: true}
  - type: icon
    sprite: frost
    if:
      - type: any
        of:
          - {type: compare, variable: ending, op: "==", value: november}
          - {type: compare, variable: ending, op: "==", value: filed}
      - {type: compare, variable: snow_ordered, op: "==", value: false}
  - {type: box, x: 24, y: 40, width: 330, height: 170}
  - {type: text, text: The End, x: 189, y: 58, align: center, scale: 4, color: 15}
  - type: text
    text: The First of November
    x: 189
    y: 118
    align: center
    scale: 2
    color: 15
    if:
      - {type: compare, variable: ending, op: "==", value: november}
  - type: text
    text: The Thirty-Second of October
    x: 189
    y: 118
    align: center
    scale: 2
    color: 15
    if:
      - {type: compare, variable: ending, op: "==", value: thirty-second}
  - type: text
    text: Nothing to Report
    x: 189
    y: 118
    align: center
    scale: 2
    color: 15
    if:
      - {type: compare, variable: ending, op: "==", value: filed}
  - type: text
    text: A Lovely Evening
    x: 189
    y: 118
    align: center
    scale: 2
    color: 15
    if:
      - {type: compare, variable: ending, op: "==", value: october}
  - {type: text, text: One of four endings, x: 189, y: 156, align: center, scale: 2, color: 15}
  - type: button
    text: Close the book
    x: 60
    y: 452
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: close}
