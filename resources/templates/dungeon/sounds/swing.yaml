format: 1
wave: noise
pitch: 500
slide: 22
attack: 70
length: 10
decay: 110
volume: 35
