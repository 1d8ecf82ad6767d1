format: 1
colors:
  flowers: "#ffb03a"
  grass: "#8c7550"
  ground: "#625a62"
  leaves: "#7d3a2c"
  needles: "#4a4440"
  other_flowers: "#ff5a2a"
  other_leaves: "#a8582e"
  patches: "#8c7870"
  road: "#bf9f84"
  rock: "#857c88"
  water: "#ff6a1a"
  wood: "#43353a"
hills: 95
light:
  haze: "#a8584a"
  haze_amount: 60
  shade: "#8c7aa8"
  sun: "#ffdcb8"
  vignette: 50
shares:
  bushes: 12
  flowers: 10
  grass: 14
  rocks: 90
  trees: 22
trees:
  bare: 85
  pine: 15
  round: 0
weather:
  fall: -18
  glow: 100
  mote: "#ff9a3a"
  motes: 60
  wind: 25
