# A story for one player or a room of eight: relight a space beacon together, and earn your own badge.
format: 1
name: Halfway Light
id: 7b0d52e6a94c4f1d8c35e2f9106ab7d4
icon: badge
width: 960
height: 540
palette: main
flow: beacon
theme: station
page:
  tagline: Relight a space beacon together, and earn your own badge.
  description: |-
    The light halfway to everywhere has gone out. The dynamo has stopped, the tower has no lens, and the dish has lost the night mail.
    Play alone, or with up to seven friends. What anybody mends is mended for all, but the Keeper gives a badge only to those who have learned the work.
  screenshots:
    - {scene: "map:landing", caption: The relief shuttle has landed under a dark tower.}
    - {scene: "story:beacon", ms: 10000, caption: The crew know what is broken.}
    - {scene: "map:works", caption: The works}
    - {scene: "map:dome", caption: The Keeper's dome}
variables:
  - {name: power_on, holds: flag, start: false}
  - {name: lens_set, holds: flag, start: false}
  - {name: dish_aimed, holds: flag, start: false}
  - {name: beacon_lit, holds: flag, start: false}
  - {name: knows_first, holds: flag, start: false}
  - {name: knows_second, holds: flag, start: false}
  - {name: knows_third, holds: flag, start: false}
  - {name: signed, holds: flag, start: false}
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
rules:
  - when: {type: change, variable: power_on}
    do:
      - {type: sound, sound: mended}
    name: "Everybody hears: power_on"
  - when: {type: change, variable: lens_set}
    do:
      - {type: sound, sound: mended}
    name: "Everybody hears: lens_set"
  - when: {type: change, variable: dish_aimed}
    do:
      - {type: sound, sound: mended}
    name: "Everybody hears: dish_aimed"
  - when: {type: change, variable: beacon_lit}
    do:
      - {type: sound, sound: light}
    name: "Everybody hears: beacon_lit"
