format: 1
pitch: 988
jump: 5
jump_at: 70
length: 90
decay: 240
volume: 35
