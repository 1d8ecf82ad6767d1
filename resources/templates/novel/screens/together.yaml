format: 1
closable: false
themed: true
elements:
  - {type: icon, sprite: river}
  - {type: box, x: 300, y: 60, width: 360, height: 110}
  - {type: text, text: Two for the ferry, x: 480, y: 92, align: center, scale: 4, color: 15}
  - type: button
    text: Read it again
    x: 370
    y: 450
    width: 220
    height: 44
    do:
      - {type: finish, outcome: again}
