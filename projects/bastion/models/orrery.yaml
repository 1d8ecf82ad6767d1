format: 1
extends: tall_spire
colors: {brass: "#e8b850", silver: "#c4cce8"}
bones:
  - {name: inner, parent: tip, at: [0, 110, 0], motion: spins}
  - {name: outer, parent: tip, at: [0, 110, 0], motion: spins}
parts:
  - {type: limb, name: axle, bone: tip, to: [0, 100, 0], radii: [9], color: brass, metal: 70}
  - type: ball
    name: sun
    bone: tip
    at: [0, 110, 0]
    size: [76, 76, 76]
    color: "#ff8810"
    fade: "#ffe060"
    glow: 90
  - type: lathe
    name: rings
    bone: inner
    turn: [24, 0, 0]
    profile: [[82, -4], [92, -4], [92, 4], [82, 4], [82, -4]]
    color: brass
    metal: 70
  - type: lathe
    name: rings
    bone: outer
    turn: [0, 0, -20]
    profile: [[114, -4], [124, -4], [124, 4], [114, 4], [114, -4]]
    color: silver
    metal: 70
  - type: ball
    name: blue world
    bone: inner
    at: [87, 0, 0]
    size: [38, 38, 38]
    color: "#38a0ff"
  - type: ball
    name: green world
    bone: inner
    at: [-87, 0, 0]
    size: [28, 28, 28]
    color: "#50d880"
  - type: ball
    name: red world
    bone: outer
    at: [0, 0, 119]
    size: [46, 46, 46]
    color: "#f05838"
  - type: ball
    name: pale world
    bone: outer
    at: [0, 0, -119]
    size: [34, 34, 34]
    color: "#c890ff"
