format: 1
colors: {dusk: "#5a4c94", marble: "#dcd8f0", magic: "#6fe3ff"}
bones:
  - {name: orbit, at: [0, 430, 0], motion: spins}
parts:
  - type: lathe
    name: steps
    profile: [[232, 0], [226, 22], [200, 22], [194, 44], [0, 44]]
    sides: 6
    color: dusk
  - type: lathe
    name: hall
    profile: [[150, 44], [126, 170], [144, 184], [144, 198], [0, 198]]
    sides: 6
    color: marble
  - {type: lathe, name: roof, profile: [[148, 196], [66, 260]], sides: 6, color: side}
  - type: lathe
    name: spire
    profile: [[66, 250], [46, 400], [72, 424], [72, 438], [0, 438]]
    sides: 6
    color: marble
  - {type: model, name: heart, at: [0, 520, 0], model: crystal, scale: 220}
  - {type: model, name: shards, bone: orbit, at: [0, 20, 126], model: crystal, scale: 90, around: 3}
  - type: lathe
    name: towers
    at: [150, 0, -84]
    profile: [[48, 0], [28, 230], [42, 246], [42, 256]]
    sides: 6
    color: marble
    mirror: true
    copies: 2
    step: [0, 0, 168]
  - type: lathe
    name: tower roofs
    at: [150, 256, -84]
    profile: [[48, 0], [18, 50], [0, 130]]
    sides: 6
    color: side
    mirror: true
    copies: 2
    step: [0, 0, 168]
  - type: plate
    name: arch
    at: [0, 40, 126]
    outline: [[0, 0], [52, 0], [52, 70], [0, 138], [-52, 70], [-52, 0]]
    thickness: 36
    bevel: 4
    color: side
  - type: plate
    name: door
    at: [0, 40, 144]
    outline: [[0, 0], [34, 0], [34, 64], [0, 110], [-34, 64], [-34, 0]]
    thickness: 6
    bevel: 0
    color: "#38b0f0"
    fade: magic
    glow: 80
  - type: plate
    name: window
    at: [0, 330, 48]
    outline: [[0, -34], [14, 0], [0, 40], [-14, 0]]
    thickness: 12
    bevel: 0
    color: magic
    glow: 100
