format: 1
rig: mount
build: {legs: 76}
colors: {coat: "#6f7486", pale: "#d9d6d4", dark: "#3a3c4a", eyes: "#ffcf3a"}
bones:
  - {name: head, at: [0, 22, 30]}
parts:
  - {type: limb, name: body, at: [0, 0, -40], to: [0, 2, 70], radii: [27, 27, 35], color: coat}
  - {type: limb, name: neck, bone: neck, at: [0, -4, -4], to: [0, 20, 24], radii: [32, 25], color: coat}
  - {type: limb, name: ruff, bone: neck, at: [0, -2, 22], to: [0, -38, 0], bend: [0, 0, 5], radii: [22, 18, 3], color: pale}
  - {type: limb, name: hackles, bone: neck, at: [0, 34, 14], to: [0, 12, -24], radii: [11, 1], copies: 2, step: [0, -10, -15], color: dark}
  - {type: ball, name: head, bone: head, at: [0, 4, 8], size: [56, 48, 52], color: coat}
  - {type: limb, name: cheeks, bone: head, at: [17, -6, 12], to: [21, -7, -14], radii: [13, 1], mirror: true, color: pale}
  - {type: limb, name: muzzle, bone: head, at: [0, -1, 26], to: [0, -3, 26], radii: [14, 10], color: coat, fade: pale}
  - {type: limb, name: jaw, bone: head, at: [0, -14, 20], to: [0, -9, 26], radii: [10, 6], color: pale}
  - {type: limb, name: fangs, bone: head, at: [7, -11, 50], to: [0, -9, 1], radii: [3, 1], mirror: true, color: "#ffffff"}
  - {type: ball, name: nose, bone: head, at: [0, 1, 60], size: [13, 10, 10], color: "#1e1c24", metal: 30}
  - {type: ball, name: eyes, bone: head, at: [13, 13, 27], turn: [0, 30, 18], size: [13, 9, 8], mirror: true, color: eyes, glow: 80}
  - {type: ball, name: pupils, bone: head, at: [13, 13, 31], size: [4, 7, 3], mirror: true, color: "#1e1c24"}
  - {type: limb, name: brows, bone: head, at: [6, 16, 30], to: [14, 5, -7], radii: [3], mirror: true, color: dark}
  - {type: plate, name: ears, bone: head, at: [16, 21, 2], turn: [0, 20, -16], outline: [[-11, 0], [11, 0], [0, 29]], thickness: 10, bevel: 4, mirror: true, color: coat, fade: dark}
  - {type: limb, name: tail, bone: tail, at: [0, -6, 4], to: [0, -14, -58], bend: [0, -10, 0], radii: [7, 14, 12, 2], color: coat, fade: pale, sway: 80}
  - {type: limb, name: shoulders, bone: arm_l, at: [0, 8, 0], to: [0, -42, 0], radii: [17, 10], mirror: true, color: coat}
  - {type: limb, name: haunches, bone: thigh_l, at: [0, 10, 0], to: [0, -44, 0], radii: [19, 9], mirror: true, color: coat}
  - {type: limb, name: forelegs, bone: forearm_l, to: [0, -34, 0], radii: [9], mirror: true, color: coat, fade: pale}
  - {type: limb, name: hind legs, bone: shin_l, to: [0, -34, 0], radii: [9], mirror: true, color: coat, fade: pale}
  - {type: box, name: front feet, bone: hand_l, at: [0, -4, 5], size: [23, 16, 29], round: 7, mirror: true, color: pale}
  - {type: box, name: hind feet, bone: foot_l, at: [0, -4, 5], size: [23, 16, 29], round: 7, mirror: true, color: pale}
