format: 1
extends: wolf
build: {size: 86, bulk: 142, head: 112, legs: 104}
colors:
  coat: "#84522e"
  pale: "#d0a070"
  dark: "#4a2c18"
  eyes: "#2a1a10"
  white: "#f6f3ea"
  bone: "#f4ead0"
remove: [hackles, cheeks, ruff, pupils]
parts:
  - type: ball
    name: ears
    bone: head
    at: [21, 26, 2]
    size: [19, 19, 10]
    color: coat
    mirror: true
  - {type: ball, name: tail, bone: tail, at: [0, -4, 2], size: [20, 20, 20], color: coat}
  - {type: ball, name: hump, at: [0, 18, 20], size: [54, 44, 60], color: coat, shade: 110}
  - type: limb
    name: muzzle
    bone: head
    at: [0, -2, 26]
    to: [0, -2, 16]
    radii: [15, 12]
    color: pale
  - {type: ball, name: nose, bone: head, at: [0, 3, 52], size: [15, 11, 10], color: "#1e1c24"}
  - type: limb
    name: jaw
    bone: head
    at: [0, -14, 20]
    to: [0, -6, 18]
    radii: [10, 7]
    color: pale
  - type: limb
    name: fangs
    bone: head
    at: [7, -11, 42]
    to: [0, -7, 1]
    radii: [3, 1]
    color: white
    mirror: true
  - type: limb
    name: forelegs
    bone: forearm_l
    to: [0, -30, 0]
    radii: [12]
    color: coat
    mirror: true
  - type: limb
    name: hind legs
    bone: shin_l
    to: [0, -30, 0]
    radii: [12]
    color: coat
    mirror: true
  - type: limb
    name: claws
    bone: hand_l
    at: [-7, -6, 16]
    to: [0, -3, 11]
    radii: [4, 1]
    color: bone
    mirror: true
    copies: 3
    step: [7, 0, 0]
  - type: cylinder
    name: collar
    bone: neck
    at: [0, 8, 10]
    turn: [54, 0, 0]
    size: [66, 12, 66]
    round: 4
    color: side
