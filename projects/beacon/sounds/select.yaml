format: 1
wave: sine
pitch: 990
length: 30
decay: 140
volume: 18
