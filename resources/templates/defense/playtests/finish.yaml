format: 1
about: "Wins every battle of the campaign, by mouse."
expect:
  - {type: scene, scene: campaign:valley}
  - {type: stars, side: kingdom, battle: meadow}
  - {type: stars, side: kingdom, battle: crossing}
inputs: |
  10
  1 {click} over="battle:meadow"
  1
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:4"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:8"
  1
  1 {click} over="build:frost"
  1
  1 {click} over="build:frost"
  2
  1 {click} over="wave"
  11
  1 {click} over="slot:9"
  1
  1 {click} over="build:barracks"
  1
  1 {click} over="build:barracks"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[472,193]
  552
  1 {click} over="slot:7"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[438,104]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[397,104]
  11
  1 {click} over="power"
  1
  1 {click} ground=[168,101]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[438,104]
  371
  1 {click} over="slot:6"
  1
  1 {click} over="build:frost"
  1
  1 {click} over="build:frost"
  382
  1 {click} over="slot:3"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  132
  1 {click} over="power"
  1
  1 {click} ground=[204,232]
  91
  1 {click} over="slot:10"
  1
  1 {click} over="build:frost"
  1
  1 {click} over="build:frost"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[472,193]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[472,152]
  111
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:frost:0"
  1
  1 {click} over="upgrade:frost:0"
  292
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:frost:0:0"
  1
  1 {click} over="upgrade:frost:0:0"
  62
  1 {click} over="wave"
  301
  1 {click} over="power"
  1
  1 {click} ground=[146,88]
  201
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:frost:0:0:0"
  1
  1 {click} over="upgrade:frost:0:0:0"
  132
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:frost:0"
  1
  1 {click} over="upgrade:frost:0"
  142
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:frost:0:0"
  1
  1 {click} over="upgrade:frost:0:0"
  362
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:frost:0:0:1"
  1
  1 {click} over="upgrade:frost:0:0:1"
  42
  1 {click} over="power"
  1
  1 {click} ground=[197,232]
  191
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  282
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  212
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:frost:0"
  1
  1 {click} over="upgrade:frost:0"
  102
  1 {click} over="next"
  1
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:6"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:9"
  1
  1 {click} over="build:barracks"
  1
  1 {click} over="build:barracks"
  2
  1 {click} over="slot:10"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:7"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[273,168]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[376,72]
  151
  1 {click} over="slot:11"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  192
  1 {click} over="wave"
  201
  1 {click} over="power"
  1
  1 {click} ground=[31,72]
  31
  1 {click} over="slot:12"
  1
  1 {click} over="build:frost"
  1
  1 {click} over="build:frost"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[504,142]
  211
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  72
  1 {click} over="wave"
  351
  1 {click} over="slot:5"
  1
  1 {click} over="build:frost"
  1
  1 {click} over="build:frost"
  112
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  102
  1 {click} over="power"
  1
  1 {click} ground=[376,142]
  11
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:frost:0"
  1
  1 {click} over="upgrade:frost:0"
  222
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:frost:0:0"
  1
  1 {click} over="upgrade:frost:0:0"
  232
  1 {click} over="wave"
  131
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:frost:0:0:0"
  1
  1 {click} over="upgrade:frost:0:0:0"
  152
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  132
  1 {click} over="power"
  1
  1 {click} ground=[305,168]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  132
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  192
  1 {click} over="slot:13"
  1
  1 {click} over="build:barracks"
  1
  1 {click} over="build:barracks"
  62
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:barracks:0"
  1
  1 {click} over="upgrade:barracks:0"
  32
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  102
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  262
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  72
  1 {click} over="power"
  1
  1 {click} ground=[318,168]
  71
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  212
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  132
  1 {click} over="continue"
  11
