format: 1
width: 40
height: 25
tile_width: 8
tile_height: 8
hud: game over
layers:
  - {type: image, name: Desert, sprite: night}
  - type: objects
    objects:
      - {type: actor, id: 1, actor: mummy strolling, x: 90, y: 163}
      - {type: actor, id: 2, actor: mummy strolling, x: 230, y: 166, facing: left}
      - {type: actor, id: 3, actor: mummy strolling, x: 170, y: 170}
rules:
  - name: Try again on Start
    when: {type: press, action: start}
    do:
      - {type: restart_game}
  - name: Try again on Jump
    when: {type: press, action: jump}
    do:
      - {type: restart_game}
