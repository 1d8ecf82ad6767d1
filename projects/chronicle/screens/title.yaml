format: 1
closable: false
themed: true
elements:
  - {type: icon, sprite: autumn}
  - {type: box, x: 24, y: 40, width: 330, height: 130}
  - {type: text, text: The Fifty-Third, x: 189, y: 58, align: center, scale: 4, color: 15}
  - {type: text, text: of October, x: 189, y: 106, align: center, scale: 4, color: 15}
  - type: button
    text: Continue
    x: 60
    y: 236
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: continue}
    enabled:
      - {type: saved}
  - type: button
    text: New game
    x: 60
    y: 290
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: begin}
  - type: button
    text: Load game
    x: 60
    y: 344
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: load_page}
  - type: button
    text: Options
    x: 60
    y: 398
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: options}
  - type: button
    text: Quit
    x: 60
    y: 452
    width: 220
    height: 44
    do:
      - {type: quit}
