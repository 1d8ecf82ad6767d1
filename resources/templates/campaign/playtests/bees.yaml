format: 1
about: "From the title through both battles, with the jam given to the bees."
expect:
  - {type: scene, scene: screen:the fair}
  - {type: variable, variable: bees, value: true}
  - {type: variable, variable: frog, value: false}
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
  1 intent="interact 3"
  75
  1 over="talk:next"
  31
  1 over="talk:pick:0"
  31
  1 over="talk:next"
  2
  1 intent="interact 2"
  45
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
  1 {click} over="build:hive"
  1
  1 {click} over="build:hive"
  2
  1 {click} over="slot:4"
  1
  1 {click} over="build:hive"
  1
  1 {click} over="build:hive"
  2
  1 {click} over="slot:7"
  1
  1 {click} over="build:hive"
  1
  1 {click} over="build:hive"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[560,329]
  21
  1 {click} over="power"
  1
  1 {click} ground=[41,336]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[560,273]
  381
  1 {click} over="slot:3"
  1
  1 {click} over="build:hive"
  1
  1 {click} over="build:hive"
  192
  1 {click} over="slot:2"
  1
  1 {click} over="build:hive"
  1
  1 {click} over="build:hive"
  232
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:hive:0"
  1
  1 {click} over="upgrade:hive:0"
  72
  1 {click} over="power"
  1
  1 {click} ground=[112,281]
  11
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:hive:0"
  1
  1 {click} over="upgrade:hive:0"
  42
  1 {click} over="wave"
  301
  1 {click} over="slot:3"
  1
  1 {click} over="upgrade:hive:0"
  1
  1 {click} over="upgrade:hive:0"
  382
  1 {click} over="slot:9"
  1
  1 {click} over="build:peas"
  1
  1 {click} over="build:peas"
  82
  1 {click} over="continue"
  36
