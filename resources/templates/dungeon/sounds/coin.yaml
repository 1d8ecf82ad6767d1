format: 1
pitch: 1047
jump: 7
jump_at: 70
length: 90
decay: 260
