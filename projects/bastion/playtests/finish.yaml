format: 1
about: "Wins every battle of the campaign, by mouse."
expect:
  - {type: scene, scene: campaign:bastion}
  - {type: stars, side: crown, battle: meadow}
  - {type: stars, side: crown, battle: ford}
  - {type: stars, side: crown, battle: amberwood}
  - {type: stars, side: crown, battle: dunes}
  - {type: stars, side: crown, battle: frostpass}
  - {type: stars, side: crown, battle: cinder}
inputs: |
  30
  1 back
  66
  1 confirm
  46
  1 {click} over="side:crown"
  11
  1 {click} over="battle:meadow"
  21
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:3"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:4"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:13"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="wave"
  11
  1 {click} over="slot:14"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[823,346]
  332
  1 {click} over="slot:11"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[708,273]
  61
  1 {click} over="wave"
  51
  1 {click} over="power"
  1
  1 {click} ground=[40,123]
  251
  1 {click} over="slot:12"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  402
  1 {click} over="slot:10"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  242
  1 {click} over="power"
  1
  1 {click} ground=[250,220]
  41
  1 {click} over="slot:5"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  322
  1 {click} over="slot:9"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  312
  1 {click} over="slot:7"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[469,257]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[484,193]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[469,257]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[484,193]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[469,257]
  51
  1 {click} over="slot:6"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  72
  1 {click} over="power"
  1
  1 {click} ground=[46,122]
  501
  1 {click} over="slot:8"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  202
  1 {click} over="hero"
  1
  1 {click} ground=[513,138]
  21
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  52
  1 {click} over="hero"
  1
  1 {click} ground=[425,376]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[469,257]
  81
  1 {click} over="power"
  1
  1 {click} ground=[255,199]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  652
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[823,346]
  91
  1 {click} over="hero"
  1
  1 {click} ground=[707,209]
  21
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  102
  1 {click} over="power"
  1
  1 {click} ground=[452,322]
  11
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  122
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  762
  1 {click} over="power"
  1
  1 {click} ground=[477,226]
  81
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  72
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  52
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  32
  1 {click} over="hero"
  1
  1 {click} ground=[570,111]
  111
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  92
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  82
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  92
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  252
  1 {click} over="power"
  1
  1 {click} ground=[162,119]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  362
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  312
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  82
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  102
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  272
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="power"
  1
  1 {click} ground=[519,133]
  72
  1 {click} over="next"
  22
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:14"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:13"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:12"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:10"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[615,223]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  101
  1 {click} over="slot:11"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  252
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  231
  1 {click} over="slot:16"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  42
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="power"
  1
  1 {click} ground=[288,343]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="slot:15"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  132
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  371
  1 {click} over="slot:9"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  61
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  52
  1 {click} over="power"
  1
  1 {click} ground=[98,394]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  272
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  112
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  12
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  291
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="power"
  1
  1 {click} ground=[403,361]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  111
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  52
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  181
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  41
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  132
  1 {click} over="power"
  1
  1 {click} ground=[54,101]
  171
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  71
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  112
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  51
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  12
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  22
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="wave"
  311
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  61
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="power"
  1
  1 {click} ground=[375,159]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  62
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  71
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  91
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  61
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  72
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  51
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  12
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  51
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  41
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  41
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  2
  1 {click} over="power"
  1
  1 {click} ground=[435,185]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  51
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  42
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  271
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  101
  1 {click} over="power"
  1
  1 {click} ground=[380,160]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  32
  1 {click} over="hero"
  1
  1 {click} ground=[631,175]
  51
  1 {click} over="slot:7"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[627,188]
  182
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  72
  1 {click} over="next"
  22
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:14"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:6"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:8"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:12"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[606,233]
  41
  1 {click} over="power"
  1
  1 {click} ground=[916,87]
  11
  1 {click} over="slot:15"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  362
  1 {click} over="wave"
  281
  1 {click} over="slot:7"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[430,237]
  231
  1 {click} over="power"
  1
  1 {click} ground=[284,133]
  11
  1 {click} over="slot:9"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[412,398]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[430,237]
  341
  1 {click} over="slot:11"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  352
  1 {click} over="hero"
  1
  1 {click} ground=[412,398]
  11
  1 {click} over="slot:10"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  102
  1 {click} over="power"
  1
  1 {click} ground=[829,84]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[587,397]
  161
  1 {click} over="slot:4"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  142
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  572
  1 {click} over="power"
  1
  1 {click} ground=[450,91]
  11
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  352
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[606,233]
  161
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  82
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  162
  1 {click} over="wave"
  111
  1 {click} over="power"
  1
  1 {click} ground=[898,86]
  111
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  162
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  112
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:bombard:0:0"
  1
  1 {click} over="upgrade:bombard:0:0"
  182
  1 {click} over="wave"
  321
  1 {click} over="power"
  1
  1 {click} ground=[720,89]
  101
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:bombard:0:0:0"
  1
  1 {click} over="upgrade:bombard:0:0:0"
  42
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  92
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  352
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  82
  1 {click} over="slot:3"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  112
  1 {click} over="slot:5"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  42
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  42
  1 {click} over="power"
  1
  1 {click} ground=[716,89]
  11
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  72
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  32
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  82
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  22
  1 {click} over="wave"
  261
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  312
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:bombard:0:0"
  1
  1 {click} over="upgrade:bombard:0:0"
  82
  1 {click} over="power"
  1
  1 {click} ground=[558,102]
  11
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:bombard:0:0:0"
  1
  1 {click} over="upgrade:bombard:0:0:0"
  232
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  292
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  62
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  72
  1 {click} over="next"
  22
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:12"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:10"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:13"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="slot:11"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="slot:15"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  521
  1 {click} over="slot:6"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  202
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  51
  1 {click} over="power"
  1
  1 {click} ground=[104,390]
  81
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  152
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  91
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  31
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  221
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  131
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  161
  1 {click} over="power"
  1
  1 {click} ground=[654,247]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  72
  1 {click} over="slot:4"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  112
  1 {click} over="slot:16"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  182
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  61
  1 {click} over="slot:9"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  72
  1 {click} over="slot:17"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  232
  1 {click} over="power"
  1
  1 {click} ground=[815,283]
  181
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  131
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  21
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  102
  1 {click} over="slot:7"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  122
  1 {click} over="slot:8"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  82
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  201
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  32
  1 {click} over="power"
  1
  1 {click} ground=[124,169]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  131
  1 {click} over="hero"
  1
  1 {click} ground=[486,295]
  91
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  51
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  132
  1 {click} over="hero"
  1
  1 {click} ground=[486,295]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[486,295]
  71
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  61
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  62
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  2
  1 {click} over="power"
  1
  1 {click} ground=[411,395]
  441
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  121
  1 {click} over="slot:12"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  12
  1 {click} over="slot:5"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  102
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  32
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  32
  1 {click} over="power"
  1
  1 {click} ground=[836,375]
  11
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  72
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  62
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  21
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  22
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  11
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  62
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  81
  1 {click} over="slot:6"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[499,339]
  112
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  262
  1 {click} over="power"
  1
  1 {click} ground=[860,388]
  21
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  102
  1 {click} over="slot:18"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  72
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  242
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  182
  1 {click} over="slot:14"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  2
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[485,298]
  172
  1 {click} over="next"
  22
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:18"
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
  1 {click} over="slot:10"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="slot:15"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="slot:16"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  161
  1 {click} over="slot:17"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  31
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  161
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  31
  1 {click} over="slot:5"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  32
  1 {click} over="power"
  1
  1 {click} ground=[208,150]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  21
  1 {click} over="slot:6"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  52
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  81
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[312,200]
  191
  1 {click} over="hero"
  1
  1 {click} ground=[320,305]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[364,313]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  51
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[663,179]
  22
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  31
  1 {click} over="slot:4"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  192
  1 {click} over="slot:12"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  32
  1 {click} over="power"
  1
  1 {click} ground=[26,85]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[320,305]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[364,313]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  81
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  111
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[710,302]
  31
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  12
  1 {click} over="wave"
  201
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  251
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="power"
  1
  1 {click} ground=[371,188]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[797,188]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[798,294]
  11
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[797,188]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[839,205]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[798,294]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[839,205]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  51
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  82
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  111
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  82
  1 {click} over="power"
  1
  1 {click} ground=[39,406]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  61
  1 {click} over="slot:14"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  42
  1 {click} over="slot:13"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  81
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  62
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  42
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  32
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  31
  1 {click} over="slot:9"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  62
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  251
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  41
  1 {click} over="power"
  1
  1 {click} ground=[182,109]
  101
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  42
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  31
  1 {click} over="slot:10"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  112
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  112
  1 {click} over="slot:8"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  112
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  62
  1 {click} over="slot:17"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  42
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  62
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  41
  1 {click} over="slot:7"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  32
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="power"
  1
  1 {click} ground=[221,167]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  12
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  112
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  231
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:bombard:0:0"
  1
  1 {click} over="upgrade:bombard:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  101
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  71
  1 {click} over="slot:5"
  1
  1 {click} over="upgrade:bombard:0:0:1"
  1
  1 {click} over="upgrade:bombard:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  42
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  11
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  51
  1 {click} over="power"
  1
  1 {click} ground=[230,177]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  21
  1 {click} over="slot:4"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[755,302]
  71
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[752,186]
  82
  1 {click} over="slot:9"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  92
  1 {click} over="next"
  22
  1 over="talk:next"
  20
  1 over="talk:next"
  20
  1 over="talk:next"
  1 {click} over="speed"
  1
  1 {click} over="speed"
  1
  1 {click} over="slot:20"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:14"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:15"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  2
  1 {click} over="slot:19"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="slot:17"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  2
  1 {click} over="slot:16"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  2
  1 {click} over="wave"
  11
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  261
  1 {click} over="power"
  1
  1 {click} ground=[495,236]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  111
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  31
  1 {click} over="slot:18"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="build:mages"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  12
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  221
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  61
  1 {click} over="slot:11"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  21
  1 {click} over="power"
  1
  1 {click} ground=[63,471]
  441
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  31
  1 {click} over="slot:19"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  22
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  81
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  31
  1 {click} over="slot:17"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  241
  1 {click} over="power"
  1
  1 {click} ground=[539,200]
  11
  1 {click} over="slot:19"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  12
  1 {click} over="slot:10"
  1
  1 {click} over="build:archers"
  1
  1 {click} over="build:archers"
  112
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  11
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  381
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  51
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="upgrade:mages:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  52
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  41
  1 {click} over="power"
  1
  1 {click} ground=[736,190]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  51
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  21
  1 {click} over="slot:19"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  62
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  21
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[743,389]
  11
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  52
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  171
  1 {click} over="power"
  1
  1 {click} ground=[391,245]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[759,391]
  81
  1 {click} over="slot:16"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[750,389]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  81
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  81
  1 {click} over="slot:20"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  31
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  41
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:garrison:0"
  1
  1 {click} over="upgrade:garrison:0"
  42
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0"
  1
  1 {click} over="upgrade:archers:0"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  11
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="upgrade:mages:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  302
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  71
  1 {click} over="power"
  1
  1 {click} ground=[442,234]
  91
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  11
  1 {click} over="slot:18"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="upgrade:mages:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[708,356]
  61
  1 {click} over="slot:15"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[714,367]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  31
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[708,347]
  42
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  11
  1 {click} over="slot:13"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  21
  1 {click} over="slot:17"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  12
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  11
  1 {click} over="slot:17"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  11
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:garrison:0:0"
  1
  1 {click} over="upgrade:garrison:0:0"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[718,301]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[718,301]
  21
  1 {click} over="slot:14"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="upgrade:garrison:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  51
  1 {click} over="power"
  1
  1 {click} ground=[490,241]
  11
  1 {click} over="slot:8"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  22
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  51
  1 {click} over="slot:6"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  32
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  21
  1 {click} over="slot:7"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  12
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  71
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  11
  1 {click} over="slot:20"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  2
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[734,232]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  41
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  51
  1 {click} over="hero"
  1
  1 {click} ground=[732,244]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[729,262]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  21
  1 {click} over="slot:20"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="upgrade:archers:0:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[718,301]
  112
  1 {click} over="slot:5"
  1
  1 {click} over="build:bombard"
  1
  1 {click} over="build:bombard"
  2
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  21
  1 {click} over="power"
  1
  1 {click} ground=[535,205]
  1
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  11
  1 {click} over="hero"
  1
  1 {click} ground=[718,301]
  21
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  21
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="upgrade:archers:0:0"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  42
  1 {click} over="hero"
  1
  1 {click} ground=[713,315]
  31
  1 {click} over="hero"
  1
  1 {click} ground=[722,290]
  11
  1 {click} over="slot:11"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="upgrade:archers:0:0:1"
  1
  1 {click} over="hero"
  1
  1 {click} ground=[718,301]
  172
  1 {click} over="slot:9"
  1
  1 {click} over="build:garrison"
  1
  1 {click} over="build:garrison"
  32
  1 {click} over="slot:8"
  1
  1 {click} over="upgrade:bombard:0"
  1
  1 {click} over="upgrade:bombard:0"
  92
  1 {click} over="continue"
  11
