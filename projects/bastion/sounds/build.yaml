format: 1
wave: triangle
pitch: 196
jump: 7
jump_at: 80
length: 140
decay: 160
volume: 55
