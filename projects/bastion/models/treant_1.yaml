format: 1
rig: person
build: {size: 90, bulk: 118, arms: 125, legs: 90}
colors: {leaves: "#168068", tips: "#6ce0b0", bark: "#94663c", dark: "#2a2430"}
parts:
  - type: lathe
    name: trunk
    bone: chest
    profile: [[0, -12], [24, -10], [22, 20], [27, 44], [20, 56]]
    color: bark
  - {type: lathe, name: trunk, bone: hips, profile: [[0, -14], [26, -12], [22, 12]], color: bark}
  - type: cylinder
    name: face
    bone: head
    at: [0, 16, 0]
    size: [54, 52, 54]
    round: 10
    color: bark
    shade: 112
  - type: ball
    name: eyes
    bone: head
    at: [11, 20, 24]
    size: [12, 10, 8]
    color: "#eaff6a"
    glow: 100
    mirror: true
  - type: limb
    name: brows
    bone: head
    at: [3, 25, 27]
    to: [18, 6, -5]
    radii: [4]
    color: bark
    shade: 65
    mirror: true
  - type: limb
    name: nose
    bone: head
    at: [0, 17, 26]
    to: [0, -6, 10]
    radii: [5, 3]
    color: bark
  - {type: ball, name: mouth, bone: head, at: [0, 2, 24], size: [20, 8, 8], color: dark}
  - type: ball
    name: crown
    bone: head
    at: [0, 58, -8]
    size: [66, 48, 62]
    color: leaves
    fade: tips
    sway: 30
  - type: ball
    name: boughs
    bone: head
    at: [30, 46, -10]
    size: [42, 36, 42]
    color: leaves
    fade: tips
    sway: 30
    mirror: true
  - type: limb
    name: arms
    bone: arm_l
    to: [6, -24, 0]
    radii: [11, 8]
    color: bark
    mirror: true
  - type: limb
    name: forearms
    bone: forearm_l
    to: [0, 0, 22]
    radii: [8, 11]
    color: bark
    mirror: true
  - type: limb
    name: fingers
    bone: hand_l
    at: [-7, 0, -4]
    to: [0, -8, 22]
    bend: [0, 5, 0]
    radii: [6, 2]
    color: bark
    shade: 115
    mirror: true
    copies: 3
    step: [7, 0, 0]
  - type: limb
    name: thighs
    bone: thigh_l
    to: [0, -24, 0]
    radii: [12, 10]
    color: bark
    mirror: true
  - type: limb
    name: shins
    bone: shin_l
    to: [0, -22, 0]
    radii: [10, 12]
    color: bark
    mirror: true
  - type: cylinder
    name: feet
    bone: foot_l
    at: [0, -3, 3]
    size: [36, 18, 42]
    taper: 55
    color: bark
    shade: 85
    mirror: true
