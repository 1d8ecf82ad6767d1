format: 1
width: 240
height: 540
