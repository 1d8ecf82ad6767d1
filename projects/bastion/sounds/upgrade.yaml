format: 1
wave: triangle
pitch: 392
slide: 5
jump: 7
jump_at: 90
length: 170
decay: 260
