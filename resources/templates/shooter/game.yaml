# A top-down shooter: five waves, a shop between them, and a boss.
format: 1
palette: main
hud: hud
icon: ship
width: 400
height: 250
variables:
  - {name: hull, start: 6}
  - {name: scrap}
  - {name: wave}
  - {name: power, start: 1}
  - {name: reload, start: 260}
  - {name: thrust}
  - {name: boss}
  - {name: news, holds: text, start: ""}
actions:
  - {name: left, keys: [ArrowLeft, KeyA, PadLeft]}
  - {name: right, keys: [ArrowRight, KeyD, PadRight]}
  - {name: up, keys: [ArrowUp, KeyW, PadUp]}
  - {name: down, keys: [ArrowDown, KeyS, PadDown]}
  - {name: jump, keys: [Space, KeyZ, PadA]}
  - {name: action, keys: [KeyX, KeyE, PadX]}
  - {name: start, keys: [Enter, PadStart]}
  - {name: confirm, keys: [Enter, Space, PadA]}
  - {name: back, keys: [Escape, PadB]}
  - {name: fire, keys: [MouseLeft, KeyX, PadRT]}
flow: game
