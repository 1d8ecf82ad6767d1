format: 1
about: "From the logo to the credits, as the guide, who is too poor for it."
expect:
  - {type: scene, scene: timeline:credits}
  - {type: variable, variable: guide, value: true}
  - {type: variable, variable: money, op: "<", value: 4000}
inputs: |
  30
  1 back
  48
  1 back
  48
  1 back
  30
  1 down
  30
  1 down
  30
  1 confirm
  30
  1 up
  30
  1 up
  30
  1 confirm
  48
  1 back
  48
  1 back
  72
  20 right
  40 down
  30 right
  40 down
  30 left
  80 up
  20 left
  97 up
  30
  1 back
  72
  80 right
  40 down
  30 left
  40 up
  50 left
  97 up
  30
  1 back
  72
  40 left
  80 down
  30 left
  30 down
  30 up
  30 right
  40 down
  40 up
  30 left
  40 down
  20 right
  20 left
  80 up
  60 right
  40 up
  10 right
  97 up
  30
  1 back
  72
  10 left
  120 down
  60 right
  10 down
  10 up
  30 left
  40 down
  30 right
  20 up
  20 down
  20 left
  10 right
  10 left
  10 right
  20 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  40 up
  30 left
  120 up
  10 right
  97 up
  30
  1 back
  26
  50 right
  40 down
  10 right
  10 left
  10 right
  10 left
  10 right
  10 left
  20 right
  20 left
  60 right
  40 down
  30 left
  40 down
  30 right
  40 up
  90 left
  80 up
  20 left
  97 up
  30
  1 back
  72
  10 left
  160 down
  30 right
  10 down
  10 up
  30 right
  10 up
  20 down
  10 up
  40 down
  60 left
  30 up
  30 down
  30 right
  20 up
  20 down
  1 action left
  12
  31 right
  40 up
  30 left
  160 up
  20 left
  121 up
  30
  1 back
  30
  1 back
  5
