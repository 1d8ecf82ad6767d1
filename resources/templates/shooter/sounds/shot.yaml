format: 1
wave: pulse
pitch: 1100
slide: -20
length: 15
decay: 90
volume: 18
