format: 1
wave: triangle
pitch: 1175
jump: 7
length: 80
decay: 260
