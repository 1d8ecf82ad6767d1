format: 1
closable: false
themed: true
music: pottering
elements:
  - {type: icon, sprite: day, anchor: center, x: -400, y: -225}
  - type: text
    text: Prize Pumpkin
    anchor: center
    y: -170
    align: center
    scale: 7
    color: 8
    shadow: true
    shadow_color: 5
  - type: button
    text: Play
    anchor: center
    x: -88
    y: -40
    width: 176
    do:
      - {type: finish, outcome: play}
    height: 38
  - type: button
    text: Options
    anchor: center
    x: -88
    y: 6
    width: 176
    do:
      - {type: options}
    height: 38
  - type: button
    text: Quit
    anchor: center
    x: -88
    y: 52
    width: 176
    height: 38
    do:
      - {type: quit}
  - {type: icon, sprite: big pumpkin, anchor: center, x: 120, y: -45}
  - {type: icon, sprite: pip, anchor: center, x: 100, y: 125}
  - {type: icon, sprite: slug, anchor: center, x: -140, y: 160}
  - {type: icon, sprite: caterpillar, anchor: center, x: -370, y: 175}
  - {type: icon, sprite: baron, anchor: center, x: -270, y: 105}
