format: 1
wave: noise
pitch: 150
slide: -18
length: 90
decay: 420
volume: 55
