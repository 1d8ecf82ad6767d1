format: 1
pitch: 131
jump: -2
jump_at: 90
length: 160
decay: 60
volume: 30
