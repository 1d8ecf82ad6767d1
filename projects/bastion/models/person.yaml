format: 1
rig: person
colors: {skin: "#f2bd94", hair: "#7a4524", eyes: "#2b3550", cloth: side, legs: "#6d5a4a", leather: "#7d4c2a", gold: "#f2c14e"}
parts:
  - {type: ball, name: head, bone: head, at: [0, 26, 2], size: [57, 55, 54], color: skin}
  - {type: ball, name: ears, bone: head, at: [28, 23, 1], size: [8, 14, 10], mirror: true, color: skin}
  - {type: ball, name: nose, bone: head, at: [0, 20, 29], size: [11, 10, 11], color: skin, shade: 96}
  - {type: ball, name: eyes, bone: head, at: [11, 28, 24], turn: [0, 20, 0], size: [13, 14, 9], mirror: true, color: "#ffffff", glow: 40}
  - {type: ball, name: pupils, bone: head, at: [11, 28, 27], turn: [0, 14, 0], size: [8, 10, 6], mirror: true, color: eyes, metal: 40}
  - {type: limb, name: brows, bone: head, at: [5, 37, 27], to: [13, 1, -5], bend: [0, 2, 1], radii: [2], mirror: true, color: hair}
  - {type: limb, name: mouth, bone: head, at: [-7, 13, 24], to: [14, 0, 0], bend: [0, -2, 1], radii: [1], color: "#9a4638"}
  - {type: ball, name: hair, bone: head, at: [0, 33, -4], turn: [-25, 0, 0], size: [62, 52, 58], color: hair}
  - {type: limb, name: hair, bone: head, at: [10, 52, 12], to: [-30, -9, 7], bend: [0, 3, 6], radii: [9, 8, 2], color: hair, shade: 112}
  - {type: limb, name: hair, bone: head, at: [12, 51, 12], to: [13, -13, 3], bend: [2, 2, 3], radii: [8, 6, 2], color: hair, shade: 112}
  - {type: lathe, name: torso, bone: chest, profile: [[20, -4], [25, 14], [28, 34], [19, 47], [0, 51]], smooth: true, depth: 78, color: cloth}
  - {type: lathe, name: skirt, bone: hips, profile: [[0, -14], [29, -17], [22, 8]], depth: 80, color: cloth, shade: 85}
  - {type: cylinder, name: belt, bone: hips, at: [0, 7, 0], size: [50, 10, 41], round: 2, color: leather}
  - {type: box, name: buckle, bone: hips, at: [0, 7, 20], size: [13, 12, 5], color: gold, metal: 80}
  - {type: limb, name: arms, bone: arm_l, to: [6, -24, 0], radii: [11, 9], mirror: true, color: cloth}
  - {type: limb, name: forearms, bone: forearm_l, to: [0, 0, 19], radii: [8, 9], mirror: true, color: skin}
  - {type: ball, name: hands, bone: hand_l, size: [21, 21, 23], mirror: true, color: skin}
  - {type: ball, name: thumbs, bone: hand_l, at: [-7, 7, 2], size: [10, 9, 13], mirror: true, color: skin}
  - {type: limb, name: thighs, bone: thigh_l, to: [0, -24, 0], radii: [12, 10], mirror: true, color: legs}
  - {type: limb, name: shins, bone: shin_l, at: [0, -4, 0], to: [0, -20, 0], radii: [11, 9], mirror: true, color: leather}
  - {type: box, name: feet, bone: foot_l, at: [0, -4, 6], size: [22, 16, 35], round: 7, taper: 88, mirror: true, color: leather, shade: 90}
