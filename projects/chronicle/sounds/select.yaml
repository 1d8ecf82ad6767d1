format: 1
wave: sine
pitch: 660
jump: 5
jump_at: 50
decay: 160
volume: 20
