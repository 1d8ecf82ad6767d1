format: 1
closable: false
themed: true
elements:
  - {type: icon, sprite: cover lit}
  - {type: box, x: 24, y: 240, width: 290, height: 190}
  - {type: icon, sprite: badge, x: 137, y: 256}
  - {type: text, text: Lit. Nothing to report., x: 169, y: 326, align: center, scale: 2, color: 15}
  - {type: text, text: Nobody aboard woke up., x: 169, y: 366, align: center, scale: 2, color: 15}
  - type: button
    text: Stand down
    x: 60
    y: 452
    width: 220
    height: 44
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: close}
