format: 1
extends: person
build: {size: 108, bulk: 142, head: 96, arms: 122, legs: 88}
colors: {skin: "#7fae4a", hair: "#2c2628", eyes: "#b3261a", cloth: "#8a3a28", legs: "#4a3a30", leather: "#5a3a24", iron: "#6a707c", bone: "#f4ead0"}
remove: [mouth]
parts:
  - {type: ball, name: head, bone: head, at: [0, 22, 10], size: [56, 52, 52], color: skin}
  - {type: box, name: jaw, bone: head, at: [0, 5, 22], size: [50, 22, 40], round: 10, color: skin, shade: 94}
  - {type: limb, name: tusks, bone: head, at: [15, 13, 37], to: [5, 15, 3], bend: [2, -1, 2], radii: [4, 3, 1], mirror: true, color: bone}
  - {type: ball, name: nose, bone: head, at: [0, 21, 36], size: [17, 10, 11], color: skin, shade: 85}
  - {type: ball, name: eyes, bone: head, at: [12, 28, 31], turn: [0, 22, 0], size: [13, 11, 8], mirror: true, color: "#ffe98a", glow: 50}
  - {type: ball, name: pupils, bone: head, at: [11, 28, 35], size: [6, 7, 4], mirror: true, color: eyes}
  - {type: limb, name: brows, bone: head, at: [4, 32, 35], to: [16, 6, -7], radii: [4], mirror: true, color: skin, shade: 68}
  - {type: plate, name: ears, bone: head, at: [24, 24, 8], turn: [0, 20, 0], outline: [[0, -8], [16, -2], [27, 16], [0, 9]], thickness: 7, bevel: 3, mirror: true, color: skin}
  - {type: limb, name: hair, bone: head, at: [0, 46, 10], to: [0, -2, -36], bend: [0, 18, 2], radii: [7, 10, 2], color: hair, sway: 60}
  - {type: lathe, name: torso, bone: chest, profile: [[20, -4], [25, 12], [29, 34], [21, 50], [0, 57]], smooth: true, depth: 76, color: skin}
  - {type: cylinder, name: strap, bone: chest, at: [0, 25, 0], turn: [0, 0, 42], size: [72, 9, 47], round: 2, color: leather}
  - {type: limb, name: arms, bone: arm_l, to: [6, -23, 0], radii: [13, 9], mirror: true, color: skin}
  - {type: cylinder, name: bracers, bone: forearm_l, at: [0, 0, 14], turn: [90, 0, 0], size: [21, 15, 21], round: 2, mirror: true, color: leather}
  - {type: ball, name: hands, bone: hand_l, size: [26, 25, 27], mirror: true, color: skin}
  - {type: ball, name: pauldron, bone: arm_l, at: [3, 5, 0], turn: [0, 0, -24], size: [35, 26, 34], color: iron, metal: 70}
  - {type: limb, name: spikes, bone: arm_l, at: [7, 14, -7], to: [8, 17, 0], radii: [4, 1], copies: 2, step: [0, 0, 14], color: bone}
  - {type: ball, name: buckle, bone: hips, at: [0, 6, 21], size: [14, 18, 7], color: bone}
  - {type: model, name: weapon, bone: hand_r, model: axe}
