format: 1
wave: noise
pitch: 3000
slide: -8
attack: 30
length: 120
decay: 320
volume: 7
