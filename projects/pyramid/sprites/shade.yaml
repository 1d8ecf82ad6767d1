format: 1
colors: indexed
width: 320
height: 169
