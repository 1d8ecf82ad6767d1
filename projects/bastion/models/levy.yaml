format: 1
extends: person
fight: thrust
build: {size: 92}
colors: {cloth: "#ece4cc", legs: "#8a8478", hair: "#a8642c", straw: "#e6c260"}
parts:
  - type: lathe
    name: hat
    bone: head
    at: [0, 46, -2]
    turn: [-14, 0, 0]
    profile: [[0, 0], [48, -5], [27, 7], [20, 22], [0, 26]]
    color: straw
  - type: cylinder
    name: hat band
    bone: head
    at: [0, 56, -4]
    turn: [-14, 0, 0]
    size: [57, 8, 57]
    color: "#8a6a3a"
  - {type: model, name: weapon, bone: hand_r, model: fork}
