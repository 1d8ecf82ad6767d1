format: 1
extends: pack_wolf_1
build: {size: 108}
colors: {coat: "#82889a", pale: "#e4e4e8", dark: "#444858"}
parts:
  - {type: box, name: blanket, at: [0, 8, -14], size: [60, 46, 40], round: 16, color: side}
