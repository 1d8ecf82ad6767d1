format: 1
wave: noise
pitch: 2400
slide: -18
attack: 15
length: 20
decay: 90
volume: 30
