# A top-down adventure: a sword, chests, a block puzzle, a shop and a boss.
format: 1
palette: main
start: hall
hud: hud
name: Dungeon
id: 80ba73f1d3ee41288a1a7abe148ef514
icon: crown
variables:
  - {name: hearts, start: 5}
  - {name: coins}
  - {name: boss health}
  - {name: message, holds: text, start: ""}
touch: {arrows: true, buttons: [attack, action, bag]}
actions:
  - {name: left, keys: [ArrowLeft, KeyA, PadLeft]}
  - {name: right, keys: [ArrowRight, KeyD, PadRight]}
  - {name: up, keys: [ArrowUp, KeyW, PadUp]}
  - {name: down, keys: [ArrowDown, KeyS, PadDown]}
  - {name: attack, keys: [Space, KeyZ, PadA]}
  - {name: action, keys: [KeyX, KeyE, PadX]}
  - {name: bag, keys: [Enter, PadStart]}
  - {name: confirm, keys: [Enter, Space, PadA]}
  - {name: back, keys: [Escape, PadB]}
rules:
  - when: {type: press, action: bag}
    do:
      - {type: open, screen: bag}
    name: Open the bag
