format: 1
extends: forge_keep
colors: {ember: "#ff8a20", iron: "#565c6a", copper: "#d9803e", steel: "#b4c0d4"}
bones:
  - {name: deck, at: [0, 60, 0]}
  - {name: ram, parent: deck, at: [0, 130, 0]}
parts:
  - {type: lathe, name: wall, profile: [[108, 24], [100, 60]], sides: 8, color: granite}
  - type: cylinder
    name: anvil
    bone: deck
    at: [0, 16, 0]
    size: [130, 20, 130]
    sides: 8
    color: ember
    glow: 80
  - type: box
    name: posts
    bone: deck
    at: [92, 130, 0]
    size: [36, 260, 52]
    round: 4
    taper: 80
    color: granite
    mirror: true
  - {type: box, name: beam, bone: deck, at: [0, 264, 0], size: [230, 40, 60], round: 6, color: side}
  - {type: model, name: gears, bone: deck, at: [62, 264, 36], model: gear, scale: 80, mirror: true}
  - type: lathe
    name: weight
    bone: ram
    profile: [[0, -46], [68, -46], [74, -30], [74, 30], [50, 52], [0, 52]]
    sides: 8
    color: iron
    metal: 60
  - type: cylinder
    name: weight band
    bone: ram
    size: [156, 20, 156]
    round: 0
    sides: 8
    color: copper
    metal: 70
  - type: cylinder
    name: rod
    bone: ram
    at: [0, 120, 0]
    size: [30, 170, 30]
    color: steel
    metal: 80
animations:
  - name: fight
    keys:
      - {bone: ram}
      - {bone: ram, at: 36, move: [0, 26, 0]}
      - {bone: ram, at: 50, move: [0, -60, 0]}
      - {bone: ram, at: 64, move: [0, -60, 0]}
