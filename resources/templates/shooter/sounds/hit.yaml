format: 1
wave: noise
pitch: 1800
length: 10
decay: 50
volume: 22
