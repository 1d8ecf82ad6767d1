format: 1
about: "From the title through both battles, with the jam given to the frog."
expect:
  - {type: scene, scene: screen:the fair}
  - {type: variable, variable: bees, value: false}
  - {type: variable, variable: frog, value: true}
inputs: |
  30
  1 confirm
  835
  1 intent="interact 2"
  66
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:pick:0"
  36
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:8"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  2
  1 {click} over="slot:9"
  1
  1 {click} over="build:toadstool"
  1
  1 {click} over="build:toadstool"
  2
  1 {click} over="slot:6"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[480,223]
  371
  1 {click} over="power"
  1
  1 {click} ground=[48,112]
  111
  1 {click} over="slot:4"
  1
  1 {click} over="build:toadstool"
  1
  1 {click} over="build:toadstool"
  252
  1 {click} over="slot:3"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  272
  1 {click} over="slot:5"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  152
  1 {click} over="slot:7"
  1
  1 {click} over="build:toadstool"
  1
  1 {click} over="build:toadstool"
  132
  1 {click} over="continue"
  37
  1 intent="interact 2"
  30
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  2
  1 intent="interact 4"
  108
  1 over="talk:next"
  31
  1 over="talk:pick:0"
  31
  1 over="talk:next"
  2
  1 intent="interact 2"
  87
  1 over="talk:next"
  31
  1 over="talk:pick:0"
  31
  1 over="talk:next"
  31
  1 over="talk:next"
  36
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:8"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  2
  1 {click} over="slot:3"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="build:frog"
  2
  1 {click} over="slot:7"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="build:frog"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[560,273]
  21
  1 {click} over="power"
  1
  1 {click} ground=[41,336]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[598,256]
  11
  1 {click} over="slot:9"
  1
  1 {click} over="build:toadstool"
  1
  1 {click} over="build:toadstool"
  412
  1 {click} over="slot:4"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="build:frog"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[368,267]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[560,273]
  251
  1 {click} over="slot:2"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="build:frog"
  192
  1 {click} over="slot:6"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="build:frog"
  1
  1 {click} over="power"
  1
  1 {click} ground=[112,193]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[368,267]
  11
  1 {click} over="slot:5"
  1
  1 {click} over="build:toadstool"
  1
  1 {click} over="build:toadstool"
  372
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:toadstool:0"
  1
  1 {click} over="upgrade:toadstool:0"
  152
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:peas:0"
  1
  1 {click} over="upgrade:peas:0"
  282
  1 {click} over="continue"
  36
