# An empty map, a palette and four tiles to start from.
format: 1
palette: main
start: level 1
hud: hud
