format: 1
wave: triangle
pitch: 466
jump: 12
jump_at: 140
length: 260
decay: 800
volume: 26
