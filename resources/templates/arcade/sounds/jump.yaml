format: 1
wave: pulse
pitch: 262
slide: 14
length: 70
decay: 110
volume: 30
