format: 1
length: 5000
tracks:
  - type: set
    keys:
      - {at: 0, map: meadow, land: meadow, castle: crown_castle}
  - type: camera3d
    keys:
      - {at: 0, x: 480, y: 260, height: 0, distance: 760, pitch: 33, yaw: -28, lens: 42}
      - {at: 5000, x: 770, y: 290, height: 38, distance: 520, pitch: 22, yaw: -8, lens: 42}
  - type: model
    model: horseman
    keys:
      - {at: 0, x: 685, y: 151}
      - {at: 812, x: 698, y: 175}
      - {at: 1762, x: 707, y: 206}
      - {at: 2681, x: 711, y: 237}
      - {at: 3624, x: 709, y: 269}
      - {at: 4594, x: 701, y: 301}
      - {at: 5000, x: 702, y: 315}
  - type: model
    model: militia
    keys:
      - {at: 0, x: 662, y: 132}
      - {at: 984, x: 678, y: 147}
      - {at: 2401, x: 693, y: 176}
      - {at: 3746, x: 702, y: 207}
      - {at: 5000, x: 706, y: 236}
