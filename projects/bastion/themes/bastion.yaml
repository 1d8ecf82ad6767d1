format: 1
roundness: 110
colors: {banner: "#2f5cb8"}
