format: 1
roundness: 70
grain: 0
colors:
  wood: "#353b5e"
  brass: "#a9b0cf"
  parchment: "#f6f2ea"
  dark: "#171a2b"
  banner: "#4a5aa8"
  ink: "#20243c"
