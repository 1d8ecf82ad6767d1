format: 1
wave: pulse
pitch: 240
slide: 19
length: 80
decay: 140
volume: 22
