format: 1
extends: person
build: {size: 78}
parts:
  - type: cylinder
    name: cap
    bone: head
    at: [0, 50, -1]
    turn: [-10, 0, 0]
    size: [58, 22, 58]
    round: 10
    color: leather
  - {type: model, name: weapon, bone: hand_r, model: sword, scale: 80}
  - type: cylinder
    name: shield
    bone: hand_l
    at: [0, 0, 13]
    turn: [80, 0, 0]
    size: [48, 7, 48]
    round: 3
    color: side
  - type: ball
    name: boss
    bone: hand_l
    at: [0, 2, 17]
    size: [16, 16, 10]
    color: gold
    metal: 70
