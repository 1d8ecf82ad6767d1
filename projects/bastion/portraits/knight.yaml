format: 1
model: lion_knight
size: 192
camera: {frames: bust, yaw: -18, zoom: 125}
