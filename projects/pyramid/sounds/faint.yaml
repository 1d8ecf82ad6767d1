format: 1
pitch: 587
slide: -30
vibrato: 200
vibrato_speed: 11
length: 650
decay: 300
volume: 34
