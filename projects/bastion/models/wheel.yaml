format: 1
colors: {wood: "#b07a44", iron: "#5c626e"}
parts:
  - {type: lathe, name: rim, turn: [0, 0, 90], profile: [[25, -5], [33, -5], [33, 5], [25, 5], [25, -5]], color: wood}
  - {type: lathe, name: tyre, turn: [0, 0, 90], profile: [[32, -7], [36, -6], [36, 6], [32, 7]], color: iron, metal: 60}
  - {type: box, name: spokes, size: [6, 56, 7], round: 0, copies: 3, twist: 60, axis: x, color: wood, shade: 88}
  - {type: cylinder, name: hub, turn: [0, 0, 90], size: [18, 20, 18], round: 4, color: iron, metal: 70}
