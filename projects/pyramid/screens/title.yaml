format: 1
closable: false
style: {face: 3, text: 8, focus: 7, dim: 10, shade: 2}
elements:
  - {type: icon, sprite: dusk}
  - {type: icon, sprite: logo, x: 48, y: 4}
  - {type: icon, sprite: caption, y: 180}
  - type: icon
    sprite: explorer portrait
    x: 84
    y: 132
    if:
      - {type: compare, variable: guide, op: "==", value: false}
  - type: icon
    sprite: guide portrait
    x: 84
    y: 132
    if:
      - {type: compare, variable: guide, op: "==", value: true}
  - type: text
    text: "{text:title.explorer}"
    x: 160
    y: 188
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: guide, op: "==", value: false}
  - type: text
    text: "{text:title.guide}"
    x: 160
    y: 188
    align: center
    color: 13
    shadow: true
    shadow_color: 2
    if:
      - {type: compare, variable: guide, op: "==", value: true}
  - type: button
    text: "{text:menu.new}"
    x: 208
    y: 92
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: finish, outcome: new game}
  - type: button
    text: "{text:menu.continue}"
    x: 208
    y: 109
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: continue}
    enabled:
      - {type: saved}
  - type: button
    text: "{text:menu.hero}"
    x: 208
    y: 126
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - type: if
        if:
          - {type: compare, variable: guide, op: "==", value: true}
        do:
          - {type: set, variable: guide, value: false}
        else:
          - {type: set, variable: guide, value: true}
  - type: button
    text: "{text:menu.options}"
    x: 208
    y: 143
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: options}
  - type: button
    text: "{text:menu.quit}"
    x: 208
    y: 160
    width: 104
    height: 15
    do:
      - {type: sound, sound: select}
      - {type: quit}
