format: 1
extends: griffin
build: {size: 84}
colors: {scales: "#8a4a24", wing: "#e8b070"}
remove: [saddle, barb, tail tip]
parts:
  - type: plate
    name: tail
    bone: tail
    turn: [-90, 0, 0]
    outline: [[0, 0], [12, 0], [30, 56], [0, 66], [-30, 56], [-12, 0]]
    thickness: 5
    color: scales
    fade: belly
