format: 1
wave: sine
pitch: 230
slide: -14
length: 14
decay: 80
volume: 55
