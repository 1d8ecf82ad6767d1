format: 1
width: 48
height: 28
pivot: {x: 24, y: 27}
hitbox: {x: 19, y: 10, width: 10, height: 17}
frames:
  - {ms: 300}
  - {ms: 300}
  - {ms: 300}
  - {ms: 300}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {ms: 70}
  - {}
  - {}
  - {}
  - {ms: 70}
  - {ms: 70, attack: {x: 26, y: 5, width: 22, height: 22}}
  - {ms: 70, attack: {x: 26, y: 5, width: 22, height: 22}}
animations:
  - {name: idle, frames: [0, 1, 2, 3]}
  - {name: walk, frames: [4, 5, 6, 7, 8, 9]}
  - {name: jump, frames: [10]}
  - {name: fall, frames: [11]}
  - {name: hurt, frames: [12]}
  - {name: slash, frames: [13, 14, 15], loop: false}
