format: 1
wave: noise
pitch: 150
slide: -22
length: 40
decay: 320
volume: 32
