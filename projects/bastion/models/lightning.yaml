format: 1
colors: {spark: "#fff27a"}
parts:
  - type: plate
    name: bolt
    outline: [[0, -50], [26, 6], [8, 6], [22, 50], [-22, -6], [-4, -6]]
    thickness: 12
    bevel: 0
    color: "#ffc020"
    fade: spark
    shade: 90
    glow: 100
