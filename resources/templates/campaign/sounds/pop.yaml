format: 1
pitch: 740
length: 30
decay: 40
volume: 22
