format: 1
closable: false
themed: true
elements:
  - {type: icon, sprite: cover}
  - {type: text, text: Halfway, x: 170, y: 44, align: center, scale: 5}
  - {type: text, text: Light, x: 170, y: 104, align: center, scale: 5}
  - {type: text, text: Relight it together, x: 170, y: 176, align: center, scale: 2}
  - type: button
    text: Begin
    x: 60
    y: 236
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: begin}
  - type: button
    text: Continue
    x: 60
    y: 290
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: continue}
    enabled:
      - {type: saved}
  - type: button
    text: Play together
    x: 60
    y: 344
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: join}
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
