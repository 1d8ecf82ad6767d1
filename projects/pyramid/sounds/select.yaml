format: 1
wave: pulse
pitch: 659
jump: 5
jump_at: 45
length: 70
decay: 90
volume: 30
