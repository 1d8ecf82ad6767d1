format: 1
pitch: 130
slide: -3
length: 90
decay: 60
volume: 20
