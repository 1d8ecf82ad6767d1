format: 1
colors: {moon: "#aef0ff"}
parts:
  - type: plate
    name: moon
    outline:
      - [10, 48]
      - [-22, 42]
      - [-44, 18]
      - [-46, -14]
      - [-26, -40]
      - [6, -48]
      - [34, -36]
      - [48, -12]
      - [26, -24]
      - [0, -22]
      - [-18, -4]
      - [-16, 22]
    smooth: true
    thickness: 16
    bevel: 5
    color: "#58b8f0"
    fade: moon
    glow: 50
