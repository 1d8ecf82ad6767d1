format: 1
model: anvil_queen
size: 192
color: "#b5532a"
trim: "#d9c48a"
camera: {frames: bust, yaw: -18}
