# A scrolling platformer: a double jump, a sword, checkpoints and a boss.
format: 1
palette: main
hud: hud
icon: fox face
flow: game
variables:
  - {name: hearts, start: 4}
  - {name: lives, start: 3}
  - {name: fireflies}
  - {name: toad}
