format: 1
wave: noise
pitch: 500
slide: 24
attack: 30
decay: 170
volume: 34
