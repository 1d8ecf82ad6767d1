format: 1
wave: triangle
pitch: 330
slide: -24
length: 40
decay: 140
volume: 70
