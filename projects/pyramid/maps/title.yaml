format: 1
width: 40
height: 25
tile_width: 8
tile_height: 8
hud: title
layers:
  - {type: image, name: Desert, sprite: dusk}
  - {type: image, name: Logo, sprite: logo, x: 44, y: 4}
  - type: objects
    objects:
      - {type: actor, id: 1, actor: explorer waiting, x: 104, y: 166}
rules:
  - name: Begin on Start
    when: {type: press, action: start}
    do:
      - {type: go, map: level 1}
  - name: Begin on Jump
    when: {type: press, action: jump}
    do:
      - {type: go, map: level 1}
