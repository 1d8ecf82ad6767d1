format: 1
wave: saw
pitch: 392
slide: -22
length: 110
decay: 200
volume: 40
