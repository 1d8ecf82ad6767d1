format: 1
wave: saw
pitch: 220
slide: -12
vibrato: 120
length: 160
decay: 260
volume: 32
