format: 1
wave: noise
pitch: 300
slide: 10
attack: 180
length: 160
decay: 700
volume: 17
