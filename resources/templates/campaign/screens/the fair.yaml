format: 1
closable: false
themed: true
music: pottering
elements:
  - {type: icon, sprite: day, anchor: center, x: -400, y: -225}
  - type: text
    text: "First prize!"
    anchor: center
    y: -200
    align: center
    scale: 6
    color: 8
    shadow: true
    shadow_color: 5
  - type: button
    text: Play again
    anchor: center
    x: -190
    y: 170
    width: 176
    do:
      - {type: finish, outcome: again}
    height: 32
  - type: button
    text: Title
    anchor: center
    x: 14
    y: 170
    width: 176
    height: 32
    do:
      - {type: finish, outcome: title}
  - {type: icon, sprite: prize pumpkin, anchor: center, x: -115, y: -60}
  - {type: icon, sprite: gran, anchor: center, x: -185, y: 80}
  - {type: icon, sprite: pip, anchor: center, x: -235, y: 90}
  - type: icon
    sprite: queen
    anchor: center
    x: 130
    y: 75
    if:
      - {type: compare, variable: bees, op: "==", value: true}
  - type: icon
    sprite: hopkins
    anchor: center
    x: 130
    y: 80
    if:
      - {type: compare, variable: frog, op: "==", value: true}
  - {type: icon, sprite: baron, anchor: center, x: 280, y: 75}
  - type: text
    text: "The marrow came second. The Baron was given a lettuce, and a bill."
    anchor: center
    x: 0
    y: -125
    align: center
    scale: 2
    shadow: true
    shadow_color: 5
  - type: text
    text: The Queen has told everyone that she grew it.
    anchor: center
    x: 0
    y: -95
    align: center
    scale: 2
    shadow: true
    shadow_color: 5
    if:
      - {type: compare, variable: bees, op: "==", value: true}
  - type: text
    text: "Mr Hopkins has retired again, until the next jar."
    anchor: center
    x: 0
    y: -95
    align: center
    scale: 2
    shadow: true
    shadow_color: 5
    if:
      - {type: compare, variable: frog, op: "==", value: true}
