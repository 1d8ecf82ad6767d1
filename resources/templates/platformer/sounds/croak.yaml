format: 1
wave: saw
pitch: 85
slide: 5
vibrato: 700
vibrato_speed: 30
length: 200
decay: 100
