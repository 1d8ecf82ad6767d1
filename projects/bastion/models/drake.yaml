format: 1
rig: flyer
colors: {scales: "#c8452f", belly: "#f5cf8a", wing: "#f09a4a", horn: "#f4ead0", eyes: "#ffe04a"}
parts:
  - {type: ball, name: body, size: [60, 58, 88], color: scales}
  - {type: ball, name: belly, at: [0, -7, 7], size: [50, 50, 76], color: belly}
  - {type: limb, name: neck, bone: neck, at: [0, -4, -4], to: [0, 32, 22], bend: [0, -4, 4], radii: [20, 14], color: scales}
  - {type: ball, name: head, bone: head, at: [0, 8, 6], size: [48, 42, 48], color: scales}
  - {type: box, name: snout, bone: head, at: [0, 3, 34], size: [32, 20, 40], round: 9, color: scales}
  - {type: box, name: jaw, bone: head, at: [0, -12, 27], turn: [16, 0, 0], size: [27, 11, 42], round: 5, color: belly}
  - {type: limb, name: fangs, bone: head, at: [11, -5, 45], to: [0, -7, 0], radii: [3, 1], mirror: true, copies: 2, step: [1, 0, -10], color: horn}
  - {type: ball, name: nostrils, bone: head, at: [7, 12, 47], size: [6, 5, 7], mirror: true, color: scales, shade: 40}
  - {type: ball, name: eyes, bone: head, at: [14, 17, 20], turn: [0, 40, 10], size: [15, 13, 9], mirror: true, color: eyes, glow: 70}
  - {type: ball, name: pupils, bone: head, at: [15, 17, 24], turn: [0, 30, 0], size: [5, 10, 4], mirror: true, color: "#2a1410"}
  - {type: limb, name: brows, bone: head, at: [7, 21, 24], to: [13, 6, -10], radii: [4], mirror: true, color: scales, shade: 75}
  - {type: limb, name: horns, bone: head, at: [12, 24, -2], to: [10, 22, -30], bend: [2, -3, -6], radii: [7, 5, 1], mirror: true, color: horn}
  - {type: plate, name: crest, at: [0, 25, 14], turn: [0, 90, 0], outline: [[-9, -4], [9, -4], [8, 17]], thickness: 6, bevel: 3, copies: 3, step: [0, -3, -20], color: wing}
  - {type: limb, name: tail, bone: tail, to: [0, -6, -44], radii: [18, 10], color: scales}
  - {type: limb, name: tail tip, bone: tail_tip, to: [0, 10, -42], bend: [0, -5, 0], radii: [10, 4], color: scales}
  - {type: plate, name: barb, bone: tail_tip, at: [0, 9, -38], turn: [-68, 0, 0], outline: [[0, 4], [15, -2], [0, 30], [-15, -2]], thickness: 6, bevel: 3, color: wing}
  - {type: limb, name: wing arms, bone: wing_l, to: [56, 0, 10], radii: [9, 6], mirror: true, color: scales}
  - {type: limb, name: wing fingers, bone: wing_tip_l, to: [76, 0, -22], bend: [2, 0, 8], radii: [6, 4, 2], mirror: true, color: scales}
  - {type: limb, name: wing ribs, bone: wing_tip_l, to: [38, 0, -56], radii: [4, 2], mirror: true, color: scales}
  - {type: limb, name: wing ribs, bone: wing_tip_l, to: [0, 0, -68], radii: [4, 2], mirror: true, color: scales}
  - {type: limb, name: claws, bone: wing_tip_l, to: [2, 4, 17], radii: [5, 1], mirror: true, color: horn}
  - {type: plate, name: wings, bone: wing_l, turn: [-90, 0, 0], outline: [[-2, 0], [56, -10], [56, 58], [42, 46], [24, 42], [-2, 48]], thickness: 2, bevel: 0, mirror: true, color: scales, fade: wing}
  - {type: plate, name: wing tips, bone: wing_tip_l, turn: [-90, 0, 0], outline: [[0, 0], [40, 3], [76, 22], [56, 26], [43, 38], [38, 56], [24, 52], [10, 56], [0, 68]], thickness: 2, bevel: 0, mirror: true, color: scales, fade: wing}
  - {type: limb, name: legs, bone: leg_l, to: [3, -34, 2], bend: [0, 0, 7], radii: [15, 9, 6], mirror: true, color: scales}
  - {type: ball, name: feet, bone: leg_l, at: [3, -38, 8], size: [19, 12, 26], mirror: true, color: belly}
