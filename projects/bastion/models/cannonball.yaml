format: 1
parts:
  - {type: ball, name: ball, size: [34, 34, 34], color: "#3a3e4a", metal: 60}
