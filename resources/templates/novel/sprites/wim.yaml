format: 1
width: 280
height: 470
pivot: {x: 140, y: 470}
frames:
  - {}
  - {}
  - {}
  - {}
  - {}
animations:
  - {name: idle}
  - {name: happy, frames: [1]}
  - {name: sad, frames: [2]}
  - {name: cross, frames: [3]}
  - {name: surprised, frames: [4]}
