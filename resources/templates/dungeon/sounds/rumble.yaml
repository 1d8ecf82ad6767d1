format: 1
wave: noise
pitch: 130
slide: -26
length: 120
decay: 800
volume: 70
