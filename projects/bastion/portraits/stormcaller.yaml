format: 1
model: stormcaller
size: 192
color: "#7a55c8"
trim: "#9fe4ff"
camera: {frames: bust, yaw: -18}
