format: 1
wave: pulse
pitch: 300
slide: 12
length: 50
decay: 90
volume: 25
