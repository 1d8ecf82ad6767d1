format: 1
width: 160
height: 160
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
