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
page:
  tagline: A clerk is sent to a town where October will not end.
  description: |-
    Every town keeps a Chronicle. Each night somebody writes the day down in it, and so the day is over, and there is room for another. For three weeks, nothing has come from Long Tarry.
    The Almanac Office has sent Nell Pocket, Junior Clerk of Arrears, with a warrant and a sandwich. Walk the town, hear everybody out, and find a way to November, in four chapters.
  screenshots:
    - {scene: "map:square", caption: The square of Long Tarry}
    - {scene: "story:chronicle", ms: 10000, caption: A first word at the landing}
    - {scene: "map:garden", caption: The garden}
    - {scene: "map:mill", caption: The mill}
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
