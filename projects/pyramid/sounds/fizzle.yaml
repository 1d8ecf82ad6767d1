format: 1
wave: noise
pitch: 1800
slide: -12
length: 10
decay: 70
volume: 20
