format: 1
wave: sine
pitch: 880
jump: 5
jump_at: 70
length: 110
decay: 420
volume: 22
