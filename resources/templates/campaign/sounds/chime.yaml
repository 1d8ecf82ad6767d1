format: 1
pitch: 300
slide: 24
vibrato: 350
vibrato_speed: 16
length: 320
decay: 280
volume: 22
