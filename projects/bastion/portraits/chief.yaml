format: 1
model: tusked_chief
size: 192
color: "#a82f35"
trim: "#e8dcc0"
camera: {frames: bust, yaw: -18}
