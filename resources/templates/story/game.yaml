# An isometric story: two people to talk to, a keepsake, a locked gate and an ending.
format: 1
name: Story
id: 5d0f3b7c91a84e2fa6c4187e2b9d03a5
icon: key
width: 960
height: 540
palette: main
flow: main
variables:
  - {name: asked, holds: flag, start: false}
  - {name: told, holds: flag, start: false}
actions:
  - {name: left, keys: [ArrowLeft, KeyA, PadLeft]}
  - {name: right, keys: [ArrowRight, KeyD, PadRight]}
  - {name: up, keys: [ArrowUp, KeyW, PadUp]}
  - {name: down, keys: [ArrowDown, KeyS, PadDown]}
  - {name: action, keys: [KeyX, KeyE, PadX]}
  - {name: confirm, keys: [Enter, Space, PadA]}
  - {name: back, keys: [Escape, PadB]}
  - {name: journal, keys: [KeyJ, PadY]}
  - {name: keepsakes, keys: [KeyI]}
