format: 1
wave: sine
pitch: 1320
slide: 7
length: 20
decay: 170
volume: 14
