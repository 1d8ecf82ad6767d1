format: 1
width: 190
height: 164
pivot: {x: 83, y: 122}
