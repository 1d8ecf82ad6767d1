# A small platformer with two levels, coins, enemies and a HUD.
format: 1
icon: hero
palette: main
start: level 1
hud: hud
variables:
  - {name: coins}
  - {name: hearts, start: 3}
