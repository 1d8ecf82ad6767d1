format: 1
pitch: 523
slide: 12
vibrato: 700
vibrato_speed: 14
length: 360
decay: 200
volume: 28
