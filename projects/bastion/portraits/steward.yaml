format: 1
model: mage
size: 192
color: "#6a5a48"
camera: {frames: bust, yaw: -18}
hide: [hat, hat band, weapon]
