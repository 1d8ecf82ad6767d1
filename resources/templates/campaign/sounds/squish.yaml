format: 1
wave: noise
pitch: 420
slide: -30
length: 30
decay: 160
volume: 22
