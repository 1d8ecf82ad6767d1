format: 1
wave: triangle
pitch: 1040
slide: -2
length: 12
decay: 45
volume: 9
channel: voice
