format: 1
colors: {shell: "#5a3488", slime: "#9df03c", bone: "#f4ead0"}
bones:
  - {name: body, at: [0, 44, 0]}
  - {name: legs_a, parent: body}
  - {name: legs_b, parent: body}
parts:
  - type: ball
    name: abdomen
    bone: body
    at: [0, 18, -44]
    size: [78, 66, 88]
    color: shell
    fade: "#8a52c0"
  - type: plate
    name: marking
    bone: body
    at: [0, 51, -44]
    turn: [-90, 0, 0]
    outline: [[0, -28], [15, -12], [6, 0], [18, 14], [0, 28], [-18, 14], [-6, 0], [-15, -12]]
    thickness: 6
    color: slime
    glow: 50
  - {type: ball, name: head, bone: body, at: [0, 4, 18], size: [54, 44, 60], color: shell}
  - type: ball
    name: eyes
    bone: body
    at: [10, 14, 42]
    size: [15, 15, 15]
    color: slime
    glow: 100
    mirror: true
  - type: ball
    name: small eyes
    bone: body
    at: [21, 18, 32]
    size: [9, 9, 9]
    color: slime
    glow: 100
    mirror: true
  - type: limb
    name: fangs
    bone: body
    at: [12, -4, 42]
    to: [-6, -24, 12]
    bend: [5, 4, 8]
    radii: [7, 5, 1]
    color: bone
    mirror: true
  - type: limb
    name: legs
    bone: legs_a
    at: [16, 0, 20]
    to: [52, -42, 52]
    bend: [10, 46, 6]
    radii: [7, 7, 5, 2]
    color: shell
    fade: "#7cc04a"
    around: 2
  - type: limb
    name: legs
    bone: legs_a
    at: [18, 0, 0]
    to: [72, -42, -18]
    bend: [12, 48, 0]
    radii: [7, 7, 5, 2]
    color: shell
    fade: "#7cc04a"
    around: 2
  - type: limb
    name: legs
    bone: legs_b
    at: [-16, 0, 20]
    to: [-52, -42, 52]
    bend: [-10, 46, 6]
    radii: [7, 7, 5, 2]
    color: shell
    fade: "#7cc04a"
    around: 2
  - type: limb
    name: legs
    bone: legs_b
    at: [-18, 0, 0]
    to: [-72, -42, -18]
    bend: [-12, 48, 0]
    radii: [7, 7, 5, 2]
    color: shell
    fade: "#7cc04a"
    around: 2
animations:
  - keys:
      - {bone: body}
      - {bone: body, at: 50, move: [0, 2, 0]}
  - name: walk
    replace: true
    stride: 70
    keys:
      - {bone: legs_a, turn: [0, 14, 0]}
      - {bone: legs_a, at: 50, turn: [0, -14, 0]}
      - {bone: legs_b, turn: [0, -14, 0]}
      - {bone: legs_b, at: 50, turn: [0, 14, 0]}
  - name: fight
    keys:
      - {bone: body}
      - {bone: body, at: 32, turn: [-24, 0, 0], move: [0, 14, -8]}
      - {bone: body, at: 50, turn: [8, 0, 0], move: [0, 4, 20]}
  - name: stun
    replace: true
    keys:
      - {bone: body, turn: [0, -12, 5]}
      - {bone: body, at: 50, turn: [0, 12, -5]}
  - name: die
    replace: true
    keys:
      - {bone: body}
      - {bone: body, at: 35, turn: [0, 0, 90], move: [0, 50, 0]}
      - {bone: body, at: 70, turn: [0, 0, 180], move: [0, 4, 0]}
      - {bone: legs_a}
      - {bone: legs_a, at: 90, scale: 70}
      - {bone: legs_b}
      - {bone: legs_b, at: 90, scale: 70}
