format: 1
extends: griffin
colors:
  scales: "#f03c14"
  belly: "#ffb028"
  wing: "#ffe860"
  horn: "#fff6d0"
  fire: "#ff7a1c"
  flame: "#ffe870"
remove: [saddle, barb]
parts:
  - type: limb
    name: crest
    bone: head
    at: [0, 26, 8]
    to: [0, 34, -22]
    radii: [9, 7, 1]
    color: fire
    fade: flame
    glow: 90
    sway: 80
    copies: 2
    step: [0, -4, -14]
  - type: limb
    name: tail tip
    bone: tail_tip
    to: [0, -20, -70]
    radii: [8, 13, 1]
    color: fire
    fade: flame
    glow: 90
    sway: 100
  - type: limb
    name: streamers
    bone: tail
    at: [6, 0, -20]
    to: [40, -20, -80]
    radii: [6, 11, 1]
    color: fire
    fade: flame
    glow: 90
    sway: 100
    mirror: true
