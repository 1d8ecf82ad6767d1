format: 1
colors:
  flowers: "#ffffff"
  grass: "#b4b294"
  ground: "#d5e3f2"
  leaves: "#477f68"
  needles: "#2e6a5c"
  other_flowers: "#d8484f"
  other_leaves: "#6b9678"
  patches: "#f6faff"
  road: "#b5a99f"
  rock: "#8d97a8"
  water: "#62b4d8"
  wood: "#66503f"
hills: 85
light:
  haze: "#dfeaf8"
  shade: "#92a8dc"
  sun: "#fff6e8"
  vignette: 28
shares:
  bushes: 22
  flowers: 0
  grass: 14
  rocks: 45
trees:
  bare: 10
  pine: 90
  round: 0
weather:
  clouds: 30
  fall: 26
  mote: "#ffffff"
  motes: 90
  snow: 75
  wind: 30
