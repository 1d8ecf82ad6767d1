# A small platformer with two levels, coins, enemies and a HUD.
format: 1
icon: hero
palette: main
start: level 1
hud: hud
touch: {arrows: true, buttons: [jump]}
variables:
  - {name: coins}
  - {name: hearts, start: 3}
