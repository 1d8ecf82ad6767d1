format: 1
rig: mount
colors: {coat: "#b0703c", mane: "#3d2a20", muzzle: "#e8cdb0", hoof: "#3a3230", leather: "#6a4024", gold: "#f2c14e"}
parts:
  - {type: limb, name: body, at: [0, 0, -38], to: [0, 2, 72], radii: [34, 31, 35], color: coat}
  - {type: limb, name: neck, bone: neck, to: [0, 48, 24], bend: [0, 4, -3], radii: [26, 17], color: coat}
  - {type: limb, name: head, bone: head, at: [0, 5, 4], to: [0, -18, 36], radii: [22, 15], color: coat}
  - {type: ball, name: muzzle, bone: head, at: [0, -16, 44], turn: [28, 0, 0], size: [33, 31, 32], color: muzzle}
  - {type: ball, name: nostrils, bone: head, at: [8, -13, 57], size: [5, 7, 5], mirror: true, color: hoof}
  - {type: ball, name: eyes, bone: head, at: [14, 9, 16], turn: [0, 55, 0], size: [13, 14, 9], mirror: true, color: "#ffffff", glow: 30}
  - {type: ball, name: pupils, bone: head, at: [16, 9, 18], turn: [0, 50, 0], size: [9, 10, 6], mirror: true, color: "#241a18", metal: 40}
  - {type: limb, name: ears, bone: head, at: [11, 22, -3], to: [5, 19, -2], radii: [5, 6, 1], mirror: true, color: coat}
  - {type: limb, name: mane, bone: neck, at: [0, 72, 22], to: [0, -54, -44], bend: [0, 8, -10], radii: [8, 12, 11, 6], color: mane, sway: 40}
  - {type: limb, name: forelock, bone: head, at: [0, 26, 2], to: [2, -9, 22], bend: [0, 4, 3], radii: [7, 7, 2], color: mane}
  - {type: limb, name: tail, bone: tail, to: [0, -58, -26], bend: [0, 14, -16], radii: [6, 13, 11, 2], color: mane, sway: 100}
  - {type: limb, name: shoulders, bone: arm_l, at: [0, 4, 0], to: [0, -38, 0], radii: [16, 9], mirror: true, color: coat}
  - {type: limb, name: haunches, bone: thigh_l, at: [0, 6, 0], to: [0, -40, 0], radii: [19, 9], mirror: true, color: coat}
  - {type: limb, name: forelegs, bone: forearm_l, to: [0, -30, 0], radii: [8, 10], mirror: true, color: coat, fade: muzzle}
  - {type: limb, name: hind legs, bone: shin_l, to: [0, -30, 0], radii: [8, 10], mirror: true, color: coat, fade: muzzle}
  - {type: cylinder, name: front feet, bone: hand_l, at: [0, -5, 1], size: [25, 14, 27], round: 2, taper: 80, mirror: true, color: hoof}
  - {type: cylinder, name: hind feet, bone: foot_l, at: [0, -5, 1], size: [25, 14, 27], round: 2, taper: 80, mirror: true, color: hoof}
