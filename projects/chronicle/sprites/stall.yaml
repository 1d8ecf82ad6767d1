format: 1
width: 153
height: 138
pivot: {x: 61, y: 108}
