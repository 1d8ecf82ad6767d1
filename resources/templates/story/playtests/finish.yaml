format: 1
about: "The proof's walkthrough."
expect:
  - {type: scene, scene: story:main}
inputs: |
  1 confirm
  48
  1 intent="interact 5"
  63
  1 intent="next"
  12
  1 intent="choose 0"
  12
  1 intent="next"
  12
  1 intent="interact 6"
  84
  1 intent="next"
  42
  1 intent="walk 7 1"
  87
  1 intent="interact 7"
  12
  1 intent="next"
  12
  1 intent="exit 9"
  139
  1 intent="interact 2"
  63
  1 intent="next"
  12
  1 intent="choose 0"
  12
  1 intent="next"
