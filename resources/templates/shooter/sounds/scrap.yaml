format: 1
wave: triangle
pitch: 1320
jump: 5
jump_at: 40
length: 50
decay: 120
volume: 40
