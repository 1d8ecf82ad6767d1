format: 1
silences: true
style: {face: 3, text: 8, focus: 7, dim: 10, shade: 2}
elements:
  - {type: icon, sprite: shade, y: 17}
  - type: box
    color: 2
    x: 92
    y: 50
    width: 136
    height: 102
    rounded: true
    border: true
    border_color: 5
  - {type: icon, sprite: winged sun, x: 110, y: 41}
  - type: text
    text: "{text:pause.head}"
    x: 160
    y: 63
    align: center
    scale: 2
    color: 7
    shadow: true
    shadow_color: 2
  - type: button
    text: "{text:menu.resume}"
    x: 108
    y: 91
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: close}
  - type: button
    text: "{text:menu.options}"
    x: 108
    y: 108
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: options}
  - type: button
    text: "{text:menu.leave}"
    x: 108
    y: 125
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: restart_game}
