format: 1
model: stag_warden
size: 192
color: "#3f9a4f"
trim: "#e6d9a8"
camera: {frames: bust, yaw: -18}
