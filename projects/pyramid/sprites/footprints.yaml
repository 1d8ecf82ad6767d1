format: 1
colors: indexed
width: 32
height: 32
pivot: {x: 16, y: 16}
frames:
  - {}
  - {}
  - {}
  - {}
animations:
  - {name: idle_right}
  - {name: idle_left, frames: [1]}
  - {name: idle_up, frames: [2]}
  - {name: idle_down, frames: [3]}
