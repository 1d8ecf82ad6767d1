format: 1
colors: indexed
width: 40
height: 40
pivot: {x: 20, y: 24}
hitbox: {x: 15, y: 20, width: 10, height: 9}
frames:
  - {}
  - {}
  - {}
  - ms: 50
    do:
      - {type: sound, sound: swing}
  - {attack: {x: 6, y: 26, width: 28, height: 14}}
  - {}
  - {}
  - {}
  - {}
  - ms: 50
    do:
      - {type: sound, sound: swing}
  - {attack: {x: 24, y: 6, width: 16, height: 30}}
  - {}
  - {}
  - {}
  - {}
  - ms: 50
    do:
      - {type: sound, sound: swing}
  - {attack: {x: 6, y: 4, width: 28, height: 18}}
  - {}
animations:
  - {name: walk_down, frames: [0, 1, 0, 2]}
  - {name: swing_down, frames: [3, 4, 5], loop: false}
  - {name: walk_right, frames: [6, 7, 6, 8]}
  - {name: swing_right, frames: [9, 10, 11], loop: false}
  - {name: walk_up, frames: [12, 13, 12, 14]}
  - {name: swing_up, frames: [15, 16, 17], loop: false}
