format: 1
width: 40
height: 25
tile_width: 8
tile_height: 8
hud: victory
layers:
  - {type: image, name: Desert, sprite: dawn}
  - type: objects
    objects:
      - {type: actor, id: 1, actor: explorer cheering, x: 152, y: 166, facing: down}
rules:
  - name: Play again on Start
    when: {type: press, action: start}
    do:
      - {type: restart_game}
  - name: Play again on Jump
    when: {type: press, action: jump}
    do:
      - {type: restart_game}
