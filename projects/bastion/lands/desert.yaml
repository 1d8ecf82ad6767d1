format: 1
colors:
  flowers: "#ffd75e"
  grass: "#b9ad5c"
  ground: "#e0b06a"
  leaves: "#5e9c3c"
  needles: "#58955a"
  other_flowers: "#f2647e"
  other_leaves: "#9cae48"
  patches: "#f3d594"
  road: "#b98552"
  rock: "#c68a5c"
  water: "#2fb8bd"
  wood: "#977046"
hills: 65
light:
  angle: 50
  haze: "#fae4bd"
  shade: "#a08fb8"
  sun: "#fff2d6"
shares:
  bushes: 18
  flowers: 6
  grass: 16
  rocks: 65
  trees: 24
trees:
  cactus: 45
  palm: 55
  pine: 0
  round: 0
weather:
  clouds: 12
  mote: "#ffe9b8"
  motes: 25
  wind: 35
