format: 1
wave: triangle
pitch: 117
slide: 14
attack: 400
length: 900
decay: 1500
volume: 34
