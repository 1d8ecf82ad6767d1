format: 1
wave: saw
pitch: 420
slide: -22
vibrato: 200
length: 100
decay: 200
volume: 40
