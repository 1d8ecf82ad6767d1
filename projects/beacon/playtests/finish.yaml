format: 1
about: "The proof's walkthrough."
expect:
  - {type: scene, scene: screen:the end}
  - {type: variable, variable: beacon_lit, value: true}
inputs: |
  1 confirm
  66
  1 intent="exit 19"
  160
  1 intent="interact 4"
  94
  1 intent="next"
  12
  1 intent="interact 2"
  97
  1 intent="next"
  12
  1 intent="choose 2"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="interact 7"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 2"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 3"
  12
  1 intent="exit 8"
  138
  1 intent="interact 16"
  113
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 2"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 1"
  12
  1 intent="next"
  12
  1 intent="leave"
  12
  1 intent="exit 18"
  85
  1 intent="interact 4"
  56
  1 intent="next"
  12
  1 intent="choose 1"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="interact 9"
  44
  1 intent="next"
  12
  1 intent="choose 2"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 1"
  12
  1 intent="leave"
  12
  1 intent="exit 10"
  113
  1 intent="interact 5"
  81
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 0"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="exit 17"
  101
  1 intent="interact 8"
  72
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="choose 1"
  12
  1 intent="next"
  12
  1 intent="choose 0"
  12
  1 intent="next"
  12
  1 intent="choose 1"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="next"
  12
  1 intent="interact 5"
  28
  1 intent="next"
  12
  1 intent="choose 0"
  120
