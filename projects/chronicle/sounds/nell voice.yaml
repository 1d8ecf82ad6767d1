format: 1
wave: triangle
pitch: 520
slide: -2
length: 12
decay: 45
volume: 9
channel: voice
