format: 1
about: "From the title to the ending “filed”."
expect:
  - {type: scene, scene: screen:the end}
  - {type: variable, variable: ending, value: filed}
inputs: |
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  54
  1 intent="interact 18"
  107
  3 intent="next"
  1 intent="choose 2"
  5 intent="next"
  1 intent="choose 0"
  1 intent="next"
  54
  1 intent="exit 19"
  26
  1 intent="interact 15"
  101
  11 intent="next"
  1 intent="interact 11"
  85
  2 intent="next"
  1 intent="interact 16"
  38
  4 intent="next"
  1 intent="choose 1"
  3 intent="next"
  1 intent="exit 18"
  79
  1 intent="exit 21"
  126
  1 intent="interact 15"
  38
  9 intent="next"
  1 intent="exit 16"
  54
  1 intent="interact 9"
  1 intent="next"
  1 intent="interact 14"
  54
  1 intent="next"
  1 intent="interact 13"
  101
  2 intent="next"
  1 intent="exit 21"
  101
  1 intent="interact 15"
  38
  1 intent="next"
  1 intent="choose 0"
  16
  2 intent="next"
  1 intent="exit 16"
  54
  1 intent="interact 19"
  32
  3 intent="next"
  1 intent="choose 1"
  8 intent="next"
  16
  1 intent="exit 22"
  120
  1 intent="interact 10"
  101
  4 intent="next"
  1 intent="choose 0"
  3 intent="next"
  1 intent="choose 1"
  2 intent="next"
  1 intent="choose 3"
  1 intent="next"
  1 intent="interact 8"
  60
  1 intent="next"
  1 intent="interact 6"
  22
  1 intent="next"
  1 intent="interact 7"
  16
  1 intent="next"
  1 intent="choose 2"
  5 intent="next"
  1 intent="exit 12"
  117
  1 intent="interact 9"
  85
  5 intent="next"
  1 intent="choose 3"
  1 intent="next"
  85
  1 intent="next"
  1 intent="choose 4"
  1 intent="next"
  1 intent="exit 11"
  95
  1 intent="interact 7"
  132
  7 intent="next"
  1 intent="choose 1"
  5 intent="next"
  1 intent="choose 1"
  3 intent="next"
  1 intent="exit 13"
  70
  1 intent="interact 17"
  22
  5 intent="next"
  1 intent="choose 3"
  1 intent="next"
  1 intent="choose 0"
  79
  2 intent="next"
  174
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  30
  1 confirm
  28
