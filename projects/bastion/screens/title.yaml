format: 1
closable: false
themed: true
backdrop: the bastion
elements:
  - {type: box, x: 20, y: 84, width: 460, height: 136, role: banner}
  - {type: text, text: "{text:title.name}", x: 250, y: 92, align: center, scale: 8, color: 8, shadow: true}
  - {type: text, text: "{text:title.motto}", x: 250, y: 222, align: center, wrap: 440, scale: 3, shadow: true}
  - {type: text, text: "{text:title.translated}", x: 480, y: 522, align: center, wrap: 920, shadow: true}
  - type: button
    text: "{text:title.play}"
    x: 130
    y: 290
    width: 240
    height: 60
    do:
      - {type: sound, sound: chime}
      - {type: finish, outcome: play}
  - type: button
    text: "{text:title.options}"
    x: 130
    y: 364
    width: 240
    height: 46
    do:
      - {type: sound, sound: chime}
      - {type: options}
  - type: button
    text: "{text:title.quit}"
    x: 130
    y: 424
    width: 240
    height: 46
    do:
      - {type: sound, sound: chime}
      - {type: quit}
