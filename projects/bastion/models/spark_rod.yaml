format: 1
colors: {copper: "#d9803e", spark: "#fff27a"}
bones:
  - {name: orb, at: [0, 104, 0]}
parts:
  - {type: limb, name: rod, to: [0, 90, 0], radii: [7], color: copper, metal: 80}
  - type: cylinder
    name: coils
    at: [0, 24, 0]
    size: [74, 9, 74]
    round: 4
    color: copper
    metal: 80
    copies: 2
    step: [0, 26, 0]
  - type: ball
    name: orb
    bone: orb
    size: [56, 56, 56]
    color: "#ffb818"
    fade: spark
    shade: 90
    glow: 70
animations:
  - name: fight
    keys:
      - {bone: orb}
      - {bone: orb, at: 36, scale: 80}
      - {bone: orb, at: 50, scale: 150}
      - {bone: orb, at: 80}
