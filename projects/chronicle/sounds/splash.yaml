format: 1
wave: noise
pitch: 1500
slide: -10
attack: 140
length: 300
decay: 900
volume: 14
