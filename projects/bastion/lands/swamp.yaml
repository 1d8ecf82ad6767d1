format: 1
colors:
  flowers: "#d6f0b0"
  grass: "#7a9f4a"
  ground: "#6c9a54"
  leaves: "#45884f"
  needles: "#2f6450"
  other_flowers: "#b784e0"
  other_leaves: "#86a548"
  patches: "#a2b456"
  road: "#c8b080"
  rock: "#7f8b82"
  water: "#3f9488"
  wood: "#55463a"
hills: 25
light:
  haze: "#9dbfa8"
  haze_amount: 70
  shade: "#7fa4b8"
  sun: "#f0f4cf"
  vignette: 36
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
