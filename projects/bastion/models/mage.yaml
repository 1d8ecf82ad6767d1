format: 1
extends: person
fight: cast
colors: {hair: "#eef0f4", magic: "#6fe3ff"}
remove: [thighs, mouth, buckle]
parts:
  - {type: ball, name: hair, bone: head, at: [0, 22, -8], size: [62, 54, 52], color: hair}
  - {type: lathe, name: hat, bone: head, at: [0, 45, -2], turn: [-14, 0, 0], profile: [[0, 0], [48, -3], [46, 2], [28, 6], [18, 30]], color: cloth}
  - {type: limb, name: hat, bone: head, at: [0, 68, -8], to: [10, 32, -34], bend: [-3, 11, 9], radii: [20, 11, 6, 2], color: cloth, sway: 40}
  - {type: cylinder, name: hat band, bone: head, at: [0, 55, -4], turn: [-14, 0, 0], size: [58, 9, 58], taper: 87, color: trim}
  - {type: limb, name: beard, bone: head, at: [0, 5, 16], to: [0, -34, 15], bend: [0, 0, 5], radii: [17, 13, 2], color: hair, sway: 40}
  - {type: limb, name: moustache, bone: head, at: [3, 15, 29], to: [17, -8, -2], bend: [2, 2, 2], radii: [4, 5, 1], mirror: true, color: hair}
  - {type: limb, name: brows, bone: head, at: [5, 36, 28], to: [17, 1, -4], bend: [0, 3, 1], radii: [3, 3, 1], mirror: true, color: hair}
  - {type: lathe, name: skirt, bone: hips, profile: [[0, -40], [38, -44], [31, -20], [22, 8]], depth: 92, color: cloth, shade: 88}
  - {type: limb, name: shins, bone: shin_l, at: [0, -8, 0], to: [0, -16, 0], radii: [8], mirror: true, color: cloth, shade: 80}
  - {type: lathe, name: hem, bone: hips, profile: [[0, -44], [40, -46], [37, -37]], depth: 92, color: trim}
  - {type: cylinder, name: belt, bone: hips, at: [0, 7, 0], size: [50, 9, 45], round: 3, color: trim}
  - {type: cylinder, name: forearms, bone: forearm_l, at: [0, -1, 8], turn: [90, 0, 0], size: [18, 30, 18], round: 3, taper: 160, mirror: true, color: cloth}
  - {type: model, name: weapon, bone: hand_r, turn: [-12, 0, 0], model: staff}
