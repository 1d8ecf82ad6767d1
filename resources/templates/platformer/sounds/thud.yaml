format: 1
wave: noise
pitch: 140
slide: -14
length: 80
decay: 420
volume: 70
