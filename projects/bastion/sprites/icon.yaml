format: 1
width: 256
height: 256
