format: 1
wave: triangle
pitch: 300
slide: -16
length: 25
decay: 110
volume: 24
