format: 1
width: 960
height: 540
