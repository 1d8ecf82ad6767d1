format: 1
colors:
  flowers: "#e8772e"
  grass: "#b9ae4c"
  ground: "#9aa546"
  leaves: "#d4562a"
  needles: "#4a7446"
  other_flowers: "#c8402e"
  other_leaves: "#f2b234"
  patches: "#d3b857"
  road: "#d9b27e"
  rock: "#a8a095"
  water: "#4793ad"
  wood: "#6d4a34"
light:
  angle: -65
  haze: "#f2dcb8"
  shade: "#8f8cba"
  sun: "#ffe6bd"
shares:
  flowers: 30
  trees: 62
weather:
  fall: 14
  mote: "#f29a38"
  motes: 45
  wind: 65
