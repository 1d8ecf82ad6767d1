format: 1
colors: {rose: "#ff5c8a"}
parts:
  - type: limb
    name: thorn
    at: [0, 0, -28]
    to: [0, 0, 60]
    radii: [4, 7, 1]
    color: "#3c6a34"
    fade: rose
