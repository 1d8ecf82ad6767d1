format: 1
wave: noise
pitch: 1800
slide: -14
length: 8
decay: 50
volume: 12
