format: 1
closable: false
themed: true
elements:
  - {type: icon, sprite: afternoon sky}
  - {type: icon, sprite: pear tree, x: 660, y: 220}
  - {type: icon, sprite: cottage, x: 60, y: 220}
  - {type: box, x: 300, y: 60, width: 360, height: 110}
  - {type: text, text: The First Pear, x: 480, y: 92, align: center, scale: 4, color: 15}
  - type: button
    text: Continue
    x: 370
    y: 216
    width: 220
    height: 44
    do:
      - {type: continue}
    enabled:
      - {type: saved}
  - type: button
    text: New game
    x: 370
    y: 270
    width: 220
    height: 44
    do:
      - {type: finish, outcome: begin}
  - type: button
    text: Load game
    x: 370
    y: 324
    width: 220
    height: 44
    do:
      - {type: load_page}
  - type: button
    text: Options
    x: 370
    y: 378
    width: 220
    height: 44
    do:
      - {type: options}
  - type: button
    text: Quit
    x: 370
    y: 432
    width: 220
    height: 44
    do:
      - {type: quit}
