format: 1
wave: saw
pitch: 330
slide: -20
