format: 1
colors:
  flowers: "#d6f0b0"
  grass: "#7a9f4a"
  ground: "#5c8550"
  leaves: "#3d7a4e"
  needles: "#2f6450"
  other_flowers: "#b784e0"
  other_leaves: "#86a548"
  patches: "#8fa04e"
  road: "#b39c70"
  rock: "#7f8b82"
  water: "#3d7f6c"
  wood: "#55463a"
hills: 25
light:
  haze: "#9dbfa8"
  haze_amount: 70
  shade: "#7096a8"
  sun: "#f0f4cf"
  vignette: 50
shares:
  bushes: 60
  flowers: 22
  grass: 95
  rocks: 18
  trees: 52
trees:
  bare: 20
  pine: 0
  round: 25
  willow: 55
weather:
  clouds: 60
  fall: -3
  mote: "#d8ff7a"
  motes: 55
  wind: 25
