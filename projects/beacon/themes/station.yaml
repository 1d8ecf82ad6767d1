format: 1
roundness: 70
grain: 0
colors:
  wood: "#2f4468"
  brass: "#9fb4cc"
  parchment: "#eef2f4"
  dark: "#0e1230"
  banner: "#d9682a"
  ink: "#1f2848"
  focus: "#8ff5ee"
