format: 1
colors: {footing: "#aaa498", stone: "#e9e1cd", gold: "#f5c542", magic: "#6fe3ff"}
bones:
  - {name: deck, at: [0, 112, 0]}
  - {name: focus, parent: deck, at: [0, 172, 0], motion: spins}
parts:
  - {type: lathe, name: footing, profile: [[102, 0], [96, 20], [0, 20]], color: footing}
  - {type: lathe, name: wall, profile: [[80, 20], [68, 112]], color: footing, fade: stone}
  - {type: model, name: masonry, at: [0, 36, 0], turn: [0, 45, 0], model: masonry, scale: 104}
  - {type: model, name: door, at: [0, 8, 68], model: crown_door, scale: 85}
  - type: lathe
    name: roof
    bone: deck
    profile: [[0, 0], [96, -6], [60, 34], [66, 32], [34, 78], [40, 76], [14, 124]]
    color: side
  - type: lathe
    name: eaves
    bone: deck
    profile: [[86, -12], [100, -9], [94, 0]]
    color: trim
    metal: 50
  - type: lathe
    name: cup
    bone: deck
    profile: [[18, 116], [12, 128], [24, 138], [0, 136]]
    color: gold
    metal: 80
  - type: lathe
    name: crystal
    bone: focus
    profile: [[0, -30], [24, 0], [0, 40]]
    sides: 6
    color: magic
    shade: 90
    glow: 45
animations:
  - name: fight
    keys:
      - {bone: focus}
      - {bone: focus, at: 36, scale: 80}
      - {bone: focus, at: 50, scale: 135}
      - {bone: focus, at: 80}
