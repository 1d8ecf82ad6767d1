format: 1
wave: noise
pitch: 900
slide: -8
length: 5
decay: 40
volume: 12
