format: 1
wave: sine
pitch: 698
jump: 7
jump_at: 160
length: 320
decay: 1200
volume: 28
