format: 1
pitch: 240
slide: -20
length: 30
decay: 110
volume: 40
