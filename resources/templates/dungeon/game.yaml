# A top-down adventure: a sword, chests, a block puzzle, a shop and a boss.
format: 1
palette: main
start: hall
hud: hud
name: Dungeon
id: d835f9f5d5b1474cb2619918c8de5c4d
icon: crown
variables:
  - {name: hearts, start: 5}
  - {name: coins}
  - {name: boss health}
  - {name: message, holds: text, start: ""}
actions:
  - {name: left, keys: [ArrowLeft, KeyA, PadLeft]}
  - {name: right, keys: [ArrowRight, KeyD, PadRight]}
  - {name: up, keys: [ArrowUp, KeyW, PadUp]}
  - {name: down, keys: [ArrowDown, KeyS, PadDown]}
  - {name: attack, keys: [Space, KeyZ, PadA]}
  - {keys: [KeyX, KeyE, PadX]}
  - {name: bag, keys: [Enter, PadStart]}
  - {name: confirm, keys: [Enter, Space, PadA]}
  - {name: back, keys: [Escape, PadB]}
rules:
  - when: {type: press, action: bag}
    do:
      - {type: open, screen: bag}
    name: Open the bag
