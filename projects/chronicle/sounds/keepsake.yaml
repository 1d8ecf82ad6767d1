format: 1
wave: sine
pitch: 784
jump: 7
jump_at: 90
length: 130
decay: 480
volume: 24
