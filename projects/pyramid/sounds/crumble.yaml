format: 1
wave: noise
pitch: 460
slide: -30
length: 50
decay: 340
