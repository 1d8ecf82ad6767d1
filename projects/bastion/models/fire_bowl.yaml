format: 1
colors: {brass: "#e8b850"}
bones:
  - {name: fire, at: [0, 34, 0]}
parts:
  - type: lathe
    name: bowl
    profile: [[20, 0], [56, 18], [70, 46], [60, 46], [0, 30]]
    color: brass
    metal: 70
  - type: cylinder
    name: coals
    at: [0, 40, 0]
    size: [118, 6, 118]
    round: 0
    color: "#d83810"
    glow: 90
  - {type: model, name: fire, bone: fire, model: flames, scale: 115}
animations:
  - keys:
      - {bone: fire}
      - {bone: fire, at: 25, turn: [0, 40, 0], scale: 108}
      - {bone: fire, at: 50}
      - {bone: fire, at: 75, turn: [0, -40, 0], scale: 110}
  - name: fight
    keys:
      - {bone: fire}
      - {bone: fire, at: 36, scale: 75}
      - {bone: fire, at: 50, scale: 150}
      - {bone: fire, at: 80}
