format: 1
wave: saw
pitch: 392
slide: -22
length: 110
decay: 220
volume: 45
