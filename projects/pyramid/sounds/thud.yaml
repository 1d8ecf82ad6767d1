format: 1
wave: triangle
pitch: 170
slide: -22
length: 30
decay: 170
volume: 85
