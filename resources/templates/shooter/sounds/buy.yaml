format: 1
pitch: 523
slide: 12
jump: 7
jump_at: 90
length: 160
decay: 200
volume: 30
