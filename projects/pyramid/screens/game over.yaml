format: 1
style: {face: 3, text: 8, focus: 7, dim: 10, shade: 2}
elements:
  - {type: icon, sprite: night}
  - type: text
    text: "{text:over.head}"
    x: 160
    y: 12
    align: center
    scale: 3
    color: 24
    shadow: true
    shadow_color: 2
  - type: text
    text: "{text:over.level}"
    x: 160
    y: 46
    align: center
    color: 13
    shadow: true
    shadow_color: 2
  - type: text
    text: "{text:over.loot}"
    x: 160
    y: 58
    align: center
    color: 7
    shadow: true
    shadow_color: 2
  - type: button
    text: "{text:menu.retry}"
    x: 52
    y: 178
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: continue}
    enabled:
      - {type: saved}
  - type: button
    text: "{text:menu.title}"
    x: 164
    y: 178
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: back}
