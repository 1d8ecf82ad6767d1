format: 1
width: 83
height: 64
pivot: {x: 39, y: 45}
