format: 1
palette: main
start: ""
hud: ""
name: Prize Pumpkin
id: 4ab5908eb48e464f8cb5a0a7f6f0e51e
width: 800
height: 450
renames:
  - {kind: dialogue, from: friend, to: garden}
  - {kind: side, from: defenders, to: garden}
  - {kind: map, from: green, to: allotment}
  - {kind: node, from: allotment, to: first day}
  - {kind: node, from: allotment 2, to: second day}
flow: main
icon: pumpkin
page: {tagline: "A campaign: an isometric hub, a cinematic, and two battles with a tower to unlock."}
