format: 1
parts:
  - type: plate
    name: star
    outline:
      - [0, -26]
      - [32, -44]
      - [26, -8]
      - [50, 16]
      - [16, 20]
      - [0, 52]
      - [-16, 20]
      - [-50, 16]
      - [-26, -8]
      - [-32, -44]
    thickness: 22
    bevel: 9
    color: "#f8a820"
    fade: "#ffe45c"
    glow: 50
