format: 1
wave: noise
pitch: 320
slide: -22
length: 40
decay: 380
