format: 1
extends: wolf
build: {size: 64}
colors: {coat: "#9a8068", pale: "#eadcc4", dark: "#5a4636"}
parts:
  - type: cylinder
    name: collar
    bone: neck
    at: [0, 8, 12]
    turn: [50, 0, 0]
    size: [66, 12, 66]
    round: 4
    color: side
