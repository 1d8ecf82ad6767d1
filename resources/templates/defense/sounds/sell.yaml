format: 1
wave: pulse
pitch: 1175
jump: 5
length: 80
decay: 220
volume: 22
