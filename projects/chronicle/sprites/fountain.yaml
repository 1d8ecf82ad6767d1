format: 1
width: 126
height: 98
pivot: {x: 63, y: 67}
