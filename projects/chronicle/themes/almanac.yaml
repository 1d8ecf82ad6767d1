format: 1
roundness: 120
grain: 70
colors: {wood: "#6f4436", parchment: "#f8ebcc", dark: "#2a1c2c", banner: "#a8452f"}
