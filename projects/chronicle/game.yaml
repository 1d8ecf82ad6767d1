# An isometric story in four chapters: a clerk is sent to a town where October will not end.
format: 1
name: The Fifty-Third of October
id: c41e7a90b25d4f6e8a3317d0be6f52c8
icon: quill
width: 960
height: 540
palette: main
flow: chronicle
theme: almanac
variables:
  - {name: heard_rank, holds: flag, start: false}
  - {name: admitted, holds: flag, start: false}
  - {name: promised, holds: flag, start: false}
  - {name: heard_why, holds: flag, start: false}
  - {name: bunce_shamed, holds: flag, start: false}
  - {name: bunce_spared, holds: flag, start: false}
  - {name: lane_open, holds: flag, start: false}
  - {name: heard_recipe, holds: flag, start: false}
  - {name: sluice_open, holds: flag, start: false}
  - {name: inked, holds: flag, start: false}
  - {name: bridge_open, holds: flag, start: false}
  - {name: heard_rhyme, holds: flag, start: false}
  - {name: heard_snow, holds: flag, start: false}
  - {name: sorrel_comes, holds: flag, start: false}
  - {name: sorrel_eased, holds: flag, start: false}
  - {name: bees_told, holds: flag, start: false}
  - {name: snow_ordered, holds: flag, start: false}
  - {name: permit, holds: flag, start: false}
  - {name: thawed, holds: flag, start: false}
  - {name: beacon_lit, holds: flag, start: false}
  - {name: cake_eaten, holds: flag, start: false}
  - {name: was_frank, holds: flag, start: false}
  - {name: tib_offered, holds: flag, start: false}
  - {name: list_read, holds: flag, start: false}
  - {name: ending, holds: text, start: ""}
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
